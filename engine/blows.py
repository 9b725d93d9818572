"""Tells the blows of a fight in varied words, under any rule system."""

import re
from enum import Enum, auto

from engine import blow_phrases as phrases
from engine.people import Person
from engine.slots import PRONOUN_PARTS, Slot, fill, person_part
from engine.table import Table
from engine.vocabulary import Kind, Pronoun, Style
from engine.world import World


class Blow(Enum):
    """What an attack comes to."""

    MISS = auto()
    GRAZE = auto()
    HIT = auto()
    FELL = auto()
    """It puts the target down."""
    ROUT = auto()
    """It puts the target to flight."""


def tell_blow(table: Table, attacker: Person, target: Person, style: Style, blow: Blow) -> None:
    """Tell an attack and what came of it, as one sentence."""
    kind, body = attacker.profile.kind, target.profile.kind
    natural = kind is not Kind.HUMAN and style is Style.UNARMED
    lead_ins = phrases.NATURAL_ATTACKS[kind] if natural else phrases.ATTACKS[style]
    results: tuple[str, ...]
    if blow is Blow.MISS:
        results = phrases.MISSED_SHOTS if style.ranged else phrases.MISSED_BLOWS
    elif blow is Blow.ROUT:
        results = phrases.ROUTS
    else:
        results = phrases.WOUNDS.get(body, phrases.WOUNDS[Kind.HUMAN])[blow.value - 2]
    chance = table.flavour()
    text = chance.pick(lead_ins) + chance.pick(results)
    narrate(table, text, attacker, target, table.world.weapon(attacker, style))


def tell_flight(table: Table, person: Person) -> None:
    """Tell how someone loses their nerve and leaves the fight."""
    narrate(table, table.flavour().pick(phrases.FLIGHTS), person)


def tell_death(table: Table, person: Person) -> None:
    """Tell that someone has died."""
    flesh = person.profile.kind in (Kind.HUMAN, Kind.BEAST)
    narrate(table, table.flavour().pick(phrases.DEATHS if flesh else phrases.ENDS), person)


def narrate(
    table: Table, text: str, actor: Person, target: Person | None = None, weapon: str = ""
) -> None:
    """Tell a line about an actor `a` and a target `t`, either of whom may be "you".

    `{a}` is the name, `{a.s}` its possessive, and `{a.their}` and the like are pronouns. Any other
    part is a verb: `{a.duck}` gives "you duck" or "Odo ducks", and `{a.-duck}` the verb alone.
    """
    people = {"a": actor, "t": target or actor}

    def look_up(slot: Slot) -> str:
        if slot.name == "weapon":
            return weapon
        return _refer(table.world, people[slot.name], slot.part)

    table.tell(fill(text, look_up, table.flavour()))


def _refer(world: World, person: Person, part: str) -> str:
    you = person.hero and sum(member.hero for member in world.members) == 1
    name = "you" if you else person.short
    if not part:
        return name
    if part == "s":
        return "your" if you else f"{name}'s"
    if part in PRONOUN_PARTS:
        if you:
            return ("you", "you", "your", "yourself")[PRONOUN_PARTS.index(part)]
        plural = part == "they" and person.pronoun is Pronoun.THEY
        return name if plural else person_part(person, part)
    verb = _conjugate(part.removeprefix("-"), you)
    return verb if part.startswith("-") else f"{name} {verb}"


def _conjugate(verb: str, you: bool) -> str:
    if you:
        return "are" if verb == "be" else verb
    if verb in ("be", "have"):
        return "is" if verb == "be" else "has"
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")
