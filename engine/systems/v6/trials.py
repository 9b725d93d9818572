"""A task or a contest: its odds, and its playing out with the offer of Fortune."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from engine.base.records import record
from engine.dice.odds import Odds
from engine.dice.rolls import Rolled, Throw
from engine.play.table import Table
from engine.state.people import Person
from engine.systems.seam.checks import Outcome
from engine.systems.v6 import fortune
from engine.systems.v6.dice import Opposed, Pool, contest, score, successes, task_verdict
from engine.systems.v6.forecasts import contest_chances, task_odds

CLEAR_WIN = 2
"""The lead in successes that makes a contest a great success."""


@record
class Task:
    """A roll against a difficulty."""

    pool: Pool
    need: int

    def odds(self, event: str = "") -> Odds:
        """The chance of enough successes."""
        return task_odds(self.pool, self.need, event)

    def roll(self, table: Table, actor: Person) -> tuple[Outcome, int]:
        """Roll it, and say how it went and with how many successes to spare."""
        # One new idea a roll is enough, so difficulties wait until the dice have been explained.
        if table.explained("dice"):
            table.hint(
                "difficulty",
                "Difficult needs 1 success, Extreme 2, Arduous 3, Tremendous 4 and Heroic 5. "
                "Each thing in your favour is help: one more point to bump with.",
            )
        explain_dice(table)
        rolled = score(table, self.pool)
        throws = (rolled.throw(_who(table, actor), self.pool.needing(self.need)),)
        spare = rolled.successes - self.need
        roll = _Roll(throws, -spare, rolled.brink, spare > 0)
        outcome = roll.conclude(
            table, actor, lambda bid, near: task_verdict(rolled.successes - bid, self.need, near)
        )
        return outcome, max(spare, 0)

    def play(self, table: Table, actor: Person) -> Outcome:
        """Roll it, and say how it went."""
        return self.roll(table, actor)[0]


@record
class Contest:
    """A roll against someone else's."""

    ours: Pool
    theirs: Pool
    rival: Person
    lucky: bool

    def odds(self, event: str = "") -> Odds:
        """The chance of prevailing, given the rival's Fortune."""
        chance, chart = contest_chances(self.ours, self.theirs, self.lucky)
        return Odds(chance, f"{self.ours.words} against {self.theirs.words}", event, chart)

    def play(self, table: Table, actor: Person) -> Outcome:
        """Roll it, and say how it went."""
        explain_dice(table)
        table.hint("contest", "In a contest the most successes wins. Skill breaks a tie.")
        result = contest(table, self.ours, self.theirs, self.lucky)
        bought = " + 1 bought" if result.bought else ""
        throws = (
            result.first.throw(actor.label, self.ours.words),
            result.second.throw(self.rival.label, self.theirs.words, bought),
        )
        margin = result.first.successes - result.second.successes
        roll = _Roll(throws, 1 - result.lead, result.first.brink, margin >= CLEAR_WIN)
        villain = self.rival if result.bought else None
        return roll.conclude(table, actor, partial(self._verdict, result), villain)

    def _verdict(self, result: Opposed, bid: int, near: bool) -> str:
        ours, theirs = result.first.successes, result.second.successes + result.bought + bid
        if result.lead > 0:
            word = "Great success" if ours - theirs >= CLEAR_WIN else "Success"
        else:
            word = "Near miss" if near else "Failure"
        words = f"{word}, {ours} to {theirs}"
        if ours != theirs:
            return words
        if self.ours.skill != self.theirs.skill:
            return f"{words}: higher skill wins"
        if self.ours.attribute != self.theirs.attribute:
            return f"{words}: higher attribute wins"
        return f"{words}: a dead heat changes nothing"


def explain_dice(table: Table) -> None:
    """Teach the core roll, the first time that it is made."""
    table.hint(
        "dice",
        "You roll a die for each point of the attribute, and each 6 is a success. Skill and help "
        "are points that bump lower dice up to 6. The bracket shows the successes you need.",
    )


def _who(table: Table, actor: Person) -> str:
    return actor.label if len(table.world.party) > 1 or table.world.fight else ""


@record
class _Roll:
    """A task or a contest as the dice left it."""

    throws: tuple[Throw, ...]
    short: int
    """The successes that it lacks."""
    brink: bool
    great: bool

    def conclude(
        self,
        table: Table,
        actor: Person,
        verdict: Callable[[int, bool], str],
        villain: Person | None = None,
    ) -> Outcome:
        """Show the roll, and let Fortune make up its shortfall.

        `verdict` words the result, given the successes bid against it and whether it was near.
        `villain` is whoever bought a success in the roll itself.
        """
        short, near = self.short, self.short == 1 and self.brink
        asking = short > 0 and fortune.affords(table.now(actor), short)
        shown = Rolled(self.throws, verdict(0, near), short <= 0)
        table.record(Rolled(self.throws) if asking else shown)
        if villain:
            fortune.spend(table, villain, 1, "buys a success")
        if not asking:
            return Outcome(short <= 0, spare=self.great, near=near)
        if rival := fortune.rival_bid(
            table.world, table.now(actor).count(fortune.FORTUNE) - short + 1
        ):
            bidder, bid = rival
            short, near = short + bid, False
            what = f"buys {successes(bid)} against you, so you are {short} short"
            fortune.spend(table, bidder, bid, what)
            table.hint(
                "outbid",
                "A villain can answer your Fortune with theirs, until they run dry. Save some.",
            )
        rescue = fortune.Purchase("buy", "succeed", short, odds=Odds(Fraction(1)))
        keep = "Accept the near miss" if near else "Accept the failure"
        if fortune.affords(table.now(actor), short) and fortune.ask(
            table, actor, f"{successes(short)} short", keep, [rescue]
        ):
            fortune.spend(table, actor, short, f"buys {successes(short)}")
            table.record(Rolled((), "Success, by Fortune", True))
            return Outcome(True, bought=True)
        table.record(Rolled((), verdict(short - self.short, near), False))
        return Outcome(False, near=near)
