//! The result of a count, as it is printed and as shards are read back.

use std::collections::BTreeMap;

use plyworks_chess::Position;
use serde::{Deserialize, Serialize};

use crate::{Shard, Stats};

/// A finished count, or one shard's part of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The position counted from.
    pub fen: String,
    /// The length of the paths, in plies.
    pub depth: u32,
    /// The number of paths.
    pub nodes: u128,
    /// The time taken, by all the runs or shards that had a part in it.
    pub seconds: f64,
    /// The paths that begin with each move, by its UCI name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub divide: Option<BTreeMap<String, u128>>,
    /// What the paths' last moves do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    /// The distinct positions at the paths' ends, for [`unique_positions`](crate::unique_positions)
    /// to fill in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unique: Option<u128>,
    /// Which part of the whole this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// With a shard: the fingerprint of the way in which the whole was split.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) plan: Option<String>,
}

impl Report {
    pub(crate) fn new(position: &Position, depth: u32, nodes: u128, seconds: f64) -> Self {
        let fen = position.to_string();
        Self {
            fen,
            depth,
            nodes,
            seconds,
            divide: None,
            stats: None,
            unique: None,
            shard: None,
            plan: None,
        }
    }
}
