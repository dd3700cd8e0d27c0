//! One search for a path, in words.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::paths::{self, Traced, cost_text};
use plyworks_registry::PathFinding;
use plyworks_search::path::trace::Node;

use crate::console::Console;
use crate::output::{Table, TableFormat, layout, number, shortened};

/// So much of a frontier, and of the states that have been reached, is shown at each step.
const MOST_WAITING: usize = 12;
const MOST_REACHED: usize = 20;
const MOST_BOARDS: usize = 4;

/// `moves` are the rows of `--all-moves`.
pub fn solution(finding: &PathFinding, moves: &[String]) -> String {
    let mut lines = vec![paths::result(finding)];
    lines.extend(finding.flaws.iter().map(|flaws| paths::judgement("The heuristic", flaws)));
    lines.extend(path(finding));
    let headings = std::iter::once("All moves").chain(std::iter::repeat(""));
    lines.extend(headings.zip(moves).map(|(heading, row)| format!("{heading:11}{row}")));
    if finding.reason.is_none() || finding.report.counts.generated > 0 {
        let (method, time) = (paths::method(finding), number::time(finding.report.time));
        lines.push(format!("Search     {method}: {}, {time}", work(finding)));
    }
    lines.join("\n")
}

/// One line: `cost 3: 6 5 8`.
pub fn brief(finding: &PathFinding) -> String {
    match (finding.cost(), finding.report.stop) {
        (Some(cost), _) => format!("cost {}: {}", cost_text(cost), joined(&finding.line)),
        (None, Some(stop)) => format!("unknown ({stop})"),
        (None, None) => "no path".into(),
    }
}

/// The states, if the moves are named for them, and otherwise the moves.
fn path(finding: &PathFinding) -> Option<String> {
    let states = paths::route(finding);
    Some(match states.get(1..).filter(|rest| !rest.is_empty())? == finding.line {
        true => format!("Path       {}", joined(states)),
        false => format!("Moves      {}", joined(&finding.line)),
    })
}

fn joined(names: &[impl AsRef<str>]) -> String {
    let names = || names.iter().map(AsRef::as_ref);
    shortened(&names().join(if names().any(|name| name.contains(' ')) { ", " } else { " " }))
}

fn work(finding: &PathFinding) -> String {
    let counts = finding.report.counts;
    let expanded = number::counted(counts.expanded, "node", "nodes");
    format!("{expanded} expanded, {} generated", number::grouped(counts.generated))
}

pub fn show_trace(traced: &Traced, console: &Console, format: TableFormat) -> Result<()> {
    match format {
        TableFormat::Json => console.json(traced),
        TableFormat::Text => console.print(console.spell(&trace(traced))),
        _ => console.print(steps(traced, console).render(format, console.ascii)?),
    }
}

fn trace(traced: &Traced) -> String {
    let (story, finding) = (traced.story(), &traced.search.finding);
    // Long names, such as those of boards, would bury the steps.
    let is_long = story.trace.nodes.iter().any(|node| node.name.contains('/'));
    let [waiting, reached] = if is_long { [MOST_BOARDS; 2] } else { [MOST_WAITING, MOST_REACHED] };
    let width = story.trace.steps.len().to_string().len();
    let step = |index: usize| {
        let frontier = Some(story.frontier(index, waiting)).filter(|list| !list.is_empty());
        let lists = [
            ("frontier", frontier.or(Some("empty".into()))),
            ("reached", story.reached(index, reached)),
        ];
        let lists = lists.into_iter().filter_map(|(heading, list)| {
            Some(hanging(&format!("{:width$}  {heading:10}", ""), &list?))
        });
        let first = hanging(&format!("{:>width$}  ", index + 1), &story.sentences(index));
        std::iter::once(first).chain(lists).join("\n")
    };
    let mut result = traced.conclusions().iter().map(|text| layout::wrapped(text)).collect_vec();
    result.extend(path(finding));
    if !is_long && !story.trace.steps.is_empty() {
        result.push(format!("Order      {}", joined(&story.trace.order())));
    }
    result.push(format!("Search     {}", work(finding)));
    let heading = format!("{}.\n{}", traced.title(), layout::wrapped(&traced.conventions()));
    let parts = [heading, (0..story.trace.steps.len()).map(step).join("\n"), result.join("\n")];
    parts.iter().filter(|part| !part.is_empty()).join("\n\n")
}

/// The text after its label, and on a terminal wrapped to stay clear of it.
fn hanging(label: &str, text: &str) -> String {
    let Some(width) = layout::width() else { return format!("{label}{text}") };
    let indent = " ".repeat(label.len());
    textwrap::fill(
        text,
        textwrap::Options::new(width).initial_indent(label).subsequent_indent(&indent),
    )
}

fn steps(traced: &Traced, console: &Console) -> Table {
    let story = traced.story();
    let mut table =
        Table::default().numbers("step").words("taken").numbers("g").numbers("h").numbers("f");
    table = table.words("frontier").words("reached").words("what happens");
    for (index, step) in story.trace.steps.iter().enumerate() {
        let Node { ref name, g, h, f, .. } = story.trace.nodes[step.node];
        let [g, h, f] = [g, h, f].map(cost_text);
        let reached = story.reached(index, usize::MAX).unwrap_or_default();
        let (frontier, text) = (story.frontier(index, usize::MAX), story.sentences(index));
        let cells = [(index + 1).to_string(), name.clone(), g, h, f, frontier, reached, text];
        table.push(cells.map(|cell| console.spell(&cell)));
    }
    table
}
