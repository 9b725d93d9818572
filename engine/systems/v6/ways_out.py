"""How the heroes can end a fight without finishing it."""

from collections.abc import Iterator
from functools import partial

from engine.base.vocabulary import Approach, Kind, Tier
from engine.play.moves import Move
from engine.play.prompts import Deed, Option, Stake, StakeKind, Tactic
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.counters import Counter
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import POISON, Check, Shift
from engine.systems.seam.combat import WAYS_OUT, fleeing
from engine.systems.v6 import fortune, nerve
from engine.systems.v6.attacks import near
from engine.systems.v6.checks import trial
from engine.systems.v6.dice import DIFFICULTIES
from engine.systems.v6.pools import BEAST_HANDLING, FITS, graded
from engine.systems.v6.traits import attribute, edges
from engine.systems.v6.trials import Contest, Task

_GLARED = Counter("glared")


def ways_out(world: World, actor: Person) -> Iterator[Move]:
    """Running, facing the foes down, or buying an exit."""
    race = getaway(world, actor)
    odds = fortune.flagged(race.odds("to get away"), actor)
    option = fleeing("Run for it", odds, "failing wastes the action")
    yield Move(option, partial(_flee, race, actor), -3)
    if glare := _glare(world, actor):
        option = Option(
            "face-down",
            "Face them down",
            fortune.flagged(glare.odds("to rout"), actor),
            win=(Stake("they run", StakeKind.FIGHT, 1),),
            note=f"one try; {DIFFICULTIES[glare.need - 1]}, needs {glare.need}",
            under=WAYS_OUT,
        )
        yield Move(option, partial(_face_down, glare, actor), -3)
    if fortune.affords(actor, fortune.TWEAK):
        option = Option(
            "tweak-exit",
            "Tweak the plot: a way out",
            anyway=(fortune.price(fortune.TWEAK),),
            note="you get away",
            under=WAYS_OUT,
            tactic=Tactic(Deed.FLEE),
        )
        yield Move(option, partial(_lucky_exit, actor), -4)


def getaway(world: World, actor: Person) -> Task | Contest:
    """A race with the nimblest enemy who is near, or a plain task if none is."""
    chasers = [enemy for enemy in world.enemies(actor) if near(world, actor, enemy)]
    chaser = max(chasers, key=lambda p: attribute(p.sheet, "Nimbleness"), default=None)
    steps = edges(actor.sheet, Approach.AGILITY) - world.battle.field.ground.rung
    check = Check(Approach.AGILITY, Tier.EASY, chaser, (Shift("the going", steps),))
    return trial(world, actor, check)


def _flee(race: Task | Contest, actor: Person, table: Table) -> bool:
    outcome = race.play(table, actor)
    if outcome.success:
        narrate(table, "{a.see} a gap and {a.-take} it.", actor)
        table.withdraw(*table.world.side(ours=True))
    else:
        narrate(table, "{a.turn} to run, and {a.-find} the way cut off.", actor)
    return outcome.rolled_well


def _glare(world: World, actor: Person) -> Task | None:
    """The roll that would scatter every foe, if they can be scared and it has not been tried."""
    foes = world.enemies(actor)
    need = nerve.grit(foes)
    tried = any(fighter.mark(_GLARED) for fighter in world.battle.fighters.values())
    if tried or need > len(DIFFICULTIES) or any(map(nerve.unshakeable, foes)):
        return None
    beasts = all(foe.profile.kind is Kind.BEAST for foe in foes)
    fit = BEAST_HANDLING if beasts else FITS[Approach.MENACE]
    steps = edges(actor.sheet, Approach.MENACE) - actor.count(POISON)
    return Task(*graded(fit.pool(world, actor), need, steps))


def _face_down(glare: Task, actor: Person, table: Table) -> bool:
    table.mark(actor, _GLARED)
    outcome = glare.play(table, actor)
    if outcome.success:
        narrate(table, "{a.take} one slow step forward, and nobody stays for the second.", actor)
        table.withdraw(*table.world.side(ours=False))
    else:
        narrate(table, "{a.take} one slow step forward. Nobody takes one back.", actor)
    return outcome.rolled_well


def _lucky_exit(actor: Person, table: Table) -> None:
    fortune.spend(table, actor, fortune.TWEAK, "tweaks the plot")
    narrate(table, "Something falls with a crash. Every head turns, and {a.be} gone.", actor)
    table.withdraw(*table.world.side(ours=True))
