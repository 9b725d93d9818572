import pickle

from attrs import evolve, field, fields_dict

from engine.base.records import record


@record
class Coin:
    face: str
    note: str = field(default="", eq=False)


@record(eq=False)
class Purse:
    coin: Coin


@record
class Receipt:
    amount: int


def test_a_record_is_a_value():
    assert {Coin("heads", "bent"): 1}[Coin("heads")] == 1
    assert evolve(Coin("heads"), face="tails") == Coin("tails") != Coin("heads")


def test_without_equality_it_is_only_itself():
    assert len({Purse(Coin("heads")), Purse(Coin("heads"))}) == 2


def test_it_shows_its_fields():
    assert repr(Purse(Coin("heads"))) == "Purse(coin=Coin(face='heads', note=''))"


def test_it_has_the_fields_of_a_base_that_has_never_been_used():
    @record
    class Piece:
        worth: int

    @record
    class Crown(Piece):
        king: str = field(default="Odo")

    assert list(fields_dict(Crown)) == ["worth", "king"]
    assert (Crown(5).king, Piece(1)) == ("Odo", Piece(1))


def test_one_that_only_another_process_has_made_is_whole(monkeypatch):
    sent = [pickle.dumps(Receipt(3)) for _ in range(2)]
    unused = type("Receipt", (), {"__annotations__": {"amount": int}, "__module__": __name__})
    monkeypatch.setitem(globals(), "Receipt", record(unused))
    assert len({pickle.loads(each) for each in sent}) == 1
