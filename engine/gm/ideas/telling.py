"""How an idea is told when nobody wrote it: in the player's words, with the listener's reply."""

from collections.abc import Iterator

from attrs import evolve

from engine.base.text import capital, listed
from engine.base.vocabulary import SOCIAL, Approach, ThingKind
from engine.gm.ideas.addressing import is_made_to, is_put_to, moves, sent_by
from engine.gm.ideas.aim import FAILS, Aim, others_here, within_reach
from engine.gm.rulings.listening import Purpose, purpose_of
from engine.gm.rulings.mentions import mentions, overlap
from engine.gm.script import Script
from engine.prose.retelling import ONLY_MEANT, retold
from engine.prose.slots import literal
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

_WRITTEN = (Purpose.ANSWER, Purpose.LEARN, Purpose.AHEAD, Purpose.RULED_OUT)
_ASKED_FOR = (Purpose.REQUEST, Purpose.PREPARE, Purpose.DELAY, Purpose.GET)
_ASKING = (Approach.FAVOUR, Approach.PLEA)
_PARTING = "give hand send trade swap sell leave deliver post pay"
_STAYS = "is too bound up in all this to be moved now. But you lay the ground, to call on later."


def in_own_words(
    script: Script, world: World, aim: Aim, typed: str, approach: Approach | None = None
) -> Choice:
    """An aim's choice, with the deed and any reply told before its outcomes."""
    choice, deed = aim.choice, literal(retold(typed, world.able))
    if choice.hidden or aim.purpose in _WRITTEN:
        return choice
    if choice.then:
        return evolve(choice, then=_after(choice.then, deed))
    win, fail = choice.outcomes
    role = _listener(script, world, aim, typed, approach)
    yes, no = replies(script, world, role, approach) if role else ("", "")
    # What somebody else does is the story's to say, unless they have just been asked.
    if not role and any(is_made_to(typed, each) for _, each in others_here(script, world)):
        deed = ""
    # The story goes on with its people where it left them, whatever a plan would do with them.
    moved = (who for who, each in within_reach(script, world, typed) if moves(typed, each))
    if aim.keeps is ThingKind.PLAN and not role and (who := next(moved, "")):
        win, deed = evolve(win, text=f"{{{who}}} {_STAYS}"), ""
    # A failure on the way on is its author's, and may well get what was refused.
    if aim.purpose is not Purpose.ONWARD:
        spoken = bool(role or (approach in SOCIAL and choice.against))
        fail = _failed(evolve(fail, text=no or fail.text), deed, spoken)
    win = evolve(win, text=" ".join((win.text, *_still_with_you(world, typed, win))))
    return evolve(choice, win=_after(win, deed, yes), fail=fail)


def _failed(fail: Effects, deed: str, spoken: bool) -> Effects:
    """Words are said whatever the roll, but any other deed was only meant."""
    if spoken or not deed:
        return _after(fail, deed)
    if fail.text == FAILS:
        return evolve(fail, text=f"{deed} That is the idea, but it does not come off.")
    return _after(fail, deed, ONLY_MEANT)


def _still_with_you(world: World, typed: str, win: Effects) -> Iterator[str]:
    """Accounts for the things and friends that a sentence sends away, and the story keeps."""
    items = (t for t in world.things.values() if t.kind is ThingKind.ITEM and not t.own)
    held = [t.name for t in items if t.id not in win.lose and mentions(typed, t.name)]
    if held and overlap(typed, _PARTING):
        yield f"You think better of parting with {literal(listed(held))}."
    if friend := sent_by(world, typed):
        yield f"{literal(capital(friend.short))} is soon back with you."


def replies(
    script: Script, world: World, role: str, approach: Approach | None = None
) -> tuple[str, str]:
    """How someone says yes, and how they say no."""
    who, part = f"{{{role}}}", script.role(world, role)
    if approach is Approach.MENACE:
        return f"{who} gives way.", f"{who} is not to be bullied."
    return (part and part.agrees) or f"{who} agrees.", (part and part.refuses) or f"{who} will not."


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
