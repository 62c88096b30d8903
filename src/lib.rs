//! Heuristic search to learn from.
