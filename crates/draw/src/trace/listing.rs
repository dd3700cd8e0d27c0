//! Pseudocode for a page, and which of its lines belong to each step.
//!
//! `listings.txt` holds the course's pseudocode, each piece under `# NAME`. The words after a line's
//! `@` are its cues: the kinds of step at which it is lit.

use itertools::Itertools;
use plyworks_search::trace::{Role, Step, StepKind, Trace};

const LISTINGS: &str = include_str!("listings.txt");

/// One or more functions in pseudocode.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub(super) lines: Vec<String>,
    /// The cues of each line.
    cues: Vec<&'static str>,
    /// Remarks to show beneath the code.
    pub notes: Vec<String>,
}

impl Listing {
    /// The pieces of those names, one after the other.
    pub fn of(names: &[&str]) -> Self {
        let piece = |name| pieces().find(|piece| piece.0 == name).expect("a known name").1;
        let lines = names.iter().flat_map(|&name| piece(name).lines().chain([""]));
        let split = |line: &'static str| line.split_once(" @").unwrap_or((line, ""));
        let (mut lines, cues): (Vec<_>, _) =
            lines.map(split).map(|(code, cues)| (code.trim_end().to_owned(), cues)).unzip();
        lines.pop();
        Self { lines, cues, notes: Vec::new() }
    }

    /// Makes the code say that equality is not enough for a cutoff.
    pub fn cut_strictly(&mut self) {
        for line in &mut self.lines {
            *line = line.replace('≥', ">").replace('≤', "<");
        }
    }

    /// The numbers of the lines to light, from 0.
    pub(super) fn lit(&self, trace: &Trace, step: &Step) -> Vec<usize> {
        let is_last = trace.steps.last().is_some_and(|last| std::ptr::eq(last, step));
        let kind = match step.kind {
            StepKind::Enter => "enter",
            StepKind::Leaf => "leaf",
            StepKind::TableHit => "table",
            StepKind::Cutoff(_) => "cutoff",
            StepKind::Pass if is_last => "done",
            StepKind::Pass => "pass",
            _ => "update",
        };
        let phase = step.phase.map(|phase| phase.to_string());
        let kind = phase.as_deref().unwrap_or(kind);
        let role = match trace.nodes[step.node].role {
            Role::Max => "max",
            Role::Min => "min",
            _ => "chance",
        };
        let lines_of = |cue: &str| {
            self.cues.iter().positions(|cues| cues.split(' ').contains(cue)).collect_vec()
        };
        match lines_of(&format!("{role}-{kind}")) {
            // Only the outermost function ends the search.
            _ if kind == "done" => lines_of(kind).into_iter().take(1).collect(),
            lines if lines.is_empty() => lines_of(kind),
            lines => lines,
        }
    }

    /// The text of each piece, for the test that the course has the same.
    pub fn all() -> impl Iterator<Item = String> {
        pieces().map(|(name, _)| Self::of(&[name]).lines.join("\n"))
    }
}

fn pieces() -> impl Iterator<Item = (&'static str, &'static str)> {
    let piece = |text: &'static str| text.split_once('\n');
    LISTINGS.split("# ").filter_map(piece).map(|(name, code)| (name.trim_end(), code.trim_end()))
}
