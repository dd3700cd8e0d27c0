//! How values that many answers share are written in JSON.

use plyworks_search::{Outcome, Stop};

/// `3` rather than `3.0`, and `null` for no score or an infinite one.
pub fn number(score: Option<f64>) -> serde_json::Value {
    match score {
        Some(whole) if whole.fract() == 0.0 && whole.abs() < 1e15 => (whole as i64).into(),
        other => other.into(),
    }
}

pub fn stop_name(stop: Stop) -> &'static str {
    match stop {
        Stop::Time => "time",
        Stop::Nodes => "nodes",
        Stop::Depth => "depth",
        Stop::Memory => "memory",
        _ => "interrupted",
    }
}

pub fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win) => "win",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Loss) => "loss",
        None => "unknown",
    }
}
