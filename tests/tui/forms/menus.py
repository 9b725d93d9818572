"""Walks the menus by their labels, and plays games out."""

from functools import partial

from attrs import evolve

from content.opening import open_listing
from engine import systems
from engine.bots.players import sensible_bot
from engine.bots.simulation import play_with
from engine.heroes.roster import Finish
from engine.state.people import State
from saves.heroes.roster import read_roster
from tests.games import SHELF
from tui.forms.ending import ending
from tui.forms.form import Ask, Leave, Play, Read, Say, pick
from tui.forms.party import choose_party
from tui.games.starting import NewGame


class Menus:
    """A stack of forms, followed as any interface would."""

    def __init__(self, first):
        self.pages, self.asked, self.read, self.open_game = [first], None, None, None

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
                self.open_game = step.open_game
            case Say():
                del self.pages[len(self.pages) - step.back :]
            case Leave.BACK:
                self.pages.pop()
            case _ if callable(step):
                self.pages.append(step)


def party_menu(system, adventure="gothic", seed=1):
    game = NewGame(open_listing(SHELF[adventure], seed), systems.load(system), seed)
    return Menus(choose_party(game))


def played_out(open_game):
    """The menu under the epilogue, once the sensible bot has got there."""
    play_with(sensible_bot, open_game.game)
    return Menus(partial(ending, open_game))


def survived(system, *picks):
    """A finished game, not yet accepted, in which no hero died."""
    for seed in range(1, 30):
        open_game = party_menu(system, seed=seed).pick(*picks or ["Quick start"]).open_game
        played_out(open_game)
        if not any(person.lost for person in open_game.game.world.members):
            return open_game
        open_game.close()
        open_game.path.unlink()
    raise AssertionError("nobody ever survives")


def accept(open_game):
    return Menus(partial(ending, open_game)).pick("Accept this ending")


def changed(open_game, **fields):
    """A finished game's end, with its lead hero in another state."""
    world = open_game.game.world
    lead = evolve(world.lead, **fields)
    people = {**world.people, lead.id: lead}
    return Finish(open_game.header.root, "The end", evolve(world, people=people))


def death(open_game):
    return changed(open_game, state=State.DEAD, health=0)


def heroes():
    return list(read_roster().roster.heroes.values())
