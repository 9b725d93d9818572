"""Ideas that work on people."""

from collections.abc import Iterator

from engine.base.vocabulary import SOCIAL, Approach, Attitude, Kind, Pronoun, ThingKind
from engine.gm.ideas.addressing import is_put_to
from engine.gm.ideas.aim import Aim, in_passing, is_willing, scene_key, within_reach
from engine.gm.ideas.telling import replies
from engine.gm.rulings.conditions import is_here
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import mentions, overlap
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.prose.slots import literal
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Edge

_COMING = "come join along guide escort"
_KINDLY = tuple(approach for approach in SOCIAL if approach is not Approach.MENACE)


def people(script: Script, world: World, typed: str) -> Iterator[Aim]:
    """Bringing round anyone who could think better of the heroes."""
    choices = journey.open_choices(script, world).values()
    barring = [choice.against for choice in choices if choice.what and not choice.stay][:1]
    for role, person in within_reach(script, world, typed):
        if person.attitude is not Attitude.LOYAL and not person.profile.villain:
            yield _swaying(world, role, person)
            if person.want:
                yield _granting(world, role, person)
        if is_here(world, person):
            yield from _giving(world, role, person, typed)
            if person.pronoun is not Pronoun.IT:
                yield _telling(world, role, person)
        # Whoever bars the way would seem to stand aside, which is the way on and not a favour.
        if is_here(world, person) and is_willing(person) and role not in barring:
            yield _enlisting(world, role, person)
        if not person.standing:
            yield _hold_over(world, role, person)
        if role in script.scene(world).people and _can_join(world, person):
            yield _recruiting(world, role, person)
        elif overlap(typed, _COMING) and is_put_to(typed, person) and _stays(script, world, role):
            yield _staying(script, world, role, person)
    yield _bystanders(world)


def _swaying(world: World, role: str, person: Person) -> Aim:
    who, key = f"{{{role}}}", scene_key(world, f"sway:{role}")
    win = Effects(text=f"{who} thinks the better of you.", warm=(role,))
    fail = Effects(text=f"{who} takes it badly.", sour=(role,))
    choice = in_passing(f"Get on {who}'s good side", win, fail, role)
    allows = tuple(Approach) if person.pronoun is Pronoun.IT else _KINDLY
    return Aim(key, Purpose.SWAY, choice, allows, allows, person)


def _granting(world: World, role: str, person: Person) -> Aim:
    who, key = f"{{{role}}}", scene_key(world, f"grant:{role}")
    text = f"{who} wants {literal(person.want)}, and will not forget that you have helped."
    win = Effects(text=text, warm=(role, role))
    fail = Effects(text=f"It is kindly meant, but does {who} no good.")
    choice = in_passing(f"Help {who} with {{{role}.their}} own trouble", win, fail)
    return Aim(key, Purpose.SWAY, choice, person=person, about=person.want)


def _enlisting(world: World, role: str, person: Person) -> Aim:
    who, key = f"{{{role}}}", scene_key(world, f"hand:{role}")
    text = "It is soon seen to, and will tell in what you do next."
    win = Effects(text=text, edge=Edge(f"{who}'s help", brief=True))
    choice = in_passing(f"Get {who} to help you now", win, against=role)
    return Aim(key, Purpose.REQUEST, choice, SOCIAL, SOCIAL, person, "now")


def _telling(world: World, role: str, person: Person) -> Aim:
    who, key = f"{{{role}}}", scene_key(world, f"tell:{role}")
    text = f"{who} hears you out. It does not settle the matter, but it has gone home."
    win = Effects(text=text, edge=Edge(f"what you told {who}", brief=True))
    fail = Effects(text=f"{who} does not want to hear it.")
    choice = in_passing(f"Have your say, and make {who} listen", win, fail, role)
    return Aim(key, Purpose.TELL, choice, SOCIAL, SOCIAL, person)


def _giving(world: World, role: str, person: Person, typed: str) -> Iterator[Aim]:
    """The adventure's own things are not given away, since its later scenes may need them."""
    who = f"{{{role}}}"
    for thing in world.things.values():
        spare = thing.own and thing.kind is ThingKind.ITEM
        if spare and mentions(typed, thing.name) and not person.profile.villain:
            given = Effects(
                text=f"{who} takes it, and is glad of it.", lose=(thing.id,), warm=(role,)
            )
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
    return Aim(key, Purpose.SWAY, choice, (), _KINDLY, person, "recruit hire")


def _stays(script: Script, world: World, role: str) -> bool:
    """Whether nothing in the scene could bring someone along, or say why not."""
    choices = [choice for beat in script.scene(world).beats for choice in beat.choices]
    foreseen = any(overlap(" ".join(choice.cues), _COMING) for choice in choices)
    outcomes = (outcome for choice in choices for outcome in choice.outcomes)
    return not foreseen and not any(role in each.recruit + each.ally for each in outcomes)


def _staying(script: Script, world: World, role: str, person: Person) -> Aim:
    who, key = f"{{{role}}}", scene_key(world, f"join:{role}")
    no = Effects(text=replies(script, world, role)[1])
    choice = Choice(label=f"Get {who} to come with you", then=no, stay=True)
    return Aim(key, Purpose.REQUEST, choice, person=person, about=_COMING)


def _hold_over(world: World, role: str, person: Person) -> Aim:
    who, key = f"{{{role}}}", scene_key(world, f"hold:{role}")
    win = Effects(
        text=f"You have something on {who} now, and {{{role}.they}} knows it.",
        edge=Edge(f"a hold over {who}", brief=True),
    )
    fail = Effects(text=f"{who} sees what you are at.", sour=(role,))
    choice = in_passing(f"Get a hold over {who}", win, fail, role)
    return Aim(key, Purpose.COERCE, choice, person=person)


def _bystanders(world: World) -> Aim:
    """The prose has crowds, guards and dogs in it that the game knows nothing of."""
    text = "It goes down well, and that will count for something here."
    win = Effects(text=text, edge=Edge("good will", brief=True))
    fail = Effects(text="It is not taken as you meant it.")
    choice = in_passing("Win over somebody else", win, fail)
    key = scene_key(world, "bystanders")
    return Aim(key, Purpose.SWAY, choice, _KINDLY, asks="Whom?", prize="the good will of {}")
