//! `tour list`: every tour, as it is found.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::tour::list::{Request, Tour};

use super::drawing::{Drawing, required_unless_drawn};
use super::show::{self, WalkFormat};
use crate::console::{self, Console};
use crate::output::number::counted;

const EXAMPLES: &str = "Examples:
  plyworks tour list 5x5 --start c3
  plyworks tour list 5x5 --start a1 --order 10765432 --boards --limit 3
  plyworks tour list 8x8 --closed --method backtrack --limit 1000 --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("size", required_unless_drawn))]
pub struct Args {
    #[command(flatten)]
    request: Request,

    #[command(flatten)]
    drawing: Drawing,

    /// Show each tour as a numbered board, and not as a line of squares
    #[arg(long)]
    boards: bool,

    /// How to print each tour
    #[arg(long, value_enum, default_value_t)]
    format: WalkFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let drawn = self.drawing.read()?;
        let puzzle = self.request.puzzle.open(drawn.as_ref())?;
        let mut print = |tour: &Tour| match self.format {
            WalkFormat::Text if self.boards => {
                let board = show::route(puzzle.board(), &tour.walk).text(console.ascii);
                console.print(format!("Tour {}\n{board}\n", tour.number))
            }
            WalkFormat::Text => console.print(tour.walk.names()),
            WalkFormat::Json => console.json(tour),
            WalkFormat::Steps => show::steps(&tour.walk),
        };
        let answer = self.request.answer(&console.context(), drawn.as_ref(), &mut print)?;
        if let Some(stop) = answer.stop {
            console::warning(format!("{stop}, after {}", counted(answer.listed, "tour", "tours")));
        } else if answer.listed == 0 {
            let because = answer.obstacle.as_ref().map(|obstacle| format!(": {obstacle}"));
            console::warning(format!("there is no such tour{}", because.unwrap_or_default()));
        }
        Ok(answer.status())
    }
}
