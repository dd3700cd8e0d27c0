//! The lines of `solve --batch` and `solve --positions`.

use anyhow::Result;
use itertools::Itertools;
use plyworks_lab::{AnyGame, LabError};

use super::solve::{Answer, Asked, Line};
use crate::{Context, Status};

/// So many lines are enough to tell whether a file has a column of scores.
const SAMPLE: usize = 100;

/// Solves each line and hands it on, and gives the gravest status. The inner error of `solve` is
/// that line's alone, and the outer one ends the batch.
pub(super) fn answer<'a>(
    context: &Context,
    lines: &[(usize, &'a str)],
    asked: fn(&'a str) -> Asked<'a>,
    mut solve: impl FnMut(&str, &mut Vec<String>) -> Result<Result<Answer, LabError>>,
    mut on_line: impl FnMut(&Line) -> Result<()>,
) -> Result<Status> {
    context.watch.set_total(lines.len() as u64);
    let mut gravest = Status::Answered;
    for &(line_number, text) in lines {
        let mut warnings = Vec::new();
        let solved = solve(text, &mut warnings)?;
        let of_moves = solved.iter().flat_map(|answer| answer.solution.game.warnings());
        for warning in warnings.iter().chain(of_moves) {
            context.warn(format_args!("line {line_number}: {warning}"));
        }
        let status = solved.as_ref().map_or(Status::BadInput, Answer::status);
        let error = solved.as_ref().err().map(ToString::to_string);
        on_line(&Line { line_number, asked: asked(text), error, answer: solved.ok() })?;
        if status == Status::Interrupted || context.watch.is_stopped() {
            return Ok(Status::Interrupted);
        } else if status != Status::Answered && gravest != Status::BadInput {
            gravest = status;
        }
        context.watch.advance(1);
    }
    Ok(gravest)
}

/// The number and the moves of each line that has any. A benchmark's scores are cut off.
pub(super) fn lines<'a>(
    text: &'a str,
    start: &AnyGame,
    context: &Context,
) -> Vec<(usize, &'a str)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut lines =
        lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).collect_vec();
    let sample = lines.iter().take(SAMPLE).map(|&(_, line)| line);
    let in_two_columns = sample.filter_map(|line| Some((line, before_score(line)?))).collect_vec();
    // The game takes the first column for several moves, and balks at the line as a whole.
    let has_score = |&(line, moves): &(&str, &str)| {
        let played = |list| {
            let mut game = start.clone();
            let is_clean = game.play_list(list).is_ok() && game.warnings().is_empty();
            is_clean.then(|| game.played().len() - start.played().len())
        };
        played(moves) > Some(1) && played(line).is_none()
    };
    if 2 * in_two_columns.len() >= lines.len().min(SAMPLE) && in_two_columns.iter().any(has_score) {
        context.warn("the number after each line's moves is taken for a score, and not played");
        lines.iter_mut().for_each(|(_, line)| *line = before_score(line).unwrap_or(line));
    }
    lines
}

/// The first of two columns, if the second is a small whole number.
fn before_score(line: &str) -> Option<&str> {
    let fields = line.split([' ', '\t', ',', ';', '"']).filter(|field| !field.is_empty());
    let (moves, score) = fields.collect_tuple()?;
    score.parse::<i8>().is_ok().then_some(moves)
}
