//! The counts that a line of a suite lists, in the ways that people write them.

use plyworks_chess::Position;
use plyworks_chess::notation::{Operation, Record};
use plyworks_text::{excerpt, slips};

/// The words that may stand around a depth and its count. A table without a header has columns.
const LABELS: [&str; 5] = ["column", "depth", "perft", "nodes", "d"];
/// The standard opcodes that may have a number, without their own digits.
const REMARKS: [&str; 14] =
    ["id", "c", "v", "bm", "am", "dm", "pv", "ce", "acd", "acn", "acs", "eco", "hmvc", "fmvn"];

/// A position with its known counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(super) line: usize,
    pub(super) id: Option<String>,
    pub(super) position: Position,
    /// Depths with their counts, the shallowest first.
    pub(super) counts: Vec<(u32, u128)>,
    passed_over: Vec<String>,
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
        let (mut counts, mut passed_over) = (Vec::new(), Vec::new());
        for Operation { opcode, operands, .. } in &record.operations {
            let text = format!("{opcode} {}", operands.join(" "));
            let next_depth = counts.last().map_or(1, |&(depth, _)| u32::saturating_add(depth, 1));
            match read_operation(&text.to_ascii_lowercase(), next_depth) {
                Some(Meaning::Counts(more)) => counts.extend(more),
                Some(Meaning::OtherNumber) => passed_over.push(opcode.clone()),
                Some(Meaning::Remark) => {}
                None => {
                    let text = excerpt(&text.replacen("column ", "D", 1));
                    return Err(format!(
                        "`{text}` is not a depth with its count, such as `D3 8902`"
                    ));
                }
            }
        }
        counts.sort_unstable();
        counts.dedup();
        if counts.is_empty() {
            return Err("the position has no counts: write them as in `;D1 20 ;D2 400`".into());
        } else if let Some([(depth, a), (_, b)]) = counts.array_windows().find(|[a, b]| a.0 == b.0)
        {
            return Err(format!("depth {depth} has two counts, {a} and {b}"));
        } else if record.operands("column").is_some() {
            check_not_a_depth(&record.position, &counts)?;
        }
        let id = record.operands("id").map(|words| words.join(" "));
        Ok(Self { line, id, position: record.position, counts, passed_over })
    }

    /// Its line in the file.
    #[doc(hidden)]
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its name, if it has one.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The position to count from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Depths with their counts, the shallowest first. There is at least one.
    pub fn counts(&self) -> &[(u32, u128)] {
        &self.counts
    }

    /// The opcodes that have a number, but not a count of paths: `captures 34`.
    #[doc(hidden)]
    pub fn passed_over(&self) -> &[String] {
        &self.passed_over
    }

    /// The same case without its counts beyond `depth`, unless that leaves none.
    pub fn up_to(mut self, depth: u32) -> Option<Self> {
        self.counts.retain(|&(listed, _)| listed <= depth);
        (!self.counts.is_empty()).then_some(self)
    }
}

/// In a table without a header, `3,8902` may be a depth and its count.
fn check_not_a_depth(position: &Position, counts: &[(u32, u128)]) -> Result<(), String> {
    let &[(1, first), (2, second)] = counts else { return Ok(()) };
    let moves = position.legal_moves();
    let replies = moves.iter().map(|&mv| position.after(mv).legal_moves().len()).sum::<usize>();
    let may_be_depth = (1..=u128::from(second.max(2).ilog2())).contains(&first);
    if may_be_depth && [first, second] != [moves.len() as u128, replies as u128] {
        return Err(format!(
            "{first} may be a depth or the count at depth 1: give the table a header, such as \
             `fen,depth,nodes` or `fen,D1,D2`"
        ));
    }
    Ok(())
}

enum Meaning {
    Counts(Vec<(u32, u128)>),
    OtherNumber,
    Remark,
}

/// What an operation in lower case is, or `None` if it is a count gone wrong.
fn read_operation(operation: &str, next_depth: u32) -> Option<Meaning> {
    let label = operation.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    let has_number = operation.contains(|c: char| c.is_ascii_digit());
    if label.is_empty() && !operation.starts_with(['#', '/']) || LABELS.contains(&label) {
        read_counts(operation, label, next_depth).map(Meaning::Counts)
    } else if !has_number || label.is_empty() || REMARKS.contains(&label) {
        Some(Meaning::Remark)
    } else {
        // `Dl 15`, `E3 1197`, `prft 3 1197` and `l197` are slips, and no opcodes.
        let is_slip = label.len() == 1 || LABELS.iter().any(|known| slips(label, known) == 1);
        (!is_slip).then_some(Meaning::OtherNumber)
    }
}

fn read_counts(operation: &str, label: &str, next_depth: u32) -> Option<Vec<(u32, u128)>> {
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
