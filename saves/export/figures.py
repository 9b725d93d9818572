"""A game in figures: how much was played, how the dice fell, and how near a thing it was."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt

from engine.base.event_bases import Event
from engine.base.text import capital, counted
from engine.base.vocabulary import Result
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.people import Person, State
from engine.state.timeline import Timeline

OUTCOMES = {Result.TRIUMPH: "Triumph", Result.PRICE: "Won at a price", Result.DEFEAT: "Defeat"}
_LUCK = (
    (1.5, "The dice loved you"),
    (0.5, "A lucky game"),
    (-0.5, "The dice were fair"),
    (-1.5, "An unlucky game"),
)
"""By how many standard deviations the successes beat the odds, at least."""


def figures(timeline: Timeline) -> list[tuple[str, str]]:
    """Each figure's name and words. Undone steps count only as undos."""
    events = [event for step in timeline.steps for event in step.events]
    tries = [event for event in events if isinstance(event, e.Staked)]
    kinds = Counter(map(type, events))
    rolls = sum(len(event.throws) for event in events if isinstance(event, e.Rolled))
    counts = (
        counted(kinds[e.SceneEntered], "scene"),
        counted(kinds[e.Answered], "decision"),
        counted(kinds[f.FightBegan], "fight"),
        counted(rolls, "roll"),
        counted(timeline.undos, "undo"),
    )
    premise = timeline.world.outermost.premise
    lines = {
        "Played": ", ".join(counts),
        "Luck": _luck(tries),
        "Closest call": min(_close_calls(events), default=(0, ""))[1],
        "Seed": f"{premise.seed} ({premise.setting} setting, {premise.system} rules)",
    }
    return [(name, words) for name, words in lines.items() if words]


def _luck(tries: list[e.Staked]) -> str:
    if not tries:
        return ""
    won, expected = sum(t.success for t in tries), sum(t.chance for t in tries)
    spread = sqrt(sum(t.chance * (1 - t.chance) for t in tries))
    # A few near-certainties coming off is not luck, however little they could have varied.
    beyond = (won - expected) / max(spread, 1)
    verdict = next((words for least, words in _LUCK if beyond >= least), "The dice hated you")
    return (
        f"{won} of {counted(len(tries), 'try', 'tries')} came off, "
        f"where the odds said {expected:.1f}. {verdict}"
    )


def _close_calls(events: list[Event]) -> Iterator[tuple[float, str]]:
    """Long shots that came off, wounds survived and time run low, each with the share to spare."""
    heroes: dict[str, Person] = {}
    filled = {
        tick.name for tick in events if isinstance(tick, e.ClockMoved) and tick.value == tick.size
    }
    scene = ""
    for event in events:
        match event:
            case e.PersonMade() if event.person.hero:
                heroes[event.person.id] = event.person
            case e.SceneEntered():
                scene = event.title
            case e.Staked(success=True) if event.chance < 1:
                yield event.chance, f"“{event.label}” came off at {max(event.chance, 0.01):.0%}"
            case e.ClockMoved() if 0 < event.value < event.size and event.name not in filled:
                spare = 1 - event.value / event.size
                yield spare, f"{event.name} reached {event.value} of {event.size} ({scene})"
            case e.HealthChanged(state=State.UP) if event.who in heroes:
                hero = heroes[event.who]
                if 0 < event.health < hero.max_health:
                    left = f"{event.health} of {hero.max_health} health"
                    words = f"{capital(hero.short)} was down to {left} ({scene})"
                    yield event.health / hero.max_health, words
