//! The board representations: `--board`, and `perft boards`, which races them.

use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_chess_perft::{Error, Job, Report, Settings, TeachingBoard};
use serde::Serialize;

use super::means::{positive_depth, with_bar};
use crate::commands::chess::PositionArgs;
use crate::console::{self, Console};
use crate::output::{Table, TableFormat, number};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Board {
    /// An 8x8 array, with row and column arithmetic
    Mailbox,
    /// A 16x8 array, with one mask to find the edge
    #[value(name = "0x88")]
    Ox88,
    /// One bit a square, with every shortcut
    #[default]
    Bitboard,
}

impl Board {
    pub fn count(self, job: &Job, settings: &Settings, console: &Console) -> Result<Report, Error> {
        with_bar(console, "parts", settings, |settings| {
            let board = match self {
                Self::Bitboard => return job.run(settings),
                Self::Ox88 => TeachingBoard::Ox88,
                Self::Mailbox => TeachingBoard::Mailbox,
            };
            let mut report = board.count(&job.position, job.depth, settings)?;
            report.divide.take_if(|_| !job.divide);
            Ok(report)
        })
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  plyworks perft boards\n  plyworks perft boards 4 --fen kiwipete"
)]
pub struct Args {
    /// The length of the paths in plies
    #[arg(default_value = "5", value_parser = positive_depth)]
    depth: u32,

    #[command(flatten)]
    position: PositionArgs,

    /// The form of the result
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

#[derive(Serialize)]
struct Race {
    rows: Vec<Lap>,
}

#[derive(Serialize)]
struct Lap {
    board: String,
    nodes: u128,
    seconds: f64,
}

impl Args {
    pub fn run(&self, console: &Console) -> Result<Status> {
        let job = Job::new(*self.position.game()?.position(), self.depth);
        // The teaching boards have no table, so the bitboards get none.
        let mut settings = Settings::default();
        settings.memory = 0;

        let lap = |board: &Board| {
            let Report { nodes, seconds, .. } = board.count(&job, &settings, console)?;
            let board = board.to_possible_value().expect("no board is hidden").get_name().into();
            Ok(Lap { board, nodes, seconds })
        };
        let race = Race { rows: Board::value_variants().iter().map(lap).collect::<Result<_>>()? };
        match self.format {
            TableFormat::Json => console.json(&race)?,
            format => console.print(table(&race.rows, format).render(format, console.ascii)?)?,
        }
        if race.rows.iter().map(|lap| lap.nodes).all_equal() {
            return Ok(Status::Answered);
        }
        console::error("the boards disagree, which is a bug in this program");
        Ok(Status::No)
    }
}

fn table(laps: &[Lap], format: TableFormat) -> Table {
    let mut table = Table::default().words("board").numbers("nodes");
    if format == TableFormat::Csv {
        table = table.numbers("seconds");
        laps.iter().for_each(|lap| {
            table.push([lap.board.clone(), lap.nodes.to_string(), lap.seconds.to_string()])
        });
        return table;
    }
    table = table.numbers("time").numbers("nodes a second").numbers("speed");
    for lap in laps {
        table.push([
            lap.board.clone(),
            number::grouped(lap.nodes),
            number::time(Duration::from_secs_f64(lap.seconds)),
            super::show::rate(lap.nodes, lap.seconds),
            format!("{:.1}x", laps[0].seconds / lap.seconds),
        ]);
    }
    table
}
