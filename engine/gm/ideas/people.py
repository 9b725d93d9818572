"""Ideas that work on people."""

from collections.abc import Iterator

from engine.base.vocabulary import SOCIAL, Approach, Attitude, Kind, Pronoun, ThingKind
from engine.gm.ideas.addressing import asked, calls_up
from engine.gm.ideas.aim import KINDLY, Aim, in_passing, is_willing, scene_key
from engine.gm.ideas.favours import COMING
from engine.gm.ideas.listeners import Listener, listener, within_reach
from engine.gm.rulings.conditions import is_here
from engine.gm.rulings.listening import Purpose, is_only_said
from engine.gm.rulings.mentions import mentions, overlap
from engine.gm.script import Script
from engine.prose.slots import literal
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Edge

_NEWS = "confession evidence letter note paper photo photograph proof recording statement warrant"


def people(script: Script, world: World, typed: str) -> Iterator[Aim]:
    """Bringing round anyone who could think better of the heroes."""
    for role, person in within_reach(script, world, typed):
        other = listener(script, world, role)
        if person.attitude is not Attitude.LOYAL and not person.profile.villain:
            yield _swaying(world, other, person)
        if is_here(world, person):
            yield from _giving(world, other, person, typed)
        if is_here(world, person) or calls_up(typed):
            yield impressing(world, other, typed)
        if not person.standing:
            yield _hold_over(world, other, person)
        if role in script.scene(world).people and _can_join(world, person):
            yield _recruiting(world, role, person)
        elif overlap(typed, COMING) and asked(typed, [other]) and _stays(script, world, role):
            yield _staying(world, other, person)


def _swaying(world: World, other: Listener, person: Person) -> Aim:
    who, role, key = other.who, other.role, scene_key(world, f"sway:{other.role}")
    win = Effects(text=other.thanks, warm=(role,))
    fail = Effects(text=f"{who} takes it badly.", sour=(role,))
    choice = in_passing(f"Get on {who}'s good side", win, fail, role)
    allows = tuple(Approach) if person.pronoun is Pronoun.IT else KINDLY
    return Aim(key, Purpose.SWAY, choice, allows, allows, person, person.want)


def impressing(world: World, other: Listener, typed: str) -> Aim:
    """Having a say, or doing something in front of someone, to see how they take it."""
    who, said = other.who, is_only_said(typed)
    win = Effects(text=other.heeds, edge=Edge(f"an impression on {who}", brief=True))
    fail = Effects(text=f"It is lost on {who}.")
    label = f"Have your say, and make {who} listen" if said else f"Make an impression on {who}"
    key, ways = scene_key(world, f"tell:{other.role or who}"), SOCIAL if said else tuple(Approach)
    choice = in_passing(label, win, fail, other.role)
    return Aim(key, Purpose.TELL, choice, ways, ways, other.person, other=other)


def _giving(world: World, other: Listener, person: Person, typed: str) -> Iterator[Aim]:
    """The adventure's own things are not given away, since its later scenes may need them."""
    who, role = other.who, other.role
    for thing in world.things.values():
        spare = thing.own and thing.kind is ThingKind.ITEM
        if spare and mentions(typed, thing.name) and not person.profile.villain:
            taken = other.heeds if overlap(thing.name, _NEWS) else other.thanks
            given = Effects(text=taken, lose=(thing.id,), warm=(role,))
            choice = Choice(label=f"Give {who} {literal(thing.name)}", then=given, stay=True)
            yield Aim(f"give:{thing.id}:{role}", Purpose.GIVE, choice, person=person)


def _can_join(world: World, person: Person) -> bool:
    """Only a passer-by can come along, and only as the heroes' one companion."""
    alone = all(member.hero or member.lost for member in world.members)
    return (
        alone and not person.standing and is_willing(person) and person.profile.kind is Kind.HUMAN
    )


def _recruiting(world: World, role: str, person: Person) -> Aim:
    who, key = f"{{{role}}}", scene_key(world, f"join:{role}")
    win = Effects(text=f"{who} will come, once this is settled.", recruit=(role,))
    fail = Effects(text=f"{who} has other plans.")
    choice = in_passing(f"Get {who} to come with you", win, fail, role)
    return Aim(key, Purpose.SWAY, choice, (), KINDLY, person, "recruit hire")


def _stays(script: Script, world: World, role: str) -> bool:
    """Whether nothing in the scene could bring someone along, or say why not."""
    choices = [choice for beat in script.scene(world).beats for choice in beat.choices]
    foreseen = any(overlap(" ".join(choice.cues), COMING) for choice in choices)
    outcomes = (outcome for choice in choices for outcome in choice.outcomes)
    return not foreseen and not any(role in each.recruit + each.ally for each in outcomes)


def _staying(world: World, other: Listener, person: Person) -> Aim:
    key = scene_key(world, f"join:{other.role}")
    choice = Choice(
        label=f"Get {other.who} to come with you", then=Effects(text=other.no), stay=True
    )
    return Aim(key, Purpose.REQUEST, choice, person=person, about=COMING)


def _hold_over(world: World, other: Listener, person: Person) -> Aim:
    who, role, key = other.who, other.role, scene_key(world, f"hold:{other.role}")
    win = Effects(
        text=f"{other.heeds} You have something on {{{role}.them}} now.",
        edge=Edge(f"a hold over {who}", brief=True),
    )
    fail = Effects(text=f"{who} sees what you are at.", sour=(role,))
    choice = in_passing(f"Get a hold over {who}", win, fail, role)
    return Aim(key, Purpose.COERCE, choice, person=person)
