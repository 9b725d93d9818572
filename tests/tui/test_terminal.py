"""The real program in a real pseudo-terminal."""

import random
import signal

import pytest

from engine.state import events as e
from engine.state.aside_events import Noted
from saves.home import saved_games
from saves.log.reader import read_log
from tests import games
from tests.tui.driving import bout, sit, still
from tests.tui.terminal import PATIENCE, Terminal

UP, DOWN, RIGHT, LEFT, HOME, END = (f"\x1b[{letter}" for letter in "ABCDHF")
ESCAPE, PAGE_DOWN, QUIT = "\x1b[27u", "\x1b[6~", "\x11"


def logged(kind):
    steps = read_log(saved_games()[0]).timeline.steps
    return [event for step in steps for event in step.events if isinstance(event, kind)]


def playing(**game):
    still()
    sit(**game).close()
    terminal = Terminal("resume")
    terminal.press("", "Help")
    return terminal


def mark(terminal, words):
    """Write a note, which shows that every key before it has been dealt with."""
    terminal.press(f"n{words}\r", f"Note: {words}")


@pytest.mark.parametrize("system", games.SYSTEMS)
def test_a_game_killed_in_mid_fight_resumes_at_the_same_prompt_and_ends(system):
    def menu():
        top = max((y for y, line in enumerate(terminal.lines) if line.startswith("─ ")), default=0)
        return [terminal.lines[top].split("─")[1:2], *terminal.lines[top + 1 :]]

    with playing(system=system, loaded=bout(3)) as terminal:
        terminal.press("\r", "Round")
        mark(terminal, "first")
        # The foot of the screen is the last line to be painted.
        terminal.wait_until(lambda: "Help" in terminal.lines[-1])
        before = menu()
    with Terminal("resume") as terminal:
        terminal.press("", "Round")
        mark(terminal, "second")
        terminal.wait_until(lambda: menu() == before)
        # Tab does nothing, but parts each Enter from the last.
        terminal.wait_until(lambda: b'"ended"' in saved_games()[0].read_bytes(), sending="\t\r")
        assert terminal.process.poll() is None


def anything(chance):
    """A key, a paste or something done with the mouse."""
    spot = f"{chance.randint(1, 80)};{chance.randint(1, 24)}"
    keys = (*"\r" * 10, *"112233456", *"wnocpudsbvx[?:: /", "\x7f", "\t", "\x1a", "\x0e", "龍")
    moves = (UP, DOWN, DOWN, LEFT, RIGHT, HOME, END, PAGE_DOWN, *[ESCAPE] * 6)
    others = (
        "\x1b[200~one\r\rtwo [/] 1\x1b[201~",
        f"\x1b[<0;{spot}M\x1b[<0;{spot}m",
        f"\x1b[<35;{spot}M",
        f"\x1b[<{chance.choice((64, 65))};{spot}M",
    )
    return chance.choice((*keys, *moves, *others * 2)) * chance.choice((1, 1, 1, 2))


@pytest.mark.parametrize("seed", range(len(games.SYSTEMS)))
def test_no_burst_of_keys_pastes_clicks_and_resizes_crashes_it(seed):
    chance = random.Random(seed)
    with playing(adventure="gothic", system=games.SYSTEMS[seed % len(games.SYSTEMS)]) as terminal:
        for _ in range(60):
            terminal.send("".join(anything(chance) for _ in range(chance.randint(1, 8))))
            if chance.random() < 0.2:
                terminal.resize(*chance.choice([(80, 24), (80, 24), (160, 50), (4, 5), (59, 12)]))
            terminal.listen(chance.random() / 20)
        assert terminal.status(sending=QUIT) == 0, terminal.output[-2000:].decode(errors="replace")
    assert all(games.lonehand("verify", path).status == 0 for path in saved_games())
    assert max(len(read_log(path).timeline.steps) for path in saved_games()) > 1


def test_a_bounced_key_answers_nothing_and_typing_ahead_loses_nothing():
    with playing(system="statless") as terminal:
        terminal.press(f"11n1100\r\r:note{DOWN}{UP}\r\rdone\r\r", "Note: done")
        mark(terminal, "end")
    assert [note.text for note in logged(Noted)] == ["1100", "done", "end"]
    assert len(logged(e.Answered)) == 1


@pytest.mark.parametrize("way", ["\x03", QUIT, signal.SIGTERM, signal.SIGHUP, "hang up"], ids=repr)
def test_no_way_of_stopping_loses_a_draft_or_spoils_the_terminal(way):
    with playing() as terminal:
        terminal.press("nhalf a thought", "half a thought")
        if way == "hang up":
            terminal.hang_up()
            terminal.process.wait(PATIENCE)
        else:
            (terminal.send if isinstance(way, str) else terminal.process.send_signal)(way)
            assert terminal.status() == (0 if isinstance(way, str) else 128 + way)
            for mode in (b"?1049", b"?1003", b"?2004"):
                assert terminal.output.rfind(mode + b"l") > terminal.output.rfind(mode + b"h") > 0
    with Terminal("resume") as terminal:
        terminal.press("", "Help")
        terminal.press("n, ended\r", "Note: half a thought, ended")
        mark(terminal, "afresh")


@pytest.mark.parametrize("paste", ["One.\n\nTwo.\n\n3\n", "One.\n\nTwo.\n\n3"])
def test_paragraphs_pasted_in_plain_mode_are_one_note(paste):
    with Terminal("play", "--plain") as terminal:
        terminal.press("", "What do you do?")
        terminal.send(f"/note {paste}")
        if not paste.endswith("\n"):
            terminal.listen(0.3)
            terminal.send("\n")
        terminal.press("", "Note: One.")
    assert logged(Noted) == [Noted("One.\n\nTwo.\n\n3")]
    assert not logged(e.Answered)
