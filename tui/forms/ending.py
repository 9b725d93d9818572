"""What can be done once the story is over."""

from tui.forms import Field, Form, Leave
from tui.sitting import Sitting


def ending(sitting: Sitting) -> Form:
    """The menu under an epilogue. Its `aside` is shown at the foot of the story."""
    return Form("The end", [Field("Back to the title", lambda: Leave.TO_TITLE)])
