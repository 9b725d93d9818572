"""What an idea could be after: whatever this scene really has to give."""

from collections.abc import Callable, Iterator, Mapping

from attrs import evolve

from engine.base.records import record
from engine.base.typed_text import checked_line
from engine.base.vocabulary import SOCIAL, Approach, Attitude, Kind, Pronoun, ThingKind, Tier
from engine.gm.rulings.conditions import has, is_here
from engine.gm.rulings.effects import HEAD_START
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import mentions
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.play.table import Table
from engine.prose.slots import literal
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.story.own_ways import own_way
from engine.systems.seam.checks import Edge

MOST_TIME_BOUGHT = MOST_TAKEN = 2
FAILS = "{It does not come off|It is harder than it looked|That is not how it goes}."
LONGEST_PRIZE = 40
_FAILURE = Effects(text=FAILS)
_OPENING = Edge("an opening", brief=True)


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
    then: Callable[[Table], None] | None = None
    """What follows a win, besides its choice's outcome."""
    plan: str = ""
    """The name of what a win sets up for a later scene, if it does."""

    def naming(self, typed: str) -> "Aim":
        """The aim with its prize called what the player typed."""
        name, win = checked_line(typed, "name", LONGEST_PRIZE), self.choice.win
        if self.plan:
            return evolve(self, plan=name)
        assert win and win.edge
        edge = evolve(win.edge, name=literal(name))
        return evolve(self, choice=evolve(self.choice, win=evolve(win, edge=edge)))


def aims(script: Script, world: World, typed: str) -> list[Aim]:
    """The aims that act on the scene, the story's own first."""
    choices = journey.open_choices(script, world)
    rolled = [choice for choice in choices.values() if choice.what and not choice.stay]
    scene = _Scene(script, world, rolled)
    return [
        *scene.hidden(typed),
        *scene.onward(),
        *scene.prizes(choices),
        *scene.people(),
        *scene.preparations(),
    ]


def in_passing(
    label: str, win: Effects, fail: Effects = _FAILURE, against: str = "", tier: Tier = Tier.FAIR
) -> Choice:
    """A roll that leaves the heroes where they are."""
    return Choice(label=label, against=against, tier=tier, win=win, fail=fail, stay=True)


def others_here(script: Script, world: World) -> Iterator[tuple[str, Person]]:
    """Whoever is here besides the party, by role."""
    for role in dict.fromkeys((*script.scene(world).people, *script.adventure.people)):
        person = script.person(world, role)
        if is_here(world, person) and person.id not in world.party:
            yield role, person


def scene_key(world: World, name: str) -> str:
    """A key for something that can be tried once in a scene."""
    return f"idea:{world.scene.id}:{name}"


def spare_key(world: World, name: str, most: int) -> str:
    """A key for something that can be tried so many times in a game, if any is left."""
    keys = (f"idea:{name}:{number}" for number in range(most))
    return next((key for key in keys if key not in world.used), "")


@record
class _Scene:
    """A beat, and the rolls on its menu that lead on from it."""

    script: Script
    world: World
    rolled: list[Choice]

    def hidden(self, typed: str) -> Iterator[Aim]:
        """The aims that the author foresaw, if the sentence has any cue that they ask for."""
        for key, choice in journey.open_choices(self.script, self.world, hidden=True).items():
            if not choice.cues or any(mentions(typed, cue) for cue in choice.cues):
                told = choice.then and choice.then == Effects(text=choice.then.text)
                purpose = (
                    Purpose.LEARN if told else Purpose.FORESEEN if choice.cues else Purpose.GET
                )
                yield Aim(key, purpose, choice, _natural(choice), about=" ".join(choice.cues))

    def onward(self) -> Iterator[Aim]:
        """Dealing with what the beat puts in the way, as its first roll would."""
        if not self.rolled:
            return
        model, written = self.rolled[0], self.script.beat(self.world).aim
        win, fail = self._passage("It works.", FAILS if self._turns_on_it else "It goes badly.")
        if written:
            win, fail = evolve(win, text=written.win), evolve(fail, text=written.fail)
        label = written.label if written else "Get past this"
        choice = _like(model, label, win, fail)
        suits = tuple(approach for each in self.rolled for approach in _natural(each))
        about = " ".join(each.label for each in self.rolled)
        key = f"else:{self.world.scene.id}.{self.world.scene.beat}"
        yield Aim(key, Purpose.PASS, choice, suits, about=about)

    @property
    def _turns_on_it(self) -> bool:
        """Whether failing the first roll leads somewhere other than winning it does."""
        win, fail = self.rolled[0].outcomes
        return (win.next, win.fight) != (fail.next, fail.fight)

    def _passage(self, won: str, failed: str) -> tuple[Effects, Effects]:
        win, fail = own_way(self.script.adventure.things, self.rolled)
        return evolve(win, text=won), evolve(fail, text=failed)

    def prizes(self, choices: Mapping[str, Choice]) -> Iterator[Aim]:
        """What a choice on the menu would win or buy, by some other way."""
        common = self._passage("", "")[0].gain if self.rolled else ()
        offered = set()
        for key, source in choices.items():
            outcome = source.win or source.then
            assert outcome
            bought = source.what or outcome.clock > 0 or outcome.money < 0 or outcome.fight
            prize = self._prize(source, outcome, common) if bought else None
            if prize is None or prize[1] in offered:
                continue
            purpose, label, win = prize
            offered.add(label)
            fail = Effects(text=FAILS, fight=outcome.fight, next=win.next if win.fight else ())
            if source.fail and not self.rolled:
                fail = evolve(fail, next=source.fail.next, fight=source.fail.fight)
            elif not source.stay and not win.fight:
                win, fail = self._leading_on(win, fail, outcome)
            who = source.against or next(iter(outcome.people), "")
            person = self.script.person(self.world, who) if who else None
            choice = evolve(_like(source, label, win, fail), stay=source.stay)
            yield Aim(key, purpose, choice, _natural(source), person=person, about=source.label)

    def _leading_on(self, win: Effects, fail: Effects, own: Effects) -> tuple[Effects, Effects]:
        """A prize's outcomes, which also leave the beat as its first roll would."""
        if not self.rolled:
            return evolve(win, next=own.next), evolve(fail, next=own.next)
        aim = self.script.beat(self.world).aim
        won, failed = self._passage(
            f"{win.text} {aim.win}" if aim else win.text,
            f"{FAILS} {aim.fail}" if aim else FAILS,
        )
        gain = tuple(dict.fromkeys((*won.gain, *win.gain)))
        lose = tuple(dict.fromkeys((*won.lose, *win.lose)))
        win = evolve(win, text=won.text, next=won.next, fight=won.fight, gain=gain, lose=lose)
        return win, failed

    def _prize(
        self, source: Choice, outcome: Effects, common: tuple[str, ...]
    ) -> tuple[Purpose, str, Effects] | None:
        """The chief thing that an outcome brings: its label, and the winning of it."""
        things = self.script.adventure.things
        gain = tuple(id for id in outcome.gain if things[id].kind is not ThingKind.TROUBLE)
        fresh = {things[id].kind: id for id in gain if id not in common and not has(self.world, id)}
        won = _benefits(outcome, gain)
        if id := fresh.get(ThingKind.ITEM):
            return Purpose.GET, f"Get {{{id}}}", evolve(won, text=f"You come away with {{{id}}}.")
        if ThingKind.CLUE in fresh:
            label = f"Find out what {{{source.against}}} knows" if source.against else ""
            text = "It works, and you learn something."
            return Purpose.LEARN, label or "Learn what there is to learn", evolve(won, text=text)
        if who := next(iter(outcome.recruit + outcome.ally), ""):
            label = f"Get {{{who}}} to join you" if outcome.recruit else f"Win {{{who}}} over"
            return Purpose.SWAY, label, evolve(won, text=f"{{{who}}} comes round to your side.")
        if id := fresh.get(ThingKind.DEED):
            return Purpose.PASS, f"Try for {{{id}}}", evolve(won, text="You bring it off.")
        if shed := [id for id in outcome.lose if _troubled(self.world, id)]:
            won = evolve(won, text="That is one trouble the fewer.", lose=tuple(shed))
            return Purpose.PASS, f"Be rid of {{{shed[0]}}}", won
        if outcome.money > 0 or outcome.steal:
            return Purpose.ROB, "Come away richer", evolve(won, text="You come away the richer.")
        if outcome.heal:
            return Purpose.REST, "Get some rest and care", evolve(won, text="It does you good.")
        if outcome.fight and not source.what:
            text = "You have the advantage when it starts."
            win = Effects(text=text, edge=_OPENING, fight=outcome.fight, next=outcome.next)
            return Purpose.ATTACK, "Start the fight on your terms", win
        return None

    def people(self) -> Iterator[Aim]:
        """Bringing round anyone here who could think better of the heroes."""
        for role, person in others_here(self.script, self.world):
            if person.attitude is not Attitude.LOYAL and not person.profile.villain:
                yield self._swaying(role, person)
                if person.want:
                    yield self._granting(role, person)
            if not person.standing:
                yield self._hold_over(role, person)
                if role in self.script.scene(self.world).people and self._can_join(person):
                    yield self._recruiting(role, person)

    def _swaying(self, role: str, person: Person) -> Aim:
        who, key = f"{{{role}}}", scene_key(self.world, f"sway:{role}")
        win = Effects(text=f"{who} thinks the better of you.", warm=(role,))
        fail = Effects(text=f"{who} takes it badly.", sour=(role,))
        choice = in_passing(f"Get on {who}'s good side", win, fail, role)
        allows = tuple(Approach) if person.pronoun is Pronoun.IT else SOCIAL[:-1]
        return Aim(key, Purpose.SWAY, choice, allows, allows, person)

    def _granting(self, role: str, person: Person) -> Aim:
        who, key = f"{{{role}}}", scene_key(self.world, f"grant:{role}")
        text = f"It is a step towards what {who} wants, and {{{role}.they}} will not forget it."
        win = Effects(text=text, warm=(role, role))
        fail = Effects(text=f"It is kindly meant, but does {who} no good.")
        choice = in_passing(f"Help {who} with {{{role}.their}} own trouble", win, fail)
        return Aim(key, Purpose.SWAY, choice, person=person, about=person.want)

    def _can_join(self, person: Person) -> bool:
        """Only a passer-by can come along, and only as the heroes' one companion."""
        alone = all(member.hero or member.lost for member in self.world.members)
        willing = person.attitude is not Attitude.HOSTILE and not person.profile.villain
        return alone and willing and person.profile.kind is Kind.HUMAN

    def _recruiting(self, role: str, person: Person) -> Aim:
        who, key = f"{{{role}}}", scene_key(self.world, f"join:{role}")
        win = Effects(text=f"{who} will come, once this is settled.", recruit=(role,))
        fail = Effects(text=f"{who} has other plans.")
        choice = in_passing(f"Get {who} to come with you", win, fail, role)
        return Aim(key, Purpose.SWAY, choice, (), SOCIAL[:-1], person, "recruit hire")

    def _hold_over(self, role: str, person: Person) -> Aim:
        who, key = f"{{{role}}}", scene_key(self.world, f"hold:{role}")
        win = Effects(
            text=f"You have something on {who} now, and {{{role}.they}} knows it.",
            edge=Edge(f"a hold over {who}", brief=True),
        )
        fail = Effects(text=f"{who} sees what you are at.", sour=(role,))
        choice = in_passing(f"Get a hold over {who}", win, fail, role)
        return Aim(key, Purpose.COERCE, choice, person=person)

    def preparations(self) -> Iterator[Aim]:
        """What can be tried anywhere: setting something up, and winning back lost time."""
        world, text = self.world, "It works, and what you do next will go the better for it."
        choice = in_passing("Gain an advantage here and now", Effects(text=text, edge=_OPENING))
        yield Aim(scene_key(world, "edge"), Purpose.PREPARE, choice)
        if key := spare_key(world, "take", MOST_TAKEN):
            win = Effects(text="It is yours.", edge=Edge("something useful"))
            choice = in_passing("Get hold of something to keep", win)
            yield Aim(key, Purpose.GET, choice, asks="What is it?")
        if (key := spare_key(world, "time", MOST_TIME_BOUGHT)) and not has(world, HEAD_START.id):
            win = Effects(text="It works, and buys you time.", clock=-1)
            win = win if world.clock else evolve(win, clock=0, head_start=True)
            choice = in_passing("Buy time, or hinder the other side", win, tier=Tier.HARD)
            yield Aim(key, Purpose.DELAY, choice)


def _troubled(world: World, id: str) -> bool:
    return id in world.things and world.things[id].kind is ThingKind.TROUBLE


def _benefits(outcome: Effects, gain: tuple[str, ...]) -> Effects:
    """The good that an outcome does, without its prose, its costs or where it leads."""
    return Effects(
        text="",
        gain=gain,
        money=max(outcome.money, 0),
        heal=outcome.heal,
        ally=outcome.ally,
        recruit=outcome.recruit,
        steal=outcome.steal,
    )


def _like(model: Choice, label: str, win: Effects, fail: Effects) -> Choice:
    """A choice with these outcomes, as hard as a written one."""
    return Choice(
        label=label,
        tier=model.tier,
        using=model.using,
        against=model.against,
        helped=model.helped,
        hindered=model.hindered,
        win=win,
        fail=fail,
    )


def _natural(choice: Choice) -> tuple[Approach, ...]:
    """The approach that a written choice takes. If it takes none, any will do."""
    return (choice.approach,) if choice.approach else tuple(Approach)
