"""What a game's dice depend on. A saved game that is undone must roll as it did before."""

from engine.dice.dice import NOBODY
from engine.play.live import LiveTable
from engine.play.prompts import Answer, Option, Prompt, PromptKind
from engine.state.world import Place, Premise, World

PROMPT = Prompt(
    PromptKind.SCENE, "Which?", (Option("left", "Left"), Option("right", "Right")), "left"
)


def faces(key, seed=1, visit=1, taken=0):
    world = World(Premise(seed=seed), Place(visit=visit, taken={key: taken}))
    table = LiveTable(world, answer=Answer(key))
    table.choose(PROMPT)
    return table.roll(NOBODY, 8)


def test_the_dice_of_a_seed_and_an_option_never_change():
    assert faces("left") == (4, 3, 2, 2, 2, 2, 4, 6)


def test_each_option_seed_scene_and_further_try_has_dice_of_its_own():
    rolls = [
        faces("left"),
        faces("right"),
        faces("left", seed=2),
        faces("left", visit=2),
        faces("left", taken=1),
    ]
    assert len(set(rolls)) == len(rolls)
