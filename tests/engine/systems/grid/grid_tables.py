"""Average people and scripted turns for the Grid tests."""

from attrs import evolve

from engine.base.event_bases import Entry
from engine.base.vocabulary import Kind
from engine.play.moves import best
from engine.state.fight import Field
from engine.state.people import Profile
from engine.systems.grid.heroes import built
from engine.systems.grid.system import SYSTEM
from engine.systems.grid.traits import STATS
from tests.tables import ScriptedTable, fight, person, world


def sheet(*abilities, armour=3, extra_hp=0, **ranks):
    """A sheet with 2 in each stat, but for the stats and skills that are named."""
    stats = [ranks.pop(name, 2) for name in STATS]
    return built(stats, armour, ranks, *abilities, extra_hp=extra_hp)


def someone(id, *abilities, hp=None, named=False, kind=Kind.HUMAN, **ranks):
    """Ann is the hero and Bo the companion. Unless changed: 12 hp, armour 3, two-dice fists."""
    made = person(
        SYSTEM,
        id,
        sheet(*abilities, **ranks),
        hero=id == "ann",
        nameless=id not in ("ann", "bo") and not named,
        profile=Profile(kind=kind),
    )
    return evolve(made, health=hp or made.health)


def scene(*party, others=(), **fields):
    return world(SYSTEM, party, others, **fields)


def battle(*groups, round=2, stunt=0, **field):
    """A fight whose groups count from 1. With a crowd, the first group is the melee."""
    first = 0 if "crowd" in field else 1
    places = {p.id: n for n, group in enumerate(groups, first) for p in group}
    people = [p for group in groups for p in group]
    ours = sorted((p for p in people if p.id in ("ann", "bo")), key=lambda p: p.id)
    theirs = [p for p in people if p not in ours]
    return evolve(fight(SYSTEM, ours, theirs, places, Field(**field), round), stunt=stunt)


def moves(world, who="ann"):
    return {move.option.key: move for move in SYSTEM.combat.moves(world, world.people[who])}


def default(world, who):
    return best(list(moves(world, who).values())).option.key


class Played(ScriptedTable):
    """A table with the questions that tests ask of it. Faces are digits, spaced as reads best."""

    def __init__(self, world, faces="", answers=()):
        super().__init__([int(face) for face in faces.replace(" ", "")], answers, world)

    def hp(self, who):
        return self.world.people[who].health

    def at(self, who):
        return self.world.battle.fighters[who].place

    def away(self, who):
        return self.world.battle.fighters[who].away

    @property
    def text(self):
        return "\n".join(event.words for event in self.events if isinstance(event, Entry))


def play(world, key, faces="", answers=(), who="ann"):
    """Make one move, which must use exactly these faces."""
    table = Played(world, faces, answers)
    table.result = moves(world, who)[key].act(table)
    table.finish()
    return table
