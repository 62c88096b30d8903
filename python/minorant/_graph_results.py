"""The results of the functions of graphs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from ._routes import Route


@dataclass(frozen=True)
class Cause:
    """Why a search by cost returned a dearer path.

    An "overestimate" is at `node`, where `h` is over `distance`. An "inconsistent" h falls by
    `fall` on the edge between `from_` and `to`, which costs `cost`.
    """

    kind: Literal["goal-test", "weight", "overestimate", "inconsistent"]
    node: Any
    h: float | None
    distance: float | None
    from_: Any
    to: Any
    cost: float | None
    fall: float | None


@dataclass(frozen=True)
class Solution(Route[Any]):
    """What a search found. `order` lists the nodes as they were expanded."""

    order: list[Any]
    cause: Cause | None


@dataclass(frozen=True)
class NodeEstimate:
    """A node's h. Any h from 0 to its `distance` is admissible.

    Any h from `least_consistent` to `greatest_consistent` is consistent on its edges.
    """

    node: Any
    h: float
    missing: bool
    distance: float | None
    too_high: bool
    least_consistent: float
    greatest_consistent: float | None


@dataclass(frozen=True)
class SteepMove:
    """A move over which h falls by more than the move costs."""

    from_: Any
    to: Any
    cost: float
    fall: float


@dataclass(frozen=True)
class Audit:
    """The verdict on an h. `counterexample` is the overestimate that is nearest to a goal."""

    admissible: bool
    consistent: bool
    zero_at_goal: bool
    overestimates: int
    counterexample: NodeEstimate | None
    inconsistency: SteepMove | None
    nodes: list[NodeEstimate]
