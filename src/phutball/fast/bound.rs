//! Computes the cost of the route that ../bound.rs defines, fast enough to do so at every node of a search.
//!
//! It runs A* on whole rows at a time, with one bit for each point. A crowded board then costs little more than an
//! empty one. The open list is an array of buckets, one for each value of f.

use crate::phutball::{Position, Side};

/// The rows of the largest board, with a margin at each end for jumps that leave it.
const ROWS: usize = 19 + 2 * MARGIN;
const MARGIN: usize = 3;
/// A jump raises f by at most 4: by 2 for the points that it crosses, and by 2 if it goes backwards. So five buckets
/// are enough, used in rotation.
const BUCKETS: usize = 5;

/// A set of points, row by row towards the goal.
#[derive(Clone, Copy, Default)]
struct Rows([u32; ROWS]);

/// The points of the open list that have one value of f.
#[derive(Clone, Copy, Default)]
struct Bucket {
    points: Rows,
    /// One bit for each row that has such a point.
    rows: u32,
}

impl Bucket {
    fn add(&mut self, row: usize, points: u32) {
        self.points.0[row] |= points;
        self.rows |= 1 << row;
    }

    /// Takes the row nearest the goal.
    fn take(&mut self) -> Option<(usize, u32)> {
        let row = self.rows.checked_ilog2()? as usize;
        self.rows ^= 1 << row;
        Some((row, std::mem::take(&mut self.points.0[row])))
    }
}

impl Position {
    /// The bound, or `cap + 1` if it is more than `cap`.
    pub(in crate::phutball) fn bound_within(&self, cap: u8) -> u8 {
        let (height, whole_row) = (i32::from(self.rows), (1 << self.columns) - 1);
        let index_of =
            |row: i32| (if self.side == Side::Up { row - 1 } else { height - row } + MARGIN as i32) as usize;
        let goal = MARGIN + usize::from(self.rows) - 1;
        let [mut men, mut gaps, mut closed] = [Rows::default(); 3];
        for row in 1..=height {
            men.0[index_of(row)] = self.men.row(row);
            gaps.0[index_of(row)] = whole_row & !self.men.row(row);
        }

        // The heuristic of this A*, for each row. To get past two adjacent empty rows, the ball must pay for at least
        // one point.
        let mut estimates = [0; ROWS];
        for row in (0..goal - 1).rev() {
            let are_empty = men.0[row] | men.0[row + 1] == 0;
            estimates[row] = if are_empty { estimates[row + 2] + 1 } else { estimates[row + 1] };
        }

        let (start, mut buckets) = (index_of(self.ball.row()), [Bucket::default(); BUCKETS]);
        buckets[estimates[start] % BUCKETS].add(start, 1 << self.ball.column());
        for f in estimates[start]..=cap.into() {
            while let Some((row, points)) = buckets[f % BUCKETS].take() {
                let points = points & whole_row & !closed.0[row];
                closed.0[row] |= points;
                if points == 0 || row < MARGIN {
                    continue;
                } else if row >= goal {
                    return f as u8;
                }
                for up in [1, 0, -1] {
                    let [first, second, third] = [1, 2, 3].map(|steps| row.wrapping_add_signed(up * steps));
                    // The landing points of jumps over one point and over two, indexed by the cost of the jump.
                    let [mut short, mut long] = [[0; 3]; 2];
                    // Rotating left by 31 is a step to the left, which takes the first column off the board.
                    for right in [0, 1, 31].into_iter().skip(usize::from(up == 0)) {
                        let step = |points: u32| points.rotate_left(right);
                        let (free, paid) =
                            (step(step(points) & men.0[first]), step(step(points) & gaps.0[first]));
                        short[0] |= free;
                        short[1] |= paid;
                        long[0] |= step(free & men.0[second]);
                        long[1] |= step(free & gaps.0[second] | paid & men.0[second]);
                        long[2] |= step(paid & gaps.0[second]);
                    }
                    for (to, landings) in [(second, short), (third, long)] {
                        for (cost, points) in
                            landings.into_iter().enumerate().filter(|&(_, points)| points != 0)
                        {
                            buckets[(f - estimates[row] + cost + estimates[to]) % BUCKETS].add(to, points);
                        }
                    }
                }
            }
        }
        cap + 1
    }
}
