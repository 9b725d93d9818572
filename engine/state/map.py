"""Named places, and the ways between them."""

from collections.abc import Mapping

from attrs import evolve

from engine.base.records import record


@record
class Site:
    """A place on the map."""

    name: str
    reached_from: tuple[str, ...] = ()
    """The ids of the sites that have a way to it."""


Map = Mapping[str, Site]
"""The sites by id, in the order in which they became known."""


def with_site(sites: Map, id: str, name: str, reached_from: str = "") -> Map:
    """The map with a place on it, and any way there that it lacked."""
    site = sites.get(id) or Site(name)
    if reached_from in sites and reached_from not in (id, *site.reached_from):
        site = evolve(site, reached_from=(*site.reached_from, reached_from))
    return {**sites, id: site}
