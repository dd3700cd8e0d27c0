//! The answers about paths that are tables: a comparison, and a census.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::paths::{self, Census, Comparison, cost_text};
use plyworks_api::schema::stop_name;
use plyworks_lab::PathComparison;
use plyworks_registry::PathFinding;
use plyworks_search::Stop;

use crate::console::{self, Console};
use crate::output::{Table, TableFormat, layout, number};

pub fn show_comparison(answer: &Comparison, console: &Console, format: TableFormat) -> Result<()> {
    let comparison = &answer.comparison;
    let table = || comparison_table(comparison, format == TableFormat::Csv);
    match (format, comparison.rows.iter().map(|row| &row.reason).all_equal_value()) {
        (TableFormat::Json, _) => console.json(answer)?,
        (TableFormat::Text, Ok(Some(reason))) => console.print(console.spell(reason))?,
        (TableFormat::Text, _) => {
            let notes =
                notes(comparison).map(|note| format!("\n{}", layout::wrapped(&note))).join("");
            let gap = if notes.is_empty() { "" } else { "\n" };
            console.print(format_args!(
                "{}{gap}{}",
                table().text(console.ascii),
                console.spell(&notes)
            ))?;
        }
        _ => console.print(table().render(format, console.ascii)?)?,
    }
    if let Some(row) = comparison.disagreement() {
        console::error(format_args!(
            "{} has missed the cheapest path: `check` tells whether a heuristic overestimates",
            paths::method(row)
        ));
    }
    Ok(())
}

fn comparison_table(comparison: &PathComparison, is_plain: bool) -> Table {
    let mut table = Table::default().words("algorithm").words("heuristic");
    for heading in
        ["cost", "moves", "expanded", "generated", if is_plain { "seconds" } else { "time" }]
    {
        table = table.numbers(heading);
    }
    table = if is_plain { table.words("stopped") } else { table };
    let count = |count: u64| if is_plain { count.to_string() } else { number::grouped(count) };
    for row @ PathFinding { report, .. } in &comparison.rows {
        let stop = report.stop.filter(|_| !is_plain).map(|stop| stop.to_string());
        let heuristic = if row.algorithm.is_informed() || is_plain { row.heuristic } else { "" };
        let cells = [
            row.algorithm.to_string(),
            heuristic.into(),
            row.cost().map(cost_text).or(stop).unwrap_or_default(),
            row.cost().map(|_| count(row.line.len() as u64)).unwrap_or_default(),
            count(report.counts.expanded),
            count(report.counts.generated),
            if is_plain {
                report.time.as_secs_f64().to_string()
            } else {
                number::time(report.time)
            },
        ];
        let stopped = is_plain.then(|| report.stop.map_or("", stop_name).into());
        table.push(cells.into_iter().chain(stopped));
    }
    table
}

fn notes(comparison: &PathComparison) -> impl Iterator<Item = String> {
    let judged =
        comparison.rows.iter().filter_map(|row| Some((row.heuristic, row.flaws.as_ref()?)));
    let judged = judged.unique_by(|row| row.0);
    let is_cut = comparison.rows.iter().any(|row| row.report.stop == Some(Stop::Nodes));
    let limit = comparison.node_limit.filter(|_| is_cut).map(|limit| {
        format!(
            "Each search had {} nodes; --nodes or --time gives it more.",
            number::grouped(limit)
        )
    });
    judged
        .map(|(name, flaws)| paths::judgement(&format!("The {name} heuristic"), flaws))
        .chain(limit)
}

pub fn show_census(census: &Census, console: &Console, format: TableFormat) -> Result<()> {
    let (layers, farthest) = match (&census.count, format) {
        (_, TableFormat::Json) => return console.json(census),
        (Ok(count), _) => count,
        (Err(stop), _) => {
            let advice = "Try a --depth, or a larger --hash.";
            return console.print(format_args!("The count did not finish ({stop}). {advice}"));
        }
    };
    let distance = if census.is_to_goal { "moves to the goal" } else { "moves from the start" };
    let mut table = Table::default().numbers(distance).numbers("positions");
    for (moves, &count) in layers.iter().enumerate() {
        let count =
            if format == TableFormat::Csv { count.to_string() } else { number::grouped(count) };
        table.push([moves.to_string(), count]);
    }
    console.print(table.render(format, console.ascii)?)?;
    if format != TableFormat::Text {
        return Ok(());
    }
    let all = number::counted(layers.iter().sum::<u64>(), "position", "positions");
    let which = if layers.last() > Some(&(farthest.len() as u64)) { "Among the" } else { "The" };
    console.print(
        console.spell(&format!("\n{all} in all. {which} farthest:\n{}", farthest.join("\n"))),
    )
}
