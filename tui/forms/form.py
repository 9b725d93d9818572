"""Every menu outside the story, as data that the app and plain mode both show.

The title screen is one of them, so this module imports next to nothing.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeVar, Union

from engine.base.text import one_line

if TYPE_CHECKING:
    from saves.log.reader import Log
    from tui.games.open_game import OpenGame

T = TypeVar("T")


class Field(NamedTuple):
    """A line of a form. Any of its functions may refuse, and the reason is shown."""

    label: str
    go: Union[Callable[[], "Next"], "Ask", "Read", "Leave", None] = None
    """What picking it does or leads to. Without this, picking turns it up."""
    value: str = ""
    about: str | Callable[[], str] = ""
    """Shown while the line is highlighted. A long list gives functions, to put off the work."""
    turn: Callable[[int], None] | None = None
    """Turns its value up (1) or down (-1)."""
    heading: str = ""
    """The group that it belongs to."""
    setting: str = ""
    """The setting whose colours to show while it is highlighted."""
    aside: Sequence[str] = ()
    """Lines to show in place of the form's own while it is highlighted. Plain mode omits them."""

    @property
    def description(self) -> str:
        """What it is about."""
        return self.about if isinstance(self.about, str) else self.about()


class Form(NamedTuple):
    """A menu."""

    title: str
    fields: Sequence[Field]
    intro: str = ""
    """A line above the fields, such as a running total."""
    aside: Sequence[str] = ()
    """Lines to show beside the fields, such as a sheet."""
    default: int = 0
    search: bool = False
    """Whether typing narrows the list, for one that is too long to read through."""


MakeForm = Callable[[], Form]
"""Makes a form, and is called again after every change."""


class Ask(NamedTuple):
    """Put a question that is answered in words."""

    question: str
    then: Callable[[str], "Next"]
    draft: str = ""


class Read(NamedTuple):
    """Show some lines, which may have headings."""

    title: str
    lines: Sequence[str]
    copy: str = ""
    """Text to put on the clipboard as well."""


class Say(NamedTuple):
    """Show a short message, perhaps on the way back."""

    message: str
    back: int = 0


class Play(NamedTuple):
    """Leave the menus and play."""

    open_game: "OpenGame"
    resumed: bool = False


class Replay(NamedTuple):
    """Watch a game."""

    log: "Log"


class Leave(Enum):
    """The ways out of a form."""

    BACK = auto()
    TO_TITLE = auto()
    QUIT = auto()


Next = MakeForm | Ask | Read | Say | Play | Replay | Leave | None
"""What follows a field: a form to open over this one, something else to do, or nothing."""


def pick(field: Field) -> Next:
    """Do what picking a field does."""
    if field.go is None and field.turn:
        field.turn(1)
    return field.go() if callable(field.go) else field.go


def confirmation(
    title: str, intro: str, no: str, yes: str, change: Callable[[], None], then: Say
) -> MakeForm:
    """Open a question that comes before a change which cannot be undone."""

    def go() -> Next:
        change()
        return then

    return lambda: Form(title, [Field(no, Leave.BACK), Field(yes, go)], one_line(intro))


def cycled(values: Sequence[T], value: T, by: int) -> T:
    """The value so many places on, going round."""
    return values[(values.index(value) + by) % len(values)]
