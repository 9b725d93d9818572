"""A small adventure in one hall, whose beats each test writes for itself."""

import tomllib

from content.loader import from_source
from content.lore import lore_of
from engine import systems
from engine.gm.script import Script
from tests import games

FRAME = """
title = "Test"
setting = "gothic"
goal = "Stop {odo}"
route = ["hall"]
clock = { name = "Doom", size = 3, ending = "late", warnings.2 = "It is nearly time." }

things.key = { kind = "item", name = "the key", helps = "craft", recall = "You keep the key." }
things.secret = { kind = "flag" }
endings.won = { title = "Won", result = "triumph", text = "Done." }
endings.late = { title = "Late", result = "defeat", text = "Too late." }
[people.odo]
name = "Odo Fenn"
short = "Odo"
pronoun = "he"
attitude = "neutral"
want = "peace"
lever = "plea"
[scenes.hall]
title = "Hall"
meet = "odo"
next = "won"
features.rope = "You swing on the rope."
"""
WAIT = '{ label = "Wait", then = { text = "You wait." } }'


def from_toml(text, system="statless", seed=1):
    source = tomllib.loads(text) | {"lore": lore_of("gothic")}
    return games.begin(Script(from_source(source).adventure, systems.load(system)), seed)


def play(*beats, system="statless", more="", seed=1):
    listed = ", ".join(f"{{ choices = [{choices}] }}" for choices in beats)
    return from_toml(f"{FRAME}beats = [{listed}]\n{more}", system, seed)


def sure(effects, keys=""):
    return f'{{ label = "Do it", {keys} then = {{ text = "So be it.", {effects} }} }}'


def rolled(label, keys, win="clock = 0", fail="clock = 0"):
    outcomes = f'win = {{ text = "Yes.", {win} }}, fail = {{ text = "No.", {fail} }}'
    return f'{{ label = "{label}", {keys}, {outcomes} }}'


def option(game, label):
    return next(option for option in game.prompt.options if option.label.startswith(label))


def take(game, label, typed=""):
    game.answer(option(game, label).key, typed)


def texts(stakes):
    return [stake.text for stake in stakes]


def labels(game):
    return [option.label for option in game.prompt.options]
