import re
from contextlib import closing, suppress

import pytest

from content.library import find
from content.opening import open_listing
from engine import systems
from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.base.vocabulary import Result
from engine.gm import asides
from engine.gm.script import Script
from engine.play.menus import menu
from engine.play.prompts import PromptKind
from engine.state import events as e
from engine.state.fight import AimKind
from engine.state.lists import lists
from engine.story.table_rolls import among
from saves.export.formats import FORMATS
from tests import games
from tui.games.navigation import Navigator
from tui.games.open_game import OpenGame
from tui.games.starting import NewGame

pytestmark = pytest.mark.parametrize("system", games.SYSTEMS)


@pytest.fixture
def fens(home):
    """Free play in the starter setting, whose three cards do not change with our own decks."""
    games.lonehand("new", "--setting", home / "fens")
    return open_listing(find("sandbox", home), 1, "fens")


def answer(game, *keys):
    for key in keys:
        game.answer(*key) if isinstance(key, tuple) else game.answer(key)


def test_the_player_calls_for_a_scene_a_person_and_a_contest(system):
    game = games.game("sandbox", system)
    answer(
        game, ("own-scene", "the [old] pier"), ("own-person", "Old Tom"), ("own-person", "Old Tom")
    )
    assert game.world.scene.title == "The [old] pier"
    assert [game.world.people[id].name for id in game.world.scene.present] == [
        "Old Tom",
        "Old Tom (2)",
    ]
    answer(game, "contest", ("by-name", "old tom"))
    assert all(option.odds for option in game.prompt.options[:-1])
    answer(game, game.prompt.default)
    if len(game.world.party) > 1:
        answer(game, game.prompt.default)
    assert any(isinstance(entry, e.Rolled) and entry.throws for entry in game.timeline.story[-6:])


def test_a_clock_ticks_and_an_ending_ends(system):
    game = games.game("sandbox", system)
    answer(game, ("clock", "The tide"), "4", "tick1", "tick1", "tick-1")
    assert (game.world.premise.clock, game.world.clock, game.world.premise.clock_size) == (
        "The tide",
        1,
        4,
    )
    answer(game, "end", "price")
    assert game.world.result is Result.PRICE


def test_a_sheet_can_be_adjusted_and_the_change_undone(system):
    game = games.game("sandbox", system)
    before = game.world.lead.sheet
    answer(game, "adjust", game.world.lead.id)
    answer(game, next(o.key for o in game.prompt.options if o.under[:1] == ("The sheet…",)))
    assert game.world.lead.sheet != before
    game.undo()
    assert game.world.lead.sheet == before


def test_backing_out_of_a_fight_starts_none(system):
    game = games.game("sandbox", system)
    calls = game.prompt
    answer(game, "fight")
    answer(game, game.prompt.options[1].key, "3", "back")
    assert (game.prompt, game.world.fights) == (calls, 0)


def choose(game, label):
    """Answer with the option whose label starts so."""
    game.answer(next(o.key for o in game.prompt.options if o.label.startswith(label)))


def back_to_the_calls(game):
    while game.prompt and game.prompt.title != "What do you call for?":
        game.answer(game.prompt.default)


def test_a_thread_is_tracked_corrected_and_settled(system):
    game = games.game("sandbox", system)
    answer(game, ("new-vow", "Find the bell"), "4", ("new-thread", "Who sent it?"), "8")
    for change in ("Mark progress", "Mark progress", "Suffer a setback"):
        choose(game, "Find the bell")
        choose(game, change)
    choose(game, "Who sent")
    answer(game, ("rename", "Who paid?"))
    assert dict(lists(game.world))["Threads and vows"] == [
        ("Find the bell", "1 of 4; a vow"),
        ("Who paid?", "0 of 8"),
    ]
    choose(game, "Find the bell")
    answer(game, "settle")
    assert dict(lists(game.world))["Finished"] == [("Settled: Find the bell", "")]
    game.undo()
    assert len(game.world.quests) == 2


def test_any_of_many_clocks_is_found_by_name_and_filling_one_raises_the_tension(system):
    game = games.game("sandbox", system)
    for name in ("Tide", "Tide mill", *"ABCDEF"):
        answer(game, ("new-clock", name), "4")
    with pytest.raises(RefusedError, match="2 have 'tid'"):
        game.answer("find-clock", "tid")
    for _ in range(4):
        answer(game, ("find-clock", "tide"), "on")
    clocks = dict(dict(lists(game.world))["Clocks"])
    assert (len(clocks), clocks["Tide"], clocks["Tide mill"]) == (9, "4 of 4", "0 of 4")
    assert game.world.books.tension == 4


def test_a_rolled_person_can_be_corrected_and_struck_off(system):
    game = games.game("sandbox", system)
    game.answer("person")
    (id,) = game.world.scene.present
    for change in (("name", "Odo"), ("trade", "a miller"), ("want", "quiet"), "they", "deadly"):
        answer(game, f"person:{id}", change)
    odo = game.world.people[id]
    assert (odo.name, odo.trade, odo.want, odo.pronoun) == ("Odo", "miller", "quiet", "they")
    assert odo.profile.threat == "deadly"
    answer(game, f"person:{id}", "unmet")
    assert "Odo" not in dict(dict(lists(game.world))["People"])


def test_a_place_is_one_place_however_often_it_is_visited_and_can_be_struck_off(system):
    game = games.game("sandbox", system)
    answer(game, *(("own-scene", name) for name in ("Mill", "Ford", "mill", "Ford", "Barn")))
    first, mill, ford, barn = game.world.map
    answer(game, f"place:{ford}", "remove")
    ways = {id: site.reached_from for id, site in game.world.map.items()}
    assert (list(ways), ways[barn]) == ([first, mill, barn], (mill,))


def test_a_thing_can_be_made_to_help(system):
    game = games.game("sandbox", system)
    answer(game, ("new-item", "a crowbar"))
    choose(game, "Change: a crowbar")
    answer(game, "use", "force", "usual")
    assert "helped by a crowbar" in game.prompt.options[0].note


def test_a_usual_check_takes_three_keys_and_a_failure_offers_a_price(system):
    game, offers = games.game("sandbox", system), set()
    for _ in range(12):
        place = Navigator(game)
        for row in (0, 1, 3):
            place.choose(place.rows[row])
        while game.prompt.kind is PromptKind.ROLL:
            game.answer(game.prompt.default)
        events = (event for step in game.timeline.steps for event in step.events)
        if not [event for event in events if isinstance(event, e.Staked)][-1].success:
            offers.add(game.prompt.options[-2].key)
        if game.prompt.options[-2].key == "own-price":
            game.answer("own-price", "the lamp goes out")
            assert "The lamp goes out" in games.told(game, -3)
    assert "own-price" in offers


def test_the_tension_follows_how_a_scene_went(system):
    game = games.game("sandbox", system)
    answer(game, ("new-thread", "Get in"), "6", "thread:thread#0", "progress", "scene")
    assert game.world.books.tension == 2
    answer(game, "thread:thread#0", "setback", "scene")
    assert game.world.books.tension == 3


def test_scenes_are_upset_more_often_the_higher_the_tension(system):
    def upsets(key):
        game, told = games.game("sandbox", system), ""
        answer(game, key, key)
        for number in range(60):
            since = len(game.timeline.story)
            game.answer("expect", f"Room {number}: nobody is in")
            told += games.told(game, since)
            game.undo()
            game.answer("own-scene", "Hall")
        return told.count(", altered"), told.count(", interrupted")

    calm, fraught = upsets("tension-1"), upsets("tension1")
    assert sum(calm) < 13 < 20 < sum(fraught) and all(fraught)


def test_a_scene_is_tested_against_the_tension_that_it_opens_at(system):
    game = games.game("sandbox", system)
    answer(game, ("new-thread", "Get in"), "6", "thread:thread#0", "setback")
    assert game.prompt.option("expect").note.startswith("60%")
    answer(game, ("expect", "The gate: it is open"))
    assert re.search("(?s)Tension rises to 4.*d10 against tension 4", games.told(game))


def test_an_expectation_need_not_become_a_place(system):
    game = games.game("sandbox", system)
    answer(game, ("own-scene", "Mill"), ("expect", "Odo is asleep"), "here")
    assert "You expect: Odo is asleep." in games.told(game)
    answer(game, ("expect", "Ford"), "place", ("expect", "mill"), ("expect", ": he wakes"))
    assert [site.name for site in game.world.map.values()][1:] == ["Mill", "Ford"]
    ways_back = [o.brief for o in game.prompt.options if o.key.startswith("destination:")]
    assert "Ford" in ways_back and "Mill" not in ways_back


def test_someone_can_be_named_with_their_trade(system):
    game = games.game("sandbox", system)
    answer(game, ("own-person", "Old Bram, A miller"))
    bram = game.world.people[game.world.scene.present[0]]
    assert (bram.name, bram.trade) == ("Old Bram", "miller")
    assert bram.detail not in games.told(game)


def test_a_lost_contest_sours_the_rival_and_no_bystander(system):
    game, soured = games.game("sandbox", system), set()
    answer(game, ("own-person", "Corin"), ("own-person", "Pell"))
    corin, pell = game.world.scene.present
    answer(game, f"person:{corin}", "warm", f"person:{pell}", "wary")
    for _ in range(40):
        answer(game, "contest", pell)
        while game.prompt.title != "What do you call for?":
            keys = {option.key: option.label for option in game.prompt.options}
            soured |= {keys["sour"]} if "sour" in keys else set()
            game.answer("back" if "own-price" in keys else game.prompt.default)
    assert soured == {"Pell thinks less of you"}


def test_the_lines_of_a_thread_or_a_clock_keep_their_numbers(system):
    game = games.game("sandbox", system)
    answer(game, ("new-thread", "Get in"), "4", ("new-clock", "Tide"), "4")
    for key in ("thread:thread#0", "clock:clock#0"):
        menus = set()
        for _ in range(6):
            game.answer(key)
            menus.add(tuple(option.key for option in game.prompt.options))
            game.answer(game.prompt.default)
        assert len(menus) == 1
    assert games.told(game).count("The clock is full") == 1


def test_more_shows_no_odds_when_someone_is_hurt(system):
    game = games.game("sandbox", system)
    answer(game, "adjust", game.world.lead.id, "A minor wound")
    back_to_the_calls(game)
    (more,) = (row for row in menu(game.prompt) if row.label == "More…")
    assert not (more.shown and more.shown.odds)


@pytest.mark.parametrize("aim", AimKind)
@pytest.mark.parametrize("known", [False, True])
def test_a_fight_can_have_the_players_own_foe_and_aim(system, aim, known):
    game = games.game("sandbox", system)
    answer(game, ("own-person", "Odo"), "fight")
    if known:
        answer(game, "known", ("by-name", "Odo"))
    else:
        answer(game, ("own-foe", "a marsh raider"), "weak", "knife", "2")
    answer(game, "long")
    game.answer(aim, "Wren" if game.prompt.option(aim).asks else "")
    assert f"A fight with {'Odo' if known else '2 marsh raiders'}" in games.told(game)
    while game.prompt.kind is PromptKind.ROLL:
        game.answer(game.prompt.default)
    assert game.world.fight.aim.kind is aim
    back_to_the_calls(game)
    assert game.world.heroes_dead or not game.world.fight


def test_surprises_draw_on_the_players_own_story(system):
    game = games.game("sandbox", system)
    answer(game, ("new-thread", "the missing bell"), "6", ("own-person", "Old Tom"))
    answer(game, ("new-clock", "the flood"), "12")
    since = len(game.timeline.story)
    for _ in range(25):
        answer(game, ("own-scene", "Hall"), "surprise")
    told = games.told(game, since)
    assert all(name in told for name in ("the missing bell", "Old Tom", "the flood"))
    prompts = re.findall("Read it as: (.*) · (.*)", told)
    assert [len(set(words)) for words in zip(*prompts, strict=True)] == [25, 25]


def test_a_settings_table_gives_every_row_before_any_comes_again(system):
    game = games.game("sandbox", system)
    tables = games.script("sandbox", system).adventure.lore.tables
    rows = len(tables["name"].rows)
    for _ in range(2 * rows):
        asides.inspire(game, among(tables, "name"), "name")
    names = [entry.answer for entry in game.timeline.story[-2 * rows :]]
    assert len(set(names[:rows])) == len(set(names[rows:])) == rows
    assert all(len(set(names[n : n + rows // 2])) == rows // 2 for n in range(rows))


def test_experience_is_awarded_and_spent_within_the_rules(system):
    game, rules = games.game("sandbox", system), systems.load(system).sheets
    before = rules.review(game.world.lead.sheet)
    for _ in range(4):
        answer(game, "award", "A victory")
    game.answer("spend")
    back_to_the_calls(game)
    after = rules.review(game.world.lead.sheet)
    assert (before.spent < after.spent <= after.budget, after.problems) == (True, ())


def test_a_card_is_cast_from_the_players_people_and_can_come_round_again(system, fens):
    game = games.begin(Script(fens.adventure, systems.load(system)))
    game.answer("own-person", "Old Tom")
    (tom,) = game.world.scene.present
    for _ in range(2):
        answer(game, "own-card", "eel_boat", tom)
        assert game.world.scene.id == "eel_boat"
        assert game.prompt.title == "What do you do?"
        back_to_the_calls(game)
        assert game.world.roles["eel_boat.catcher"] == tom
    assert (game.world.adventure, game.world.result) == (None, None)


def test_a_card_brings_a_villain_only_if_it_speaks_of_one_and_then_takes_the_players(system, fens):
    game = games.begin(Script(fens.adventure, systems.load(system)))
    answer(game, "own-card", "false_lights")
    assert "villain" not in game.world.roles
    game = games.begin(Script(fens.adventure, systems.load(system)))
    game.answer("own-person", "Old Tom")
    (tom,) = game.world.scene.present
    answer(game, f"person:{tom}", "hostile", "own-card", "work_camp")
    assert "where Old Tom's people sleep" in games.told(game)


def test_any_run_of_calls_resumes_replays_and_exports(system, fens):
    open_game, chance = NewGame(fens, systems.load(system), 2).quick_start(), Stream(system)
    game = open_game.game
    for turn in range(400):
        if game.prompt is None or (game.timeline.can_undo and not chance.below(20)):
            game.undo()
            continue
        place = Navigator(game)
        with suppress(RefusedError):
            place.choose(chance.pick(place.rows), f"[a] *name* {turn % 9}")
            while place.path:
                place.choose(chance.pick(place.rows), f"name {turn % 9}")
    open_game.close()
    with closing(OpenGame.resume(open_game.path)) as resumed:
        assert (resumed.game.world, resumed.game.prompt) == (game.world, game.prompt)
    assert all(format.render(game.timeline, True) for format in FORMATS.values())


def test_the_keys_of_a_correction_are_plain_text_as_a_log_gives_them_back(system):
    game = games.game("sandbox", system)
    answer(game, ("own-person", "Old Tom"))
    answer(game, f"person:{game.world.scene.present[-1]}")
    keys = [option.key for option in game.prompt.options]
    answer(game, "back", ("new-item", "a rope"))
    answer(game, f"thing:{[*game.world.things][-1]}", "use")
    keys += [option.key for option in game.prompt.options]
    assert {type(key) for key in keys} == {str}
