"""The running numbers that rules keep on a person, a fighter or a scene."""

from collections.abc import Mapping

from attrs import field

from engine.base.records import record


@record(cache_hash=True)
class Counter:
    """Names a running number. It carries its label, so that a replay needs no rules to show it."""

    key: str
    label: str = field(default="", eq=False)
    """What the player sees. Without one, it is hidden."""
    switch: bool = field(default=False, eq=False)
    """Whether it is only on or off, and so is shown without its number."""
    subject: str = ""
    """Whom or what it concerns, if there is one of it for each."""

    def of(self, subject: str) -> "Counter":
        """The counter of this kind for someone or something."""
        return Counter(self.key, self.label, self.switch, str(subject))


Counters = Mapping[Counter, int]
"""The counters that are not at 0."""


def status(label: str) -> Counter:
    """A counter that is shown as a word while it is on: "Stunned"."""
    return Counter(label.lower(), label, switch=True)


def with_count(counters: Counters, counter: Counter, value: int) -> Counters:
    """The counters with one of them changed."""
    return {each: count for each, count in {**counters, counter: value}.items() if count}
