//! Reads a path or a trace as a student writes it, given how the game reads its places.

use crate::written::{self, AnswerError, Items, Trace, Written};

/// The places of a path as a student writes it, and the cost that they say that it has, with its margin for rounding.
/// `read` gives the places in a text that has nothing else.
pub(crate) fn read_path<E>(
    answer: &str,
    read: &dyn Fn(&str) -> Result<Vec<u32>, E>,
) -> Result<(Vec<u32>, Option<Written>), E> {
    let text = written::plain(answer);
    if written::is_blank(&text) {
        return Ok((Vec::new(), None));
    }
    let lines: Vec<_> = written::without_label(&text).lines().map(written::without_numbering).collect();
    let bare = lines.join("\n");
    let (path, cost) = split_off_cost(&bare);
    // A node may have any name, so the text is also tried as it stands.
    read(path).map(|path| (path, cost)).or_else(|error| Ok((read(&text).or(Err(error))?, None)))
}

/// Takes the cost from the end of a path, as in `S A G, cost 3`, `S A G = 3`, `S A G (3)` or `([S, A, G], 3)`.
fn split_off_cost(text: &str) -> (&str, Option<Written>) {
    let is_cost = |word: &str| {
        ["g", "f"].contains(&word)
            || ["cost", "total", "coût", "cout"].contains(&word.to_lowercase().as_str())
    };
    if let [(path, Some((_, cost))), ("" | ".", None)] = written::split_at_numbers(text, &is_cost)[..] {
        return (path, Some(cost));
    }
    // A cell is in brackets too, but it has a comma.
    let in_brackets =
        text.split_once('(').filter(|(path, cost)| !path.trim().is_empty() && !cost.contains(','));
    let unnamed = [text.rsplit_once('='), text.rsplit_once("],"), in_brackets].into_iter().flatten();
    let mut costs = unnamed
        .map(|(path, cost)| (path, written::lone_number(cost.trim_end().trim_end_matches([')', '.']))));
    costs.find(|(_, cost)| cost.is_some()).unwrap_or((text, None))
}

/// The places in a trace, each with its numbers. `read` gives those in a text that has no named numbers, and `is_name`
/// says whether a letter such as `g` is a place.
pub(crate) fn read_trace<E: From<AnswerError>>(
    text: &str,
    is_name: &dyn Fn(&str) -> bool,
    read: &dyn Fn(&str) -> Items<String, E>,
) -> Result<Trace<String>, E> {
    let text = written::plain(text);
    let mut read =
        |text: &str| read(text).or_else(|error| read(written::without_numbering(text)).or(Err(error)));
    if let Some(items) = written::table_items(&text, &mut read) {
        return items.map(Trace::new);
    }
    let mut items = Vec::new();
    let text = written::without_label(&text);
    for line in text.lines() {
        items.extend(written::trace_items(line, is_name, &read)?);
    }
    // In `S F=6` or `S: A(3) B(4)`, the places that have a number were not expanded. Only some places then have one.
    let mut trace = Trace::new(items);
    trace.has_groups = has_groups(text);
    if trace.has_gaps() { Err(AnswerError::UnnamedNumbers.into()) } else { Ok(trace) }
}

/// Whether some line has a name in brackets, or after a colon, behind another name. `A(S)` and `S: A, B` do.
fn has_groups(text: &str) -> bool {
    let opens_group = |part: &str| {
        let word = part.trim_start_matches([' ', '\'', '"']).split(|c: char| !c.is_alphanumeric()).next();
        word.is_some_and(|word| {
            word.starts_with(char::is_alphabetic)
                && !(written::names_a_number(word) && part.contains(|c: char| c.is_ascii_digit()))
        })
    };
    let from_first_name = |line| str::trim_start_matches(line, |c: char| !c.is_alphabetic());
    text.lines().any(|line| from_first_name(line).split(['(', '[', '{', ':']).skip(1).any(opens_group))
}
