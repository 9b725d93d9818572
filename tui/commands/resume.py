"""`lonehand resume`."""

from argparse import Namespace

from tui.forms import Play
from tui.forms.games import resume_latest
from tui.interfaces import need_terminal, show
from tui.sitting import Sitting


def run(arguments: Namespace) -> None:
    """Carry on with a game, by default the latest."""
    need_terminal(arguments.plain)
    path = arguments.file
    show(Play(Sitting.resume(path), resumed=True) if path else resume_latest(), arguments.plain)
