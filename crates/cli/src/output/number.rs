//! Numbers as people like to read them.

use std::time::Duration;

pub use plyworks_text::{counted, grouped};

/// `0.31 ms`, `12.3 ms`, `4.56 s`.
pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..0.01 => format!("{:.2} ms", seconds * 1000.0),
        seconds @ ..1.0 => format!("{:.1} ms", seconds * 1000.0),
        seconds => format!("{seconds:.2} s"),
    }
}
