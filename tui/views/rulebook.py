"""A system's rules page, for reading in the game."""

import re
from importlib.resources import files

from engine.systems import PACKAGES
from engine.systems.seam.sheets import Section
from tui.views.headings import HEADING
from tui.views.sheets import section_lines


def rules_lines(system: str, first: str = "") -> list[str]:
    """The page as plain lines, with the section of that title brought to the front."""
    page = files(PACKAGES[system]).joinpath("rules.md").read_text(encoding="utf-8")
    page = re.sub(r"\[([^\]]+)\]\([^)]+\)", r"\1", page).replace("**", "").replace("`", "")
    sections = re.split(r"^(?=## )", page, flags=re.M)
    sections.sort(key=lambda section: not (first and section.startswith(f"## {first}")))
    lines: list[str] = []
    for block in re.split(r"\n\s*\n|\n(?=#)", "\n\n".join(sections).strip()):
        lines += _block(block.strip())
    return lines


def introduction(system: str) -> str:
    """The paragraph that a page opens with, less its remark on how house rules are marked."""
    opening = next(line for line in rules_lines(system) if line and not line.startswith(HEADING))
    return " ".join(s for s in re.split(r"(?<=\.) ", opening) if "(house)" not in s)


def _block(block: str) -> list[str]:
    if block.startswith("#"):
        heading, _, rest = block.partition("\n")
        return [HEADING + heading.lstrip("# "), *(_block(rest) if rest else ())]
    if block.startswith("|"):
        rows = [
            tuple(cell.strip() for cell in row.strip("| ").split("|")) for row in block.split("\n")
        ]
        return [*section_lines([Section("", (rows[0], *rows[2:]))]), ""][1:]
    return [*(" ".join(item.split()) for item in re.split(r"\n(?=- |\d+\. )", block)), ""]
