"""Checks that everything an adventure names exists, and that its parts fit together."""

import re
from collections import ChainMap
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from attrs import evolve

from content.check.expansion import runaways
from content.check.fights import fight_problems, texts_of
from content.check.graphs import explore
from content.check.tables import slots_of, table_problems
from content.problems import MOST_GUESSES, Place, Problem, suggest
from engine.base.records import record
from engine.base.vocabulary import Standing, ThingKind
from engine.gm.rulings.narration import COMPANION, HERO
from engine.prose.slots import PERSON_PARTS
from engine.state.saga import MAP_SIDE, Fate
from engine.story import adventure as a
from engine.story.encounter import Encounter
from engine.story.facts import Circumstance, Fact, OfPerson, Seen, Truth, Word
from engine.story.outcomes import Attempt, Conditional, Effects, Passage, Way
from engine.story.region import TALE, Region
from engine.story.setting import Role

LARGEST_CLOCK = 30

_ID = re.compile(r"[\w-]+")
_PEOPLE_KEYS = ("ally", "enemy", "recruit", "warm", "sour", "steal", "leave", "part")
_LINES = ("shrug", "agrees", "refuses", "heeds", "thanks")
_NOWHERE = a.Scene(title="", beats=())


@record
class _Here:
    """A place in the file, with the scene that it is in and the facts known to hold there."""

    place: Place = ()
    scene: a.Scene = _NOWHERE
    known: tuple[Fact, ...] = ()

    def at(self, *steps: str | int) -> "_Here":
        return _Here(self.place + steps, self.scene, self.known)


def reference_problems(adventure: a.Adventure) -> list[Problem]:
    """Every fault that could stop a game of this adventure.

    A saved game must pass this too, so what is merely pointless belongs in `flow_problems`.
    """
    check = _Check(adventure)
    check.whole()
    return check.problems


def _vouches(fact: Fact, standing: str) -> bool:
    """Whether a fact means that the heroes have an ally, an enemy or a companion."""
    return fact == Word(standing) or (isinstance(fact, OfPerson) and fact.relation == standing)


class _Check:
    def __init__(self, adventure: a.Adventure) -> None:
        self.adventure = adventure
        self.problems: list[Problem] = []
        self.beats: dict[str, int] = {}
        """The first beat with each id, in the scene that is being checked."""

    def fault(self, here: _Here, fault: str, fix: str) -> None:
        self.problems.append(Problem(here.place, fault, fix))

    def named(self, here: _Here, what: str, names: Iterable[str], *valid: Collection[str]) -> None:
        for name in names:
            if not any(name in some for some in valid):
                guess = len(self.problems) < MOST_GUESSES
                fix = suggest(name, chain(*valid)) if guess else "Check its spelling."
                self.fault(here, f"There is no {what} {name!r}.", fix)

    def roles(self, here: _Here) -> Collection[str]:
        return ChainMap(self.adventure.people, here.scene.people)  # type: ignore[arg-type]

    def people(self, here: _Here, part: object, *keys: str) -> None:
        """Check the person or people under each of a part's keys."""
        for key in keys:
            names = getattr(part, key) or ()
            names = [names] if isinstance(names, str) else names
            self.named(here.at(key), "person", names, self.roles(here))

    def texts(self, here: _Here, part: object, *keys: str) -> None:
        """Check the prose under each of a part's keys."""
        for key in keys:
            self.text(here.at(key), getattr(part, key))

    def whole(self) -> None:
        adventure, top = self.adventure, _Here()
        for key in ("words", "people", "foes", "things", "scenes", "endings", "forks"):
            self.ids(top.at(key), getattr(adventure, key))
        for id in adventure.scenes.keys() & {*adventure.endings, a.ONWARD, a.ANY}:
            self.fault(top.at("scenes", id), f"The id {id!r} is taken.", "Rename the scene.")
        for key in ("title", "goal"):
            if not getattr(adventure, key):
                self.fault(top.at(key), f"The {key} is empty.", "Write one.")
        self.text(top.at("goal"), adventure.goal)
        self.words(top)
        self.cast(top, adventure.people)
        self.clock(top.at("clock"))
        drawn = {scene.kind for scene in adventure.scenes.values() if scene.kind}
        kinds = [*map(str, sorted(drawn)), a.ANY] if drawn else []
        # A hand is dealt from the deck, and may lack a kind that the whole deck has.
        kinds = [*map(str, a.SceneKind), a.ANY] if adventure.borrows else kinds
        tales = [TALE] if adventure.region else []
        stops = adventure.scenes, adventure.endings, adventure.forks, kinds, tales
        self.named(top.at("route"), "scene", adventure.route, *stops)
        for id, fork in adventure.forks.items():
            self.text(top.at("forks", id, "text"), fork.text)
            self.named(top.at("forks", id, "roads"), "scene", fork.roads, adventure.scenes, kinds)
        self.tale(top)
        if adventure.money < 0:
            self.fault(top.at("money"), "Money cannot be negative.", "Use 0 or more.")
        for id, thing in adventure.things.items():
            here = top.at("things", id)
            if not thing.name and thing.kind is not ThingKind.FLAG:
                self.fault(here, "Only a flag can do without a name.", 'Add name = "…".')
            self.texts(here, thing, "name", "text", "use", "recall")
            self.people(here, thing, "who")
            if thing.finale:
                self.aside(here.at("finale"), thing.finale)
        for id, ending in adventure.endings.items():
            self.text(top.at("endings", id, "title"), ending.title)
            self.passages(top.at("endings", id), ending.text, ending.also)
            self.people(top.at("endings", id), ending, "leave")
            for index, passage in enumerate(ending.also):
                self.people(top.at("endings", id, "also", index), passage, "leave")
        for id, scene in adventure.scenes.items():
            self.scene(top.at("scenes", id), scene)
        self.problems += table_problems(adventure.lore.tables, ("lore", "tables"))

    def tale(self, top: _Here) -> None:
        adventure = self.adventure
        self.inquiries(top, adventure.asks, ())
        self.answers(top, adventure.answers)
        for index, passage in enumerate(adventure.epilogue):
            self.text(self.conditions(top.at("epilogue", index), passage), passage.text)
            self.people(top.at("epilogue", index), passage, "leave")
        for index, move in enumerate(adventure.moves):
            self.aside(self.conditions(top.at("moves", index), move), move)
        self.named(top.at("tags"), "tag", adventure.tags, adventure.lore.tags)
        self.named(top.at("arrival"), "stop", filter(None, [adventure.arrival]), adventure.route)
        if region := adventure.region:
            self.region(top, region)
        if past := adventure.past:
            self.named(top.at("past", "who"), "person", [past.who], adventure.people)
            if not past.rolled:
                self.fault(top.at("past"), "There is no past to roll.", "Give at least one.")
            for text in past.rolled:
                self.text(top.at("past", "rolled"), text)

    def region(self, top: _Here, region: Region) -> None:
        for key in ("home", "seat"):
            self.named(top.at(key), "place", [getattr(region, key)], region.places)
        if len(region.places) < 3 or not region.vows:
            self.fault(top.at("places"), "A saga needs three places and a vow.", "Add more.")
        if len(region.rumours) < self.adventure.route.count(TALE):
            self.fault(top.at("route"), "There are more tales than plots.", "Add more plots.")
        for vow in region.vows:
            self.text(top.at("vows"), vow)
        cells = set()
        for id, place in region.places.items():
            cell, here = (place.column, place.row), top.at("places", id)
            if cell in cells or not (min(cell) >= 1 and max(cell) <= MAP_SIDE):
                fix = f"Give each place a column and a row of its own, from 1 to {MAP_SIDE}."
                self.fault(here, "This place cannot be drawn there.", fix)
            cells.add(cell)
            self.texts(here, place, *Fate)

    def inquiries(self, here: _Here, asks: Sequence[a.Question], looks: Sequence[a.Look]) -> None:
        for index, question in enumerate(asks):
            there = self.conditions(here.at("asks", index), question)
            self.named(there.at("who"), "person", [question.who], self.roles(here))
            self.text(there.at("about"), question.about)
            self.aside(there, question)
        for index, look in enumerate(looks):
            there = self.conditions(here.at("looks", index), look)
            self.text(there.at("at"), look.at)
            self.aside(there, look)

    def answers(self, here: _Here, answers: Sequence[a.Answer]) -> None:
        for index, answer in enumerate(answers):
            there = self.conditions(here.at("answers", index), answer)
            self.people(there, answer, "who")
            self.texts(there, answer, "label", "text")

    def aside(self, here: _Here, effects: Effects) -> None:
        """Check an outcome after which the story goes on from where it was."""
        if effects.next or effects.fight:
            self.fault(here, "This cannot lead anywhere.", "Remove its next or fight.")
        else:
            self.effects(here, effects)

    def surroundings(self, here: _Here, part: a.Scene | a.Beat) -> None:
        """Check what scenes and beats both have."""
        self.people(here, part, "meet")
        self.ways(here, part.next)
        self.inquiries(here, part.asks, part.looks)
        self.answers(here, part.answers)
        self.texts(here, part, "shrug")
        for index, extra in enumerate(part.extras):
            self.texts(self.conditions(here.at("extras", index), extra), extra, "name", *_LINES)
        for name, stunt in part.features.items():
            if not re.search(r"[^\W_]", name):
                self.fault(here.at("features"), "A feature has no name.", "Give it one.")
            self.text(here.at("features", name), stunt)

    def ids(self, here: _Here, ids: Iterable[str]) -> None:
        for id in ids:
            if not _ID.fullmatch(id):
                self.fault(here.at(id), f"{id!r} cannot be an id.", "Use letters, digits, _ and -.")

    def cast(self, here: _Here, people: Mapping[str, Role]) -> None:
        """Check some roles. They are named in order, so a surname comes from someone earlier."""
        earlier = [] if here.scene is _NOWHERE else [*self.adventure.people]
        for id, role in people.items():
            self.texts(here.at("people", id), role, *_LINES)
            kin = filter(None, [role.family])
            self.named(here.at("people", id, "family"), "earlier person", kin, earlier)
            earlier += [id] if here.scene is _NOWHERE else []

    def words(self, here: _Here) -> None:
        adventure, local = self.adventure, here.scene is not _NOWHERE
        own = here.scene.words if local else adventure.words
        for name, wordings in own.items():
            if not wordings:
                self.fault(here.at("words", name), "There are no wordings.", "Give at least one.")
            for wording in wordings:
                self.text(here.at("words", name), wording)
        calls: dict[str, list[list[str]]] = {}
        places: dict[str, Place] = {}

        def called_by(name: str) -> Iterable[str]:
            if name in own or name in adventure.words:
                texts = own[name] if name in own else adventure.words[name]
                places[name] = (*(here.place if name in own else ()), "words", name)
            elif name in adventure.things and name not in self.roles(here):
                texts, places[name] = (adventure.things[name].name,), ("things", name, "name")
            else:
                return ()
            calls[name] = [[slot.name for slot in slots_of(text, (), [])] for text in texts]
            return chain(*calls[name])

        explore(reversed([*own] if local else [*adventure.things, *own]), called_by)
        self.problems += runaways(calls, places)

    def clock(self, here: _Here) -> None:
        clock = self.adventure.clock
        if not 1 <= clock.size <= LARGEST_CLOCK:
            self.fault(
                here.at("size"), "That is no size for a clock.", f"Use 1 to {LARGEST_CLOCK}."
            )
        if self.adventure.route:
            self.named(here.at("ending"), "ending", [clock.ending], self.adventure.endings)
        levels = [str(level) for level in range(1, LARGEST_CLOCK + 1)]
        for level, warning in clock.warnings.items():
            self.named(here.at("warnings", level), "clock level", [level], levels)
            self.text(here.at("warnings", level), warning)

    def text(self, here: _Here, text: str) -> None:
        adventure = self.adventure
        for slot in slots_of(text, here.place, self.problems):
            word = slot.name in here.scene.words or slot.name in adventure.words
            if not word and (slot.name in self.roles(here) or slot.name == HERO):
                self.named(here, "part of a person", filter(None, [slot.part]), PERSON_PARTS)
            elif word or slot.name in adventure.things:
                if slot.part:
                    self.fault(here, f"{slot.name!r} has no parts.", f"Write {{{slot.name}}}.")
            elif slot.name in (*Standing, COMPANION):
                self.named(here, "part of a person", filter(None, [slot.part]), PERSON_PARTS)
                if not any(_vouches(fact, slot.name) for fact in here.known):
                    fix = f'Add when = "{slot.name}".'
                    self.fault(here, f"There may be no {slot.name} here.", fix)
            else:
                valid = self.roles(here), here.scene.words, adventure.words, adventure.things
                self.named(here, "slot", [slot.name], *valid)

    def passages(self, here: _Here, text: str, also: Iterable[Passage]) -> None:
        self.text(here.at("text"), text)
        for index, passage in enumerate(also):
            self.text(self.conditions(here.at("also", index), passage).at("text"), passage.text)

    def conditions(self, here: _Here, part: Conditional) -> _Here:
        """Check a part's conditions, and return its place with what they make known."""
        self.facts(here.at("when"), part.when)
        self.facts(here.at("unless"), part.unless)
        return evolve(here, known=here.known + part.when)

    def facts(self, here: _Here, facts: Iterable[Fact]) -> None:
        for fact in facts:
            if isinstance(fact, OfPerson):
                self.named(here, "person", [fact.role], self.roles(here))
            elif isinstance(fact, Seen):
                self.named(here, "scene", [fact.scene], self.adventure.scenes)
            elif isinstance(fact, Truth):
                self.named(here, "truth", [fact.id], self.adventure.dealt.truths)
            elif isinstance(fact, Word):
                valid = self.adventure.things, [*map(str, Circumstance)]
                self.named(here, "thing or fact", [fact.name], *valid)

    def scene(self, outside: _Here, scene: a.Scene) -> None:
        here = evolve(self.conditions(outside, scene), scene=scene)
        self.beats = {b.id: index for index, b in reversed([*enumerate(scene.beats)]) if b.id}
        for key in ("people", "words", "fights"):
            self.ids(here.at(key), getattr(scene, key))
        if not scene.beats:
            self.fault(here, "The scene has no beats.", "Add one.")
        self.words(here)
        self.cast(here, scene.people)
        self.texts(here, scene, "title", "again", "lure")
        self.surroundings(here, scene)
        if scene.toll:
            self.aside(outside.at("toll"), scene.toll)
        for index, tweak in enumerate(scene.tweaks):
            self.text(here.at("tweaks", index, "label"), tweak.label)
            self.effects(here.at("tweaks", index), tweak)
        for index, beat in enumerate(scene.beats):
            if beat.id and self.beats[beat.id] != index:
                self.fault(here.at("beats", index, "id"), "Two beats have this id.", "Rename one.")
            self.beat(self.conditions(here.at("beats", index), beat), beat)
        self.fights(here, scene.fights)

    def beat(self, here: _Here, beat: a.Beat) -> None:
        self.passages(here, beat.text, beat.also)
        self.people(here, beat, "part")
        self.surroundings(here, beat)
        if beat.aim:
            self.texts(here.at("aim"), beat.aim, "label", "win", "fail")
        for index, choice in enumerate(beat.choices):
            there = self.attempt(here.at("choices", index), choice)
            if choice.what and (choice.then or not (choice.win and choice.fail)):
                self.fault(there, "A rolled choice has win and fail.", "Give both, and no then.")
            elif not choice.what and (choice.win or choice.fail or not choice.then):
                fix = "Give it then alone, or add an approach to roll."
                self.fault(there, "A choice with no roll has one outcome.", fix)
            for key in ("win", "fail", "then"):
                if outcome := getattr(choice, key):
                    self.effects(there.at(key), outcome)
            if choice.great:
                self.aside(there.at("great"), choice.great)
            self.people(there, choice, "by")

    def attempt(self, here: _Here, attempt: Attempt) -> _Here:
        here = self.conditions(here, attempt)
        if not attempt.label:
            self.fault(here, "The label is empty.", "Say what the hero does.")
        self.text(here.at("label"), attempt.label)
        self.facts(here.at("helped"), attempt.helped)
        self.facts(here.at("hindered"), attempt.hindered)
        self.people(here, attempt, "against")
        if attempt.approach and attempt.resist:
            self.fault(here, "There is both an approach and a hazard.", "Keep one.")
        return here

    def ways(self, here: _Here, ways: tuple[Way, ...]) -> None:
        valid = self.beats, self.adventure.scenes, self.adventure.endings, [a.ONWARD]
        for index, way in enumerate(ways):
            there = here.at("next", index) if len(ways) > 1 else here.at("next")
            self.conditions(there, way)
            self.named(there, "beat, scene or ending", [way.to], *valid)

    def effects(self, here: _Here, effects: Effects) -> None:
        self.texts(here, effects, "text", "memory")
        if effects.edge:
            self.text(here.at("edge"), effects.edge.name)
        self.ways(here, effects.next)
        for key in ("gain", "lose"):
            self.named(here.at(key), "thing", getattr(effects, key), self.adventure.things)
        self.people(here, effects, *_PEOPLE_KEYS)
        self.named(here.at("fight"), "fight", filter(None, [effects.fight]), here.scene.fights)

    def fights(self, outside: _Here, fights: Mapping[str, Encounter]) -> None:
        foes = self.roles(outside), self.adventure.foes, self.adventure.lore.foes
        for id, fight in fights.items():
            here = outside.at("fights", id)
            self.problems += fight_problems(fight, here.place)
            for steps, text in texts_of(fight):
                self.text(here.at(*steps), text)
            self.named(here.at("foes"), "foe", fight.foes, *foes)
            if fight.turn:
                self.named(here.at("turn", "foes"), "kind of foe", fight.turn.foes, *foes[1:])
            if fight.talk:
                self.text(self.attempt(here.at("talk"), fight.talk).at("text"), fight.talk.text)
            for key in ("won", "missed", "fled", "lost"):
                if outcome := getattr(fight, key):
                    self.effects(here.at(key), outcome)
        sequels = {
            id: [[outcome.fight] for outcome in fight.outcomes if outcome.fight]
            for id, fight in fights.items()
        }
        self.problems += runaways(sequels, {id: outside.at("fights", id).place for id in fights})
