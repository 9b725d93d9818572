"""Known odds and worked rolls, through the command line."""

import json

import pytest

from tui.cli.main import main


def ask(capsys, command, has, disadvantages, difficulty, against, *more):
    flags = {"has": has, "disadvantages": disadvantages, "against": against}
    given = [f"--{flag}={value}" for flag, value in flags.items() if value]
    assert main([command, "advantage", f"--difficulty={difficulty}", *given, *more, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("has", "disadvantages", "difficulty", "against", "chance"),
    [
        ("EF", 0, 10, "A", "12562297/20155392"),
        ("E", 1, 4, "EF", "3006545291233/16926659444736"),
        ("E", 2, 4, "D", "31355281307885/304679870005248"),
        ("EF", 1, 12, "E", "52918001238293/135413275557888"),
        ("AABE", 1, 6, "B", "44075640169403/67706637778944"),
        ("ACCE", 1, 8, "", "97056419675831/101559956668416"),
        ("ABEF", 1, 14, "A", "666181195973221/914039610015744"),
        ("BC", 0, 8, "F", "505195/559872"),
    ],
)
def test_exact_odds(capsys, has, disadvantages, difficulty, against, chance):
    assert ask(capsys, "odds", has, disadvantages, difficulty, against)["success"] == chance


@pytest.mark.parametrize(
    ("has", "disadvantages", "difficulty", "against", "dice", "success", "total"),
    [
        ("BDE", 1, 10, "", "231125422334", True, 11),
        ("", 0, 8, "", "2335623344", True, 8),
        ("", 0, 6, "", "1335623344", False, 7),
        ("EF", 0, 10, "A", "464214144", True, 14),
        ("E", 1, 4, "EF", "311165146246152445", False, 10),
        ("E", 2, 4, "D", "41365554622521", True, 14),
        ("EF", 1, 12, "E", "343655614652552", True, 14),
        ("AABE", 1, 6, "B", "2352636634634", False, 16),
        ("ACCE", 1, 8, "", "6525412142162", True, 10),
        ("ABEF", 1, 14, "A", "43541354312235", True, 21),
        ("BC", 0, 8, "F", "65452161", True, 20),
    ],
)
def test_worked_rolls(capsys, has, disadvantages, difficulty, against, dice, success, total):
    answer = ask(capsys, "roll", has, disadvantages, difficulty, against, "--dice", ",".join(dice))
    assert (answer["success"], answer["total"]) == (success, total)


def test_letters_are_read_in_any_case_order_and_spacing(capsys):
    assert ask(capsys, "odds", "e, b a", 0, 17, "") == ask(capsys, "odds", "ABE", 0, 17, "")


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["--has", "AG"], "'G' is not one"),
        (["--against", "E" * 13], "at most 12 letters"),
        (["--dice", "1,2,3,4,7"], "cannot show 7"),
        (["--dice", "1,2,3"], "Too few dice"),
    ],
)
def test_nonsense_is_refused_with_the_reason(capsys, flags, reason):
    assert main(["roll", "advantage", "--difficulty", "10", *flags]) in (1, 2)
    assert reason in capsys.readouterr().err
