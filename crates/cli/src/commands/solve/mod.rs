//! `plyworks solve`.

mod batch;
mod show;

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_lab::{Algorithm, AnyGame, LabError, Prover, Request, Solution};
use plyworks_search::Stop;

use super::game::{self, GameArgs, LimitArgs, MethodArgs};
use crate::console::Console;
use crate::output::Format;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks solve tictactoe
  plyworks solve tictactoe --moves \"b2 b3\" --goal fastest --all-moves
  plyworks solve mnk:7,7,5
  plyworks solve connect4 --moves 44444322
  plyworks solve knight:5x5 --position c3")]
pub struct Args {
    /// The algorithm [default: the quickest for the game]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,

    /// Look only so many plies ahead
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// Give the value of every move, and show it on the board
    #[arg(long)]
    all_moves: bool,

    /// Solve the position after each line's moves, with one table; - is stdin
    #[arg(long, value_name = "FILE")]
    batch: Option<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let mut request = self.method.request(self.limits.with_depth(self.depth), self.game.seed());
        (request.algorithm, request.threads) = (self.algorithm, rayon::current_num_threads());
        match &self.batch {
            Some(file) => self.run_batch(file, &game, request, console),
            None => self.run_one(&game, request, console),
        }
    }

    fn run_one(&self, game: &AnyGame, mut request: Request, console: &Console) -> Result<Status> {
        let solution = console.with_progress("nodes", |watch| {
            request.limits.watch = watch.clone();
            self.solve(&Prover::new(game, &request)?, "")
        })?;
        match self.format {
            Format::Json => console.json(&show::Json::new(&solution, self.all_moves))?,
            Format::Text => {
                if let Some(board) = solution.board() {
                    console.print(format_args!("{}\n", board.text(console.board_style())))?;
                }
                console.print(console.spell(&show::text(&solution)))?;
            }
        }
        Ok(status_of(&solution))
    }

    fn solve(&self, prover: &Prover, moves: &str) -> Result<Solution, LabError> {
        if self.all_moves { prover.solve_all_moves(moves) } else { prover.solve(moves) }
    }
}

fn status_of(solution: &Solution) -> Status {
    let stops = solution.moves.iter().filter_map(|report| report.stop);
    let gravest = stops.max_by_key(|&stop| stop == Stop::Interrupted);
    gravest.map_or(game::status_of(&solution.finding), Status::from)
}
