"""The manual's examples give what their comments say."""

import re
import sys
from pathlib import Path

import searches

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_examples(monkeypatch):
    monkeypatch.setitem(sys.modules, "search", searches)
    code = "".join(re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL))
    checked, count = re.subn(r"(?m)^(\S.*)  # (.*)$", r"assert \1 == \2", code)
    assert count >= 4
    exec(f"{checked}\ntest_a_star()", {})  # noqa: S102 - it is our own manual
