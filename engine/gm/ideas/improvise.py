"""Something else: the player's own idea, ruled on as one more choice of the beat."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice

from attrs import evolve, frozen

from engine.base.vocabulary import SOCIAL, Approach, Harm, Standing, ThingKind, Threat, Tier
from engine.gm.ideas import listening
from engine.gm.ideas.improvised_phrases import APPROACHES, CONSEQUENCES, REPLIES
from engine.gm.rulings import attempts
from engine.gm.scenes.choices import choice_moves
from engine.gm.script import Script
from engine.play.moves import Move, offer
from engine.play.prompts import BACK, Option, PromptKind
from engine.play.table import Table
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Edge, Shift

NEVER_MIND = Move(Option(BACK, "Never mind"), lambda table, typed: None, worth=-1)
_PHYSICAL = (Approach.FORCE, Approach.AGILITY, Approach.CRAFT, Approach.UNCANNY)
_NEEDED = (ThingKind.FLAG, ThingKind.GOAL, ThingKind.TROUBLE)
"""The kinds of thing that the story cannot go on without."""


def improvise_moves(script: Script, world: World, choices: Collection[Choice]) -> list[Move]:
    """The option to try something else, unless it has been tried at this menu."""
    if _key(world) in world.used:
        return []
    option = Option("else", "Something else…", asks="What do you try?")
    return [Move(option, partial(_pick_approach, script, choices))]


def _key(world: World) -> str:
    return f"else:{world.scene.id}.{world.scene.beat}"


def _pick_approach(script: Script, choices: Collection[Choice], table: Table, typed: str) -> None:
    world = table.world
    idea = _Idea(script, world, [choice for choice in choices if choice.what], typed)
    likeliest, moves = listening.sounds_like(typed, idea.person(idea.listener)), []
    doer = listening.addressed(typed, world.able)
    for approach in Approach:
        choice = idea.ruling(approach, table.flavour().below(60))
        shifts = idea.shifts(approach, likeliest)
        key = f"{_key(world)}.{approach}"
        tries = choice_moves(script, world, key, choice, once=_key(world), shifts=shifts)
        move = next((m for m in tries if doer and m.option.key == f"{key}/{doer.id}"), tries[0])
        option = evolve(move.option, label=choice.label, under=())
        moves.append(evolve(move, option=option, worth=approach is likeliest))
    moves.sort(key=lambda move: (-move.worth, -move.option.odds.chance if move.option.odds else 0))
    guess = likeliest and f"{APPROACHES[likeliest][1]}, by the sound of it. Or pick another way"
    title = guess or "How do you go about it?"
    offer(table, PromptKind.SCENE, title, [*moves, NEVER_MIND])


@frozen
class _Idea:
    """What the player typed, beside the rolls that the author offered."""

    script: Script
    world: World
    rolled: list[Choice]
    typed: str

    def person(self, role: str) -> Person | None:
        return self.script.person(self.world, role) if role else None

    @property
    def opponent(self) -> str:
        """The role that the menu's rolls are against, if any is."""
        return next((choice.against for choice in self.rolled if choice.against), "")

    @property
    def listener(self) -> str:
        """The role of whoever here the idea names, or else the opponent's."""
        script, world = self.script, self.world
        here = {
            person.id: role
            for role in (*script.scene(world).people, *script.adventure.people)
            if (person := script.person(world, role)).id in world.scene.present and person.up
        }
        named = listening.addressed(self.typed, (world.people[id] for id in here))
        return here[named.id] if named else self.opponent

    def shifts(self, approach: Approach, likeliest: Approach | None) -> list[Shift]:
        """The opponent's feelings, and help for the approach that the words describe."""
        opponent = self.person(self.opponent)
        spoken_to = opponent and self.listener == self.opponent
        feelings = attempts.leverage(opponent, approach) if opponent and spoken_to else ()
        helps = ["a clear plan"] * (approach is likeliest)
        if likeliest in (approach, None):
            helps += islice(self._brought_in(approach), 1)
        return [*feelings, *map(Shift, helps)]

    def _brought_in(self, approach: Approach) -> Iterator[str]:
        world = self.world
        for feature in world.scene.features:
            if listening.mentions(self.typed, feature):
                yield f"the {feature}"
        for thing in world.things.values():
            counted = thing.helps is approach or thing.kind is not ThingKind.ITEM
            if not counted and listening.mentions(self.typed, thing.name):
                yield thing.name
        here = (world.people[id] for id in world.scene.present)
        allies = (person for person in here if person.up and person.standing is Standing.ALLY)
        if ally := listening.addressed(self.typed, allies):
            yield f"your ally {ally.short}"

    def ruling(self, approach: Approach, wording: int) -> Choice:
        """The idea as a choice, as hard as anything on the menu."""
        listener = self.listener if approach in SOCIAL else ""
        wordings = REPLIES[approach] if listener else CONSEQUENCES[approach]
        won, failed = (w[wording % len(w)].replace("{who", "{" + listener) for w in wordings)
        harm = Harm.MINOR if approach in _PHYSICAL else None
        win = Effects(text=won)
        fail = Effects(text=failed, clock=1, harm=harm, sour=(listener,) if listener else ())
        onward = [choice for choice in self.rolled if not choice.stay]
        alike = [choice for choice in onward if choice.approach is approach]
        model = next(iter(alike or onward), None)
        if model and model.win and model.fail:
            win = self._along(win, model.win, prizes=bool(alike))
            fail = self._along(fail, model.fail, prizes=False)
        else:
            win = evolve(win, edge=Edge("a plan of your own", brief=True))
        return Choice(
            label=APPROACHES[approach][1],
            approach=approach,
            tier=max([Tier.FAIR, *map(self._tier, self.rolled)], key=lambda tier: tier.rung),
            hindered=model.hindered if model else (),
            win=win,
            fail=fail,
            stay=model is None,
        )

    def _tier(self, choice: Choice) -> Tier:
        """How hard a choice is, counting a formidable opponent as hard."""
        if (opponent := self.person(choice.against)) is None:
            return choice.tier
        return Tier.HARD if opponent.profile.threat.rung >= Threat.TOUGH.rung else Tier.FAIR

    def _along(self, own: Effects, model: Effects, prizes: bool) -> Effects:
        """An outcome that leads where the model's does, with what the story needs to go on."""
        things = self.script.adventure.things
        return evolve(
            own,
            next=model.next,
            fight=model.fight,
            gain=tuple(id for id in model.gain if prizes or things[id].kind in _NEEDED),
            leave=model.leave,
            clock=max(own.clock, model.clock),
        )
