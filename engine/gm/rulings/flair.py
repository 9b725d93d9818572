"""Rewards description without judging it: a feature of the scene, or the player's own words."""

from contextlib import suppress
from functools import partial

from engine.base.errors import RefusedError
from engine.base.text import listed
from engine.gm.rulings.mentions import mentions, words_of
from engine.gm.rulings.narration import prose
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.events import FlairShown
from engine.state.world import World

FEWEST_WORDS = 4

_MENU = ("Add some flair…",)


def features_here(script: Script, world: World) -> dict[str, str]:
    """The features of the scene and its beat, as the player sees them named, with their stunts."""
    written = {**script.scene(world).features, **script.beat(world).features}
    return {key.replace("_", " ").replace("-", " "): stunt for key, stunt in written.items()}


def unused_features(world: World) -> list[str]:
    """The features of the scene that can still earn something."""
    return [name for name in world.scene.features if name not in world.scene.used_features]


def flair_moves(script: Script, world: World, calm: bool = False) -> list[Move]:
    """The ways to earn a reward for description now. Where all is `calm`, no stunt is suggested."""
    checks = script.system.checks
    reward = checks.flair(world, 1)
    if reward is None:
        return []
    features = unused_features(world)
    moves = [
        Move(
            Option(f"flair:{name}", f"Use the {name}", anyway=(reward,), under=_MENU),
            partial(_use_feature, script, name),
            worth=-100,
            free=True,
        )
        for name in features
        if not calm
    ]
    if features or not world.scene.described:
        better = checks.flair(world, 2)
        named = f"{better.text} if you name the {features[0]}" if better and features else ""
        option = Option(
            "flair:words",
            "Describe it in your own words",
            anyway=(reward,),
            note=named if better != reward else "",
            under=_MENU,
            asks="How do you do it?",
        )
        moves.append(Move(option, lambda table: _own_words(script, table, table.typed), free=True))
    return moves


def _use_feature(script: Script, name: str, table: Table) -> None:
    table.tell(prose(script, table.world, features_here(script, table.world).get(name, "")))
    _reward(script, table, FlairShown(name), 1)


def reward_idea(script: Script, table: Table, typed: str) -> None:
    """Count an idea as a description, if it would pass for one and the rules reward it now."""
    if script.system.checks.flair(table.world, 1):
        with suppress(RefusedError):
            _own_words(script, table, typed)


def _own_words(script: Script, table: Table, typed: str) -> None:
    world, words = table.world, words_of(typed)
    said = " ".join(words)
    # Scripts that are written without spaces are judged by their length.
    if len(words) < FEWEST_WORDS and (typed.isascii() or len(said) < 2 * FEWEST_WORDS):
        raise RefusedError(f"Make it a sentence: {FEWEST_WORDS} words or more.")
    if said in world.flair:
        raise RefusedError("You have used that line before. Try a new one.")
    features = unused_features(world)
    named = [name for name in features if mentions(typed, name)]
    if not named and world.scene.described:
        raise RefusedError(f"Words alone work once a scene. Bring in the {listed(features)}.")
    _reward(script, table, FlairShown(named[0] if named else "", said), 2 if named else 1)


def _reward(script: Script, table: Table, flair: FlairShown, strength: int) -> None:
    script.system.checks.reward_flair(table, strength)
    table.record(flair)
