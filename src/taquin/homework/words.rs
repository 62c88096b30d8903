//! Cuts a written solution into the numbers and the words that may be moves, and accounts for everything else in it.

use super::error::HomeworkError;
use crate::error::excerpt;
use crate::taquin::direction::Direction;

/// In the order of [`Direction::ALL`].
const DIRECTIONS: [[&str; 4]; 4] = [
    ["up", "left", "right", "down"],
    ["haut", "gauche", "droite", "bas"],
    ["north", "west", "east", "south"],
    ["nord", "ouest", "est", "sud"],
];
/// Words that students and their programs write between moves.
const FILLERS: [&str; 22] = [
    "move",
    "moves",
    "slide",
    "tile",
    "then",
    "and",
    "the",
    "to",
    "go",
    "goes",
    "direction",
    "directions",
    "action",
    "puis",
    "et",
    "tuile",
    "case",
    "la",
    "le",
    "vers",
    "en",
    "à",
];
/// Words that say that the directions are the blank's.
const BLANK: [&str; 4] = ["blank", "empty", "space", "vide"];
/// Programs often list the start, which no move leads to, and say when they have finished.
const OPENINGS: [&str; 6] = ["none", "null", "nil", "start", "initial", "départ"];
const ENDINGS: [&str; 7] = ["goal", "done", "end", "stop", "solved", "but", "fin"];
/// Words that come before the number of a step, and words that go with the count of the moves.
const STEPS: [&str; 3] = ["step", "étape", "etape"];
const COUNTS_AFTER: [&str; 7] = ["move", "moves", "step", "steps", "coup", "coups", "étapes"];
const COUNTS_BEFORE: [&str; 6] = ["length", "cost", "total", "longueur", "coût", "cout"];

/// A run of digits, or of letters and arrows.
#[derive(Clone)]
pub(super) struct Word<'a> {
    pub written: &'a str,
    pub lower: String,
    /// Whether it follows the word before it with nothing between them, as the 2 of `U2` does.
    pub is_joined: bool,
    /// What comes between it and the next word.
    gap: &'a str,
}

impl Word<'_> {
    pub fn number(&self) -> Option<usize> {
        self.written.starts_with(is_digit).then(|| self.written.parse().unwrap_or(usize::MAX))
    }

    fn is_among(&self, words: &[&str]) -> bool {
        words.contains(&self.lower.as_str())
    }
}

/// The words that must be moves, and what the others have said about them.
pub(super) struct Words<'a> {
    pub moves: Vec<Word<'a>>,
    /// How many moves the answer says that it has.
    pub count: Option<usize>,
    pub names_blank: bool,
    pub names_tiles: bool,
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut words = split(text);
        let count = take_count(&mut words);
        drop_name(&mut words);
        drop_numbering(&mut words);
        let names_blank = words.iter().any(|word| word.is_among(&BLANK));
        let names_tiles = words.iter().any(|word| word.is_among(&["tile", "tuile"]));
        words.retain(|word| !word.is_among(&FILLERS) && !word.is_among(&BLANK));
        // Alone, such a word is the whole answer, and is refused.
        if words.len() > 1 && words[0].is_among(&OPENINGS) {
            words.remove(0);
        }
        if words.len() > 1 {
            words.pop_if(|last| last.is_among(&ENDINGS));
        }
        Self { moves: words, count, names_blank, names_tiles }
    }

    /// Whether the moves are one list, in which nothing sets some words apart from the others. Those could be a label,
    /// as in `R: DR`; a translation, as in `Down (D)`; coordinates; or the rows of a grid.
    pub fn is_one_list(&self) -> bool {
        let gaps = || self.moves.iter().rev().skip(1).map(|word| word.gap);
        let all_or_none = |is_so: &dyn Fn(&str) -> bool| gaps().all(is_so) || !gaps().any(is_so);
        let sets_apart =
            |gap: &str| gap.contains(['(', '[', '{', '<', ')', ']', '}', ':', '=']) && !gap.contains("=>");
        let parts_brackets =
            |gap: &str| gap.contains(['(', '[', '{', '<']) && gap.contains([')', ']', '}', '>']);
        let are_numbers = self.moves.iter().all(|word| word.number().is_some());
        !self.mixes_spellings()
            && (!gaps().any(sets_apart) || gaps().all(parts_brackets))
            && (!are_numbers || all_or_none(&|gap| gap.contains('\n') && gap.trim().is_empty()))
    }

    /// Whether some directions are written as names and others as letters.
    pub fn mixes_spellings(&self) -> bool {
        let are_names = || {
            self.moves
                .iter()
                .filter(|word| word.number().is_none())
                .map(|word| named_directions(word).is_some())
        };
        are_names().any(|is_name| is_name) && !are_names().all(|is_name| is_name)
    }

    /// Whether some number stands alone among directions, so that it could be a count, a tile or a step.
    pub fn has_loose_number(&self) -> bool {
        let is_joined = |at: usize| self.moves.get(at).is_some_and(|word| word.is_joined);
        let is_loose = |at: usize| self.moves[at].number().is_some() && !is_joined(at) && !is_joined(at + 1);
        self.moves.iter().any(|word| word.number().is_none()) && (0..self.moves.len()).any(is_loose)
    }
}

/// How many directions the words of a text spell, in English or in French.
pub(super) fn directions_in(text: &str) -> usize {
    // In `g=1, h=2` the letters name numbers, and are not the French for left and up.
    let mut words = split(text);
    words.retain(|word| !word.gap.trim_start().starts_with(['=', ':']));
    words.iter().filter_map(spelt_directions).map(|directions| directions.len()).sum()
}

/// "Est" is left out, since it is far more often the French for "is".
fn spelt_directions(word: &Word) -> Option<Vec<Direction>> {
    ["ulrd", "hgdb", "↑←→↓"].iter().find_map(|it| directions(word, it).ok()).filter(|_| word.lower != "est")
}

fn split(text: &str) -> Vec<Word<'_>> {
    // In `5 → 6` or `up → left` the arrow is a separator, but in `↑→↓` it is a move.
    let has_words = text.contains(char::is_alphabetic) || !text.contains(['↑', '↓', '←']);
    let arrow_separates =
        has_words && text.contains(char::is_alphanumeric) && !text.contains(['↑', '↓', '←']);
    let is_separator = |c: char| {
        c.is_whitespace() || ",;.:=/|-–<>[](){}'\"‘’“”«»`*#•".contains(c) || (c == '→' && arrow_separates)
    };
    let (mut words, mut rest, mut is_joined) = (Vec::new(), text.trim_start_matches(is_separator), false);
    while !rest.is_empty() {
        let ends = |c: char| is_separator(c) || is_digit(c) != rest.starts_with(is_digit);
        let (written, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        let gap;
        (gap, rest) = after.split_at(after.find(|c| !is_separator(c)).unwrap_or(after.len()));
        words.push(Word { written, lower: written.to_lowercase(), is_joined, gap });
        is_joined = gap.is_empty();
    }
    words
}

/// Takes `in 2 moves` or `length: 2` from either end.
fn take_count(words: &mut Vec<Word>) -> Option<usize> {
    let last = words.len().checked_sub(2)?;
    let count_at = |at: usize| {
        let [first, second] = [&words[at], &words[at + 1]];
        // In `1 move up` or `1. Move up` the number is no count.
        let stands_apart = at == last || second.lower.ends_with('s') || second.gap.contains(':');
        let before = first.number().filter(|_| second.is_among(&COUNTS_AFTER) && stands_apart);
        before.or(second.number().filter(|_| first.is_among(&COUNTS_BEFORE))).map(|count| (at, count))
    };
    let (at, count) = count_at(last).or_else(|| count_at(0))?;
    let is_introduced = at > 0 && words[at - 1].is_among(&["in", "en", "total"]);
    words.drain(at - usize::from(is_introduced)..at + 2);
    Some(count)
}

/// Drops a name such as `path_to_goal:` or `My answer for board 3:`, unless it holds a move or numbers a step.
fn drop_name(words: &mut Vec<Word>) {
    let Some(end) = words.iter().position(|word| word.gap.contains([':', '='])) else { return };
    let name = &words[..=end];
    let is_move = |word: &Word| spelt_directions(word).is_some();
    let is_prose =
        |word: &Word| word.number().is_none() && !word.is_among(&STEPS) && !word.is_among(&COUNTS_AFTER);
    let numbers = name.iter().filter(|word| word.number().is_some()).count();
    if numbers <= 1 && name.iter().any(is_prose) && !name.iter().any(is_move) {
        words.drain(..=end);
    }
}

/// Drops the labels of a numbered list: `1.`, `2)`, `Move 3:` or `Step 4`. They must count up from 0 or 1.
fn drop_numbering(words: &mut Vec<Word>) {
    let is_label = |at: usize, number: usize| {
        let is_named = at > 0 && words[at - 1].is_among(&STEPS);
        let is_marked = words[at].gap.trim_start().starts_with(['.', ')', ':']);
        words[at].number() == Some(number) && at + 1 < words.len() && (is_named || is_marked)
    };
    // In `1.2.3.6` the full stops only separate the tiles.
    if words.len() > 2
        && words[..words.len() - 1].iter().all(|word| word.gap == words[0].gap)
        && words.iter().all(|word| word.number().is_some())
    {
        return;
    }
    let first = words.iter().position(|word| !word.is_among(&STEPS) && !word.is_among(&COUNTS_AFTER));
    let Some(mut next) = first.and_then(|first| (0..=1).find(|&number| is_label(first, number))) else {
        return;
    };
    let mut is_kept = vec![true; words.len()];
    for at in 0..words.len() {
        if is_label(at, next) && (at == 0 || is_kept[at - 1]) {
            (is_kept[at], next) = (false, next + 1);
            if at > 0 && (words[at - 1].is_among(&STEPS) || words[at - 1].is_among(&COUNTS_AFTER)) {
                is_kept[at - 1] = false;
            }
        }
    }
    let mut is_kept = is_kept.into_iter();
    words.retain(|_| is_kept.next() == Some(true));
}

/// The directions that a word spells: by their names, as in `UpLeft`, or by an alphabet's letters, as in `UL`.
pub(super) fn directions(word: &Word, alphabet: &str) -> Result<Vec<Direction>, HomeworkError> {
    let by_letter = |c| Some(Direction::ALL[alphabet.chars().position(|letter| letter == c)?]);
    let spelt = named_directions(word).or_else(|| word.lower.chars().map(by_letter).collect());
    spelt.ok_or_else(|| HomeworkError::NotASlide { word: excerpt(&word.lower) })
}

pub(super) fn named_directions(word: &Word) -> Option<Vec<Direction>> {
    let (mut rest, mut moves) = (word.lower.as_str(), Vec::new());
    while !rest.is_empty() {
        let mut names = DIRECTIONS.iter().flat_map(|names| names.iter().zip(Direction::ALL));
        let direction;
        (rest, direction) =
            names.find_map(|(name, direction)| Some((rest.strip_prefix(name)?, direction)))?;
        moves.push(direction);
    }
    Some(moves)
}
