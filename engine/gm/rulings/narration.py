"""Fills an adventure's prose from the state of the story."""

from collections.abc import Collection, Sequence

from engine.base.streams import Stream
from engine.base.text import capital
from engine.base.vocabulary import Standing
from engine.gm.rulings.conditions import applies, latest
from engine.gm.script import Script
from engine.play.table import Table
from engine.prose.slots import Slot, fill, person_part
from engine.state.people import Person, State
from engine.state.saga import Fate
from engine.state.world import World
from engine.story.outcomes import Passage
from engine.story.region import KEEPSAKE, SCAR, VOW

HERO, COMPANION = "hero", "companion"
ONE_OF_MANY = "a_"
"""A word whose name starts so takes its next wording in each scene."""


def prose(script: Script, world: World, text: str, new: Collection[str] = ()) -> str:
    """Prose to be told. People who are `new` or elsewhere get their whole name, once."""
    return _filled(script, world, text, set(), new, phrase=False)


def phrase(script: Script, world: World, text: str) -> str:
    """Words for the middle of a sentence, with every name short."""
    return " ".join(_filled(script, world, text, None, (), phrase=True).split())


def label(script: Script, world: World, text: str) -> str:
    """Words for a menu or a heading."""
    return capital(phrase(script, world, text))


def tell(
    script: Script, table: Table, text: str, also: Sequence[Passage] = (), new: Collection[str] = ()
) -> None:
    """Tell some prose, and each further passage that applies."""
    table.tell(prose(script, table.world, text, new))
    for passage in also:
        if applies(script, table.world, passage):
            table.tell(prose(script, table.world, passage.text))


def _filled(
    script: Script,
    world: World,
    text: str,
    named: set[str] | None,
    new: Collection[str],
    phrase: bool,
) -> str:
    if "{" not in text and "}" not in text:
        return text.strip()
    adventure, seed = script.adventure, world.premise.seed

    def look_up(slot: Slot) -> str:
        if adventure.region and (word := _saga_words(world).get(slot.name)):
            return word
        if wordings := script.scene(world).words.get(slot.name) or adventure.words.get(slot.name):
            turn = Stream(seed, "story", "word", slot.name).below(len(wordings))
            turn += world.scene.visit if slot.name.startswith(ONE_OF_MANY) else 0
            wording = wordings[turn % len(wordings)]
            return _filled(script, world, wording, named, new, phrase=True)
        if slot.name in adventure.things and not script.role(world, slot.name):
            return _filled(script, world, adventure.things[slot.name].name, None, (), phrase=True)
        person = subject(script, world, slot.name)
        if slot.part:
            return person_part(person, slot.part)
        if named is None or person.id in named:
            return person.short
        named.add(person.id)
        absent = person.id not in world.scene.present and person.id not in world.party
        return person.name if person.id in new or absent else person.short

    # Keyed by the text itself, so that it reads the same each time and under every system.
    return fill(text, look_up, Stream(seed, "flavour", text), phrase)


def _saga_words(world: World) -> dict[str, str]:
    """The words that only the saga so far can fill."""
    if (saga := world.saga) is None:
        return {}
    words = {"home": saga.region[saga.home].name, "seat": saga.region[saga.seat].name}
    for chapter in saga.chapters[-1:]:
        words |= {
            "last_tale": chapter.hook.title,
            "last_place": saga.region[chapter.hook.place].name,
        }
    for place in saga.having(Fate.SAVED)[-1:]:
        words |= {"saved_place": place.name, "saved_folk": place.folk}
    for place in saga.having(Fate.LOST)[-1:]:
        words["lost_place"] = place.name
    held = {id: world.things[id].name for id in (KEEPSAKE, SCAR) if id in world.things}
    words |= {f"who_{id}": name for id, name in saga.inherited.items()}
    return words | held | {VOW: saga.vow}


def subject(script: Script, world: World, name: str) -> Person:
    """Whom a slot stands for."""
    if script.role(world, name):
        return script.person(world, name)
    if name == HERO:
        return world.lead if world.party else Person("", "you", "you")
    if name == COMPANION:
        return world.companion or world.members[-1]
    # An ally can be lost between a menu and its outcome, and is still the one meant.
    standing = Standing(name)
    once = (p for p in world.latest_first if p.state is not State.UNMET)
    return latest(world, standing) or next(
        (p for p in once if p.standing is standing), Person("", "someone", "someone")
    )
