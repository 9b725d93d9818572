"""Sorts a game's entries into what each is to a reader, for every format alike."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeGuard

from engine.base.event_bases import Aside, Entry, Event, Voice
from engine.base.text import capital, listed, with_article
from engine.play.prompts import BACK
from engine.state import events as e
from engine.state import fight_events as f
from engine.state import free_play_events as c
from engine.state.aside_events import DiceThrown, Noted, OracleAsked, Renamed
from engine.state.lists import Rows, lists
from engine.state.saga_events import TaleClosed, TaleOpened
from engine.state.timeline import Timeline
from engine.state.world import World

UNFINISHED = "The story is not over yet."
_PHYSICAL_DICE = "faces"
"""The key of an answer whose typed words are only the faces of dice."""
_NAMINGS = (
    e.SceneEntered,
    e.Met,
    e.PersonMade,
    e.ClockSet,
    e.Gained,
    c.ThingChanged,
    c.ClockNamed,
    c.PlaceNamed,
)


class Part(Enum):
    """What an entry is to a reader."""

    HEADING = auto()
    PROSE = auto()
    DEED = auto()
    """A choice that belongs to the story."""
    TACTIC = auto()
    """A choice that belongs to the rules: a move in a fight, or a decision about a roll."""
    MECHANIC = auto()
    NOTE = auto()
    ORACLE = auto()


_BY_VOICE = {
    Voice.HEADING: Part.HEADING,
    Voice.STORY: Part.PROSE,
    Voice.CHOICE: Part.DEED,
    Voice.PLAYER: Part.NOTE,
}


class Passage(NamedTuple):
    """An entry, as it is read."""

    part: Part
    text: str
    entry: Event
    fighting: bool = False
    answers: tuple[e.Answered, ...] = ()
    """For a choice made at a menu: it, and the answers to the questions that it led to."""


def passages(timeline: Timeline, mechanics: bool) -> list[Passage]:
    """The story after its title, without hints. With no mechanics, a round is one paragraph."""
    if mechanics:
        return list(_sorted(timeline))
    story: list[Passage] = []
    same_round = False
    for passage in _sorted(timeline):
        if isinstance(passage.entry, f.RoundBegan | f.FightBegan | f.FightEnded):
            same_round = False
        if passage.part in (Part.TACTIC, Part.MECHANIC):
            continue
        blow = passage.fighting and passage.part is Part.PROSE
        if blow and same_round:
            story[-1] = story[-1]._replace(text=f"{story[-1].text} {passage.text}")
        else:
            story.append(passage)
        same_round = blow
    return story


def _sorted(timeline: Timeline) -> Iterator[Passage]:
    fighting = scripted = False
    free, notes = timeline.world.free_play is not None, iter(timeline.notes)
    for events in _decisions(timeline):
        answers = tuple(event for event in events if isinstance(event, e.Answered))
        untold = False
        for event in events:
            if isinstance(event, f.FightBegan | f.FightEnded):
                fighting = isinstance(event, f.FightBegan)
            elif isinstance(event, e.SceneEntered):
                scripted = scripted if free else bool(event.id)
            elif isinstance(event, c.CardDealt | c.CardPlayed):
                scripted = isinstance(event, c.CardDealt)
            if isinstance(event, e.Answered):
                first = event is answers[0]
                own_words = bool(event.typed) and event.key != _PHYSICAL_DICE
                if own_words and (scripted or (first and not _names_something(events))):
                    part, text = Part.DEED, capital(event.typed)
                    untold = not (scripted or fighting)
                else:
                    in_story = first and scripted and not fighting
                    part, text = Part.DEED if in_story else Part.TACTIC, event.words
                yield Passage(part, text, event, fighting, answers if first else ())
            elif isinstance(event, e.Staked) and untold:
                # In free play no prose says how a roll went.
                yield Passage(Part.PROSE, "It works." if event.success else "It fails.", event)
            elif isinstance(event, Noted):
                if (at := next(notes)) is not None:
                    yield Passage(Part.NOTE, timeline.story[at].words, event, fighting)
            elif _is_read(event):
                yield Passage(*_read(event, scripted), event, fighting)


def _decisions(timeline: Timeline) -> Iterator[list[Event]]:
    """What happened from each menu to the next, less the answers that were backed out of."""
    events: list[Event] = []
    for step in timeline.steps:
        for event in step.events:
            if isinstance(event, e.Answered) and event.key == BACK:
                _take_back(events)
            else:
                events.append(event)
        if step.opens is not None:
            yield events
            events = []
    yield events


def _take_back(events: list[Event]) -> None:
    """Remove the last answers, as far back as anything came of one."""
    kept = []
    while events and (isinstance(events[-1], e.Answered | Aside) or not _is_read(events[-1])):
        if not isinstance(last := events.pop(), e.Answered):
            kept.append(last)
    events += reversed(kept)


def _is_read(event: Event) -> TypeGuard[Entry]:
    if not isinstance(event, Entry):
        return False
    return event.voice is not Voice.HINT and not isinstance(event, e.Began)


def _names_something(events: list[Event]) -> bool:
    """Whether what the player typed is only the name of what they called for."""
    rolled = any(isinstance(event, e.Staked | f.TurnPassed | f.FightEnded) for event in events)
    return not rolled and any(isinstance(event, _NAMINGS) for event in events)


def _read(entry: Entry, scripted: bool) -> tuple[Part, str]:
    match entry:
        case e.Met() if not scripted:
            # In free play no prose brings people in.
            person = entry.person
            trade = person.trade and f", {with_article(person.trade)}"
            want = person.want and f", who wants {person.want}"
            return Part.PROSE, f"You meet {person.name}{trade}{want}."
        case c.ThingChanged() | c.ThreadClosed():
            return Part.PROSE, sentence(entry.words)
        case OracleAsked():
            return Part.ORACLE, entry.words
        case DiceThrown() | Renamed():
            return Part.MECHANIC, entry.words
    return _BY_VOICE.get(entry.voice, Part.MECHANIC), entry.words


def divides_a_saga(passage: Passage) -> bool:
    """Whether it heads a tale or the time between two, and so stands above their scenes."""
    return isinstance(passage.entry, TaleOpened | TaleClosed)


def appendix(world: World) -> list[tuple[str, Rows]]:
    """The lists of free play, or none for a story that had a script."""
    return list(lists(world)) if world.free_play else []


def byline(world: World) -> str:
    """Whom the story is about."""
    heroes = [person for person in world.members if person.hero]
    names = [f"{p.name}, {with_article(p.trade)}" if p.trade else p.name for p in heroes]
    return f"The tale of {names[0] if len(names) == 1 else listed([p.name for p in heroes])}"


def sentence(text: str) -> str:
    """The text with a full stop, unless it has a mark of its own."""
    return text if text.rstrip("”’\"')").endswith((".", "!", "?", "…")) else f"{text}."


def paragraphs(text: str) -> list[list[str]]:
    """The lines of each paragraph of some text."""
    lines = "\n".join(line.strip() for line in text.split("\n"))
    return [block.split("\n") for part in lines.split("\n\n") if (block := part.strip())]
