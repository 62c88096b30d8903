"""A long search shares the interpreter, reports its progress, and can be interrupted."""

import _thread
import math
import threading

import pytest

from minorant import graph, grid, phutball, taquin

HARD = taquin.shuffle(size="6x6", seed=1)
RING = {node: [(node + 1) % 9, (node + 2) % 9] for node in range(9)} | {"G": []}
ENDLESS = {"max_nodes": math.inf, "max_seconds": 60}
TREE = {"algorithm": "iterative-deepening", "duplicates": "keep", **ENDLESS}

SEARCHES = {
    "taquin": lambda **more: taquin.solve(HARD, **ENDLESS, **more),
    "heuristic": lambda **more: taquin.solve(HARD, heuristic=lambda *_: 0, **ENDLESS, **more),
    "check": lambda **more: taquin.check(HARD, "U", **ENDLESS, **more),
    "graph": lambda **more: graph.solve(RING, start=0, goal="G", **TREE, **more),
    "grid": lambda **more: grid.solve("S..#G/...##", **TREE, **more),
    "phutball": lambda **more: phutball.search("15x19 up ball H10", **ENDLESS, **more),
}


@pytest.mark.parametrize("search", SEARCHES.values(), ids=SEARCHES)
def test_progress_is_reported_and_its_exception_ends_the_search(search):
    counts = []

    def on_progress(nodes):
        counts.append(nodes)
        if len(set(counts)) == 3:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        search(on_progress=on_progress)
    assert counts == sorted(counts)


@pytest.mark.parametrize("search", SEARCHES.values(), ids=SEARCHES)
def test_another_thread_runs_meanwhile_and_can_interrupt_it(search):
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        search()
