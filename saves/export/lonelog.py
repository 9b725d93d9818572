"""A game in Lonelog, in its Markdown form: notation in code blocks, and prose between them."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from engine.base.event_kinds import Event
from engine.base.text import capital, one_line
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.people import Person
from engine.state.timeline import Timeline
from engine.state.world import Premise
from saves.export.figures import OUTCOMES
from saves.export.markdown import line, prose
from saves.export.passages import Part, Passage, paragraphs, passages

_LIKE_A_TAG = re.compile(r"\[(?=#?\w+:)")
_IN_A_TAG = str.maketrans("[]|", "()/")

Piece = tuple[bool, str]
"""Whether it is notation, and its text."""


def render(timeline: Timeline, mechanics: bool) -> str:
    """The log. Without mechanics it keeps the actions, consequences, people and threads."""
    world = timeline.world
    premise = world.premise
    front = {
        "title": premise.title,
        "ruleset": premise.system,
        "genre": premise.setting,
        "pcs": ", ".join(person.name for person in world.members if person.hero),
        "tools": f"Lonehand, seed {premise.seed}",
    }
    matter = (f"{key}: {json.dumps(one_line(v), ensure_ascii=False)}" for key, v in front.items())
    blocks = ["\n".join(("---", *matter, "---")), f"# {line(premise.title)}", "## Session 1"]
    for notation, run in groupby(_Scribe(timeline, mechanics).pieces(), lambda piece: piece[0]):
        texts = [text for _, text in run]
        blocks += ["\n".join(("```", *texts, "```"))] if notation else texts
    return "\n\n".join(blocks) + "\n"


def _text(text: str) -> str:
    """Words that cannot pass for a line of their own or for a tag."""
    return _LIKE_A_TAG.sub("[ ", one_line(text))


def _tag(kind: str, *parts: str) -> str:
    return f"[{kind}:{'|'.join(one_line(part).translate(_IN_A_TAG) for part in parts if part)}]"


def _clock(name: str, value: int, size: int) -> str:
    return _tag("Clock", f"{name} {value}/{size}")


class _Scribe:
    """Goes through a game, keeping track of whom its events are about."""

    def __init__(self, timeline: Timeline, mechanics: bool) -> None:
        self._timeline, self._mechanics = timeline, mechanics
        self._people: dict[str, Person] = {}
        self._names: dict[str, str] = {}
        self._premise = Premise()
        self._consequence_due = False

    def pieces(self) -> Iterator[Piece]:
        unread = iter(passages(self._timeline, mechanics=True))
        passage = next(unread, None)
        for event in (event for step in self._timeline.steps for event in step.events):
            own = passage if passage and passage.entry is event else None
            if own:
                passage = next(unread, None)
            tags = self._tags(event)
            if own and (own.part is not Part.MECHANIC or not tags):
                yield from self._passage(own)
            yield from ((True, tag) for tag in tags)

    def _tags(self, event: Event) -> list[str]:
        match event:
            case e.Began():
                self._premise = premise = event.premise
                clock = _clock(premise.clock, 0, premise.clock_size)
                return [_tag("Thread", premise.goal, "Open"), *[clock] * self._mechanics]
            case e.Ended():
                return [_tag("Thread", self._premise.goal, "Closed")]
            case e.PersonMade() | e.Met():
                person = self._people[event.person.id] = event.person
                self._names[person.id] = person.name
                regard = str(person.standing or person.attitude)
                if isinstance(event, e.Met):
                    return [self._person(person.id, regard, person.trade)]
            case e.Joined():
                person = self._people[event.who]
                role = person.trade if person.hero else "companion"
                return [self._person(event.who, role, f"HP {person.health}" * self._mechanics)]
            case e.RegardChanged():
                return [self._person(event.who, str(event.standing or event.attitude))]
            case e.Renamed():
                self._names[event.who] = event.name
            case e.HealthChanged() if self._mechanics:
                return [self._person(event.who, f"HP {event.health}", _fallen(event))]
            case e.ClockMoved() if self._mechanics:
                return [f"=> {_clock(event.name, event.value, event.size)}"]
            case e.ClockSet() if self._mechanics:
                return [_clock(event.name, 0, event.size)]
        return []

    def _person(self, id: str, *details: str) -> str:
        return _tag("PC" if self._people[id].hero else "N", capital(self._names[id]), *details)

    def _passage(self, passage: Passage) -> Iterator[Piece]:
        entry, due = passage.entry, self._consequence_due
        if passage.part in (Part.HEADING, Part.PROSE, Part.DEED, Part.TACTIC):
            self._consequence_due = isinstance(entry, e.Answered)
        if isinstance(entry, e.SceneEntered):
            yield False, f"### S{entry.visit} *{line(entry.title)}*"
        elif isinstance(entry, e.Ended):
            yield True, f"=> The end: {_text(entry.text)} ({OUTCOMES[entry.result].lower()})"
        elif passage.part is Part.PROSE and not (due or passage.fighting):
            yield False, prose(passage.text)
        else:
            yield from ((True, text) for text in self._notation(passage))

    def _notation(self, passage: Passage) -> Iterator[str]:
        entry, text = passage.entry, _text(passage.text)
        if passage.part is Part.PROSE:
            yield f"=> {text}"
        elif passage.part is Part.DEED:
            yield f"@ {text}"
        elif passage.part is Part.NOTE:
            yield from (f"(note: {_text(' '.join(lines))})" for lines in paragraphs(passage.text))
        elif isinstance(entry, e.OracleAsked):
            yield f"? {_text(entry.question)}"
            yield f"-> {_text(entry.answer)}" + f" ({_text(entry.roll)})" * self._mechanics
        elif self._mechanics:
            yield from _mechanic(passage)


def _fallen(event: e.HealthChanged) -> str:
    return "" if event.state == "up" else str(event.state)


def _mechanic(passage: Passage) -> Iterator[str]:
    match entry := passage.entry:
        case e.Rolled():
            lines = [f"d: {_text(throw.words)}" for throw in entry.throws]
            verdict = entry.verdict and f"-> {_text(entry.verdict)}"
            yield from lines[:-1]
            yield from filter(None, [" ".join((*lines[-1:], verdict)).strip()])
        case e.DiceThrown():
            yield f"d: {_text(entry.notation)} {_text(entry.faces)} -> {entry.total}"
        case e.Answered():
            yield f"@ {_text(passage.text)}"
        case f.RoundBegan() | e.Renamed():
            yield f"({_text(passage.text)})"
        case _:
            yield f"=> {_text(passage.text)}"
