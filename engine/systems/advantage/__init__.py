"""Advantage: five dice, six letters that bend them, and a whole band of heroes."""

from engine.systems.advantage.calculator import AdvantageCalculator
from engine.systems.advantage.checks import AdvantageChecks
from engine.systems.advantage.combat import AdvantageCombat
from engine.systems.advantage.sheets import AdvantageSheets
from engine.systems.seam import System

SYSTEM = System(
    id="advantage",
    name="Advantage",
    blurb="A ragged band, five dice, and no safe fights.",
    sheets=AdvantageSheets(),
    checks=AdvantageChecks(),
    combat=AdvantageCombat(),
    calculator=AdvantageCalculator(),
)
