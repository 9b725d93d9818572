"""Rolls the nameless foes of a fight."""

from collections.abc import Sequence

from engine.base.streams import Stream
from engine.base.vocabulary import Attitude
from engine.gm.rulings.cast import pronoun_of, with_sheet
from engine.gm.script import Script
from engine.play.table import Table
from engine.state import events as e
from engine.state.people import ORDINALS, Person
from engine.story.setting import Role


def muster(script: Script, table: Table, kinds: Sequence[Role]) -> list[Person]:
    """Roll nameless foes, numbering those of a kind so that they can be told apart."""
    foes = []
    for index, kind in enumerate(kinds):
        noun = kind.name.removeprefix("the ")
        if sum(other.name == kind.name for other in kinds) > 1:
            noun = f"{ORDINALS[sum(other.name == kind.name for other in kinds[:index])]} {noun}"
        id = f"foe{table.world.fights}.{index}"
        foe = Person(
            id,
            f"the {noun}",
            f"the {noun}",
            pronoun_of(kind, Stream(table.world.premise.seed, "story", id)),
            attitude=Attitude.HOSTILE,
            profile=kind.profile,
            weapon=kind.weapon,
            nameless=True,
        )
        foe = with_sheet(script, foe, script.system.sheets.npc(table, foe.profile))
        table.record(e.PersonMade(foe))
        foes.append(foe)
    return foes
