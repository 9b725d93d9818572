"""Plays campaigns with the sensible bot, and compares a fifth adventure with a first.

Each campaign takes the quick-start heroes through four generated adventures, spending what they
earn. The fifth adventures are then played twice over with the same seeds: by those veterans, and
by the heroes as they began.

Usage: python -m tests.veterans [CAMPAIGNS [FIFTHS_EACH [SYSTEM...]]]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from statistics import mean

from attrs import evolve

from engine import systems
from engine.bots.players import sensible_bot
from engine.bots.simulation import play_with
from engine.gm.master import GameMaster
from engine.heroes.growth import grown
from engine.heroes.homecoming import homecoming, setup_for
from engine.heroes.roster import Away, Finish, Roster, Veteran
from engine.play.game import Game
from tests.games import GENERATED, SYSTEMS, script

BEHIND = 4


def novices(system):
    heroes = [hero for hero in systems.load(system).sheets.quick_start if not hero.companion]
    return [Veteran(f"v{n}", system, evolve(h, roster_id=f"v{n}")) for n, h in enumerate(heroes)]


def play(system, band, seed):
    """A generated adventure, played to its end."""
    played = script(GENERATED[seed % len(GENERATED)], system, seed)
    game = Game(GameMaster(played, setup_for(played.system.sheets, seed, band)))
    play_with(sensible_bot, game)
    return game


def after(system, band, seed):
    """The band as one more adventure leaves them."""
    away = Away(str(seed), "", "")
    roster = Roster().plus(*(evolve(veteran, away=away) for veteran in band))
    finish = Finish(away.root, "", play(system, band, seed).world)
    return homecoming(systems.load(system), roster, finish)[: len(band)]


def spend(system, veteran):
    sheet = grown(systems.load(system), veteran.hero.sheet)
    return evolve(veteran, hero=evolve(veteran.hero, sheet=sheet))


def seasoned(system, campaign):
    """A band with four adventures behind it. One in which anybody dies is not counted."""
    band, seeds = novices(system), count(1_000_000 + 101 * campaign)
    while band[0].rank < BEHIND:
        home = after(system, band, next(seeds))
        if not any(veteran.dead for veteran in home):
            band = [spend(system, veteran) for veteran in home]
    return band


def wins(system, fifths, campaign):
    """How many of the same adventures novices win, and veterans."""
    seeds = range(campaign * fifths + 1, (campaign + 1) * fifths + 1)
    bands = novices(system), seasoned(system, campaign)
    return [sum(play(system, band, seed).world.result.won for seed in seeds) for band in bands]


def main(campaigns=100, fifths=10, *chosen):
    campaigns, fifths = int(campaigns), int(fifths)
    print("| System | First | Fifth | Difference |\n|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for system in chosen or SYSTEMS:
            runs = pool.map(partial(wins, system, fifths), range(campaigns))
            first, fifth = (100 * mean(won) / fifths for won in zip(*runs, strict=True))
            print(f"| {system} | {first:.0f}% | {fifth:.0f}% | {fifth - first:+.0f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
