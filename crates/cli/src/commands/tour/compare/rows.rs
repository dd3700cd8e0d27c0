//! The results of a comparison as a table.

use itertools::Itertools;
use plyworks_api::tour::compare::Row;

use crate::output::{Table, TableFormat, number};

/// How many failing starts the table names, unless it is CSV.
const STARTS_NAMED: usize = 4;

fn cells(row: &Row, format: TableFormat) -> impl Iterator<Item = String> {
    let (runs, rate) = (row.record.runs, row.record.success_rate());
    let figures = match format {
        TableFormat::Csv => [
            runs.to_string(),
            rate.to_string(),
            row.mean_steps().to_string(),
            row.mean_time().as_secs_f64().to_string(),
            row.failing_starts().join(" "),
        ],
        _ => [
            number::grouped(runs),
            format!("{:.2}%", 100.0 * rate),
            number::grouped(row.mean_steps().round() as u64),
            format!("{:.3} ms", 1000.0 * row.mean_time().as_secs_f64()),
            match row.failing_starts().len() {
                0..=STARTS_NAMED => row.failing_starts().join(" "),
                many => format!("{many} of {}", row.starts.len()),
            },
        ],
    };
    let (method, tie_break) = (row.strategy.method.name(), row.tie_break().unwrap_or(""));
    [row.size.to_string(), method.into(), tie_break.into()].into_iter().chain(figures)
}

pub fn table(rows: &[Row], format: TableFormat) -> Table {
    let table = Table::default().words("size").words("method").words("tie-break").numbers("runs");
    let time = if format == TableFormat::Csv { "mean seconds" } else { "mean time" };
    let mut table =
        table.numbers("success").numbers("mean steps").numbers(time).words("failing starts");
    rows.iter().for_each(|row| table.push(cells(row, format)));
    table
}
