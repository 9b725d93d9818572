"""Something else: the player says what they do, then picks what for."""

from functools import partial

from attrs import evolve

from engine.gm.ideas import readings
from engine.gm.ideas.guessing import Reading, weighed
from engine.gm.ideas.preparations import preparations
from engine.gm.ideas.replies import reaction
from engine.gm.ideas.ways import NEVER_MIND
from engine.gm.rulings.deeds import deed_of
from engine.gm.rulings.listening import Purpose, goes_on_to_ask
from engine.gm.rulings.mentions import goes_beyond, overlap
from engine.gm.rulings.narration import tell
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.play.moves import Move, folded, offer
from engine.play.prompts import BACK, Option, PromptKind
from engine.play.table import Table
from engine.prose.slots import literal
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
_ENOUGH = Move(Option(BACK, "No, that will do"))


def play_idea(script: Script, table: Table) -> None:
    """Play out an idea. If its aim may have met only a part of it, offer the others once more."""
    before, typed = table.world, table.typed
    taken = _ask_aim(script, table, typed)
    if taken and _is_partial(before, typed, taken) and _goes_on(script, before, table.world):
        _ask_aim(script, table, typed, more=True)


def _is_partial(world: World, typed: str, taken: Reading) -> bool:
    """Whether a reply was only near what was said, or asking is left over after a deed."""
    if taken.reply:
        wording = taken.move.option.label
        return not overlap(typed, wording) and goes_beyond(world, typed, wording)
    return taken.purpose not in (Purpose.LEARN, Purpose.REQUEST) and goes_on_to_ask(typed)


def _goes_on(script: Script, before: World, after: World) -> bool:
    """Whether something was tried, and the story is still where it was."""
    here = (before.scene.visit, before.scene.beat) == (after.scene.visit, after.scene.beat)
    calm = here and not (after.fight or after.ending)
    return calm and after.used != before.used and bool(journey.open_choices(script, after))


def _ask_aim(script: Script, table: Table, typed: str, more: bool = False) -> Reading | None:
    """Offer the aims, and play the one that is picked."""
    world = table.world
    found = [*readings.of_the_scene(script, world, typed)]
    own = [*readings.of_aims(script, world, typed, preparations(script, world, typed))]
    titles = {each.move.option.key: _TITLES[each.purpose] for each in found}
    moves = weighed([*found, *own], typed, AIMS_IN_VIEW)
    others = [move for move in moves if move.option.key in titles]
    listed = folded(others, AIMS_IN_VIEW, lambda move: titles[move.option.key])
    colour = Move(_COLOUR, partial(_only_tell, script, typed))
    buying = [each.move for each in own if each.purpose is Purpose.BUY]
    usual = [each.move for each in own if each.purpose is not Purpose.BUY]
    # The submenus keep one order, as do the aims of the first, so that their keys can be learnt.
    listed += [_as_said(move) for move in (*usual, colour, *buying)]
    listed.sort(key=lambda move: [*map([_AS_SAID, *_SUBMENUS].index, move.option.under)])
    if more:
        title, listed, default = "Were you after anything more?", [_ENOUGH, *listed], _ENOUGH
    else:
        title, listed, default = "What are you after?", [*listed, NEVER_MIND], moves[0]
    key = offer(table, PromptKind.SCENE, title, listed, default).option.key
    return next((each for each in (*found, *own) if each.move.option.key == key), None)


def _only_tell(script: Script, typed: str, table: Table) -> None:
    deed = literal(deed_of(table.world, typed).done)
    tell(script, table, f"{deed} {reaction(script, table.world, typed, watched=True)}")
    table.rule("It is part of the story, and changes no odds")


def _as_said(move: Move) -> Move:
    return evolve(move, option=evolve(move.option, under=(_AS_SAID,)))
