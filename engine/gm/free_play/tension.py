"""The tension, which rises after a scene that went badly and falls after one that went well."""

from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.free_play import TENSIONS, Books
from engine.state.free_play_events import TensionSet
from engine.state.world import World

_STRAIN = Counter("strain")
"""How much more has gone against the heroes in this scene than for them."""


def strain(table: Table, by: int) -> None:
    """Count something against the heroes, or for them if negative."""
    table.mark_scene(_STRAIN, table.world.scene.count(_STRAIN) + by)


def coming(world: World) -> int:
    """The tension once this scene is over: a step on, the way that it has gone."""
    return _level(world.books.tension + min(max(world.scene.count(_STRAIN), -1), 1))


def close_scene(table: Table) -> None:
    """Let the scene that is ending move the tension."""
    shift(table, coming(table.world) - table.world.books.tension)


def _level(tension: int) -> int:
    return min(max(tension, 1), len(TENSIONS))


def shift(table: Table, by: int) -> None:
    """Raise or lower the tension, as far as it goes."""
    before = table.world.books.tension
    after = _level(before + by)
    if after != before or table.world.free_play is None:
        way = "rises to" if after > before else "falls to" if after < before else "is"
        table.record(TensionSet(f"Tension {way} {after}: {Books(after).mood}", after))
