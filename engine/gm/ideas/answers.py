"""Ideas that find something out. What is told is always something that an author wrote."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from engine.base.vocabulary import SOCIAL, Approach, ThingKind, Tier
from engine.gm.dealing import deck
from engine.gm.ideas.aims import Aim, in_passing, others_here, scene_key
from engine.gm.rulings.conditions import applies, has
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import overlap
from engine.gm.rulings.narration import phrase
from engine.gm.scenes import inquiries
from engine.gm.scenes.inquiries import Lead
from engine.gm.script import Script
from engine.play.prompts import Option, Prompt, PromptKind
from engine.play.table import Table
from engine.state.events import OptionUsed
from engine.state.world import World
from engine.story.adventure import Choice, Look, Question
from engine.story.facts import OfPerson, Relation
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Edge

TO_THE_POINT = 2
"""The telling words that an answer shares with a question, if it is an answer to that."""
_SEARCHING = (Approach.NOTICE, Approach.LORE, Approach.CRAFT, Approach.STEALTH, Approach.UNCANNY)
_KNOWN = Edge("what you learnt", brief=True)
_TELLING = (
    Option("learnt", "You learn…", asks="What do you learn?"),
    Option("untold", "Leave it untold"),
)


def answers(script: Script, world: World, typed: str) -> Iterator[Aim]:
    """The ways to learn more than is on the menu: from a friend, a hunch, a person or the place."""
    leads = inquiries.leads(script, world)
    yield from _confidences(script, world, leads)
    yield from _hunches(script, world, typed)
    leads = [lead for lead in leads if applies(script, world, lead.inquiry)]
    for role, _ in others_here(script, world):
        theirs = [x for x in leads if isinstance(x.inquiry, Question) and x.inquiry.who == role]
        yield _finding(script, world, typed, theirs, role)
    yield _finding(script, world, typed, [x for x in leads if isinstance(x.inquiry, Look)], role="")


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
        if id in ("secret", "way") and clue.kind is ThingKind.CLUE and near and not has(world, id):
            win = Effects(text="You are on to something, and piece together the rest.", gain=(id,))
            fail = Effects(text="There is something in it, but you cannot tell what.")
            choice = in_passing("Follow up your hunch", win, fail, tier=Tier.HARD)
            yield Aim(f"idea:hunch:{id}", Purpose.LEARN, choice, about=clue.text)


def _finding(script: Script, world: World, typed: str, leads: Sequence[Lead], role: str) -> Aim:
    """Asking someone, or trying the place. It tells the nearest lead, and says if that is far."""
    who = f"{{{role}}}"
    person = script.person(world, role) if role else None

    def nearness(lead: Lead) -> int:
        return overlap(typed, f"{lead.wording} {lead.inquiry.text}")

    key = scene_key(world, f"answer:{role}")
    label = f"Get an answer from {who}" if role else "Find out for yourself"
    if lead := max(leads, key=nearness, default=None):
        found = lead.inquiry
        if isinstance(found, Question):
            aside = f"{who} does not know, or will not say, but talks of {found.about}."
        else:
            assert isinstance(found, Look)
            aside = f"It settles nothing, but your eye is caught by {found.at}."
        text = found.text if nearness(lead) >= TO_THE_POINT else f"{aside} {found.text}"
        win: Effects = evolve(found, text=text, edge=found.edge or _KNOWN)
    elif role:
        refusal = Effects(text=f"{who} has nothing to tell you about that, or not yet.")
        choice = Choice(label=label, then=refusal, stay=True)
        return Aim(key, Purpose.LEARN, choice, (), person=person)
    else:
        label = "Find out, and say what you learn"
        win = Effects(text="You find out what you wanted.", edge=_KNOWN)
    fail = Effects(text=f"You get nothing out of {who}." if role else "You are none the wiser.")
    choice = in_passing(label, win, fail, role)
    suits, then = SOCIAL if role else _SEARCHING, partial(_told, lead)
    return Aim(key, Purpose.LEARN, choice, suits, person=person, then=then)


def _told(lead: Lead | None, table: Table) -> None:
    if lead:
        table.record(OptionUsed(lead.key))
    else:
        title = "Nothing more is written here, so the answer is yours to give"
        table.choose(Prompt(PromptKind.SCENE, title, _TELLING, _TELLING[-1].key))
