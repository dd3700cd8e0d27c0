//! How one strategy did on one board.

use std::time::Duration;

use itertools::Itertools;
use plyworks_grid::{Size, Square};
use plyworks_knight::{Comparison, Record, Strategy};
use serde::{Serialize, Serializer};

pub struct Row {
    pub size: Size,
    /// The starts that were tried.
    pub starts: Vec<Square>,
    pub strategy: Strategy,
    pub record: Record,
}

impl Row {
    pub(super) fn new(comparison: &Comparison, strategy: Strategy, record: Record) -> Self {
        let size = comparison.puzzle().board().size();
        Self { size, starts: comparison.starts().to_vec(), strategy, record }
    }

    pub fn tie_break(&self) -> Option<&'static str> {
        self.strategy.method.breaks_ties().then(|| self.strategy.tie_break.name())
    }

    pub fn name(&self) -> String {
        [self.strategy.method.name()].into_iter().chain(self.tie_break()).join(", ")
    }

    pub fn failing_starts(&self) -> impl ExactSizeIterator<Item = String> {
        self.record.failures.iter().map(|(start, _)| start.to_string())
    }

    pub fn mean_steps(&self) -> f64 {
        self.record.steps as f64 / self.record.runs as f64
    }

    pub fn mean_time(&self) -> Duration {
        self.record.time.div_f64(self.record.runs as f64)
    }
}

#[derive(Serialize)]
struct Json {
    size: String,
    method: &'static str,
    tie_break: Option<&'static str>,
    runs: u64,
    tours: u64,
    success_rate: f64,
    mean_steps: f64,
    mean_seconds: f64,
    failing_starts: Vec<String>,
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = Json {
            size: self.size.to_string(),
            method: self.strategy.method.name(),
            tie_break: self.tie_break(),
            runs: self.record.runs,
            tours: self.record.tours,
            success_rate: self.record.success_rate(),
            mean_steps: self.mean_steps(),
            mean_seconds: self.mean_time().as_secs_f64(),
            failing_starts: self.failing_starts().collect(),
        };
        json.serialize(serializer)
    }
}
