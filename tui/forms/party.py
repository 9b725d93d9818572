"""Choosing who sets out."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.base.text import counted, listed, with_article
from engine.dice.scripted import ScriptedDice
from engine.state.people import Hero
from engine.state.world import DANGERS
from saves.heroes.away import game_of
from saves.heroes.roster import read_roster
from tui.forms.builder import builder
from tui.forms.form import Field, Form, MakeForm, Next, Play, Say
from tui.forms.hero_fields import naming_fields, paste_field, string_field
from tui.forms.portraits import listed_name, portrait, sheet_of, status, summary, title_of, unspent
from tui.forms.roster import away_fields, released_first, sheet_field
from tui.games.heroes import ChosenHero
from tui.games.starting import NewGame


def choose_party(game: NewGame) -> Next:
    """Open the choice of heroes."""
    return _Party(game).form


class _Party:
    """The band as it has been picked so far."""

    def __init__(self, game: NewGame) -> None:
        self._game, self._system, self._rules = game, game.system, game.system.sheets
        self._band: dict[str, ChosenHero] = {}
        self._chance = Stream(game.seed, "heroes")
        self._stranger = self._roll()

    def _roll(self) -> Hero:
        return self._rules.random_hero(ScriptedDice(seed=self._chance.below(2**32)))

    def form(self) -> Form:
        """The party that one key sets out with, then every other way to a hero."""
        reading, most = read_roster(), self._rules.most_heroes
        free = (v for v in reading.roster.heroes.values() if v.id not in self._band)
        kept = [v for v in free if v.system == self._system.id and not v.dead]
        fields = [
            self._first_field(),
            *(self._kept_field(each, "Your band") for each in self._band.values()),
            *(self._kept_field(ChosenHero(each), "Your roster") for each in reversed(kept)),
            *map(self._ready_field, self._rules.ready),
            *self._new_fields(),
            *self._danger_fields(),
        ]
        intro = f"A band of up to {most}; {len(self._band)} picked." if most > 1 else ""
        if reading.fault:
            intro = f"{intro} The roster cannot be used: see Heroes on the title menu.".strip()
        return Form("Who sets out?", fields, intro)

    def _first_field(self) -> Field:
        go: Callable[[], Next]
        if self._band:
            party = self._rules.party([each.veteran.hero for each in self._band.values()])
            label, go = "Set out", self._set_out
        else:
            party = self._rules.quick_start
            label, go = "Quick start", lambda: Play(self._game.quick_start())
        about = (
            f"Play {listed([hero.name or with_article(hero.trade or 'hero') for hero in party])}."
        )
        aside = [line for hero in party for line in sheet_of(self._system, hero)]
        return Field(label, go, about=about, aside=aside)

    def _danger_fields(self) -> list[Field]:
        def turn(by: int) -> None:
            self._game = evolve(self._game, danger=(self._game.danger + by) % len(DANGERS))

        if not self._game.stakes or self._game.loaded.adventure.region:
            return []
        about = "Each level makes most checks a step harder, and earns more experience."
        return [Field("Danger", None, DANGERS[self._game.danger], about, turn, "The work")]

    def _kept_field(self, chosen: ChosenHero, heading: str) -> Field:
        veteran = chosen.veteran
        away = veteran.away and f"Away in {veteran.away.title}."
        about = away or "; ".join(
            filter(None, (summary(self._system, veteran.hero), unspent(veteran)))
        )
        go = partial(self._page, chosen)
        value, aside = status(veteran), portrait(veteran)
        return Field(listed_name(veteran), go, value, about, heading=heading, aside=aside)

    def _ready_field(self, hero: Hero) -> Field:
        return Field(
            title_of(hero),
            lambda: self._page(ChosenHero.of(self._system, hero)),
            about=summary(self._system, hero),
            heading="Ready to go",
            aside=sheet_of(self._system, hero),
        )

    def _new_fields(self) -> list[Field]:
        def stranger() -> Next:
            hero, self._stranger = self._stranger, self._roll()
            return self._page(ChosenHero.of(self._system, hero))

        def build() -> Next:
            chosen = ChosenHero.of(self._system, blank)
            return builder(chosen, partial(self._page, chosen, 2))

        blank, heading = Hero(self._rules.blank, ""), "Someone new"
        rolled, empty = (sheet_of(self._system, hero) for hero in (self._stranger, blank))
        again = "Come back to this line for another."
        return [
            Field("A random hero", stranger, about=again, heading=heading, aside=rolled),
            Field("Build your own", build, "", "From a blank sheet.", heading=heading, aside=empty),
            paste_field(self._page, self._system.id, heading),
        ]

    def _page(self, chosen: ChosenHero, depth: int = 1) -> MakeForm:
        return partial(self._candidate, chosen, depth)

    def _candidate(self, chosen: ChosenHero, depth: int) -> Form:
        """One hero beside their sheet, so many forms above the list."""
        veteran = chosen.veteran
        fields = [*naming_fields(chosen), sheet_field(chosen)]
        joining = self._joining(chosen, depth)
        if path := game_of(veteran):
            fields = away_fields(chosen, path)
        else:
            fields = released_first(chosen, [*joining, *fields] if self._game.stakes else fields)
        if not self._game.stakes:
            fields[:0] = joining
        fields.append(string_field(chosen))
        return Form(title_of(veteran.hero), fields, aside=portrait(veteran))

    def _joining(self, chosen: ChosenHero, depth: int) -> list[Field]:
        def join() -> Next:
            self._band = self._band_with(chosen)
            return Say(f"The band is {counted(len(self._band), 'hero', 'heroes')}.", depth)

        def leave() -> Next:
            del self._band[chosen.id]
            return Say(f"{chosen.veteran.name} stays behind.", depth)

        party = self._rules.party([chosen.veteran.hero])
        along = [with_article(hero.trade) for hero in party if hero.companion]
        about = f"With {listed(along)} for company." if along else "Begin the adventure."
        if left := unspent(chosen.veteran):
            about += f" They still have {left}."
        set_out = Field("Set out", partial(self._set_out, chosen), about=about)
        if self._rules.most_heroes == 1:
            return [set_out]
        if chosen.id in self._band:
            return [set_out, Field("Leave behind", leave, about="Take them out of the band.")]
        set_out = set_out._replace(label="Add, and set out" if self._band else "Set out alone")
        return [Field("Add to the band", join, about="Then pick others."), set_out]

    def _band_with(self, *others: ChosenHero) -> dict[str, ChosenHero]:
        band = self._band | {chosen.id: chosen for chosen in others}
        if len(band) > self._rules.most_heroes:
            raise RefusedError(
                f"A band is at most {self._rules.most_heroes}. Leave someone behind."
            )
        return band

    def _set_out(self, *others: ChosenHero) -> Next:
        return Play(self._game.set_out(list(self._band_with(*others).values())))
