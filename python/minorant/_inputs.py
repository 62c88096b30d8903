"""Turns what a Python user has in hand into the text that the core reads."""

from __future__ import annotations

import os
import pathlib
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, Union

from ._errors import MalformedError, TooLargeError

# No reader takes more.
_MAX_FILE_BYTES = 64 << 20


class Array(Protocol):
    """A NumPy array, or anything else that can give its items as lists."""

    def tolist(self) -> Any: ...


Text = Union[str, "os.PathLike[str]"]
"""Text, or the path of a file that holds it. A string is never taken for a file's name."""

Rows = Union[Sequence[Any], Array]


def plain(value: Any) -> Any:
    """A NumPy array as lists, and a NumPy number as Python's own. Any other value is unchanged."""
    return value.tolist() if hasattr(value, "tolist") else value


def is_list(value: object) -> bool:
    """Whether the value has items in some order, as a list, a tuple or a generator does."""
    is_scalar = isinstance(value, (str, bytes)) or getattr(value, "ndim", None) == 0
    return isinstance(value, Iterable) and not (is_scalar or isinstance(value, Mapping))


def bytes_of(path: os.PathLike[str]) -> bytes:
    try:
        with pathlib.Path(path).open("rb") as file:
            content = file.read(_MAX_FILE_BYTES + 1)
    except OSError as error:
        raise MalformedError(f"{path} cannot be read: {error.strerror}.") from error
    if len(content) > _MAX_FILE_BYTES:
        raise TooLargeError(f"{path} is over {_MAX_FILE_BYTES >> 20} MB.")
    return content


def decoded(content: bytes, name: object, encoding: str = "utf-8") -> str:
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError) as error:
        advice = "Save it as UTF-8, or read it with its own encoding and pass the text."
        raise MalformedError(f"{name} cannot be read as {encoding}. {advice}") from error


def text_of(value: Any) -> Any:
    """The text of a file, if the value is a path. The core refuses any other value but text."""
    return decoded(bytes_of(value), value) if isinstance(value, os.PathLike) else value


def word_of(value: Any) -> str:
    """A cell or a move as text. NumPy often holds whole numbers as floats, or as truth values."""
    value = plain(value)
    is_whole = isinstance(value, bool) or (isinstance(value, float) and value.is_integer())
    return str(int(value) if is_whole else value)


def board_text(board: Any) -> Any:
    """A board that is given as rows, or as a flat list of tiles."""
    board = plain(text_of(board))
    if not is_list(board):
        return board
    rows = [plain(row) for row in board]
    # Brackets let the reader find the shape of a flat list, and a blank that is written as None.
    written = (f"[{', '.join(map(word_of, row))}]" if is_list(row) else word_of(row) for row in rows)
    return f"[{', '.join(written)}]"


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else seed
