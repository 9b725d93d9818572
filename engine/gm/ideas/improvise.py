"""Something else: the player says what they do, then picks what for, and how."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.records import record
from engine.base.vocabulary import PHYSICAL, SOCIAL, Approach, Harm, ThingKind
from engine.gm.ideas.aims import Aim, aims
from engine.gm.ideas.answers import answers
from engine.gm.ideas.approaches import APPROACHES
from engine.gm.ideas.plans import PLAN_STAKE, lay, plans
from engine.gm.rulings import attempts, flair
from engine.gm.rulings.conditions import is_here
from engine.gm.rulings.listening import Purpose, purpose_of, sounds_like
from engine.gm.rulings.mentions import mentions, names, overlap, words_of
from engine.gm.rulings.narration import label
from engine.gm.scenes import journey
from engine.gm.scenes.choices import choice_moves, outcome_stakes
from engine.gm.scenes.inquiries import inquiry_moves
from engine.gm.script import Script
from engine.play.moves import Move, offer
from engine.play.prompts import BACK, Option, PromptKind, Stake, money_stake
from engine.play.table import Table
from engine.state.events import Hinted, OptionUsed
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.systems.seam.checks import Shift

AIMS_IN_VIEW, WAYS_IN_VIEW = 5, 4
_BOTH_WORDS = ("both", "too", "also")
_SENDING = ("ask", "get", "have", "let", "send", "tell")
_PAYING = ("bribe", "pay", "buy", "money", "coin")
_NEVER_MIND = Move(Option(BACK, "Never mind"), worth=-1000)
_COLOUR = Move(
    Option("colour", "Nothing: it is only for the story"),
    lambda table: table.rule("It is written down, and changes nothing"),
)
_BOTH = Move(
    Option("both", "To have it both ways"),
    lambda table: table.tell("It cannot be done. Here it is one or the other."),
    worth=-10,
)


@record
class _Asset:
    """Something that can be brought into an idea, once, to make it a step easier."""

    key: str
    name: str
    named: bool
    """Whether the player's sentence speaks of it."""
    price: int = 0


def idea_move(script: Script) -> Move:
    """The option to try something that is not on the menu."""
    return Move(
        Option("else", "Something else…", asks="What do you do?"), partial(_ask_aim, script)
    )


def _ask_aim(script: Script, table: Table) -> None:
    world, typed = table.world, table.typed
    purpose = purpose_of(typed)
    found = (*aims(script, world, typed), *answers(script, world, typed), *plans(script, world))
    moves = []
    for aim in (aim for aim in found if aim.key not in world.used):
        text = label(script, world, aim.choice.label)
        outcome = aim.choice.win or aim.choice.then
        assert outcome
        stakes = () if aim.asks else outcome_stakes(script, world, aim.choice, outcome)
        key = f"{aim.key}:{aim.person.id}" if aim.plan and aim.person else aim.key
        option = Option(key, text, anyway=(PLAN_STAKE,) if aim.plan else stakes, asks=aim.asks)
        fit = _fit(aim, purpose, typed) + 2 * overlap(typed, text)
        moves.append(Move(option, partial(_ask_how, script, aim, typed), fit))
    for move in inquiry_moves(script, world):
        fit = 2 * overlap(typed, move.option.label) + (3 if purpose is Purpose.LEARN else -1)
        moves.append(evolve(move, option=evolve(move.option, under=()), worth=fit - 0.5))
    if sum(not choice.stay for choice in journey.open_choices(script, world).values()) > 1:
        both = any(word in _BOTH_WORDS for word in words_of(typed))
        moves.append(evolve(_BOTH, worth=2 if both else _BOTH.worth))
    moves = [*_folded(moves, AIMS_IN_VIEW, "Something more…"), _COLOUR, _NEVER_MIND]
    offer(table, PromptKind.SCENE, "What are you after?", moves, moves[0])


def _fit(aim: Aim, purpose: Purpose, typed: str) -> float:
    """How likely it is that a sentence means an aim, apart from the words of its label."""
    shared = min(overlap(typed, aim.about), 2)
    if aim.purpose is Purpose.FORESEEN:
        return 9 + shared
    if aim.purpose is purpose:
        # Getting on with the story is only what is left when no word has said otherwise.
        fit = 3.0 if purpose in (Purpose.PASS, Purpose.LEARN) else 6.0
    else:
        fit = 2.5 if aim.purpose is Purpose.PASS else 0
    # An answer that was written for these very words is best, but only to a question.
    if aim.choice.then and aim.choice.cues:
        fit += 2 if aim.purpose is purpose else -1
    absent = aim.person and aim.choice.stay and not names(typed, aim.person)
    return fit + shared - (2 if absent else 0.25 if aim.purpose is Purpose.LEARN else 0)


def _folded(moves: list[Move], shown: int, title: str) -> list[Move]:
    """The moves that are worth most, and then the rest in a submenu."""
    moves = sorted(moves, key=lambda move: -move.worth)
    rest = (evolve(move, option=evolve(move.option, under=(title,))) for move in moves[shown:])
    return [*moves[:shown], *rest]


def _doer(world: World, typed: str) -> Person:
    """The hero, unless the sentence begins with a friend's name, or with sending one."""
    words = [word for word in words_of(typed) if word not in ("i", "we")]
    subject = words[1:2] if words[:1] and words[0] in _SENDING else words[:1]
    return next((person for person in world.able if names("".join(subject), person)), world.lead)


def _ask_how(script: Script, aim: Aim, typed: str, table: Table) -> None:
    aim = aim.naming(table.typed) if aim.asks else aim
    if aim.choice.then:
        choice_moves(script, table.world, aim.key, aim.choice)[0].act(table)
        return
    flair.reward_idea(script, table, typed)
    brought: _Asset | None = None
    while True:
        world = table.world
        at_hand = () if brought else _assets(world, aim, typed)
        assets = {each.key: each for each in at_hand if each.key not in world.used}
        moves = [
            *_ways(script, world, aim, typed, brought),
            *map(partial(_offer, world), assets.values()),
        ]
        title = f"{label(script, world, aim.choice.label)}: how?"
        key = offer(table, PromptKind.SCENE, title, [*moves, _NEVER_MIND]).option.key
        if key not in assets:
            return
        brought = assets[key]


def _ways(script: Script, world: World, aim: Aim, typed: str, brought: _Asset | None) -> list[Move]:
    """A move for each approach, with the one that the words suggest first."""
    guess = sounds_like(typed, aim.person)
    doer = _doer(world, typed)
    moves = []
    for approach in aim.allows:
        shifts = [] if approach in aim.suits else [Shift("improvising", -1)]
        if brought:
            shifts.append(Shift(brought.name))
        key, choice = f"{aim.key}.{approach}", evolve(_by(aim, approach), by=doer.id)
        then = partial(lay, aim.key, aim.plan) if aim.plan else aim.then
        move = choice_moves(script, world, key, choice, aim.key, shifts, then)[0]
        assert move.option.odds
        chance = move.option.odds.chance
        option = evolve(move.option, label=APPROACHES[approach][1], under=(), brief="")
        if aim.plan:
            option = evolve(option, win=(PLAN_STAKE,))
        if brought:
            option = evolve(option, anyway=(*option.anyway, *_price(world, brought)))
        suggested = approach is guess and chance >= attempts.POOR
        usual = approach in aim.suits[:1] and len(aim.suits) < len(aim.allows)
        standing = 4 if suggested else 2 if usual else 1 if approach in aim.suits else 0
        worth = standing + float(chance)
        if chance >= attempts.HOPELESS or approach in aim.suits[:1]:
            moves.append(Move(option, partial(_try, move, brought), worth))
    return _folded(moves, WAYS_IN_VIEW, "Another way…")


def _by(aim: Aim, approach: Approach) -> Choice:
    """An aim's choice by one approach. A failure that would cost nothing costs blood or time."""
    choice, win, fail = aim.choice, aim.choice.win, aim.choice.fail
    assert fail
    if not (choice.hidden or fail.clock or fail.fight or fail.sour):
        if approach in PHYSICAL and aim.purpose in (Purpose.PASS, Purpose.GET, Purpose.ATTACK):
            fail = evolve(fail, text=f"{fail.text} You are hurt in the trying.", harm=Harm.MINOR)
        else:
            fail = evolve(fail, text=f"{fail.text} It has cost you time.", clock=1)
    if aim.asks and win and win.edge:
        win = evolve(win, edge=evolve(win.edge, helps=approach))
    using = choice.using if approach in aim.suits and approach not in SOCIAL else None
    return evolve(choice, approach=approach, resist=None, using=using, win=win, fail=fail)


def _assets(world: World, aim: Aim, typed: str) -> Iterator[_Asset]:
    here = f"brought:{world.scene.id}"
    for name in world.scene.features:
        yield _Asset(f"{here}:{name}", f"the {name}", mentions(typed, name))
    for thing in world.things.values():
        if thing.kind in (ThingKind.ITEM, ThingKind.CLUE):
            yield _Asset(f"brought:{thing.id}", thing.name, mentions(typed, thing.name))
    for person in world.people.values():
        friend = person.attitude.friendly and person.id not in world.party
        if friend and is_here(world, person) and person != aim.person:
            yield _Asset(f"{here}:{person.id}", f"{person.short}'s backing", names(typed, person))
    if world.money:
        offered = any(mentions(typed, word) for word in (*_PAYING, world.premise.coin))
        yield _Asset(f"{here}:money", "your money", offered, min(attempts.BRIBE, world.money))


def _price(world: World, asset: _Asset) -> tuple[Stake, ...]:
    return (money_stake(world.premise, -asset.price),) if asset.price else ()


def _offer(world: World, asset: _Asset) -> Move:
    """Bringing something in, which only sets the odds again until the roll is made."""
    option = Option(
        asset.key,
        f"Bring in {asset.name}",
        anyway=_price(world, asset),
        note="a step easier, once",
        under=() if asset.named else ("Bring something in…",),
    )
    return Move(option, worth=-1)


def _try(move: Move, brought: _Asset | None, table: Table) -> bool | None:
    if brought:
        table.record(OptionUsed(brought.key))
        table.pay(brought.price)
    if not table.explained("idea"):
        table.record(Hinted("To tell how an idea went in your own words, write a note.", "idea"))
    return move.act(table)
