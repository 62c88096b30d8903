//! Removes what carries no meaning: comments, table rules, quotes and the quirks of copied text.

/// The text with plain spaces, line ends, dashes and bars. Comments and rules leave empty lines.
pub(super) fn tidy(text: &str) -> String {
    let text: String = text.replace("\r\n", "\n").replace("&nbsp;", " ").chars().filter_map(plain).collect();
    let text = without_decimal_commas(&text);
    // Outside code, slashes split rows.
    let is_code = text.contains(['[', '{', '(']);
    let mut tidied = String::new();
    for line in without_block_comments(&text, is_code).lines() {
        let mut line = if has_failed_formula(line) { line } else { before(line, "#") };
        if line.trim_start().starts_with('%') {
            line = "";
        } else if is_code || line.trim_start().starts_with("//") {
            line = before(line, "//");
        }
        if !is_rule(line) && !is_fence(line) {
            tidied.push_str(&without_box(line).replace('`', " "));
        }
        tidied.push('\n');
    }
    tidied
}

/// French spreadsheets write 1 as `1,00`. That could be the tile 1 and then the blank, but a board has
/// only one blank, so three such places mean decimals.
fn without_decimal_commas(text: &str) -> String {
    let mut pieces = text.split(',');
    let (mut kept, mut removed) = (pieces.next().unwrap_or("").to_owned(), 0);
    for piece in pieces {
        let rest = piece.trim_start_matches('0');
        let is_digit = |c: char| c.is_ascii_digit();
        if kept.ends_with(is_digit)
            && rest.len() < piece.len()
            && !rest.starts_with(|c: char| c.is_alphanumeric() || c == '.')
        {
            (kept, removed) = (kept + rest, removed + 1);
        } else {
            kept = kept + "," + piece;
        }
    }
    if removed >= 3 { kept } else { text.to_owned() }
}

/// Cells may be split by dashes, as in `1-2-3`. A single dash, as in `1234-5678`, is the blank.
pub(super) fn without_separating_dashes(text: &str) -> String {
    let is_cell = |c: char| c.is_ascii_alphanumeric() || "_*.".contains(c);
    let splits = |at: usize| {
        let (before, from_dash) = text.split_at(at);
        before.ends_with(is_cell) && from_dash.chars().nth(1).is_some_and(|c| is_cell(c) || c == '-')
    };
    let are_separators = text.match_indices('-').filter(|&(at, _)| splits(at)).count() > 1;
    text.char_indices()
        .map(|(at, c)| if c == '-' && are_separators && splits(at) { ' ' } else { c })
        .collect()
}

/// The ASCII character that stands for this one, or none if it is invisible.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{1a}' => {
            return None;
        }
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        '"' | '\'' | '‘' | '’' | '“' | '”' => ' ',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' => '|',
        // Full-width forms of ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0)?,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// The bars of `| 4   6 |` are a box around the row. As separators, they would put an empty cell at its end.
fn without_box(line: &str) -> String {
    let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    if inside.is_some_and(|inside| !inside.contains('|')) { line.replace('|', " ") } else { line.to_owned() }
}

fn before<'a>(line: &'a str, marker: &str) -> &'a str {
    line.split_once(marker).map_or(line, |(kept, _)| kept)
}

/// A spreadsheet's `#REF!` is a bad cell. As a comment it would hide the rest of its row.
fn has_failed_formula(line: &str) -> bool {
    let errors = ["N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!", "NULL!"];
    line.split_once('#').is_some_and(|(_, rest)| errors.iter().any(|error| rest.starts_with(error)))
}

fn without_block_comments(mut text: &str, is_code: bool) -> String {
    let mut kept = String::new();
    while is_code
        && let Some((code, rest)) = text.split_once("/*")
        && let Some((_, rest)) = rest.split_once("*/")
    {
        kept = kept + code + " ";
        text = rest;
    }
    kept + text
}

/// Whether the line is a table's rule: `|---|:-:|`, `+---+---+` or `├───┼───┤`. A single dash is a blank.
fn is_rule(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '─'..='╿');
    line.matches(is_stroke).count() > 1 && line.chars().all(|c| is_stroke(c) || "+|: \t".contains(c))
}

/// The start or end of a Markdown code block.
fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|language| !language.contains([' ', '`']))
}
