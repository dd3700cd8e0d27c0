//! Notices text that was decoded in the wrong encoding.

/// Where decoded text first shows signs of the wrong encoding, and a warning about it. No western
/// language has four accented letters in a row, but Cyrillic or Greek read as Windows-1252 does.
pub fn doubt_about(text: &str) -> Option<(usize, &'static str)> {
    if text.is_ascii() {
        return None;
    }
    let mut accented = 0;
    let (at, _) = text.char_indices().find(|&(_, c)| {
        accented = if matches!(c, 'À'..='ÿ') { accented + 1 } else { 0 };
        accented == 4 || c == char::REPLACEMENT_CHARACTER
    })?;
    Some((at, "the text looks garbled: name its encoding, as in --encoding windows-1251"))
}
