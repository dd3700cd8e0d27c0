//! `plyworks census`.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::game::census::Request;
use plyworks_api::paths::Kind;
use plyworks_lab::AnyGame;
use plyworks_search::count::Census;

use super::game::PositionFile;
use crate::console::Console;
use crate::output::{Table, TableFormat, number};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks census tictactoe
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
        match (answer.census, self.format) {
            (_, TableFormat::Json) => console.json(&answer)?,
            (Ok(census), format) => console
                .print(table(&answer.game, &census, format).render(format, console.ascii)?)?,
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
        table.push([
            what,
            if format == TableFormat::Csv { count.to_string() } else { number::grouped(count) },
        ]);
    }
    table
}
