"""A fight as its author wrote it. `docs/fights.md` explains every key."""

from attrs import frozen

from engine.base.vocabulary import Cover, Crowd, Ground, Light, Opening
from engine.story.outcomes import Attempt, Effects, Words


@frozen(kw_only=True)
class Talk(Attempt):
    """A try at ending a fight with words."""

    text: str


@frozen(kw_only=True)
class Encounter:
    """A fight that a scene can come to."""

    text: str = ""
    foes: Words
    opening: Opening = Opening.MEDIUM
    distance: int | None = None
    cover: Cover = Cover.NONE
    light: Light = Light.BRIGHT
    ground: Ground = Ground.FIRM
    crowd: Crowd = Crowd.NONE
    cramped: bool = False
    talk: Talk | None = None
    won: Effects
    fled: Effects
    lost: Effects
