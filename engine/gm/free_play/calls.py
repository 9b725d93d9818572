"""Free play: no script, and the player calls for whatever comes next."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from attrs import evolve

from engine.base.text import capital, with_article
from engine.base.vocabulary import Approach, Hazard, Opening, Result, Tier
from engine.gm.fights import turns
from engine.gm.free_play.people import adjust, bring_in
from engine.gm.free_play.selection import BackedOut, pick, select, someone
from engine.gm.ideas.approaches import APPROACHES
from engine.gm.oracle import roll_table
from engine.gm.rulings import attempts, effects
from engine.gm.rulings.flair import flair_moves
from engine.gm.scenes import endings, journey
from engine.gm.script import Script
from engine.play.moves import Move, offer
from engine.play.prompts import Option, PromptKind
from engine.play.table import Table
from engine.state import events as e
from engine.state.counters import Counter
from engine.state.fight import Field
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import DEATH, Ending

IDLE_SCENES = 4
_IDLE = Counter("idle")
"""How many scenes in a row before this one were left with nothing done."""

Call = Callable[[Script, Table, str], object]

_ENDINGS = {
    Result.TRIUMPH: Ending(title="A triumph", result=Result.TRIUMPH, text="It is done, and well."),
    Result.PRICE: Ending(
        title="A costly win", result=Result.PRICE, text="It is done, and paid for."
    ),
    Result.DEFEAT: Ending(title="A defeat", result=Result.DEFEAT, text="It was not to be."),
}


def begin(script: Script, table: Table) -> None:
    """Set the first scene."""
    _scene(script, table, "")
    table.tell(
        "There is no script. Call for what you need, ask the oracle when you do not know, "
        "and write down what happens in notes."
    )


def play(script: Script, table: Table) -> None:
    """Play one call of the player's, or one turn of a fight."""
    if table.world.fight:
        turns.turn(script, table)
    else:
        with suppress(BackedOut):
            offer(table, PromptKind.SCENE, "What do you call for?", _calls(script, table.world))
    if table.world.heroes_dead:
        endings.end(script, table, DEATH)


def _calls(script: Script, world: World) -> list[Move]:
    def call(act: Call, option: Option, worth: float = 0) -> Move:
        def make(table: Table, typed: str) -> None:
            act(script, table, typed)

        return Move(option, make, worth)

    scene, person, clock, more = ("A scene…",), ("A person…",), ("A clock…",), ("More…",)
    check = ("A check…",)
    moves = [
        call(_check, Option("check", "A check", under=check)),
        call(
            _check,
            Option("own-check", "A check, in your words", under=check, asks="What do you try?"),
        ),
        call(_contest, Option("contest", "A contest")),
        call(_fight, Option("fight", "A fight")),
        call(_scene, Option("scene", "A rolled scene", under=scene), worth=1),
        call(_scene, Option("own-scene", "A scene of your own", under=scene, asks="Where?")),
        call(bring_in, Option("person", "A rolled person", under=person)),
        call(bring_in, Option("own-person", "Someone you name", under=person, asks="Who?")),
        call(_clock, Option("clock", "Replace the clock", under=clock, asks="What is the threat?")),
    ]
    name, size = world.premise.clock, world.premise.clock_size
    for by, possible in ((1, world.clock < size), (-1, world.clock > 0)):
        if possible:
            moves.append(
                call(partial(_tick, by), Option(f"tick{by}", f"{name} {by:+}", under=clock))
            )
    moves.append(call(adjust, Option("adjust", "Adjust someone")))
    extras = [*flair_moves(script, world), *script.system.checks.scene_moves(world, trade=True)]
    for move in extras:
        option = evolve(move.option, under=more + move.option.under)
        moves.append(evolve(move, option=option, worth=0))
    # The default is a new scene, then after a few empty ones an ending, so defaults get there.
    idle = world.scene.count(_IDLE) >= IDLE_SCENES
    return [*moves, call(_end, Option("end", "An ending"), worth=2 * idle)]


def _scene(script: Script, table: Table, typed: str) -> None:
    tables, chance = script.adventure.lore.tables, table.flavour()
    journey.lapse_brief_traits(table)
    title = capital(typed or roll_table(tables, "place", chance)[1])
    empty = table.world.scene.count(_IDLE) + 1 if set(table.world.scene.taken) == {"scene"} else 0
    table.record(e.SceneEntered("", title, table.world.scene.visit + 1))
    table.mark_scene(_IDLE, min(empty, IDLE_SCENES))
    if not typed:
        table.tell(roll_table(tables, "twist", chance)[1])


def _check(script: Script, table: Table, typed: str) -> None:
    what = _what(table, hazards=True)
    _roll(script, table, what, {capital(tier): (tier, None) for tier in Tier})


def _contest(script: Script, table: Table, typed: str) -> None:
    rival = someone(table, "Against whom?", party=False)
    _roll(
        script, table, _what(table, hazards=False), {f"Against {rival.short}": (Tier.FAIR, rival)}
    )


def _what(table: Table, hazards: bool) -> Approach | Hazard:
    options: dict[Option, Approach | Hazard] = {
        Option(str(approach), label, under=(menu,)): approach
        for approach, (menu, label) in APPROACHES.items()
    }
    if hazards:
        options |= {Option(str(h), f"Resist {h}", under=("Resist something…",)): h for h in Hazard}
    return select(table, "How?", options)[0]


def _roll(
    script: Script,
    table: Table,
    what: Approach | Hazard,
    ways: dict[str, tuple[Tier, Person | None]],
) -> None:
    options = {}
    for title, (tier, rival) in ways.items():
        check = attempts.check_for(table.world, what, tier, rival)
        tries = attempts.contenders(script, table.world, check)
        for actor, own, odds in tries:
            label = f"{title} ({actor.short})" if len(tries) > 1 else title
            key, note = f"{what}.{tier}/{actor.id}", attempts.shifts_note(own)
            option = Option(key, label, odds, note=note, under=(title,), brief=actor.name)
            options[option] = (label, actor, own, odds)
    label, actor, check, odds = select(table, "Roll it", options)[0]
    success = attempts.roll(script, table, actor, check).rolled_well
    table.record(e.Staked(label, float(odds.chance), success))


def _fight(script: Script, table: Table, typed: str) -> None:
    foes = script.adventure.lore.foes
    options = {Option("known", "Someone you have met"): ""}
    for id, foe in sorted(foes.items(), key=lambda item: item[1].threat.rung):
        under = (f"{capital(with_article(foe.threat))} foe…",)
        options[
            Option(f"foe:{id}", capital(foe.name), note=f"{foe.kind}, {foe.style}", under=under)
        ] = id
    id = select(table, "Against what?", options)[0]
    named = [] if id else [someone(table, "Against whom?", party=False)]
    kinds = (
        [foes[id]] * pick(table, "How many?", range(1, turns.MOST_FOES + 1), "{} of them")
        if id
        else []
    )
    opening = pick(table, "How does it open?", Opening, "Opening: {}")
    turns.begin(script, table, Field(opening, turns.DISTANCES[opening]), named, kinds)


def _clock(script: Script, table: Table, typed: str) -> None:
    table.record(e.ClockSet(typed, pick(table, "How many steps?", (4, 6, 8, 10, 12), "{} steps")))


def _tick(by: int, script: Script, table: Table, typed: str) -> None:
    effects.move_clock(script, table, by)
    if table.world.clock == table.world.premise.clock_size:
        table.rule("The clock is full: the threat comes to pass")


def _end(script: Script, table: Table, typed: str) -> None:
    options = {Option(str(result), ending.title): ending for result, ending in _ENDINGS.items()}
    ending = select(table, "How does it end?", options)[0]
    endings.conclude(script, table, str(ending.result), ending)
