"""The game's own adventures and settings."""

import re
from collections import Counter
from itertools import combinations
from statistics import mean

import pytest

from content.library import SETTINGS, plots
from content.loader import from_source, load_adventure
from content.opening import open_listing
from engine.base.text import article
from engine.bots.players import BOTS
from engine.bots.simulation import play_with
from engine.state import events as e
from tests import games

FILES = [
    *(games.SHELF[id].path for id in games.WRITTEN),
    *(p for id in games.GENERATED for p in plots(id)),
]


def played(adventure, seed):
    """A game, with the system and the bot going round with the seed."""
    game = games.game(adventure, games.SYSTEMS[seed % 4], seed)
    play_with(list(BOTS.values())[seed % 3], game)
    return game


def flaws(text):
    """Whatever shows that a slot was filled badly."""
    yield from re.findall(
        r"[{}|]|\w  +\w| [,.;]|\b(?:the|an?) (?:the|an?) |\bsomeone's grudge", text
    )
    yield from re.findall(r"(?:^|[a-z]{3}\. )(?:he|she|it|the|an?) ", text)
    for said, noun in re.findall(r"(?:^|(?<=[.“] )|(?<=[a-z] ))([Aa]n?) ([a-z]{3,})", text):
        if said.lower() != article(noun) and noun not in ("and", "hotel"):
            yield f"{said} {noun}"


def phrases(game):
    story = (entry for entry in game.timeline.story if not isinstance(entry, e.Hinted))
    words = re.findall(r"[\w']+", " ".join(entry.words for entry in story).lower())
    return {tuple(words[at : at + 8]) for at in range(len(words) - 7)}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_it_passes_the_checks_that_a_players_file_must(path):
    loaded = load_adventure(path, thorough=True)
    assert len(loaded.adventure.endings) >= 3
    assert loaded.advice == ()


def test_each_setting_has_a_written_adventure_of_fourteen_scenes():
    adventures = [games.script(id, "v6").adventure for id in games.WRITTEN]
    assert sorted(adventure.setting for adventure in adventures) == games.GENERATED
    assert all(len(adventure.scenes) >= 14 for adventure in adventures)


@pytest.mark.parametrize("adventure", [*games.WRITTEN, *games.GENERATED])
def test_games_end_and_read_as_written(adventure):
    for seed in range(60):
        game = played(adventure, seed)
        assert game.world.result, seed
        prose = [
            entry.words
            for entry in game.timeline.story
            if isinstance(entry, e.Told | e.Answered | e.Met)
        ]
        assert [(flaw, text) for text in prose for flaw in flaws(text)] == [], seed
        if adventure in games.GENERATED:
            scenes = Counter(
                entry.id for entry in game.timeline.story if isinstance(entry, e.SceneEntered)
            )
            assert max(scenes.values()) == 1


@pytest.mark.parametrize("setting", games.GENERATED)
def test_two_games_share_at_most_a_quarter_of_their_phrases_on_average(setting):
    sets = [phrases(played(setting, seed)) for seed in range(0, 96, 4)]
    assert mean(len(a & b) / min(len(a), len(b)) for a, b in combinations(sets, 2)) <= 0.25


@pytest.mark.parametrize("setting", games.GENERATED)
def test_a_seed_gives_the_same_premise_under_every_system(setting):
    for seed in range(10):
        worlds = [games.game(setting, system, seed).world for system in games.SYSTEMS]
        assert (
            len({(w.premise.title, w.premise.goal, w.people["villain"].name) for w in worlds}) == 1
        )


@pytest.mark.parametrize("setting", SETTINGS)
def test_free_play_in_our_own_settings_passes_the_checks_that_its_launch_skips(setting):
    loaded = open_listing(games.SHELF["sandbox"], 1, setting)
    assert from_source(loaded.source).adventure == loaded.adventure
