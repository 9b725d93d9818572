"""Tells an idea in a fight: the deed in the player's words, and how a foe takes it."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.base.vocabulary import Approach
from engine.gm.fights.feats import Opportunity
from engine.gm.rulings.deeds import Deed
from engine.play.table import Table
from engine.prose.blows import narrate

_UNMOVED = {
    Approach.MENACE: "{a.look} you over, and {a.-be} not frightened.",
    Approach.DECEIT: "{a.be} not taken in.",
    Approach.FAVOUR: "{a.want} nothing that you have to offer.",
    Approach.PLEA: "{a.be} past being moved by that.",
    Approach.REASON: "{a.be} in no mood to be reasoned with.",
    Approach.UNCANNY: "{a.come} on regardless.",
}
_SEEN = "{a.see} it coming."


def told(goal: Opportunity, deed: Deed, way: Approach) -> Opportunity:
    """A goal whose outcomes begin by telling what was tried."""
    return evolve(goal, win=partial(_won, deed, goal.win), fail=partial(_failed, deed, way, goal))


def _won(deed: Deed, win: Callable[[Table], None], table: Table) -> None:
    table.tell(deed.done)
    win(table)


def _failed(deed: Deed, way: Approach, goal: Opportunity, table: Table) -> None:
    table.tell(deed.tried)
    if foe := goal.feat.check and goal.feat.check.against:
        narrate(table, _UNMOVED.get(way, _SEEN), foe)
    else:
        table.tell("It does not come off.")
    goal.fail(table)
