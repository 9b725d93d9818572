"""Finds the slips that make a tale ring false: in its truths, threads, helpers and roads."""

from collections.abc import Iterator

from content.dealing import REPLACED, table
from content.files import Document
from content.problems import Problem, Weight, suggest
from engine.base.vocabulary import ThingKind
from engine.story.adventure import Adventure, Scene
from engine.story.facts import OfPerson, Relation

_FRIENDS = (Relation.ALLY, Relation.FRIENDLY)


def truth_problems(plot: Document) -> Iterator[Problem]:
    """Truths that are misshapen, or that nothing points to."""
    if not isinstance(plot.get("truths", {}), dict):
        yield Problem(("truths",), "This should be a table.", "Write [truths.ID].")
    for id, truth in table(plot, "truths").items():
        place = ("truths", id)
        if not isinstance(truth, dict) or not all(isinstance(v, dict) for v in truth.values()):
            yield Problem(place, "A truth holds only tables.", f"Write [truths.{id}.things.ID].")
            continue
        for key in truth.keys() - REPLACED:
            yield Problem((*place, key), f"A truth cannot replace {key!r}.", suggest(key, REPLACED))
        things = table(truth, "things")
        if not any(table(things, each).get("kind") == ThingKind.CLUE for each in things):
            yield Problem(place, "No clue points to this truth.", "Give it a clue of its own.")


def tale_advice(adventure: Adventure) -> Iterator[Problem]:
    """Threads that are never paid, helpers who are absent, and roads that go backward."""
    settled = {id for outcome in adventure.outcomes for id in outcome.lose}
    for id, thing in adventure.things.items():
        if thing.kind is ThingKind.THREAD and id not in settled and not thing.finale:
            fix = f'Add lose = "{id}" where it pays off, or give it a finale.'
            yield Problem(("things", id), "This thread is never paid.", fix, Weight.ADVICE)
    along = {role for outcome in adventure.outcomes for role in outcome.recruit}
    for id, scene in adventure.scenes.items():
        yield from _absent_helpers(id, scene, along)
    yield from _roads_back(adventure)


def _absent_helpers(id: str, scene: Scene, along: set[str]) -> Iterator[Problem]:
    choices = [choice for beat in scene.beats for choice in beat.choices]
    here = along.union(scene.meet, *(b.meet for b in scene.beats), (c.against for c in choices))
    for number, beat in enumerate(scene.beats):
        for index, choice in enumerate(beat.choices):
            named = (f for f in choice.helped if isinstance(f, OfPerson) and f.relation in _FRIENDS)
            for role in (fact.role for fact in named if fact.role not in here):
                place = ("scenes", id, "beats", number, "choices", index, "helped")
                fault = f"{role!r} is never in this scene, and nobody helps from afar."
                fix = "Have them meet the heroes here, or name a thing that they gave."
                yield Problem(place, fault, fix, Weight.ADVICE)


def _roads_back(adventure: Adventure) -> Iterator[Problem]:
    """A landmark that a tale's route comes to twice, or a `next` to an earlier stop."""
    forks, scenes = adventure.forks, adventure.scenes
    stops: dict[str, int] = {}
    landmarks: dict[str, int] = {}
    for stop, name in enumerate(adventure.route if adventure.borrows else ()):
        for id in (id for id in (forks[name].roads if name in forks else [name]) if id in scenes):
            stops.setdefault(id, stop)
            landmark = scenes[id].landmark
            if landmark and landmarks.setdefault(landmark, stop) != stop:
                fault = f"The route has come to the {landmark} already."
                yield Problem(("scenes", id, "landmark"), fault, "Move it.", Weight.ADVICE)
    for id, stop in stops.items():
        scene = scenes[id]
        ways = [*scene.next, *(way for beat in scene.beats for way in beat.next)]
        ways += (way for outcome in scene.outcomes for way in outcome.next)
        beats = {beat.id for beat in scene.beats}
        for to in sorted({way.to for way in ways if stops.get(way.to, stop) < stop} - beats):
            fault = f"A road goes backward from here, to {to!r}."
            yield Problem(("scenes", id), fault, "Lead on to a later stop.", Weight.ADVICE)
