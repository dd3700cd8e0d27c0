//! Where a comment in braces ends.
//!
//! A comment may quote a tag, and a comment that was never closed must not swallow the next game.
//! The next brace after the tag tells them apart: `}` closes this comment, and `{` opens another.

use super::{LOOKAHEAD, Token, at_most, tag};

/// The comment whose `{` came before `text`, and the text after it.
pub fn strip(text: &str) -> (Token<'_>, &str) {
    let closed_at = |end: usize| (Token::Comment(&text[..end]), &text[end + 1..]);
    for at in memchr::memchr2_iter(b'}', b'[', text.as_bytes()) {
        if text.as_bytes()[at] == b'}' {
            return closed_at(at);
        }
        if tag::starts(&text[at + 1..]) {
            let ahead = at_most(&text[at..], LOOKAHEAD).as_bytes();
            return match memchr::memchr2(b'{', b'}', ahead) {
                Some(brace) if ahead[brace] == b'}' => closed_at(at + brace),
                _ => (Token::UnclosedComment, &text[at..]),
            };
        }
    }
    (Token::UnclosedComment, "")
}
