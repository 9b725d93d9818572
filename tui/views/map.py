"""The way so far, drawn as a line with its turnings."""

from collections import defaultdict
from collections.abc import Iterator

from engine.state.world import World
from tui.views.headings import HEADING
from tui.views.region import saga_lines

HERE, VISITED, UNVISITED = "◉", "●", "○"
KEY = f"{HERE} you are here  {VISITED} visited  {UNVISITED} not taken"
_DEEPEST = 4


def trail_lines(world: World, airy: bool = True) -> list[str]:
    """Each place under the one that it was first reached from, with the heroes' road straight."""
    onward: dict[str, list[str]] = defaultdict(list)
    for id, site in world.map.items():
        onward[site.reached_from[0] if site.reached_from else ""].append(id)
    length: dict[str, int] = {}
    for id in reversed([*world.map]):
        length[id] = (id in world.visits) + max((length.get(n, 0) for n in onward[id]), default=0)

    def marked(id: str) -> str:
        sign = HERE if id == world.scene.id else VISITED if id in world.visits else UNVISITED
        return f"{sign} {world.map[id].name}"

    def road(id: str, depth: int) -> Iterator[str]:
        while True:
            yield marked(id)
            turnings = sorted(onward[id], key=length.__getitem__)
            straight = turnings.pop() if turnings and length[turnings[-1]] else None
            for turning in turnings:
                last = turning == turnings[-1] and straight is None
                first, *rest = road(turning, depth + 1) if depth < _DEEPEST else [marked(turning)]
                yield ("╰─" if last else "├─") + first
                yield from (("  " if last else "│ ") + line for line in rest)
            if straight is None:
                return
            if airy and not turnings:
                yield "│"
            id = straight

    return [line for start in onward[""] for line in road(start, 0)]


def map_lines(world: World) -> list[str]:
    """The map, its key, and whatever is unfinished."""
    lines = [*trail_lines(world), "", KEY] if world.map else ["There is nothing on the map yet."]
    if world.saga:
        tale = ["", f"{HEADING}{world.premise.title}", *lines] if world.outer else []
        lines = [*saga_lines(world, world.saga), *tale]
    if threads := world.threads:
        lines += ["", "Loose ends", *(f"  - {thread.name}" for thread in threads)]
    return lines
