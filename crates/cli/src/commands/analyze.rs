//! `plyworks analyze`.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_lab::{Algorithm, AnyGame, Finding, NamedMove};
use plyworks_search::{Outcome, Report};
use serde::Serialize;

use super::engine::Without;
use super::game::{self, FindingJson, GameArgs, LimitArgs, MethodArgs};
use crate::console::Console;
use crate::output::{Format, number};

#[derive(clap::Args)]
#[command(after_help = "\
Without a limit, the analysis takes one second.

Examples:
  plyworks analyze chess --moves \"e4 e5 Nf3\" --time 3s --lines 3
  plyworks analyze chess --fen kiwipete --depth 6 --eval material
  plyworks analyze tictactoe --algorithm mcts --playouts 5000")]
pub struct Args {
    /// The algorithm [default: the strongest for the game]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,

    /// Look only so many plies ahead
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// Show the engine's best N moves, each with its line
    #[arg(long, visible_alias = "multipv", value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,

    #[command(flatten)]
    without: Without,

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
    /// The best move and the alternatives that were asked for.
    lines: Vec<LineJson<'a>>,
}

#[derive(Serialize)]
struct LineJson<'a> {
    score: serde_json::Value,
    mate_in_plies: Option<i64>,
    line: Vec<&'a str>,
    /// The same moves as people write them.
    names: Vec<&'a str>,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let mut request = self.method.request(self.limits.with_depth(self.depth), self.game.seed());
        request.algorithm = self.algorithm;
        request.engine.lines = self.lines.into();
        request.engine.techniques = self.without.techniques();
        request.threads = rayon::current_num_threads();

        let (mut last_row, mut shown): (Option<Report<NamedMove>>, _) = (None, Ok(()));
        let finding = console.with_progress("nodes", |watch| {
            request.limits.watch = watch.clone();
            game.analyze(&request, |finding| {
                if self.format == Format::Text && shown.is_ok() {
                    let above = match last_row.replace(finding.report.clone()) {
                        None => heading(&game, finding),
                        Some(last) if self.lines > 1 && last.depth != finding.report.depth => {
                            "\n".into()
                        }
                        Some(_) => String::new(),
                    };
                    shown = console.print(console.spell(&(above + &row(&game, finding))));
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
                // An unfinished depth may have changed the engine's mind.
                let is_news =
                    |last: &Report<_>| self.lines == 1 && last.line != finding.report.line;
                if last_row.as_ref().is_none_or(is_news) && finding.report.score.is_some() {
                    let above =
                        last_row.map_or_else(|| heading(&game, &finding), |_| String::new());
                    console.print(console.spell(&(above + &row(&game, &finding))))?;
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
    let LineJson { mate_in_plies, line, .. } = line_json(&finding.report);
    let reports = std::iter::once(&finding.report).chain(&finding.alternatives);
    let lines = reports.filter(|report| !report.line.is_empty()).map(line_json).collect();
    Json { finding: finding.into(), mate_in_plies, depth: finding.report.depth, line, lines }
}

fn line_json(report: &Report<NamedMove>) -> LineJson<'_> {
    let sign = if report.outcome == Some(Outcome::Loss) { -1 } else { 1 };
    LineJson {
        score: plyworks_api::schema::number(report.score),
        mate_in_plies: report.plies.map(|plies| sign * i64::from(plies)),
        line: report.line.iter().map(|mv| mv.code.as_str()).collect(),
        names: report.line.iter().map(|mv| mv.name.as_str()).collect(),
    }
}
