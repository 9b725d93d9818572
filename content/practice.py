"""Practice fights: one that the player sets up, and the fixed set that bots are measured on."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from attrs import evolve

from content.files import Document
from content.library import folder_of
from content.loader import Loaded
from content.lore import opened
from content.opening import made_in
from engine.gm.fights.turning import kind_of
from engine.gm.script import Script
from engine.state.fight import AimKind, Field, SceneryKind
from engine.systems.seam.system import System

PRACTICE = "practice"
_FILE = Path(__file__).with_suffix(".toml")


def practice_fight(
    setting: str | Path,
    foes: Sequence[str],
    field: Field,
    aim: AimKind | None = None,
    scenery: Sequence[SceneryKind] = (),
) -> Loaded:
    """One fight against some of a setting's foes, with nothing at stake."""
    ground: Document = {
        key: str(getattr(field, key)) for key in ("opening", "cover", "light", "ground", "crowd")
    }
    ground |= {"distance": field.distance, "cramped": field.cramped}
    return _bout(setting, list(foes), aim or "", scenery, **ground)


def _bout(
    setting: str | Path,
    foes: list[str],
    aim: str = "",
    scenery: Sequence[str] = (),
    **ground: object,
) -> Loaded:
    yard = opened(_FILE)[1]
    fight = {**yard["outcomes"], **ground, "foes": foes}
    fight["scenery"] = [{"kind": str(kind), **yard["scenery"][kind]} for kind in scenery]
    if aim:
        runner = {"who": foes[0]} if aim == AimKind.STOP else {}
        fight |= {
            "aim": {"kind": str(aim), **yard["aims"][aim], **runner},
            "missed": yard["missed"],
        }
    story = {
        "route": ["yard"],
        "teaches": True,
        "scenes": {"yard": {**yard["scene"], "fights": {"bout": fight}}},
        "endings": yard["endings"],
    }
    goal = yard["aims"][aim]["label"] if aim else "Win the fight"
    return made_in(folder_of(setting), "Practice fight", goal, story)


def set_fight(system: System, seed: int) -> Script:
    """The fight of the fixed set that a seed stands for, scaled to a rule system."""
    return _set_fight(system, seed % len(opened(_FILE)[1]["set"]))


@cache
def _set_fight(system: System, number: int) -> Script:
    script = Script(_bout(**opened(_FILE)[1]["set"][number]).adventure, system)
    scene = script.adventure.scenes["yard"]
    fight = scene.fights["bout"]
    kinds = [kind_of(script, id) for id in fight.foes]
    aim = fight.aim
    profiles = system.combat.even([kind.profile for kind in kinds], aim.kind if aim else None)
    foes = {
        f"foe-{place}": evolve(kinds[min(place, len(kinds) - 1)], threat=profile.threat)
        for place, profile in enumerate(profiles)
    }
    scene = evolve(scene, fights={"bout": evolve(fight, foes=tuple(foes))})
    return Script(evolve(script.adventure, foes=foes, scenes={"yard": scene}), system)
