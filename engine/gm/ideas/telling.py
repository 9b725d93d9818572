"""How an idea is told: the deed in the player's words, then any reply, then the result."""

from collections.abc import Iterator

from attrs import evolve

from engine.base.text import capital, listed
from engine.base.vocabulary import SOCIAL, Approach, ThingKind
from engine.gm.ideas.addressing import asked, is_made_to, moves, sent_by
from engine.gm.ideas.aim import Aim
from engine.gm.ideas.listeners import audience, others_here, within_reach
from engine.gm.ideas.replies import reply
from engine.gm.rulings.assets import brought_key
from engine.gm.rulings.deeds import Deed, deed_of
from engine.gm.rulings.listening import Purpose, is_only_said
from engine.gm.rulings.mentions import goes_beyond, mentions, overlap, singles_out
from engine.gm.script import Script
from engine.prose.slots import literal
from engine.state.world import Holding, World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

_ANSWERED = (Purpose.LEARN, Purpose.AHEAD, Purpose.RULED_OUT)
_PARTING = "give hand pass send trade swap sell leave deliver post pay"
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
    means = _means(script, world, choice, typed, brought)
    back = reply(script, world, aim, typed, approach)
    # What somebody else does is the story's to say, unless they have just been asked.
    here = audience(script, world, others_here(script, world))
    if not (back.asked or aim.purpose is Purpose.REQUEST):
        done = "" if any(is_made_to(typed, each) for each in here) else done
    if back.asked and aim.purpose is not Purpose.ONWARD:
        fail = evolve(fail, text="")
    own = (thing.id for thing in _parted_with(script, world, typed) if thing.own)
    win = evolve(win, lose=(*win.lose, *own))
    if any(thing.id not in win.lose for thing in _parted_with(script, world, typed)):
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
    """A written roll, after whatever its prose would miss of how the player went about it."""
    if not (choice.win and choice.fail):
        return choice
    deed, means = deed_of(world, typed), _means(script, world, choice, typed, brought)
    firsts = (deed.means, _failed(deed, approach or choice.approach))
    win, fail = (
        _after(outcome, first if goes_beyond(world, first, outcome.text) else "", means)
        for outcome, first in zip(choice.outcomes, firsts, strict=True)
    )
    return evolve(choice, win=win, fail=fail)


def _failed(deed: Deed, approach: Approach | None) -> str:
    """Where the roll was for how somebody takes it, the deed itself is not what went wrong."""
    return (approach in SOCIAL and deed.means) or deed.tried


def _put(script: Script, world: World, choice: Choice, typed: str) -> Choice:
    """A written answer, as coming from whoever was asked, if it has no speaker of its own."""
    assert choice.then
    other = asked(typed, audience(script, world, others_here(script, world)))
    if not other or "“" in choice.then.text or not (deed := deed_of(world, typed).means):
        return choice
    lead = f"What you get out of {other.who} comes to this."
    return evolve(choice, then=_after(choice.then, deed, lead))


def _means(script: Script, world: World, choice: Choice, typed: str, brought: str) -> str:
    """What it is like to use a thing that is named or brought in, unless the choice tells that."""
    written = " ".join((choice.label, *(outcome.text for outcome in choice.outcomes)))
    named = [] if is_only_said(typed) or overlap(typed, _PARTING) else meant(script, world, typed)
    for held in world.things.values() if brought else named:
        thing = script.adventure.things.get(held.id)
        told = mentions(written, held.name) or f"{{{held.id}}}" in written
        if thing and thing.use and not told and brought in ("", brought_key(held)):
            return thing.use
    return ""


def meant(script: Script, world: World, typed: str) -> list[Holding]:
    """The things of the heroes' that a sentence plainly means."""
    around = script.beat(world).text
    return [thing for thing in world.things.values() if singles_out(typed, thing.name, around)]


def _parted_with(script: Script, world: World, typed: str) -> list[Holding]:
    things = meant(script, world, typed) if overlap(typed, _PARTING) else ()
    return [thing for thing in things if thing.kind is ThingKind.ITEM]


def _still_with_you(script: Script, world: World, typed: str, win: Effects) -> Iterator[str]:
    """Accounts for the things and friends that a sentence sends away, and the story keeps."""
    parted = _parted_with(script, world, typed)
    if held := [thing.name for thing in parted if thing.id not in win.lose]:
        yield f"You make the offer, but in the end you keep {literal(listed(held))}."
    if friend := sent_by(world, typed):
        yield f"{literal(capital(friend.short))} is soon back with you."


def _after(outcome: Effects, deed: str, *then: str) -> Effects:
    return evolve(outcome, text=" ".join(filter(None, (literal(deed), *then, outcome.text))))
