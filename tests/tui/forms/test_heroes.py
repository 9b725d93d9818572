"""Heroes who carry on."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import pytest
from attrs import evolve
from filelock import FileLock

from engine import systems
from engine.base.errors import RefusedError
from engine.base.vocabulary import Approach, Standing, Tier
from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.gm.rulings.attempts import check_for
from engine.gm.scenes.endings import record_of
from engine.heroes.homecoming import MOST_KNOWN, homecoming, setup_for
from engine.heroes.roster import Away, Finish, Roster, Veteran
from engine.play.game import Game
from engine.state.people import Person, Sheet, State
from saves.heroes import roster as roster_file
from saves.heroes.roster import change_roster, roster_path
from saves.log.branch import branch
from saves.log.reader import read_log
from tests import veterans
from tests.games import GENERATED, SYSTEMS, lonehand, told
from tests.games import script as script_of
from tests.tui.forms.menus import (
    Menus,
    accept,
    changed,
    death,
    heroes,
    party_menu,
    played_out,
    survived,
)
from tui.forms import homecoming as welcome
from tui.forms.portraits import record_lines
from tui.forms.practice import practice
from tui.forms.roster import MOST_ENDINGS, roster
from tui.games.heroes import ChosenHero, discard_game
from tui.games.open_game import OpenGame


def enrol(name="Ida"):
    party_menu("v6").pick("Bruiser", "Name").type(name).pick("Change the sheet").turn("Lore", -1)


def send(name="Ida", **options):
    return party_menu("v6", **options).pick(name, "Set out").open_game


@pytest.mark.parametrize("system", SYSTEMS)
def test_survivors_come_home_with_their_reward_and_set_out_with_it(system):
    open_game, rules = survived(system), systems.load(system).sheets
    world, menus = open_game.game.world, played_out(open_game)
    assert (menus.labels[menus.form.default], heroes()) == ("Accept this ending", [])
    accept(open_game)
    came = [person for person in world.members if person.hero]
    for person, veteran in zip(came, heroes(), strict=True):
        (deed,) = veteran.deeds
        assert veteran.hero.sheet == rules.reward(person.sheet, record_of(world))
        assert (deed.adventure, deed.result) == (world.premise.title, world.result)
        assert deed.ending and deed.ending in told(open_game.game)
        assert bool(deed.scar) != bool(deed.keepsake)
    kept = [veteran.deeds[0].keepsake for veteran in heroes()]
    assert all(kept.count(thing.name) < 2 for thing in world.things.values())
    menus = party_menu(system, "fantasy").pick(came[0].name)
    again = menus.pick(next(x for x in menus.labels if "Set out" in x)).open_game.game.world
    lead = again.lead
    assert (lead.name, lead.short, lead.pronoun) == (came[0].name, came[0].short, came[0].pronoun)
    assert (lead.sheet, again.premise.rank) == (heroes()[0].hero.sheet, 0)
    assert again.money >= world.money
    assert heroes()[0].deeds[0].keepsake in [thing.name for thing in again.things.values()] + [""]


def test_the_badly_hurt_bear_a_scar():
    welcome.accept(changed(survived("v6"), health=1))
    assert heroes()[0].deeds[0].scar


def test_experience_is_spent_between_adventures():
    accept(survived("v6"))
    menus = Menus(roster()).pick(heroes()[0].name, "Spend experience")
    assert menus.turn("Boat").field("Boat").value == "1"
    with pytest.raises(RefusedError, match="sold back"):
        menus.turn("Nimbleness", -1)


def test_an_adventure_pays_once_however_it_is_undone_resumed_or_branched():
    open_game = survived("v6")
    twin = OpenGame.resume(branch(read_log(open_game.path), 3))
    stale = played_out(twin).field("Accept this ending")
    accept(open_game)
    paid = roster_path().read_bytes()
    with pytest.raises(RefusedError, match="only once"):
        stale.go()
    open_game.undo()
    assert "Accept this ending" not in played_out(open_game).labels
    open_game.close()
    assert "Accept this ending" not in played_out(OpenGame.resume(open_game.path)).labels
    assert not Menus(roster()).form.intro
    assert roster_path().read_bytes() == paid


def test_a_hero_is_in_one_game_until_it_and_its_branches_are_gone():
    enrol()
    late = party_menu("v6").pick("Ida")
    set_out = late.field("Set out")
    open_game = send()
    assert open_game.header.title in party_menu("v6").field("Ida").about
    assert late.labels[:2] == ["Go to their game", "Release them"]
    with pytest.raises(RefusedError, match=f"away in {open_game.header.title}"):
        set_out.go()
    twin = branch(read_log(open_game.path), 1)
    open_game.close()
    discard_game(open_game.path)
    assert "Set out" not in late.labels
    discard_game(twin)
    assert late.pick("Set out").open_game


@pytest.mark.parametrize("label", ["Name", "Trade", "Change the sheet", "Set out"])
def test_a_hero_whose_game_is_moved_away_is_not_freed_without_a_warning(label, tmp_path):
    enrol()
    stale = Menus(roster()).pick("Ida", "Name")
    with closing(send()) as open_game:
        moved = open_game.path.rename(tmp_path / "moved")
    assert Menus(roster()).field("Ida").value == "game missing"
    pages = [party_menu("v6")] if label == "Set out" else [party_menu("v6"), Menus(roster())]
    for menus in pages:
        assert "ending will not count" in menus.pick("Ida", label).form.intro
        menus.pick("No")
    with pytest.raises(RefusedError, match="is away"):
        stale.type("Ada")
    moved.rename(open_game.path)
    played_out(OpenGame.resume(open_game.path)).pick("Accept this ending")
    assert (heroes()[0].name, heroes()[0].rank) == ("Ida", 1)


def test_a_hero_whose_game_is_missing_sets_out_once_released():
    enrol()
    send().path.unlink()
    assert party_menu("v6").pick("Ida", "Set out", "Release them", "Set out").open_game


def test_a_name_that_ends_in_a_number_comes_home_as_typed():
    lonehand("play", "gothic", "--seed", 1, "--name", "Agent (7)", "--plain", typed="\n" * 600)
    menus = Menus(roster())
    menus.pick(menus.labels[0], "Accept this ending")
    assert (heroes()[0].name, heroes()[0].hero.short) == ("Agent (7)", "Agent (7)")


def test_namesakes_come_home_without_their_numbers():
    menus = party_menu("advantage")
    ready = next(field.label for field in menus.form.fields if field.heading == "Ready to go")
    menus.pick(ready, "Name").type("Kit").pick("Add to the band", ready, "Name").type("Kit")
    open_game = menus.pick("Add, and set out").open_game
    assert [person.name for person in open_game.game.world.members] == ["Kit", "Kit (2)"]
    played_out(open_game).pick("Accept this ending")
    assert [(each.name, each.hero.short) for each in heroes()[:2]] == [("Kit", "Kit")] * 2


def test_an_ending_waits_however_many_games_follow_and_they_are_not_read(monkeypatch):
    waiting = survived("v6")
    os.utime(waiting.path, (0, 0))
    bout = Menus(practice()).pick("V6", "Fight", "Quick start").open_game
    played_out(bout)
    for number in range(40):
        shutil.copyfile(bout.path, bout.path.with_stem(str(number)))
    monkeypatch.setattr("saves.heroes.away.read_log", reading := Mock(wraps=read_log))
    assert Menus(roster()).form.intro == "1 ending waits for you."
    reading.assert_called_once_with(waiting.path)


def test_many_endings_are_read_a_page_at_a_time(monkeypatch):
    open_game = survived("v6")
    for number in range(2 * MOST_ENDINGS):
        shutil.copyfile(open_game.path, open_game.path.with_stem(str(number)))
    monkeypatch.setattr("saves.heroes.away.read_log", reading := Mock(wraps=read_log))
    menus, title = Menus(roster()), open_game.header.title
    assert reading.call_count == MOST_ENDINGS + 1
    assert menus.labels.count(title) == MOST_ENDINGS
    assert menus.pick("Older endings", "Older endings").labels == [title]
    assert menus.pick(title, "Accept this ending") and heroes()


def test_an_old_game_cannot_roll_a_released_hero_back():
    enrol()
    old = send(seed=99)
    Menus(roster()).pick("Ida", "Release them", "Release them")
    accept(survived("v6", "Ida", "Set out"))
    (ida,) = heroes()
    assert "no longer counts for Ida" in played_out(old).field("See your heroes").about
    with pytest.raises(RefusedError, match="no longer counts"):
        welcome.accept(death(old))
    assert heroes() == [ida]


def test_an_ending_left_unaccepted_waits_on_the_roster():
    ran = lonehand("play", "gothic", "--seed", 1, "--plain", typed="\n" * 600)
    assert "To accept this ending" in ran.out
    menus = Menus(roster())
    assert menus.form.intro == "1 ending waits for you."
    menus.pick(menus.labels[0], "Accept this ending", "Back to the roster")
    assert (len(heroes()), menus.form.intro) == (1, "")


def test_a_failed_write_leaves_the_ending_to_be_accepted_again(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    open_game = survived("v6")
    with monkeypatch.context() as patched:
        patched.setattr("os.fsync", full)
        with pytest.raises(RefusedError, match="No space"):
            accept(open_game)
    accept(open_game)
    assert len(heroes()) == 1


def test_practice_and_free_play_pay_nothing_and_hold_nobody():
    enrol()
    before = roster_path().read_bytes()
    bout = Menus(practice()).pick("V6", "Fight", "Ida", "Set out").open_game
    assert "Accept this ending" not in played_out(bout).labels
    assert not send(adventure="sandbox").game.world.premise.stakes
    assert not Menus(roster()).form.intro
    assert roster_path().read_bytes() == before


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_dead_are_remembered_and_have_one_successor(system):
    open_game = survived(system)
    world = open_game.game.world
    welcome.accept(death(open_game))
    assert world.lead.name not in party_menu(system).labels
    assert Menus(roster()).field(world.lead.name).heading == "In memory"
    Menus(roster()).pick(world.lead.name, "Build a successor")
    heir = heroes()[-1]
    start = systems.load(system).sheets.successor(world.lead.sheet, record_of(world))
    assert (heir.hero.sheet, heir.follows) == (start, world.lead.name)
    assert "Build a successor" not in Menus(roster()).pick(world.lead.name).labels


@pytest.mark.parametrize("damage", [b"", b"{", b"\xff", b"[]\n", b'{"roster": 3}\n', b"[" * 99_999])
def test_a_damaged_roster_is_never_overwritten_and_stops_no_game(damage, home):
    home.mkdir()
    roster_path().write_bytes(damage)
    open_game = survived("v6", "Bruiser", "Set out")
    with pytest.raises(RefusedError, match="roster cannot be changed"):
        accept(open_game)
    assert roster_path().read_bytes() == damage
    assert "1 ending waits" in Menus(roster()).pick("Set it aside").form.intro
    accept(open_game)
    assert (home / "roster-damaged-1.jsonl").read_bytes() == damage


@pytest.mark.parametrize(
    ("old", "new"), [(b'"v6"', b'"v7"'), (b'"Ida"', b"7"), (b"}}", b""), (b"Ida", b"Id\xe9")]
)
def test_a_damaged_hero_is_kept_as_found_and_the_others_carry_on(old, new):
    enrol("Ida")
    enrol("Bo")
    first, ida, bo, _ = roster_path().read_bytes().split(b"\n")
    ida = ida.replace(old, new) + b"\r"
    roster_path().write_bytes(b"\xef\xbb\xbf%b\r\n%b\n\n%b\r\n" % (first, ida, bo))
    assert "line 2" in Menus(roster()).pick("1 hero cannot be read").read.lines[-1]
    send("Bo")
    assert ida in roster_path().read_bytes().split(b"\n")


def test_an_ending_does_not_pay_out_without_a_hero_whose_line_is_damaged():
    menus = party_menu("advantage")
    for name in ("Ida", "Bo"):
        chosen = ChosenHero.of(systems.load("advantage"), systems.load("advantage").sheets.ready[0])
        chosen.keep()
        chosen.alter(partial(evolve, name=name))
    menus = played_out(menus.pick("Ida", "Add to the band", "Bo", "Add, and set out").open_game)
    sound = roster_path().read_bytes()
    roster_path().write_bytes(sound.replace(b"Ida", b"Id\xe9"))
    with pytest.raises(RefusedError, match="cannot be read"):
        menus.pick("Accept this ending")
    roster_path().write_bytes(sound)
    menus.pick("Accept this ending")
    assert [veteran.rank for veteran in heroes()[:2]] == [1, 1]


def test_changes_from_several_terminals_are_all_kept(monkeypatch):
    def pay(root):
        change_roster(lambda roster: evolve(roster, paid=(*roster.paid, root)))

    monkeypatch.setattr(roster_file, "PATIENCE", 60)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(pay, "abcdefgh"))
    assert sorted(roster_file.read_roster().roster.paid) == list("abcdefgh")


def test_no_game_begins_if_its_hero_cannot_be_marked_as_away(monkeypatch, home):
    enrol()
    monkeypatch.setattr(roster_file, "PATIENCE", 0)
    with FileLock(f"{roster_path()}.lock"), pytest.raises(RefusedError, match="Another terminal"):
        send()
    assert not list(home.glob("saves/*.jsonl"))


def knowing(standing):
    old = Person(
        "known before: x",
        "Wat Oldacre",
        "Wat",
        standing=standing,
        memories=("Once.",),
        home="gothic",
    )
    return [evolve(veteran, known=(old,)) for veteran in veterans.novices("v6")], old


@pytest.mark.parametrize("standing", Standing)
@pytest.mark.parametrize("setting", range(len(GENERATED)), ids=GENERATED)
def test_a_friend_or_enemy_turns_up_in_every_setting(setting, standing):
    band, _ = knowing(standing)
    games = (veterans.play("v6", band, seed) for seed in range(setting, 100, len(GENERATED)))
    assert any("You know Wat of old. Once." in told(game) for game in games)


@pytest.mark.parametrize(("home", "kept"), [("gothic", True), ("thriller", False)])
def test_an_old_friend_keeps_their_trade_in_their_own_setting(home, kept):
    old = Person("known before: x", "Wat Oldacre", "Wat", trade="cockle-picker", home=home)
    script = script_of("gothic", "v6")
    setup = Setup(1, script.system.sheets.quick_start, acquaintances=(old,))
    assert (Game(GameMaster(script, setup)).world.people[old.id].trade == old.trade) is kept


def test_someone_won_over_in_one_adventure_comes_back_in_a_later_one():
    band = veterans.seasoned("v6", 0)
    ids = [person.id for person in band[0].known]
    worlds = (veterans.play("v6", band, seed).world for seed in range(20))
    assert any(id in world.roles.values() for world in worlds for id in ids)


def test_an_acquaintance_who_changes_sides_or_dies_is_remembered_so():
    (veteran,), old = knowing(Standing.ENEMY)
    world = veterans.play("v6", [veteran], 1).world
    before = Roster().plus(evolve(veteran, away=Away("root", "", "")))

    def standings(**fields):
        now = evolve(world, people={**world.people, old.id: evolve(old, **fields)})
        (home,) = homecoming(systems.load("v6"), before, Finish("root", "", now))
        return [person.standing for person in home.known if person.id == old.id]

    assert standings() == [Standing.ENEMY]
    assert standings(state=State.UP, standing=Standing.ALLY) == [Standing.ALLY]
    assert standings(state=State.DEAD) == [Standing.ENEMY]


def test_no_acquaintance_memory_or_note_is_ever_dropped():
    (veteran,), wat = knowing(Standing.ALLY)
    known = [evolve(wat, id=f"old {n}", name=f"Wat {n}", notes=(f"Note {n}",)) for n in range(6)]
    veteran = evolve(veteran, known=tuple(known), away=Away("root", "", ""))
    rules, world = systems.load("v6").sheets, veterans.play("v6", [veteran], 1).world
    met = [
        evolve(known[3], state=State.DEAD),
        evolve(known[4], state=State.UP, standing=None),
        evolve(known[5], state=State.UP, notes=("New",)),
    ]
    world = evolve(world, people={**world.people, **{person.id: person for person in met}})
    (home,) = homecoming(systems.load("v6"), Roster().plus(veteran), Finish("root", "", world))
    record, title = "\n".join(record_lines(home)), world.premise.title
    assert all(f"Your note: Note {n}" in record for n in range(6))
    assert f"Wat 3. Once. Died in {title}." in record
    assert f"Wat 5. Once. Stood by you in {title}. Your note: Note 5 Your note: New" in record
    coming = [person.id for person in setup_for(rules, 1, [home]).acquaintances]
    assert len(coming) == MOST_KNOWN and "old 5" in coming and not {"old 3", "old 4"} & {*coming}


def test_checks_stiffen_with_the_danger_that_is_chosen_and_never_with_rank():
    def steps(rank, danger):
        played = veterans.script("gothic", "advantage", 1)
        band = [evolve(veterans.novices("advantage")[0], rank=rank)]
        setup = setup_for(played.system.sheets, 1, band, danger=danger)
        return check_for(Game(GameMaster(played, setup)).world, Approach.LORE, Tier.FAIR).steps

    assert steps(0, 0) == steps(50, 0) == 0 > steps(0, 1) == steps(50, 1) > steps(0, 2)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_campaign_leaves_legal_sheets_with_experience_spent(system):
    rules, lead = systems.load(system).sheets, veterans.seasoned(system, 1)[0]
    review = rules.review(lead.hero.sheet)
    assert (lead.rank, len(lead.deeds), review.problems) == (4, 4, ())
    assert review.spent > rules.review(rules.quick_start[0].sheet).spent


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_illegal_sheet_on_the_roster_is_shown_but_cannot_set_out(system):
    hero = systems.load(system).sheets.ready[0]
    sheets = [systems.load(other).sheets.ready[0].sheet for other in SYSTEMS if other != system]
    for change in (
        {"level": 9_999_999},
        {"level": -3},
        {"name": "Zz"},
        {"detail": "zz", "level": 77},
    ):
        sheets.append(Sheet(tuple(evolve(trait, **change) for trait in hero.sheet.traits)))
    for sheet in sheets:
        odd = Veteran("odd", system, evolve(hero, name="Odd", sheet=sheet))
        change_roster(lambda roster, odd=odd: roster.plus(odd))
        assert "Not allowed" in Menus(roster()).pick("Odd", "Change the sheet").form.aside[1]
        menus = party_menu(system).pick("Odd")
        with pytest.raises(RefusedError, match="needs changing first"):
            menus.pick(next(label for label in menus.labels if "Set out" in label))
