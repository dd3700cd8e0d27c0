//! The results of a comparison as a table, JSON, maps and a plot.

use itertools::Itertools;
use plyworks_draw::Plot;
use plyworks_draw::tour::SquareMap;
use plyworks_grid::Size;
use plyworks_knight::{Comparison, Record, Strategy};
use serde_json::{Value, json};

use crate::output::{Table, TableFormat, number};

/// How many failing starts the table names, unless it is CSV.
const STARTS_NAMED: usize = 4;

/// One strategy on one board.
pub struct Row<'a> {
    pub comparison: &'a Comparison,
    pub strategy: Strategy,
    pub record: Record,
}

impl Row<'_> {
    pub fn size(&self) -> Size {
        self.comparison.puzzle().board().size()
    }

    fn tie_break(&self) -> Option<&'static str> {
        self.strategy.method.breaks_ties().then(|| self.strategy.tie_break.name())
    }

    fn name(&self) -> String {
        [self.strategy.method.name()].into_iter().chain(self.tie_break()).join(", ")
    }

    fn failing_starts(&self) -> impl ExactSizeIterator<Item = String> {
        self.record.failures.iter().map(|(start, _)| start.to_string())
    }

    fn mean_steps(&self) -> f64 {
        self.record.steps as f64 / self.record.runs as f64
    }

    fn mean_time(&self) -> std::time::Duration {
        self.record.time.div_f64(self.record.runs as f64)
    }

    pub fn map(&self) -> SquareMap {
        let tried = self.comparison.starts().iter().map(|&start| (start, 0.0));
        let title =
            format!("{}: {:.2}% fail", self.name(), 100.0 * (1.0 - self.record.success_rate()));
        SquareMap::new(self.size(), title, tried.chain(self.record.failures.iter().copied()))
    }

    pub fn json(&self) -> Value {
        json!({
            "size": self.size().to_string(),
            "method": self.strategy.method.name(),
            "tie_break": self.tie_break(),
            "runs": self.record.runs,
            "tours": self.record.tours,
            "success_rate": self.record.success_rate(),
            "mean_steps": self.mean_steps(),
            "mean_seconds": self.mean_time().as_secs_f64(),
            "failing_starts": self.failing_starts().collect_vec(),
        })
    }

    fn cells(&self, format: TableFormat) -> impl Iterator<Item = String> {
        let (runs, rate) = (self.record.runs, self.record.success_rate());
        let figures = match format {
            TableFormat::Csv => [
                runs.to_string(),
                rate.to_string(),
                self.mean_steps().to_string(),
                self.mean_time().as_secs_f64().to_string(),
                self.failing_starts().join(" "),
            ],
            _ => [
                number::grouped(runs),
                format!("{:.2}%", 100.0 * rate),
                number::grouped(self.mean_steps().round() as u64),
                format!("{:.3} ms", 1000.0 * self.mean_time().as_secs_f64()),
                match self.failing_starts().len() {
                    0..=STARTS_NAMED => self.failing_starts().join(" "),
                    many => format!("{many} of {}", self.comparison.starts().len()),
                },
            ],
        };
        let (method, tie_break) = (self.strategy.method.name(), self.tie_break().unwrap_or(""));
        [self.size().to_string(), method.into(), tie_break.into()].into_iter().chain(figures)
    }
}

pub fn table(rows: &[Row], format: TableFormat) -> Table {
    let table = Table::default().words("size").words("method").words("tie-break").numbers("runs");
    let time = if format == TableFormat::Csv { "mean seconds" } else { "mean time" };
    let mut table =
        table.numbers("success").numbers("mean steps").numbers(time).words("failing starts");
    rows.iter().for_each(|row| table.push(row.cells(format)));
    table
}

/// A line for each strategy: its success against the size of the board.
pub fn plot(rows: &[Row]) -> String {
    let are_square = rows.iter().all(|row| row.size().width() == row.size().height());
    let across = if are_square { "side of the board" } else { "squares" };
    let point = |row: &Row| {
        let size = if are_square { row.size().width().into() } else { row.size().area() };
        (size as f64, 100.0 * row.record.success_rate())
    };
    let line = |plot: Plot, name: String| {
        let rows = rows.iter().filter(|row| row.name() == name);
        plot.series(&name, rows.sorted_by_key(|row| row.size().area()).map(point))
    };
    let plot = Plot::new("How often a tour is found", across, "success (%)");
    rows.iter().map(Row::name).unique().fold(plot, line).svg()
}
