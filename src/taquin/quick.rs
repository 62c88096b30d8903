//! A solution found at once, with no proof that it is shortest.
