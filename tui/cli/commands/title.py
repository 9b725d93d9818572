"""`lonehand`, with no command."""

from argparse import Namespace

from tui.cli.interfaces import need_terminal, show


def run(arguments: Namespace) -> None:
    """Open at the title menu."""
    need_terminal(arguments.plain)
    show(None, arguments.plain)
