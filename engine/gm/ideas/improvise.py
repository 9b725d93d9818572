"""Something else: the player says what they do, then picks what for."""

from collections.abc import Iterable, Iterator
from functools import partial

from attrs import evolve

from engine.gm.ideas.ahead import too_soon
from engine.gm.ideas.aim import Aim
from engine.gm.ideas.answers import answers, to_the_point
from engine.gm.ideas.guessing import Reading, weighed
from engine.gm.ideas.people import people
from engine.gm.ideas.preparations import kept_stakes, preparations, promises
from engine.gm.ideas.prizes import as_written, prizes
from engine.gm.ideas.ways import NEVER_MIND, ask_how
from engine.gm.rulings.conditions import is_here
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import names
from engine.gm.rulings.narration import label
from engine.gm.scenes import journey
from engine.gm.scenes.choices import outcome_stakes
from engine.gm.scenes.inquiries import inquiry_moves, leads
from engine.gm.script import Script
from engine.play.moves import Move, folded, offer
from engine.play.prompts import Option, PromptKind
from engine.play.table import Table
from engine.prose.retelling import retold
from engine.state.world import World

AIMS_IN_VIEW = 5
_AS_SAID = "Just what you said, for now or for later…"
_SUBMENUS = {
    "Something else that could be done here…": (
        *(Purpose.FORESEEN, Purpose.WRITTEN, Purpose.ONWARD, Purpose.PASS, Purpose.GET),
        *(Purpose.ATTACK, Purpose.REST, Purpose.ROB, Purpose.AHEAD, Purpose.RULED_OUT),
    ),
    "To find something out…": (Purpose.LEARN, Purpose.ANSWER),
    "Something from someone…": (
        *(Purpose.SWAY, Purpose.REQUEST, Purpose.COERCE, Purpose.TELL, Purpose.GIVE),
    ),
}
_TITLES = {purpose: title for title, purposes in _SUBMENUS.items() for purpose in purposes}
_COLOUR = Option("colour", "Nothing: it is only for the story")
_BOTH = Move(
    Option("both", "To have it both ways"),
    lambda table: table.rule("This story has no third way here: it is one or the other"),
)


def idea_move(script: Script) -> Move:
    """The option to try something that is not on the menu."""
    return Move(
        Option("else", "Something else…", asks="What do you do?"), partial(_ask_aim, script)
    )


def _ask_aim(script: Script, table: Table) -> None:
    world, typed = table.world, table.typed
    readings = [*_readings(script, world, typed)]
    own = [
        _aiming(script, world, aim, typed)
        for aim in _open(world, preparations(script, world, typed))
    ]
    titles = {each.move.option.key: _TITLES[each.purpose] for each in readings}
    moves = weighed([*readings, *own], typed, AIMS_IN_VIEW)
    others = [move for move in moves if move.option.key in titles]
    listed = folded(others, AIMS_IN_VIEW, lambda move: titles[move.option.key])
    colour = Move(_COLOUR, partial(_only_tell, typed))
    # The submenus keep one order, as do the aims of the first, so that their keys can be learnt.
    listed += [_as_said(move) for move in (*(each.move for each in own), colour)]
    listed.sort(key=lambda move: [*map([_AS_SAID, *_SUBMENUS].index, move.option.under)])
    offer(table, PromptKind.SCENE, "What are you after?", [*listed, NEVER_MIND], moves[0])


def _only_tell(typed: str, table: Table) -> None:
    table.tell(retold(typed, table.world.able))
    table.rule("It is part of the story, and changes no odds")


def _as_said(move: Move) -> Move:
    return evolve(move, option=evolve(move.option, under=(_AS_SAID,)))


def _open(world: World, aims: Iterable[Aim]) -> Iterator[Aim]:
    return (aim for aim in aims if aim.choice.again or aim.key not in world.used)


def _readings(script: Script, world: World, typed: str) -> Iterator[Reading]:
    """What this scene and its people have to give, and what is on the menu already."""
    aims = (
        *prizes(script, world),
        *people(script, world, typed),
        *promises(script, world, typed),
        *answers(script, world, typed),
        *too_soon(script, world, typed),
    )
    yield from (_aiming(script, world, aim, typed) for aim in _open(world, aims))
    near = {
        lead.key: lead.inquiry.text for lead in leads(script, world) if to_the_point(typed, lead)
    }
    for move in inquiry_moves(script, world):
        unfolded = evolve(move, option=evolve(move.option, under=()))
        yield Reading(unfolded, Purpose.LEARN, near.get(move.option.key, ""))
    for move in as_written(script, world):
        yield Reading(move, Purpose.WRITTEN)
    if _is_bare_dilemma(script, world):
        yield Reading(_BOTH, Purpose.ONWARD)


def _aiming(script: Script, world: World, aim: Aim, typed: str) -> Reading:
    outcome = aim.choice.win or aim.choice.then
    assert outcome
    stakes = (*kept_stakes(aim), *outcome_stakes(script, world, aim.choice, outcome))
    key = f"{aim.key}:{aim.person.id}" if aim.keeps and aim.person else aim.key
    note = "you name it" if aim.asks else "" if aim.choice.stay else "moves the story on"
    option = Option(
        key, label(script, world, aim.choice.label), anyway=stakes, note=note, asks=aim.asks
    )
    person = aim.person if aim.choice.stay else None
    aside = bool(person and not (names(typed, person) and is_here(world, person)))
    move = Move(option, partial(ask_how, script, aim, typed))
    return Reading(move, aim.purpose, aim.about, aside)


def _is_bare_dilemma(script: Script, world: World) -> bool:
    """Whether the menu is a choice of sure ways on, and its author wrote no other."""
    ways = [choice for choice in journey.open_choices(script, world).values() if not choice.stay]
    foreseen = any(choice.hidden and not choice.cues for choice in script.beat(world).choices)
    return len(ways) > 1 and not foreseen and not any(choice.what for choice in ways)
