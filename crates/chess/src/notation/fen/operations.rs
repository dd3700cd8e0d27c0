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

/// Opcodes that are recognised even where the semicolon is missing, without their digits.
const COMMON: [&str; 12] =
    ["bm", "am", "id", "dm", "pv", "ce", "acd", "acn", "acs", "hmvc", "fmvn", "perft"];

/// The operations in `text`, or `None` if it is more likely a field of the FEN gone wrong.
pub fn read(text: &str) -> Option<Vec<Operation>> {
    let text = text.trim_start();
    // Some suites are tables, with commas between the columns.
    let separator = if text.starts_with(',') { ',' } else { ';' };
    let operations: Vec<_> = split(text, separator)
        .into_iter()
        .filter_map(|words| {
            let (opcode, operands) = words.split_first()?;
            Some(Operation { opcode: opcode.clone(), operands: operands.to_vec() })
        })
        .collect();
    let is_sound = |Operation { opcode, operands }: &Operation| {
        let stem = opcode.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
        // `c0` is a comment and `D4` a depth, but `d9` is more likely a square gone wrong.
        let is_common = COMMON.iter().any(|known| known.eq_ignore_ascii_case(stem))
            || stem == "D"
            || (matches!(stem, "c" | "d" | "v") && text.contains([separator, '"']));
        let is_word = stem.len() > 1 && stem.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
        let is_like_castling = stem.contains(['K', 'Q']);
        text.starts_with(separator)
            || (is_common && !operands.is_empty())
            || (is_word && !is_like_castling && stem != "moves" && text.contains(separator))
    };
    operations.first().is_none_or(is_sound).then_some(operations)
}

pub fn find<'a>(operations: &'a [Operation], opcode: &str) -> Option<&'a [String]> {
    let found = operations.iter().find(|operation| operation.opcode.eq_ignore_ascii_case(opcode));
    found.map(|operation| operation.operands.as_slice())
}

/// The words of each operation.
fn split(text: &str, separator: char) -> Vec<Vec<String>> {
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
            words.push(quoted);
        } else if is_in_word(&first) && plain_char(first).is_some() {
            let others = std::iter::from_fn(|| chars.next_if(is_in_word));
            words.push([first].into_iter().chain(others).collect());
        }
    }
    operations.push(words);
    operations
}
