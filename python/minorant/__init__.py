"""Heuristic search to learn from.

``taquin``, ``graph`` and ``grid`` find shortest paths. ``phutball`` and ``go`` prove wins.

>>> from minorant import taquin
>>> taquin.solve("8 6 7/2 5 4/3 0 1").length
31

In a notebook, a result shows itself as a figure. ``Taquin``, ``Graph``, ``Grid``, ``Phutball``
and ``Go`` are the same figures as widgets, for you to set up.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

from . import go, graph, grid, phutball, taquin
from ._errors import (
    IllegalMoveError,
    MalformedError,
    MinorantError,
    TooLargeError,
    UnsolvableError,
)

__all__ = [
    "Go",
    "Graph",
    "Grid",
    "IllegalMoveError",
    "MalformedError",
    "MinorantError",
    "Phutball",
    "Taquin",
    "TooLargeError",
    "UnsolvableError",
    "go",
    "graph",
    "grid",
    "phutball",
    "taquin",
]

if TYPE_CHECKING:
    from ._widgets import Go, Graph, Grid, Phutball, Taquin
else:

    def __getattr__(name: str) -> object:
        # The widgets bring in much of Jupyter, so they are imported only when one is asked for.
        if name in __all__:
            return getattr(importlib.import_module("._widgets", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
