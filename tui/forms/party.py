"""Choosing who sets out."""

from collections.abc import Callable

from engine.gm.master import Setup
from engine.systems.seam import System
from tui.forms import Field, Form, Next, Play
from tui.sitting import Sitting


def choose_party(
    system: System, start: Callable[[Setup], Sitting], seed: int, stakes: bool = True
) -> Next:
    """Open the choice of heroes. Without `stakes`, nothing that happens will touch the roster."""
    quick = Field("Quick start", lambda: Play(start(Setup(seed, system.sheets.quick_start))))
    return lambda: Form("Who sets out?", [quick])
