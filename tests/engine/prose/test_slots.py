import pytest

from engine.base.streams import Stream
from engine.base.text import plural
from engine.base.vocabulary import Pronoun
from engine.prose.slots import fill, parse, person_part
from engine.state.people import Person

WORDS = {"he": "he", "beast": "owl", "place": "the mill", "job": "usher", "unit": "unicorn"}


def filled(text, seed=0):
    return fill(text, lambda slot: WORDS[slot.name], Stream(seed))


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("{place} burns. {he} runs to {place}.", "The mill burns. He runs to the mill."),
        ("A {beast}, a {job} and an {unit}.", "An owl, an usher and a unicorn."),
        ("“Who?” {he} asks. “Go!” {he} turns away.", "“Who?” he asks. “Go!” He turns away."),
        ("She looks up. “{place} is lost.”", "She looks up. “The mill is lost.”"),
        ("“Well,” she says, “{place} is lost.”", "“Well,” she says, “the mill is lost.”"),
        ("Braces {{stay}} and a | too.", "Braces {stay} and a | too."),
        ("Anna {beast}", "Anna owl"),
    ],
)
def test_capitals_and_articles_agree_with_what_fills_a_slot(text, reads):
    assert filled(text) == reads


def test_the_subject_of_a_singular_verb_is_never_they():
    kit = Person("kit", "Kit Ash", "Kit", Pronoun.THEY)
    assert [person_part(kit, part) for part in ("they", "them")] == ["Kit", "them"]


def test_prose_that_wants_a_trade_still_reads_for_someone_with_none():
    assert person_part(Person("kit", "Kit Ash", "Kit"), "a_trade") == "a traveller"


def test_wordings_can_hold_slots_and_begin_with_one():
    found = {filled("{{he} sees a {beast}|a {red|old} dog barks}.", seed) for seed in range(40)}
    assert found == {"He sees an owl.", "A red dog barks.", "An old dog barks."}


@pytest.mark.parametrize("text", ["{open", "shut}", "{}", "{a|" * 20 + "}" * 20])
def test_unbalanced_or_bottomless_braces_are_refused(text):
    with pytest.raises(ValueError, match=r"brace|never closed|before it"):
        parse(text)


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("grave hound", "grave hounds"),
        ("man in grey", "men in grey"),
        ("wolf", "wolves"),
        ("harpy", "harpies"),
        ("witch", "witches"),
    ],
)
def test_a_foe_has_a_plural(one, many):
    assert plural(one) == many
