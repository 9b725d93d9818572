"""Setting up a practice fight."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from content.files import Document
from content.library import SETTINGS, folder_of, settings
from content.lore import lore_of
from content.practice import practice_fight
from content.problems import ContentError
from engine.base.vocabulary import Cover, Crowd, Ground, Light, Opening
from engine.gm.fights.muster import MOST_FOES
from engine.gm.fights.turns import DISTANCES
from engine.state import fight
from engine.systems.seam.system import System
from saves.home import home
from tui.forms.form import Field, Form, Next, cycled
from tui.forms.party import choose_party
from tui.forms.rules import choose_system
from tui.games.starting import NewGame, new_seed

_NONE = "none"
_ABOUT = {
    "Setting": "Whose foes and weapons to use.",
    "How many": "A large party may draw more.",
    "Led by": "One more foe, of another kind.",
    "Aim": "A way to win with foes still standing, and to lose while on your feet.",
    "Scenery": "Cover to take, a lamp to put out, narrows to hold, or a stack to topple.",
    "Opening": "How far apart you start. You spring an ambush, or are ambushed.",
    "Cover": "What there is to hide from shots behind.",
    "Light": "Darkness spoils shots.",
    "Footing": "Bad ground hinders blows and running.",
    "Crowd": "Nameless extras. They never roll, but a crowd stands in the other side's way.",
    "Cramped": "Little room to spread out.",
}


def practice() -> Next:
    """Open the choice of rules, then of foes, opening and ground."""
    return choose_system(lambda system: _Bout(system).form)


class _Bout:
    """The fight as it has been set up so far."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.chosen: dict[str, Any] = {"Opening": Opening.MEDIUM, "How many": 2}
        self._foes: dict[str, Document] = {}
        for setting in settings(home()):
            with suppress(ContentError):  # New game says what is wrong with a player's.
                self._foes[setting] = lore_of(folder_of(setting, home()))["foes"]

    def _dials(self) -> dict[str, tuple[str, Sequence[Any]]]:
        foes = list(self._foes[self.chosen.get("Setting", SETTINGS[0])])
        return {
            "Setting": ("Foes", list(self._foes)),
            "Foe": ("Foes", foes),
            "How many": ("Foes", range(1, MOST_FOES + 1)),
            "Led by": ("Foes", [_NONE, *foes]),
            "Aim": ("The fight", [_NONE, *fight.AimKind]),
            "Scenery": ("The fight", [_NONE, *fight.SceneryKind]),
            "Opening": ("The ground", list(Opening)),
            "Cover": ("The ground", list(Cover)),
            "Light": ("The ground", list(Light)),
            "Footing": ("The ground", list(Ground)),
            "Crowd": ("The ground", list(Crowd)),
            "Cramped": ("The ground", ("no", "yes")),
        }

    def _value(self, name: str) -> Any:
        values = self._dials()[name][1]
        return self.chosen[name] if self.chosen.get(name) in values else values[0]

    def _turn(self, name: str, by: int) -> None:
        self.chosen[name] = cycled(self._dials()[name][1], self._value(name), by)

    def form(self) -> Form:
        """The bout's menu."""
        setting = self._value("Setting")
        fields = [Field("Fight", self._choose_party, about="Pick your side next.", setting=setting)]
        for name, (heading, _) in self._dials().items():
            value, about = str(self._value(name)), _ABOUT.get(name, "")
            if name in ("Foe", "Led by") and value != _NONE:
                foe = {"threat": "ordinary", "kind": "human", "style": "unarmed"}
                foe |= self._foes[setting][value]
                value, about = (
                    foe.get("name", value),
                    "{threat}, {kind}; fights: {style}".format(**foe),
                )
            fields.append(
                Field(name, None, value, about, partial(self._turn, name), heading, setting)
            )
        return Form(
            f"Practice fight: {self.system.name}",
            fields,
            "Not every system has a rule for every condition.",
        )

    def _choose_party(self) -> Next:
        leader, opening = self._value("Led by"), self._value("Opening")
        foes = [self._value("Foe")] * self._value("How many")
        foes = foes if leader == _NONE else [leader, *foes]
        cover, light, ground, crowd = map(self._value, ("Cover", "Light", "Footing", "Crowd"))
        cramped = self._value("Cramped") == "yes"
        field = fight.Field(opening, DISTANCES[opening], cover, light, ground, crowd, cramped)
        aim, piece = (None if v == _NONE else v for v in map(self._value, ("Aim", "Scenery")))
        scenery = [piece] if piece else []
        folder = folder_of(self._value("Setting"), home())
        loaded = practice_fight(folder, foes[:MOST_FOES], field, aim, scenery)
        return choose_party(NewGame(loaded, self.system, new_seed(), practice=True))
