//! `plyworks solve`.

use anyhow::Result;
use plyworks_lab::{Algorithm, AnyGame, Finding};
use serde::Serialize;

use super::game::{self, FindingJson, GameArgs, LimitArgs, MethodArgs};
use crate::console::Console;
use crate::options;
use crate::output::{Format, number};
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks solve tictactoe
  plyworks solve tictactoe --moves \"b2 b3\" --goal fastest
  plyworks solve knight:5x5 --position c3")]
pub struct Args {
    /// The algorithm [default: the quickest for the game]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,

    /// Look only so many plies ahead
    #[arg(long, value_name = "N", value_parser = options::depth)]
    depth: Option<u32>,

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

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    finding: FindingJson<'a>,
    plies: Option<u32>,
    line: Vec<&'a str>,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let mut request = self.method.request(self.limits.with_depth(self.depth), self.game.seed());
        request.algorithm = self.algorithm;
        let finding = console.with_progress("nodes", |watch| {
            request.limits.watch = watch.clone();
            game.solve(&request)
        })?;

        let line = finding.report.line.iter().map(|mv| mv.code.as_str()).collect();
        match self.format {
            Format::Json => console.json(&Json {
                finding: (&finding).into(),
                plies: finding.report.plies,
                line,
            })?,
            Format::Text => {
                if let Some(board) = game.board() {
                    console.print(format_args!("{}\n", board.text(console.board_style())))?;
                }
                console.print(console.spell(&text(&game, &finding)))?;
            }
        }
        Ok(game::status_of(&finding))
    }
}

fn text(game: &AnyGame, finding: &Finding) -> String {
    let report = &finding.report;
    let mover = game.player_name(game.to_move());
    let distance =
        report.plies.map(|plies| format!(", in {}", number::counted(plies, "ply", "plies")));
    let verdict = match (report.stop, report.outcome) {
        (Some(stop), _) => format!("The result is unknown ({stop})."),
        (None, Some(outcome)) if game.outcome().is_some() && game.tree().is_none() => {
            format!("The game is over: it is {}.", game::outcome_text(game, outcome))
        }
        (None, Some(outcome)) if game.tree().is_none() => {
            format!(
                "With {mover} to move it is {}{}.",
                game::outcome_text(game, outcome),
                distance.unwrap_or_default()
            )
        }
        (None, _) => format!("The root is worth {} to MAX.", game::score_text(game, finding)),
    };
    let mut lines = vec![verdict];
    if let Some(best) = report.best_move() {
        lines.push(format!("Best move  {best}"));
        lines.push(format!("Best play  {}", game::line_text(&report.line)));
    }
    lines.push(format!(
        "Search     {}: {}, {}, {}",
        finding.algorithm,
        number::counted(report.counts.nodes, "node", "nodes"),
        number::counted(report.counts.leaves, "leaf", "leaves"),
        number::time(report.time),
    ));
    lines.join("\n")
}
