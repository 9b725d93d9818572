"""Buying and stealing advantages between fights."""

from collections.abc import Iterator
from functools import partial

from engine.base.text import capital
from engine.base.vocabulary import Approach, Attitude, Kind
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind, money_stake
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.counters import Counter
from engine.state.events import OptionUsed, RegardChanged, Remembered
from engine.state.people import Person
from engine.state.world import World
from engine.systems.advantage import finds, tasks, wounds
from engine.systems.advantage.dice import EFFECTS, POINTS
from engine.systems.advantage.difficulty import check_odds
from engine.systems.seam.checks import Check

_SOLD = Counter("sold")
_WARES = {
    "A": "a masterpiece of its kind",
    "B": "the best on the stall",
    "C": "a sound set of tools",
    "D": "a well-made second-hand piece",
    "E": "a lucky charm",
    "F": "a cheap trinket",
}


def purchases(world: World) -> Iterator[Move]:
    """Each letter that is in stock and within the band's means, for each hero."""
    for letter, price in POINTS.items():
        if price > world.money or world.scene.count(_SOLD.of(letter)):
            continue
        for person in world.able:
            if person.hero:
                whom = "yourself" if person.id == world.lead.id else person.short
                option = Option(
                    f"buy:{letter}/{person.id}",
                    f"Buy {whom} {_WARES[letter]}",
                    anyway=(finds.prize(person, letter), money_stake(world.premise, -price)),
                    under=("Buy an advantage…", f"{letter}: {EFFECTS[letter]}…"),
                    brief=f"For {person.short}",
                )
                yield Move(option, partial(_buy, person, letter), worth=-1)


def _buy(person: Person, letter: str, table: Table) -> None:
    table.mark_scene(_SOLD.of(letter))
    table.pay(POINTS[letter])
    finds.gain(table, person, letter, f"{_WARES[letter]}, bought")


def thefts(world: World, trade: bool) -> Iterator[Move]:
    """One try at anyone who is hostile already, or is no friend and distracted by trade."""
    for id in world.scene.present:
        owner = world.people[id]
        exposed = (trade and not owner.attitude.friendly) or owner.attitude is Attitude.HOSTILE
        # Allies are not for robbing, and sworn enemies let nobody near.
        stranger = owner.up and not owner.standing and owner.profile.kind is Kind.HUMAN
        if id in world.party or not (exposed and stranger) or f"robbed:{id}" in world.used:
            continue
        attempt = Check(Approach.STEALTH, against=owner)
        risks = [Stake("a bad wound", StakeKind.HEALTH, -2)]
        if owner.attitude is not Attitude.HOSTILE:
            risks.append(Stake(f"{owner.short} turns hostile", StakeKind.REGARD, -2))
        for thief in tasks.waiting(world):
            if thief.hero and (letter := finds.best_to_take(thief, owner)):
                option = Option(
                    f"steal:{id}/{thief.id}",
                    f"Have {thief.short} steal from {owner.short}",
                    check_odds(*tasks.translate(world, thief, attempt)),
                    win=(finds.prize(thief, letter),),
                    fail=tuple(risks),
                    under=("Steal an advantage…", f"From {owner.short}…"),
                    brief=thief.name,
                )
                yield Move(option, partial(_steal, thief, owner, letter, attempt), worth=-1)


def _steal(thief: Person, owner: Person, letter: str, attempt: Check, table: Table) -> bool:
    table.record(OptionUsed(f"robbed:{owner.id}"))
    table.record(Remembered(owner.id, f"Had a pocket tried at: {table.world.scene.title}."))
    if tasks.make_attempt(table, thief, attempt).success:
        narrate(table, "{a.brush} past {t}, and {a.-come} away the heavier for it.", thief, owner)
        finds.take(table, thief, owner, letter, "stolen")
        return True
    narrate(table, "{t.catch} {a} in the act, and {t.-be} not gentle about it.", thief, owner)
    # The scene goes straight on, with no time to wake anyone, so the thief stays conscious.
    damage = min(2, thief.health - 1)
    hurt = wounds.loss(thief, damage) if damage else "is wounded"
    table.rule(f"{capital(thief.short)} {hurt}")
    wounds.wound(table, thief, damage)
    if owner.attitude is not Attitude.HOSTILE:
        text = f"{capital(owner.short)} is now hostile"
        table.record(RegardChanged(text, owner.id, Attitude.HOSTILE, owner.standing))
    return False
