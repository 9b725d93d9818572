"""Free play's lists, as lines of text."""

from collections.abc import Iterator

from engine.state.lists import lists
from engine.state.world import World
from tui.views.headings import HEADING


def list_lines(world: World) -> Iterator[str]:
    """The tension, and every list in full."""
    if world.free_play:
        yield f"Tension {world.free_play.tension}: {world.free_play.mood}"
    for title, rows in lists(world):
        yield from ("", HEADING + title)
        yield from (f"  {name} ({words})" if words else f"  {name}" for name, words in rows)
