//! What `chess pgn` prints: the errors and a summary, or a line of JSON for each game.

use std::io::{Write, stdout};
use std::time::Instant;

use anyhow::{Context, Result};
use itertools::Itertools;
use plyworks_chess::notation::Letters;
use plyworks_chess_pgn::{Entry, GameResult, Note};
use plyworks_draw::escape;
use serde_json::{Map, Value, json};

use crate::console::{self, Console};
use crate::output::Format;
use crate::output::number::{counted, grouped, time};
use crate::progress::without_bar;

/// What is kept of a game. All its text is prepared on the thread that read it.
pub struct Digest {
    /// Empty unless the game is good and is to be written.
    pub pgn: String,
    json: String,
    plies: u64,
    result: GameResult,
    error: Option<Note>,
    warnings: Vec<Note>,
}

impl Digest {
    pub fn new(entry: Entry, file: &str, format: Format, output: Option<Letters>) -> Self {
        let plies = entry.game.moves().count() as u64;
        let output = output.filter(|_| entry.error.is_none());
        Self {
            pgn: output.map(|letters| entry.game.to_pgn(letters)).unwrap_or_default(),
            json: if format == Format::Json {
                json_line(&entry, file, plies)
            } else {
                String::new()
            },
            plies,
            result: entry.game.result(),
            error: entry.error,
            warnings: entry.warnings,
        }
    }
}

fn json_line(entry: &Entry, file: &str, plies: u64) -> String {
    let note = |note: &Note| json!({ "line": note.line, "message": note.message });
    let tags: Map<_, _> =
        entry.game.tags().map(|(name, value)| (name.into(), value.into())).collect();
    let game = json!({
        "file": file,
        "line": entry.line,
        "tags": Value::Object(tags),
        "plies": plies,
        "fen": entry.position.map(|position| position.to_string()),
        "result": entry.game.result().to_string(),
        "error": entry.error.as_ref().map(note),
        "warnings": entry.warnings.iter().map(note).collect_vec(),
    });
    format!("{game}\n")
}

pub struct Report<'a> {
    console: &'a Console,
    format: Format,
    started: Instant,
    bad_games: u64,
    /// The good games, by result.
    results: [(GameResult, u64); 4],
    plies: u64,
}

impl<'a> Report<'a> {
    pub fn new(console: &'a Console, format: Format) -> Self {
        use GameResult::{BlackWins, Draw, Unknown, WhiteWins};
        let results = [WhiteWins, Draw, BlackWins, Unknown].map(|result| (result, 0));
        Self { console, format, started: Instant::now(), bad_games: 0, results, plies: 0 }
    }

    pub fn games(&self) -> u64 {
        self.bad_games + self.results.iter().map(|(_, count)| count).sum::<u64>()
    }

    pub fn bad_games(&self) -> u64 {
        self.bad_games
    }

    pub fn add(&mut self, file: &str, digests: &[Digest]) -> Result<()> {
        let placed = |note: &Note| format!("{file}:{}: {}", note.line, note.message);
        for digest in digests {
            for warning in &digest.warnings {
                console::warning(placed(warning));
            }
            if let Some(error) = &digest.error {
                self.bad_games += 1;
                self.remark(&placed(error))?;
            } else if let Some((_, count)) =
                self.results.iter_mut().find(|(result, _)| *result == digest.result)
            {
                *count += 1;
                self.plies += digest.plies;
            }
        }
        let lines: String = digests.iter().map(|digest| digest.json.as_str()).collect();
        if lines.is_empty() {
            return Ok(());
        }
        without_bar(|| stdout().write_all(lines.as_bytes())).context("cannot write the output")
    }

    pub fn summarise(&self, is_interrupted: bool) -> Result<()> {
        let start = if is_interrupted { "Interrupted after" } else { "Checked" };
        let verdict = match self.bad_games {
            0 => "no errors".into(),
            bad => format!("{} with an error", grouped(bad)),
        };
        let (games, took) = (counted(self.games(), "game", "games"), time(self.started.elapsed()));
        self.remark(&format!("{start} {games} in {took}: {verdict}."))?;

        let results = self.results.iter().filter(|&&(_, count)| count > 0);
        let results =
            results.map(|(result, count)| format!("{result} ({})", grouped(*count))).join(", ");
        if results.is_empty() {
            return Ok(());
        }
        self.remark(&format!(
            "Good games: {}; results {results}.",
            counted(self.plies, "ply", "plies")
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
