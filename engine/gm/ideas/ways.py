"""How an idea goes about its aim: the approach, who rolls, and what is brought in."""

from collections.abc import Iterable
from functools import partial

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.vocabulary import PHYSICAL, SOCIAL, Approach, Harm, ThingKind
from engine.gm.ideas.aim import Aim
from engine.gm.ideas.approaches import APPROACHES, is_akin
from engine.gm.ideas.belongings import meant
from engine.gm.ideas.preparations import at_stake, keep, kept_stakes
from engine.gm.ideas.replies import IMPROVISED
from engine.gm.ideas.telling import in_own_words
from engine.gm.rulings import attempts, effects, flair
from engine.gm.rulings.assets import Asset, at_hand, brought_key, speaks_of_paying
from engine.gm.rulings.listening import Purpose, is_only_said, sounds_like
from engine.gm.rulings.mentions import names, words_of
from engine.gm.rulings.narration import label
from engine.gm.scenes.choices import choice_moves
from engine.gm.script import Script
from engine.play.moves import Move, folded, offer
from engine.play.prompts import BACK, Option, PromptKind
from engine.play.table import Table
from engine.state.events import Hinted
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Shift

WAYS_IN_VIEW = 4
NEVER_MIND = Move(Option(BACK, "Never mind"), worth=-1000)
_SENDING = ("ask", "get", "have", "let", "send", "tell")
_RISKY = (Purpose.ONWARD, Purpose.PASS, Purpose.GET, Purpose.ATTACK)


def _doer(world: World, typed: str) -> Person:
    """The hero, unless the sentence begins with a friend's name, or with sending one."""
    words = [word for word in words_of(typed) if word not in ("i", "we")]
    subject = words[1:2] if words[:1] and words[0] in _SENDING else words[:1]
    return next((person for person in world.able if names("".join(subject), person)), world.lead)


def ask_how(script: Script, aim: Aim, typed: str, table: Table) -> None:
    """Put the ways to an aim to the player, and play out the one that is picked."""
    named = table.typed if aim.asks and aim.keeps is ThingKind.ITEM else ""
    if prize := at_stake(script, table.world, named):
        raise RefusedError(f"That is not to be had so easily: {prize} is at stake here.")
    aim = aim.naming(table.typed) if aim.asks else aim
    aim = evolve(aim, then=partial(keep, aim)) if aim.keeps else aim
    if aim.choice.then:
        sure = in_own_words(script, table.world, aim, typed)
        choice_moves(script, table.world, aim.key, sure, on_win=aim.then)[0].act(table)
        return
    flair.reward_idea(script, table, typed)
    brought: Asset | None = None
    while True:
        world = table.world
        assets = {} if brought else {each.key: each for each in at_hand(world, typed, aim.person)}
        ways = _ways(script, world, aim, typed, brought)
        moves = [*ways, *(asset.offer(world) for asset in assets.values())]
        default = _named_help(script, world, aim, typed, assets.values(), ways[0])
        goal = label(script, world, aim.choice.label)
        title = f"{goal}: how?"
        key = offer(table, PromptKind.SCENE, title, [*moves, NEVER_MIND], default, goal).option.key
        if key not in assets:
            return
        brought = assets[key]


def _named_help(
    script: Script, world: World, aim: Aim, typed: str, assets: Iterable[Asset], way: Move
) -> Move | None:
    """Bringing in something carried that the sentence names, if the likeliest way would gain."""
    held = {*map(brought_key, meant(script, world, typed))}
    for asset in (each for each in assets if each.key in held):
        if _ways(script, world, aim, typed, asset)[0].option.chance > way.option.chance:
            return asset.offer(world)
    return None


def _ways(script: Script, world: World, aim: Aim, typed: str, brought: Asset | None) -> list[Move]:
    """A move for each approach, with the one that the words suggest first."""
    doer, moves = _doer(world, typed), []

    def rolled(approach: Approach, help: Asset | None = None) -> Move:
        shifts = [] if approach in aim.suits else [_strain(aim, approach)]
        shifts += [help.shift] if help else []
        worded = in_own_words(script, world, aim, typed, approach, help.key if help else "")
        told = evolve(aim, choice=worded)
        key, choice = f"{aim.key}.{approach}", evolve(_by(told, approach), by=doer.id)
        return choice_moves(
            script, world, key, choice, aim.key, shifts, partial(_won, script, aim, doer)
        )[0]

    guess = sounds_like(typed, aim.person)
    # A sentence with no speech in it, and no verb that we know, is most likely handiwork.
    if not (guess or aim.person) and aim.suits == aim.allows:
        guess = Approach.REASON if is_only_said(typed) else Approach.CRAFT
    plain = guess in (Approach.MENACE, Approach.DECEIT) or (
        guess is Approach.FAVOUR and speaks_of_paying(world, typed)
    )
    for approach in aim.allows:
        move, spent = rolled(approach), None
        # The order is that of the odds without help, so that it holds when something is brought in.
        worth = _standing(aim, approach, guess, plain, move.option.chance) + move.option.chance
        # Some rules limit help, and nothing is used up for no gain.
        if brought and (helped := rolled(approach, brought)).option.odds != move.option.odds:
            move, spent = helped, brought
        option = evolve(move.option, label=APPROACHES[approach][1], under=(), brief="")
        if brought and not spent:
            option = evolve(option, note=f"{option.note}; no more help counts".removeprefix("; "))
        price = spent.stakes(world) if spent else ()
        option = evolve(option, win=kept_stakes(aim) + option.win, anyway=option.anyway + price)
        if option.chance >= attempts.HOPELESS or approach in aim.suits[:1]:
            moves.append(Move(option, partial(_try, move, spent), worth))
    return folded(moves, WAYS_IN_VIEW, lambda move: "Another way…")


def _strain(aim: Aim, approach: Approach) -> Shift:
    """What it costs to go about an aim in a way that does not suit it."""
    only_talk = all(each in SOCIAL for each in aim.suits)
    if aim.purpose is Purpose.FORESEEN:
        far = only_talk and approach not in SOCIAL and not is_akin(approach, aim.suits)
    else:
        brute = approach in (Approach.FORCE, Approach.AGILITY)
        far = only_talk and brute and bool(aim.choice.against)
    return Shift("a far-fetched way", -2) if far else Shift("improvising", -1)


def _standing(
    aim: Aim, approach: Approach, guess: Approach | None, plain: bool, chance: float
) -> float:
    """How likely it is that an approach is the one meant, in steps too big for odds to outweigh."""
    usual = approach in aim.suits[:1] and len(aim.suits) < len(aim.allows)
    # An author who foresaw the deed knows how it is done, unless the sentence is `plain` on that.
    if usual and aim.purpose is Purpose.FORESEEN and not plain and chance >= attempts.POOR:
        return 6
    if approach is guess:
        far = approach not in aim.suits and _strain(aim, approach).steps < -1
        return 3 if far or chance < attempts.POOR else 5
    near_guess = guess is not None and is_akin(approach, [guess])
    if approach in aim.suits:
        return 4 if usual and chance >= attempts.POOR else 2 + near_guess
    return int(near_guess or is_akin(approach, aim.suits[:1]))


def _by(aim: Aim, approach: Approach) -> Choice:
    """An aim's choice by one approach. A failure that would cost nothing costs blood or time."""
    choice, fail = aim.choice, aim.choice.fail
    assert fail
    if not (choice.hidden or fail.clock or fail.fight or fail.sour):
        if approach in PHYSICAL and aim.purpose in _RISKY and not aim.keeps:
            fail = evolve(fail, text=f"{fail.text} You are hurt in the trying.", harm=Harm.MINOR)
        else:
            fail = evolve(fail, text=f"{fail.text} It has cost you time.", clock=1)
    using = choice.using if approach in aim.suits and approach not in SOCIAL else None
    return evolve(choice, approach=approach, resist=None, using=using, fail=fail)


def _try(move: Move, brought: Asset | None, table: Table) -> bool | None:
    if brought:
        brought.spend(table)
    if not table.explained("idea"):
        table.record(Hinted("To tell how an idea went in your own words, write a note.", "idea"))
    return move.act(table)


def _won(script: Script, aim: Aim, doer: Person, table: Table) -> None:
    """Pay an aim. A brief edge is for the heroes' next roll, whoever won it and whoever rolls."""
    if (edge := aim.choice.outcomes[0].edge) and edge.brief:
        for person in table.world.able:
            if person.hero and person.id != doer.id:
                effects.apply(script, table, Effects(text="", edge=edge), person)
    if not aim.choice.hidden:
        table.mark_scene(IMPROVISED)
    if aim.then:
        aim.then(table)
