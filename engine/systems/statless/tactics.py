"""What a fighter can do in a turn, and what each move is worth to them.

Worth is on the scale of the damage that a shot can expect to do.
"""

from collections.abc import Iterator
from functools import partial
from itertools import product

from attrs import evolve

from engine.play.moves import Move
from engine.play.prompts import Deed, Option, Stake, StakeKind, Tactic
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.people import Person
from engine.state.world import World
from engine.systems.statless import attacks, flight, strip, wounds
from engine.systems.statless.attacks import AIM, GUARD, OFF_GUARD, SURPRISED
from engine.systems.statless.dice import CheckNumber, shot_terms
from engine.systems.statless.forecasts import check_odds, exchange_odds, exchange_risk, mean_gain
from engine.systems.statless.strip import (
    AIMING,
    COVERED,
    GUARDING,
    HUSTLE,
    PACES,
    REACH,
    SPRINT,
    STILL,
    WALK,
    Pace,
    Step,
)
from engine.systems.statless.traits import SKILL, Weapon, arms

TAKE_AIM = "aim"
WORTH_A_SHOT = 10
"""The least Check Number at which a shot on the move is offered."""
_MOVE = ("Move…",)
_STAND = ("Aim or guard…",)
_LABEL = 36
_NEVER = -60.0
_HASTE = {STILL: 0, WALK: 2, HUSTLE: 8, SPRINT: 20}
_BLOW = 50
"""About what a blow does, when it lands."""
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
        intent = self.fighter.intent
        meant = [enemy for enemy in self.enemies if intent and enemy.id == intent.target]
        self.targets = meant or self.enemies
        self.quarry = self.targets[0]
        self.engaged = strip.gap(world, actor, self.enemies[0]) <= REACH
        self.armed = bool(arms(actor.sheet).ranged)
        self.brawler = _brawler(actor)
        self.here = Step(self.fighter.place)
        self.rushers = [enemy for enemy in self.enemies if _brawler(enemy)]
        self.pending = [enemy for enemy in self.rushers if self._yet_to_strike(enemy)]

    def moves(self) -> list[Move]:
        """Everything that the fighter can do."""
        strikes = list(self._strikes())
        shots = [self._standing_shot(enemy) for enemy in self.targets] if self.armed else []
        moves = [*strikes, *shots, *self._standing(), *self._manoeuvres(bool(strikes))]
        if self.fighter.ours:
            moves += [*self._first_aid(), flight.flee(self.world, self.actor)]
        return moves

    def _first_aid(self) -> Iterator[Move]:
        world, actor = self.world, self.actor
        for patient in filter(wounds.treatable, world.side(ours=True)):
            step = strip.charge(world, actor, patient)
            if step and not strip.within_reach(world, step.place, ours=False):
                yield wounds.first_aid(world, actor, patient, step)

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
            abs(self.world.place_of(enemy) - place) <= pace.metres(enemy) + REACH for enemy in by
        )

    def _at(self, verb: str, target: Person, terse: str = "") -> str:
        if len(self.enemies) == 1:
            return verb
        return _fitted(verb, target, f"{terse or verb} {target.label}")

    def _strikes(self) -> Iterator[Move]:
        world, actor = self.world, self.actor
        for target in self.enemies:
            step = strip.charge(world, actor, target)
            if not step or attacks.have_met(world, actor, target):
                continue
            numbers = attacks.melee_numbers(world, actor, step, target)
            odds, risk = exchange_odds(*numbers), exchange_risk(*numbers)
            edge = float(odds.chance) - float(risk.chance)
            still, pace = step.pace is STILL, step.pace.name.title()
            verb = "Strike" if still else f"{pace} in and strike"
            option = Option(
                f"strike:{target.id}",
                self._at(verb, target, "" if still else f"{pace} at"),
                odds,
                fail=(Stake(f"{risk.percent} to be hit", StakeKind.HEALTH, -1),),
                under=("Strike…",),
                brief=target.label[:_LABEL]
                if still
                else _fitted(f"{pace} at", target, f"{pace} at {target.label}"),
                tactic=Tactic(Deed.ATTACK, target.id, _BLOW * edge),
            )
            worth = 20 * edge - _HASTE[step.pace] - target.health / 100
            if self.brawler or self._outfights(target):
                worth += 30
            if self.engaged and not still:
                worth -= 25
            if self.fighter.ours and not still and edge < 0 and _brawler(target):
                worth -= 15
            yield Move(option, partial(attacks.strike, actor, step, target), worth)

    def _standing_shot(self, target: Person) -> Move:
        option = Option(f"shoot:{target.id}", self._at("Shoot", target), under=("Shoot…",))
        shot = attacks.shot_number(self.world, self.actor, self.here, target)
        return self._shot(option, self.here, target, shot)

    def _shot(
        self,
        bare: Option,
        step: Step,
        target: Person,
        shot: tuple[CheckNumber, Weapon],
        bonus: int = 0,
    ) -> Move:
        number, weapon = shot
        distance = abs(self.world.place_of(target) - step.place)
        for_range = sum(term.value for term in shot_terms(0, distance, weapon.increment))
        note = f"{distance} m, {for_range or 'no penalty'} for range"
        if step.pace is not STILL:
            note = f"after a {step.pace.name}: {note}"
        worth = mean_gain(number.value, weapon.dice) if number.value > 0 else _NEVER
        if self._reachable(step.place, self.pending):
            note += f"; {OFF_GUARD} in melee afterwards"
            worth -= 15 if self.brawler else 0
        tactic = Tactic(Deed.ATTACK, target.id, worth)
        option = evolve(bare, odds=check_odds(number, "to hit"), note=note, tactic=tactic)
        return Move(option, partial(attacks.shoot, self.actor, step, target), worth + bonus)

    def _standing(self) -> Iterator[Move]:
        """Staying put: to keep up a melee, to aim, or to guard."""
        world, actor = self.world, self.actor
        rivals = strip.engaged(world, actor)
        if rivals and all(attacks.have_met(world, actor, rival) for rival in rivals):
            note, tactic = "you have traded blows this round", Tactic(Deed.ATTACK, promise=0)
            yield Move(Option("fight-on", "Fight on", note=note, tactic=tactic), _fight_on, worth=1)
        if self.armed and not rivals and not self.fighter.mark(AIMING):
            note, worth = f"+{AIM} to your next standing shot", -30.0
            if self._reachable(self.here.place, self.rushers):
                note += f"; {OFF_GUARD} in melee meanwhile"
            elif not (self.brawler and self.rushers):
                number, weapon = attacks.shot_number(world, actor, self.here, self.quarry)
                worth = mean_gain(number.value + AIM, weapon.dice) * _PATIENCE
            option = Option(
                TAKE_AIM, "Stand and take aim", note=note, under=_STAND, tactic=Tactic(Deed.HOLD)
            )
            yield Move(option, partial(_aim, actor), worth)
        awaited = not rivals and self.brawler and self._reachable(self.here.place, self.rushers)
        option = Option(
            "hold",
            "Stand on guard",
            note=f"+{GUARD} in melee until your next turn, but you land no blow",
            under=_STAND,
            tactic=Tactic(Deed.HOLD),
        )
        yield Move(option, partial(_guard, actor), 12 if awaited and self.fighter.ours else -40)

    def _manoeuvres(self, can_strike: bool) -> Iterator[Move]:
        world, actor, quarry = self.world, self.actor, self.quarry
        advances = [step for p in PACES if (step := strip.stride(world, actor, quarry, p, True))]
        retreats = [step for p in PACES if (step := strip.stride(world, actor, quarry, p, False))]
        # The best advance comes first, for whoever takes the first that is offered.
        best = self._best_advance(advances) if advances else None
        for step in sorted(advances, key=lambda step: step is not best):
            worth = self._eagerness() if step is best else -45
            option = self._going(step, "closer", quarry, Tactic(Deed.CLOSE, quarry.id))
            shown = option if can_strike or step is not best else evolve(option, under=())
            yield from self._manoeuvre(shown, step, quarry, worth)
        for step in retreats:
            near, far = (self._reachable(s.place, self.rushers) for s in (self.here, step))
            bonus = 4 if not self.brawler and (self.engaged or (near and not far)) else 0
            option = self._going(step, "back", quarry, Tactic(Deed.FALL_BACK))
            yield from self._manoeuvre(option, step, quarry, -50, bonus)
        if self.fighter.ours:
            yield from self._detours({*advances, *retreats})
        cover = world.battle.field.cover
        if cover.rung and not self.engaged and not self.fighter.mark(COVERED):
            shot_at = not self.brawler and self.rushers != self.enemies
            note = f"a walk; {attacks.HINDRANCES[cover.rung]} to shots at you"
            option = Option("take-cover", "Take cover", note=note, under=_MOVE)
            step = Step(self.here.place, WALK, to_cover=True)
            yield from self._manoeuvre(option, step, quarry, -50, 5 * cover.rung if shot_at else 0)

    def _going(self, step: Step, way: str, facing: Person, tactic: Tactic) -> Option:
        metres = abs(self.world.place_of(facing) - step.place)
        note = f"to {metres} m from {facing.short}" if len(self.enemies) > 1 else f"to {metres} m"
        label = f"{step.pace.name.title()} {way}"
        return Option(f"{step.pace.name}-{way}", label, note=note, under=_MOVE, tactic=tactic)

    def _detours(self, taken: set[Step]) -> Iterator[Move]:
        """Moves towards or away from anyone else, where they lead somewhere new."""
        world, actor = self.world, self.actor
        others = (*self.enemies[1:], *world.friends(actor))
        for closer, other, pace in product((True, False), others, PACES):
            step = strip.stride(world, actor, other, pace, closer)
            if step and step not in taken:
                taken.add(step)
                way, hostile = "to" if closer else "from", other.id not in world.party
                tactic = (
                    Tactic(Deed.CLOSE, other.id) if closer and hostile else Tactic(Deed.FALL_BACK)
                )
                verb = f"{pace.name.title()} {'towards' if closer else 'away from'}"
                option = evolve(
                    self._going(step, f"{way}:{other.id}", other, tactic),
                    label=_fitted(verb, other, f"{pace.name.title()} {way} {other.label}"),
                    under=(*_MOVE, "Towards or away from another…"),
                )
                yield from self._manoeuvre(option, step, other, -55)

    def _best_advance(self, advances: list[Step]) -> Step:
        """The longest advance that no enemy could answer this round at a steadier pace."""
        for step in reversed(advances[1:]):
            if not self._reachable(step.place, self.pending, step.pace.slower):
                return step
        return advances[0]

    def _eagerness(self) -> float:
        """What closing in is worth. To a shooter it is a way to winkle someone out of cover."""
        if self.fighter.ours and self.armed and self.rushers == self.enemies:
            return 0.5
        if self.brawler:
            metres = strip.gap(self.world, self.actor, self.quarry) - REACH
            return 10 if metres > HUSTLE.metres(self.actor) else 5
        dug_in = self.world.fighter(self.quarry).mark(COVERED)
        return 9 if dug_in and self._outfights(self.quarry) else 0.5

    def _outfights(self, enemy: Person) -> bool:
        return _melee_level(self.actor) > _melee_level(enemy)

    def _manoeuvre(
        self, option: Option, step: Step, facing: Person, worth: float, bonus: int = 0
    ) -> Iterator[Move]:
        """A move alone, and with a shot at each enemy who might be hit."""
        yield Move(option, partial(_move, self.actor, step, facing), worth)
        for target in self.targets if self.armed else ():
            shot = attacks.shot_number(self.world, self.actor, step, target)
            if shot[0].value >= WORTH_A_SHOT:
                label = f"{option.label} and shoot"
                bare = Option(
                    f"{option.key}:shoot:{target.id}",
                    label if len(label) <= _LABEL else option.label,
                    under=("Shoot…", "On the move…", *self._submenu(target)),
                )
                yield self._shot(bare, step, target, shot, bonus)

    def _submenu(self, target: Person) -> tuple[str, ...]:
        return (f"At {target.short}…",) if len(self.enemies) > 1 else ()


def _move(actor: Person, step: Step, facing: Person, table: Table) -> None:
    strip.go(table, actor, step, facing)


def _fight_on(table: Table) -> None:
    """Let the turn go by."""


def _guard(actor: Person, table: Table) -> None:
    table.mark(actor, AIMING, 0)
    table.mark(actor, GUARDING)
    narrate(table, "{a.stand} on guard.", actor)


def _aim(actor: Person, table: Table) -> None:
    table.mark(actor, AIMING)
    narrate(table, "{a.take} aim.", actor)
