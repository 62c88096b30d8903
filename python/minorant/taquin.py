"""The Taquin, or sliding puzzle, from 2x2 to 10x10.

A board is text such as "1 2 3/4 5 6/7 8 0", with 0 for the blank; or rows of tiles; or a NumPy
array; or a path. A move is the cell whose tile slides, counted from 0, row by row. A goal is
"blank-last" (the default), "blank-first", "snail", or any board.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, Union

from . import _core
from ._errors import MalformedError
from ._inputs import Rows, Text, board_text, is_list, plain, seed_or_random, text_of, word_of
from ._options import Algorithm, Duplicates, GoalTest, Progress, Ties
from ._results import Attributes, build, build_if_any, drawn_as
from ._taquin_results import (
    Audit,
    Check,
    Exercise,
    ExerciseKind,
    Heuristic,
    Iteration,
    Notation,
    OpenNode,
    Problem,
    Score,
    Solution,
    TraceNode,
    TraceRow,
    Witness,
)
from ._traces import Trace, TraceCheck, cells_of, trace_check_of, trace_of

__all__ = [
    "Audit",
    "Board",
    "Check",
    "Exercise",
    "Heuristic",
    "HeuristicFunction",
    "Iteration",
    "Notation",
    "OpenNode",
    "Problem",
    "Score",
    "Solution",
    "Trace",
    "TraceCheck",
    "TraceNode",
    "TraceRow",
    "Witness",
    "audit",
    "check",
    "check_trace",
    "estimate",
    "exercise",
    "manhattan",
    "play",
    "read",
    "shuffle",
    "shuffles",
    "solve",
    "trace",
    "write",
    "write_trace",
]

Board = Union[Text, Rows]
HeuristicFunction = Callable[[list[int], list[int], int], float]
"""h(tiles, goal, columns). The lists hold the cells row by row. It returns a number from 0."""


def _options(given: Mapping[str, Any]) -> dict[str, Any]:
    """A function's arguments, as the options of the core."""
    return {**given, "goal": board_text(given["goal"])}


def shuffle(
    *,
    size: str | None = None,
    moves: int | None = None,
    distance: int | None = None,
    seed: int | None = None,
    goal: Board | None = None,
) -> str:
    """A solvable board, "4x4" by default. A seed gives the same board on every platform.

    It is `moves` random moves from the goal, or its shortest solution has `distance` moves.
    Without either, every solvable board is equally likely.
    """
    return shuffles(1, size=size, moves=moves, distance=distance, seed=seed, goal=goal)[0]


def shuffles(
    count: int,
    *,
    size: str | None = None,
    moves: int | None = None,
    distance: int | None = None,
    seed: int | None = None,
    goal: Board | None = None,
) -> list[str]:
    """So many different boards, at most 10,000. The first is the one that `shuffle` gives."""
    return _core.taquin_shuffles(count, seed_or_random(seed), _options(locals()))


def play(board: Board, cell: int) -> str:
    """The board after the tile on `cell` slides."""
    return _core.taquin_play(board_text(board), cell)


def manhattan(board: Board, *, goal: Board | None = None) -> int:
    """The sum of the tiles' Manhattan distances to their places in the goal."""
    return int(estimate(board, goal=goal, heuristic="manhattan"))


def estimate(
    board: Board,
    *,
    goal: Board | None = None,
    heuristic: Heuristic | HeuristicFunction | None = None,
) -> float:
    """The heuristic's value. A built-in one is a lower bound on the moves to the goal."""
    return _core.taquin_estimate(board_text(board), _options(locals()))


def solve(
    board: Board,
    *,
    goal: Board | None = None,
    algorithm: Algorithm | Literal["auto", "quick"] = "auto",
    heuristic: Heuristic | HeuristicFunction | None = None,
    weight: float | None = None,
    move_order: str | None = None,
    ties: Ties | None = None,
    reverse: bool | None = None,
    duplicates: Duplicates | None = None,
    goal_test: GoalTest | None = None,
    depth_limit: int | None = None,
    max_nodes: float | None = None,
    max_seconds: float | None = None,
    on_progress: Progress | None = None,
) -> Solution:
    """Searches for a solution. "auto" is the fastest optimal way.

    The named algorithms are the textbook ones, and take a course's conventions. With a function
    as the heuristic, a solution is "optimal" only if the function proves admissible on every
    board, so up to the 3x3. Beyond the 4x4, give `max_nodes` or `max_seconds`.
    """
    options = _options(locals())
    text = board_text(board)
    report = _core.taquin_solve(text, options)
    iterations = [build(Iteration, each) for each in report["iterations"]]
    figure = Attributes(
        "Taquin",
        board=text,
        goal=options["goal"],
        played=" ".join(map(str, report["moves"])),
        ply=0,
        solution={"optimal": "0", "found": "0 quick"}.get(report["status"]),
        panels="board controls",
    )
    return drawn_as(build(Solution, report, iterations=iterations), figure)


def read(text: Board) -> Problem:
    """The board in a text, and its goal if the text has "start = …" and "goal = …"."""
    return Problem(*_core.taquin_read(board_text(text)))


def write(board: Board, moves: Rows, *, notation: Notation = "blank") -> str:
    """A solution's moves, as the blank's or the tile's directions, as numbers, or as cells."""
    if not is_list(moves):
        raise MalformedError("The moves must be a list of cells.")
    return _core.taquin_write(board_text(board), list(plain(moves)), notation)


def check(
    board: Board,
    answer: Text | Rows,
    *,
    goal: Board | None = None,
    notation: Notation | None = None,
    max_nodes: float | None = None,
    max_seconds: float | None = None,
    on_progress: Progress | None = None,
) -> Check:
    """Marks a solution such as "UULDR", ["Up", "Left"], "haut gauche" or [5, 6]."""
    options = _options(locals())
    given = plain(text_of(answer))
    text = " ".join(map(word_of, given)) if is_list(given) else given
    report = _core.taquin_check(board_text(board), text, options)
    return build(Check, report, message=f"{report['headline']} {report['reading']}".strip())


def trace(
    board: Board,
    *,
    goal: Board | None = None,
    algorithm: Algorithm = "a-star",
    heuristic: Heuristic | HeuristicFunction | None = None,
    weight: float | None = None,
    move_order: str | None = None,
    ties: Ties | None = None,
    reverse: bool | None = None,
    duplicates: Duplicates | None = None,
    goal_test: GoalTest | None = None,
    depth_limit: int | None = None,
    max_nodes: float | None = None,
) -> Trace[TraceRow]:
    """The search, with a row for each expansion. It may generate up to 10,000 nodes."""
    recording = _core.taquin_expansions(board_text(board), _options(locals()))
    return trace_of(recording, TraceNode, TraceRow, str)


def write_trace(
    rows: Iterable[TraceRow],
    *,
    format: Literal["markdown", "csv"] = "markdown",
    locale: Literal["en", "fr"] = "en",
) -> str:
    """A trace as text. In French, a CSV file has semicolons and decimal commas."""
    rows = list(rows) if is_list(rows) else [rows]  # type: ignore[list-item]
    if not all(isinstance(row, TraceRow) for row in rows):
        raise MalformedError("The rows must be those that `trace` gives.")
    return _core.table_write(cells_of(rows), format, locale)


def check_trace(
    board: Board,
    expanded: Text | Rows,
    *,
    goal: Board | None = None,
    algorithm: Algorithm = "a-star",
    heuristic: Heuristic | HeuristicFunction | None = None,
    weight: float | None = None,
    move_order: str | None = None,
    ties: Ties | Literal["any"] | None = None,
    reverse: bool | None = None,
    duplicates: Duplicates | None = None,
    goal_test: GoalTest | None = None,
    depth_limit: int | None = None,
    max_nodes: float | None = None,
) -> TraceCheck[str]:
    """Sets the boards that a student expanded, in order, against the search's.

    Any g, h and f that are written beside them are checked too. With `ties="any"`, every order among
    ties is right.
    """
    options = _options(locals())
    given = plain(text_of(expanded))
    text = "\n".join(str(board_text(each)) for each in given) if is_list(given) else given
    return trace_check_of(_core.taquin_check_trace(board_text(board), text, options), str)


def exercise(
    *,
    kind: ExerciseKind = "estimate",
    seed: int = 1,
    goal: Board | None = None,
    heuristic: Literal["misplaced", "manhattan", "linear-conflict"] = "manhattan",
    weight: float | None = None,
) -> Exercise:
    """The exercise that the page shows for the same seed, with its answer."""
    report = _core.taquin_exercise(_options(locals()))
    nodes = [build(OpenNode, node) for node in report["open"]] if "open" in report else None
    return build(Exercise, report, open=nodes)


def audit(
    heuristic: Heuristic | HeuristicFunction | os.PathLike[str] | Mapping[str, str],
    *,
    goal: Board | None = None,
    size: str = "3x3",
) -> Audit:
    """Judges a heuristic on every solvable 3x3 board, or on a sample of a larger size.

    It is a function, or a built-in one's name. It may also be a file of `board,h` rows, given as
    a path or as {"csv": text}.
    """
    options = _options(locals())
    if isinstance(heuristic, os.PathLike):
        report = _core.taquin_audit_file(text_of(heuristic), options)
    elif isinstance(heuristic, Mapping):
        report = _core.taquin_audit_file(heuristic.get("csv"), options)
    else:
        # None is passed as text, so that the core refuses it rather than audit its default.
        report = _core.taquin_audit({**options, "heuristic": "None" if heuristic is None else heuristic})
    pair = report["inconsistency"]
    return build(
        Audit,
        report,
        counterexample=build_if_any(Witness, report["counterexample"]),
        inconsistency=pair and [build(Witness, each) for each in pair],
        score=build_if_any(Score, report["score"]),
    )
