"""Loads adventures and tables from their files."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from attrs import evolve, frozen

from content.check.flow import flow_problems
from content.check.references import reference_problems
from content.check.tables import TableFile, table_problems
from content.files import Document, parse, read_text
from content.library import SETTINGS, SETTINGS_FOLDER
from content.problems import ContentError, Problem, closest, report, suggest
from content.shapes import shaped
from engine.story.adventure import Adventure
from engine.story.setting import OracleTable

_BORROWED = ("scenes", "things", "foes")


@frozen
class Loaded:
    """An adventure, and the one document that a game keeps so that it never needs the files."""

    adventure: Adventure
    source: Document


@cache
def _bundled(path: Path) -> tuple[str, Document]:
    text = read_text(path)
    return text, parse(path, text)


def lore_of(setting: str) -> Document:
    """The document of a setting's names, gear, foes and tables."""
    return _bundled(SETTINGS_FOLDER / setting / "setting.toml")[1]


def load_adventure(path: Path, trusted: bool = False) -> Loaded:
    """The adventure in a file. Only the game's own, which its tests check, are `trusted`."""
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
    if source.get("borrows") is True:
        _borrow(source, setting, texts)
    adventure, misshapen = shaped(source, Adventure)
    if adventure and not trusted:
        found = (*reference_problems(adventure), *flow_problems(adventure))
        problems += _not_caused_by(misshapen, found)
    if adventure is None or problems or misshapen:
        raise report(misshapen + problems, texts)
    return Loaded(adventure, source)


def _not_caused_by(misshapen: list[Problem], found: Iterable[Problem]) -> list[Problem]:
    """A value that was misshapen has a stand-in, whose faults are not the author's."""
    patched = {problem.place for problem in misshapen}
    return [p for p in found if not any(p.place[: len(at)] == at for at in patched)]


def _borrow(source: Document, setting: str, texts: dict[Path, str]) -> None:
    """Add the setting's deck, beneath whatever the adventure declares under the same ids."""
    for path in sorted((SETTINGS_FOLDER / setting / "scenes").glob("*.toml")):
        texts[path], deck = _bundled(path)
        for key in _BORROWED:
            if isinstance(own := source.setdefault(key, {}), dict):
                source[key] = own | {id: v for id, v in deck.get(key, {}).items() if id not in own}


def from_source(source: Document) -> Loaded:
    """The adventure in a document that a saved game kept, or that a menu put together."""
    adventure, problems = shaped(source, Adventure)
    if adventure and not problems:
        problems = reference_problems(adventure)
    if adventure is None or problems:
        place = ".".join(map(str, problems[0].place))
        raise ContentError(f"The adventure is damaged at {place}: {problems[0].fault}")
    return Loaded(adventure, source)


def load_tables(path: Path) -> Mapping[str, OracleTable]:
    """The tables in a table file."""
    text = read_text(path)
    file, problems = shaped(parse(path, text), TableFile)
    # Every row of a table is at fault once its die has a stand-in.
    tables = [evolve(problem, place=problem.place[:2]) for problem in problems]
    problems += _not_caused_by(tables, table_problems(file.tables) if file else ())
    if file is None or problems:
        raise report(problems, {path: text})
    return file.tables


def holds_tables(path: Path) -> bool:
    """Whether a file is meant as a table file rather than an adventure."""
    document = parse(path, read_text(path))
    return "tables" in document and "scenes" not in document
