//! `plyworks census`.

use std::collections::BTreeMap;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::game::census::{Counted, Request};
use plyworks_api::paths::Kind;
use plyworks_lab::AnyGame;
use plyworks_search::count::Census;
use plyworks_search::retrograde::Value;

use super::game::PositionFile;
use crate::console::Console;
use crate::output::{Table, TableFormat, number};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks census tictactoe
  plyworks census tictactoe --values
  plyworks census knight:5x5
  plyworks census chess --depth 4")]
pub struct Args {
    /// The form of the result
    #[arg(long, default_value = "text")]
    format: TableFormat,

    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    file: PositionFile,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        self.file.read_into(&mut self.request.game)?;
        let answer = match console.call("nodes", |context| self.request.answer(context))? {
            Kind::Game(answer) => answer,
            Kind::Path(census) => {
                return super::paths::show_census(&census, console, self.format)
                    .map(|()| census.status());
            }
        };
        match (&answer.census, self.format) {
            (_, TableFormat::Json) => console.json(&answer)?,
            (Ok(counted), format) => {
                let table = match counted {
                    Counted::Tree(census) => table(&answer.game, census, format),
                    Counted::Values(counts) => table_of_values(counts, format),
                };
                console.print(table.render(format, console.ascii)?)?;
            }
            (Err(stop), _) if self.request.values => console.print(format_args!(
                "The count did not finish ({stop}). Try a later position, or a larger --hash."
            ))?,
            (Err(stop), _) => console.print(format_args!(
                "The count did not finish ({stop}). Try a --depth, or a larger --hash."
            ))?,
        }
        Ok(answer.status())
    }
}

fn table(game: &AnyGame, census: &Census, format: TableFormat) -> Table {
    let tree = census.tree;
    let (firsts, seconds, draws) = match game.info().players {
        [first, second] => {
            (format!("games won by {first}"), format!("games won by {second}"), Some(tree.draws))
        }
        _ => ("solutions".into(), "dead ends".into(), None),
    };
    let rows = [
        ("nodes in the game tree".into(), Some(tree.nodes)),
        ("different positions".into(), Some(census.positions.into())),
        ("positions up to symmetry".into(), census.positions_up_to_symmetry.map(u128::from)),
        ("games played to the end".into(), Some(tree.games())),
        (firsts, Some(tree.first_wins)),
        (seconds, Some(tree.second_wins)),
        ("games drawn".into(), draws),
    ];
    let mut table = Table::default().words(game.info().name).numbers("count");
    for (what, count) in rows.into_iter().filter_map(|(what, count)| Some((what, count?))) {
        table.push([what, cell(count, format)]);
    }
    table
}

/// A row for each distance, and the totals with the draws.
fn table_of_values(counts: &BTreeMap<Value, u64>, format: TableFormat) -> Table {
    let mut table = Table::default().words("plies").numbers("won").numbers("lost").numbers("drawn");
    let count = |value| counts.get(&value).copied().unwrap_or(0);
    let (mut all_won, mut all_lost) = (0, 0);
    let longest = counts.keys().filter_map(|value| value.plies()).max();
    for plies in longest.into_iter().flat_map(|longest| 0..=longest) {
        let (won, lost) = (count(Value::Win(plies)), count(Value::Loss(plies)));
        (all_won, all_lost) = (all_won + won, all_lost + lost);
        let [won, lost] = [won, lost].map(|count| cell(count.into(), format));
        table.push([plies.to_string(), won, lost, String::new()]);
    }
    let totals = [all_won, all_lost, count(Value::Draw)].map(|count| cell(count.into(), format));
    table.push(std::iter::once("all".into()).chain(totals));
    table
}

fn cell(count: u128, format: TableFormat) -> String {
    if format == TableFormat::Csv { count.to_string() } else { number::grouped(count) }
}
