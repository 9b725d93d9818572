from attrs import evolve, field

from engine.base.records import record


@record
class Coin:
    face: str
    note: str = field(default="", eq=False)


@record(eq=False)
class Purse:
    coin: Coin


def test_a_record_is_a_value():
    assert {Coin("heads", "bent"): 1}[Coin("heads")] == 1
    assert evolve(Coin("heads"), face="tails") == Coin("tails") != Coin("heads")


def test_without_equality_it_is_only_itself():
    assert len({Purse(Coin("heads")), Purse(Coin("heads"))}) == 2


def test_it_shows_its_fields():
    assert repr(Purse(Coin("heads"))) == "Purse(coin=Coin(face='heads', note=''))"
