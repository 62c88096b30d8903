"""The exceptions that bad input raises."""

from __future__ import annotations

from typing import Literal

Code = Literal["malformed", "unsolvable", "illegal-move", "too-large"]


class MinorantError(ValueError):
    """The base of every exception of the package. Its message names the cause."""

    code: Code


class MalformedError(MinorantError):
    """An input cannot be read, or an option has a bad value."""

    code = "malformed"


class UnsolvableError(MinorantError):
    """The board cannot reach the goal."""

    code = "unsolvable"


class IllegalMoveError(MinorantError):
    """The rules forbid the move."""

    code = "illegal-move"


class TooLargeError(MinorantError):
    """An input is over a stated limit."""

    code = "too-large"


def from_core(code: Code, message: str) -> MinorantError:
    """The exception for an error of the core."""
    kinds = (MalformedError, UnsolvableError, IllegalMoveError, TooLargeError)
    return {kind.code: kind for kind in kinds}[code](message)
