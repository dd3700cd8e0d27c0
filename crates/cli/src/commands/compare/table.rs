//! A comparison as a table.

use std::fmt::Display;

use itertools::Itertools;
use plyworks_api::schema::stop_name;
use plyworks_lab::{AnyGame, Comparison, Row};

use crate::commands::game;
use crate::console::Console;
use crate::output::{Table, number};

/// A heading, whether it is over words, and how to fill a cell.
type Column<'a> = (&'a str, bool, &'a dyn Fn(&Row) -> String);

/// Columns that would be empty all the way down are left out.
pub fn for_people(console: &Console, game: &AnyGame, comparison: &Comparison) -> Table {
    let counts = |row: &Row| row.finding.report.counts;
    let unless_zero = |count: u64| if count == 0 { String::new() } else { number::grouped(count) };
    let columns: [Column; 13] = [
        ("depth", false, &|row| or_blank(row.depth)),
        ("algorithm", true, &|row| row.finding.algorithm.to_string()),
        ("score", false, &|row| console.spell(&game::score_text(game, &row.finding))),
        ("move", true, &|row| or_blank(row.finding.report.best_move())),
        ("nodes", false, &|row| number::grouped(counts(row).nodes)),
        ("leaves", false, &|row| number::grouped(counts(row).leaves)),
        ("minimum", false, &|row| or_blank(row.minimum_leaves.map(number::grouped))),
        ("cutoffs", false, &|row| unless_zero(counts(row).cutoffs)),
        ("first", false, &|row| {
            or_blank(counts(row).first_move_share().map(|share| format!("{:.0}%", 100.0 * share)))
        }),
        ("hits", false, &|row| unless_zero(counts(row).table_hits)),
        ("branching", false, &|row| {
            or_blank(row.effective_branching().map(|factor| format!("{factor:.2}")))
        }),
        ("time", false, &|row| number::time(row.finding.report.time)),
        ("stopped by", true, &|row| or_blank(row.finding.report.stop)),
    ];
    let is_used = |(_, _, cell): &Column| comparison.rows.iter().any(|row| !cell(row).is_empty());
    fill(&columns.into_iter().filter(is_used).collect::<Vec<_>>(), comparison)
}

/// The columns are always the same, and are named like the JSON fields.
pub fn for_programs(comparison: &Comparison) -> Table {
    let counts = |row: &Row| row.finding.report.counts;
    let columns: [Column; 13] = [
        ("algorithm", true, &|row| row.finding.algorithm.to_string()),
        ("depth", false, &|row| or_blank(row.depth)),
        ("score", false, &|row| or_blank(row.finding.report.score)),
        ("best_move", true, &|row| or_blank(row.finding.report.best_move().map(|mv| &mv.code))),
        ("nodes", false, &|row| counts(row).nodes.to_string()),
        ("leaves", false, &|row| counts(row).leaves.to_string()),
        ("minimum_leaves", false, &|row| or_blank(row.minimum_leaves)),
        ("cutoffs", false, &|row| counts(row).cutoffs.to_string()),
        ("first_move_share", false, &|row| {
            or_blank(counts(row).first_move_share().map(|share| format!("{share:.4}")))
        }),
        ("table_hits", false, &|row| counts(row).table_hits.to_string()),
        ("branching", false, &|row| {
            or_blank(row.effective_branching().map(|factor| format!("{factor:.4}")))
        }),
        ("seconds", false, &|row| format!("{:.6}", row.finding.report.time.as_secs_f64())),
        ("stopped", true, &|row| or_blank(row.finding.report.stop.map(stop_name))),
    ];
    fill(&columns, comparison)
}

pub fn legend(game: &AnyGame, comparison: &Comparison) -> String {
    let any = |holds: fn(&Row) -> bool| comparison.rows.iter().any(holds);
    let findings = || comparison.rows.iter().map(|row| &row.finding);
    let by = match findings().map(|finding| finding.evaluation).all_equal_value() {
        _ if game.info().evaluations.len() == 1 => String::new(),
        Ok(evaluation) => format!(", by the {evaluation} evaluation"),
        Err(_) => {
            let pairs = findings()
                .map(|finding| format!("{} by {}", finding.algorithm, finding.evaluation));
            format!(": {}", pairs.unique().join(", "))
        }
    };
    let mut lines =
        vec![format!("Scores are for {}{by}.", crate::commands::game::scored_for(game))];
    let notes = [
        (
            any(|row| row.minimum_leaves.is_some()),
            "minimum: the fewest leaves that any search can look at (Knuth and Moore)",
        ),
        (
            any(|row| row.finding.report.counts.cutoffs > 0),
            "first: the share of the cutoffs that the first move caused",
        ),
        (
            any(|row| row.finding.report.counts.table_hits > 0),
            "hits: nodes that the transposition table answered",
        ),
        (
            any(|row| row.effective_branching().is_some()),
            "branching: that of a uniform tree as deep, with as many nodes",
        ),
    ];
    lines.extend(notes.into_iter().filter(|note| note.0).map(|note| note.1.into()));
    lines.join("\n")
}

fn fill(columns: &[Column], comparison: &Comparison) -> Table {
    let mut table = columns.iter().fold(Table::default(), |table, &(heading, is_words, _)| {
        if is_words { table.words(heading) } else { table.numbers(heading) }
    });
    for row in &comparison.rows {
        table.push(columns.iter().map(|(_, _, cell)| cell(row)));
    }
    table
}

fn or_blank(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
