"""A saga's region as a map, and how its story stands."""

from collections.abc import Iterator
from textwrap import shorten

from engine.base.streams import Stream
from engine.base.text import capital, listed
from engine.base.vocabulary import Result
from engine.state.people import ORDINALS
from engine.state.saga import MAP_SIDE, Fate, Landmark, Saga
from engine.state.world import DANGERS, World
from tui.views.headings import HEADING
from tui.views.wording import standings

WIDTH = 74
_SIGNS = {Fate.QUIET: "○", Fate.SAVED: "●", Fate.SCARRED: "◐", Fate.LOST: "✗"}
_OUTCOMES = {Result.TRIUMPH: "saved", Result.PRICE: "saved at a price", Result.DEFEAT: "lost"}
_GROUND = "  ·    ^     ∙   ,    ~    ^   "
_ROWS_APART = 4


def region_map(saga: Saga) -> list[str]:
    """The places on their grid, with the roads between neighbours, in a frame."""
    cell, places = (WIDTH - 2) // MAP_SIDE, saga.region
    top = min(place.row for place in places.values())
    height = _ROWS_APART * (max(place.row for place in places.values()) - top) + 3
    chance = Stream("ground", saga.title)
    rows = [
        [chance.pick(_GROUND) if chance.below(4) == 0 else " " for _ in range(WIDTH - 2)]
        for _ in range(height)
    ]

    def spot(place: Landmark) -> tuple[int, int]:
        return cell * (place.column - 1) + cell // 2, _ROWS_APART * (place.row - top) + 1

    def write(x: int, y: int, text: str) -> None:
        if 0 <= y < height:
            start = max(0, min(x - len(text) // 2, WIDTH - 2 - len(text)))
            rows[y][start : start + len(text)] = text

    spots = {(place.column, place.row): spot(place) for place in places.values()}
    for (column, row), (x, y) in spots.items():
        if (column + 1, row) in spots:
            rows[y][x : x + cell] = "─" * cell
        for below in range(y, y + _ROWS_APART) if (column, row + 1) in spots else ():
            write(x, below, " │ ")
    for id, place in places.items():
        x, y = spot(place)
        write(x, y - 1, f" {shorten(capital(place.name), cell - 1, placeholder='…')} ")
        write(x, y, f" {_sign(saga, id)} ")
    title = f" {capital(saga.title)} "[: WIDTH - 4]
    body = (f"│{''.join(row)}│" for row in rows)
    return [f"╭{title.center(WIDTH - 2, '─')}╮", *body, f"╰{'─' * (WIDTH - 2)}╯"]


def _sign(saga: Saga, id: str) -> str:
    if saga.taken and saga.taken.place == id:
        return "◉"
    if any(hook.place == id for hook in saga.hooks):
        return "!"
    fate = saga.region[id].fate
    return {saga.home: "⌂", saga.seat: "▲"}.get(id, "○") if fate is Fate.QUIET else _SIGNS[fate]


def saga_lines(world: World, saga: Saga) -> Iterator[str]:
    """The map, and then the story so far."""
    yield from region_map(saga)
    yield "⌂ home  ▲ the nemesis  ◉ you  ! trouble  ● saved  ◐ scarred  ✗ lost"
    outer = world.outermost
    yield from ("", f"{HEADING}{outer.premise.title}", f"Goal: {outer.premise.goal}")
    yield f"{outer.premise.clock}: {outer.clock} of {outer.premise.clock_size}"
    if saga.vow:
        yield f"Your vow: “{saga.vow}.”"
    for ordinal, chapter in zip(ORDINALS, saga.chapters, strict=False):
        place = saga.region[chapter.hook.place].name
        outcome = f"{capital(place)} was {_OUTCOMES[chapter.result]}"
        yield f"  - The {ordinal} tale: {chapter.hook.title}. {outcome}."
    for hook in saga.hooks:
        place = saga.region[hook.place].name
        yield f"  - Waiting at {place}: {hook.title} ({DANGERS[hook.danger]} danger)."


def saga_recap(world: World, saga: Saga) -> str:
    """Enough of a saga to come back to after a week."""
    outer = world.outermost
    tales = [
        f"{saga.region[each.hook.place].name} was {_OUTCOMES[each.result]} ({each.hook.title})"
        for each in saga.chapters
    ]
    known = [p for p in outer.people.values() if p.home and p.standing and not p.lost]
    sentences = (
        f"The saga so far: {outer.premise.goal.rstrip('.')}.",
        saga.vow and f"You swore: “{saga.vow}.”",
        f"{capital(listed(tales))}." if tales else "",
        *(f"{sentence}." for sentence in standings(known[-4:], lambda person: person.name)),
    )
    return " ".join(filter(None, sentences))
