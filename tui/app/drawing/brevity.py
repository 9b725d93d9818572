"""Finds how entries are told briefly: those of a fight, and any in a short terminal."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from engine.base.event_bases import Entry, Voice
from engine.state import events as e
from engine.state import fight_events as f

LONGEST_ROUND = 150
"""How far back to look for the start of a round, so that a long scene costs no more."""

MOST_REPEATED = 3
_LANDMARKS = (f.FightBegan, f.RoundBegan, f.FightEnded)

Story = Callable[[int], Entry]


def _landmark(story: Story, index: int) -> Entry | None:
    """The latest entry before this one that begins or ends a fight, a round or a scene."""
    for entry in map(story, range(index - 1, max(-1, index - LONGEST_ROUND), -1)):
        if entry.voice is Voice.HEADING or type(entry) in _LANDMARKS:
            return entry
    return None


def in_a_round(story: Story, index: int) -> bool:
    """Whether an entry comes in the course of a round."""
    return isinstance(_landmark(story, index), f.RoundBegan)


def told_briefly(story: Story, index: int, end: int) -> Entry | None:
    """What to draw for an entry, or nothing if a neighbour speaks for it.

    The rolls that make people and settle the order are summed up by the lines after them, and the
    sentences of a round that come together run on as one paragraph.
    """
    entry = story(index)
    rest = map(story, range(index, min(end, index + LONGEST_ROUND)))
    if isinstance(entry, e.Rolled) and not entry.verdict:
        after = next((each for each in rest if not isinstance(each, e.Rolled)), None)
        makes = isinstance(after, f.FightBegan | e.Met)
        if makes or isinstance(_landmark(story, index), f.FightBegan):
            return None
    elif isinstance(entry, e.Told) and in_a_round(story, index):
        if isinstance(story(index - 1), e.Told):
            return None
        run = takewhile(lambda each: isinstance(each, e.Told), rest)
        return e.Told(" ".join(each.words for each in run))
    return entry


def first_news(story: Sequence[Entry], fresh: int) -> int:
    """The first fresh entry that does more than repeat the menu: the choice, and what helped."""
    for index, entry in enumerate(story[fresh : fresh + MOST_REPEATED], fresh):
        if isinstance(entry, e.Rolled):
            return index
        if not isinstance(entry, e.Answered | e.Ruled):
            break
    return fresh + (isinstance(story[fresh], e.Answered) and fresh + 1 < len(story))


def is_remark(entry: Entry) -> bool:
    """Whether an entry is a short line of mechanics."""
    return entry.voice is Voice.RULES and not isinstance(entry, e.Rolled | f.RoundBegan)


def remarks_from(story: Story, index: int, end: int) -> list[Entry]:
    """The remarks that come together and can share lines, if this is the first of them."""
    if index and is_remark(story(index - 1)):
        return []
    return [*takewhile(is_remark, map(story, range(index, end)))]
