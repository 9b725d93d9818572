"""A task or a contest: its odds, and its playing out with the offer of Fortune."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from attrs import frozen

from engine.dice.odds import Odds
from engine.dice.rolls import Rolled, Throw
from engine.play.table import Table
from engine.state.people import Person
from engine.systems.seam.checks import Outcome
from engine.systems.v6 import fortune
from engine.systems.v6.dice import Opposed, Pool, contest, score, successes, task_verdict
from engine.systems.v6.forecasts import contest_odds, task_odds


@frozen
class Task:
    """A roll against a difficulty."""

    pool: Pool
    need: int

    def odds(self, event: str = "") -> Odds:
        """The chance of enough successes."""
        return task_odds(self.pool, self.need, event)

    def successes(self, table: Table, actor: Person) -> tuple[int, bool]:
        """Roll it, and count the successes, and say whether some of them were bought."""
        # One new idea a roll is enough, so difficulties wait until the dice have been explained.
        if table.explained("dice"):
            table.hint(
                "difficulty",
                "Difficult needs 1 success, Extreme 2, Arduous 3, Tremendous 4 and Heroic 5. "
                "Things in your favour lower a high difficulty, or else are help: one more point "
                "to bump with.",
            )
        explain_dice(table)
        rolled = score(table, self.pool)
        throws = (rolled.throw(_who(table, actor), self.pool.needing(self.need)),)
        short = self.need - rolled.successes
        saved = _conclude(
            table, actor, throws, short, lambda bid: task_verdict(rolled.successes - bid, self.need)
        )
        return self.need if saved else rolled.successes, saved

    def play(self, table: Table, actor: Person) -> Outcome:
        """Roll it, and say how it went."""
        scored, bought = self.successes(table, actor)
        return Outcome(scored >= self.need, spare=scored > self.need, bought=bought)


@frozen
class Contest:
    """A roll against someone else's."""

    ours: Pool
    theirs: Pool
    rival: Person
    lucky: bool

    def odds(self, event: str = "") -> Odds:
        """The chance of prevailing, given the rival's Fortune."""
        return contest_odds(self.ours, self.theirs, self.lucky, event)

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
        villain = self.rival if result.bought else None
        saved = _conclude(
            table, actor, throws, 1 - result.lead, partial(self._verdict, result), villain
        )
        return Outcome(saved or result.lead > 0, spare=result.lead > 1, bought=saved)

    def _verdict(self, result: Opposed, bid: int) -> str:
        ours, theirs = result.first.successes, result.second.successes + result.bought + bid
        words = f"{'Success' if result.lead > 0 else 'Failure'}, {ours} to {theirs}"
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


def _conclude(
    table: Table,
    actor: Person,
    throws: tuple[Throw, ...],
    short: int,
    verdict: Callable[[int], str],
    villain: Person | None = None,
) -> bool:
    """Show a roll, and say whether Fortune made up its shortfall.

    `verdict` words the result, given any successes bid against it afterwards. `villain` is
    whoever bought a success in the roll itself.
    """
    asking = short > 0 and fortune.affords(table.now(actor), short)
    table.record(Rolled(throws) if asking else Rolled(throws, verdict(0), short <= 0))
    if villain:
        fortune.spend(table, villain, 1, "buys a success")
    if not asking:
        return False
    if bidder := fortune.rival_bidder(table.world):
        short += 1
        fortune.spend(table, bidder, 1, f"buys a success against you, so you are {short} short")
        table.hint("outbid", "A villain can answer your Fortune with theirs. Save some for them.")
    rescue = fortune.Purchase("buy", "succeed", short, odds=Odds(Fraction(1)))
    if fortune.affords(table.now(actor), short) and fortune.ask(
        table, actor, f"{successes(short)} short", "Accept the failure", [rescue]
    ):
        fortune.spend(table, actor, short, f"buys {successes(short)}")
        table.record(Rolled((), "Success, by Fortune", True))
        return True
    table.record(Rolled((), verdict(bool(bidder)), False))
    return False
