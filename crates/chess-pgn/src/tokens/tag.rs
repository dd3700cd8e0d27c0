//! A tag: `[White "Morphy, Paul"]`, with whatever quotation marks the writer's keyboard had.

use plyworks_chess::notation::plain_char;

use super::{LOOKAHEAD, Token, at_most, first_line, strip_plain, strip_spaces};
use crate::header;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    pub name: &'a str,
    /// What stands between the quotation marks.
    written: &'a str,
}

impl Tag<'_> {
    /// The value. A backslash escapes only a quotation mark or another backslash, so that
    /// `C:\games` stays as it is.
    pub fn value(&self) -> String {
        if !self.written.bytes().any(|byte| byte == b'\\' || byte == b'\n') {
            return self.written.into();
        }
        let mut chars = self.written.chars().peekable();
        let unescaped = std::iter::from_fn(|| match chars.next()? {
            '\\' => chars.next_if(|next| matches!(next, '"' | '\\')).or(Some('\\')),
            '\n' => Some(' '),
            c => Some(c),
        });
        unescaped.collect()
    }
}

/// Whether a name and a quotation mark follow the `[` that came before `text`.
pub fn starts(text: &str) -> bool {
    split_name(text).is_some_and(|(_, rest)| rest.starts_with(is_quote))
}

/// The tag whose `[` came before `text`, and the text after it.
pub fn strip(text: &str) -> Option<(Token<'_>, &str)> {
    clean(text).or_else(|| in_any_spelling(text))
}

/// `Name "value"]` with no escape in it, as nearly all tags are.
fn clean(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, rest) = text.split_at(text.bytes().position(|byte| !byte.is_ascii_alphabetic())?);
    let rest = rest.strip_prefix(" \"").filter(|_| !name.is_empty())?;
    let near = at_most(rest, LOOKAHEAD).as_bytes();
    let (written, after) = rest.split_at(memchr::memchr3(b'"', b'\\', b'\n', near)?);
    after.starts_with("\"]\n").then(|| (Token::Tag(Tag { name, written }), &after[2..]))
}

fn in_any_spelling(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, rest) = split_name(text)?;
    let near = at_most(rest, LOOKAHEAD);
    let (value, after) = match near.strip_prefix(is_quote) {
        Some(quoted) => {
            let standard = near.starts_with('"').then(|| standard_value(quoted)).flatten();
            match standard.or_else(|| loose_value(quoted)) {
                Some(found) => found,
                None => return Some((Token::BrokenTag, &rest[first_line(near).len()..])),
            }
        }
        // Without quotation marks, only the name tells a tag from a remark in brackets.
        None if header::is_known_tag(name) => {
            let end = near.find([']', '[', '\n'])?;
            (near[..end].trim(), near[end..].strip_prefix(']')?)
        }
        None => return None,
    };
    Some((Token::Tag(Tag { name, written: value }), &rest[near.len() - after.len()..]))
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let text = strip_spaces(text);
    let text = text.strip_prefix('\n').map_or(text, strip_spaces);
    let is_in_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '#');
    let (name, rest) = text.split_at(text.find(|c| !is_in_name(c))?);
    let rest = strip_spaces(rest.strip_prefix([':', '=']).unwrap_or(rest));
    let next_line = rest.strip_prefix('\n').map(strip_spaces);
    let rest = next_line.filter(|line| line.starts_with(is_quote)).unwrap_or(rest);
    // An apostrophe right after a word is part of it: `[White's idea]`.
    let is_possessive = strip_plain(&text[name.len()..], "'s ").is_some();
    (name.starts_with(char::is_alphanumeric) && !is_possessive).then_some((name, rest))
}

/// A value as the standard has it, up to the first `"` that is not escaped.
fn standard_value(text: &str) -> Option<(&str, &str)> {
    let mut at = 0;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => break,
            b'\n' => return None,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    let after = strip_spaces(&text[at + 1..]);
    let after = after.strip_prefix('\n').map_or(after, strip_spaces).strip_prefix(']')?;
    // In `"a ["b"] c"]` this was only the end of an inner quotation.
    let is_inner = text[..at].ends_with('[');
    (!is_inner || is_tag_end(after)).then_some((&text[..at], after))
}

/// A value that ends at the last quotation mark before its `]`. Mail may have broken its line once.
fn loose_value(text: &str) -> Option<(&str, &str)> {
    let (mut found, mut lines) = (None, 1);
    for at in memchr::memchr3_iter(b']', b'[', b'\n', text.as_bytes()) {
        let after = &text[at + 1..];
        match text.as_bytes()[at] {
            b']' => {
                let value = text[..at].trim_end().strip_suffix(is_quote);
                found = value.map(|value| (value, after)).or(found);
                if value.is_some() && is_tag_end(after) {
                    break;
                }
            }
            b'[' if starts(after) => break,
            b'\n' if found.is_some() || lines == 2 || after.starts_with(['[', '\n']) => break,
            b'\n' => lines += 1,
            _ => {}
        }
    }
    // French sets a space inside each guillemet.
    found.map(|(value, after)| (value.trim(), after))
}

/// Whether what follows a `]` is the end of the line, another tag, a comment or the first move.
fn is_tag_end(after: &str) -> bool {
    let after = strip_spaces(after);
    after.is_empty() || after.starts_with(['\n', '[', '{', ';']) || after.starts_with("1.")
}

fn is_quote(c: char) -> bool {
    matches!(plain_char(c), Some('"' | '\'' | '`'))
}
