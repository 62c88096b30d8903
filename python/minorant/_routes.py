"""The results that graphs and grids share. A place is a node of a graph, or a cell of a map."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from ._results import Drawn

Place = TypeVar("Place")


@dataclass(frozen=True)
class Route(Drawn, Generic[Place]):
    """What a search found.

    The status is "optimal" only if the path is proved cheapest. `optimum` is the cheapest cost,
    where it is known. `generated` counts the start once. `message` says why the search was
    stopped, or why its path is dearer.
    """

    status: Literal["optimal", "found", "no-path", "stopped"]
    path: list[Place]
    cost: float | None
    optimum: float | None
    generated: int
    expanded: int
    message: str | None


@dataclass(frozen=True)
class Check:
    """The mark of a path. `step` is its first illegal move, or 0 if its start is wrong."""

    verdict: Literal["optimal", "longer", "unfinished", "illegal", "no-answer"]
    cost: float
    optimum: float | None
    step: int | None
    message: str


@dataclass(frozen=True)
class TraceNode(Generic[Place]):
    """A node of the search. Nodes are numbered as they are generated, from 1."""

    node: int
    state: Place
    g: float
    h: float
    f: float


@dataclass(frozen=True)
class TraceRow(TraceNode[Place]):
    """An expansion. `open` is the open list that follows it, next first.

    IDA* and iterative deepening have no open list, and have a `bound`.
    """

    step: int
    parent: int | None
    bound: float | None
    open: list[TraceNode[Place]]


def search_attributes(options: Mapping[str, Any]) -> dict[str, Any]:
    """The attributes with which a figure steps through the same search."""
    names = ("algorithm", "weight", "ties", "duplicates", "goal_test", "depth_limit")
    return {name: options[name] for name in names}
