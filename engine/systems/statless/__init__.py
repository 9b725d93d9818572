"""Percentile skills, margins and metres, after the Statless RPG System."""

from engine.systems.seam import System
from engine.systems.statless.calculator import StatlessCalculator
from engine.systems.statless.checks import StatlessChecks
from engine.systems.statless.combat import StatlessCombat
from engine.systems.statless.sheets import StatlessSheets

SYSTEM = System(
    id="statless",
    name="Statless",
    blurb="Roll under your skill. Every metre counts.",
    sheets=StatlessSheets(),
    checks=StatlessChecks(),
    combat=StatlessCombat(),
    calculator=StatlessCalculator(),
)
