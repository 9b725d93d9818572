"""The pure rules: pools, cancelling, checks and attacks."""

from decimal import Decimal
from fractions import Fraction

import icepool
import pytest

from engine.dice.dice import Roller
from engine.dice.odds import spread
from engine.systems.advantage.dice import Cup, Hand, throw
from engine.systems.advantage.difficulty import DIFFICULTIES, Task, check, check_odds
from engine.systems.advantage.exchange import LOST, TIED, WON, attack_odds, exchange
from tests.tables import ScriptedTable

PLAYER = Roller("Kit", player=True)
WEAKEST = "11111"

# The source's tables, as percentages from the lowest total up.
NORMAL = (
    "3.54938272 7.84465021 12.0241770 14.2875514 14.8533951 13.5673868 11.3297325 "
    "8.55195473 6.04423868 3.80658436 2.18621399 1.15740741 0.527263374 0.192901235 "
    "0.0643004115 0.0128600823 "
)
LOWEST_FOUR = (
    "0.334362140 1.15740741 2.57201646 4.43672840 6.57150206 8.61625514 10.2237654 "
    "11.1239712 11.2654321 10.6095679 9.32355967 7.65174897 5.86419753 4.17952675 "
    "2.76491770 1.67181070 0.913065844 0.450102881 0.192901235 0.0643004115 "
    "0.0128600823 "
)
ALL_FIVE = (
    "0.0128600823 0.0643004115 0.192901235 0.450102881 0.900205761 1.62037037 "
    "2.63631687 3.92232510 5.40123457 6.94444444 8.37191358 9.45216049 10.0308642 "
    "10.0308642 9.45216049 8.37191358 6.94444444 5.40123457 3.92232510 2.63631687 "
    "1.62037037 0.900205761 0.450102881 0.192901235 0.0643004115 0.0128600823 "
)
HIGHEST_THREE = (
    "0.0128600823 0.0643004115 0.192901235 0.527263374 1.15740741 2.18621399 "
    "3.80658436 6.04423868 8.55195473 11.3297325 13.5673868 14.8533951 14.2875514 "
    "12.0241770 7.84465021 3.54938272 "
)
HIGHEST_FOUR = (
    "0.0128600823 0.0643004115 0.192901235 0.450102881 0.913065844 1.67181070 "
    "2.76491770 4.17952675 5.86419753 7.65174897 9.32355967 10.6095679 11.2654321 "
    "11.1239712 10.2237654 8.61625514 6.57150206 4.43672840 2.57201646 1.15740741 "
    "0.334362140 "
)


def scripted(faces, answers=()):
    return ScriptedTable(map(int, faces.replace(" ", "")), answers)


def checked(letters, faces, difficulty=30, disadvantages=0, against=None, answers=()):
    table = scripted(faces, answers)
    task = Task(difficulty, against) if against else Task(difficulty)
    result = check(table, Hand(letters, disadvantages, PLAYER), task)
    table.finish()
    return result, table


def total(letters, faces, **options):
    return checked(letters, faces, **options)[0].total


def totals(pool):
    return spread(throw, Cup(pool, Hand())).by(int)


def five_dice(dice):
    return sum(dice.roll(PLAYER, 5))


@pytest.mark.parametrize(
    ("pool", "lowest", "printed"),
    [
        ("", 3, NORMAL),
        ("C", 4, LOWEST_FOUR),
        (None, 5, ALL_FIVE),
        ("D", 3, HIGHEST_THREE),
        ("B", 4, HIGHEST_FOUR),
    ],
    ids=["lowest three", "lowest four", "all five", "highest three", "highest four"],
)
def test_the_five_tables_are_reproduced_to_their_printed_digits(pool, lowest, printed):
    found = spread(five_dice).by(int) if pool is None else totals(pool)
    expected = dict(enumerate(map(Decimal, printed.split()), lowest))
    assert list(found) == list(expected)
    for number, chance in found.items():
        percent = Decimal(100 * chance.numerator) / chance.denominator
        assert percent.quantize(expected[number]) == expected[number]


def test_a_normal_roll_drops_the_two_highest():
    assert total("", "61524") == 7


def test_a_adds_a_die_and_drops_no_more():
    assert total("A", "615243") == 10
    assert total("AB", "615243") == 20


def test_b_drops_the_lowest():
    assert total("B", "61524") == 17


def test_c_drops_the_highest():
    assert total("C", "61524") == 12


def test_d_drops_the_two_lowest():
    assert total("D", "61524") == 15


def test_f_keeps_three_dice_only_when_a_to_d_are_absent():
    assert total("F", "615") == 12
    assert total("AF", "615243") == 10
    assert total("CF", "61524") == 12


def test_the_best_pattern_is_picked_after_the_dice_land():
    assert total("CD", "44444") == 16
    assert total("CD", "11166") == 13


def test_only_e_gains_from_copies():
    assert total("AABB", "615243") == 20
    assert checked("EE", f"{WEAKEST} {WEAKEST} 33333 {WEAKEST}", 8)[0].success


def test_a_reroll_stands_even_if_it_is_worse():
    result, _ = checked("E", f"22222 {WEAKEST}", 6)
    assert (result.success, result.total) == (False, 3)


def test_a_close_call_may_be_rerolled_for_a_great_success():
    result, table = checked("DE", f"11444 66666 {WEAKEST}", 8, answers=["reroll"])
    (prompt,) = table.prompts
    assert prompt.default == "keep"
    assert prompt.option("keep").odds.chance == sum(totals("")[n] for n in range(3, 13))
    assert prompt.option("reroll").odds.chance == check_odds(Hand("D"), Task(8)).chance
    assert prompt.option("reroll").note.startswith("11% for a great success")
    assert result.great


def test_a_question_with_one_sane_answer_is_not_asked():
    kept, table = checked("E", f"55555 {WEAKEST}", 10)
    assert (table.prompts, kept.total) == ([], 15)
    rerolled, table = checked("E", f"11222 55555 {WEAKEST}", 4)
    assert (table.prompts, rerolled.total) == ([], 15)
    assert table.events[0].verdict == "4 would pass, but is easily outrolled"


def test_nothing_is_asked_when_the_outcome_is_certain():
    assert not checked("E", f"{WEAKEST} {WEAKEST}", 10)[1].prompts
    assert not checked("E", f"66666 {WEAKEST}", 10)[1].prompts


@pytest.mark.parametrize(("face", "letter"), list(enumerate("ABCDEF", 1)))
def test_each_cancelling_face_takes_its_own_letter(face, letter):
    _, table = checked(letter, f"{face}{face} 61524", disadvantages=1)
    cancelling, pool = table.events[0].throws
    assert (cancelling.marks, cancelling.result, pool.result) == ("!.", f"loses {letter}", "7")


def test_a_cancelling_die_takes_one_copy():
    assert total("BB", "26 61524", disadvantages=1) == 17
    assert total("BB", "26 12 61524", disadvantages=2) == 7


def test_disadvantages_are_not_rolled_again_on_a_reroll():
    assert total("BE", f"21 {WEAKEST} 33333 {WEAKEST}", difficulty=9, disadvantages=1) == 9


@pytest.mark.parametrize(("difficulty", "name"), DIFFICULTIES.items())
def test_equalling_a_difficulty_passes_and_names_it(difficulty, name):
    def pool(number):
        return "1" + "".join(str((number + die) // 4) for die in range(4))

    result, table = checked("B", pool(difficulty) + WEAKEST, difficulty)
    assert result.success
    assert name in table.events[-1].verdict
    assert not checked("B", pool(difficulty), difficulty + 1)[0].success


def test_the_opposition_must_outroll_you_to_stop_you():
    assert checked("", "33333 33333", 8)[0].success
    assert not checked("", "33333 33444", 8)[0].success


def test_an_opposing_character_uses_letters_disadvantages_and_rerolls():
    assert not checked("", "33333 21 333 334", 8, against=Hand("BEF", 1))[0].success


def test_the_kept_dice_add_up_to_the_total_shown():
    for seed, letters in enumerate(("", "A", "AB", "ACD", "CDE", "F") * 10):
        table = ScriptedTable(seed=seed)
        check(table, Hand(letters), Task(10))
        for shown in table.events[-1].throws:
            assert sum(int(face) for face, mark in shown.dice if mark != "x") == int(shown.result)


@pytest.mark.parametrize(
    ("ours", "theirs", "faces", "result"),
    [
        ("F", "F", "444 333", WON),
        ("F", "F", "333 444", LOST),
        ("EF", "EF", "333 333", TIED),
        ("EF", "EF", "444 333 555 666", WON),
        ("EEF", "EF", "222 333 111 444 111", WON),
        ("EF", "F", "222 333 333", TIED),
        ("EF", "B", "222 15555", LOST),
        ("B", "EF", "15555 222", WON),
    ],
)
def test_whoever_is_behind_in_an_attack_rerolls(ours, theirs, faces, result):
    table = scripted(faces)
    assert exchange(table, Hand(ours), Hand(theirs)) == result
    table.finish()
    assert ["".join(map(str, shown.faces)) for shown in table.gather()] == faces.split()


def model(pool):
    dice = icepool.d6.pool(6 if "A" in pool else 5)
    if "CD" in pool:
        return dice.expand().map(lambda faces: max(sum(faces[:-1]), sum(faces[2:])), star=False)
    kept = {"": dice[:-2], "B": dice[1:], "C": dice[:-1], "D": dice[2:], "F": icepool.d6.pool(3)}
    return kept[pool.lstrip("A")].sum()


@pytest.mark.parametrize("pool", ["", "A", "B", "C", "D", "F", "AB", "AC", "AD", "CD", "ACD"])
def test_icepool_agrees_on_each_pool(pool):
    die = model(pool)
    assert totals(pool) == {number: die.probability(number) for number in die}


def test_icepool_agrees_on_a_check():
    passes = icepool.map(lambda a, b: a >= 12 and a >= b, model("B"), model("D"))
    assert check_odds(Hand("B"), Task(12, Hand("D"))).chance == passes.probability(True)


def test_icepool_agrees_on_an_attack_with_a_reroll_each():
    def fight(ours, ours_again, theirs, theirs_again):
        ours, theirs = [ours, ours_again], [theirs, theirs_again]
        while ours[0] != theirs[0] and len(behind := min(ours, theirs)) > 1:
            del behind[0]
        return (ours[0] > theirs[0]) - (ours[0] < theirs[0])

    result = icepool.map(fight, model("C"), model("C"), model("F"), model("F"))
    win, lose = attack_odds(Hand("CE"), Hand("EF"), "")
    assert (win.chance, lose.chance) == (result.probability(1), result.probability(-1))
    assert win.chance > Fraction(1, 2)
