//! Counts by depth, in any game.

use anyhow::Result;
use plyworks_chess_perft::{Report, Stats};
use plyworks_search::Stop;
use serde::{Serialize, Serializer};

/// The count at one depth.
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

/// The counts at several depths.
#[derive(Default, Serialize)]
pub struct Range {
    pub rows: Vec<Row>,
    /// Those of the last row.
    pub nodes: u128,
    pub seconds: f64,
    /// What ended the counting before the last depth.
    #[serde(skip)]
    pub stop: Option<Stop>,
}

impl Range {
    /// If a count is stopped, the rows before it are still an answer.
    pub(super) fn collect(counts: impl Iterator<Item = Result<Row>>) -> Result<Self> {
        let (mut range, mut total) = (Self::default(), 0);
        for row in counts {
            if let Some(stop) = row.as_ref().err().and_then(super::stop_behind)
                && !range.rows.is_empty()
            {
                return Ok(Self { stop: Some(stop), ..range });
            }
            let row = row?;
            total += row.nodes;
            range.nodes = row.nodes;
            range.seconds += row.seconds;
            range.rows.push(Row { total: Some(total), ..row });
        }
        Ok(range)
    }
}
