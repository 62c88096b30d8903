//! Removes what carries no meaning: comments, table rules, quotes and the quirks of copied text.

/// The text with plain spaces, line ends, dashes and bars. Comments and rules leave empty lines.
pub(super) fn tidy(text: &str) -> String {
    let text: String = text.replace("\r\n", "\n").replace("&nbsp;", " ").chars().filter_map(plain).collect();
    // Outside code, slashes split rows.
    let is_code = text.contains(['[', '{', '(']);
    let mut tidied = String::new();
    for line in without_block_comments(&text, is_code).lines() {
        let mut line = if has_failed_formula(line) { line } else { before(line, "#") };
        if is_code || line.trim_start().starts_with("//") {
            line = before(line, "//");
        }
        if !is_rule(line) && !is_fence(line) {
            tidied.push_str(&line.replace('`', " "));
        }
        tidied.push('\n');
    }
    tidied
}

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

/// `|---|:-:|`, `+---+---+` or `├───┼───┤`. One dash alone is a blank.
fn is_rule(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '─'..='╿');
    line.matches(is_stroke).count() > 1 && line.chars().all(|c| is_stroke(c) || "+|: \t".contains(c))
}

/// The start or end of a Markdown code block.
fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|language| !language.contains([' ', '`']))
}
