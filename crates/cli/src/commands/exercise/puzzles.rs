//! `plyworks exercise PUZZLE`.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::paths::{Exercises, Sheet};

use super::{Args, MOST_ANSWER_BYTES, picture_file};
use crate::console::{self, Console};
use crate::input;
use crate::output::{Format, layout};

impl Args {
    pub(super) fn show_puzzles(
        &self,
        exercises: &Exercises,
        seed: u64,
        console: &Console,
    ) -> Result<Status> {
        let Exercises { ref sheets, is_key, .. } = *exercises;
        for (sheet, path) in sheets.iter().cartesian_product(&self.output) {
            let file = picture_file(path, sheet.number, sheets.len(), is_key)?;
            file.finish(|form| sheet.draw(is_key, form))?;
        }
        if self.format == Format::Json {
            return console.json(exercises).map(|()| Status::Answered);
        }
        let text = |sheet: &Sheet| {
            let lines = if is_key { sheet.answers() } else { sheet.questions() };
            let lines = layout::wrapped(&lines.join("\n"));
            console.spell(&format!("{}\n\n{}\n\n{lines}", sheet.title, sheet.position))
        };
        // A printer starts a new page at a form feed.
        console.print(sheets.iter().map(text).join("\n\x0c\n"))?;
        if !is_key {
            console::note(format_args!("for the answers, run this with --seed {seed} --answer"));
        }
        Ok(Status::Answered)
    }

    pub(super) fn mark_puzzles(&self, exercises: &Exercises, console: &Console) -> Result<Status> {
        let mut gravest = Status::Answered;
        for path in &self.mark {
            let marked = exercises.mark(&input::read_named(path, MOST_ANSWER_BYTES)?);
            match (self.format, &marked.parts) {
                (Format::Json, _) => console.json(&marked)?,
                (_, Err(error)) => console::error(format_args!("{}: {error}", marked.file)),
                (_, Ok(parts)) => {
                    let mut parts = parts.iter().map(|(label, slip)| match slip {
                        Some(slip) => format!("{label} wrong ({slip})"),
                        None => format!("{label} right"),
                    });
                    console.print(console.spell(&format!(
                        "{}: {}.",
                        marked.file,
                        parts.join(", ")
                    )))?;
                }
            }
            gravest = std::cmp::max_by_key(gravest, marked.status(), |&status| status as u8);
        }
        Ok(gravest)
    }
}
