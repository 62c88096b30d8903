"""Minorant's figures as notebook widgets."""

from __future__ import annotations

import pathlib
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

# ipywidgets has its own `open` and `layout`.
_SHARED = "start panels mode theme asked answer seed step code lang"
_MOVES = "played ply"
_PATHS = "goal algorithm weight ties duplicates goal_test depth_limit trace any_ties own_algorithm"
_THREATS = (
    "example position limits widening without max_nodes max_seconds check proof proof_ply overlays moves"
)


class Widget(anywidget.AnyWidget):
    """A figure. Each attribute of its element is a trait, with ``_`` for ``-``.

    The traits follow what the reader does: ``Taquin(board="8 6 7/2 5 4/3 0 1").board`` is the
    board as it was left.
    """

    _esm = pathlib.Path(__file__).with_name("widget.js")

    def __init__(self, **attributes: object) -> None:
        unknown = sorted(set(attributes) - set(self.trait_names()))
        if unknown:
            raise TypeError(f"{type(self).__name__} has no attribute {unknown[0]!r}")
        super().__init__(**attributes)

    if TYPE_CHECKING:
        # The traits are made below, where a type checker cannot see them.
        def __getattr__(self, name: str) -> Any: ...
        def __setattr__(self, name: str, value: object) -> None: ...


def _widget(game: str, attributes: str) -> type[Widget]:
    names = f"{attributes} {_SHARED}".split()
    traits = {name: traitlets.Any(None).tag(sync=True) for name in names}
    kind = traitlets.Unicode(game).tag(sync=True)
    members = {**traits, "game": kind, "__module__": "minorant", "__doc__": Widget.__doc__}
    return type(game.title(), (Widget,), members)


Taquin = _widget(
    "taquin",
    f"{_MOVES} {_PATHS} board size heuristic distances shuffle distance solution move_order "
    "reverse notation attempt compare compare_nodes exercise search_code",
)
Graph = _widget("graph", f"{_PATHS} graph directed preset successors path exercise inconsistent own_run show")
Grid = _widget(
    "grid",
    f"{_PATHS} map neighbours cut_corners heuristic versus versus_heuristic versus_weight show",
)
Phutball = _widget("phutball", f"{_MOVES} {_THREATS} opponent side search_code")
Go = _widget("go", f"{_MOVES} {_THREATS} target move")
