//! The counts that a line of a suite lists, in the ways that people write them.

use plyworks_chess::Position;
use plyworks_chess::notation::Record;
use plyworks_text::excerpt;

/// A position with its known counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(super) line: usize,
    pub(super) position: Position,
    /// Depths with their counts, the shallowest first.
    pub(super) counts: Vec<(u32, u128)>,
}

impl Case {
    /// The counts in the operations of the EPD record on a `line`, or what is wrong with them.
    ///
    /// They may be written `;D1 20 ;D2 400`, `;perft 2 = 400`, `;2 400`, or as a plain list from
    /// depth 1, `,20,400`. Other operations, such as `id`, are passed over.
    ///
    /// ```
    /// # use plyworks_chess::notation::Record;
    /// # use plyworks_chess_perft::suite::Case;
    /// let case = |counts| Case::new(1, &Record::read(&format!("k7/8/8/8/8/8/8/K7 w - -{counts}")).unwrap());
    /// assert_eq!(case(" ;D1 3 ;D2 9")?, case(",3,9")?);
    /// # Ok::<(), String>(())
    /// ```
    #[doc(hidden)]
    pub fn new(line: usize, record: &Record) -> Result<Self, String> {
        let mut counts = Vec::new();
        for operation in &record.operations {
            let text = format!("{} {}", operation.opcode, operation.operands.join(" "));
            let next_depth = counts.last().map_or(1, |&(depth, _)| u32::saturating_add(depth, 1));
            counts.extend(read_counts(&text, next_depth).ok_or_else(|| {
                format!(
                    "`{}` is not a depth with its count, such as `D3 8902`",
                    excerpt(text.trim())
                )
            })?);
        }
        if counts.is_empty() {
            return Err("the position has no counts: write them as in `;D1 20 ;D2 400`".into());
        }
        counts.sort_unstable();
        Ok(Self { line, position: record.position, counts })
    }

    /// The same case without its counts beyond `depth`, unless that leaves none.
    pub fn up_to(mut self, depth: u32) -> Option<Self> {
        self.counts.retain(|&(listed, _)| listed <= depth);
        (!self.counts.is_empty()).then_some(self)
    }
}

/// The counts in one operation: none if it is of another kind, and `None` if it is garbled.
fn read_counts(operation: &str, next_depth: u32) -> Option<Vec<(u32, u128)>> {
    const LABELS: [&str; 4] = ["depth", "perft", "nodes", "d"];
    let operation = operation.to_ascii_lowercase();
    let label = operation.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    if operation.starts_with(['#', '/']) || !(label.is_empty() || LABELS.contains(&label)) {
        return Some(Vec::new());
    }

    let before_comment = operation.split(['#', '/']).next().unwrap_or_default();
    let digits =
        LABELS.iter().fold(before_comment.to_owned(), |text, label| text.replace(label, " "));
    let words = digits.split([' ', ':', '=', '(', ')']).filter(|word| !word.is_empty());
    let numbers: Vec<u128> = words.map(read_number).collect::<Option<_>>()?;
    match numbers.as_chunks() {
        ([], &[count]) if label.is_empty() => Some(vec![(next_depth, count)]),
        (pairs @ [_, ..], []) => {
            pairs.iter().map(|&[depth, count]| Some((depth.try_into().ok()?, count))).collect()
        }
        _ => None,
    }
}

/// Digits, which may be grouped in threes.
fn read_number(word: &str) -> Option<u128> {
    let groups: Vec<&str> = word.trim_end_matches(',').split([',', '.', '\'', '_']).collect();
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}
