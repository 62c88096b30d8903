"""A search as a table, and the mark of a trace that a student made by hand."""

from __future__ import annotations

import html
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from . import _core

Row = TypeVar("Row")
Place = TypeVar("Place")

# No more of an open list is written, so no more is passed to the core.
_LISTED_NODES = 100


class Trace(list[Row]):
    """A list with a row for each expansion. A notebook shows it as a table."""

    def _repr_html_(self) -> str:
        def line(cells: list[str], tag: str) -> str:
            opening = f'<{tag} style="text-align: left">'
            return "".join(f"{opening}{html.escape(cell)}</{tag}>" for cell in cells)

        header, *rows = _core.table_texts(cells_of(self))
        body = "".join(f"<tr>{line(row, 'td')}</tr>" for row in rows)
        return f"<table><thead><tr>{line(header, 'th')}</tr></thead><tbody>{body}</tbody></table>"


def trace_of(
    recording: tuple[list[Any], list[Any]],
    node_of: Callable[..., Any],
    row_of: Callable[..., Row],
    place_of: Callable[[str], object],
) -> Trace[Row]:
    """The rows of a recording's nodes and expansions. `node_of` takes a number, a place, g, h and f."""
    nodes, expansions = recording
    fields = [(it["number"], place_of(it["state"]), it["g"], it["h"], it["f"]) for it in nodes]
    # The rows share these objects, as the open lists would otherwise take a great deal of memory.
    entries = [node_of(*each) for each in fields]

    def row(step: int, expansion: Mapping[str, Any]) -> Row:
        node = nodes[expansion["node"]]
        return row_of(
            *fields[expansion["node"]],
            step=step,
            parent=None if node["parent"] is None else nodes[node["parent"]]["number"],
            bound=expansion["bound"],
            open=[entries[index] for index in expansion["open"]],
            **({"move": node["move"]} if "move" in row_of.__annotations__ else {}),
        )

    return Trace(row(step, expansion) for step, expansion in enumerate(expansions, 1))


def cells_of(rows: Iterable[Any]) -> list[list[Any]]:
    """The cells of a trace's table, under its header."""
    rows = list(rows)
    has_moves = all(hasattr(row, "move") for row in rows)
    noun = "board" if has_moves else "state"
    written = [
        {
            **vars(row),
            "state": str(getattr(row, noun)),
            "open": [(it.node, str(getattr(it, noun)), it.f) for it in row.open[:_LISTED_NODES]],
            "openLength": len(row.open),
        }
        for row in rows
    ]
    cells = _core.trace_table(written, noun)
    return [[it for it, head in zip(row, cells[0]) if has_moves or head != "move"] for row in cells]


@dataclass(frozen=True)
class TraceCheck(Generic[Place]):
    """The mark of a trace. `step` is the first that differs, counted from 1.

    `expected` is what the search expands there, and `given` is what the student did.
    """

    verdict: Literal["same", "differs"]
    step: int | None
    expected: Place | None
    given: Place | None
    message: str


def trace_check_of(report: Mapping[str, Any], place_of: Callable[[str], Place]) -> TraceCheck[Place]:
    difference = report["difference"] or {}
    expected, given = difference.get("expected"), difference.get("given")
    return TraceCheck(
        verdict="differs" if difference else "same",
        step=difference.get("step"),
        expected=None if expected is None else place_of(expected),
        given=None if given is None else place_of(given),
        message=f"{report['headline']} {report['why']}".strip(),
    )
