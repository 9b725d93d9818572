"""The player's sentence as the story tells it, according to what comes of it."""

import re

from engine.base.records import record
from engine.gm.rulings.listening import is_only_said
from engine.gm.rulings.mentions import overlap
from engine.prose.retelling import retold, tried
from engine.state.world import World

_HOPES = re.compile(r",? (?:so|since|because|before|until|in case) |, (?:to|as|for|then) |[:;]")
_VERB = re.compile(r"(?:^You|,(?: and)?| and) (?:you )?(?:\w+ly )?(\w+)")
_LASTING = (
    "board break burn carry catch climb cross cut destroy drag drink drive drop eat enter fetch "
    "free get give go grab hand have hide jump lead leap leave let lift lock make open pass pocket "
    "pull push release ride rip run send shoot shut slip smash snatch steal swap take tear throw "
    "tie trade unlock"
)
"""Deeds that leave something changed, which the story might go on to deny."""


@record
class Deed:
    """Two tellings of one sentence. Both are empty if it might read badly."""

    done: str
    tried: str
    """For when it fails."""

    def begun(self, known: str = "") -> str:
        """What holds whatever is told next: all before a hope, or a lasting deed not `known`."""
        if self.tried == self.done:
            return self.done
        if not self.done.startswith("You ") or re.search("[\"“‘]| '", self.done):
            return ""
        means = _HOPES.split(self.done)[0]
        lasting = (
            verb.start()
            for verb in _VERB.finditer(means)
            if verb[1] in _LASTING.split() and not overlap(verb[1], known)
        )
        kept = means[: next(lasting, None)].rstrip(",.!")
        return kept and f"{kept}."


def deed_of(world: World, typed: str) -> Deed:
    """A sentence told back. Words are said whatever the roll, but a deed may go no further."""
    done = retold(typed, world.able)
    return Deed(done, done if is_only_said(typed) else tried(done))
