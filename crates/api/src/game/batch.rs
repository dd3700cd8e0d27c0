//! The lines of `solve --batch`.

use itertools::Itertools;
use plyworks_lab::AnyGame;

use crate::Context;

/// So many lines are enough to tell whether a file has a column of scores.
const SAMPLE: usize = 100;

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
