"""Reads a graph in any of the forms in which a Python user may have one."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from . import _core
from ._errors import MalformedError, TooLargeError
from ._inputs import is_list, plain, text_of
from ._names import Names

Edge = tuple[Any, Any, Any]

# The core holds no larger graph.
MAX_EDGES = 500_000
_COST_KEYS = ("cost", "weight", "distance", "length")


class ListedGraph:
    """A graph whose every node and edge is known."""

    def __init__(self, core: _core.Graph, names: Names) -> None:
        self.core = core
        self.names = names

    def with_options(self, options: Mapping[str, Any]) -> ListedGraph:
        """The graph, with the options `start`, `goal`, `directed` and `h` in place of its own."""
        names, start, goal, h = self.names, options["start"], options["goal"], options["h"]
        overrides = {
            "start": None if start is None else names.name(start),
            "goal": None if goal is None else list(map(names.name, names.several(goal))),
            "directed": options["directed"],
        }
        core = self.core.overridden(overrides)
        if callable(h):
            core = core.with_h([(name, _number_text(h(names.node(name)))) for name in core.names()])
        elif isinstance(h, Mapping):
            core = core.with_h([(names.name(node), _number_text(value)) for node, value in h.items()])
        elif h is not None:
            raise MalformedError("h must be a dictionary, or a function of a node.")
        return ListedGraph(core, names)

    def listed(self, max_edges: int = MAX_EDGES) -> ListedGraph:
        """The graph itself. It fails if there are more edges than that."""
        if self.core.edge_count() > max_edges:
            raise TooLargeError(f"The graph has more than {max_edges:,} edges.")
        return self

    def trace_of(self, nodes: Any) -> Any:
        return self.names.lines(nodes)


def read_graph(graph: Any) -> ListedGraph:
    graph = text_of(graph)
    if hasattr(graph, "is_directed"):
        return _from_networkx(graph)
    if isinstance(graph, Mapping):
        if any(is_list(graph.get(key)) for key in ("edges", "links")):
            return ListedGraph(_core.Graph(_as_json(graph)), Names())
        return from_edges(graph, _edges_of_neighbours(graph), directed=True)
    if is_list(graph):
        rows = list(plain(graph))
        if _may_be_matrix(graph, rows):
            raise MalformedError(
                "A square array may be a matrix of costs or a list of edges. For a matrix, pass "
                "networkx.from_numpy_array(array). For edges, pass a list of tuples."
            )
        return from_edges((), map(_edge, rows), directed=False)
    return ListedGraph(_core.Graph(graph), Names())


def _may_be_matrix(given: Any, rows: list[Any]) -> bool:
    """A square array may be one, and so may a square list of lists whose diagonal is 0."""
    if not rows or not all(isinstance(row, list) and len(row) == len(rows) for row in rows):
        return False
    return hasattr(given, "shape") or all(row[index] == 0 for index, row in enumerate(rows))


def from_edges(
    nodes: Iterable[Any], edges: Iterable[Edge], *, directed: bool, names: Names | None = None
) -> ListedGraph:
    names = names or Names()
    for node in nodes:
        names.index(node)
    indexed = [(names.index(a), names.index(b), _cost_text(cost)) for a, b, cost in edges]
    return ListedGraph(_core.Graph.of(names.names, indexed, directed), names)


def _from_networkx(graph: Any) -> ListedGraph:
    # networkx's own searches go by "weight", whatever else an edge has.
    edges = ((a, b, data.get("weight", data)) for a, b, data in graph.edges(data=True))
    listed = from_edges(graph.nodes, edges, directed=graph.is_directed())
    table = [(listed.names.name(node), str(h)) for node, h in graph.nodes(data="h") if h is not None]
    return ListedGraph(listed.core.with_h(table), listed.names)


def _edges_of_neighbours(graph: Mapping[Any, Any]) -> Iterator[Edge]:
    """Reads {"S": {"A": 3}}, {"S": [("A", 3)]} and {"S": ["A"]}."""
    for node, neighbours in graph.items():
        if isinstance(neighbours, Mapping):
            yield from ((node, to, cost) for to, cost in neighbours.items())
        elif is_list(neighbours):
            yield from (_edge_to(neighbour, node, graph) for neighbour in neighbours)
        elif neighbours is not None:
            raise MalformedError(f"The neighbours of {node!r:.60} must be a dictionary or a list.")


def _edge_to(neighbour: Any, node: Any, graph: Mapping[Any, Any]) -> Edge:
    is_pair = isinstance(neighbour, (tuple, list)) and len(neighbour) == 2
    # Where the nodes are tuples, ("a", 1) is a node, and (("a", 1), 3) is a node with its cost.
    if not is_pair or (isinstance(node, tuple) and not _begins_with_node(neighbour, graph)):
        return node, neighbour, None
    return node, neighbour[0], neighbour[1]


def _begins_with_node(pair: Any, graph: Mapping[Any, Any]) -> bool:
    first = pair[0]
    return isinstance(first, tuple) or (isinstance(first, str) and first in graph)


def _edge(edge: Any) -> Edge:
    parts = list(plain(edge)) if is_list(edge) else []
    if len(parts) not in (2, 3):
        raise MalformedError(f"{edge!r:.60} is not an edge, which is two nodes and perhaps a cost.")
    return parts[0], parts[1], parts[2] if len(parts) == 3 else None


def _cost_text(cost: Any) -> str:
    """A cost is a number or, as networkx has it, {"weight": 3}. One that is left out is 1."""
    if isinstance(cost, Mapping):
        cost = next((cost[key] for key in _COST_KEYS if key in cost), None)
    return "1" if cost is None else _number_text(cost)


def _number_text(number: Any) -> str:
    """A fraction prints as 1/3, which the core does not read."""
    return str(float(number) if isinstance(number, Fraction) else number)


def _as_json(graph: Mapping[Any, Any]) -> str:
    def as_list(value: Any) -> Any:
        return value.tolist() if hasattr(value, "tolist") else list(value)

    try:
        return json.dumps(dict(graph), default=as_list, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise MalformedError(f"A graph with `edges` must be plain data: {error}.") from error
