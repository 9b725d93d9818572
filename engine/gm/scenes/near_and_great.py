"""What a near miss can be bought for, and what a great success wins besides."""

from attrs import evolve

from engine.base.vocabulary import PHYSICAL, Harm, ThingKind
from engine.gm.rulings.attempts import MOMENTUM, SWAYED
from engine.gm.rulings.conditions import has
from engine.gm.rulings.stakes import ends, stakes
from engine.gm.script import Script
from engine.play.prompts import Option, Prompt, PromptKind
from engine.play.table import Table
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.systems.seam.sheets import EDGE

_PRIZES = (ThingKind.ITEM, ThingKind.CLUE, ThingKind.DEED, ThingKind.GOAL)


def after_near_miss(script: Script, table: Table, choice: Choice, actor: Person) -> Effects:
    """The failure, or else the win with a price on it, if that is on offer and is taken."""
    assert choice.win and choice.fail
    world = table.world
    priced = _priced(script, world, choice, actor)
    if priced is None:
        return choice.fail
    options = (
        Option("let-go", "Let it go", anyway=stakes(script, world, choice.fail)),
        Option("pay", "Press on, and pay for it", anyway=stakes(script, world, priced)),
    )
    if any(ends(option.anyway) for option in options):
        return choice.fail
    title = "A near miss. You can have it, at a price"
    chosen = table.choose(Prompt(PromptKind.SCENE, title, options, "let-go"))
    return priced if chosen == "pay" else choice.fail


def _priced(script: Script, world: World, choice: Choice, actor: Person) -> Effects | None:
    """A win that costs more than the failure would, if there is a prize in it to pay for."""
    win, fail, things = choice.win, choice.fail, script.adventure.things
    assert win and fail
    gains = (id for id in win.gain if id not in fail.gain and not has(world, id))
    if not (win.ally or win.recruit or any(things[id].kind in _PRIZES for id in gains)):
        return None
    clock, harm = win.clock + max(fail.clock, 0), fail.harm
    if choice.what in PHYSICAL and not harm and 2 * actor.health > actor.max_health:
        harm = Harm.MINOR
    else:
        clock += 1
    return evolve(win, clock=clock, harm=harm, edge=None)


def bonus(script: Script, world: World, choice: Choice, actor: Person) -> Effects | None:
    """What a great success adds: the author's, or else someone's regard, or else momentum."""
    assert choice.win
    if choice.great:
        return choice.great
    if ends(stakes(script, world, choice.win)):
        return None
    role = choice.against
    if role and choice.what in SWAYED and role not in choice.win.people:
        person = script.person(world, role)
        if person.up and not person.profile.villain and not person.standing:
            return Effects(text="", warm=(role,))
    moving = choice.win.edge == MOMENTUM or actor.sheet.find(EDGE, MOMENTUM.name)
    return None if moving else Effects(text="", edge=MOMENTUM)
