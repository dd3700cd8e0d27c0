//! `plyworks audit`.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::game::audit::{Answer, Request};
use plyworks_lab::{AnyGame, AuditedSide, PlayerSpec};
use plyworks_search::Player;

use super::game::{self, PlayerFiles, PositionFile};
use crate::console::Console;
use crate::output::{Table, TableFormat, number};

const SIDES: [Player; 2] = [Player::First, Player::Second];

#[derive(clap::Args)]
#[command(after_help = "\
A PLAYER is as in `plyworks match`. The limits hold for the audit; the player's own are among its
settings.

Examples:
  plyworks audit tictactoe greedy
  plyworks audit tictactoe alphabeta:depth=3
  plyworks audit connect4 level:3 --depth 8 --list 5")]
pub struct Args {
    /// The form of the result
    #[arg(long, default_value = "text")]
    format: TableFormat,

    #[command(flatten)]
    players: PlayerFiles,
    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    file: PositionFile,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        self.file.read_into(&mut self.request.game)?;
        let lineup = self.players.open(console)?;
        let answer = console.call("positions", |context| self.request.answer(context, &lineup))?;
        let Answer { game, player, sides } = &answer;
        let table = table(game, sides, self.format).render(self.format, console.ascii)?;
        match self.format {
            TableFormat::Json => console.json(&answer)?,
            TableFormat::Text => {
                let lists = SIDES.map(|side| lost_games(game, player, side, &sides[side.index()]));
                let parts = lists.into_iter().flatten().chain([table, verdict(player, sides)]);
                console.print(console.spell(&parts.collect_vec().join("\n\n")))?;
            }
            _ => console.print(table)?,
        }
        Ok(answer.status())
    }
}

fn lost_games(
    game: &AnyGame,
    player: &PlayerSpec,
    side: Player,
    found: &AuditedSide,
) -> Option<String> {
    let name = game.player_name(side);
    let lines = found.lost_games.iter().map(|moves| format!("\n  {}", game::line_text(moves)));
    let more = match found.results.losses - found.lost_games.len() as u128 {
        0 => String::new(),
        more => format!("\n  and {} more (--list shows them)", number::grouped(more)),
    };
    (!found.lost_games.is_empty())
        .then(|| format!("As {name}, {player} loses:{}{more}", String::from_iter(lines)))
}

fn table(game: &AnyGame, sides: &[AuditedSide; 2], format: TableFormat) -> Table {
    let headings = ["games", "wins", "draws", "losses", "unfinished"];
    let is_complete = sides.iter().all(|side| side.results.unfinished == 0);
    let columns = headings.len() - usize::from(is_complete && format == TableFormat::Text);
    let mut table = headings[..columns]
        .iter()
        .fold(Table::default().words("playing"), |table, heading| table.numbers(heading));
    for (side, AuditedSide { results, .. }) in SIDES.into_iter().zip(sides) {
        let counts =
            [results.games(), results.wins, results.draws, results.losses, results.unfinished];
        let cells = counts[..columns].iter().map(|&count| match format {
            TableFormat::Csv => count.to_string(),
            _ => number::grouped(count),
        });
        table.push([game.player_name(side).into()].into_iter().chain(cells));
    }
    table
}

fn verdict(player: &PlayerSpec, sides: &[AuditedSide; 2]) -> String {
    let is_beaten = sides.iter().any(|side| side.results.losses > 0);
    let is_cut_short = sides.iter().any(|side| side.results.unfinished > 0);
    match sides.iter().find_map(|side| side.stop) {
        Some(stop) => format!("The audit did not finish ({stop}): these are the games so far."),
        None if is_beaten => format!("{player} can be beaten."),
        None if is_cut_short => format!("{player} loses no game within the depth."),
        None => format!("{player} never loses."),
    }
}
