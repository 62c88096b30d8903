//! Reads the words that both notations of a position use: numbers, sides and sizes.

use super::Side;

/// Reads a whole number. A huge one becomes 2^20, which is still too large for any board.
pub(super) fn number(text: &str) -> Option<usize> {
    let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| text.bytes().fold(0, |sum, digit| (sum * 10 + usize::from(digit - b'0')).min(1 << 20)))
}

pub(super) fn is(word: &str, keyword: &str) -> bool {
    word.eq_ignore_ascii_case(keyword)
}

pub(super) fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| c.is_whitespace() || ",;:\u{feff}\u{200b}".contains(c))
        .filter(|word| !word.is_empty())
        .collect()
}

pub(super) fn side(word: &str) -> Option<Side> {
    [("up", Side::Up), ("down", Side::Down)]
        .into_iter()
        .find_map(|(name, side)| is(word, name).then_some(side))
}

pub(super) fn size(word: &str) -> Option<(usize, usize)> {
    let (columns, rows) = word.split_once(['x', 'X', '×'])?;
    Some((number(columns)?, number(rows)?))
}
