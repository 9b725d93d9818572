"""The menu of a beat: the author's choices, and whatever else the table allows."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial

from attrs import evolve

from engine.base.vocabulary import Approach, Attitude, Hazard
from engine.gm.ideas.ahead import kept_in_mind
from engine.gm.ideas.plans import plan_moves
from engine.gm.rulings import attempts, cast, effects
from engine.gm.rulings.attempts import BRIBE, HOPELESS, POOR
from engine.gm.rulings.flair import flair_moves
from engine.gm.rulings.narration import label
from engine.gm.rulings.stakes import clock_stake, gives_up, stakes
from engine.gm.scenes import journey
from engine.gm.scenes.choices import choice_moves
from engine.gm.scenes.inquiries import inquiry_moves
from engine.gm.scenes.outcomes import play_out
from engine.gm.script import Script
from engine.play.moves import Move, kept, offer
from engine.play.prompts import Option, PromptKind, Stake, StakeKind
from engine.play.table import Table
from engine.state.events import OptionUsed
from engine.state.world import World
from engine.story.adventure import Choice, SceneKind, Tweak
from engine.story.outcomes import Effects
from engine.story.routes import STAY
from engine.story.setting import Price
from engine.systems.seam.checks import Shift

MOST_DESPERATION = 6
"""The most steps by which a menu with no hope on it is made easier."""
_SOMETHING_ELSE = Option("else", "Something else…", asks="What do you do?")
_LIVELY = (Approach.FORCE, Approach.AGILITY, Approach.MENACE, Hazard.SURPRISE, Hazard.TRAP)


def play_beat(script: Script, table: Table) -> None:
    """Put the current beat's menu to the player, and play out their choice."""
    if not (moves := _menu(script, table.world)):
        journey.go(script, table, STAY)
        return
    offer(table, PromptKind.SCENE, "What do you do?", moves)
    # A system's own move, such as a risky cure, can be the death of a hero.
    if table.world.heroes_dead and not table.world.ending:
        journey.cut_short(script, table, "")


@kept
def _menu(script: Script, world: World) -> list[Move]:
    if not (choices := journey.open_choices(script, world)):
        return []
    moves = _written(script, world, kept_in_mind(script, world) | choices)
    moves += inquiry_moves(script, world)
    if not script.beat(world).hurried:
        moves += _offers(script, world, choices.values())
    if any(choice.what for choice in choices.values()):
        moves += flair_moves(script, world, _calm(script, world, choices.values()))
        moves += plan_moves(script, world, choices)
    moves += _tweaks(script, world)
    moves += _replacement(script, world)
    moves += script.system.checks.scene_moves(world, script.beat(world).trade)
    return [*moves, Move(_SOMETHING_ELSE, partial(_improvise, script))]


def _improvise(script: Script, table: Table) -> None:
    # A dozen modules that a first scene has no need of, so the launch does not wait for them.
    from engine.gm.ideas.improvise import play_idea

    play_idea(script, table)


def _calm(script: Script, world: World, choices: Collection[Choice]) -> bool:
    """Whether a beat is one of rest, or of talk and thought."""
    lively = script.beat(world).hurried or any(choice.what in _LIVELY for choice in choices)
    return not lively or script.scene(world).kind is SceneKind.HAVEN


def _written(script: Script, world: World, choices: Mapping[str, Choice]) -> list[Move]:
    """The author's choices, less the hopeless. The first with a fair chance is the default."""

    def chance(moves: list[Move]) -> float:
        return moves[0].option.chance

    def hope(moves: list[Move]) -> float:
        return 0 if gives_up(moves[0].option.anyway) else chance(moves)

    for steps in range(MOST_DESPERATION + 1):
        shifts = [Shift("desperation", steps)] if steps else []
        tries = [
            (choice, choice_moves(script, world, key, choice, shifts=shifts))
            for key, choice in choices.items()
        ]
        if hopeful := [(choice, moves) for choice, moves in tries if chance(moves) >= HOPELESS]:
            tries = hopeful if any(not choice.stay for choice, _ in hopeful) else tries
            if any(hope(moves) for _, moves in hopeful):
                break
    each = [moves for _, moves in tries]
    fair = (moves for moves in each if hope(moves) >= POOR)
    default = next(fair, None) or max(each, key=hope)
    default[0] = evolve(default[0], worth=1000)
    offered = (move for moves in each for move in moves)
    return sorted(offered, key=lambda move: bool(move.option.under))


def _offers(script: Script, world: World, choices: Collection[Choice]) -> Iterator[Move]:
    """Giving an opponent what they want, which makes them easier to deal with."""
    for role in dict.fromkeys(
        c.against for c in choices if c.against and c.what in attempts.SWAYED
    ):
        person = script.person(world, role)
        key = f"offer:{person.id}"
        want = next((w for w in script.adventure.lore.wants if w.want == person.want), None)
        if not want or key in world.used or not person.up or person.attitude is Attitude.LOYAL:
            continue
        paid = want.price is Price.MONEY
        if paid and world.money < BRIBE:
            continue
        outcome = Effects(
            text=want.thanks.replace("{who", "{" + role),
            money=-BRIBE if paid else 0,
            clock=0 if paid else 1,
            warm=(role, role),
            memory=f"Wanted {want.want}, and you helped.",
        )
        choice = Choice(label=want.offer.replace("{who", "{" + role), then=outcome, stay=True)
        yield from choice_moves(script, world, key, choice)


def _tweaks(script: Script, world: World) -> Iterator[Move]:
    tweaks = script.scene(world).tweaks
    if not tweaks or not (price := script.system.checks.tweak_price(world)):
        return
    for index, tweak in enumerate(tweaks):
        key = f"tweak:{world.scene.id}.{index}"
        if key not in world.used and ((gains := stakes(script, world, tweak)) or tweak.next):
            text = label(script, world, tweak.label)
            under = ("Buy a stroke of luck…",)
            option = Option(key, f"Luck: {text}", anyway=(*gains, price), under=under, brief=text)
            yield Move(option, partial(_tweak, script, key, tweak))


def _tweak(script: Script, key: str, tweak: Tweak, table: Table) -> None:
    table.record(OptionUsed(key))
    script.system.checks.pay_for_tweak(table)
    play_out(script, table, tweak, table.world.lead, then=STAY)


def _replacement(script: Script, world: World) -> Iterator[Move]:
    """Filling a dead hero's place, which can be done only before a scene gets going."""
    if not script.system.checks.replaces_fallen or set(world.scene.taken) - {"replace"}:
        return
    heroes = [person for person in world.members if person.hero]
    if sum(not p.lost for p in heroes) < sum(not p.replacement for p in heroes):
        gain = Stake("a new hero", StakeKind.ALLY, 2)
        option = Option("replace", "Recruit a replacement", anyway=(gain, clock_stake(world, 1)))
        yield Move(option, partial(_replace, script))


def _replace(script: Script, table: Table) -> None:
    hero = evolve(script.system.sheets.random_hero(table), name="")
    id = f"recruit{len(table.world.party)}.{table.world.scene.visit}"
    cast.enlist(script, table, id, hero, replacement=True)
    effects.move_clock(script, table, 1)
    journey.go(script, table, STAY)
