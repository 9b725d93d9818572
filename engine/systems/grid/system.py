"""The parts that a game under these rules is played with."""

from engine.systems.grid.checks import GridChecks
from engine.systems.grid.combat import GridCombat
from engine.systems.grid.sheets import GridSheets
from engine.systems.seam.system import System

SYSTEM = System(
    id="grid",
    name="Grid",
    blurb="Big handfuls of dice, and a friend at your side.",
    sheets=GridSheets(),
    checks=GridChecks(),
    combat=GridCombat(),
)
