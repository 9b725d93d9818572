"""Reminds a returning player where things stand."""

from engine.base.text import counted, listed
from engine.base.vocabulary import ThingKind
from engine.state.events import Ended
from engine.state.timeline import Timeline
from engine.state.world import World
from tui.views.region import saga_recap
from tui.views.sheets import met
from tui.views.wording import standings

MOST_NAMED = 4


def recap(world: World) -> str:
    """The goal, the clock, what has been won and who is with the heroes, in a few sentences."""
    premise = world.premise
    things = [thing.name for thing in world.things.values() if thing.kind is ThingKind.ITEM]
    clues = sum(thing.kind is ThingKind.CLUE for thing in world.things.values())
    things = things[-MOST_NAMED:] + ([counted(clues, "clue")] if clues else [])
    known = [person for person in met(world) if person.standing and not person.lost]
    so_far = [saga_recap(world, world.saga)] if world.saga else []
    # Between tales, the goal and the friends are the saga's, and have just been given.
    repeated = so_far and not world.outer
    sentences = (
        f"Previously: {world.lead.name} has got as far as {world.scene.title}",
        "" if repeated else f"Goal: {premise.goal.rstrip('.')}",
        f"{premise.clock} is at {world.clock} of {premise.clock_size}",
        things and f"You have {listed(things)}",
        *(() if repeated else standings(known[:MOST_NAMED], lambda person: person.short)),
    )
    return " ".join([*so_far, *(f"{sentence}." for sentence in sentences if sentence)])


def already_read(timeline: Timeline, reread: int = 0) -> int:
    """How many entries a returning player can skip: all but a few, or all but the ending."""
    story = timeline.story
    if timeline.world.result:
        return next(at for at in reversed(range(len(story))) if isinstance(story[at], Ended))
    return max(0, len(story) - reread)
