"""Ideas that make ready: an advantage, time, a thing to keep or a plan."""

from collections.abc import Iterator

from engine.base.vocabulary import Kind, ThingKind, Tier
from engine.gm.ideas.aim import (
    OPENING,
    Aim,
    in_passing,
    is_willing,
    scene_key,
    spare_key,
)
from engine.gm.ideas.listeners import others_here
from engine.gm.rulings import effects
from engine.gm.rulings.assets import speaks_of_paying
from engine.gm.rulings.conditions import has
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import is_called
from engine.gm.rulings.narration import phrase
from engine.gm.script import Script
from engine.play.prompts import Stake, StakeKind
from engine.play.table import Table
from engine.state.events import Gained
from engine.state.people import Person
from engine.state.world import Holding, World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

MOST_TRIES = 2
"""How often a game allows each: buying something, winning time, setting something up."""
MOST_THINGS = 4
"""How often it allows taking something, or asking for it."""
PRICE = 1
LATER = "later tonight tomorrow case"
_KEPT_STAKES = {
    ThingKind.PLAN: Stake("help to call on, now or later", StakeKind.EDGE, 1),
    ThingKind.ITEM: Stake("yours to use when it would help", StakeKind.THING, 1),
}


def preparations(script: Script, world: World, typed: str) -> Iterator[Aim]:
    """What can be tried anywhere: an advantage now, time, or something for later."""
    text = "It does not settle the matter, but it gives you an opening."
    choice = in_passing("Gain an advantage here and now", Effects(text=text, edge=OPENING))
    yield Aim(scene_key(world, "edge"), Purpose.PREPARE, choice)
    if (key := spare_key(world, "time", MOST_TRIES)) and not has(world, effects.HEAD_START.id):
        win = time_won(world, "Whatever else comes of it, it wins you time.")
        choice = in_passing("Buy time, or hinder the other side", win, tier=Tier.HARD)
        yield Aim(key, Purpose.DELAY, choice)
    if key := spare_key(world, "plan", MOST_TRIES):
        win = Effects(text="That much is seen to, and you can call on it when the time is right.")
        choice = in_passing("Set something up for later", win)
        ask = "What have you set up, in a few words?"
        yield Aim(key, Purpose.PREPARE, choice, about=LATER, asks=ask, keeps=ThingKind.PLAN)
    sellers = any(_could_sell(person) for _, person in others_here(script, world))
    yield from _goods(world, sellers or speaks_of_paying(world, typed))


def time_won(world: World, text: str) -> Effects:
    """An outcome that sets the clock back or, if it has not moved, spares its next tick."""
    return Effects(text=text, clock=-1) if world.clock else Effects(text=text, head_start=True)


def _could_sell(person: Person) -> bool:
    return person.profile.kind is Kind.HUMAN and is_willing(person)


def _goods(world: World, for_sale: bool) -> Iterator[Aim]:
    if key := spare_key(world, "take", MOST_THINGS):
        win, fail = Effects(text="It is yours."), Effects(text="It is not to be had.")
        choice = in_passing("Get hold of something to keep", win, fail, tier=Tier.EASY)
        yield Aim(
            key, Purpose.GET, choice, asks="What is it, that you can carry?", keeps=ThingKind.ITEM
        )
    if for_sale and world.money >= PRICE and (key := spare_key(world, "buy", MOST_TRIES)):
        bought = Effects(text="The money changes hands, and it is yours.", money=-PRICE)
        choice = Choice(label="Buy some small thing", then=bought, stay=True)
        yield Aim(key, Purpose.BUY, choice, asks="What is it?", keeps=ThingKind.ITEM)


def kept_stakes(aim: Aim) -> tuple[Stake, ...]:
    """What an aim's prize is good for, if it has one to keep."""
    return (_KEPT_STAKES[aim.keeps],) if aim.keeps else ()


def at_stake(script: Script, world: World, name: str) -> str:
    """The thing of that name which the scene goes on offering, and so no idea can pocket."""
    for id in script.scene(world).prizes:
        thing = script.adventure.things[id]
        prize = phrase(script, world, thing.name)
        if thing.kind is ThingKind.ITEM and not has(world, id) and is_called(prize, name):
            return prize
    return ""


def keep(aim: Aim, table: Table) -> None:
    """Hold the prize of an aim that has one to keep."""
    assert aim.keeps
    # A promise lasts only while its giver is willing, but a thing is the heroes' for good.
    who = aim.person.id if aim.person and aim.keeps is ThingKind.PLAN else ""
    since = table.world.scene.visit
    table.record(Gained(Holding(aim.key, aim.prize, aim.keeps, who=who, since=since)))
