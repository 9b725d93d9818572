"""A player's own tables, in play."""

from tests.content.tables.test_formats import written
from tests.games import lonehand


def test_part_of_a_name_rolls_a_table_and_its_files_fault_is_told(home):
    written(home, "deep/down/Heavy Swell.csv", "d6,Swell\n1-3,2d1 [/] waves")
    written(home, "broken.json", "{")
    out = lonehand("play", "sandbox", "--plain", typed="/inspire swe\n/tables\n").out
    said = " ".join(out.split())
    assert "2d1 2) 2 [/] waves" in said
    assert "There is a gap at 4, 5, 6" in said
    assert "This is not valid JSON" in said
