//! Cuts a tree's text into tokens, in whatever spelling a sheet or an editor gave them.

use super::Fault;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// What typesetting puts for a minus: the true sign, dashes and hyphens.
const MINUSES: [char; 6] = ['−', '–', '—', '‐', '‑', '－'];
const ARROWS: [&str; 3] = ["->", "=>", "→"];
/// Each lasts to the end of its line. The last is the fence around code in Markdown.
const COMMENTS: [&str; 3] = ["#", "//", "```"];
const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// Keeps sums, and the windows of Star1, clear of overflow.
const LARGEST: f64 = 1e100;
const LONGEST_NAME: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    /// An opening bracket, with the one that closes it.
    Open(char),
    Close(char),
    /// A comma or a semicolon.
    Separator(char),
    /// A colon or an arrow.
    Colon,
    Equals,
    Missing,
    /// With its spelling.
    Number(f64, &'a str),
    /// With whether it is in quotation marks.
    Name(&'a str, bool),
    End,
}

/// What lies between a token and the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    None,
    Space,
    Line,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub gap: Gap,
    pub offset: usize,
    /// What stands before the first token of its line.
    pub margin: &'a str,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
    margin: &'a str,
    open_brackets: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        // Lisp quotes a list with a single mark.
        let is_quoted_list = text.starts_with("'(") && !text[1..].contains('\'');
        Self { text, rest: &text[usize::from(is_quoted_list)..], margin: "", open_brackets: 0 }
    }

    pub fn next(&mut self) -> Result<Token<'a>, Fault> {
        let gap = self.skip_gap();
        let offset = self.text.len() - self.rest.len();
        let (kind, length) = read(self.rest).map_err(|message| Fault::at(offset, message))?;
        self.rest = &self.rest[length..];
        match kind {
            Kind::Open(_) => self.open_brackets += 1,
            Kind::Close(_) => self.open_brackets = self.open_brackets.saturating_sub(1),
            _ => {}
        }
        Ok(Token { kind, gap, offset, margin: self.margin })
    }

    pub fn follows_comma(&self, offset: usize) -> bool {
        self.text[..offset].ends_with(',')
    }

    /// Skips spaces, comments, and the branches that are drawn at the left of an outline.
    fn skip_gap(&mut self) -> Gap {
        let (start, is_first) = (self.rest, self.rest.len() == self.text.len());
        let gap = loop {
            self.rest = self.rest.trim_start_matches(is_space);
            let gap = &start[..start.len() - self.rest.len()];
            let length = if COMMENTS.iter().any(|mark| self.rest.starts_with(mark)) {
                self.rest.find(LINE_ENDS).unwrap_or(self.rest.len())
            } else if self.open_brackets == 0 && (is_first || gap.contains(LINE_ENDS)) {
                branch_length(self.rest)
            } else {
                0
            };
            match length {
                0 => break gap,
                _ => self.rest = &self.rest[length..],
            }
        };
        if is_first || gap.contains(LINE_ENDS) {
            let margin = gap.rsplit(LINE_ENDS).next().unwrap_or_default();
            self.margin = margin.trim_start_matches('\u{feff}');
            Gap::Line
        } else if gap.is_empty() {
            Gap::None
        } else {
            Gap::Space
        }
    }
}

/// The bytes of a bullet or a drawn branch. A dash that touches a number is its sign.
fn branch_length(text: &str) -> usize {
    let is_drawn = |c| matches!(c, '\u{2500}'..='\u{257f}' | '•');
    let after_drawn = text.trim_start_matches(is_drawn);
    let after_typed = after_drawn.trim_start_matches(['|', '+', '-', '*', '`', '\\']);
    let is_apart = after_typed.starts_with(|c: char| is_space(c) || c.is_alphabetic());
    text.len() - if is_apart { after_typed } else { after_drawn }.len()
}

/// Whether a name reads back as itself without quotation marks.
pub fn is_bare_name(name: &str) -> bool {
    read(name) == Ok((Kind::Name(name, false), name.len()))
}

/// The name in the first pair of quotation marks that it does not itself hold.
pub fn quoted(name: &str) -> String {
    let (open, close) =
        QUOTES.into_iter().find(|&(_, close)| !name.contains(close)).unwrap_or(QUOTES[0]);
    format!("{open}{name}{close}")
}

/// The token at the start of `text`, and its length in bytes.
fn read(text: &str) -> Result<(Kind<'_>, usize), String> {
    let Some(first) = text.chars().next() else { return Ok((Kind::End, 0)) };
    if let Some(arrow) = ARROWS.iter().find(|&arrow| text.starts_with(arrow)) {
        return Ok((Kind::Colon, arrow.len()));
    }
    if let Some(kind) = punctuation(first) {
        return Ok((kind, first.len_utf8()));
    }
    if let Some(&(open, close)) = QUOTES.iter().find(|&&(open, _)| open == first) {
        let rest = &text[open.len_utf8()..];
        let end = rest.find([close, '\n', '\r']).filter(|&end| rest[end..].starts_with(close));
        let inside = &rest[..end.ok_or_else(|| format!("this name has no closing {close}"))?];
        return Ok((name(inside, true)?, open.len_utf8() + inside.len() + close.len_utf8()));
    }
    let ends_word = |&(place, c): &(usize, char)| {
        let is_arrow = || ARROWS.iter().any(|arrow| text[place..].starts_with(arrow));
        is_space(c) || c == '#' || punctuation(c).is_some() || is_arrow()
    };
    let word = &text[..text.char_indices().find(ends_word).map_or(text.len(), |end| end.0)];
    let kind = match word {
        _ if first.is_alphabetic() || first == '_' => name(word, false)?,
        // No number, but it may be the statistics of a node that has not been tried.
        "0/0" => Kind::Number(f64::NAN, word),
        _ => Kind::Number(number(word)?, word),
    };
    Ok((kind, word.len()))
}

fn punctuation(c: char) -> Option<Kind<'static>> {
    match c {
        ',' | ';' => Some(Kind::Separator(c)),
        ':' => Some(Kind::Colon),
        '=' => Some(Kind::Equals),
        '?' => Some(Kind::Missing),
        _ => BRACKETS.iter().find_map(|&(open, close)| match c {
            _ if c == open => Some(Kind::Open(close)),
            _ if c == close => Some(Kind::Close(close)),
            _ => None,
        }),
    }
}

fn name(text: &str, is_quoted: bool) -> Result<Kind<'_>, String> {
    if text.chars().nth(LONGEST_NAME).is_some() {
        return Err(format!("a name may have at most {LONGEST_NAME} characters"));
    }
    Ok(Kind::Name(text, is_quoted))
}

/// A decimal, a fraction or a percentage.
pub fn number(word: &str) -> Result<f64, String> {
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
        _ if word.contains('∞') || decimal(&plain).is_some_and(|_| plain.ends_with(['f', 'y'])) => {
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
