"""The tables of a data folder, as the oracle has them."""

import json

import pytest

from content.tables import index
from content.tables.collection import Collection
from engine.base.errors import RefusedError
from saves.drafts import NOTE, keep_draft
from saves.home import set_aside
from tests.content.tables.test_formats import written
from tests.games import lonehand

BIRDS = 'tables.birds = {title = "Sea birds", rows = ["a shag"]}\n'


def ids(home):
    return [entry.id for entry in Collection(home, home).entries]


def test_tables_are_found_at_any_depth_but_not_among_the_games_own_files(home):
    written(home, "a/b/c/d/deep.txt", "x")
    for name in ("saves/x.txt", "journals/x.txt", ".obsidian/x.txt", "README.txt", "mine/x.txt"):
        written(home, name, "x")
    written(home, "mine/setting.toml", BIRDS)
    written(home, "settings.json", "{}")
    written(home, "ferry.toml", 'title = "The ferry"\n[scenes.landing]')
    assert ids(home) == ["deep"]
    assert not Collection(home, home).faults


def test_an_unfinished_note_and_files_set_aside_are_not_taken_for_tables(home):
    keep_draft(NOTE, "I do not trust the ferryman")
    for name in ("settings.json", "read.json"):
        written(home, name, "{")
        set_aside(home / name)
    written(home, "mine/drafts/omens.txt", "x")
    assert ids(home) == ["omens"]
    assert not Collection(home, home).faults


def test_a_bad_file_or_table_is_named_and_takes_no_other_with_it(home):
    written(home, "coast.toml", BIRDS + 'tables.swell = {title = 3, rows = ["low"]}')
    (home / "latin.csv").write_bytes(b"caf\xe9")
    for _ in ("read", "remembered"):
        tables = Collection(home, home)
        assert [entry.id for entry in tables.entries] == ["birds"]
        assert "coast.toml:2: tables.swell.title" in tables.faults[home / "coast.toml"][0]
        assert "UTF-8" in tables.faults[home / "latin.csv"][0]
    with pytest.raises(RefusedError, match="should be text"):
        tables.named("swell")


def test_tables_of_one_name_each_get_an_id(home):
    for name in ("a.toml", "b.toml", "c/b.toml"):
        written(home, name, BIRDS)
    assert ids(home) == ["birds", "b.birds", "b.birds-2"]


def test_part_of_a_name_finds_a_table_or_lists_those_it_could_be(home):
    for name in ("Sea Birds.txt", "Sea Beasts.txt", "Sea.txt"):
        written(home, name, "x")
    tables = Collection(home, home)
    assert [tables.named(typed).title for typed in ("BIRD", "sea")] == ["Sea Birds", "Sea"]
    with pytest.raises(RefusedError, match=r"2 tables match 'sea b': sea-beasts .* sea-birds"):
        tables.named("sea b")


def test_only_files_that_have_changed_are_read_again(home, monkeypatch):
    written(home, "same.txt", "x")
    changed = written(home, "changed.txt", "x")
    assert ids(home) == ["changed", "same"]
    changed.write_text("# One\nx\n# Two\ny")
    read, original = [], index.read_file
    monkeypatch.setattr(index, "read_file", lambda path: read.append(path) or original(path))
    assert ids(home) == ["one", "two", "same"]
    assert read == [changed]


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"x": 1}', '{"x": [1]}'])
def test_a_damaged_index_changes_nothing(home, damage):
    written(home, "birds.txt", "x")
    written(home, index.INDEX, damage)
    assert ids(home) == ["birds"]


def test_the_command_lists_the_settings_tables_and_the_players(home):
    written(home, "coast.toml", BIRDS)
    listed = json.loads(lonehand("tables", "--json").out)
    assert listed[-1] == {"id": "birds", "title": "Sea birds", "rows": 1}
    assert "gothic.twist" in [table["id"] for table in listed]
