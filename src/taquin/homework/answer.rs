//! Reads a solution as a student writes it: `UULDR`, `U2LDR`, `['Up', 'Left']`, `haut gauche`, `↑←` or `5 6`.

use super::error::HomeworkError;
use super::notation::Notation;
use crate::error::excerpt;
use crate::taquin::Board;
use crate::taquin::direction::Direction;

const MAX_MOVES: usize = 100_000;

/// In the order of [`Direction::ALL`].
const WORDS: [[&str; 4]; 4] = [
    ["up", "left", "right", "down"],
    ["haut", "gauche", "droite", "bas"],
    ["north", "west", "east", "south"],
    ["nord", "ouest", "est", "sud"],
];
/// The letters for the same directions. D is "down" in English but "droite" in French, so they cannot be
/// mixed.
const ALPHABETS: [&str; 5] = ["ulrd", "hgdb", "nwes", "noes", "↑←→↓"];
/// Words that students and their programs often write between moves.
const IGNORED_WORDS: [&str; 8] = ["move", "slide", "tile", "then", "and", "puis", "et", "tuile"];

pub(crate) enum Answer {
    /// The moves according to each alphabet that can read the whole text, English first.
    Directions(Vec<Vec<Direction>>),
    Numbers(Vec<usize>),
}

/// The result of playing an answer up to its first illegal move.
pub(super) struct Played {
    pub moves: Vec<usize>,
    pub end: Board,
    /// How many moves were written, legal or not.
    pub length: usize,
}

impl Answer {
    /// On a board of at most 10 `cells`, every number is one digit, so `5869` is read as four moves.
    pub fn read(text: &str, cells: usize) -> Result<Self, HomeworkError> {
        let text = text.to_lowercase();
        Self::read_moves(&text, cells).or_else(|error| {
            // Try again without a label such as `path_to_goal:`, unless the text before the colon is itself
            // moves.
            let named =
                text.split_once([':', '=']).filter(|(name, _)| Self::read_moves(name, cells).is_err());
            named.map_or(Err(error), |(_, moves)| Self::read_moves(moves, cells))
        })
    }

    fn read_moves(text: &str, cells: usize) -> Result<Self, HomeworkError> {
        let words = words(text);
        let (numbers, others): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| is_number(word));
        if numbers.is_empty() {
            let readings = ALPHABETS.map(|alphabet| directions(&words, alphabet));
            // If no alphabet fits, report the word that stopped the alphabet which read furthest.
            let bad_word = readings.iter().filter_map(|it| it.as_ref().err()).max().copied().unwrap_or(0);
            let readings: Vec<_> = readings.into_iter().flatten().collect();
            return match readings.first() {
                Some(moves) if moves.len() > MAX_MOVES => {
                    Err(HomeworkError::AnswerTooLong { limit: MAX_MOVES })
                }
                Some(_) => Ok(Self::Directions(readings)),
                None => Err(HomeworkError::NotASlide { word: excerpt(words[bad_word]) }),
            };
        }
        let is_move = |word: &&str| ALPHABETS.iter().any(|alphabet| directions(&[word], alphabet).is_ok());
        if let Some(word) = others.iter().find(|word| !is_move(word)) {
            return Err(HomeworkError::NotASlide { word: excerpt(word) });
        } else if !others.is_empty() {
            return Err(HomeworkError::MixedMoves { word: excerpt(numbers[0]) });
        }
        let numbers: Vec<usize> = match numbers[..] {
            [packed] if cells <= 10 => packed.bytes().map(|digit| usize::from(digit - b'0')).collect(),
            _ => numbers.iter().map(|word| word.parse().unwrap_or(usize::MAX)).collect(),
        };
        if numbers.len() > MAX_MOVES {
            return Err(HomeworkError::AnswerTooLong { limit: MAX_MOVES });
        }
        Ok(Self::Numbers(numbers))
    }

    /// The two notations that this answer could be in: `wanted` first, if it is one.
    pub(super) fn notations(&self, wanted: Notation) -> [Notation; 2] {
        let [usual, other] = match self {
            Self::Directions(_) => [Notation::Blank, Notation::Tile],
            Self::Numbers(_) => [Notation::Number, Notation::Cell],
        };
        if wanted == other { [other, usual] } else { [usual, other] }
    }

    /// Plays it up to its first illegal move.
    pub(super) fn play(&self, start: &Board, goal: &Board, notation: Notation) -> Played {
        match self {
            Self::Numbers(numbers) => play_while_legal(start, numbers, |board, &number| match notation {
                Notation::Cell => Some(number),
                _ => board.tiles().iter().position(|&tile| usize::from(tile) == number),
            }),
            Self::Directions(readings) => {
                let play = |sequence| {
                    play_while_legal(start, sequence, |board, &direction: &Direction| {
                        let direction =
                            if notation == Notation::Tile { direction.opposite() } else { direction };
                        direction.step(board.size(), board.blank())
                    })
                };
                let solving =
                    readings.iter().map(|sequence| play(sequence)).find(|played| played.solves(goal));
                solving.unwrap_or_else(|| play(&readings[0]))
            }
        }
    }
}

impl Played {
    pub fn is_legal(&self) -> bool {
        self.moves.len() == self.length
    }

    pub fn solves(&self, goal: &Board) -> bool {
        self.is_legal() && self.end == *goal
    }
}

fn play_while_legal<T>(
    start: &Board,
    written: &[T],
    cell_of: impl Fn(&Board, &T) -> Option<usize>,
) -> Played {
    let mut played = Played { moves: Vec::new(), end: *start, length: written.len() };
    for word in written {
        let Some(next) = cell_of(&played.end, word).and_then(|cell| played.end.play(cell).ok()) else {
            break;
        };
        played.moves.push(next.blank());
        played.end = next;
    }
    played
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Splits the text into the words that may be moves. The labels of a numbered list, `1.` or `1)`, are
/// dropped.
fn words(text: &str) -> Vec<&str> {
    // In `5 → 6` or `up → left` the arrow is a separator, but in `↑→↓` it is a move.
    let has_words = text.contains(char::is_alphabetic) || !text.contains(['↑', '↓', '←']);
    let is_separator = |c: char| {
        c.is_whitespace()
            || ",;.:/|-–>[](){}'\"‘’“”«»`*\u{feff}".contains(c)
            || (c == '→' && has_words && text.contains(char::is_alphanumeric))
    };
    let pieces =
        text.split_inclusive(is_separator).map(|piece| (piece.trim_end_matches(is_separator), piece));
    let pieces: Vec<_> =
        pieces.filter(|(word, _)| !word.is_empty() && !IGNORED_WORDS.contains(word)).collect();
    let is_label = |(&(word, piece), number): (&(&str, &str), usize)| {
        word.parse() == Ok(number) && piece.ends_with(['.', ')', ':'])
    };
    let is_numbered = pieces.len().is_multiple_of(2) && pieces.iter().step_by(2).zip(1..).all(is_label);
    let words = pieces.iter().map(|&(word, _)| word);
    if is_numbered { words.skip(1).step_by(2).collect() } else { words.collect() }
}

/// Reads words such as `u2l` or `2ul` as directions. Fails with the index of a word that this alphabet cannot
/// read. It stops early once there are more than `MAX_MOVES`.
fn directions(words: &[&str], alphabet: &str) -> Result<Vec<Direction>, usize> {
    let counts_first = words.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let mut moves = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let mut rest = word;
        while !rest.is_empty() && moves.len() <= MAX_MOVES {
            let before = counts_first.then(|| take_count(&mut rest));
            let direction = take_direction(&mut rest, alphabet).ok_or(index)?;
            let times = before.unwrap_or_else(|| take_count(&mut rest));
            moves.extend(std::iter::repeat_n(direction, times.min(MAX_MOVES + 1)));
        }
    }
    Ok(moves)
}

/// Removes a repeat count from the front of the text and returns it, or 1 if there is none.
fn take_count(text: &mut &str) -> usize {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) }
}

/// Removes a direction, as a word or a letter, from the front of the text and returns it.
fn take_direction(text: &mut &str, alphabet: &str) -> Option<Direction> {
    let by_word = WORDS.iter().flat_map(|words| words.iter().zip(Direction::ALL));
    let by_word = by_word.filter_map(|(word, direction)| Some((text.strip_prefix(word)?, direction)));
    let by_letter = alphabet
        .chars()
        .zip(Direction::ALL)
        .filter_map(|(letter, direction)| Some((text.strip_prefix(letter)?, direction)));
    let (rest, direction) = by_word.chain(by_letter).next()?;
    *text = rest;
    Some(direction)
}
