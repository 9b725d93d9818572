"""How an idea is told: the deed in the player's words, then any reply, then the result."""

from collections.abc import Iterator

from attrs import evolve

from engine.base.text import capital, listed
from engine.base.vocabulary import Approach, ThingKind
from engine.gm.ideas.addressing import is_made_to, moves, sent_by
from engine.gm.ideas.aim import Aim
from engine.gm.ideas.listeners import audience, others_here, within_reach
from engine.gm.ideas.replies import reply
from engine.gm.rulings.deeds import deed_of
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import goes_beyond, mentions, overlap
from engine.gm.script import Script
from engine.prose.slots import literal
from engine.state.world import Holding, World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

_ANSWERED = (Purpose.ANSWER, Purpose.LEARN, Purpose.AHEAD, Purpose.RULED_OUT)
_PARTING = "give hand send trade swap sell leave deliver post pay"
_STAYS = "is too bound up in all this to be moved now. But you lay the ground, to call on later."


def in_own_words(
    script: Script, world: World, aim: Aim, typed: str, approach: Approach | None = None
) -> Choice:
    """An aim's choice, with the deed and any reply told before its outcomes."""
    choice, deed = aim.choice, deed_of(world, typed)
    if choice.hidden or aim.purpose in _ANSWERED:
        return before_the_author(world, choice, typed)
    if choice.then:
        refused = aim.purpose is Purpose.REQUEST
        return evolve(choice, then=_after(choice.then, deed.tried if refused else deed.done))
    (win, fail), done = choice.outcomes, deed.done
    back = reply(script, world, aim, typed, approach)
    # What somebody else does is the story's to say, unless they have just been asked.
    here = audience(script, world, others_here(script, world))
    if not (back.asked or aim.purpose is Purpose.REQUEST):
        done = "" if any(is_made_to(typed, each) for each in here) else done
    if back.asked and aim.purpose is not Purpose.ONWARD:
        fail = evolve(fail, text="")
    own = (thing.id for thing in _parted_with(world, typed) if thing.own)
    win = evolve(win, lose=(*win.lose, *own))
    # The story goes on with its people where it left them, whatever a plan would do with them.
    moved = (who for who, each in within_reach(script, world, typed) if moves(typed, each))
    if aim.keeps is ThingKind.PLAN and not back.asked and (who := next(moved, "")):
        win = evolve(win, text=f"{{{who}}} {_STAYS}")
    else:
        win = _after(win, done, back.won)
    win = evolve(win, text=" ".join((win.text, *_still_with_you(world, typed, win))))
    return evolve(choice, win=win, fail=_after(fail, deed.tried, back.failed))


def before_the_author(world: World, choice: Choice, typed: str) -> Choice:
    """A written choice, whose failure first tells whatever its prose would miss of the deed.

    A deed that comes off is left to the author, since the two tellings might not agree.
    """
    if choice.fail and goes_beyond(world, typed, choice.fail.text):
        return evolve(choice, fail=_after(choice.fail, deed_of(world, typed).tried))
    return choice


def _parted_with(world: World, typed: str) -> list[Holding]:
    items = (thing for thing in world.things.values() if thing.kind is ThingKind.ITEM)
    return [thing for thing in items if mentions(typed, thing.name) and overlap(typed, _PARTING)]


def _still_with_you(world: World, typed: str, win: Effects) -> Iterator[str]:
    """Accounts for the things and friends that a sentence sends away, and the story keeps."""
    if held := [thing.name for thing in _parted_with(world, typed) if thing.id not in win.lose]:
        yield f"You think better of parting with {literal(listed(held))}."
    if friend := sent_by(world, typed):
        yield f"{literal(capital(friend.short))} is soon back with you."


def _after(outcome: Effects, deed: str, reply: str = "") -> Effects:
    return evolve(outcome, text=" ".join(filter(None, (literal(deed), reply, outcome.text))))
