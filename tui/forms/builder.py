"""The hero builder. Every change goes straight to the roster, so leaving it loses nothing."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from textwrap import wrap

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.text import with_article
from engine.heroes.builder import Build
from engine.heroes.roster import Veteran
from engine.state.people import Sheet, Trait
from engine.systems.seam.sheets import Dial, OpenKind, Review
from tui.forms.form import Ask, Field, Form, Leave, MakeForm, Next
from tui.forms.hero_fields import naming_fields
from tui.forms.portraits import sheet_of
from tui.games.heroes import ChosenHero, at_home

ASIDE_WIDTH = 40


def builder(chosen: ChosenHero, done: Callable[[], Next] = lambda: Leave.BACK) -> MakeForm:
    """Open the builder on a hero."""
    at_home(chosen.veteran)
    return _Builder(chosen, done).form


def _total(review: Review) -> str:
    left = review.budget - review.spent
    return f"{review.spent:,} of {review.budget:,} {review.unit}; {left:,} left"


def _figures(review: Review) -> list[str]:
    """The other totals, in lines that break only between them."""
    text = ", ".join(total.replace(" ", "\0") for total in review.totals)
    return [line.replace("\0", " ") for line in wrap(text, ASIDE_WIDTH)]


class _Builder:
    """One hero's dials."""

    def __init__(self, chosen: ChosenHero, done: Callable[[], Next]) -> None:
        self._chosen, self._done = chosen, done
        self._rules = chosen.system.sheets

    def _build(self, veteran: Veteran) -> Build:
        return Build(self._rules, veteran.hero.sheet, veteran.proven)

    def _change(self, change: Callable[[Build], Sheet]) -> None:
        self._chosen.keep(lambda v: evolve(v, hero=evolve(v.hero, sheet=change(self._build(v)))))

    def form(self) -> Form:
        """The name, then every dial under its heading, beside the sheet."""
        veteran = self._chosen.veteran
        build = self._build(veteran)
        review = self._rules.review(build.sheet)
        kept = "Each change is saved to your roster. What you leave unspent can be spent later."
        fields = [Field("Done", self._done, about=kept), *naming_fields(self._chosen)]
        unlisted = list(self._rules.open_kinds)
        for heading, group in groupby(self._rules.dials(build.sheet), _heading):
            dials = list(group)
            fields += [self._field(build, dial) for dial in dials]
            for kind in [kind for kind in unlisted if kind.kind == dials[-1].trait.kind]:
                unlisted.remove(kind)
                fields.append(self._adding(kind, heading))
        fields += [self._adding(kind, kind.kind) for kind in unlisted]
        name, *sheet = sheet_of(self._chosen.system, veteran.hero)
        problems = [f"Not allowed: {problem}" for problem in review.problems]
        aside = [name, *problems, *_figures(review), *sheet]
        title = f"Building under {self._chosen.system.name}"
        return Form(title, fields, _total(review), aside, self._first_to_raise(build, fields))

    def _first_to_raise(self, build: Build, fields: list[Field]) -> int:
        """A veteran's form opens where their experience can be spent."""
        dials = self._rules.dials(build.sheet) if build.proven.traits else ()
        line = next(((d.trait.name, _heading(d)) for d in dials if build.can_raise(d)), None)
        return next((n for n, f in enumerate(fields) if (f.label, f.heading) == line), 0)

    def _field(self, build: Build, dial: Dial) -> Field:
        trait, go = dial.trait, self._picking(dial)
        if (dial.low, trait.level) == (0, 0) and dial.high <= 1 and not build.can_raise(dial):
            value = "locked"
        elif (dial.low, dial.high) == (0, 1) and trait.level <= 1:
            value = (trait.detail if dial.details else "yes") if trait.level else "no"
        else:
            value = f"{trait.level} {trait.detail if trait.level and dial.details else ''}".strip()
        about = f"{dial.help} Pick it for choices." if len(dial.details) > 1 else dial.help
        return Field(trait.name, go, value, about, partial(self._turn, dial), _heading(dial))

    def _turn(self, dial: Dial, by: int) -> None:
        self._change(lambda build: build.turned(dial, by))

    def _picking(self, dial: Dial) -> Callable[[], Next] | Ask:
        """What Enter does: choose a detail, flip a switch, or type a level."""
        trait = dial.trait
        if len(dial.details) > 1:
            return lambda: partial(self._details, trait, dial.details, dial.help)
        if dial.high - dial.low <= 1:
            return partial(self._turn, dial, -1 if trait.level > dial.low else 1)
        return Ask(f"{trait.name}, from {dial.low} to {dial.high}", partial(self._typed, dial))

    def _typed(self, dial: Dial, typed: str) -> None:
        if not (typed.isdecimal() and len(typed) < 9):
            raise RefusedError(f"Type a number from {dial.low} to {dial.high}.")
        self._turn(dial, int(typed) - dial.trait.level)

    def _details(self, trait: Trait, details: tuple[str, ...], intro: str) -> Form:
        def choose(detail: str) -> Next:
            self._change(lambda build: build.detailed(trait, detail))
            return Leave.BACK

        fields = [Field(detail, partial(choose, detail)) for detail in details]
        default = details.index(trait.detail) if trait.detail in details else 0
        return Form(trait.name, fields, intro, default=default)

    def _adding(self, kind: OpenKind, heading: str) -> Field:
        def named(typed: str) -> Next:
            trait = self._build(self._chosen.veteran).invented(kind, typed)
            return partial(self._details, trait, kind.details, kind.question)

        what = with_article(kind.kind.lower())
        about = f"Name {what} of your own."
        return Field("Add another…", Ask(f"The name of {what}", named), "", about, None, heading)


def _heading(dial: Dial) -> str:
    return dial.heading or dial.trait.kind
