//! Splits text into words, and says which tile a word stands for.

use super::ReadError;
use crate::error::excerpt;

const BLANKS: [&str; 13] = ["", "_", "__", "-", "--", ".", "x", "*", "□", "none", "null", "nil", "nan"];

/// The words of a line, whatever separates them.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| " \t\n,;/|:[](){}".contains(c)).filter(|word| !word.is_empty())
}

/// A numbered tile or a blank. Allows for Markdown's `**7**`, C's `0xA` and the floats `7.0` and `1.2e+01`.
pub(super) fn tile_number(word: &str) -> Option<usize> {
    if BLANKS.iter().any(|blank| word.eq_ignore_ascii_case(blank)) {
        return Some(0);
    }
    let word = word.trim_matches('*');
    if let Some(digits) = word.strip_prefix("0x").filter(|digits| digits.len() <= 2) {
        return usize::from_str_radix(digits, 16).ok();
    }
    let (mantissa, exponent) = word.split_once("e+").or(word.split_once("E+")).unwrap_or((word, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    match (number(exponent)?, fraction.len()) {
        (0, 0) => number(whole),
        (1, 0 | 1) => number(&format!("{whole}{fraction:0<1}")),
        _ => None,
    }
}

/// Parsed as 32 bits, so that the same numbers are too large on every platform.
pub(super) fn number(word: &str) -> Option<usize> {
    word.parse::<u32>().ok().map(|number| number as usize)
}

fn hex(word: &str) -> Option<usize> {
    usize::from_str_radix(word, 16).ok().filter(|_| word.len() == 1)
}

/// Whether each character could be a cell, as in `1238_4765`.
pub(super) fn is_packed(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_hexdigit() || "_-.xX*".contains(c))
}

/// Whether the word could be one tile or several.
pub(super) fn is_tiles(word: &str) -> bool {
    is_packed(word) || tile_number(word).is_some()
}

/// Letters are hex digits only on a board that needs them, and that has no `10` to `15`.
pub(super) fn tiles(words: &[&str]) -> Result<Vec<usize>, ReadError> {
    let is_hex = words.len() > 10 && words.iter().all(|word| tile_number(word).is_none_or(|tile| tile < 10));
    // These also mean the blank. They are not in `BLANKS`, since a title could contain them.
    let named =
        |word: &str| ["b", "?", "blank", "empty", "vide"].iter().any(|name| word.eq_ignore_ascii_case(name));
    let tile = |word| tile_number(word).or(hex(word).filter(|_| is_hex)).or(named(word).then_some(0));
    words.iter().map(|word| tile(word).ok_or_else(|| ReadError::NotATile { word: excerpt(word) })).collect()
}
