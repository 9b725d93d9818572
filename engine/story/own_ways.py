"""What comes of getting past a beat in a way that its author did not write."""

from collections.abc import Mapping, Sequence

from engine.base.vocabulary import ThingKind
from engine.story.adventure import Choice, Thing
from engine.story.outcomes import Effects

_NEEDED = (ThingKind.FLAG, ThingKind.GOAL, ThingKind.TROUBLE, ThingKind.THREAD)


def own_way(things: Mapping[str, Thing], rolled: Sequence[Choice]) -> tuple[Effects, Effects]:
    """A win and a failure that lead where the first roll's do, with what every roll would bring.

    Where no other roll leads the same way, they keep only what the story needs.
    """

    def kind(id: str) -> ThingKind | None:
        return things[id].kind if id in things else None

    def shared(model: Effects, *others: Effects) -> Effects:
        alike = [each for each in others if (each.next, each.fight) == (model.next, model.fight)]
        gain = [id for id in model.gain if all(id in each.gain for each in alike)]
        lose = [id for id in model.lose if all(id in each.lose for each in alike)]
        return Effects(
            text="",
            next=model.next,
            fight=model.fight,
            gain=tuple(id for id in gain if alike or kind(id) in _NEEDED),
            lose=tuple(id for id in lose if alike or kind(id) is ThingKind.THREAD),
            heal=model.heal if all(each.heal for each in alike) else None,
            leave=model.leave,
            part=model.part,
            clock=model.clock,
        )

    wins, fails = zip(*(choice.outcomes for choice in rolled), strict=True)
    return shared(*wins), shared(*fails)
