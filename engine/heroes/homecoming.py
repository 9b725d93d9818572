"""What heroes take from one adventure to the next."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.base.text import listed, with_article
from engine.base.vocabulary import Attitude, Kind, Pronoun, Standing, ThingKind
from engine.gm.master import Setup
from engine.gm.scenes.endings import record_of
from engine.heroes.roster import Deed, Finish, Roster, Veteran
from engine.state.people import Hero, Person, Profile, State
from engine.state.world import World
from engine.systems.seam.sheets import Sheets

MOST_KNOWN = 4
"""How many of a hero's friends and enemies, the latest, may turn up in a game."""
HIGHEST_RANK = 8
"""The opposition stiffens no further than this, since sheets too stop growing."""
_PARTINGS = {
    Standing.ALLY: (Attitude.WARM, "Stood by you"),
    Standing.ENEMY: (Attitude.HOSTILE, "Crossed you"),
    None: (Attitude.NEUTRAL, "Parted from you"),
}
_SCARS = (
    "a white seam through one eyebrow",
    "a knee that knows when rain is coming",
    "two fingers that no longer close",
    "a rib that set crooked",
    "a notch out of the left ear",
    "a chipped front tooth",
    "a shoulder that clicks on stairs",
    "a shiny patch on one wrist",
)
_HAUNTINGS = (
    "a habit of sitting where the door is in view",
    "a dream that comes back on cold nights",
    "a streak of grey that was not there before",
    "a dislike of being thanked",
    "a way of counting heads twice",
)


def setup_for(rules: Sheets, seed: int, band: Sequence[Veteran], stakes: bool = True) -> Setup:
    """A new game for these heroes, as stiff as their average experience."""
    known = {person.id: person for veteran in band for person in _in_touch(veteran)}
    rank = (sum(veteran.rank for veteran in band) + len(band) // 2) // len(band)
    party = rules.party([veteran.hero for veteran in band])
    return Setup(seed, party, min(rank, HIGHEST_RANK), tuple(known.values()), stakes)


def _in_touch(veteran: Veteran) -> list[Person]:
    return [p for p in veteran.known if p.standing and p.state is not State.DEAD][-MOST_KNOWN:]


def homecoming(rules: Sheets, roster: Roster, finish: Finish) -> list[Veteran]:
    """A game's heroes as its ending leaves them."""
    world, record = finish.world, record_of(finish.world)
    veterans: list[Veteran] = []
    for person in roster.owed(finish):
        id = person.roster_id or f"{finish.root}/{person.id}"
        name, short = _names(person, roster.heroes[id].hero if id in roster.heroes else None)
        hero = Hero(person.sheet, person.trade, name, id, short=short, pronoun=person.pronoun)
        before = roster.heroes.get(id) or Veteran(id, world.premise.system, hero)
        shared_out = (*before.deeds, *(other.deeds[-1] for other in veterans))
        after = evolve(
            before,
            hero=hero,
            rank=before.rank + 1,
            deeds=(*before.deeds, _deed(finish, person, shared_out)),
            known=_known(finish, before.known),
            away=None,
        )
        if person.state is State.DEAD:
            bequest = rules.successor(person.sheet, record)
            veterans.append(evolve(after, died_at=world.premise.title, bequest=bequest))
        else:
            sheet = rules.reward(person.sheet, record)
            veterans.append(evolve(after, hero=evolve(hero, sheet=sheet), proven=sheet))
    return veterans


def _names(person: Person, before: Hero | Person | None = None) -> tuple[str, str]:
    """Someone's whole and short names, less any number that told them from a namesake."""
    name = person.given or person.name
    if before and before.name == name and before.short:
        return name, before.short
    return name, name if person.short == person.name else person.short


def accepted(rules: Sheets, roster: Roster, finish: Finish) -> Roster:
    """The roster once an ending has paid out, which it does once for all of a game's branches."""
    if not (veterans := homecoming(rules, roster, finish)):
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
    chance = Stream(world.premise.seed, "flavour", "legacy", person.id)
    had = {token for deed in earlier for token in (deed.scar, deed.keepsake)}

    def held(*kinds: ThingKind) -> list[str]:
        return [thing.name for thing in world.things.values() if thing.kind in kinds]

    def fresh(tokens: Sequence[str]) -> str:
        return chance.pick([token for token in tokens if token not in had] or tokens)

    feats = held(ThingKind.GOAL, ThingKind.DEED) or [""]
    deed = Deed(world.premise.title, finish.ending, world.result, feats[-1])
    if person.state is State.DEAD:
        return deed
    if 2 * person.health <= person.max_health:
        return evolve(deed, scar=fresh(_SCARS))
    if not world.result.won:
        return evolve(deed, scar=fresh(_HAUNTINGS))
    unspent = f"{with_article(world.premise.coin)}, never spent"
    items = [item for item in held(ThingKind.ITEM) if item not in had]
    return evolve(deed, keepsake=fresh(items or [unspent]))


def _known(finish: Finish, before: Sequence[Person]) -> tuple[Person, ...]:
    """Old acquaintances as they now stand, and the most memorable new friend and new enemy."""
    world = finish.world
    known = []
    for old in before:
        now = world.people.get(old.id, old)
        known.append(old if now is old or now.state is State.UNMET else _met_again(old, now, world))
    for standing in Standing:
        if met := [p for p in _strangers(world) if (p.standing or _leaning(p)) is standing]:
            person = max(met, key=lambda p: (bool(p.standing), len(p.memories)))
            id = f"known before: {finish.root}/{person.id}"
            known.append(_remembered(evolve(person, id=id, standing=standing), world))
    return tuple(known)


def _met_again(old: Person, now: Person, world: World) -> Person:
    """The latest memory comes first, since it is the one that a later meeting calls up."""
    new = _remembered(now, world, old)
    # A band shares one copy of someone whom several of them know, with only one hero's notes.
    notes = (*old.notes, *(note for note in now.notes if note not in old.notes))
    return evolve(new, memories=(*new.memories, *old.memories), notes=notes)


def _strangers(world: World) -> Iterator[Person]:
    """The ordinary people met for the first time who are still alive, the latest first."""
    for person in world.latest_first:
        ordinary = person.profile.kind is Kind.HUMAN and person.pronoun is not Pronoun.IT
        apart = person.hero or person.nameless or person.profile.villain
        new = person.state not in (State.UNMET, State.DEAD) and not person.home
        if ordinary and new and not apart:
            yield person


def _leaning(person: Person) -> Standing | None:
    if person.attitude is Attitude.HOSTILE:
        return Standing.ENEMY
    return Standing.ALLY if person.attitude.rung > Attitude.NEUTRAL.rung else None


def _remembered(person: Person, world: World, before: Person | None = None) -> Person:
    dead = person.state is State.DEAD
    attitude, memory = _PARTINGS[person.standing]
    return Person(
        person.id,
        *_names(person, before),
        person.pronoun,
        person.trade,
        person.detail,
        attitude=attitude,
        standing=person.standing,
        profile=Profile(person.profile.threat, person.profile.style),
        state=State.DEAD if dead else State.UNMET,
        memories=(f"{'Died' if dead else memory} in {world.premise.title}.",),
        notes=person.notes,
        home=world.premise.setting,
    )
