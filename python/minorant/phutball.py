"""Conway's Phutball: its rules, and the search for a win.

A position is text such as "15x19 up ball H10 men H11 J13", or a path. A move is "H11", or a jump
such as "H10-H12-K14".
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from . import _core
from ._inputs import Text, text_of
from ._options import Progress
from ._results import build
from ._threats import (
    Exercise,
    Limits,
    Proof,
    ProofNode,
    ThreatResult,
    Widening,
    exercise_of,
    figure_of,
    result_of,
)

__all__ = [
    "Check",
    "Exercise",
    "MoveSelection",
    "Proof",
    "ProofNode",
    "SearchResult",
    "Side",
    "ball",
    "bound",
    "check",
    "exercise",
    "jumps",
    "men",
    "moves",
    "pass_",
    "path",
    "play",
    "search",
    "side",
    "winner",
]

Side = Literal["up", "down"]
MoveSelection = Callable[[str, int, list[str]], Iterable[str]]
"""moves(position, order, legal) returns those of the legal moves that the attacker tries."""


@dataclass(frozen=True)
class SearchResult(ThreatResult):
    """What a search found. A "no-win" holds only `among` the moves that the attacker tried."""

    among: Literal["all", "path", "function"]


@dataclass(frozen=True)
class Check:
    """The mark of a move. "no-win" means that it does not win within the limits."""

    verdict: Literal["win", "no-win", "unproved", "illegal", "no-answer"]
    move: str | None
    order: int | None
    message: str


def moves(position: Text) -> list[str]:
    """Every legal move. There are none if the game is over."""
    return _core.Phutball(text_of(position)).moves()


def jumps(position: Text) -> list[str]:
    """The legal moves that are jumps."""
    return [move for move in moves(position) if "-" in move]


def path(position: Text) -> list[str]:
    """The first vacant point in each direction from every point that the ball can reach."""
    return _core.Phutball(text_of(position)).path()


def play(position: Text, move: str) -> str:
    """The position after a move."""
    return _core.Phutball(text_of(position)).play(move)


def pass_(position: Text) -> str:
    """The same board with the other side to move. That is how a threat is tested."""
    return _core.Phutball(text_of(position)).passed()


def bound(position: Text) -> int:
    """A lower bound on the order of any win by the side to move."""
    return _core.Phutball(text_of(position)).bound()


def ball(position: Text) -> str:
    """The ball's point."""
    return _core.Phutball(text_of(position)).parts()["ball"]


def men(position: Text) -> list[str]:
    """The points that hold a man."""
    return _core.Phutball(text_of(position)).parts()["men"]


def side(position: Text) -> Side:
    """The side to move."""
    return _core.Phutball(text_of(position)).parts()["side"]


def winner(position: Text) -> Side | None:
    """The side that has won, or None while the game goes on."""
    return _core.Phutball(text_of(position)).parts()["winner"]


def search(
    position: Text,
    *,
    limits: Limits | None = None,
    moves: Literal["all", "path"] | MoveSelection = "all",
    widening: Widening = "gradual",
    max_nodes: float | None = None,
    max_seconds: float | None = None,
    selection: bool = True,
    bound: bool = True,
    zones: bool = True,
    table: bool = True,
    alpha_beta: int | None = None,
    check: bool = False,
    on_progress: Progress | None = None,
) -> SearchResult:
    """Searches for a win by the side to move, in 5,000,000 nodes by default.

    Without `limits`, it widens them until it wins or its budget ends. Fewer `moves` can miss a
    win, and never invent one. `selection`, `bound`, `zones` and `table` are savings that can be
    switched off. With `check`, the proof is replayed against every legal defence.
    """
    options = dict(locals())
    text = text_of(position)
    report = _core.Phutball(text).search(options)
    among = "function" if callable(moves) else moves
    return result_of(SearchResult, report, figure_of("Phutball", text, options), among=among)


def check(
    position: Text,
    move: str,
    *,
    limits: Limits | None = None,
    max_nodes: float | None = None,
    max_seconds: float | None = None,
) -> Check:
    """Marks a student's first move. Without `limits`, only threats of order 1 are allowed."""
    return build(Check, _core.Phutball(text_of(position)).check(move, locals()))


def exercise(*, seed: int = 1, limits: Limits | None = None) -> Exercise:
    """The exercise that the page shows for the same seed and limits, with its answer."""
    return exercise_of(_core.phutball_exercise(seed, locals()))
