"""Free play: no script, and the player calls for whatever comes next."""

from contextlib import suppress
from functools import partial

from attrs import evolve

from engine.base.vocabulary import Result
from engine.gm.fights import turns
from engine.gm.free_play import (
    adjusting,
    belongings,
    cards,
    clocks,
    people,
    places,
    rolls,
    scenes,
    tension,
    threads,
)
from engine.gm.free_play.cards import Deck
from engine.gm.free_play.selection import BackedOut, Calls, pick
from engine.gm.rulings.flair import flair_moves
from engine.gm.scenes import endings
from engine.gm.script import Script
from engine.play.moves import Move, offer
from engine.play.prompts import Option, PromptKind
from engine.play.table import Table
from engine.state.world import World
from engine.story.adventure import DEATH, Ending

IDLE_SCENES = 4

_MORE = ("More…",)
_END = "end"
_ENDINGS = {
    Result.TRIUMPH: ("A triumph", "It is done, and well."),
    Result.PRICE: ("A costly win", "It is done, and paid for."),
    Result.DEFEAT: ("A defeat", "It was not to be."),
}


def begin(script: Script, table: Table) -> None:
    """Set the first scene."""
    scenes.rolled(script, table)
    table.tell(
        "There is no script. Swear a vow or start a thread, say what scene you expect, "
        "ask the oracle when you do not know, and write down what happens in notes."
    )


def play(script: Script, table: Table, deck: Deck | None) -> None:
    """Play one call of the player's, or one turn of a fight."""
    if table.world.fight:
        turns.turn(script, table)
    else:
        with suppress(BackedOut):
            moves = _moves(script, table.world, deck)
            offer(table, PromptKind.SCENE, "What do you call for?", moves)
    if table.world.heroes_dead and not table.world.ending:
        endings.end(script, table, DEATH)


def _moves(script: Script, world: World, deck: Deck | None) -> list[Move]:
    # The default is a new scene, then after a few empty ones an ending, so defaults get there.
    worths = {scenes.ROLLED: 1, _END: 2 if world.scene.count(scenes.IDLE) >= IDLE_SCENES else 0}
    moves = [
        Move(option, partial(call, script), worths.get(option.key, 0))
        for option, call in _calls(world, deck)
    ]
    for move in (*flair_moves(script, world), *script.system.checks.scene_moves(world, trade=True)):
        # A submenu shows the odds of what is in it, so a roll, such as first aid, stays outside.
        under = move.option.under if move.option.odds else _MORE + move.option.under
        option = evolve(move.option, under=under)
        moves.append(evolve(move, option=option, worth=0))
    return moves


def _calls(world: World, deck: Deck | None) -> Calls:
    yield from rolls.calls(world)
    yield from scenes.calls(world)
    yield from cards.calls(deck) if deck else ()
    yield from threads.calls(world)
    yield from clocks.calls(world)
    yield from people.calls(world)
    yield from belongings.calls(world, ("Things and places…",))
    yield from places.calls(world, ("Things and places…",))
    for by, label in ((1, "Raise the tension"), (-1, "Lower the tension")):
        yield Option(f"tension{by}", label, under=_MORE), partial(_shift, by)
    yield Option("award", "Award experience", under=_MORE), adjusting.award
    yield Option("spend", "Spend experience", under=_MORE), adjusting.spend
    yield Option(_END, "An ending", under=_MORE), _end


def _shift(by: int, script: Script, table: Table) -> None:
    tension.shift(table, by)


def _end(script: Script, table: Table) -> None:
    result = pick(table, "How does it end?", _ENDINGS, lambda each: _ENDINGS[each][0])
    title, text = _ENDINGS[result]
    endings.conclude(script, table, str(result), Ending(title=title, result=result, text=text))
