"""Game maps: grids of cells with walls and costly ground.

A map is text such as "S..#/.#../...G"; or a list of rows; or a NumPy array, in which 0 is open
and 1 is a wall; or a path; or what `read` returned. A cell is (x, y), where x is the column and
(0, 0) is the top left. So NumPy's `array[y, x]` is the cell (x, y).
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Union

from . import _core
from ._errors import MalformedError
from ._inputs import Rows, Text, is_list, plain, seed_or_random, text_of, word_of
from ._options import Algorithm, Duplicates, GoalTest, Progress, Ties
from ._results import Attributes, build, drawn_as
from ._routes import Check, Route, TraceNode, TraceRow, search_attributes
from ._traces import Trace, TraceCheck, trace_check_of, trace_of

__all__ = [
    "Audit",
    "Cell",
    "Check",
    "Grid",
    "Heuristic",
    "Map",
    "Scenario",
    "Solution",
    "Trace",
    "TraceCheck",
    "TraceNode",
    "TraceRow",
    "audit",
    "check",
    "check_trace",
    "read",
    "scenarios",
    "shuffle",
    "solve",
    "trace",
]

Cell = tuple[int, int]
Heuristic = Literal["manhattan", "octile", "euclidean", "chebyshev", "none"]

# The figure takes no larger map.
_MAX_DRAWN_CELLS = 500_000


@dataclass(frozen=True)
class Map:
    """A map that has been read, so that no search reads it again."""

    width: int
    height: int
    start: Cell | None
    goal: Cell | None
    _cells: _core.Map = field(repr=False)


Grid = Union[Text, Rows, Map]


@dataclass(frozen=True)
class Solution(Route[Cell]):
    """What a search found. `order` lists the cells as they were expanded, if it was asked for."""

    order: list[Cell] | None


@dataclass(frozen=True)
class Audit:
    """Whether a heuristic is admissible and consistent on every map with those moves."""

    heuristic: Heuristic
    admissible: bool
    consistent: bool


@dataclass(frozen=True)
class Scenario:
    """A question about a map, with the published cost of a cheapest path."""

    map: str
    start: Cell
    goal: Cell
    optimum: float


def read(map: Grid) -> Map:
    """Reads a map once, for any number of searches."""
    if isinstance(map, Map):
        return map
    given = plain(text_of(map))
    rows = (_row_text(row, number) for number, row in enumerate(given, 1)) if is_list(given) else None
    cells = _core.Map(given if rows is None else "\n".join(rows))
    return Map(*cells.outline(), cells)


def _row_text(row: Any, number: int) -> str:
    row = plain(row)
    if isinstance(row, str):
        return row
    cells = [word_of(cell) for cell in row] if is_list(row) else [""]
    # Joined to its neighbours, a cell such as 10 would be read as two.
    if any(len(cell) != 1 for cell in cells):
        raise MalformedError(
            f"Row {number} of the map must be text, or a list of cells that are one character or digit each."
        )
    return "".join(cells).replace(" ", ".")


def _cells_text(cells: Any) -> Any:
    cells = plain(text_of(cells))
    if not is_list(cells):
        return cells
    return " ".join(",".join(map(word_of, it)) if is_list(it) else str(it) for it in cells)


def _cell_named(name: str) -> Cell:
    x, y = name.strip("()").split(",")
    return int(x), int(y)


def solve(
    map: Grid,
    *,
    start: Sequence[int] | None = None,
    goal: Sequence[int] | None = None,
    neighbours: Literal[4, 8] = 8,
    cut_corners: bool = False,
    heuristic: Heuristic | None = None,
    algorithm: Algorithm = "a-star",
    weight: float | None = None,
    ties: Ties | None = None,
    duplicates: Duplicates | None = None,
    goal_test: GoalTest | None = None,
    depth_limit: int | None = None,
    max_nodes: float | None = None,
    max_seconds: float | None = None,
    order: bool = False,
    on_progress: Progress | None = None,
) -> Solution:
    """Searches a map. A diagonal move costs √2, and h is the best admissible one by default."""
    options = dict(locals())
    ready = read(map)
    report = ready._cells.solve(options)
    solution = build(Solution, report, order=report["order"] if order else None)
    is_drawn = ready.width * ready.height <= _MAX_DRAWN_CELLS
    return drawn_as(solution, _Figure(ready._cells, options) if is_drawn else None)


class _Figure:
    """The figure of a search. A large map takes time to write, so that waits until it is shown."""

    def __init__(self, cells: _core.Map, options: Mapping[str, Any]) -> None:
        self.cells = cells
        ends = {end: options[end] for end in ("start", "goal") if options[end] is not None}
        self.attributes = {
            **search_attributes(options),
            **{name: options[name] for name in ("neighbours", "cut_corners", "heuristic")},
            **{end: _cells_text([cell]) for end, cell in ends.items()},
        }

    def widget(self) -> Any:
        return Attributes("Grid", map=self.cells.text(), **self.attributes).widget()


def audit(
    *,
    heuristic: Heuristic | None = None,
    neighbours: Literal[4, 8] = 8,
    cut_corners: bool = False,
) -> Audit:
    """Judges a heuristic against the moves. The verdict is about every map, so it takes none."""
    report = _core.grid_audit(locals())
    return build(Audit, report, consistent=report["admissible"])


def check(
    map: Grid,
    path: Text | Iterable[Sequence[int]],
    *,
    start: Sequence[int] | None = None,
    goal: Sequence[int] | None = None,
    neighbours: Literal[4, 8] = 8,
    cut_corners: bool = False,
) -> Check:
    """Marks a path, such as [(0, 0), (1, 0)] or "(0, 0) (1, 0)"."""
    return build(Check, read(map)._cells.check(_cells_text(path), locals()))


def trace(
    map: Grid,
    *,
    start: Sequence[int] | None = None,
    goal: Sequence[int] | None = None,
    neighbours: Literal[4, 8] = 8,
    cut_corners: bool = False,
    heuristic: Heuristic | None = None,
    algorithm: Algorithm = "a-star",
    weight: float | None = None,
    ties: Ties | None = None,
    duplicates: Duplicates | None = None,
    goal_test: GoalTest | None = None,
    depth_limit: int | None = None,
    max_nodes: float | None = None,
) -> Trace[TraceRow[Cell]]:
    """The search, with a row for each expansion. It may generate up to 10,000 nodes."""
    return trace_of(read(map)._cells.expansions(locals()), TraceNode, TraceRow, _cell_named)


def check_trace(
    map: Grid,
    expanded: Text | Iterable[Sequence[int]],
    *,
    start: Sequence[int] | None = None,
    goal: Sequence[int] | None = None,
    neighbours: Literal[4, 8] = 8,
    cut_corners: bool = False,
    heuristic: Heuristic | None = None,
    algorithm: Algorithm = "a-star",
    weight: float | None = None,
    ties: Ties | Literal["any"] | None = None,
    duplicates: Duplicates | None = None,
    goal_test: GoalTest | None = None,
    depth_limit: int | None = None,
    max_nodes: float | None = None,
) -> TraceCheck[Cell]:
    """Sets the cells that a student expanded, in order, against the search's.

    Any g, h and f that are written beside them are checked too. With `ties="any"`, every order among
    ties is right.
    """
    report = read(map)._cells.check_trace(_cells_text(expanded), locals())
    return trace_check_of(report, _cell_named)


def shuffle(*, size: str = "32x20", seed: int | None = None) -> str:
    """A map that has a path, as text. A seed gives the same map on every platform."""
    return _core.grid_shuffle(size, seed_or_random(seed))


def scenarios(text: Text) -> list[Scenario]:
    """The questions in one of Moving AI's .scen files, with their published answers."""
    return [build(Scenario, each) for each in _core.grid_scenarios(text_of(text))]
