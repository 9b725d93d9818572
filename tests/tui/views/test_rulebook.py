"""A rules page as it is read in the game."""

import subprocess
import sys

from tui.views import rulebook
from tui.views.rulebook import introduction, rules_lines

PAGE = """# Knucklebones

Throw *five* bones and
catch them. "(house)" marks our own.

## Checks

1. See [the source](https://example.com/a_(b)), or <https://example.com>.
2. Mind `2 ** 3`.
   - And **this**.

## Fights

| Throw | Harm |
|---|---|
| a \\| b | 2 |

    One line.
    Another.
"""


def test_a_page_loses_its_markup_and_keeps_its_shape(tmp_path, monkeypatch):
    (tmp_path / "rules.md").write_text(PAGE)
    monkeypatch.setattr("tui.views.rulebook.files", lambda package: tmp_path)
    monkeypatch.setattr(rulebook, "_page", rulebook._page.__wrapped__)
    assert introduction("v6") == "Throw five bones and catch them."
    assert list(filter(None, rules_lines("v6", "Fights"))) == [
        "# Fights",
        "  Throw  Harm",
        "  a | b  2",
        "  One line.",
        "  Another.",
        "# Knucklebones",
        'Throw five bones and catch them. "(house)" marks our own.',
        "# Checks",
        "1. See the source, or https://example.com.",
        "2. Mind 2 ** 3.",
        "  - And this.",
    ]


def test_a_game_starts_without_the_markdown_parser():
    modules = "tui.cli.commands.play, tui.app.app, tui.plain.forms, tui.views.rulebook"
    script = f"import sys, {modules}; sys.exit('markdown_it' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
