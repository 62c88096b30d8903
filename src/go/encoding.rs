//! Finds the encoding that an SGF file names in its `CA` property.
//!
//! This cannot wait until the file is parsed: in Shift JIS or Big5, half of a character can look like `\`. The `]` after
//! it would then not close its comment, and the next property would be lost without a word.

use super::Error;

/// The encodings in which that can happen, each with the ways in which its name ends, in files that Go programs write.
const TWO_BYTES: [(&str, &[&str]); 4] = [
    ("shift_jis", &["shiftjis", "sjis", "932", "31j", "kanji"]),
    ("big5", &["big5", "big5hkscs", "950"]),
    ("gb18030", &["gb2312", "gbk", "gb18030", "936"]),
    ("euc-kr", &["euckr", "949", "5601", "56011987"]),
];

/// The name of the encoding to read the file in. A file that is valid UTF-8 has none, since editors convert files to
/// UTF-8 and leave `CA` as it was. It fails if the file cannot be read safely without a name that it does not give.
pub fn declared_encoding(bytes: &[u8]) -> Result<Option<String>, Error> {
    let is_utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    if is_utf16 || str::from_utf8(bytes).is_ok() {
        return Ok(None);
    }
    let declared = String::from_utf8_lossy(bytes).split_inclusive(']').find_map(|piece| {
        let (name, value) = piece.strip_suffix(']')?.rsplit_once('[')?;
        let before_name = name.trim_end().strip_suffix("CA")?;
        (!before_name.ends_with(|c: char| c.is_ascii_uppercase())).then(|| value.trim().to_ascii_lowercase())
    });
    let letters = declared.as_deref().unwrap_or_default().replace(['-', '_', ' '], "");
    match TWO_BYTES.iter().find(|(_, endings)| endings.iter().any(|ending| letters.ends_with(ending))) {
        Some(&(name, _)) => Ok(Some(name.to_owned())),
        None if bytes.windows(2).any(|pair| !pair[0].is_ascii() && pair[1] == b'\\') => {
            Err(Error::SgfEncoding)
        }
        None => Ok(declared),
    }
}
