"""The game's colours: a mood for each setting, in dark and light, and one of high contrast."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from rich.style import Style

from engine.base.errors import RefusedError
from saves.home import home


class Palette(NamedTuple):
    """A colour for each job."""

    background: str
    panel: str
    text: str
    muted: str
    line: str
    accent: str
    speech: str
    good: str = "#8fd19e"
    bad: str = "#f08a80"
    player: str = "#8fc1f0"


def _light(background: str, panel: str, accent: str, speech: str) -> Palette:
    rest = ("#1d6b35", "#ad2a1e", "#1c579b")
    return Palette(background, panel, "#26221d", "#635d53", "#b9b0a0", accent, speech, *rest)


_VIVID = ("#66ff66", "#ff9999", "#66ffff")
PALETTES = {
    "dark/": Palette("#14161c", "#222631", "#e2dfd6", "#9598a3", "#3b404e", "#e6b450", "#f3d9a4"),
    "dark/gothic": Palette(
        "#16131b", "#282131", "#e3dde6", "#9d94a8", "#443a52", "#d192d8", "#ecd3a8"
    ),
    "dark/thriller": Palette(
        "#0e151b", "#1a2833", "#d9e3ea", "#8a9ba8", "#304555", "#56cfe1", "#f2e2a7"
    ),
    "dark/fantasy": Palette(
        "#121813", "#202c21", "#e2e4d4", "#949f8d", "#3a4c3b", "#d9c45c", "#f0d8ae"
    ),
    "dark/wasteland": Palette(
        "#1b1510", "#2f241a", "#eadfce", "#a89781", "#52402e", "#f09a4a", "#cfe0b4"
    ),
    "light/": _light("#f7f3ea", "#e8e1d1", "#8a5a00", "#6b3f12"),
    "light/gothic": _light("#f6f2f5", "#e6dce6", "#7c2d86", "#6b3f12"),
    "light/thriller": _light("#f1f5f7", "#d9e4ea", "#006578", "#6b3f12"),
    "light/fantasy": _light("#f4f5e9", "#e0e5cd", "#596400", "#6b3f12"),
    "light/wasteland": _light("#faf1e3", "#eddcc2", "#9c4500", "#3f5a1d"),
    "high contrast/": Palette(
        "#000000", "#2b2b2b", "#ffffff", "#dcdcdc", "#ffffff", "#ffff00", "#ffffff", *_VIVID
    ),
}
"""By "look/setting". A look's own entry serves the menus, and any setting that it lacks."""


def _own_colours(look: str, setting: str) -> Mapping[str, str]:
    """What a player's setting asks for. One that is gone or damaged has the usual colours."""
    from content.library import folder_of  # The title screen should not wait for these.
    from content.lore import colours_of

    with suppress(RefusedError):
        colours = colours_of(folder_of(setting, home()))
        return {"dark": colours.dark, "light": colours.light}.get(look, {})
    return {}


class Inks:
    """A palette as text styles. Whatever matters differs by more than its colour."""

    def __init__(self, colours: Palette) -> None:
        self.colours = colours
        self.ground = Style(color=colours.text, bgcolor=colours.background)
        self.text = Style(color=colours.text)
        self.strong = Style(color=colours.text, bold=True)
        self.muted = Style(color=colours.muted)
        self.line = Style(color=colours.line)
        self.accent = Style(color=colours.accent)
        self.heading = Style(color=colours.accent, bold=True)
        self.speech = Style(color=colours.speech)
        self.good = Style(color=colours.good)
        self.bad = Style(color=colours.bad)
        self.player = Style(color=colours.player)
        self.hint = Style(color=colours.muted, italic=True)
        self.reverse = Style(reverse=True, bold=True)
        self.selected = Style(bgcolor=colours.panel)


@cache
def inks(look: str, setting: str) -> Inks:
    """The styles of a look in a setting."""
    if palette := PALETTES.get(f"{look}/{setting}"):
        return Inks(palette)
    own = _own_colours(look, setting)
    return Inks(PALETTES[f"{look}/"]._replace(**own)) if own else inks(look, "")
