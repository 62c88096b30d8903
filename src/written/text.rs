//! Removes from an answer what a learning platform, or a numbered list, has added to it.

/// Tags that end a line, and tags that only change the look of their text. Any other is left, and so is refused: text
/// that is struck out, for one, is not part of the answer.
const BLOCK_TAGS: [&str; 13] =
    ["p", "div", "br", "pre", "ol", "ul", "li", "table", "tbody", "tr", "h3", "h4", "h5"];
const INLINE_TAGS: [&str; 10] = ["span", "b", "i", "u", "em", "strong", "code", "font", "sub", "sup"];
/// `&amp;` comes last, so that what it gives is not read again.
const ENTITIES: [(&str, &str); 12] = [
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&gt;", ">"),
    ("&lt;", "<"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#039;", "'"),
    ("&uarr;", "↑"),
    ("&larr;", "←"),
    ("&rarr;", "→"),
    ("&darr;", "↓"),
    ("&amp;", "&"),
];

/// The words with which the label of an answer ends.
const LABELS: [&str; 12] = [
    "answer",
    "solution",
    "path",
    "move",
    "trace",
    "order",
    "expanded",
    "réponse",
    "chemin",
    "coup",
    "ordre",
    "développés",
];

/// The answer as plain text, with `\n` for every line end. A platform's rich-text box exports it as HTML.
pub(crate) fn plain(answer: &str) -> String {
    let text = answer.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}'], "");
    // In `<U><R>` the brackets hold moves.
    let text = if text.contains("</") || text.contains("<br") { without_tags(&text) } else { text };
    ENTITIES.iter().fold(text, |text, (entity, meaning)| text.replace(entity, meaning))
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once('>').and_then(|(tag, after)| {
            let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next()?.to_ascii_lowercase();
            let gap = match name.as_str() {
                "td" | "th" => " ",
                name if BLOCK_TAGS.contains(&name) => "\n",
                name => INLINE_TAGS.contains(&name).then_some("")?,
            };
            Some([gap, after])
        });
        text.extend(known.unwrap_or(["<", piece]));
    }
    text
}

/// Whether a plain text gives no answer. Moodle writes `-` for a question that was left out.
pub(crate) fn is_blank(text: &str) -> bool {
    let core = text.trim_matches(|c: char| c.is_whitespace() || "-–—_.?/'\"[]".contains(c));
    core.is_empty() || core.eq_ignore_ascii_case("n/a")
}

/// Removes a label such as `Answer:` or `My path =` from the start of a text.
pub(crate) fn without_label(text: &str) -> &str {
    let is_label = |label: &str| {
        let last_word = label.split_whitespace().next_back().unwrap_or_default().to_lowercase();
        !label.contains('\n') && LABELS.contains(&last_word.as_str())
    };
    text.split_once([':', '=']).filter(|(label, _)| is_label(label.trim())).map_or(text, |(_, rest)| rest)
}

/// Removes a `1. `, `2) `, `3: `, `#4 `, `- ` or `* ` from the start of a line.
pub(crate) fn without_numbering(line: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let text = line.trim_start();
    let after_number = |text| Some(str::strip_prefix(text, is_digit)?.trim_start_matches(is_digit));
    let after_mark = match text.strip_prefix('#') {
        Some(rest) => after_number(rest).map(|rest| rest.trim_start_matches(['.', ')', ':'])),
        None => {
            after_number(text).map_or(text.strip_prefix(['-', '*']), |it| it.strip_prefix(['.', ')', ':']))
        }
    };
    after_mark.and_then(|rest| rest.strip_prefix(char::is_whitespace)).unwrap_or(line)
}

/// A file's text with `\n` for every line end, and without a Markdown code block's marks around it.
/// Every line keeps its number.
pub(crate) fn file_text(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let fenced = text.trim_end().strip_prefix("```").and_then(|it| it.strip_suffix("```")?.split_once('\n'));
    fenced.map(|(_language, inside)| format!("\n{inside}")).unwrap_or(text)
}
