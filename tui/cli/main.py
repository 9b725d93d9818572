"""The command line. A command's module is imported only when it is run."""

import atexit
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
    # Hardly anything here forms a cycle. Hunting for them slows imports, keys and the exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status: int | None = import_module(f"tui.cli.commands.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except RefusedError as refusal:
        print(clean(str(refusal)), file=sys.stderr)
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had all that it wants, and Python must not flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(clean(f"{error.filename or 'Cannot go on'}: {error.strerror}."), file=sys.stderr)
        return MISTAKE
    except Exception as bug:
        from tui.cli.bugs import apologise

        print(apologise(bug), file=sys.stderr)
        return BUG
    return status or 0
