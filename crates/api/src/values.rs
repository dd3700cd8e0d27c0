//! Readers of the values that many requests share, for clap's `value_parser`.

use std::ops::RangeInclusive;
use std::time::Duration;

use plyworks_grid::Origin;
use plyworks_search::MAX_DEPTH;

/// `--time 500ms`.
pub fn duration(text: &str) -> Result<Duration, String> {
    humantime::parse_duration(text).map_err(|_| "write a time such as 500ms, 2s or 1m".into())
}

/// `--hash MIB`, as bytes. Refused here if the system would not grant that much.
pub fn mebibytes(text: &str) -> Result<usize, String> {
    let mebibytes: usize = text.parse().map_err(|_| "write a whole number of MiB, such as 256")?;
    // Reserved pages that are never touched cost nothing.
    let is_granted = |&bytes: &usize| {
        let mut probe = Vec::<u8>::new();
        std::hint::black_box(&mut probe).try_reserve_exact(bytes).is_ok()
    };
    let bytes = mebibytes.checked_mul(1 << 20).filter(is_granted);
    bytes.ok_or_else(|| format!("this computer cannot give {mebibytes} MiB of memory"))
}

/// `--depth 4`.
pub fn depth(text: &str) -> Result<u32, String> {
    let depth = text.trim().parse().ok().filter(|&depth| depth <= MAX_DEPTH);
    depth.ok_or_else(|| format!("a depth is a whole number from 0 to {MAX_DEPTH}"))
}

/// `4`, or `1..6` with both ends included.
pub fn depths(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let range = depth(first)?..=depth(last.trim_start_matches('='))?;
    if range.is_empty() { Err("write the smaller depth first".into()) } else { Ok(range) }
}

/// `--origin 0`.
pub fn origin(text: &str) -> Result<Origin, String> {
    match text {
        "0" => Ok(Origin::Zero),
        "1" => Ok(Origin::One),
        _ => Err("rows and columns count from 0 or from 1".into()),
    }
}
