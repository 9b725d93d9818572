"""`lonehand simulate`."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from statistics import median
from typing import Any

from attrs import evolve

from content.library import Listing, ListingKind, find, folder_of, listings, settings
from content.opening import open_listing
from content.practice import PRACTICE, set_fight
from content.sagas import master_of, open_saga
from engine import systems
from engine.base.errors import RefusedError
from engine.bots.simulation import BOT_NAMES, Playthrough, bot_for, simulate
from engine.gm.opening import Setup
from engine.gm.script import Script
from saves.home import home
from tui.cli.flags import add_json, add_seed, add_system, whole_number
from tui.cli.main import collect_seldom

GAMES_IN_A_BATCH = 25
MOST_WORKERS = 61
"""Windows cannot wait on more."""


@lru_cache(maxsize=16)
def _script(listing: Listing, system: str, seed: int) -> Script:
    return Script(open_listing(listing, seed).adventure, systems.load(system))


def script_for(listing: Listing | None, system: str, seed: int) -> Script:
    """What the game with that seed is played from. With no listing, it is a practice fight."""
    if listing is None:
        return set_fight(systems.load(system), seed)
    if listing.path:
        adventure = (script := _script(listing, system, 0)).adventure
        if not (adventure.borrows or adventure.dealt.truth):
            return script
    return _script(evolve(listing, own=False), system, seed)


def play_one(listing: Listing | None, system: str, bot: str, seed: int) -> Playthrough:
    """One game with the quick-start party."""
    script = script_for(listing, system, seed)
    return _played(script, bot, seed)


def play_saga(setting: str | Path, system: str, bot: str, seed: int) -> Playthrough:
    """One whole saga with the quick-start party."""
    return _played(Script(open_saga(setting, seed).adventure, systems.load(system)), bot, seed)


def _played(script: Script, bot: str, seed: int) -> Playthrough:
    master = master_of(script, Setup(seed, script.system.sheets.quick_start), home=home())
    return simulate(master, bot_for(bot, master))


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument(
        "adventure",
        metavar="ADVENTURE",
        help=f"an id, a TOML file, or {PRACTICE} for a set of even fights",
    )
    add_system(parser)
    parser.add_argument(
        "--games",
        type=whole_number(1, 1_000_000),
        default=1000,
        metavar="N",
        help="(default: %(default)s)",
    )
    add_seed(parser, "the first game's seed; each next game's is one more (default: 1)", 1)
    parser.add_argument(
        "--bot",
        type=str.lower,
        choices=BOT_NAMES,
        default="sensible",
        help="(default: %(default)s)",
    )
    parser.add_argument("--saga", action="store_true", help="play whole sagas in a setting")
    add_json(parser)


def run(arguments: Namespace) -> None:
    """Play the games on every core, and report."""
    listing = _listing(arguments.adventure)
    # Loading here refuses a faulty file once, rather than in every worker.
    script = script_for(listing, arguments.system, arguments.seed)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    play = partial(play_one, listing, arguments.system, arguments.bot)
    # One game of the tactician's is as much work as a batch of anyone else's.
    batch = 1 if arguments.bot == "tactician" else GAMES_IN_A_BATCH
    if arguments.saga:
        if not listing or listing.kind is not ListingKind.GENERATED:
            raise RefusedError(f"--saga takes a setting, and {arguments.adventure} is not one.")
        folder = _saga_folder(listing)
        open_saga(folder, arguments.seed)
        play = partial(play_saga, folder, arguments.system, arguments.bot)
    workers = min(os.cpu_count() or 1, MOST_WORKERS, -(-len(seeds) // batch))
    games: list[Playthrough] = []
    live = sys.stderr.isatty()
    every = batch if live else max(len(seeds) // 4, 250)
    with ProcessPoolExecutor(workers, initializer=collect_seldom) as pool:
        for game in pool.map(play, seeds, chunksize=batch):
            games.append(game)
            if len(games) % every == 0 or len(games) == len(seeds):
                end = "\r" if live and len(games) < len(seeds) else "\n"
                print(f"Played {len(games)} of {len(seeds)}", end=end, file=sys.stderr)
    figures = tally(games)
    if listing and listing.kind is ListingKind.WRITTEN:
        reached = {*figures["scenes"], *figures["endings"]}
        parts = (*script.adventure.scenes, *script.adventure.endings)
        figures["never_reached"] = [id for id in parts if id not in reached]
    print(json.dumps(figures) if arguments.json else _report(figures))


def _listing(name: str) -> Listing | None:
    """A player's own adventure keeps its id, even if that is the practice set's."""
    if name == PRACTICE and all(listing.id != name for listing in listings(home())):
        return None
    return find(name, home())


def _saga_folder(listing: Listing) -> Path:
    """A saga finds its later tales by its setting's name, so that must lead to this very folder."""
    if listing.folder and listing.setting in settings(home()):
        folder = folder_of(listing.setting, home())
        if folder.samefile(listing.folder):
            return folder
    raise RefusedError(f"For sagas, move {listing.folder} into {home()}, under a name of its own.")


def tally(games: Sequence[Playthrough]) -> dict[str, Any]:
    """The figures of a run."""
    ended = [game for game in games if not game.fault]
    rounds = [length for game in ended for length in game.rounds]
    return {
        "games": len(games),
        "won": sum(game.won for game in games),
        "died": sum(game.died for game in games),
        "stuck": len(games) - len(ended),
        "median_decisions": median([game.decisions for game in ended] or [0]),
        "median_scenes": median([len(set(game.scenes)) for game in ended] or [0]),
        "fights": len(rounds),
        "median_rounds": median(rounds or [0]),
        "endings": dict(Counter(game.ending for game in ended).most_common()),
        "scenes": dict(Counter(id for game in ended for id in dict.fromkeys(game.scenes))),
        "faults": {game.seed: game.fault for game in games if game.fault},
    }


def _report(figures: dict[str, Any]) -> str:
    games = figures["games"]
    lines = [
        f"{key:6}{figures[key]:>8}  {figures[key] / games:4.0%}"
        for key in ("games", "won", "died", "stuck")
    ]
    lines.append(
        f"Medians: {figures['median_decisions']:g} decisions, {figures['median_scenes']:g} scenes, "
        f"{figures['median_rounds']:g} rounds a fight "
        f"({figures['fights'] / games:.1f} fights a game)"
    )
    lines.append(
        "Endings: " + ", ".join(f"{id} {count}" for id, count in figures["endings"].items())
    )
    if missed := figures.get("never_reached"):
        lines.append(f"Never reached: {', '.join(missed)}")
    lines += (f"Seed {seed} {fault}" for seed, fault in figures["faults"].items())
    return "\n".join(lines)
