"""From a key to its painted result, with every odds cache cold at the start of each game."""

from itertools import chain
from statistics import median
from time import sleep

from attrs import evolve

from engine.bots.players import greedy_bot
from engine.state.people import Hero, Sheet, Trait
from engine.systems.advantage import heroes as advantage
from engine.systems.advantage.traits import PICKED, QUIRK
from engine.systems.grid import abilities
from engine.systems.grid import heroes as grid
from engine.systems.grid.traits import MEDIUM, TOP_RANK, WEAPONS
from engine.systems.seam.combat import WAYS_OUT
from tests.bench.launch import PLAYING
from tests.bench.players import CALLS, EVENING, SETTING, Player
from tests.bench.results import compared, duration, percentile_95
from tests.bench.screens import GLANCE, MOST_FOR_A_SCREEN
from tests.games import GENERATED, SYSTEMS, WRITTEN

BASELINE_EVERY = 4
"""The empty app gets a key after so many of ours."""
MOST_ANSWERS = 60


def whole_games(installed):
    for number, system in enumerate(SYSTEMS):
        adventures = WRITTEN[number % len(WRITTEN)], GENERATED[number % len(GENERATED)]
        games = [
            (Player(id, system, _seed_with_a_fight(id, system)), Player.play) for id in adventures
        ]
        yield from _keys(installed, f"whole games of {system}", games)


def whole_saga(installed):
    player = Player(SETTING, SYSTEMS[0], saga=True)
    ours, theirs = _timed(installed, player, Player.play)
    openings = [ours.pop(place) for place in reversed(player.openings)]
    yield from _rows("a whole saga", ours, theirs)
    what = f"The key that opens a saga's next tale: median of {len(openings)}"
    yield compared(what, median(openings), median(theirs), "one line", MOST_FOR_A_SCREEN)


def _seed_with_a_fight(adventure, system):
    for seed in range(1, 100):
        player = Player(adventure, system, seed)
        player.play(until=lambda prompt, game=player.game: game.world.fight)
        if player.game.prompt:
            return seed
    raise AssertionError(f"The bot never fights in {adventure}.")


def worst_cases(installed):
    yield from _keys(installed, "six wounded heroes with rerolls", [(_wounded_band(), _brawl)])
    yield from _keys(installed, "15-dice pools", [(_champions(), _brawl)])
    yield from _keys(installed, "a sandbox with 1,000 people", [(_crowd(), _evening)])


def _wounded_band():
    """Advantage veterans with two wounds and no two hands alike, whose foes have rerolls too."""

    def veteran(number, letters):
        hero = advantage.READY[number % len(advantage.READY)]
        traits = (Trait(PICKED, name, letters.count(name)) for name in sorted(set(letters)))
        return evolve(hero, sheet=Sheet((*traits, *hero.sheet.of(QUIRK))))

    hands = ("ABEEE", "ACDEE", "BDEEF", "ABCEE", "CDEEE", "ADEEF")
    party = tuple(veteran(*each) for each in enumerate(hands))
    player = Player("sandbox", "advantage", party=party, danger=3)
    for id in player.game.world.party * 2:
        player.answer("adjust", id, "A minor wound")
    return player


def _champions():
    """Grid heroes at the top of every scale, who attack and save with fifteen dice."""
    knacks = abilities.CRUSHER, abilities.DEAD_EYE, abilities.FIRST_BLOOD
    party = tuple(
        Hero(grid.built((TOP_RANK,) * 9, MEDIUM, {weapon: TOP_RANK}, *knacks), "champion")
        for weapon in WEAPONS
    )
    return Player("sandbox", "grid", party=party, danger=3)


def _crowd():
    player = Player("sandbox", SYSTEMS[0])
    for _ in range(1000):
        player.call("person")
    return player


def _brawl(player):
    """Fights against six of the deadliest foes, in which nobody runs away."""
    game = player.game
    enough = len(game.timeline.steps) + MOST_ANSWERS
    while (prompt := game.prompt) and len(game.timeline.steps) < enough:
        if prompt.title == CALLS:
            player.answer("fight")
            foes = [option.key for option in game.prompt.options if option.key.startswith("foe:")]
            player.answer(foes[-1], "6")
        else:
            bold = tuple(option for option in prompt.options if option.under != WAYS_OUT)
            prompt = evolve(prompt, options=bold, default=bold[0].key)
            player.answer(greedy_bot(prompt, game.world, player.chance).key)


def _evening(player):
    for key in EVENING * 2:
        if player.game.prompt:
            player.call(key)


def _keys(installed, what, games):
    ours, theirs = zip(*(_timed(installed, *game) for game in games), strict=True)
    return _rows(what, [*chain(*ours)], [*chain(*theirs)])


def _timed(installed, player, play_on):
    """A game is saved, played on in memory, and then played on in the app by the same keys."""
    ours, theirs = [], []
    log = player.played_on(installed.new_home(), play_on)
    app = installed.open([installed.lonehand, "resume", log], PLAYING)
    with app, installed.empty_app() as empty:
        sleep(GLANCE)
        for count, key in enumerate(player.keys):
            ours.append(app.press(key))
            if count % BASELINE_EVERY == 0:
                theirs.append(empty.press("xy"[len(theirs) % 2]))
    player.vouch_for(log)
    return ours, theirs


def _rows(what, ours, theirs):
    line = median(theirs)
    yield compared(f"A key, {what}: median of {len(ours)}", median(ours), line, "one line", 5)
    slow = f"The same: 95th percentile (slowest {duration(max(ours))})"
    yield compared(slow, percentile_95(ours), line, "one line", 9)
