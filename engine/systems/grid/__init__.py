"""Grid: nine stats, pools of d6, and fights in loose groups."""

from engine.systems.grid.calculator import GridCalculator
from engine.systems.grid.checks import GridChecks
from engine.systems.grid.combat import GridCombat
from engine.systems.grid.sheets import GridSheets
from engine.systems.seam import System

SYSTEM = System(
    "grid",
    "Grid",
    "Big handfuls of dice, and a friend at your side.",
    GridSheets(),
    GridChecks(),
    GridCombat(),
    GridCalculator(),
)
