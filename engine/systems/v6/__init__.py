"""V6: roll an attribute's dice for sixes, bump them with skill, and spend Fortune freely."""

from engine.systems.seam import System
from engine.systems.v6.calculator import V6Calculator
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
    calculator=V6Calculator(),
)
