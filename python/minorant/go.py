"""The capture of a chain of stones at Go. A game is SGF, as text, as bytes or as a path."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Literal

from . import _core
from ._inputs import Text, bytes_of, decoded
from ._options import Progress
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

__all__ = ["CaptureResult", "Exercise", "Proof", "ProofNode", "capture", "exercise"]


@dataclass(frozen=True)
class CaptureResult(ThreatResult):
    """What a search found. `caveat` is what a player would hold against the capture.

    If the target is unconditionally `alive`, no limits would help. A `warning` says why the position may
    not be the one that was meant.
    """

    caveat: Literal["ko", "snapback"] | None
    alive: bool
    warning: str | None


def capture(
    sgf: Text | bytes,
    *,
    target: str,
    move: int | None = None,
    limits: Limits | None = None,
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
) -> CaptureResult:
    """Searches for a capture of the chain at `target`, such as "E5". The other colour attacks.

    It searches after `move` moves of the main line, or else at its end. The other options are
    those of `phutball.search`.
    """
    options = dict(locals())
    if isinstance(sgf, os.PathLike):
        sgf = bytes_of(sgf)
    if isinstance(sgf, bytes):
        sgf = decoded(sgf, "The SGF", _core.go_encoding(sgf) or "utf-8")
    position = _core.go_read(sgf, {"target": target or "", "move": move})
    report = _core.go_capture(position, options)
    figure = figure_of("Go", position, options)
    return result_of(
        CaptureResult, report, figure, alive=report["hopeless"], warning=_core.go_outline(sgf)["warning"]
    )


def exercise(*, seed: int = 1, limits: Limits | None = None) -> Exercise:
    """The exercise that the page shows for the same seed and limits, with its answer."""
    return exercise_of(_core.go_exercise(seed, locals()))
