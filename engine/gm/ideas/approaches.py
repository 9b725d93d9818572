"""The approaches, as a menu names them, and which are akin."""

from collections.abc import Collection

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

_KINDS = (
    (Approach.FORCE, Approach.AGILITY, Approach.CRAFT),
    (Approach.AGILITY, Approach.STEALTH, Approach.CRAFT),
    (Approach.NOTICE, Approach.LORE, Approach.CRAFT, Approach.UNCANNY),
    (Approach.FAVOUR, Approach.PLEA, Approach.REASON, Approach.DECEIT),
    (Approach.MENACE, Approach.REASON, Approach.DECEIT),
    (Approach.MENACE, Approach.FORCE),
    (Approach.STEALTH, Approach.DECEIT),
    (Approach.STEALTH, Approach.NOTICE),
    (Approach.LORE, Approach.REASON),
    (Approach.UNCANNY, Approach.PLEA),
)


def is_akin(approach: Approach, others: Collection[Approach]) -> bool:
    """Whether one approach could do much the same work as any of some others."""
    return any(approach in kind and other in kind for kind in _KINDS for other in others)
