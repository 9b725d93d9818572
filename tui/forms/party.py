"""Choosing who sets out."""

import os
from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.base.text import counted, listed, with_article
from engine.dice.scripted import ScriptedDice
from engine.gm.master import Setup
from engine.heroes.homecoming import setup_for
from engine.heroes.roster import Errand, Roster, Veteran
from engine.state.people import Hero
from engine.systems.seam.system import System
from saves.heroes.away import game_of
from saves.heroes.roster import change_roster, read_roster
from saves.log.writer import delete_game
from tui.forms.builder import builder
from tui.forms.form import Field, Form, MakeForm, Next, Play, Say
from tui.forms.hero_fields import naming_fields, paste_field, string_field
from tui.forms.portraits import listed_name, portrait, sheet_of, status, summary, title_of, unspent
from tui.forms.recruits import Recruit, at_home
from tui.forms.roster import away_fields, sheet_field
from tui.games.open_game import OpenGame


def choose_party(
    system: System, start: Callable[[Setup], OpenGame], seed: int, stakes: bool = True
) -> Next:
    """Open the choice of heroes. Without `stakes`, nothing that happens will touch the roster."""
    return _Muster(system, start, seed, stakes).form


class _Muster:
    """The band as it has been picked so far."""

    def __init__(
        self, system: System, start: Callable[[Setup], OpenGame], seed: int, stakes: bool
    ) -> None:
        self._system, self._start, self._seed, self._stakes = system, start, seed, stakes
        self._rules = system.sheets
        self._band: dict[str, Recruit] = {}
        self._chance = Stream(seed, "heroes")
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
            *(self._kept_field(Recruit(each), "Your roster") for each in reversed(kept)),
            *map(self._ready_field, self._rules.ready),
            *self._new_fields(),
        ]
        intro = f"A band of up to {most}; {len(self._band)} picked." * (most > 1)
        if reading.fault:
            intro = f"{intro} The roster cannot be used: see Heroes on the title menu.".strip()
        return Form("Who sets out?", fields, intro)

    def _first_field(self) -> Field:
        go: Callable[[], Next]
        if self._band:
            party = self._rules.party([each.veteran.hero for each in self._band.values()])
            label, go = "Set out", self._set_out
        else:
            party, label, go = self._rules.quick_start, "Quick start", self._quick_start
        about = (
            f"Play {listed([hero.name or with_article(hero.trade or 'hero') for hero in party])}."
        )
        aside = [line for hero in party for line in sheet_of(self._system, hero)]
        return Field(label, go, about=about, aside=aside)

    def _kept_field(self, recruit: Recruit, heading: str) -> Field:
        veteran = recruit.veteran
        away = veteran.errand and game_of(veteran) and f"Away in {veteran.errand.title}."
        about = away or "; ".join(
            filter(None, (summary(self._system, veteran.hero), unspent(veteran)))
        )
        go = partial(self._page, recruit)
        value, aside = status(veteran), portrait(veteran)
        return Field(listed_name(veteran), go, value, about, heading=heading, aside=aside)

    def _ready_field(self, hero: Hero) -> Field:
        return Field(
            title_of(hero),
            lambda: self._page(Recruit.of(self._system, hero)),
            about=summary(self._system, hero),
            heading="Ready to go",
            aside=sheet_of(self._system, hero),
        )

    def _new_fields(self) -> list[Field]:
        def stranger() -> Next:
            hero, self._stranger = self._stranger, self._roll()
            return self._page(Recruit.of(self._system, hero))

        def build() -> Next:
            recruit = Recruit.of(self._system, blank)
            return builder(recruit, partial(self._page, recruit, 2))

        blank, heading = Hero(self._rules.blank, ""), "Someone new"
        rolled, empty = (sheet_of(self._system, hero) for hero in (self._stranger, blank))
        again = "Come back to this line for another."
        return [
            Field("A random hero", stranger, about=again, heading=heading, aside=rolled),
            Field("Build your own", build, "", "From a blank sheet.", heading=heading, aside=empty),
            paste_field(self._page, self._system.id, heading),
        ]

    def _page(self, recruit: Recruit, depth: int = 1) -> MakeForm:
        return partial(self._candidate, recruit, depth)

    def _candidate(self, recruit: Recruit, depth: int) -> Form:
        """One hero beside their sheet, so many forms above the list."""
        veteran = recruit.veteran
        if game_of(veteran):
            fields = away_fields(recruit)
            if not self._stakes:
                fields[:0] = self._joining(recruit, depth)
        else:
            fields = [
                *self._joining(recruit, depth),
                *naming_fields(recruit),
                sheet_field(recruit),
            ]
        fields.append(string_field(recruit))
        return Form(title_of(veteran.hero), fields, aside=portrait(veteran))

    def _joining(self, recruit: Recruit, depth: int) -> list[Field]:
        def join() -> Next:
            self._band = self._band_with(recruit)
            return Say(f"The band is {counted(len(self._band), 'hero', 'heroes')}.", depth)

        def leave() -> Next:
            del self._band[recruit.id]
            return Say(f"{recruit.veteran.name} stays behind.", depth)

        party = self._rules.party([recruit.veteran.hero])
        along = [with_article(hero.trade) for hero in party if hero.companion]
        about = f"With {listed(along)} for company." if along else "Begin the adventure."
        if left := unspent(recruit.veteran):
            about += f" They still have {left}."
        set_out = Field("Set out", partial(self._set_out, recruit), about=about)
        if self._rules.most_heroes == 1:
            return [set_out]
        if recruit.id in self._band:
            return [set_out, Field("Leave behind", leave, about="Take them out of the band.")]
        set_out = set_out._replace(label="Add, and set out" if self._band else "Set out alone")
        return [Field("Add to the band", join, about="Then pick others."), set_out]

    def _band_with(self, *recruits: Recruit) -> dict[str, Recruit]:
        band = self._band | {recruit.id: recruit for recruit in recruits}
        if len(band) > self._rules.most_heroes:
            raise RefusedError(
                f"A band is at most {self._rules.most_heroes}. Leave someone behind."
            )
        return band

    def _quick_start(self) -> Next:
        return Play(self._start(Setup(self._seed, self._rules.quick_start, stakes=self._stakes)))

    def _set_out(self, *recruits: Recruit) -> Next:
        band = self._band_with(*recruits).values()
        kept = [each.id for each in band if each.kept and self._stakes]
        veterans = [self._fit_to_go(each.veteran, each.id in kept) for each in band]
        open_game = self._start(setup_for(self._rules, self._seed, veterans, self._stakes))
        if kept and open_game.game.world.premise.stakes:
            _send(kept, open_game)
        return Play(open_game)

    def _fit_to_go(self, veteran: Veteran, kept: bool) -> Veteran:
        if problems := self._rules.review(veteran.hero.sheet).problems:
            raise RefusedError(f"{veteran.name}'s sheet needs changing first. {problems[0]}")
        hero = evolve(veteran.hero, roster_id=veteran.id * kept)
        return evolve(at_home(veteran) if kept else veteran, hero=hero)


def _send(ids: list[str], open_game: OpenGame) -> None:
    """Mark roster heroes as away in a new game. If that fails, the game is never begun."""
    errand = Errand(open_game.header.root, open_game.header.title, os.path.realpath(open_game.path))

    def sent(roster: Roster) -> Roster:
        band = (roster.heroes[id] for id in ids if id in roster.heroes)
        return roster.plus(*(evolve(at_home(veteran), errand=errand) for veteran in band))

    try:
        change_roster(sent)
    except RefusedError:
        open_game.close()
        delete_game(open_game.path)
        raise
