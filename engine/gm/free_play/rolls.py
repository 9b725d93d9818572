"""The checks, contests and fights that the player calls for."""

from typing import NamedTuple

from engine.base.text import capital, with_article
from engine.base.vocabulary import Approach, Hazard, Opening, Tier
from engine.dice.odds import Odds
from engine.gm.fights import turns
from engine.gm.free_play import prices, tension
from engine.gm.free_play.selection import Calls, pick, select, someone
from engine.gm.ideas.approaches import APPROACHES
from engine.gm.rulings import attempts
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.events import Staked
from engine.state.fight import Field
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
    yield Option("fight", "A fight", under=under), _fight


def _usual(script: Script, table: Table, typed: str) -> None:
    options = {}
    for what, (menu, label) in _WAYS.items():
        check = attempts.check_for(table.world, what, Tier.FAIR)
        actor, own, odds = attempts.contenders(script, table.world, check)[0]
        who = f"{actor.short} rolls" if len(table.world.party) > 1 else ""
        note = "; ".join(filter(None, (who, attempts.shifts_note(own))))
        option = Option(f"{what}/{actor.id}", label, odds, note=note, under=(menu,))
        options[option] = _Try(label, actor, own, odds)
    _roll(script, table, select(table, "How?", options)[0])


def _check(script: Script, table: Table, typed: str) -> None:
    what = _what(table, hazards=True)
    _weigh(script, table, what, {capital(tier): (tier, None) for tier in Tier})


def _contest(script: Script, table: Table, typed: str) -> None:
    rival = someone(table, "Against whom?", party=False)
    ways = {f"Against {rival.short}": (Tier.FAIR, rival)}
    _weigh(script, table, _what(table, hazards=False), {**ways})


def _what(table: Table, hazards: bool) -> Approach | Hazard:
    options = {
        Option(str(what), label, under=(menu,)): what
        for what, (menu, label) in _WAYS.items()
        if hazards or isinstance(what, Approach)
    }
    return select(table, "How?", options)[0]


def _weigh(
    script: Script,
    table: Table,
    what: Approach | Hazard,
    ways: dict[str, tuple[Tier, Person | None]],
) -> None:
    options = {}
    for title, (tier, rival) in ways.items():
        check = attempts.check_for(table.world, what, tier, rival)
        tries = attempts.contenders(script, table.world, check)
        for actor, own, odds in tries:
            label = f"{title} ({actor.short})" if len(tries) > 1 else title
            key, note = f"{what}.{tier}/{actor.id}", attempts.shifts_note(own)
            option = Option(key, label, odds, note=note, under=(title,), brief=actor.name)
            options[option] = _Try(label, actor, own, odds)
    _roll(script, table, select(table, "Roll it", options)[0])


def _roll(script: Script, table: Table, attempt: _Try) -> None:
    outcome = attempts.roll(script, table, attempt.actor, attempt.check)
    table.record(Staked(attempt.label, float(attempt.odds.chance), outcome.rolled_well))
    if not outcome.success and not table.world.heroes_dead:
        tension.strain(table, 1)
        prices.offer(script, table, attempt.actor, outcome.near)


def _fight(script: Script, table: Table, typed: str) -> None:
    foes = script.adventure.lore.foes
    options = {Option("known", "Someone you have met"): ""}
    for id, foe in sorted(foes.items(), key=lambda item: item[1].threat.rung):
        under = (f"{capital(with_article(foe.threat))} foe…",)
        note = f"{foe.kind}, {foe.style}"
        options[Option(f"foe:{id}", capital(foe.name), note=note, under=under)] = id
    named, kinds = [], []
    if id := select(table, "Against what?", options)[0]:
        kinds = [foes[id]] * pick(table, "How many?", range(1, turns.MOST_FOES + 1), "{} of them")
    else:
        named = [someone(table, "Against whom?", party=False)]
    opening = pick(table, "How does it open?", Opening, "Opening: {}")
    tension.strain(table, 1)
    turns.begin(script, table, Field(opening, turns.DISTANCES[opening]), named, kinds)
