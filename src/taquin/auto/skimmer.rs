//! Counts a small subtree of IDA* with Manhattan distance, without walking it in order.
//!
//! Depth-first search is slow for the processor, which cannot guess which child is cut off. But a subtree with
//! no goal is searched whole, so its counts are the same in any order. Here it is swept breadth-first, with the
//! board in one word and no branch on the cut-off.

use crate::taquin::Board;
use crate::taquin::in_place::{Skim, Subtree};

/// With more slack than this, a subtree is seldom small enough.
const MAX_SLACK: u32 = 4;
const CAPACITY: usize = 1 << 12;

#[derive(Clone, Copy, Default)]
struct Slide {
    /// Multiplied by the tile, the change to the packed board.
    change: u64,
    /// Where the tile is in the packed board.
    shift: u32,
    /// The `Node::way` of the child.
    way: u16,
    /// For each tile, how many times 2 the slide adds to f. Too many, if there is no such slide.
    detours: [u8; 16],
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// Four bits a cell.
    tiles: u64,
    /// The blank's cell, and the cell that it came from.
    way: u16,
    /// The moves from the subtree's root.
    depth: u16,
    /// Half of the bound less f.
    slack: i32,
}

pub(super) struct Skimmer {
    goal: u64,
    slides: Vec<([Slide; 3], u32)>,
    queue: Vec<Node>,
}

fn packed(board: &Board) -> u64 {
    board.tiles().iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile))
}

fn way(blank: usize, back: usize) -> u16 {
    (blank << 4 | back) as u16
}

impl Skimmer {
    /// None if the board does not fit a word.
    pub fn new(goal: &Board) -> Option<Self> {
        let (size, homes) = (goal.size(), goal.places());
        if size.cells() > 16 {
            return None;
        }
        let mut slides = vec![([Slide { detours: [u8::MAX; 16], ..Slide::default() }; 3], 0); 256];
        for (to, back) in (0..size.cells()).flat_map(|to| size.neighbours(to).map(move |back| (to, back))) {
            let (row, count) = &mut slides[way(to, back) as usize];
            for (slide, from) in row.iter_mut().zip(size.neighbours(to).filter(|&from| from != back)) {
                let further = |home: u8| size.distance(to, home.into()) > size.distance(from, home.into());
                let detours = std::array::from_fn(|tile| further(homes[tile]).into());
                *slide = Slide {
                    change: 1 << (4 * from) | 1 << (4 * to),
                    shift: 4 * from as u32,
                    way: way(from, to),
                    detours,
                };
                *count += 1;
            }
        }
        Some(Self { goal: packed(goal), slides, queue: Vec::new() })
    }
}

impl Skim for Skimmer {
    fn skim(&mut self, board: &Board, back: usize, f: f64, bound: f64, budget: u32) -> Option<Subtree> {
        let slack = (bound - f) as u32;
        if slack > MAX_SLACK {
            return None;
        }
        // An expansion generates three nodes at most, and queues as many.
        let limit = (budget as usize / 3).min(CAPACITY);
        self.queue.resize(CAPACITY + 3, Node::default());
        let (queue, slides) =
            (self.queue.first_chunk_mut::<{ CAPACITY + 3 }>()?, self.slides.first_chunk::<256>()?);
        queue[0] =
            Node { tiles: packed(board), way: way(board.blank(), back), depth: 0, slack: slack as i32 / 2 };
        let (mut expanded, mut len, mut generated) = (0, 1, 0);
        while expanded < len {
            let node = queue[expanded % CAPACITY];
            if node.tiles == self.goal || len >= limit {
                return None;
            }
            let (row, count) = &slides[node.way as usize % 256];
            for slide in row {
                let tile = node.tiles.wrapping_shr(slide.shift) & 15;
                let slack = node.slack - i32::from(slide.detours[tile as usize]);
                queue[len] = Node {
                    tiles: node.tiles ^ (tile * slide.change),
                    way: slide.way,
                    depth: node.depth + 1,
                    slack,
                };
                len += usize::from(slack >= 0);
            }
            generated += count;
            expanded += 1;
        }
        // A move changes f by 0 or 2.
        Some(Subtree {
            generated,
            expanded: expanded as u32,
            depth: queue[len - 1].depth.into(),
            next: bound as u32 + 2,
        })
    }
}
