"""Measures how tales build and how soon they repeat, for docs/measurements.md.

Usage: python -m tests.tales [PLAYERS [SETTING...]]

Each simulated player is the sensible bot, who goes round the four systems and remembers what it
has read. It plays eleven games in one setting, or twenty going round all four.
"""

import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from statistics import mean

from content.already_read import read_in
from content.opening import open_listing
from engine import systems
from engine.base.vocabulary import ThingKind
from engine.bots.players import sensible_bot
from engine.bots.simulation import play_with
from engine.gm.dealing.deck import leads
from engine.gm.rulings.conditions import has
from engine.gm.script import Script
from engine.state import events as e
from engine.state.fold import evolve
from engine.state.world import World
from engine.story.facts import OfPerson, Word
from tests.games import GENERATED, SHELF, SYSTEMS, begin


def follows(part):
    """Whether something waits on a thing that the player did, as opposed to time or the truth."""
    return any(
        isinstance(f, OfPerson) or (isinstance(f, Word) and f.name != "companion")
        for f in part.when
    )


def judged(adventure, game):
    """A game's figures, each a list of the cases that count towards it."""
    world, scenes, figures = World(), adventure.scenes, defaultdict(list)
    meetings, in_deck, built, acted = defaultdict(set), set(), False, False
    for event in (event for step in game.timeline.steps for event in step.events):
        match event:
            case e.SceneEntered() if scenes[event.id].kind:
                offered = leads(adventure, scenes[event.id])
                figures["held"].append(any(has(world, lead) for lead in offered))
            case e.Met() if not event.person.profile.villain:
                if scenes[world.scene.id].kind and event.person.id not in adventure_cast(adventure):
                    in_deck.add(event.person.id)
                meetings[event.person.id].add(world.scene.visit)
            case e.VillainMoved():
                acted |= follows(adventure.moves[event.move])
        if isinstance(event, e.SceneEntered) and event.id != adventure.route[-1]:
            built |= follows(scenes[event.id])
        if isinstance(event, e.BeatTold) and world.scene.id != adventure.route[-1]:
            beat = scenes[world.scene.id].beats[world.scene.beat]
            earlier = (world.things.get(getattr(fact, "name", "")) for fact in beat.when)
            built |= any(
                t and t.kind is ThingKind.THREAD and t.since < world.scene.visit for t in earlier
            )
        world = evolve(world, event)
    figures["again"] = [len(meetings[id]) > 1 for id in in_deck]
    return figures | {"built": [built], "acted": [acted], "scenes": [world.scene.visit]}


def adventure_cast(adventure):
    """The people whom the plot's own scenes bring in."""
    own = [scene for scene in adventure.scenes.values() if not scene.kind]
    return {role for scene in own for part in (scene, *scene.beats) for role in part.meet}


def evenings(player, settings):
    """A player's games, with the figures of each."""
    read, seen = defaultdict(Counter), set()
    for number in count():
        setting, seed = settings[number % len(settings)], player * 1000 + number
        adventure = open_listing(SHELF[setting], seed, read=read[setting]).adventure
        game = begin(
            Script(adventure, systems.load(SYSTEMS[(player + number) % len(SYSTEMS)])), seed
        )
        play_with(sensible_bot, game)
        read[setting].update(read_in(adventure, game.world))
        plot = adventure.dealt.id
        scenes = [
            (setting, "" if adventure.scenes[id].kind else plot, id) for id in game.world.visits
        ]
        yield adventure.dealt, [scene in seen for scene in scenes], judged(adventure, game)
        seen.update(scenes)


def one_setting(player, setting):
    figures, dealt = defaultdict(list), []
    for number, (tale, again, game) in zip(
        range(1, 100), evenings(player, [setting]), strict=False
    ):
        if number == 10:
            figures["tenth"] = again
        for name, cases in game.items():
            figures[name] += cases
        earlier = [each.truth for each in dealt if each.id == tale.id]
        if earlier and "repeat" not in figures:
            figures["repeat"], figures["new truth"] = [number], [tale.truth not in earlier]
        if "repeat" in figures and number >= 10:
            return figures
        dealt.append(tale)
    raise AssertionError("no plot ever came twice")


def four_settings(player):
    games = evenings(player, GENERATED[player % 4 :] + GENERATED[: player % 4])
    return {"twentieth": [next(games) for _ in range(20)][-1][1]}


ROWS = (
    ("tenth", "Scenes already read, tenth game in one setting", "{:.0%}", "at most 10%"),
    ("twentieth", "Scenes already read, twentieth game across the four", "{:.0%}", "at most 5%"),
    ("repeat", "First repeated plot in one setting", "game {:g}", "game 11"),
    ("new truth", "That repeat has another truth", "{:.0%}", "always"),
    (
        "built",
        "Games in which a middle scene follows from an earlier choice",
        "{:.0%}",
        "at least 90%",
    ),
    ("again", "People met in deck scenes who are met again", "{:.0%}", "at least 40%"),
    (
        "acted",
        "Games in which the villain acts on something the player did",
        "{:.0%}",
        "at least 80%",
    ),
    ("held", "Draws that offer a prize already held", "{:.0%}", "under 5%"),
    ("scenes", "Scenes in a game, on average", "{:.1f}", "6 to 10"),
)


def main(players=20, *settings):
    players = range(int(players))
    with ProcessPoolExecutor() as pool:
        jobs = {s: [pool.submit(one_setting, p, s) for p in players] for s in settings or GENERATED}
        across = [] if settings else [pool.submit(four_settings, p) for p in players]
        runs = {setting: [job.result() for job in some] for setting, some in jobs.items()}
        runs["All"] = [job.result() for some in (*jobs.values(), across) for job in some]
    print(f"| Figure | {' | '.join(runs)} | Target |\n{'|---' * (len(runs) + 2)}|")
    for key, title, form, target in ROWS:
        cases = ([case for run in some for case in run.get(key, ())] for some in runs.values())
        cells = (form.format(mean(some)) if some else "" for some in cases)
        print(f"| {title} | {' | '.join(cells)} | {target} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
