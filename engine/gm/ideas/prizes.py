"""Ideas that are after what the author put in a beat: the way on, and its prizes."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from engine.base.records import record
from engine.base.vocabulary import Approach, ThingKind
from engine.gm.ideas.aim import FAILS, MATTERS, OPENING, Aim
from engine.gm.ideas.telling import before_the_author
from engine.gm.rulings.attempts import HOPELESS, MOMENTUM
from engine.gm.rulings.conditions import has
from engine.gm.rulings.listening import Purpose
from engine.gm.scenes import journey
from engine.gm.scenes.choices import choice_moves
from engine.gm.script import Script
from engine.play.moves import Move
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.story.own_ways import own_way


def prizes(script: Script, world: World) -> list[Aim]:
    """The aims that the beat's own choices suggest."""
    choices = journey.open_choices(script, world)
    rolled = [choice for choice in choices.values() if choice.what and not choice.stay]
    scene = _Scene(script, world, rolled)
    return [*scene.hidden(), *scene.onward(), *scene.prizes(choices)]


def as_written(script: Script, world: World, typed: str) -> Iterator[Move]:
    """The menu's own choices, since an idea may come to one of them."""
    for key, choice in journey.open_choices(script, world).items():
        told = before_the_author(script, world, choice, typed)
        move = choice_moves(script, world, f"written:{key}", told, once=key)[0]
        if move.option.chance >= HOPELESS:
            yield move


@record
class _Scene:
    """A beat, and the rolls on its menu that lead on from it."""

    script: Script
    world: World
    rolled: list[Choice]

    def hidden(self) -> Iterator[Aim]:
        """The aims that the author foresaw. At a dilemma, one without cues is the third way."""
        for key, choice in journey.open_choices(self.script, self.world, hidden=True).items():
            purpose = Purpose.FORESEEN if choice.cues or self.rolled else Purpose.ONWARD
            yield Aim(key, purpose, choice, _natural(choice), about=" ".join(choice.cues))

    def onward(self) -> Iterator[Aim]:
        """Dealing with what the beat puts in the way, as its first roll would."""
        if not self.rolled:
            return
        model, written = self.rolled[0], self.script.beat(self.world).aim
        win, fail = self._passage("It works.", FAILS if self._turns_on_it else "It goes badly.")
        if written:
            win, fail = evolve(win, text=written.win), evolve(fail, text=written.fail)
        if all(map(_pays, self.rolled)) and not (win.gain or win.heal):
            win = evolve(win, edge=MOMENTUM)
        choice = _like(model, written.label if written else "Get past this", win, fail)
        suits = tuple(approach for each in self.rolled for approach in _natural(each))
        about = " ".join(each.label for each in self.rolled)
        key = f"else:{self.world.scene.id}.{self.world.scene.beat}"
        yield Aim(key, Purpose.ONWARD, choice, suits, about=about)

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
            purpose, name, win = prize
            offered.add(name)
            fail = Effects(text=FAILS, fight=outcome.fight, next=win.next if win.fight else ())
            if source.fail and not self.rolled:
                fail = evolve(fail, next=source.fail.next, fight=source.fail.fight)
            elif not source.stay and not win.fight:
                win, fail = self._leading_on(win, fail, outcome)
            who = source.against or next(iter(outcome.people), "")
            person = self.script.person(self.world, who) if who else None
            choice = evolve(_like(source, name, win, fail), stay=source.stay)
            yield Aim(key, purpose, choice, _natural(source), person=person, about=source.label)

    def _leading_on(self, win: Effects, fail: Effects, own: Effects) -> tuple[Effects, Effects]:
        """A prize's outcomes, which also leave the beat as its first roll would."""
        if not self.rolled:
            return evolve(win, next=own.next), evolve(fail, next=own.next)
        won, failed = self._passage(win.text, fail.text)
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
        if id := fresh.get(ThingKind.CLUE):
            about = f" about {MATTERS[id]}" if id in MATTERS else ""
            name = (
                f"Find out what {{{source.against}}} knows" if source.against else "Turn up a clue"
            )
            text = "One thing leads to another, and in the end to something worth knowing."
            return Purpose.LEARN, f"{name}{about}", evolve(won, text=text)
        if who := next(iter(outcome.recruit + outcome.ally), ""):
            name = f"Get {{{who}}} to join you" if outcome.recruit else f"Win {{{who}}} over"
            return Purpose.SWAY, name, evolve(won, text=f"{{{who}}} comes round to your side.")
        if ThingKind.DEED in fresh:
            name = f"{source.label}, your own way"
            return Purpose.PASS, name, evolve(won, text="You bring it off.")
        if shed := [id for id in outcome.lose if _troubled(self.world, id)]:
            won = evolve(won, text="That is one trouble the fewer.", lose=tuple(shed))
            return Purpose.PASS, f"Be rid of {{{shed[0]}}}", won
        if outcome.money > 0 or outcome.steal:
            return Purpose.ROB, "Come away richer", evolve(won, text="You come away the richer.")
        if outcome.heal:
            return Purpose.REST, "Get some rest and care", evolve(won, text="It does you good.")
        if outcome.fight and not source.what:
            text = "You have the advantage when it starts."
            win = Effects(text=text, edge=OPENING, fight=outcome.fight, next=outcome.next)
            return Purpose.ATTACK, "Start the fight on your terms", win
        return None


def _pays(choice: Choice) -> bool:
    win = choice.outcomes[0]
    return bool(win.gain or win.edge or win.money > 0)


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


def _like(model: Choice, name: str, win: Effects, fail: Effects) -> Choice:
    """A choice with these outcomes, as hard as a written one."""
    return Choice(
        label=name,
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
