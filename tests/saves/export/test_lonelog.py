"""Lonelog exports say what happened, to someone who goes by the notation's rules."""

import json
import re
from contextlib import closing

import pytest
from attrs import evolve

from engine import systems
from engine.base.vocabulary import Attitude
from engine.dice.rolls import Throw
from engine.gm import asides
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.fight import Field, Fight, Fighter, Layout, Upshot
from engine.state.people import Person, State
from saves.export.lonelog import render
from saves.log.reader import read_log
from tests.games import SYSTEMS
from tests.saves.export.journals import rendered
from tests.saves.logs import FIXTURES, ferry, start

BET = Person("bet", "Bet Oakes", "Bet", trade="eel wife", attitude=Attitude.WARY, state=State.UP)
HOUND = Person("dog", "the hound", "the hound", nameless=True, health=5, max_health=5)
JOINS = (e.Met(evolve(BET, health=6, max_health=6)), e.Joined("Bet joins", "bet"))


def notation(text):
    blocks = re.findall(r"^```lonelog\n(.*?)\n```$", text, re.M | re.S)
    assert 2 * len(blocks) == len(re.findall("^```", text, re.M))
    return "\n".join(blocks).split("\n")


def after(*events, mechanics=True):
    """The notation that some events add."""
    before = notation(rendered("lonelog", mechanics=mechanics))
    return notation(rendered("lonelog", *events, mechanics=mechanics))[len(before) :]


def standing(text):
    """Each person's details, once every tag has had its effect."""
    people = {}
    for name, details in re.findall(r"\[(?:PC|N):([^|\]]+)\|?(.*?)\]", text):
        held = people.setdefault(name, set())
        for detail in filter(None, details.split("|")):
            old, _, new = detail.rpartition("→")
            if detail.startswith("HP "):
                held -= {was for was in held if was.startswith("HP ")}
            if old or new.startswith("-"):
                held.remove(old or new[1:])
            if not new.startswith("-"):
                held.add(new)
    return people


def test_a_story_follows_the_notation():
    lines = notation(text := render(read_log(FIXTURES / "v6-finished.jsonl").timeline, True))
    assert "### S1 *The landing stage*" in text and "### S2 *Midstream*" in text
    assert lines[lines.index("? Is the river high?") + 1].startswith(("-> Yes", "-> No"))
    assert {
        "@ Beg one more crossing",
        "=> The boat rocks.",
        "[Clock:Lamp 0/6]",
        "[Thread:Cross before the lamp goes out|Closed]",
    } <= set(lines)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_tags_come_to_the_game_as_it_ended(system):
    timeline = read_log(FIXTURES / f"{system}-finished.jsonl").timeline
    world, text = timeline.world, render(timeline, True)
    lines, people = notation(text), standing(text)
    for hero in (person for person in world.members if person.hero):
        state = set() if hero.up else {hero.state}
        assert people[hero.name] == {hero.trade, f"HP {max(hero.health, 0)}", *state}
    assert "Old Nan" in people and "Nan Tolley" not in people
    assert lines.count("[COMBAT]") == lines.count("[/COMBAT]") == world.fights > 0
    assert all(line.count(" -> ") == 1 for line in lines if line.startswith("d: "))


def test_a_detail_that_no_longer_holds_is_changed_or_removed():
    assert after(
        *JOINS,
        e.RegardChanged("Bet thaws", "bet", Attitude.NEUTRAL),
        e.HealthChanged("bet", -2, State.DOWN),
        e.Ruled("She falls"),
        e.HealthChanged("bet", 1),
        e.Ruled("She wakes"),
        e.Parted("Bet leaves", "bet"),
    ) == [
        "[N:Bet Oakes|wary|eel wife]",
        "[N:Bet Oakes|companion|HP 6]",
        "[N:Bet Oakes|wary→neutral]",
        "=> She falls",
        "[N:Bet Oakes|HP 0|down]",
        "=> She wakes",
        "[N:Bet Oakes|HP 1|-down]",
        "[N:Bet Oakes|-companion]",
    ]


def test_a_companions_deed_is_theirs():
    assert after(*JOINS, e.Answered("landing.0.1/bet", "Run"))[-1] == "@(Bet Oakes) Run"


def test_a_fight_is_a_block_with_rounds_and_foes():
    sides = {"bet": Fighter(ours=True), "dog": Fighter(ours=False)}
    fight = Fight("", Layout.RANKS, Field(), sides, order=("bet", "dog"))
    throws = (Throw("Bet", "Brawl", (6,), "1 success"), Throw("Hound", "dodge", (2,), "none"))
    assert after(
        *JOINS,
        e.PersonMade(HOUND),
        f.FightBegan("A fight", fight),
        e.Rolled((Throw("Bet", "initiative", (4,)),)),
        f.RoundBegan(1),
        f.TurnPassed(0),
        e.Answered("strike/dog", "Strike the hound"),
        e.Answered("stand", "Let it stand"),
        e.HealthChanged("dog", 2),
        f.FighterChanged("dog", Fighter(ours=False, away=True)),
        e.Rolled(throws, "Hit"),
        f.FightEnded("It is won", Upshot.WON),
    )[2:] == [
        "[COMBAT]",
        "=> A fight",
        "[N:Bet Oakes|HP 6]",
        "[F:Hound|HP 5]",
        "d: Bet, initiative -> 4",
        "Rd1",
        "@(Bet Oakes) Strike the hound",
        "(choice: Let it stand)",
        "d: Bet, Brawl: 6 = 1 success vs Hound, dodge: 2 = none -> Hit",
        "[F:Hound|HP 2|fled]",
        "[/COMBAT]",
        "=> It is won",
    ]


def test_throws_on_one_side_are_no_contest():
    pack = [evolve(HOUND, id=name, short=name) for name in ("Fang", "Tooth")]
    fight = Fight("", Layout.RANKS, Field(), {dog.id: Fighter(ours=False) for dog in pack})
    roll = e.Rolled(tuple(Throw(dog.id, "bite", (5,)) for dog in pack), "2 damage")
    lines = after(*map(e.PersonMade, pack), f.FightBegan("A fight", fight), roll)
    assert lines[-1] == "d: Fang, bite: 5; Tooth, bite: 5 -> 2 damage"


def marks(text):
    """Whatever opens a tag, a block, a round or an action, wherever it stands."""
    return re.findall(r"\[#?\w+:|\[/?combat\]|^Rd\d|^@|^```|->", text, re.I | re.M)


def told_of(words):
    party = (evolve(systems.load("v6").sheets.quick_start[0], name=words, trade=words),)
    with closing(start(party=party)) as open_game:
        asides.note(open_game.game, f"First\n{words}")
        asides.ask(open_game.game, words, ferry().adventure.lore.tables)
        asked = render(open_game.game.timeline, True)
    return asked + rendered("lonelog", e.SceneEntered("", words, 2), e.Told(words))


@pytest.mark.parametrize(
    "words",
    ["[COMBAT]", "[/combat]", "[N:Fake|ally]", "[#PC:Me]", "[E:Doom 1/2]", "@ Fly", "Rd9", "a->b"],
)
def test_a_players_words_cannot_pass_for_notation(words):
    assert marks(told_of(words)) == marks(told_of("Ann"))


def test_the_front_matter_holds_a_name_whole_and_inert():
    name = '<script>"[N:x]'
    party = (evolve(systems.load("v6").sheets.quick_start[0], name=name),)
    (value,) = re.findall("^pcs: (.*)", rendered("lonelog", party=party), re.M)
    assert json.loads(value) == name and not set(value) & set("<>[")
