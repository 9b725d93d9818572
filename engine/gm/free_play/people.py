"""Free play's calls that make and change people."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.base.text import capital
from engine.base.vocabulary import Attitude, Harm, Healing, Standing, Style
from engine.gm.free_play.selection import select, someone
from engine.gm.rulings import cast, effects
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.events import SheetChanged
from engine.state.people import Person, Trait
from engine.story.setting import Role
from engine.systems.seam.checks import Edge

Change = Callable[[], object]


def bring_in(script: Script, table: Table, name: str) -> None:
    """Roll someone new, with this name if one is given."""
    world = table.world
    role = Role(name=name, style=table.flavour().pick(list(Style)))
    person = cast.identity(script.adventure.lore, world, f"person{len(world.people)}", role)
    table.tell(f"{capital(person.name)} has {person.detail}.")
    cast.arrive(script, table, person)


def adjust(script: Script, table: Table, typed: str) -> None:
    """Change someone's health, sheet or place in the story, whatever the rules would charge."""
    person = someone(table, "Adjust whom?", party=True)
    options = _condition(script, table, person) | _sheet(script, table, person)
    if person.id in table.world.party:
        for amount in (-5, -1, 1, 5):
            option = Option(f"money{amount}", f"Money {amount:+}", under=("Money…",))
            options[option] = partial(table.pay, -amount)
    if not person.hero:
        options |= _regard(table, person)
    select(table, f"Adjust {person.short}", options)[0]()
    effects.wake_party(script, table)
    if not table.now(person).up and not table.now(person).lost:
        script.system.checks.wake(table, table.now(person))


def _condition(script: Script, table: Table, person: Person) -> dict[Option, Change]:
    checks, under = script.system.checks, ("Health and edges…",)
    changes: dict[str, Change] = {
        **{f"A {harm} wound": partial(checks.harm, table, person, harm) for harm in Harm},
        "Poison": partial(checks.poison, table, person),
        **{f"{capital(h)} healing": partial(checks.heal, table, person, h) for h in Healing},
        "A brief edge": partial(checks.grant_edge, table, person, Edge("an opening", brief=True)),
    }
    return {Option(label, label, under=under): change for label, change in changes.items()}


def _regard(table: Table, person: Person) -> dict[Option, Change]:
    def join() -> None:
        effects.regard(table, person, Attitude.LOYAL, Standing.ALLY, "Joined you.")
        effects.recruit(table, person)

    under = ("Attitude…",)
    standings = {Attitude.HOSTILE: Standing.ENEMY, Attitude.LOYAL: Standing.ALLY}
    options: dict[Option, Change] = {
        Option(str(attitude), f"Make {person.short} {attitude}", under=under): partial(
            effects.regard, table, person, attitude, standings.get(attitude)
        )
        for attitude in Attitude
    }
    if person.id not in table.world.party:
        options[Option("join", "Take into the party")] = join
    return options


def _sheet(script: Script, table: Table, person: Person) -> dict[Option, Change]:
    options: dict[Option, Change] = {}
    for dial in script.system.sheets.dials(person.sheet):
        trait = dial.trait
        detail = trait.detail or next(iter(dial.details), "")
        for level in (trait.level + 1, trait.level - 1):
            if dial.low <= level <= dial.high:
                label = f"{trait.name} from {trait.level} to {level}"
                under = ("The sheet…", f"{dial.heading or trait.kind}…", f"{trait.name}…")
                option = Option(f"{trait.kind}.{trait.name}.{level}", label, under=under)
                turned = evolve(trait, level=level, detail=detail)
                options[option] = partial(_turn, script, table, person, turned)
    return options


def _turn(script: Script, table: Table, person: Person, trait: Trait) -> None:
    sheet = person.sheet.set(trait)
    full = script.system.sheets.health(sheet)
    table.record(SheetChanged(person.id, sheet, full))
    if full != person.max_health:
        table.set_health(person, max(1, person.health + full - person.max_health))
