//! The points of a Phutball or Go board of up to 19x19, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use serde::{Serialize, Serializer};

const LETTERS: &[u8; 19] = b"ABCDEFGHJKLMNOPQRST";
/// A point is stored as row × 32 + column. A power of two makes it quick to take apart.
const STRIDE: i32 = 32;

/// A point, with a column from 0 to 18 and a row from 0 to 20.
///
/// The rows of a board start at 1. That leaves a row beyond each end, where a Phutball may land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point(u16);

impl Point {
    /// The point in a column, counted from 0, and a row, counted from 1. None if it is off the largest board.
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < 19 && (1..=19).contains(&row)).then(|| Self::new(column as i32, row as i32))
    }

    pub(crate) fn new(column: i32, row: i32) -> Self {
        debug_assert!((0..19).contains(&column) && (0..21).contains(&row));
        Self((row * STRIDE + column) as u16)
    }

    /// From 0, which is A.
    pub fn column(self) -> i32 {
        i32::from(self.0) % STRIDE
    }

    /// From 1, at the bottom.
    pub fn row(self) -> i32 {
        i32::from(self.0) / STRIDE
    }

    /// The index of its bit in a [`Points`].
    pub(crate) fn index(self) -> usize {
        (self.row() * 19 + self.column()) as usize
    }

    /// The column that a letter names, in either case. There is no column I.
    pub(crate) fn column_of(letter: u8) -> Option<i32> {
        let letter = letter.to_ascii_uppercase();
        (letter.is_ascii_uppercase() && letter != b'I')
            .then(|| i32::from(letter - b'A') - i32::from(letter > b'I'))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(LETTERS[self.column() as usize]), self.row() as usize)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A set of points, stored as one bit for each. Iterating removes them from the set, row by row from the bottom.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points([u64; 7]);

impl Points {
    pub(crate) const CAPACITY: usize = 19 * 21;

    /// Every point of a board.
    pub(crate) fn board(columns: i32, rows: i32) -> Self {
        // The searches ask for this at every node, so the two halves of the answer come from tables.
        static LEFT: [Points; 20] = Points::rectangles(true);
        static BOTTOM: [Points; 20] = Points::rectangles(false);
        &LEFT[columns as usize] & &BOTTOM[rows as usize]
    }

    /// For each count from 0 to 19, the points of that many columns from the left, or rows from the bottom.
    const fn rectangles(of_columns: bool) -> [Self; 20] {
        let mut sets = [const { Self([0; 7]) }; 20];
        let mut index = 19;
        while index < 19 * 20 {
            let mut count = if of_columns { index % 19 + 1 } else { index / 19 };
            while count < 20 {
                sets[count].0[index / 64] |= 1 << (index % 64);
                count += 1;
            }
            index += 1;
        }
        sets
    }

    /// Whether the point is in the set.
    pub fn has(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    pub(crate) fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    pub(crate) fn remove(&mut self, point: Point) {
        self.0[point.index() / 64] &= !(1 << (point.index() % 64));
    }

    /// The points of one row, as one bit for each column.
    pub(crate) fn row(&self, row: i32) -> u32 {
        let (word, bit) = (row as usize * 19 / 64, row as usize * 19 % 64);
        (self.0[word] >> bit | self.0[word + 1] << 1 << (63 - bit)) as u32 & ((1 << 19) - 1)
    }

    /// The points of a square of side 8, as one bit for each. The square is moved if it would leave the largest board.
    pub(crate) fn window(&self, left: i32, bottom: i32) -> u64 {
        let (left, bottom) = (left.max(0), bottom.clamp(0, 12));
        (bottom..bottom + 8).fold(0, |bits, row| bits << 8 | u64::from(self.row(row) >> left & 0xff))
    }

    /// Whether `a` and `b` differ on any point of this set.
    pub(crate) fn differ_on(&self, a: &Self, b: &Self) -> bool {
        (0..self.0.len()).any(|word| (a.0[word] ^ b.0[word]) & self.0[word] != 0)
    }

    pub(crate) fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// These points and their four neighbours, keeping only those in `within`.
    pub(crate) fn with_neighbours(&self, within: &Self) -> Self {
        let mut grown = Self::default();
        for (at, &word) in self.0.iter().enumerate() {
            let below = if at > 0 { self.0[at - 1] } else { 0 };
            let above = self.0.get(at + 1).copied().unwrap_or(0);
            // A shift by 1 moves a point along its row, and a shift by 19 moves it to the next row. The masks stop a
            // point at the edge from wrapping round.
            let right = (word << 1 | below >> 63) & !const { Self::column(0) }[at];
            let left = (word >> 1 | above << 63) & !const { Self::column(18) }[at];
            let (up, down) = (word << 19 | below >> 45, word >> 19 | above << 45);
            grown.0[at] = (word | right | left | up | down) & within.0[at];
        }
        grown
    }

    /// The points of this set that can be reached from a point of `to` by steps between neighbours in this set.
    pub(crate) fn connected(&self, to: &Self) -> Self {
        let mut reached = to & self;
        loop {
            let grown = reached.with_neighbours(self);
            if (&grown - &reached).is_empty() {
                return reached;
            }
            reached = grown;
        }
    }

    /// Splits the set into its connected parts.
    pub(crate) fn components(&self) -> impl Iterator<Item = Self> + use<> {
        let mut left = self.clone();
        std::iter::from_fn(move || {
            let component = left.connected(&left.clone().next()?.into());
            left = &left - &component;
            Some(component)
        })
    }

    /// The bits of all the points in one column.
    const fn column(mut index: usize) -> [u64; 7] {
        let mut words = [0; 7];
        while index < Self::CAPACITY {
            words[index / 64] |= 1 << (index % 64);
            index += 19;
        }
        words
    }

    fn take(&mut self, word: usize, bit: u32) -> Point {
        self.0[word] ^= 1 << bit;
        let index = word as u32 * 64 + bit;
        Point::new((index % 19) as i32, (index / 19) as i32)
    }
}

impl From<Point> for Points {
    fn from(point: Point) -> Self {
        let mut set = Self::default();
        set.insert(point);
        set
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl Iterator for Points {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(self.take(word, self.0[word].trailing_zeros()))
    }
}

impl DoubleEndedIterator for Points {
    fn next_back(&mut self) -> Option<Point> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(self.take(word, self.0[word].ilog2()))
    }
}

impl BitOr for &Points {
    type Output = Points;

    fn bitor(self, other: Self) -> Points {
        Points(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for &Points {
    type Output = Points;

    fn bitand(self, other: Self) -> Points {
        Points(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for &Points {
    type Output = Points;

    fn sub(self, other: Self) -> Points {
        Points(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl BitOrAssign<&Points> for Points {
    fn bitor_assign(&mut self, other: &Points) {
        *self = &*self | other;
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.clone())
    }
}
