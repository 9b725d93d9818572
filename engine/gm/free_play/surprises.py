"""Random events, made from the player's own threads, people, clocks, places and things."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from engine.base.streams import Stream
from engine.base.text import capital
from engine.base.vocabulary import Attitude, Standing, ThingKind
from engine.gm.free_play import clocks, people, places, threads
from engine.gm.oracle import in_turn, inspiration
from engine.gm.rulings import cast
from engine.gm.script import Script
from engine.play.table import Table
from engine.state.people import Person
from engine.state.world import Holding

LATEST = 12
"""Of a long list, only so many can be drawn on, besides what is pinned or matters to a thread."""

_WORDINGS = {
    "lead": (
        "Something comes your way that bears on this: {}.",
        "A door opens where you had not thought to knock: {}.",
        "Somebody lets slip more than they meant to about this: {}.",
        "An old detail suddenly makes sense: {}.",
    ),
    "snag": (
        "This has just become harder: {}.",
        "Somebody else has taken an interest in this: {}.",
        "Something that you were counting on here was never true: {}.",
        "While you were busy, this has moved on without you: {}.",
    ),
    "friend": (
        "{} comes looking for you, with something to offer.",
        "{} is in trouble, and has nobody else to ask.",
        "{} has done something on your behalf, without asking.",
        "{} has found something out, and it will not wait.",
    ),
    "foe": (
        "{} has caught up with you.",
        "{} makes a move, and wants you to see it.",
        "{} comes with an offer that has a hook in it.",
        "{} got here first.",
    ),
    "other": (
        "{} turns up, here of all places.",
        "{} wants a word, in private.",
        "{} has not been telling you everything.",
        "{} has picked a side, and is here to say so.",
    ),
    "clock": (
        "There is less time than you thought: {}.",
        "You see the first plain sign of it: {}.",
        "Somebody is hurrying this along: {}.",
    ),
    "place": (
        "News reaches you from a place that you know: {}.",
        "Something has followed you here from another place: {}.",
        "A place that you know has changed hands: {}.",
    ),
    "thing": (
        "Somebody else wants what you have: {}.",
        "This is not quite what you took it for: {}.",
        "Somebody recognises this: {}.",
    ),
    "stranger": (
        "A stranger has business with you.",
        "Somebody has been watching, and now steps forward.",
        "Somebody arrives in a hurry, and takes you for someone else.",
    ),
}


def surprise(script: Script, table: Table) -> None:
    """Have something happen, and give a prompt for making sense of it."""
    world, chance = table.world, table.flavour()
    books = world.books
    quests = [thread for thread in world.quests if books.live(thread.id)]
    involved = (world.people.get(id) for id in (*books.pinned, *(each.who for each in quests)))
    cast_list = [
        person
        for person in (*islice(people.known(world), LATEST), *filter(None, involved))
        if person.up and person.id not in (*world.party, *world.scene.present)
    ]
    sites = [site.name for site in islice(places.elsewhere(world), LATEST)]
    things = [thing.name for thing in world.things.values() if thing.kind is ThingKind.ITEM]
    weighted: tuple[tuple[int, list[Callable[[], object]]], ...] = (
        (4, [partial(_thread, script, table, chance, thread) for thread in quests]),
        (4, [partial(_person, script, table, person) for person in cast_list]),
        (2, [partial(_clock, script, table, *clock) for clock in clocks.running(world).items()]),
        (1, [partial(_tell, table, "place", name) for name in sites]),
        (1, [partial(_tell, table, "thing", name) for name in things[-LATEST:]]),
        (1, [partial(_stranger, script, table)]),
    )
    chance.pick(chance.pick([some for weight, some in weighted if some for _ in range(weight)]))()
    if prompt := inspiration(script.adventure.lore.tables, table, "action", "theme"):
        table.rule(f"Read it as: {prompt}")


def _tell(table: Table, kind: str, name: str = "") -> None:
    wordings = _WORDINGS[kind]
    wording = wordings[in_turn(table, f"surprise {kind}", len(wordings))]
    table.tell(capital(wording.format(name.rstrip(".!?"))))


def _thread(script: Script, table: Table, chance: Stream, thread: Holding) -> None:
    """The higher the tension, the likelier it is to be bad news."""
    books = table.world.books
    good = chance.below(8) >= books.tension
    _tell(table, "lead" if good else "snag", thread.name)
    by, track = 1 if good else -1, books.track(thread.id)
    if track.moved(by) != track:
        threads.advance(table, thread, by)
    if (person := table.world.people.get(thread.who)) and person.up:
        cast.arrive(script, table, person)


def _person(script: Script, table: Table, person: Person) -> None:
    hostile = person.standing is Standing.ENEMY or person.attitude is Attitude.HOSTILE
    _tell(
        table, "foe" if hostile else "friend" if person.attitude.friendly else "other", person.name
    )
    cast.arrive(script, table, person)


def _clock(script: Script, table: Table, id: str, name: str) -> None:
    _tell(table, "clock", name)
    clocks.tick(script, table, id, 1)


def _stranger(script: Script, table: Table) -> None:
    _tell(table, "stranger")
    people.rolled(script, table)
