"""The problem that a student's search is given, under the names that their course uses."""

from __future__ import annotations

import inspect
import itertools
import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

from ._errors import MalformedError
from ._inputs import is_list

Style = Literal["minorant", "berkeley", "aima"]
Search = Callable[..., object]
Nodes = Mapping[str, tuple[bool, float, list[tuple[str, float]]]]
"""For each node: whether it is a goal, its h, and its successors."""

# No right path is nearly this long, and an iterator may never end.
_MAX_PATH = 1 << 16


class NotAPathError(Exception):
    """The search returned something else. The message describes it."""


class OtherStyleError(MalformedError, AttributeError):
    """The search was written for another course's problem, so no verdict would be fair."""


class Calls:
    """One graph, and the calls that a search has made on it."""

    def __init__(self, start: str, nodes: Nodes, max_calls: int) -> None:
        self.start = start
        self.nodes = nodes
        self.max_calls = max_calls
        self.made: list[tuple[str, str]] = []

    def __deepcopy__(self, memo: object) -> Calls:
        """A search may copy its problem, and the calls on the copy must be recorded too."""
        return self

    def known(self, node: object) -> str:
        if not (isinstance(node, str) and node in self.nodes):
            raise MalformedError(
                f"The problem was given {node!r:.60}, "
                "which is neither the start nor a successor of another node."
            )
        return node

    def make(self, function: str, node: object) -> tuple[bool, float, list[tuple[str, float]]]:
        # The call that is one too many is kept, so that the core sees why the search was stopped.
        if len(self.made) <= self.max_calls:
            self.made.append((function, name := self.known(node)))
        if len(self.made) > self.max_calls:
            raise MalformedError("The search has made too many calls, and is stopped.")
        return self.nodes[name]

    def cost(self, node: object, to: object) -> float | None:
        """What the move costs, if there is such a move. This is not counted as a call."""
        moves = self.nodes[self.known(node)][2]
        return min((cost for each, cost in moves if each == to), default=None)


class _Styled:
    def __init__(self, calls: Calls) -> None:
        self._calls = calls

    def __getattr__(self, name: str) -> Any:
        starts = {"start": "minorant", "getStartState": "berkeley", "initial": "aima"}
        if name in starts:
            raise OtherStyleError(
                f"The search uses problem.{name}, so judge it with the style {starts[name]}."
            )
        raise AttributeError(f"the problem has no attribute {name!r}")


class SearchProblem(_Styled):
    """What a student's search is given. It returns the nodes from the start to a goal, or None."""

    @property
    def start(self) -> str:
        return self._calls.start

    def is_goal(self, node: str) -> bool:
        return self._calls.make("is_goal", node)[0]

    def h(self, node: str) -> float:
        return self._calls.make("h", node)[1]

    def successors(self, node: str) -> list[tuple[str, float]]:
        """The nodes that are one move away, each with the cost of that move."""
        return list(self._calls.make("successors", node)[2])


def _action(state: str, to: str) -> str:
    """Each edge has its own action, since some searches tell edges apart by their actions."""
    return f"{state} to {to}"


def _target(state: str, action: object) -> str | None:
    """Where the action leads, if it is one that is taken from this state."""
    prefix = _action(state, "")
    return action.removeprefix(prefix) if isinstance(action, str) and action.startswith(prefix) else None


class BerkeleyProblem(_Styled):
    """The problem of Berkeley's Pacman project. The search returns a list of actions."""

    def getStartState(self) -> str:
        return self._calls.start

    def isGoalState(self, state: str) -> bool:
        return self._calls.make("is_goal", state)[0]

    def getSuccessors(self, state: str) -> list[tuple[str, str, float]]:
        return [(to, _action(state, to), cost) for to, cost in self._calls.make("successors", state)[2]]

    def getCostOfActions(self, actions: Iterable[str]) -> float:
        state, total = self._calls.start, 0.0
        for action in actions:
            to = _target(state, action)
            cost = self._calls.cost(state, to)
            if cost is None or to is None:
                # The project gives this cost to a list that has an illegal move.
                return 999999
            state, total = to, total + cost
        return total


class AimaProblem(_Styled):
    """The problem of aima-python. The search returns a node, which has a `state` and a `parent`."""

    @property
    def initial(self) -> str:
        return self._calls.start

    def actions(self, state: str) -> list[str]:
        return [_action(state, to) for to, _ in self._calls.make("successors", state)[2]]

    def result(self, state: str, action: str) -> str:
        to = _target(state, action)
        if to is None or self._calls.cost(state, to) is None:
            raise MalformedError(f"{action!r:.60} is not one of the actions of {state}.")
        return to

    def goal_test(self, state: str) -> bool:
        return self._calls.make("is_goal", state)[0]

    def action_cost(self, state: str, action: str, _: str) -> float:
        return self._calls.cost(state, self.result(state, action)) or 0.0

    def path_cost(self, c: float, state1: str, action: str, state2: str) -> float:
        return c + self.action_cost(state1, action, state2)

    def h(self, node: Any) -> float:
        return self._calls.make("h", getattr(node, "state", node))[1]

    # The fourth edition's code has this name, and `action_cost`.
    is_goal = goal_test


def caller(search: Search, style: str, uses_h: bool) -> Callable[[Calls], list[str]]:
    """The function that runs the search on a graph, and gives the nodes that it returns."""
    if not callable(search):
        raise MalformedError("The search must be a function.")
    # The project's A* runs without its heuristic too, but then ignores h.
    wants_h = not _takes(search, 1) or (style == "berkeley" and uses_h)
    takes_h = wants_h and _takes(search, 2)
    names_h = wants_h and not takes_h and _takes(search, 1, "heuristic")
    if not _takes(search, 1) and (style == "minorant" or not (takes_h or names_h)):
        raise MalformedError(
            "The search must take the problem as its one argument. "
            "If it takes a heuristic too, judge it with the style berkeley or aima."
        )

    def run(problem: _Styled, h: Search) -> object:
        return search(problem, heuristic=h) if names_h else search(problem, *[h][:takes_h])

    def own(calls: Calls) -> list[str]:
        return _nodes(search(SearchProblem(calls)))

    def berkeley(calls: Calls) -> list[str]:
        def heuristic(state: str, problem: object = None) -> float:
            return calls.make("h", state)[1]

        return _nodes_after(run(BerkeleyProblem(calls), heuristic), calls)

    def aima(calls: Calls) -> list[str]:
        problem = AimaProblem(calls)
        return _nodes_up_to(run(problem, problem.h))

    styles = {"minorant": own, "berkeley": berkeley, "aima": aima}
    if style not in styles:
        raise MalformedError(f"style must be one of {', '.join(styles)}, not {style!r:.40}.")
    return styles[style]


def _takes(function: Search, count: int, *keywords: str) -> bool:
    try:
        inspect.signature(function).bind(*range(count), **dict.fromkeys(keywords))
    except (TypeError, ValueError):
        return False
    return True


def _items(returned: Any) -> list[Any]:
    if not is_list(returned) or isinstance(returned, (set, frozenset)):
        raise NotAPathError(_described(returned))
    return list(itertools.islice(returned, _MAX_PATH))


def _described(value: object) -> str:
    is_plain = value is None or isinstance(value, (str, int, float))
    return f"{value!r:.40}" if is_plain else f"a value of type {type(value).__name__}"


def _nodes(returned: Any) -> list[str]:
    nodes = [] if returned is None else _items(returned)
    for node in nodes:
        if not isinstance(node, str):
            raise NotAPathError(f"a list that holds {_described(node)}")
    return nodes


def _nodes_after(actions: Any, calls: Calls) -> list[str]:
    if actions is None or actions is False:
        return []
    nodes = [calls.start]
    for action in _items(actions):
        if (to := _target(nodes[-1], action)) is None:
            raise NotAPathError(
                f"a list with {_described(action)} in place of an action from {nodes[-1]:.40}"
            )
        nodes.append(to)
    # An empty list is the path when the start is a goal. Otherwise it says that there is none.
    return nodes if len(nodes) > 1 or calls.nodes[calls.start][0] else []


def _nodes_up_to(node: Any) -> list[str]:
    # The fourth edition's `failure` is a node of infinite cost.
    if node is None or getattr(node, "path_cost", 0) == math.inf:
        return []
    states: list[Any] = []
    while node is not None and len(states) < _MAX_PATH:
        if not (hasattr(node, "state") and hasattr(node, "parent")):
            raise NotAPathError(f"{_described(node)} in place of a node with a state and a parent")
        states.append(node.state)
        node = node.parent
    return _nodes(reversed(states))
