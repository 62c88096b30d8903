"""The package takes what a Python user has in hand."""

import dataclasses
import math
import pickle
import random
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

from minorant import MalformedError, MinorantError, TooLargeError, go, graph, grid, phutball, taquin

ROWS = [[4, 1, 3], [7, 2, 5], [0, 8, 6]]


@pytest.mark.parametrize(
    "board",
    [
        ROWS,
        tuple(map(tuple, ROWS)),
        [4, 1, 3, 7, 2, 5, 0, 8, 6],
        [[4, 1, 3], [7, 2, 5], [None, 8, 6]],
        ["4 1 3", "7 2 5", "0 8 6"],
        np.array(ROWS),
        np.array(ROWS, dtype=float),
        list(np.array(ROWS, dtype=np.uint8)),
        np.array(ROWS).flatten(),
    ],
)
def test_a_board(board):
    assert taquin.read(board).board == "4 1 3/7 2 5/0 8 6"
    assert taquin.solve(board, goal=np.array([[1, 2, 3], [4, 5, 6], [7, 8, 0]])).length == 6


def test_numpy_numbers_serve_as_options_and_results():
    assert taquin.play(ROWS, np.int64(7)) == "4 1 3/7 2 5/8 0 6"
    assert taquin.estimate(ROWS, heuristic=lambda tiles, goal, _: np.sum(np.array(tiles) != goal)) == 7
    assert taquin.write(ROWS, np.array([3, 0])) == "UU"
    assert phutball.search("5x5 up ball C3", limits=np.array([np.inf, 1]), check=np.True_).verdict == "win"


def test_paths(tmp_path):
    def saved(text, encoding="utf-8-sig"):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return tmp_path / "file"

    assert taquin.solve(saved("4 1 3\r\n7 2 5\r\n0 8 6\r\n")).length == 6
    assert taquin.audit(saved("board;h\n1 2 3/4 5 6/7 0 8;2,5\n")).counterexample.h == 2.5
    assert graph.solve(saved("from,to,cost\nNîmes,Sète,3\n"), start="Sète", goal="Nîmes").cost == 3
    assert grid.solve(saved("S.\n.G\n")).cost == pytest.approx(math.sqrt(2))
    sgf = "(;CA[cp932]SZ[9]AB[cf][dg][eg]C[可能]AW[df])"
    assert go.capture(saved(sgf, "cp932"), target="D4").verdict == "win"
    with pytest.raises(MalformedError, match="Save it as UTF-8"):
        graph.solve(saved("Nîmes -> Sète", "cp1252"))
    with pytest.raises(MalformedError, match="cannot be read"):
        taquin.solve(tmp_path / "absent")


@pytest.mark.parametrize("seed", range(40))
def test_a_networkx_graph_has_the_cost_that_networkx_finds(seed):
    draw = random.Random(seed)
    kind = [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph][seed % 4]
    nodes = [0, 1, "1", (0, 1), (1, 0), frozenset({2}), "a b", "a  b", "", "x" * 200, "x" * 201, "\n", 2.5]
    network = kind()
    network.add_nodes_from(nodes)
    network.add_weighted_edges_from((*draw.choices(nodes, k=2), draw.randint(0, 9) / 4) for _ in range(25))
    start, goal = draw.sample(nodes, 2)
    solution = graph.solve(network, start=start, goal=goal)
    if nx.has_path(network, start, goal):
        assert solution.cost == nx.dijkstra_path_length(network, start, goal)
        assert nx.path_weight(network, solution.path, "weight") == solution.cost
        assert graph.check(network, solution.path, start=start, goal=goal).verdict == "optimal"
    else:
        assert solution.status == "no-path"
    assert graph.check_trace(network, solution.order, start=start, goal=goal).verdict == "same"


@pytest.mark.parametrize(
    ("given", "path"),
    [
        ({"S": {"A": 1}, "A": {"G": 2}}, ["S", "A", "G"]),
        ({"S": [("A", 1)], "A": [["G", 2]], "G": []}, ["S", "A", "G"]),
        ({0: [1], 1: {2}, 2: [3]}, [0, 1, 2, 3]),
        ({0: [(1, 3)]}, [0, 1]),
        ({(0, 0): [(0, 1)], (0, 1): [((1, 1), 2)]}, [(0, 0), (0, 1), (1, 1)]),
        ([(1, 0), (2, 1, {"weight": 2})], [0, 1, 2]),
        (np.array([[0, 1, 1], [1, 2, 2]]), [0, 1, 2]),
    ],
)
def test_a_graph_gives_its_own_nodes_back(given, path):
    solution = graph.solve(given, start=path[0], goal=path[-1])
    assert (solution.path, solution.cost) == (path, 3)


def test_h_is_a_dictionary_a_function_or_an_attribute():
    edges = {"S": {"A": 1, "G": 5}, "A": {"G": 2}}
    network = nx.DiGraph([("S", "A", {"weight": 1}), ("S", "G", {"weight": 5}), ("A", "G", {"weight": 2})])
    network.nodes["A"]["h"] = 9
    text = "S -> A 1; S -> G 5; A -> G 2; h: A=1"
    for given, h in [(edges, {"A": 9}), (text, lambda node: 9 * (node == "A")), (network, None)]:
        cause = graph.solve(given, start="S", goal="G", h=h).cause
        assert (cause.kind, cause.node, cause.distance) == ("overestimate", "A", 2)


def test_a_map_is_rows_or_an_array():
    walls = np.array([[0, 1, 0], [0, 0, 0]])
    for given in [walls, walls == 1, walls.astype(float), [".#.", "..."], grid.read(walls)]:
        path = grid.solve(given, start=(0, 0), goal=np.array([2, 0]), neighbours=4).path
        assert path == [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]


def test_a_result_is_read_only_and_can_go_to_another_process():
    results = [taquin.solve(ROWS), grid.solve("S.G"), graph.solve({0: [1]}, start=0, goal=1)]
    for result in results:
        with pytest.raises(dataclasses.FrozenInstanceError):
            result.status = "found"
        assert pickle.loads(pickle.dumps(result)) == result


def test_a_function_that_fails_is_the_cause():
    with pytest.raises(MalformedError, match="On 4 1 3/7 2 5/0 8 6, h threw ZeroDivisionError") as raised:
        taquin.estimate(ROWS, heuristic=lambda *_: 1 / 0)
    assert raised.value.__cause__.__traceback__ is not None
    with pytest.raises(MalformedError, match="h returned no value"):
        taquin.audit(lambda *_: None)
    with pytest.raises(MinorantError, match="not a legal move") as raised:
        phutball.search("5x5 up ball C3", moves=lambda *_: ["Z9"])
    assert raised.value.code == "illegal-move"


def test_input_over_a_limit_is_refused():
    with pytest.raises(TooLargeError):
        taquin.solve("1 " * 2_000_000)
    with pytest.raises(TooLargeError):
        grid.read(["." * 5000])


ODD = [
    None,
    True,
    -1,
    2.5,
    math.nan,
    10**400,
    "",
    "\ud800",
    "é" * 70,
    b"1",
    [],
    [[]],
    [None],
    {},
    {1: 2},
    {1},
]
ODD += [object(), len, np.zeros((2, 2)), np.array(3), [[[1]]], {"edges": [object()]}, {"S": {"A": "far"}}]
GRAPH = "S -> G; start: S; goal: G"
CALLS = [
    (taquin.solve, [ROWS], {"max_nodes": 1000}),
    (taquin.check, [ROWS, "UU"], {}),
    (taquin.check_trace, [ROWS, [ROWS]], {}),
    (taquin.play, [ROWS, 7], {}),
    (taquin.write, [ROWS, [7]], {}),
    (taquin.write_trace, [[]], {}),
    (taquin.shuffles, [1], {"size": "2x3"}),
    (taquin.exercise, [], {}),
    (taquin.audit, ["none"], {"size": "2x2"}),
    (graph.solve, [GRAPH], {}),
    (graph.check, [GRAPH, "S"], {}),
    (graph.check_trace, [GRAPH, "S"], {}),
    (graph.shuffle, [], {}),
    (graph.judge, [lambda problem: "no"], {}),
    (grid.solve, ["SG"], {}),
    (grid.check, ["SG", [(0, 0)]], {}),
    (grid.shuffle, [], {}),
    (grid.scenarios, [""], {}),
    (phutball.search, ["5x5 up ball C3"], {"max_nodes": 100, "limits": "1"}),
    (phutball.play, ["5x5 up ball C3", "A1"], {}),
    (go.capture, ["(;SZ[5]AB[aa]AW[ab])"], {"target": "A5", "limits": "1"}),
]


@pytest.mark.parametrize(("call", "args", "options"), CALLS, ids=[call[0].__name__ for call in CALLS])
def test_any_value_anywhere_gives_a_result_or_our_own_exception(call, args, options):
    others = []
    for value in ODD:
        tries = [([*args[:i], value, *args[i + 1 :]], options) for i in range(len(args))]
        tries += [(args, {**options, name: value}) for name in call.__kwdefaults__ or ()]
        for given, named in tries:
            try:
                call(*given, **named)
            except MinorantError:
                pass
            except Exception as error:  # noqa: BLE001 - they are all listed at the end
                others.append((given, named, error))
    assert others == []


def test_a_graph_is_not_misread_where_its_form_allows_two_readings():
    both = nx.Graph([(0, 2, {"weight": 5, "cost": 1}), (0, 1, {"weight": 1, "cost": 9}), (1, 2)])
    assert graph.solve(both, start=0, goal=2).path == nx.dijkstra_path(both, 0, 2)
    assert graph.solve({"S": {"G": {"weight": 5, "cost": 1}}}, start="S", goal="G").cost == 1
    pairs = {("a", 0): [("a", 1)], ("a", 1): [("b", 1)], ("b", 1): []}
    assert graph.solve(pairs, start=("a", 0), goal=("b", 1)).cost == 2
    assert graph.solve({"S": {"G": Fraction(1, 4)}}, start="S", goal="G").cost == 0.25
    with pytest.raises(MalformedError, match="matrix"):
        graph.solve([[0, 5, 1], [5, 0, 1], [1, 1, 0]], start=0, goal=1)
