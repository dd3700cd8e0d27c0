//! Undoes what word processors, web pages and other keyboards do to plain text.

/// The character that `c` is a look-alike of, or else `c` itself; `None` if it is invisible.
///
/// ```
/// # use plyworks_chess::notation::plain_char;
/// let russian_keyboard = "О–О Вс4";
/// assert_eq!(String::from_iter(russian_keyboard.chars().filter_map(plain_char)), "O-O Bc4");
/// ```
#[inline]
#[doc(hidden)]
pub fn plain_char(c: char) -> Option<char> {
    if c.is_ascii_graphic() { Some(c) } else { unusual_char(c) }
}

/// Cyrillic and Greek letters, above the Latin ones and the digit that they pass for.
const TWINS: [&str; 2] = [
    "АВСЕНКМОРТХЗаЬьсԁеһкорхΑΒΕΗΚΜΝΟΡΤΧακορχɡ", //
    "ABCEHKMOPTX3abbcdehkopxABEHKMNOPTXakopxg",
];

fn unusual_char(c: char) -> Option<char> {
    let nth_after = |first: char, period: u32| ((c as u32 - first as u32) % period) as u8;
    Some(match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        // Variation selectors, which follow a figurine, and the byte order mark.
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        // DOS ends a file with Ctrl-Z, and C a string with a zero.
        _ if c.is_whitespace() || matches!(c, '\u{1a}' | '\0') => ' ',
        '‐'..='―' | '−' | '⁃' | '─' | '﹘' | '﹣' | '˗' => '-',
        '․' | '…' | '‥' | '⋯' | '·' | '∙' | '⋅' | '•' | '。' | '﹒' => '.',
        '×' | '✕' | '✖' | '⨯' => 'x',
        '∶' | '꞉' => ':',
        '⁄' | '∕' => '/',
        '†' => '+',
        '‡' | '♯' | '≠' => '#',
        '∗' | '✱' => '*',
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' | '「' | '」' | '『' | '』' => '"',
        '‘' | '’' | '‚' | '‛' | '‹' | '›' | '′' | '´' => '\'',
        // The full-width forms of East Asian keyboards.
        '！'..='～' => char::from(b'!' + nth_after('！', 94)),
        // Bold and italic alphabets, as social media fake them.
        '𝐀'..='𝚣' => match nth_after('𝐀', 52) {
            capital @ ..26 => char::from(b'A' + capital),
            small => char::from(b'a' + small - 26),
        },
        '𝟎'..='𝟿' => char::from(b'0' + nth_after('𝟎', 10)),
        // Each foreign twin takes two bytes.
        _ => TWINS[0].find(c).map_or(c, |at| char::from(TWINS[1].as_bytes()[at / 2])),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_twin_becomes_the_letter_below_it() {
        assert_eq!(String::from_iter(TWINS[0].chars().filter_map(plain_char)), TWINS[1]);
    }
}
