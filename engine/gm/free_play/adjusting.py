"""Changes to someone's health, sheet and standing, and the experience that pays for some."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.text import capital
from engine.base.vocabulary import Attitude, Harm, Healing, Standing
from engine.gm.free_play.selection import Changes, make, pick, select, someone
from engine.gm.rulings import effects
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.events import SheetChanged
from engine.state.people import Person, Trait
from engine.systems.seam.checks import Edge
from engine.systems.seam.sheets import Record

_DEEDS = {
    "A step forward": Record(won=False, goals=0, stunts=0),
    "A victory": Record(won=True, goals=1, stunts=0),
}


def adjust(script: Script, table: Table) -> None:
    """Change someone's health, sheet or place in the story, whatever the rules would charge."""
    person = someone(table, "Adjust whom?", party=True)
    changes = _condition(script, table, person)
    for option, trait in _turns(script, person):
        option = evolve(option, under=("The sheet…", *option.under, f"{trait.name}…"))
        changes[option] = partial(_turn, script, table, person, trait)
    if person.id in table.world.party:
        for amount in (-5, -1, 1, 5):
            option = Option(f"money{amount}", f"Money {amount:+}", under=("Money…",))
            changes[option] = partial(table.pay, -amount)
    if not person.hero:
        changes |= regarding(table, person)
    make(table, f"Adjust {person.short}", changes)
    effects.wake_party(script, table)
    if not table.now(person).up and not table.now(person).lost:
        script.system.checks.wake(table, table.now(person))


def _condition(script: Script, table: Table, person: Person) -> Changes:
    checks, under = script.system.checks, ("Health and edges…",)
    changes = {
        **{f"A {harm} wound": partial(checks.harm, table, person, harm) for harm in Harm},
        "Poison": partial(checks.poison, table, person),
        **{f"{capital(h)} healing": partial(checks.heal, table, person, h) for h in Healing},
        "A brief edge": partial(checks.grant_edge, table, person, Edge("an opening", brief=True)),
    }
    return {Option(label, label, under=under): change for label, change in changes.items()}


def regarding(table: Table, person: Person) -> Changes:
    """The changes to what someone thinks of the heroes."""

    def join() -> None:
        effects.regard(table, person, Attitude.LOYAL, Standing.ALLY, "Joined you.")
        effects.recruit(table, person)

    under = ("Attitude…",)
    standings = {Attitude.HOSTILE: Standing.ENEMY, Attitude.LOYAL: Standing.ALLY}
    changes: Changes = {
        Option(str(attitude), f"Make {person.short} {attitude}", under=under): partial(
            effects.regard, table, person, attitude, standings.get(attitude)
        )
        for attitude in Attitude
    }
    if person.id in table.world.party:
        return changes | {Option("part", "Part company"): partial(effects.part, table, person)}
    return changes | {Option("join", "Take into the party"): join}


def _turns(script: Script, person: Person) -> Iterator[tuple[Option, Trait]]:
    """Each line of someone's sheet, a level up and a level down."""
    for dial in script.system.sheets.dials(person.sheet):
        trait = dial.trait
        detail = trait.detail or next(iter(dial.details), "")
        for level in (trait.level + 1, trait.level - 1):
            if dial.low <= level <= dial.high:
                label = f"{trait.name} from {trait.level} to {level}"
                under = (f"{dial.heading or trait.kind}…",)
                option = Option(f"{trait.kind}.{trait.name}.{level}", label, under=under)
                yield option, evolve(trait, level=level, detail=detail)


def _turn(script: Script, table: Table, person: Person, trait: Trait) -> None:
    sheet = person.sheet.set(trait)
    full = script.system.sheets.health(sheet)
    table.record(SheetChanged(person.id, sheet, full))
    if full != person.max_health:
        table.set_health(person, max(1, person.health + full - person.max_health))


def award(script: Script, table: Table) -> None:
    """Give each living hero what these rules pay for an adventure."""
    rules = script.system.sheets
    record = _DEEDS[pick(table, "For what?", _DEEDS, str)]
    for hero in (person for person in table.world.able if person.hero):
        sheet = evolve(hero.sheet, earned=rules.reward(hero.sheet, record).earned)
        table.set_sheet(hero, sheet)
        review = rules.review(sheet)
        table.rule(
            f"Experience for {hero.short}: {review.budget - review.spent} {review.unit} to spend"
        )


def spend(script: Script, table: Table) -> None:
    """Raise a line of a hero's sheet, within the rules and what they have earned."""
    rules = script.system.sheets
    heroes = {Option(p.id, capital(p.name)): p for p in table.world.able if p.hero}
    hero = select(table, "Whose?", heroes) if len(heroes) > 1 else table.world.lead
    before, changes = rules.review(hero.sheet), Changes()
    for option, trait in _turns(script, hero):
        after = rules.review(hero.sheet.set(trait))
        if after.spent > before.spent and set(after.problems) <= set(before.problems):
            option = evolve(option, note=f"costs {after.spent - before.spent}")
            changes[option] = partial(_buy, script, table, hero, trait)
    left = f"{hero.short} has {max(before.budget - before.spent, 0)} {before.unit} to spend"
    make(table, left if changes else f"{left}, which buys nothing yet", changes)


def _buy(script: Script, table: Table, hero: Person, trait: Trait) -> None:
    _turn(script, table, hero, trait)
    table.rule(f"{capital(hero.short)} now has {trait.name} {trait.level}")
