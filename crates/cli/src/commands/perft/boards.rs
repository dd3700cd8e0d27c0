//! `perft boards`.

use std::time::Duration;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::perft::boards::{Lap, Request};

use crate::console::{self, Console};
use crate::output::{Table, TableFormat, number};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  plyworks perft boards\n  plyworks perft boards 4 --fen kiwipete"
)]
pub struct Args {
    #[command(flatten)]
    request: Request,

    /// The form of the result
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

impl Args {
    pub fn run(&self, console: &Console) -> Result<Status> {
        let race = self
            .request
            .answer(&console.context(), &|unit, stage| console.with_progress(unit, stage))?;
        match self.format {
            TableFormat::Json => console.json(&race)?,
            format => console.print(table(&race.rows, format).render(format, console.ascii)?)?,
        }
        if race.status() == Status::No {
            console::error("the boards disagree, which is a bug in this program");
        }
        Ok(race.status())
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
