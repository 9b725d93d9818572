"""The tension, which rises after a scene that went badly and falls after one that went well."""

from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.free_play import TENSIONS, Books
from engine.state.free_play_events import TensionSet

_STRAIN = Counter("strain")
"""How much more has gone against the heroes in this scene than for them."""


def strain(table: Table, by: int) -> None:
    """Count something against the heroes, or for them if negative."""
    table.mark_scene(_STRAIN, table.world.scene.count(_STRAIN) + by)


def close_scene(table: Table) -> None:
    """Move the tension a step, the way that the scene went."""
    felt = table.world.scene.count(_STRAIN)
    shift(table, min(max(felt, -1), 1))


def shift(table: Table, by: int) -> None:
    """Raise or lower the tension, as far as it goes."""
    before = table.world.books.tension
    after = min(max(before + by, 1), len(TENSIONS))
    if after != before or table.world.free_play is None:
        way = "rises to" if after > before else "falls to" if after < before else "is"
        table.record(TensionSet(f"Tension {way} {after}: {Books(after).mood}", after))
