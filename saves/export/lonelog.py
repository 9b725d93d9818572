"""A game in Lonelog, in its Markdown form: notation in code blocks, and prose between them."""

import json
import re
from collections.abc import Iterator
from itertools import count, groupby

from engine.base.event_bases import Event
from engine.base.text import one_line
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.aside_events import DiceThrown, OracleAsked, Renamed
from engine.state.saga_events import TaleClosed, TaleOpened
from engine.state.timeline import Timeline
from engine.state.world import Premise
from saves.export.figures import OUTCOMES
from saves.export.lonelog_tags import Cast, tag
from saves.export.markdown import line, list_blocks, prose
from saves.export.passages import Part, Passage, paragraphs, passages

_LIKE_A_TAG = re.compile(r"\[(?=#?\w+:|/?(?:[A-Z][A-Z ]+|(?i:combat|resources|dungeon status))\])")
_LIKE_NOTATION = re.compile(r"\\[\\\[*]|^(?:[@?!]|d(?=:)|[Rr](?=[Dd]\d))", re.MULTILINE)
_TOLD_BY_A_TAG = e.Met | e.Joined | e.Parted | e.RegardChanged

Piece = tuple[bool, str]
"""Whether it is notation, and its text."""


def render(timeline: Timeline, mechanics: bool) -> str:
    """The log. Without mechanics it keeps the actions, consequences, people and threads."""
    world = timeline.world.outermost
    premise = world.premise
    front = {
        "title": premise.title,
        "ruleset": premise.system,
        "genre": premise.setting,
        "pcs": ", ".join(person.name for person in world.members if person.hero),
        "tools": f"Lonehand, seed {premise.seed}",
    }
    matter = (f"{key}: {_yaml(value)}" for key, value in front.items())
    title = _outside(line(premise.title))
    blocks = ["\n".join(("---", *matter, "---")), f"# {title}", "## Session 1"]
    for notation, run in groupby(_Scribe(timeline, mechanics).pieces(), lambda piece: piece[0]):
        texts = [text for _, text in run]
        blocks += ["\n".join(("```lonelog", *texts, "```"))] if notation else texts
    blocks += map(_outside, list_blocks(world))
    return "\n\n".join(blocks) + "\n"


def _yaml(text: str) -> str:
    """A string with no tag in it, of Lonelog's or of HTML's."""
    quoted = json.dumps(one_line(text), ensure_ascii=False)
    return re.sub(r"[<>\[]", lambda found: f"\\u{ord(found[0]):04x}", quoted)


def _outside(markdown: str) -> str:
    """Markdown that cannot pass for notation, whose readers take no notice of a backslash."""
    return _LIKE_NOTATION.sub(lambda found: f"&#{ord(found[0][-1])};", markdown)


def _text(text: str) -> str:
    """Words that cannot pass for a line of their own, a tag, a block or an outcome."""
    return _LIKE_A_TAG.sub("[ ", one_line(text)).replace("->", "→")


def _clock(name: str, value: int, size: int) -> str:
    return tag("Clock", f"{name} {value}/{size}")


class _Scribe:
    """Goes through a game, putting the tags in among its passages."""

    def __init__(self, timeline: Timeline, mechanics: bool) -> None:
        self._timeline, self._mechanics = timeline, mechanics
        self._cast = Cast(timeline, mechanics)
        self._premise = timeline.world.outermost.premise
        self._scenes, self._sessions = count(1), count(2)
        self._consequence_due = False

    def pieces(self) -> Iterator[Piece]:
        unread = iter(passages(self._timeline, mechanics=True))
        passage = next(unread, None)
        for event in (event for step in self._timeline.steps for event in step.events):
            if passage and passage.entry is event:
                yield from self._told(passage)
                passage = next(unread, None)
            else:
                self._cast.follow(event)
                if isinstance(event, f.TurnPassed):
                    yield from self._tags()
                elif isinstance(event, e.Began):
                    yield from self._opening(event.premise)
        yield from self._tags()

    def _opening(self, premise: Premise) -> Iterator[Piece]:
        yield True, tag("Thread", premise.goal or premise.title, "Open")
        if self._mechanics:
            yield True, _clock(premise.clock, 0, premise.clock_size)

    def _tags(self) -> Iterator[Piece]:
        return ((True, text) for text in self._cast.tags())

    def _told(self, passage: Passage) -> Iterator[Piece]:
        """A passage and its tags. A wound can be logged ahead of the line that tells of it."""
        entry = passage.entry
        turns_the_page = isinstance(entry, f.FightBegan | f.RoundBegan | f.FightEnded)
        if turns_the_page or passage.part not in (Part.PROSE, Part.MECHANIC):
            yield from self._tags()
        self._cast.follow(entry)
        if isinstance(entry, TaleClosed):
            self._premise = self._timeline.world.outermost.premise
        due = self._consequence_due
        if passage.part in (Part.HEADING, Part.PROSE, Part.DEED, Part.TACTIC):
            shown = self._mechanics or passage.part is Part.DEED
            self._consequence_due = isinstance(entry, e.Answered) and (shown or due)
        if isinstance(entry, e.SceneEntered):
            yield False, f"### S{next(self._scenes)} *{_outside(line(entry.title))}*"
        elif isinstance(entry, TaleOpened):
            self._premise = entry.premise
            yield False, f"## Session {next(self._sessions)}"
            yield False, f"*{_outside(line(passage.text))}*"
            yield from self._opening(entry.premise)
        elif passage.part is Part.HEADING and not isinstance(entry, e.Ended):
            yield False, f"#### {_outside(line(passage.text))}"
        elif passage.part is Part.PROSE and not (due or passage.fighting):
            yield False, _outside(prose(passage.text))
        else:
            yield from ((True, text) for text in self._notation(passage))
        yield from self._tags()

    def _notation(self, passage: Passage) -> Iterator[str]:
        entry, text = passage.entry, _text(passage.text)
        if isinstance(entry, e.Ended):
            yield f"=> The end: {text} ({OUTCOMES[entry.result].lower()})"
            yield tag("Thread", self._premise.goal or self._premise.title, "Closed")
        elif isinstance(entry, f.FightBegan):
            yield from ("[COMBAT]", f"=> {text}")
        elif isinstance(entry, f.FightEnded):
            yield from ("[/COMBAT]", f"=> {text}")
        elif isinstance(entry, OracleAsked):
            roll = f" ({_text(entry.roll)})" if self._mechanics else ""
            yield from (f"? {_text(entry.question)}", f"-> {_text(entry.answer)}{roll}")
        elif passage.part is Part.PROSE:
            yield f"=> {text}"
        elif passage.part is Part.DEED:
            yield f"{self._cast.actor(passage.answers) or '@'} {text}"
        elif passage.part is Part.NOTE:
            yield from (f"(note: {_text(' '.join(lines))})" for lines in paragraphs(passage.text))
        elif self._mechanics and passage.part is Part.TACTIC:
            actor = self._cast.actor(passage.answers)
            yield f"{actor} {text}" if actor else f"(choice: {text})"
        elif self._mechanics and isinstance(entry, e.Rolled):
            yield from _roll(entry, self._cast)
        elif self._mechanics and not isinstance(entry, _TOLD_BY_A_TAG):
            yield from _mechanic(entry, text)


def _mechanic(entry: Event, text: str) -> Iterator[str]:
    match entry:
        case DiceThrown():
            yield f"d: {_text(f'{entry.notation} {entry.faces}')} -> {entry.total}"
        case e.ClockMoved():
            yield f"=> {_clock(entry.name, entry.value, entry.size)}"
        case e.ClockSet():
            yield _clock(entry.name, 0, entry.size)
        case f.RoundBegan():
            yield f"Rd{entry.round}"
        case Renamed():
            yield f"({text})"
        case _:
            yield f"=> {text}"


def _roll(roll: e.Rolled, cast: Cast) -> Iterator[str]:
    """Throws share the line of their verdict. With none, each has what it came to."""
    if not roll.verdict:
        for throw in roll.throws:
            outcome = throw.result or throw.words.rpartition(": ")[2]
            yield f"d: {_text(throw.words.removesuffix(outcome).rstrip(' =:'))} -> {_text(outcome)}"
        return
    throws = roll.throws
    names = [throw.who for throw in throws]
    contest = len(names) == 2 and names[1] not in ("", names[0]) and not cast.allied(*names)
    words = _text((" vs " if contest else "; ").join(throw.words for throw in throws))
    verdict = f"-> {_text(roll.verdict)}"
    yield f"d: {words} {verdict}" if throws else verdict
