"""Ready heroes, and characters rolled on the creation table."""

from collections import Counter

from engine.base.vocabulary import Approach, Kind, Style, Threat
from engine.dice.dice import Dice, Roller
from engine.dice.rolls import Rolled, Throw
from engine.play.table import Table
from engine.state.people import Hero, Profile, Sheet, Trait
from engine.systems.advantage.dice import created, in_order, spaced
from engine.systems.advantage.traits import (
    FLAW,
    KNACK,
    PICKED,
    QUIRK,
    ROLLED,
    SAMPLE,
    WEAPON,
)

_AVERAGE_MAN = "Average man"
SAMPLES = {_AVERAGE_MAN: "EF", "Vampire": "ABE", "Skeleton": "F", "Zombie": "EE"}
_SAMPLE_KINDS = {Kind.VAMPIRE: "Vampire", Kind.SKELETON: "Skeleton", Kind.ZOMBIE: "Zombie"}

_THREAT_LETTERS = {Threat.TOUGH: "D", Threat.DEADLY: "B"}
_RANK_LETTERS = "DEBEAE"
"""One more of these for each adventure that the band has behind it."""

_TRADES = {
    Approach.FORCE: "porter",
    Approach.AGILITY: "acrobat",
    Approach.STEALTH: "poacher",
    Approach.NOTICE: "lookout",
    Approach.LORE: "failed scholar",
    Approach.CRAFT: "tinker",
    Approach.FAVOUR: "go-between",
    Approach.PLEA: "preacher",
    Approach.REASON: "clerk",
    Approach.DECEIT: "swindler",
    Approach.MENACE: "debt collector",
    Approach.UNCANNY: "dowser",
}
ARMS = tuple(style for style in Style if style is not Style.UNARMED)


def _counted(kind: str, letters: str) -> tuple[Trait, ...]:
    return tuple(Trait(kind, name, n) for name, n in sorted(Counter(letters).items()))


def _hero(kind: str, letters: str, knack: Approach, flaw: Approach, weapon: Style) -> Hero:
    quirks = {KNACK: knack, FLAW: flaw, WEAPON: weapon}
    traits = (Trait(QUIRK, name, detail=str(detail)) for name, detail in quirks.items())
    return Hero(Sheet((*_counted(kind, letters), *traits)), _TRADES[knack])


READY = (
    _hero(ROLLED, "DF", Approach.NOTICE, Approach.DECEIT, Style.HEAVY),
    _hero(PICKED, "CD", Approach.STEALTH, Approach.LORE, Style.LONGARM),
    _hero(PICKED, "CE", Approach.DECEIT, Approach.UNCANNY, Style.KNIFE),
)


def _roll_letters(dice: Dice, by: Roller) -> str:
    faces = dice.roll(by, 2, why="for two advantages")
    letters = "".join(map(created, faces))
    dice.show(lambda: Rolled((Throw(by.name, "creation table", faces, spaced(letters)),)))
    return letters


def random_hero(dice: Dice) -> Hero:
    """Two rolled letters, with a knack, a flaw and a weapon by chance."""
    letters = _roll_letters(dice, Roller("Recruit", player=True))
    knack, flaw = dice.deal(Approach, 2)
    return _hero(ROLLED, letters, knack, flaw, dice.pick(ARMS))


def npc(table: Table, profile: Profile) -> Sheet:
    """Two rolled letters, or the sample sheet of their kind, with more for the dangerous."""
    if sample := _SAMPLE_KINDS.get(profile.kind):
        sheet, always = Sheet((Trait(SAMPLE, sample),)), SAMPLES[sample]
    else:
        rolled, always = in_order(_roll_letters(table, Roller("Newcomer"))), ""
        sheet = Sheet(_counted(ROLLED, rolled))
        if profile.kind is Kind.HUMAN and rolled == SAMPLES[_AVERAGE_MAN]:
            sheet = sheet.plus(Trait(SAMPLE, _AVERAGE_MAN))
        table.hint("npcs", "Everyone you meet rolls two letters: a 6 is A, down to a 1 for F.")
    # The vampire's sheet is deadly as it stands.
    if profile.kind is not Kind.VAMPIRE:
        always += _THREAT_LETTERS.get(profile.threat, "") + ("E" if profile.villain else "")
    always += _RANK_LETTERS[: table.world.premise.rank]
    return sheet.plus(*_counted(PICKED, always))
