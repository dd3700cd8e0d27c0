//! `chess pgn`: checks the games in files.

use std::io::Read;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use plyworks_chess::notation::Letters;
use plyworks_chess_pgn::{Digest, Encoding, Entry, GameResult, Note, Reader};
use serde::Serialize;
use serde_json::{Map, Value};
use web_time::Instant;

use crate::{Context, Named, Status};

#[derive(clap::Args)]
pub struct Request {
    /// The language of the piece letters: en, fr, de, es or ru
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    letters: Letters,

    /// The files' encoding, such as windows-1251 [default: UTF-8, UTF-16 or Windows-1252]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

/// Takes the name of a file, and some hundreds of its games.
pub type OnGames<'a> = &'a mut dyn FnMut(&str, &[Digest]) -> Result<()>;

/// The text to prepare of each game, on the thread that reads it.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// A line of JSON, as its `description`.
    pub json: bool,
    /// Standard PGN with these piece letters, if the game is good.
    pub pgn: Option<Letters>,
}

/// The totals. The command's JSON has only the line for each game.
pub struct Answer {
    pub bad_games: u64,
    /// The good games, by result.
    pub results: [(GameResult, u64); 4],
    /// Those of the good games.
    pub plies: u64,
    pub time: Duration,
    pub is_interrupted: bool,
}

impl Answer {
    pub fn games(&self) -> u64 {
        self.bad_games + self.results.iter().map(|(_, count)| count).sum::<u64>()
    }

    pub fn status(&self) -> Status {
        match self.bad_games {
            _ if self.is_interrupted => Status::Interrupted,
            0 => Status::Answered,
            _ => Status::No,
        }
    }

    fn add(&mut self, game: &Digest) {
        if game.error.is_some() {
            self.bad_games += 1;
        } else if let Some((_, count)) =
            self.results.iter_mut().find(|(result, _)| *result == game.result)
        {
            *count += 1;
            self.plies += game.plies;
        }
    }
}

impl Request {
    /// Hands the games to `on_games` in the order of the files. Each has its own error and warnings.
    pub fn answer(
        &self,
        context: &Context,
        files: impl IntoIterator<Item = Result<Named<impl Read + Send>>>,
        wanted: Wanted,
        on_games: OnGames,
    ) -> Result<Answer> {
        use GameResult::{BlackWins, Draw, Unknown, WhiteWins};
        let results = [WhiteWins, Draw, BlackWins, Unknown].map(|result| (result, 0));
        let mut answer =
            Answer { bad_games: 0, results, plies: 0, time: Duration::ZERO, is_interrupted: false };
        let started = Instant::now();
        for file in files {
            let (Named { name, content }, games_before) = (file?, answer.games());
            let describe = |entry: &Entry, plies| match wanted.json {
                true => json_line(&name, entry, plies),
                false => String::new(),
            };
            let mut delivery = Ok(());
            let mut deliver = |games: &[Digest]| {
                games.iter().for_each(|game| answer.add(game));
                delivery = on_games(&name, games);
                delivery.is_ok()
            };
            let reader = Reader::new(content).letters(self.letters).encoding(self.encoding);
            let reading = reader.check(&context.watch, wanted.pgn, &describe, &mut deliver);
            reading.with_context(|| format!("cannot read {name}")).and(delivery)?;
            if answer.games() == games_before && !context.watch.is_stopped() {
                context.warn(format!("{name} holds neither tags nor a line of moves"));
            }
        }
        let is_interrupted = context.watch.is_stopped();
        ensure!(is_interrupted || answer.games() > 0, "there are no games to check");
        Ok(Answer { time: started.elapsed(), is_interrupted, ..answer })
    }
}

#[derive(Serialize)]
struct GameJson<'a> {
    file: &'a str,
    line: u64,
    /// Of a tag that is given twice, the last value counts.
    tags: Map<String, Value>,
    plies: u64,
    fen: Option<String>,
    result: String,
    error: Option<NoteJson<'a>>,
    warnings: Vec<NoteJson<'a>>,
}

#[derive(Serialize)]
struct NoteJson<'a> {
    line: u64,
    message: &'a str,
}

fn json_line<'a>(file: &str, entry: &'a Entry, plies: u64) -> String {
    let note = |note: &'a Note| NoteJson { line: note.line, message: &note.message };
    let game = GameJson {
        file,
        line: entry.line,
        tags: entry.game.tags().map(|(name, value)| (name.into(), value.into())).collect(),
        plies,
        fen: entry.position.map(|position| position.to_string()),
        result: entry.game.result().to_string(),
        error: entry.error.as_ref().map(note),
        warnings: entry.warnings.iter().map(note).collect(),
    };
    serde_json::to_string(&game).expect("every key is a string") + "\n"
}
