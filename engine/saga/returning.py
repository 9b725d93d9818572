"""Brings the heroes home from a tale, with what it has done to them and to the region."""

from attrs import evolve

from engine.base.streams import Stream
from engine.base.text import capital, listed, with_article
from engine.base.vocabulary import Attitude, Kind, Result, Standing, ThingKind, Threat
from engine.gm.rulings import cast, effects
from engine.gm.rulings.narration import tell
from engine.gm.scenes import journey
from engine.gm.scenes.endings import record_of
from engine.gm.script import Script
from engine.heroes import keeping
from engine.heroes.growth import grown, seasoned
from engine.play.prompts import Option, Prompt, PromptKind
from engine.play.table import Table
from engine.prose.slots import person_part
from engine.saga.hooks import purse
from engine.saga.recollections import words_of
from engine.saga.stages import FATES, acquaintances, as_it_stands, befall, in_turn, saga_of, update
from engine.state import events as e
from engine.state.people import Hero, Person, State
from engine.state.saga import Chapter
from engine.state.saga_events import ReckoningNeared, TaleClosed
from engine.state.world import DANGERS, Holding, World
from engine.story.adventure import Adventure
from engine.story.region import FOE, FRIEND, KEEPSAKE, MATE, SCAR, TALE, VOW

_VILLAIN = "villain"
_WANTS = {Standing.ALLY: "to see you safe home", Standing.ENEMY: "to see the last of you", None: ""}
_AFTERMATHS = {
    Result.TRIUMPH: (
        "With the trouble over, {folk} can get on with their lives.",
        "{place} is the better for your coming.",
    ),
    Result.PRICE: (
        "The affair of {villain} is over, but the bill for it falls on {folk}.",
        "The harm that you could not prevent is felt all over {place}.",
        "The worst did not happen, but {folk} have been badly shaken.",
    ),
    Result.DEFEAT: (
        "The harm does not stop there. Within weeks it has been the ruin of {place}.",
        "Without the help that it had hoped for, {place} does not last long.",
    ),
}


def go_home(script: Script, plot: Adventure, table: Table) -> None:
    """Close a tale that has ended, once the player has read its end."""
    note = "Everything is saved, if you would rather stop here"
    on = Option("home", "Go on with the saga", note=note)
    table.choose(Prompt(PromptKind.ROAD, "The end of the tale", (on,), on.key))
    tale, saga = table.world, saga_of(table.world)
    hook, result = saga.taken, tale.ending
    assert hook and result
    names = (*saga.names, *(p.name for p in tale.people.values() if not p.nameless))
    scenes = (*saga.scenes, *tale.visits)
    home, villain = tale.outermost, tale.people.get(_VILLAIN)
    token, known = _token(home, tale), _known(home, tale, plot)
    new = [person for person in known if person.id not in home.people]
    chapter = Chapter(
        hook,
        result,
        _errand(tale),
        villain.name if villain else "bad luck",
        _described(villain) if villain else "bad luck",
        token.name,
        tuple(person.id for person in new),
        tuple(p.name for p in new if all(p.name != tale.people[id].name for id in plot.people)),
        any(p.roster_id == home.lead.id and p.state is State.DEAD for p in tale.members),
    )
    saga = evolve(saga, names=tuple(dict.fromkeys(names)), scenes=tuple(dict.fromkeys(scenes)))
    table.record(TaleClosed())
    update(table, evolve(saga, taken=None, chapters=(*saga.chapters, chapter)))
    table.tell(in_turn(table.world, _AFTERMATHS[result], **words_of(table.world, chapter)))
    if saga.region[hook.place].fate is not FATES[result]:
        befall(table, hook.place, FATES[result])
        tell(script, table, as_it_stands(script, table.world, hook.place))
    _party(script, table, tale, plot)
    _things(table, tale, token)
    table.pay(table.world.money - tale.money - (purse(hook) if result.won else 0))
    _people(script, table, known)
    recast(table)
    effects.move_clock(script, table, 0 if result.won else 1)
    rank = script.system.sheets.reckoning_rank
    if rank and TALE not in script.adventure.route[table.world.stop :]:
        danger = DANGERS[evolve(home.premise, rank=rank).danger]
        table.record(ReckoningNeared(f"The reckoning is near, and the danger is {danger}", rank))
    journey.set_out(script, table)


def _errand(world: World) -> str:
    """A story's goal, as it reads after "set out to"."""
    goal = world.premise.goal.rstrip(".")
    return goal[:1].lower() + goal[1:]


def _described(villain: Person) -> str:
    trade = f"{with_article(villain.trade)} " if villain.trade else ""
    return f"{villain.name}, {trade}who wanted {villain.want}" if villain.want else villain.name


def _party(script: Script, table: Table, tale: World, plot: Adventure) -> None:
    """The living are rested and the wiser. A plot's own people, and any who left, stay behind."""
    system, mate, lead = script.system, keeping.companion_of(tale), table.world.lead
    friends = {person.name: person for person in acquaintances(table.world)}
    for person in (each for each in tale.members if each.id not in plot.people):
        at_home = table.world.people.get(person.roster_id)
        sheet = keeping.rewarded(system.sheets, tale, person.sheet)
        if not person.hero:
            sheet = seasoned(system, keeping.as_hero(person).sheet, tale.lead.sheet)
        if at_home:
            notes = (*at_home.notes, *person.notes)
            now = evolve(at_home, name=person.name, short=person.short, notes=notes)
            gone = evolve(now, state=person.state)
            table.record(e.PersonMade(gone if person.lost else cast.with_sheet(script, now, sheet)))
        elif person is mate and (friend := friends.get(person.name)):
            table.record(e.PersonMade(cast.with_sheet(script, friend, sheet)))
            effects.recruit(table, friend)
        elif person is mate or (person.hero and not person.lost):
            _enlist(script, table, evolve(keeping.as_hero(person), sheet=sheet))
    for person in (each for each in tale.people.values() if each.id not in tale.party):
        if at_home := table.world.people.get(person.roster_id):
            now = evolve(at_home, attitude=person.attitude, standing=person.standing)
            table.record(e.PersonMade(evolve(now, state=person.state)))
            effects.part(table, at_home)
    if table.world.people[lead.id].state is State.DEAD or table.world.heroes_dead:
        _succeed(script, table, tale, lead)


def _enlist(script: Script, table: Table, hero: Hero) -> None:
    cast.enlist(script, table, f"hero#{len(table.world.people)}", evolve(hero, roster_id=""))


def _succeed(script: Script, table: Table, tale: World, dead: Person) -> None:
    """Someone takes the dead hero's place, and what has been done so far stays the dead's."""
    rules, world = script.system.sheets, table.world
    saga, their = saga_of(world), f"{person_part(dead, 'their')} "
    chapters = (
        each
        if each.hero
        else evolve(each, hero=dead.name, errand=each.errand.replace("your ", their))
        for each in saga.chapters
    )
    inherited = dict.fromkeys(world.things, dead.name) | dict(saga.inherited)
    update(table, evolve(saga, chapters=tuple(chapters), inherited=inherited))
    buried = listed([person.name for person in tale.members if person.hero and person.lost])
    table.tell(f"They bury {buried} at {saga.region[saga.home].name}, and the story passes on.")
    vow = f" At the grave you take up the vow: “{saga.vow}.”" if VOW in world.things else ""
    if not world.heroes_dead:
        table.tell(f"It falls to you, {world.lead.name}, to {_errand(world)}.{vow}")
        return
    for scar in [thing for thing in world.things.values() if thing.kind is ThingKind.SCAR]:
        table.record(e.Lost(f"Not inherited: {scar.name}", scar.id))
    earned = rules.successor(tale.lead.sheet, record_of(tale)).earned
    heir = Stream(world.premise.seed, "story", "heir", len(world.party)).pick(rules.ready)
    band = [hero for hero in rules.quick_start if not hero.companion]
    for hero in band if len(band) > 1 else [heir]:
        sheet = grown(script.system, evolve(hero.sheet, earned=earned))
        _enlist(script, table, evolve(hero, sheet=sheet))
    table.tell(
        f"From here on, you are {table.world.lead.name}. You shared a house with {dead.short}, "
        "followed a day behind on every journey, and know the whole story. The friends, the debts "
        f"and the enemies are yours now, and so is the task: to {_errand(world)}.{vow}"
    )


def _token(home: World, tale: World) -> Holding:
    """The tale's keepsake or scar. A successor has something of the dead hero's."""
    if tale.heroes_dead:
        return keeping.keepsake(f"{tale.lead.short}'s old coat")
    return keeping.token(tale, tale.lead, {thing.name for thing in home.things.values()})


def _things(table: Table, tale: World, token: Holding) -> None:
    """What was found and is still carried comes home, with the keepsake or scar."""
    held = table.world.things
    had = {token.name, *(thing.name for thing in held.values())}
    if found := keeping.packed([each for each in keeping.items(tale) if each.name not in had]):
        table.record(e.Brought(f"You keep {listed([thing.name for thing in found])}", found))
    id, kind = (SCAR, "A scar") if token.kind is ThingKind.SCAR else (KEEPSAKE, "A keepsake")
    if token.name in keeping.TOKENS:
        table.tell(f"Weeks later a parcel comes, from someone who was there: {token.name}.")
    costs = f", and hinders {token.hinders}" if token.hinders else ""
    text = (
        f"{kind}: {token.name}, which {'helps' if costs else 'is lucky for'} {token.helps}{costs}"
    )
    table.record(e.Brought(text, (token if id in held else evolve(token, id=id),)))


def _known(home: World, tale: World, plot: Adventure) -> list[Person]:
    """The friends and enemies whom a tale made or changed, and a villain who was not stopped."""
    before = [p for p in home.people.values() if p.home and p.id not in home.party]
    number = len(saga_of(home).chapters) + 1
    # Whoever has a written name belongs to one story, and may be a child or stranger still.
    written = [id for id, role in plot.people.items() if role.name]
    known = [*keeping.known_after(tale, f"tale {number}", before, written)]
    villain, names = tale.people.get(_VILLAIN), {person.name for person in known}
    at_large = villain and not villain.lost and villain.profile.kind is Kind.HUMAN
    if villain and at_large and tale.ending is Result.DEFEAT and villain.name not in names:
        foe = evolve(villain, id=f"known before: tale {number}/villain", standing=Standing.ENEMY)
        foe = evolve(foe, profile=evolve(foe.profile, threat=Threat.DEADLY))
        known.append(keeping.remembered(foe, tale))
    return [person for person in known if person not in before]


def _people(script: Script, table: Table, known: list[Person]) -> None:
    """Friends and enemies wait in the wings. A want that was written for a tale ends with it."""
    world, lasting = table.world, {each.want for each in script.adventure.lore.wants}
    for person in [each for each in known if each.id not in world.party]:
        want = person.want if person.want in lasting else _WANTS[person.standing]
        table.record(e.PersonMade(evolve(person, want=want)))
        if person.id not in world.people:
            feeling = "remember you kindly" if person.standing is Standing.ALLY else "not forget"
            table.rule(f"{capital(person.name)} will {feeling}")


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
