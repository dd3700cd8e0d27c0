//! A solved position, in words and as JSON.

use itertools::Itertools;
use plyworks_lab::{AnyGame, NamedMove, Solution};
use plyworks_search::{Report, trace};
use serde::Serialize;

use crate::commands::game::{self, FindingJson, outcome_name};
use crate::output::number;

#[derive(Serialize)]
pub struct Json<'a> {
    #[serde(flatten)]
    finding: FindingJson<'a>,
    plies: Option<u32>,
    line: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all_moves: Option<Vec<MoveJson<'a>>>,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    #[serde(rename = "move")]
    code: &'a str,
    outcome: &'static str,
    score: serde_json::Value,
    plies: Option<u32>,
}

impl<'a> Json<'a> {
    pub fn new(Solution { finding, moves, .. }: &'a Solution, has_moves: bool) -> Self {
        let json = |report: &'a Report<NamedMove>| MoveJson {
            code: &report.line[0].code,
            outcome: outcome_name(report.outcome),
            score: plyworks_api::schema::number(report.score),
            plies: report.plies,
        };
        Self {
            finding: finding.into(),
            plies: finding.report.plies,
            line: game::line_codes(&finding.report.line),
            all_moves: has_moves.then(|| moves.iter().map(json).collect()),
        }
    }
}

pub fn text(solution @ Solution { game, finding, .. }: &Solution) -> String {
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
    let headings = std::iter::once("All moves").chain(std::iter::repeat(""));
    lines.extend(
        headings.zip(by_value(solution)).map(|(heading, row)| format!("{heading:11}{row}")),
    );
    lines.push(format!(
        "Search     {}: {}, {}, {}",
        finding.algorithm,
        number::counted(report.counts.nodes, "node", "nodes"),
        number::counted(report.counts.leaves, "leaf", "leaves"),
        number::time(report.time),
    ));
    lines.join("\n")
}

/// One line: `win in 5: 4`, and likewise for the other moves if they are known.
pub fn brief(solution @ Solution { game, finding, moves, .. }: &Solution) -> String {
    match finding.report.best_move() {
        _ if !moves.is_empty() => by_value(solution).join("; "),
        Some(best) => format!("{}: {best}", value(game, &finding.report)),
        None => value(game, &finding.report),
    }
}

/// `draw: a1 c3`, for each value that a move has.
fn by_value(Solution { game, moves, .. }: &Solution) -> Vec<String> {
    let groups = moves.iter().chunk_by(|report| value(game, report));
    let rows = groups.into_iter().map(|(value, reports)| {
        format!("{value}: {}", reports.filter_map(Report::best_move).join(" "))
    });
    rows.collect()
}

fn value(game: &AnyGame, report: &Report<NamedMove>) -> String {
    match (report.score, report.plies) {
        (Some(score), _) if game.tree().is_some() => trace::number(score),
        (_, Some(plies)) => format!("{} in {plies}", outcome_name(report.outcome)),
        (_, None) => outcome_name(report.outcome).into(),
    }
}
