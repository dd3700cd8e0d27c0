//! `plyworks match`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::game::matches::{Answer, Request};
use plyworks_lab::PlayerSpec;

use super::game::{OpeningsArg, PositionFile};
use crate::console::Console;
use crate::output::{Format, OutputFile, number};

#[derive(clap::Args)]
#[command(after_help = "\
A PLAYER is `random`, level:1 to level:10, uci:COMMAND, gomocup:COMMAND, or an algorithm with
settings: depth, time, nodes, playouts, eval, quiescence, book, and for the engine without and threads.

Examples:
  plyworks match tictactoe alphabeta random --games 200
  plyworks match tictactoe mcts:playouts=100 alphabeta:depth=2 --seed 7
  plyworks match chess engine:eval=full engine:eval=material --nodes 2000
  plyworks match chess engine uci:stockfish --clock 2s+20ms --output games.pgn")]
pub struct Args {
    /// Write the games of a chess match to this PGN file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    file: PositionFile,
    #[command(flatten)]
    openings: OpeningsArg,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        self.file.read_into(&mut self.request.game)?;
        let openings = self.openings.open()?;
        let output = self.output.as_deref().map(|path| self.create(path, console)).transpose()?;
        let keeps_records = output.is_some();
        let answer = console
            .call("games", |context| self.request.answer(context, openings, keeps_records))?;
        if let Some(file) = output.filter(|_| !answer.records.is_empty()) {
            file.finish_with(&answer.records)?;
        }
        match self.format {
            Format::Text => {
                console.print(console.spell(&(text(&answer) + &forfeit_lines(&answer))))?
            }
            Format::Json => console.json(&answer)?,
        }
        Ok(answer.status())
    }

    fn create(&self, path: &Path, console: &Console) -> Result<OutputFile> {
        OutputFile::form(path, &[(self.request.record_extension(&console.context())?, ())])?;
        OutputFile::create(path)
    }
}

fn forfeit_lines(Answer { players, forfeits, .. }: &Answer) -> String {
    let line = |(player, name): (usize, &PlayerSpec)| {
        let own = forfeits.iter().filter(|forfeit| forfeit.player == player).collect_vec();
        let on_time = own.iter().filter(|forfeit| forfeit.on_time).count();
        let games = number::counted(own.len() as u64, "game", "games");
        (!own.is_empty()).then(|| format!("\n{name} forfeited {games}, {on_time} on time"))
    };
    (1..).zip(players).filter_map(line).collect()
}

fn text(Answer { players, score, .. }: &Answer) -> String {
    let tally = score.tally;
    if tally.games() == 0 {
        return "No game was finished.".into();
    }
    let elo = |elo: f64| format!("{:+}", elo.round() + 0.0).replace("inf", "∞").replace('-', "−");
    let (low, high) = tally.elo_interval();
    format!(
        "{} against {}, {}:\n{}, {}, {}: {:.1}% of the points\nElo {} (95% interval: {} to {})",
        players[0],
        players[1],
        number::counted(tally.games(), "game", "games"),
        number::counted(tally.wins, "win", "wins"),
        number::counted(tally.draws, "draw", "draws"),
        number::counted(tally.losses, "loss", "losses"),
        100.0 * tally.share(),
        elo(tally.elo()),
        elo(low),
        elo(high),
    )
}
