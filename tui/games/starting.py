"""Starting games: the adventure and its seed, then whoever sets out."""

import secrets
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from attrs import evolve

from content.dealing import plot_key
from content.library import FIRST, SETTINGS, Listing, ListingKind, find, folder_of, listings, plots
from content.loader import Loaded
from content.opening import open_listing, shareable_seed
from content.sagas import open_saga
from engine.base.errors import RefusedError
from engine.base.records import record
from engine.base.streams import LARGEST_SEED, Stream
from engine.gm.opening import Setup
from engine.heroes.homecoming import retired, roster_id_of, setup_for
from engine.heroes.roster import Veteran
from engine.systems.seam.system import System
from saves.already_read import load_reading
from saves.heroes.away import finish_of
from saves.heroes.roster import read_roster
from saves.home import home
from saves.log.writer import delete_game
from tui.games.heroes import ChosenHero, accept_ending, at_home, send
from tui.games.open_game import OpenGame


def new_seed() -> int:
    """A seed that is short enough to pass on to a friend."""
    return secrets.randbelow(1_000_000)


def dealt(listing: Listing, seed: int | None = None, setting: str = "") -> tuple[Loaded, int]:
    """An adventure and its seed. Unless the seed is given, it is whatever has been read least."""
    if seed is not None:
        return open_listing(listing, seed, setting), seed
    read = load_reading().get(listing.setting, {})
    seed = shareable_seed(listing, read, new_seed())
    return open_listing(listing, seed, setting, read), seed


def dealt_saga(setting: str, seed: int | None = None) -> tuple[Loaded, int]:
    """The same for a saga, whose setting may be left to chance."""
    given, reading = seed is not None, load_reading()
    seed = new_seed() if seed is None else seed
    setting = setting or Stream(seed, "story", "setting").pick(SETTINGS)
    read = None if given else reading.get(setting)
    return open_saga(folder_of(setting, home()), seed, read), seed


def something_new() -> Listing:
    """The first adventure, once. After that, whatever has least been played of our own."""
    reading = load_reading()

    def played(listing: Listing) -> tuple[int, bool, int]:
        read = reading.get(listing.setting, {})
        files = [listing.path] if listing.path else plots(listing.setting)
        least = min(read.get(plot_key(file.stem), 0) for file in files)
        return least, listing.id != FIRST, sum(read.values())

    ours = (
        each for each in listings(home()) if not each.own and each.kind is not ListingKind.SANDBOX
    )
    return min(ours, key=played)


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


@record
class NewGame:
    """A game that lacks only its heroes."""

    loaded: Loaded
    system: System
    seed: int
    practice: bool = False
    danger: int = 0

    @property
    def stakes(self) -> bool:
        """Whether its ending will count for the roster."""
        return bool(self.loaded.adventure.route) and not self.practice

    def quick_start(self, name: str = "", path: Path | None = None) -> OpenGame:
        """Begin with the system's usual party, perhaps with a name for its lead."""
        lead, *others = self.system.sheets.quick_start
        party = (evolve(lead, name=name or lead.name), *others)
        return self._start(Setup(self.seed, party, self.danger, stakes=self.stakes), path)

    def set_out(self, band: Sequence[ChosenHero]) -> OpenGame:
        """Begin with these heroes. If the roster cannot mark them as away, no game is left."""
        kept = [chosen.id for chosen in band if chosen.kept and self.stakes]
        veterans = [self._fit_to_go(chosen.veteran, chosen.id in kept) for chosen in band]
        setup = setup_for(self.system.sheets, self.seed, veterans, self.stakes, self.danger)
        open_game = self._start(setup)
        try:
            if kept:
                send(kept, open_game)
        except RefusedError:
            open_game.close()
            delete_game(open_game.path)
            raise
        return open_game

    def _start(self, setup: Setup, path: Path | None = None) -> OpenGame:
        if self.loaded.adventure.region:  # A saga can meet the heroes of earlier ones.
            going = {hero.roster_id for hero in setup.party}
            others = (each for each in read_roster().roster.heroes.values() if each.id not in going)
            met = retired(others, self.loaded.adventure.setting)
            setup = evolve(setup, acquaintances=(*setup.acquaintances, *met))
        return OpenGame.start(self.loaded, self.system.id, setup, path)

    def _fit_to_go(self, veteran: Veteran, kept: bool) -> Veteran:
        if problems := self.system.sheets.review(veteran.hero.sheet).problems:
            raise RefusedError(f"{veteran.name}'s sheet needs changing first. {problems[0]}")
        hero = evolve(veteran.hero, roster_id=veteran.id if kept else "")
        return evolve(at_home(veteran) if kept else veteran, hero=hero)


def another_adventure(ended: OpenGame) -> OpenGame:
    """Accept a game's ending if it waits, and send its survivors on a new tale in its setting."""
    finish = finish_of(ended.header, ended.game.timeline)
    if read_roster().roster.owed(finish):
        accept_ending(finish)
    kept = read_roster().roster.heroes
    heroes = (person for person in finish.world.members if person.hero and not person.lost)
    ids = [id for person in heroes if (id := roster_id_of(finish, person)) in kept]
    if not ids:
        raise RefusedError("These heroes are no longer on the roster.")
    loaded, seed = dealt(find(finish.world.premise.setting, home()))
    # A reckoning's danger was not the player's choice.
    danger = 0 if finish.world.saga else finish.world.premise.danger
    game = NewGame(loaded, ended.script.system, seed, danger=danger)
    return game.set_out([ChosenHero(kept[id]) for id in ids])
