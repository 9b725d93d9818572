"""What a fighter can do in a turn, and what each move is worth to them.

Worth is on the scale of the damage that a shot can expect to do.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from engine.base.vocabulary import Kind
from engine.dice.odds import Odds
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.combat import WAYS_OUT
from engine.systems.statless import attacks, strip, wounds
from engine.systems.statless.attacks import AIM, OFF_GUARD, SURPRISED
from engine.systems.statless.checks import roll_contest
from engine.systems.statless.dice import MODERATE, PER_LEVEL, CheckNumber, Term, shot_terms
from engine.systems.statless.forecasts import check_odds, contest_odds, exchange_odds, mean_gain
from engine.systems.statless.npcs import fight_left
from engine.systems.statless.strip import (
    AIMING,
    COVERED,
    HUSTLE,
    PACES,
    REACH,
    SPRINT,
    STILL,
    WALK,
    Pace,
    Step,
)
from engine.systems.statless.traits import ATHLETICS, SKILL, Situation, arms, check_number, movement

LONGEST_START = 50
_MOVE = ("Move…",)
_LABEL = 36
_NEVER = -60.0
_HASTE = {STILL: 0, WALK: 2, HUSTLE: 8, SPRINT: 32}
_LAST_LEGS = 25
_PATIENCE = 0.38
"""What an aimed shot is worth now: it takes two turns, and the aim may be spoilt."""


def _brawler(person: Person) -> bool:
    return not arms(person.sheet).main.increment


def _melee_level(person: Person) -> int:
    return person.sheet.level(SKILL, arms(person.sheet).melee.skill)


def _fitted(verb: str, target: Person, terse: str) -> str:
    """A label that names its target as a sentence would, if there is room."""
    label = f"{verb} {target.short}"
    return label if len(label) <= _LABEL else terse[:_LABEL]


class Turn:
    """One fighter's view of the field."""

    def __init__(self, world: World, actor: Person) -> None:
        self.world, self.actor = world, actor
        self.fighter = world.fighter(actor)
        self.enemies = sorted(world.enemies(actor), key=partial(strip.gap, world, actor))
        self.nearest = self.enemies[0]
        self.engaged = strip.gap(world, actor, self.nearest) <= REACH
        self.armed = bool(arms(actor.sheet).ranged)
        self.brawler = _brawler(actor)
        self.here = Step(self.fighter.place)
        self.rushers = [enemy for enemy in self.enemies if _brawler(enemy)]
        self.pending = [enemy for enemy in self.rushers if self._yet_to_strike(enemy)]

    def moves(self) -> list[Move]:
        """Everything that the fighter can do."""
        strikes = list(self._strikes())
        shots = [self._standing_shot(enemy) for enemy in self.enemies] if self.armed else []
        moves = [*strikes, *shots, self._stand(), *self._manoeuvres(bool(strikes))]
        if not self.engaged and self.actor.profile.kind is Kind.HUMAN:
            beside = strip.within_reach(self.world, self.here.place, self.fighter.ours)
            patients = filter(wounds.treatable, beside)
            moves += [wounds.first_aid(self.world, self.actor, patient) for patient in patients]
        return [*moves, self._flee()] if self.fighter.ours else moves

    def _yet_to_strike(self, enemy: Person) -> bool:
        """Whether an enemy has a blow to come while this turn's penalties last."""
        world, fight = self.world, self.world.battle
        if fight.order.index(enemy.id) < fight.turn:
            return strip.last_hindered(world, self.actor) > fight.round
        met = attacks.have_met(world, self.actor, enemy)
        return not (met or world.fighter(enemy).mark(SURPRISED))

    def _reachable(self, place: int, by: list[Person], pace: Pace = HUSTLE) -> bool:
        """Whether any of some enemies could start a melee at a place, going no faster than that."""
        return any(
            abs(strip.place_of(self.world, enemy) - place) <= pace.metres(enemy) + REACH
            for enemy in by
        )

    def _at(self, verb: str, target: Person) -> str:
        if len(self.enemies) == 1:
            return verb
        return _fitted(verb, target, f"{verb.split()[0]}: {target.label}")

    def _strikes(self) -> Iterator[Move]:
        world, actor = self.world, self.actor
        for target in self.enemies:
            step = strip.charge(world, actor, target)
            if not step or attacks.have_met(world, actor, target):
                continue
            odds = exchange_odds(*attacks.melee_numbers(world, actor, step, target))
            risk = odds.chart[0].chance
            still, pace = step.pace is STILL, step.pace.name.title()
            verb = "Strike" if still else f"{pace} in and strike"
            option = Option(
                f"strike:{target.id}",
                self._at(verb, target),
                odds,
                fail=(Stake(f"{Odds(Fraction(risk)).percent} to be hit", StakeKind.HEALTH, -1),),
                under=("Strike…",),
                brief=target.label[:_LABEL]
                if still
                else _fitted(f"{pace} at", target, f"{pace}: {target.label}"),
            )
            worth = (
                30 * (self.brawler or self._outfights(target))
                + 20 * (float(odds.chance) - risk)
                - _HASTE[step.pace]
            )
            worth -= 25 * (self.engaged and not still) + target.health / 100
            if self.fighter.ours and not still and risk > odds.chance and _brawler(target):
                worth -= 15
            yield Move(option, partial(attacks.strike, actor, step, target), worth)

    def _standing_shot(self, target: Person) -> Move:
        label = self._at("Shoot", target)
        return self._shot(f"shoot:{target.id}", label, self.here, target, ("Shoot…",))

    def _shot(
        self,
        key: str,
        label: str,
        step: Step,
        target: Person,
        under: tuple[str, ...],
        bonus: int = 0,
    ) -> Move:
        number, weapon = attacks.shot_number(self.world, self.actor, step, target)
        distance = abs(strip.place_of(self.world, target) - step.place)
        for_range = sum(term.value for term in shot_terms(0, distance, weapon.increment))
        note = f"{distance} m, {for_range or 'no penalty'} for range"
        if step.pace is not STILL:
            note = f"after a {step.pace.name}: {note}"
        worth = mean_gain(number.value, weapon.dice) + bonus if number.value > 0 else _NEVER
        if self._reachable(step.place, self.pending):
            note += f"; {OFF_GUARD} in melee afterwards"
            worth -= 15 * self.brawler
        option = Option(key, label, check_odds(number, "to hit"), note=note, under=under)
        return Move(option, partial(attacks.shoot, self.actor, step, target), worth)

    def _stand(self) -> Move:
        """Staying put: to aim if that is possible, or else to let the enemy do the running."""
        worth = -40.0
        if self.engaged:
            rivals = strip.engaged(self.world, self.actor)
            if all(attacks.have_met(self.world, self.actor, p) for p in rivals):
                option = Option("hold", "Fight on", note="you have traded blows this round")
                return Move(option, _hold, worth=1)
        elif self.brawler and self.fighter.ours and self.rushers == self.enemies:
            worth = 12
        elif not self.brawler and strip.latest_pace(self.world, self.nearest) is not STILL:
            worth = 1
        if not self.armed or self.engaged or self.fighter.mark(AIMING):
            return Move(
                Option("hold", "Hold your ground", note="no movement penalty"), _hold, worth
            )
        if not self._reachable(self.here.place, self.rushers):
            number, weapon = attacks.shot_number(self.world, self.actor, self.here, self.nearest)
            worth = max(worth, mean_gain(number.value + AIM, weapon.dice) * _PATIENCE)
        option = Option("aim", "Stand and take aim", note=f"+{AIM} to your next standing shot")
        return Move(option, partial(_aim, self.actor), worth)

    def _manoeuvres(self, can_strike: bool) -> Iterator[Move]:
        world, actor, nearest = self.world, self.actor, self.nearest
        there = strip.place_of(world, nearest)
        advances = [step for p in PACES if (step := strip.stride(world, actor, nearest, p, True))]
        for step in advances:
            best = step is self._best_advance(advances)
            worth = self._eagerness() if best else -45
            folded = can_strike or not best
            note = f"to {abs(there - step.place)} m"
            yield from self._manoeuvre(f"{step.pace.name} closer", step, note, worth, 0, folded)
        for pace in PACES:
            if back := strip.stride(world, actor, nearest, pace, closer=False):
                near, far = (self._reachable(s.place, self.rushers) for s in (self.here, back))
                bonus = 4 * (not self.brawler and (self.engaged or (near and not far)))
                note = f"to {abs(there - back.place)} m"
                yield from self._manoeuvre(f"{pace.name} back", back, note, -50, bonus)
        cover = world.battle.field.cover
        if cover.rung and not self.engaged and not self.fighter.mark(COVERED):
            shot_at = not self.brawler and not all(map(_brawler, self.enemies))
            note = f"a walk; {attacks.HINDRANCES[cover.rung]} to shots at you"
            step = Step(self.here.place, WALK, to_cover=True)
            yield from self._manoeuvre("take cover", step, note, -50, 5 * cover.rung * shot_at)

    def _best_advance(self, advances: list[Step]) -> Step:
        """The longest advance that no enemy could answer this round at a steadier pace."""
        for step in reversed(advances[1:]):
            if not self._reachable(step.place, self.pending, step.pace.slower):
                return step
        return advances[0]

    def _eagerness(self) -> float:
        """What closing in is worth. To a shooter it is a way to winkle someone out of cover."""
        if self.brawler:
            metres = strip.gap(self.world, self.actor, self.nearest) - REACH
            return 10 if metres > HUSTLE.metres(self.actor) else 5
        dug_in = self.world.fighter(self.nearest).mark(COVERED)
        return 9 if dug_in and self._outfights(self.nearest) else 0.5

    def _outfights(self, enemy: Person) -> bool:
        return _melee_level(self.actor) > _melee_level(enemy)

    def _manoeuvre(
        self, name: str, step: Step, note: str, worth: float, bonus: int, folded: bool = True
    ) -> Iterator[Move]:
        """A move alone, and with a shot if one could hit."""
        key, label = name.replace(" ", "-"), name.capitalize()
        option = Option(key, label, note=note, under=_MOVE if folded else ())
        yield Move(option, partial(_move, self.actor, step, self.nearest), worth)
        if self.armed:
            under = (*_MOVE, "Move and shoot…")
            shot = self._shot(
                f"{key}:shoot", f"{label} and shoot", step, self.nearest, under, bonus
            )
            if shot.option.odds and shot.option.odds.chance:
                yield shot

    def _flee(self) -> Move:
        world, actor = self.world, self.actor
        chases = [(self._chase(enemy), enemy) for enemy in self.enemies]
        (ours, theirs), pursuer = min(chases, key=lambda c: c[0][0].value - c[0][1].value)
        option = Option(
            "flee",
            "Run for it",
            contest_odds(ours, theirs, "to get away"),
            note="failing costs your turn",
            under=WAYS_OUT,
        )
        abandoned = not any(person.hero for person in world.side(ours=True))
        outmatched = actor.health <= _LAST_LEGS and (
            sum(fight_left(world, foe) for foe in self.enemies) > 2 * _LAST_LEGS
        )
        worth = 100 if outmatched or (abandoned and world.lead.up) else -100
        return Move(option, partial(_run, actor, ours, pursuer, theirs), worth)

    def _chase(self, pursuer: Person) -> tuple[CheckNumber, CheckNumber]:
        metres = max(strip.gap(self.world, self.actor, pursuer) - REACH, 0)
        start = Term("head start", min(metres * PER_LEVEL, LONGEST_START))
        speed = Term("speed", (movement(pursuer.sheet) - movement(self.actor.sheet)) * PER_LEVEL)
        return (
            check_number(self.actor, ATHLETICS, (Situation.RUNNING,), MODERATE, start),
            check_number(pursuer, ATHLETICS, (), MODERATE, speed),
        )


def _move(actor: Person, step: Step, facing: Person, table: Table, typed: str) -> None:
    strip.go(table, actor, step, facing)


def _hold(table: Table, typed: str) -> None:
    """Let the turn go by."""


def _aim(actor: Person, table: Table, typed: str) -> None:
    table.mark(actor, AIMING)
    narrate(table, "{a.take} aim.", actor)


def _run(
    actor: Person, ours: CheckNumber, pursuer: Person, theirs: CheckNumber, table: Table, typed: str
) -> bool:
    away = roll_contest(table, actor, ours, pursuer, theirs).success
    if away:
        table.withdraw(actor)
    text = "{a.leave} {t} behind." if away else "{a.break} for the open, but {t.be} there first."
    narrate(table, text, actor, pursuer)
    return away
