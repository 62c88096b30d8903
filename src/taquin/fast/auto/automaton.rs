//! Prunes duplicate paths with a finite-state machine (Taylor and Korf, 1993).
//!
//! A *walk* is a sequence of cells of the blank. It is *redundant* if an earlier walk, by length and then by
//! cells, has the same effect. The earliest shortest solution holds no redundant walk, since swapping one for
//! its twin would give an earlier solution. So a search may refuse every move that completes one.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::taquin::Size;
use crate::taquin::fast::patterns::link;
use crate::task::pause;

/// A move that the automaton allows.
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

    /// Whether this is a move rather than padding. No move leads to state 0, where nothing has been played.
    pub fn is_move(self) -> bool {
        self.0 != 0
    }
}

/// For boards of up to 25 cells. State `c` is the start, with the blank in cell `c`.
pub(super) struct Automaton {
    size: Size,
    depth: usize,
    transitions: Vec<[Transition; 4]>,
}

thread_local! {
    /// Only the last is kept. Older ones would lie between freed tables, and keep their room from being joined.
    static BUILT: RefCell<Option<Rc<Automaton>>> = RefCell::default();
}

impl Automaton {
    /// An automaton that knows the redundant walks of up to `depth` moves, at least.
    pub async fn get(size: Size, depth: usize) -> Rc<Self> {
        let automaton = match BUILT.take().filter(|known| known.size == size && known.depth >= depth) {
            Some(known) => known,
            None => {
                Rc::new(Self { size, depth, transitions: transitions(size, &explore(size, depth).await) })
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

/// A walk that holds no redundant one.
struct Walk {
    end: u8,
    /// Whether some redundant walk starts this way, so that the automaton must remember it.
    is_state: bool,
    /// The walk without its last move.
    prefix: u32,
    /// The walk without its first move.
    suffix: u32,
    /// The walk extended to each neighbour of its end. `NONE` if that holds a redundant walk.
    longer: [u32; 4],
}

/// What a walk does: five bits a cell, naming the cell that its content started from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Effect {
    contents: u128,
    start: u8,
}

impl Effect {
    fn swapped(self, a: usize, b: usize) -> Self {
        let difference = (self.contents >> (5 * a) ^ self.contents >> (5 * b)) & 31;
        Self { contents: self.contents ^ difference << (5 * a) ^ difference << (5 * b), ..self }
    }
}

/// Breadth-first search from every cell at once. The longest walks are only judged, not kept.
async fn explore(size: Size, depth: usize) -> Vec<Walk> {
    let walk = |end: usize, prefix, suffix| Walk {
        end: end as u8,
        is_state: false,
        prefix,
        suffix,
        longer: [NONE; 4],
    };
    let mut walks: Vec<Walk> = (0..size.cells()).map(|cell| walk(cell, NONE, NONE)).collect();
    let contents = (0..size.cells()).map(|cell| (cell as u128) << (5 * cell)).sum();
    let mut layer: Vec<Effect> =
        (0..size.cells()).map(|start| Effect { contents, start: start as u8 }).collect();
    // A twin is at most two moves shorter: the prefix of a new walk is a shortest one, and lengths keep parity.
    let mut previous = Vec::new();
    for length in 1..=depth {
        let (first, mut next) = (walks.len() - layer.len(), Vec::new());
        let mut seen = FxHashSet::default();
        let (mut start, mut older) = (None, previous.iter().copied().peekable());
        for (index, effect) in (first..).zip(&layer) {
            if start.replace(effect.start) != Some(effect.start) {
                seen.clear();
                seen.extend(std::iter::from_fn(|| older.next_if(|old: &Effect| old.start <= effect.start)));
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
                    walks[index].is_state = true;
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
    for index in (0..walks.len()).rev() {
        match walks[index] {
            Walk { prefix: NONE, .. } => walks[index].is_state = true,
            Walk { is_state: true, prefix, .. } => walks[prefix as usize].is_state = true,
            _ => {}
        }
    }
    walks
}

/// The Aho-Corasick automaton of the redundant walks: a walk's state is its longest suffix worth remembering.
fn transitions(size: Size, walks: &[Walk]) -> Vec<[Transition; 4]> {
    let (mut states, mut count) = (Vec::with_capacity(walks.len()), 0);
    for walk in walks {
        states.push(if walk.is_state { count } else { states[walk.suffix as usize] });
        count += u32::from(walk.is_state);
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
    walks.iter().filter(|walk| walk.is_state).map(steps_from).collect()
}
