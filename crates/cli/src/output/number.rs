//! Numbers as people like to read them.

use std::time::Duration;

use itertools::Itertools;

/// `549,946`.
pub fn grouped(count: impl Into<u128>) -> String {
    let digits = count.into().to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// `1 node`, `2,000 nodes`.
pub fn counted(count: impl Into<u128>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// `0.31 ms`, `12.3 ms`, `4.56 s`.
pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..0.01 => format!("{:.2} ms", seconds * 1000.0),
        seconds @ ..1.0 => format!("{:.1} ms", seconds * 1000.0),
        seconds => format!("{seconds:.2} s"),
    }
}
