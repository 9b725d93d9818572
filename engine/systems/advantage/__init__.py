"""5d6 with advantages: a band of expendable oddballs who collect letters."""

from engine.systems.advantage.calculator import AdvantageCalculator
from engine.systems.advantage.checks import AdvantageChecks
from engine.systems.advantage.combat import AdvantageCombat
from engine.systems.advantage.sheets import AdvantageSheets
from engine.systems.seam import System

SYSTEM = System(
    id="advantage",
    name="Advantage",
    blurb="Expendable oddballs who collect letters. Fights are terrifying.",
    sheets=AdvantageSheets(),
    checks=AdvantageChecks(),
    combat=AdvantageCombat(),
    calculator=AdvantageCalculator(),
)
