import pytest
from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.gm import asides
from engine.gm.master import GameMaster
from engine.gm.oracle import Likelihood, yes_or_no
from engine.play.game import RESTARTED, Game
from engine.play.prompts import PromptKind
from engine.state.aside_events import Noted, OracleAsked
from engine.state.fold import fold
from engine.state.timeline import CHECKPOINT_EVERY
from engine.state.world import World
from tests import games


@pytest.fixture
def game():
    return games.game("drowned-bell", "statless")


def defaults(game, count):
    for _ in range(count):
        game.answer(game.prompt.default)


def test_undo_goes_back_any_number_of_steps_and_keeps_notes_and_oracle_answers(game):
    worlds = []
    for _ in range(2 * CHECKPOINT_EVERY + 1):
        worlds.append((game.world, game.prompt))
        defaults(game, 1)
    asides.note(game, "Mind the rector.")
    asides.ask(game, "Is he in?", games.script("drowned-bell", "v6").adventure.lore.tables)
    for before in reversed(worlds):
        game.undo()
        assert (game.world, game.prompt) == before
    assert [type(entry) for entry in game.timeline.story[-2:]] == [Noted, OracleAsked]
    with pytest.raises(RefusedError, match="nothing to undo"):
        game.undo()


def test_a_step_that_cannot_be_saved_has_not_happened(game):
    def full_disk(step, world):
        raise RefusedError("The disk is full.")

    defaults(game, 1)
    game = Game(GameMaster(games.script("drowned-bell", "statless")), game.timeline, full_disk)
    before = (game.world, game.prompt, games.told(game))
    for act in (lambda: defaults(game, 1), game.undo, lambda: asides.note(game, "Lost?")):
        with pytest.raises(RefusedError, match="full"):
            act()
        assert (game.world, game.prompt, games.told(game)) == before


def test_a_wrong_answer_names_the_valid_ones_and_changes_nothing(game):
    with pytest.raises(RefusedError, match=game.prompt.default):
        game.answer("fly")
    assert len(game.timeline.steps) == 1


def test_an_unfinished_command_that_no_longer_matches_restarts_and_says_so(game):
    menu = game.prompt
    asides.use_physical_dice(game, True)
    defaults(game, 1)
    assert game.prompt.kind is PromptKind.DICE
    script = games.script("drowned-bell", "statless")
    scene = script.adventure.scenes[game.world.scene.id]
    first, *rest = scene.beats
    reworded = tuple(evolve(choice, label="Reworded") for choice in first.choices)
    scenes = {**script.adventure.scenes}
    scenes[game.world.scene.id] = evolve(scene, beats=(evolve(first, choices=reworded), *rest))
    changed = GameMaster(evolve(script, adventure=evolve(script.adventure, scenes=scenes)))
    resumed = Game(changed, game.timeline)
    assert RESTARTED in games.told(resumed)
    assert resumed.prompt.default == menu.default
    assert resumed.world.physical_dice
    assert len(Game(changed, resumed.timeline).timeline.steps) == len(resumed.timeline.steps)


def test_wrong_physical_dice_are_asked_for_again(game):
    asides.use_physical_dice(game, True)
    defaults(game, 1)
    with pytest.raises(RefusedError, match="cannot show 200"):
        game.answer("faces", "200")
    game.answer("faces", "07")
    assert ": 07" in games.told(game)


def test_two_people_given_one_name_are_told_apart():
    game = games.game("drowned-bell", "advantage")
    for who in game.world.party[:2]:
        asides.rename(game, who, "Old Tom")
    assert [person.name for person in game.world.members[:2]] == ["Old Tom", "Old Tom (2)"]


def test_typed_text_loses_its_control_characters_and_keeps_its_paragraphs(game):
    asides.note(game, "One\x1b[2J\r\n\r\nTwo\x07 [/]")
    assert game.timeline.story[-1].words == "One[2J\n\nTwo [/]"


def test_free_dice_follow_the_seed_and_show_what_was_dropped():
    throws = []
    for _ in range(2):
        game = games.game("sandbox", "v6")
        asides.throw(game, "4d6kh3+2")
        throws.append(game.timeline.story[-1])
    kept = [int(f) for f in throws[0].faces.partition(")")[0][1:].split(", ") if f.isdigit()]
    assert throws[0] == throws[1]
    assert (len(kept), sum(kept) + 2) == (3, throws[0].total)


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ("999999999d6", "at most 1,000"),
        ("1d0", "at least 1 side"),
        ("cheese", "not dice"),
        ("1/0", "cannot be"),
    ],
)
def test_impossible_free_dice_are_refused(game, dice, reason):
    with pytest.raises(RefusedError, match=reason):
        asides.throw(game, dice)


@pytest.mark.parametrize(
    ("likelihood", "share"), zip(Likelihood, (0.1, 0.3, 0.5, 0.7, 0.9), strict=True)
)
def test_the_oracle_says_yes_as_often_as_it_claims(likelihood, share):
    tables = games.script("drowned-bell", "v6").adventure.lore.tables
    answers = [yes_or_no(likelihood, tables, Stream(seed))[1] for seed in range(3000)]
    assert sum(answer.startswith("Yes") for answer in answers) / 3000 == pytest.approx(
        share, abs=0.03
    )
    for rider in (", and", ", but", "A twist"):
        assert 100 < sum(rider in answer for answer in answers) < 800


def test_any_step_can_be_looked_back_on_through_a_maze_of_undos():
    game, chance = games.game("sandbox", "statless"), Stream(5)
    for _ in range(400):
        if game.timeline.can_undo and not chance.below(3):
            game.undo()
        else:
            game.answer(chance.pick(["scene", "person"]))
        steps = game.timeline.steps
        count = 1 + chance.below(len(steps))
        events = (event for step in steps[:count] for event in step.events)
        assert game.timeline.position_after(count).world == fold(World(), events)
