//! `plyworks analyze`.

use anyhow::Result;
use plyworks_lab::{Algorithm, AnyGame, Finding};
use plyworks_search::Outcome;
use serde::Serialize;

use super::game::{self, FindingJson, GameArgs, LimitArgs, MethodArgs};
use crate::console::Console;
use crate::options;
use crate::output::{Format, number};
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
Without a limit, the analysis takes one second.

Examples:
  plyworks analyze chess --moves \"e4 e5 Nf3\" --time 3s
  plyworks analyze chess --fen kiwipete --depth 6 --eval material
  plyworks analyze tictactoe --algorithm mcts --playouts 5000")]
pub struct Args {
    /// The algorithm [default: the strongest for the game]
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
    mate_in_plies: Option<i64>,
    depth: Option<u32>,
    line: Vec<&'a str>,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let mut request = self.method.request(self.limits.with_depth(self.depth), self.game.seed);
        request.algorithm = self.algorithm;

        let (mut has_heading, mut shown) = (false, Ok(()));
        let finding = console.with_progress("nodes", |watch| {
            request.limits.watch = watch.clone();
            game.analyze(&request, |finding| {
                if self.format == Format::Text && shown.is_ok() {
                    let heading = (!std::mem::replace(&mut has_heading, true))
                        .then(|| heading(&game, finding));
                    shown = console.print(
                        console.spell(&(heading.unwrap_or_default() + &row(&game, finding))),
                    );
                    // Nobody is reading any more.
                    if shown.is_err() {
                        watch.stop();
                    }
                }
            })
        })?;
        shown?;

        match self.format {
            Format::Json => console.json(&json(&finding))?,
            Format::Text => {
                if !has_heading && finding.report.score.is_some() {
                    console.print(
                        console.spell(&(heading(&game, &finding) + &row(&game, &finding))),
                    )?;
                }
                console.print(console.spell(&conclusion(&game, &finding)))?;
            }
        }
        Ok(game::status_of(&finding))
    }
}

fn heading(game: &AnyGame, finding: &Finding) -> String {
    format!(
        "{}. Scores are for {}, and distances in plies.\n\n{:>5}  {:>10}  {:>13}  {:>9}  line\n",
        game::describe_method(game, finding),
        game.player_name(game.scored_for()),
        "depth",
        "score",
        "nodes",
        "time"
    )
}

fn row(game: &AnyGame, finding: &Finding) -> String {
    let report = &finding.report;
    format!(
        "{:>5}  {:>10}  {:>13}  {:>9}  {}",
        report.depth.map_or("end".into(), |depth| depth.to_string()),
        game::score_text(game, finding),
        number::grouped(report.counts.nodes),
        number::time(report.time),
        game::line_text(&report.line)
    )
}

fn conclusion(game: &AnyGame, finding: &Finding) -> String {
    let report = &finding.report;
    match (report.best_move(), game.outcome(), report.stop) {
        (Some(best), ..) => format!("\nThe best move is {best}."),
        (None, Some(outcome), _) => {
            format!("\nThe game is over: it is {}.", game::outcome_text(game, outcome))
        }
        (None, None, Some(stop)) => format!("The search ended before it had a move ({stop})."),
        (None, None, None) => "\nNo move was looked at.".into(),
    }
}

fn json(finding: &Finding) -> Json<'_> {
    let report = &finding.report;
    let sign = if report.outcome == Some(Outcome::Loss) { -1 } else { 1 };
    Json {
        finding: finding.into(),
        mate_in_plies: report.plies.map(|plies| sign * i64::from(plies)),
        depth: report.depth,
        line: report.line.iter().map(|mv| mv.code.as_str()).collect(),
    }
}
