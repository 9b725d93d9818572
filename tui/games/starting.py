"""Starting games: the adventure and its seed, then whoever sets out."""

import secrets
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from attrs import evolve, frozen

from content.library import SETTINGS, Listing, find, listings
from content.loader import Loaded
from engine.base.errors import RefusedError
from engine.base.streams import LARGEST_SEED
from engine.gm.master import Setup
from engine.heroes.homecoming import setup_for
from engine.heroes.roster import Veteran
from engine.systems.seam.system import System
from saves.home import home
from saves.log.writer import delete_game
from tui.games.heroes import ChosenHero, at_home, send
from tui.games.open_game import OpenGame


def new_seed() -> int:
    """A seed that is short enough to pass on to a friend."""
    return secrets.randbelow(1_000_000)


def of_the_day(today: date) -> tuple[str, int]:
    """The setting and seed that everyone gets on a day."""
    return SETTINGS[today.toordinal() % len(SETTINGS)], int(f"{today:%Y%m%d}")


def from_a_friend(typed: str) -> tuple[Listing, int]:
    """The adventure and seed in words such as "gothic 4127" or "The Canary, seed 4"."""
    words = " ".join(typed.replace(",", " ").lower().split())
    name, _, seed = words.replace(" seed", "").rpartition(" ")
    if not (name and seed.isdecimal() and len(seed) < len(str(LARGEST_SEED))):
        raise RefusedError("Give a setting or an adventure, then the seed's number.")
    titled = (listing for listing in listings(home()) if listing.title.lower() == name)
    return next(titled, None) or find(name, home()), int(seed)


@frozen
class NewGame:
    """A game that lacks only its heroes."""

    loaded: Loaded
    system: System
    seed: int
    practice: bool = False

    @property
    def stakes(self) -> bool:
        """Whether its ending will count for the roster."""
        return bool(self.loaded.adventure.route) and not self.practice

    def quick_start(self, name: str = "", path: Path | None = None) -> OpenGame:
        """Begin with the system's usual party, perhaps with a name for its lead."""
        lead, *others = self.system.sheets.quick_start
        party = (evolve(lead, name=name or lead.name), *others)
        setup = Setup(self.seed, party, stakes=self.stakes)
        return OpenGame.start(self.loaded, self.system.id, setup, path)

    def set_out(self, band: Sequence[ChosenHero]) -> OpenGame:
        """Begin with these heroes. If the roster cannot mark them as away, no game is left."""
        kept = [chosen.id for chosen in band if chosen.kept and self.stakes]
        veterans = [self._fit_to_go(chosen.veteran, chosen.id in kept) for chosen in band]
        setup = setup_for(self.system.sheets, self.seed, veterans, self.stakes)
        open_game = OpenGame.start(self.loaded, self.system.id, setup)
        try:
            if kept:
                send(kept, open_game)
        except RefusedError:
            open_game.close()
            delete_game(open_game.path)
            raise
        return open_game

    def _fit_to_go(self, veteran: Veteran, kept: bool) -> Veteran:
        if problems := self.system.sheets.review(veteran.hero.sheet).problems:
            raise RefusedError(f"{veteran.name}'s sheet needs changing first. {problems[0]}")
        hero = evolve(veteran.hero, roster_id=veteran.id if kept else "")
        return evolve(at_home(veteran) if kept else veteran, hero=hero)
