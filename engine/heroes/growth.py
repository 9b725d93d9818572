"""Spends experience for a player who would rather not, on whatever helps most checks most."""

from contextlib import suppress
from functools import lru_cache

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.vocabulary import Approach, Hazard, Tier
from engine.heroes.builder import Build
from engine.state.people import Person, Sheet, State
from engine.state.world import World
from engine.systems.seam.checks import Check
from engine.systems.seam.system import System

_CHECKS = tuple(Check(what, Tier.HARD) for what in (*Approach, Hazard.FEAR, Hazard.FATIGUE))
_HEALTH = 0.5
"""What doubling someone's health is worth, where one check made sure is worth 1."""


@lru_cache(maxsize=256)
def grown(system: System, sheet: Sheet) -> Sheet:
    """A hero's sheet with all spent that can be."""
    rules = system.sheets
    while True:
        spent, worth = rules.review(sheet).spent, _worth(system, sheet)
        bargains = [
            ((_worth(system, after) - worth) / (rules.review(after).spent - spent), dial)
            for dial, after in Build(rules, sheet, sheet).purchases()
        ]
        bargains.sort(key=lambda bargain: -bargain[0])
        before = sheet
        for gain, dial in bargains:
            if gain > 0 and gain >= bargains[0][0] / 2:
                with suppress(RefusedError):
                    sheet = Build(rules, sheet, sheet).turned(dial, 1)
        if sheet is before:
            return sheet


@lru_cache(maxsize=256)
def seasoned(system: System, sheet: Sheet, leader: Sheet) -> Sheet:
    """A companion's sheet with one line raised, unless they are the equal of their leader."""
    if _worth(system, sheet) >= _worth(system, leader):
        return sheet
    dials = (dial for dial in system.sheets.dials(sheet) if 0 < dial.trait.level < dial.high)
    sheets = (sheet.set(evolve(dial.trait, level=dial.trait.level + 1)) for dial in dials)
    return max(sheets, key=lambda each: _worth(system, each), default=sheet)


def _worth(system: System, sheet: Sheet) -> float:
    health = system.sheets.health(sheet)
    hero = Person("", "", "", sheet=sheet, health=health, max_health=health, state=State.UP)
    world = World(people={"": hero}, party=("",))
    chances = sum(float(system.checks.odds(world, hero, check).chance) for check in _CHECKS)
    return chances + _HEALTH * health / max(1, system.sheets.health(system.sheets.ready[0].sheet))
