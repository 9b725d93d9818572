"""The rolls themselves, as pure rules that play, odds and the calculator all share."""

from attrs import field

from engine.base.records import record
from engine.base.text import counted
from engine.dice.dice import NOBODY, Dice, Roller
from engine.dice.rolls import Mark, Throw

SIX = 6
DIFFICULTIES = ("Difficult", "Extreme", "Arduous", "Tremendous", "Heroic")
"""Their names, from one success to five."""


@record(cache_hash=True)
class Pool:
    """An attribute's dice, and the points that can bump them."""

    attribute: int
    skill: int
    help: int = 0
    """Bump points that a named circumstance lends or, below 0, takes away."""
    names: tuple[str, str] = field(default=("Attribute", "Skill"), eq=False)
    by: Roller = field(default=NOBODY, eq=False)

    @property
    def words(self) -> str:
        """Where the dice and the points come from: "Nimbleness 4 + Athletics 4"."""
        shift = f" + {self.help} help" if self.help > 0 else f" - {-self.help} hindrance"
        lent = shift if self.help else ""
        return f"{self.names[0]} {self.attribute} + {self.names[1]} {self.skill}{lent}"

    def needing(self, need: int) -> str:
        """The pool and its target: "Nimbleness 4 + Athletics 4, Extreme (2)"."""
        if need > len(DIFFICULTIES):
            return f"{self.words}, needs {need}"
        return f"{self.words}, {DIFFICULTIES[need - 1]} ({need})"


@record
class Score:
    """What a pool came to."""

    successes: int
    faces: tuple[int, ...] = field(default=(), eq=False)
    marks: str = field(default="", eq=False)
    brink: bool = field(default=False, eq=False)
    """Whether one more bump point would have made another success."""

    def throw(self, who: str, basis: str, more: str = "") -> Throw:
        """The dice as they are shown, with `more` after the count of successes."""
        return Throw(who, basis, self.faces, successes(self.successes) + more, self.marks)


@record
class Opposed:
    """Two scores, and what the first has in hand: at 1 or more it prevails."""

    lead: int
    bought: bool
    """Whether a villain spent Fortune on one more success."""
    first: Score = field(eq=False)
    second: Score = field(eq=False)


def successes(count: int) -> str:
    """A number of successes in words."""
    return counted(count, "success", "successes")


def task_verdict(scored: int, need: int, near: bool = False) -> str:
    """What so many successes come to against a difficulty."""
    spare = scored - need
    if spare < 0:
        return "Near miss, one bump short" if near else f"Failure, {-spare} short"
    return f"Great success, with {spare} to spare" if spare else "Success"


def bump(faces: tuple[int, ...], points: int) -> Score:
    """Raise the highest dice to six first, which always makes the most successes."""
    marks, brink = [Mark.PLAIN] * len(faces), False
    for index in sorted(range(len(faces)), key=faces.__getitem__, reverse=True):
        cost = SIX - faces[index]
        if cost > points:
            brink = cost == points + 1
            break
        points -= cost
        marks[index] = Mark.BUMPED if cost else Mark.COUNTS
    return Score(len(faces) - marks.count(Mark.PLAIN), faces, "".join(marks), brink)


def score(dice: Dice, pool: Pool) -> Score:
    """Roll a pool and bump it."""
    faces = dice.roll(pool.by, pool.attribute, why=f"for {' + '.join(pool.names)}")
    return bump(faces, pool.skill + pool.help)


def contest(dice: Dice, ours: Pool, theirs: Pool, lucky: bool) -> Opposed:
    """Compare successes. Skill breaks a tie, or failing that the attribute does.

    A `lucky` rival buys a success rather than lose a tie.
    """
    first, second = dice.part(score, ours), dice.part(score, theirs)
    wins_ties = (ours.skill, ours.attribute) > (theirs.skill, theirs.attribute)
    bought = lucky and wins_ties and first.successes == second.successes
    return Opposed(first.successes - second.successes - bought + wins_ties, bought, first, second)


def strike(dice: Dice, pool: Pool, need: int, dodge: Pool | None, lucky: bool) -> Opposed:
    """An attack, whose lead is the successes left after its difficulty and any dodge.

    A `lucky` attacker buys a success rather than miss by one.
    """
    first = dice.part(score, pool)
    second = dice.part(score, dodge) if dodge else Score(0)
    left = first.successes - (need - 1) - second.successes
    bought = lucky and left == 0
    return Opposed(left + bought, bought, first, second)


def damage(weapon: int, left: int, protection: int) -> int:
    """The weapon times the successes left, less protection."""
    return max(0, weapon * left - protection)
