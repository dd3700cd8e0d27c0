//! `plyworks solve`.

mod show;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use plyworks_api::Status;
use plyworks_api::game::solve::{Line, Request};
use plyworks_api::picture::{Draw, Form};
use plyworks_text::excerpt;

use super::game::PositionFile;
use crate::console::{self, Console};
use crate::input;
use crate::output::{Format, OutputFile};
use crate::progress::warn_if_slow;

pub const MOST_BATCH_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks solve tictactoe
  plyworks solve tictactoe --moves \"b2 b3\" --goal fastest --all-moves
  plyworks solve mnk:7,7,5
  plyworks solve connect4 --moves 44444322
  plyworks solve knight:5x5 --position c3
  plyworks solve queens:8 --output queens.svg
  plyworks solve sliding --position \"8 6 7/2 5 4/3 0 1\"
  plyworks solve graph --position \"S - A 2; A - G 3; S - G 6\"")]
pub struct Args {
    /// Solve the position after each line's moves, with one table; - is stdin
    #[arg(long, value_name = "FILE")]
    batch: Option<PathBuf>,

    /// Solve the position on each line, with one table; - is stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = ["batch", "position", "file", "moves"])]
    positions: Option<PathBuf>,

    /// Also draw the board to FILE.svg
    #[arg(long, value_name = "FILE", conflicts_with_all = ["batch", "positions"])]
    output: Option<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    file: PositionFile,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        self.file.read_into(&mut self.request.game)?;
        if let Some(batch) = self.batch.as_ref().or(self.positions.as_ref()) {
            return self.run_batch(batch, console);
        }
        let create =
            |path| OutputFile::form(path, &[("svg", ())]).and_then(|()| OutputFile::create(path));
        let picture = self.output.as_deref().map(create).transpose()?;
        let answer = console.call("nodes", |context| {
            warn_if_slow(|| self.request.caution(context), || self.request.answer(context))
        })?;
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => {
                if let Some(board) = answer.solution.board() {
                    console.print(format_args!("{}\n", board.text(console.board_style())))?;
                }
                console.print(console.spell(&show::text(&answer.solution)))?;
            }
        }
        if let Some(file) = picture {
            file.finish_with(&answer.draw(Form::Svg)?.context("this game has no board to draw")?)?;
        }
        Ok(answer.status())
    }

    fn run_batch(&self, batch: &Path, console: &Console) -> Result<Status> {
        let text = input::read_text(batch, MOST_BATCH_BYTES)?;
        // The text shows only the best move.
        let line_length = (self.format == Format::Text).then_some(1);
        console.call("positions", |context| {
            let show = |line: &Line| self.show_line(line, console);
            // A batch that is printing answers needs no warning.
            let caution = || self.request.caution(context).filter(|_| context.watch.done() == 0);
            let answer = if self.batch.is_some() {
                Request::answer_batch
            } else {
                Request::answer_positions
            };
            warn_if_slow(caution, || answer(&self.request, context, &text, line_length, show))
        })
    }

    fn show_line(
        &self,
        line @ Line { line_number, asked, .. }: &Line,
        console: &Console,
    ) -> Result<()> {
        let text = asked.text();
        match (self.format, &line.answer) {
            (Format::Json, _) => console.json(line)?,
            (Format::Text, Some(answer)) => {
                console
                    .print(console.spell(&format!("{text}  {}", show::brief(&answer.solution))))?;
            }
            (Format::Text, None) => {
                console.print(console.spell(&format!("{}  error", excerpt(text))))?
            }
        }
        line.error.iter().for_each(|error| console::error(format!("line {line_number}: {error}")));
        Ok(())
    }
}
