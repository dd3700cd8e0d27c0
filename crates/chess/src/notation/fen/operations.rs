//! The operations that follow the position in EPD: `bm Qg6; id "WAC.001";` or `;D1 20 ;D2 400`.

use crate::notation::plain_char;

/// One operation of EPD.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Operation {
    /// Its first word, as written: `bm`, `id`, `D4`.
    pub opcode: String,
    /// The words after it. A text in quotes is one operand, and comes without them.
    pub operands: Vec<String>,
}

/// Opcodes that are recognised even where a semicolon is missing.
const COMMON: [&str; 11] =
    ["bm", "am", "id", "dm", "pv", "ce", "acd", "acn", "acs", "hmvc", "fmvn"];

/// The operations in `text`, or `None` if it is more likely a field of the FEN gone wrong. That is
/// less likely if the FEN `is_whole`, up to its en passant square.
pub fn read(text: &str, is_whole: bool) -> Option<Vec<Operation>> {
    let text = text.trim_start();
    // Some suites are tables, with commas between the columns.
    let separator = if text.starts_with(',') { ',' } else { ';' };
    let operations: Vec<_> = split(text, separator).into_iter().flat_map(part).collect();
    let is_ended = text.contains(separator) || operations.len() > 1;
    let is_sound = |Operation { opcode, operands }: &Operation| {
        let stem = opcode.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
        // `c0` is a comment and `D4` a depth, but `d9` is more likely a square gone wrong.
        let is_known = is_common(stem)
            || stem.eq_ignore_ascii_case("perft")
            || stem == "D"
            || (matches!(stem, "c" | "d" | "v") && text.contains([separator, '"']));
        let is_word = stem.starts_with(|c: char| c.is_ascii_alphabetic())
            && stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let is_like_a_field = stem.len() == 1 || stem.contains(['K', 'Q']);
        let may_be_opcode = !is_like_a_field || (is_whole && operations.len() > 1);
        text.starts_with(separator)
            || (is_known && !operands.is_empty())
            || (is_word && may_be_opcode && stem != "moves" && is_ended)
    };
    operations.first().is_none_or(is_sound).then_some(operations)
}

pub fn is_common(opcode: &str) -> bool {
    COMMON.iter().any(|known| known.eq_ignore_ascii_case(opcode))
}

struct Word {
    text: String,
    is_quoted: bool,
}

/// The words between two semicolons. They are one operation, unless a semicolon is missing.
fn part(words: Vec<Word>) -> Vec<Operation> {
    let is_comment = |opcode: &str| matches!(opcode.as_bytes(), [b'c', b'0'..=b'9']);
    let mut operations = Vec::<Operation>::new();
    for (at, Word { text, is_quoted }) in words.iter().enumerate() {
        // An opcode needs an operand, and `c3` is a move unless that is in quotes.
        let is_opcode = |next: &Word| is_common(text) || (is_comment(text) && next.is_quoted);
        let is_opcode = !is_quoted && words.get(at + 1).is_some_and(is_opcode);
        let has_ended = |open: &Operation| {
            let is_free_text = is_comment(&open.opcode) && !words[at - 1].is_quoted;
            is_opcode && !open.operands.is_empty() && !is_free_text
        };
        match operations.last_mut() {
            Some(open) if !has_ended(open) => open.operands.push(text.clone()),
            _ => operations.push(Operation { opcode: text.clone(), operands: Vec::new() }),
        }
    }
    operations
}

pub fn find<'a>(operations: &'a [Operation], opcode: &str) -> Option<&'a [String]> {
    let found = operations.iter().find(|operation| operation.opcode.eq_ignore_ascii_case(opcode));
    found.map(|operation| operation.operands.as_slice())
}

/// The words between the separators.
fn split(text: &str, separator: char) -> Vec<Vec<Word>> {
    let is_quote = |c: &char| plain_char(*c) == Some('"');
    let (mut operations, mut words) = (Vec::new(), Vec::new());
    let mut chars = text.chars().peekable();
    while let Some(first) = chars.next() {
        let is_in_word = |c: &char| *c != separator && plain_char(*c) != Some(' ') && !is_quote(c);
        if first == separator {
            operations.push(std::mem::take(&mut words));
        } else if is_quote(&first) {
            let mut quoted = String::new();
            while let Some(c) = chars.next().filter(|c| !is_quote(c)) {
                let escaped = chars.next_if(|next| c == '\\' && matches!(next, '"' | '\\'));
                quoted.push(escaped.unwrap_or(c));
            }
            words.push(Word { text: quoted, is_quoted: true });
        } else if is_in_word(&first) && plain_char(first).is_some() {
            let others = std::iter::from_fn(|| chars.next_if(is_in_word));
            words
                .push(Word { text: [first].into_iter().chain(others).collect(), is_quoted: false });
        }
    }
    operations.push(words);
    operations
}
