//! `census`, for a puzzle: how many positions lie at each distance.

use plyworks_lab::{Algorithm, GameInfo};
use plyworks_registry::AnyPuzzle;
use plyworks_search::{Limits, Stop};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::Status;
use crate::schema::stop_name;

pub struct Census {
    /// Whether the distances are to a goal, rather than from the start.
    pub is_to_goal: bool,
    /// The count at each distance, and a few of the farthest positions.
    pub count: Result<(Vec<u64>, Vec<String>), Stop>,
}

impl Census {
    pub(crate) fn new(puzzle: AnyPuzzle, info: &GameInfo, limits: &Limits) -> Self {
        let is_to_goal = info.algorithms.contains(&Algorithm::Bidirectional);
        Self { is_to_goal, count: puzzle.census(limits) }
    }

    pub fn status(&self) -> Status {
        self.count.as_ref().map_or_else(|&stop| stop.into(), |_| Status::Answered)
    }
}

impl Serialize for Census {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = match &self.count {
            Ok((layers, farthest)) => json!({
                "positions": layers.iter().sum::<u64>(),
                "counted_from": if self.is_to_goal { "goal" } else { "start" },
                "by_distance": layers,
                "farthest": farthest,
            }),
            Err(stop) => json!({ "stopped": stop_name(*stop) }),
        };
        json.serialize(serializer)
    }
}
