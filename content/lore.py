"""Reads what a setting lends to its games. A player's own is checked, and borrows what it lacks."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from attrs import evolve

from content.check.settings import NEEDED_TABLES, Colours, colour_problems, setting_problems
from content.dealing import table
from content.files import Document, parse, read_text
from content.library import LORE, TABLES, folder_of, is_ours, lender_of
from content.problems import Problem, closest, not_caused_by, report
from content.toml_types import shaped
from engine.story.setting import Setting
from engine.story.tables import OracleTable

_BY_ENTRY = ("names", "arms", "foes", "tags")
"""The tables in which a setting can give some entries and borrow the rest."""


def read(path: Path) -> tuple[str, Document]:
    """A file's text and its TOML, as they are now."""
    text = read_text(path)
    return text, _parsed(path, text)


_parsed = lru_cache(maxsize=256)(parse)
_kept = cache(read)


def opened(path: Path) -> tuple[str, Document]:
    """The same, read once if it is the game's own. A player may be editing theirs."""
    return _kept(path) if is_ours(path) else read(path)


def lore_of(setting: str | Path) -> Document:
    """The document of a setting's names, gear, foes and tables."""
    folder = folder_of(setting)
    if is_ours(folder):
        return opened(folder / LORE)[1]
    text, own = read(folder / LORE)
    lender = lender_of(folder)
    lent = lore_of(lender)
    needed = {"tables": {id: lent["tables"][id] for id in NEEDED_TABLES}}
    lore = lent | {"title": folder.name, "blurb": ""} | own | {"borrows": lender}
    for key, theirs in ({key: table(lent, key) for key in _BY_ENTRY} | needed).items():
        if key in own and isinstance(own[key], dict):
            lore[key] = theirs | own[key]
    lore = {key: value for key, value in lore.items() if not closest(key, ("colours",))}
    if problems := [*_problems(lore), *_slips(own), *_colours(own)[1]]:
        raise report(problems, {folder / LORE: text})
    return lore


def _slips(own: Document) -> Iterator[Problem]:
    """The faults that borrowing would hide."""
    for given, other in (("coin", "coins"), ("coins", "coin")):
        if given in own and other not in own:
            fix = 'Give both, such as coin = "penny" and coins = "pence".'
            yield Problem((given,), f"The key {other!r} is missing.", fix)
    for key in own:
        if key != "colours" and closest(key, ("colours",)):
            yield Problem((key,), f"There is no key {key!r} here.", "Did you mean 'colours'?")


def _problems(lore: Document) -> list[Problem]:
    setting, problems = shaped(lore, Setting)
    return problems + not_caused_by(problems, setting_problems(setting) if setting else ())


def free_play_lore(setting: str | Path) -> Document:
    """The same with free play's further tables, and no borrowed foes if it has its own."""
    folder, lore = folder_of(setting), lore_of(setting)
    if is_ours(folder):
        return lore | {"tables": lore["tables"] | opened(folder / TABLES)[1]["tables"]}
    tables = opened(folder_of(lore["borrows"]) / TABLES)[1]["tables"] | lore["tables"]
    lore = lore | {"tables": tables, "foes": read(folder / LORE)[1].get("foes") or lore["foes"]}
    if (folder / TABLES).exists():
        text, own = read(folder / TABLES)
        lore["tables"] = tables | table(own, "tables")
        if problems := [*_strays(own), *_problems(lore)]:
            raise report(problems, {folder / TABLES: text})
    return lore


def tables_of(folder: Path) -> Mapping[str, OracleTable]:
    """All the tables of a setting."""
    lore, _ = shaped(free_play_lore(folder), Setting)
    return lore.tables if lore else {}


def _strays(tables: Document) -> Iterator[Problem]:
    for key, value in tables.items():
        if key != "tables" or not isinstance(value, dict):
            yield Problem((key,), "This file holds only tables.", "Write [tables.ID].")


def colours_of(folder: Path) -> Colours:
    """The colours that a setting asks for, if they are sound."""
    colours, problems = _colours(opened(folder / LORE)[1])
    return colours if colours and not problems else Colours()


def _colours(lore: Document) -> tuple[Colours | None, list[Problem]]:
    if not isinstance(lore.get("colours", {}), dict):
        return None, [Problem(("colours",), "This should be a table.", "Write [colours.dark].")]
    colours, problems = shaped(table(lore, "colours"), Colours)
    problems += not_caused_by(problems, colour_problems(colours) if colours else ())
    return colours, [evolve(each, place=("colours", *each.place)) for each in problems]
