"""The parts that a game under these rules is played with."""

from engine.systems.seam.system import System
from engine.systems.v6.checks import V6Checks
from engine.systems.v6.combat import V6Combat
from engine.systems.v6.sheets import V6Sheets

SYSTEM = System(
    id="v6",
    name="V6",
    blurb="Nudge dice up to six, and let Fortune do the rest.",
    sheets=V6Sheets(),
    checks=V6Checks(),
    combat=V6Combat(),
)
