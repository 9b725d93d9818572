"""Checks what a setting lends to its games: names, gear, foes, tables and colours."""

import re
from collections.abc import Iterator, Mapping

from attrs import asdict, field

from content.check.tables import slots_of, table_problems
from content.problems import Place, Problem, suggest
from engine.base.records import record
from engine.prose.slots import PERSON_PARTS
from engine.story.setting import Setting

NEEDED_TABLES = ("place", "twist")
ROLLED_TABLES = (*NEEDED_TABLES, "action", "theme")
"""The tables that free play rolls on by itself."""
JOBS = ("background", "panel", "text", "muted", "line", "accent", "speech", "good", "bad", "player")


@record(kw_only=True)
class Colours:
    """A setting's colour for any of the `JOBS`, in each look."""

    dark: Mapping[str, str] = field(factory=dict)
    light: Mapping[str, str] = field(factory=dict)


def setting_problems(lore: Setting) -> list[Problem]:
    """Every fault that could stop a game in this setting, or leave a hole in its prose."""
    problems = [*_blanks(lore), *table_problems(lore.tables)]
    for index, want in enumerate(lore.wants):
        for key in ("offer", "thanks"):
            place = ("wants", index, key)
            for slot in slots_of(getattr(want, key), place, problems):
                if slot.name != "who":
                    fix = "The person is {who}."
                    problems.append(Problem(place, f"There is no slot {slot.name!r}.", fix))
                elif slot.part and slot.part not in PERSON_PARTS:
                    fault = f"There is no part of a person {slot.part!r}."
                    problems.append(Problem(place, fault, suggest(slot.part, PERSON_PARTS)))
    return problems


def _blanks(lore: Setting) -> Iterator[Problem]:
    lists: dict[Place, tuple[object, ...]] = {
        **{(key,): getattr(lore, key) for key in ("trades", "details", "wants")},
        **{("names", key): names for key, names in asdict(lore.names).items()},
    }
    texts: dict[Place, object] = {
        **{(key,): getattr(lore, key) for key in ("title", "coin", "coins")},
        **{(*at, n): entry for at, entries in lists.items() for n, entry in enumerate(entries)},
        **{("arms", str(style)): name for style, name in lore.arms.items()},
        **{("foes", id, "name"): foe.name for id, foe in lore.foes.items()},
    }
    for index, want in enumerate(lore.wants):
        texts |= {("wants", index, key): getattr(want, key) for key in ("want", "offer")}
    for place in (place for place, entries in lists.items() if not entries):
        yield Problem(place, "This list is empty.", "Give at least one, or leave the key out.")
    for place in (place for place, text in texts.items() if not text):
        yield Problem(place, "This is empty.", "Write something.")


def colour_problems(colours: Colours) -> Iterator[Problem]:
    """Jobs that there are not, and colours that are not colours."""
    for look, chosen in asdict(colours).items():
        for job, colour in chosen.items():
            if job not in JOBS:
                yield Problem((look, job), f"There is no colour {job!r}.", suggest(job, JOBS))
            elif not re.fullmatch("#[0-9a-fA-F]{6}", colour):
                fault = f"{colour[:40]!r} is not a colour."
                yield Problem((look, job), fault, 'Write it like "#e6b450".')
