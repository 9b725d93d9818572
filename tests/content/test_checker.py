"""Files as players write them."""

import copy
import json
import re
import tomllib
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from content.files import DEEPEST, LARGEST_FILE
from content.library import STARTER, listings
from content.loader import load_adventure
from content.problems import ContentError
from engine import systems
from engine.bots.players import random_bot
from engine.bots.simulation import play_with
from engine.gm.script import Script
from tests import games
from tests.games import lonehand

TEXT = STARTER.read_text(encoding="utf-8")
DOCS = Path(__file__).parents[2] / "docs"


def written(folder, text, name="tale.toml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def changed(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        changed('"hard"', '"Hard"'),
        changed('"fantasy"', '"Fantasy"'),
    ],
    ids=["byte-order mark", "CRLF", "capital word", "capital setting"],
)
def test_a_file_as_people_save_it_loads_the_same(tmp_path, text):
    loaded = load_adventure(written(tmp_path, text)).adventure
    assert evolve(loaded, dealt=None) == evolve(load_adventure(STARTER).adventure, dealt=None)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('next = "saved"', 'next = "svaed"', "Did you mean 'saved'?"),
        ('approach = "force"', 'aproach = "force"', "Did you mean 'approach'?"),
        ('approach = "force"', 'approach = "forse"', "Did you mean 'force'?"),
        ("size = 4", "size = 2.9", "should be a whole number"),
        ("size = 4", 'size = "4"', "should be a whole number"),
        ("size = 4", "size = true", "should be a whole number"),
        ("size = 4", "size = 400", "Use 1 to 30"),
        ('title = "The Last Ferry"', 'title = ""', "The title is empty"),
        ('{ text = "It lasts exactly one crossing.", next', "{ next", "'text' is missing"),
        ('when = "channel"', 'stay = "false"', "should be true or false"),
        ('when = "channel"', 'when = "chanel"', "Did you mean 'channel'?"),
        ('helped = "ally ferry"', 'helped = "ally fery"', "Did you mean 'ferry'?"),
        ('setting = "fantasy"', 'setting = "fantsy"', "Did you mean 'fantasy'?"),
        ("Tell {ferry} who", "Tell {fery} who", "Did you mean 'ferry'?"),
        ("Tell {ferry} who", "Tell {ferry who", "never closed"),
        ("Tell {ferry} who", "Tell {ally} who", 'Add when = "ally"'),
        ('win = { text = "Each', 'success = { text = "Each', "Did you mean 'win'?"),
        ('when = "channel"', 'next = "island"', "belongs inside win, fail or then"),
        ('when = "channel"', 'when = "not channel"', 'Write unless = "channel"'),
        ('when = "channel"', 'when = "clock 4"', "over when the clock reaches 4"),
        ("warnings.3", "warnings.9", "The clock stops at 4"),
    ],
)
def test_a_slip_is_reported_alone_with_its_file_line_and_fix(tmp_path, old, new, said):
    text = changed(old, new)
    path = written(tmp_path, text)
    ran = lonehand("check", path)
    (message,) = ran.err.splitlines()
    assert ran.status == 1
    assert message.startswith(f"{path}:{text[: text.index(new)].count(chr(10)) + 1}: ")
    assert said in message


FIGHT = """
[scenes.river.fights.pike]
foes = "ferry"
won = { text = "Won." }
fled = { text = "Fled." }
lost = { text = "Lost." }
"""


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TEXT + FIGHT, "Nothing starts this fight"),
        (changed('when = "channel"', 'when = "channel"\nunless = "channel"'), "Both when and"),
        (
            changed('fail = { text = "You go', 'fail = { gain = "channel", text = "You go').replace(
                ', gain = "channel" }', " }"
            ),
            "cannot have 'channel' yet",
        ),
        (changed('"The Last Ferry"', "“The Last Ferry”"), "straight quotes"),
        (changed("It lasts exactly", 'It "lasts" exactly'), "speech inside text"),
        (changed('"The Last Ferry"', '"The Last\nFerry"'), "three quotes"),
        (changed('"fantasy"', "fantasy"), 'Put words in "quotes"'),
        (TEXT + '[tables.w]\ntitle = "W"', "a file of their own"),
        ('[tables.w]\ntitle = "W"\ndie = "six"\nrolls = { 1-6 = "Rain" }', "not dice"),
    ],
    ids=lambda value: value[:30],
)
def test_a_first_mistake_gets_one_message_with_its_fix(tmp_path, text, said):
    (message,) = lonehand("check", written(tmp_path, text)).err.splitlines()
    assert said in message


def test_every_problem_is_reported_at_once(tmp_path):
    text = changed("size = 4", 'size = "big"\ncolour = 1').replace(
        'next = "saved"', 'next = "svaed"'
    )
    text = text.replace(', next = "stranded"', "")
    text += '[scenes.attic]\ntitle = "Attic"\nnext = "saved"\nbeats = [{ text = "Dust." }]\n'
    err = lonehand("check", written(tmp_path, text)).err
    for said in (
        "clock.size",
        "'colour'",
        "'svaed'",
        "no way on",
        "scenes.attic: This scene is unreachable",
    ):
        assert said in err


def test_a_loop_with_no_way_out_is_a_dead_end(tmp_path):
    text = changed('title = "Mid-river"', 'title = "Mid-river"\nnext = "river"')
    assert (
        "scenes.river: No ending can be reached" in lonehand("check", written(tmp_path, text)).err
    )


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ('die = 6\nrolls = { 1-2 = "a", 4-6 = "b" }', "gap at 3"),
        ('die = 6\nrolls = { 1-4 = "a", 3-6 = "b" }', "overlap at 3, 4"),
        ('die = 6\nrolls = { 1-7 = "a" }', "not a roll of a d6"),
        ('rows = ["a {omen}"]', "calls itself (omen → omen)"),
        ('rows = ["a {omn}"]', "Did you mean 'omen'?"),
    ],
)
def test_a_faulty_table_is_reported(tmp_path, rows, said):
    ran = lonehand("check", written(tmp_path, f'[tables.omen]\ntitle = "Omens"\n{rows}'))
    assert ran.status == 1
    assert said in ran.err


def test_tables_that_multiply_without_looping_are_refused(tmp_path):
    tables = (f'tables.t{n} = {{ title = "T", rows = "{f"{{t{n + 1}}}" * 9}" }}' for n in range(8))
    text = "\n".join((*tables, 'tables.t8 = { title = "T", rows = "x" }'))
    assert "1,000 in all" in lonehand("check", written(tmp_path, text)).err


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("#" * (LARGEST_FILE + 1), f"{LARGEST_FILE:,} bytes"),
        ("a = " + "[" * 50_000 + "]" * 50_000, f"{DEEPEST} deep"),
        ("a." * 200_000 + "a = 1", f"{DEEPEST} deep"),
        ("[" + "a." * 200_000 + "a]", f"{DEEPEST} deep"),
        (TEXT.encode("utf-16"), "Save it as UTF-8"),
        ("title = ", "not valid TOML"),
        ("# to do\n", ":1: The file is empty"),
    ],
    ids=["huge", "deep list", "deep key", "deep header", "UTF-16", "not TOML", "empty"],
)
def test_a_file_past_the_limits_is_refused_with_the_cause(tmp_path, text, said):
    ran = lonehand("check", written(tmp_path, text))
    assert ran.status == 1
    assert said in ran.err


def test_control_characters_in_an_adventure_never_reach_the_terminal(tmp_path):
    path = written(tmp_path, changed("The Last Ferry", r"[/]\u001b[2J Ferry"))
    out = lonehand("play", path, "--plain").out
    assert "[/][2J Ferry" in out
    assert "\x1b" not in out


def test_the_data_folder_is_searched_and_a_broken_file_there_stops_nothing(home):
    written(home, TEXT, "adventures/ferry.toml")
    written(home, "title = [", "broken.toml")
    written(home, '[tables.omen]\ntitle = "Omens"\nrows = ["a white crow"]', "tables/mine.toml")
    assert [listing.id for listing in listings(home) if listing.own] == ["ferry", "broken"]
    assert "A white crow" in lonehand("play", "ferry", "--plain", typed="/inspire omen\n").out
    assert "broken.toml" in lonehand("play", "broken", "--plain").err


def test_new_writes_a_working_adventure_and_overwrites_nothing(tmp_path):
    path = tmp_path / "mine.toml"
    assert lonehand("new", path).status == lonehand("check", path).status == 0
    path.write_text("mine")
    assert lonehand("new", path).status == 1
    assert path.read_text() == "mine"


def test_each_step_of_the_tutorial_gives_a_sound_adventure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = ""
    for step in (DOCS / "writing-adventures.md").read_text(encoding="utf-8").split("\n## ")[1:]:
        if edit := re.search(r"Change the .* `(.*)` to `(.*)`", step):
            text = text.replace(edit[1], edit[2], 1)
        text += "".join(re.findall(r"```toml\n(.*?)```", step, re.S))
        assert lonehand("check", written(tmp_path, text, "bees.toml")).err == ""
        for command in re.findall(r"^\$ lonehand (.*)", step, re.M):
            assert lonehand(*command.split(), typed="\n" * 50).status == 0
    assert len(load_adventure(tmp_path / "bees.toml").adventure.scenes) == 3


def test_the_examples_of_the_reference_load(tmp_path):
    page = (DOCS / "adventure-format.md").read_text(encoding="utf-8")
    page += (DOCS / "fights.md").read_text(encoding="utf-8")
    page += (DOCS / "tables.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```toml\n(.*?)```", page, re.S)
    scene, tables = blocks[0], next(block for block in blocks if "[tables." in block)
    fight = next(block for block in blocks if ".fights." in block)
    frame = """
    title = "T"
    setting = "gothic"
    goal = "G"
    route = "sluice"
    clock = { name = "Tide", size = 4, ending = "crypt" }
    endings.crypt = { title = "End", result = "price", text = "The end." }
    people.odo = {}
    foes.drowned = { name = "drowned man" }
    things.key = { kind = "item", name = "the key" }
    things.alarm = { kind = "flag" }
    """
    assert lonehand("check", written(tmp_path, frame + scene + fight)).err == ""
    assert lonehand("check", written(tmp_path, tables)).err == ""


def places(value, at=()):
    inner = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, each in inner:
        yield (*at, key)
        yield from places(each, (*at, key))


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {toml(v)}" for k, v in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


DOCUMENT = tomllib.loads(TEXT)
KEYS = [
    "next",
    "when",
    "unless",
    "stay",
    "detour",
    "id",
    "fight",
    "lose",
    "leave",
    "recruit",
    "enemy",
    "steal",
    "harm",
    "meet",
    "kind",
    "against",
]
WORDS = [
    "",
    " ",
    "landing",
    "river",
    "island",
    "saved",
    "onward",
    "ferry",
    "channel",
    "serious",
    "any",
]
VALUES = st.sampled_from(
    [*WORDS, "{hero}", "{channel}", "ally", "gone ferry", 0, -1, 99, 1.5, True, [], {}, [[]], None]
)


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(st.integers(0, 999), st.sampled_from([None] * 8 + KEYS), VALUES),
        min_size=1,
        max_size=3,
    ),
    st.sampled_from(games.SYSTEMS),
)
def test_a_mutated_adventure_gets_a_located_error_or_plays_to_an_ending(tmp_path, changes, system):
    document = copy.deepcopy(DOCUMENT)
    for number, new_key, value in changes:
        spots = list(places(document))
        *path, key = spots[number % len(spots)]
        holder = document
        for step in path:
            holder = holder[step]
        if value is None:
            del holder[key]
        else:
            holder[new_key if new_key and isinstance(holder, dict) else key] = copy.deepcopy(value)
    path = written(tmp_path, "\n".join(f"{key} = {toml(value)}" for key, value in document.items()))
    try:
        adventure = load_adventure(path).adventure
    except ContentError as error:
        assert re.match(rf"{re.escape(str(path))}:\d+: ", str(error))
        return
    for seed in range(3):
        game = games.begin(Script(adventure, systems.load(system)), seed)
        play_with(random_bot, game)
        assert game.world.result


def test_a_table_in_braces_can_run_over_lines_and_a_fault_in_it_has_its_first_line(tmp_path):
    text = changed('then = { text = "It lasts', 'then = {\nclock = "1",\ntext = "It lasts')
    line = text.split("\n").index("then = {") + 1
    (message,) = lonehand("check", written(tmp_path, text)).err.splitlines()
    assert f":{line}:" in message and "whole number" in message
