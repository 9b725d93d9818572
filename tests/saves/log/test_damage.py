"""A log is untrusted input."""

import json
import random
import zlib
from base64 import b64encode
from contextlib import closing

import pytest

from engine.base.errors import RefusedError
from engine.gm import asides
from engine.play.game import RESTARTED
from saves.export.figures import figures
from saves.export.formats import FORMATS
from saves.log import lines as log_lines
from saves.log.reader import TORN, DamagedError, read_log
from saves.packing import LARGEST_UNPACKED, packed, unpacked
from tests.games import SYSTEMS, lonehand
from tests.saves.logs import FIXTURES, lines_of, play_on, rewrite, story
from tui.app.drawing import panels
from tui.app.drawing.battle import battle_picture
from tui.app.drawing.colours import inks
from tui.app.drawing.entries import Fit, entry_lines
from tui.app.drawing.fighters import facing_sides, turn_order
from tui.games.open_game import OpenGame
from tui.games.watching import ReplaySheets
from tui.views.sheets import sheet_lines

READERS = (["verify"], ["replay", "--plain"], ["export"], ["resume", "--plain"])
AT = {"hero": "Kit", "scene": "Midstream", "result": None}
ANSWER = {"is": "answer", "key": "k", "label": "L"}


def play(*events, **keys):
    return {"step": "play", "at": AT, "events": [ANSWER, *events], **keys}


def roll(**keys):
    return play({"is": "roll", "throws": [{"who": "", "basis": "", "faces": [1], **keys}]})


def refused_alike(path, words, readers=READERS):
    before = path.read_bytes()
    for command, *flags in readers:
        ran = lonehand(command, path, *flags)
        assert (ran.status, ran.out) == (1, "")
        assert all(word in ran.err for word in words), ran.err
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ([], "should be an object, not a list"),
        ({"at": AT}, 'lacks the key "step"'),
        (play(step="dance"), "should be one of play"),
        (play(colour=1), 'unknown key "colour"'),
        (play(at={**AT, "hero": 3}), "at.hero should be text"),
        (play(opens="1"), "opens should be a whole number"),
        (play(opens=True), "opens should be a whole number"),
        (play(opens=2), "outside its 1 events"),
        (play(opens=-1), "outside its 1 events"),
        (play(events={}), "events should be a list"),
        (play(events=[]), "should start with an answer"),
        (play("told"), "events should be objects"),
        (play({"is": "teleport"}), 'unknown event "teleport"'),
        (play({"is": ["told"]}), "unknown event a list"),
        (play({"is": "told", "text": 7}), "events.told.text should be text"),
        (play({"is": "beat", "beat": 2.0}), "should be a whole number"),
        (play({"is": "beat", "beat": 10**12}), "within 10,000,000"),
        (play({"is": "flag", "id": "m", "on": "false"}), "should be true or false"),
        (play({"is": "staked", "label": "", "chance": True, "success": True}), "a chance"),
        (play({"is": "order", "order": "abc"}), "should be a list"),
        (play({"is": "fighter", "who": "x", "fighter": {"ours": True, "marks": 3}}), "a list"),
        (roll(marks="?"), "marks should be one of"),
        (roll(marks="++"), "for each die"),
        (roll(faces=[1] * 2000), "at most 1,000 dice"),
        (play({"is": "health", "who": "nobody", "health": 1}), "'nobody'"),
        (play({"is": "lost", "text": "", "id": "moon"}), "'moon'"),
        (play({"is": "round", "round": 1}), "no fight is under way"),
        (play({"is": "began", "premise": {}}), "'began' in the middle of play"),
        (play({"is": "note", "text": "x"}), "'note' in the middle of play"),
        (play({"is": "person", "person": {"id": "hero#1", "name": "", "short": ""}}), "a hero"),
        (play(step="aside"), "one aside's event"),
        (play(step="restart"), "lacks the key 'opens'"),
        ({"step": "undo", "at": AT}, "nothing to undo"),
        (b"{nonsense", "not valid JSON"),
        (b"\xff\xfe", "not UTF-8"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(b"9" * 100_000, "not valid JSON", id="digits"),
    ],
)
def test_a_bad_line_is_named_and_a_branch_is_offered(save, line, cause):
    lines = save.read_bytes().splitlines()
    lines.insert(3, line if isinstance(line, bytes) else json.dumps(line).encode())
    save.write_bytes(b"\n".join(lines) + b"\n")
    refused_alike(save, ["line 4", cause, "lonehand branch", "--step 1"])


def test_a_trait_is_as_strict_the_second_time(save):
    def sheet(level):
        traits = [{"kind": "Skill", "name": "Row", "level": level}]
        return {"is": "sheet", "who": "hero#1", "sheet": {"traits": traits}, "max_health": 9}

    rewrite(save, [*lines_of(save)[:3], play(sheet(1), sheet(True))])
    refused_alike(save, ["line 4", "level should be a whole number"])


def test_a_huge_line_is_refused_with_the_limit(save):
    with save.open("ab") as file:
        file.write(b"x" * (log_lines.LONGEST_LINE + 5))
    refused_alike(save, ["longer than the limit of 16,000,000"], READERS[:1])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"Dear diary\n", "not the start of a Lonehand save"),
        (b'{"name": "x"}\n', "not the start of a Lonehand save"),
        (b'{"lonehand": 3, "anything": []}\n', "newer format (3)"),
        (b'{"lonehand": 1}\n', 'line 1: this line lacks the key "id"'),
    ],
)
def test_a_file_that_is_no_save_says_so(save, content, cause):
    save.write_bytes(content)
    refused_alike(save, [cause])


@pytest.mark.parametrize(("tag", "cause"), [("began", "the premise"), ("joined", "without a hero")])
def test_the_first_step_needs_a_premise_and_a_hero(save, tag, cause):
    lines = lines_of(save)
    lines[2]["events"] = [event for event in lines[2]["events"] if event["is"] != tag]
    lines[2]["opens"] -= 1
    rewrite(save, lines)
    refused_alike(save, ["line 3", cause])


def test_a_deeply_nested_adventure_is_refused(save):
    header, _, *steps = lines_of(save)
    rewrite(save, [header, {"adventure": {"a": json.loads("[" * 200 + "]" * 200)}}, *steps])
    refused_alike(save, ["line 2", "nested too deeply"])


def squeezed(data):
    return b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("adventure", "cause"),
    [
        ("not Base64", "cannot be unpacked"),
        ("é", "cannot be unpacked"),
        (b64encode(b"not zlib").decode(), "cannot be unpacked"),
        (squeezed(b"not JSON"), "cannot be unpacked"),
        (packed({"title": "A long story"})[:12], "cut short"),
        (squeezed(b" " * LARGEST_UNPACKED + b"{}"), "more than 16,000,000 bytes"),
        (squeezed(b"[" * 100_000), "nested too deeply"),
        (squeezed(b"[]"), "should be an object"),
    ],
    ids=range(8),
)
def test_an_adventure_that_will_not_unpack_is_refused(save, adventure, cause):
    header, _, *steps = lines_of(save)
    rewrite(save, [header, {"adventure": adventure}, *steps])
    refused_alike(save, ["line 2", cause])


def test_nothing_follows_the_ending_but_undos_and_asides(finished):
    rewrite(finished, [*lines_of(finished), play()])
    assert "after the ending" in lonehand("verify", finished).err


def test_an_unknown_system_replays_but_does_not_play(save):
    before = story(save)
    save.write_bytes(save.read_bytes().replace(b'"system":"v6"', b'"system":"v7"'))
    refused_alike(save, ["line 1", "'v7'"], [READERS[0], READERS[3]])
    ran = lonehand("replay", save, "--plain")
    assert ran.out == before
    assert "'v7'" in ran.err


def test_a_changed_adventure_replays_but_does_not_play(save):
    before, (header, _, *steps) = story(save), lines_of(save)
    rewrite(save, [header, {"adventure": {"chapters": []}}, *steps])
    refused_alike(save, ["line 2", "The adventure is damaged"], [READERS[0], READERS[3]])
    assert story(save) == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"is":"scene","id":"river"', '"is":"scene","id":"sea"', "no scene 'sea'"),
        ('"fight":{"id":"bows"', '"fight":{"id":"stern"', "no fight 'stern'"),
        ('"is":"round","round":1}', '"is":"beat","beat":9}', "no beat 9"),
        ('"people":{"ferrier"', '"people":{"pike":{},"ferrier"', "'pike'"),
        ('"name":"Nimbleness","level":4', '"name":"Nimbleness","level":400', "too many"),
        ('"max_health":14', '"max_health":0', "no full health"),
    ],
)
def test_a_world_that_does_not_fit_its_adventure_does_not_play(save, old, new, cause):
    header, second, *steps = lines_of(save)
    lines = [header, {"adventure": unpacked(second["adventure"])}, *steps]
    text = "\n".join(json.dumps(line, separators=(",", ":")) for line in lines)
    assert old in text
    save.write_text(text.replace(old, new), encoding="utf-8")
    refused_alike(save, ["line", cause], [READERS[0], READERS[3]])


def test_undo_does_not_go_back_into_a_scene_that_is_not_there(save):
    save.write_bytes(save.read_bytes().replace(b'"id":"stage"', b'"id":"pier"'))
    with closing(OpenGame.resume(save)) as open_game, pytest.raises(RefusedError, match="'pier'"):
        for _ in range(50):
            open_game.undo()


def test_a_command_that_no_longer_pauses_is_begun_again(save):
    lines = lines_of(save)
    events = lines[-1]["events"]
    lines[-1]["opens"] = 1 + next(at for at, event in enumerate(events) if event["is"] == "turn")
    rewrite(save, lines)
    assert RESTARTED in lonehand("resume", save, "--plain", typed="\n" * 99).out
    assert read_log(save).timeline.world.result


def test_the_offered_branch_plays_on(save, tmp_path):
    lines = save.read_bytes().splitlines(keepends=True)
    save.write_bytes(b"".join([*lines[:-2], b"???\n", lines[-1]]))
    with pytest.raises(DamagedError) as damage:
        read_log(save)
    copy = tmp_path / "copy.jsonl"
    assert lonehand("branch", save, "--save", copy).out == f"{copy}\n"
    assert len(read_log(copy).timeline.steps) == damage.value.steps
    assert lonehand("resume", copy, "--plain", typed="\n" * 99).status == 0
    assert read_log(copy).timeline.world.result


def test_wherever_a_log_is_cut_its_whole_steps_survive(save):
    with closing(OpenGame.resume(save)) as open_game:
        asides.note(open_game.game, "龍")
    data, steps = save.read_bytes(), open_game.game.timeline.steps
    ends = [at for at, byte in enumerate(data) if byte == ord("\n")][-3:]
    for cut in range(ends[0], len(data) + 1):
        save.write_bytes(data[:cut])
        log = read_log(save)
        assert log.timeline.steps == steps[: len(steps) - sum(cut < end for end in ends)]
        assert log.torn == (cut not in ends and cut - 1 not in ends)


def test_a_log_cut_before_its_first_step_is_refused(save):
    data = save.read_bytes()
    third = len(b"\n".join(data.split(b"\n")[:3]))
    for cut in range(0, third, 41):
        save.write_bytes(data[:cut])
        with pytest.raises(RefusedError, match=r"cut short|Lonehand save"):
            read_log(save)


@pytest.mark.parametrize(("cut", "lost"), [(1, 0), (2, 1), (40, 1)])
def test_play_after_a_cut_is_kept(save, cut, lost):
    steps = len(read_log(save).timeline.steps)
    save.write_bytes(save.read_bytes()[:-cut])
    assert (TORN in lonehand("verify", save).err) == bool(lost)
    ran = lonehand("resume", save, "--plain", typed="/note after\n/note again\n")
    assert (TORN in ran.out) == bool(lost)
    log = read_log(save)
    assert not log.torn
    assert [entry.words for entry in log.timeline.story[-2:]] == ["after", "again"]
    assert len([s for s in log.timeline.steps if s.kind != "restart"]) == steps - lost + 2


@pytest.mark.parametrize(
    "mangle",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r\n")[:-1],
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: b"\xef\xbb\xbf\r\n" + data.replace(b"\n", b"\n \n\n") + b"  ",
    ],
)
def test_a_log_that_came_through_an_editor_is_the_same_game(save, mangle):
    before = story(save)
    save.write_bytes(mangle(save.read_bytes()))
    assert story(save) == before
    assert lonehand("resume", save, "--plain", typed="/note after\n").status == 0
    assert story(save).startswith(before)
    assert story(save).endswith("Note: after\n")


def test_control_characters_in_a_log_never_reach_the_terminal(save):
    save.write_bytes(save.read_bytes().replace(b"Night", rb"\u001b[2J\u009b\ud800Night"))
    for command, *flags in READERS:
        ran = lonehand(command, save, *flags)
        assert ran.status == 0
        assert not set(ran.out) & set("\x1b\x9b\ud800")


def places(value):
    """Every list or object in some JSON data, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutate(lines, chance):
    """Remove a value or a line, or put in its place one of the same type or of any."""
    everywhere = [(lines, at) for at in range(len(lines))] + list(places(lines[2:]))
    holder, key = chance.choice(everywhere)
    old = holder[key]
    alike = [h[k] for h, k in everywhere if type(h[k]) is type(old)]
    odd = [0, -1, -50, 7, 9_999_999] if type(old) is int else [None, "", "a\nb", [], {}, 1.5]
    if chance.random() < 0.25:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(chance.choice(chance.choice([alike, odd]))))


def look_at(log):
    """Draw everything that the viewer and the exports would."""
    timeline, system, ink = log.timeline, ReplaySheets(log.header.system), inks("dark", "")
    for format in FORMATS.values():
        format.render(timeline, True)
    figures(timeline)
    for entry in timeline.story:
        entry_lines(entry, None, ink, Fit(80, roomy=True))
    for count in range(1, len(timeline.steps) + 1):
        world = timeline.position_after(count).world
        panels.banner(world, "", ink, 80)
        panels.glance(system, world, ink, 22, 20)
        panels.quest(world, ink, 30, 40)
        list(sheet_lines(system, world))
        if world.fight:
            battle_picture(world, ink, 60)
            battle_picture(world, ink, 60, briefly=True)
            facing_sides(world, ink, 60)
            turn_order(world, ink, 22, 20)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_mutated_log_is_refused_or_else_works(system, save):
    played, rounds = 0, 40
    for round in range(rounds):
        lines = lines_of(FIXTURES / f"{system}-mid-fight.jsonl")
        mutate(lines, random.Random(round))
        rewrite(save, lines)
        try:
            look_at(read_log(save))
            with closing(OpenGame.resume(save)) as open_game:
                play_on(open_game.game)
            played += 1
        except RefusedError as refusal:
            assert "line" in str(refusal)
    assert 0 < played < rounds
