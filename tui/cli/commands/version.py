"""`lonehand --version`."""

import platform
from argparse import Namespace
from importlib.metadata import version

from saves.home import home


def run(arguments: Namespace) -> None:
    """Print what a bug report needs."""
    print(f"lonehand {version('lonehand')}")
    print(f"Python {platform.python_version()}, Textual {version('textual')}; data in {home()}")
