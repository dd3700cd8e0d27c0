//! What `chess pgn` prints: the errors and a summary, or a line of JSON for each game.

use std::io::{Write, stdout};

use anyhow::{Context, Result};
use itertools::Itertools;
use plyworks_api::chess::pgn::Answer;
use plyworks_chess_pgn::{Digest, Note};
use plyworks_draw::escape;

use crate::console::{self, Console};
use crate::output::Format;
use crate::output::number::{counted, grouped, time};
use crate::progress::without_bar;

pub struct Report<'a> {
    pub console: &'a Console,
    pub format: Format,
}

impl Report<'_> {
    pub fn games(&self, file: &str, digests: &[Digest]) -> Result<()> {
        let placed = |note: &Note| format!("{file}:{}: {}", note.line, note.message);
        for digest in digests {
            for warning in &digest.warnings {
                console::warning(placed(warning));
            }
            if let Some(error) = &digest.error {
                self.remark(&placed(error))?;
            }
        }
        let lines: String = digests.iter().map(|digest| digest.description.as_str()).collect();
        if lines.is_empty() {
            return Ok(());
        }
        without_bar(|| stdout().write_all(lines.as_bytes())).context("cannot write the output")
    }

    pub fn summarise(&self, answer: &Answer) -> Result<()> {
        let start = if answer.is_interrupted { "Interrupted after" } else { "Checked" };
        let verdict = match answer.bad_games {
            0 => "no errors".into(),
            bad => format!("{} with an error", grouped(bad)),
        };
        let (games, took) = (counted(answer.games(), "game", "games"), time(answer.time));
        self.remark(&format!("{start} {games} in {took}: {verdict}."))?;

        let results = answer.results.iter().filter(|&&(_, count)| count > 0);
        let results =
            results.map(|(result, count)| format!("{result} ({})", grouped(*count))).join(", ");
        if results.is_empty() {
            return Ok(());
        }
        self.remark(&format!(
            "Good games: {}; results {results}.",
            counted(answer.plies, "ply", "plies")
        ))
    }

    /// Prints a line that only the text format has.
    pub fn remark(&self, text: &str) -> Result<()> {
        if self.format == Format::Json {
            return Ok(());
        }

        self.console.print(escape::terminal(text))
    }
}
