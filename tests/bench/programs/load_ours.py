"""Prints how many events a log has, and the seconds that loading it takes, imports apart."""

import sys
from pathlib import Path
from time import perf_counter

from saves.log.reader import read_log

start = perf_counter()
log = read_log(Path(sys.argv[1]))
print(log.events, perf_counter() - start)
