"""Sorts a game's entries into what each is to a reader, for every format alike."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.base.event_kinds import Entry
from engine.base.text import capital, listed, with_article
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.timeline import Timeline
from engine.state.world import World

UNFINISHED = "The story is not over yet."
_PHYSICAL_DICE = "faces"
"""The key of an answer whose typed words are only the faces of dice."""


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


class Passage(NamedTuple):
    """An entry, as it is read."""

    part: Part
    text: str
    entry: Entry
    fighting: bool = False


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
    fighting = scripted = answered = False
    for step in timeline.steps:
        for event in step.events:
            if isinstance(event, f.FightBegan | f.FightEnded):
                fighting = isinstance(event, f.FightBegan)
            elif isinstance(event, e.SceneEntered):
                scripted = bool(event.id)
            if isinstance(event, Entry) and not isinstance(event, e.Began | e.Hinted):
                in_story = scripted and not fighting and not answered
                yield Passage(*_read(event, scripted, in_story), event, fighting)
            answered |= isinstance(event, e.Answered)
        answered &= step.opens is None


def _read(entry: Entry, scripted: bool, in_story: bool) -> tuple[Part, str]:
    match entry:
        case e.SceneEntered() | e.Ended():
            return Part.HEADING, entry.words
        case e.Told():
            return Part.PROSE, entry.text
        case e.Answered() if entry.typed and entry.key != _PHYSICAL_DICE and scripted:
            return Part.DEED, capital(entry.typed)
        case e.Answered():
            return Part.DEED if in_story else Part.TACTIC, entry.words
        case e.Met() if not scripted:
            # In free play no prose brings people in.
            person = entry.person
            trade = person.trade and f", {with_article(person.trade)}"
            want = person.want and f", who wants {person.want}"
            return Part.PROSE, f"You meet {person.name}{trade}{want}."
        case e.Noted():
            return Part.NOTE, entry.text
        case e.OracleAsked():
            return Part.ORACLE, entry.words
    return Part.MECHANIC, entry.words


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
