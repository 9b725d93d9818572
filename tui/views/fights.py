"""Words for a fight in progress, which the app and plain mode share."""

from engine.base.text import capital
from engine.state.people import Person
from engine.state.world import World
from tui.views.wording import shown_numbers


def one_word(world: World, person: Person) -> str:
    """The least that tells a fighter from the rest: "Tall", "Odo", "Archer"."""
    label = person.label
    *words, last = label.split() or [""]
    if tag := world.fighter(person).tag:
        return capital(tag) if label.lower().startswith(tag) else label
    return capital(last) if person.nameless and words and not last.isdigit() else label


def intent_words(world: World, foe: Person) -> str:
    """What a foe is about to do, if they have shown it."""
    intent = world.fighter(foe).intent
    if intent is None or not world.fighting(foe):
        return ""
    target = one_word(world, world.people[intent.target]) if intent.target else ""
    return f"{intent.words} {target}".strip()


def marks_of(world: World, person: Person) -> list[str]:
    """A fighter's shown counters, whether they last beyond the fight or not."""
    return shown_numbers({**person.counters, **world.fighter(person).marks})


def aim_words(world: World) -> str:
    """The aim and how it stands, as a sentence, if the fight has one."""
    fight, aim = world.battle, world.battle.aim
    if aim is None:
        return ""
    tally = f"{aim.count} of the {aim.needed} "
    tally += "setbacks that would lose it" if aim.kind.defensive else "successes needed"
    return f"Aim: {aim.label}. Round {fight.round} of {aim.rounds}; {tally}."
