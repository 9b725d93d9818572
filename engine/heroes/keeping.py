"""What heroes keep from an adventure: things, a keepsake or a scar, a companion, and people."""

import re
from collections.abc import Collection, Iterator, Sequence

from attrs import evolve

from engine.base.streams import Stream
from engine.base.vocabulary import Approach, Attitude, Kind, Pronoun, Standing, ThingKind
from engine.gm.scenes.endings import record_of
from engine.state.people import Hero, Person, Profile, Sheet, State
from engine.state.world import Holding, World
from engine.systems.seam.sheets import Record, Sheets

MOST_THINGS = 8
MOST_SCARS = 3
"""Older scars have faded, and change no roll."""

_YOUNG = re.compile(r"(child|boy|girl|\blad|\bson|daughter|apprentice)\b")
"""The trades of children, who are not to be met again alone on the road."""
_PARTINGS = {
    Standing.ALLY: (Attitude.WARM, "Stood by you"),
    Standing.ENEMY: (Attitude.HOSTILE, "Crossed you"),
    None: (Attitude.NEUTRAL, "Parted from you"),
}
_WOUNDS = {
    "a white seam through one eyebrow": (Approach.MENACE, Approach.FAVOUR),
    "a knee that knows when rain is coming": (Approach.NOTICE, Approach.AGILITY),
    "two fingers that no longer close": (Approach.PLEA, Approach.CRAFT),
    "a rib that set crooked": (Approach.PLEA, Approach.FORCE),
    "a notch out of the left ear": (Approach.MENACE, Approach.DECEIT),
    "a chipped front tooth": (Approach.FAVOUR, Approach.MENACE),
    "a shoulder that clicks on stairs": (Approach.REASON, Approach.STEALTH),
    "a shiny patch on one wrist": (Approach.CRAFT, Approach.DECEIT),
}
"""Each scar, with what it helps and what it hinders."""
_HAUNTINGS = {
    "a habit of sitting where the door is in view": (Approach.NOTICE, Approach.FAVOUR),
    "a dream that comes back on cold nights": (Approach.UNCANNY, Approach.NOTICE),
    "a streak of grey that was not there before": (Approach.REASON, Approach.DECEIT),
    "a dislike of being thanked": (Approach.STEALTH, Approach.FAVOUR),
    "a way of counting heads twice": (Approach.NOTICE, Approach.AGILITY),
}
TOKENS = (
    "a child's drawing of you",
    "a button from a stranger's coat",
    "a key to a door that is no longer there",
    "a letter of thanks with nine marks for signatures",
    "a stone with a hole through it",
    "a borrowed scarf that nobody wants back",
)
"""Keepsakes for those who carried nothing away."""


def token(world: World, person: Person, had: Collection[str]) -> Holding:
    """A survivor's scar if they lost or were badly hurt, and otherwise a keepsake."""
    chance = Stream(world.premise.seed, "flavour", "legacy", person.id)

    def fresh(names: Sequence[str]) -> str:
        return chance.pick([name for name in names if name not in had] or names)

    if 2 * person.health <= person.max_health:
        return scar(fresh([*_WOUNDS]))
    if not (world.ending and world.ending.won):
        return scar(fresh([*_HAUNTINGS]))
    found = {thing.name: thing for thing in items(world) if thing.since and thing.name not in had}
    name = fresh([*found] or TOKENS)
    return keepsake(name, found[name].helps if name in found else None)


def scar(name: str) -> Holding:
    """A scar as something that is carried."""
    helps, hinders = (_WOUNDS | _HAUNTINGS).get(name, (None, None))
    return Holding(f"kept {name}", name, ThingKind.SCAR, helps, hinders=hinders)


def keepsake(name: str, helps: Approach | None = None) -> Holding:
    """A keepsake. One that was no help before has come to be lucky for something."""
    return Holding(f"kept {name}", name, ThingKind.ITEM, helps or Stream(name).pick(list(Approach)))


def items(world: World) -> list[Holding]:
    """What the heroes are carrying."""
    return [thing for thing in world.things.values() if thing.kind is ThingKind.ITEM]


def packed(things: Sequence[Holding]) -> tuple[Holding, ...]:
    """The latest things, under ids that no adventure has. Only one item helps each approach."""
    latest = {thing.name: thing for thing in things}.values()
    scars = [thing for thing in latest if thing.kind is ThingKind.SCAR][-MOST_SCARS:]
    carried = [thing for thing in latest if thing.kind is ThingKind.ITEM][-MOST_THINGS:]
    best = {thing.helps: thing for thing in carried}
    carried = [each if best[each.helps] is each else evolve(each, helps=None) for each in carried]
    return tuple(evolve(each, id=f"kept {each.name}", since=0) for each in (*carried, *scars))


def rewarded(rules: Sheets, world: World, sheet: Sheet) -> Sheet:
    """A survivor's sheet with what an adventure earned, and more for each level of its danger."""
    sheet = rules.reward(sheet, record_of(world))
    for _ in range(world.premise.danger):
        sheet = practised(rules, sheet)
    return sheet


def practised(rules: Sheets, sheet: Sheet) -> Sheet:
    """A sheet with the least that any adventure earns."""
    return rules.reward(sheet, Record(won=False, goals=0, stunts=0))


def as_hero(person: Person, before: Hero | None = None) -> Hero:
    """A member of the party, ready to set out again."""
    name, short = _names(person, before)
    sheet = evolve(person.sheet, traits=tuple(t for t in person.sheet.traits if not t.brief))
    return Hero(sheet, person.trade, name, person.roster_id, not person.hero, short, person.pronoun)


def companion_of(world: World) -> Person | None:
    """Whoever came along to help, or joined on the way, and is still with the heroes."""
    along = (person for person in world.members if not (person.hero or person.lost))
    return next((person for person in along if person.profile.kind is Kind.HUMAN), None)


def _names(person: Person, before: Hero | Person | None = None) -> tuple[str, str]:
    """Someone's whole and short names, less any number that told them from a namesake."""
    name = person.given or person.name
    if before and before.name == name and before.short:
        return name, before.short
    return name, name if person.short == person.name else person.short


def known_after(
    world: World, game: str, before: Sequence[Person], but: Collection[str] = ()
) -> tuple[Person, ...]:
    """Old acquaintances as they now stand, and the most memorable new friend and new enemy."""
    known, by_name = [], {person.name: person for person in world.people.values()}
    for old in before:
        now = world.people.get(old.id) or (by_name.get(old.name) if world.saga else None) or old
        known.append(old if now is old or now.state is State.UNMET else _met_again(old, now, world))
    names = {person.name for person in before} if world.saga else set()
    strangers = [p for p in _strangers(world) if p.name not in names and p.id not in but]
    for standing in Standing:
        if met := [p for p in strangers if (p.standing or _leaning(p)) is standing]:
            person = max(met, key=lambda p: (bool(p.standing), len(p.memories)))
            id = f"known before: {game}/{person.id}"
            known.append(remembered(evolve(person, id=id, standing=standing), world))
    return tuple(known)


def _met_again(old: Person, now: Person, world: World) -> Person:
    """The latest memory comes first, since it is the one that a later meeting calls up."""
    standing = now.standing if now.id == old.id else now.standing or old.standing
    new = remembered(evolve(now, id=old.id, standing=standing), world, old)
    # A band shares one copy of someone whom several of them know, with only one hero's notes.
    notes = (*old.notes, *(note for note in now.notes if note not in old.notes))
    return evolve(new, memories=(*new.memories, *old.memories), notes=notes)


def _strangers(world: World) -> Iterator[Person]:
    """The ordinary adults met for the first time who are still about, the latest first."""
    companion = companion_of(world)
    for person in world.latest_first:
        ordinary = person.profile.kind is Kind.HUMAN and person.pronoun is not Pronoun.IT
        apart = person.hero or person.nameless or person.profile.villain or person is companion
        new = person.state is not State.UNMET and not person.lost and not person.home
        if ordinary and new and not (apart or _YOUNG.search(person.trade)):
            yield person


def _leaning(person: Person) -> Standing | None:
    if person.attitude is Attitude.HOSTILE:
        return Standing.ENEMY
    return Standing.ALLY if person.attitude.friendly else None


def remembered(person: Person, world: World, before: Person | None = None) -> Person:
    """Someone as they wait in the wings of later adventures."""
    dead = person.state is State.DEAD
    attitude, memory = _PARTINGS[person.standing]
    return Person(
        person.id,
        *_names(person, before),
        person.pronoun,
        person.trade,
        person.detail,
        want=person.want,
        lever=person.lever,
        attitude=attitude,
        standing=person.standing,
        profile=Profile(person.profile.threat, person.profile.style),
        state=person.state if person.lost else State.UNMET,
        memories=(f"{'Died' if dead else memory} in {world.premise.title}.",),
        notes=person.notes,
        home=world.premise.setting,
    )
