"""A saga is a log like any other."""

import json
from contextlib import closing

import pytest

from tests.games import lonehand, told
from tests.saves.logs import lines_of, play_on, story
from tests.tui.forms.menus import accept, heroes
from tui.games.open_game import OpenGame

DEFAULTS = "\n" * 3000


@pytest.fixture
def saga(tmp_path):
    """The log of a whole saga, played on defaults in plain mode."""
    path = tmp_path / "saga.jsonl"
    flags = ("--system", "statless", "--seed", 2, "--name", "Kit", "--save", path, "--plain")
    ran = lonehand("saga", "gothic", *flags, typed=DEFAULTS)
    assert ran.status == 0, ran.err
    return path


def lines_with(path, tag):
    return [n for n, line in enumerate(lines_of(path)) if f'"is": "{tag}"' in json.dumps(line)]


def test_defaults_reach_the_end_and_every_command_covers_all_its_tales(saga):
    report = json.loads(lonehand("verify", saga, "--json").out)
    assert report["adventures"] == 5 and report["outcome"]
    with closing(OpenGame.resume(saga)) as open_game:
        titles = [chapter.hook.title for chapter in open_game.game.world.saga.chapters]
    for format in ("markdown", "html", "lonelog"):
        journal = lonehand("export", saga, "--format", format).out
        assert all(title.split("'")[0] in journal for title in titles)
    assert all(title in story(saga) for title in titles)


def test_a_saga_that_is_cut_off_at_any_hand_over_comes_to_the_same_end(saga, tmp_path):
    whole, lines = story(saga), saga.read_bytes().splitlines(keepends=True)
    closed, opened = lines_with(saga, "tale_closed")[0], lines_with(saga, "tale_opened")[1]
    for number in (closed, closed + 1, opened, opened + 1):
        cut = tmp_path / f"cut-{number}.jsonl"
        cut.write_bytes(b"".join(lines[:number]) + lines[number][:40])
        with closing(OpenGame.resume(cut)) as open_game:
            play_on(open_game.game)
        assert story(cut) == whole


def test_undo_goes_back_into_the_last_tale(saga, tmp_path):
    branch = tmp_path / "branch.jsonl"
    step = lines_with(saga, "tale_closed")[0] - 1
    assert lonehand("branch", saga, "--step", step, "--save", branch).status == 0
    with closing(OpenGame.resume(branch)) as open_game:
        game = open_game.game
        home = told(game)
        assert not game.world.outer
        open_game.undo()
        assert game.world.outer and game.world.ending
        game.answer(game.prompt.default)
        assert told(game) == home


def test_a_damaged_tale_is_named_and_the_saga_goes_on(saga):
    lines, number = saga.read_bytes().splitlines(keepends=True), lines_with(saga, "tale_opened")[1]
    with closing(OpenGame.resume(saga)) as open_game:
        title = open_game.game.world.saga.chapters[1].hook.title
    lines[number + 3] = b"{ink}\n"
    saga.write_bytes(b"".join(lines))
    ran = lonehand("verify", saga, "--json")
    assert title in ran.err and json.loads(ran.out)["outcome"]


@pytest.mark.parametrize("later", [0, 3])
def test_a_saga_with_a_damaged_tale_is_exported(saga, later):
    lines, number = saga.read_bytes().splitlines(keepends=True), lines_with(saga, "tale_opened")[0]
    lines[number + later] = b"{ink}\n"
    saga.write_bytes(b"".join(lines))
    ran = lonehand("export", saga, "--format", "lonelog")
    assert ran.status == 0 and ran.out.count("Between tales") == 4


def test_a_saga_pays_its_hero_once_for_all_five_tales(saga):
    with closing(OpenGame.resume(saga)) as open_game:
        accept(open_game)
    assert [(hero.rank, len(hero.deeds)) for hero in heroes() if not hero.dead] == [(5, 1)]
