//! `compare`, for the searches for a path.

use anyhow::Result;
use plyworks_draw::Bars;
use plyworks_lab::PathComparison;
use plyworks_registry::{NO_HEURISTIC, PathFinding};
use serde::{Serialize, Serializer};

use super::{FindingJson, finding};
use crate::Status;
use crate::picture::{Draw, Form};

pub struct Comparison {
    pub game: String,
    pub comparison: PathComparison,
}

impl Comparison {
    /// Rows that hit a limit are part of the answer, as long as one row finished.
    pub fn status(&self) -> Status {
        let statuses = || self.comparison.rows.iter().map(finding::status);
        let first = [Status::Interrupted, Status::No, Status::Answered]
            .into_iter()
            .find(|&wanted| statuses().any(|status| status == wanted));
        if self.comparison.disagreement().is_some() {
            Status::No
        } else {
            first.unwrap_or(Status::Limit)
        }
    }
}

impl Draw for Comparison {
    /// Rows that were cut short are left out.
    fn draw(&self, form: Form) -> Result<Option<String>> {
        form.only_svg("a plot")?;
        let name = |row: &PathFinding| match row.heuristic {
            NO_HEURISTIC => row.algorithm.to_string(),
            heuristic => format!("{}, {heuristic}", row.algorithm),
        };
        let chart = Bars::new(&format!("Nodes expanded in {}", self.game), "nodes").log_scale();
        let rows = self.comparison.rows.iter().filter(|row| row.report.stop.is_none());
        let chart =
            rows.fold(chart, |chart, row| chart.bar(&name(row), row.report.counts.expanded as f64));
        Ok(Some(chart.svg()))
    }
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            rows: Vec<FindingJson<'a>>,
        }
        Json { rows: self.comparison.rows.iter().map(Into::into).collect() }.serialize(serializer)
    }
}
