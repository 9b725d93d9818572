"""What a setting lends to any game in it: names, gear, foes and tables."""

from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import field

from engine.base.records import record
from engine.base.vocabulary import Approach, Attitude, Kind, Pronoun, Standing, Style, Threat
from engine.state.people import Profile
from engine.story.tables import OracleTable


@record(kw_only=True)
class Voice:
    """How someone takes an idea that nobody foresaw."""

    shrug: str = ""
    agrees: str = ""
    refuses: str = ""
    heeds: str = ""
    thanks: str = ""


@record(kw_only=True)
class Role(Voice):
    """A person or a kind of foe. Whatever is left out of a person is rolled."""

    name: str = ""
    short: str = ""
    family: str = ""
    pronoun: Pronoun | None = None
    trade: str = ""
    detail: str = ""
    want: str = ""
    lever: Approach | None = None
    attitude: Attitude | None = None
    threat: Threat = Threat.ORDINARY
    style: Style = Style.UNARMED
    kind: Kind = Kind.HUMAN
    weapon: str = ""
    villain: bool = False
    returns: Standing | None = None

    @property
    def profile(self) -> Profile:
        """The part of it that rule systems read."""
        return Profile(self.threat, self.style, self.kind, self.villain)


class Price(StrEnum):
    """What it takes to give someone what they want."""

    MONEY = auto()
    TIME = auto()


@record(kw_only=True)
class Want:
    """Something that a rolled person is after, and a way to give it to them."""

    want: str
    lever: Approach
    offer: str
    price: Price
    thanks: str


@record(kw_only=True)
class Names:
    """The parts of rolled names."""

    he: tuple[str, ...]
    she: tuple[str, ...]
    family: tuple[str, ...]


@record(kw_only=True)
class Setting:
    """A setting, without its plots and scenes."""

    title: str
    blurb: str
    coin: str
    coins: str
    names: Names
    trades: tuple[str, ...]
    details: tuple[str, ...]
    wants: tuple[Want, ...]
    arms: Mapping[Style, str]
    foes: Mapping[str, Role]
    tables: Mapping[str, OracleTable]
    tags: Mapping[str, str] = field(factory=dict)
    borrows: str = ""
    """The setting of the game's that lends a player's own whatever it lacks."""
