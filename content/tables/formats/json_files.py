"""Finds the Foundry and Datasworn tables in JSON, wherever in it they are."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from content.tables.drafts import Draft
from content.tables.formats import datasworn, foundry


def read(text: str, name: str) -> Iterator[Draft]:
    """The tables, in the file's order."""
    waiting = [json.loads(text)]
    while waiting:
        value = waiting.pop()
        if isinstance(value, list):
            waiting += reversed(value)
        elif isinstance(value, dict):
            if "results" in value and value.keys() & {"name", "formula"}:
                yield _table(foundry.table, value, name, "Foundry")
            elif "rows" in value and value.keys() & {"dice", "oracle_type"}:
                yield _table(datasworn.table, value, name, "Datasworn")
            else:
                waiting += reversed(value.values())


def _table(
    reader: Callable[[dict[str, Any], str], Draft], value: dict[str, Any], name: str, maker: str
) -> Draft:
    try:
        return reader(value, name)
    except (AttributeError, KeyError, TypeError, ValueError):
        fault = f"Its rows are not as {maker} writes them, each with its text and two numbers."
        return Draft(str(value.get("name") or name), [], fault=fault)
