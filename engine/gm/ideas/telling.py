"""How an idea is told when nobody wrote it: in the player's words, with the listener's reply."""

from attrs import evolve

from engine.base.vocabulary import SOCIAL, Approach
from engine.gm.ideas.aim import Aim, others_here
from engine.gm.rulings.listening import Purpose, is_put_to, purpose_of
from engine.gm.script import Script
from engine.prose.retelling import retold
from engine.prose.slots import literal
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

_WRITTEN = (Purpose.FORESEEN, Purpose.ANSWER, Purpose.LEARN, Purpose.AHEAD, Purpose.RULED_OUT)
_ASKED_FOR = (Purpose.REQUEST, Purpose.PREPARE, Purpose.DELAY, Purpose.GET)
_ASKING = (Approach.FAVOUR, Approach.PLEA)


def in_own_words(
    script: Script, world: World, aim: Aim, typed: str, approach: Approach | None = None
) -> Choice:
    """An aim's choice, with the deed told before its success and any reply before its outcomes."""
    choice, deed = aim.choice, literal(retold(typed))
    if aim.purpose in _WRITTEN:
        return choice
    if choice.then:
        return evolve(choice, then=_after(choice.then, deed))
    assert choice.win and choice.fail
    role = _listener(script, world, aim, typed, approach)
    yes, no = _replies(script, world, role, approach) if role else ("", "")
    # A failure on the way on is its author's, and may well get what was refused.
    refused = no and aim.purpose in _ASKED_FOR
    fail = _after(evolve(choice.fail, text=no), deed) if refused else choice.fail
    return evolve(choice, win=_after(choice.win, deed, yes), fail=fail)


def _after(outcome: Effects, *sentences: str) -> Effects:
    return evolve(outcome, text=" ".join(filter(None, (*sentences, outcome.text))))


def _listener(script: Script, world: World, aim: Aim, typed: str, approach: Approach | None) -> str:
    """The role of whoever is being asked for something, if anyone plainly is."""
    if aim.purpose is Purpose.REQUEST:
        return aim.choice.against
    asking = approach in _ASKING or (approach in SOCIAL and purpose_of(typed) is Purpose.REQUEST)
    if not asking or aim.purpose not in (*_ASKED_FOR, Purpose.ONWARD):
        return ""
    asked = (role for role, person in others_here(script, world) if is_put_to(typed, person))
    role = next(asked, "")
    return role if aim.purpose in _ASKED_FOR or role == aim.choice.against else ""


def _replies(script: Script, world: World, role: str, approach: Approach | None) -> tuple[str, str]:
    who, part = f"{{{role}}}", script.role(world, role)
    if approach is Approach.MENACE:
        return f"{who} gives way.", f"{who} is not to be bullied."
    return (part and part.agrees) or f"{who} agrees.", (part and part.refuses) or f"{who} will not."
