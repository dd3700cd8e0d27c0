//! `plyworks match` and `plyworks tournament`, and the files that they share.

mod matches;
mod tournament;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use plyworks_api::game::contest::{ContestArgs, Supplies};
use plyworks_api::{Context, Named, Status};

use super::game::{OpeningsArg, PlayerFiles, PositionFile};
use crate::console::Console;
use crate::input;
use crate::output::OutputFile;

/// Room for the JSON of thousands of shards.
const MOST_SHARD_BYTES: usize = 256 << 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Set two computer players against each other
    Match(Box<matches::Args>),
    /// Let many players play each other, and rate them
    Tournament(Box<tournament::Args>),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<Status> {
        match self {
            Self::Match(args) => args.run(console),
            Self::Tournament(args) => args.run(console),
        }
    }
}

#[derive(clap::Args)]
struct Files {
    /// Keep each game in this file as it ends, and go on from there
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    #[command(flatten)]
    players: PlayerFiles,
    #[command(flatten)]
    position: PositionFile,
    #[command(flatten)]
    openings: OpeningsArg,
}

impl Files {
    /// Makes the call, and writes its games to `output` as they come. No game leaves that file alone.
    fn play<T>(
        &self,
        console: &Console,
        contest: &ContestArgs,
        output: Option<&Path>,
        call: impl FnOnce(&Context, Supplies<'_>) -> Result<T>,
    ) -> Result<T> {
        let extension = contest.record_extension(&console.context())?;
        let create = |path| {
            OutputFile::form(path, &[(extension, ())]).and_then(|()| OutputFile::create(path))
        };
        let (mut file, mut has_games) = (output.map(create).transpose()?, false);
        let mut write = file.as_mut().map(|file| {
            |record: &str| {
                has_games = true;
                file.write_all(record.as_bytes()).context("cannot write the games")
            }
        });
        let (openings, checkpoint) = (self.openings.open()?, self.checkpoint.as_deref());
        let on_record = write.as_mut().map(|write| write as _);
        let supplies =
            Supplies { lineup: self.players.open(console)?, openings, checkpoint, on_record };
        let answer = console.call("games", |context| call(context, supplies))?;
        file.filter(|_| has_games).map(OutputFile::finish).transpose()?;
        Ok(answer)
    }
}

#[derive(clap::Args)]
struct Shards {
    /// The JSON that the shards printed, one or several to a file; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

impl Shards {
    fn read(&self) -> impl Iterator<Item = Result<Named<String>>> {
        self.files.iter().map(|file| input::read_named(file, MOST_SHARD_BYTES))
    }
}

/// `+12`, `−3`, `+∞`.
fn elo_text(elo: f64) -> String {
    format!("{:+}", elo.round() + 0.0).replace("inf", "∞").replace('-', "−")
}

/// `merge` takes no game, so there must be a value for it all the same.
fn game_is_optional(arg: clap::Arg) -> clap::Arg {
    if arg.get_id() == "game" { arg.default_value("").hide_default_value(true) } else { arg }
}
