//! For terminals that show only ASCII.

/// Spells out the mathematical and typographic signs that plyworks writes. Other characters, such as
/// those in a user's names, stay as they are.
#[doc(hidden)]
pub fn to_ascii(text: &str) -> String {
    const SPELLINGS: [(char, &str); 11] = [
        ('α', "alpha"),
        ('β', "beta"),
        ('ε', "eps"),
        ('∞', "inf"),
        ('≥', ">="),
        ('≤', "<="),
        ('≈', "~"),
        ('−', "-"),
        ('×', "x"),
        ('…', "..."),
        ('±', "+/-"),
    ];
    SPELLINGS.iter().fold(text.into(), |text, &(sign, spelling)| text.replace(sign, spelling))
}
