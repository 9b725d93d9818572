"""Words for view data that the app, plain mode and the commands share."""

from collections.abc import Callable, Sequence

from engine.base.text import capital, listed, plural
from engine.base.vocabulary import Standing
from engine.play.prompts import Option
from engine.state.counters import Counters
from engine.state.people import Person, State


def option_details(option: Option) -> list[str]:
    """An option's odds, stakes and note, as phrases."""
    odds = [f"{option.odds.percent} {option.odds.event}".strip()] if option.odds else []
    always = "either way: " if option.risky else ""
    sides = ((always, option.anyway), ("win: ", option.win), ("fail: ", option.fail))
    stakes = (name + ", ".join(stake.text for stake in side) for name, side in sides if side)
    return [*odds, *stakes, *filter(None, (option.because, option.note))]


def shown_numbers(counters: Counters) -> list[str]:
    """The counters that are for the player's eyes: "Fortune 3", "Stunned"."""
    return [
        counter.label if counter.switch else f"{counter.label} {value}"
        for counter, value in counters.items()
        if value and counter.label
    ]


def condition(person: Person) -> str:
    """Someone's health in words."""
    if person.state is State.UP:
        return f"health {person.health} of {person.max_health}"
    return {State.DOWN: "down", State.DEAD: "dead", State.GONE: "gone"}.get(person.state, "")


def standings(people: Sequence[Person], name: Callable[[Person], str]) -> list[str]:
    """Sentences that say which of some people are allies, and which are enemies."""
    sentences = []
    for standing in Standing:
        if names := [name(person) for person in people if person.standing is standing]:
            are = f"are your {plural(standing)}" if names[1:] else f"is your {standing}"
            sentences.append(f"{capital(listed(names))} {are}")
    return sentences
