//! `perft merge`. It has no flags, and so no `Request`.

use anyhow::{Context as _, Result, ensure};
use plyworks_chess_perft::{Report, merge};

use super::count::Answer;
use crate::Named;

/// Adds up the JSON that the shards printed, one or several to a file.
pub fn answer(files: impl IntoIterator<Item = Result<Named<String>>>) -> Result<Answer> {
    let mut reports = Vec::new();
    for file in files {
        let Named { name, content: text } = file?;
        ensure!(!text.trim().is_empty(), "{name} is empty: has its shard finished?");
        for report in serde_json::Deserializer::from_str(&text).into_iter::<Report>() {
            let what = || format!("{name} is not the JSON of a finished shard");
            reports.push((name.clone(), report.with_context(what)?));
        }
    }
    Ok(Answer::Chess(merge(&reports)?))
}
