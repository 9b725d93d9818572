"""One attack: who can reach whom, what is rolled, and what a hit does."""

from engine.base.records import record
from engine.base.vocabulary import Crowd, Light, Style
from engine.dice.odds import Odds
from engine.dice.rolls import Rolled, Throw
from engine.play.prompts import Stake, StakeKind
from engine.play.table import Table
from engine.prose.blows import Blow, tell_blow, tell_death
from engine.state.counters import Counter, status
from engine.state.people import Person, State
from engine.state.world import World
from engine.systems.seam.tactics import EXPOSED, attack_shifts
from engine.systems.v6 import fortune, nerve, wounds
from engine.systems.v6.dice import Opposed, Pool, damage, strike, successes
from engine.systems.v6.forecasts import strike_chances, strike_share
from engine.systems.v6.pools import DODGE, Fit, graded
from engine.systems.v6.traits import ARMS, edges, protection, skills, weapon_damage
from engine.systems.v6.trials import explain_dice

NEAR, FAR = 0, 1
DODGED = Counter("dodged")
SURPRISED = status("Surprised")
ON_GUARD = status("On guard")
GUARD = 2
"""The help that being on guard gives each dodge."""
LONG_BARREL = 1
"""The steps by which a longarm eases a far shot."""

_FITS = {style: Fit((arm.attribute,), (arm.skill,)) for style, arm in ARMS.items()}


def near(world: World, one: Person, other: Person) -> bool:
    """Whether two enemies are within reach of each other, both being in the front rank."""
    return world.place_of(one) == world.place_of(other) == NEAR


def _dodge(world: World, person: Person) -> Pool | None:
    """What someone would dodge with, if they have a dodge left this round."""
    fighter = world.fighter(person)
    if fighter.mark(ON_GUARD):
        return DODGE.pool(world, person, GUARD)
    spent = fighter.mark(SURPRISED) or fighter.mark(DODGED) >= skills(person.sheet)["Notice"]
    return None if spent else DODGE.pool(world, person)


@record
class Attack:
    """An attack as it would be rolled now."""

    attacker: Person
    target: Person
    style: Style
    pool: Pool
    need: int
    dodge: Pool | None
    lucky: bool

    def odds(self) -> Odds:
        """The chance that a success is left."""
        dodge = self.dodge
        chance, chart = strike_chances(self.pool, self.need, dodge, self.lucky)
        dodging = f"dodges with {dodge.attribute} + {dodge.skill}" if dodge else "no dodge"
        odds = Odds(chance, f"{self.pool.needing(self.need)}; {dodging}", "to hit", chart)
        return fortune.flagged(odds, self.attacker)

    def damage(self, left: int) -> int:
        """What so many successes left would do."""
        return damage(weapon_damage(self.attacker, self.style), left, protection(self.target.sheet))

    def progress(self, world: World) -> float:
        """The share of putting the target out of the fight that it does on average."""
        enough = nerve.endurance(world, self.target)
        weapon, armour = weapon_damage(self.attacker, self.style), protection(self.target.sheet)
        return strike_share(self.pool, self.need, self.dodge, self.lucky, weapon, armour, enough)

    def make(self, table: Table) -> bool:
        """Roll it, let Fortune have its say on both sides, and tell what came of it."""
        attacker, target = self.attacker, self.target
        explain_dice(table)
        table.hint(
            "attack",
            "A dodge's successes cancel an attack's, and each one left does the weapon's damage. "
            "Everyone dodges as often in a round as their Notice.",
        )
        result = strike(table, self.pool, self.need, self.dodge, self.lucky)
        if self.dodge:
            table.mark(target, DODGED, table.world.fighter(target).mark(DODGED) + 1)
        left = self._conclude(table, result)
        land(table, attacker, target, self.style, self.damage(left), self._dodge_saves(left))
        if left <= 0 and table.world.fighter(target).mark(ON_GUARD):
            table.mark(attacker, EXPOSED)
        return result.lead > 0

    def _dodge_saves(self, left: int) -> int:
        """The damage that one more success on the dodge would prevent.

        A villain never buys one, so that a hit on them stays a hit.
        """
        buyable = self.dodge and self.target.hero
        return self.damage(left) - self.damage(left - 1) if buyable else 0

    def _settles(self, world: World, left: int) -> bool:
        """Whether so many successes put the target out, whatever Fortune they spend."""
        dealt = self.damage(left)
        if fortune.affords(self.target, fortune.HALVING):
            dealt -= wounds.saving(dealt, self._dodge_saves(left))
        return dealt >= nerve.endurance(world, self.target)

    def _conclude(self, table: Table, result: Opposed) -> int:
        """Show the roll, and count the successes left once any are bought."""
        world, left = table.world, result.lead
        ours = world.fighter(self.attacker).ours
        throws = self._throws(world, result)
        purchases = self._purchases(world, left) if ours else []
        if purchases:
            table.record(Rolled(throws))
            title = f"A hit for {self.damage(left)}" if left > 0 else "A miss"
            if bought := fortune.ask(table, self.attacker, title, "Let it stand", purchases):
                fortune.spend(table, self.attacker, bought.cost, f"buys {successes(bought.cost)}")
                left += bought.cost
            throws = ()
        table.record(Rolled(throws, self._verdict(left, result), (left > 0) == ours))
        if result.bought:
            fortune.spend(table, self.attacker, 1, "buys a success")
        return left

    def _throws(self, world: World, result: Opposed) -> tuple[Throw, ...]:
        more = " + 1 bought" if result.bought else ""
        scored = result.first.successes + result.bought
        if self.need > 1 and scored >= self.need:
            more += f", less {self.need - 1} for difficulty"
        attack = result.first.throw(self.attacker.label, self.pool.needing(self.need), more)
        if not self.dodge:
            return (attack,)
        return attack, result.second.throw(self.target.label, f"dodge, {self.dodge.words}")

    def _purchases(self, world: World, left: int) -> list[fortune.Purchase]:
        """The successes worth buying: enough to hit, or one more if that settles the target."""
        if self._settles(world, left):
            return []
        purchases = []
        hit = max(1 - left, 0)
        for cost in filter(None, (hit, hit + 1)):
            dealt = self.damage(left + cost)
            settles = self._settles(world, left + cost)
            if fortune.affords(self.attacker, cost) and (settles or cost == hit):
                text, amount = ("one foe fewer", 2) if settles else ("a hit", 1)
                gain = Stake(text, StakeKind.HEALTH, amount)
                purchases.append(fortune.Purchase(f"buy{cost}", f"hit for {dealt}", cost, gain))
            if settles:
                break
        return purchases

    def _verdict(self, left: int, result: Opposed) -> str:
        if left <= 0:
            return "Dodged" if result.first.successes >= self.need else "Miss"
        armour = protection(self.target.sheet)
        less = f" - {armour} protection" if armour else ""
        weapon = weapon_damage(self.attacker, self.style)
        return f"Hit: {left} left × {weapon}{less} = {self.damage(left)} damage"


def land(
    table: Table, attacker: Person, target: Person, style: Style, dealt: int, dodge_saves: int = 0
) -> None:
    """Let a blow do its damage, if it has any, and tell what came of it."""
    dealt = wounds.lessen(table, target, dealt, dodge_saves)
    if not dealt:
        tell_blow(table, attacker, target, style, Blow.MISS)
        return
    breaks = dealt >= nerve.endurance(table.world, target)
    state = wounds.injure(table, target, dealt)
    if state is not State.UP:
        blow = Blow.FELL
    elif breaks:
        blow = Blow.ROUT
        table.withdraw(target)
    else:
        blow = Blow.GRAZE if 4 * dealt < target.max_health else Blow.HIT
    tell_blow(table, attacker, target, style, blow)
    if state is State.DEAD:
        tell_death(table, target)


def attack_roll(
    world: World, attacker: Person, style: Style, far: bool, need: int, steps: int = 0
) -> tuple[Pool, int]:
    """What someone attacks with and needs, under the conditions of the field."""
    field = world.battle.field
    if far:
        steps -= field.cover.rung + field.light.rung
        steps += LONG_BARREL if style is Style.LONGARM else 0
    elif style.ranged:
        steps -= max(field.light.rung - Light.DIM.rung, 0)
    backers = Crowd.OURS if world.fighter(attacker).ours else Crowd.THEIRS
    help = (1 if field.crowd is backers else 0) + edges(attacker.sheet)
    return graded(_FITS[style].pool(world, attacker, help), need + 1 if far else need, steps)


def aim(world: World, attacker: Person, target: Person, style: Style, far: bool) -> Attack:
    """An attack from near or far."""
    steps = sum(shift.steps for shift in attack_shifts(world, attacker, target, style.ranged))
    pool, need = attack_roll(world, attacker, style, far, 1, steps)
    lucky = fortune.villain_spares(world, attacker)
    return Attack(attacker, target, style, pool, need, _dodge(world, target), lucky)
