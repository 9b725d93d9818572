"""One stat, one die, three wounds."""

from functools import partial

from engine.dice.dice import NOBODY
from engine.dice.odds import Odds, spread
from engine.dice.rolls import Rolled, Throw
from engine.play.moves import Move
from engine.play.prompts import Deed, Option, Tactic
from engine.play.table import roller
from engine.prose.blows import Blow, tell_blow
from engine.state.fight import Layout
from engine.state.fight_events import OrderSet
from engine.state.people import Hero, Sheet, State, Trait
from engine.systems.seam.checks import POISON, Checks, Outcome
from engine.systems.seam.combat import Combat
from engine.systems.seam.sheets import Dial, Review, Section, Sheets
from engine.systems.seam.system import System
from engine.systems.seam.tactics import attack_shifts

HEALTH, FAIR = 3, 4


def pluck(sheet):
    return sheet.level("Stat", "Pluck")


def sheet_of(level):
    return Sheet().set(Trait("Stat", "Pluck", level))


def toss(dice, by, need):
    (face,) = dice.roll(by, 1)
    success = face >= need
    dice.show(
        lambda: Rolled((Throw(by.name, f"needs {need}", (face,)),), "Yes" if success else "No")
    )
    return success


def odds_of(need):
    return Odds(spread(toss, NOBODY, need).chance(), f"a d6 that needs {need}")


def hurt(table, person):
    table.set_health(person, person.health - 1, State.UP if person.health > 1 else State.DOWN)


class CoinSheets(Sheets):
    ready = tuple(Hero(sheet_of(level), "chancer") for level in range(3))
    quick_start = ready[1:2]
    blank = Sheet()

    def random_hero(self, dice):
        return self.ready[dice.roll(NOBODY, 1)[0] % 3]

    def dials(self, sheet):
        return [Dial(Trait("Stat", "Pluck", pluck(sheet)), high=2)]

    def review(self, sheet):
        legal = sheet.traits in [hero.sheet.traits for hero in self.ready]
        return Review(pluck(sheet), 2, "points", () if legal else ("Only Pluck, from 0 to 2.",))

    def npc(self, table, profile):
        return sheet_of(profile.threat.rung // 2)

    def health(self, sheet):
        return HEALTH

    def summary(self, world, person):
        return f"Pluck {pluck(person.sheet)}"

    def describe(self, world, person):
        return [Section("Stats", (("Pluck", str(pluck(person.sheet))),))]

    def reward(self, sheet, record):
        return sheet


class CoinChecks(Checks):
    def _need(self, actor, check):
        return 3 + check.tier.rung - check.steps - pluck(actor.sheet)

    def odds(self, world, actor, check):
        return odds_of(self._need(actor, check))

    def attempt(self, table, actor, check):
        return Outcome(toss(table, roller(table.world, actor), self._need(actor, check)))

    def skilled(self, person, approach):
        return pluck(person.sheet) == 2

    def harm(self, table, person, harm):
        hurt(table, person)

    def poison(self, table, person):
        table.set_counter(person, POISON, 1)

    def heal(self, table, person, healing):
        table.set_counter(person, POISON, 0)
        table.set_health(person, HEALTH)

    def wake(self, table, person):
        table.set_health(person, 1)


class CoinCombat(Combat):
    layout = Layout.RANKS

    def begin(self, table):
        table.record(OrderSet(tuple(table.world.battle.fighters)))

    def moves(self, world, actor):
        run = Option("run", "Run", tactic=Tactic(Deed.FLEE))
        attacks = [self._attack(world, actor, foe) for foe in world.enemies(actor)]
        return [*attacks, Move(run, lambda table: table.withdraw(actor))]

    def _attack(self, world, actor, foe):
        shifts = attack_shifts(world, actor, foe, actor.profile.style.ranged)
        need = FAIR - pluck(actor.sheet) - sum(shift.steps for shift in shifts)
        option = Option(
            foe.id, f"Hit {foe.short}", odds_of(need), tactic=Tactic(Deed.ATTACK, foe.id)
        )
        return Move(option, partial(self._hit, actor, foe, need), 1)

    def _hit(self, actor, foe, need, table):
        hit = toss(table, roller(table.world, actor), need)
        tell_blow(table, actor, foe, actor.profile.style, Blow.HIT if hit else Blow.MISS)
        if hit:
            hurt(table, foe)
        return hit


SYSTEM = System("coin", "Coin", "One die decides.", CoinSheets(), CoinChecks(), CoinCombat())
