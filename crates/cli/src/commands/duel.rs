//! `plyworks match`.

use anyhow::Result;
use plyworks_lab::{Duel, PlayerSpec, Tally};
use serde_json::json;

use super::game::GameArgs;
use crate::console::Console;
use crate::output::{Format, number};
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
A PLAYER is `random`, or an algorithm with settings: depth, time, nodes, playouts, eval, quiescence.

Examples:
  plyworks match tictactoe alphabeta random --games 200
  plyworks match tictactoe mcts:playouts=100 alphabeta:depth=2 --seed 7
  plyworks match chess ordered:depth=3,eval=full ordered:depth=3,eval=material")]
pub struct Args {
    /// How many games; the players change sides after each
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// Random plies at the start of each pair of games [default: a few]
    #[arg(long, value_name = "N", value_parser = crate::options::depth)]
    opening_plies: Option<u32>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    game: GameArgs,

    /// The player whose result is reported
    #[arg(help_heading = None)]
    player: PlayerSpec,

    /// The other player
    #[arg(help_heading = None)]
    opponent: PlayerSpec,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let mut duel = Duel::new(self.player, self.opponent);
        (duel.games, duel.opening_plies, duel.seed) =
            (self.games, self.opening_plies, self.game.seed);
        let tally = console.with_progress("games", |watch| duel.play(&game, watch))?;

        let (low, high) = tally.elo_interval();
        match self.format {
            Format::Text => console.print(console.spell(&text(&duel, tally)))?,
            // An infinite number becomes null.
            Format::Json => console.json(&json!({
                "games": tally.games(),
                "wins": tally.wins,
                "draws": tally.draws,
                "losses": tally.losses,
                "elo": tally.elo(),
                "elo_error": (high - low) / 2.0,
                "elo_interval": [low, high],
            }))?,
        }
        Ok(if tally.games() < duel.games { Status::Interrupted } else { Status::Answered })
    }
}

fn text(duel: &Duel, tally: Tally) -> String {
    if tally.games() == 0 {
        return "No game was finished.".into();
    }
    let elo = |elo: f64| format!("{:+}", elo.round() + 0.0).replace("inf", "∞").replace('-', "−");
    let (low, high) = tally.elo_interval();
    format!(
        "{} against {}, {}:\n{}, {}, {}: {:.1}% of the points\nElo {} (95% interval: {} to {})",
        duel.players[0],
        duel.players[1],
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
