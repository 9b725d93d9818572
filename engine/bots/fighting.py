"""Rules of thumb for a turn in a fight, which go by what a player is shown."""

from engine.gm.fights.intents import intending
from engine.play.prompts import Deed, Option, Prompt
from engine.state.fight import Aim, AimKind, Plan
from engine.state.world import World

_FAIR_CHANCE = 0.5
_LAST_CHANCE = 0.15


def promise(option: Option) -> float:
    """How good an attack is by the figures shown."""
    stated = option.tactic.promise if option.tactic else None
    return option.chance if stated is None else stated


def first(prompt: Prompt, deed: Deed) -> Option | None:
    """The default if it is that sort of move, or else the first on the menu that is."""
    options = (prompt.option(prompt.default), *prompt.options)
    return next((option for option in options if option.does(deed)), None)


def best_attack(prompt: Prompt) -> Option:
    """The best attack by the figures shown, or failing any, a move that makes one possible."""
    default = prompt.option(prompt.default)
    attacks = [o for o in (default, *prompt.options) if o.does(Deed.ATTACK) and o.chance]
    return max(attacks, key=promise) if attacks else first(prompt, Deed.CLOSE) or default


def minding_the_aim(prompt: Prompt, world: World) -> Option:
    """The default, unless the aim calls for something else."""
    default, aim = prompt.option(prompt.default), world.fight and world.fight.aim
    if not aim or (default.does(Deed.FLEE) and not aim.count):
        return default
    if aim.kind.defensive:
        return _defending(prompt, world, aim) or default
    dash = first(prompt, Deed.AIM)
    rounds_to_spare = aim.rounds - world.battle.round + 1 - (aim.needed - aim.count)
    in_time = rounds_to_spare >= 0 or len(world.side(ours=True)) > 1
    good_enough = _FAIR_CHANCE if rounds_to_spare > 0 else _LAST_CHANCE
    if dash and in_time and dash.chance >= good_enough:
        return dash
    at_runner = _attacks_on(prompt, {aim.who}) if aim.kind is AimKind.STOP else []
    return max(at_runner, key=promise, default=default)


def _defending(prompt: Prompt, world: World, aim: Aim) -> Option | None:
    pressing = {foe.id for foe in intending(world, Plan.PRESS)}
    attack = max(_attacks_on(prompt, pressing), key=promise, default=None)
    must_stop = aim.count + len(pressing) - aim.needed + 1
    stand = first(prompt, Deed.AIM)
    if stand and must_stop > 0:
        enough = attack and must_stop == 1 and attack.chance >= stand.chance
        return attack if enough else stand
    return attack if attack and attack.chance >= _LAST_CHANCE else None


def _attacks_on(prompt: Prompt, ids: set[str]) -> list[Option]:
    return [o for o in prompt.options if o.does(Deed.ATTACK) and o.target in ids]
