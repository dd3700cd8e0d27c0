//! `plyworks analyze`.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::game::analyze::{Answer, Request};
use plyworks_lab::{Algorithm, AnyGame, Finding, NamedMove};
use plyworks_registry::{Commentary, OUTCOME};
use plyworks_search::{Outcome, Report};

use super::game::{self, PositionFile};
use crate::console::Console;
use crate::output::{Format, layout, number};

#[derive(clap::Args)]
#[command(after_help = "\
Without a limit, the analysis takes one second.

Examples:
  plyworks analyze chess --moves \"e4 e5 Nf3\" --time 3s --lines 3
  plyworks analyze chess --fen kiwipete --depth 6 --eval material
  plyworks analyze tictactoe --algorithm mcts --playouts 5000")]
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
        let (mut last_row, mut shown): (Option<Report<NamedMove>>, _) = (None, Ok(()));
        let answer = console.call("nodes", |context| {
            self.request.answer(context, |game, finding| {
                if self.format == Format::Text && shown.is_ok() {
                    let above = match last_row.replace(finding.report.clone()) {
                        None => heading(game, finding),
                        Some(last)
                            if self.request.lines > 1 && last.depth != finding.report.depth =>
                        {
                            "\n".into()
                        }
                        Some(_) => String::new(),
                    };
                    shown = console.print(console.spell(&(above + &row(game, finding))));
                    // Nobody is reading any more.
                    if shown.is_err() {
                        context.watch.stop();
                    }
                }
            })
        })?;
        shown?;

        let Answer { game, finding } = &answer;
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => {
                // An unfinished depth may have changed the engine's mind.
                let is_news =
                    |last: &Report<_>| self.request.lines == 1 && last.line != finding.report.line;
                if last_row.as_ref().is_none_or(is_news) && finding.report.score.is_some() {
                    let above = last_row.map_or_else(|| heading(game, finding), |_| String::new());
                    console.print(console.spell(&(above + &row(game, finding))))?;
                }
                console.print(console.spell(&conclusion(game, finding)))?;
            }
        }
        Ok(answer.status())
    }
}

/// A game's own words suit only the scores of its own evaluations, and proven results.
fn commentary(game: &AnyGame, finding: &Finding) -> Option<Commentary> {
    let is_estimate = finding.algorithm != Algorithm::Mcts && finding.evaluation != OUTCOME;
    let commentary = game.view().commentary(&finding.report);
    commentary.filter(|_| is_estimate || finding.report.outcome.is_some())
}

fn heading(game: &AnyGame, finding: &Finding) -> String {
    let scale = match commentary(game, finding) {
        Some(commentary) => commentary.scale.into(),
        None => format!("for {}, and distances in plies", game::scored_for(game)),
    };
    format!(
        "{}. Scores are {scale}.\n\n{:>5}  {:>10}  {:>13}  {:>9}  line\n",
        game::describe_method(game, finding),
        "depth",
        "score",
        "nodes",
        "time"
    )
}

fn row(game: &AnyGame, finding: &Finding) -> String {
    let report = &finding.report;
    let is_drawn =
        finding.algorithm == Algorithm::Retrograde && report.outcome == Some(Outcome::Draw);
    let (score, line) = match commentary(game, finding) {
        Some(Commentary { score, line, .. }) => (score, line),
        None if is_drawn => ("draw".into(), game::line_text(&report.line)),
        None => (game::score_text(game, finding), game::line_text(&report.line)),
    };
    let figures = format!(
        "{:>5}  {score:>10}  {:>13}  {:>9}  ",
        report.depth.map_or("end".into(), |depth| depth.to_string()),
        number::grouped(report.counts.nodes),
        number::time(report.time),
    );
    layout::cut_to_fit(&figures, &line, layout::width()) + &caveat(report)
}

fn caveat(report: &Report<NamedMove>) -> String {
    report.caveat.map(|caveat| format!(" (but {caveat})")).unwrap_or_default()
}

fn conclusion(game: &AnyGame, finding: &Finding) -> String {
    let report = &finding.report;
    match (report.best_move(), game.outcome(), report.stop) {
        (Some(_), ..) if let Some(Commentary { line, verdict, .. }) = commentary(game, finding) => {
            let best = line.split(' ').next().unwrap_or_default();
            // A weaker search may not have seen what the reason says, and a proof needs none.
            let is_strongest = finding.algorithm == game.info().best_for_play;
            let reason =
                game.view().reason(report).filter(|_| is_strongest && report.outcome.is_none());
            let reason = reason.map(|reason| format!(" {reason}")).unwrap_or_default();
            let verdict = verdict + &caveat(report);
            layout::wrapped(&format!("\nThe best move is {best}.{reason}\nVerdict: {verdict}."))
        }
        (Some(best), ..) => format!("\nThe best move is {best}."),
        (None, Some(outcome), _) => {
            format!("\nThe game is over: it is {}.", game::outcome_text(game, outcome))
        }
        (None, None, Some(stop)) => format!("The search ended before it had a move ({stop})."),
        (None, None, None) => "\nNo move was looked at.".into(),
    }
}
