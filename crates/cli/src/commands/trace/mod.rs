//! `plyworks trace`.

mod cases;
mod picture;
mod text;

use std::path::PathBuf;

use anyhow::Result;
pub use picture::PictureFile;
use plyworks_api::Status;
use plyworks_api::game::trace::{Answer, Request};
use plyworks_api::paths::Kind;
use plyworks_api::picture::Draw;
use text::Traced;

use super::game::PositionFile;
use crate::console::Console;
use crate::output::TableFormat;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks trace tree --position \"[[3,12,8],[2,4,6],[14,5,2]]\"
  plyworks trace tree --branching 2,3 --leaves \"5 8 6 3 ? ?\" --output tree.html
  plyworks trace tree --layers max,chance --position \"[[0.5: 2, 0.5: 8], [3, 4]]\"
  plyworks trace tictactoe --algorithm minimax --depth 2 --symmetry --eval open-lines
  plyworks trace graph --position romania --algorithm astar --output search.html")]
pub struct Args {
    /// Also draw the tree: a .svg, a .html to step through, a .dot or a .tex
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the result; csv and markdown give the table of steps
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
        let picture = self.output.as_deref().map(PictureFile::create).transpose()?;
        match console.call("nodes", |context| self.request.answer(context))? {
            Kind::Game(answer) => show(&answer, console, self.format, picture),
            Kind::Path(traced) => {
                picture.map(|picture| picture.finish(|form| traced.draw(form))).transpose()?;
                super::paths::show_trace(&traced, console, self.format).map(|()| traced.status())
            }
        }
    }
}

pub fn show(
    answer: &Answer,
    console: &Console,
    format: TableFormat,
    picture: Option<PictureFile>,
) -> Result<Status> {
    let traced = Traced(answer);
    if let Some(picture) = picture {
        picture.finish(|form| answer.draw(form))?;
    }
    match format {
        TableFormat::Text => console.print(traced.text(console))?,
        TableFormat::Json => console.json(answer)?,
        _ => console.print(traced.steps(console, format).render(format, console.ascii)?)?,
    }
    Ok(answer.status())
}
