//! Reads a solution as a student writes it: `UULDR`, `U2LDR`, `['Up', 'Left']`, `haut gauche`, `5 6`, `5U 8L`, or the
//! boards that it goes through.
//!
//! Some texts can be read in several ways. Every reading is played, the one that gets furthest is marked, and the
//! mark says which that was.

use super::boards::{Form, form_of};
use super::error::HomeworkError;
use super::notation::Notation;
use super::reading::{Played, Reading, Remark, Written};
use super::words::{Word, Words, directions, named_directions};
use crate::error::excerpt;
use crate::taquin::Board;
use crate::taquin::direction::Direction;
use crate::written;

const MAX_MOVES: usize = 100_000;
const TOO_LONG: HomeworkError = HomeworkError::AnswerTooLong { limit: MAX_MOVES };

/// The letters for the directions of [`Direction::ALL`]. D is "down" in English but "droite" in French, so they cannot
/// be mixed.
const ENGLISH: &str = "ulrd";
const FRENCH: &str = "hgdb";
const ARROWS: &str = "↑←→↓";
const COMPASSES: [&str; 2] = ["nwes", "noes"];

/// An answer that has been read and played.
pub(super) struct Answer {
    pub is_blank: bool,
    pub played: Played,
    /// Another notation, in which it would reach the goal although it does not in its own.
    pub solves_as: Option<Notation>,
}

impl Answer {
    /// Directions are the blank's unless `wanted` says the tile's, and numbers are the tiles' unless it says cells.
    pub fn read(text: &str, start: &Board, goal: &Board, wanted: Notation) -> Result<Self, HomeworkError> {
        let text = written::plain(text);
        let is_blank = written::is_blank(&text);
        let text = match form_of(if is_blank { "" } else { &text }, start, goal, wanted)? {
            Form::Boards(played) => return Ok(Self { is_blank, played, solves_as: None }),
            Form::Moves(text) => text,
        };
        let words = Words::new(&text);
        let best = |readings: Vec<Reading>| {
            let played = readings.into_iter().map(|reading| reading.play(start, goal));
            played.reduce(|best, other| if other.merit() > best.merit() { other } else { best })
        };
        let read_in =
            |notation| best(readings(&words, start, notation)?).ok_or_else(|| not_moves(&words.moves));

        let played = read_in(wanted)?;
        // "None" and "no" are spelt with the compass's letters, so those need the support of the board.
        if !played.solves && may_be_prose(&words.moves) {
            return Err(not_moves(&words.moves));
        }
        let mut other = read_in(played.notation.other()).ok().filter(|other| other.solves && !played.solves);
        // "Move the tile up" says whose directions these are.
        let played = other
            .take_if(|_| words.names_tiles && !words.names_blank && wanted == Notation::Blank)
            .unwrap_or(played);
        // Reaching the goal shows that an answer was read rightly, unless a legend such as `U=up, D=down` was played too.
        let is_illegal = played.moves.len() < played.length;
        let is_doubtful = match played.solves {
            true => words.mixes_spellings() && text.contains('='),
            false => !words.is_one_list() || (is_illegal && words.has_loose_number()),
        };
        if is_doubtful {
            return Err(HomeworkError::NotOneList);
        }
        match words.count {
            Some(count) if count != played.length => {
                Err(HomeworkError::WrongCount { count, length: played.length })
            }
            _ => Ok(Self { is_blank, played, solves_as: other.map(|other| other.notation) }),
        }
    }
}

/// Every way to read the words, the likeliest first.
fn readings(words: &Words, start: &Board, wanted: Notation) -> Result<Vec<Reading>, HomeworkError> {
    let numbers: Vec<usize> = words.moves.iter().filter_map(Word::number).collect();
    if !numbers.is_empty() && numbers.len() == words.moves.len() {
        return Ok(vec![of_numbers(&words.moves, numbers, start, wanted)?]);
    }
    let notation =
        if wanted == Notation::Tile && !words.names_blank { Notation::Tile } else { Notation::Blank };
    let mut readings = Vec::new();
    let is_english = |word: &Word| word.number().is_some() || directions(word, ENGLISH).is_ok();
    for alphabet in [ENGLISH, FRENCH, ARROWS].into_iter().chain(COMPASSES) {
        let Some(terms) = terms_of(&words.moves, alphabet) else { continue };
        let remark = (alphabet == FRENCH && words.moves.iter().all(is_english)).then_some(Remark::FrenchD);
        let found = if numbers.is_empty() {
            vec![Reading {
                moves: ways(terms.iter().map(|term| (term, 1)), notation)?,
                notation,
                remark: None,
            }]
        } else {
            of_both(&words.moves, &terms, start, notation)?
        };
        readings.extend(found.into_iter().map(|it| Reading { remark: remark.or(it.remark), ..it }));
    }
    Ok(readings)
}

/// On a board of at most 10 cells, every number is one digit, so `5869` is read as four moves.
fn of_numbers(
    words: &[Word],
    numbers: Vec<usize>,
    start: &Board,
    wanted: Notation,
) -> Result<Reading, HomeworkError> {
    let numbers = match words {
        [packed] if start.size().cells() <= 10 => {
            packed.written.bytes().map(|digit| usize::from(digit - b'0')).collect()
        }
        _ => numbers,
    };
    let (notation, written): (_, fn(usize) -> Written) = if wanted == Notation::Cell {
        (Notation::Cell, Written::Cell)
    } else {
        (Notation::Number, Written::Tile)
    };
    let moves: Vec<Written> = numbers.into_iter().map(written).collect();
    if moves.len() > MAX_MOVES { Err(TOO_LONG) } else { Ok(Reading { moves, notation, remark: None }) }
}

/// A direction, or a number.
#[derive(Clone, Copy)]
enum Term {
    Way(Direction),
    /// With whether it touches the word before it, and the word after it.
    Number(usize, [bool; 2]),
}

/// The words in one alphabet, unless it cannot spell them all. A compass's letters are not mixed with names.
fn terms_of(words: &[Word], alphabet: &str) -> Option<Vec<Term>> {
    let mut terms = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let joins = [at > 0 && word.is_joined, words.get(at + 1).is_some_and(|next| next.is_joined)];
        match word.number() {
            Some(number) => terms.push(Term::Number(number, joins)),
            None if COMPASSES.contains(&alphabet) && named_directions(word).is_some() => return None,
            None => terms.extend(directions(word, alphabet).ok()?.into_iter().map(Term::Way)),
        }
    }
    Some(terms)
}

/// The moves of some directions, each of which is repeated so many times.
fn ways<'a>(
    terms: impl Iterator<Item = (&'a Term, usize)>,
    notation: Notation,
) -> Result<Vec<Written>, HomeworkError> {
    let mut moves = Vec::new();
    for (term, times) in terms {
        if let &Term::Way(way) = term {
            if times > MAX_MOVES - moves.len() {
                return Err(TOO_LONG);
            }
            let way = if notation == Notation::Tile { way.opposite() } else { way };
            moves.extend(std::iter::repeat_n(Written::Way(way, None), times));
        }
    }
    Ok(moves)
}

/// A number beside a direction may repeat it, as in `U2`; or name its tile, as in `5U`; or number it, as in `1 U`.
fn of_both(
    words: &[Word],
    terms: &[Term],
    start: &Board,
    notation: Notation,
) -> Result<Vec<Reading>, HomeworkError> {
    let mut readings = Vec::new();
    let pair = |pair: &[Term]| match *pair {
        [Term::Number(number, _), Term::Way(way)] | [Term::Way(way), Term::Number(number, _)] => {
            Some((number, way))
        }
        _ => None,
    };
    let pairs: Vec<(usize, Direction)> = terms.chunks(2).map(pair).collect::<Option<_>>().unwrap_or_default();

    // The counts all come after their directions, unless one has no direction before it to touch.
    let side = usize::from(terms.iter().any(|term| matches!(term, Term::Number(_, [false, _]))));
    if terms.iter().all(|term| !matches!(term, Term::Number(_, joins) if !joins[side])) {
        let times = |at: usize| match terms.get(if side == 0 { at + 1 } else { at.wrapping_sub(1) }) {
            Some(&Term::Number(times, _)) => times,
            _ => 1,
        };
        let moves = ways(terms.iter().zip((0..).map(times)), notation)?;
        readings.push(Reading { moves, notation, remark: None });
    }
    for notation in [Notation::Tile, Notation::Blank].into_iter().filter(|_| !pairs.is_empty()) {
        let way_of = |way: Direction| if notation == Notation::Tile { way.opposite() } else { way };
        let moves: Vec<_> = pairs.iter().map(|&(tile, way)| Written::Way(way_of(way), Some(tile))).collect();
        // Only a first move that fits the board shows that the numbers are tiles.
        if moves[0].cell_on(start).is_some() {
            readings.push(Reading { moves, notation, remark: Some(Remark::NamedTiles) });
        }
    }
    if pairs.len() > 1
        && words[0].number().is_some()
        && pairs.iter().zip(1..).all(|(pair, step)| pair.0 == step)
    {
        let moves = ways(terms.iter().map(|term| (term, 1)), notation)?;
        readings.push(Reading { moves, notation, remark: Some(Remark::Numbered) });
    }
    // A count that would take the blank off any board is more likely a tile that does not fit.
    let side = start.size().columns().max(start.size().rows());
    let is_doubtful = !pairs.is_empty() && pairs.iter().any(|&(number, _)| number >= side);
    readings.retain(|reading| reading.remark.is_some() || !is_doubtful);
    Ok(readings)
}

fn may_be_prose(words: &[Word]) -> bool {
    words.iter().any(|word| {
        let needs_compass = word.number().is_none()
            && [ENGLISH, FRENCH, ARROWS].iter().all(|it| directions(word, it).is_err());
        let is_word = word.written.len() > 1 && word.written.contains(char::is_lowercase);
        needs_compass && (is_word || ["no", "non", "none"].contains(&word.lower.as_str()))
    })
}

/// Why no reading fits: a word that is no move, or else the mixture of words.
fn not_moves(words: &[Word]) -> HomeworkError {
    let letters = || words.iter().filter(|word| word.number().is_none());
    let spells = |alphabet: &str| letters().take_while(|word| directions(word, alphabet).is_ok()).count();
    let furthest = [ENGLISH, FRENCH, ARROWS].map(spells).into_iter().max().unwrap_or(0);
    match (letters().nth(furthest), words.iter().find(|word| word.number().is_some())) {
        (None, Some(number)) => HomeworkError::MixedMoves { word: excerpt(number.written) },
        (word, _) => HomeworkError::NotASlide { word: word.map(|it| excerpt(&it.lower)).unwrap_or_default() },
    }
}
