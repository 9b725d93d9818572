"""Makes a choice into the options of a menu, with its odds and stakes."""

from collections.abc import Iterable
from functools import partial

from attrs import evolve

from engine.base.text import listed
from engine.gm.rulings import attempts
from engine.gm.rulings.conditions import credit
from engine.gm.rulings.narration import label, subject
from engine.gm.rulings.stakes import WORSE_ROAD, stakes
from engine.gm.scenes import journey
from engine.gm.scenes.outcomes import play_out
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.prose.slots import parse, slots_in
from engine.state.events import OptionUsed
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.story.routes import STAY
from engine.systems.seam.checks import Check, Shift

SOMEONE_ELSE = "Send someone else…"


def choice_moves(
    script: Script,
    world: World,
    key: str,
    choice: Choice,
    worth: float = 0,
    once: str = "",
    shifts: Iterable[Shift] = (),
) -> list[Move]:
    """A move for a sure choice, or one for each person who could roll it, the best first.

    Taking it uses up its key, or the one given as `once`.
    """
    text = label(script, world, choice.label)
    credits = list(filter(None, (credit(script, world, fact) for fact in choice.when)))
    opened = f"opened by {listed(credits)}" if credits else ""
    take = partial(_take, script, once or key, choice)
    if choice.then:
        option = Option(
            key, text, anyway=_stakes(script, world, choice, choice.then), because=opened
        )
        return [Move(option, partial(take, world.lead, None), worth)]
    assert choice.win and choice.fail
    win, fail = (_stakes(script, world, choice, outcome) for outcome in (choice.win, choice.fail))
    # Missing an ending is the loss that matters, whatever else goes with it.
    misses = _ends(win) and not _ends(fail)
    if choice.fail.next != choice.win.next and (misses or not fail):
        fail = (WORSE_ROAD, *fail)
    anyway = tuple(stake for stake in win if stake in fail)
    win, fail = (tuple(s for s in side if s not in anyway) for side in (win, fail))
    check = attempts.scripted_check(script, world, choice, shifts)
    tries = attempts.contenders(script, world, check, _concerned(script, world, choice))
    moves = []
    for place, (actor, check, odds) in enumerate(tries):
        who = f"{actor.short} rolls" * (len(tries) > 1 or actor.id != world.lead.id)
        option = Option(
            f"{key}/{actor.id}",
            f"Send {actor.short}: {text}" if place else text,
            odds,
            win,
            fail,
            anyway,
            "; ".join(filter(None, (who, attempts.shifts_note(check)))),
            under=(SOMEONE_ELSE, f"Send {actor.short}…") if place else (),
            brief=text,
            because=opened,
        )
        moves.append(Move(option, partial(take, actor, check), worth - place))
    return moves


def _ends(stakes: tuple[Stake, ...]) -> bool:
    return any(stake.kind is StakeKind.ENDING for stake in stakes)


def _concerned(script: Script, world: World, choice: Choice) -> list[str]:
    """The ids of the people whom a choice's prose speaks of, as opposed to "you"."""
    texts = (choice.label, *(outcome.text for outcome in choice.outcomes))
    names = (slot.name for text in texts if "{" in text for slot in slots_in(parse(text)))
    people = (
        subject(script, world, name) for name in names if name == "ally" or script.role(world, name)
    )
    return [person.id for person in people]


def _stakes(script: Script, world: World, choice: Choice, outcome: Effects) -> tuple[Stake, ...]:
    if not (outcome.next or choice.stay) and (ways := journey.default_ways(script, world)):
        outcome = evolve(outcome, next=ways)
    return stakes(script, world, outcome)


def _take(
    script: Script,
    once: str,
    choice: Choice,
    actor: Person,
    check: Check | None,
    table: Table,
    typed: str,
) -> bool | None:
    table.record(OptionUsed(once))
    rolled = attempts.roll(script, table, actor, check) if check else None
    outcome = choice.then or (choice.win if rolled and rolled.success else choice.fail)
    assert outcome
    play_out(script, table, outcome, actor, choice.against, STAY if choice.stay else "")
    return rolled.rolled_well if rolled else None
