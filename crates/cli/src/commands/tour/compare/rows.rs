//! The results of a comparison as a table, maps and a plot.

use itertools::Itertools;
use plyworks_api::tour::compare::Row;
use plyworks_draw::Plot;
use plyworks_draw::tour::SquareMap;

use crate::output::{Table, TableFormat, number};

/// How many failing starts the table names, unless it is CSV.
const STARTS_NAMED: usize = 4;

pub fn map(row: &Row) -> SquareMap {
    let tried = row.starts.iter().map(|&start| (start, 0.0));
    let title = format!("{}: {:.2}% fail", row.name(), 100.0 * (1.0 - row.record.success_rate()));
    SquareMap::new(row.size, title, tried.chain(row.record.failures.iter().copied()))
}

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

/// A line for each strategy: its success against the size of the board.
pub fn plot(rows: &[Row]) -> String {
    let are_square = rows.iter().all(|row| row.size.width() == row.size.height());
    let across = if are_square { "side of the board" } else { "squares" };
    let point = |row: &Row| {
        let size = if are_square { row.size.width().into() } else { row.size.area() };
        (size as f64, 100.0 * row.record.success_rate())
    };
    let line = |plot: Plot, name: String| {
        let rows = rows.iter().filter(|row| row.name() == name);
        plot.series(&name, rows.sorted_by_key(|row| row.size.area()).map(point))
    };
    let plot = Plot::new("How often a tour is found", across, "success (%)");
    rows.iter().map(Row::name).unique().fold(plot, line).svg()
}
