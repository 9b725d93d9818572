"""The parts that a game under these rules is played with."""

from engine.systems.seam.system import System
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
)
