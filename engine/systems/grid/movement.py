"""Changing group, fleeing and pursuit, as moves."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from engine.base.text import listed
from engine.base.vocabulary import Kind
from engine.dice.odds import Odds
from engine.dice.rolls import Rolled
from engine.play.moves import Move
from engine.play.prompts import Deed, Option, Prompt, PromptKind, Stake, StakeKind, Tactic
from engine.play.table import Table, roller
from engine.prose.blows import narrate, tell_flight
from engine.state.fight import MELEE
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import dice, forecasts, groups, hits, pools, tactics
from engine.systems.grid.attacks import Turn, risks
from engine.systems.grid.dice import SAFE, Action, Exposure, Pool
from engine.systems.grid.slow import ABILITY_MENU
from engine.systems.grid.traits import BEST_ARMOUR
from engine.systems.seam.combat import fleeing

MOVE_MENU = ("Move…",)
_CAUGHT = (Stake("they stay in the fight", StakeKind.FIGHT, -1),)
_OUTRUN = (Stake("drawn out of place", StakeKind.TROUBLE, -1),)


def steps(turn: Turn, tumbling: bool = False) -> Iterator[Move]:
    """A move to each group within reach. Free attacks hurt but cannot stop it."""
    world, actor = turn.world, turn.actor
    exposure = SAFE if tumbling else turn.exposure
    verb, standing = "Tumble" if tumbling else "Move", groups.groups(world)
    for place in groups.destinations(world, actor):
        company = groups.enemies_in(world, actor, place) or standing.get(place, [])
        someone = company[0] if company and place != MELEE else None
        where = someone.short if someone else "the melee" if place == MELEE else "a new group"
        with_them = listed([person.short for person in standing.get(place, [])])
        notes = (
            tumbling and "no free attacks, +2 dice on the next attack",
            with_them not in ("", where) and f"with {with_them}",
        )
        option = Option(
            f"{verb.lower()}/{place if place in standing else 'new'}",
            f"{verb} to {where}",
            anyway=risks(exposure),
            note="; ".join(note for note in notes if note),
            under=(*ABILITY_MENU, "Tumble…") if tumbling else MOVE_MENU,
            tactic=_purpose(turn, place),
        )
        worth = (
            tactics.place_worth(world, actor, place)
            + (0.5 if tumbling else 0)
            - tactics.risk(exposure)
        )
        yield Move(option, partial(_step, actor, place, someone, exposure, tumbling), worth)


def _purpose(turn: Turn, place: int) -> Tactic:
    """A move closes on the enemies in a group, or on those beyond the melee, or else falls back."""
    world = turn.world
    ahead = groups.enemies_in(world, turn.actor, place)
    if place == MELEE and not turn.near:
        ahead = [*ahead, *turn.enemies]
    if not ahead:
        return Tactic(Deed.FALL_BACK)
    intent = world.fighter(turn.actor).intent
    meant = (enemy for enemy in ahead if intent and enemy.id == intent.target)
    return Tactic(Deed.CLOSE, next(meant, ahead[0]).id)


def _step(
    actor: Person,
    place: int,
    towards: Person | None,
    exposure: Exposure,
    tumbling: bool,
    table: Table,
) -> None:
    hits.suffer(table, actor, Action(dice.free_attacks(table, exposure), True))
    if not table.now(actor).up:
        return
    table.place(actor, place)
    if tumbling:
        table.mark(actor, pools.POISED)
        story = "{a.roll} clear and {a.-come} up ready."
    elif place == MELEE:
        story = "{a.shove} into the thick of the crowd."
    elif towards is None:
        story = "{a.break} away and {a.-find} some room."
    elif table.world.fighter(towards).ours == table.world.fighter(actor).ours:
        story = "{a.fall} in beside {t}."
    else:
        story = "{{a.close} on {t}|{a.make} straight for {t}|{a.cross} the gap to {t}}."
    narrate(table, story, actor, towards)


def guard(turn: Turn) -> Move:
    """Giving the turn to defence, which is all that some openings leave."""
    armour = pools.armour(turn.world, turn.actor)
    note = f"armour {min(armour + 1, BEST_ARMOUR)} until your next turn"
    option = Option("hold", "Stand on guard", note=note, under=MOVE_MENU, tactic=Tactic(Deed.HOLD))
    return Move(option, partial(_guard, turn.actor))


def _guard(actor: Person, table: Table) -> None:
    table.mark(actor, pools.GUARDING)
    narrate(table, "{a.stand} on guard.", actor)


def flight(turn: Turn) -> Move:
    """Turning and running. The odds allow for the foes who would give chase."""
    world, actor = turn.world, turn.actor
    ours = actor.id in world.party
    chasers = [foe for foe in turn.enemies if ours and tactics.gives_chase(world, foe, actor)]
    exposure = groups.exposure(world, actor, fleeing=True)
    pool = pools.running_pool(world, actor, stunt=True)
    forecast = forecasts.opposed(exposure, pool, _running(world, chasers), True)
    note = f"chased by {listed([foe.short for foe in chasers]) or 'nobody'}"
    option = fleeing("Flee", forecast.odds(pool.basis, "to get away"), note, risks(exposure))
    worth = tactics.flight_worth(world, actor, float(forecast.chance))
    return Move(option, partial(_flee, actor, exposure, pool, chasers), worth)


def _running(world: World, people: Sequence[Person]) -> tuple[Pool, ...]:
    return tuple(pools.running_pool(world, person) for person in people)


def _flee(
    runner: Person, exposure: Exposure, pool: Pool, chasers: Sequence[Person], table: Table
) -> bool:
    ours = runner.id in table.world.party
    if not ours:
        tell_flight(table, runner)
        chasers = _choose_chasers(table, runner, exposure, pool)
    table.hint(
        "grid:flee", "To flee, your Body roll must match every pursuer and all damage taken."
    )
    table.take_stunt(runner)
    rivals = _running(table.world, chasers)
    # With nobody to chase or strike the runner, no roll could fail.
    action = Action(0, True)
    if rivals or exposure.swings:
        action = dice.opposed(table, exposure, pool, rivals, True)
    hits.suffer(table, runner, action)
    if not table.now(runner).up:
        return False
    verdict = f"{runner.label} {'gets away' if action.done else 'is run down'}"
    if action.interrupted:
        verdict = f"{action.taken} damage stops {runner.label} getting away"
    if action.roll:
        throws = map(dice.shown, (pool, *rivals), (action.roll, *action.against))
        table.record(Rolled(tuple(throws), verdict, action.done == ours))
    else:
        table.rule(verdict)
    if action.done:
        table.withdraw(runner)
        _after_escape(table, runner, chasers)
    else:
        _regroup(table, [runner, *chasers], table.world.place_of(runner))
    return action.done


def _regroup(table: Table, people: Sequence[Person], otherwise: int) -> None:
    """Put people in a new group together or, if there is no room for one, in an old one."""
    place = groups.new_group(table.world, *people) or otherwise
    for person in people:
        table.place(person, place)


def _choose_chasers(table: Table, runner: Person, exposure: Exposure, pool: Pool) -> list[Person]:
    """Which of the party go after a foe. By default none do."""
    world = table.world
    party = world.enemies(runner)
    teams = {
        f"chase/{'+'.join(person.id for person in team)}": list(team)
        for size in range(1, len(party) + 1)
        if size in (1, 2, len(party))
        for team in combinations(party, size)
    }

    def prompt() -> Prompt:
        swings = "free attacks happen either way" if exposure.swings else ""
        options = [Option("stay", "Do not give chase", note=swings)]
        for key, team in teams.items():
            escape = forecasts.opposed(exposure, pool, _running(world, team), True).chance
            who = listed([person.label for person in team]) if len(team) < 3 else "Everyone"
            stopped = Odds(1 - escape, f"Body against {pool.basis}", "to stop them")
            label = f"{who} {'give' if len(team) == 2 else 'gives'} chase"
            options.append(Option(key, label, stopped, _CAUGHT, _OUTRUN, under=("Give chase…",)))
        return Prompt(PromptKind.ROLL, f"{runner.label} is running", tuple(options), "stay")

    return teams.get(table.decide(roller(world, party[0]), "stay", prompt), [])


def _after_escape(table: Table, runner: Person, chasers: Sequence[Person]) -> None:
    """Each pursuer turns back into a new group, or leaves the fight to keep up the chase."""
    returning = []
    for chaser in chasers:
        if table.world.enemies(chaser) and _keeps_chasing(table, chaser, runner):
            narrate(table, "{a.keep} after {t}, out of the fight.", chaser, runner)
            table.withdraw(chaser)
        else:
            returning.append(chaser)
    if returning:
        _regroup(table, returning, table.world.place_of(returning[0]))


def _keeps_chasing(table: Table, chaser: Person, runner: Person) -> bool:
    world = table.world
    hunting = chaser.profile.kind is Kind.BEAST and bool(world.friends(chaser))
    default = "follow" if hunting and chaser.id not in world.party else "return"
    options = (
        Option("return", "Turn back to the fight"),
        Option("follow", f"Keep after {runner.short}", note="leaves the fight"),
    )
    prompt = Prompt(PromptKind.ROLL, f"{chaser.label} is outrun", options, default)
    return table.decide(roller(world, chaser), default, lambda: prompt) == "follow"
