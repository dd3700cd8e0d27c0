//! How counts are shown.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_chess_perft::{Report, Stats};
use serde::{Serialize, Serializer};

use crate::console::{self, Console};
use crate::output::number::{self, counted, grouped};
use crate::output::{Table, TableFormat};

/// The count at one depth, in any game.
#[derive(Default, Serialize)]
pub struct Row {
    pub depth: u32,
    pub nodes: u128,
    /// In a range: the nodes of this row and those above it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<u128>,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_object")]
    pub divide: Option<Vec<(String, u128)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unique: Option<u128>,
}

fn as_object<S: Serializer>(
    pairs: &Option<Vec<(String, u128)>>,
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_map(pairs.iter().flatten().map(|(name, count)| (name, count)))
}

impl From<&Report> for Row {
    fn from(report: &Report) -> Self {
        let Report { depth, nodes, seconds, stats, unique, .. } = *report;
        let divide = report.divide.clone().map(Vec::from_iter);
        Self { depth, nodes, total: None, seconds, divide, stats, unique }
    }
}

impl Row {
    /// The counts that were asked for beside the nodes, by their names in JSON.
    fn extras(&self) -> impl Iterator<Item = (&'static str, u128)> {
        let total = self.total.map(|total| ("total", total));
        let unique = self.unique.map(|unique| ("unique", unique));
        total.into_iter().chain(unique).chain(self.stats.iter().flat_map(Stats::columns))
    }

    fn time(&self) -> String {
        number::time(Duration::try_from_secs_f64(self.seconds).unwrap_or_default())
    }
}

/// One count in chess, whose JSON has all that `perft merge` needs.
pub fn report(console: &Console, format: TableFormat, report: &Report) -> Result<Status> {
    match (format, report.shard) {
        (TableFormat::Json, _) => return console.json(report).map(|()| Status::Answered),
        (_, Some(shard)) => console::warning(format!(
            "this is shard {shard} alone; `perft merge` needs it with --format json"
        )),
        _ => {}
    }
    single(console, format, &report.into())
}

pub fn single(console: &Console, format: TableFormat, row: &Row) -> Result<Status> {
    match (format, &row.divide) {
        (TableFormat::Json, _) => console.json(row)?,
        (TableFormat::Text, _) => console.print(text(row))?,
        (_, None) => console
            .print(table(std::slice::from_ref(row), format).render(format, console.ascii)?)?,
        (_, Some(divide)) => {
            let mut table = Table::default().words("move").numbers("nodes");
            divide.iter().for_each(|(name, nodes)| table.push([name.clone(), nodes.to_string()]));
            console.print(table.render(format, console.ascii)?)?;
        }
    }
    Ok(Status::Answered)
}

/// A table by depth. If a count fails or is stopped, the rows before it are still shown.
pub fn range(
    console: &Console,
    format: TableFormat,
    mut counts: impl Iterator<Item = Result<Row>>,
) -> Result<Status> {
    #[derive(Serialize)]
    struct Range<'a> {
        rows: &'a [Row],
        nodes: u128,
        seconds: f64,
    }

    let (mut rows, mut total) = (Vec::new(), 0);
    let ending = counts.try_for_each(|row| {
        row.map(|row| {
            total += row.nodes;
            rows.push(Row { total: Some(total), ..row });
        })
    });
    if let Some(&Row { nodes, .. }) = rows.last() {
        let seconds = rows.iter().map(|row| row.seconds).sum();
        match format {
            TableFormat::Json => console.json(&Range { rows: &rows, nodes, seconds })?,
            _ => console.print(table(&rows, format).render(format, console.ascii)?)?,
        }
    }
    ending.map(|()| Status::Answered)
}

/// What is known of a count that was stopped. Its JSON has no `nodes`, so that no script or merge
/// takes it for an answer.
pub fn unfinished(
    console: &Console,
    format: TableFormat,
    at_least: u128,
    checkpoint: Option<&Path>,
) -> Result<()> {
    #[derive(Serialize)]
    struct Unfinished {
        at_least: u128,
    }

    let so_far = format!("Unfinished: {} so far.", counted(at_least, "node", "nodes"));
    match (format, checkpoint) {
        (TableFormat::Json, _) => console.json(&Unfinished { at_least }),
        (TableFormat::Text, Some(_)) => {
            console.print(so_far + " The same command goes on from the checkpoint.")
        }
        (TableFormat::Text, None) => console.print(so_far),
        _ => Ok(()),
    }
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
            vec![format!("Depth {}: {nodes} in {}{speed}", row.depth, row.time())]
        }
    };
    let width = grouped(row.nodes).len();
    lines.extend(
        row.extras().map(|(name, count)| {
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
    for (name, _) in rows[0].extras() {
        table = table.numbers(&heading(name));
    }
    table = table.numbers(if is_plain { "seconds" } else { "time" });
    for row in rows {
        let counts =
            [row.depth.into(), row.nodes].into_iter().chain(row.extras().map(|(_, count)| count));
        let cells = counts.map(|count| if is_plain { count.to_string() } else { grouped(count) });
        table.push(cells.chain([if is_plain { row.seconds.to_string() } else { row.time() }]));
    }
    table
}
