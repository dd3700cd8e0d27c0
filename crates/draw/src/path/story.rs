//! The steps of a search for a path, in words.

use itertools::Itertools;
use plyworks_search::path::trace::{Node, Step, Trace};
use plyworks_search::path::{Fate, Side};
use plyworks_search::sort::InOrder;
use plyworks_search::trace::number;

/// So many children of one fate are named in a sentence.
const MOST_NAMED: usize = 12;

/// What an algorithm goes by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// The order in which nodes came.
    Age,
    G,
    H,
    Sum,
}

/// A trace, with what it takes to tell it.
#[derive(Clone, Copy)]
pub struct Story<'a> {
    pub trace: &'a Trace,
    pub measure: Measure,
    /// Whether the search keeps a set of the states that it has reached.
    pub remembers: bool,
}

/// `3`, `∞`.
pub(super) fn cost(value: f64) -> String {
    number(value).replace('+', "")
}

impl Story<'_> {
    /// `140+253=393`, `g=140` or `h=253`; nothing where only the order counts.
    pub fn figures(&self, node: usize) -> String {
        let Node { g, h, f, .. } = self.trace.nodes[node];
        match self.measure {
            Measure::Age => String::new(),
            Measure::G => format!("g={}", cost(g)),
            Measure::H => format!("h={}", cost(h)),
            Measure::Sum => format!("{}+{}={}", cost(g), cost(h), cost(f)),
        }
    }

    /// `Sibiu (140+253=393)`.
    pub fn entry(&self, node: usize) -> String {
        let Node { name, side, .. } = &self.trace.nodes[node];
        let back = if *side == Side::Backward { " back" } else { "" };
        match self.figures(node).as_str() {
            "" => name.clone(),
            figures => format!("{name} ({figures}{back})"),
        }
    }

    /// `Limit 2` or `Bound 393`, at the first step of a pass.
    pub fn pass(&self, step: usize) -> Option<String> {
        let bound =
            self.trace.steps[step].bound.filter(|_| self.trace.pass_until(step).len() == 1)?;
        let what = if self.measure == Measure::Sum { "Bound" } else { "Depth limit" };
        Some(format!("{what} {}", cost(bound)))
    }

    /// What happens at a step.
    pub fn sentences(&self, index: usize) -> String {
        let Step { node, is_cut_off, ref children, .. } = self.trace.steps[index];
        let is_goal = self.trace.end == Some(node)
            && children.is_empty()
            && index + 1 == self.trace.steps.len();
        let remark = match () {
            _ if is_goal && self.trace.nodes[node].meeting.is_none() => ": it is a goal",
            _ if is_cut_off => ": it is at the limit",
            _ if children.is_empty() => ": it leads nowhere",
            _ => "",
        };
        let mut sentences = Vec::from_iter(self.pass(index));
        sentences.push(format!("Take {}{remark}", self.entry(node)));
        let fates = children.iter().map(|&child| wording(self.trace.nodes[child].fate));
        for words @ (before, after) in fates.unique().in_order_of(|words| words.0 != "Add") {
            let own =
                children.iter().filter(|&&child| wording(self.trace.nodes[child].fate) == words);
            let name = |&child: &usize| match self.trace.nodes[child].fate {
                Fate::BeyondBound => self.entry(child),
                _ => self.trace.nodes[child].name.clone(),
            };
            sentences.push(format!("{before} {}{after}", listed(own.map(name), MOST_NAMED)));
        }
        let meetings = children.iter().map(|&child| &self.trace.nodes[child]);
        sentences.extend(meetings.filter_map(|Node { name, meeting, .. }| {
            Some(format!("The sides meet at {name}, on a path that costs {}", cost((*meeting)?)))
        }));
        sentences.join(". ") + "."
    }

    /// The first so many nodes of the frontier after a step.
    pub fn frontier(&self, step: usize, most: usize) -> String {
        listed(self.trace.steps[step].frontier.iter().map(|&node| self.entry(node)), most)
    }

    /// The first so many states that have been reached by then, if the search keeps track.
    pub fn reached(&self, step: usize, most: usize) -> Option<String> {
        self.remembers.then(|| listed(self.trace.reached(step).into_iter(), most))
    }
}

/// What goes before and after the names of the children that meet a fate.
fn wording(fate: Fate) -> (&'static str, &'static str) {
    match fate {
        Fate::Replaces(_) => ("Replace", " on the frontier"),
        Fate::Reopened => ("Reopen", ", now cheaper"),
        Fate::Waiting => ("Skip", " (on the frontier)"),
        Fate::Expanded => ("Skip", " (expanded)"),
        Fate::Cycle => ("Skip", " (on this path)"),
        Fate::BeyondBound => ("Beyond the bound:", ""),
        Fate::Goal => ("Generate", ": it is a goal"),
        _ => ("Add", ""),
    }
}

fn listed(mut items: impl Iterator<Item = impl std::fmt::Display>, most: usize) -> String {
    let named = items.by_ref().take(most).join(", ");
    match items.count() {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}
