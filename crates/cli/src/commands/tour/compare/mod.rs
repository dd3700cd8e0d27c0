//! `tour compare`: methods and tie-breaks side by side.

mod rows;

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::picture::Form;
use plyworks_api::tour::compare::Request;
use plyworks_api::tour::picture::{check_map, map};

use self::rows::table;
use crate::console::Console;
use crate::output::{OutputFile, TableFormat};

const EXAMPLES: &str = "Examples:
  plyworks tour compare 8x8 --map
  plyworks tour compare 8x8 --output starts.svg
  plyworks tour compare 10,20,50,100 --methods warnsdorff --output rates.svg
  plyworks tour compare 5..80 --methods warnsdorff --tie-breaks order --start a1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    request: Request,

    /// After the text, show on the board which starts fail
    #[arg(long)]
    map: bool,

    /// Also draw (.svg) the starts that fail, or for several sizes a plot of the success rates
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How to print the table
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let sizes = self.request.sizes()?;
        if self.map || self.output.is_some() && sizes.len() == 1 {
            sizes.into_iter().try_for_each(check_map)?;
        }
        let create =
            |path| OutputFile::form(path, &[("svg", ())]).and_then(|()| OutputFile::create(path));
        let output = self.output.as_deref().map(create).transpose()?;

        let answer = console.call("runs", |context| self.request.answer(context))?;
        let (rows, status) = (&answer.rows, answer.status());
        if let Some(output) = output.filter(|_| status == Status::Answered) {
            output.draw(&answer, Form::Svg)?;
        }
        match self.format {
            TableFormat::Json => console.json(&answer)?,
            format => console.print(table(rows, format).render(format, console.ascii)?)?,
        }
        if self.map && self.format == TableFormat::Text {
            console.print(
                "\nX: failed; a number: failed in that percentage of attempts; .: never failed",
            )?;
            for row in rows.iter().filter(|row| !row.record.failures.is_empty()) {
                console.print(format!("\n{} {}", row.size, map(row).text(console.ascii)))?;
            }
        }
        Ok(status)
    }
}
