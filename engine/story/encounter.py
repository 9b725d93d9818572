"""A fight as its author wrote it. `docs/fights.md` explains every key."""

from engine.base.records import record
from engine.base.vocabulary import Approach, Cover, Crowd, Ground, Light, Opening
from engine.state.fight import AimKind, Scenery
from engine.story.outcomes import Attempt, Effects, Words


@record(kw_only=True)
class Talk(Attempt):
    """A try at ending a fight with words."""

    text: str


@record(kw_only=True)
class WrittenAim:
    """A way to win without felling everyone."""

    kind: AimKind
    label: str
    text: str
    rounds: int | None = None
    approach: Approach | None = None
    who: str = ""


@record(kw_only=True)
class Turn:
    """How a fight changes part-way."""

    text: str
    foes: Words = ()
    light: Light | None = None
    ground: Ground | None = None
    cover: Cover | None = None


@record(kw_only=True)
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
    aim: WrittenAim | None = None
    scenery: tuple[Scenery, ...] = ()
    turn: Turn | None = None
    won: Effects
    missed: Effects | None = None
    fled: Effects
    lost: Effects

    @property
    def outcomes(self) -> tuple[Effects, ...]:
        """Whichever outcomes it has."""
        return tuple(filter(None, (self.won, self.missed, self.fled, self.lost)))
