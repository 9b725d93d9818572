"""The commands that work at every prompt of plain mode, and ask nothing further."""

import re
from collections.abc import Callable

from engine.base.errors import RefusedError, unknown
from engine.base.text import capital
from engine.gm import asides
from engine.gm.oracle import Likelihood
from saves.drafts import NOTE, keep_draft, kept_draft
from saves.preferences import load_preferences, save_preferences
from tui.forms.oracle import inspire_by_name, table_lines
from tui.games.open_game import OpenGame
from tui.plain.lines import InputEnded, read, say, say_all, with_rest_of_paste
from tui.views.free_play import list_lines
from tui.views.map import map_lines
from tui.views.rulebook import rules_lines
from tui.views.scenes import told_scenes
from tui.views.sheets import cast_lines, met, sheet_lines

_ODDS = {
    **{str(each): each for each in Likelihood},
    **{name: each for each in Likelihood for name in each.label.split(", ")},
    "very likely": Likelihood.CERTAIN,
    "very unlikely": Likelihood.REMOTE,
}
_NAMED = "|".join(_ODDS)
_VERBS = "is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|should"
_ODDS_GIVEN = re.compile(rf"({_NAMED})(?:\s*[:,]|\s+(?=(?:{_VERBS})\b))", re.IGNORECASE | re.ASCII)
_ODDS_PERHAPS = re.compile(rf"(?:{_NAMED})(?=\s)|[^:]{{1,20}}(?=:\s)", re.IGNORECASE)


def _ask(open_game: OpenGame, words: str) -> None:
    words, likelihood = with_rest_of_paste(words), Likelihood.EVEN
    if given := _ODDS_GIVEN.match(words):
        words, likelihood = words[given.end() :], _ODDS[given[1].lower()]
    elif doubtful := _ODDS_PERHAPS.match(words):
        how = f"To set the odds, start with one of {', '.join(Likelihood)} and a colon."
        say(f"{doubtful[0]!r} is taken as part of the question. {how}")
    asides.ask(open_game.game, words, open_game.script.adventure.lore.tables, likelihood)


def _note(open_game: OpenGame, words: str) -> None:
    """With no words, take lines until a full stop, keeping each as a draft in case of a hang-up."""
    if words:
        asides.note(open_game.game, with_rest_of_paste(words))
        return
    say("Write your note. A line with only a full stop ends it.")
    if words := kept_draft(NOTE):
        say(f"You left this unfinished last time, and it goes on from here:\n{words}")
    while (line := read()) != ".":
        keep_draft(NOTE, words := f"{words}\n{line}".lstrip())
    asides.note(open_game.game, words)
    keep_draft(NOTE, "")


def _has(text: str, words: str) -> bool:
    return all(word in text.casefold() for word in words.casefold().split())


def _notes(open_game: OpenGame, words: str) -> None:
    notes = asides.notes(open_game.game).items()
    found = [f"Note {number}: {note.text}" for number, note in notes if _has(note.text, words)]
    say_all(found or ["There is no such note."])


def _number(typed: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", typed.strip()):
        raise RefusedError("Give the note's number, as /notes shows it.")
    return int(typed)


def _correct(open_game: OpenGame, words: str) -> None:
    number, text = re.split(r"[:\s]|$", with_rest_of_paste(words), maxsplit=1)
    asides.correct_note(open_game.game, _number(number), text)
    say("Corrected.")


def _delete(open_game: OpenGame, words: str) -> None:
    asides.delete_note(open_game.game, _number(words))
    say("Deleted.")


def _scenes(open_game: OpenGame, words: str) -> None:
    scenes = told_scenes(open_game.game.timeline)
    if re.fullmatch("[0-9]+", words):
        read = (each for each in scenes if str(each.number) == words)
        found = [line for scene in read for line in (scene.title, *scene.lines)]
    else:
        found = [each.title for each in scenes if _has(" ".join((each.title, *each.lines)), words)]
    say_all(found or ["There is no such scene."])


def _whom(open_game: OpenGame, words: str) -> tuple[str, str]:
    """The id of the person named before a colon, and what follows it."""
    name, colon, rest = words.partition(":")
    if not colon:
        raise RefusedError("Give the person's name, a colon, and then the rest.")
    people, wanted = list(met(open_game.game.world)), name.strip().casefold()
    exactly = [p for p in people if wanted in (p.short.casefold(), p.name.casefold())]
    meant = exactly[:1] or [p for p in people if wanted in p.name.casefold().split()]
    if len(meant) != 1:
        raise unknown("person", name.strip(), [p.name for p in (meant or people)[:20]])
    return meant[0].id, rest


def _note_on(open_game: OpenGame, words: str) -> None:
    who, text = _whom(open_game, with_rest_of_paste(words))
    asides.note(open_game.game, text, who)


def _switch(setting: str) -> Callable[[OpenGame, str], None]:
    def switch(open_game: OpenGame, word: str) -> None:
        if word.lower() not in ("on", "off"):
            raise unknown("value", word, ("on", "off"))
        save_preferences(load_preferences()._replace(**{setting: word.lower() == "on"}))  # type: ignore[arg-type]
        open_game.take_preferences()
        say(f"{capital(setting.replace('_', ' '))}: {word.lower()}.")

    return switch


def _undo(open_game: OpenGame, _: str) -> None:
    open_game.undo()
    say("Undone.")


def _help(open_game: OpenGame, _: str) -> None:
    say("Type an option's number, or an empty line for the default. At any prompt:")
    say_all(
        f"  /{name} {usage}".rstrip() + f" - {does}" for name, (usage, does, _) in SLASHES.items()
    )


def _quit(open_game: OpenGame, _: str) -> None:
    raise InputEnded


SLASHES: dict[str, tuple[str, str, Callable[[OpenGame, str], None]]] = {
    "note": ("TEXT", "write a note; with no text, one of several lines", _note),
    "notes": ("WORDS", "list your notes, or those with these words", _notes),
    "correct": ("NUMBER: TEXT", "put new words in place of a note", _correct),
    "delete": ("NUMBER", "delete a note", _delete),
    "scenes": ("WORDS", "list the scenes, or those with these words; a number reads one", _scenes),
    "ask": (
        "QUESTION",
        f"ask the oracle; put one of {', '.join(Likelihood)} and a colon first to set the odds",
        _ask,
    ),
    "inspire": (
        "TABLE",
        "roll on a table; part of its name will do",
        lambda s, name: say_all(inspire_by_name(s, name)),
    ),
    "tables": (
        "WORDS",
        "list the tables, or those with these words",
        lambda s, words: say_all(table_lines(s, words)),
    ),
    "roll": ("3d6+2", "throw any dice", lambda s, dice: asides.throw(s.game, dice)),
    "sheet": (
        "",
        "your sheet, goal and belongings",
        lambda s, _: say_all(sheet_lines(s.script.system.sheets, s.game.world)),
    ),
    "map": ("", "the way so far", lambda s, _: say_all(map_lines(s.game.world))),
    "lists": (
        "",
        "threads, clocks, people, places and things",
        lambda s, _: say_all(list_lines(s.game.world)),
    ),
    "cast": ("", "everyone you have met", lambda s, _: say_all(cast_lines(s.game.world))),
    "rename": (
        "NAME: NEW NAME",
        "rename someone",
        lambda s, words: asides.rename(s.game, *_whom(s, words)),
    ),
    "about": ("NAME: TEXT", "write a note on someone", _note_on),
    "rules": ("", "this system's rules", lambda s, _: say_all(rules_lines(s.script.system.id))),
    "hints": ("on|off", "explain each mechanic as it appears", _switch("hints")),
    "dice": ("on|off", "throw your own physical dice", _switch("physical_dice")),
    "undo": ("", "take back the last decision", _undo),
    "help": ("", "this list", _help),
    "quit": ("", "stop; the game is saved already", _quit),
}
"""By name: what follows it, what it does, and the doing of it."""


def run_slash(open_game: OpenGame, line: str) -> None:
    """Carry out a line that starts with a slash."""
    name, _, rest = line[1:].partition(" ")
    if name.lower() not in SLASHES:
        raise unknown("command", f"/{name[:40]}", (f"/{name}" for name in SLASHES))
    SLASHES[name.lower()][2](open_game, rest.strip())
