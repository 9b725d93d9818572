"""The checks and contests that the player calls for."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.base.text import capital
from engine.base.vocabulary import Approach, Hazard, Tier
from engine.dice.odds import Odds
from engine.gm.free_play import fights, prices, tension
from engine.gm.free_play.selection import Calls, select, someone
from engine.gm.ideas.approaches import APPROACHES
from engine.gm.rulings import attempts
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.events import Staked
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Check

_WAYS: dict[Approach | Hazard, tuple[str, str]] = {
    **{approach: way for approach, way in APPROACHES.items()},  # noqa: C416 (a wider type of key)
    **{hazard: ("Resist something…", f"Resist {hazard}") for hazard in Hazard},
}


class _Try(NamedTuple):
    label: str
    actor: Person
    check: Check
    odds: Odds


def calls(world: World) -> Calls:
    """A usual check, and then every other roll."""
    under = ("Another roll, or a fight…",)
    yield Option("usual", "A fair check", note="by whoever is best at it"), _usual
    yield Option("check", "A check", under=under, brief="A check of any difficulty"), _check
    asks = "What do you try?"
    yield Option("own-check", "A check, in your words", under=under, asks=asks), _check
    yield Option("contest", "A contest", under=under), _contest
    yield Option("fight", "A fight", under=under), fights.call


def _usual(script: Script, table: Table) -> None:
    _roll(script, table, _best(script, table, _WAYS, None))


def _contest(script: Script, table: Table) -> None:
    rival = someone(table, "Against whom?", party=False)
    attempt = _best(script, table, APPROACHES, rival)
    if len(table.world.able) > 1:
        tiers = {f"Against {rival.short}": Tier.FAIR}
        attempt = _weighed(script, table, attempt.check.what, tiers, rival)
    _roll(script, table, attempt, rival)


def _check(script: Script, table: Table) -> None:
    options = {
        Option(str(what), label, under=(menu,)): what for what, (menu, label) in _WAYS.items()
    }
    what = select(table, "How?", options)
    _roll(script, table, _weighed(script, table, what, {capital(t): t for t in Tier}, None))


def _best(
    script: Script, table: Table, ways: Iterable[Approach | Hazard], rival: Person | None
) -> _Try:
    """The way that the player picks, as whoever is best at it would try it."""
    options = {}
    for what in ways:
        menu, label = _WAYS[what]
        check = attempts.check_for(table.world, what, Tier.FAIR, rival)
        actor, own, odds = attempts.contenders(script, table.world, check)[0]
        who = f"{actor.short} rolls" if len(table.world.party) > 1 else ""
        note = "; ".join(filter(None, (who, attempts.shifts_note(own))))
        option = Option(f"{what}/{actor.id}", label, odds, note=note, under=(menu,))
        options[option] = _Try(label, actor, own, odds)
    return select(table, "How?", options)


def _weighed(
    script: Script,
    table: Table,
    what: Approach | Hazard,
    tiers: dict[str, Tier],
    rival: Person | None,
) -> _Try:
    """The difficulty that the player picks, and who is to roll."""
    options = {}
    for title, tier in tiers.items():
        check = attempts.check_for(table.world, what, tier, rival)
        tries = attempts.contenders(script, table.world, check)
        for actor, own, odds in tries:
            label = f"{title} ({actor.short})" if len(tries) > 1 else title
            key, note = f"{what}.{tier}/{actor.id}", attempts.shifts_note(own)
            under = (title,) if len(tiers) > 1 else ()
            option = Option(key, label, odds, note=note, under=under, brief=actor.name)
            options[option] = _Try(label, actor, own, odds)
    return select(table, "Roll it", options)


def _roll(script: Script, table: Table, attempt: _Try, rival: Person | None = None) -> None:
    outcome = attempts.roll(script, table, attempt.actor, attempt.check)
    table.record(Staked(attempt.label, float(attempt.odds.chance), outcome.rolled_well))
    if not outcome.success and not table.world.heroes_dead:
        tension.strain(table, 1)
        prices.offer(script, table, attempt.actor, rival, outcome.near)
