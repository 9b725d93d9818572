"""`lonehand play`."""

from argparse import Namespace

from attrs import evolve

from content.library import open_listing
from content.shelf import FIRST, find
from engine import systems
from engine.asides import checked_name
from engine.gm.master import Setup
from saves.home import home
from tui.forms import Play
from tui.interfaces import need_terminal, show
from tui.sitting import Sitting, new_seed


def run(arguments: Namespace) -> None:
    """Start an adventure with the system's quick-start party."""
    seed = new_seed() if arguments.seed is None else arguments.seed
    loaded = open_listing(find(arguments.adventure or FIRST, home()), seed, arguments.setting)
    lead, *others = systems.load(arguments.system).sheets.quick_start
    if arguments.name is not None:
        lead = evolve(lead, name=checked_name(arguments.name))
    setup = Setup(seed, (lead, *others))
    need_terminal(arguments.plain)
    show(Play(Sitting.start(loaded, arguments.system, setup, arguments.save)), arguments.plain)
