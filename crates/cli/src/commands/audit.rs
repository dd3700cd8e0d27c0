//! `plyworks audit`.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::schema::stop_name;
use plyworks_api::values;
use plyworks_lab::{AnyGame, Audit, AuditedSide, PlayerSpec};
use plyworks_search::Player;
use serde::Serialize;

use super::game::{self, GameArgs, LimitArgs};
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
    /// Break games off after so many plies
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// The most lost games to list for each side
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    list: u32,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: TableFormat,

    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    limits: LimitArgs,

    /// The player to audit
    #[arg(help_heading = None)]
    player: PlayerSpec,
}

#[derive(Serialize)]
struct Json<'a> {
    first: SideJson<'a>,
    second: SideJson<'a>,
}

#[derive(Serialize)]
struct SideJson<'a> {
    games: u128,
    wins: u128,
    draws: u128,
    losses: u128,
    unfinished: u128,
    lost_games: Vec<Vec<&'a str>>,
    stopped: Option<&'static str>,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let mut audit = Audit::new(self.player);
        audit.limits = self.limits.with_depth(self.depth);
        (audit.most_listed, audit.seed) = (self.list as usize, self.game.seed());
        let sides = console.with_progress("positions", |watch| {
            audit.limits.watch = watch.clone();
            audit.play(&game)
        })?;

        let table = table(&game, &sides, self.format).render(self.format, console.ascii)?;
        match self.format {
            TableFormat::Json => {
                let [first, second] = sides.each_ref().map(side_json);
                console.json(&Json { first, second })?;
            }
            TableFormat::Text => {
                let lists = SIDES.map(|side| lost_games(&game, &audit, side, &sides[side.index()]));
                let parts = lists.into_iter().flatten().chain([table, verdict(&audit, &sides)]);
                console.print(console.spell(&parts.collect_vec().join("\n\n")))?;
            }
            _ => console.print(table)?,
        }
        Ok(sides.iter().find_map(|side| side.stop).map_or(Status::Answered, Status::from))
    }
}

fn side_json(AuditedSide { results, lost_games, stop, .. }: &AuditedSide) -> SideJson<'_> {
    SideJson {
        games: results.games(),
        wins: results.wins,
        draws: results.draws,
        losses: results.losses,
        unfinished: results.unfinished,
        lost_games: lost_games.iter().map(|moves| game::line_codes(moves)).collect(),
        stopped: stop.map(stop_name),
    }
}

fn lost_games(game: &AnyGame, audit: &Audit, side: Player, found: &AuditedSide) -> Option<String> {
    let (player, name) = (&audit.player, game.player_name(side));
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

fn verdict(audit: &Audit, sides: &[AuditedSide; 2]) -> String {
    let player = &audit.player;
    let is_beaten = sides.iter().any(|side| side.results.losses > 0);
    let is_cut_short = sides.iter().any(|side| side.results.unfinished > 0);
    match sides.iter().find_map(|side| side.stop) {
        Some(stop) => format!("The audit did not finish ({stop}): these are the games so far."),
        None if is_beaten => format!("{player} can be beaten."),
        None if is_cut_short => format!("{player} loses no game within the depth."),
        None => format!("{player} never loses."),
    }
}
