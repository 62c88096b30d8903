"""The results of the Taquin's functions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ._results import Drawn

Heuristic = Literal["none", "misplaced", "manhattan", "linear-conflict", "pattern-database"]
Notation = Literal["blank", "tile", "number", "cell", "boards"]
ExerciseKind = Literal["estimate", "a-star", "ida-star", "solve"]


@dataclass(frozen=True)
class Iteration:
    """A pass of IDA*."""

    bound: float
    generated: int
    expanded: int


@dataclass(frozen=True)
class Solution(Drawn):
    """What a search found. "optimal" is proved shortest, and "found" is not.

    `moves` are the cells whose tiles slide, and `directions` are the blank's. No solution is
    shorter than `lower_bound`. `generated` counts the start once.
    """

    status: Literal["optimal", "found", "stopped"]
    moves: list[int]
    directions: str
    length: int | None
    lower_bound: int
    generated: int
    expanded: int
    max_depth: int
    iterations: list[Iteration]


@dataclass(frozen=True)
class Problem:
    """A board, and its goal if the text gave one."""

    board: str
    goal: str | None


@dataclass(frozen=True)
class Check:
    """The mark of an answer. `step` is its first illegal move, counted from 1.

    It was read in `notation`. `solves_as` is another notation, in which it would reach the goal.
    """

    verdict: Literal["optimal", "longer", "unproved", "unfinished", "illegal", "no-answer"]
    length: int
    optimum: int | None
    step: int | None
    notation: Notation
    solves_as: Notation | None
    message: str


@dataclass(frozen=True)
class TraceNode:
    """A node of the search. Nodes are numbered as they are generated, from 1."""

    node: int
    board: str
    g: float
    h: float
    f: float


@dataclass(frozen=True)
class TraceRow(TraceNode):
    """An expansion. `open` is the open list that follows it, next first. IDA* has a `bound`."""

    step: int
    move: str | None
    parent: int | None
    bound: float | None
    open: list[TraceNode]


@dataclass(frozen=True)
class OpenNode:
    """A node on A*'s open list."""

    board: str
    g: float
    h: float
    f: float


@dataclass(frozen=True)
class Exercise:
    """A question to answer by hand.

    By its kind, `answer` is h; the place in `open`, from 1, of the node that A* expands next;
    IDA*'s second bound; or the length of a shortest solution, which `directions` gives.
    """

    kind: ExerciseKind
    board: str
    answer: float
    expanded: int | None
    open: list[OpenNode] | None
    directions: str | None


@dataclass(frozen=True)
class Witness:
    """A board, its h, and the length of its shortest solution."""

    board: str
    h: float
    distance: int


@dataclass(frozen=True)
class Score:
    """The mean of h, and the nodes that A* generates with it on so many fixed boards."""

    mean: float
    manhattan_mean: float
    boards: int
    nodes: int | None
    manhattan_nodes: int | None


@dataclass(frozen=True)
class Audit:
    """The verdict on a heuristic. A sample cannot prove a property, and leaves it None.

    `counterexample` is the overestimated board that is nearest to the goal. `inconsistency` is
    two boards, one move apart, over which h falls by more than 1.
    """

    boards: int
    admissible: bool | None
    consistent: bool | None
    zero_at_goal: bool | None
    overestimates: int
    counterexample: Witness | None
    inconsistency: list[Witness] | None
    dominates: list[Heuristic]
    dominated_by: list[Heuristic]
    score: Score | None
