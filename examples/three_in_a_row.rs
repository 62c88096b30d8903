//! A whole game for threat search: three in a row, on 4 columns by 3 rows. `cargo run --example three_in_a_row`

use minorant::threats::{self, End, Options, Rules};

const COLUMNS: i32 = 4;
const ROWS: i32 = 3;

/// Cells are numbered from 0, row by row, and a move is a cell. Each side's marks are the bits of a word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The marks of the side to move.
    pub own: u16,
    /// The marks of the side that has just moved.
    pub other: u16,
}

fn has_three(marks: u16) -> bool {
    let has =
        |x, y| (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y) && marks >> (y * COLUMNS + x) & 1 == 1;
    let starts_line = |x, y| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|(dx, dy)| (0..3).all(|i| has(x + i * dx, y + i * dy)))
    };
    (0..COLUMNS).any(|x| (0..ROWS).any(|y| starts_line(x, y)))
}

impl Rules for Board {
    type Move = i32;

    fn end(&self) -> Option<End> {
        if has_three(self.other) {
            Some(End::Lost)
        } else {
            self.moves().next().is_none().then_some(End::Drawn)
        }
    }

    fn moves(&self) -> impl Iterator<Item = (i32, Self)> {
        let vacant = (0..COLUMNS * ROWS).filter(|cell| (self.own | self.other) >> cell & 1 == 0);
        vacant.map(|cell| (cell, Self { own: self.other, other: self.own | 1 << cell }))
    }

    fn pass(&self) -> Self {
        Self { own: self.other, other: self.own }
    }
}

/// Asks about the empty board, within wider and wider limits.
pub fn main() -> Result<(), threats::LimitsError> {
    for text in ["inf,inf", "1,1,1", "1,3,1"] {
        let (board, limits, mut options) = (Board::default(), text.parse()?, Options::default());
        options.limits = Some(limits);
        let report = threats::search(&board, &options, ());
        println!("Within ({limits}): {:?}, after {} nodes.", report.verdict, report.nodes);
        if let Some(proof) = report.proof {
            let holds = threats::check(&board, &proof, limits);
            println!("Start on cell {}. The checker says: {holds}.", proof.nodes[0].r#move);
        }
    }
    Ok(())
}
