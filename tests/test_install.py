"""The wheel holds the whole game, and plays where the source cannot be reached."""

import json
import os
import subprocess
import sys
import sysconfig

from content.library import FIRST
from tests.bench.wheel import PROJECT, build_wheel, install
from tests.games import GENERATED, SHELF, SYSTEMS

PACKAGES = ("content", "engine", "saves", "tui")
TITLE_SCREEN = """
import asyncio, tui.app.app

async def show():
    async with (app := tui.app.app.Lonehand()).run_test():
        print(app.export_screenshot(), tui.__file__)

asyncio.run(show())
"""


def files_in(folder):
    paths = (path for package in PACKAGES for path in (folder / package).rglob("*.*"))
    return {path.relative_to(folder).as_posix() for path in paths if path.suffix != ".pyc"}


def test_the_wheel_is_whole_and_plays_from_any_folder(tmp_path):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    elsewhere.mkdir()
    install(sys.executable, "--no-deps", "--target", site, build_wheel(tmp_path))

    shipped = files_in(site)
    assert shipped == files_in(PROJECT)
    assert {"content/starter.toml", *(f"engine/systems/{id}/rules.md" for id in SYSTEMS)} <= shipped

    def python(*arguments, typed=""):
        # With -S no .pth file is read, and that is how the source is installed for development.
        path = os.pathsep.join((str(site), sysconfig.get_path("purelib")))
        ran = subprocess.run(
            [sys.executable, "-S", *arguments],
            cwd=elsewhere,
            env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"},
            input=typed,
            capture_output=True,
            encoding="utf-8",
        )
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    def lonehand(*arguments, typed=""):
        # What this Python deprecates, a later one will have removed.
        script = next(site.glob("bin/lonehand*"))
        return python("-W", "error::DeprecationWarning", script, *arguments, typed=typed)

    title = python("-c", TITLE_SCREEN)
    assert "Lonehand" in title and str(site) in title
    assert [listing["id"] for listing in json.loads(lonehand("adventures", "--json"))] == [*SHELF]
    lonehand("new", "mine.toml")
    for system, adventure in zip(SYSTEMS, (FIRST, "mine.toml", *GENERATED), strict=False):
        log = f"{system}.jsonl"
        flags = ("--system", system, "--seed", "1", "--save", log, "--plain")
        lonehand("play", adventure, *flags, typed="/roll 3d6\n" + "\n" * 1000)
        assert json.loads(lonehand("verify", log, "--json"))["outcome"] in ("won", "lost")
    assert "<style>" in lonehand("export", log, "--format", "html")


def test_the_source_needs_no_symbolic_links():
    folders = (PROJECT / name for name in (*PACKAGES, "docs", "tests"))
    assert [path for folder in folders for path in folder.rglob("*") if path.is_symlink()] == []
