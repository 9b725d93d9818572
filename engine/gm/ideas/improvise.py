"""Something else: the player says what they do, then picks what for, and how."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.vocabulary import PHYSICAL, SOCIAL, Approach, Harm
from engine.gm.ideas.aim import Aim
from engine.gm.ideas.answers import answers, to_the_point
from engine.gm.ideas.approaches import APPROACHES
from engine.gm.ideas.people import people
from engine.gm.ideas.preparations import KEPT_STAKES, keep, preparations
from engine.gm.ideas.prizes import as_written, prizes
from engine.gm.rulings import attempts, flair
from engine.gm.rulings.assets import Asset, at_hand
from engine.gm.rulings.listening import Purpose, purpose_of, sounds_like
from engine.gm.rulings.mentions import names, overlap, words_of
from engine.gm.rulings.narration import label
from engine.gm.scenes import journey
from engine.gm.scenes.choices import choice_moves, outcome_stakes
from engine.gm.scenes.inquiries import inquiry_moves, leads
from engine.gm.script import Script
from engine.play.moves import Move, offer
from engine.play.prompts import BACK, Option, PromptKind, Stake
from engine.play.table import Table
from engine.state.events import Hinted
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.systems.seam.checks import Shift

AIMS_IN_VIEW, WAYS_IN_VIEW = 5, 4
_SENDING = ("ask", "get", "have", "let", "send", "tell")
_RISKY = (Purpose.PASS, Purpose.GET, Purpose.ATTACK)
_NEVER_MIND = Move(Option(BACK, "Never mind"), worth=-1000)
_COLOUR = Move(
    Option("colour", "Nothing: it is only for the story"),
    lambda table: table.rule("It is written down, and changes nothing"),
)
_BOTH = Move(
    Option("both", "To have it both ways"),
    lambda table: table.rule("This story has no third way here: it is one or the other"),
    worth=2,
)


def idea_move(script: Script) -> Move:
    """The option to try something that is not on the menu."""
    return Move(
        Option("else", "Something else…", asks="What do you do?"), partial(_ask_aim, script)
    )


def _ask_aim(script: Script, table: Table) -> None:
    world, typed = table.world, table.typed
    purpose = purpose_of(typed)
    found = (
        *prizes(script, world, typed),
        *preparations(script, world, typed),
        *people(script, world, typed),
        *answers(script, world, typed),
    )
    left = (aim for aim in found if aim.choice.again or aim.key not in world.used)
    moves = [
        *(_aiming(script, world, aim, typed, purpose) for aim in left),
        *_on_the_menu(script, world, typed, purpose),
    ]
    if _is_bare_dilemma(script, world):
        moves.append(_BOTH)
    moves = [*_folded(moves, AIMS_IN_VIEW, "Something more…"), _COLOUR, _NEVER_MIND]
    offer(table, PromptKind.SCENE, "What are you after?", moves, moves[0])


def _aiming(script: Script, world: World, aim: Aim, typed: str, purpose: Purpose) -> Move:
    text = label(script, world, aim.choice.label)
    outcome = aim.choice.win or aim.choice.then
    assert outcome
    stakes = (*_kept(aim), *outcome_stakes(script, world, aim.choice, outcome))
    key = f"{aim.key}:{aim.person.id}" if aim.keeps and aim.person else aim.key
    fit = _fit(aim, purpose, typed) + 2 * overlap(typed, text)
    option = Option(key, text, anyway=stakes, asks=aim.asks)
    return Move(option, partial(_ask_how, script, aim, typed), fit)


def _kept(aim: Aim) -> tuple[Stake, ...]:
    return (KEPT_STAKES[aim.keeps],) if aim.keeps else ()


def _on_the_menu(script: Script, world: World, typed: str, purpose: Purpose) -> Iterator[Move]:
    """The menu's questions and looks, and its choices that the idea may come to."""
    near = {lead.key for lead in leads(script, world) if to_the_point(typed, lead)}
    for move in inquiry_moves(script, world):
        fit = 2 * overlap(typed, move.option.label) + (3.0 if purpose is Purpose.LEARN else -1)
        fit += 2 if move.option.key in near else -0.5
        yield evolve(move, option=evolve(move.option, under=()), worth=fit)
    for move in as_written(script, world, typed):
        yield evolve(move, worth=0.5 + 2 * overlap(typed, move.option.label))


def _is_bare_dilemma(script: Script, world: World) -> bool:
    """Whether the menu is a choice of sure ways on, and its author wrote no other."""
    ways = [choice for choice in journey.open_choices(script, world).values() if not choice.stay]
    foreseen = any(choice.hidden and not choice.cues for choice in script.beat(world).choices)
    return len(ways) > 1 and not foreseen and not any(choice.what for choice in ways)


def _fit(aim: Aim, purpose: Purpose, typed: str) -> float:
    """How likely it is that a sentence means an aim, apart from the words of its label."""
    shared = min(overlap(typed, aim.about), 2)
    if aim.purpose is Purpose.FORESEEN:
        return 9 + shared
    if aim.purpose is Purpose.ANSWER:
        # An answer that was written for these very words is best, but only to a question.
        return 2 * shared + (3 if purpose is Purpose.LEARN else -2)
    if aim.purpose is purpose:
        # Getting on with the story is only what is left when no word has said otherwise.
        fit = 3.0 if purpose in (Purpose.PASS, Purpose.LEARN) else 6.0
    else:
        fit = 2.5 if aim.purpose is Purpose.PASS else 0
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
    aim = evolve(aim, then=partial(keep, aim)) if aim.keeps else aim
    if aim.choice.then:
        choice_moves(script, table.world, aim.key, aim.choice, on_win=aim.then)[0].act(table)
        return
    flair.reward_idea(script, table, typed)
    brought: Asset | None = None
    while True:
        world = table.world
        assets = {} if brought else {each.key: each for each in at_hand(world, typed, aim.person)}
        moves = [
            *_ways(script, world, aim, typed, brought),
            *(asset.offer(world) for asset in assets.values()),
        ]
        title = f"{label(script, world, aim.choice.label)}: how?"
        key = offer(table, PromptKind.SCENE, title, [*moves, _NEVER_MIND]).option.key
        if key not in assets:
            return
        brought = assets[key]


def _ways(script: Script, world: World, aim: Aim, typed: str, brought: Asset | None) -> list[Move]:
    """A move for each approach, with the one that the words suggest first."""
    guess = sounds_like(typed, aim.person)
    doer = _doer(world, typed)
    moves = []
    for approach in aim.allows:
        shifts = [] if approach in aim.suits else [Shift("improvising", -1)]
        if brought:
            shifts.append(brought.shift)
        key, choice = f"{aim.key}.{approach}", evolve(_by(aim, approach), by=doer.id)
        move = choice_moves(script, world, key, choice, aim.key, shifts, aim.then)[0]
        assert move.option.odds
        chance = move.option.odds.chance
        option = evolve(move.option, label=APPROACHES[approach][1], under=(), brief="")
        option = evolve(option, win=(*_kept(aim), *option.win))
        if brought:
            option = evolve(option, anyway=(*option.anyway, *brought.stakes(world)))
        suggested = approach is guess and chance >= attempts.POOR
        usual = approach in aim.suits[:1] and len(aim.suits) < len(aim.allows)
        standing = 4 if suggested else 2 if usual else 1 if approach in aim.suits else 0
        worth = standing + float(chance)
        if chance >= attempts.HOPELESS or approach in aim.suits[:1]:
            moves.append(Move(option, partial(_try, move, brought), worth))
    return _folded(moves, WAYS_IN_VIEW, "Another way…")


def _by(aim: Aim, approach: Approach) -> Choice:
    """An aim's choice by one approach. A failure that would cost nothing costs blood or time."""
    choice, fail = aim.choice, aim.choice.fail
    assert fail
    if not (choice.hidden or fail.clock or fail.fight or fail.sour):
        if approach in PHYSICAL and aim.purpose in _RISKY and not aim.keeps:
            fail = evolve(fail, text=f"{fail.text} You are hurt in the trying.", harm=Harm.MINOR)
        else:
            fail = evolve(fail, text=f"{fail.text} It has cost you time.", clock=1)
    using = choice.using if approach in aim.suits and approach not in SOCIAL else None
    return evolve(choice, approach=approach, resist=None, using=using, fail=fail)


def _try(move: Move, brought: Asset | None, table: Table) -> bool | None:
    if brought:
        brought.spend(table)
    if not table.explained("idea"):
        table.record(Hinted("To tell how an idea went in your own words, write a note.", "idea"))
    return move.act(table)
