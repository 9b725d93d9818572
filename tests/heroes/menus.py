"""Walks the menus by their labels, and plays games out."""

from functools import partial

from attrs import evolve

from content.library import open_listing
from engine import systems
from engine.bots import sensible_bot
from engine.people import State
from engine.roster import Finish
from engine.simulation import play_with
from saves.roster import read_roster
from tests.games import SHELF
from tui.forms import Ask, Leave, Play, Read, Say, pick
from tui.forms.ending import ending
from tui.forms.party import choose_party
from tui.sitting import Sitting


class Menus:
    """A stack of forms, followed as any interface would."""

    def __init__(self, first):
        self.pages, self.asked, self.read, self.sitting = [first], None, None, None

    @property
    def form(self):
        return self.pages[-1]()

    @property
    def labels(self):
        return [field.label for field in self.form.fields]

    def field(self, label):
        return self.form.fields[self.labels.index(label)]

    def pick(self, *labels):
        for label in labels:
            self._follow(pick(self.field(label)))
        return self

    def turn(self, label, by=1):
        self.field(label).turn(by)
        return self

    def type(self, text):
        self._follow(self.asked.then(text))
        return self

    def _follow(self, step):
        match step:
            case Ask():
                self.asked = step
            case Read():
                self.read = step
            case Play():
                self.sitting = step.sitting
            case Say():
                del self.pages[len(self.pages) - step.back :]
            case Leave.BACK:
                self.pages.pop()
            case _ if callable(step):
                self.pages.append(step)


def party_menu(system, adventure="gothic", seed=1, stakes=True):
    start = partial(Sitting.start, open_listing(SHELF[adventure], seed), system)
    return Menus(choose_party(systems.load(system), start, seed, stakes))


def played_out(sitting):
    """The menu under the epilogue, once the sensible bot has got there."""
    play_with(sensible_bot, sitting.game)
    return Menus(partial(ending, sitting))


def survived(system, *picks):
    """A finished game, not yet accepted, in which no hero died."""
    for seed in range(1, 30):
        sitting = party_menu(system, seed=seed).pick(*picks or ["Quick start"]).sitting
        played_out(sitting)
        if not any(person.lost for person in sitting.game.world.members):
            return sitting
        sitting.close()
        sitting.path.unlink()
    raise AssertionError("nobody ever survives")


def accept(sitting):
    return Menus(partial(ending, sitting)).pick("Accept this ending")


def changed(sitting, **fields):
    """A finished game's end, with its lead hero in another state."""
    world = sitting.game.world
    lead = evolve(world.lead, **fields)
    people = {**world.people, lead.id: lead}
    return Finish(sitting.header.root, "The end", evolve(world, people=people))


def death(sitting):
    return changed(sitting, state=State.DEAD, health=0)


def heroes():
    return list(read_roster().roster.heroes.values())
