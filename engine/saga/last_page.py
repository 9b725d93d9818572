"""Tells what became of each place and person, and of the vow."""

from collections.abc import Iterator, Sequence

from engine.base.text import capital, listed
from engine.base.vocabulary import Result, Standing
from engine.gm.rulings import narration
from engine.gm.script import Script
from engine.play.table import Table
from engine.saga.stages import FATES, as_it_stands, saga_of, update
from engine.state.events import Headed
from engine.state.people import Person
from engine.state.saga import Fate, Saga
from engine.state.world import World
from engine.story.region import VOW

_ANSWERS = {
    (True, True): "That vow was kept, whatever it cost, and you won.",
    (True, False): "That vow was kept, whatever it cost, and it was not enough.",
    (False, True): "That vow was given up, and you won without it.",
    (False, False): "That vow was given up, and you lost all the same.",
}
"""By whether the vow was kept, and whether the saga was won."""
_YEARS_AFTER = {
    Fate.SAVED: (
        "{folk} keep the day that they were saved as a holiday.",
        "{place} prospers, and the story of how it was saved improves every year.",
        "At {place}, which was saved, they are forgetting what it was to be afraid.",
        "{folk} came through safely, and send you something every winter.",
    ),
    Fate.SCARRED: (
        "{place} was badly hurt, and is ten years in mending.",
        "{folk} hang on, though there are fewer of them than there were.",
        "At {place} they repair what can be repaired, and do not talk about the rest.",
    ),
    Fate.LOST: (
        "The victory comes too late for {place}, which never recovers.",
        "{folk} are scattered, and you meet them now and then in other places.",
        "{place} stays lost. You go there once a year, alone.",
    ),
}
_LIVES = {
    (Standing.ALLY, True): (
        "keeps a bed made up for you",
        "tells the story better than you do",
        "writes to you every winter",
        "has named a dog after you",
        "will not hear a word against you",
    ),
    (Standing.ALLY, False): (
        "never blamed you",
        "believed in you to the last",
        "keeps a chair for you",
        "would have helped you again",
    ),
    (Standing.ENEMY, True): (
        "has stopped speaking of you",
        "is waiting for you to get old",
        "never troubles you again",
        "has moved a long way off",
    ),
    (Standing.ENEMY, False): (
        "had never expected you to win",
        "heard the news in silence",
        "got no good of your defeat",
    ),
}


def tell(script: Script, table: Table, result: Result) -> None:
    """The saga's last page."""
    world, saga = table.world, saga_of(table.world)
    # An ordinary death has no epilogue, but a saga's says who the nemesis was and what it all cost.
    if world.heroes_dead:
        narration.tell(script, table, "", script.adventure.epilogue)
    table.record(Headed(f"What became of {saga.title}"))
    _places(script, table, result)
    known = _friends_and_enemies(script, world)
    for standing in Standing:
        side = [person for person in known if person.standing is standing]
        table.tell(" ".join(_lives(world, side, _LIVES[standing, result.won])))
    if parted := [person.name for person in known if not person.standing]:
        table.tell(f"{capital(listed(parted))} had parted from you before the end.")
    if along := [p.name for p in world.members if not p.lost and p.id != world.lead.id]:
        table.tell(f"{capital(listed(along))} stayed with you to the end.")
    swore = saga.chapters[0].hero if saga.chapters else ""
    answer = _ANSWERS[VOW in world.things, result.won]
    table.tell(f"“{saga.vow},” {swore or 'you'} swore. {answer}")


def _friends_and_enemies(script: Script, world: World) -> list[Person]:
    """Those known from the tales, and the companions who are no longer with the heroes."""
    scenes = script.adventure.scenes
    parts = {f"{id}.{role}" for id, scene in scenes.items() for role in scene.people}
    # The saga's own scenes and epilogue answer for whoever was made to play a part in them.
    parts.update(script.adventure.people)
    return [
        person
        for person in world.people.values()
        if not (person.hero or person.nameless or person.id in parts)
        if person.lost or person.id not in world.party
    ]


def _places(script: Script, table: Table, result: Result) -> None:
    """A victory lets each place go on as it was left. A defeat spares none of them."""
    before = saga = saga_of(table.world)
    for id, place in before.region.items():
        if not result.won and place.fate is not Fate.LOST:
            saga = saga.with_fate(id, Fate.SCARRED)
    ends = (saga.home, saga.seat) if result.won else (saga.seat,)
    for id in ends:
        saga = saga.with_fate(id, FATES[result])
    update(table, saga)
    table.tell(" ".join(_years_after(table.world, before)) if result.won else _ruin(before))
    narration.tell(script, table, " ".join(as_it_stands(script, table.world, id) for id in ends))


def _years_after(world: World, saga: Saga) -> Iterator[str]:
    for fate, wordings in _YEARS_AFTER.items():
        places = saga.having(fate)
        for place, wording in zip(places, _from_anywhere(world, wordings), strict=False):
            yield capital(wording.format(place=place.name, folk=place.folk))
        if rest := [place.name for place in places[len(wordings) :]]:
            yield f"It is much the same at {listed(rest)}."


def _ruin(saga: Saga) -> str:
    names = {fate: [place.name for place in saga.having(fate)] for fate in _YEARS_AFTER}
    fates = "; ".join(f"{listed(each)} had been {fate}" for fate, each in names.items() if each)
    return f"{capital(fates)}. After your defeat, what was saved does not stay safe for long."


def _lives(world: World, people: Sequence[Person], lives: Sequence[str]) -> Iterator[str]:
    """A life each for those who are best remembered, and a word for the rest."""
    saga = saga_of(world)
    origins = {
        id: f" from {saga.region[c.hook.place].name}" for c in saga.chapters for id in c.people
    }
    living = sorted((p for p in people if not p.lost), key=lambda p: -len(p.memories))
    for person, life in zip(living, _from_anywhere(world, lives), strict=False):
        place = origins.get(person.id, "")
        who = f"{person.name}, the {person.trade}{place}," if person.trade else person.name + place
        yield f"{capital(who)} {life}."
    if rest := [person.name for person in living[len(lives) :]]:
        yield f"Of {listed(rest)} you hear no more, and sometimes wonder."
    if lost := [person.name for person in people if person.lost]:
        yield f"{capital(listed(lost))} did not see the end."


def _from_anywhere(world: World, wordings: Sequence[str]) -> list[str]:
    """The wordings, starting somewhere different in each saga."""
    start = world.premise.seed % len(wordings)
    return [*wordings[start:], *wordings[:start]]
