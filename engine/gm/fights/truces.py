"""Ideas that end a fight without another blow. A villain hears only what the author wrote."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from engine.base.vocabulary import SOCIAL, Approach, Kind
from engine.gm.fights.feats import A_LOT, EXPOSURE, Opportunity, against_all, called, gain
from engine.gm.rulings.attempts import BRIBE
from engine.play.prompts import Option, money_stake
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.fight import Upshot
from engine.state.fight_events import FightSettled
from engine.state.world import World
from engine.systems.seam.checks import Shift
from engine.systems.seam.feats import Feat, Trick

_URGED = Counter("urged")
"""The mark on foes on whom one of these has been tried, which works at the first try or never."""


class _Truce(NamedTuple):
    key: str
    goal: str
    works_on: set[Kind]
    ways: tuple[Approach, ...]
    cues: str
    paid: bool = False
    shifts: tuple[Shift, ...] = ()


_TRUCES = (
    _Truce(
        "dismiss",
        "Get {} to give up",
        set(Kind),
        SOCIAL,
        "stop home scare frighten threaten run convince police truce",
    ),
    _Truce("buy", "Buy {} off", {Kind.HUMAN}, (Approach.FAVOUR,), "bribe pay money coin", True),
    _Truce(
        "lay",
        "Lay {} to rest",
        {Kind.SKELETON, Kind.ZOMBIE, Kind.SPIRIT, Kind.VAMPIRE},
        (Approach.UNCANNY, Approach.LORE),
        "banish bless exorcise pray prayer burial peace salt",
    ),
    _Truce("halt", "Shut {} down", {Kind.MACHINE}, (Approach.CRAFT,), "switch plug power wire"),
    _Truce(
        "outwit",
        "Get what you want without beating {}",
        set(Kind),
        (Approach.AGILITY, Approach.STEALTH, Approach.CRAFT, Approach.DECEIT, Approach.FORCE),
        "snatch grab steal lock trap past",
        shifts=(A_LOT,),
    ),
)


def truces(world: World, in_vain: Callable[[Table], None]) -> Iterator[Opportunity]:
    """Each way in which these foes could all be brought to stop."""
    foes = world.side(ours=False)
    if any(foe.profile.villain or world.fighter(foe).mark(_URGED) for foe in foes):
        return

    def refused(table: Table) -> None:
        in_vain(table)
        for foe in foes:
            table.mark(foe, _URGED)

    them = "them" if foes[1:] else called(world, foes)
    for truce in _TRUCES:
        price = min(BRIBE * len(foes), world.money) if truce.paid else 0
        if {foe.profile.kind for foe in foes} <= truce.works_on and (price or not truce.paid):
            cost = (money_stake(world.premise, -price),) if price else ()
            won, label = (*gain("the fight ends"), *cost), truce.goal.format(them)
            option = Option(truce.key, label, win=won, fail=EXPOSURE, note="one try")
            check = against_all(foes, *truce.shifts, *([Shift("your money")] if price else []))
            feat = Feat(Trick.IDEA, check, tuple(foes))
            yield Opportunity(feat, option, partial(_agree, price), refused, truce.cues, truce.ways)


def _agree(price: int, table: Table) -> None:
    table.pay(price)
    table.record(FightSettled(Upshot.TRUCE))
