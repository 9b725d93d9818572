"""Turns what a player picked into an adventure to play."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path

from content.dealing import Deal, table
from content.files import Document
from content.library import (
    SETTINGS,
    Listing,
    ListingKind,
    folder_of,
    id_of,
    is_ours,
    name_fault,
    plots,
)
from content.loader import Loaded, from_source, load_adventure
from content.lore import free_play_lore, lore_of, opened
from engine.base.errors import RefusedError
from engine.base.streams import Stream


def open_listing(
    listing: Listing, seed: int, setting: str = "", read: Mapping[str, int] | None = None
) -> Loaded:
    """The adventure for a seed and what has been `read`. Free play can be given a setting."""
    if listing.kind is ListingKind.SANDBOX:
        folder = folder_of(setting or Stream(seed, "story", "setting").pick(SETTINGS), listing.home)
        story = {"route": [], "lore": free_play_lore(folder)}
        return made_in(folder, listing.title, "Play to find out", story)
    if listing.folder and (fault := name_fault(listing.folder)):
        raise RefusedError(f"{listing.folder}: {fault}")
    deal = Deal(seed, read or {})
    path = listing.path or deal.plot(plots(listing.folder or listing.setting))
    return load_adventure(
        path, trusted=not listing.own, deal=deal, setting=listing.folder, home=listing.home
    )


def made_in(folder: Path, title: str, goal: str, story: Document) -> Loaded:
    """An adventure that has no file, from its setting and whichever keys it needs."""
    clock = {"name": "Trouble", "size": 6, "ending": "lost"}
    frame = {"title": title, "goal": goal, "setting": id_of(folder), "lore": lore_of(folder)}
    # Without a route there is only the lore to check.
    blank = {"clock": clock, "scenes": {}, "endings": {}}
    return from_source(frame | blank | story, trusted=is_ours(folder) and not story["route"])


def shareable_seed(listing: Listing, read: Mapping[str, int], start: int) -> int:
    """A seed that gives anyone the plot and the truth which this player has read least."""
    if listing.kind is not ListingKind.GENERATED or not read:
        return start
    own, paths = Deal(start, read), plots(listing.folder or listing.setting)
    path = own.plot(paths)
    truths = list(table(opened(path)[1], "truths"))
    truth = own.truth(path.stem, truths)
    deals = (deal for deal in map(Deal, count(start)) if deal.truth(path.stem, truths) == truth)
    return next(deal.seed for deal in deals if deal.plot(paths) == path)
