//! Seeds for what should differ from run to run.

/// A seed that is new each time, and short enough to write on a sheet.
pub fn fresh() -> u64 {
    std::time::SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| u64::from(time.subsec_micros()) % 10_000)
}
