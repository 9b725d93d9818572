"""Forks, threads, the villain's moves and the map, in a tale written for these tests."""

from engine.play.prompts import PromptKind
from tests.engine.gm.hall import from_toml, labels, option, take, texts
from tests.games import told
from tui.views.map import map_lines


def scene(id, keys="", effects=""):
    then = f'then = {{ text = "On from the {id}.", {effects or "clock = 0"} }}'
    beats = f'beats = [{{ choices = [{{ label = "Go on", {then} }}] }}]'
    return f'[scenes.{id}]\ntitle = "The {id}"\n{keys}\n{beats}\n'


def tale(route, *scenes, more="", seed=1):
    frame = f"""
    title = "Test"
    setting = "gothic"
    goal = "Get there"
    route = {route}
    clock = {{ name = "Doom", size = 4, ending = "late" }}
    endings.won = {{ title = "Won", result = "triumph", text = "Done." }}
    endings.late = {{ title = "Late", result = "defeat", text = "Too late." }}
    people.thief = {{ name = "Wat Tull", short = "Wat", pronoun = "he" }}
    forks.cross = {{ text = "The road divides.", roads = ["inn", "ford"] }}
    things.map = {{ kind = "clue", name = "the map", text = "It shows a way in." }}
    [things.spared]
    kind = "thread"
    name = "a thief who owes you"
    who = "thief"
    recall = "Wat never did pay."
    finale = {{ text = "Wat holds the ladder." }}
    {more}
    """
    fork = scene("inn", 'lure = "A fire"\ntoll = { text = "It is far.", clock = 1 }'), scene("ford")
    last = scene("lair", 'next = "won"')
    return from_toml("\n".join((frame, *fork, *scenes, last)), seed=seed)


def to_the_end(game):
    while game.prompt:
        game.answer(game.prompt.default)
    return game


SPARING = scene("gate", 'meet = "thief"', 'gain = "spared"')


def test_a_fork_shows_each_lure_and_toll_and_the_map_keeps_the_road_not_taken():
    game = tale(["gate", "cross", "lair"], scene("gate"))
    take(game, "Go on")
    assert (game.prompt.kind, labels(game)) == (PromptKind.ROAD, ["The inn", "The ford"])
    assert (option(game, "The inn").note, texts(option(game, "The inn").anyway)) == (
        "A fire",
        ["Doom +1"],
    )
    take(game, "The inn")
    assert game.world.clock == 1
    assert map_lines(game.world)[:3] == ["● The gate", "├─○ The ford", "◉ The inn"]


def test_a_thread_is_on_show_until_the_scene_that_pays_it_is_drawn():
    payoff = scene("ladder", 'kind = "meeting"\nwhen = "spared"', 'lose = "spared"')
    others = [scene(id, 'kind = "obstacle"') for id in ("wall", "ditch", "hedge")]
    for seed in range(8):
        game = tale(["gate", "any", "any", "lair"], SPARING, payoff, *others, seed=seed)
        take(game, "Go on")
        assert "  - a thief who owes you" in map_lines(game.world)
        assert [*to_the_end(game).world.visits][2] == "ladder"
        assert not game.world.threads and "Wat holds the ladder." not in told(game)


def test_a_thread_that_is_still_open_catches_up_before_the_finale():
    story = told(to_the_end(tale(["gate", "ford", "lair"], SPARING)))
    assert story.index("On from the ford.") < story.index("Wat holds the ladder.")
    assert story.index("Wat holds the ladder.") < story.index("On from the lair.")
    assert "Wat never did pay." not in story


def test_a_prize_that_is_held_is_not_dealt_again():
    cards = scene("study", 'kind = "search"', 'gain = "map"'), scene("wall", 'kind = "obstacle"')
    start = scene("gate", effects='gain = "map"')
    games = (tale(["gate", "any", "lair"], start, *cards, seed=seed) for seed in range(8))
    assert all("study" not in to_the_end(game).world.visits for game in games)


def test_no_river_is_crossed_twice():
    rivers = [scene(id, 'kind = "hazard"\nlandmark = "river"') for id in ("weir", "ferry")]
    for seed in range(8):
        game = tale(["any", "any", "lair"], *rivers, scene("wall", 'kind = "hazard"'), seed=seed)
        assert not {"weir", "ferry"} <= {*to_the_end(game).world.visits}


def test_the_villain_answers_what_was_done_and_never_fills_the_clock():
    moves = """
    [[moves]]
    when = "map"
    text = "He moves house."
    [[moves]]
    when = "spared"
    text = "He hears of your mercy."
    clock = 9
    """
    game = to_the_end(tale(["gate", "ford", "inn", "lair"], SPARING, more=moves))
    assert told(game).count("He hears of your mercy.") == 1
    assert "He moves house." not in told(game)
    assert (game.world.clock, game.world.result.won) == (3, True)


def test_whoever_comes_out_of_the_past_has_no_trade_unless_one_is_written():
    miller = '[people.miller]\nname = "Odo Fenn"\ntrade = "miller"'
    gate = scene("gate", 'meet = ["thief", "miller"]')

    def opening(who):
        past = f'[past]\ntie = "loosed"\nwho = "{who}"\nrolled = ["He got away."]'
        return told(tale(["gate", "lair"], gate, miller, past))

    assert "\nWat Tull (" in opening("thief")
    assert "\nWat Tull, a" in opening("miller")
    assert "\nOdo Fenn, a miller (" in opening("miller")
