"""`python -m minorant judge` marks students' searches into one CSV file."""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, get_args

from . import _core
from ._options import Algorithm
from ._styles import Style

COLUMNS = ("file", "verdict", "message", "cause", "graph", "path", "cost", "optimum", "error")

# What each course calls the function that it asks for.
FUNCTIONS = {
    "berkeley": {
        "a-star": "aStarSearch",
        "uniform-cost": "uniformCostSearch",
        "breadth-first": "breadthFirstSearch",
        "depth-first": "depthFirstSearch",
    },
    "aima": {
        "a-star": "astar_search",
        "uniform-cost": "uniform_cost_search",
        "greedy": "greedy_best_first_graph_search",
        "breadth-first": "breadth_first_graph_search",
        "depth-first": "depth_first_graph_search",
        "iterative-deepening": "iterative_deepening_search",
    },
}


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python -m minorant")
    summary = "Marks students' searches into one CSV. Their code runs with your rights."
    judge = top.add_subparsers(required=True, dest="command").add_parser(
        "judge",
        help=summary,
        description=f"{summary} It can read or change your files.",
        epilog="The exit code is 0 if all are right, 1 if one is wrong, and 2 if one has no verdict.",
    )
    add = judge.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="a Python file, or a folder of them")
    add("--algorithm", choices=get_args(Algorithm), default="a-star", help="a-star by default")
    add("--style", choices=get_args(Style), default="minorant", help="the problem's method names")
    add("--function", metavar="NAME", help="the function to judge: the style's own, or search")
    add("--inconsistent", action="store_true", help="A* must be right for an inconsistent h too")
    add("--max-seconds", type=seconds, default=60, metavar="N", help="for each file; 60 by default")
    add("--output", type=Path, metavar="FILE", help="in place of the standard output")
    return top


def seconds(text: str) -> float:
    if not 0 < float(text) <= 3600:
        raise argparse.ArgumentTypeError("must be over 0, and at most 3600")
    return float(text)


def submissions_in(folder: Path, function: str) -> list[Path]:
    """Every Python file, but for the helpers in a student's own folder, beside their search."""
    definition = re.compile(rf"^(def\s+{function}\b|{function}\s*=)".encode(), re.MULTILINE)
    by_student: dict[str, list[Path]] = {}
    for file in sorted(folder.rglob("*.py")):
        parts = file.relative_to(folder).parts
        if file.is_file() and not any(part.startswith((".", "__")) for part in parts):
            by_student.setdefault(parts[0], []).append(file)
    # A student who has not defined the function still gets one row, which says so.
    return [
        file
        for files in by_student.values()
        for file in [it for it in files if definition.search(it.read_bytes())] or files[:1]
    ]


def mark(file: Path, options: dict[str, Any], max_seconds: float) -> dict[str, Any]:
    """The row of one file, which is judged in a process of its own."""
    with tempfile.TemporaryDirectory() as folder:
        reply = Path(folder, "row.json")
        arguments = ["-m", "minorant._submission", str(file), json.dumps(options), str(reply)]
        # What a student prints must not end up in the marks.
        nowhere = subprocess.DEVNULL
        try:
            command = [sys.executable, "-B", *arguments]
            subprocess.run(
                command, stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=max_seconds, check=False
            )
            return dict(json.loads(reply.read_bytes()))
        except subprocess.TimeoutExpired:
            return {"error": f"There was no verdict within {max_seconds:g} seconds."}
        except (OSError, ValueError):
            return {"error": "The code ended its process, or ran out of memory, before a verdict."}


def main() -> int:
    top = parser()
    given = top.parse_args()
    function = given.function or FUNCTIONS.get(given.style, {}).get(given.algorithm, "search")
    if not function.isidentifier():
        top.error("--function must be the name of a function")
    files: list[Path] = []
    for path in given.files:
        if not path.exists():
            top.error(f"there is no file or folder {path}")
        files += submissions_in(path, function) if path.is_dir() else [path]
    if not files:
        top.error("give Python files, or a folder that holds some")

    options = {"function": function, "algorithm": given.algorithm, "style": given.style}
    options["consistent"] = not given.inconsistent
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        marks = list(pool.map(lambda file: mark(file, options, given.max_seconds), files))
    names = (str(file).encode(errors="replace").decode() for file in files)
    rows = [[name, *map(row.get, COLUMNS[1:])] for name, row in zip(names, marks)]
    sheet = _core.table_write([list(COLUMNS), *rows], "csv", "en").encode()
    try:
        with open(given.output or sys.stdout.fileno(), "wb", closefd=bool(given.output)) as output:
            output.write(sheet)
    except OSError as error:
        top.exit(2, f"The marks could not be written: {error.strerror}.\n")
    verdicts = {row.get("verdict") for row in marks}
    return 2 if None in verdicts else int("wrong" in verdicts)


if __name__ == "__main__":
    sys.exit(main())
