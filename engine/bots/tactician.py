"""A player who looks ahead, by playing each move out to the end of the fight on its own dice."""

from collections.abc import Callable
from random import Random

from engine.base.event_bases import Event
from engine.base.records import record
from engine.base.streams import Stream
from engine.bots.fighting import best_attack, promise
from engine.bots.players import sensible_bot, settled_already
from engine.dice.dice import Roller, faces_of
from engine.dice.rolls import Throw
from engine.gm.fights import turns
from engine.gm.fights.encounters import TALK
from engine.gm.script import Script
from engine.play.prompts import Deed, Option, Prompt, StakeKind
from engine.play.table import Table
from engine.state.fight import Upshot
from engine.state.fight_events import FightEnded
from engine.state.fold import evolve
from engine.state.world import World

TRIALS_A_HEAT = 36
FINALISTS = (4, 2)
"""How many moves go through from each heat to the next."""
MOST_MOVES = 12

_FAMILIARITY = 0.02
"""The lead that a move needs over the rule of thumb's, so that mere noise seldom displaces it."""
_WORDING = Stream("rehearsal")


class _Rehearsal(Table):
    """A table with no log or prose, where one move is given and the rest are sensible."""

    def __init__(self, world: World, key: str, luck: int) -> None:
        super().__init__(world)
        self.key = key
        self.last = world
        """The world just before the fight was cleared away."""
        self._given, self._luck = key, luck
        self._random = Random(luck)

    def play_turn(self, script: Script) -> Upshot | None:
        """Play on. Each new turn has dice of its own, whatever was rolled before it."""
        before = self.world.battle
        upshot = turns.turn(script, self)
        if (fight := self.world.fight) and (fight.round, fight.turn) != (before.round, before.turn):
            self._random.seed(hash((self._luck, fight.round, fight.turn)))
        return upshot

    def record(self, event: Event) -> None:
        if type(event) is FightEnded:
            self.last = self.world
        self.world = evolve(self.world, event)

    def choose(self, prompt: Prompt) -> str:
        key, self._given = self._given, ""
        return key or sensible_bot(prompt, self.world, _WORDING).key

    def flavour(self) -> Stream:
        return _WORDING

    def roll(
        self, by: Roller, count: int, sides: int = 6, *, why: str = "", splits: tuple[int, ...] = ()
    ) -> tuple[int, ...]:
        return tuple(self._random.choices(faces_of(sides), k=count))

    def show(self, event: Callable[[], Event]) -> None:
        pass

    def lay(self, throw: Callable[[], Throw]) -> None:
        pass


@record
class Tactician:
    """A bot that is told what any world of its game is played from."""

    script_in: Callable[[World], Script]

    def __call__(self, prompt: Prompt, world: World, chance: Stream) -> Option:
        if answer := settled_already(prompt, world, chance):
            return answer
        usual = sensible_bot(prompt, world, chance)
        if usual.key == TALK:
            return usual
        script, keys = self.script_in(world), _candidates(prompt, usual)
        scores = dict.fromkeys(keys, 0.0)
        for finalists in (*FINALISTS, 1):
            if len(keys) <= finalists:
                continue
            # Every move meets the same dice, so that luck cancels out of the comparison.
            lucks = [chance.below(2**40) for _ in range(TRIALS_A_HEAT // len(keys))]
            tables = [_Rehearsal(world, key, luck) for key in keys for luck in lucks]
            # All make their first move together, while its menu is still kept.
            upshots = [table.play_turn(script) for table in tables]
            for table, upshot in zip(tables, upshots, strict=True):
                while upshot is None:
                    upshot = table.play_turn(script)
                familiar = _FAMILIARITY if table.key == usual.key else 0
                scores[table.key] += _score(table.last, upshot) + familiar
            keys.sort(
                key=lambda key: (finalists > 1 and key == usual.key, scores[key]), reverse=True
            )
            del keys[finalists:]
        return prompt.option(keys[0])


def _score(world: World, upshot: Upshot) -> float:
    """About 1 for a win and 0 for a loss, with a little for how each side ends up."""
    if upshot.won:
        return 0.9 + 0.1 * _strength(world, ours=True)
    return 0.1 * (1 - _strength(world, ours=False))


def _strength(world: World, ours: bool) -> float:
    """The share of a side's health that is still in the fight."""
    size = sum(fighter.ours == ours for fighter in world.battle.fighters.values())
    return sum(person.health / person.max_health for person in world.side(ours)) / size


def _candidates(prompt: Prompt, usual: Option) -> list[str]:
    """The keys worth trying: the best attack on each foe, then one of each other sort of move."""
    options = [option for option in prompt.options if _worth_trying(option)]
    attacks = sorted((o for o in options if o.does(Deed.ATTACK)), key=promise)
    others = [option for option in options if not option.does(Deed.ATTACK)]
    special = [o for o in others if o.does(Deed.AIM, Deed.SCENERY)]
    on_each = {option.target: option for option in attacks}
    sorts = {(o.under, o.tactic and o.tactic.deed): o for o in reversed(others)}
    ranked = usual, best_attack(prompt), *special, *on_each.values(), *sorts.values(), *options
    return list(dict.fromkeys(option.key for option in ranked))[:MOST_MOVES]


def _worth_trying(option: Option) -> bool:
    """Luck is spent only as the attacker spends it, so that the two can be compared."""
    spends = any(stake.kind is StakeKind.LUCK for stake in option.anyway)
    return not (option.asks or spends or option.key == TALK or option.does(Deed.FLEE))
