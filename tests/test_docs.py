import re
import shlex
from pathlib import Path

import pytest

from tests.games import lonehand

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def commands_on(page):
    return re.findall(r"^\$ lonehand (.*)", page.read_text(encoding="utf-8"), re.M)


@pytest.mark.parametrize("page", [*filter(commands_on, PAGES)], ids=lambda page: page.name)
def test_every_command_that_a_page_shows_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if example := re.search(r"```toml\n(.*?)```", page.read_text(encoding="utf-8"), re.S):
        Path("bees.toml").write_text(example[1], encoding="utf-8")
    for command in commands_on(page):
        ran = lonehand(*shlex.split(command, comments=True), typed="\n\n")
        assert ran.status == 0, (command, ran.err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
