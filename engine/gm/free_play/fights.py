"""The fights that the player calls for."""

from attrs import evolve

from engine.base.text import capital, with_article
from engine.base.typed_text import checked_name
from engine.base.vocabulary import Style, Threat
from engine.gm.fights import aims, turns
from engine.gm.fights.muster import MOST_FOES
from engine.gm.free_play import tension
from engine.gm.free_play.selection import bare_noun, pick, select, someone
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.fight import Aim, AimKind, Field
from engine.story.setting import Role

_AIMS = {
    AimKind.HOLD: Option("hold", "Hold your ground"),
    AimKind.REACH: Option("reach", "Get past them"),
    AimKind.PROTECT: Option("protect", "Protect someone", asks="Whom?"),
    AimKind.GRAB: Option("grab", "Snatch something", asks="What?"),
    AimKind.STOP: Option("stop", "Stop the runner"),
}


def call(script: Script, table: Table) -> None:
    """Ask who the foes are, how the fight opens and what it is for, and start it."""
    named, kinds = [], []
    if kind := _kind(script, table):
        kinds = [kind] * pick(table, "How many?", range(1, MOST_FOES + 1), "{} of them".format)
    else:
        named = [someone(table, "Against whom?", party=False)]
    opening = pick(table, "How does it open?", turns.OPENINGS, lambda o: capital(turns.OPENINGS[o]))
    if (aim := _aim(table)) and aim.kind is AimKind.STOP and named:
        aim = evolve(aim, label=f"Stop {named[0].short}", who=named[0].id)
    tension.strain(table, 1)
    turns.begin(script, table, Field(opening, turns.DISTANCES[opening]), named, kinds, aim=aim)


def _kind(script: Script, table: Table) -> Role | None:
    """A kind of foe, the setting's or the player's own, or nothing for someone already met."""
    options: dict[Option, Role | None] = {Option("known", "Someone you have met"): None}
    foes = script.adventure.lore.foes
    for id, foe in sorted(foes.items(), key=lambda item: item[1].threat.rung):
        under = (f"{capital(with_article(foe.threat))} foe…",)
        note = f"{foe.kind}, {foe.style}"
        options[Option(f"foe:{id}", capital(foe.name), note=note, under=under)] = foe
    asks = "What is one of them called? Such as: marsh raider"
    options[Option("own-foe", "A foe of your own", asks=asks)] = None
    kind = select(table, "Against what?", options)
    if not table.typed:
        return kind
    name = checked_name(bare_noun(table.typed))
    threat = pick(table, "How dangerous?", Threat, capital)
    style = pick(table, "Armed how?", Style, capital)
    return Role(name=name, threat=threat, style=style)


def _aim(table: Table) -> Aim | None:
    options = {Option("win", "Beat them"): None, **{o: kind for kind, o in _AIMS.items()}}
    kind = select(table, "What is it for?", options)
    if kind is None:
        return None
    typed = table.typed
    aim = Aim(kind, _AIMS[kind].label, aims.ROUNDS[kind], aims.APPROACHES[kind])
    if kind is AimKind.PROTECT:
        return evolve(aim, label=f"Protect {checked_name(typed)}", ward=typed)
    return evolve(aim, label=f"Snatch {checked_name(typed)}") if kind is AimKind.GRAB else aim
