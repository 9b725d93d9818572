"""Every roll of the system, as pure rules that play and odds share."""

from collections.abc import Iterable

from attrs import field

from engine.base.records import record
from engine.base.text import counted
from engine.dice.dice import NOBODY, Dice, Roller
from engine.dice.rolls import Mark, Rolled, Throw

SUCCESS = 5
"""The lowest face that is a success."""
DEADLY_FACE = 6
SPARE = 2
"""How many successes more than were needed make a great success."""
ARMOUR_LIMITS = (2, 6)
"""The lowest and the highest face that an attack can need."""

Term = tuple[str, int]


@record
class Pool:
    """Some dice, whose they are, and the sum that they come from."""

    size: int
    basis: str = field(default="", eq=False)
    by: Roller = NOBODY


def pool_of(by: Roller, terms: Iterable[Term], least: int = 1) -> Pool:
    """The pool that some terms add up to, which is never under the `least`."""
    size, basis = 0, ""
    for name, dice in terms:
        if dice:
            size += dice
            basis += f" {'+' if dice > 0 else '-'} {name} {abs(dice)}"
    if size < least:
        basis += f" ({counted(least, 'die', 'dice')} at least)"
    return Pool(max(size, least), basis.removeprefix(" + "), by)


def score(faces: Iterable[int], least: int) -> int:
    """How many dice show that face or higher."""
    return sum(face >= least for face in faces)


def successes_text(count: int) -> str:
    """A number of successes in words."""
    return counted(count, "success", "successes")


@record
class Roll:
    """One throw read two ways: for its 5s and 6s, and against an armour."""

    successes: int
    damage: int
    faces: tuple[int, ...] = field(eq=False)


def roll_pool(dice: Dice, pool: Pool, why: str, armour: int = SUCCESS) -> Roll:
    """Throw a pool."""
    faces = dice.roll(pool.by, pool.size, why=why, splits=(armour, SUCCESS))
    return Roll(score(faces, SUCCESS), score(faces, armour), faces)


def shown(pool: Pool, roll: Roll, target: str = "") -> Throw:
    """A throw as it is shown when its successes count."""
    result = successes_text(roll.successes)
    return Throw(pool.by.name, pool.basis + target, roll.faces, result, _marks(roll, SUCCESS))


def shown_against(pool: Pool, roll: Roll, armour: int, successes: bool = False) -> Throw:
    """A throw as it is shown against an armour, with its successes too if they matter."""
    result = f"{score(roll.faces, armour)} damage"
    if successes:
        result += f", {successes_text(roll.successes)}"
    basis = f"{pool.basis}, armour {armour}"
    return Throw(pool.by.name, basis, roll.faces, result, _marks(roll, armour))


def _marks(roll: Roll, least: int) -> str:
    return "".join(Mark.COUNTS if face >= least else Mark.PLAIN for face in roll.faces)


@record
class Tally:
    """A throw, and the successes that it needed."""

    roll: Roll
    need: int

    @property
    def over(self) -> int:
        """The successes to spare, or below 0 if there were too few."""
        return self.roll.successes - self.need

    @property
    def near(self) -> bool:
        """Whether it fell one short, with more 4s than 1s."""
        return self.over == -1 and self.roll.faces.count(4) > self.roll.faces.count(1)

    def verdict(self, failure: str = "Failure") -> str:
        """How it went, in words."""
        if self.over >= SPARE:
            return f"Great success: {self.over} to spare"
        if self.near:
            return "Near miss: one short, with more 4s than 1s"
        return "Success" if self.over >= 0 else failure


def check(dice: Dice, pool: Pool, need: int) -> Tally:
    """Roll for a number of successes."""
    tally = Tally(roll_pool(dice, pool, "for 5s and 6s"), need)
    won = tally.over >= 0
    dice.show(lambda: Rolled((shown(pool, tally.roll, f", needs {need}"),), tally.verdict(), won))
    return tally


@record
class Exposure:
    """The free attacks that an action draws, and whom they fall on."""

    swings: tuple[Pool, ...] = ()
    armour: int = SUCCESS
    health: int = 1
    who: Roller = NOBODY


SAFE = Exposure()


@record
class _Run:
    """Some rolls, and the one figure of theirs that odds need."""

    result: int = 0
    rolls: tuple[Roll, ...] = field(default=(), eq=False)


def _beating(dice: Dice, swings: tuple[Pool, ...], armour: int, health: int) -> _Run:
    """One attack after another, until the victim falls, and their damage."""
    if not swings:
        return _Run()
    before = dice.part(_beating, swings[:-1], armour, health)
    if before.result >= health:
        return before
    blow = dice.part(_swing, swings[-1], armour)
    return _Run(before.result + blow.result, before.rolls + blow.rolls)


def _swing(dice: Dice, pool: Pool, armour: int) -> _Run:
    faces = dice.roll(pool.by, pool.size, why="for a free attack", splits=(armour,))
    damage = score(faces, armour)
    return _Run(damage, (Roll(score(faces, SUCCESS), damage, faces),))


def free_attacks(dice: Dice, exposure: Exposure) -> int:
    """Resolve the free attacks on an action, and say what damage they do in all."""
    if not exposure.swings:
        return 0
    armour, who = exposure.armour, exposure.who
    beating = dice.part(_beating, exposure.swings, armour, exposure.health)

    def rolled() -> Rolled:
        pairs = zip(exposure.swings, beating.rolls, strict=False)
        throws = tuple(shown_against(pool, roll, armour) for pool, roll in pairs)
        name = "Free attacks" if len(throws) > 1 else "Free attack"
        verdict = f"{name}: {beating.result} damage to {who.name}"
        return Rolled(throws, verdict, bool(beating.result) != who.player)

    dice.show(rolled)
    return beating.result


@record
class Action:
    """How an action went under free attacks."""

    taken: int
    """The damage of the free attacks."""
    done: bool
    """Whether it came off: neither interrupted, cut short by a fall, nor outrolled."""
    roll: Roll | None = None
    """Its roll, unless it has none or the actor fell first."""
    against: tuple[Roll, ...] = field(default=(), eq=False)
    struck: int = 0
    """Which member of the target's group it lands on. The target is 0."""

    @property
    def damage(self) -> int:
        """What an attack does to the one whom it was aimed at."""
        return self.roll.damage if self.roll and self.done and not self.struck else 0

    @property
    def interrupted(self) -> bool:
        """Whether the free attacks did more damage than the roll had successes."""
        return self.roll is not None and self.taken > self.roll.successes


def attack(dice: Dice, exposure: Exposure, pool: Pool, armour: int, bystanders: int) -> Action:
    """An attack, which strays among any `bystanders` and the target if it shows no 5 or 6."""
    taken = dice.part(free_attacks, exposure)
    if taken >= exposure.health:
        return Action(taken, False)
    roll = dice.part(roll_pool, pool, "to attack", armour)
    if taken > roll.successes:
        return Action(taken, False, roll)
    if roll.successes or not bystanders:
        return Action(taken, True, roll)
    (face,) = dice.roll(NOBODY, 1, bystanders + 1, why="for the stray shot")
    return Action(taken, True, roll, struck=face - 1)


def unrolled(dice: Dice, exposure: Exposure, most: int) -> Action:
    """An action with no roll, which fails if its free attacks do more damage than `most`."""
    taken = dice.part(free_attacks, exposure)
    return Action(taken, taken <= most and taken < exposure.health)


def _best(dice: Dice, pools: tuple[Pool, ...], why: str) -> _Run:
    """The most successes of several pools."""
    if not pools:
        return _Run()
    before = dice.part(_best, pools[:-1], why)
    roll = dice.part(roll_pool, pools[-1], why)
    return _Run(max(before.result, roll.successes), (*before.rolls, roll))


def contest(dice: Dice, mine: Pool, theirs: Pool) -> Tally:
    """Both sides roll, and only more successes win."""
    roll = dice.part(roll_pool, mine, "for 5s and 6s")
    other = dice.part(roll_pool, theirs, "to resist")
    tally = Tally(roll, other.successes + 1)
    verdict = tally.verdict("A tie changes nothing: failure" if tally.over == -1 else "Failure")
    dice.show(lambda: Rolled((shown(mine, roll), shown(theirs, other)), verdict, tally.over >= 0))
    return tally


def opposed(
    dice: Dice,
    exposure: Exposure,
    pool: Pool,
    rivals: tuple[Pool, ...],
    fleeing: bool,
    need: int = 0,
) -> Action:
    """An action that must meet a need and outroll its rivals, whom a runner need only match."""
    taken = dice.part(free_attacks, exposure)
    if taken >= exposure.health:
        return Action(taken, False)
    roll = dice.part(roll_pool, pool, "to get away" if fleeing else "for 5s and 6s")
    if taken > roll.successes or (roll.successes < need and not rivals):
        return Action(taken, False, roll)
    why = "to give chase" if fleeing else "to resist"
    race = dice.part(_race, roll.successes + (1 if fleeing else 0), rivals, why)
    return Action(taken, bool(race.result), roll, race.rolls)


def _race(dice: Dice, successes: int, rivals: tuple[Pool, ...], why: str) -> _Run:
    """Whether so many successes beat every rival's."""
    best = dice.part(_best, rivals, why)
    return _Run(successes > best.result, best.rolls)
