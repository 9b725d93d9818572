"""Starting a game: the adventure, the rules, then the heroes."""

from collections.abc import Callable
from datetime import date
from functools import partial

from content.library import Listing, ListingKind, folder_of, listings, setting_listing, settings
from content.loader import Loaded
from engine import systems
from saves.home import home
from tui.forms.form import Ask, Field, Form, Next, Play
from tui.forms.party import choose_party
from tui.forms.rules import choose_system
from tui.games.starting import (
    NewGame,
    dealt,
    dealt_saga,
    from_a_friend,
    of_the_day,
    something_new,
)

_HEADINGS = {
    ListingKind.WRITTEN: "Written adventures",
    ListingKind.GENERATED: "A new tale each time",
    ListingKind.SANDBOX: "On your own",
}


def quick_start() -> Next:
    """The first adventure or else one not yet played, under the first system."""
    loaded, seed = dealt(something_new())
    return Play(NewGame(loaded, systems.load(systems.DEFAULT), seed).quick_start())


def new_saga() -> Next:
    """Open the choice of settings for a saga."""

    def chosen(setting: str) -> Next:
        return _choose_heroes(*dealt_saga(setting))

    intro = "Five tales, each a short evening, that add up to one hero's story."
    return partial(_settings, chosen, intro)


def _settings(chosen: Callable[[str], Next], intro: str = "") -> Form:
    fields = [
        Field(each.title, partial(chosen, each.id), each.id, each.blurb, setting=each.id)
        for each in (setting_listing(folder_of(id, home())) for id in settings(home()))
    ]
    return Form("Choose a setting", fields, intro)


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
    at = next(i for i, each in enumerate(adventures) if each.kind is ListingKind.SANDBOX)
    fields[at:at] = [
        Field("Adventure of the day", today, setting, about, heading=heading, setting=setting),
        Field("From a friend's seed", shared, about=same, heading=heading),
    ]
    return Form("Choose an adventure", fields)


def _shared(typed: str) -> Next:
    return _chosen(*from_a_friend(typed))


def _chosen(listing: Listing, seed: int | None, setting: str = "") -> Next:
    if listing.kind is ListingKind.SANDBOX and not setting:
        return partial(_settings, partial(_chosen, listing, seed))
    return _choose_heroes(*dealt(listing, seed, setting))


def _choose_heroes(loaded: Loaded, seed: int) -> Next:
    return choose_system(lambda system: choose_party(NewGame(loaded, system, seed)))
