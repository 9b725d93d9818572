"""Simulated players. Each goes only by what a player is shown."""

from collections.abc import Callable

from engine.base.streams import Stream
from engine.bots.fighting import best_attack, minding_the_aim
from engine.play.prompts import Deed, Option, Prompt, PromptKind, Stake, StakeKind
from engine.state.world import World

Bot = Callable[[Prompt, World, Stream], Option]

_WORTH = {
    StakeKind.MONEY: 0.2,
    StakeKind.THING: 1.6,
    StakeKind.TROUBLE: 1.3,
    StakeKind.REGARD: 0.3,
    StakeKind.ALLY: 1.1,
    StakeKind.EDGE: 0.5,
    StakeKind.LUCK: 0.6,
    StakeKind.ENDING: 20.0,
}
_SUCCESS = 0.6
"""What a success is worth in itself, since not all that it wins is shown."""
_GIVE_UP = 0.5
"""The share of the party's health at which talking a fight down is worth a poor chance."""


def _wordless(prompt: Prompt) -> list[Option]:
    return [option for option in prompt.options if not option.asks]


def random_bot(prompt: Prompt, world: World, chance: Stream) -> Option:
    """Picks any line of each menu."""
    options, depth = _wordless(prompt), 0
    while len(options) > 1:
        lines: dict[str, list[Option]] = {}
        for option in options:
            line = option.under[depth] if depth < len(option.under) else option.key
            lines.setdefault(line, []).append(option)
        options, depth = chance.pick(list(lines.values())), depth + 1
    return options[0]


def greedy_bot(prompt: Prompt, world: World, chance: Stream) -> Option:
    """Picks the highest percentage on the menu, or the default if there is none."""
    options = _wordless(prompt)
    rolled = [(option.odds.chance, option) for option in options if option.odds]
    return max(rolled, key=lambda pair: pair[0])[1] if rolled else prompt.option(prompt.default)


def sensible_bot(prompt: Prompt, world: World, chance: Stream) -> Option:
    """Weighs the stakes, takes stunts and spends luck. In a fight it minds the aim."""
    options, default = _wordless(prompt), prompt.option(prompt.default)
    if free := next(filter(_is_free_luck, options), None):
        return free
    health = _health(world)
    if prompt.kind is PromptKind.TURN:
        for option in options:
            ends_it = any(s.kind is StakeKind.FIGHT and s.amount > 0 for s in option.win)
            if (
                ends_it
                and not option.does(Deed.AIM)
                and option.odds
                and option.odds.chance > (0.2 if health < _GIVE_UP else 0.5)
            ):
                return option
        return minding_the_aim(prompt, world)
    success, rates = 2.5 if prompt.kind is PromptKind.ROLL else _SUCCESS, _rates(world, health)
    return max((default, *options), key=lambda option: _value(option, rates, success))


def _is_free_luck(option: Option) -> bool:
    """Whether an option brings luck, such as a stunt's, and costs nothing."""
    if option.odds or option.asks or not option.anyway:
        return False
    return all(stake.kind is StakeKind.LUCK and stake.amount > 0 for stake in option.anyway)


def _health(world: World) -> float:
    party = [person for person in world.members if not person.lost]
    return sum(max(p.health, 0) for p in party) / max(1, sum(p.max_health for p in party))


def _value(option: Option, rates: dict[StakeKind, float], success: float) -> float:
    def worth(stakes: tuple[Stake, ...]) -> float:
        return sum([stake.amount * rates[stake.kind] for stake in stakes]) if stakes else 0

    value = worth(option.anyway)
    if option.odds:
        chance = float(option.odds.chance)
        value += chance * (worth(option.win) + success) + (1 - chance) * worth(option.fail)
    return value


def _rates(world: World, health: float) -> dict[StakeKind, float]:
    """What one of each kind of stake is worth. Time, health and peace grow dearer with need."""
    return _WORTH | {
        StakeKind.CLOCK: 0.7 + 3 / max(1, world.premise.clock_size - world.clock),
        StakeKind.HEALTH: 0.6 + 1.5 * (1 - health),
        StakeKind.FIGHT: 1.5 + 3 * (1 - health),
    }


def settled_already(prompt: Prompt, world: World, chance: Stream) -> Option | None:
    """The answer that every fighting bot gives alike: outside a turn, or where a stunt is free."""
    if prompt.kind is not PromptKind.TURN:
        return sensible_bot(prompt, world, chance)
    return next(filter(_is_free_luck, prompt.options), None)


def attacker_bot(prompt: Prompt, world: World, chance: Stream) -> Option:
    """Always makes its best attack by the figures shown, and is otherwise sensible."""
    return settled_already(prompt, world, chance) or best_attack(prompt)


BOTS: dict[str, Bot] = {"sensible": sensible_bot, "greedy": greedy_bot, "random": random_bot}
