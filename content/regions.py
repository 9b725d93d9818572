"""Adds to a nemesis's file what makes it a saga: the region, the rumours and the supplied parts."""

from collections.abc import Mapping

from content.dealing import BORROWED, Deal, plot_key, table
from content.files import Document
from engine.base.text import with_article
from engine.story.region import FOE, FRIEND, KEEPSAKE, MATE, SCAR, VOW, WORDS

_SUPPLIED: Document = {
    "people": {role: {} for role in (FRIEND, FOE, MATE)},
    "things": {id: {"kind": "item", "name": f"your {id}"} for id in (VOW, KEEPSAKE, SCAR)},
    "words": dict.fromkeys(WORDS, "that place"),
}


def as_saga(
    nemesis: Document, region: Document, plots: Mapping[str, Document], deal: Deal
) -> Document:
    """The one document that a saga is played from."""
    rumours = [_rumour(id, plots[id], deal) for id in deal.in_order(list(plots))]
    own = {key: value for key, value in region.items() if key not in BORROWED}
    saga = {key: value for key, value in nemesis.items() if key != "seat"}
    for key in (*BORROWED, "words"):
        saga[key] = table(_SUPPLIED, key) | table(region, key) | table(nemesis, key)
    saga["words"] |= {f"who_{id}": "you" for id in table(nemesis, "things")}
    return saga | {"region": own | {"seat": nemesis.get("seat", ""), "rumours": rumours}}


def _rumour(id: str, plot: Document, deal: Deal) -> Document:
    patron = table(table(plot, "people"), "patron")
    asker = patron.get("name") or with_article(str(patron.get("trade", "stranger")))
    rumour = {"plot": id, "title": plot.get("title", id), "blurb": plot.get("blurb", "")}
    tie = {"tie": past["tie"]} if "tie" in (past := table(plot, "past")) else {}
    return rumour | tie | {"asker": asker, "read": deal.read.get(plot_key(id), 0)}
