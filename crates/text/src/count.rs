//! Counts as people like to read them.

/// `549,946`.
pub fn grouped(count: impl Into<u128>) -> String {
    let digits = count.into().to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}

/// `1 node`, `2,000 nodes`.
pub fn counted(count: impl Into<u128>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}
