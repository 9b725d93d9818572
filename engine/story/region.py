"""What makes an adventure a saga: a region, vows, and the plots that its tales can be."""

from collections.abc import Mapping

from engine.base.records import record
from engine.story.outcomes import Words
from engine.story.plot import Tie

TALE = "tale"
"""As a stop on a saga's route: the heroes pick a hook, and play its tale."""
FRIEND, FOE, MATE = "old_friend", "old_enemy", "mate"
"""The roles of a saga that are cast from the heroes' past, and from their party."""
VOW, KEEPSAKE, SCAR = "vow", "keepsake", "scar"
"""The things that a saga gives."""
WORDS = ("home", "seat", "last_tale", "last_place", "saved_place", "saved_folk", "lost_place")
"""The words that a saga fills from how it has gone."""


@record(kw_only=True)
class Locale:
    """A place in a region, with what is told of it as it stands."""

    name: str
    folk: str
    column: int
    row: int
    quiet: str
    saved: str
    scarred: str
    lost: str


@record(kw_only=True)
class Rumour:
    """As much of a plot as it takes to offer it."""

    plot: str
    title: str
    blurb: str
    asker: str
    tie: Tie | None = None
    read: int = 0


@record(kw_only=True)
class Region:
    """A saga's places and vows. The loader adds the `seat` of its nemesis, and the `rumours`."""

    title: str
    home: str
    places: Mapping[str, Locale]
    vows: Words
    seat: str
    rumours: tuple[Rumour, ...]
