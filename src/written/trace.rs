//! Puts a trace together from its states and its numbers, and accounts for the numbers that have no clear name.

use super::AnswerError;
use super::costs::{Written, split_at_numbers};
use crate::search::{Difference, Entry, Quantity, Stated, TraceTooLong};

/// Students use each of these words for g, h or f, but not all of them for the same one.
const VAGUE_NAMES: [&str; 12] = [
    "cost",
    "coût",
    "cout",
    "total",
    "heuristic",
    "heuristique",
    "h1",
    "h2",
    "estimate",
    "score",
    "value",
    "priority",
];

/// A state may have so many numbers with no name beside it, such as its step and its f.
pub(crate) const MAX_LONE_NUMBERS: usize = 6;

/// One thing that a trace says.
pub(crate) enum Item<State> {
    Entry(Entry<State>),
    /// A number that stands before or after the state that it is about.
    Number(Stated),
    /// A number that could be g, h or f.
    Unnamed(Column, Written),
}

/// What a game finds in a piece of a trace, unless it refuses it.
pub(crate) type Items<State, E> = Result<Vec<Item<State>>, E>;

/// What the unnamed numbers of different states have in common, if they are the same quantity.
#[derive(PartialEq)]
pub(crate) enum Column {
    /// They open their lines, so they may only be numbering them.
    Leading,
    /// So many other numbers stand beside the state before them.
    Place(usize),
    /// They follow the same one of the `VAGUE_NAMES`.
    Word(usize),
}

impl<State> Item<State> {
    /// `None` unless the name is one that a trace's numbers have.
    pub fn number(name: &str, value: Written) -> Option<Self> {
        let named = Quantity::named(name).map(|quantity| Self::Number(Stated::new(quantity, value)));
        let name = name.to_lowercase();
        let vague = VAGUE_NAMES.iter().position(|vague| *vague == name);
        named.or(vague.map(|word| Self::Unnamed(Column::Word(word), value)))
    }
}

pub(crate) fn names_a_number(word: &str) -> bool {
    Item::<()>::number(word, (0.0, 0.0)).is_some()
}

/// The states and the numbers of a line. `read` gives those in the text between two named numbers, and `is_name` says
/// whether a word that could name a number is in fact a state.
pub(crate) fn trace_items<State, E>(
    line: &str,
    is_name: &dyn Fn(&str) -> bool,
    read: &dyn Fn(&str) -> Items<State, E>,
) -> Items<State, E> {
    let mut items = Vec::new();
    for (text, number) in split_at_numbers(line, &|word| names_a_number(word) && !is_name(word)) {
        items.extend(read(text)?);
        items.extend(number.and_then(|(name, value)| Item::number(name, value)));
    }
    Ok(items)
}

/// The expansions that a student has written.
pub(crate) struct Trace<State> {
    pub entries: Vec<Entry<State>>,
    /// Whether some states were set apart from the others, so that they may not be expansions.
    pub has_groups: bool,
    unnamed: Vec<(Column, Vec<Written>)>,
}

/// Compares a trace with the search, and gives the first difference.
pub(crate) type Marker<'a, State> =
    &'a dyn Fn(&[Entry<State>]) -> Result<Option<Difference<String>>, TraceTooLong>;

impl<State: Clone> Trace<State> {
    /// Gives each named number to its state. A trace that begins with one puts its numbers before their states.
    pub fn new(items: Vec<Item<State>>) -> Self {
        let first = items.iter().find(|item| !matches!(item, Item::Unnamed(..)));
        let numbers_lead = matches!(first, Some(Item::Number(_)));
        let (mut trace, mut waiting) =
            (Self { entries: Vec::new(), has_groups: false, unnamed: Vec::new() }, Vec::new());
        for item in items {
            match (item, trace.entries.last_mut()) {
                (Item::Entry(mut entry), _) => {
                    entry.numbers.append(&mut waiting);
                    trace.entries.push(entry);
                }
                (Item::Number(number), Some(last)) if !numbers_lead => last.numbers.push(number),
                (Item::Number(number), _) => waiting.push(number),
                (Item::Unnamed(column, value), _) => {
                    match trace.unnamed.iter_mut().find(|(known, _)| *known == column) {
                        Some((_, values)) => values.push(value),
                        None => trace.unnamed.push((column, vec![value])),
                    }
                }
            }
        }
        trace
    }

    /// Whether the numbers that stand alone beside the states are missing for more than one of them.
    pub fn has_gaps(&self) -> bool {
        let has_gaps = |values: &Vec<Written>| values.len() + 1 < self.entries.len();
        self.unnamed.iter().any(|(column, values)| matches!(column, Column::Place(_)) && has_gaps(values))
    }

    /// The first difference from the search. If there is none, each column of unnamed numbers must be right as g, as
    /// h or as f. Otherwise the trace gets no mark, since nothing says whether that column is wrong or is something else.
    pub fn first_fault(&self, mark: Marker<State>) -> Result<Option<Difference<String>>, AnswerError> {
        let difference = mark(&self.entries)?;
        let is_accounted_for = |(column, values): &(Column, Vec<Written>)| {
            // A number that comes once belongs to a title or a summary, and not to each expansion.
            let is_remark = values.len() == 1 && self.entries.len() > 1;
            let is_numbering = *column == Column::Leading && values.windows(2).all(|pair| pair[0] != pair[1]);
            is_remark || is_numbering || self.fits_a_quantity(values, mark)
        };
        let is_clear = difference.is_some() || self.unnamed.iter().all(is_accounted_for);
        if is_clear { Ok(difference) } else { Err(AnswerError::UnnamedNumbers) }
    }

    fn fits_a_quantity(&self, values: &[Written], mark: Marker<State>) -> bool {
        let fits = |quantity, skipped| {
            let mut entries = self.entries.clone();
            for (entry, &value) in entries.iter_mut().skip(skipped).zip(values) {
                entry.numbers.push(Stated::new(quantity, value));
            }
            matches!(mark(&entries), Ok(None))
        };
        // Students often write no numbers for the start, or none for the goal.
        let missing = self.entries.len().saturating_sub(values.len());
        Quantity::ALL.into_iter().any(|quantity| fits(quantity, 0) || fits(quantity, missing))
    }
}
