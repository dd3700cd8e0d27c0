//! `tour SIZE`: one tour, or the reason that there is none.

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::tour::PuzzleFlags;
use plyworks_api::tour::find::{Answer as Finding, Request};
use plyworks_knight::{Answer, Method, Report};

use super::drawing::{Drawing, required_unless_drawn};
use super::show::{self, WalkFormat};
use crate::console::{self, Console};
use crate::output::number::{self, counted};

#[derive(clap::Args)]
#[command(mut_arg("size", required_unless_drawn))]
#[group(id = "find")]
pub struct Args {
    #[command(flatten)]
    request: Request,

    #[command(flatten)]
    drawing: Drawing,

    /// Also draw the tour (.svg), or write a page that plays it back (.html)
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How to print the tour
    #[arg(long, value_enum, default_value_t)]
    format: WalkFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let drawn = self.drawing.read()?;
        let flags = &self.request.puzzle;
        let size = flags.open(drawn.as_ref())?.board().size();
        self.format.check(size)?;
        let picture = show::create_picture(self.output.as_deref(), size)?;

        let found =
            console.call("steps", |context| self.request.answer(context, drawn.as_ref()))?;
        picture.map(|(file, form)| file.draw(&found, form)).transpose()?;
        match (self.format, &found.report.answer) {
            (WalkFormat::Text, _) => console.print(text(&found, flags, console.ascii))?,
            (WalkFormat::Json, _) => show::json(&found)?,
            (WalkFormat::Steps, Answer::Tour(tour)) => show::steps(tour)?,
            (WalkFormat::Steps, _) => console::warning(headline(&found, flags)),
        }
        Ok(found.status())
    }
}

fn headline(found: &Finding, flags: &PuzzleFlags) -> String {
    let board = found.puzzle.board();
    let reason = found.reason().unwrap_or_default();
    if let Some(walk) = found.walk() {
        let span = flags.board.span(board.size(), Some(walk.start()), Some(walk.end()));
        return match found.report.answer {
            Answer::Tour(_) => format!("{}{span}.", found.title()),
            _ => format!("{}{span}.\nThe reason: {reason}.", found.title()),
        };
    }
    match found.report.answer {
        Answer::Stopped(_) => format!("No answer: {reason}."),
        _ => format!(
            "There is no {}tour of {}{}.\nThe reason: {reason}.",
            if found.puzzle.is_closed() { "closed " } else { "" },
            show::board_name(board),
            flags.conditions(&found.puzzle)
        ),
    }
}

fn text(found: &Finding, flags: &PuzzleFlags, ascii: bool) -> String {
    let Report { method, steps, retreats, .. } = found.report;
    let mut text = headline(found, flags);
    if let Some(walk) = found.walk() {
        text += &format!("\n\n{}\n", show::route(found.puzzle.board(), walk).text(ascii));
    }
    if steps > 0 {
        text += &format!("\nMethod: {}", method.name());
        if method.breaks_ties() {
            text += &format!(", ties by {}", found.strategy.tie_break.name());
        }
        if method != Method::Construct {
            let steps = counted(steps, "step", "steps");
            text += &format!("; {steps}, {}", counted(retreats, "retreat", "retreats"));
        }
        text += &format!("; {}.", number::time(found.time));
    }
    text
}
