"""The player's own ideas in a fight, and the last resort of someone about to fall."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from attrs import evolve

from engine.base.vocabulary import Approach, Kind, Threat
from engine.gm.fights import intents
from engine.gm.fights.feats import A_LOT, EXPOSURE, Opportunity, against_all, called, gain, move_for
from engine.gm.fights.told_ideas import told
from engine.gm.fights.truces import partings, truces
from engine.gm.rulings.assets import Asset, carried
from engine.gm.rulings.deeds import Deed, deed_of
from engine.gm.rulings.listening import sounds_like
from engine.gm.rulings.mentions import overlap
from engine.play.moves import Move, offer
from engine.play.prompts import BACK, Option, PromptKind
from engine.play.table import Table
from engine.prose.blows import narrate, tell_flight
from engine.state.counters import Counter
from engine.state.fight import Plan, Upshot
from engine.state.fight_events import FightSettled
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Check, Shift
from engine.systems.seam.feats import Feat, Trick
from engine.systems.seam.system import System
from engine.systems.seam.tactics import EXPOSED

IDEA = Move(Option("idea", "Try an idea of your own…", asks="What do you do?"))

GOALS_IN_VIEW = 6
_OTHER_GOALS = "Another aim…"
_BACK = Move(Option(BACK, "Think again"), worth=-1, free=True)
_WAYS = {
    Approach.FORCE: "By main force",
    Approach.AGILITY: "By speed",
    Approach.NOTICE: "By picking the moment",
    Approach.CRAFT: "With what is to hand",
    Approach.DECEIT: "By a trick",
    Approach.MENACE: "By a threat",
    Approach.UNCANNY: "By the uncanny",
    Approach.LORE: "By what you know",
    Approach.PLEA: "By an appeal",
    Approach.REASON: "By argument",
    Approach.FAVOUR: "By a bargain",
    Approach.STEALTH: "By stealth",
}
_USUAL_WAYS = tuple(_WAYS)[:7]
"""The rest serve only to end a fight."""
_HAMPERING = "distract lure shout trip blind dazzle tangle decoy"
_HURTING = "burn crush drop hit kick smash stab topple"
_SCARING = "scare frighten threaten roar"
_REMOVING = "shove push lock tie overboard"
_ESCAPING = "flee escape retreat slip"
_END_CUES = {"talk": "parley bargain persuade plead offer truce", "yield": "surrender kneel"}
"""Words that move the highlight to the option with that key."""
_FAR_TOO_MUCH = Shift("asking a great deal", -3)
_HOPELESS = 0.1
_NEED_A_FOE = (Approach.DECEIT, Approach.MENACE)
_TRIED = Counter("tried")
"""Of an approach, the mark on someone who has had an idea of that sort in this fight."""
_RESORTED = Counter("last resort")


def has_ideas(world: World, actor: Person) -> bool:
    """Whether someone has a way left that the foes have not seen."""
    return any(not world.fighter(actor).mark(_TRIED.of(way)) for way in _USUAL_WAYS)


def follow_idea(
    system: System, table: Table, actor: Person, others: Sequence[Opportunity], ends: Sequence[Move]
) -> Move:
    """Ask what the idea just typed is after and how it goes about it, and make that move.

    It can also be after any of the `ends` that the fight could come to without a blow.
    """
    world, typed = table.world, table.typed
    ending = []
    for end in ends:
        fit = overlap(typed, f"{end.option.label} {_END_CUES.get(end.option.key, '')}")
        ending.append(evolve(end, option=evolve(end.option, under=()), worth=3 * fit))
    tries = partial(_tries, system, world, actor, others, typed)
    things = {asset.key: asset for asset in carried(world, typed) if asset.named}
    bringing = [asset.offer(world) for asset in things.values()]
    title = "What are you after, and how?"
    moves = _likeliest_first([*tries(None), *ending])
    move = offer(table, PromptKind.TURN, title, [*moves, *bringing, _BACK])
    if brought := things.get(move.option.key):
        return offer(table, PromptKind.TURN, title, [*_likeliest_first(tries(brought)), _BACK])
    return move


def _tries(
    system: System,
    world: World,
    actor: Person,
    others: Sequence[Opportunity],
    typed: str,
    brought: Asset | None,
) -> list[Move]:
    """A move for each goal by each way, worth more as the sentence suggests it."""
    guess, deed = sounds_like(typed, None), deed_of(world, typed)
    goals = [*(other for other in others if other.feat.check), *_on_foes(system, world, actor)]
    moves: list[Move] = []
    exposed = partial(_expose, actor)
    goals += [*_on_them_all(world, actor), *truces(world, exposed), *partings(world, exposed)]
    for goal in goals:
        fit: float = overlap(typed, goal.option.label) + 2 * overlap(typed, goal.cues)
        if goal.cues is _ESCAPING and not overlap(typed, goal.cues):
            fit = -1
        # An idea that sounds like nothing else is most often meant to put someone off.
        fit += 0.3 if goal.cues is _HAMPERING else 0
        ways = _ways(system, world, actor, _helped(goal, brought) if brought else goal, deed)
        least = min(_HOPELESS, max((move.option.chance for move in ways.values()), default=0))
        floor = least if goal in others or goal.ways else _HOPELESS
        moves += (
            evolve(move, worth=2 * fit + (1 if way is guess else 0) + chance)
            for way, move in ways.items()
            if (chance := move.option.chance) and chance >= floor
        )
    return moves


def _likeliest_first(moves: Sequence[Move]) -> list[Move]:
    """The moves of the few likeliest goals, and then the others a menu further in."""
    ranked = sorted(moves, key=lambda move: -move.worth)
    goals = [*dict.fromkeys(move.option.under or move.option.key for move in ranked)]

    def place(move: Move) -> int:
        return goals.index(move.option.under or move.option.key)

    return [
        evolve(move, option=evolve(move.option, under=(_OTHER_GOALS, *move.option.under)))
        if place(move) >= GOALS_IN_VIEW
        else move
        for move in sorted(moves, key=place)
    ]


def _helped(goal: Opportunity, brought: Asset) -> Opportunity:
    """A goal with something brought in, which is used up however it goes."""

    def spending(outcome: Callable[[Table], None], table: Table) -> None:
        brought.spend(table)
        outcome(table)

    check = goal.feat.check
    assert check
    feat = evolve(goal.feat, check=evolve(check, shifts=(*check.shifts, brought.shift)))
    return evolve(
        goal, feat=feat, win=partial(spending, goal.win), fail=partial(spending, goal.fail)
    )


def _ways(
    system: System, world: World, actor: Person, goal: Opportunity, deed: Deed
) -> dict[Approach, Move]:
    check, label, moves = goal.feat.check, goal.option.label, {}
    assert check is not None
    mindless = any(foe.profile.kind.fearless for foe in goal.feat.foes)
    for way in goal.ways or _USUAL_WAYS:
        unfit = (way in _NEED_A_FOE and not check.against) or (way is Approach.MENACE and mindless)
        if not unfit and not world.fighter(actor).mark(_TRIED.of(way)):
            option = evolve(
                goal.option,
                key=f"{goal.option.key}:{way}",
                label=f"{label}, {_WAYS[way].lower()}",
                under=(f"{label}…",),
                brief=_WAYS[way],
            )
            feat = evolve(goal.feat, check=evolve(check, what=way))
            chance = evolve(told(goal, deed, way), feat=feat, option=option, spends=_TRIED.of(way))
            if move := move_for(system, world, actor, chance):
                moves[way] = move
    return moves


def _on_foes(system: System, world: World, actor: Person) -> Iterator[Opportunity]:
    waiting, runner = intents.intending(world, Plan.WAIT), world.battle.aim and world.battle.aim.who
    exposed = partial(_expose, actor)
    for foe in world.side(ours=False):
        name, check = called(world, [foe]), Check(Approach.FORCE, against=foe)
        if foe not in waiting:
            win = gain("loses a turn, and is easier to hit")
            option = Option(f"throw:{foe.id}", f"Distract or hamper {name}", win=win)
            feat = Feat(Trick.IDEA, check, (foe,))
            yield Opportunity(feat, option, partial(_hamper, [foe]), cues=_HAMPERING)
        feat = Feat(Trick.IDEA, evolve(check, shifts=(A_LOT,)), (foe,))
        option = _risky(f"hurt:{foe.id}", f"Hurt {name}", "a wound")
        yield Opportunity(feat, option, partial(_hurt, system, foe), exposed, _HURTING)
        if foe.id != runner and _would_run(world, foe):
            option = _risky(f"rout:{foe.id}", f"Drive {name} away", "one foe fewer")
            yield Opportunity(feat, option, partial(_drive_off, foe), exposed, _SCARING)
        elif not foe.profile.villain and foe.id != runner:
            feat = Feat(Trick.IDEA, evolve(check, shifts=(_FAR_TOO_MUCH,)), (foe,))
            option = _risky(f"remove:{foe.id}", f"Put {name} out of the fight", "one foe fewer")
            yield Opportunity(feat, option, partial(_put_out, foe), exposed, _REMOVING)


def _on_them_all(world: World, actor: Person) -> Iterator[Opportunity]:
    foes = world.side(ours=False)
    feat, exposed = Feat(Trick.IDEA, against_all(foes), tuple(foes)), partial(_expose, actor)
    if len(foes) > 1:
        option = _risky("throw:all", "Distract or hamper them all", "they all lose a turn")
        yield Opportunity(feat, option, partial(_hamper, foes), exposed, _HAMPERING)
    option = _risky(
        "escape", "Give up the fight, and escape", "the party gets away, and nothing more"
    )
    yield Opportunity(feat, option, _escape, exposed, _ESCAPING)


def _risky(key: str, label: str, prize: str) -> Option:
    return Option(key, label, win=gain(prize), fail=EXPOSURE)


def _hamper(foes: Sequence[Person], table: Table) -> None:
    if foes[1:]:
        table.tell("For a moment, none of them has a thought to spare for you.")
    else:
        narrate(table, "For a moment, {a.have} no thought to spare for you.", foes[0])
    intents.throw_off(table, foes)


def _hurt(system: System, foe: Person, table: Table) -> None:
    narrate(table, "{a.get} the worst of it.", foe)
    system.checks.harm(table, table.now(foe), system.combat.crushing)


def _escape(table: Table) -> None:
    table.record(FightSettled(Upshot.FLED))


def _would_run(world: World, foe: Person) -> bool:
    """Whether a foe has had a fright: a wound, or the loss of a friend if they are not tough."""
    profile = foe.profile
    mustered = len(world.all_foes)
    deserted = len(world.side(ours=False)) < mustered and profile.threat.rung < Threat.TOUGH.rung
    shaky = foe.health < foe.max_health or deserted
    return shaky and profile.kind in (Kind.HUMAN, Kind.BEAST) and not profile.villain


def _drive_off(foe: Person, table: Table) -> None:
    tell_flight(table, foe)
    table.withdraw(foe)


def _put_out(foe: Person, table: Table) -> None:
    table.tell(f"It works, and {foe.short} takes no more part in this.")
    table.withdraw(foe)


def _expose(actor: Person, table: Table) -> None:
    table.mark(actor, EXPOSED)


def last_resort(world: World, actor: Person) -> Iterator[Opportunity]:
    """Once a fight, someone about to fall can make those who are coming for them overreach."""
    failing = 3 * actor.health <= actor.max_health or actor.health == 1 < actor.max_health
    foes = intents.intending(world, Plan.ATTACK, actor) if failing else []
    if not foes or world.fighter(actor).mark(_RESORTED):
        return

    def win(table: Table) -> None:
        narrate(table, "{a.sag}, and at the last moment {a.-be} somewhere else.", actor)
        intents.throw_off(table, foes)

    option = Option(
        "last-resort",
        "Sway, and let them overreach",
        win=gain(f"throws off {called(world, foes)}"),
        note="once a fight",
    )
    feat = Feat(Trick.LAST_RESORT, Check(Approach.AGILITY), tuple(foes))
    yield Opportunity(feat, option, win, spends=_RESORTED)
