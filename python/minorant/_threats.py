"""The options and the results of threat search, which Phutball and Go share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, Union

from ._inputs import is_list, plain, word_of
from ._results import Attributes, Drawn, build, drawn_as

Limits = Union[str, Sequence[float]]
"""The moves of each order that the attacker may play along one line: [1, 2, 1] or "inf,inf"."""

Verdict = Literal["win", "no-win", "stopped"]
Widening = Literal["gradual", "orders"]


@dataclass(frozen=True)
class Defence:
    """A defender's move. `answer` is the index of the node that refutes it, unless it loses."""

    move: str
    answer: int | None


@dataclass(frozen=True)
class ProofNode:
    """An attacking move. `threat` is the index of the node that wins if the defender passes.

    That node also answers every placement outside `zone`.
    """

    move: str
    order: int
    length: int
    threat: int | None
    zone: list[str]
    defences: list[Defence]


@dataclass(frozen=True)
class Proof:
    """A winning strategy. The first node is its root."""

    nodes: list[ProofNode]


@dataclass(frozen=True)
class Order:
    """An order that widening tried."""

    order: int
    verdict: Verdict
    nodes: int


@dataclass(frozen=True)
class Trial:
    """A limit vector that one method tried. Which methods there are may change."""

    limits: str
    method: str
    verdict: Verdict
    nodes: int


@dataclass(frozen=True)
class ThreatResult(Drawn):
    """What a search found. "no-win" means none within the limits, and never a loss."""

    verdict: Verdict
    order: int | None
    move: str | None
    proof: Proof | None
    nodes: int
    orders: list[Order]
    trials: list[Trial]


@dataclass(frozen=True)
class Exercise:
    """A position, and one winning move. That is None if the limits allow no win."""

    position: str
    move: str | None
    order: int | None
    length: int | None


R = TypeVar("R", bound=ThreatResult)


def result_of(kind: type[R], report: Mapping[str, Any], figure: Attributes, **own: object) -> R:
    if report["checked"] is False:
        raise RuntimeError("The checker rejected the proof. This is a fault in Minorant.")

    def node_of(node: Mapping[str, Any]) -> ProofNode:
        return build(ProofNode, node, defences=[build(Defence, it) for it in node["defences"]])

    result = build(
        kind,
        report,
        proof=report["proof"] and Proof([node_of(node) for node in report["proof"]["nodes"]]),
        orders=[build(Order, order) for order in report["orders"]],
        trials=[build(Trial, trial) for trial in report["trials"]],
        **own,
    )
    # A figure searches again, so it is drawn only where that will show the same verdict.
    return drawn_as(result, figure if result.verdict == "win" else None)


def figure_of(name: str, position: str, options: Mapping[str, Any]) -> Attributes:
    """The figure that proves the same win, and lets the reader try each defence."""
    limits = plain(options["limits"])
    return Attributes(
        name,
        position=position,
        limits=",".join(map(word_of, limits)) if is_list(limits) else limits,
        max_nodes=options["max_nodes"] and str(options["max_nodes"]).replace("inf", "Infinity"),
        panels="board proof",
    )


def exercise_of(report: Mapping[str, Any]) -> Exercise:
    return build(Exercise, report["search"], position=report["position"])
