"""In a notebook, a result shows itself."""

import json
import subprocess
import sys

import ipywidgets
import pytest
import searches
from test_problems import Jugs, counting

from minorant import go, graph, grid, phutball, taquin


def widget_of(result):
    data, _ = result._repr_mimebundle_()
    model = data["application/vnd.jupyter.widget-view+json"]["model_id"]
    return ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model}", None)


@pytest.mark.parametrize(
    ("solve", "traits"),
    [
        (lambda: taquin.solve([[1, 2], [0, 3]]), {"game": "taquin", "played": "3", "solution": "0"}),
        (lambda: graph.solve(Jugs(), algorithm="greedy"), {"game": "graph", "algorithm": "greedy"}),
        (lambda: grid.solve("S.G", start=(1, 0)), {"game": "grid", "map": "S.G", "start": "1,0"}),
        (lambda: phutball.search("5x5 up ball C3", limits=[1, 1]), {"game": "phutball", "limits": "1,1"}),
        (lambda: go.capture("(;SZ[9]AB[cf][dg][eg]AW[df])", target="D4"), {"game": "go"}),
    ],
)
def test_a_solution_is_a_figure(solve, traits):
    widget = widget_of(solve())
    assert {name: getattr(widget, name) for name in traits} == traits


def test_a_problem_that_is_too_large_to_draw_is_text():
    assert graph.solve(counting(9))._repr_mimebundle_() == {}


def test_a_counterexample_has_the_students_steps():
    found = graph.judge(lambda problem: searches.search(problem, early=True)).counterexample
    widget = widget_of(found)
    assert (widget.graph, json.loads(widget.own_run)["order"]) == (found.graph, found.order)


def test_a_trace_is_a_table_in_which_names_stay_text():
    table = graph.trace({"<b>": ["G"]}, start="<b>", goal="G")._repr_html_()
    assert (table.count("<tr>"), "&lt;b&gt;" in table, "<b>" in table) == (2, True, False)


def test_the_functions_load_no_widget():
    code = "import sys, minorant; minorant.taquin.solve('1 2/0 3'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "minorant.taquin" in loaded.split()
    assert not {"anywidget", "ipywidgets", "traitlets", "IPython", "numpy"} & set(loaded.split())
