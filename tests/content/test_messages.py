"""What an author is told, and at which line."""

import re

import pytest

from content.library import deck, plots
from content.loader import load_adventure
from tests.content.test_checker import TEXT, changed, written
from tests.games import lonehand

UNCLOSED = changed('says."""', "says.")


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    ("text", "at", "said"),
    [
        (changed("size = 4", "size =\xa04"), "size =", "a no-break space (U+00A0)"),
        (changed("warnings.3", "warnings.2\u20133"), "warnings", "an en dash"),
        (changed("[people.ferry]", "[people.rené]"), "[people", "e with acute"),
        (f"```toml\n{TEXT}```", "```", "backticks"),
        (UNCLOSED, 'text = """', "is it closed?"),
        (UNCLOSED + '[words]\nfog = """\nthin\n"""', 'text = """', "is it closed?"),
        (changed('"island"]', '"island"'), "route =", "is it closed?"),
        (changed("window is lit", r"window is \lit"), "window", "Unescaped"),
        ('["at line 99"]\n["at line 99"] # twice', "# twice", "twice"),
        (changed('"force"', '"strength"'), "strength", "Did you mean 'force'?"),
        (changed('"force"', '"wealth"'), "wealth", "Did you mean 'stealth'?"),
        (changed('"force"', '"breadth"'), "breadth", "Choose from: force,"),
        (changed("harm =", "damage ="), "damage", "Did you mean 'harm'?"),
        (
            changed("window is lit", "[clock]\nlit").replace('"plea"', '"plee"'),
            "plee",
            "Did you mean 'plea'?",
        ),
    ],
    ids=range(14),
)
def test_a_slip_is_named_at_its_own_line(tmp_path, text, at, said):
    path = written(tmp_path, text)
    (message,) = lonehand("check", path).err.splitlines()
    assert message.startswith(f"{path}:{line_of(text, at)}: ")
    assert said in message


def test_skipping_a_borrowed_deck_is_reported_at_the_authors_line(tmp_path):
    plot = plots("gothic")[0].read_text(encoding="utf-8")
    text = plot.replace("[scenes.opening]\n", '[scenes.opening]\nnext = "finale"\n')
    path = written(tmp_path, text)
    *messages, _ = lonehand("check", path).err.splitlines()
    assert all(message.startswith(f"{path}:") for message in messages)
    at = line_of(text, 'next = "finale"')
    assert f"{path}:{at}: scenes.opening.next: The story never comes to" in messages[0]


def test_what_a_borrowed_deck_needs_is_asked_for_at_the_authors_line(tmp_path):
    text = changed('"river", "island"]', '"any", "river", "island"]\nborrows = true')
    path = written(tmp_path, text)
    *messages, _ = lonehand("check", path).err.splitlines()
    assert all(message.startswith(f"{path}:{line_of(text, 'borrows')}: ") for message in messages)
    assert "'villain'" in "".join(messages)


@pytest.mark.parametrize(
    ("text", "at", "said"),
    [
        (changed("Row for your life", "Row" + " on" * 14), "Row on", "45 columns"),
        (changed("the deep channel", "深" * 17), "深", "34 columns"),
        (TEXT + '[foes.pike]\nname = "pike"', "[foes", "no pronoun"),
    ],
    ids=["label", "name", "pronoun"],
)
def test_advice_fails_nothing(tmp_path, text, at, said):
    path = written(tmp_path, text)
    ran = lonehand("check", path)
    assert ran.status == 0
    assert ran.out.startswith(f"{path}:{line_of(text, at)}: advice: ")
    assert said in ran.out


def test_only_a_marked_line_break_is_kept(tmp_path):
    text = changed("water one\n", "water{/}\none {{/}}\n")
    beat = load_adventure(written(tmp_path, text)).adventure.scenes["landing"].beats[0]
    assert "the water\none {{/}} window" in beat.text


def test_a_plot_without_tags_passes_though_no_card_gives_its_secret(tmp_path, monkeypatch):
    cards = [card for card in deck("thriller") if card.stem != "call_box"]
    monkeypatch.setattr("content.loader.deck", lambda *_: cards)
    text = plots("thriller")[0].read_text(encoding="utf-8")
    text = re.sub(r"(?m)^tags = .*\n", "", text)
    text = re.sub(r'gain = "secret"', 'gain = "way"', text)
    text = re.sub(r'(gain = \[[^]]*)"secret"', r'\1"way"', text)
    ran = lonehand("check", written(tmp_path, text))
    assert (ran.status, ran.err) == (0, "")
    assert "things.secret: No card that suits this plot gives this." in ran.out
