"""The list of abilities: what each costs, needs and says. All of them are house rules."""

from enum import StrEnum, auto

from engine.base.identity import by_identity
from engine.base.records import record
from engine.base.vocabulary import Approach
from engine.state.people import Sheet
from engine.systems.grid import traits as t
from engine.systems.grid.traits import GRAPPLING, HEAVY, LIGHT, MAGIC, MEDIUM, TACTICS


class Speed(StrEnum):
    """When an ability works."""

    PASSIVE = auto()
    REACTION = auto()
    ACTION = auto()
    SLOW = auto()


MELEE_SKILL, RANGED_SKILL, ANY_SCHOOL = "a melee skill", "a ranged skill", "a specific magic skill"


@record(eq=False)
class Ability:
    """Something special that XP can buy."""

    name: str
    speed: Speed
    category: str
    cost: int
    text: str
    stat: tuple[str, int] | None = None
    skill: tuple[str, int] | None = None
    after: "Ability | None" = None
    armour: int = HEAVY
    """The heaviest armour that it can be used in."""

    def needs(self, sheet: Sheet) -> dict[str, bool]:
        """Each prerequisite in words, and whether the sheet meets it."""
        needs = {}
        if self.stat:
            name, level = self.stat
            needs[f"{name} {level}"] = t.stat(sheet, name) >= level
        if self.skill:
            name, level = self.skill
            words = f"{name} at {level}" if name.islower() else f"{name} {level}"
            needs[words] = _skill_level(sheet, name) >= level
        if self.after:
            needs[self.after.name] = bool(sheet.find(t.ABILITY, self.after.name))
        if self.armour < HEAVY:
            needs[f"{t.ARMOURS[self.armour]} armour or less"] = t.worn(sheet) <= self.armour
        return needs


def _skill_level(sheet: Sheet, name: str) -> int:
    if name == MAGIC:
        return t.magic(sheet)
    if name == ANY_SCHOOL:
        return max((school.level for school in sheet.of(t.SCHOOL)), default=0)
    if name in (MELEE_SKILL, RANGED_SKILL):
        ranged = name == RANGED_SKILL
        return max(sheet.level(t.COMBAT, w) for w, s in t.WEAPONS.items() if s.ranged == ranged)
    return sheet.level(t.COMBAT, name)


PASSIVE, REACTION, ACTION, SLOW = Speed

# fmt: off
CRUSHER = Ability("Crusher", PASSIVE, "Melee", 4000,
    "+2 dice on melee attacks.", stat=("Strength", 4), armour=MEDIUM)
FLANKER = Ability("Flanker", PASSIVE, "Melee", 2000,
    "+1 die on melee attacks while a friend is in your group.")
OPPORTUNIST = Ability("Opportunist", PASSIVE, "Melee", 3000,
    "+2 dice on free attacks.", stat=("Wits", 3))
AT_BAY = Ability("At Bay", PASSIVE, "Melee", 8000,
    "+3 dice on attacks while your side is outnumbered.", stat=("Faith", 3), armour=MEDIUM)
LEECH = Ability("Leech", PASSIVE, "Melee", 7000,
    "A melee attack on your turn heals you by a third of its damage.",
    skill=(MAGIC, 2), armour=MEDIUM)
CHARGE = Ability("Charge", ACTION, "Melee", 4000,
    "Move to an enemy's group and attack there. Free attacks can interrupt it.",
    skill=(MELEE_SKILL, 2), armour=MEDIUM)
CLEAVE = Ability("Cleave", REACTION, "Melee", 4000,
    "When a melee attack on your turn fells its one target, attack another enemy in your group.",
    skill=(MELEE_SKILL, 3), armour=MEDIUM)
SWEEP = Ability("Sweep", ACTION, "Melee", 8000,
    "One melee attack, at -2 dice, scored against every enemy in your group.",
    after=CLEAVE, armour=MEDIUM)
THROW = Ability("Throw", ACTION, "Melee", 3000,
    "Grappling against the Body of an enemy in your group. Win, and they lose a turn. "
    "Nobody is thrown twice in a fight.", skill=(GRAPPLING, 1), armour=MEDIUM)

DEAD_EYE = Ability("Dead Eye", PASSIVE, "Ranged", 4000,
    "+2 dice with ranged weapons.", stat=("Perception", 3), armour=LIGHT)
SURE_SHOT = Ability("Sure Shot", PASSIVE, "Ranged", 2000,
    "Your ranged attacks never stray.", skill=(RANGED_SKILL, 3))
FIRST_BLOOD = Ability("First Blood", PASSIVE, "Ranged", 3000,
    "+3 dice on attacks in the first round.", stat=("Wits", 3), armour=LIGHT)

EVASION = Ability("Evasion", PASSIVE, "Defence", 3000,
    "+1 armour.", stat=("Mobility", 3), armour=LIGHT)
UNTOUCHABLE = Ability("Untouchable", PASSIVE, "Defence", 6000,
    "Another +1 armour.", stat=("Mobility", 4), after=EVASION, armour=LIGHT)
PARRY = Ability("Parry", REACTION, "Defence", 3000,
    "Once a fight, halve a melee attack of 4 damage or more.",
    skill=(MELEE_SKILL, 2), armour=MEDIUM)
RIPOSTE = Ability("Riposte", REACTION, "Defence", 4000,
    "When you parry and stay standing, make a melee attack in return.",
    after=PARRY, armour=MEDIUM)
DIVE = Ability("Dive", REACTION, "Defence", 2000,
    "Once a fight, halve a ranged attack of 4 damage or more.", armour=LIGHT)
BODYGUARD = Ability("Bodyguard", REACTION, "Defence", 2000,
    "Once a fight, take an attack that would fell a friend in your group, if you can stand it.")
LAST_STAND = Ability("Last Stand", REACTION, "Defence", 5000,
    "Once a fight, an attack that would fell you leaves you at 1 hp.", stat=("Faith", 3))
SECOND_WIND = Ability("Second Wind", ACTION, "Defence", 4000,
    "Once a fight, regain hp equal to your Body.", stat=("Strength", 3), armour=MEDIUM)

QUICK = Ability("Quick", PASSIVE, "Movement", 2000,
    "+3 dice for initiative.", stat=("Wits", 2), armour=MEDIUM)
FLEET = Ability("Fleet", PASSIVE, "Movement", 2000,
    "+3 dice to flee or give chase.", stat=("Mobility", 3), armour=LIGHT)
TUMBLE = Ability("Tumble", ACTION, "Movement", 3000,
    "Change group, avoiding free attacks, and gain +2 dice on your next attack.",
    stat=("Mobility", 3), armour=LIGHT)

WARD = Ability("Ward", ACTION, "Magic", 4000,
    "Spell, no roll. You or a friend in your group has +2 armour for the fight, up to 6.",
    skill=(MAGIC, 2), armour=MEDIUM)
MEND = Ability("Mend", ACTION, "Magic", 4000,
    "Spell, no roll. Once a fight, heal 3 hp for each rank of Magic, in your group.",
    skill=(MAGIC, 1), armour=MEDIUM)
DREAD = Ability("Dread", ACTION, "Magic", 4000,
    "Spell: your magic against an enemy's Soul. Win, and they attack at -3 dice for the fight.",
    skill=(ANY_SCHOOL, 2), armour=MEDIUM)
BLAST = Ability("Blast", ACTION, "Magic", 7000,
    "Spell: one magic attack, at -2 dice, scored against everyone in another group.",
    skill=(ANY_SCHOOL, 3), armour=LIGHT)
STILL_MIND = Ability("Still Mind", PASSIVE, "Magic", 5000,
    "Your spells and magic attacks draw no free attacks.", skill=(MAGIC, 3), armour=LIGHT)

TAUNT = Ability("Taunt", ACTION, "Cunning", 3000,
    "Tactics against an enemy's Passive. Win, and they have -1 armour for the fight.",
    skill=(TACTICS, 1))
DABBLER = Ability("Dabbler", PASSIVE, "Cunning", 2000,
    "+1 die on checks that none of your skills fits.", stat=("Intelligence", 2))
SIZE_UP = Ability("Size Up", SLOW, "Cunning", 2000,
    "Study a scene for +1 die on all your checks in it.", stat=("Perception", 3))
SHORT_CUT = Ability("Short Cut", SLOW, "Cunning", 6000,
    "Work out a quicker way, and set the clock back by 1.", stat=("Wisdom", 3), armour=MEDIUM)

IRON_WILL = Ability("Iron Will", PASSIVE, "Survival", 2000,
    "+2 dice on Soul and Passive saves.", stat=("Faith", 2))
IRON_GUT = Ability("Iron Gut", PASSIVE, "Survival", 2000,
    "Poison has no effect on you.", stat=("Strength", 3))
FIRST_AID = Ability("First Aid", SLOW, "Survival", 3000,
    "Heal 6 hp of whoever in the party is worst hurt.", stat=("Intelligence", 2))
ANTIDOTE = Ability("Antidote", SLOW, "Survival", 2000,
    "Cure the whole party of poison.", after=FIRST_AID)
# fmt: on

ABILITIES = {each.name: each for each in list(globals().values()) if isinstance(each, Ability)}


_COMES_WITH = {
    WARD: (Approach.FORCE, Approach.AGILITY, Approach.STEALTH, Approach.NOTICE, Approach.CRAFT),
    MEND: (Approach.LORE, Approach.FAVOUR, Approach.PLEA, Approach.UNCANNY),
    DREAD: (Approach.STEALTH, Approach.REASON, Approach.DECEIT, Approach.MENACE, Approach.UNCANNY),
    BLAST: (Approach.FORCE, Approach.AGILITY, Approach.MENACE),
}
"""The schools that need not buy each spell, by the approach that they are best suited to."""


def innate(sheet: Sheet) -> list[Ability]:
    """The spells that fit someone's schools of magic, and that they have the skill for."""
    uses = {t.use_of(sheet, school) for school in sheet.of(t.SCHOOL)}
    fitting = (spell for spell, schools in _COMES_WITH.items() if uses.intersection(schools))
    return [spell for spell in fitting if all(spell.needs(sheet).values())]


@by_identity
def known(sheet: Sheet) -> tuple[Ability, ...]:
    """The abilities on a sheet, and the spells that come with its magic."""
    bought = [ABILITIES[trait.name] for trait in sheet.of(t.ABILITY) if trait.name in ABILITIES]
    return tuple(dict.fromkeys((*bought, *innate(sheet))))


@by_identity
def usable(sheet: Sheet) -> tuple[Ability, ...]:
    """The abilities that someone knows and their armour allows."""
    return tuple(each for each in known(sheet) if t.worn(sheet) <= each.armour)
