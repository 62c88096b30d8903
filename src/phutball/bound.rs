//! The admissible bound: how many men the side to move must add before one jump can win.
//!
//! It is the cheapest route to the goal when a jump costs the crossed points that hold no man, no man is
//! removed, and the ball may land on a man. Since the ball may then land anywhere, a long jump splits into
//! jumps over one or two points at no greater cost, and only those are tried.
//!
//! The route is found by A*, on whole rows at a time, each a set of bits. So a crowded board costs little more than
//! an empty one.

use super::{Position, Side};

/// The rows of the largest board, and room at each end for a jump from the last.
const ROWS: usize = 19 + 2 * MARGIN;
const MARGIN: usize = 3;
/// A jump raises f by at most 4: by two for the points that it crosses, and by two if it goes backwards.
const BUCKETS: usize = 5;

/// A set of points, row by row towards the goal.
#[derive(Clone, Copy, Default)]
struct Rows([u32; ROWS]);

/// The landing points that are still to be left, all with the same f.
#[derive(Clone, Copy, Default)]
struct Bucket {
    points: Rows,
    /// The rows that hold any.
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
    /// A lower bound on the order of any win by the side to move. The winning move is not counted.
    pub fn bound(&self) -> u32 {
        self.bound_within(u8::MAX - 1).into()
    }

    /// The bound, or `cap + 1` if it is more than `cap`.
    pub(super) fn bound_within(&self, cap: u8) -> u8 {
        let (height, whole_row) = (i32::from(self.rows), (1 << self.columns) - 1);
        let place =
            |row: i32| (if self.side == Side::Up { row - 1 } else { height - row } + MARGIN as i32) as usize;
        let goal = MARGIN + usize::from(self.rows) - 1;
        let [mut men, mut gaps, mut left] = [Rows::default(); 3];
        for row in 1..=height {
            men.0[place(row)] = self.men.row(row);
            gaps.0[place(row)] = whole_row & !self.men.row(row);
        }

        // No jump gets past two empty rows side by side without paying for a point on one of them.
        let mut estimates = [0; ROWS];
        for row in (0..goal - 1).rev() {
            let are_empty = men.0[row] | men.0[row + 1] == 0;
            estimates[row] = if are_empty { estimates[row + 2] + 1 } else { estimates[row + 1] };
        }

        let (start, mut buckets) = (place(self.ball.row()), [Bucket::default(); BUCKETS]);
        buckets[estimates[start] % BUCKETS].add(start, 1 << self.ball.column());
        for f in estimates[start]..=cap.into() {
            while let Some((row, points)) = buckets[f % BUCKETS].take() {
                let points = points & whole_row & !left.0[row];
                left.0[row] |= points;
                if points == 0 || row < MARGIN {
                    continue;
                } else if row >= goal {
                    return f as u8;
                }
                for up in [1, 0, -1] {
                    let [first, second, third] = [1, 2, 3].map(|steps| row.wrapping_add_signed(up * steps));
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
