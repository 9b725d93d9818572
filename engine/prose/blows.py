"""Tells the blows of a fight in varied words, under any rule system."""

from enum import Enum, auto

from engine.base.streams import Stream
from engine.base.text import with_s
from engine.base.vocabulary import Kind, Pronoun, Style
from engine.play.table import Table
from engine.prose import blow_phrases as phrases
from engine.prose.slots import PRONOUN_PARTS, Slot, fill, person_part
from engine.state.events import Told
from engine.state.fight import AimKind
from engine.state.people import Person
from engine.state.world import World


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
    table.show(lambda: Told(_blow(table, attacker, target, style, blow)))


def _blow(table: Table, attacker: Person, target: Person, style: Style, blow: Blow) -> str:
    kind, body = attacker.profile.kind, target.profile.kind
    natural = kind is not Kind.HUMAN and style is Style.UNARMED
    lead_ins = phrases.NATURAL_ATTACKS[kind] if natural else phrases.ATTACKS[style]
    results: tuple[str, ...]
    if blow is Blow.MISS:
        results = phrases.MISSED_SHOTS if style.ranged else phrases.MISSED_BLOWS
    elif blow is Blow.ROUT:
        results = phrases.HALTS if _is_runner(table.world, target) else phrases.ROUTS
    else:
        results = phrases.WOUNDS.get(body, phrases.WOUNDS[Kind.HUMAN])[blow.value - 2]
    text = "".join(_in_turn(table.world, attacker, each) for each in (lead_ins, results))
    return _worded(table, text, attacker, target, table.world.weapon(attacker, style))


def _is_runner(world: World, person: Person) -> bool:
    """Whether someone is running already, so that losing their nerve means stopping."""
    aim = world.fight and world.fight.aim
    return bool(aim and aim.kind is AimKind.STOP and aim.who == person.id)


def _in_turn(world: World, attacker: Person, wordings: tuple[str, ...]) -> str:
    """Each fighter works through the wordings from their own start. Chance repeats too soon."""
    start = Stream(world.premise.seed, "flavour", world.fights, wordings[0]).below(len(wordings))
    if fight := world.fight:
        start += fight.round + 2 * list(fight.fighters).index(attacker.id)
    return wordings[start % len(wordings)]


def tell_flight(table: Table, person: Person) -> None:
    """Tell how someone loses their nerve and leaves the fight."""
    wordings = phrases.SURRENDERS if _is_runner(table.world, person) else phrases.FLIGHTS
    narrate(table, table.flavour().pick(wordings), person)


def tell_death(table: Table, person: Person) -> None:
    """Tell that someone has died and, if they were "you", who is now."""
    flesh = person.profile.kind in (Kind.HUMAN, Kind.BEAST)
    narrate(table, table.flavour().pick(phrases.DEATHS if flesh else phrases.ENDS), person)
    world = table.world
    party = [world.people[id] for id in world.party]
    before = [each for each in party if each.hero and (not each.lost or each.id == person.id)]
    if before[1:] and before[0].id == person.id:
        table.rule(f"You go on as {world.lead.name}, and must answer for {person.short} too")


def narrate(table: Table, text: str, actor: Person, target: Person | None = None) -> None:
    """Tell a line about an actor `a` and a target `t`, either of whom may be "you".

    `{a}` is the name, `{a.s}` its possessive, and `{a.their}` and the like are pronouns. Any other
    part is a verb: `{a.duck}` gives "you duck" or "Odo ducks", and `{a.-duck}` the verb alone.
    """
    table.show(lambda: Told(_worded(table, text, actor, target, weapon="")))


def _worded(table: Table, text: str, actor: Person, target: Person | None, weapon: str) -> str:
    people = {"a": actor, "t": target or actor}
    named: set[str] = set()

    def look_up(slot: Slot) -> str:
        if slot.name == "weapon":
            return weapon
        person, other = people[slot.name], people["t" if slot.name == "a" else "a"]
        world = table.world
        clear = other is person or _is_you(world, other) or other.pronoun is not person.pronoun
        again = slot.name in named and clear and person.pronoun is not Pronoun.THEY
        if slot.part not in PRONOUN_PARTS and not slot.part.startswith("-"):
            named.add(slot.name)
        return _refer(world, person, slot.part, again and slot.name == "t")

    return fill(text, look_up, table.flavour())


def _is_you(world: World, person: Person) -> bool:
    return person.hero and sum(member.hero for member in world.members) == 1


def _refer(world: World, person: Person, part: str, by_pronoun: bool) -> str:
    you = _is_you(world, person)
    if you:
        they, them, their, themself = "you", "you", "your", "yourself"
    else:
        they, them, their, themself = (person_part(person, each) for each in PRONOUN_PARTS)
    if part in PRONOUN_PARTS:
        return (they, them, their, themself)[PRONOUN_PARTS.index(part)]
    if not (you or by_pronoun):
        they, them, their = person.short, person.short, f"{person.short}'s"
    if part in ("", "s"):
        return their if part else them
    verb = _conjugate(part.removeprefix("-"), you)
    return verb if part.startswith("-") else f"{they} {verb}"


def _conjugate(verb: str, you: bool) -> str:
    if you:
        return "are" if verb == "be" else verb
    return {"be": "is", "have": "has", "do": "does", "go": "goes"}.get(verb) or with_s(verb)
