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

_NEWS = {
    Result.TRIUMPH: (
        "They have heard here that {place} asked {hero} to {errand}, and that it was done. "
        "What they want to know about is {foe}.",
        "Somebody's cousin at {place} has written four pages on how {hero} managed to {errand}. "
        "Three of them are about {foe}.",
        "It seems a long time since {hero} left {place} to {errand}, and got the better of {foe}.",
    ),
    Result.PRICE: (
        "You slept badly, and were arguing again with {foe}. "
        "There must have been a cheaper way to {errand}, and {place} would like to know it too.",
        "Word has come from {place} that {hero} did {errand}, and also what it cost. "
        "Some here have a little sympathy for {foe}.",
        "Nobody at {place} calls it a victory, though {hero} did {errand}, in spite of {foe}.",
    ),
    Result.DEFEAT: (
        "Everyone here knows that {place} trusted {hero} to {errand}. "
        "They are careful not to mention it, or {foe}.",
        "People from {place} are sleeping in doorways here, because {hero} failed to {errand}. "
        "You still think of things to say to {foe}.",
        "This must go better than {place}, where {hero} tried to {errand}, and lost to {foe}.",
    ),
}
_FATAL = ("You pass the turning to {place}, where {hero} set out to {errand}, and died.",)
_KEPT = {
    ThingKind.ITEM: (
        "As a reminder, you have brought {thing}.",
        "This morning you turned back at the door for {thing}, which came home from there.",
    ),
    ThingKind.SCAR: ("That affair left you with {thing}.", "Ever since, you have had {thing}."),
}
_PEOPLE = {
    Standing.ALLY: (
        "{who} came all the way from {place} to see you off.",
        "{who} has sent food for the road from {place}, and more advice than food.",
        "{who} sends word from {place} that you are to be careful this time.",
    ),
    Standing.ENEMY: (
        "{who} has been an enemy since {place}, and has been asking which road you took.",
        "{who} crossed {hero} at {place}, and twice today you have thought that you saw that face.",
        "{who} has not forgiven {hero} for meddling at {place}, and is blackening your name.",
    ),
}
_HISTORIES = {
    Tie.REVENGE: "{who} has lost everything since {place}, and has had time to decide who is to "
    "blame: {hero}.",
    Tie.FRIEND: "{who} met {hero} only briefly at {place}, but letters followed, and then visits.",
    Tie.LOOSED: "Some time after {place}, {hero} unfastened a door, meaning it kindly. {who} was "
    "behind it, and this is what has come of that.",
    Tie.DEBT: "The affair at {place} left bills, and somebody quietly paid them. {who} turns out "
    "to have had more put by than you thought, and now wants repaying.",
}


def words_of(world: World, chapter: Chapter) -> dict[str, str]:
    """What a wording can say of an earlier tale."""
    place = saga_of(world).region[chapter.hook.place]
    who = {"hero": chapter.hero or "you", "villain": chapter.villain, "foe": chapter.foe}
    return {"errand": chapter.errand, "place": place.name, "folk": place.folk, **who}


def _introduced(person: Person) -> str:
    """A name with its trade, for the head of a sentence."""
    return f"{person.name}, the {person.trade}," if person.trade else person.name


def history(world: World, person: Person, tie: Tie) -> str:
    """Why someone from the heroes' past is at the heart of a new trouble."""
    chapter = next(each for each in saga_of(world).chapters if person.id in each.people)
    return capital(_HISTORIES[tie].format(who=_introduced(person), **words_of(world, chapter)))


def on_the_road(world: World) -> Iterator[str]:
    """How the last tale went, a thing from it, and then a person, or failing that the vow."""
    saga = saga_of(world)
    assert saga.taken
    for last in saga.chapters[-1:]:
        yield in_turn(world, _FATAL if last.fatal else _NEWS[last.result], **words_of(world, last))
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
        for chapter in saga.chapters
        for person in acquaintances(world)
        if person.standing and person.id in chapter.people
        if person.name != saga.chapters[-1].villain
    ]
    if not known:
        state = "You mean to keep the vow" if VOW in world.things else "You miss the broken vow"
        return f"{state} that was sworn at {saga.region[saga.home].name}: “{saga.vow}.”"
    person, standing, chapter = known[(len(saga.chapters) - 1) % len(known)]
    return in_turn(world, _PEOPLE[standing], who=_introduced(person), **words_of(world, chapter))
