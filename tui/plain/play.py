"""Plays a game as lines of text."""

from engine.base.errors import RefusedError
from engine.base.text import capital
from engine.play.menus import Row, default_row, menu
from engine.play.prompts import Prompt, PromptKind
from engine.state.events import Hinted
from engine.state.world import World
from tui.games.open_game import OpenGame
from tui.plain.lines import entry_text, explain, number_in, read, say
from tui.plain.slashes import run_slash
from tui.views.recap import already_read, recap
from tui.views.sheets import whereabouts
from tui.views.wording import condition, option_details, shown_numbers

LATEST_ENTRIES = 12
"""How much of the story is read out again on resuming."""


class PlainGame:
    """One game, and how far into its menus the player is."""

    def __init__(self, open_game: OpenGame, resumed: bool = False) -> None:
        self._open_game, self._game = open_game, open_game.game
        self._path: tuple[str, ...] = ()
        self._asking: Row | None = None
        self._typed = ""
        self._shown = already_read(self._game.timeline, LATEST_ENTRIES) if resumed else 0
        if open_game.warning:
            say(open_game.warning)
        if resumed and self._game.prompt:
            say(recap(self._game.world))
        elif not resumed:
            say(
                f"{open_game.script.system.name} rules, seed {open_game.header.seed}. "
                "/help lists the commands."
            )

    def play(self) -> None:
        """Play until the story is over."""
        while True:
            self._catch_up()
            if (prompt := self._game.prompt) is None:
                return
            if prompt.kind is PromptKind.DICE:
                self._asking = menu(prompt)[0]
            rows = menu(prompt, self._path)
            if self._asking:
                way_out = (
                    "to have the game roll" if prompt.kind is PromptKind.DICE else "to go back"
                )
                say(f"\n{self._asking.asks} (An empty line {way_out}.)")
            else:
                self._offer(prompt, rows)
            try:
                self._take(prompt, rows, read())
            except RefusedError as refusal:
                say(str(refusal))

    def _catch_up(self) -> None:
        story = self._game.timeline.story
        for entry in story[self._shown :]:
            if self._open_game.preferences.hints or not isinstance(entry, Hinted):
                say(entry_text(entry))
        self._shown = len(story)

    def _offer(self, prompt: Prompt, rows: list[Row]) -> None:
        print()
        if prompt.kind is PromptKind.TURN and not self._path:
            say(_battle_report(self._game.world))
        default = next(number for number, row in enumerate(rows, 1) if row.default)
        say(f"{self._path[-1].rstrip('…') if self._path else prompt.title} (default {default})")
        for number, row in enumerate(rows, 1):
            details = "; ".join(option_details(row.shown)) if row.shown else ""
            print(f"{number}) {row.label}" + (f" ({details})" if details else ""))
        if self._path:
            print(f"{len(rows) + 1}) Back")

    def _take(self, prompt: Prompt, rows: list[Row], line: str) -> None:
        if line == "?" and not self._asking:
            line = "/help"
        if line.startswith("/"):
            undos = self._game.timeline.undos
            run_slash(self._open_game, line)
            if self._game.timeline.undos != undos:
                self._shown = len(self._game.timeline.story)
            if self._game.prompt != prompt or self._game.timeline.undos != undos:
                self._path, self._asking = (), None
        elif row := self._asking:
            self._typed = line
            if line:
                self._follow(row)
            elif prompt.kind is PromptKind.DICE:
                self._game.answer(prompt.default)
            self._asking = None
        elif not line:
            self._pick(default_row(prompt, self._path))
        elif (place := number_in(line, len(rows) + bool(self._path))) is None:
            explain(line, len(rows) + bool(self._path))
        elif place == len(rows):
            self._path = self._path[:-1]
        else:
            self._pick(rows[place])

    def _pick(self, row: Row) -> None:
        if row.asks:
            self._asking = row
        else:
            self._follow(row)

    def _follow(self, row: Row) -> None:
        if row.opens is None and row.shown:
            self._game.answer(row.shown.key, self._typed)
        self._path = row.opens or ()


def _battle_report(world: World) -> str:
    """Everyone still fighting, in the order of their turns."""
    reports = []
    for id in world.battle.everyone:
        if world.fighting(person := world.people[id]):
            marks = shown_numbers({**person.counters, **world.fighter(person).marks})
            facts = filter(None, (condition(person), whereabouts(world, person), *marks))
            reports.append(f"{capital(person.short)}: {', '.join(facts)}.")
    return " ".join(reports)
