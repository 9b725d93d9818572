"""The command line. A command's module is imported only when it is run."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from engine.base.errors import RefusedError
from engine.base.text import clean
from tui.cli.arguments import parse

MISTAKE, BUG, INTERRUPTED = 1, 70, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    collect_seldom()
    _prepare_streams()
    try:
        try:
            arguments = parse(sys.argv[1:] if argv is None else argv)
        finally:
            # --help exits from here.
            sys.stdout.flush()
        status: int | None = import_module(f"tui.cli.commands.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except RefusedError as refusal:
        print(clean(str(refusal)), file=sys.stderr)
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if _pipe_is_closed(error):
            # The reader has had all that it wants, and Python must not flush to it again on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        print(clean(f"{error.filename or 'Cannot go on'}: {error.strerror}."), file=sys.stderr)
        return MISTAKE
    except Exception as bug:
        from tui.cli.bugs import apologise

        print(apologise(bug), file=sys.stderr)
        return BUG
    return status or 0


def collect_seldom() -> None:
    """Hardly anything here forms a cycle, and hunting for them slows imports, keys and the exit."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def _prepare_streams() -> None:
    """Make the standard streams UTF-8, with the null device in place of any that is closed."""
    for name, encoding in (("stdin", "utf-8-sig"), ("stdout", "utf-8"), ("stderr", "utf-8")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), "r+"))
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def _pipe_is_closed(error: OSError) -> bool:
    as_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return as_on_windows or isinstance(error, BrokenPipeError)
