"""Exports, as a Markdown or HTML parser reads them."""

import re
from contextlib import closing
from html.parser import HTMLParser

import pytest
from attrs import evolve
from markdown_it import MarkdownIt

from content.library import find
from engine import systems
from engine.base.event_bases import Line, Voice
from engine.gm import asides
from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.play.game import Game
from engine.play.prompts import BACK
from engine.state.events import Answered, Hinted, Staked, Told
from saves.export.formats import FORMATS, keep_journal
from saves.home import home
from saves.log.reader import read_log
from tests.games import SYSTEMS, lonehand
from tests.saves.export.journals import rendered
from tests.saves.logs import FIXTURES, NOTE, ferry, play_on, start
from tui.cli.commands.simulate import script_for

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
        self.text += "" if self.lasttag == "style" else data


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


@pytest.mark.parametrize("format", ["markdown", "lonelog"])
@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("See http://example.com/a_b_c.", "http://example.com/a_b_c"),
        ("(https://example.com/~a/_b_(c)#d)", "https://example.com/~a/_b_(c)#d"),
        ("www.example.com/~a_b, I think", "http://www.example.com/~a_b"),
        ("Write to a_b_c@example.com", "mailto:a_b_c@example.com"),
    ],
)
def test_an_address_leads_where_it_was_typed_to(format, typed, address):
    text = rendered(format, Told(typed))
    page = MarkdownIt("gfm-like").render(text)
    assert re.findall(r'href="(.*?)"', page) == [address]
    assert typed in Read(page).text


def answered(*answers):
    """A game of free play's timeline after these keys, each with any words typed for it."""
    script = script_for(find("sandbox", home()), "v6", 1)
    game = Game(GameMaster(script, Setup(1, script.system.sheets.quick_start)))
    for key, *typed in answers:
        game.answer(key or game.prompt.default, *typed)
    return game.timeline


@pytest.mark.parametrize("format", FORMATS)
def test_a_check_in_the_players_words_is_story(format):
    timeline = answered(("own-check", "I vault the gate"), ("agility",), ("",), ("",))
    (staked,) = (e for step in timeline.steps for e in step.events if isinstance(e, Staked))
    after = FORMATS[format].render(timeline, False).partition("I vault the gate")[2]
    assert ("It works." if staked.success else "It fails.") in after


@pytest.mark.parametrize("format", FORMATS)
def test_backing_out_is_not_story(format):
    timeline = answered(("own-check", "I vault the gate"), ("agility",), (BACK,), ("scene",))
    text = FORMATS[format].render(timeline, True)
    labels = [entry.label for entry in timeline.story if isinstance(entry, Answered)]
    assert [label in text for label in labels] == [False, False, False, True]
    assert "vault" not in text


def test_a_name_typed_in_free_play_is_told_once():
    story = FORMATS["markdown"].render(answered(("own-scene", "The salt pans")), False)
    assert story.partition("\n---\n")[0].count("The salt pans") == 1


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("voice", Voice)
def test_an_entry_of_a_new_kind_is_read_by_its_voice(format, voice):
    omen = type("Omen", (Line,), {"tag": "omen", "voice": voice})("A crow lands")
    assert ("A crow lands" in rendered(format, omen)) == (voice is not Voice.HINT)
    story = rendered(format, omen, mechanics=False)
    assert ("A crow lands" in story) == (voice not in (Voice.HINT, Voice.RULES))
    assert "Epilogue" not in story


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
