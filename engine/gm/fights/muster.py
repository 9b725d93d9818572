"""Rolls the nameless foes of a fight, and gives each of a kind a word to be known by."""

from collections.abc import Sequence

from engine.base.streams import Stream
from engine.base.vocabulary import Attitude, Kind
from engine.gm.rulings.cast import pronoun_of, with_sheet
from engine.gm.script import Script
from engine.play.table import Table
from engine.state import events as e
from engine.state.fight import Fighter
from engine.state.people import Person
from engine.state.world import World
from engine.story.setting import Role

MOST_FOES = 6

_PEOPLE = ("tall", "short", "thin", "burly", "pale", "gaunt", "wiry", "grim", "lanky")
_DEAD = ("tall", "short", "bent", "ragged", "grey", "mouldy", "huge", "lame", "pale")
_TAGS = {
    Kind.HUMAN: _PEOPLE,
    Kind.VAMPIRE: _PEOPLE,
    Kind.BEAST: ("big", "lean", "grey", "small", "dark", "pale", "lame", "torn", "dun"),
    Kind.SKELETON: _DEAD,
    Kind.ZOMBIE: _DEAD,
    Kind.SPIRIT: ("tall", "faint", "cold", "grey", "thin", "dark", "small", "pale", "bent"),
    Kind.MACHINE: ("big", "dented", "rusty", "small", "noisy", "grey", "bent", "black", "shiny"),
}


def muster(script: Script, table: Table, kinds: Sequence[Role]) -> dict[str, Fighter]:
    """Roll nameless foes, for a new fight or the one under way, and give their parts by id."""
    world = table.world
    earlier = world.fight.fighters if world.fight else {}
    number = world.fights - 1 if world.fight else world.fights
    nouns = [kind.name.removeprefix("the ") for kind in kinds]
    met = {_noun(world, id) for id in earlier}
    taken = {fighter.tag for fighter in earlier.values()} | set(" ".join(nouns).split())
    fighters = {}
    for index, (kind, noun) in enumerate(zip(kinds, nouns, strict=True), len(earlier)):
        id, tag = f"foe{number}.{index}", ""
        if nouns.count(noun) > 1 or noun in met:
            free = [tag for tag in _TAGS[kind.kind] if tag not in taken] or _TAGS[kind.kind]
            tag = Stream(world.premise.seed, "story", id, "tag").pick(free)
            taken.add(tag)
        name = f"the {tag} {noun}" if tag else f"the {noun}"
        foe = Person(
            id,
            name,
            name,
            pronoun_of(kind, Stream(world.premise.seed, "story", id)),
            attitude=Attitude.HOSTILE,
            profile=kind.profile,
            weapon=kind.weapon,
            nameless=True,
        )
        foe = with_sheet(script, foe, script.system.sheets.npc(table, foe.profile))
        table.record(e.PersonMade(foe))
        fighters[id] = Fighter(ours=False, tag=tag)
    return fighters


def _noun(world: World, id: str) -> str:
    tag = world.battle.fighters[id].tag
    return world.people[id].name.removeprefix("the ").removeprefix(f"{tag} ")
