"""What a rule that can see the world, and change it, is run at."""

from abc import abstractmethod
from collections.abc import Callable

from attrs import evolve as change

from engine.base.event_bases import Event
from engine.base.streams import Stream
from engine.dice.dice import Dice, Roller
from engine.play.prompts import Prompt
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.counters import Counter, with_count
from engine.state.people import Person, Sheet, State
from engine.state.world import World


class Table(Dice):
    """Dice, the world, and the means to change it."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.start = world
        """The world as it was when this command began."""
        self.typed = ""
        """The words that came with the latest answer, until the next question is put."""

    @abstractmethod
    def record(self, event: Event) -> None:
        """Make something a fact."""

    @abstractmethod
    def choose(self, prompt: Prompt) -> str:
        """The key of the option that the player picks."""

    @abstractmethod
    def flavour(self) -> Stream:
        """Chance for wording, which never disturbs the dice."""

    def decide(self, by: Roller, default: str, prompt: Callable[[], Prompt]) -> str:
        return self.choose(prompt()) if by.player else default

    def show(self, event: Callable[[], Event]) -> None:
        self.record(event())

    def now(self, person: Person) -> Person:
        """Someone as they are now, since a `Person` in hand does not change with the world."""
        return self.world.people[person.id]

    def tell(self, text: str) -> None:
        """Tell some of the story."""
        if text:
            self.record(e.Told(text))

    def rule(self, text: str) -> None:
        """Say what the rules make of something."""
        self.record(e.Ruled(text))

    def explained(self, topic: str) -> bool:
        """Whether a mechanic has had its hint."""
        return topic in self.world.hints

    def hint(self, topic: str, text: str) -> None:
        """Explain a mechanic, if this adventure teaches and it has not come up before."""
        if self.world.premise.teaches and not self.explained(topic):
            self.record(e.Hinted(text, topic))

    def mark_scene(self, counter: Counter, value: int = 1) -> None:
        """Set a counter that is forgotten when the scene ends."""
        if self.world.scene.count(counter) != value:
            self.record(e.SceneCounterSet(counter, value))

    def pay(self, amount: int) -> None:
        """Take money from the heroes, as far as they have it, or give it if negative."""
        before, premise = self.world.money, self.world.premise
        after = max(0, before - amount)
        if after != before:
            sign = "+" if after > before else "-"
            text = f"{sign}{premise.price(abs(after - before))} (now {after})"
            self.record(e.MoneyChanged(text, after))

    def set_health(self, person: Person, health: int, state: State = State.UP) -> None:
        """Record someone's health and whether they are on their feet."""
        self.record(e.HealthChanged(person.id, health, state))

    def set_counter(self, person: Person, counter: Counter, value: int) -> None:
        """Record one of someone's running numbers."""
        if self.now(person).count(counter) != value:
            self.record(e.CounterSet(person.id, counter, value))

    def set_sheet(self, person: Person, sheet: Sheet) -> None:
        """Record a change to someone's sheet that leaves their full health as it was."""
        self.record(e.SheetChanged(person.id, sheet, self.now(person).max_health))

    def place(self, person: Person, place: int) -> None:
        """Put a fighter somewhere."""
        self.record(f.FighterChanged(person.id, change(self.world.fighter(person), place=place)))

    def mark(self, person: Person, counter: Counter, value: int = 1) -> None:
        """Mark a fighter. The value 0 clears the mark."""
        fighter = self.world.fighter(person)
        if fighter.mark(counter) != value:
            marks = with_count(fighter.marks, counter, value)
            self.record(f.FighterChanged(person.id, change(fighter, marks=marks)))

    def withdraw(self, *people: Person) -> None:
        """Take fighters out of the fight on their feet."""
        for person in people:
            self.record(f.FighterChanged(person.id, change(self.world.fighter(person), away=True)))

    def take_stunt(self, person: Person) -> int:
        """The bonus for description that this roll of someone's uses up."""
        stunt = self.world.stunt if person.id in self.world.party else 0
        if stunt:
            self.record(e.StuntSet(0))
        return stunt


def roller(world: World, person: Person) -> Roller:
    """Someone as the owner of a roll."""
    return Roller(person.label, person.id in world.party)
