//! `tour refute`: Warnsdorff's rule, obeyed to the letter, gets stuck.

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::tour::picture::stuck_title;
use plyworks_api::tour::refute::{Answer, Request};
use plyworks_knight::Board;

use super::drawing::{Drawing, required_unless_drawn};
use super::show;
use crate::console::Console;
use crate::output::Format;
use crate::output::number::counted;
use crate::progress::warn_if_slow;

const EXAMPLES: &str = "Warnsdorff claimed that any choice among squares with equally few exits \
leads to a tour.

Examples:
  plyworks tour refute 8x8 --start e4 --output stuck.html
  plyworks tour refute 8x8 --all";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("size", required_unless_drawn))]
pub struct Args {
    #[command(flatten)]
    request: Request,

    #[command(flatten)]
    drawing: Drawing,

    /// Also draw the walk (.svg), or write a page that plays it back (.html)
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    output: Option<PathBuf>,

    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let drawn = self.drawing.read()?;
        let board = self.request.board.open(self.request.size, drawn.as_ref())?;
        let picture = show::create_picture(self.output.as_deref(), board.size())?;
        let answer = console.call("steps", |context| {
            warn_if_slow(|| self.request.caution(), || self.request.answer(context, drawn.as_ref()))
        })?;
        picture.map(|(file, form)| file.draw(&answer, form)).transpose()?;
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => console.print(self.text(&board, &answer, console.ascii))?,
        }
        Ok(answer.status())
    }

    fn text(&self, board: &Board, answer: &Answer, ascii: bool) -> String {
        let span = |start, end| self.request.board.span(board.size(), start, end);
        match *answer {
            Answer::Stuck { ref walk, .. } => format!(
                "{}. Each jump goes to a square with the fewest exits,\n\
                 yet the walk{} covers only {} of {} squares.\n\n{}",
                stuck_title(board),
                span(Some(walk.start()), Some(walk.end())),
                walk.square_count(),
                board.square_count(),
                show::route(board, walk).text(ascii)
            ),
            Answer::NoDeadEnd { ref reason, .. } => format!("No dead end was found: {reason}."),
            Answer::Tally { tours, dead_ends, start, stop, .. } => format!(
                "On {}, the walks{} that obey Warnsdorff's rule are {} and {}{}.",
                show::board_name(board),
                span(start, None),
                counted(tours, "tour", "tours"),
                counted(dead_ends, "dead end", "dead ends"),
                stop.map_or(String::new(), |stop| format!(" so far ({stop})"))
            ),
        }
    }
}
