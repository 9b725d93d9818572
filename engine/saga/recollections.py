"""Recalls earlier tales as a storyteller would: what was done, where, and with whom."""

from collections.abc import Iterator

from engine.base.text import capital
from engine.base.vocabulary import Result, Standing, ThingKind
from engine.saga.stages import acquaintances, in_turn, saga_of
from engine.state.people import Person
from engine.state.saga import Chapter
from engine.state.world import World
from engine.story.plot import Tie
from engine.story.region import VOW

_OUTCOMES = {
    Result.TRIUMPH: "succeeded in spite of {villain}",
    Result.PRICE: "succeeded in spite of {villain}, but at a heavy price",
    Result.DEFEAT: "lost to {villain}",
}
_NEWS = {
    Result.TRIUMPH: (
        "The story from {place} has got here first: how {deed}.",
        "Somebody here has a cousin at {place}, and is telling everyone how {deed}.",
        "People here are hopeful, because they have heard from {place} how {deed}.",
        "At {place} they talk of nothing but how {deed}, and the talk has spread.",
    ),
    Result.PRICE: (
        "People here have heard from {place} how {deed}. They hope that it will cost them less.",
        "The first thing that you are asked about is {place}, where {deed}.",
        "You are greeted warily, for word has come from {place} that {deed}.",
        "All the way here you have been thinking of {place}, and how {deed}.",
    ),
    Result.DEFEAT: (
        "Everyone here has heard from {place} that {deed}. They are careful not to mention it.",
        "People who fled from {place} have got here first, and have told how {deed}.",
        "It is known here that when {place} sent for help, {deed}.",
        "You have not slept well since the trouble at {place}, when {deed}.",
    ),
}
_KEPT = {
    ThingKind.ITEM: (
        "One thing that came home from there was {thing}, which you have packed.",
        "Since then, the top of your pack has been the place for {thing}.",
        "This morning you turned back at the door for {thing}, which you have had ever since.",
        "As a reminder, you have brought {thing}.",
    ),
    ThingKind.SCAR: (
        "That affair left you with {thing}.",
        "Ever since, you have had {thing}.",
        "You came away from it with {thing}.",
        "It has changed you: now you have {thing}.",
    ),
}
_PEOPLE = {
    Standing.ALLY: (
        "{who} has kept in touch since {place}, and came to see you off this morning.",
        "{who} has been a friend since the affair of {villain}, and has written to wish you luck.",
        "{who} took a liking to {hero} at {place}, and has sent food for the road.",
        "{who} met {hero} at {place}, and has sent word to you to be careful.",
    ),
    Standing.ENEMY: (
        "{who} has been an enemy since {place}, and has been asking which road you took.",
        "{who} crossed {hero} at {place}, and twice today you have thought that you saw that face.",
        "{who} has not forgiven {hero} for meddling at {place}, and is blackening your name.",
        "{who} has borne a grudge since {place}, and would be glad to hear that you had failed.",
    ),
}
_HISTORIES = {
    Tie.REVENGE: "{who} has been ruined since {place}, blames {hero}, and is behind this trouble.",
    Tie.FRIEND: "{who} has grown close to you since {place}, and has asked nothing until now.",
    Tie.LOOSED: "{who} beat {hero} at {place}, and was let go unpursued. This is the result.",
    Tie.DEBT: "{who} has done more for {hero} since {place} than you knew, and wants repaying.",
}
_STRANGE_PAST = "You know {who} of old."


def words_of(world: World, chapter: Chapter) -> dict[str, str]:
    """What a wording can say of an earlier tale."""
    hero, place = chapter.hero or "you", saga_of(world).region[chapter.hook.place]
    outcome = _OUTCOMES[chapter.result].format(villain=chapter.villain)
    deed = f"{hero} set out to {chapter.errand}, and {'died' if chapter.fatal else outcome}"
    where = {"place": place.name, "folk": place.folk}
    return {"hero": hero, "villain": chapter.villain, "deed": deed, **where}


def first_met(world: World, person: Person) -> Chapter | None:
    """The tale that someone is known from, unless they are from before the saga."""
    return next((each for each in saga_of(world).chapters if person.id in each.people), None)


def introduced(person: Person) -> str:
    """A name with its trade, for the head of a sentence."""
    return f"{person.name}, the {person.trade}," if person.trade else person.name


def history(world: World, person: Person, tie: Tie) -> str:
    """Why someone from the heroes' past is at the heart of a new trouble."""
    if (chapter := first_met(world, person)) is None:
        return _STRANGE_PAST.format(who=person.name)
    return capital(_HISTORIES[tie].format(who=introduced(person), **words_of(world, chapter)))


def on_the_road(world: World) -> Iterator[str]:
    """How the last tale went, a thing from it, and then a person, or failing that the vow."""
    saga = saga_of(world)
    assert saga.taken
    for last in saga.chapters[-1:]:
        yield in_turn(world, _NEWS[last.result], **words_of(world, last))
        for thing in [each for each in world.things.values() if each.name == last.token][:1]:
            yield in_turn(world, _KEPT[thing.kind], thing=thing.name)
        if not saga.taken.history:
            yield _someone(world)
    yield saga.taken.history


def _someone(world: World) -> str:
    """The friend or enemy whose turn it is, from the earliest tales first."""
    saga = saga_of(world)
    known = [
        (person, person.standing, chapter)
        for person in reversed(acquaintances(world))
        if person.standing and (chapter := first_met(world, person))
    ]
    if not known:
        state = "You mean to keep the vow" if VOW in world.things else "You miss the broken vow"
        return f"{state} that was sworn at {saga.region[saga.home].name}: “{saga.vow}.”"
    person, standing, chapter = known[(len(saga.chapters) - 1) % len(known)]
    return in_turn(world, _PEOPLE[standing], who=introduced(person), **words_of(world, chapter))
