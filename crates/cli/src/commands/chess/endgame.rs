//! `plyworks chess endgame`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use plyworks_api::Status;
use plyworks_api::chess::endgame::{Answer, Request};
use plyworks_api::picture::{Draw, Form};
use plyworks_chess::Color;

use crate::console::Console;
use crate::output::{Format, OutputFile, Table, number};

#[derive(clap::Args)]
#[command(after_help = "\
The table is kept in the cache folder, where `solve`, `analyze`, hints and the engine find it. They build
those of up to four men themselves. One of five men takes minutes, and gigabytes of memory and disk.

Examples:
  plyworks chess endgame KPK
  plyworks chess endgame KQKR --output longest.svg")]
pub struct Endgame {
    #[command(flatten)]
    request: Request,

    /// Also draw the position with the longest mate to FILE.svg
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Endgame {
    pub fn run(self, console: &Console) -> Result<Status> {
        let create =
            |path| OutputFile::form(path, &[("svg", ())]).and_then(|()| OutputFile::create(path));
        let picture = self.output.as_deref().map(create).transpose()?;
        let answer = console.call("positions", |context| self.request.answer(context))?;
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => console.print(text(&answer, console))?,
        }
        if let Some(file) = picture.filter(|_| answer.summary.is_ok()) {
            file.finish_with(&answer.draw(Form::Svg)?.context("there is no mate to draw")?)?;
        }
        Ok(answer.status())
    }
}

fn text(answer @ Answer { ending, summary, .. }: &Answer, console: &Console) -> String {
    let sides = match summary {
        Ok(sides) => Color::ALL.into_iter().zip(sides),
        Err(stop) => return format!("The table of {ending} was not finished ({stop})."),
    };
    let headings = ["positions", "won", "drawn", "lost"];
    let mut table =
        headings.into_iter().fold(Table::default().words(&ending.to_string()), Table::numbers);
    let mut mates = Vec::new();
    for (color, side) in sides {
        let shares = [side.won, side.drawn, side.lost].map(|count| share(count, side.positions()));
        let row = [format!("{color} to move"), number::grouped(side.positions())];
        table.push(row.into_iter().chain(shares));
        if let Some((_, position)) = side.longest_mate {
            let moves = number::counted(side.longest_mate_in_moves(), "move", "moves");
            mates.push(format!("{color}'s longest mate takes {moves}: {position}"));
        }
    }
    let mut parts = vec![table.text(console.ascii)];
    match answer.hardest() {
        Some(game) => {
            parts.push(plyworks_lab::chess_diagram(&game, None).text(console.board_style()));
            if answer.has_long_mates() {
                mates.push("The fifty-move rule may draw some of the wins.".into());
            }
            parts.push(mates.join("\n"));
        }
        None => parts.push("Neither side can mate.".into()),
    }
    parts.join("\n\n")
}

/// A share that is not quite none or all does not pass for it.
fn share(count: u64, all: u64) -> String {
    match 100.0 * count as f64 / all as f64 {
        ..0.05 if count > 0 => "<0.1%".into(),
        99.95.. if count < all => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    }
}
