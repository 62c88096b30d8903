//! Finds the encoding that an SGF file names in its `CA` property.
//!
//! This cannot wait until the file is parsed: in Shift JIS or Big5, half of a character can look like `\` or `]`.

/// The name of the encoding to read the file in. A file that is valid UTF-8 has none, since editors convert files to
/// UTF-8 and leave `CA` as it was.
pub fn declared_encoding(bytes: &[u8]) -> Option<String> {
    if str::from_utf8(bytes).is_ok() {
        return None;
    }
    String::from_utf8_lossy(bytes).split_inclusive(']').find_map(|piece| {
        let (name, value) = piece.strip_suffix(']')?.rsplit_once('[')?;
        let before_name = name.trim_end().strip_suffix("CA")?;
        (!before_name.ends_with(|c: char| c.is_ascii_uppercase())).then(|| value.to_owned())
    })
}
