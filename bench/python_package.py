"""Times the Python package, and checks its answers. bench/python.ts runs it."""

import json
import math
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import networkx as nx

from minorant import graph, grid, phutball, taquin


def boards() -> None:
    """Solves the boards of the standard input twice, and writes the two CPU times."""
    instances, times = json.load(sys.stdin), []
    for _ in ("cold", "warm"):
        before = time.process_time()
        for instance in instances:
            solution = taquin.solve(instance["board"], goal=instance["goal"])
            if (solution.status, solution.length) != ("optimal", instance["length"]):
                sys.exit(f"{instance['id']}: {solution}")
        times.append(time.process_time() - before)
    print(json.dumps(times))


def network_of(rows: list[str]) -> Any:
    """A map as a graph, with eight neighbours and no corner cut."""
    cells = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in ".GS"}
    network: Any = nx.Graph()
    for x, y in sorted(cells):
        for dx, dy in [(1, 0), (0, 1), (1, 1), (-1, 1)]:
            if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= cells:
                network.add_edge((x, y), (x + dx, y + dy), weight=math.hypot(dx, dy))
    return network


def octile(cell: grid.Cell, goal: grid.Cell) -> float:
    across, down = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return max(across, down) + (math.sqrt(2) - 1) * min(across, down)


def scenarios(map_file: str, scenario_file: str) -> None:
    """Solves each scenario by `grid.solve` and by networkx. Reading the map is timed for neither."""
    ready, questions = grid.read(Path(map_file)), grid.scenarios(Path(scenario_file))
    network = network_of(Path(map_file).read_text().split()[-ready.height :])
    ours = theirs = 0.0
    for question in questions:
        first = time.process_time()
        cost = grid.solve(ready, start=question.start, goal=question.goal).cost or 0
        second = time.process_time()
        path = nx.astar_path(network, question.start, question.goal, octile)
        ours, theirs = ours + second - first, theirs + time.process_time() - second
        costs = (cost, sum(map(math.dist, path, path[1:])))
        if not all(math.isclose(each, question.optimum, rel_tol=1e-5) for each in costs):
            sys.exit(f"{question} gives {costs}")
    print(f"All {len(questions)} scenarios give their published costs.")
    print(f"grid.solve: {ours:.2f} s. astar_path: {theirs:.1f} s, or {theirs / ours:.1f} times as long.")


def interruptions() -> None:
    """Sends Ctrl-C to each kind of long search at several moments, and writes the longest wait."""
    board, field = taquin.shuffle(size="5x5", seed=1), grid.read(["." * 1400] * 1400)
    endless: dict[str, Any] = {"max_nodes": math.inf}
    tree: dict[str, Any] = {"algorithm": "iterative-deepening", "duplicates": "keep", **endless}
    searches: dict[str, Callable[[], object]] = {
        "taquin.solve": lambda: taquin.solve(board, **endless),
        "taquin.solve by A*": lambda: taquin.solve(board, algorithm="a-star", **endless),
        "taquin.shuffles": lambda: taquin.shuffles(10_000, distance=60, seed=1),
        "graph.solve": lambda: graph.solve("A -- B; B -- C; C -- A; nodes: G; start: A; goal: G", **tree),
        "grid.solve": lambda: grid.solve(field, start=(0, 0), goal=(1399, 1399), **tree),
        "phutball.search": lambda: phutball.search("11x11 up ball F6", **endless),
    }
    for name, search in searches.items():
        waits = []
        for moment in (0.3, 0.7, 1.1):
            timer = threading.Timer(moment, os.kill, (os.getpid(), signal.SIGINT))
            due = time.perf_counter() + moment
            timer.start()
            try:
                search()
                timer.cancel()
            except KeyboardInterrupt:
                waits.append(time.perf_counter() - due)
        print(f"{name}: Ctrl-C is answered within {1000 * max(waits):.0f} ms")


if __name__ == "__main__":
    commands: dict[str, Callable[..., None]] = {it.__name__: it for it in (boards, scenarios, interruptions)}
    commands[sys.argv[1]](*sys.argv[2:])
