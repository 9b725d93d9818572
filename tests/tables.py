"""Small worlds for tests of rules."""

from attrs import evolve

from engine.fight import Field, Fight, Fighter
from engine.people import Person, State
from engine.vocabulary import Style
from engine.world import Place, Premise, World


def person(system, id, sheet, **fields):
    """Someone at full health, named after their id."""
    health = system.sheets.health(sheet)
    made = Person(id, id.title(), id.title(), sheet=sheet, health=health, max_health=health)
    made = evolve(made, state=State.UP, **fields)
    return evolve(made, counters={**system.sheets.counters(made), **made.counters})


def world(system, party, others=(), **fields):
    """A first scene with these people in it."""
    arms = {str(style): str(style) for style in Style}
    return World(
        premise=Premise(system=system.id, clock="Doom", clock_size=8, arms=arms),
        scene=Place("test", "A test", visit=1),
        people={p.id: p for p in (*party, *others)},
        party=tuple(p.id for p in party),
        **fields,
    )


def fight(system, ours, theirs, places=None, field=None, round=1):
    """A fight at the first fighter's turn. `places` maps ids to where they stand."""
    fighters = {
        p.id: Fighter(ours=p in ours, place=(places or {}).get(p.id, 0)) for p in (*ours, *theirs)
    }
    battle = Fight(
        "",
        system.combat.layout,
        field or Field(),
        fighters,
        order=tuple(fighters),
        round=round,
        turn=0,
    )
    return world(system, ours, theirs, fight=battle, fights=1)
