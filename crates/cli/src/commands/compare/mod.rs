//! `plyworks compare`.

mod table;

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::game::compare::{Answer, Request};
use plyworks_api::paths::Kind;
use plyworks_api::picture::Form;
use plyworks_lab::Row;

use super::game::{self, PositionFile};
use crate::console::{self, Console};
use crate::output::{OutputFile, TableFormat};

#[derive(clap::Args)]
#[command(after_help = "\
Each search has the limits to itself.

Examples:
  plyworks compare tictactoe
  plyworks compare chess --depth 1..5 --algorithms minimax,alphabeta,table --output plot.svg
  plyworks compare tree --random 4,6 --order best --format markdown
  plyworks compare graph --position romania")]
pub struct Args {
    /// Also plot the nodes on a log scale, as SVG
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: TableFormat,

    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    file: PositionFile,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        self.file.read_into(&mut self.request.game)?;
        let output = self.output.as_deref().map(|path| {
            OutputFile::form(path, &[("svg", ())]).and_then(|()| OutputFile::create(path))
        });
        let output = output.transpose()?;
        let answer = console.call("nodes", |context| self.request.answer(context))?;
        if let Some(output) = output {
            output.draw(&answer, Form::Svg)?;
        }
        let answer = match answer {
            Kind::Game(answer) => answer,
            Kind::Path(paths) => {
                return super::paths::show_comparison(&paths, console, self.format)
                    .map(|()| paths.status());
            }
        };
        self.show(console, &answer)?;
        if let Some((a, b)) = answer.comparison.disagreement() {
            let says = |Row { finding, .. }: &Row| {
                format!("{} finds {}", finding.algorithm, game::score_text(&answer.game, finding))
            };
            console::error(format!("exact algorithms disagree: {}, but {}", says(a), says(b)));
        }
        Ok(answer.status())
    }

    fn show(&self, console: &Console, answer: &Answer) -> Result<()> {
        let (Answer { game, comparison, .. }, tree) = (answer, answer.reordered.as_deref());
        match self.format {
            TableFormat::Json => console.json(answer),
            TableFormat::Csv => {
                console.print(table::for_programs(comparison).render(self.format, console.ascii)?)
            }
            TableFormat::Markdown => console.print(
                table::for_people(console, game, comparison).render(self.format, console.ascii)?,
            ),
            TableFormat::Text => {
                // Part of a tree is of no use, and JSON has the whole.
                if let Some(tree) = tree.filter(|&tree| crate::output::shortened(tree) == *tree) {
                    console.print(console.spell(&format!("Reordered: {tree}\n")))?;
                }
                console.print(table::for_people(console, game, comparison).text(console.ascii))?;
                console.print(format_args!("\n{}", table::legend(game, comparison)))
            }
        }
    }
}
