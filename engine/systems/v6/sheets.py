"""Characters from creation to retirement, as the rest of the game asks about them."""

from collections.abc import Sequence

from engine.base.text import capital
from engine.base.vocabulary import Style
from engine.play.table import Table
from engine.state.counters import Counters
from engine.state.people import Person, Profile, Sheet
from engine.state.world import World
from engine.systems.seam.sheets import EDGE, Dial, Record, Section, Sheets, rewarded
from engine.systems.v6 import builder, fortune, heroes, npcs, traits

KEEPSAKES = 2
"""How many lasting edges a hero takes on to the next adventure."""


class V6Sheets(Sheets):
    """Seven attributes, twenty skills and a little gear."""

    ready = heroes.READY
    quick_start = heroes.READY[:1]
    blank = heroes.BLANK
    reckoning_rank = 3
    random_hero = staticmethod(heroes.random_hero)
    review = staticmethod(builder.review)
    health = staticmethod(traits.full_health)

    def dials(self, sheet: Sheet) -> Sequence[Dial]:
        return list(builder.dials(sheet))

    def npc(self, table: Table, profile: Profile) -> Sheet:
        return npcs.roll_sheet(table, profile, table.world.premise.rank)

    def counters(self, person: Person) -> Counters:
        if person.profile.villain:
            return {fortune.FORTUNE: fortune.VILLAINS_START}
        return {fortune.FORTUNE: fortune.AT_START} if person.hero else {}

    def summary(self, world: World, person: Person) -> str:
        sheet = person.sheet
        arm = max(
            (traits.ARMS[style] for style in traits.styles(sheet)),
            key=lambda arm: traits.skills(sheet)[arm.skill],
        )
        dice, skill = traits.attribute(sheet, arm.attribute), traits.skills(sheet)[arm.skill]
        return f"{arm.attribute} {dice}, {arm.skill} {skill}"

    def describe(self, world: World, person: Person) -> Sequence[Section]:
        sheet, skills = person.sheet, traits.skills(person.sheet)
        sections: dict[str, list[tuple[str, ...]]] = {
            "Attributes": [(n, str(traits.attribute(sheet, n))) for n in traits.ATTRIBUTES],
            "Skills": [(name, str(n), builder.rating_name(n)) for name, n in skills.items() if n],
            "Backgrounds": [(trait.name,) for trait in sheet.of(traits.BACKGROUND)],
            "In a fight": [
                *(_attack_row(world, person, style) for style in traits.styles(sheet)),
                (
                    "Dodge",
                    f"{traits.attribute(sheet, 'Nimbleness')} + Athletics {skills['Athletics']}",
                    f"{skills['Notice']} a round",
                ),
                ("Protection", str(traits.protection(sheet)), ""),
            ],
            "In your favour": [(capital(t.name), t.detail or "any roll") for t in sheet.of(EDGE)],
        }
        return [Section(title, tuple(rows)) for title, rows in sections.items() if rows]

    def reward(self, sheet: Sheet, record: Record) -> Sheet:
        return rewarded(sheet, 1 + record.won, keeps=KEEPSAKES)


def _attack_row(world: World, person: Person, style: Style) -> tuple[str, ...]:
    arm, sheet = traits.ARMS[style], person.sheet
    return (
        "Unarmed" if style is Style.UNARMED else capital(world.weapon(person, style)),
        f"{traits.attribute(sheet, arm.attribute)} + {arm.skill} {traits.skills(sheet)[arm.skill]}",
        f"damage {traits.weapon_damage(person, style)}",
    )
