"""The list of games, and what can be done with each."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from math import ceil
from pathlib import Path

from engine.base.errors import RefusedError
from engine.base.text import counted, one_line
from saves.export.figures import OUTCOMES
from saves.home import find_games, saved_games
from saves.log.reader import DamagedError, Log, read_log, read_sound_part
from saves.log.summary import Glance, glance
from tui.forms.form import Field, Form, Leave, Next, Play, Replay, Say, confirmation
from tui.games.heroes import discard_game
from tui.games.open_game import OpenGame
from tui.games.resuming import open_branch, resume_latest

PAGE = 12


def latest() -> Next:
    """Carry on with the latest game, or say how to mend it if there is no other."""
    return _or_mend(lambda: Play(resume_latest(), resumed=True))


def games() -> Next:
    """Open the list of games, a page at a time, so that only a page of them is ever opened."""
    page = 0

    def turn(by: int) -> None:
        nonlocal page
        page += by

    def form() -> Form:
        nonlocal page
        paths = saved_games()
        pages = max(1, ceil(len(paths) / PAGE))
        page %= pages
        fields = [_row(path) for path in paths[page * PAGE :][:PAGE]]
        if pages > 1:
            place = f"{page + 1} of {pages}"
            fields.insert(0, Field("Page", None, place, "Turn to older games.", turn))
        intro = f"{counted(len(paths), 'game')}, the latest first." if paths else "No games yet."
        return Form("Games", fields, one_line(find_games().fault) or intro, default=int(pages > 1))

    return form


def _row(path: Path) -> Field:
    try:
        game = glance(path)
    except RefusedError as refusal:
        name, why = one_line(path.name), one_line(str(refusal))
        return Field(name, lambda: partial(_game, path, name, why), "cannot be read", why)
    header, at = game.header, game.at
    name = one_line(f"{at.hero} · {header.title}")[:200]
    state = OUTCOMES[at.result] if at.result else one_line(at.scene)[:200]
    value = f"{_when(game.played):<6} {one_line(header.system):<9.9} {state}"
    return Field(name, lambda: partial(_game, path, name, _about(game), game), value, _about(game))


def _about(game: Glance) -> str:
    header, at = game.header, game.at
    state = f"{OUTCOMES[at.result]}, at" if at.result else "Unfinished, at"
    return one_line(
        f"{header.title[:200]}: {header.system[:40]} rules, seed {header.seed}. "
        f"{state} {at.scene[:200]}. Last played {game.played:%d %b %Y, %H:%M}."
    )


def _when(played: datetime) -> str:
    today = date.today()
    if played.date() == today:
        return f"{played:%H:%M}"
    return f"{played:%d %b}" if played.year == today.year else str(played.year)


def _game(path: Path, name: str, about: str, game: Glance | None = None) -> Form:
    carry_on = "See the ending" if game and game.at.result else "Resume"
    fields = [
        Field(carry_on, partial(resume, path), about="Open it where you left it."),
        Field("Replay", partial(replay, path), about="Watch it again, or play on from any step."),
        Field("Export", partial(export, path), about="As Markdown, HTML or Lonelog."),
        Field("Delete", partial(_delete, path, name), about=one_line(str(path))),
    ]
    return Form(name, fields, about)


def _delete(path: Path, name: str) -> Next:
    intro = f"This removes {path}, and cannot be undone."
    delete, gone = partial(discard_game, path), Say("The game is deleted.", back=2)
    return confirmation(f"Delete {name}?", intro, "Keep it", "Delete it for good", delete, gone)


def resume(path: Path) -> Next:
    """Carry on with a game."""
    return _or_mend(lambda: Play(OpenGame.resume(path), resumed=True))


def replay(path: Path) -> Next:
    """Watch a game."""
    return _or_mend(lambda: Replay(read_log(path)))


def export(path: Path) -> Next:
    """Open the choice of ways to write a game out."""
    from tui.forms.journal import journal

    return _or_mend(lambda: journal(read_log(path)))


def play_on(log: Log, steps: int) -> Next:
    """Play a new game that starts as a copy of another's first steps."""
    return Play(open_branch(log, steps), resumed=True)


def _or_mend(act: Callable[[], Next]) -> Next:
    """What an action leads to, or else the offer to branch from a damaged log."""
    try:
        return act()
    except DamagedError as damage:
        if not damage.steps:
            raise
        return partial(_mending, damage)


def _mending(damage: DamagedError) -> Form:
    def mend() -> Next:
        return play_on(read_sound_part(damage.path)[0], damage.steps)

    about = f"Copies the first {counted(damage.steps, 'step')} to a new game."
    fields = [
        Field("Play on from the last good step", mend, about=about),
        Field("Leave it", Leave.BACK, about="The file stays as it is either way."),
    ]
    return Form("This game is damaged", fields, one_line(damage.fault))
