"""The parts that a game under these rules is played with."""

from engine.systems.advantage.checks import AdvantageChecks
from engine.systems.advantage.combat import AdvantageCombat
from engine.systems.advantage.sheets import AdvantageSheets
from engine.systems.seam.system import System

SYSTEM = System(
    id="advantage",
    name="Advantage",
    blurb="A ragged band, five dice, and no safe fights.",
    sheets=AdvantageSheets(),
    checks=AdvantageChecks(),
    combat=AdvantageCombat(),
)
