"""The player's place among the submenus of a game's prompt."""

from engine.play.game import Game
from engine.play.menus import Row, menu
from engine.play.prompts import BACK


class Navigator:
    """Goes into and out of submenus, and starts again at the top whenever the prompt changes."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._open(())

    def catch_up(self) -> bool:
        """Return to the top if an undo or a new name has changed the prompt, and say if so."""
        changed = self._made_for != (self._game.prompt, self._game.timeline.undos)
        if changed:
            self._open(())
        return changed

    def choose(self, row: Row, typed: str = "") -> None:
        """Open a row's submenu, or else answer with its option and any words typed on the way."""
        typed = typed or self._typed
        if row.opens is None and row.shown:
            self._game.answer(row.shown.key, typed)
        self._open(row.opens or (), typed)

    @property
    def can_go_back(self) -> bool:
        """Whether this is a submenu, or a prompt with a way back of its own."""
        return bool(self.path) or any(row.shown and row.shown.key == BACK for row in self.rows)

    def back(self) -> None:
        """Leave a submenu, or else take the prompt's own way back."""
        if not self.path:
            self._game.answer(BACK)
        self._open(self.path[:-1], self._typed)

    def _open(self, path: tuple[str, ...], typed: str = "") -> None:
        prompt = self._game.prompt
        self._made_for = (prompt, self._game.timeline.undos)
        self._typed = typed if path else ""
        self.path = path
        self.rows = menu(prompt, path) if prompt else []
        """A new list for each new menu, even one that reads like the last."""
        self.title = path[-1].rstrip("…") if path else prompt.title if prompt else "The end"
