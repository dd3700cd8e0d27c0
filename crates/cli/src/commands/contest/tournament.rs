//! `plyworks tournament`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::game::contest::Supplies;
use plyworks_api::game::tournament::{Answer, Request, Standing, merge};

use super::{Files, Shards, elo_text};
use crate::console::Console;
use crate::output::number::{counted, grouped};
use crate::output::{OutputFile, Table, TableFormat};

/// With more players, the crosstable is too wide for a terminal or a projector.
const MOST_CROSSED: usize = 16;
const NOTE: &str = "Ratings are beside the mean of all, and ± is their 95% interval.";

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(mut_args(super::game_is_optional))]
#[command(after_help = "\
A PLAYER is as in `plyworks match`.

Examples:
  plyworks tournament connect4 random greedy level:2 alphabeta:depth=4 --games 20
  plyworks tournament connect4 --players class.toml --output standings.html --output games.toml
  plyworks tournament chess uci:./mine level:3 level:5 level:7 --gauntlet --clock 10+0.1")]
pub struct Args {
    #[command(subcommand)]
    tool: Option<Tool>,

    /// Write a .html page of the standings, or the games as a .pgn, .pdn or .toml; may be given for both
    #[arg(long, value_name = "FILE")]
    output: Vec<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: TableFormat,

    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    request: Request,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Add up the shards of a tournament
    #[command(after_help = "\
Examples:
  plyworks tournament connect4 --players class.toml --shard 1/2 --format json > 1.json
  plyworks tournament connect4 --players class.toml --shard 2/2 --format json > 2.json
  plyworks tournament merge 1.json 2.json --output standings.html")]
    Merge {
        #[command(flatten)]
        shards: Shards,
        /// Also write a .html page of the standings
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// The form of the result
        #[arg(long, default_value = "text")]
        format: TableFormat,
    },
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        if let Some(Tool::Merge { shards, output, format }) = &self.tool {
            let page = output.as_deref().map(create_page).transpose()?;
            return show(&merge(shards.read())?, page, *format, console);
        }
        let is_page = |path: &&PathBuf| OutputFile::form(path, &[("html", ())]).is_ok();
        let (pages, games): (Vec<_>, Vec<_>) = self.output.iter().partition(is_page);
        ensure!(
            pages.len() < 2 && games.len() < 2,
            "give --output at most one page and one file of games"
        );
        let page = pages.first().map(|path| create_page(path)).transpose()?;
        self.files.position.read_into(&mut self.request.contest.game)?;
        let call = |context: &plyworks_api::Context, supplies: Supplies<'_>| {
            self.request.answer(context, supplies)
        };
        let answer = self.files.play(
            console,
            &self.request.contest,
            games.first().map(|path| path.as_path()),
            call,
        )?;
        show(&answer, page, self.format, console)
    }
}

fn create_page(path: &Path) -> Result<OutputFile> {
    OutputFile::form(path, &[("html", ())]).and_then(|()| OutputFile::create(path))
}

fn show(
    answer: &Answer,
    page: Option<OutputFile>,
    format: TableFormat,
    console: &Console,
) -> Result<Status> {
    let Answer { standings, results } = answer;
    let games = standings.iter().map(|row| row.games).sum::<u64>() / 2;
    let title = format!("{}: {}", results.game, counted(games, "game", "games"));
    let fits = standings.len() <= MOST_CROSSED;
    if let Some(page) = page {
        page.finish_with(&for_people(standings, fits, &str::to_owned).html(&title, NOTE))?;
    }
    let spell = |text: &str| console.spell(text);
    match format {
        TableFormat::Json => console.json(answer)?,
        TableFormat::Csv => {
            console.print(for_programs(standings).render(format, console.ascii)?)?
        }
        TableFormat::Markdown => {
            console.print(for_people(standings, true, &spell).render(format, console.ascii)?)?
        }
        TableFormat::Text => {
            let rest = if fits { "" } else { "\n--format csv and markdown have the crosstable." };
            let table = for_people(standings, fits, &spell).text(console.ascii);
            console.print(format_args!("{}\n\n{table}\n\n{}{rest}", spell(&title), spell(NOTE)))?;
        }
    }
    Ok(results.status())
}

/// The crosstable has a column for each row's number.
fn for_people(standings: &[Standing], is_crossed: bool, spell: &dyn Fn(&str) -> String) -> Table {
    let has_forfeits = standings.iter().any(|row| row.forfeits > 0);
    let headings =
        ["points", "games", "Elo", "±"].into_iter().chain(has_forfeits.then_some("forfeits"));
    let crossed = if is_crossed { standings.len() } else { 0 };
    let headings = headings.map(spell).chain((1..=crossed).map(|number| number.to_string()));
    let mut table = headings
        .fold(Table::default().numbers("").words("player"), |table, heading| {
            table.numbers(&heading)
        });
    for (number, row) in (1..).zip(standings) {
        let own = [
            format!("{number}"),
            row.name.clone(),
            points(row.points),
            grouped(row.games),
            elo_text(row.elo),
            format!("{:.0}", row.elo_error),
        ];
        let against =
            row.against[..crossed].iter().map(|cell| cell.map(points).unwrap_or_default());
        let cells =
            own.into_iter().chain(has_forfeits.then(|| grouped(row.forfeits))).chain(against);
        table.push(cells.map(|cell| spell(&cell)));
    }
    table
}

/// The columns are named like the JSON fields.
fn for_programs(standings: &[Standing]) -> Table {
    let against = (1..=standings.len()).map(|number| format!("against_{number}"));
    let headings = ["games", "points", "elo", "elo_error", "forfeits"]
        .map(String::from)
        .into_iter()
        .chain(against);
    let mut table = headings
        .fold(Table::default().numbers("rank").words("name"), |table, heading| {
            table.numbers(&heading)
        });
    for row in standings {
        let numbers =
            [row.games as f64, row.points, row.elo, row.elo_error, row.forfeits as f64].map(Some);
        let numbers = numbers.iter().chain(&row.against).map(|number| number.iter().join(""));
        table.push([row.rank.to_string(), row.name.clone()].into_iter().chain(numbers));
    }
    table
}

/// With a decimal place always, so that a column lines up.
fn points(points: f64) -> String {
    format!("{points:.1}")
}
