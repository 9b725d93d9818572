"""Exports, as a Markdown or HTML parser reads them."""

import re
from contextlib import closing
from html.parser import HTMLParser

import pytest
from attrs import evolve
from markdown_it import MarkdownIt

from engine import systems
from engine.gm import asides
from engine.state.events import Hinted, Told
from saves.export.formats import FORMATS, keep_journal
from saves.log.reader import read_log
from tests.games import SYSTEMS, lonehand
from tests.saves.logs import FIXTURES, NOTE, ferry, play_on, start

AWKWARD = [
    "# Day 2",
    "a | b",
    "<the stranger>",
    "<script>alert(1)</script>",
    "[/] a [sic] b [x](y) ![x](y) [@click=app.quit]x",
    "*not* _this_ `nor` ~~that~~ \\",
    "1. one",
    "- two",
    "---",
    "===",
    "```",
    "> quoted &amp; done",
    "Zoë — 龍",
]


class Read(HTMLParser):
    """A page's tags and visible text."""

    def __init__(self, page):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data * (self.lasttag != "style")


def exported(path, format, *flags):
    ran = lonehand("export", path, "--format", format, *flags)
    assert ran.status == 0, ran.err
    return ran.out


def read(path, format, *flags):
    text = exported(path, format, *flags)
    markdown = MarkdownIt().enable(["table", "strikethrough"])
    return Read(text if format == "html" else markdown.render(text))


def game_with(text):
    party = (evolve(systems.load("v6").sheets.quick_start[0], name=text),)
    with closing(start(party=party)) as open_game:
        asides.note(open_game.game, f"First\n{text}\n\n{text}")
        asides.ask(open_game.game, text, ferry().adventure.lore.tables)
    return open_game.path


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("text", AWKWARD)
def test_a_players_text_stays_text(format, text):
    page = read(game_with(text), format)
    assert page.text.count(text) >= 3
    if format == "lonelog":
        assert page.tags.count("pre") == read(game_with("Plain"), format).tags.count("pre")
    else:
        assert page.tags == read(game_with("Plain"), format).tags


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_an_export_has_the_whole_story_and_no_hints(format, system):
    path = FIXTURES / f"{system}-finished.jsonl"
    entries = read_log(path).timeline.story
    hints = [entry.text for entry in entries if isinstance(entry, Hinted)]
    basis = next(entry.throws[0].basis for entry in entries if getattr(entry, "throws", ()))
    for flags in ((), ("--no-mechanics",)):
        text = read(path, format, *flags).text
        assert all(entry.text in text for entry in entries if isinstance(entry, Told))
        assert hints and not any(hint in text for hint in hints)
        assert NOTE in text and "Is the river high?" in text
        assert text.count("Beg one more crossing") <= 2 - bool(flags)
        assert (basis in text) == (not flags)


def test_lonelog_follows_the_notation(finished):
    text = exported(finished, "lonelog")
    for pattern in (
        r"### S1 \*The landing stage\*",
        r"### S2 \*Midstream\*",
        r"@ Beg one more crossing",
        r"\? Is the river high\?\n-> (Yes|No).*",
        r"d: .* -> .+",
        r"=> The boat rocks\.",
        r"\[N:Nan Tolley\|\w+\|ferrywoman\]",
        r"\[Clock:Lamp 0/6\]",
        r"\[Thread:Cross before the lamp goes out\|Closed\]",
    ):
        assert re.search(f"^{pattern}$", text, re.M), pattern


def test_a_note_cannot_pass_for_lonelog_notation():
    text = exported(game_with("@ Fly [N:Fake|ally]"), "lonelog").partition("## Session 1")[2]
    assert "[N:Fake" not in text
    assert "\n@ Fly" not in text


def test_the_page_needs_no_other_file(finished):
    page = exported(finished, "html")
    assert not re.search(r"src=|url\(|@import|<link|<script|href=\"[^#]", page)


def test_a_journal_never_takes_the_place_of_another(finished):
    timeline = read_log(finished).timeline
    paths = [keep_journal(timeline, FORMATS["markdown"], mechanics) for mechanics in (True, False)]
    assert [path.read_text(encoding="utf-8") for path in paths] == [
        exported(finished, "markdown"),
        exported(finished, "markdown", "--no-mechanics"),
    ]


def test_only_a_finished_story_says_that_it_is():
    with closing(start()) as open_game:
        assert "not over yet" in exported(open_game.path, "markdown")
        play_on(open_game.game)
        assert "*The end.*" in exported(open_game.path, "markdown")
