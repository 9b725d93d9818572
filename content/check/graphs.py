"""Walks a graph in time that grows in step with it, and without recursion."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

N = TypeVar("N", bound=Hashable)
Graph = Mapping[N, Sequence[N]]
"""Each node, and those that it leads to."""


def explore(
    starts: Iterable[N], leaving: Callable[[N], Iterable[N]], most: float = float("inf")
) -> dict[N, list[N]]:
    """The graph that can be reached from some nodes, as far as the most edges allowed."""
    graph: dict[N, list[N]] = {}
    waiting = list(starts)
    while waiting and most > 0:
        if (node := waiting.pop()) not in graph:
            graph[node] = list(leaving(node))
            waiting += graph[node]
            most -= len(graph[node])
    return graph


def backwards(graph: Graph[N]) -> dict[N, list[N]]:
    """The graph with every edge turned round."""
    turned = defaultdict(list)
    for node, goals in graph.items():
        for goal in goals:
            turned[goal].append(node)
    return turned


def components(graph: Graph[N]) -> list[list[N]]:
    """The groups of nodes that all lead to one another, each before any that it leads to."""
    finished, seen = [], set[N]()
    trail = [(node, False) for node in graph]
    while trail:
        node, left = trail.pop()
        if left:
            finished.append(node)
        elif node in graph and node not in seen:
            seen.add(node)
            trail += [(node, True), *((goal, False) for goal in graph[node])]
    turned, groups = backwards(graph), []
    for node in reversed(finished):
        if node in seen:
            groups.append(list(explore([node], lambda at: seen.intersection(turned[at]))))
            seen.difference_update(groups[-1])
    return groups
