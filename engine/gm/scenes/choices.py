"""Makes a choice into the options of a menu, with its odds and stakes."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.base.identity import by_identity
from engine.base.text import capital, listed
from engine.gm.rulings import attempts, effects
from engine.gm.rulings.conditions import credit
from engine.gm.rulings.narration import COMPANION, label, subject
from engine.gm.rulings.stakes import WORSE_ROAD, ends, stakes
from engine.gm.scenes import journey, near_and_great
from engine.gm.scenes.outcomes import move_on
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.prose.slots import parse, slots_in
from engine.state.events import OptionUsed
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.story.routes import STAY
from engine.systems.seam.checks import Check, Shift

SOMEONE_ELSE = "Send someone else…"
_COUNTS_LATER = Stake("it may count later", StakeKind.EDGE, 1)
_SENT = (
    "{a.take} charge, and you do your part.",
    "{a.take} the lead, and you back {a.them} up.",
)
"""An outcome's prose speaks of "you", which must stay true when somebody else is sent."""


def choice_moves(
    script: Script,
    world: World,
    key: str,
    choice: Choice,
    once: str = "",
    shifts: Iterable[Shift] = (),
    on_win: Callable[[Table], None] | None = None,
) -> list[Move]:
    """A move for a sure choice, or one for each person who could roll it, the best first.

    Taking it uses up its key, or the one given as `once`.
    """
    text = label(script, world, choice.label)
    credits = [words for fact in choice.when if (words := credit(script, world, fact))]
    # "Your ally Bet" has said "Bet" already.
    credits = [words for words in credits if not any(f" {words}" in other for other in credits)]
    opened = f"opened by {listed(credits)}" if credits else ""
    take = partial(_take, script, once or key, choice, on_win)
    if choice.then:
        option = Option(
            key, text, anyway=outcome_stakes(script, world, choice, choice.then), because=opened
        )
        return [Move(option, partial(take, world.lead, None))]
    assert choice.win and choice.fail
    win = outcome_stakes(script, world, choice, choice.win)
    fail = outcome_stakes(script, world, choice, choice.fail)
    # Missing an ending is the loss that matters, whatever else goes with it.
    if choice.fail.next != choice.win.next and (not fail or (ends(win) and not ends(fail))):
        fail = (WORSE_ROAD, *fail)
    if anyway := tuple(stake for stake in win if stake in fail):
        win, fail = (tuple(s for s in side if s not in anyway) for side in (win, fail))
    check = attempts.scripted_check(script, world, choice, shifts)
    by = script.person_id(world, choice.by)
    tries = attempts.contenders(script, world, check, _concerned(script, world, choice), by)
    moves, band = [], sum(person.hero for person in world.able) > 1
    for place, (actor, check, odds) in enumerate(tries):
        who = f"{actor.short} rolls" if actor.id != world.lead.id or band else ""
        option = Option(
            f"{key}/{actor.id}",
            f"{capital(actor.short)} leads: {text}" if place else text,
            odds,
            win,
            fail,
            anyway,
            "; ".join(filter(None, (who, attempts.shifts_note(check)))),
            under=(SOMEONE_ELSE, f"Send {actor.short}…") if place else (),
            brief=text,
            because=opened,
        )
        moves.append(Move(option, partial(take, actor, check), -place))
    return moves


def _concerned(script: Script, world: World, choice: Choice) -> list[str]:
    """The ids of the people whom a choice's prose speaks of, as opposed to "you"."""
    return [
        subject(script, world, name).id
        for name in _slots(choice)
        if name in ("ally", COMPANION) or script.role(world, name)
    ]


@by_identity
def _slots(choice: Choice) -> list[str]:
    texts = (choice.label, *(outcome.text for outcome in choice.outcomes))
    return list(dict.fromkeys(slot.name for text in texts for slot in slots_in(parse(text))))


def outcome_stakes(
    script: Script, world: World, choice: Choice, outcome: Effects
) -> tuple[Stake, ...]:
    """What one of a choice's outcomes would change, counting where it leads by default."""
    usual = () if outcome.next or choice.stay else journey.default_ways(script, world)
    shown = stakes(script, world, outcome, usual)
    # An idea that wins only a hidden flag would seem to be a risk for nothing.
    unseen = choice.hidden and choice.stay and outcome is choice.win and outcome.gain
    return shown or ((_COUNTS_LATER,) if unseen else ())


def _take(
    script: Script,
    once: str,
    choice: Choice,
    on_win: Callable[[Table], None] | None,
    actor: Person,
    check: Check | None,
    table: Table,
) -> bool | None:
    table.record(OptionUsed(once))
    if check and not actor.hero and not choice.by:
        narrate(table, table.flavour().pick(_SENT), actor)
    rolled = attempts.roll(script, table, actor, check) if check else None
    outcome = choice.then or (choice.win if rolled and rolled.success else choice.fail)
    if rolled and rolled.near and not rolled.success:
        outcome = near_and_great.after_near_miss(script, table, choice, actor)
    assert outcome
    great = rolled and rolled.success and rolled.spare
    bonus = near_and_great.bonus(script, table.world, choice, actor) if great else None
    effects.apply(script, table, outcome, actor, choice.against)
    if bonus and table.now(actor).up:
        effects.apply(script, table, bonus, actor)
    if on_win and (not rolled or rolled.success):
        on_win(table)
    move_on(script, table, outcome, STAY if choice.stay else "")
    return rolled.rolled_well if rolled else None
