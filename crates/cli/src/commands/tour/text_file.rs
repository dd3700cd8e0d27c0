//! Reads a drawing or a tour, however it was saved.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::input;

/// A file, or stdin for `-`: UTF-8, or the UTF-16 that Windows writes.
pub fn read_text(path: &Path, most_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    input::open(path)
        .and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() as u64 <= most_bytes, "{} is over {most_bytes} bytes long", path.display());

    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect_vec())
    };
    Ok(match bytes.get(..2) {
        Some([0xff, 0xfe]) => utf16(u16::from_le_bytes),
        Some([0xfe, 0xff]) => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into()),
    })
}
