"""What is settled at home: the vow, one thing to do, and what has been learnt."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.streams import Stream
from engine.base.text import capital
from engine.base.typed_text import checked_line
from engine.base.vocabulary import Approach, Attitude, Standing, ThingKind
from engine.gm.rulings import effects
from engine.gm.rulings.narration import label, tell
from engine.gm.script import Script
from engine.heroes.builder import Build
from engine.heroes.growth import grown
from engine.heroes.keeping import keepsake, practised
from engine.play.moves import Move, offer
from engine.play.prompts import Option, PromptKind, Stake, StakeKind, money_stake
from engine.play.table import Table
from engine.saga.recollections import words_of
from engine.saga.stages import acquaintances, as_it_stands, befall, in_turn, saga_of, update
from engine.state import events as e
from engine.state.people import Person, Sheet
from engine.state.saga import Fate, Phase
from engine.state.world import Holding, World
from engine.story.region import VOW

LONGEST_VOW = 120
REPAIRS = 3
"""What it costs to put a place right."""
_GIFTS = {
    Approach.FORCE: "crowbar",
    Approach.AGILITY: "good boots",
    Approach.STEALTH: "dark coat",
    Approach.NOTICE: "spyglass",
    Approach.LORE: "notebook",
    Approach.CRAFT: "roll of tools",
    Approach.FAVOUR: "letter of introduction",
    Approach.UNCANNY: "lucky charm",
}
_TRAININGS = (
    "Morning after morning you go over the affair of {villain}, and practise for the next.",
    "There will be worse to come than {place}. You train for it until your hands shake.",
    "You go back to {place}, walk the ground, and work out what could have been done better.",
)
_VISITS = (
    "You spend some days with {who}, talking over {place}, and are given {gift} at parting.",
    "You call on {who} for an hour, and stay a week. At the door you are handed {gift}.",
    "{who} has been worrying about you. You are fed, looked over, and made to take {gift}.",
)
_REPAIRS = {
    Fate.LOST: "You seek out what is left of {folk}, find others to join them, and spend weeks "
    "making {place} fit to go back to. It will never be what it was.",
    Fate.SCARRED: "You spend weeks working beside {folk}, until the worst of the harm is undone.",
}
_BETTER = {Fate.LOST: Fate.SCARRED, Fate.SCARRED: Fate.SAVED}


def swear(script: Script, table: Table) -> None:
    """Have the player pick a vow, or write one."""
    assert script.adventure.region

    def sworn(written: str, table: Table) -> None:
        vow = checked_line(table.typed or written, "vow", LONGEST_VOW).rstrip(".")
        update(table, evolve(saga_of(table.world), vow=vow, stage=Phase.HOOKS))
        table.tell("You swear it aloud, so that it will hold.")
        table.record(e.Gained(Holding(VOW, vow, ThingKind.VOW)))

    vows = (label(script, table.world, vow) for vow in script.adventure.region.vows)
    moves = [Move(Option(f"vow{n}", vow), partial(sworn, vow)) for n, vow in enumerate(vows)]
    own = Option("own-vow", "A vow of your own…", asks="What do you swear?")
    offer(table, PromptKind.SCENE, "What do you swear?", [*moves, Move(own, partial(sworn, ""))])


def do_one(script: Script, table: Table) -> None:
    """Offer the one thing that there is time for."""
    world = table.world
    train = Option("train", "Train", anyway=(Stake("more experience", StakeKind.EDGE, 2),))
    moves = [
        Move(train, partial(_train, script)),
        *_repairs(script, world),
        *_visits(world),
        *_mendings(world),
    ]
    offer(table, PromptKind.SCENE, "There is time for one thing", moves)
    _move_to(table, Phase.GROWTH)


def _move_to(table: Table, stage: Phase) -> None:
    """Go on to the next thing that is settled at home."""
    update(table, evolve(saga_of(table.world), stage=stage))


def _heroes(world: World) -> list[Person]:
    return [person for person in world.able if person.hero]


def _lately(world: World) -> dict[str, str]:
    return words_of(world, saga_of(world).chapters[-1])


def _train(script: Script, table: Table) -> None:
    table.tell(in_turn(table.world, _TRAININGS, **_lately(table.world)))
    for hero in _heroes(table.world):
        table.set_sheet(hero, practised(script.system.sheets, hero.sheet))


def _repairs(script: Script, world: World) -> Iterator[Move]:
    def repair(id: str, table: Table) -> None:
        place = saga_of(table.world).region[id]
        table.tell(_REPAIRS[place.fate].format(place=place.name, folk=place.folk))
        table.pay(REPAIRS)
        befall(table, id, _BETTER[place.fate])
        tell(script, table, as_it_stands(script, table.world, id))

    cost = min(REPAIRS, world.money)
    price = [money_stake(world.premise, -cost)] if cost else []
    for id, place in saga_of(world).region.items():
        if better := _BETTER.get(place.fate):
            gain = Stake(f"{better}, not {place.fate}", StakeKind.THING, 1)
            text = f"Put things right at {place.name}"
            option = Option(
                f"repair:{id}", text, anyway=(gain, *price), under=("Put something right…",)
            )
            yield Move(option, partial(repair, id))


def _visits(world: World) -> Iterator[Move]:
    def visit(friend: Person, gift: Holding, table: Table) -> None:
        words = _lately(world) | {"who": friend.name, "gift": gift.name}
        table.tell(in_turn(world, _VISITS, **words))
        effects.regard(table, friend, Attitude.LOYAL, Standing.ALLY)
        table.record(e.Gained(gift))

    lacking = [each for each in _GIFTS if all(t.helps is not each for t in world.things.values())]
    for friend in acquaintances(world):
        if lacking and friend.standing is Standing.ALLY and friend.attitude is not Attitude.LOYAL:
            helps = Stream(world.premise.seed, "story", "gift", friend.id).pick(lacking)
            gift = keepsake(f"{friend.short}'s {_GIFTS[helps]}", helps)
            gain = Stake(f"a gift that helps {helps}", StakeKind.THING, 1)
            text, note = f"Visit {friend.name}", "".join(friend.memories[:1])
            option = Option(
                f"visit:{friend.id}", text, anyway=(gain,), note=note, under=("Visit a friend…",)
            )
            yield Move(option, partial(visit, friend, gift))


def _mendings(world: World) -> Iterator[Move]:
    def mend(scar: Holding, table: Table) -> None:
        table.tell(f"You rest. You will always have {scar.name}, but you learn to live with it.")
        mended = evolve(scar, hinders=None)
        table.record(e.Brought(f"It no longer hinders {scar.hinders}", (mended,)))

    for scar in world.things.values():
        if scar.hinders:
            gain = Stake(f"no longer hinders {scar.hinders}", StakeKind.EDGE, 2)
            option = Option(
                f"mend:{scar.id}", "Mend", anyway=(gain,), note=scar.name, under=("Mend…",)
            )
            yield Move(option, partial(mend, scar))


def grow(script: Script, table: Table) -> None:
    """Offer whatever the heroes' experience will buy, one thing at a time or all at once."""
    system, heroes = script.system, _heroes(table.world)

    def learn(hero: Person, sheet: Sheet, table: Table) -> None:
        raised = (
            t for t in sheet.traits if t.level > hero.sheet.level(t.kind, t.name) and not t.source
        )
        if names := ", ".join(f"{trait.name} {trait.level}" for trait in raised):
            full = system.sheets.health(sheet)
            table.record(e.SheetChanged(hero.id, sheet, full))
            table.set_health(hero, full)
            table.rule(f"{capital(hero.short)} now has {names}")

    def let_it_come(table: Table) -> None:
        for hero in heroes:
            learn(hero, grown(system, hero.sheet), table)
        _move_to(table, Phase.HOOKS)

    moves = []
    for hero in heroes:
        whose = (f"For {hero.short}…",) if len(heroes) > 1 else ()
        for dial, sheet in Build(system.sheets, hero.sheet, hero.sheet).purchases():
            trait = dial.trait
            under = ("Choose for yourself…", *whose, f"{dial.heading or trait.kind}…")
            key = f"learn:{hero.id}/{trait.kind}/{trait.name}"
            option = Option(key, f"{trait.name} {trait.level + 1}", note=dial.help, under=under)
            moves.append(Move(option, partial(learn, hero, sheet)))
    if not moves:
        _move_to(table, Phase.HOOKS)
        return
    auto = Option("grow", "Let it come as it will", note="spends it on what helps most checks")
    later = Move(Option("keep", "Save it for later"), lambda table: _move_to(table, Phase.HOOKS))
    title = "You have experience to spend"
    offer(table, PromptKind.SCENE, title, [Move(auto, let_it_come), *moves, later])
