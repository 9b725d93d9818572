"""The player's sentence as the story tells it, according to what comes of it."""

import re

from engine.base.records import record
from engine.gm.rulings.listening import is_only_said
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

    @property
    def means(self) -> str:
        """The deed less its hopes, if that would hold whatever is told next."""
        if self.tried == self.done:
            return self.done
        means = _HOPES.split(self.done)[0].rstrip(",.!")
        lasting = {*_VERB.findall(means)} & {*_LASTING.split()}
        plain = means.startswith("You ") and not re.search("[\"“‘]| '", self.done)
        return f"{means}." if plain and not lasting else ""


def deed_of(world: World, typed: str) -> Deed:
    """A sentence told back. Words are said whatever the roll, but a deed may go no further."""
    done = retold(typed, world.able)
    return Deed(done, done if is_only_said(typed) else tried(done))
