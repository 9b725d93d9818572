"""Folds a prompt's options into menus. Moving between them is no part of the game."""

from engine.base.records import record
from engine.play.prompts import Option, Prompt, PromptKind


@record
class Row:
    """A line of a menu: one option, or the way into a submenu."""

    label: str
    shown: Option | None
    """The option that this row picks, or whose odds and stakes stand for its submenu."""
    opens: tuple[str, ...] | None = None
    """The path of the submenu, if it is one."""
    asks: str = ""
    """A question to put on choosing this row, unless it was put on the way here."""
    default: bool = False


def menu(prompt: Prompt, path: tuple[str, ...] = ()) -> list[Row]:
    """The rows of one menu, in the order of the prompt's options."""
    depth = len(path)
    groups: dict[tuple[bool, str], list[Option]] = {}
    inside = [option for option in prompt.options if option.under[:depth] == path]
    for option in inside:
        folded = len(option.under) > depth
        groups.setdefault((folded, option.under[depth] if folded else option.key), []).append(
            option
        )
    asked = bool(path and _shared_question(inside))
    favourite = _spokesman(prompt, inside) or inside[0]
    rows = []
    for (folded, title), options in groups.items():
        default = any(option is favourite for option in options)
        asks = "" if asked else _shared_question(options)
        if len(options) == 1:
            (option,) = options
            label = option.brief if path and option.brief and not folded else option.label
            rows.append(Row(label, option, None, asks, default))
        else:
            rolled = [(option.win, option.fail) for option in options if option.odds]
            # In a fight, the odds of most of a submenu may stand for the rest.
            enough = len(options) / (1 if prompt.kind is PromptKind.SCENE else 2)
            mixed = len({*rolled}) > 1 or 0 < len(rolled) < enough
            shown = None if asks or (mixed and not default) else _spokesman(prompt, options)
            rows.append(Row(title, shown, (*path, title), asks, default))
    return rows


def default_row(prompt: Prompt, path: tuple[str, ...] = ()) -> Row:
    """The row that a menu's default leads to, through any submenus."""
    row = next(row for row in menu(prompt, path) if row.default)
    return default_row(prompt, row.opens) if row.opens and not row.asks else row


def _shared_question(options: list[Option]) -> str:
    return options[0].asks if all(option.asks == options[0].asks for option in options) else ""


def _spokesman(prompt: Prompt, options: list[Option]) -> Option | None:
    """The option that a submenu opens on: the default, the best odds, or any if all are alike."""
    for option in options:
        if option.key == prompt.default:
            return option
    rolled = [(option.odds.chance, option) for option in options if option.odds]
    if rolled:
        return max(rolled, key=lambda pair: pair[0])[1]
    alike = options[0].anyway and all(option.anyway == options[0].anyway for option in options)
    return options[0] if alike else None
