"""Minorant's figures as notebook widgets.

Each attribute of an element is a trait, with ``_`` for ``-``, and follows what the reader does:
``Taquin(board="8 6 7/2 5 4/3 0 1").board`` is the board as it was left.
"""

from __future__ import annotations

import pathlib

import anywidget
import traitlets

__all__ = ["Go", "Phutball", "Taquin"]

# ipywidgets has its own `open` and `layout`.
_SHARED = "start played ply panels mode theme asked answer seed step lang"
_THREATS = (
    "example position limits widening without max_nodes max_seconds check "
    "proof proof_ply overlays moves code"
)


class _Figure(anywidget.AnyWidget):
    _esm = pathlib.Path(__file__).with_name("widget.js")

    def __init__(self, **attributes: object) -> None:
        unknown = sorted(set(attributes) - set(self.trait_names()))
        if unknown:
            raise TypeError(f"{type(self).__name__} has no attribute {unknown[0]!r}")
        super().__init__(**attributes)


def _figure(game: str, attributes: str) -> type[_Figure]:
    names = f"{attributes} {_SHARED}".split()
    traits = {name: traitlets.Any(None).tag(sync=True) for name in names}
    kind = traitlets.Unicode(game).tag(sync=True)
    members = {**traits, "game": kind, "__module__": __name__}
    return type(game.title(), (_Figure,), members)


Taquin = _figure(
    "taquin",
    "board size goal heuristic distances shuffle distance solution algorithm weight "
    "move_order ties reverse duplicates goal_test depth_limit notation attempt "
    "trace compare compare_nodes exercise code",
)
Phutball = _figure("phutball", f"{_THREATS} opponent side")
Go = _figure("go", f"{_THREATS} target move")
