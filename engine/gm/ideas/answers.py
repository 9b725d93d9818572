"""Ideas that find something out. The game tells only what an author wrote."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from engine.base.vocabulary import SOCIAL, Approach, Attitude, ThingKind, Tier
from engine.gm.dealing import deck
from engine.gm.ideas.aim import MATTERS, Aim, in_passing, scene_key
from engine.gm.ideas.listeners import others_here
from engine.gm.rulings.conditions import applies, has, is_here
from engine.gm.rulings.listening import Purpose, purpose_of
from engine.gm.rulings.mentions import VERBS, idle_words, overlap, shared_words
from engine.gm.rulings.narration import label, phrase
from engine.gm.scenes import inquiries, journey
from engine.gm.scenes.inquiries import Lead
from engine.gm.script import Script
from engine.play.prompts import Option, Prompt, PromptKind
from engine.play.table import Table
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice, Question
from engine.story.facts import OfPerson, Relation
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Edge

TO_THE_POINT = 2
"""The telling words that an answer shares with a question, if it is an answer to that."""
_SEARCHING = (Approach.NOTICE, Approach.LORE, Approach.CRAFT, Approach.STEALTH, Approach.UNCANNY)
_KNOWN = Edge("what you learnt", brief=True)
_NONE_THE_WISER = Effects(text="You are none the wiser.")
_TELLING = (
    Option("learnt", "You learn…", asks="What do you learn?"),
    Option("untold", "Leave it untold"),
)


def answers(script: Script, world: World, typed: str) -> Iterator[Aim]:
    """The ways to learn more than is on the menu: from a friend, a hunch, a person or the place."""
    leads = inquiries.leads(script, world)
    yield from _written(script, world, typed)
    yield from _confidences(script, world, leads)
    yield from _hunches(script, world, typed)
    leads = [lead for lead in leads if applies(script, world, lead.inquiry)]
    for role, person in others_here(script, world):
        theirs = [x for x in leads if isinstance(x.inquiry, Question) and x.inquiry.who == role]
        if not any(to_the_point(typed, lead) for lead in theirs):
            yield _shrug(script, world, role, person, typed)
    if shrug := script.beat(world).shrug or script.scene(world).shrug:
        choice = Choice(label="Look into it", then=Effects(text=shrug), stay=True)
        yield Aim(scene_key(world, f"looking:{world.scene.beat}"), Purpose.LEARN, choice, ())
    win = Effects(text="You find out what you wanted.", edge=_KNOWN)
    choice = in_passing("Find out, and write the answer yourself", win, _NONE_THE_WISER)
    yield Aim(scene_key(world, "finding"), Purpose.LEARN, choice, _SEARCHING, then=_tell_it)


def to_the_point(typed: str, lead: Lead) -> bool:
    """Whether a question or a look on the menu is what a sentence asks for."""
    topic = lead.inquiry.about if isinstance(lead.inquiry, Question) else lead.wording
    return overlap(typed, f"{topic} {lead.inquiry.text}") >= TO_THE_POINT


def _written(script: Script, world: World, typed: str) -> Iterator[Aim]:
    """The author's answers that share a word with the sentence, or are at hand for a question."""
    scene, asking = world.scene, purpose_of(typed) is Purpose.LEARN
    idle = idle_words(world, typed)
    groups = {
        f"{scene.id}.{scene.beat}": script.beat(world).answers,
        scene.id: script.scene(world).answers,
        "": script.adventure.answers,
    }
    for where, written in groups.items():
        for number, answer in enumerate(written):
            teller = script.person(world, answer.who) if answer.who else None
            if applies(script, world, answer) and (not teller or is_here(world, teller)):
                cues, wording = " ".join(answer.cues), label(script, world, answer.label)
                # A label may name a deed instead, and then the answer is why it will not do.
                sought = purpose_of(wording) is Purpose.LEARN
                purpose = Purpose.ANSWER if sought else Purpose.RULED_OUT
                telling = f"{wording if sought else ' '.join(VERBS.findall(wording))} {cues}"
                shared = shared_words(typed, telling) - (set() if sought else idle)
                if shared or (sought and asking and where):
                    choice = Choice(label=answer.label, then=Effects(text=answer.text), stay=True)
                    yield Aim(f"answer:{where}:{number}", purpose, choice, about=cues)


def _confidences(script: Script, world: World, leads: Sequence[Lead]) -> Iterator[Aim]:
    """Drawing out what someone would tell only a friend."""
    for lead in leads:
        asked = lead.inquiry
        if not isinstance(asked, Question) or applies(script, world, asked):
            continue
        trust = [OfPerson(each, asked.who) for each in (Relation.FRIENDLY, Relation.ALLY)]
        rest = tuple(fact for fact in asked.when if fact not in trust)
        if applies(script, world, evolve(asked, when=rest)):
            who = f"{{{asked.who}}}"
            fail = Effects(text=f"{who} will not be drawn.", sour=(asked.who,))
            choice = in_passing(f"Get {who} to talk about {asked.about}", asked, fail, asked.who)
            person = script.person(world, asked.who)
            yield Aim(lead.key, Purpose.LEARN, choice, SOCIAL, SOCIAL, person, asked.text)


def _hunches(script: Script, world: World, typed: str) -> Iterator[Aim]:
    """A good guess at a clue that the deck can give, which is written to be learnt anywhere."""
    adventure = script.adventure
    cards = (scene for scene in adventure.scenes.values() if scene.kind)
    for id in dict.fromkeys(id for scene in cards for id in deck.leads(adventure, scene)):
        clue = adventure.things[id]
        near = overlap(typed, phrase(script, world, clue.text)) >= TO_THE_POINT
        if id in MATTERS and clue.kind is ThingKind.CLUE and near and not has(world, id):
            win = Effects(text="You are on to something, and piece together the rest.", gain=(id,))
            fail = Effects(text="There is something in it, but you cannot tell what.")
            choice = in_passing(
                f"Follow up your hunch about {MATTERS[id]}", win, fail, tier=Tier.HARD
            )
            yield Aim(f"idea:hunch:{id}", Purpose.LEARN, choice, about=clue.text)


def _shrug(script: Script, world: World, role: str, person: Person, typed: str) -> Aim:
    """Asking someone what nobody wrote an answer to, which costs nothing."""
    who, part = f"{{{role}}}", script.role(world, role)
    guarded = person.attitude.rung < Attitude.NEUTRAL.rung
    usual = f"{who} does not trust you enough to say." if guarded else f"{who} cannot tell you."
    shrug = Effects(text=part.shrug if part and part.shrug else usual)
    near = (shared_words(typed, text) for text in _held_back(script, world, role))
    if any(len(words - idle_words(world, typed)) >= TO_THE_POINT for words in near):
        shrug = Effects(text=f"The question goes home, but {who} is not ready to answer it.")
    choice = Choice(label=f"Put your question to {who}", then=shrug, stay=True, again=True)
    key = scene_key(world, f"question:{role}")
    return Aim(key, Purpose.LEARN, choice, (), person=person)


def _held_back(script: Script, world: World, role: str) -> Iterator[str]:
    """What someone could say in the scene's later beats."""
    for beat in (script.scene(world).beats[at] for at in journey.beats_ahead(script, world)):
        yield from (f"{ask.about} {ask.text}" for ask in beat.asks if ask.who == role)
        said = (answer for answer in beat.answers if answer.who == role)
        yield from (" ".join((each.label, *each.cues)) for each in said)
        swayed = (choice for choice in beat.choices if choice.against == role)
        yield from (choice.label for choice in swayed if purpose_of(choice.label) is Purpose.LEARN)


def _tell_it(table: Table) -> None:
    title = "Nothing more is written here, so the answer is yours to give"
    table.choose(Prompt(PromptKind.SCENE, title, _TELLING, _TELLING[-1].key))
