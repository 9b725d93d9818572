"""The rules of changing a sheet in the builder, which are the same under every system."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from attrs import evolve, field

from engine.base.errors import RefusedError
from engine.base.records import record
from engine.base.text import capital
from engine.base.typed_text import checked_name
from engine.state.people import Sheet, Trait
from engine.systems.seam.sheets import Dial, OpenKind, Review, Sheets

MOST_TRAITS = 150


@record
class Build:
    """A sheet under construction. A change that would make it illegal is refused."""

    rules: Sheets
    sheet: Sheet
    proven: Sheet = field(factory=Sheet)
    """The sheet as it came back from the last adventure. What it paid for cannot be sold back."""

    def turned(self, dial: Dial, by: int) -> Sheet:
        """The sheet with a dial turned up or down."""
        trait, level = dial.trait, dial.trait.level + by
        if by > 0 and level > dial.high:
            raise RefusedError(f"{trait.name} cannot go higher than {dial.high}.")
        if by < 0 and level < dial.low:
            raise RefusedError(f"{trait.name} cannot go lower than {dial.low}.")
        return self._with(evolve(trait, level=level))

    def detailed(self, trait: Trait, detail: str) -> Sheet:
        """The sheet with a trait's detail chosen, and the trait taken if it was not yet."""
        return self._with(evolve(trait, level=max(trait.level, 1), detail=detail))

    def invented(self, kind: OpenKind, typed: str) -> Trait:
        """A trait of the player's own naming, not yet on the sheet."""
        name = capital(checked_name(typed))
        for dial in self.rules.dials(self.sheet):
            if dial.trait.name.casefold() == name.casefold():
                raise RefusedError(f"{dial.trait.name} is in the list already.")
        return Trait(kind.kind, name, 0)

    def can_raise(self, dial: Dial) -> bool:
        """Whether a dial can be turned up as things stand."""
        try:
            self.turned(dial, 1)
        except RefusedError:
            return False
        return True

    def purchases(self) -> Iterator[tuple[Dial, Sheet]]:
        """Each dial that can be turned up for a price, with the sheet that it gives."""
        for dial in self.rules.dials(self.sheet):
            with suppress(RefusedError):
                if self.rules.review(sheet := self.turned(dial, 1)).spent > self._review.spent:
                    yield dial, sheet

    @cached_property
    def _review(self) -> Review:
        return self.rules.review(self.sheet)

    def _with(self, trait: Trait) -> Sheet:
        if trait.source:
            raise RefusedError(f"{trait.name} was found in play, and stays as it is.")
        if self._sells_back(trait):
            raise RefusedError(f"{trait.name} has been on an adventure and cannot be sold back.")
        sheet = self.sheet.set(trait)
        if len(sheet.traits) > MOST_TRAITS:
            raise RefusedError(f"A sheet has room for {MOST_TRAITS} lines.")
        before, after = self._review, self.rules.review(sheet)
        # A sheet that newer rules find fault with can still be mended a step at a time.
        mending = before.problems and after.spent <= before.spent
        if mending and len(after.problems) <= len(before.problems):
            return sheet
        if fresh := [problem for problem in after.problems if problem not in before.problems]:
            raise RefusedError(fresh[0])
        return sheet

    def _sells_back(self, trait: Trait) -> bool:
        old = self.proven.find(trait.kind, trait.name)
        if old is None or (trait.level >= old.level and trait.detail == old.detail):
            return False
        review = self.rules.review(self.proven)
        without = self.rules.review(self.proven.set(evolve(old, level=0)))
        return without.spent < review.spent and not review.problems
