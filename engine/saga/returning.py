"""Brings the heroes home from a tale, with what it has done to them and to the region."""

from attrs import evolve

from engine.base.streams import Stream
from engine.base.text import capital, listed
from engine.base.vocabulary import Attitude, Result, Standing, ThingKind, Threat
from engine.gm.rulings import cast, effects
from engine.gm.rulings.narration import tell
from engine.gm.scenes import journey
from engine.gm.scenes.endings import record_of
from engine.gm.script import Script
from engine.heroes import keeping
from engine.heroes.growth import grown, seasoned
from engine.play.prompts import Option, Prompt, PromptKind
from engine.play.table import Table
from engine.saga.hooks import purse
from engine.saga.stages import acquaintances, as_it_stands, befall, saga_of
from engine.state import events as e
from engine.state.people import Hero, Person, State
from engine.state.saga import Chapter, Fate
from engine.state.saga_events import SagaSet, TaleClosed
from engine.state.world import World
from engine.story.region import FOE, FRIEND, KEEPSAKE, MATE, SCAR

_FATES = {Result.TRIUMPH: Fate.SAVED, Result.PRICE: Fate.SCARRED, Result.DEFEAT: Fate.LOST}
_VILLAIN = "villain"


def go_home(script: Script, table: Table) -> None:
    """Close a tale that has ended, once the player has read its end."""
    on = Option(
        "home", "Go on with the saga", note="Everything is saved, if you would rather stop here"
    )
    table.choose(Prompt(PromptKind.ROAD, "The end of the tale", (on,), on.key))
    tale, saga = table.world, saga_of(table.world)
    hook, result = saga.taken, tale.ending
    assert hook and result
    names = dict.fromkeys((*saga.names, *(p.name for p in tale.people.values() if not p.nameless)))
    saga = evolve(saga, scenes=tuple(dict.fromkeys((*saga.scenes, *tale.visits))))
    chapters = (*saga.chapters, Chapter(hook, result))
    table.record(TaleClosed())
    table.record(
        SagaSet(
            evolve(saga, taken=None, chapters=chapters, names=tuple(names)), tale.outermost.stop
        )
    )
    befall(table, hook.place, _FATES[result])
    tell(script, table, as_it_stands(script, table.world, hook.place))
    _party(script, table, tale)
    _things(table, tale)
    table.pay(table.world.money - tale.money - (purse(hook) if result.won else 0))
    _people(table, tale)
    recast(table)
    effects.move_clock(script, table, 0 if result.won else 1)
    journey.set_out(script, table)


def _party(script: Script, table: Table, tale: World) -> None:
    """The living are rested and the wiser, the dead are mourned, and someone takes up the vow."""
    system, mate = script.system, keeping.companion_of(tale)
    for person in tale.members:
        at_home = table.world.people.get(person.roster_id)
        sheet = keeping.rewarded(system.sheets, tale, person.sheet)
        if not person.hero:
            sheet = seasoned(system, keeping.as_hero(person).sheet)
        if at_home:
            notes = (*at_home.notes, *person.notes)
            now = evolve(at_home, name=person.name, short=person.short, notes=notes)
            now = (
                evolve(now, state=State.DEAD)
                if person.lost
                else cast.with_sheet(script, now, sheet)
            )
            table.record(e.PersonMade(now))
        elif person is mate and (friend := _known_as(table.world, person.name)):
            table.record(e.PersonMade(cast.with_sheet(script, friend, sheet)))
            effects.recruit(table, friend)
        elif person is mate or (person.hero and not person.lost):
            _enlist(script, table, evolve(keeping.as_hero(person), sheet=sheet))
    if table.world.heroes_dead:
        _succeed(script, table, tale)


def _known_as(world: World, name: str) -> Person | None:
    return next((person for person in acquaintances(world) if person.name == name), None)


def _enlist(script: Script, table: Table, hero: Hero) -> None:
    cast.enlist(script, table, f"hero#{len(table.world.people)}", evolve(hero, roster_id=""))


def _succeed(script: Script, table: Table, tale: World) -> None:
    rules, world, dead = script.system.sheets, table.world, tale.lead
    earned = rules.successor(dead.sheet, record_of(tale)).earned
    table.tell(
        f"They bury {dead.name} within sight of home. Somebody stays behind at the grave, "
        f"and says over the words that were sworn there: “{saga_of(world).vow}.”"
    )
    heir = Stream(world.premise.seed, "story", "heir", len(world.party)).pick(rules.ready)
    band = [hero for hero in rules.quick_start if not hero.companion]
    for hero in band if len(band) > 1 else [heir]:
        _enlist(
            script,
            table,
            evolve(hero, sheet=grown(script.system, evolve(hero.sheet, earned=earned))),
        )


def _things(table: Table, tale: World) -> None:
    """What was found and is still carried comes home, with a keepsake or a scar."""
    held = table.world.things
    had = {thing.name for thing in held.values()}
    token = keeping.token(tale, tale.lead, had)
    found = [thing for thing in keeping.items(tale) if thing.name not in (*had, token.name)]
    if found:
        packed = keeping.packed(found)
        table.record(e.Brought(f"You keep {listed([thing.name for thing in packed])}", packed))
    if not tale.heroes_dead:
        id, kind = (SCAR, "A scar") if token.kind is ThingKind.SCAR else (KEEPSAKE, "A keepsake")
        costs = f", and hinders {token.hinders}" if token.hinders else ""
        text = f"{kind}: {token.name}, which helps {token.helps}{costs}"
        table.record(e.Brought(text, (token if id in held else evolve(token, id=id),)))


def _people(table: Table, tale: World) -> None:
    """New friends and enemies wait in the wings, and so does a villain who was not stopped."""
    world, number = table.world, len(saga_of(table.world).chapters)
    before = [p for p in world.people.values() if p.home and p.id not in world.party]
    known = [*keeping.known_after(tale, f"tale {number}", before)]
    villain = tale.people.get(_VILLAIN)
    at_large = villain and not villain.lost and tale.ending is Result.DEFEAT
    if villain and at_large and all(villain.name != person.name for person in known):
        foe = evolve(villain, id=f"known before: tale {number}/villain", standing=Standing.ENEMY)
        known.append(
            keeping.remembered(evolve(foe, profile=evolve(foe.profile, threat=Threat.DEADLY)), tale)
        )
    for person in known:
        if person not in before:
            table.record(e.PersonMade(person))
        if person.id not in world.people:
            friendly = person.standing is Standing.ALLY
            table.rule(
                f"{capital(person.name)} will {'remember you kindly' if friendly else 'not forget'}"
            )


def recast(table: Table) -> None:
    """Give the saga's parts to the companion, and to the friend and the enemy who matter most."""
    world = table.world
    known = sorted(acquaintances(world), key=lambda person: person.attitude is not Attitude.LOYAL)
    parts: dict[str, Person | None] = {MATE: keeping.companion_of(world)}
    for role, standing in ((FRIEND, Standing.ALLY), (FOE, Standing.ENEMY)):
        parts[role] = next((person for person in known if person.standing is standing), None)
    for role, person in parts.items():
        if person and world.roles.get(role) != person.id:
            table.record(e.RoleCast(role, person.id))
    if (mate := parts[MATE]) and not mate.standing:
        table.record(e.PersonMade(evolve(mate, standing=Standing.ALLY)))
