//! Finds the numbers in a line of an answer, such as `g=1`, `h(n): 2` or `(f 3)`.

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
                before.trim_end_matches(|c: char| c.is_whitespace() || ",;([|{\"'".contains(c)),
                Some((word, value)),
            ));
            rest = after.trim_start_matches(|c: char| c.is_whitespace() || ",;)]|}".contains(c));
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
    // The name may be followed by its node, as in `f(n) = 6`, or be in quotation marks, as in JSON.
    let after_node = after
        .strip_prefix('(')
        .and_then(|rest| rest.trim_start_matches(char::is_alphanumeric).strip_prefix(')'))
        .map(str::trim_start);
    let after = after_node.filter(|rest| rest.starts_with(['=', ':'])).unwrap_or(after);
    let after = after.trim_start_matches(['"', '\'']).trim_start();
    match after.strip_prefix(['=', ':', '(']) {
        Some(value) => sum(value),
        // Without a sign, a letter could be a tile of the 4x4, unless it is alone in brackets with its value.
        None => {
            sum(after).filter(|(_, rest)| name.len() > 1 || (before.ends_with('(') && rest.starts_with(')')))
        }
    }
}

/// The value of a text that is a number or a sum, and nothing else.
pub(crate) fn lone_number(text: &str) -> Option<Written> {
    sum(text).filter(|(_, rest)| rest.trim().is_empty()).map(|(value, _)| value)
}

/// Reads `6`, `2 + 4` or `g + h = 2 + 4 = 6`, which all give 6. A sum whose sides differ has no one value.
fn sum(mut text: &str) -> Option<(Written, &str)> {
    let (mut total, mut earlier) = (Some((0.0, 0.0)), None);
    loop {
        text = text.trim_start();
        let (term, rest) = match text.strip_prefix(['g', 'h']) {
            Some(rest) => (None, rest.strip_prefix("(n)").unwrap_or(rest)),
            None => number(text).map(|(term, rest)| (Some(term), rest))?,
        };
        total = total.zip(term).map(|(total, term)| (total.0 + term.0, total.1 + term.1));
        if let Some(after) = rest.trim_start().strip_prefix('+') {
            text = after;
            continue;
        }
        let differs = |(one, other): (Written, Written)| (one.0 - other.0).abs() > one.1 + other.1 + 1e-9;
        if total.zip(earlier).is_some_and(differs) {
            return None;
        }
        match rest.trim_start().strip_prefix('=').filter(|after| !after.starts_with('>')) {
            Some(after) => (text, earlier, total) = (after, total.or(earlier), Some((0.0, 0.0))),
            None => return Some((total?, rest)),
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
