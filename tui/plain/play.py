"""Plays a game as lines of text."""

from engine.base.errors import RefusedError
from engine.base.text import capital
from engine.play.menus import Row, default_row
from engine.play.prompts import Prompt, PromptKind
from engine.state.world import World
from tui.games.navigation import Navigator
from tui.games.open_game import OpenGame
from tui.plain.lines import explain, number_in, read, say, say_story, with_rest_of_paste
from tui.plain.slashes import run_slash
from tui.views.fights import aim_words, intent_words, marks_of
from tui.views.recap import already_read, recap
from tui.views.sheets import whereabouts
from tui.views.wording import condition, option_details

LATEST_ENTRIES = 12
"""How much of the story is read out again on resuming."""


class PlainGame:
    """One game, and how far into its menus the player is."""

    def __init__(self, open_game: OpenGame, resumed: bool = False) -> None:
        self._open_game, self._game = open_game, open_game.game
        self._place = Navigator(self._game)
        self._asking: Row | None = None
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
            if self._place.catch_up():
                self._asking = None
            if (prompt := self._game.prompt) is None:
                return
            if prompt.kind is PromptKind.DICE:
                self._asking = self._place.rows[0]
            if self._asking:
                way_out = (
                    "to have the game roll" if prompt.kind is PromptKind.DICE else "to go back"
                )
                say(f"\n{self._asking.asks} (An empty line {way_out}.)")
            else:
                self._offer(prompt)
            try:
                self._take(prompt, read())
            except RefusedError as refusal:
                say(str(refusal))

    def _catch_up(self) -> None:
        story = self._game.timeline.story
        say_story(story[self._shown :], self._open_game.preferences.hints)
        self._shown = len(story)

    def _offer(self, prompt: Prompt) -> None:
        rows, path = self._place.rows, self._place.path
        print()
        if prompt.kind is PromptKind.TURN and not path:
            say(_battle_report(self._game.world))
        default = next(number for number, row in enumerate(rows, 1) if row.default)
        say(f"{self._place.title} (default {default})")
        for number, row in enumerate(rows, 1):
            details = "; ".join(option_details(row.shown)) if row.shown else ""
            print(f"{number}) {row.label}" + (f" ({details})" if details else ""))
        if path:
            print(f"{len(rows) + 1}) Back")

    def _take(self, prompt: Prompt, line: str) -> None:
        rows, path = self._place.rows, self._place.path
        count = len(rows) + 1 if path else len(rows)
        if line == "?" and not self._asking:
            line = "/help"
        if line.startswith("/"):
            undos = self._game.timeline.undos
            run_slash(self._open_game, line)
            if self._game.timeline.undos != undos:
                self._shown = len(self._game.timeline.story)
        elif row := self._asking:
            if line:
                self._place.choose(row, with_rest_of_paste(line))
            elif prompt.kind is PromptKind.DICE:
                self._game.answer(prompt.default)
            self._asking = None
        elif not line:
            self._pick(default_row(prompt, path))
        elif (place := number_in(line, count)) is None:
            explain(line, count)
        elif place == len(rows):
            self._place.back()
        else:
            self._pick(rows[place])

    def _pick(self, row: Row) -> None:
        if row.asks:
            self._asking = row
        else:
            self._place.choose(row)


def _battle_report(world: World) -> str:
    """The aim, then a line for everyone still fighting, in the order of their turns."""
    reports = [aim_words(world)]
    for id in world.battle.everyone:
        if world.fighting(person := world.people[id]):
            facts = condition(person), whereabouts(world, person), *marks_of(world, person)
            facts += (intent_words(world, person),)
            reports.append(f"{capital(person.short)}: {', '.join(filter(None, facts))}.")
    return "\n".join(filter(None, reports))
