"""Small fights, under a rule system in which one die decides everything."""

from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.gm.script import Script
from engine.play.game import Game
from tests import games
from tests.engine.systems.coin.system import SYSTEM

HIT, MISS = 6, 1
FRAME = """
title = "T"
setting = "gothic"
goal = "G"
route = ["sluice", "done"]
clock = { name = "Tide", size = 9, ending = "done" }
endings.done = { title = "End", result = "price", text = "The end." }
people.odo = { name = "Odo", villain = true }
people.bet = { name = "Bet" }
foes.drowned = { name = "drowned man", threat = "weak" }
foes.dog = { name = "dog", threat = "weak", kind = "beast" }
foes.sniper = { name = "sniper", threat = "weak", style = "longarm" }
things.key = { kind = "item", name = "the key" }
[scenes.sluice]
title = "S"
beats = [{ text = "Here.", choices = [{ label = "Go", then = { text = "", fight = "it" } }] }]
[scenes.sluice.fights.it]
won = { text = "All down.", gain = "key" }
fled = { text = "Fled." }
lost = { text = "Lost." }
"""


def aim(kind, more=""):
    return f'aim = {{ kind = "{kind}", label = "Do it", text = "Achieved."{more} }}\n'


def piece(kind):
    return f'scenery = {{ kind = "{kind}", name = "the thing", text = "Crash." }}\n'


class Bout:
    """A fight in which the test says how the heroes' dice fall, and how the foes' do."""

    def __init__(self, adventure, heroes, things):
        self.ours = self.theirs = MISS
        self.script = Script(adventure, SYSTEM)
        setup = Setup(1, SYSTEM.sheets.quick_start * heroes, things=things)
        self.game = Game(GameMaster(self.script, setup))

    def do(self, key, ours=HIT, theirs=MISS, typed=""):
        self.ours, self.theirs = ours, theirs
        self.game.answer(key, typed)

    def attack(self, foe=0, ours=MISS, theirs=MISS):
        self.do(self.foes[foe].id, ours, theirs)

    def chance(self, key):
        return self.game.prompt.option(key).odds.chance

    @property
    def world(self):
        return self.game.world

    @property
    def foes(self):
        return self.world.side(ours=False)

    @property
    def plans(self):
        return [self.world.fighter(foe).intent.plan for foe in self.foes]

    @property
    def keys(self):
        return [option.key for option in self.game.prompt.options]

    @property
    def told(self):
        return games.told(self.game)
