"""A problem of the user's own can be searched, traced and audited."""

import random
from types import SimpleNamespace

import pytest

from minorant import MalformedError, TooLargeError, graph


class Jugs:
    """Measure 2 litres, with jugs of 4 and 3."""

    start = (0, 0)

    def is_goal(self, state):
        return state[0] == 2

    def successors(self, state):
        a, b = state
        right, left = min(a, 3 - b), min(b, 4 - a)
        moves = [(4, b), (a, 3), (0, b), (a, 0), (a - right, b + right), (a + left, b - left)]
        return [(move, 1) for move in moves if move != state]


def counting(goal, **others):
    """A problem with no end of states."""
    members = {"start": 1, "is_goal": lambda n: n == goal, "successors": lambda n: [(n + 1, 1), (2 * n, 1)]}
    return SimpleNamespace(**{**members, **others})


def test_the_jugs():
    solution = graph.solve(Jugs())
    assert (solution.status, solution.cost, solution.path[0], solution.path[-1][0]) == (
        "optimal",
        6,
        (0, 0),
        2,
    )
    assert [row.state for row in graph.trace(Jugs())] == solution.order
    assert graph.check(Jugs(), solution.path).verdict == "optimal"
    assert graph.check_trace(Jugs(), [(0, 0), (4, 3)]).given == (4, 3)
    assert graph.solve(Jugs(), goal=(1, 1)).status == "no-path"


def test_an_audit_covers_the_states_that_can_be_reached():
    audit = graph.audit(Jugs(), h=lambda state: abs(state[0] - 2))
    assert (len(audit.nodes), audit.admissible) == (14, False)
    assert (audit.counterexample.node, audit.counterexample.distance) in [((0, 2), 1), ((4, 1), 1)]


@pytest.mark.parametrize("seed", range(30))
def test_a_problem_is_searched_as_its_graph_is(seed):
    draw = random.Random(seed)
    edges = {node: {to: draw.randint(1, 5) for to in draw.sample(range(8), 2)} for node in range(8)}
    h = {node: draw.randint(0, 6) for node in edges}
    problem = SimpleNamespace(
        start=0, is_goal=lambda n: n == 7, successors=lambda n: edges[n].items(), h=h.get
    )
    for algorithm in ["a-star", "ida-star", "uniform-cost", "greedy", "breadth-first", "depth-first"]:
        options = {"algorithm": algorithm, "preset": draw.choice(["aima", "berkeley", "mit", "alphabetical"])}
        own, listed = graph.solve(problem, **options), graph.solve(edges, start=0, goal=7, h=h, **options)
        for field in ["status", "path", "cost", "optimum", "order", "generated"]:
            assert getattr(own, field) == getattr(listed, field)


def test_a_problem_may_have_no_end():
    assert graph.solve(counting(100)).path == [1, 2, 3, 6, 12, 24, 25, 50, 100]
    assert graph.solve(counting(0), max_nodes=1000).status == "stopped"
    with pytest.raises(TooLargeError, match="every state"):
        graph.audit(counting(5, successors=lambda n: [(n + 1, 1)] * 1000))


def test_a_path_is_not_called_optimal_without_proof():
    problem = counting(2**40, h=lambda n: 1000 * (bin(n).count("1") - 1) + abs(41 - n.bit_length()))
    solution = graph.solve(problem, max_nodes=1000)
    assert (solution.status, solution.cost, solution.optimum) == ("found", 40, None)
    assert "not known" in solution.message


def test_the_problems_of_other_courses():
    berkeley = SimpleNamespace(
        getStartState=lambda: 0, isGoalState=lambda n: n == 3, getSuccessors=lambda n: [(n + 1, "on", 2)]
    )
    aima = SimpleNamespace(
        initial=0,
        goal_test=lambda n: n == 3,
        actions=lambda _: [1],
        result=lambda n, step: n + step,
        path_cost=lambda c, *_: c + 2,
        h=lambda node: 3 - min(node.state, 3),
    )
    fourth_edition = SimpleNamespace(
        initial=0, is_goal=aima.goal_test, actions=aima.actions, result=aima.result, action_cost=lambda *_: 2
    )
    assert [graph.solve(problem).cost for problem in (berkeley, aima, fourth_edition)] == [6, 6, 6]
    with pytest.raises(MalformedError, match="must have start, is_goal and successors"):
        graph.solve(SimpleNamespace(start=0, isGoal=bool, successors=list))


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"successors": lambda n: [n + 1]}, "pairs"),
        ({"start": (0, 0), "is_goal": lambda _: False, "successors": lambda _: [(4, 0)]}, "pairs"),
        ({"successors": lambda n: None}, "gave None"),
        ({"successors": lambda n: [([n], 1)]}, "hashable"),
        ({"successors": lambda n: [(n + 1, -1)]}, "a cost is -1"),
        ({"h": lambda n: None}, "h is None"),
    ],
)
def test_a_bad_problem_is_refused_with_its_cause(members, cause):
    with pytest.raises(MalformedError, match=cause):
        graph.solve(counting(5, **members))


def test_an_exception_of_the_problem_is_raised_as_it_is():
    with pytest.raises(ZeroDivisionError):
        graph.solve(counting(50, h=lambda n: 1 / (n - 9) ** 2))
