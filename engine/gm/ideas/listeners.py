"""Who could take notice of an idea: the people of the story, and the extras in its prose."""

from collections.abc import Iterable, Iterator

from engine.base.records import record
from engine.gm.rulings.conditions import applies, is_here
from engine.gm.rulings.mentions import mentions, names
from engine.gm.rulings.narration import phrase
from engine.gm.script import Script
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Extra
from engine.story.setting import Voice


@record
class Listener:
    """Someone whom a sentence can be put to."""

    who: str
    """Their name in prose, with its slots unfilled."""
    voice: Voice
    called: tuple[str, ...]
    role: str = ""
    person: Person | None = None
    """An extra has no role and no person."""

    def is_in(self, words: str) -> bool:
        """Whether some words name them."""
        return any(mentions(words, name) for name in self.called)

    @property
    def yes(self) -> str:
        """How they grant a request. An extra who never would is only struck by it."""
        return self.voice.agrees or (f"{self.who} agrees." if self.person else self.heeds)

    @property
    def no(self) -> str:
        """How they turn one down."""
        return self.voice.refuses or f"{self.who} will not."

    @property
    def heeds(self) -> str:
        """How they take something that has gone home."""
        return self.voice.heeds or f"It is not lost on {self.who}."

    @property
    def thanks(self) -> str:
        """How they take a kindness."""
        return self.voice.thanks or f"{self.who} thinks the better of you."


def listener(script: Script, world: World, role: str) -> Listener:
    """Whoever plays a role here. An extra of their name gives them other lines for the while."""
    person = script.person(world, role)
    called = (*person.name.split(), person.trade)
    voice = _written(script, world).get(person.short) or script.role(world, role) or Voice()
    return Listener(f"{{{role}}}", voice, called, role, person)


def extras(script: Script, world: World) -> Iterator[Listener]:
    """Whoever is only in the prose here."""
    present = {person.short for _, person in others_here(script, world)}
    for name, extra in _written(script, world).items():
        if name not in present:
            yield Listener(extra.name, extra, (name, *extra.cues))


def _written(script: Script, world: World) -> dict[str, Extra]:
    """The extras of the beat, and those of its scene that the beat does not replace, by name."""
    written = (*script.scene(world).extras, *script.beat(world).extras)
    return {phrase(script, world, x.name): x for x in written if applies(script, world, x)}


def others_here(script: Script, world: World) -> Iterator[tuple[str, Person]]:
    """Whoever is here besides the party, by role."""
    for role in dict.fromkeys((*script.scene(world).people, *script.adventure.people)):
        person = script.person(world, role)
        if is_here(world, person) and person.id not in world.party:
            yield role, person


def within_reach(script: Script, world: World, typed: str) -> Iterator[tuple[str, Person]]:
    """Whoever is here, and anyone met before whom the sentence names, since word can be sent."""
    yield from others_here(script, world)
    for role in script.adventure.people:
        person = script.person(world, role)
        if person.up and not is_here(world, person) and names(typed, person):
            yield role, person


def audience(script: Script, world: World, people: Iterable[tuple[str, Person]]) -> list[Listener]:
    """Some people, and then the extras."""
    known = {person.short: listener(script, world, role) for role, person in people}
    return [*known.values(), *(x for x in extras(script, world) if x.called[0] not in known)]
