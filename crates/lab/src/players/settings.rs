//! The settings after an algorithm's name, as in `alphabeta:depth=4,eval=material`.

use std::sync::OnceLock;

use plyworks_search::engine::{Level, Techniques};
use plyworks_search::{Aspiration, MAX_DEPTH};

use super::searcher::{BookChoice, Searcher};
use crate::{Algorithm, LabError};

const SETTINGS: [&str; 11] = [
    "depth",
    "time",
    "nodes",
    "playouts",
    "c",
    "aspiration",
    "eval",
    "quiescence",
    "without",
    "threads",
    "book",
];
const MOST_THREADS: u64 = 1024;

impl Searcher {
    /// Reads what follows `level:`, which is a number and then any settings.
    pub fn level(text: &str) -> Result<Self, LabError> {
        let (number, settings) = text.split_once(',').unwrap_or((text, ""));
        let level = number.trim().parse().ok().and_then(Level::new);
        let mut searcher = Self::new(Algorithm::Engine);
        searcher.request.engine.level =
            level.ok_or_else(|| LabError::bad_input("the levels are level:1 to level:10"))?;
        searcher.with(settings)
    }

    pub fn with(mut self, settings: &str) -> Result<Self, LabError> {
        settings.split_terminator(',').try_for_each(|setting| apply(setting, &mut self))?;
        Ok(self)
    }
}

fn apply(setting: &str, Searcher { request, book }: &mut Searcher) -> Result<(), LabError> {
    let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
    let (key, value) = (key.trim(), value.trim());
    let wrong = |wanted: &str| LabError::BadInput(format!("`{setting}`: {key} takes {wanted}"));
    let count = |most: u64| {
        let count = value.parse().ok().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| wrong(&format!("a whole number from 1 to {most}")))
    };
    let switch = || match value {
        "" | "on" | "true" => Ok(true),
        "off" | "false" => Ok(false),
        _ => Err(wrong("on or off")),
    };
    match key {
        "depth" => request.limits.depth = Some(count(MAX_DEPTH.into())? as u32),
        "nodes" => request.limits.nodes = Some(count(u64::MAX)?),
        "playouts" if request.algorithm != Some(Algorithm::Mcts) => {
            return Err(LabError::unsupported("only mcts makes playouts"));
        }
        "playouts" => request.playouts = Some(count(u32::MAX.into())? as u32),
        "c" => {
            let constant = value.parse().ok().filter(|c: &f64| c.is_finite() && *c >= 0.0);
            request.exploration =
                Some(constant.ok_or_else(|| wrong("a number from 0 up, such as 1.4"))?);
        }
        "aspiration" => {
            request.conventions.aspiration =
                if switch()? { Aspiration::On } else { Aspiration::Off };
        }
        "time" => {
            request.limits.time =
                Some(humantime::parse_duration(value).map_err(|_| wrong("a time such as 100ms"))?)
        }
        "eval" => request.evaluation = Some(value.into()),
        "quiescence" => request.quiescence = Some(switch()?),
        "without" => {
            request.engine.techniques = Techniques::all_but(value).map_err(LabError::bad_input)?
        }
        "threads" => request.threads = count(MOST_THREADS)? as usize,
        "book" => {
            *book = match value {
                "" | "on" | "true" => BookChoice::BuiltIn,
                "off" | "false" => BookChoice::Off,
                path => BookChoice::File(path.into(), OnceLock::new()),
            };
        }
        _ => return Err(LabError::unknown("setting", key, SETTINGS)),
    }
    Ok(())
}
