//! Cuts the text of a game into tokens. Nothing here needs a board, and no text is an error.

mod comment;
mod tag;
mod word;

use plyworks_chess::notation::plain_char;
pub use tag::Tag;

use crate::{GameResult, marks};

/// No token depends on text that lies further than this beyond its end.
pub const LOOKAHEAD: usize = 32 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag(Tag<'a>),
    /// It starts like a tag, but does not end like one.
    BrokenTag,
    Comment(&'a str),
    UnclosedComment,
    /// `12.` has one dot, and `12...` three.
    Number {
        value: u32,
        dots: u8,
    },
    /// A move, if the game is sound.
    Word,
    /// A sign of check or mate that stands apart from its move.
    Check,
    Mark(u8),
    Open,
    Close,
    Result(GameResult),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    /// Where the token before the latest one ends, and where the latest one starts and ends.
    previous_end: usize,
    start: usize,
    end: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, previous_end: 0, start: 0, end: 0 }
    }

    pub fn start(&self) -> usize {
        self.start
    }

    pub fn end(&self) -> usize {
        self.end
    }

    /// The latest token as it was written.
    #[inline]
    pub fn lexeme(&self) -> &'a str {
        &self.text[self.start..self.end]
    }

    /// The text from the latest token on.
    pub fn onwards(&self) -> &'a str {
        &self.text[self.start..]
    }

    /// The line breaks before the latest token: 1 if it starts a line, and more after a blank one.
    pub fn line_breaks(&self) -> usize {
        self.text.as_bytes()[self.previous_end..self.start].iter().filter(|&&b| b == b'\n').count()
    }

    /// Makes the latest token `length` bytes long.
    pub fn stretch(&mut self, length: usize) {
        self.end = self.start + length;
    }

    /// Passes over ordinary moves and their numbers, for a reader that only looks for
    /// the end of the game. The last word stays, as it may begin something else.
    pub fn skip_plain_moves(&mut self) {
        static IS_PLAIN: [bool; 256] = byte_set(b" .+#=abcdefghxKQRBN0123456789");
        let is_plain = |&&byte: &&u8| IS_PLAIN[usize::from(byte)];
        let rest = &self.text.as_bytes()[self.end..];
        let mut length = 0;
        loop {
            // Eight bytes to a branch, and then the few that are left.
            let all_plain =
                |word: &&[u8; 8]| word.iter().fold(true, |all, byte| all & is_plain(&byte));
            length += 8 * rest[length..].as_chunks().0.iter().take_while(all_plain).count();
            length += rest[length..].iter().take_while(is_plain).count();
            match rest[length..] {
                [b'O', b'-', b'O', b' ', ..] => length += 3,
                // A line that starts with a later move goes on with the same game.
                [b'\n', b'1'..=b'9', b'0'..=b'9', b'.', ..] | [b'\n', b'2'..=b'9', b'.', ..] => {
                    length += 1
                }
                _ => break,
            }
        }
        let plain = rest[..length].trim_ascii_end();
        self.end += plain.iter().rposition(|&byte| byte == b' ').unwrap_or(0);
    }

    fn next_of_any_kind(&mut self) -> Option<Token<'a>> {
        // After moves and their numbers, tags are the commonest tokens.
        if let Some((tag, rest)) = self.onwards().strip_prefix('[').and_then(tag::strip) {
            self.end = self.text.len() - rest.len();
            return Some(tag);
        }
        self.skip_filler();
        self.start = self.end;
        let text = self.onwards();
        let (token, length) = common_token(text.as_bytes())
            .or_else(|| any_token(text).map(|(token, rest)| (token, text.len() - rest.len())))?;
        self.end += length;
        Some(token)
    }

    /// Passes over spaces, stray dots and commas, a web page's `<br>`, and lines that start with `%`.
    fn skip_filler(&mut self) {
        let bytes = self.text.as_bytes();
        while let Some(&byte) = bytes.get(self.end) {
            self.end += match byte {
                b' ' | b'\n' => 1,
                b'0'..=b';' | b'='..=0x7f => return,
                _ => match self.unusual_filler() {
                    Some(length) => length,
                    None => return,
                },
            };
        }
    }

    fn unusual_filler(&self) -> Option<usize> {
        let (before, rest) = self.text.split_at(self.end);
        let c = rest.chars().next()?;
        let starts_line =
            || matches!(before.trim_end_matches('\u{feff}').as_bytes(), [] | [.., b'\n']);
        match plain_char(c) {
            None | Some(' ' | '.' | ',') => Some(c.len_utf8()),
            Some('%') if starts_line() => Some(first_line(rest).len()),
            Some('<') => line_break(rest).map(str::len),
            _ => None,
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        self.previous_end = self.end;
        self.start = self.end + usize::from(matches!(bytes.get(self.end), Some(b' ' | b'\n')));
        let Some((token, length)) = common_token(&bytes[self.start..]) else {
            return self.next_of_any_kind();
        };
        self.end = self.start + length;
        Some(token)
    }
}

/// A clean move or move number, and its length. It is what [`any_token`] would find, sooner.
#[inline(always)]
fn common_token(bytes: &[u8]) -> Option<(Token<'static>, usize)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    let (value, digits) = match *bytes {
        [b'A'..=b'h', ..] => return word::clean_length(bytes).map(|length| (Token::Word, length)),
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', b'.', ..] => (10 * digit(tens) + digit(ones), 2),
        [ones @ b'1'..=b'9', b'.', ..] => (digit(ones), 1),
        _ => return None,
    };
    let is_before_move = matches!(bytes[digits + 1..], [b'A'..=b'z', ..] | [b' ', b'A'..=b'z', ..]);
    is_before_move.then_some((Token::Number { value, dots: 1 }, digits + 1))
}

/// The token that `text` starts with, and the text after it.
fn any_token(text: &str) -> Option<(Token<'_>, &str)> {
    let first = text.chars().next()?;
    let after_first = &text[first.len_utf8()..];

    let found = match plain_char(first)? {
        '[' => tag::strip(after_first),
        '{' => Some(comment::strip(after_first)),
        ';' => {
            let (comment, rest) = after_first.split_at(first_line(after_first).len());
            Some((Token::Comment(comment), rest))
        }
        '(' => in_brackets(after_first).or(Some((Token::Open, after_first))),
        ')' => Some((Token::Close, after_first)),
        '0'..='9' | '½' | '*' => GameResult::strip(text)
            .map(|(result, rest)| (Token::Result(result), rest))
            .or_else(|| number(text)),
        'a'..='z' | 'A'..='Z' => None,
        _ => marks::strip(text).map(|(mark, rest)| (Token::Mark(mark), rest)),
    };
    Some(found.unwrap_or_else(|| word::strip(text)))
}

/// What is no variation although `(` came before it: `(!)`, `(1-0)`, `(=)` for the offer of a draw, or
/// `(D)` where a book prints a diagram.
fn in_brackets(text: &str) -> Option<(Token<'static>, &str)> {
    // Most brackets open a variation, which is longer than any of these.
    memchr::memchr(b')', at_most(text, 16).as_bytes())?;
    let (token, rest) = match GameResult::strip(text) {
        Some((GameResult::Unknown, _)) => return None,
        Some((result, rest)) => (Token::Result(result), rest),
        // `($13)` is how a variation with nothing but a mark is written.
        None if text.starts_with('$') => return None,
        None if text.starts_with("D)") => (Token::Mark(marks::DIAGRAM), &text[1..]),
        None => marks::strip(text).map(|(mark, rest)| (Token::Mark(mark), rest))?,
    };
    Some((token, strip_plain(rest, ")")?))
}

/// `12.`, `12...`, `12. …`, `12.-` or a bare `12`. Without its dot, 0 starts castling or a null move.
fn number(text: &str) -> Option<(Token<'static>, &str)> {
    let digit = |c| plain_char(c)?.to_digit(10);
    let mut rest = text.trim_start_matches(|c| digit(c).is_some());
    let mut digits = text[..text.len() - rest.len()].chars().filter_map(digit);
    let value = digits.try_fold(0_u32, |value, digit| value.checked_mul(10)?.checked_add(digit));
    let is_dotted = rest.strip_prefix('.').is_some_and(|after| !after.starts_with(['0', '5']));
    let value = value.filter(|&value| value > 0 || is_dotted)?;
    let mut dots = 0_u8;
    loop {
        let spaced = strip_spaces(rest);
        let Some(after_dot) = strip_plain(spaced, ".") else { break };
        dots = dots.saturating_add(if spaced.starts_with(['…', '⋯', '‥']) { 3 } else { 1 });
        rest = after_dot;
    }
    if let Some(after_dash) = strip_plain(rest, "-")
        && dots > 0
        && rest.starts_with('-')
        && strip_plain(after_dash, "-").is_none()
    {
        rest = after_dash;
    }
    Some((Token::Number { value, dots }, rest))
}

/// The text after `prefix`, which may be written with look-alikes.
#[inline]
pub fn strip_plain<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    if text.starts_with(|c: char| c.is_ascii_graphic() && !prefix.starts_with(c)) {
        return None;
    }
    let mut chars = text.chars();
    let is_match = prefix.chars().all(|wanted| chars.next().and_then(plain_char) == Some(wanted));
    is_match.then_some(chars.as_str())
}

/// The line break in HTML that `text` starts with.
fn line_break(text: &str) -> Option<&'static str> {
    let starts = |tag: &&str| at_most(text, tag.len()).eq_ignore_ascii_case(tag);
    ["<br>", "<br/>", "<br />"].into_iter().find(starts)
}

/// The text after any spaces on this line.
fn strip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c| c != '\n' && plain_char(c).is_none_or(|c| c == ' '))
}

pub fn first_line(text: &str) -> &str {
    &text[..memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())]
}

/// The start of `text`, at most `bytes` long.
pub fn at_most(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

const fn byte_set(mut members: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    while let [first, rest @ ..] = members {
        set[*first as usize] = true;
        members = rest;
    }
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cut_finds_the_same_tokens() {
        let pieces = [
            "e4", "Nf3", "exd6", "e8", "Qxf7", "O-O", "1", "12", "0", ".", " ", " ", " ", "\n",
            "+", "#", "-", "=", "Q", "N", "x", ":", "ep", "e.p.", "(", ")", "ch", "a", "p", "…",
            "\u{a0}",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100_000 {
            let text: String = (0..12).filter_map(|_| random.choice(pieces)).collect();
            if let Some((token, length)) = common_token(text.as_bytes()) {
                assert_eq!(any_token(&text), Some((token, &text[length..])), "{text:?}");
            }
        }
    }
}
