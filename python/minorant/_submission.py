"""The process in which `python -m minorant judge` loads and judges one student's file."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import json
import os
import sys
import traceback
from pathlib import Path
from typing import Any

from ._errors import MinorantError
from ._judge import judge


def load(file: Path) -> object:
    """The file as a module. It can import its neighbours, and what is in the current folder."""
    sys.path.insert(0, str(file.parent.resolve()))
    sys.argv = [str(file)]
    loader = importlib.machinery.SourceFileLoader("submission", str(file))
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec("submission", loader))
    module.__file__ = str(file)
    sys.modules["submission"] = module
    loader.exec_module(module)
    return module


def row_of(file: Path, function: str, **options: Any) -> dict[str, object]:
    try:
        search = getattr(load(file), function, None)
    except BaseException as error:  # noqa: BLE001 - the student's code may even call sys.exit
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == str(file)]
        where = f" on line {lines[-1]}" if lines else ""
        return {"error": f"The file cannot be loaded: {type(error).__name__}{where}: {error}"[:400]}
    if not callable(search):
        return {"error": f"The file has no function named {function}."}
    try:
        judgement = judge(search, **options)
    except MinorantError as error:
        return {"error": str(error)}
    row: dict[str, object] = {key: getattr(judgement, key) for key in ("verdict", "message", "cause")}
    if shown := judgement.counterexample or judgement.limit:
        row.update(graph=shown.graph, path=" ".join(shown.path), cost=shown.cost, optimum=shown.optimum)
    return row


if __name__ == "__main__":
    _, submission, settings, reply = sys.argv
    text = json.dumps(row_of(Path(submission), **json.loads(settings)), ensure_ascii=False)
    Path(reply).write_bytes(text.encode(errors="replace"))
    # The student's code may have left threads running, which would keep the process alive.
    os._exit(0)
