"""Something that an idea could be after."""

from collections.abc import Callable

from attrs import evolve

from engine.base.records import record
from engine.base.typed_text import checked_line
from engine.base.vocabulary import SOCIAL, Approach, Attitude, ThingKind, Tier
from engine.gm.ideas.listeners import Listener
from engine.gm.rulings.listening import Purpose
from engine.play.table import Table
from engine.prose.retelling import turned
from engine.prose.slots import literal
from engine.state.people import Person
from engine.state.world import OWN, World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Edge

FAILS = "{It does not come off|It is harder than it looked|That is not how it goes}."
LONGEST_PRIZE = 40
_FAILURE = Effects(text=FAILS)
MATTERS = {"secret": "what lies behind this", "way": "the way in"}
"""What the clues that every plot has are about, in words that give nothing away."""
KINDLY = tuple(approach for approach in SOCIAL if approach is not Approach.MENACE)
PROMISE = f"{OWN}promise:"
"""How the id of a promise begins."""
OPENING = Edge("an opening", brief=True)


@record
class Aim:
    """Something to try for, as a choice whose approach is still to be picked."""

    key: str
    """It can be tried once. An aim that stands for a written choice has that choice's key."""
    purpose: Purpose
    choice: Choice
    suits: tuple[Approach, ...] = tuple(Approach)
    """The approaches that are no harder than the choice says."""
    allows: tuple[Approach, ...] = tuple(Approach)
    person: Person | None = None
    about: str = ""
    """More words that a sentence which means this aim might use."""
    asks: str = ""
    """The question that names its prize, if the player is to do that."""
    prize: str = "{}"
    """What a win leaves the heroes with. The player's name for it fills the braces."""
    keeps: ThingKind | None = None
    """The sort of thing that the prize is, unless it is the edge in the choice's outcome."""
    then: Callable[[Table], None] | None = None
    """What follows a win, besides its choice's outcome."""
    other: Listener | None = None
    """Who is to answer it, which an extra can do though it is no `person`."""

    def naming(self, typed: str) -> "Aim":
        """The aim with its prize called what the player typed."""
        words = turned(checked_line(typed, "name", LONGEST_PRIZE))
        name, win = self.prize.format(words), self.choice.win
        if self.keeps:
            return evolve(self, prize=name)
        assert win and win.edge
        edge = evolve(win.edge, name=literal(name))
        return evolve(self, choice=evolve(self.choice, win=evolve(win, edge=edge)))


def in_passing(
    label: str, win: Effects, fail: Effects = _FAILURE, against: str = "", tier: Tier = Tier.FAIR
) -> Choice:
    """A roll that leaves the heroes where they are."""
    return Choice(label=label, against=against, tier=tier, win=win, fail=fail, stay=True)


def is_willing(person: Person) -> bool:
    """Whether someone could be asked for anything."""
    return person.attitude is not Attitude.HOSTILE and not person.profile.villain


def scene_key(world: World, name: str) -> str:
    """A key for something that can be tried once in a scene."""
    return f"idea:{world.scene.id}:{name}"


def spare_key(world: World, name: str, most: int) -> str:
    """A key for something that can be tried so many times in a game, if any is left."""
    keys = (f"{OWN}{name}:{number}" for number in range(most))
    return next((key for key in keys if key not in world.used), "")
