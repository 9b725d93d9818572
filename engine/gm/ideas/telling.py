"""How an idea is told: the deed in the player's words, and then how it is taken."""

from collections.abc import Iterator

from attrs import evolve

from engine.base.text import capital, listed
from engine.base.vocabulary import SOCIAL, Approach, ThingKind
from engine.gm.ideas.addressing import addressed, asked, calls_up, is_made_to, moves, sent_by
from engine.gm.ideas.aim import Aim
from engine.gm.ideas.listeners import Listener, audience, listener, others_here, within_reach
from engine.gm.rulings.deeds import Deed, deed_of
from engine.gm.rulings.listening import Purpose, purpose_of
from engine.gm.rulings.mentions import goes_beyond, mentions, overlap
from engine.gm.script import Script
from engine.prose.slots import literal
from engine.state.world import Holding, World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

_ANSWERED = (Purpose.ANSWER, Purpose.LEARN, Purpose.AHEAD)
_MAKING_READY = (Purpose.PREPARE, Purpose.DELAY)
_ASKED_FOR = (*_MAKING_READY, Purpose.GET)
_ASKING = (Approach.FAVOUR, Approach.PLEA)
_UNSEEN = (Approach.STEALTH, Approach.NOTICE)
_PARTING = "give hand send trade swap sell leave deliver post pay"
_STAYS = "is too bound up in all this to be moved now. But you lay the ground, to call on later."


def in_own_words(
    script: Script, world: World, aim: Aim, typed: str, approach: Approach | None = None
) -> Choice:
    """An aim's choice, with the deed and any reply told before its outcomes."""
    choice, deed = aim.choice, deed_of(world, typed)
    if aim.purpose in _ANSWERED and not choice.hidden:
        return choice
    if choice.hidden or aim.purpose is Purpose.RULED_OUT:
        return _foreseen(world, choice, typed, deed)
    if choice.then:
        refused = aim.purpose is Purpose.REQUEST
        return evolve(choice, then=_after(choice.then, deed.meant if refused else deed.done))
    win, fail = choice.outcomes
    other = _asked(script, world, aim, typed, approach)
    yes, no = _replies(other, approach) if other else ("", "")
    if aim.purpose in _MAKING_READY and not other and approach not in _UNSEEN:
        yes = reaction(script, world, typed)
    # What somebody else does is the story's to say, unless they have just been asked.
    here = audience(script, world, others_here(script, world))
    made = aim.purpose is not Purpose.REQUEST and any(is_made_to(typed, each) for each in here)
    done = deed.meant if made and not other else deed.done
    # The story goes on with its people where it left them, whatever a plan would do with them.
    moved = (who for who, each in within_reach(script, world, typed) if moves(typed, each))
    if aim.keeps is ThingKind.PLAN and not other and (who := next(moved, "")):
        win, done, yes = evolve(win, text=f"{{{who}}} {_STAYS}"), "", ""
    # A failure on the way on is its author's, and may well get what was refused.
    if no and aim.purpose is not Purpose.ONWARD:
        fail = evolve(fail, text=no)
    own = (thing.id for thing in _parted_with(world, typed) if thing.own)
    win = evolve(win, lose=(*win.lose, *own))
    win = evolve(win, text=" ".join(filter(None, (win.text, *_still_with_you(world, typed, win)))))
    return evolve(choice, win=_after(win, done, yes), fail=_after(fail, deed.tried))


def reaction(script: Script, world: World, typed: str) -> str:
    """How a deed is taken by whoever it is done to, if that is plain."""
    reach = within_reach(script, world, typed) if calls_up(typed) else others_here(script, world)
    other = addressed(typed, audience(script, world, reach))
    return other.heeds if other else ""


def _foreseen(world: World, choice: Choice, typed: str, deed: Deed) -> Choice:
    """An author's choice. If the player had more in mind than its prose tells, that comes first."""

    def told(outcome: Effects | None, first: str) -> Effects | None:
        if outcome and goes_beyond(world, typed, outcome.text):
            return _after(outcome, first)
        return outcome

    win, then = told(choice.win, deed.meant), told(choice.then, deed.meant)
    return evolve(choice, win=win, fail=told(choice.fail, deed.tried), then=then)


def _parted_with(world: World, typed: str) -> list[Holding]:
    items = (thing for thing in world.things.values() if thing.kind is ThingKind.ITEM)
    return [thing for thing in items if mentions(typed, thing.name) and overlap(typed, _PARTING)]


def _still_with_you(world: World, typed: str, win: Effects) -> Iterator[str]:
    """Accounts for the things and friends that a sentence sends away, and the story keeps."""
    if held := [thing.name for thing in _parted_with(world, typed) if thing.id not in win.lose]:
        yield f"You think better of parting with {literal(listed(held))}."
    if friend := sent_by(world, typed):
        yield f"{literal(capital(friend.short))} is soon back with you."


def _replies(other: Listener, approach: Approach | None) -> tuple[str, str]:
    """How someone says yes, and how they say no."""
    if approach is Approach.MENACE and other.person:
        return f"{other.who} gives way.", f"{other.who} is not to be bullied."
    return other.yes, other.no


def _after(outcome: Effects, deed: str, reply: str = "") -> Effects:
    return evolve(outcome, text=" ".join(filter(None, (literal(deed), reply, outcome.text))))


def _asked(
    script: Script, world: World, aim: Aim, typed: str, approach: Approach | None
) -> Listener | None:
    """Whoever is being asked for something, if anyone plainly is."""
    role = aim.choice.against
    if aim.purpose is Purpose.REQUEST:
        return listener(script, world, role) if role else None
    asking = approach in _ASKING or (approach in SOCIAL and purpose_of(typed) is Purpose.REQUEST)
    if not asking or aim.purpose not in (*_ASKED_FOR, Purpose.ONWARD):
        return None
    other = asked(typed, audience(script, world, others_here(script, world)))
    return other if aim.purpose in _ASKED_FOR or (other and role and other.role == role) else None
