//! How counts are shown.

use std::time::Duration;

use anyhow::Result;
use plyworks_api::perft::Row;
use plyworks_api::perft::count::Answer;
use plyworks_chess_perft::Stats;

use crate::console::{self, Console};
use crate::output::number::{self, counted, grouped};
use crate::output::{Table, TableFormat};

pub fn answer(
    console: &Console,
    format: TableFormat,
    answer: &Answer,
    has_checkpoint: bool,
) -> Result<()> {
    match answer {
        _ if format == TableFormat::Json => console.json(answer),
        Answer::Chess(report) => {
            if let Some(shard) = report.shard {
                console::warning(format!(
                    "this is shard {shard} alone; `perft merge` needs it with --format json"
                ));
            }
            single(console, format, &report.into())
        }
        Answer::Game(row) => single(console, format, row),
        Answer::Range(range) => {
            console.print(table(&range.rows, format).render(format, console.ascii)?)
        }
        Answer::Unfinished { at_least, .. } if format == TableFormat::Text => {
            let nodes = counted(*at_least, "node", "nodes");
            let advice =
                if has_checkpoint { " The same command goes on from the checkpoint." } else { "" };
            console.print(format!("Unfinished: {nodes} so far.{advice}"))
        }
        Answer::Unfinished { .. } => Ok(()),
    }
}

fn single(console: &Console, format: TableFormat, row: &Row) -> Result<()> {
    let table = match &row.divide {
        _ if format == TableFormat::Text => return console.print(text(row)),
        None => table(std::slice::from_ref(row), format),
        Some(divide) => {
            let mut table = Table::default().words("move").numbers("nodes");
            divide.iter().for_each(|(name, nodes)| table.push([name.clone(), nodes.to_string()]));
            table
        }
    };
    console.print(table.render(format, console.ascii)?)
}

/// `3,816 million`, for nodes a second.
pub fn rate(nodes: u128, seconds: f64) -> String {
    match nodes as f64 / seconds.max(1e-9) / 1e6 {
        millions @ ..100.0 => format!("{millions:.1} million"),
        millions => format!("{} million", grouped(millions as u128)),
    }
}

fn text(row: &Row) -> String {
    let mut lines = match &row.divide {
        // This is Stockfish's form, which other tools read.
        Some(divide) => {
            let moves = divide.iter().map(|(name, nodes)| format!("{name}: {nodes}"));
            moves.chain([format!("\nNodes searched: {}", row.nodes)]).collect()
        }
        None => {
            let nodes = counted(row.nodes, "node", "nodes");
            let speed = format!(" ({} a second)", rate(row.nodes, row.seconds));
            // A very short time says little about speed, and nor does one spent on other work.
            let speed =
                if row.seconds >= 0.005 && row.unique.is_none() { speed.as_str() } else { "" };
            vec![format!("Depth {}: {nodes} in {}{speed}", row.depth, time(row))]
        }
    };
    let width = grouped(row.nodes).len();
    lines.extend(
        extras(row).map(|(name, count)| {
            format!("  {:>width$}  {}", grouped(count), name.replace('_', " "))
        }),
    );
    lines.join("\n")
}

fn table(rows: &[Row], format: TableFormat) -> Table {
    let is_plain = format == TableFormat::Csv;
    let heading = |name: &str| match name {
        _ if is_plain => name.to_owned(),
        _ => name.trim_end_matches("_checks").replace('_', " "),
    };
    let mut table = Table::default().numbers("depth").numbers("nodes");
    for (name, _) in extras(&rows[0]) {
        table = table.numbers(&heading(name));
    }
    table = table.numbers(if is_plain { "seconds" } else { "time" });
    for row in rows {
        let counts =
            [row.depth.into(), row.nodes].into_iter().chain(extras(row).map(|(_, count)| count));
        let cells = counts.map(|count| if is_plain { count.to_string() } else { grouped(count) });
        table.push(cells.chain([if is_plain { row.seconds.to_string() } else { time(row) }]));
    }
    table
}

/// The counts that were asked for beside the nodes, by their names in JSON.
fn extras(row: &Row) -> impl Iterator<Item = (&'static str, u128)> {
    let total = row.total.map(|total| ("total", total));
    let unique = row.unique.map(|unique| ("unique", unique));
    total.into_iter().chain(unique).chain(row.stats.iter().flat_map(Stats::columns))
}

fn time(row: &Row) -> String {
    number::time(Duration::try_from_secs_f64(row.seconds).unwrap_or_default())
}
