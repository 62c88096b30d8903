//! Prunes duplicate paths with a finite-state machine (Taylor and Korf, 1993).
//!
//! IDA* has no closed list, so it searches a board again for every path to it. Many such paths can be
//! recognised from their moves alone. A *walk* is a sequence of cells that the blank visits. Sort walks by
//! length, and then by their cells. A walk is *redundant* if an earlier one moves the tiles in the same way.
//! For example, left then right is the same as not moving, and six moves clockwise round a 2x2 block are the
//! same as six anticlockwise.
//!
//! The earliest shortest solution contains no redundant walk, or replacing that walk would give an earlier
//! one. So a search may refuse any move that completes a redundant walk. The automaton's state remembers
//! enough of the latest moves to tell which those are.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::taquin::Size;
use crate::taquin::fast::patterns::link;
use crate::task::pause;

/// An allowed move. From the lowest bits up, it packs the blank's new cell, the link crossed and the next
/// state.
#[derive(Clone, Copy, Default)]
pub(super) struct Transition(u32);

impl Transition {
    pub fn cell(self) -> usize {
        (self.0 & 31) as usize
    }

    pub fn link(self) -> u8 {
        (self.0 >> 5 & 63) as u8
    }

    pub fn state(self) -> u32 {
        self.0 >> 11
    }

    /// Whether this is a move and not padding, which is all zeros. No move leads to state 0, since that is a
    /// start state.
    pub fn is_move(self) -> bool {
        self.0 != 0
    }
}

/// Works on boards of up to 25 cells. A search whose blank starts in cell `c` starts in state `c`.
pub(super) struct Automaton {
    size: Size,
    depth: usize,
    transitions: Vec<[Transition; 4]>,
}

thread_local! {
    /// The latest automaton. Keeping older ones would fragment the memory that large tables need.
    static BUILT: RefCell<Option<Rc<Automaton>>> = RefCell::default();
}

impl Automaton {
    /// An automaton that prunes at least the redundant walks of up to `depth` moves. It is built if
    /// necessary.
    pub async fn get(size: Size, depth: usize) -> Rc<Self> {
        let automaton = match BUILT.take().filter(|known| known.size == size && known.depth >= depth) {
            Some(known) => known,
            None => {
                Rc::new(Self { size, depth, transitions: transitions(size, &find_walks(size, depth).await) })
            }
        };
        BUILT.set(Some(automaton.clone()));
        automaton
    }

    /// The moves allowed in a state, then padding.
    pub fn transitions(&self, state: u32) -> &[Transition; 4] {
        &self.transitions[state as usize]
    }
}

const NONE: u32 = u32::MAX;

/// A walk that contains no redundant walk. It refers to other walks by their index in the list of all walks.
struct Walk {
    end: u8,
    /// Whether some redundant walk starts this way, so that the automaton must remember it.
    is_remembered: bool,
    /// The walk without its last move.
    prefix: u32,
    /// The walk without its first move.
    suffix: u32,
    /// The walk extended to each neighbour of its end, or `NONE` if that would contain a redundant walk.
    longer: [u32; 4],
}

/// How a walk moves the tiles. `contents` has five bits for each cell, naming the cell that its tile came
/// from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct WalkEffect {
    contents: u128,
    start: u8,
}

impl WalkEffect {
    fn swapped(self, a: usize, b: usize) -> Self {
        let difference = (self.contents >> (5 * a) ^ self.contents >> (5 * b)) & 31;
        Self { contents: self.contents ^ difference << (5 * a) ^ difference << (5 * b), ..self }
    }
}

/// Lists the walks that contain no redundant one, by breadth-first search from every cell. Walks of `depth`
/// moves are tested but not stored: each is represented by its suffix.
async fn find_walks(size: Size, depth: usize) -> Vec<Walk> {
    let walk = |end: usize, prefix, suffix| Walk {
        end: end as u8,
        is_remembered: false,
        prefix,
        suffix,
        longer: [NONE; 4],
    };
    let mut walks: Vec<Walk> = (0..size.cells()).map(|cell| walk(cell, NONE, NONE)).collect();
    let contents = (0..size.cells()).map(|cell| (cell as u128) << (5 * cell)).sum();
    let mut layer: Vec<WalkEffect> =
        (0..size.cells()).map(|start| WalkEffect { contents, start: start as u8 }).collect();
    // A new walk can only repeat the effect of one that is as long, or two moves shorter: its prefix is a
    // shortest walk, and walks with the same effect have lengths of the same parity. `previous` holds the
    // shorter ones.
    let mut previous = Vec::new();
    for length in 1..=depth {
        let (first, mut next) = (walks.len() - layer.len(), Vec::new());
        let mut seen = FxHashSet::default();
        let (mut start, mut older) = (None, previous.iter().copied().peekable());
        for (index, effect) in (first..).zip(&layer) {
            // The layer is sorted by starting cell, and only walks from the same cell need comparing.
            if start.replace(effect.start) != Some(effect.start) {
                seen.clear();
                seen.extend(std::iter::from_fn(|| {
                    older.next_if(|old: &WalkEffect| old.start <= effect.start)
                }));
                pause().await;
            }
            let (end, suffix) = (usize::from(walks[index].end), walks[index].suffix);
            for (slot, cell) in size.neighbours(end).enumerate() {
                let suffix = if length == 1 { cell as u32 } else { walks[suffix as usize].longer[slot] };
                if suffix == NONE {
                    continue;
                }
                let after = effect.swapped(end, cell);
                if !seen.insert(after) {
                    walks[index].is_remembered = true;
                } else if length == depth {
                    walks[index].longer[slot] = suffix;
                } else {
                    walks[index].longer[slot] = walks.len() as u32;
                    walks.push(walk(cell, index as u32, suffix));
                    next.push(after);
                }
            }
        }
        previous = std::mem::replace(&mut layer, next);
    }
    // The automaton needs a state for each empty walk, and for every prefix of a walk that it must remember.
    for index in (0..walks.len()).rev() {
        match walks[index] {
            Walk { prefix: NONE, .. } => walks[index].is_remembered = true,
            Walk { is_remembered: true, prefix, .. } => walks[prefix as usize].is_remembered = true,
            _ => {}
        }
    }
    walks
}

/// Builds the automaton, as the Aho-Corasick algorithm does to find several words in a text. The state after
/// a walk is its longest suffix that could still grow into a redundant walk.
fn transitions(size: Size, walks: &[Walk]) -> Vec<[Transition; 4]> {
    let (mut states, mut count) = (Vec::with_capacity(walks.len()), 0);
    for walk in walks {
        states.push(if walk.is_remembered { count } else { states[walk.suffix as usize] });
        count += u32::from(walk.is_remembered);
    }
    let steps_from = |walk: &Walk| {
        let (end, mut transitions) = (usize::from(walk.end), [Transition::default(); 4]);
        let allowed = size.neighbours(end).zip(walk.longer).filter(|&(_, longer)| longer != NONE);
        for (transition, (cell, longer)) in transitions.iter_mut().zip(allowed) {
            *transition =
                Transition(states[longer as usize] << 11 | (link(size, end, cell) << 5 | cell) as u32);
        }
        transitions
    };
    walks.iter().filter(|walk| walk.is_remembered).map(steps_from).collect()
}
