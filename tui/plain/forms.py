"""Shows the menus outside the story as lines of text."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from engine.base.errors import RefusedError
from tui.forms.ending import ending
from tui.forms.form import Ask, Field, Form, Leave, MakeForm, Next, Play, Read, Replay, Say, pick
from tui.forms.homecoming import reminder
from tui.forms.search import narrowed
from tui.games.open_game import OpenGame
from tui.plain.lines import (
    InputEnded,
    explain,
    number_in,
    read,
    say,
    say_all,
    say_story,
    with_rest_of_paste,
)
from tui.plain.play import PlainGame
from tui.plain.slashes import run_slash

LONG = 12
"""A form with more dials than this is not printed whole again after each change."""
MOST_FOUND = 30
"""A form that can be searched shows only so many lines at once."""


def run_plain(first: Next) -> None:
    """Follow the menus from a first page or game, until they or the input run out."""
    with suppress(InputEnded):
        _Walk().run(first)


def _outline(form: Form) -> list[str]:
    return [form.title, *(field.label for field in form.fields)]


def _line(number: int, field: Field) -> str:
    about = " ".join(field.description.split())
    value = f": {field.value}" if field.value else ""
    return f"{number}) {field.label}{value}" + (f" ({about})" if about else "")


def _found(form: Form, sought: str) -> Form:
    """As much of a form as is worth printing, with a line on how to find the rest."""
    form = narrowed(form, sought)
    count = f"{min(len(form.fields), MOST_FOUND)} of {len(form.fields)} are shown."
    intro = f"{form.intro} {count if form.fields else 'Nothing matches.'} Type words to search."
    default = form.default if form.default < MOST_FOUND else 0
    return form._replace(fields=form.fields[:MOST_FOUND], intro=intro.strip(), default=default)


def _print_form(form: Form, fields: list[Field]) -> None:
    say(f"\n== {form.title} ==")
    say_all((*form.aside, *filter(None, [form.intro])))
    heading = ""
    for number, field in enumerate(fields, 1):
        if field.heading and field.heading != heading:
            say(f"{(heading := field.heading)}:")
        print(_line(number, field))
    if any(field.turn for field in fields):
        say("A number with + or - after it turns that line up or down.")


def _print_changes(before: Form, form: Form) -> None:
    for number, (old, field) in enumerate(zip(before.fields, form.fields, strict=True), 1):
        if old.value != field.value:
            print(_line(number, field._replace(about="")))
    say(f"{form.intro} (/help shows the whole list again.)".strip())


def _after_the_end(path: Path, line: str) -> Next:
    """Carry out a command on a finished game, and play on if it undid the ending."""
    with closing(OpenGame.resume(path)) as open_game:
        told = len(open_game.game.timeline.story)
        run_slash(open_game, line)
    if open_game.game.prompt:
        return Play(OpenGame.resume(path), resumed=True)
    say_story(open_game.game.timeline.story[told:], hints=True)
    return None


def _second_thoughts(path: Path) -> Next:
    """Take commands for a game that was over when it was opened, until one undoes its ending."""
    say("\n/undo takes back the last decision. An empty line stops.")
    while (line := read()).startswith("/"):
        try:
            if undone := _after_the_end(path, line):
                return undone
        except RefusedError as refusal:
            say(str(refusal))
    return None


class _Walk:
    """The forms that are open, the innermost last."""

    def __init__(self) -> None:
        self._pages: list[MakeForm] = []
        self._printed: dict[MakeForm, Form] = {}
        self._sought = ""
        self._endings: dict[MakeForm, Path] = {}
        """The log of the game that each ending menu belongs to."""

    def run(self, first: Next) -> None:
        self._follow(first)
        while self._pages:
            try:
                self._follow(self._offer(self._pages[-1]()))
            except RefusedError as refusal:
                say(str(refusal))

    def _offer(self, form: Form) -> Next:
        form = _found(form, self._sought) if form.search else form
        fields, self._sought = [*form.fields], ""
        if len(self._pages) > 1:
            fields.append(Field("Back", lambda: Leave.BACK))
        before, self._printed[self._pages[-1]] = self._printed.get(self._pages[-1]), form
        if (
            before
            and sum(bool(f.turn) for f in fields) > LONG
            and _outline(before) == _outline(form)
        ):
            _print_changes(before, form)
        else:
            _print_form(form, fields)
        return self._take(form, fields, read())

    def _take(self, form: Form, fields: list[Field], line: str) -> Next:
        if line.lower() == "/help":
            self._printed.clear()
            return Say("Type a number, or an empty line for the default. /quit stops.")
        if line.startswith("/") and (path := self._endings.get(self._pages[-1])):
            return _after_the_end(path, line)
        place = number_in(line.rstrip("+- "), len(fields)) if line else form.default
        if place is None and form.search and not line.isdecimal():
            self._sought = line
        elif place is None:
            explain(line, len(fields))
        elif line.endswith(("+", "-")) and (turn := fields[place].turn):
            turn(1 if line.endswith("+") else -1)
        else:
            return pick(fields[place])
        return None

    def _follow(self, step: Next) -> None:
        match step:
            case Ask():
                blank = f"keep {step.draft}" if step.draft else "go back"
                say(f"{step.question} (An empty line to {blank}.)")
                typed = read() or step.draft
                self._follow(step.then(with_rest_of_paste(typed)) if typed else None)
            case Read():
                say_all((f"\n== {step.title} ==", *step.lines))
            case Say():
                say(step.message)
                del self._pages[max(1, len(self._pages) - step.back) :]
            case Play():
                self._play(step.open_game, step.resumed)
            case Replay():
                say_story(step.log.timeline.story)
            case Leave.BACK:
                self._pages.pop()
            case Leave.TO_TITLE:
                del self._pages[1:]
            case Leave.QUIT:
                self._pages.clear()
            case _ if callable(step):
                self._pages.append(step)

    def _play(self, open_game: OpenGame, resumed: bool) -> None:
        del self._pages[1:]
        over = open_game.game.prompt is None
        with closing(open_game):
            PlainGame(open_game, resumed).play()
        if self._pages:
            self._pages.append(partial(ending, open_game))
            self._endings[self._pages[-1]] = open_game.path
            say("\n/undo takes back the last decision.")
        else:
            say_all(("", *ending(open_game).aside, *reminder(open_game)))
            if over:
                self._follow(_second_thoughts(open_game.path))
