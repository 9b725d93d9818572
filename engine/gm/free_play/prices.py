"""What a failed check can cost."""

from collections.abc import Iterator

from engine.base.text import capital
from engine.base.vocabulary import Attitude, Harm, Standing, ThingKind
from engine.gm.free_play import belongings, clocks, tension, threads
from engine.gm.free_play.selection import Changes, make
from engine.gm.free_play.surprises import surprise
from engine.gm.rulings import effects
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.people import Person

OFFERED = 3
MONEY = 2


def offer(script: Script, table: Table, actor: Person, rival: Person | None, near: bool) -> None:
    """Offer a few prices that fit how things stand. After a near miss, one buys the success."""
    chance, prices = table.flavour(), list(_prices(script, table, actor, rival))
    changes = Changes()
    while prices and len(changes) < OFFERED:
        changes |= prices.pop(chance.below(len(prices)))
    own = Option("own-price", "A price of your own", asks="What does it cost?")
    changes[own] = lambda: table.tell(capital(table.typed))
    if near:
        make(table, "So close. Succeed at a price?", changes, back="Fail, and pay nothing")
        table.tell("It works after all, at that price.")
    else:
        make(table, "What does it cost?", changes, back="Nothing more")


def _prices(script: Script, table: Table, actor: Person, rival: Person | None) -> Iterator[Changes]:
    world, chance = table.world, table.flavour()
    books = world.books

    def wound() -> None:
        script.system.checks.harm(table, table.now(actor), Harm.MINOR)
        effects.wake_party(script, table)

    yield {Option("twist", "A surprise"): lambda: surprise(script, table)}
    yield {Option("tension", "The tension rises"): lambda: tension.shift(table, 1)}
    if table.now(actor).health * 2 > actor.max_health:
        yield {Option("wound", f"{capital(actor.short)} takes a minor wound"): wound}
    if world.money >= MONEY:
        yield {Option("money", f"Lose {world.premise.price(MONEY)}"): lambda: table.pay(MONEY)}
    if running := clocks.running(world):
        id = chance.pick(list(running))
        option = Option("time", f"{capital(running[id])} +1")
        yield {option: lambda: clocks.tick(script, table, id, 1)}
    if begun := [q for q in world.quests if books.live(q.id) and books.track(q.id).value]:
        thread = chance.pick(begun)
        option = Option("setback", f"A setback: {thread.name}")
        yield {option: lambda: threads.advance(table, thread, -1)}
    if items := [thing for thing in world.things.values() if thing.kind is ThingKind.ITEM]:
        thing = chance.pick(items)
        yield {Option("thing", f"Lose {thing.name}"): lambda: belongings.lose(table, thing)}
    present = (world.people[id] for id in world.scene.present if id not in world.party)
    concerned = [table.now(rival)] if rival else present
    if watching := [person for person in concerned if person.up and person.attitude.rung]:
        person = chance.pick(watching)
        attitude = list(Attitude)[person.attitude.rung - 1]
        standing = Standing.ENEMY if attitude is Attitude.HOSTILE else person.standing
        option = Option("sour", f"{capital(person.short)} thinks less of you")
        yield {option: lambda: effects.regard(table, person, attitude, standing)}
