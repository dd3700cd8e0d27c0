//! Splitting text, where whatever stands in quotes is one word.

use std::borrow::Cow;

use crate::draft::Name;

/// What Markdown puts around code.
pub const FENCE: &str = "```";

/// The lines, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The characters that are not in quotes, each with its place. A quote opens only where a word
/// begins, so that the apostrophes of `S'` and `O'Hare` are letters.
pub fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut closing, mut previous) = (None, ' ');
    text.char_indices().filter(move |&(_, c)| {
        let before = std::mem::replace(&mut previous, c);
        match (closing, c) {
            (Some(quote), _) => closing = Some(quote).filter(|&quote| quote != c),
            (None, '\'') if before.is_alphanumeric() || before == '\'' => return true,
            (None, '"' | '\'') => closing = Some(c),
            (None, '“') => closing = Some('”'),
            (None, '‘') => closing = Some('’'),
            (None, _) => return true,
        }
        false
    })
}

pub fn has(text: &str, signs: &[char]) -> bool {
    text.contains(signs) && unquoted(text).any(|(_, c)| signs.contains(&c))
}

/// The trimmed pieces between the characters for which `is_cut` holds.
pub fn split(text: &str, is_cut: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut pieces, mut begin) = (Vec::new(), 0);
    for (place, cut) in unquoted(text).filter(|&(_, c)| is_cut(c)) {
        pieces.push(text[begin..place].trim());
        begin = place + cut.len_utf8();
    }
    pieces.push(text[begin..].trim());
    pieces
}

pub fn split_once<'a>(text: &'a str, signs: &[char]) -> Option<(&'a str, &'a str)> {
    let (place, sign) = unquoted(text).find(|(_, c)| signs.contains(c))?;
    Some((text[..place].trim(), text[place + sign.len_utf8()..].trim()))
}

/// The line up to a `#` or `//` that begins a word. Tabs stay, since they may mark empty cells.
pub fn without_comment(line: &str) -> &str {
    if line.starts_with(FENCE) {
        return "";
    }
    let is_comment = |&(place, _): &(usize, char)| {
        (line[place..].starts_with('#') || line[place..].starts_with("//"))
            && line[..place].chars().next_back().is_none_or(char::is_whitespace)
    };
    let comment = line.contains(['#', '/']).then(|| unquoted(line).find(is_comment)).flatten();
    let line = comment.map_or(line, |(place, _)| &line[..place]);
    line.trim_matches(|c: char| c.is_whitespace() && c != '\t')
}

/// What stands between the quotes, if the whole text is in quotes. `""` is one quote, as in CSV.
pub fn in_quotes(text: &str) -> Option<Name<'_>> {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inner =
        pairs.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))?;
    unquoted(text).next().is_none().then(|| match inner.contains("\"\"") {
        true => Cow::Owned(inner.trim().replace("\"\"", "\"")),
        false => Cow::Borrowed(inner.trim()),
    })
}

/// The text without its quotes, if it has any.
pub fn spelled(text: &str) -> Name<'_> {
    in_quotes(text).unwrap_or(Cow::Borrowed(text))
}

/// Whether a heading is one of these words, whatever its capitals, spaces and signs.
pub fn is_one_of(heading: &str, words: &[&str]) -> bool {
    let letters = heading.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    words.iter().any(|word| word.chars().eq(letters.clone()))
}

pub const START: &[&str] = &["start", "startnode", "startstate", "initial", "initialstate"];
pub const GOAL: &[&str] = &["goal", "goals", "goalnode", "goalnodes", "goalstate", "goalstates"];
pub const EDGES: &[&str] = &["edges", "graph", "arcs", "roads", "costs", "edgecosts"];
pub const ESTIMATES: &[&str] = &[
    "h",
    "heuristic",
    "heuristics",
    "heuristicvalues",
    "hvalue",
    "hvalues",
    "estimate",
    "estimates",
];
