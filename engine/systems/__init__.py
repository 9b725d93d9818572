"""The rule systems. Each is a package, of which a part is imported when it is first needed."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from engine.base.errors import unknown

if TYPE_CHECKING:
    from engine.systems.seam.calculator import Calculator
    from engine.systems.seam.system import System

PACKAGES = {
    "v6": "engine.systems.v6",
    "advantage": "engine.systems.advantage",
    "statless": "engine.systems.statless",
    "grid": "engine.systems.grid",
}
"""Each system's package, by its id."""
DEFAULT = "v6"


def load(id: str) -> "System":
    """The rule system with that id."""
    system: System = _module(id, "system").SYSTEM
    return system


def calculator(id: str) -> "Calculator":
    """That system's rolls, outside any game."""
    rolls: Calculator = _module(id, "calculator").CALCULATOR
    return rolls


def _module(id: str, name: str) -> ModuleType:
    if id not in PACKAGES:
        raise unknown("rule system", id, PACKAGES)
    return import_module(f"{PACKAGES[id]}.{name}")
