"""`lonehand replay`."""

from argparse import Namespace

from saves.log import read_log
from tui.forms import Replay
from tui.interfaces import need_terminal, show
from tui.onlooker import read_aloud
from tui.plain.replay import print_story


def run(arguments: Namespace) -> None:
    """Watch a game, or print its story."""
    if arguments.plain:
        print_story(read_aloud(arguments.file))
        return
    log = read_log(arguments.file)
    need_terminal(plain=False)
    show(Replay(log), plain=False)
