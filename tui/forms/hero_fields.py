"""The lines of a menu that name a hero, or pass one on as a string."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.base.typed_text import checked_name
from saves.heroes.strings import CutShortError, begins_a_string, from_string, to_string
from tui.forms.form import Ask, Field, Next, Read
from tui.games.heroes import ChosenHero, new_id


def naming_fields(chosen: ChosenHero, heading: str = "") -> list[Field]:
    """The lines on which a name and a trade are typed."""
    hero = chosen.veteran.hero

    def name(typed: str) -> None:
        name = "" if typed == "?" else checked_name(typed)
        chosen.alter(lambda old: old if name == old.name else evolve(old, name=name, short=""))

    def trade(typed: str) -> None:
        chosen.alter(lambda old: evolve(old, trade=checked_name(typed)))

    ask_name = Ask("Their name, or ? to have one rolled", name, hero.name)
    ask_trade = Ask("Their trade, such as: locksmith", trade, hero.trade)
    rolled = "Without one, a name is rolled to suit the setting."
    return [
        Field("Name", ask_name, hero.name or "to be rolled", rolled, heading=heading),
        Field("Trade", ask_trade, hero.trade or "none", "Only for the story.", heading=heading),
    ]


def string_field(chosen: ChosenHero) -> Field:
    """The line that shows a hero's character string."""

    def show() -> Next:
        string = to_string(chosen.veteran)
        how = (
            "Anyone can paste this into Lonehand to play this hero; line breaks do no harm. "
            "If it has not reached your clipboard, copy it from here."
        )
        return Read(f"{chosen.veteran.name} as a string", [string, "", how], copy=string)

    return Field("Character string", show, about="The hero as one line, to copy and pass on.")


def paste_field(then: Callable[[ChosenHero], Next], wanted: str = "", heading: str = "") -> Field:
    """The line that takes a character string."""

    def take(before: str, typed: str) -> Next:
        text = typed if begins_a_string(typed) else before + typed
        try:
            return then(ChosenHero(from_string(text, new_id(), wanted)))
        except CutShortError as short:
            # Plain mode reads a line at a time, and a string is often broken over several.
            return Ask(f"{short} Paste the rest, or all of it again.", partial(take, text))

    ask = Ask("Paste a character string", partial(take, ""))
    return Field("Paste a string", ask, about="Bring in a hero from a friend.", heading=heading)
