"""A table to roll on, and which of its rows each total of its dice leads to."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate

from attrs import field

from engine.base.errors import RefusedError
from engine.base.records import record
from engine.dice.notation import read
from engine.dice.totals import MOST_TOTALS, ways

_NUMBER = r"(-?\d{1,6})(?:\.0)?"
_SPAN = re.compile(
    rf"(<=|≤|up to )? ?{_NUMBER}"
    rf"(?: ?(?:--?|to|\.\.) ?{_NUMBER}|( ?\+| or (?:more|higher|above))|(-| or (?:less|lower)))?"
)
_DASHES = str.maketrans("‐‑‒–—−", "------")
_ENDLESS = 10**7


@lru_cache(maxsize=4096)
def spans(rolls: str) -> list[range]:
    """The totals that a key such as "4", "96-00", "1, 3" or "12+" names, if it is one."""
    found = []
    for part in re.split(r"[,/]| or (?=\d)", rolls.translate(_DASHES).lower().rstrip(".):")):
        if not (match := _SPAN.fullmatch(part.strip())):
            return []
        at_most, first, last, or_more, or_less = match.groups()
        low, high = int(first), int(last or first)
        if last and low > 0 and not high:
            high = 10 ** len(last)
        if high < low:
            return []
        found.append(
            range(-_ENDLESS if at_most or or_less else low, _ENDLESS if or_more else high + 1)
        )
    # A spreadsheet may have turned 1-4 into a date such as 1/4/2024.
    return [] if rolls.count("/") > 1 else found


def written_ends(keys: Sequence[str]) -> list[int]:
    """The numbers at which some keys' spans begin and end, in rising order."""
    ends = {end for key in keys for span in spans(key) for end in (span[0], span[-1])}
    return sorted(end for end in ends if abs(end) < _ENDLESS - 1)


@lru_cache(maxsize=256)
def totals_of(dice: str) -> Mapping[int, int]:
    """The ways in which a table's dice make each total."""
    first, *others = read(dice)
    if others or re.search(r" [^\W\dx]{2}", first.text):
        raise RefusedError(f"{dice!r} is not one throw of dice, such as 2d6.")
    return ways(first.dice)


def _as_written(die: int | str) -> int | str:
    return die if type(die) is int else int(die) if re.fullmatch(r"\d{1,6}", str(die)) else str(die)


@record(kw_only=True)
class OracleTable:
    """A table to roll on: either `rows` in order, or `rolls` of a `die` such as "1-3"."""

    title: str
    rows: tuple[str, ...] = ()
    die: int | str = field(default=0, converter=_as_written)
    """A number of sides, or dice such as "2d6"."""
    rolls: Mapping[str, str] = field(factory=dict)

    @property
    def texts(self) -> Sequence[str]:
        """The rows, however they are given."""
        return self.rows or list(self.rolls.values())

    @property
    def even(self) -> bool:
        """Whether it is a plain list, every row as likely as the next."""
        return not self.die

    @property
    def dice(self) -> str:
        """What is thrown, as a player would write it."""
        return self.die if isinstance(self.die, str) else f"d{self.die or len(self.rows)}"

    @cached_property
    def totals(self) -> Mapping[int, int]:
        """The ways in which its dice make each total. Dice that are not understood are refused."""
        if isinstance(self.die, str):
            return totals_of(self.die)
        sides = self.die or len(self.rows)
        if sides in (66, 666) and self._reads_digits(len(str(sides))):
            return totals_of(self.dice)
        if self.die and not 1 <= sides <= MOST_TOTALS:
            raise RefusedError(f"A table's die has from 1 to {MOST_TOTALS:,} sides.")
        return dict.fromkeys(range(1, sides + 1), 1)

    def _reads_digits(self, digits: int) -> bool:
        """Whether it is for a d6 to each digit, rather than for one die of 66 or 666 sides."""
        if self.rows:
            return bool(len(self.rows) == 6**digits)
        return min(written_ends(list(self.rolls)), default=0) >= int("1" * digits)

    def covered_by(self, key: str) -> list[int]:
        """The totals that a key of `rolls` covers."""
        totals, found = self.totals, []
        for span in spans(key):
            few, many = (span, totals) if len(span) < len(totals) else (totals, span)
            found += [total for total in few if total in many]
            if span.start == 0 and 0 not in totals and len(totals) in (10, 100, 1000):
                found.append(len(totals))  # A d10 shows its 10 as 0, and a d100 its 100 as 00.
        return list(dict.fromkeys(found))

    @cached_property
    def outcomes(self) -> Sequence[tuple[int, str]]:
        """Each total that has a row, with the first row that covers it."""
        if self.rows:
            return list(zip(self.totals, self.rows, strict=False))
        rows = reversed(list(self.rolls.items()))
        return sorted({total: text for key, text in rows for total in self.covered_by(key)}.items())

    @cached_property
    def running_ways(self) -> Sequence[int]:
        """The ways of throwing each outcome or an earlier one."""
        return list(accumulate(self.totals[total] for total, _ in self.outcomes))
