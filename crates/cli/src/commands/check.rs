//! `plyworks check`.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::game::check::{Answer, Request};
use plyworks_api::paths::judgement;
use plyworks_search::MAX_DEPTH;

use super::game::PositionFile;
use crate::console::Console;
use crate::output::number::counted;
use crate::output::{Format, layout};

#[derive(clap::Args)]
#[command(after_help = "\
It looks for a position with no move and no outcome, an undo that does not restore, equal keys for
positions that differ, and move names that do not read back. In a puzzle it also judges each
heuristic. The status is 1 if it finds a slip, or an estimate that is too high.

Examples:
  plyworks check nim:3,4,5
  plyworks check connect4 --games 5000 --seed 7")]
pub struct Args {
    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    file: PositionFile,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        self.file.read_into(&mut self.request.game)?;
        let answer = console.call("moves", |context| self.request.answer(context))?;
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => console.print(layout::wrapped(&console.spell(&text(&answer))))?,
        }
        Ok(answer.status())
    }
}

fn text(answer: &Answer) -> String {
    let judged = answer.heuristics.iter().map(|(name, flaws)| match flaws {
        Ok(flaws) => format!("\n{}", judgement(&format!("The {name} heuristic"), flaws)),
        Err(stop) => format!("\nThe {name} heuristic is not judged ({stop}): try a smaller size."),
    });
    judged.fold(rules_text(answer), |text, line| text + &line)
}

fn rules_text(Answer { game, check, .. }: &Answer) -> String {
    let games = counted(check.games, "random game", "random games");
    let moves = counted(check.moves, "move", "moves");
    let unfinished = match check.unfinished {
        0 => String::new(),
        count => {
            format!("\n{} had not ended after {MAX_DEPTH} plies.", counted(count, "game", "games"))
        }
    };
    match (&check.slip, check.stop) {
        (Some(slip), _) => format!("The rules of {game} have a slip: {slip}."),
        (None, Some(stop)) => {
            format!("The check did not finish ({stop}). It found no slip in {games}.")
        }
        (None, None) => {
            format!("No slip in the rules of {game}: {games}, {moves} tried.{unfinished}")
        }
    }
}
