"""Measures whether choices matter in a fight, and prints the table in docs/measurements.md.

Usage: python -m tests.tactics [GAMES [SYSTEM [BOT...]]]

With a system, it also gives each bot's wins in each fight of the set.
"""

import sys
from functools import partial
from statistics import median

from content.practice import set_fight
from engine import systems
from engine.bots.fighting import best_attack, first
from engine.bots.players import settled_already
from engine.bots.simulation import bot_for, simulate
from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.play.prompts import Deed


def habit(deed, prompt, world, chance):
    """A bot that makes its sort of move whenever there is one, and otherwise attacks."""
    return settled_already(prompt, world, chance) or first(prompt, deed) or best_attack(prompt)


HABITS = {
    "hold": partial(habit, Deed.HOLD),
    "fall back": partial(habit, Deed.FALL_BACK),
    "aim": partial(habit, Deed.AIM),
}
BOTS = ("attacker", "tactician", "sensible", "random", *HABITS)
FIGHTS = 12


def play(system, bot, seed):
    script = set_fight(systems.load(system), seed)
    setup = Setup(seed, script.system.sheets.quick_start)
    master = GameMaster(script, setup)
    return simulate(master, HABITS.get(bot) or bot_for(bot, master))


def share(games):
    return 100 * sum(game.won for game in games) / len(games)


def missed(won, rounds, faults):
    """The targets that a system misses, as far as the bots that were run can tell."""
    targets = {"even": 40 <= won.get("attacker", 50) <= 60, "rounds": 2 <= rounds <= 5}
    leads = {"attacker": 15, "random": 25} | dict.fromkeys(HABITS, 10)
    if "tactician" in won:
        targets |= {bot: won["tactician"] - won[bot] >= leads[bot] for bot in leads if bot in won}
    return ", ".join([*(target for target, met in targets.items() if not met), *faults])


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def main(games=240, system="", *bots):
    bots = bots or BOTS
    row("System", *(bot.capitalize() for bot in bots), "Rounds", "Missed")
    print("|---" * (len(bots) + 3) + "|")
    for id in [system] if system else systems.PACKAGES:
        runs = {bot: [play(id, bot, seed) for seed in range(int(games))] for bot in bots}
        won = {bot: share(run) for bot, run in runs.items()}
        lead = runs.get("tactician") or runs[bots[0]]
        rounds = median(length for game in lead for length in game.rounds)
        faults = {game.fault for run in runs.values() for game in run if game.fault}
        shares = (f"{won[bot]:.0f}%" for bot in bots)
        row(id, *shares, f"{rounds:g}", missed(won, rounds, sorted(faults)))
    for number in range(min(FIGHTS, int(games)) if system else 0):
        fight = set_fight(systems.load(system), number).adventure.scenes["yard"].fights["bout"]
        shares = (f"{share(run[number::FIGHTS]):.0f}%" for run in runs.values())
        row(f"{number}: {fight.aim.kind if fight.aim else 'no aim'}", *shares, "", "")


if __name__ == "__main__":
    main(*sys.argv[1:])
