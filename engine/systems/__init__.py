"""The rule systems. Each is a package that offers a `SYSTEM`, imported when first played."""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.errors import unknown

if TYPE_CHECKING:
    from engine.systems.seam import System

PACKAGES = {
    "v6": "engine.systems.v6",
    "advantage": "engine.systems.advantage",
    "statless": "engine.systems.statless",
    "grid": "engine.systems.grid",
}
"""Each system's package, by its id. The first is the default."""


def load(id: str) -> "System":
    """The rule system with that id."""
    if id not in PACKAGES:
        raise unknown("rule system", id, PACKAGES)
    system: System = import_module(PACKAGES[id]).SYSTEM
    return system
