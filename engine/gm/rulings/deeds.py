"""The player's sentence as the story tells it, according to what comes of it."""

from engine.base.records import record
from engine.gm.rulings.listening import is_only_said
from engine.prose.retelling import retold, tried
from engine.state.world import World


@record
class Deed:
    """Two tellings of one sentence. Both are empty if it might read badly."""

    done: str
    tried: str
    """For when it fails."""


def deed_of(world: World, typed: str) -> Deed:
    """A sentence told back. Words are said whatever the roll, but a deed may go no further."""
    done = retold(typed, world.able)
    return Deed(done, done if is_only_said(typed) else tried(done))
