//! Cuts a tree's text into tokens, in whatever spelling a sheet or an editor gave them.

use super::SyntaxError;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// What typesetting puts for a minus: the true sign, dashes and hyphens.
const MINUSES: [char; 6] = ['−', '–', '—', '‐', '‑', '－'];
/// Keeps sums, and the windows of Star1, clear of overflow.
const LARGEST: f64 = 1e100;
const LONGEST_NAME: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// An opening bracket, with the one that closes it.
    Open(char),
    Close(char),
    /// A comma or a semicolon.
    Separator(char),
    Colon,
    Equals,
    Unknown,
    Number(f64),
    Name(String),
    End,
}

/// What lies between a token and the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    None,
    Space,
    Line,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub gap: Gap,
    pub offset: usize,
}

pub struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    pub fn error(&self, offset: usize, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.text, offset, message)
    }

    pub fn next(&mut self) -> Result<Token, SyntaxError> {
        let gap = self.skip_gap();
        let offset = self.text.len() - self.rest.len();
        let (kind, length) = read(self.rest).map_err(|message| self.error(offset, message))?;
        self.rest = &self.rest[length..];
        Ok(Token { kind, gap, offset })
    }

    /// Skips spaces, and comments from `#` to the end of the line.
    fn skip_gap(&mut self) -> Gap {
        let start = self.rest;
        self.rest = self.rest.trim_start_matches(is_space);
        while self.rest.starts_with('#') {
            let comment = self.rest.find(['\n', '\r']).unwrap_or(self.rest.len());
            self.rest = self.rest[comment..].trim_start_matches(is_space);
        }
        match &start[..start.len() - self.rest.len()] {
            "" => Gap::None,
            gap if gap.contains(['\n', '\r']) => Gap::Line,
            _ => Gap::Space,
        }
    }
}

/// Whether a name reads back as itself without quotation marks.
pub fn is_bare_name(name: &str) -> bool {
    read(name).is_ok_and(|(kind, length)| length == name.len() && kind == Kind::Name(name.into()))
}

/// The name in the first pair of quotation marks that it does not itself hold.
pub fn quoted(name: &str) -> String {
    let (open, close) =
        QUOTES.into_iter().find(|&(_, close)| !name.contains(close)).unwrap_or(QUOTES[0]);
    format!("{open}{name}{close}")
}

/// The token at the start of `text`, and its length in bytes.
fn read(text: &str) -> Result<(Kind, usize), String> {
    let Some(first) = text.chars().next() else { return Ok((Kind::End, 0)) };
    if let Some(kind) = punctuation(first) {
        return Ok((kind, first.len_utf8()));
    }
    if let Some(&(open, close)) = QUOTES.iter().find(|&&(open, _)| open == first) {
        let line = text[open.len_utf8()..].split(['\n', '\r']).next().unwrap_or_default();
        let (inside, _) =
            line.split_once(close).ok_or(format!("this name has no closing {close}"))?;
        return Ok((name(inside)?, open.len_utf8() + inside.len() + close.len_utf8()));
    }
    let ends_word = |c| is_space(c) || c == '#' || punctuation(c).is_some();
    let word = text.split(ends_word).next().unwrap_or(text);
    let is_name = first.is_alphabetic() || first == '_';
    Ok((if is_name { name(word)? } else { Kind::Number(number(word)?) }, word.len()))
}

fn punctuation(c: char) -> Option<Kind> {
    match c {
        ',' | ';' => Some(Kind::Separator(c)),
        ':' => Some(Kind::Colon),
        '=' => Some(Kind::Equals),
        '?' => Some(Kind::Unknown),
        _ => BRACKETS.iter().find_map(|&(open, close)| match c {
            _ if c == open => Some(Kind::Open(close)),
            _ if c == close => Some(Kind::Close(close)),
            _ => None,
        }),
    }
}

fn name(text: &str) -> Result<Kind, String> {
    if text.chars().nth(LONGEST_NAME).is_some() {
        return Err(format!("a name may have at most {LONGEST_NAME} characters"));
    }
    Ok(Kind::Name(text.into()))
}

/// A decimal, a fraction or a percentage.
fn number(word: &str) -> Result<f64, String> {
    let shown = || word.chars().take(20).collect::<String>();
    let plain = word.replace(MINUSES, "-");
    let decimal = |text: &str| text.parse::<f64>().ok();
    let value = match (plain.split_once('/'), plain.strip_suffix('%')) {
        (Some((above, below)), _) => {
            decimal(above).zip(decimal(below)).map(|(above, below)| above / below)
        }
        (None, Some(percent)) => decimal(percent).map(|percent| percent / 100.0),
        (None, None) => decimal(&plain),
    };
    match value {
        _ if word.contains('∞') => {
            Err("values must be finite: for ∞, write a large number".into())
        }
        None => Err(format!("`{}` is not a number", shown())),
        Some(0.0) if word.starts_with("000") => {
            Err("write numbers without a thousands separator".into())
        }
        Some(value) if value.abs() <= LARGEST => Ok(value),
        Some(_) => {
            Err(format!("`{}` is not a number between -{LARGEST:e} and {LARGEST:e}", shown()))
        }
    }
}

/// Byte-order marks and zero-width spaces come along with pasted text.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}
