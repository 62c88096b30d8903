//! Finds the named numbers in a line, such as `g=1`, `h(n): 2` or `(f 3)`, and says which state each belongs to.

use crate::search::{Entry, Quantity, Stated};

/// One thing that a trace says.
pub(crate) enum Item<State> {
    Entry(Entry<State>),
    /// A number that stands before or after the state that it is about.
    Number(Stated),
}

/// Gives each number to its state. A trace that begins with a number puts its numbers before their states.
pub(crate) fn entries_of<State>(items: Vec<Item<State>>) -> Vec<Entry<State>> {
    let numbers_lead = matches!(items.first(), Some(Item::Number(_)));
    let (mut entries, mut waiting) = (Vec::<Entry<State>>::new(), Vec::new());
    for item in items {
        match (item, entries.last_mut()) {
            (Item::Entry(mut entry), _) => {
                entry.numbers.append(&mut waiting);
                entries.push(entry);
            }
            (Item::Number(number), Some(last)) if !numbers_lead => last.numbers.push(number),
            (Item::Number(number), _) => waiting.push(number),
        }
    }
    entries
}

/// The states and the numbers of a line. `read` gives the states in the text between two numbers, and `is_name` says
/// whether a letter that could name a number is in fact a state.
pub(crate) fn trace_items<State, E>(
    line: &str,
    is_name: &dyn Fn(&str) -> bool,
    mut read: impl FnMut(&str) -> Result<Vec<State>, E>,
) -> Result<Vec<Item<State>>, E> {
    let mut items = Vec::new();
    for (text, number) in split_at_numbers(line, &|word| Quantity::named(word).is_some() && !is_name(word)) {
        items.extend(read(text)?.into_iter().map(|state| Item::Entry(state.into())));
        items.extend(number.and_then(|(name, value)| Stated::new(name, value)).map(Item::Number));
    }
    Ok(items)
}

/// A piece of a line, and the name and the value of the number that follows it, if one does.
pub(crate) type Piece<'a> = (&'a str, Option<(&'a str, Written)>);

/// A number, and how far from the truth it can be if it was rounded to the decimals that it has.
pub(crate) type Written = (f64, f64);

/// Cuts a line at each number that has one of the wanted names.
pub(crate) fn split_at_numbers<'a>(line: &'a str, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Piece<'a>> {
    let (mut pieces, mut start, mut rest) = (Vec::new(), line, line);
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len()));
        let before = start.split_at(start.len() - rest.len()).0;
        if let Some((value, after)) = is_wanted(word).then(|| value_after(before, word, after)).flatten() {
            pieces.push((
                before.trim_end_matches(|c: char| c.is_whitespace() || ",;([|".contains(c)),
                Some((word, value)),
            ));
            rest = after.trim_start_matches(|c: char| c.is_whitespace() || ",;)]|".contains(c));
            start = rest;
        } else {
            rest = after.strip_prefix(|_| true).unwrap_or_default();
        }
    }
    pieces.push((start, None));
    pieces
}

/// The value of a name, and the text after that value.
fn value_after<'a>(before: &str, name: &str, after: &'a str) -> Option<(Written, &'a str)> {
    let after = after.strip_prefix("(n)").unwrap_or(after).trim_start();
    match after.strip_prefix(['=', ':', '(']) {
        Some(value) => sum(value),
        // Without a sign, a letter could be a tile of the 4x4, unless it is alone in brackets with its value.
        None => {
            sum(after).filter(|(_, rest)| name.len() > 1 || (before.ends_with('(') && rest.starts_with(')')))
        }
    }
}

/// Reads `6`, `2 + 4` or `g + h = 2 + 4 = 6`, which all give 6.
pub(super) fn sum(mut text: &str) -> Option<(Written, &str)> {
    let mut total = Some((0.0, 0.0));
    loop {
        text = text.trim_start();
        let (term, rest) = match text.strip_prefix(['g', 'h']) {
            Some(rest) => (None, rest.strip_prefix("(n)").unwrap_or(rest)),
            None => number(text).map(|(term, rest)| (Some(term), rest))?,
        };
        total = total.zip(term).map(|(total, term)| (total.0 + term.0, total.1 + term.1));
        if let Some(after) = rest.trim_start().strip_prefix('+') {
            text = after;
        } else if let Some(after) =
            rest.trim_start().strip_prefix('=').filter(|after| !after.starts_with('>'))
        {
            (text, total) = (after, Some((0.0, 0.0)));
        } else {
            return Some((total?, rest));
        }
    }
}

fn number(text: &str) -> Option<(Written, &str)> {
    let digits = |text| str::split_at(text, text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (whole, rest) = digits(text);
    let (decimals, after) = rest.strip_prefix(['.', ',']).map_or(("", rest), digits);
    // In `g=0,1 2 3/…` the comma is no decimal sign, since more tiles follow.
    let goes_on = rest.starts_with(',')
        && after.trim_start_matches([' ', ',', '/']).starts_with(|c: char| c.is_ascii_digit());
    let (decimals, rest) = if decimals.is_empty() || goes_on { ("", rest) } else { (decimals, after) };
    let value: f64 = format!("{whole}.{decimals}").parse().ok()?;
    // A whole number is taken to be exact. One with decimals may have been rounded, or cut short.
    let slack = if decimals.is_empty() { 0.0 } else { 0.1_f64.powi(decimals.len().min(9) as i32) * 0.999 };
    Some(((sign * value, slack), rest))
}
