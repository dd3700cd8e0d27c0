//! `plyworks match`.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::game::contest::Supplies;
use plyworks_api::game::matches::{Answer, Request, Test, merge};
use plyworks_lab::Hypothesis;

use super::{Files, Shards, elo_text};
use crate::console::Console;
use crate::output::Format;
use crate::output::number::counted;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(mut_args(super::game_is_optional))]
#[command(after_help = "\
A PLAYER is `random`, level:1 to level:10, program:COMMAND, uci:COMMAND, gomocup:COMMAND, a name \
from --players, or an algorithm with settings: depth, time, nodes, playouts, eval, quiescence, book, \
and for the engine without and threads.

Examples:
  plyworks match tictactoe alphabeta random --games 200
  plyworks match connect4 \"program:python3 mine.py\" level:3 --output games.toml
  plyworks match chess engine:eval=full engine:eval=material --nodes 2000
  plyworks match chess uci:./new uci:./old --clock 10+0.1 --balanced --sprt 0,5")]
pub struct Args {
    #[command(subcommand)]
    tool: Option<Tool>,

    /// Write the games to this file, which `play` can load: a .pgn for chess, a .pdn for
    /// checkers, and otherwise a .toml
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    request: Request,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Add up the shards of a match
    #[command(after_help = "\
Examples:
  plyworks match connect4 level:3 level:2 --shard 1/2 --format json > 1.json
  plyworks match connect4 level:3 level:2 --shard 2/2 --format json > 2.json
  plyworks match merge 1.json 2.json")]
    Merge {
        #[command(flatten)]
        shards: Shards,
        /// The form of the result
        #[arg(long, default_value = "text")]
        format: Format,
    },
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        let (answer, format) = match &self.tool {
            Some(Tool::Merge { shards, format }) => (merge(shards.read())?, *format),
            None => {
                self.files.position.read_into(&mut self.request.contest.game)?;
                let (request, output) = (&self.request, self.output.as_deref());
                let call = |context: &plyworks_api::Context, supplies: Supplies<'_>| {
                    request.answer(context, supplies)
                };
                (self.files.play(console, &request.contest, output, call)?, self.format)
            }
        };
        match format {
            Format::Text => console.print(console.spell(&text(&answer)))?,
            Format::Json => console.json(&answer)?,
        }
        Ok(answer.status())
    }
}

fn text(answer @ Answer { score, results, pentanomial, .. }: &Answer) -> String {
    let tally = score.tally;
    if tally.games() == 0 {
        return "No game was finished.".into();
    }
    let (low, high) = tally.elo_interval();
    let shard = results.shard.map(|shard| format!(" of shard {shard}")).unwrap_or_default();
    let mut lines = vec![
        format!(
            "{} against {}, {}{shard}:",
            results.players[0],
            results.players[1],
            counted(tally.games(), "game", "games")
        ),
        format!(
            "{}, {}, {}: {:.1}% of the points",
            counted(tally.wins, "win", "wins"),
            counted(tally.draws, "draw", "draws"),
            counted(tally.losses, "loss", "losses"),
            100.0 * tally.share(),
        ),
        format!(
            "Elo {} (95% interval: {} to {})",
            elo_text(tally.elo()),
            elo_text(low),
            elo_text(high)
        ),
    ];
    if let Some(test) = &answer.sprt {
        lines.push(format!(
            "Pairs of games with 0 to 2 points: {}",
            pentanomial.0.iter().join(", ")
        ));
        lines.push(format!("Likelihood of superiority: {:.1}%", 100.0 * answer.los));
        lines.push(verdict(test));
    }
    if answer.adjudicated > 0 {
        lines
            .push(format!("{} adjudicated", counted(answer.adjudicated, "game was", "games were")));
    }
    for (player, name) in (1..).zip(&results.players) {
        let own = answer.forfeits.iter().filter(|forfeit| forfeit.player == player).collect_vec();
        let on_time = own.iter().filter(|forfeit| forfeit.on_time).count();
        let games = counted(own.len() as u64, "game", "games");
        lines.extend(
            (!own.is_empty()).then(|| format!("{name} forfeited {games}, {on_time} on time")),
        );
    }
    lines.join("\n")
}

fn verdict(&Test { llr, lower, upper, accepted, elo: [elo0, elo1] }: &Test) -> String {
    let finding = match accepted {
        Some(Hypothesis::H1) => {
            format!("H1 is accepted: the lead is {elo1} Elo rather than {elo0}")
        }
        Some(Hypothesis::H0) => {
            format!("H0 is accepted: the lead is {elo0} Elo rather than {elo1}")
        }
        None => "The test needs more games".into(),
    };
    format!("{finding} (LLR {llr:.2}, with bounds {lower:.2} and {upper:.2})").replace('-', "−")
}
