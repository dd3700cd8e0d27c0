//! Marks on a move or a position, such as `!?` and `±`. PGN numbers them: `$5`, `$16`.

use plyworks_chess::notation::plain_char;

use crate::tokens::strip_plain;

pub const NOVELTY: u8 = 146;
pub const DIAGRAM: u8 = 201;

/// Each sign with its number. A sign comes before any other that begins it.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 47] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("+--", 20), ("--+", 21), ("-++", 21), ("+-", 18), ("-+", 19),
    ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17),
    ("+/=", 14), ("+=", 14), ("⩲", 14), ("=/+", 15), ("=+", 15), ("⩱", 15),
    ("=/∞", 44), ("=∞", 44), ("=/~", 44), ("©", 44), ("=", 10), ("∞", 13), ("~", 13),
    ("⨀", 22), ("⊙", 22), ("○", 26), ("⟳", 32), ("↑↑", 32), ("↑", 36), ("→", 40),
    ("⇆", 132), ("⇄", 132), ("⨁", 138), ("⊕", 138), ("∆", 140), ("Δ", 140), ("⌓", 142),
];

/// The mark that `text` starts with, and the text after it.
pub fn strip(text: &str) -> Option<(u8, &str)> {
    if let Some(number) = text.strip_prefix('$') {
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        return Some((number[..number.len() - rest.len()].parse().ok()?, rest));
    }
    let first = text.chars().next().and_then(plain_char).filter(|c| !c.is_ascii_alphanumeric())?;
    let mut candidates = SIGNS.iter().filter(|(sign, _)| sign.starts_with(first));
    candidates.find_map(|&(sign, number)| Some((number, strip_plain(text, sign)?)))
}
