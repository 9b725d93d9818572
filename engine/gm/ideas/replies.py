"""What is said back to an idea that nobody foresaw, by whoever it asks or touches."""

from engine.base.records import record
from engine.base.vocabulary import SOCIAL, Approach
from engine.gm.ideas import addressing
from engine.gm.ideas.aim import Aim
from engine.gm.ideas.listeners import Listener, audience, others_here, within_reach
from engine.gm.rulings.listening import Purpose, is_only_said, is_request, purpose_of
from engine.gm.rulings.mentions import overlap
from engine.gm.script import Script
from engine.state.counters import Counter
from engine.state.world import World

IMPROVISED = Counter("improvised")
"""Marks a scene in which an idea that nobody foresaw has come off."""
_MAKING_READY = (Purpose.PREPARE, Purpose.DELAY)
_ASKED_FOR = (*_MAKING_READY, Purpose.GET, Purpose.ONWARD)
_ASKING = (Approach.FAVOUR, Approach.PLEA)
_UNSEEN = (Approach.STEALTH, Approach.NOTICE)
_NOWHERE = "It gets you nowhere with {}."
_ANSWERED = "Somebody answers at last, hears you out, and does not argue."
_SENT = "No reply comes yet but, so far as you can tell, it has got through."


@record
class Reply:
    """What comes between a deed and its result."""

    won: str = ""
    failed: str = ""
    asked: bool = False
    """Whether it is a yes or a no."""


def reply(script: Script, world: World, aim: Aim, typed: str, approach: Approach | None) -> Reply:
    """How an idea is taken, if it is plain who takes it."""
    onward = aim.purpose is Purpose.ONWARD
    if other := _asked(script, world, aim, typed, approach):
        yes, no = other.yes, other.no
        if approach is Approach.MENACE and other.person:
            yes, no = f"{other.who} gives way.", f"{other.who} is not to be bullied."
        # A failure on the way on is its author's, and may well get what was refused.
        return Reply(yes, _NOWHERE.format(other.who) if onward else no, asked=True)
    if onward or aim.purpose is Purpose.PASS:
        other = addressing.addressed(typed, _in_touch(script, world, typed))
        if other and approach not in _UNSEEN:
            taken = "is not taken in" if approach is Approach.DECEIT else "is not to be moved by it"
            swayed = other.person and approach in SOCIAL
            return Reply(other.heeds, f"{other.who} {taken}." if swayed else "")
    if aim.purpose in _MAKING_READY and approach not in _UNSEEN:
        other = _witness(script, world, typed, watched=not aim.keeps)
        taken = reaction(script, world, typed, watched=not aim.keeps)
        return Reply(taken, _unmoved(other, typed) if other and is_only_said(typed) else "")
    return Reply()


def _unmoved(other: Listener, typed: str) -> str:
    urged = overlap(typed, "propose suggest demand insist")
    return other.no if urged else _NOWHERE.format(other.who)


def reaction(script: Script, world: World, typed: str, watched: bool) -> str:
    """How a deed is taken by whoever it is done to or, if it is `watched`, by whoever is by."""
    if other := _witness(script, world, typed, watched):
        return other.heeds
    return (
        _ANSWERED if addressing.calls_up(typed) else _SENT if addressing.sends_word(typed) else ""
    )


def _witness(script: Script, world: World, typed: str, watched: bool) -> Listener | None:
    among = _in_touch(script, world, typed)
    far = addressing.calls_up(typed) or addressing.sends_word(typed)
    if (other := addressing.addressed(typed, among)) or far or not watched:
        return other
    named = [each for each in among if addressing.speaks_of(typed, each)]
    # A bystander answers no words that were for somebody else, and has only the one line.
    aside = addressing.has_addressee(typed) or world.scene.count(IMPROVISED)
    by = named or ([] if aside else among)
    return next((each for each in by if each.person or each.voice.agrees), None)


def _in_touch(script: Script, world: World, typed: str) -> list[Listener]:
    far = addressing.calls_up(typed)
    people = within_reach(script, world, typed) if far else others_here(script, world)
    return audience(script, world, people)


def _asked(
    script: Script, world: World, aim: Aim, typed: str, approach: Approach | None
) -> Listener | None:
    """Whoever is being asked for something, if anyone plainly is."""
    if aim.purpose is Purpose.REQUEST:
        return aim.other
    if aim.purpose not in _ASKED_FOR or approach is Approach.STEALTH:
        return None
    among = _in_touch(script, world, typed)
    made = next((each for each in among if addressing.is_made_to(typed, each)), None)
    if made:
        return None if aim.purpose is Purpose.ONWARD else made
    offered = approach in _ASKING and purpose_of(typed) is not Purpose.LEARN
    if not (offered or is_request(typed)):
        return None
    return addressing.asked(typed, among) or addressing.stranger_asked(typed)
