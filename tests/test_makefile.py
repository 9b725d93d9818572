"""`make` says what is wrong with a Python, and works once that is mended."""

import os
import subprocess
import sys

from tests.bench.wheel import PROJECT

# Python runs a sitecustomize on starting, so one can stand in for a faulty installation.
TOO_OLD = "import sys; sys.version_info = (3, 9, 2)"
NO_VENV = "import sys; sys.modules['ensurepip'] = None"


def make(folder, target, customise):
    (folder / "sitecustomize.py").write_text(customise)
    return subprocess.run(
        ["make", "--file", PROJECT / "Makefile", target, f"PYTHON={sys.executable}"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder), "MAKEFLAGS": ""},
        capture_output=True,
        text=True,
    )


def test_the_first_message_says_what_to_do_and_the_retry_works(tmp_path):
    (tmp_path / "pyproject.toml").touch()
    (half_made := tmp_path / ".venv/bin/python").parent.mkdir(parents=True)
    half_made.touch()
    for fault, advice in ((TOO_OLD, "3.11 or later"), (NO_VENV, "venv module")):
        failed = make(tmp_path, "play", fault)
        assert failed.returncode and advice in failed.stderr.splitlines()[0]
    assert make(tmp_path, ".venv/made", "").returncode == 0
    assert subprocess.run([half_made, "-c", "import pip"]).returncode == 0
