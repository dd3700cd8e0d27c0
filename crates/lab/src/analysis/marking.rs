//! Reads a student's answer, and marks it against a worksheet's key.
//!
//! ```text
//! sheet: 12
//! value: 7
//! move: C
//! pruned: #4 G
//! E alpha: -inf
//! ```

use std::collections::BTreeMap;

use itertools::Itertools;
use plyworks_draw::trace::{Blank, Part};
use plyworks_search::trace::{StepKind, Trace};
use plyworks_text::excerpt;

use super::Worksheet;
use crate::LabError;

/// The version of an answer. One without a line `format:` has the first.
const FORMAT: &str = "1";

/// Two decimal places will do for a mean.
const TOLERANCE: f64 = 0.005_01;

/// What is written for each part of each node.
type Entries = BTreeMap<(usize, Part), String>;

/// A student's answer, as lines of `LABEL: TEXT`.
pub struct Submission<'a> {
    /// The number of the sheet, if it names one.
    pub sheet: Option<usize>,
    /// The number of each line, its label and its text.
    lines: Vec<(usize, &'a str, &'a str)>,
}

/// How an answer has done.
#[derive(Clone, Debug)]
pub struct Marks {
    /// For each of the root's value, the best move and the pruned leaves that is asked for,
    /// whether it is right.
    pub parts: Vec<(Part, bool)>,
    /// The first thing, in the order of the search, that is wrong or missing.
    pub slip: Option<Slip>,
}

/// A blank that has a wrong answer, or none.
#[derive(Clone, Debug)]
pub struct Slip {
    /// The name of its node.
    pub node: String,
    /// The question and its answer.
    pub blank: Blank,
    /// What the student has.
    pub given: Option<String>,
}

impl<'a> Submission<'a> {
    /// Splits the text into its lines. What they mean depends on the sheet.
    pub fn read(text: &'a str) -> Result<Self, LabError> {
        let mut submission = Self { sheet: None, lines: Vec::new() };
        for (line, number) in text.lines().zip(1..).filter(|line| !line.0.trim().is_empty()) {
            let wrong = |why: &str| at_line(number, why.into());
            let parts = line.split_once([':', '=']).map(|(a, b)| (a.trim(), b.trim()));
            let (label, text) =
                parts.ok_or(wrong("write it as in `value: 7` or `pruned: #4 #7`"))?;
            if label.eq_ignore_ascii_case("format") {
                if text != FORMAT {
                    return Err(wrong(&format!("this program reads only format {FORMAT}")));
                }
            } else if !label.eq_ignore_ascii_case("sheet") {
                submission.lines.push((number, label, text));
            } else if submission.sheet.is_none() {
                submission.sheet = Some(text.parse().map_err(|_| wrong("a sheet has a number"))?);
            } else {
                return Err(wrong("a second sheet begins: give each answer a file of its own"));
            }
        }
        Ok(submission)
    }

    fn entries(&self, trace: &Trace) -> Result<Entries, LabError> {
        let mut entries = BTreeMap::new();
        for &(number, label, text) in &self.lines {
            let mut add = || {
                let (node, part) = read_label(trace, label)?;
                if entries.contains_key(&(node, part)) {
                    return Err(format!("`{}` has been answered already", excerpt(label)));
                }
                match part {
                    Part::Pruned => entries.extend(branches(trace, text)?),
                    _ if text.is_empty() => {}
                    Part::Alpha | Part::Beta | Part::Value if read_number(text).is_none() => {
                        let text = excerpt(text);
                        return Err(format!("`{text}` is not a number such as 7, 2.5 or -inf"));
                    }
                    _ => _ = entries.insert((node, part), text.into()),
                }
                Ok(())
            };
            add().map_err(|why| at_line(number, why))?;
        }
        Ok(entries)
    }
}

impl Worksheet<'_> {
    /// The root's value, the best move and the pruned leaves are needed, or without pruning every
    /// value. The rest is marked if it is given.
    pub fn mark(&self, submission: &Submission<'_>) -> Result<Marks, LabError> {
        let entries = submission.entries(self.trace)?;
        let given = |blank: &Blank| entries.get(&(blank.node, blank.part));
        let is_needed = |blank: &Blank| match blank.part {
            Part::Pruned | Part::Move => true,
            Part::Value => blank.node == 0 || !self.prunes(),
            _ => false,
        };
        let is_right = |blank: &Blank| match given(blank) {
            Some(given) => blank.right.iter().any(|right| is_same(given, right)),
            None => !is_needed(blank),
        };
        let mut key = self.key();
        key.extend(entries.keys().filter_map(|&at| self.uncalled_for(at, &key)).collect_vec());

        let part = |part| {
            let mut needed = key.iter().filter(|it| it.part == part && is_needed(it)).peekable();
            needed.peek()?;
            Some((part, needed.all(is_right)))
        };
        // What is wrong tells more than what is missing.
        let slip = key.iter().filter(|it| !is_right(it)).min_by_key(|it| given(it).is_none());
        Ok(Marks {
            parts: [Part::Value, Part::Move, Part::Pruned].into_iter().filter_map(part).collect(),
            slip: slip.map(|blank| Slip {
                node: self.trace.nodes[blank.node].name.clone(),
                blank: blank.clone(),
                given: given(blank).cloned(),
            }),
        })
    }

    /// A blank with no right answer, for an entry about something that does not happen.
    fn uncalled_for(&self, (id, part): (usize, Part), key: &[Blank]) -> Option<Blank> {
        let (node, mut steps) = (&self.trace.nodes[id], self.trace.steps.iter());
        let name = &node.name;
        let (right, why) = match part {
            _ if key.iter().any(|blank| (blank.node, blank.part) == (id, part)) => return None,
            Part::Pruned if self.prunes() || id == 0 => return None,
            Part::Pruned => ("searched", "This search prunes nothing.".into()),
            // A cutoff at the last child prunes nothing, and may be named or not.
            Part::Cutoff
                if steps.any(|it| it.node == id && matches!(it.kind, StepKind::Cutoff(_))) =>
            {
                return None;
            }
            _ if !node.visited => ("none", format!("The search never comes to {name}.")),
            _ => ("none", format!("{name} has no {} in this search.", part.name())),
        };
        Some(self.blank(id, part, right, why))
    }
}

impl Slip {
    /// `the value of B is given as 4. B returns 3: …`
    pub fn describe(&self) -> String {
        let Blank { name, why, .. } = &self.blank;
        match &self.given {
            Some(given) => format!("{name} is given as {}. {why}", excerpt(given)),
            None if self.blank.part == Part::Pruned => "the line `pruned:` is missing.".into(),
            None => format!("{name} is not given. {why}"),
        }
    }
}

/// `pruned`, `move`, or a node and a part, such as `B alpha`. The root and `value` go without saying.
fn read_label(trace: &Trace, label: &str) -> Result<(usize, Part), String> {
    let part = |word: &str| match word.to_lowercase().as_str() {
        "value" => Some(Part::Value),
        "alpha" | "α" => Some(Part::Alpha),
        "beta" | "β" => Some(Part::Beta),
        "cutoff" => Some(Part::Cutoff),
        _ => None,
    };
    let inner = |name: &str| node(trace, name).filter(|&id| !trace.nodes[id].children.is_empty());
    let read = match label.to_lowercase().split_whitespace().collect_vec()[..] {
        ["pruned"] => Some((0, Part::Pruned)),
        ["move"] | ["best", "move"] => Some((0, Part::Move)),
        ["value"] => Some((0, Part::Value)),
        [name] => inner(name).zip(Some(Part::Value)),
        [name, word] => inner(name).zip(part(word)),
        _ => None,
    };
    read.ok_or(format!(
        "cannot tell what `{}` is: write value, move, pruned, or an inner node with value, alpha, \
         beta or cutoff",
        excerpt(label)
    ))
}

/// For every node, whether the list prunes it: that is, all the leaves below it.
fn branches(trace: &Trace, list: &str) -> Result<Entries, String> {
    let mut is_skipped = vec![false; trace.nodes.len()];
    let names = list.split([' ', '\t', ',', ';']).filter(|name| !name.is_empty());
    for name in names.filter(|name| !name.eq_ignore_ascii_case("none")) {
        // A bare number could be a leaf's value as well as its place.
        let top = node(trace, name).ok_or(format!(
            "the tree has no `{}`: name inner nodes by their letters, and leaves as #1, #2, … from \
             the left",
            excerpt(name)
        ))?;
        trace.subtree(top).for_each(|below| is_skipped[below] = true);
    }
    let branch = |id: usize| {
        let mut leaves = trace.subtree(id).filter(|&at| trace.nodes[at].children.is_empty());
        let word = if leaves.all(|leaf| is_skipped[leaf]) { "pruned" } else { "searched" };
        ((id, Part::Pruned), word.into())
    };
    Ok((0..trace.nodes.len()).map(branch).collect())
}

fn node(trace: &Trace, name: &str) -> Option<usize> {
    trace.nodes.iter().position(|node| node.name.eq_ignore_ascii_case(name))
}

fn is_same(given: &str, right: &str) -> bool {
    match (read_number(given), read_number(right)) {
        (Some(given), Some(right)) => given == right || (given - right).abs() <= TOLERANCE,
        _ => given.eq_ignore_ascii_case(right),
    }
}

/// `3`, `≤2`, `-inf` or `7/3`. The sign of a bound is not marked.
fn read_number(text: &str) -> Option<f64> {
    let plain = text.trim_start_matches(['≤', '≥', '<', '>', '=']).replace(['−', '–'], "-");
    let plain = plain.replace('∞', "inf");
    let (above, below) = plain.split_once('/').unwrap_or((&plain, "1"));
    let value = above.trim().parse::<f64>().ok()? / below.trim().parse::<f64>().ok()?;
    (!value.is_nan()).then_some(value)
}

fn at_line(number: usize, why: String) -> LabError {
    LabError::BadInput(format!("line {number}: {why}"))
}
