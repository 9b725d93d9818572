"""Loads adventures from their files."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from attrs import evolve, frozen

from content.check.advice import advice
from content.check.flow import flow_problems
from content.check.references import reference_problems
from content.files import Document, parse, read_text
from content.library import SETTINGS, SETTINGS_FOLDER
from content.problems import (
    ContentError,
    Place,
    Problem,
    Weight,
    closest,
    located,
    not_caused_by,
    report,
    suggest,
)
from content.shapes import shaped
from engine.story.adventure import Adventure

_BORROWED = ("scenes", "things", "foes")


@frozen
class Loaded:
    """An adventure, and the one document that a game keeps so that it never needs the files."""

    adventure: Adventure
    source: Document
    advice: tuple[str, ...] = ()
    """What a thorough load would have the author look at, each with its file and line."""


@cache
def _bundled(path: Path) -> tuple[str, Document]:
    text = read_text(path)
    return text, parse(path, text)


def lore_of(setting: str) -> Document:
    """The document of a setting's names, gear, foes and tables."""
    return _bundled(SETTINGS_FOLDER / setting / "setting.toml")[1]


def load_adventure(path: Path, trusted: bool = False, thorough: bool = False) -> Loaded:
    """The adventure in a file. Only the game's own, which its tests check, are `trusted`.

    A `thorough` load also refuses dead ends, which play can cope with, and gathers advice.
    """
    texts = {path: read_text(path)}
    source = parse(path, texts[path])
    problems = []
    if "lore" in source:
        problems.append(Problem(("lore",), "There is no key 'lore' here.", "Remove it."))
    given = str(source.get("setting", "")).strip().lower()
    setting = closest(given, SETTINGS) or SETTINGS[0]
    if given != setting:
        fault = f"There is no setting {given!r}." if given else "The key 'setting' is missing."
        problems.append(Problem(("setting",), fault, suggest(given, SETTINGS)))
    source |= {"setting": setting, "lore": lore_of(setting)}
    borrowed = _borrow(source, setting, texts) if source.get("borrows") is True else set()
    adventure, misshapen = shaped(source, Adventure)
    if adventure and not trusted:
        # Whoever writes one of the game's own plots can edit its deck, and wants its lines.
        foreign = set() if SETTINGS_FOLDER in path.resolve().parents else borrowed
        found = _problems(adventure, foreign, thorough)
        problems += not_caused_by(misshapen, found)
    faults = misshapen + [problem for problem in problems if problem.weight is not Weight.ADVICE]
    if adventure is None or faults:
        raise report(faults, texts)
    return Loaded(adventure, source, tuple(located(problems, texts)) if problems else ())


def _problems(adventure: Adventure, borrowed: set[Place], thorough: bool) -> Iterator[Problem]:
    """Every problem, at a line that the author can edit."""
    for problem in reference_problems(adventure):
        if problem.place[:2] in borrowed:
            fix = "Declare what the format's page lists under Generated adventures."
            yield Problem(("borrows",), f"In the borrowed scenes: {problem.fault}", fix)
        else:
            yield problem
    for problem in (*flow_problems(adventure, thorough), *(advice(adventure) if thorough else ())):
        if problem.place[:2] not in borrowed:
            yield problem
        elif problem.weight is Weight.DEAD_END:
            yield evolve(problem, place=("route",), fix="End the route with a scene or an ending.")


def _borrow(source: Document, setting: str, texts: dict[Path, str]) -> set[Place]:
    """Add the setting's deck beneath what the adventure declares, and say what was added."""
    borrowed: set[Place] = set()
    for path in sorted((SETTINGS_FOLDER / setting / "scenes").glob("*.toml")):
        texts[path], deck = _bundled(path)
        for key in _BORROWED:
            if isinstance(own := source.setdefault(key, {}), dict):
                added = {id: value for id, value in deck.get(key, {}).items() if id not in own}
                source[key] = own | added
                borrowed.update((key, id) for id in added)
    return borrowed


def from_source(source: Document) -> Loaded:
    """The adventure in a document that a saved game kept, or that a menu put together."""
    adventure, problems = shaped(source, Adventure)
    if adventure and not problems:
        problems = reference_problems(adventure)
    if adventure is None or problems:
        place = ".".join(map(str, problems[0].place))
        raise ContentError(f"The adventure is damaged at {place}: {problems[0].fault}")
    return Loaded(adventure, source)
