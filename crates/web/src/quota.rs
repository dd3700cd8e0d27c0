//! What one request may use. A shared link can hold any request, so none may take all there is.

use std::time::Duration;

use anyhow::{Result, ensure};
use plyworks_grid::Size;
use serde_json::{Map, Value};

/// The limits on one request.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// The length of its JSON.
    pub bytes: usize,
    /// After this long it is stopped, and answers with what it knows.
    pub time: Duration,
    /// The largest `hash` or `memory`.
    pub mebibytes: u64,
    /// The largest board of a tour, whose memory `hash` does not limit.
    pub squares: u64,
}

impl Default for Quota {
    fn default() -> Self {
        Self { bytes: 1 << 20, time: Duration::from_secs(60), mebibytes: 256, squares: 10_000 }
    }
}

const WAY_OUT: &str = "the command line has no such limit";

impl Quota {
    /// The message for a request of more than so many `bytes`.
    pub(crate) fn too_long(&self) -> String {
        format!("a request may have at most {} KiB; the command line takes more", self.bytes >> 10)
    }

    /// Refuses a request for too much memory. What cannot be read is left to its verb to explain.
    pub(crate) fn admit(&self, verb: &str, request: &mut Map<String, Value>) -> Result<()> {
        let Self { mebibytes, squares, .. } = *self;
        // The verbs whose default is above the limit.
        let is_hungry = matches!(verb, "tour/count" | "chess/endgame");
        if is_hungry && request.get("memory").is_none_or(Value::is_null) {
            request.insert("memory".into(), mebibytes.into());
        }
        for key in ["hash", "memory"] {
            let asked = words(request.get(key)).iter().filter_map(|word| word.parse().ok()).max();
            ensure!(asked <= Some(mebibytes), "--{key} may be at most {mebibytes} here; {WAY_OUT}");
        }
        let sizes = ["size", "sizes"].map(|key| words(request.get(key))).concat();
        let ends = sizes.iter().flat_map(|list| list.split([',', '.', '=']));
        for size in ends.filter_map(|end| end.parse::<Size>().ok()) {
            ensure!(
                size.area() <= squares,
                "a board may have at most {squares} squares here; {WAY_OUT}"
            );
        }
        Ok(())
    }
}

/// A value as the words of its flag.
fn words(value: Option<&Value>) -> Vec<String> {
    match value {
        None => Vec::new(),
        Some(Value::Array(items)) => items.iter().flat_map(|item| words(Some(item))).collect(),
        Some(Value::String(text)) => vec![text.clone()],
        Some(other) => vec![other.to_string()],
    }
}
