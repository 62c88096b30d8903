"""The judge takes homework as it was handed in."""

import copy
import csv
import functools
import inspect
import shutil
import subprocess
import sys
import threading
import traceback

import pytest
import searches

from minorant import MalformedError, graph


@pytest.mark.parametrize(
    ("search", "options", "has_limit"),
    [
        (searches.search, {"consistent": False}, False),
        (searches.aStarSearch, {"style": "berkeley"}, True),
        (searches.depthFirstSearch, {"style": "berkeley", "algorithm": "depth-first"}, False),
        (searches.astar_search, {"style": "aima"}, True),
    ],
)
def test_a_right_search(search, options, has_limit, capsys):
    judgement = graph.judge(search, **options)
    assert (judgement.verdict, judgement.limit is not None) == ("right", has_limit), str(judgement)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("search", "options", "mistake"),
    [
        (functools.partial(searches.search, early=True), {}, "early-goal-test"),
        (functools.partial(searches.astar_search, keeps_first=True), {"style": "aima"}, "first-path-kept"),
        (searches.aStarSearch, {"style": "berkeley", "consistent": False}, "never-reopens"),
    ],
)
def test_a_dearer_path_has_a_small_graph_and_a_cause(search, options, mistake):
    judgement = graph.judge(search, **options)
    found = judgement.counterexample
    assert (judgement.verdict, judgement.mistake) == ("wrong", mistake)
    assert len(graph.audit(found.graph).nodes) <= 5
    assert graph.check(found.graph, found.path).verdict == "longer"


@pytest.mark.parametrize(
    ("search", "options", "kind"),
    [
        (searches.forgets, {"algorithm": "breadth-first"}, "too-many-calls"),
        (searches.waits_for_ever, {"algorithm": "breadth-first"}, "timed-out"),
        (searches.exits, {}, "threw"),
        (lambda problem: (searches.search(problem), 3), {}, "not-a-path"),
        (lambda problem: [problem.getStartState()], {"style": "berkeley"}, "not-a-path"),
        (lambda problem: "cutoff", {"style": "aima"}, "not-a-path"),
        (lambda problem: problem.successors([problem.start]), {}, "threw"),
    ],
)
def test_a_search_that_gives_no_path(search, options, kind):
    assert graph.judge(search, **options).counterexample.fault.kind == kind


def test_a_search_may_tell_edges_apart_by_their_triples():
    def breadth_first(problem):
        start = (problem.getStartState(), None, 0)
        queue, parents, closed = [start], {}, set()
        for triple in queue:
            if problem.isGoalState(triple[0]):
                actions = []
                while triple != start:
                    actions, triple = [triple[1], *actions], parents[triple]
                return actions
            if triple[0] not in closed:
                closed.add(triple[0])
                children = [it for it in problem.getSuccessors(triple[0]) if it[0] not in closed]
                parents.update(dict.fromkeys(children, triple))
                queue += children
        return []

    assert graph.judge(breadth_first, style="berkeley", algorithm="breadth-first").verdict == "right"


def test_a_heuristic_may_be_a_keyword_and_a_copy_of_the_problem_is_recorded():
    def by_keyword(problem, *, heuristic=lambda *_: 0):
        return searches.aStarSearch(problem, heuristic)

    def on_a_copy(problem):
        return searches.aStarSearch(copy.deepcopy(problem))

    assert graph.judge(by_keyword, style="berkeley").verdict == "right"
    assert graph.judge(on_a_copy, style="berkeley").mistake == "g-alone"


def test_an_endless_loop_is_ended():
    before = set(threading.enumerate())
    assert graph.judge(searches.spins).counterexample.fault.kind == "timed-out"
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def test_an_exception_keeps_its_traceback():
    judgement = graph.judge(searches.looks_up)
    found, (lines, first) = judgement.counterexample, inspect.getsourcelines(searches.looks_up)
    assert (type(found.exception), found.fault.line) == (KeyError, first + len(lines) - 1)
    assert [frame.name for frame in traceback.extract_tb(found.exception.__traceback__)] == ["looks_up"]
    assert "parents[problem.start]" in str(judgement)


def test_the_wrong_style_gives_no_verdict():
    with pytest.raises(MalformedError, match="style berkeley"):
        graph.judge(searches.aStarSearch)
    with pytest.raises(MalformedError, match="one argument"):
        graph.judge(lambda edges, start, goal: [])


def command(*arguments, cwd):
    return subprocess.run(
        [sys.executable, "-m", "minorant", "judge", *arguments], cwd=cwd, capture_output=True, check=False
    )


def test_the_command_marks_a_folder(tmp_path):
    right = "from util import aStarSearch as mine\naStarSearch = mine\n"
    files = {
        "Zoé/search.py": right,
        "Zoé/game.py": "raise SystemExit",
        "ann.py": "print('hello')\ndef aStarSearch(problem, heuristic): return []",
        "bob.py": "def astar(problem): pass",
        "cy.py": "x = 1\nimport absent",
        "di.py": "import os\nos._exit(3)",
    }
    for name, text in files.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_text(text, encoding="utf-8")
    shutil.copy(searches.__file__, tmp_path / "util.py")
    done = command("class", "--style", "berkeley", cwd=tmp_path)
    rows = list(csv.DictReader(done.stdout.decode("utf-8-sig").splitlines()))
    assert [(row["file"].replace("\\", "/"), row["verdict"], row["error"][:54]) for row in rows] == [
        ("class/Zoé/search.py", "right", ""),
        ("class/ann.py", "wrong", ""),
        ("class/bob.py", "", "The file has no function named aStarSearch."),
        ("class/cy.py", "", "The file cannot be loaded: ModuleNotFoundError on line"),
        ("class/di.py", "", "The code ended its process, or ran out of memory, befo"),
    ]
    assert done.returncode == 2


def test_the_command_has_a_time_limit_and_says_whose_rights(tmp_path):
    (tmp_path / "slow.py").write_text("while True: pass")
    command("slow.py", "--max-seconds", "0.5", "--output", "marks.csv", cwd=tmp_path)
    assert "no verdict within 0.5 seconds" in (tmp_path / "marks.csv").read_text()
    assert b"your rights" in b" ".join(command("--help", cwd=tmp_path).stdout.split())
