"""Each format of table file gives the results that its author meant."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.tables.reading import read_file
from tests.games import lonehand


def written(folder, name, text):
    (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((text if isinstance(text, str) else json.dumps(text)).encode())
    return path


def drawn(path, *table):
    ran = lonehand("draw", path, *table, "--count", "200", "--seed", "1", "--json")
    assert ran.status == 0, ran.err
    return set(json.loads(ran.out)["results"])


def foundry(*results, name="Road", formula="1d4"):
    return {"name": name, "formula": formula, "results": list(results)}


def datasworn(id, *rows):
    return {"_id": id, "name": id.rpartition("/")[2].title(), "dice": "1d4", "rows": list(rows)}


ROADS = {
    "pipes.md": "---\ntags:\n- a\n- b\n---\n"
    "| dice: 1d4 | Road |\n|-|-|\n| 1–3 | **Mud** |\n| 4 | Ice |\n^road",
    "no die.md": "| Roll | Road |\n|-|-|\n| 1 - 3 | Mud |\n| 4 | Ice |",
    "folded.md": "|d4|Road|d4|Road|\n|-|-|-|-|\n|1-2|Mud|4|Ice|\n|3|Mud|||",
    "callout.md": "> [!note]\n> \n> 1. Mud\n> 1. Mud\n> 1. Mud\n> 1. Ice",
    "bullets.md": "Some prose.\n\n- 1-3: Mud\n- 4: Ice\n\nTo do:\n\n* [ ] map\n* [x] ink",
    "lines.md": "# Road\n1-3 Mud\n4 Ice",
    "plain.txt": "Mud\r\n\r\nMud\r\nMud\r\nIce\r\n",
    "titled.txt": "The road\n1-3\tMud\n4\tIce",
    "commas.csv": "\ufeffd4,Road\r\n1-3,Mud\r\n,\r\n4,Ice\r\n",
    "semicolons.csv": "sep=;\nMy roads;;\n;;\nRoll;Road;\n1-3;Mud;\n4.0;Ice;\n",
    "tabs.tsv": "1-3\tMud\n4\tIce",
    "rolls last.csv": "Road,d4\nMud,1-3\nIce,4",
    "bounds.csv": "Min,Max,Road\n1,3,Mud\n4,,Ice",
    "weights.csv": "Weight,Road\n3,Mud\n1,Ice",
    "pasted.csv": "```csv\nResult\nMud\nMud\nMud\nIce\n```",
    "column.csv": "Result\nMud\nMud\nMud\nIce",
    "foundry.json": foundry(
        {"range": [1, 3], "text": "<p>Mud</p>"},
        {"range": [4, 4], "name": "", "description": "@UUID[Item.x]{Ice}"},
    ),
    "datasworn.json": datasworn(
        "a/road",
        {"min": 1, "max": 3, "text": "[Mud](id:a/atlas/mud)"},
        {"min": None, "max": None, "text": "Only to be read"},
        {"roll": {"min": 4, "max": 4}, "text": "__Ice__"},
    ),
    "rolls.toml": 'tables.road = {title = "Road", die = "1d4", rolls = {1-3 = "Mud", 4 = "Ice"}}',
    "rows.toml": 'tables.road = {title = "Road", rows = ["1-3 Mud", "4 Ice"]}',
}


@pytest.mark.parametrize("name", ROADS)
def test_one_table_reads_the_same_in_every_form(tmp_path, name):
    file = read_file(written(tmp_path, name, ROADS[name]))
    [table] = file.tables.values()
    assert table.outcomes == [(1, "Mud"), (2, "Mud"), (3, "Mud"), (4, "Ice")]
    assert not file.faults


@pytest.mark.parametrize(
    ("text", "dice"),
    [("2-7 A\n8-12 B", "2d6"), ("11-36 A\n41-66 B", "d66"), ("01-50 A\n51-00 B", "d100")],
)
def test_dice_that_are_not_given_follow_from_the_rolls(tmp_path, text, dice):
    file = read_file(written(tmp_path, "t.txt", text))
    assert (file.tables["t"].dice, list(file.faults)) == (dice, [])


@pytest.mark.parametrize(
    "rows", [("1 rat", "2 rats"), ("2 Orcs", "5 Elves"), ("1-4 rats", "2-5 bats")]
)
def test_numbers_of_things_are_not_taken_for_rolls(tmp_path, rows):
    assert drawn(written(tmp_path, "t.txt", "\n".join(rows))) == set(rows)


def test_columns_with_no_rolls_are_tables_of_their_own(tmp_path):
    path = written(tmp_path, "names.csv", 'Given,Family\nAda,"Roe, the elder"\nBo,\n')
    assert (drawn(path, "given"), drawn(path, "family")) == ({"Ada", "Bo"}, {"Roe, the elder"})


@pytest.mark.parametrize(
    "text", ["{twist} }{ {a|b}", "[/] [sic] [@click=app.quit]x", "<the stranger> & 龍"]
)
@pytest.mark.parametrize("ending", ["md", "txt", "csv", "json"])
def test_imported_text_stays_text(tmp_path, ending, text):
    typed = f"{text}\x1b"
    file = {
        "md": f"- {typed}\n- {typed}",
        "txt": typed,
        "csv": f"d1,Result\n1,{typed}",
        "json": foundry({"range": [1, 4], "text": typed}),
    }
    assert drawn(written(tmp_path, f"t.{ending}", file[ending])) == {text}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a/t.md", "|d1|x|\n|-|-|\n|1|[[Sea Birds\\|a bird]]|"),
        ("a/t.md", "|d1|x|\n|-|-|\n|1|▶[Bird](Sea%20Birds.md)|"),
        ("a/t.md", "- `dice: [[Sea Birds^gulls]]`\n- [[b/Sea Birds#Gulls]]"),
        ("b/t.csv", "d1,x\n1,[[Gulls]]"),
        ("b/t.toml", 'tables.t = {title = "T", rows = ["{gulls}", "{sea-birds.gulls}"]}'),
        (
            "b/t.json",
            foundry({"range": [1, 4], "text": "Gulls", "documentCollection": "RollTable"}),
        ),
    ],
)
def test_a_row_calls_on_another_files_table(tmp_path, name, text):
    written(tmp_path, "b/Sea Birds.md", "## Gulls\n\n- a mew\n- a kittiwake\n\n^gulls")
    path = written(tmp_path, name, text)
    assert drawn(path) == {"a mew", "a kittiwake"}
    assert lonehand("check", path).status == 0


def test_a_link_to_no_table_is_its_words_and_a_fault_if_it_was_a_roll(tmp_path):
    path = written(tmp_path, "a/t.md", "- Meet [[Old Tom|Tom]]\n- ▶[Omen](Omens.md)")
    assert drawn(path) == {"Meet Tom", "Omen"}
    assert lonehand("check", path).err.startswith(f"{path}:2: T: There is no table 'Omens.md'")


def test_datasworns_further_rolls_are_made(tmp_path):
    rolls = [{"oracle": "a/name", "number_of_rolls": 1}]
    town = datasworn(
        "a/town",
        {"min": 1, "max": 2, "text": "Named for someone", "oracle_rolls": rolls},
        {"min": 3, "max": 4, "text": "Fort [Name](id:a/name)", "oracle_rolls": rolls},
    )
    name = datasworn("a/name", {"min": 1, "max": 4, "text": "Ada"})
    path = written(tmp_path, "a.json", {"oracles": {"contents": {"town": town, "name": name}}})
    assert drawn(path, "a/town") == {"Named for someone → Ada", "Fort Ada"}


def test_a_gap_and_an_overlap_are_named_and_still_roll(tmp_path):
    path = written(tmp_path, "t.csv", "d8,x\n1-3,a\n3,hidden\n6-8,b\n6-8,hidden")
    ran = lonehand("check", path)
    assert ran.status == 1
    for said in (
        ":3: T: Rows overlap at 3",
        ":2: T: There is a gap at 4, 5",
        ":5: T: Rows overlap",
    ):
        assert said in ran.err
    assert drawn(path) == {"a", "b"}


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("t.csv", "d6,x\n04-Jan,a\n5-6,b", ":2: T: '04-Jan' is not a roll of a d6. A spreadsheet"),
        ("t.csv", "d99999,x\n1,a", "10,000"),
        ("t.csv", "x" * 200_000, "limit"),
        ("t.txt", "a\n" * 10_001, "10,000 rows"),
        ("t.csv", "a,b\n" + "x," * 101, "100 columns"),
        ("t.txt", "", "no table"),
        ("t.md", "Only prose.", "no table"),
        ("t.json", '{\n"a": 1,,}', ":2: This is not valid JSON"),
        ("t.json", "[" * 100_000, "nested"),
        ("t.json", {"volume": 3}, "no Foundry or Datasworn"),
        ("t.json", foundry({"range": 3}), "Road: Its rows are not as Foundry"),
        ("t.json", foundry({"range": [1, 4], "text": "a"}, formula="1d4+@luck"), "at '@luck'"),
        ("t.toml", 'tables.t = {title = "T", rows = ["{smel}"]}', "no table 'smel'"),
        ("t.toml", 'tables.t = {title = "T", die = 2.5, rolls = {1 = "a"}}', "tables.t.die"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_rolled_is_refused_with_its_cause(tmp_path, name, text, said):
    for command in ("draw", "tables", "check"):
        ran = lonehand(command, written(tmp_path, name, text))
        assert ran.status == 1
        assert said in ran.err


PIECES = [*'|,;"-#012{}()`^x▶ \n\n\t\0', "00", "1-3", "6+", "d6", "2d6", "d0", "[[", "]]", "[[t]]"]
PIECES += ["\n|-|-|\n", "\n- ", "\n1. ", "Roll twice", "Weight", "Min,Max"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_rolled_or_refused(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("any")
    for name in ("t.md", "t.csv", "t.txt"):
        path = written(folder, f"{name[2:]}/in/{name}", text)
        assert lonehand("draw", path, "--count", "5", "--seed", "1").status in (0, 1)
