//! `plyworks census`.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::schema::stop_name;
use plyworks_api::values;
use plyworks_lab::AnyGame;
use plyworks_search::count::Census;
use serde::Serialize;
use serde_json::json;

use super::game::{GameArgs, LimitArgs};
use crate::console::Console;
use crate::output::{Table, TableFormat, number};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks census tictactoe
  plyworks census knight:5x5
  plyworks census chess --depth 4")]
pub struct Args {
    /// Count only so many plies ahead
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: TableFormat,

    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
struct Json {
    nodes: u128,
    games: u128,
    positions: u64,
    positions_up_to_symmetry: Option<u64>,
    first_wins: u128,
    second_wins: u128,
    draws: u128,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let mut limits = self.limits.with_depth(self.depth);
        let counted = console.with_progress("nodes", |watch| {
            limits.watch = watch.clone();
            game.census(&limits)
        })?;
        match (counted, self.format) {
            (Ok(census), TableFormat::Json) => console.json(&json_of(&census))?,
            (Ok(census), format) => {
                console.print(table(&game, &census, format).render(format, console.ascii)?)?
            }
            (Err(stop), TableFormat::Json) => {
                console.json(&json!({ "stopped": stop_name(stop) }))?
            }
            (Err(stop), _) => console.print(format_args!(
                "The count did not finish ({stop}). Try a --depth, or a larger --hash."
            ))?,
        }
        Ok(counted.map_or_else(Status::from, |_| Status::Answered))
    }
}

fn json_of(&Census { tree, positions, positions_up_to_symmetry, .. }: &Census) -> Json {
    let (first_wins, second_wins, draws) = (tree.first_wins, tree.second_wins, tree.draws);
    Json {
        nodes: tree.nodes,
        games: tree.games(),
        positions,
        positions_up_to_symmetry,
        first_wins,
        second_wins,
        draws,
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
        table.push([
            what,
            if format == TableFormat::Csv { count.to_string() } else { number::grouped(count) },
        ]);
    }
    table
}
