"""Starting a game: the adventure, the rules, then the heroes."""

from datetime import date
from functools import partial

from content.library import FIRST, SETTINGS, Listing, ListingKind, find, listings
from content.loader import lore_of
from content.opening import open_listing
from engine import systems
from saves.home import home
from tui.forms.form import Ask, Field, Form, Next, Play
from tui.forms.party import choose_party
from tui.forms.rules import choose_system
from tui.games.starting import NewGame, from_a_friend, new_seed, of_the_day

_HEADINGS = {
    ListingKind.WRITTEN: "Written adventures",
    ListingKind.GENERATED: "A new tale each time",
    ListingKind.SANDBOX: "On your own",
}


def quick_start() -> Next:
    """The first adventure, under the first system."""
    system, seed = systems.load(systems.DEFAULT), new_seed()
    loaded = open_listing(find(FIRST, home()), seed)
    return Play(NewGame(loaded, system, seed).quick_start())


def new_game() -> Next:
    """Open the choice of adventures."""
    return partial(_adventures, listings(home()))


def _adventures(adventures: list[Listing]) -> Form:
    def field(listing: Listing) -> Field:
        heading = "Your own" if listing.own else _HEADINGS[listing.kind]
        go = partial(_chosen, listing, None)
        return Field(
            listing.title, go, listing.setting, listing.blurb, None, heading, listing.setting
        )

    fields = [field(listing) for listing in adventures]
    setting, seed = of_the_day(date.today())
    daily = next(listing for listing in adventures if listing.id == setting)
    about = f"The same tale for everyone who plays today: {setting}, seed {seed}."
    heading, today = _HEADINGS[ListingKind.GENERATED], partial(_chosen, daily, seed)
    shared = Ask("The setting and seed, such as: gothic 4127", _shared)
    same = "A seed gives the same tale under any rules."
    at = 1 + max(i for i, each in enumerate(adventures) if each.kind is ListingKind.GENERATED)
    fields[at:at] = [
        Field("Adventure of the day", today, setting, about, heading=heading, setting=setting),
        Field("From a friend's seed", shared, about=same, heading=heading),
    ]
    return Form("Choose an adventure", fields)


def _shared(typed: str) -> Next:
    return _chosen(*from_a_friend(typed))


def _chosen(listing: Listing, seed: int | None, setting: str = "") -> Next:
    if listing.kind is ListingKind.SANDBOX and not setting:
        fields = [
            Field(lore["title"], partial(_chosen, listing, seed, id), id, lore["blurb"], setting=id)
            for id, lore in zip(SETTINGS, map(lore_of, SETTINGS), strict=True)
        ]
        return lambda: Form("Choose a setting", fields)
    seed = new_seed() if seed is None else seed
    loaded = open_listing(listing, seed, setting)
    return choose_system(lambda system: choose_party(NewGame(loaded, system, seed)))
