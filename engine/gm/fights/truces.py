"""Ideas that end a fight, or one foe's part in it, without a blow. No villain will hear of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from engine.base.vocabulary import SOCIAL, Approach, Kind
from engine.gm.fights.feats import A_LOT, EXPOSURE, Opportunity, against_all, called, gain
from engine.gm.rulings.attempts import BRIBE
from engine.play.prompts import Option, Stake, money_stake
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.counters import Counter
from engine.state.fight import Upshot
from engine.state.fight_events import FightSettled
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Check, Shift
from engine.systems.seam.feats import Feat, Trick

_URGED = Counter("urged")
"""The mark on foes on whom one of these has been tried, which works at the first try or never."""


_TALK: tuple[Approach, ...] = (Approach.REASON, Approach.PLEA, Approach.DECEIT, Approach.MENACE)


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
    refused = partial(_refuse, in_vain, foes)
    them = "them" if foes[1:] else called(world, foes)
    for truce in _TRUCES:
        price = min(BRIBE * len(foes), world.money) if truce.paid else 0
        if {foe.profile.kind for foe in foes} <= truce.works_on and (price or not truce.paid):
            won, label = (*gain("the fight ends"), *_cost(world, price)), truce.goal.format(them)
            option = Option(truce.key, label, win=won, fail=EXPOSURE, note="one try")
            check = against_all(foes, *truce.shifts, *_paid(price))
            feat = Feat(Trick.IDEA, check, tuple(foes))
            yield Opportunity(feat, option, partial(_agree, price), refused, truce.cues, truce.ways)


def partings(world: World, in_vain: Callable[[Table], None]) -> Iterator[Opportunity]:
    """Paying or talking one of several people into leaving. Each will hear of it only once."""
    foes, aim = world.side(ours=False), world.battle.aim
    for foe in foes if foes[1:] else ():
        bound = foe.profile.villain or (aim and aim.who == foe.id)
        if foe.profile.kind is not Kind.HUMAN or bound or world.fighter(foe).mark(_URGED):
            continue
        name, refused = called(world, [foe]), partial(_refuse, in_vain, [foe])
        terms = [("coax", f"Talk {name} into going", 0, _TALK, "home leave persuade sides")]
        if world.money >= BRIBE:
            terms.append(("pay", f"Pay {name} to go", BRIBE, (Approach.FAVOUR,), _money(world)))
        for key, label, price, ways, cues in terms:
            won = (*gain("one foe fewer"), *_cost(world, price))
            option = Option(f"{key}:{foe.id}", label, win=won, fail=EXPOSURE, note="one try")
            check = Check(Approach.FAVOUR, against=foe, shifts=(A_LOT, *_paid(price)))
            feat = Feat(Trick.IDEA, check, (foe,))
            yield Opportunity(feat, option, partial(_part, foe, price), refused, cues, ways)


def _money(world: World) -> str:
    return f"bribe pay paid money {world.premise.coin}"


def _cost(world: World, price: int) -> tuple[Stake, ...]:
    return (money_stake(world.premise, -price),) if price else ()


def _paid(price: int) -> tuple[Shift, ...]:
    return (Shift("your money"),) if price else ()


def _refuse(in_vain: Callable[[Table], None], foes: Sequence[Person], table: Table) -> None:
    in_vain(table)
    for foe in foes:
        table.mark(foe, _URGED)


def _part(foe: Person, price: int, table: Table) -> None:
    narrate(table, "{a.think} it over, and {a.-go}.", foe)
    table.pay(price)
    table.withdraw(foe)


def _agree(price: int, table: Table) -> None:
    table.pay(price)
    table.record(FightSettled(Upshot.TRUCE))
