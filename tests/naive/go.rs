//! Go and the definition of threat search, written as plainly as possible. Ko compares whole boards.

use std::collections::{BTreeSet, HashMap, HashSet};

/// Black attacks White's stone at `target`. Cells run row by row from the top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub columns: usize,
    pub cells: Vec<u8>,
    /// The board before the last move, if that captured.
    pub before: Vec<u8>,
    pub target: usize,
}

impl Game {
    fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> {
        let (columns, size) = (self.columns, self.cells.len());
        [at.wrapping_sub(1), at + 1, at.wrapping_sub(columns), at + columns]
            .into_iter()
            .filter(move |&to| to < size && (to / columns == at / columns || to % columns == at % columns))
    }

    /// A chain's stones and liberties.
    pub fn chain(&self, at: usize) -> (Vec<usize>, BTreeSet<usize>) {
        let (mut stones, mut liberties, mut done) = (vec![at], BTreeSet::new(), 0);
        while done < stones.len() {
            for to in self.neighbours(stones[done]) {
                if self.cells[to] == b'.' {
                    liberties.insert(to);
                } else if self.cells[to] == self.cells[at] && !stones.contains(&to) {
                    stones.push(to);
                }
            }
            done += 1;
        }
        (stones, liberties)
    }

    pub fn play(&self, at: usize, colour: u8) -> Option<Self> {
        if self.cells[at] != b'.' {
            return None;
        }
        let mut next = self.pass();
        next.cells[at] = colour;
        for to in self.neighbours(at).filter(|&to| ![b'.', colour].contains(&self.cells[to])) {
            let (stones, liberties) = next.chain(to);
            if liberties.is_empty() {
                stones.into_iter().for_each(|stone| next.cells[stone] = b'.');
                next.before = self.cells.clone();
            }
        }
        (!next.chain(at).1.is_empty() && next.cells != self.before).then_some(next)
    }

    pub fn pass(&self) -> Self {
        Self { before: Vec::new(), ..self.clone() }
    }

    pub fn moves(&self, colour: u8) -> impl Iterator<Item = Self> {
        let pass = (colour == b'W').then(|| self.pass());
        (0..self.cells.len()).filter_map(move |at| self.play(at, colour)).chain(pass)
    }

    pub fn captured(&self) -> bool {
        self.cells[self.target] != b'W'
    }

    /// What is wrong with the capture that Black has just made.
    fn caveat(&self) -> Option<&'static str> {
        let last = (0..self.cells.len()).find(|&at| self.cells[at] == b'B' && self.before[at] == b'.')?;
        let retakes = |game: &Self| game.moves(b'W').any(|after| after.cells[last] == b'.');
        retakes(&self.pass()).then(|| if retakes(self) { "snapback" } else { "ko" })
    }

    /// Whether Black can capture if White always passes. None if there are too many boards to try.
    pub fn falls_unopposed(&self) -> Option<bool> {
        let (mut seen, mut open) = (HashSet::new(), vec![self.pass()]);
        while let Some(game) = open.pop() {
            if game.captured() || seen.len() > 3000 {
                return game.captured().then_some(true);
            }
            open.extend(game.moves(b'B').map(|next| next.pass()).filter(|next| seen.insert(next.clone())));
        }
        Some(false)
    }

    pub fn name(&self, at: usize) -> String {
        format!(
            "{}{}",
            b"ABCDEFGHJ"[at % self.columns] as char,
            (self.cells.len() - 1 - at) / self.columns + 1
        )
    }

    pub fn after(&self, name: &str, colour: u8) -> Option<Self> {
        self.play((0..self.cells.len()).find(|&at| self.name(at) == name)?, colour)
    }

    /// A property that names a cell.
    pub fn property(&self, name: &str, at: usize) -> String {
        let letter = |index: usize| (b'a' + index as u8) as char;
        format!("{name}[{}{}]", letter(at % self.columns), letter(at / self.columns))
    }
}

#[derive(Default)]
pub struct Definition {
    known: HashMap<(Game, Vec<u32>), bool>,
    /// The caveats that a capture may not have.
    refused: &'static [&'static str],
}

impl Definition {
    pub fn refusing(refused: &'static [&'static str]) -> Self {
        Self { refused, ..Self::default() }
    }

    pub fn wins(&mut self, game: &Game, limits: &[u32]) -> bool {
        let key = (game.clone(), limits.to_vec());
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let wins = game.moves(b'B').any(|next| self.wins_after(&next, limits));
        self.known.insert(key, wins);
        wins
    }

    pub fn wins_after(&mut self, next: &Game, limits: &[u32]) -> bool {
        if next.captured() {
            return limits[0] > 0 && next.caveat().is_none_or(|caveat| !self.refused.contains(&caveat));
        }
        let next = &if self.refused.contains(&"ko") { next.pass() } else { next.clone() };
        (1..limits.len()).filter(|&order| limits[order] > 0).any(|order| {
            let mut fewer = limits.to_vec();
            fewer[order] -= 1;
            self.wins(&next.pass(), &limits[..order])
                && next.moves(b'W').all(|after| self.wins(&after, &fewer))
        })
    }
}
