"""Plays campaigns with the sensible bot, and compares a fifth adventure with a first.

Each campaign takes the quick-start heroes through four generated adventures, spending what they
earn. The fifth adventures are then played twice over with the same seeds: by those veterans, and
by the heroes as they began.

Usage: python -m tests.veterans [CAMPAIGNS [FIFTHS_EACH [SYSTEM...]]]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import count
from statistics import mean

from attrs import evolve

from engine import systems
from engine.base.vocabulary import Approach, Tier
from engine.bots.players import sensible_bot
from engine.bots.simulation import play_with
from engine.gm.master import GameMaster
from engine.heroes.builder import Build
from engine.heroes.homecoming import homecoming, setup_for
from engine.heroes.roster import Away, Finish, Roster, Veteran
from engine.play.game import Game
from engine.systems.seam.checks import Check
from tests import tables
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
    return homecoming(systems.load(system).sheets, roster, finish)[: len(band)]


@cache
def figures(system, sheet):
    """A sheet's chance at a hard check of each approach, and its main attack."""
    rules = systems.load(system)
    hero = tables.person(rules, "hero", sheet, hero=True)
    world = tables.world(rules, [hero])
    odds = (rules.checks.odds(world, hero, Check(what, Tier.HARD)) for what in Approach)
    return [float(each.chance) for each in odds], rules.sheets.summary(world, hero)


def spend(system, veteran):
    """Buy whatever most raises the party's odds for its price, and now and then arms instead."""
    rules, sheet = systems.load(system).sheets, veteran.hero.sheet
    others = [hero.sheet for hero in rules.party([veteran.hero]) if hero.companion]

    def odds(sheet):
        chances = (figures(system, each)[0] for each in (sheet, *others))
        return mean(map(max, zip(*chances, strict=True)))

    def gain(bought):
        price = rules.review(bought).spent - rules.review(sheet).spent
        return (odds(bought) - odds(sheet)) / price

    arming = veteran.rank % 2
    while options := list(Build(rules, sheet, veteran.proven).purchases()):
        arms = [each for each in options if figures(system, each)[1] != figures(system, sheet)[1]]
        if arming and 0 < len(arms) < len(options):
            sheet, arming = max(arms, key=gain), False
        elif gain(best := max(options, key=gain)) > 0:
            sheet = best
        else:
            break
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
