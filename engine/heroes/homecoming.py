"""What heroes take from one adventure to the next."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.text import listed
from engine.base.vocabulary import Attitude, Standing, ThingKind
from engine.gm.opening import Setup
from engine.gm.scenes.endings import record_of
from engine.heroes.growth import seasoned
from engine.heroes.keeping import (
    as_hero,
    companion_of,
    keepsake,
    known_after,
    packed,
    rewarded,
    scar,
    token,
)
from engine.heroes.roster import Deed, Finish, Roster, Veteran
from engine.state.people import Hero, Person, State
from engine.state.world import Holding, World
from engine.systems.seam.sheets import MOST_IN_PARTY, Sheets
from engine.systems.seam.system import System

MOST_KNOWN = 4
"""How many of a hero's friends and enemies, the latest, may turn up in a game."""


def setup_for(
    rules: Sheets, seed: int, band: Sequence[Veteran], stakes: bool = True, danger: int = 0
) -> Setup:
    """A new game for these heroes, with all that they have kept."""
    known = {person.id: person for veteran in band for person in _in_touch(veteran)}
    companions = [veteran.companion for veteran in band if veteran.companion]
    party = rules.party([*(veteran.hero for veteran in band), *companions[:1]][:MOST_IN_PARTY])
    things = packed([thing for veteran in band for thing in luggage(veteran)])
    money = sum(veteran.money for veteran in band)
    return Setup(seed, party, danger, tuple(known.values()), stakes, money, things)


def luggage(veteran: Veteran) -> tuple[Holding, ...]:
    """A hero's things, keepsakes and scars, as they will count on the road."""
    helps = {thing.name: thing.helps for thing in veteran.things}
    keepsakes = [keepsake(d.keepsake, helps.get(d.keepsake)) for d in veteran.deeds if d.keepsake]
    scars = [scar(deed.scar) for deed in veteran.deeds if deed.scar]
    return packed([*veteran.things, *keepsakes, *scars])


def retired(veterans: Iterable[Veteran], setting: str) -> list[Person]:
    """The latest hero to have lived through a saga and stayed at home, as someone to meet."""
    rested = [each for each in veterans if each.deeds and each.deeds[-1].saga and not each.dead]
    return [
        Person(
            f"known before: {each.id}",
            each.name,
            each.hero.short or each.name,
            each.hero.pronoun,
            each.hero.trade,
            attitude=Attitude.WARM,
            standing=Standing.ALLY,
            memories=(f"Was the hero of {each.deeds[-1].adventure}.",),
            home=setting,
        )
        for each in rested[-1:]
        if not each.away
    ]


def _in_touch(veteran: Veteran) -> list[Person]:
    return [p for p in veteran.known if p.standing and not p.lost][-MOST_KNOWN:]


def roster_id_of(finish: Finish, person: Person) -> str:
    """The id that a game's hero has on the roster, or will have."""
    return person.roster_id or f"{finish.root}/{person.id}"


def homecoming(system: System, roster: Roster, finish: Finish) -> list[Veteran]:
    """A game's heroes as its ending leaves them. The first survivor has the party's things."""
    world, rules = finish.world, system.sheets
    tales = len(world.saga.chapters) + 1 if world.saga else 1
    veterans: list[Veteran] = []
    for person in roster.owed(finish):
        id = roster_id_of(finish, person)
        hero = as_hero(person, roster.heroes[id].hero if id in roster.heroes else None)
        hero = evolve(hero, roster_id=id)
        before = roster.heroes.get(id) or Veteran(id, world.premise.system, hero)
        shared_out = (*before.deeds, *(other.deeds[-1] for other in veterans))
        after = evolve(
            before,
            hero=hero,
            rank=before.rank + tales,
            deeds=(*before.deeds, _deed(finish, person, shared_out)),
            known=known_after(world, finish.root, _known_before(world, before)),
            away=None,
            money=0,
            things=(),
            companion=None,
        )
        if person.state is State.DEAD:
            bequest = rules.successor(person.sheet, record_of(world))
            veterans.append(evolve(after, died_at=world.premise.title, bequest=bequest))
            continue
        if all(other.dead for other in veterans):
            after = evolve(after, money=world.money, things=_spoils(roster, world, person))
            if mate := companion_of(world):
                along = as_hero(mate)
                sheet = seasoned(system, along.sheet, person.sheet)
                after = evolve(after, companion=evolve(along, sheet=sheet))
        sheet = rewarded(rules, world, person.sheet)
        veterans.append(evolve(after, hero=evolve(hero, sheet=sheet), proven=sheet))
    return veterans


def _spoils(roster: Roster, world: World, bearer: Person) -> tuple[Holding, ...]:
    """The party's things, less the scars and the living heroes' keepsakes that others brought."""

    def brought(person: Person) -> set[str]:
        if (veteran := roster.heroes.get(person.roster_id)) is None:
            return set()
        scars = {thing.name for thing in luggage(veteran) if thing.kind is ThingKind.SCAR}
        return scars if person.lost else scars | {deed.keepsake for deed in veteran.deeds}

    theirs = {name for person in world.members for name in brought(person)} - brought(bearer)
    return packed([thing for thing in world.things.values() if thing.name not in theirs])


def _known_before(world: World, veteran: Veteran) -> list[Person]:
    """A hero's acquaintances, with any whom the earlier tales of a saga added."""
    known = {person.id: person for person in veteran.known}
    if world.saga:
        known |= {person.id: person for person in world.people.values() if person.home}
    return list(known.values())


def accepted(system: System, roster: Roster, finish: Finish) -> Roster:
    """The roster once an ending has paid out, which it does once for all of a game's branches."""
    if not (veterans := homecoming(system, roster, finish)):
        raise RefusedError(why_unpaid(roster, finish))
    return evolve(roster.plus(*veterans), paid=(*roster.paid, finish.root))


def why_unpaid(roster: Roster, finish: Finish) -> str:
    """The reason why an ending changes nothing on the roster."""
    if not finish.world.premise.stakes:
        return "Practice fights and free play leave the roster as it is."
    if finish.root in roster.paid:
        return "An ending of this adventure has been accepted. It pays only once."
    names = listed([person.name for person in finish.world.members if person.hero])
    return f"This game no longer counts for {names}, who left it before it ended."


def succeeded(roster: Roster, id: str, heir_id: str) -> Roster:
    """The roster with someone in a dead hero's place, who inherits their friends and enemies."""
    dead = roster.heroes.get(id)
    if dead is None or dead.bequest is None:
        raise RefusedError("Somebody has taken that place already.")
    hero = Hero(dead.bequest, "", roster_id=heir_id)
    rank = dead.rank - 1 if dead.bequest.earned else 0
    heir = Veteran(heir_id, dead.system, hero, rank, known=dead.known, follows=dead.name)
    return roster.plus(evolve(dead, bequest=None), heir)


def _deed(finish: Finish, person: Person, earlier: Sequence[Deed]) -> Deed:
    world = finish.world
    assert world.result is not None
    feats = [t.name for t in world.things.values() if t.kind in (ThingKind.GOAL, ThingKind.DEED)]
    feat = feats[-1] if feats else ""
    deed = Deed(world.premise.title, finish.ending, world.result, feat, saga=bool(world.saga))
    if person.state is State.DEAD:
        return deed
    kept = token(world, person, {name for each in earlier for name in (each.scar, each.keepsake)})
    if kept.kind is ThingKind.SCAR:
        return evolve(deed, scar=kept.name)
    return evolve(deed, keepsake=kept.name)
