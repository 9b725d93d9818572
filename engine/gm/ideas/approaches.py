"""The approaches, as a menu names them."""

from engine.base.vocabulary import Approach

_BODY, _MIND, _WORDS = "With your body…", "With your head…", "With words…"

APPROACHES = {
    Approach.FORCE: (_BODY, "By force"),
    Approach.AGILITY: (_BODY, "By speed and balance"),
    Approach.STEALTH: (_BODY, "By stealth"),
    Approach.NOTICE: (_MIND, "By looking closely"),
    Approach.LORE: (_MIND, "By what you know"),
    Approach.CRAFT: (_MIND, "By tools and tinkering"),
    Approach.FAVOUR: (_WORDS, "By charm or a bargain"),
    Approach.PLEA: (_WORDS, "By a plea"),
    Approach.REASON: (_WORDS, "By argument"),
    Approach.DECEIT: (_WORDS, "By a lie"),
    Approach.MENACE: (_WORDS, "By a threat"),
    Approach.UNCANNY: (_MIND, "By the uncanny"),
}
"""Each approach's submenu and label."""
