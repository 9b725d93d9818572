"""Building, reading and rewarding characters."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from engine.base.text import listed
from engine.play.table import Table
from engine.state.people import Hero, Person, Profile, Sheet, Trait
from engine.state.world import World
from engine.systems.grid import npcs, pools
from engine.systems.grid import traits as t
from engine.systems.grid.abilities import ABILITIES, Ability, innate, known
from engine.systems.grid.builder import COVERABLE, RATES, details, levels, review
from engine.systems.grid.heroes import BLANK, MINDER, READY, SCOUT, random_hero, usual_skill
from engine.systems.seam.sheets import EDGE, Dial, OpenKind, Record, Section, Sheets, rewarded

EVENING_XP = 5_000
VICTORY_XP = 3_000
GOAL_XP = 1_000
STUNT_XP = 100
MOST_STUNTS = 10


def _bonus_xp(record: Record) -> int:
    stunts = min(record.stunts, MOST_STUNTS)
    return (VICTORY_XP if record.won else 0) + GOAL_XP * record.goals + STUNT_XP * stunts


class GridSheets(Sheets):
    """One hero, bought with XP, and a companion who makes up for what they lack."""

    ready = READY
    quick_start = (READY[0], SCOUT)
    blank = BLANK
    open_kinds = (
        OpenKind(t.MINOR, "What does it cover?", COVERABLE),
        OpenKind(t.SCHOOL, "Which stat does it attack with?", t.MAGIC_STATS),
    )
    random_hero = staticmethod(random_hero)
    review = staticmethod(review)
    health = staticmethod(t.hit_points)

    def party(self, heroes: Sequence[Hero]) -> tuple[Hero, ...]:
        if any(hero.companion for hero in heroes):
            return tuple(heroes)
        shoots = pools.arsenal(heroes[0].sheet).favourite.style.ranged
        return (*heroes, MINDER if shoots else SCOUT)

    def dials(self, sheet: Sheet) -> Sequence[Dial]:
        return [_dial(sheet, trait) for trait in _lines(sheet)]

    def npc(self, table: Table, profile: Profile) -> Sheet:
        return npcs.npc(table, profile, table.world.premise.rank)

    def summary(self, world: World, person: Person) -> str:
        weapon = pools.arsenal(person.sheet).favourite
        return f"{weapon.skill[:10]} {weapon.dice}d, armour {pools.own_armour(person.sheet)}"

    def describe(self, world: World, person: Person) -> Sequence[Section]:
        sheet = person.sheet
        judged = review(sheet)
        defence = [
            ("HP", f"{t.hit_points(sheet)}"),
            ("Armour", f"{pools.own_armour(sheet)} (wears {t.ARMOURS.get(t.worn(sheet), '?')})"),
        ]
        if person.hero:
            defence.append(("XP", f"{judged.spent:,} spent of {judged.budget:,}"))
        sections = (
            Section("Stats and saves", _grid(sheet)),
            Section("Vitals", tuple(defence)),
            Section("Combat and magic", tuple(_attack_rows(sheet))),
            Section("Minor skills", tuple(_minor_row(sheet, skill) for skill in sheet.of(t.MINOR))),
            Section("Abilities", tuple((it.name, str(it.speed), it.text) for it in known(sheet))),
            Section(
                "In your favour",
                tuple((e.name, f"+1 die: {e.detail or 'any'}") for e in sheet.of(EDGE)),
            ),
        )
        return [section for section in sections if section.rows]

    def reward(self, sheet: Sheet, record: Record) -> Sheet:
        return rewarded(sheet, EVENING_XP + _bonus_xp(record))

    def successor(self, sheet: Sheet, record: Record) -> Sheet:
        return evolve(self.blank, earned=sheet.earned + _bonus_xp(record))


def _grid(sheet: Sheet) -> tuple[tuple[str, ...], ...]:
    def total(save: str) -> str:
        return f"{save} {t.save(sheet, save)}"

    rows = (
        (total(row), *(f"{name} {t.stat(sheet, name)}" for name in names))
        for row, names in t.ROWS.items()
    )
    return (("", *map(total, t.COLUMNS)), *rows)


def _attack_rows(sheet: Sheet) -> Iterator[tuple[str, ...]]:
    for skill in (*sheet.of(t.COMBAT), *sheet.of(t.MAGIC), *sheet.of(t.SCHOOL)):
        dice = f"{skill.level + t.stat(sheet, skill.detail)} dice with {skill.detail}"
        use = f"fits {listed(t.covers(sheet, skill))}" if skill.kind == t.SCHOOL else ""
        yield f"{skill.name} {skill.level}", dice, use


def _minor_row(sheet: Sheet, skill: Trait) -> tuple[str, ...]:
    stat = next((name for what, name in t.STAT_FOR.items() if what == skill.detail), "")
    dice = f"{skill.level + t.stat(sheet, stat)} dice with {stat}" if stat else f"+{skill.level}"
    return f"{skill.name} {skill.level}", dice, skill.detail


def _lines(sheet: Sheet) -> Iterator[Trait]:
    """Every trait that the builder lists, as it stands or at level 0."""

    def skills(kind: str, names: Sequence[str]) -> Iterator[Trait]:
        for name in dict.fromkeys((*names, *(trait.name for trait in sheet.of(kind)))):
            yield sheet.find(kind, name) or usual_skill(sheet, name, 0)

    for name in t.STATS:
        yield Trait(t.STAT, name, t.stat(sheet, name))
    yield Trait(t.ARMOUR, t.ARMOUR, t.worn(sheet))
    yield Trait(t.EXTRA_HP, t.EXTRA_HP, sheet.level(t.EXTRA_HP, t.EXTRA_HP))
    yield from (each for each in skills(t.COMBAT, [*t.COMBAT_STATS]) if each.name in t.COMBAT_STATS)
    yield from skills(t.MINOR, [*t.USUAL_SKILLS])
    yield from skills(t.MAGIC, [t.MAGIC])
    yield from skills(t.SCHOOL, [*t.USUAL_SCHOOLS])
    for school in sheet.of(t.SCHOOL):
        yield Trait(
            t.USE, school.name, sheet.level(t.USE, school.name), str(t.use_of(sheet, school))
        )
    for name in ABILITIES:
        yield sheet.held(t.ABILITY, name)


def _dial(sheet: Sheet, trait: Trait) -> Dial:
    low, high = levels(trait.kind)
    if trait.kind == t.ABILITY:
        ability = ABILITIES[trait.name]
        heading = f"Abilities: {ability.category.lower()}"
        return Dial(trait, help=_ability_help(sheet, ability), heading=heading)
    help = _help(trait)
    if trait.kind in RATES and trait.level < high:
        help += f" Next: {RATES[trait.kind] * (trait.level + 1):,} XP."
    low = low if trait.kind in (t.STAT, t.ARMOUR) else 0
    heading = "Defence" if trait.kind in (t.ARMOUR, t.EXTRA_HP) else ""
    return Dial(trait, low, high, help, details(trait), heading)


def _ability_help(sheet: Sheet, ability: Ability) -> str:
    needs = listed(list(ability.needs(sheet)))
    text = f"{ability.speed.title()}, {ability.cost:,} XP. {ability.text}"
    if ability in innate(sheet):
        return f"{ability.speed.title()}, free with your magic. {ability.text}"
    return f"{text} Needs {needs}." if needs else text


_HELP = {
    t.ARMOUR: "2 none, 3 light, 4 medium, 5 heavy. Free, but heavy bars abilities and slows you.",
    t.EXTRA_HP: "+2 hp each time.",
    t.MAGIC: "Sees magic, attacks at range, and caps your specific magic skills.",
    t.SCHOOL: "Attacks at range, rolls for what it fits, and brings the spells that fit it.",
    t.USE: "Free. Turn it on to choose what this magic is best suited to.",
}


def _help(trait: Trait) -> str:
    if trait.kind == t.STAT:
        uses = [str(what) for what, name in t.STAT_FOR.items() if name == trait.name]
        saves = [save for save, names in t.SAVES.items() if trait.name in names]
        return f"Rolled for {listed(uses)}; part of {listed(saves)}. 2 is average."
    if trait.kind == t.MINOR:
        rank = f" You are {t.RANKS[trait.level - 1]}." if 0 < trait.level <= t.TOP_RANK else ""
        return f"Adds its dice to what it covers.{rank}"
    if trait.kind == t.COMBAT:
        if style := t.WEAPONS.get(trait.name):
            return f"Attacks {'another group' if style.ranged else 'within your group'}."
        users = [it.name for it in ABILITIES.values() if it.skill and it.skill[0] == trait.name]
        return f"A special skill, rolled by {listed(users)}."
    return _HELP[trait.kind]
