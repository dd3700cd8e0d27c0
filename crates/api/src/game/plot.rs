//! A comparison as a picture: lines over a range of depths, bars for one.

use anyhow::Result;
use itertools::Itertools;
use plyworks_draw::{Bars, Plot};
use plyworks_lab::{Comparison, Row};

use super::compare::Answer;
use crate::picture::{Draw, Form};

const MINIMUM: &str = "Knuth–Moore minimum";

impl Draw for Answer {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        form.only_svg("a plot")?;
        Ok(Some(svg(&self.game.game_name(), &self.comparison)))
    }
}

/// A uniform tree's plot counts leaves, since that is what its minimum is a count of. Rows that were
/// cut short are left out.
fn svg(game: &str, comparison: &Comparison) -> String {
    let rows =
        comparison.rows.iter().filter(|row| row.finding.report.score.is_some()).collect_vec();
    let has_minimum = rows.iter().any(|row| row.minimum_leaves.is_some());
    let (quantity, title) = match has_minimum {
        true => ("leaves", format!("Leaves valued in {game}")),
        false => ("nodes", format!("Nodes visited in {game}")),
    };
    let work = |row: &Row| {
        let counts = row.finding.report.counts;
        (if has_minimum { counts.leaves } else { counts.nodes }) as f64
    };

    if rows.iter().map(|row| row.depth).all_equal() {
        let bars = rows.iter().map(|row| (row.finding.algorithm.name(), work(row)));
        let minimum =
            rows.first().and_then(|row| row.minimum_leaves).map(|leaves| (MINIMUM, leaves as f64));
        let chart = Bars::new(&title, quantity).log_scale();
        return bars
            .chain(minimum)
            .fold(chart, |chart, (name, value)| chart.bar(name, value))
            .svg();
    }
    let depth = |row: &Row| f64::from(row.depth.unwrap_or(0));
    let mut plot = Plot::new(&title, "depth in plies", quantity).log_scale();
    for algorithm in rows.iter().map(|row| row.finding.algorithm).unique() {
        let own = rows.iter().filter(|row| row.finding.algorithm == algorithm);
        plot = plot.series(algorithm.name(), own.map(|row| (depth(row), work(row))));
    }
    if has_minimum {
        plot = plot.series(
            MINIMUM,
            rows.iter().filter_map(|row| Some((depth(row), row.minimum_leaves? as f64))).dedup(),
        );
    }
    plot.svg()
}
