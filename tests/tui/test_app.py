import random
from fractions import Fraction
from functools import partial

import pytest
from attrs import evolve
from rich.cells import cell_len
from textual import events

from engine import systems
from engine.base.vocabulary import Crowd
from engine.dice.odds import Odds
from engine.gm import asides
from engine.play.menus import Row, menu
from engine.play.prompts import Option, PromptKind, Stake, StakeKind
from engine.state import events as e
from engine.state.aside_events import Noted
from engine.state.fight import Field
from saves.home import journals_folder, saved_games
from saves.preferences import load_preferences
from tests import games
from tests.engine.systems import coin
from tests.tui.driving import LARGE, SMALL, bout, drive, screen, sit, still, until
from tui.app.drawing.choices import choice_lines
from tui.app.drawing.colours import inks
from tui.app.screens.play import PlayScreen
from tui.app.screens.title import TitleScreen
from tui.forms import form
from tui.forms.form import Form, Read, Say

AWKWARD = "[/] a [sic] b [@click=app.quit]x Zoë — 龍"


@pytest.fixture(autouse=True)
def no_tumbling(home):
    still()


def in_a_fight(system, party=None, foes=2, field=None):
    open_game = sit(system=system, party=party, loaded=bout(foes, field))
    return until(open_game, lambda game: game.prompt.kind is PromptKind.TURN)


def spot_of(shown, words):
    """Where some words are in the menu."""
    lines = shown.split("\n")
    top = max(y for y, line in enumerate(lines) if line.startswith("─ "))
    return next(
        (line.index(words) + 1, y) for y, line in enumerate(lines) if y > top and words in line
    )


def test_renaming_someone_from_inside_their_submenu_returns_to_the_whole_menu():
    def sending(game):
        return [option for option in game.prompt.options if len(option.under) == 2]

    open_game = until(sit(system="advantage"), lambda game: len(sending(game)) > 2)
    option = sending(open_game.game)[0]

    async def play(pilot):
        place = pilot.app.screen._place
        place.choose(next(row for row in place.rows if row.opens == option.under[:1]))
        asides.rename(open_game.game, option.key.partition("/")[2], "Tom")
        await pilot.app.follow(None)
        assert "What do you do?" in await screen(pilot)

    drive(play, open_game)


@pytest.mark.parametrize("width", [30, 55, 75, 120])
def test_no_label_or_stake_is_ever_cut_short(width):
    stakes = (Stake("Countdown +1", StakeKind.CLOCK, -1), Stake("a wound", StakeKind.HEALTH, -1))
    prize = Stake("the sexton's key", StakeKind.THING, 1)
    option = Option("try", "Try " * 12, Odds(Fraction(1, 2)), (prize,), stakes)
    (lines,) = choice_lines([Row(option.label, option)], inks("dark", ""), width, notes=False)
    assert max(line.cell_len for line in lines) <= width
    words = " ".join(" ".join(line.plain for line in lines).split())
    assert words == f"{option.label}50% ✓ the sexton's key ✗ Countdown +1, a wound"


def test_a_new_player_rolls_within_three_presses_of_enter():
    async def play(pilot):
        await pilot.press("enter", "enter", "enter")
        assert '"roll"' in saved_games()[0].read_text(encoding="utf-8")

    drive(play)


def test_quitting_to_the_title_offers_continue_and_a_second_game_is_a_new_one():
    async def play(pilot):
        await pilot.press("1", "n", "x", "enter", "q")
        assert "Continue" in await screen(pilot)
        await pilot.press("1")
        assert "Note: x" in await screen(pilot)
        await pilot.press("q", "2")
        assert "Note: x" not in await screen(pilot)
        assert len(saved_games()) == 2

    drive(play)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_players_text_is_shown_as_typed_and_columns_line_up(size):
    hero = evolve(systems.load("v6").sheets.quick_start[0], name="[/]龍 [b]")

    async def play(pilot):
        await pilot.press("n")
        pilot.app.post_message(events.Paste(f"{AWKWARD}\x1b[2J\r\n\r\nSecond paragraph"))
        await pilot.press("enter")
        shown = await screen(pilot)
        assert AWKWARD in shown and "Second paragraph" in shown and "[/]龍 [b]" in shown
        assert "\x1b" not in shown
        assert {cell_len(line) for line in shown.split("\n")} == {size[0]}
        for key in "cp":
            await pilot.press(key)
            assert "[/]龍 [b]" in await screen(pilot)
            await pilot.press("escape")

    drive(play, sit(party=(hero,)), size)


def test_a_half_written_note_survives_a_tiny_terminal():
    open_game = sit()

    async def play(pilot):
        await pilot.press("n", *"half")
        for size in ((4, 5), (1, 1), LARGE):
            await pilot.resize_terminal(*size)
            await pilot.pause()
        await pilot.press(*"way", "enter")
        assert "Note: halfway" in await screen(pilot)

    drive(play, open_game)


@pytest.mark.parametrize("key", ["n", "o", "c", "p", "d", "s", "w", "question_mark"])
def test_a_key_pressed_twice_opens_one_dialog_and_makes_no_choice(key):
    open_game = sit()

    async def play(pilot):
        await pilot.at_once(key, key)
        assert len(pilot.app.screen_stack) == 3
        assert len(open_game.game.timeline.steps) == 1

    drive(play, open_game)


def test_keys_typed_ahead_go_where_they_were_meant():
    open_game = sit(system="statless")

    async def play(pilot):
        await pilot.at_once("n", "1", "x", "backspace", "2", "enter", "1")
        _, note, choice = (step.events[0] for step in open_game.game.timeline.steps)
        assert note == Noted("12")
        assert isinstance(choice, e.Answered)

    drive(play, open_game)


def test_refused_words_are_kept_with_the_reason():
    async def play(pilot):
        await pilot.press("d", *"1d0", "enter")
        shown = await screen(pilot)
        assert "at least 1 side" in shown and "1d0" in shown

    drive(play, sit())


def test_backing_out_of_a_target_costs_nothing():
    open_game = in_a_fight("v6")
    steps = len(open_game.game.timeline.steps)

    async def play(pilot):
        menu = await screen(pilot)
        await pilot.press("enter")
        assert await screen(pilot) != menu
        await pilot.press("escape")
        assert await screen(pilot) == menu
        assert len(open_game.game.timeline.steps) == steps

    drive(play, open_game)


@pytest.mark.parametrize("system", games.SYSTEMS)
def test_six_against_six_shows_everyones_health_and_every_option_at_80_by_24(system):
    party = systems.load(system).sheets.ready * 2
    open_game = in_a_fight(system, party, 6, Field(crowd=Crowd.BOTH))
    world = open_game.game.world

    async def play(pilot):
        sides = [
            side for line in (await screen(pilot)).split("\n")[1:7] for side in line.split("┃")
        ]
        assert sum("█" in side for side in sides) == len(world.battle.fighters) == 12
        for _ in range(pilot.app.screen.menu.count):
            await pilot.press("down")
            assert (
                f"▸{pilot.app.screen.menu.cursor + 1} " in await screen(pilot)
                or pilot.app.screen.menu.cursor > 8
            )

    drive(play, open_game)


def test_new_text_is_never_scrolled_past_unread():
    async def play(pilot):
        await pilot.press("n")
        pilot.app.post_message(events.Paste("\n".join(f"line {n}." for n in range(40))))
        await pilot.press("enter")
        shown = await screen(pilot)
        assert "line 0." in shown and "read on" in shown
        await pilot.press(*["space"] * 4)
        shown = await screen(pilot)
        assert "line 39." in shown and "read on" not in shown

    drive(play, sit())


def test_bare_rows_share_a_line_only_when_that_lets_more_of_the_story_show():
    open_game = sit("sandbox", "statless")

    async def play(pilot):
        assert "\n  6 People…" in await screen(pilot)
        await pilot.press("n")
        pilot.app.post_message(events.Paste("line\n" * 13 + "last"))
        shown = await screen(pilot, "enter")
        assert "5 Clocks…   6 People…" in shown and "last" in shown and "read on" not in shown
        await pilot.click(offset=spot_of(shown, "6 People"))
        assert "─ People" in await screen(pilot)

    drive(play, open_game)


def test_a_roll_gives_up_its_working_only_when_a_step_would_not_fit():
    async def play(pilot):
        await pilot.resize_terminal(80, 18)
        assert "(drop " not in await screen(pilot, "1")
        assert "(drop " in await screen(pilot, "x")
        await pilot.resize_terminal(80, 35)
        assert "(drop " in await screen(pilot, "x")

    still(hints=False)
    drive(play, sit(system="advantage"))


def test_the_mouse_picks_a_choice_and_scrolls_the_story():
    open_game = sit(system="statless")

    async def play(pilot):
        await pilot.click(offset=spot_of(await screen(pilot), " 2 "))
        shown = await screen(pilot)
        assert open_game.game.timeline.steps[1].events[0].key == second
        pilot.app.post_message(events.MouseScrollUp(None, 5, 5, 0, 0, 0, False, False, False))
        assert await screen(pilot) != shown

    second = open_game.game.prompt.options[1].key
    drive(play, open_game)


def test_settings_take_effect_at_once_and_persist():
    open_game = sit(system="statless")

    async def play(pilot):
        assert "exact chance" in await screen(pilot)
        await pilot.press("s", "1", "3", "4", "escape")
        assert "exact chance" not in await screen(pilot)
        assert pilot.app.inks is inks("light", "gothic")
        await pilot.press("1", "1", *"42", "enter")
        assert "42" in games.told(open_game.game)

    drive(play, open_game)
    assert load_preferences() == ("light", False, False, True, False)


def test_the_command_palette_reaches_keys_and_the_title_menu():
    async def play(pilot):
        for words, reached in (("oracle", "How likely"), ("practice", "Choose the rules")):
            await pilot.press("colon", *words)
            await pilot.press("enter")
            assert reached in await screen(pilot)

    drive(play, sit())


def test_a_tumble_holds_up_no_key():
    from saves.preferences import Preferences, save_preferences

    save_preferences(Preferences(tumble=True))
    open_game = sit(system="statless")

    async def play(pilot):
        await pilot.at_once("1", "1", "1")
        assert len(open_game.game.timeline.steps) == 4

    drive(play, open_game)


def test_a_fifth_system_plays_in_the_app_with_one_line_of_registration(monkeypatch):
    monkeypatch.setitem(systems.PACKAGES, "coin", coin.__name__)

    async def play(pilot):
        await pilot.press("4", "5", "1", "1", "1")
        assert "Coin" in await screen(pilot)
        while "The end" not in await screen(pilot):
            await pilot.press("1")
        await pilot.press("question_mark", "space")
        assert "add Pluck" in await screen(pilot)

    drive(play)


KEYS = [
    *["enter"] * 14, *"1122334567", *["down", "escape"] * 3, "up", "left", "right", "space",
    "pageup", "question_mark", "backspace", "tab", "home", "end", *"wnocpudsbvx[",
]  # fmt: skip
SIZES = [SMALL, SMALL, LARGE, (4, 5), (120, 30), (59, 12), (30, 40), (200, 8)]


@pytest.mark.parametrize(
    ("system", "adventure"), list(zip(games.SYSTEMS, games.GENERATED, strict=True))
)
def test_random_keys_and_resizes_through_a_whole_game(system, adventure):
    open_game, chance = sit(adventure, system), random.Random(system)

    async def play(pilot):
        while open_game.game.prompt:
            await mash(pilot, 12)
            await pilot.at_once(*["escape"] * 4)
            assert isinstance(pilot.app.screen, PlayScreen)
            # Once physical dice are on, random keys hardly ever get past a roll.
            until(open_game, lambda game: not game.prompt or game.prompt.kind != PromptKind.DICE)
            await pilot.app.follow(None)
            await pilot.at_once(*["enter"] * (6 if open_game.game.prompt else 0))
        await pilot.at_once("escape", "escape", "escape", "q")
        assert isinstance(pilot.app.screen, TitleScreen)
        for _ in range(12):
            await mash(pilot, 8)

    async def mash(pilot, count):
        await pilot.resize_terminal(*chance.choice(SIZES))
        for key in chance.choices(KEYS, k=count):
            title = isinstance(pilot.app.screen, TitleScreen)
            await pilot.at_once(chance.choice("23456") if title else key)

    drive(play, open_game)


def test_enter_reads_on_rather_than_answer_what_is_unseen():
    open_game = sit(system="statless")

    async def play(pilot):
        await pilot.press("n")
        pilot.app.post_message(events.Paste("line\n" * 20))
        await pilot.at_once("enter", "down", "up")
        assert "Enter: read on" in await screen(pilot)
        await pilot.press("enter")
        assert len(open_game.game.timeline.steps) == 2
        await pilot.press("enter")
        assert len(open_game.game.timeline.steps) == 3

    drive(play, open_game)


def test_a_wider_terminal_gains_the_sheet_and_the_goal():
    async def play(pilot):
        assert "GOAL" not in await screen(pilot)
        await pilot.resize_terminal(*LARGE)
        shown = await screen(pilot)
        assert "GOAL" in shown and "SKILLS" in shown

    drive(play, sit(system="statless"))


def test_words_entered_with_more_keys_behind_them_answer_once():
    open_game = sit(system="statless")

    async def play(pilot):
        rows = menu(open_game.game.prompt)
        number = next(n for n, row in enumerate(rows, 1) if row.label.startswith("Something else"))
        await pilot.at_once(str(number), *"hum", "enter", "enter", "down", "w", "escape")
        assert games.told(open_game.game).count("Something else: hum") == 1

    drive(play, open_game)


def test_a_click_is_void_if_a_key_has_changed_the_menu_before_its_turn():
    open_game = sit(system="statless")

    async def play(pilot):
        x, y = spot_of(await screen(pilot), " 2 ")
        pilot.app.post_message(events.Key("1", "1"))
        pilot.app.screen.on_click(events.Click(None, x, y, 0, 0, 1, False, False, False))
        await pilot.pause()
        assert len(open_game.game.timeline.steps) == 2

    drive(play, open_game)


def test_undo_in_a_draft_takes_back_a_word_and_a_selection_is_copied():
    async def play(pilot):
        shown = await screen(pilot, "n", *"red herring", "ctrl+z")
        assert "│ red " in shown and "herring" not in shown and "Ctrl+Y" in shown
        await pilot.press("ctrl+y", "shift+home", "ctrl+c")
        assert (pilot.app.clipboard, pilot.app.return_code) == ("red herring", None)

    drive(play, sit())


def test_a_long_form_is_narrowed_by_typing_and_home_and_end_reach_its_ends():
    fields = [form.Field(f"Table {n}", partial(Say, f"Rolled {n}")) for n in range(500)]

    async def play(pilot):
        assert "Rolled 499" in await screen(pilot, "end", "enter")
        assert "Rolled 0" in await screen(pilot, "home", "enter")
        assert "Rolled 2" in await screen(pilot, "3")
        assert "Nothing matches" in await screen(pilot, *"tab 317q", "pagedown", "enter")
        assert "Rolled 317" in await screen(pilot, "backspace", "enter")
        assert "The first 100" in await screen(pilot, *["backspace"] * 4, "end")
        assert "Nothing matches" in await screen(pilot, "q")

    drive(play, first=lambda: Form("Tables", fields, search=True))


def test_a_long_form_describes_only_what_is_looked_at():
    asked = set()

    def about(number):
        asked.add(number)
        return f"A tale of rain, number {number}"

    fields = [form.Field(f"Scene {n}", about=partial(about, n)) for n in range(5000)]

    async def play(pilot):
        assert "The first 100" in await screen(pilot, *"rain")
        assert len(asked) < 200
        assert "Scene 4321" in await screen(pilot, *" 4321")

    drive(play, first=lambda: Form("Scenes", fields, search=True))


def test_home_and_end_reach_the_ends_of_a_text_and_what_it_copies_can_go_to_a_file():
    async def play(pilot):
        assert "line 99" in await screen(pilot, "end")
        assert "line 0" in await screen(pilot, "home")
        await pilot.press("f")
        assert (journals_folder() / "kit.txt").read_text(encoding="utf-8") == "LH1:abc\n"

    drive(play, first=Read("Kit", [f"line {n}" for n in range(100)], copy="LH1:abc"))
