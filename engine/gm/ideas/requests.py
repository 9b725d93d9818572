"""Ideas that ask something of someone: their word that they will do it, or a thing of theirs."""

from collections.abc import Iterator

from attrs import evolve

from engine.base.vocabulary import SOCIAL, ThingKind
from engine.gm.ideas.aim import LONGEST_PRIZE, PROMISE, Aim, in_passing, is_willing, spare_key
from engine.gm.ideas.favours import Favour, favour_asked
from engine.gm.ideas.listeners import Listener, audience, within_reach
from engine.gm.ideas.preparations import LATER, MOST_THINGS, at_stake
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.narration import phrase
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.prose.slots import literal
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

MOST_PLANS = 3
"""How many plans and promises can be waiting, before nobody is asked for another."""
_PROMISED = f"{LATER} promise witness diversion"
_AGREED = Effects(text="How much comes of that, you will see when you call on it.")


def requests(script: Script, world: World, typed: str) -> Iterator[Aim]:
    """Asking anyone who might agree. Whoever the sentence asks is asked in its own words."""
    everyone = audience(script, world, within_reach(script, world, typed))
    request = favour_asked(typed, everyone)
    choices = journey.open_choices(script, world).values()
    barring = [choice.against for choice in choices if choice.what and not choice.stay][:1]
    waiting = sum(thing.own and thing.kind is ThingKind.PLAN for thing in world.things.values())
    for other in everyone:
        asked = request if request and request.of == other else None
        if not (is_willing(other.person) if other.person else other.voice.agrees):
            if asked and not other.person:
                yield _refused(world, other)
            continue
        # Whoever bars the way would seem to stand aside, which is the way on and not a favour.
        if other.role and other.role in barring:
            asked = None
        if asked and asked.thing:
            yield from _fetching(script, world, asked)
        elif waiting < MOST_PLANS and (other.person or asked or other.is_in(typed)):
            yield _promising(script, world, other, asked.deed if asked else "")


def _key(world: World, other: Listener) -> str:
    return f"{PROMISE}{world.scene.id}:{other.role or other.who}"


def _asking(key: str, other: Listener, choice: Choice, prize: str, keeps: ThingKind) -> Aim:
    aim = Aim(key, Purpose.REQUEST, choice, SOCIAL, SOCIAL, other.person, _PROMISED)
    return evolve(aim, prize=prize, keeps=keeps, other=other)


def _promising(script: Script, world: World, other: Listener, deed: str) -> Aim:
    label = f"Get {other.who} to {literal(deed) or 'help you'}"
    name = phrase(script, world, other.who)
    prize = f"{name}' promise" if name.endswith("s") and not other.person else f"{name}'s promise"
    if deed and len(deed) <= LONGEST_PRIZE - len(name):
        prize = f"{prize} to {deed}"
    choice = in_passing(label, _AGREED, against=other.role)
    return _asking(_key(world, other), other, choice, prize, ThingKind.PLAN)


def _fetching(script: Script, world: World, asked: Favour) -> Iterator[Aim]:
    key, other = spare_key(world, "take", MOST_THINGS), asked.of
    if key and not at_stake(script, world, asked.thing):
        label = f"Get {literal(asked.thing)} from {other.who}"
        choice = in_passing(label, Effects(text=""), against=other.role)
        yield _asking(key, other, choice, asked.thing, ThingKind.ITEM)


def _refused(world: World, extra: Listener) -> Aim:
    """An extra who could never agree refuses for nothing."""
    label, no = f"Get {extra.who} to do as you ask", Effects(text=extra.no)
    choice = Choice(label=label, then=no, stay=True)
    return Aim(_key(world, extra), Purpose.REQUEST, choice, other=extra)
