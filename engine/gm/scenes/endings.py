"""Ends the story, and recalls what these heroes did and whom they met."""

from collections.abc import Iterable, Iterator

from engine.base.streams import Stream
from engine.base.text import listed
from engine.base.vocabulary import Kind, Result, Standing, ThingKind
from engine.gm.rulings.assets import brought_key
from engine.gm.rulings.conditions import applies, has
from engine.gm.rulings.narration import label, tell
from engine.gm.script import Script
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.prose.slots import Slot, fill, person_part
from engine.state.events import Ended
from engine.state.people import Person, State
from engine.state.world import World
from engine.story.adventure import DEATH, Ending, LastWord
from engine.systems.seam.sheets import Record

MOST_RECALLED = 3

_DEATH = Ending(
    title="The road ends here",
    result=Result.DEFEAT,
    text="{The noise dies away|It is very quiet afterwards}. "
    "{What you set out to do is left for someone else, who will not know how close you came"
    "|Those who were counting on you go on hoping for a while, and then stop}.",
)

# By standing, then by whether the heroes won.
_AFTERWARDS = {
    (Standing.ALLY, True): (
        "{who} tells the story for years, and {who.their} own part in it grows.",
        "{who} asks after you whenever anybody has come from your way.",
        "{who} would gladly have you to supper, and says so.",
        "A note comes from {who}, three lines long and badly spelt. You keep it.",
        "{who} claims to have seen at a glance that you would do it.",
        "You pass {who} in a crowd not long after, and get a nod that is worth a speech.",
        "{who} remembers you kindly, and gets your name slightly wrong.",
        "When strangers come asking about you, {who} sends them the other way.",
        "{who} hears how it ended from a neighbour, and is cheerful for a week.",
    ),
    (Standing.ALLY, False): (
        "{who} will not hear a word against you, and hears plenty.",
        "{who} had hoped that you would do it, and is sorry that you did not.",
        "{who} hears how it ended, and is quiet for some days.",
        "A parcel comes from {who}: bread, clean socks, no letter.",
        "When others say that nobody tried, {who} corrects them.",
    ),
    (Standing.ENEMY, True): (
        "{who} hears how it ended, and likes you no better for it.",
        "{who} has not forgotten you, and does not speak well of you.",
        "{who} crosses the road at the sight of you, and watches from the other side.",
        "{who} changes the subject whenever you come up.",
        "Somewhere {who} is telling it differently, to people who believe {who.them}.",
    ),
    (Standing.ENEMY, False): (
        "{who} hears that you failed, and is not surprised.",
        "{who} hears how it ended, and is not sorry for you.",
    ),
}

# The fallen may be the very hero who was "you".
_MOURNING = (
    "{a} did not live to see how it came out, and is missed.",
    "Somebody will have to take {a.s} things home.",
    "It is a long time before anyone can speak of {a}.",
)


def end(script: Script, table: Table, id: str) -> None:
    """Play one of the adventure's endings."""
    ending = (
        script.adventure.endings.get(id, _DEATH) if id == DEATH else script.adventure.endings[id]
    )
    conclude(script, table, id, ending)


def conclude(script: Script, table: Table, id: str, ending: Ending) -> None:
    """Tell an ending and its epilogue."""
    table.record(Ended(label(script, table.world, ending.title), id, ending.result))
    _close(script, table, (LastWord(text=ending.text, leave=ending.leave), *ending.also))
    if table.world.heroes_dead:
        _recall_people(script, table, won=False)
        return
    _close(script, table, script.adventure.epilogue)
    things = script.adventure.things.items()
    recalls = [thing.recall for id, thing in things if thing.recall and has(table.world, id)]
    for start in range(0, len(recalls), MOST_RECALLED):
        tell(script, table, " ".join(recalls[start : start + MOST_RECALLED]))
    table.tell(" ".join(_own_doings(table.world)))
    _recall_people(script, table, ending.result.won)
    fallen = [person for person in table.world.members if person.state is State.DEAD]
    for person, mourning in zip(fallen, _MOURNING, strict=False):
        narrate(table, mourning, person)


def _close(script: Script, table: Table, passages: Iterable[LastWord]) -> None:
    """Tell the passages that apply. Nobody leaves until the last, so all see the same people."""
    told = [passage for passage in passages if applies(script, table.world, passage)]
    for passage in told:
        tell(script, table, passage.text)
    for role in (role for passage in told for role in passage.leave):
        if not (person := script.person(table.world, role)).lost:
            table.set_health(person, person.health, State.GONE)


def _own_doings(world: World) -> Iterator[str]:
    """The things and plans that the player thought of, and never used."""
    own = [t for t in world.things.values() if t.own and brought_key(t) not in world.used]
    if kept := [thing.name for thing in own if thing.kind is ThingKind.ITEM]:
        yield f"You had {listed(kept)} with you to the end."
    if spare := [thing.name for thing in own if thing.kind is ThingKind.PLAN]:
        yield f"You never did call on {listed(spare, 'or')}."


def _recall_people(script: Script, table: Table, won: bool) -> None:
    """A line each for those met on the road. The adventure's own people are the author's to end."""
    if script.adventure.region:
        return  # A saga's last page has a line for each of them.
    world = table.world
    chance = Stream(world.premise.seed, "flavour", "afterwards")
    known = [
        person
        for person in world.people.values()
        if person.up and person.id not in script.adventure.people and person.want
        if person.profile.kind is Kind.HUMAN and person.id not in world.party
        if (person.standing is Standing.ALLY) == person.attitude.friendly
    ]
    lines, used = [], set[str]()
    for person in [person for person in known if person.standing][-MOST_RECALLED:]:
        assert person.standing
        if unused := [line for line in _AFTERWARDS[person.standing, won] if line not in used]:
            used.add(line := chance.pick(unused))
            lines.append(_about(person, line, chance))
    table.tell(" ".join(lines))


def _about(person: Person, line: str, chance: Stream) -> str:
    # They were met in passing and some time ago, so their trade brings them back to mind.
    titled = person.trade and person.name[0].isupper() and not person.name.startswith("The ")
    name = f"the {person.trade} {person.name}" if titled else person.name

    def look_up(slot: Slot) -> str:
        return person_part(person, slot.part) if slot.part else name

    return fill(line, look_up, chance)


def record_of(world: World) -> Record:
    """What a finished adventure came to."""
    return Record(
        won=bool(world.ending and world.ending.won),
        goals=sum(thing.kind is ThingKind.GOAL for thing in world.things.values()),
        stunts=len(world.flair),
    )
