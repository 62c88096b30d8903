"""The core knows a node by its name. In Python, a node may be any hashable value."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from ._errors import MalformedError
from ._inputs import is_list, plain, text_of, word_of

# The core allows 100 characters, and a number may have to be added.
_MAX_NAME = 88


class Names:
    """Numbers the nodes as they are met, and gives each a name of its own."""

    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.names: list[str] = []
        self._indexes: dict[Any, int] = {}
        self._named: dict[str, Any] = {}

    def index(self, node: Any) -> int:
        """The node's number. A new node is added."""
        try:
            index = self._indexes.setdefault(node, len(self.nodes))
        except TypeError:
            raise MalformedError(
                f"A node must be hashable, and {node!r:.60} is not. Use a tuple in place of a list."
            ) from None
        if index == len(self.nodes):
            name = " ".join(str(node).split())
            name = (name if name and name.isprintable() else repr(name))[:_MAX_NAME].strip()
            if name in self._named or " #" in name:
                name = f"{name} #{index}"
            self.nodes.append(node)
            self.names.append(name)
            self._named[name] = node
        return index

    def knows(self, node: object) -> bool:
        try:
            return node in self._indexes
        except TypeError:
            return False

    def name(self, node: Any) -> str:
        """The name of a node. The core refuses one that the graph does not have."""
        return self.names[self._indexes[node]] if self.knows(node) else word_of(node)

    def node(self, name: str) -> Any:
        """The node of that name. In a graph that was given as text, it is the name itself."""
        return self._named.get(name, name)

    def several(self, nodes: Any) -> list[Hashable]:
        """One node, or a collection of them, as a list. A tuple may be either."""
        nodes = plain(nodes)
        return list(nodes) if is_list(nodes) and not self.knows(nodes) else [nodes]

    def lines(self, nodes: Any) -> Any:
        """Nodes as text. The core reads a name that is alone on its line as it is."""
        nodes = plain(text_of(nodes))
        return "\n".join(map(self.name, nodes)) if is_list(nodes) else nodes
