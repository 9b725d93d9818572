"""What every rule system must do. A fifth, which only these tests know, is held to it too."""

import json
from collections import defaultdict
from fractions import Fraction
from math import sqrt

import pytest
from attrs import evolve

from content.lore import lore_of
from content.practice import set_fight
from engine import systems
from engine.base.event_bases import Event
from engine.base.streams import Stream
from engine.base.vocabulary import Cover, Crowd, Ground, Light, Opening
from engine.bots.players import random_bot, sensible_bot
from engine.bots.simulation import bot_for, play_with
from engine.dice.odds import spread
from engine.gm.asides import note, rename, throw, use_physical_dice
from engine.gm.fights.intents import due, intending
from engine.gm.master import GameMaster
from engine.play.game import Game
from engine.play.menus import menu
from engine.play.prompts import Deed, PromptKind
from engine.state import events as e
from engine.state.fight import AimKind, Field, Plan, SceneryKind
from engine.state.fold import fold
from engine.state.people import Sheet, Trait
from engine.state.timeline import StepKind, Timeline
from engine.state.world import World
from engine.systems.seam.calculator import Given
from engine.systems.seam.sheets import Record
from engine.systems.seam.tactics import EXPOSED, as_intended
from saves.codec import event_to_json, from_json
from tests import games
from tests.engine.systems import coin
from tests.tables import ScriptedTable
from tui.views.rulebook import rules_lines

pytestmark = pytest.mark.parametrize("system", [*games.SYSTEMS, "coin"])
FOES = tuple(lore_of("gothic")["foes"])
AIMS, SCENERY = (None, *AimKind), tuple(SceneryKind)


@pytest.fixture(autouse=True)
def fifth_system(monkeypatch):
    monkeypatch.setitem(systems.PACKAGES, "coin", coin.__name__)


def random_bout(system, seed):
    """A practice fight with foes, conditions, aim and scenery picked by the seed."""
    chance = Stream(seed, "bout")
    foes = tuple(chance.pick(FOES) for _ in range(1 + chance.below(4)))
    opening, *rest = (chance.pick(list(kind)) for kind in (Opening, Cover, Light, Ground, Crowd))
    field = Field(opening, chance.below(40), *rest, not chance.below(3))
    scenery = (SCENERY[seed % 4], SCENERY[seed % 4 - 1])
    return games.bout(system, foes, field, AIMS[seed % len(AIMS)], scenery)


def scripts(system):
    for seed, adventure in enumerate((*games.WRITTEN, *games.GENERATED, "sandbox")):
        yield seed, games.script(adventure, system, seed)
    for seed in range(8):
        yield seed, random_bout(system, seed)


def reloaded(timeline):
    """The same steps, by way of JSON."""
    copy = Timeline()
    for step in timeline.steps:
        lines = [json.dumps(event_to_json(event)) for event in step.events]
        events = tuple(from_json(json.loads(line), Event) for line in lines)
        # Equality alone would let a word of the vocabulary come back as mere text.
        assert repr(events) == repr(step.events)
        copy.add(evolve(step, events=events))
    return copy


def events_of(game):
    return [event for step in game.timeline.steps for event in step.events]


def test_random_games_end_and_their_world_is_the_fold_of_their_events(system):
    for seed, script in scripts(system):
        game = games.begin(script, seed)
        play_with(random_bot, game)
        assert game.prompt is None
        assert game.world == fold(World(), events_of(game)) == reloaded(game.timeline).world


def test_defaults_alone_reach_an_ending(system):
    for seed, script in scripts(system):
        game = games.begin(script, seed)
        play_with(lambda prompt, *_: prompt.option(prompt.default), game)
        assert game.world.result


def test_every_menu_is_sound(system):
    def bot(prompt, world, chance):
        keys = [option.key for option in prompt.options]
        assert len(set(keys)) == len(keys)
        assert not prompt.option(prompt.default).asks
        assert sum(row.default for row in menu(prompt)) == 1
        assert all(0 <= option.odds.chance <= 1 for option in prompt.options if option.odds)
        return random_bot(prompt, world, chance)

    for seed, script in scripts(system):
        play_with(bot, games.begin(script, seed))


def test_stopping_and_resuming_at_every_prompt_changes_nothing(system):
    for seed, script in list(scripts(system))[::3]:
        straight, stopped = games.begin(script, seed), games.begin(script, seed)
        chance = Stream(seed)
        while straight.prompt:
            stopped = Game(GameMaster(script), stopped.timeline)
            assert stopped.prompt == straight.prompt
            key = random_bot(straight.prompt, straight.world, chance).key
            straight.answer(key)
            stopped.answer(key)
        assert events_of(stopped) == events_of(straight)
        assert Game(GameMaster(script), reloaded(stopped.timeline)).world == straight.world


def test_neither_undo_nor_asides_can_reroll_a_choice(system):
    for seed, script in list(scripts(system))[::4]:
        game, chance = games.begin(script, seed), Stream(seed)
        while prompt := game.prompt:
            key, before = random_bot(prompt, game.world, chance).key, game.world
            game.answer(key)
            first = game.timeline.steps[-1]
            note(game, "Hm.")
            game.undo()
            throw(game, "2d6")
            assert (game.prompt, game.world) == (prompt, before)
            game.answer(key)
            assert game.timeline.steps[-1] == first


def test_renaming_someone_in_the_middle_of_a_roll_restarts_nothing(system):
    game, chance = games.begin(random_bout(system, 3), 3), Stream(3)
    while game.prompt:
        rename(game, game.world.party[0], f"Kit {len(game.timeline.steps)}")
        game.answer(sensible_bot(game.prompt, game.world, chance).key)
    assert StepKind.RESTART not in {step.kind for step in game.timeline.steps}


def test_physical_dice_are_asked_for_and_used(system):
    for seed, script in list(scripts(system))[::5]:
        game, chance, asked = games.begin(script, seed), Stream(seed), 0
        use_physical_dice(game, True)
        while (prompt := game.prompt) and len(game.timeline.steps) < 150:
            if prompt.kind is not PromptKind.DICE:
                game.answer(sensible_bot(prompt, game.world, chance).key)
                continue
            count, sides = map(int, prompt.title.split("roll ")[1].split()[0].split("d"))
            game.answer("faces", " ".join(str(1 + chance.below(sides)) for _ in range(count)))
            asked += 1
        assert asked


def test_the_odds_shown_match_how_often_it_happens_in_scenes_and_in_fights(system):
    staked = defaultdict(list)
    for seed in range(200):
        script = (
            random_bout(system, seed % 50) if seed % 5 else games.script("gothic", system, seed)
        )
        game, chance = games.begin(script, seed), Stream(seed)
        while prompt := game.prompt:
            # Any roll on the menu, then the defaults within it, as the odds assume.
            rolled = [option for option in prompt.options if option.odds]
            if prompt.kind in (PromptKind.SCENE, PromptKind.TURN):
                kind = prompt.kind
            game.answer(
                chance.pick(rolled).key if rolled and kind is prompt.kind else prompt.default
            )
            for event in game.timeline.steps[-1].events:
                if isinstance(event, e.Staked):
                    staked[kind, event.chance > 0.5].append(event)
    assert {kind for kind, _ in staked} == {PromptKind.SCENE, PromptKind.TURN}
    for group in staked.values():
        expected = sum(event.chance for event in group)
        deviation = sqrt(sum(event.chance * (1 - event.chance) for event in group))
        assert abs(sum(event.success for event in group) - expected) <= 3.5 * deviation


def turns(system, seeds=range(18)):
    """Each of the party's turns in some practice fights that two heroes play at random."""
    for seed in seeds:
        script, chance = random_bout(system, seed), Stream(seed)
        game = games.begin(script, seed, script.system.sheets.ready[:2])
        while prompt := game.prompt:
            if prompt.kind is PromptKind.TURN:
                yield script.system.combat, game.world, prompt
            staying = tuple(option for option in prompt.options if not option.does(Deed.FLEE))
            game.answer(random_bot(evolve(prompt, options=staying), game.world, chance).key)


def test_every_foe_with_a_turn_coming_shows_an_intent_and_no_feat_is_the_default(system):
    for _, world, prompt in turns(system):
        for foe in due(world):
            intent = world.fighter(foe).intent
            assert intent.words
            assert not intent.target or world.fighting(world.people[intent.target])
        default = prompt.option(prompt.default)
        assert not default.does(Deed.AIM) and not default.does(Deed.SCENERY)


def test_a_foe_who_can_attack_whom_they_named_attacks_nobody_else(system):
    kept = 0
    for combat, world, _ in turns(system, range(6)):
        for foe in intending(world, Plan.ATTACK):
            named, moves = world.fighter(foe).intent.target, combat.moves(world, foe)
            if any(m.option.does(Deed.ATTACK) and m.option.target == named for m in moves):
                faithful = (move.option for move in as_intended(world, foe, moves))
                assert {o.target for o in faithful if o.does(Deed.ATTACK)} == {named}
                kept += 1
    assert kept


def test_an_opening_never_makes_an_attack_worse_and_usually_makes_it_better(system):
    changes = []
    for combat, world, _ in turns(system, range(6)):
        table, actor = ScriptedTable(world=world), world.people[world.battle.acting]
        for foe in world.side(ours=False):
            table.mark(foe, EXPOSED)
        before, after = (
            {m.option.key: m.option for m in combat.moves(w, actor) if m.option.does(Deed.ATTACK)}
            for w in (world, table.world)
        )
        changes += (after[key].chance - option.chance for key, option in before.items())
    assert min(changes) >= 0
    assert sum(change > 0 for change in changes) > len(changes) / 2


def test_every_idea_that_is_offered_can_be_carried_out(system):
    tried = set()
    for seed in range(12):
        game, chance = games.begin(random_bout(system, seed), seed), Stream(seed)
        while prompt := game.prompt:
            if any(option.key == "idea" for option in prompt.options) and len(tried) < 30:
                game.answer("idea", "I throw my hat at them")
                ways = [option for option in game.prompt.options if option.odds]
                if ways:
                    game.answer(key := chance.pick(ways).key)
                    tried.add((seed, key))
                    continue
                game.answer(game.prompt.default)
            game.answer(game.prompt.default)
    assert len(tried) >= 12


@pytest.mark.parametrize("bot", ["attacker", "tactician"])
def test_the_fighting_bots_finish_a_set_fight(system, bot, monkeypatch):
    monkeypatch.setattr("engine.bots.tactician.TRIALS_A_HEAT", 12)
    script = set_fight(systems.load(system), 4)
    game = games.begin(script, 4)
    play_with(bot_for(bot, GameMaster(script)), game)
    assert game.world.result


def test_ready_and_random_heroes_are_legal_and_stay_so_when_rewarded(system):
    sheets = systems.load(system).sheets
    rolled = [sheets.random_hero(ScriptedTable(seed=seed)) for seed in range(30)]
    assert len(sheets.ready) == 3
    for sheet in (sheets.blank, *(hero.sheet for hero in (*sheets.ready, *rolled))):
        assert sheets.review(sheet).problems == ()
        assert sheets.review(sheets.reward(sheet, Record(True, 1, 1))).problems == ()


def test_a_sheet_of_nonsense_is_refused_and_can_still_be_shown(system):
    rules = systems.load(system)
    game = games.game("sandbox", system)
    known = rules.sheets.ready[-1].sheet.traits[0]
    for trait in (Trait("Hat", "Tall", 3), evolve(known, level=10**6), evolve(known, level=-2)):
        sheet = Sheet((trait,))
        assert rules.sheets.review(sheet).problems
        assert rules.sheets.describe(game.world, evolve(game.world.lead, sheet=sheet)) is not None


def test_a_party_of_six_can_play(system):
    for seed in range(3):
        script = random_bout(system, seed)
        game = games.begin(script, seed, script.system.sheets.ready * 2)
        play_with(sensible_bot, game)
        assert game.world.result


def test_the_odds_command_gives_the_chance_of_the_roll_command(system):
    calculator = systems.calculator(system)
    numbers = {flag.name: flag.limits[0] + 3 for flag in calculator.flags if flag.required}
    flags = [system, *(f"--{name}={number}" for name, number in numbers.items()), "--json"]
    roll = calculator.pose(Given(numbers, {})).roll
    chance = spread(lambda dice: roll(dice)["success"]).chance()
    assert Fraction(json.loads(games.lonehand("odds", *flags).out)["success"]) == chance
    assert json.loads(games.lonehand("roll", *flags).out)["success"] in (True, False)


def test_the_blurb_fits_beside_the_name(system):
    assert len(systems.load(system).blurb) <= 50


def test_the_rules_page_has_the_sections_that_help_jumps_to(system):
    assert {"# Checks", "# Fights", "# Heroes", "# Source"} <= set(rules_lines(system))
