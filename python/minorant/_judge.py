"""Judges a search that a student has written."""

from __future__ import annotations

import contextlib
import inspect
import json
import os
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from . import _core
from ._options import Algorithm, Duplicates, GoalTest, Successors, Ties
from ._results import Attributes, Drawn, build, build_if_any, drawn_as
from ._styles import Calls, Nodes, NotAPathError, OtherStyleError, Search, Style, caller
from ._worker import Worker

# A right search takes a few milliseconds on one of the judge's graphs.
_SECONDS_PER_GRAPH = 1.0
# A counterexample lists no more expansions.
_LISTED_EXPANSIONS = 100


@dataclass(frozen=True)
class Fault:
    """What a search did that no right one does. Only some kinds have the other fields."""

    kind: str
    error: str | None
    line: int | None
    got: str | None
    from_: str | None
    to: str | None
    node: str | None
    f: float | None
    highest: float | None


@dataclass(frozen=True)
class Counterexample(Drawn):
    """A graph, as text, on which a search fails.

    It returned `path`, where `expected` is right, and it expanded the nodes of `order`. If it
    raised an `exception`, that has its traceback.
    """

    graph: str
    fault: Fault
    message: str
    path: list[str]
    cost: float | None
    optimum: float | None
    expected: list[str]
    order: list[str]
    exception: BaseException | None = field(compare=False)

    def __str__(self) -> str:
        lines = [self.message, f"The graph is: {self.graph}"]
        if error := self.exception:
            lines.append("".join(traceback.format_exception(type(error), error, error.__traceback__)))
        return "\n".join(lines).rstrip()


@dataclass(frozen=True)
class Conventions:
    """Options with which `solve` makes the same expansions. `ties` is None if none agrees."""

    ties: Ties | None
    duplicates: Duplicates
    goal_test: GoalTest
    successors: Successors


@dataclass(frozen=True)
class Judgement:
    """The verdict on a search. `print` gives all of it in words.

    `cause` is the likely cause of a failure, and `mistake` is its name. A search that is right
    only if h is consistent has a `limit`, which is a graph that shows it.
    """

    verdict: Literal["right", "wrong"]
    message: str
    cause: str | None
    mistake: str | None
    counterexample: Counterexample | None
    limit: Counterexample | None
    conventions: Conventions | None
    graphs: int

    def __str__(self) -> str:
        cause = self.cause and f"Likely cause: {self.cause}"
        return "\n".join(filter(None, [str(self.counterexample or self.message), cause]))

    def _ipython_display_(self) -> None:
        from IPython.display import display

        print(self)
        if shown := self.counterexample or self.limit:
            display(shown)  # type: ignore[no-untyped-call]


class Run(NamedTuple):
    """How a search ended on one graph. If it has no path, `other` or `error`, it never did."""

    calls: list[tuple[str, str]]
    path: list[str] | None = None
    other: str | None = None
    error: str | None = None
    line: int | None = None


class _Student:
    """Runs the search on each graph that the core asks for."""

    def __init__(self, call: Callable[[Calls], list[str]], file: str | None) -> None:
        self.call = call
        self.file = file
        self.worker = Worker()
        self.exceptions: dict[str, BaseException] = {}

    def __call__(self, graph: str, start: str, nodes: Nodes, max_calls: int) -> Run:
        calls = Calls(start, nodes, max_calls)
        outcome = self.worker.run(lambda: self.call(calls), _SECONDS_PER_GRAPH)
        if outcome is None:
            self.worker.stop()
            self.worker = Worker()
            return Run(calls.made[:max_calls])
        path, error = outcome
        if error is None:
            return Run(calls.made, path=[_encodable(node) for node in path])
        if isinstance(error, NotAPathError):
            return Run(calls.made, other=_encodable(str(error)))
        if isinstance(error, OtherStyleError):
            raise error
        return self._threw(graph, calls, error)

    def _threw(self, graph: str, calls: Calls, error: BaseException) -> Run:
        # The traceback should begin in the student's code, and not in ours that called it.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals.get("__package__") == __package__:
            frames = frames.tb_next
        self.exceptions[graph.replace("\n", "; ")] = error.with_traceback(frames)
        lines = [n for it, n in traceback.walk_tb(frames) if it.f_code.co_filename == self.file]
        text = traceback.format_exception_only(type(error), error)[-1].strip()[:300]
        return Run(calls.made, error=_encodable(text), line=lines[-1] if lines else None)


def _encodable(text: str) -> str:
    """The core takes only valid Unicode, which half of a surrogate pair is not."""
    return text.encode(errors="replace").decode()


def judge(
    search: Search,
    *,
    algorithm: Algorithm = "a-star",
    consistent: bool = True,
    style: Style = "minorant",
) -> Judgement:
    """Tries a search on many small graphs, and makes one that it fails on as small as it can be.

    `algorithm` is what the search is meant to be. Unless `consistent` is False, A* and IDA* may
    count on a consistent h. `style` says which names the problem has:

    - "minorant": those of `SearchProblem`. The search returns a list of nodes, or None.
    - "berkeley": getStartState, isGoalState, getSuccessors and getCostOfActions. The search
      returns a list of actions. An A* is given `heuristic(state, problem)` too.
    - "aima": initial, actions, result, goal_test, path_cost and h. The search returns a node.

    What the search prints is not shown. It has a second for each graph.
    """
    call = caller(search, str(style), uses_h=str(algorithm) in ("a-star", "ida-star", "greedy"))
    code = getattr(inspect.unwrap(search), "__code__", None)
    student = _Student(call, code and code.co_filename)
    try:
        with open(os.devnull, "w", encoding="utf-8") as sink, contextlib.redirect_stdout(sink):
            report = _core.graph_judge(student, {"algorithm": algorithm, "consistent": consistent})
    finally:
        student.worker.stop()
    found = {
        key: report[key] and _counterexample(report[key], algorithm, student.exceptions)
        for key in ("counterexample", "limit")
    }
    conventions = build_if_any(Conventions, report["conventions"])
    return build(Judgement, report, conventions=conventions, **found)


def _counterexample(
    report: Mapping[str, Any], algorithm: Algorithm, exceptions: Mapping[str, BaseException]
) -> Counterexample:
    fault = build(Fault, report["fault"])
    exception = exceptions.get(report["graph"]) if fault.kind == "threw" else None
    attributes = {"graph": report["graph"], "panels": "board"}
    # The figure takes the list for the whole run, unless the search had to be stopped.
    if len(report["order"]) < _LISTED_EXPANSIONS or fault.kind in ("too-many-calls", "timed-out"):
        run = json.dumps({key: report[key] for key in ("order", "path", "fault")})
        attributes.update(panels="steps", own_algorithm=algorithm, own_run=run)
    counterexample = build(Counterexample, report, fault=fault, exception=exception)
    return drawn_as(counterexample, Attributes("Graph", **attributes))
