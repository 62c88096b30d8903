"""The shared list of cases gives the same results from Python as from JavaScript."""

import dataclasses
import json
import keyword
import re
import subprocess
from pathlib import Path

import pytest

import minorant

TESTS = Path(__file__).parents[2] / "tests"
CASES = json.loads((TESTS / "cases.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def javascript():
    return json.loads(subprocess.run(["node", TESTS / "cases.js"], capture_output=True, check=True).stdout)


def snake(text):
    return re.sub(r"(?<=[a-z])[A-Z]", lambda found: f"_{found[0].lower()}", text)


def spelt(name):
    return snake(name) + "_" * keyword.iskeyword(name)


def function(name):
    game, call = name.split(".")
    return getattr(getattr(minorant, game), spelt(call))


def from_python(value):
    if dataclasses.is_dataclass(value):
        fields = {it.name: getattr(value, it.name) for it in dataclasses.fields(value) if it.repr}
        return {name: from_python(each) for name, each in fields.items() if each is not None}
    return [from_python(each) for each in value] if isinstance(value, (list, tuple)) else value


def from_javascript(value):
    if isinstance(value, dict):
        # JavaScript's cause repeats the node's whole row of the audit.
        keys = ("kind", "node", "h", "distance") if value.get("kind") == "overestimate" else value
        return {spelt(key): from_javascript(value[key]) for key in keys if value[key] is not None}
    return [from_javascript(each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("index", range(len(CASES)), ids=[case[0] for case in CASES])
def test_a_case(index, javascript):
    name, args, *options = CASES[index]
    options = {spelt(key): value for given in options for key, value in given.items()}
    expected = javascript["results"][index]
    if "result" in expected:
        assert from_python(function(name)(*args, **options)) == from_javascript(expected["result"])
    else:
        with pytest.raises(minorant.MinorantError) as raised:
            function(name)(*args, **options)
        assert (raised.value.code, str(raised.value)) == (expected["code"], snake(expected["message"]))


def test_every_function_is_there_with_a_docstring_and_a_case(javascript):
    assert all(function(name).__doc__ for name in javascript["names"])
    # A function cannot be written in JSON, so the judge has tests of its own.
    assert {case[0] for case in CASES} == set(javascript["names"]) - {"graph.judge"}
