"""Checks every file of a setting's folder, as play would load it."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from content.check.references import reference_problems
from content.check.settings import ROLLED_TABLES
from content.dealing import BORROWED, Card, Deal, listed, table, with_cards
from content.library import (
    DECK,
    FREE_PLAY,
    LORE,
    NEMESES,
    PLOTS,
    REGION,
    TABLES,
    name_fault,
    nemeses,
    own_part,
)
from content.loader import load_adventure
from content.lore import free_play_lore, lore_of, opened, read
from content.problems import (
    ContentError,
    Problem,
    Weight,
    located,
    not_caused_by,
    refusal,
    report,
    suggest,
)
from content.toml_types import shaped
from engine.base.text import counted
from engine.story.adventure import Adventure

_CARD_KEYS = (*BORROWED, "needs", "avoids")


def check_setting(folder: Path) -> tuple[str, list[str]]:
    """What the folder holds, and any advice. A setting with faults is refused with them all."""
    lore_of(folder)
    plots, cards, sagas = (own_part(folder, part) for part in (PLOTS, DECK, NEMESES))
    advice: list[str] = []

    def adventure(path: Path) -> None:
        advice.extend(load_adventure(path, thorough=True, setting=folder).advice)

    def region(path: Path) -> None:
        load_adventure(path, deal=Deal(0), setting=folder)

    # Each stage builds on the one before, whose faults it would only repeat.
    _refuse(
        partial(free_play_lore, folder), *(partial(_check_card, folder, card) for card in cards)
    )
    _refuse(*(partial(adventure, path) for path in plots))
    borrowed = nemeses(folder) if (folder / REGION).exists() and not sagas else []
    _refuse(*(partial(adventure, p) for p in sagas), *(partial(region, p) for p in borrowed))
    parts = {"plot": plots, "card": cards, "saga": sagas}
    counts = (
        counted(len(own), part) if own else f"borrowed {part}s" for part, own in parts.items()
    )
    return f"a setting with {', '.join(counts)}", list(dict.fromkeys([*advice, *_advice(folder)]))


def _advice(folder: Path) -> Iterator[str]:
    """What is sound, but will not be used as its author must have meant."""
    if fault := name_fault(folder):
        yield f"{folder / LORE}:1: advice: {fault}"
    files = {path: read(path) for path in (folder / LORE, folder / TABLES) if path.exists()}
    given = {id: path for path, (_, keys) in files.items() for id in table(keys, "tables")}
    for id, path in given.items():
        if (meant := id.lower().removesuffix("s")) in ROLLED_TABLES and meant not in given:
            fault = f"Free play rolls on a borrowed {meant!r}, and not on this."
            problem = Problem(("tables", id), fault, f"Call it {meant!r}.", Weight.ADVICE)
            yield from located([problem], {path: files[path][0]})


def _refuse(*checks: Callable[[], object]) -> None:
    faults: list[str] = []
    for check in checks:
        try:
            check()
        except ContentError as error:
            lines = str(error).split("\n")
            faults += lines[:-1] or lines  # The last of several is their count.
    if faults := list(dict.fromkeys(faults)):
        raise refusal(faults)


def _check_card(folder: Path, path: Path) -> None:
    """A card is checked by itself, since free play deals it with no plot and no other card."""
    text, card = read(path)
    lore = lore_of(folder)
    problems = list(_slips(Card(path, card), list(table(lore, "tags"))))
    if scenes := list(table(card, "scenes")):
        frame = opened(FREE_PLAY)[1] | {"setting": folder.name, "route": scenes[:1], "lore": lore}
        adventure, found = shaped(with_cards(frame, [Card(path, card)]), Adventure)
        problems += found + not_caused_by(found, reference_problems(adventure) if adventure else ())
    if problems:
        raise report(problems, {path: text})


def _slips(card: Card, tags: list[str]) -> Iterator[Problem]:
    document, scenes = card.document, table(card.document, "scenes")
    for key, value in document.items():
        if key not in _CARD_KEYS:
            yield Problem((key,), f"A card has no key {key!r}.", suggest(key, _CARD_KEYS))
        elif key in BORROWED and not isinstance(value, dict):
            yield Problem((key,), "This should be a table.", f"Write [{key}.ID].")
    for key in ("needs", "avoids"):
        for tag in (tag for tag in listed(document, key) if tag not in tags):
            yield Problem((key,), f"There is no tag {tag!r}.", suggest(tag, tags))
    if not any("kind" in table(scenes, id) for id in scenes):
        fix = f'Write [scenes.{card.path.stem}], with a kind such as "meeting".'
        yield Problem(("scenes",), "This card has no scene that can be drawn.", fix)
