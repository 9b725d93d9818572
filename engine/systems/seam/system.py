"""The parts of a rule system that a game is played with."""

from engine.base.records import record
from engine.systems.seam.checks import Checks
from engine.systems.seam.combat import Combat
from engine.systems.seam.sheets import Sheets


@record
class System:
    """A rule system. Its rules page is the file `rules.md` in its package."""

    id: str
    name: str
    blurb: str
    """How it feels to play, in at most 50 characters, to sit beside the name in a menu."""
    sheets: Sheets
    checks: Checks
    combat: Combat
