"""Has a bot play a whole game, and sums up how it went."""

from engine.base.records import record
from engine.base.streams import Stream
from engine.bots.players import BOTS, Bot, attacker_bot
from engine.bots.tactician import Tactician
from engine.gm.master import GameMaster
from engine.gm.scenes.journey import NO_WAY_ON
from engine.play.game import Game
from engine.saga.master import SagaMaster
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.timeline import Timeline

MOST_ANSWERS = 3_000
"""A game that asks more than this has stalled."""
BOT_NAMES = (*BOTS, "attacker", "tactician")


@record
class Playthrough:
    """How one simulated game went."""

    seed: int
    ending: str = ""
    """The ending's id, or nothing if the game never got to one."""
    won: bool = False
    died: bool = False
    decisions: int = 0
    rounds: tuple[int, ...] = ()
    """The length of each fight."""
    scenes: tuple[str, ...] = ()
    fault: str = ""
    """Why the game never ended."""


def bot_for(name: str, master: GameMaster | SagaMaster) -> Bot:
    """The bot of that name, for games under that master."""
    fighters: dict[str, Bot] = {"attacker": attacker_bot, "tactician": Tactician(master.script_in)}
    return (BOTS | fighters)[name]


def play_with(bot: Bot, game: Game) -> int:
    """Let a bot answer until the game ends or stalls, and say how many decisions it made."""
    chance, decisions = Stream(game.world.premise.seed, "bot"), 0
    for _ in range(MOST_ANSWERS):
        if (prompt := game.prompt) is None:
            break
        decisions += sum(not option.asks for option in prompt.options) > 1
        game.answer(bot(prompt, game.world, chance).key)
    return decisions


def simulate(master: GameMaster | SagaMaster, bot: Bot) -> Playthrough:
    """Play one game. A crash is a finding, and is reported like any other."""
    setup = master.setup
    assert setup is not None
    try:
        game = Game(master)
        decisions = play_with(bot, game)
    except Exception as error:
        return Playthrough(setup.seed, fault=f"crashed: {error!r}")
    return _summary(setup.seed, game.timeline, decisions)


def _summary(seed: int, timeline: Timeline, decisions: int) -> Playthrough:
    rounds: list[int] = []
    scenes, ending = [], None
    for entry in timeline.story:
        if isinstance(entry, f.FightBegan):
            rounds.append(0)
        elif isinstance(entry, f.RoundBegan):
            rounds[-1] = entry.round
        elif isinstance(entry, e.SceneEntered):
            scenes.append(entry.id)
        elif isinstance(entry, e.Ended):
            ending = entry
    if ending is None:
        return Playthrough(seed, fault=f"stalled in {timeline.world.scene.id}")
    if ending.id == NO_WAY_ON:
        return Playthrough(seed, fault=f"found no way on from {timeline.world.scene.id}")
    died = timeline.world.heroes_dead
    return Playthrough(
        seed, ending.id, ending.result.won, died, decisions, tuple(rounds), tuple(scenes)
    )
