"""Converts the lines that older releases wrote, so that the engine sees only today's shapes.

It works on JSON data alone. Whatever is malformed passes through, for the codec to report.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from saves.codec import TAG

Json = dict[str, Any]

_NUMBERED = re.compile(r" \(\d+\)$")
_OF_SOMETHING = re.compile(r"(met|used|suffered|spent|sold|go):(.*)|(routed by) (.*)", re.S)
_NUMBERS = ("Fortune", "Poison", "Wounds")
"""The shown counters of version 1 that are not switches."""
_NOW_FOLDED = ("seen", "warned", "learnt")
"""Marks of what the fold now works out from other events."""


def upgraded_step(data: Any, version: int) -> Any:
    """A step's line as today's format has it."""
    if version == 1:
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            return _FirstVersion().step(data)
    return data


def _counter(name: str) -> Json:
    """Version 1 showed a counter whose name had a capital, and put any subject in the name."""
    if match := _OF_SOMETHING.fullmatch(name):
        return {"key": match[1] or match[3], "subject": match[2] or match[4] or ""}
    if name[:1].isupper():
        return {"key": name.lower(), "label": name, "switch": name not in _NUMBERS}
    return {"key": name.rpartition(":")[2]}


def _with_counters(holder: Json, key: str) -> Json:
    named = holder.get(key, {}).items()
    return holder | {key: [[_counter(name), n] for name, n in named if n and name != "stunts"]}


class _FirstVersion:
    """One step of version 1, whose marks often say something about the event that follows."""

    def __init__(self) -> None:
        self._topic = self._said = ""
        self._names: set[str] = set()

    def step(self, data: Json) -> Json:
        if type(data["events"]) is not list:
            return data
        groups = [list(self._events(event)) for event in data["events"]]
        step = data | {"events": [event for group in groups for event in group]}
        if type(opens := data.get("opens")) is int and 0 <= opens <= len(groups):
            step["opens"] = sum(map(len, groups[:opens]))
        return step

    def _events(self, event: Json) -> Iterator[Json]:
        match event.get(TAG):
            case "marked":
                on, mark = event.get("on", True), event["mark"]
                yield from (
                    self._scene_mark(mark, on) if event.get("scene") else self._mark(mark, on)
                )
            case "hint":
                yield event | {"topic": self._topic}
            case "counter" if event["name"] == "stunts":
                pass
            case "counter":
                rest = {key: value for key, value in event.items() if key != "name"}
                yield rest | {"counter": _counter(event["name"])}
            case "person" | "met":
                yield event | {"person": self._person(event["person"])}
            case "fighter":
                yield event | {"fighter": _with_counters(event["fighter"], "marks")}
            case _:
                yield event

    def _person(self, person: Json) -> Json:
        person = _with_counters(person, "counters")
        if person.get("hero"):
            person["replacement"] = person["id"].startswith("recruit")
            if (given := _NUMBERED.sub("", person["name"])) in self._names:
                person["given"] = given
        self._names |= {person["name"], person["short"]}
        return person

    def _mark(self, mark: str, on: bool) -> Iterator[Json]:
        kind, _, rest = mark.partition(":")
        if kind == "hint":
            self._topic = rest
        elif kind == "said":
            self._said = rest
        elif kind == "flag":
            yield {TAG: "flag", "id": rest, "on": on}
        elif kind == "told":
            yield {TAG: "beat_told"}
        elif kind not in _NOW_FOLDED:
            yield {TAG: "used", "key": mark}

    def _scene_mark(self, mark: str, on: bool) -> Iterator[Json]:
        kind, _, rest = mark.partition(":")
        if kind == "flair":
            yield {TAG: "flair", "feature": "" if rest == "words" else rest, "said": self._said}
        elif kind == "talked":
            yield {TAG: "talk_tried"}
        elif kind.startswith("fight"):
            yield {TAG: "fight_settled", "upshot": rest}
        elif kind == "empty":
            yield {TAG: "scene_counter", "counter": {"key": "idle"}, "value": int(rest) + 1}
        else:
            yield {TAG: "scene_counter", "counter": _counter(mark), "value": int(on)}
