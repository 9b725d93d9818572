"""Starting a game: the adventure, the rules, then the heroes."""

from datetime import date
from functools import partial

from content.library import FIRST, SETTINGS, Listing, ListingKind, find, listings
from content.loader import Loaded, lore_of
from content.opening import open_listing
from engine import systems
from engine.base.errors import RefusedError
from engine.base.streams import LARGEST_SEED
from engine.gm.master import Setup
from engine.systems.seam.system import System
from saves.home import home
from tui.forms.form import Ask, Field, Form, Next, Play
from tui.forms.party import choose_party
from tui.forms.rules import choose_system
from tui.games.open_game import OpenGame, new_seed

_HEADINGS = {
    ListingKind.WRITTEN: "Written adventures",
    ListingKind.GENERATED: "A new tale each time",
    ListingKind.SANDBOX: "On your own",
}


def quick_start() -> Next:
    """The first adventure, under the first system."""
    system, seed = systems.load(systems.DEFAULT), new_seed()
    loaded = open_listing(find(FIRST, home()), seed)
    return Play(OpenGame.start(loaded, system.id, Setup(seed, system.sheets.quick_start)))


def new_game() -> Next:
    """Open the choice of adventures."""
    return partial(_adventures, listings(home()))


def of_the_day(today: date) -> tuple[str, int]:
    """The setting and seed that everyone gets on a day."""
    return SETTINGS[today.toordinal() % len(SETTINGS)], int(f"{today:%Y%m%d}")


def _adventures(shelf: list[Listing]) -> Form:
    def field(listing: Listing) -> Field:
        heading = "Your own" if listing.own else _HEADINGS[listing.kind]
        go = partial(_chosen, listing, None)
        return Field(
            listing.title, go, listing.setting, listing.blurb, None, heading, listing.setting
        )

    fields = [field(listing) for listing in shelf]
    setting, seed = of_the_day(date.today())
    daily = next(listing for listing in shelf if listing.id == setting)
    about = f"The same tale for everyone who plays today: {setting}, seed {seed}."
    heading = _HEADINGS[ListingKind.GENERATED]
    shared = Ask("The setting and seed, such as: gothic 4127", partial(_shared, shelf))
    at = 1 + max(i for i, listing in enumerate(shelf) if listing.kind is ListingKind.GENERATED)
    fields[at:at] = [
        Field(
            "Adventure of the day",
            partial(_chosen, daily, seed),
            setting,
            about,
            None,
            heading,
            setting,
        ),
        Field(
            "From a friend's seed",
            shared,
            "",
            "A seed gives the same tale under any rules.",
            None,
            heading,
        ),
    ]
    return Form("Choose an adventure", fields)


def _shared(shelf: list[Listing], typed: str) -> Next:
    name, _, seed = (
        " ".join(typed.replace(",", " ").lower().split()).replace(" seed", "").rpartition(" ")
    )
    if not (name and seed.isdecimal() and len(seed) < len(str(LARGEST_SEED))):
        raise RefusedError("Give a setting or an adventure, then the seed's number.")
    titled = (listing for listing in shelf if listing.title.lower() == name)
    return _chosen(next(titled, None) or find(name, home()), int(seed))


def _chosen(listing: Listing, seed: int | None, setting: str = "") -> Next:
    if listing.kind is ListingKind.SANDBOX and not setting:
        fields = [
            Field(lore["title"], partial(_chosen, listing, seed, id), id, lore["blurb"], setting=id)
            for id, lore in zip(SETTINGS, map(lore_of, SETTINGS), strict=True)
        ]
        return lambda: Form("Choose a setting", fields)
    seed = new_seed() if seed is None else seed
    loaded = open_listing(listing, seed, setting)
    stakes = listing.kind is not ListingKind.SANDBOX
    return choose_system(
        lambda system: choose_party(system, partial(_start, loaded, system), seed, stakes)
    )


def _start(loaded: Loaded, system: System, setup: Setup) -> OpenGame:
    return OpenGame.start(loaded, system.id, setup)
