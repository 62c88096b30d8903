"""A problem of the user's own, such as the water jugs. Its states are any hashable values."""

from __future__ import annotations

import math
import numbers
from collections.abc import Callable, Iterable, Mapping
from types import SimpleNamespace
from typing import Any, NamedTuple

from . import _core
from ._errors import MalformedError, TooLargeError
from ._graphs import MAX_EDGES, Edge, ListedGraph, from_edges
from ._inputs import is_list, text_of
from ._names import Names


class Functions(NamedTuple):
    """A problem, under our own names."""

    start: Any
    is_goal: Callable[[Any], object]
    successors: Callable[[Any], Iterable[Any]]
    h: Callable[[Any], Any]


def functions_of(problem: Any) -> Functions | None:
    """The problem's functions, whether it has our names, Berkeley's or aima-python's."""

    def has(*names: str) -> bool:
        return all(hasattr(problem, name) for name in names)

    def nothing(_: object) -> int:
        return 0

    h = getattr(problem, "h", nothing)
    if has("start", "is_goal", "successors"):
        start = problem.start() if callable(problem.start) else problem.start
        return Functions(start, problem.is_goal, problem.successors, h)
    if has("getStartState", "isGoalState", "getSuccessors"):
        return Functions(
            problem.getStartState(),
            problem.isGoalState,
            lambda state: ((to, cost) for to, _, cost in problem.getSuccessors(state)),
            h,
        )
    is_goal = getattr(problem, "goal_test", None) or getattr(problem, "is_goal", None)
    if has("initial", "actions", "result") and is_goal:
        # The fourth edition has `is_goal` and `action_cost`, in place of `goal_test` and `path_cost`.
        action_cost = getattr(problem, "action_cost", lambda *_: 1)
        path_cost = getattr(problem, "path_cost", lambda _, *move: action_cost(*move))

        def successors(state: Any) -> Iterable[Any]:
            for action in problem.actions(state):
                to = problem.result(state, action)
                yield to, path_cost(0, state, action, to)

        # There, h is given a node of the search, and not its state.
        return Functions(problem.initial, is_goal, successors, lambda it: h(SimpleNamespace(state=it)))
    # A directed graph of networkx has `successors` too.
    if any(map(has, ("successors", "getSuccessors", "actions"))) and not has("is_directed"):
        raise MalformedError(
            "A problem must have start, is_goal and successors; or getStartState, isGoalState and "
            "getSuccessors; or initial, actions, result and goal_test."
        )
    return None


class Numbered:
    """A problem as the core asks for it. Its states are numbered as they are met, from 0."""

    def __init__(self, functions: Functions) -> None:
        self.functions = functions
        self.names = Names()
        self.names.index(functions.start)

    def successors(self, index: int) -> list[tuple[int, float]]:
        state = self.names.nodes[index]
        given: Any = self.functions.successors(state)
        moves = []
        for move in given if is_list(given) else [given]:
            if not _is_move(move, state):
                raise MalformedError(
                    f"On {state!r:.60}, successors gave {move!r:.60}. "
                    "It must give a list of pairs, each a state and a cost."
                )
            moves.append((self.names.index(move[0]), _number(move[1], "a cost", state)))
            if len(moves) > MAX_EDGES:
                raise TooLargeError(f"{state!r:.60} has more than {MAX_EDGES:,} successors.")
        return moves

    def is_goal(self, index: int) -> bool:
        return bool(self.functions.is_goal(self.names.nodes[index]))

    def h(self, index: int) -> float:
        state = self.names.nodes[index]
        return _number(self.functions.h(state), "h", state)

    def name(self, index: int) -> str:
        return self.names.names[index]


def _is_move(move: Any, state: object) -> bool:
    """Where each state is a pair of numbers, one that comes without its cost looks like a move."""
    if not isinstance(move, (tuple, list)) or len(move) != 2:
        return False
    return not (isinstance(state, tuple) and len(state) == 2 and isinstance(move[0], numbers.Real))


def _number(value: Any, what: str, state: object) -> float:
    if not (isinstance(value, numbers.Real) and 0 <= float(value) < math.inf):
        raise MalformedError(
            f"On {state!r:.60}, {what} is {value!r:.60}. It must be a finite number, 0 or more."
        )
    return float(value)


class OwnProblem:
    """A problem that is searched without being listed, so that it may be of any size."""

    def __init__(self, functions: Functions) -> None:
        self.numbered = Numbered(functions)
        self.names = self.numbered.names
        self.core = _core.Problem(self.numbered)

    def with_options(self, options: Mapping[str, Any]) -> OwnProblem:
        """The problem, with the options `start`, `goal` and `h` in place of its own."""
        if options["directed"] is not None:
            raise MalformedError("A problem has its own moves, so it takes no option `directed`.")
        functions, goal, h = self.numbered.functions, options["goal"], options["h"]
        if options["start"] is not None:
            functions = functions._replace(start=options["start"])
        if goal is not None:
            goals = goal if isinstance(goal, (list, set)) else [goal]
            functions = functions._replace(is_goal=goals.__contains__)
        if callable(h):
            functions = functions._replace(h=h)
        elif isinstance(h, Mapping):
            functions = functions._replace(h=lambda state: h.get(state, 0))
        elif h is not None:
            raise MalformedError("h must be a dictionary, or a function of a state.")
        return OwnProblem(functions)

    def listed(self, max_edges: int = MAX_EDGES) -> ListedGraph:
        """Every state that can be reached, as a graph. It fails if that has too many edges."""
        numbered = Numbered(self.numbered.functions)
        states, names = numbered.names.nodes, numbered.names.names
        edges: list[Edge] = []
        # The list grows as new states are met.
        for index, state in enumerate(states):
            edges += [(state, states[to], cost) for to, cost in numbered.successors(index)]
            if len(edges) > max_edges:
                raise TooLargeError(
                    "This needs every state that can be reached, "
                    f"and the problem has more than {max_edges:,} moves."
                )
        core = from_edges((), edges, directed=True, names=numbered.names).core
        core = core.with_h([(name, str(numbered.h(index))) for index, name in enumerate(names)])
        goals = [name for index, name in enumerate(names) if numbered.is_goal(index)]
        if not goals:
            raise MalformedError("No goal can be reached from the problem's start.")
        return ListedGraph(core.overridden({"start": names[0], "goal": goals}), numbered.names)

    def trace_of(self, states: Any) -> list[str]:
        states = text_of(states)
        if isinstance(states, str):
            return [line.strip() for line in states.splitlines() if line.strip()]
        if not is_list(states):
            raise MalformedError("The trace must be a list of states.")
        return [self.names.names[self.names.index(state)] for state in states]
