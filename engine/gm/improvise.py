"""Something else: the player's own idea, ruled on as one more choice of the beat."""

from collections.abc import Collection
from functools import partial

from attrs import evolve

from engine.adventure import Choice, Effects
from engine.gm import attempts
from engine.gm.choices import choice_moves
from engine.gm.improvised_phrases import APPROACHES, CONSEQUENCES
from engine.gm.script import Script
from engine.moves import Move, offer
from engine.prompts import BACK, Option, PromptKind
from engine.systems.seam.checks import Edge
from engine.table import Table
from engine.vocabulary import SOCIAL, Approach, Harm, ThingKind, Threat, Tier
from engine.world import World

NEVER_MIND = Move(Option(BACK, "Never mind"), lambda table, typed: None, worth=-1)
_PHYSICAL = (Approach.FORCE, Approach.AGILITY, Approach.CRAFT, Approach.UNCANNY)


def improvise_moves(script: Script, world: World, choices: Collection[Choice]) -> list[Move]:
    """The option to try something else, unless it has been tried at this menu."""
    if _mark(world) in world.marks:
        return []
    option = Option("else", "Something else…", asks="What do you try?")
    return [Move(option, partial(_pick_approach, script, choices))]


def _mark(world: World) -> str:
    return f"else:{world.scene.id}.{world.scene.beat}"


def _pick_approach(script: Script, choices: Collection[Choice], table: Table, typed: str) -> None:
    world = table.world
    moves = []
    for approach in Approach:
        choice = _ruling(script, world, choices, approach, table.flavour().below(60))
        key = f"{_mark(world)}.{approach}"
        best, *_ = choice_moves(script, world, key, choice, mark=_mark(world))
        moves.append(best)
    moves.sort(key=lambda move: -move.option.odds.chance if move.option.odds else 0)
    offer(table, PromptKind.SCENE, "How do you go about it?", [*moves, NEVER_MIND])


def _ruling(
    script: Script, world: World, choices: Collection[Choice], approach: Approach, wording: int
) -> Choice:
    """The idea as a choice: as hard as anything on the menu, and with none of its prizes."""
    rolled = [choice for choice in choices if choice.what]
    tiers = [Tier.FAIR, *(_tier(script, world, choice) for choice in rolled)]
    wins, fails = CONSEQUENCES[approach]
    opponent = next((choice.against for choice in rolled if choice.against), "")
    win = Effects(text=wins[wording % len(wins)])
    fail = Effects(
        text=fails[wording % len(fails)],
        clock=1,
        harm=Harm.MINOR if approach in _PHYSICAL else None,
        sour=(opponent,) if opponent and approach in SOCIAL else (),
    )
    model = next((choice for choice in rolled if not choice.stay), None)
    if model and model.win and model.fail:
        win, fail = _along(script, win, model.win), _along(script, fail, model.fail)
    else:
        win = evolve(win, edge=Edge("a plan of your own", brief=True))
    return Choice(
        label=APPROACHES[approach][1],
        approach=approach,
        tier=max(tiers, key=lambda tier: tier.rung),
        hindered=model.hindered if model else (),
        win=win,
        fail=fail,
        stay=model is None,
    )


def _tier(script: Script, world: World, choice: Choice) -> Tier:
    """How hard a choice is, counting a formidable or unwilling opponent as hard."""
    check = attempts.scripted_check(script, world, choice)
    if check.against is None:
        return choice.tier
    formidable = check.against.profile.threat.rung >= Threat.TOUGH.rung
    return Tier.HARD if formidable or check.steps < 0 else Tier.FAIR


def _along(script: Script, own: Effects, model: Effects) -> Effects:
    """An outcome that leads where the model's does, with what the story needs to go on."""
    needed = (ThingKind.FLAG, ThingKind.GOAL, ThingKind.TROUBLE)
    gain = tuple(id for id in model.gain if script.adventure.things[id].kind in needed)
    return evolve(
        own,
        next=model.next,
        fight=model.fight,
        gain=gain,
        leave=model.leave,
        clock=max(own.clock, model.clock),
    )
