//! A solved position, in words.

use itertools::Itertools;
use plyworks_api::schema::outcome_name;
use plyworks_lab::{Algorithm, AnyGame, NamedMove, Solution};
use plyworks_search::{Report, trace};

use crate::commands::{game, paths};
use crate::output::number;

pub fn text(solution @ Solution { game, finding, .. }: &Solution) -> String {
    if let Some(path) = &finding.path {
        return paths::solution(path, &by_value(solution));
    }
    let report = &finding.report;
    let mover = game.player_name(game.to_move());
    let distance =
        report.plies.map(|plies| format!(", in {}", number::counted(plies, "ply", "plies")));
    let margin = report.margin.filter(|&margin| margin != 0);
    let margin = margin.map(|margin| format!(", by {}", margin.unsigned_abs())).unwrap_or_default();
    let verdict = match (report.stop, report.outcome) {
        (Some(stop), _) => format!("The result is unknown ({stop})."),
        (None, Some(outcome)) if game.outcome().is_some() && !game.info().has_payoffs => {
            format!("The game is over: it is {}{margin}.", game::outcome_text(game, outcome))
        }
        (None, Some(outcome)) if !game.info().has_payoffs => {
            format!(
                "With {mover} to move it is {}{}{margin}{}.",
                game::outcome_text(game, outcome),
                distance.unwrap_or_default(),
                report.caveat.map(|caveat| format!(", but {caveat}")).unwrap_or_default()
            )
        }
        (None, _) => format!("The root is worth {}.", game::worth_text(game, finding)),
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
    let work = match report.counts.nodes {
        0 if finding.algorithm == Algorithm::Retrograde => "endgame tables".into(),
        nodes => format!(
            "{}, {}",
            number::counted(nodes, "node", "nodes"),
            number::counted(report.counts.leaves, "leaf", "leaves")
        ),
    };
    lines.push(format!("Search     {}: {work}, {}", finding.algorithm, number::time(report.time)));
    lines.join("\n")
}

/// One line: `win in 5: 4`, and likewise for the other moves if they are known.
pub fn brief(solution @ Solution { game, finding, moves, .. }: &Solution) -> String {
    match finding.report.best_move() {
        _ if !moves.is_empty() => by_value(solution).join("; "),
        _ if let Some(path) = &finding.path => paths::brief(path),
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
    let value = match (report.score, report.plies) {
        (Some(f64::NEG_INFINITY), _) if game.info().has_paths() => "no path".into(),
        (Some(score), _) if game.info().has_paths() => format!("cost {}", trace::number(-score)),
        _ if !report.payoffs.is_empty() => trace::tuple(&report.payoffs),
        (Some(score), _) if game.info().has_payoffs => trace::number(score),
        _ if let Some(margin) = report.margin.filter(|&margin| margin != 0) => {
            format!("{} by {}", outcome_name(report.outcome), margin.unsigned_abs())
        }
        (_, Some(plies)) => format!("{} in {plies}", outcome_name(report.outcome)),
        (_, None) => outcome_name(report.outcome).into(),
    };
    report.caveat.iter().fold(value, |value, caveat| format!("{value} (but {caveat})"))
}
