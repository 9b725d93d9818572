"""Draws what free play has pinned on the screen."""

from collections.abc import Iterator

from rich.text import Text

from engine.base.text import capital
from engine.state.free_play import TENSIONS
from engine.state.people import State
from engine.state.world import World
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import pips, spaced
from tui.views.sheets import regard

MOST_PIPS = 6


def pins(world: World, inks: Inks, width: int, rows: int) -> list[Text]:
    """The tension, then a line for each pinned entry, as far as they fit in so many rows."""
    if not (books := world.free_play):
        return []
    level = Text(f"{books.tension}/{len(TENSIONS)}", inks.accent)
    lines = [(Text(f"Tension: {books.mood}", inks.muted), level), *_entries(world, inks)]
    if len(lines) > (rows := max(rows, 2)):
        lines[rows - 1 :] = [(Text(f"… l shows {len(lines) - rows + 1} more", inks.hint), Text())]
    return [spaced(name, state, width) for name, state in lines]


def _entries(world: World, inks: Inks) -> Iterator[tuple[Text, Text]]:
    books = world.books
    quests = [thread.id for thread in reversed(world.quests)]
    for id in filter(books.live, quests):
        track = books.track(id)
        gauge = pips(track.value, track.size, inks.good, inks.good, "■□", MOST_PIPS)
        yield Text(capital(world.things[id].name), inks.speech), gauge
    for id in filter(books.live, books.clocks):
        track = books.track(id)
        gauge = pips(track.value, track.size, inks.bad, inks.bad, "●○", MOST_PIPS)
        yield Text(capital(books.clocks[id]), inks.text), gauge
    for id in books.pinned:
        if (person := world.people.get(id)) and person.state is not State.UNMET:
            yield Text(capital(person.name), inks.text), Text(regard(world, person), inks.muted)
        elif id not in quests and (entry := world.map.get(id) or world.things.get(id)):
            yield Text(capital(entry.name), inks.text), Text()
