"""Tells what became of each place and person, and of the vow."""

from collections.abc import Iterator, Sequence

from engine.base.text import capital, listed
from engine.base.vocabulary import Standing
from engine.gm.rulings import narration
from engine.gm.script import Script
from engine.heroes.keeping import companion_of
from engine.play.table import Table
from engine.saga.stages import as_it_stands, saga_of, update
from engine.state.events import Headed
from engine.state.people import Person, State
from engine.state.saga import Fate
from engine.story.region import VOW

_ANSWERS = {
    (True, True): "You kept it, and it was enough.",
    (True, False): "You kept it, and it was not enough. It is still there for whoever comes next.",
    (False, True): "You won without it, and do not care to be reminded.",
    (False, False): "You gave it up, and lost in the end all the same.",
}
"""By whether the vow was kept, and whether the saga was won."""
_LIVES = {
    (Standing.ALLY, True): (
        "keeps a bed made up for you",
        "tells it better than you do",
        "writes every winter",
        "has named a dog after you",
    ),
    (Standing.ALLY, False): (
        "never blamed you",
        "believed in you to the last",
        "had left a light on for you",
        "would have helped you again",
    ),
    (Standing.ENEMY, True): (
        "has stopped speaking of you",
        "is waiting for you to get old",
        "now claims to have been on your side",
    ),
    (Standing.ENEMY, False): (
        "had always said that it would end so",
        "is said to have danced",
        "got no good of it",
    ),
}


def tell(script: Script, table: Table) -> None:
    """The saga's last page."""
    world, saga = table.world, saga_of(table.world)
    won = bool(world.result and world.result.won)
    table.record(Headed(f"What became of {saga.title}"))
    fates = {saga.seat: Fate.SAVED if won else Fate.LOST}
    if saga.region[saga.home].fate is Fate.QUIET:
        fates[saga.home] = Fate.SAVED if won else Fate.SCARRED
    for id, fate in fates.items():
        update(table, saga_of(table.world).with_fate(id, fate))
    for id, place in saga_of(table.world).region.items():
        if place.fate is not Fate.QUIET:
            narration.tell(script, table, as_it_stands(script, table.world, id))
    if untouched := [place.name for place in saga_of(table.world).having(Fate.QUIET)]:
        table.tell(f"Of {listed(untouched)} there is nothing to tell, since you never went there.")
    known = [
        person for person in world.people.values() if person.home and person not in world.members
    ]
    for standing in Standing:
        side = [person for person in known if person.standing is standing]
        table.tell(" ".join(_lives(side, _LIVES[standing, won])))
    if mate := companion_of(world):
        table.tell(f"{capital(mate.name)} was with you to the end, and does not talk about it.")
    if fallen := [person.name for person in world.members if person.state is State.DEAD]:
        table.tell(f"There is a stone at {saga.region[saga.home].name} for {listed(fallen)}.")
    table.tell(f"“{saga.vow},” you swore. {_ANSWERS[VOW in world.things, won]}")


def _lives(people: Sequence[Person], lives: Sequence[str]) -> Iterator[str]:
    """A life each for those who are best remembered, and a word for the rest."""
    living = [person for person in people if person.state is not State.DEAD]
    living.sort(key=lambda person: -len(person.memories))
    for person, life in zip(living, lives, strict=False):
        trade = f", the {person.trade}," if person.trade else ""
        yield f"{capital(person.name)}{trade} {life}."
    if rest := [person.name for person in living[len(lives) :]]:
        yield f"You lose sight of {listed(rest)}."
    if dead := [person.name for person in people if person.state is State.DEAD]:
        yield f"{capital(listed(dead))} did not live to see it."
