"""Weighted graphs with a table of h, problems of your own, and the judge of a student's search.

A graph is one of these:

- text such as "S -> A 1; A -- G 2.5; h: S=3, A=2; start: S; goal: G", or a path;
- a dictionary of neighbours, such as {"S": {"A": 1}, "A": {"G": 2}}, whose edges go one way;
- a list of edges, such as [("S", "A", 1), ("A", "G", 2)], which go both ways;
- a networkx graph, whose costs are its edges' "weight", and whose nodes may have an "h";
- a `Problem`, whose states need not all be listed.

A node is any hashable value. The options `start`, `goal`, `directed` and `h` override the
graph's own. `goal` may be a list of nodes, and `h` is a dictionary or a function of a node.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Literal, Protocol, Union

from . import _core
from ._errors import MinorantError
from ._graph_results import Audit, Cause, NodeEstimate, Solution, SteepMove
from ._graphs import ListedGraph, read_graph
from ._inputs import Array, Text, seed_or_random
from ._judge import Counterexample, Fault, Judgement, judge
from ._options import Algorithm, Duplicates, GoalTest, Progress, Successors, Ties
from ._problems import OwnProblem, functions_of
from ._results import Attributes, T, build, drawn_as
from ._routes import Check, TraceNode, TraceRow, search_attributes
from ._styles import SearchProblem
from ._traces import Trace, TraceCheck, trace_check_of, trace_of

__all__ = [
    "Audit",
    "Cause",
    "Check",
    "Counterexample",
    "Fault",
    "Graph",
    "Judgement",
    "NodeEstimate",
    "Problem",
    "SearchProblem",
    "Solution",
    "SteepMove",
    "Trace",
    "TraceCheck",
    "TraceNode",
    "TraceRow",
    "audit",
    "check",
    "check_trace",
    "judge",
    "shuffle",
    "solve",
    "trace",
]


class Problem(Protocol):
    """A problem of your own. It may also have a method `h(state)`.

    A problem of Berkeley's Pacman project, or of aima-python, is taken as it is.
    """

    @property
    def start(self) -> Hashable: ...

    def is_goal(self, state: Any, /) -> bool: ...

    def successors(self, state: Any, /) -> Iterable[tuple[Hashable, float]]:
        """The states that are one move away, each with the cost of that move."""


# The last stands for the problems of other courses, and for networkx, which we do not import.
Graph = Union[Text, Mapping[Any, Any], Iterable[Any], Array, Problem, Any]
Estimates = Union[Mapping[Any, float], Callable[[Any], float]]
Preset = Literal["aima", "berkeley", "mit", "poole", "alphabetical"]

# The figure takes no larger graph.
_MAX_DRAWN_EDGES = 5000


def _read(graph: Graph, options: Mapping[str, Any]) -> ListedGraph | OwnProblem:
    functions = functions_of(graph)
    return (OwnProblem(functions) if functions else read_graph(graph)).with_options(options)


def _with_nodes(kind: type[T], report: Mapping[str, Any], node: Callable[[str], Any]) -> T:
    """A result in which each name is turned back into the user's own node."""
    nodes = {key: node(report[key]) for key in ("node", "from", "to") if key in report}
    return build(kind, {**report, **nodes})


def solve(
    graph: Graph,
    *,
    start: Any = None,
    goal: Any = None,
    directed: bool | None = None,
    h: Estimates | None = None,
    algorithm: Algorithm = "a-star",
    weight: float | None = None,
    preset: Preset | None = None,
    successors: Successors | None = None,
    ties: Ties | None = None,
    duplicates: Duplicates | None = None,
    goal_test: GoalTest | None = None,
    depth_limit: int | None = None,
    max_nodes: float | None = None,
    max_seconds: float | None = None,
    on_progress: Progress | None = None,
) -> Solution:
    """Searches a graph. A `preset` gives a course's conventions, which the other options override.

    On a `Problem`, a path is proved cheapest by a second, uniform-cost search with the same
    budget, which is a million nodes by default. If that ends first, the status is "found".
    """
    options = dict(locals())
    source = _read(graph, options)
    node = source.names.node
    report, cause = source.core.solve(options)
    solution = build(
        Solution,
        report,
        path=list(map(node, report["path"])),
        order=list(map(node, report["order"])),
        cause=cause and _with_nodes(Cause, cause, node),
    )
    attributes = {**search_attributes(options), "preset": preset, "successors": successors}
    return drawn_as(solution, _Figure(source, attributes))


class _Figure:
    """The figure of a search. A problem is listed only when that is shown."""

    def __init__(self, source: ListedGraph | OwnProblem, attributes: Mapping[str, Any]) -> None:
        self.source = source
        self.attributes = attributes

    def widget(self) -> Any:
        try:
            text = self.source.listed(_MAX_DRAWN_EDGES).core.text()
        except MinorantError:
            # The graph is too large to draw, or has no goal.
            return None
        return Attributes("Graph", graph=text, panels="search", **self.attributes).widget()


def audit(
    graph: Graph,
    *,
    start: Any = None,
    goal: Any = None,
    directed: bool | None = None,
    h: Estimates | None = None,
) -> Audit:
    """Judges h on every node and edge. On a `Problem`, those are all that the start leads to."""
    listed = _read(graph, locals()).listed()
    report, node = listed.core.audit(), listed.names.node
    worst, steep = report["counterexample"], report["inconsistencies"]
    return build(
        Audit,
        report,
        counterexample=worst and _with_nodes(NodeEstimate, worst, node),
        inconsistency=_with_nodes(SteepMove, steep[0], node) if steep else None,
        nodes=[_with_nodes(NodeEstimate, each, node) for each in report["nodes"]],
    )


def check(
    graph: Graph,
    path: Text | Iterable[Any],
    *,
    start: Any = None,
    goal: Any = None,
    directed: bool | None = None,
) -> Check:
    """Marks a path, such as ["S", "A", "G"] or "S -> A -> G"."""
    listed = _read(graph, {**locals(), "h": None}).listed()
    return build(Check, listed.core.check(listed.names.lines(path)))


def trace(
    graph: Graph,
    *,
    start: Any = None,
    goal: Any = None,
    directed: bool | None = None,
    h: Estimates | None = None,
    algorithm: Algorithm = "a-star",
    weight: float | None = None,
    preset: Preset | None = None,
    successors: Successors | None = None,
    ties: Ties | None = None,
    duplicates: Duplicates | None = None,
    goal_test: GoalTest | None = None,
    depth_limit: int | None = None,
    max_nodes: float | None = None,
) -> Trace[TraceRow[Any]]:
    """The search, with a row for each expansion. It may generate up to 10,000 nodes."""
    options = dict(locals())
    source = _read(graph, options)
    return trace_of(source.core.expansions(options), TraceNode, TraceRow, source.names.node)


def check_trace(
    graph: Graph,
    expanded: Text | Iterable[Any],
    *,
    start: Any = None,
    goal: Any = None,
    directed: bool | None = None,
    h: Estimates | None = None,
    algorithm: Algorithm = "a-star",
    weight: float | None = None,
    preset: Preset | None = None,
    successors: Successors | None = None,
    ties: Ties | Literal["any"] | None = None,
    duplicates: Duplicates | None = None,
    goal_test: GoalTest | None = None,
    depth_limit: int | None = None,
    max_nodes: float | None = None,
) -> TraceCheck[Any]:
    """Sets the nodes that a student expanded, in order, against the search's.

    Any g, h and f that are written beside them are checked too. With `ties="any"`, every order among
    ties is right.
    """
    options = dict(locals())
    source = _read(graph, options)
    report = source.core.check_trace(source.trace_of(expanded), options)
    return trace_check_of(report, source.names.node)


def shuffle(*, seed: int | None = None, exercise: Literal["order", "too-high"] = "order") -> str:
    """A graph of eight nodes, as text. A seed gives the same graph on every platform.

    With "order", h is consistent and A* meets no tie. With "too-high", one h misleads A*.
    """
    return _core.graph_exercise(exercise, seed_or_random(seed))
