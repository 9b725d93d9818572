"""Turns what a player picked into an adventure to play."""

from collections.abc import Mapping, Sequence

from content.dealing import Deal
from content.files import Document
from content.library import SETTINGS, Listing, ListingKind, plots
from content.loader import Loaded, from_source, load_adventure, lore_of
from engine.base.errors import unknown
from engine.base.streams import Stream
from engine.state.fight import Field


def open_listing(
    listing: Listing, seed: int, setting: str = "", read: Mapping[str, int] | None = None
) -> Loaded:
    """The adventure for a seed and what has been `read`. Free play can be given a setting."""
    if listing.kind is ListingKind.SANDBOX:
        setting = setting or Stream(seed, "story", "setting").pick(SETTINGS)
        return _made(setting, listing.title, "Play to find out", {"route": []})
    deal = Deal(seed, read or {})
    path = listing.path or deal.plot(plots(listing.setting))
    return load_adventure(path, trusted=not listing.own, deal=deal)


def practice_fight(setting: str, foes: Sequence[str], field: Field) -> Loaded:
    """One fight against some of a setting's foes, with nothing at stake."""
    endings = {
        "won": (
            "The last one standing",
            "triumph",
            "You get your breath back, and the yard is yours.",
        ),
        "fled": ("Over the wall", "defeat", "Knowing when to leave is a skill like any other."),
        "lost": ("Flat on your back", "defeat", "Better to find that out here."),
    }
    fight: Document = {
        key: str(getattr(field, key)) for key in ("opening", "cover", "light", "ground", "crowd")
    }
    fight |= {"foes": list(foes), "distance": field.distance, "cramped": field.cramped}
    fight |= {id: {"text": "", "next": id} for id in endings}
    start = {"label": "Begin", "then": {"text": "", "fight": "bout"}}
    yard = {
        "title": "The practice yard",
        "features": {
            "barrels": "You kick out the bottom barrel, and the stack goes bounding.",
            "rope": "You take a turn of the hoist rope round your wrist and step off the loft.",
        },
        "beats": [
            {
                "text": "A walled yard, a stack of barrels, a rope hanging from a hoist.",
                "choices": [start],
            }
        ],
        "fights": {"bout": fight},
    }
    keys = ("title", "result", "text")
    story = {
        "route": ["yard"],
        "teaches": True,
        "scenes": {"yard": yard},
        "endings": {id: dict(zip(keys, ending, strict=True)) for id, ending in endings.items()},
    }
    return _made(setting, "Practice fight", "Win the fight", story)


def _made(setting: str, title: str, goal: str, story: Document) -> Loaded:
    if setting not in SETTINGS:
        raise unknown("setting", setting, SETTINGS)
    clock = {"name": "Trouble", "size": 6, "ending": "lost"}
    frame = {"title": title, "goal": goal, "setting": setting, "lore": lore_of(setting)}
    return from_source(frame | {"clock": clock, "scenes": {}, "endings": {}} | story)
