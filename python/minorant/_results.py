"""What the results of every game share: how they are made, and how a notebook shows them."""

from __future__ import annotations

import dataclasses
import importlib
import re
from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


def build(kind: type[T], report: Mapping[str, Any], **own: object) -> T:
    """A result whose fields are those of the core's report, but for the ones that are given."""
    names = (field.name for field in dataclasses.fields(kind))  # type: ignore[arg-type]
    return kind(**{name: own.get(name, report.get(_in_camel_case(name))) for name in names})


def build_if_any(kind: type[T], report: Mapping[str, Any] | None, **own: object) -> T | None:
    return None if report is None else build(kind, report, **own)


def _in_camel_case(name: str) -> str:
    return re.sub(r"_(.?)", lambda found: found[1].upper(), name)


class Figure(Protocol):
    """How to draw a result."""

    def widget(self) -> Any:
        """A new widget, or None if the result is too large to draw."""


class Attributes:
    """A figure that is given by the name of its widget, and the widget's attributes."""

    def __init__(self, name: str, /, **attributes: object) -> None:
        self.name = name
        self.attributes = attributes

    def widget(self) -> Any:
        widgets = importlib.import_module("._widgets", __package__)
        return getattr(widgets, self.name)(**self.attributes)


class Drawn:
    """A result that a notebook shows as a figure."""

    _figure: Figure | None = None

    def _repr_mimebundle_(self, **options: object) -> Any:
        widget = self._figure.widget() if self._figure else None
        if widget is None:
            return {}
        data, metadata = widget._repr_mimebundle_(**options)
        return {**data, "text/plain": str(self)}, metadata


D = TypeVar("D", bound=Drawn)


def drawn_as(result: D, figure: Figure | None) -> D:
    # The result is frozen, and the figure is no field of it, so it is not printed or compared.
    object.__setattr__(result, "_figure", figure)
    return result
