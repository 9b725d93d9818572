"""How an idea is told: the deed in the player's words, then any reply, then the result."""

from collections.abc import Iterator

from attrs import evolve

from engine.base.text import capital, listed
from engine.base.vocabulary import SOCIAL, Approach, ThingKind
from engine.gm.ideas.addressing import asked, is_made_to, moves, sent_by
from engine.gm.ideas.aim import FAILS, Aim
from engine.gm.ideas.belongings import in_use, paid_for, parted_with
from engine.gm.ideas.listeners import audience, others_here, within_reach
from engine.gm.ideas.replies import reply
from engine.gm.rulings.deeds import Deed, deed_of
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import goes_beyond
from engine.gm.script import Script
from engine.prose.slots import literal
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

_ANSWERED = (Purpose.LEARN, Purpose.AHEAD, Purpose.RULED_OUT)
_STAYS = "is too bound up in all this to be moved now. But you lay the ground, to call on later."


def in_own_words(
    script: Script,
    world: World,
    aim: Aim,
    typed: str,
    approach: Approach | None = None,
    brought: str = "",
) -> Choice:
    """An aim's choice, with the deed, its means and any reply told before its outcomes.

    `brought` is the key of whatever has been brought in.
    """
    choice, deed = aim.choice, deed_of(world, typed)
    if aim.purpose is Purpose.ANSWER:
        return _put(script, world, choice, typed)
    if choice.hidden or aim.purpose in _ANSWERED:
        return before_the_author(script, world, choice, typed, approach, brought)
    if choice.then:
        refused = aim.purpose is Purpose.REQUEST
        return evolve(choice, then=_after(choice.then, deed.tried if refused else deed.done))
    (win, fail), done = choice.outcomes, deed.done
    means = in_use(script, world, choice, typed, brought)
    back = reply(script, world, aim, typed, approach)
    # What somebody else does is the story's to say, unless they have just been asked.
    here = audience(script, world, others_here(script, world))
    if not back.asked and any(is_made_to(typed, each) for each in here):
        done = ""
    if back.failed and (fail.text == FAILS or (back.asked and aim.purpose is not Purpose.ONWARD)):
        fail = evolve(fail, text="")
    win = paid_for(script, world, typed, win)
    if any(thing.id not in win.lose for thing in parted_with(script, world, typed)):
        done = deed.means
    # The story goes on with its people where it left them, whatever a plan would do with them.
    moved = (who for who, each in within_reach(script, world, typed) if moves(typed, each))
    if aim.keeps is ThingKind.PLAN and not back.asked and (who := next(moved, "")):
        win = evolve(win, text=f"{{{who}}} {_STAYS}")
    else:
        win = _after(win, done, means, back.won)
    win = evolve(win, text=" ".join((win.text, *_still_with_you(script, world, typed, win))))
    return evolve(choice, win=win, fail=_after(fail, _failed(deed, approach), means, back.failed))


def before_the_author(
    script: Script,
    world: World,
    choice: Choice,
    typed: str,
    approach: Approach | None = None,
    brought: str = "",
) -> Choice:
    """A written choice, after whatever its prose would miss of how the player went about it."""
    if choice.then:
        refusal = choice.stay and not (choice.then.gain or choice.then.warm)
        paid = choice.then if refusal else paid_for(script, world, typed, choice.then)
        return evolve(choice, then=paid)
    deed, means = deed_of(world, typed), in_use(script, world, choice, typed, brought)
    firsts = (deed.means, _failed(deed, approach or choice.approach))
    win, fail = (
        _after(outcome, first if goes_beyond(world, first, outcome.text) else "", means)
        for outcome, first in zip(choice.outcomes, firsts, strict=True)
    )
    return evolve(choice, win=paid_for(script, world, typed, win), fail=fail)


def _failed(deed: Deed, approach: Approach | None) -> str:
    """Where the roll was for how somebody takes it, the deed itself is not what went wrong."""
    return (approach in SOCIAL and deed.means) or deed.tried


def _put(script: Script, world: World, choice: Choice, typed: str) -> Choice:
    """A written answer, as coming from whoever was asked, if it has no speaker of its own."""
    assert choice.then
    deed = deed_of(world, typed).means
    other = asked(deed, audience(script, world, others_here(script, world)))
    if not other or " ask " not in deed or "“" in choice.then.text:
        return choice
    lead = f"What you get out of {other.who} comes to this."
    return evolve(choice, then=_after(choice.then, deed, lead))


def _still_with_you(script: Script, world: World, typed: str, win: Effects) -> Iterator[str]:
    """Accounts for the things and friends that a sentence sends away, and the story keeps."""
    parted = parted_with(script, world, typed)
    if held := [thing.name for thing in parted if thing.id not in win.lose]:
        yield f"You make the offer, but in the end you keep {literal(listed(held))}."
    if friend := sent_by(world, typed):
        yield f"{literal(capital(friend.short))} is soon back with you."


def _after(outcome: Effects, deed: str, *then: str) -> Effects:
    return evolve(outcome, text=" ".join(filter(None, (literal(deed), *then, outcome.text))))
