//! Cuts a line of a divide into moves, numbers and words.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    /// As UCI writes it if it has both squares, and else as it was written.
    Move(String),
    Integer(u128),
    /// `depth 3` or `perft(3)`.
    Depth,
    /// A FEN, a fraction, a time of day, or a number with a unit attached.
    Other,
    /// In lower case.
    Word(String),
}

/// The first alternative that fits counts. What none fits is punctuation.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x)
        (?<fen> \w+ (?:/\w+){7} (?:\s+[wb]\s+[\w-]+\s+[\w-]+ (?:\s+\d+\s+\d+)? )? )
      | \b (?:[A-Z]|[pnbrqk])? (?i: (?<from>[a-h][1-8]) \s* (?:-?-?>|[-x:,–→]|to)? \s* [pnbrqk]?
           (?<to>[a-h][1-8]) (?: (?:[=/]|\s?\(|\s)? (?<piece>[nbrq]) | (?<king>[kp]) | \s?\(?ep )? ) \b
      | \b (?<san> (?:[KQRBN][a-h]?[1-8]?x?|[a-h]x)? [a-h][1-8] (?:=?[QRBN])?
           | [Oo0]-[Oo0](?:-[Oo0])? ) \b
      | \b (?<depth> (?i: (?:depth|ply|plies)\W{0,3} | (?:perft|divide)\s?[(\[]? ) (?:[12]?\d|3[0-2]) ) \b
      | \b (?<rate> (?i: [a-z]+ \s* (?:/|per\s) \s* (?:m?s|sec|second) ) ) \b
      | \b (?<grouped> [1-9]\d{0,2} (?:[,._'’\x20\u{a0}\u{202f}]\d{3})+ ) \b
      | \b (?<other> \d+ (?:[.,:]\d+)+ [a-z]* | \d+ (?:[mnuµ]?s|sec) ) \b
      | \b (?<integer> \d+ ) \b
      | (?<word> [\w\u{b5}\u{c0}-\u{1fff}\u{3040}-\u{d7ff}%]+ )";
    Regex::new(pattern).expect("the pattern is valid")
});

static COLOUR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b\[[\d;]*m").expect("the pattern is valid"));

pub fn tokens(line: &str) -> Vec<Token> {
    let letter = |c| ('♔'..='♟').zip("KQRBN KQRBN ".chars()).find(|pair| pair.0 == c);
    let plain = |c| letter(c).map_or(c, |(_, letter)| letter);
    let line: String = COLOUR.replace_all(line, "").chars().map(plain).collect();
    TOKEN.captures_iter(&line).map(|found| token(&found)).collect()
}

fn token(found: &Captures) -> Token {
    let part = |name| found.name(name).map(|part| part.as_str());
    if let Some((from, to)) = part("from").zip(part("to")) {
        // In `e2e4 n = 600`, only the rank tells that `n` is no knight.
        let is_attached = |_: &&str| to.ends_with(['1', '8']) || !found[0].contains([' ', '(']);
        let piece = part("piece").filter(is_attached).or(part("king")).unwrap_or_default();
        Token::Move([from, to, piece].concat().to_ascii_lowercase())
    } else if let Some(name) = part("san") {
        Token::Move(name.into())
    } else if let Some(number) = part("grouped").or(part("integer")) {
        let digits = number.replace(|c: char| !c.is_ascii_digit(), "");
        digits.parse().map_or(Token::Other, Token::Integer)
    } else if let Some(word) = part("word").or(part("rate").map(|_| "nps")) {
        Token::Word(word.to_lowercase())
    } else if part("depth").is_some() {
        Token::Depth
    } else {
        Token::Other
    }
}
