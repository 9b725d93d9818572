"""The player's sentence as the story tells it, according to what comes of it."""

import re

from engine.base.records import record
from engine.gm.rulings.listening import is_only_said
from engine.prose.retelling import retold, tried
from engine.state.world import World

_HOPES = re.compile(r",? (?:so|since|because|before|until|in case) |, (?:to|as|for|then) |[:;]")
_VERB = re.compile(
    r"(?:^You|,(?: and)?| and) (?:you )?(?:\w+ly )?(?!(?:an?|the|your|h[ei][rs]) )(\w+)"
)
_GESTURES = (
    "act announce apologise ask beg bow call challenge crouch dance explain fake flash hold hum "
    "imitate invite kneel knock lie look march mimic offer play point pose pray press pretend "
    "promise propose read recite ring salute say shout show sing sit sound stand stare stay "
    "suggest swing teach tell threaten touch turn warn wave whisper whistle"
)
"""Deeds that leave nothing changed which the story might go on to deny."""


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
        harmless = {*_VERB.findall(means.replace(" put on ", " show "))} <= {*_GESTURES.split()}
        plain = means.startswith("You ") and not re.search("[\"“‘]| '", self.done)
        return f"{means}." if plain and harmless else ""


def deed_of(world: World, typed: str) -> Deed:
    """A sentence told back. Words are said whatever the roll, but a deed may go no further."""
    done = retold(typed, world.able)
    return Deed(done, done if is_only_said(typed) else tried(done))
