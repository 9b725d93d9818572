"""Choosing a rule system."""

from collections.abc import Callable
from functools import partial

from engine import systems
from engine.systems.seam.system import System
from tui.forms.form import Field, Form, Next
from tui.views.rulebook import introduction


def choose_system(then: Callable[[System], Next]) -> Next:
    """Open the choice of rule systems."""
    fields = [
        Field(system.name, partial(then, system), system.blurb, introduction(system.id))
        for system in map(systems.load, systems.PACKAGES)
    ]
    return lambda: Form("Choose the rules", fields, "Any adventure plays under any of them.")
