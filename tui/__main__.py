"""Lets `python -m tui` stand in for the `lonehand` command."""

import sys

from tui.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
