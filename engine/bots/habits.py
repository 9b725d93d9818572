"""Players who fight by one fixed habit, and are otherwise sensible."""

from functools import partial

from engine.base.streams import Stream
from engine.bots.fighting import best_attack, first
from engine.bots.players import Bot, is_free_luck, sensible_bot
from engine.play.prompts import Deed, Option, Prompt, PromptKind
from engine.state.world import World


def settled_already(prompt: Prompt, world: World, chance: Stream) -> Option | None:
    """The answer that every fighting bot gives alike: outside a turn, or where a stunt is free."""
    if prompt.kind is not PromptKind.TURN:
        return sensible_bot(prompt, world, chance)
    return next((option for option in prompt.options if is_free_luck(option)), None)


def attacker_bot(prompt: Prompt, world: World, chance: Stream) -> Option:
    """Always makes its best attack by the figures shown."""
    return settled_already(prompt, world, chance) or best_attack(prompt)


def _habit(deed: Deed, prompt: Prompt, world: World, chance: Stream) -> Option:
    return settled_already(prompt, world, chance) or first(prompt, deed) or best_attack(prompt)


HABITS: dict[str, Bot] = {
    "hold": partial(_habit, Deed.HOLD),
    "fall back": partial(_habit, Deed.FALL_BACK),
    "aim": partial(_habit, Deed.AIM),
}
"""Each makes its sort of move whenever there is one, and otherwise attacks."""
