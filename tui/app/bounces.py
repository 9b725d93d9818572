"""Tells a key that bounced, or is held down, from one that was meant."""

from textual.events import Event, Key

BOUNCE = 0.12
"""Nobody reads a new menu and answers it in fewer seconds than this."""
DECISIVE = {"enter", "u", "q", *"123456789"}


class Bounces:
    """A decisive key counts twice running only if the player could have seen what it did.

    Different keys always count, however fast they come, so typing ahead loses nothing.
    """

    def __init__(self) -> None:
        self._key, self._until = "", 0.0

    def bounced(self, event: Key) -> bool:
        """Whether to ignore a key. Doing so extends the wait, so that holding one does no more."""
        bounced = event.key == self._key and event.time < self._until
        self._key = event.key if bounced else ""
        self._until = max(self._until, event.time + BOUNCE)
        return bounced

    def acted(self, event: Key) -> None:
        """Note that a key's work is done, which on a slow machine is long after it was pressed."""
        self._key = event.key if event.key in DECISIVE else ""
        # A new event is stamped by the same clock as the keys.
        self._until = max(event.time + BOUNCE, Event().time)
