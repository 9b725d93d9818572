"""Runs a command, and writes its peak memory to a file, in megabytes.

A process starts with its parent's peak, so the parent must be as small as this.
"""

import resource
import subprocess
import sys
from pathlib import Path

status = subprocess.call(sys.argv[2:])
unit = 1 if sys.platform == "darwin" else 1024
Path(sys.argv[1]).write_text(
    str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6)
)
sys.exit(status)
