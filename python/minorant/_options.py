"""The values of the options that several games share."""

from collections.abc import Callable
from typing import Literal

Algorithm = Literal[
    "a-star",
    "ida-star",
    "uniform-cost",
    "greedy",
    "breadth-first",
    "depth-first",
    "iterative-deepening",
]
Ties = Literal["least-h", "oldest", "newest", "name"]
Duplicates = Literal["drop", "closed", "path", "keep"]
GoalTest = Literal["expansion", "generation"]
Successors = Literal["written", "name", "reversed"]

Progress = Callable[[int], object]
"""Is called about ten times a second, with the number of nodes generated so far."""
