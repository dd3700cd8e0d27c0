//! `plyworks exercise`.

mod puzzles;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::game::exercise::{Answer, Key, Marked, Request, Sheet};
use plyworks_draw::trace::Picture;

use super::trace::{self, PictureFile};
use crate::console::{self, Console};
use crate::input;
use crate::output::{Format, TableFormat};

const MOST_ANSWER_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks exercise --output practice.html
  plyworks exercise --seed 7 --branching 3,3 --answer
  plyworks exercise --seed 4711 --students 30 --output sheets/sheet.tex
  plyworks exercise --seed 4711 --students 30 --answer --output keys/sheet.svg
  plyworks exercise --seed 4711 --students 30 --mark answers/*.txt
  plyworks exercise graph --algorithms ucs,astar --output sheet.svg")]
pub struct Args {
    /// Also draw it: a .svg, a .html to fill in, a .dot or a .tex; for a class, numbered files
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Mark these answers: lines such as "value: 7", "move: C" and "pruned: #4 #7"
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "seed")]
    #[arg(conflicts_with_all = ["answer", "output"])]
    mark: Vec<PathBuf>,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    request: Request,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        let seed = *self.request.seed.get_or_insert_with(crate::seed::fresh);
        self.output.as_deref().map(PictureFile::check).transpose()?;
        match (self.request.for_puzzle(&console.context())?, self.mark.is_empty()) {
            (Some(exercises), true) => return self.show_puzzles(&exercises, seed, console),
            (Some(exercises), false) => return self.mark_puzzles(&exercises, console),
            (None, false) => return self.mark(console),
            (None, true) => {}
        }
        let answer = self.request.answer(&console.context())?;
        let (sheets, is_key) = match &answer {
            Answer::Set(sheet) => (vec![&**sheet], false),
            Answer::Worked(sheet) => (vec![&**sheet], true),
            Answer::Class { sheets, .. } => (sheets.iter().collect(), false),
            Answer::Keys { keys, .. } => (keys.iter().map(|Key(sheet)| sheet).collect(), true),
        };
        if let Some(path) = &self.output {
            for sheet in &sheets {
                let file = picture_file(path, sheet.number, sheets.len(), is_key)?;
                file.finish(|form| sheet.draw(is_key, form).map(Some))?;
            }
        }
        match (self.format, &answer, &self.output) {
            (Format::Json, ..) => console.json(&answer)?,
            (_, Answer::Worked(sheet), _) => {
                trace::show(&sheet.worked, console, TableFormat::Text, None)?;
            }
            (_, Answer::Keys { .. }, _) => {
                console.print(console.spell(&sheets.iter().map(|it| key_text(it)).join("\n\n")))?;
            }
            (_, Answer::Class { .. }, Some(path)) => {
                let name = |number| numbered(path, number, sheets.len(), false);
                let (first, last) = (name(1), name(sheets.len()));
                console.print(console.spell(&format!(
                    "Wrote {} to {}.",
                    first.display(),
                    last.display()
                )))?;
            }
            _ => {
                let texts: Vec<_> = sheets.iter().map(|it| text(it, console)).try_collect()?;
                // A printer starts a new page at a form feed.
                console.print(texts.join("\n\x0c\n"))?;
            }
        }
        // Not on stdout, which may become a student's sheet.
        if !is_key && self.format == Format::Text {
            console::note(format_args!("for the answers, run this with --seed {seed} --answer"));
        }
        Ok(Status::Answered)
    }

    fn mark(&self, console: &Console) -> Result<Status> {
        let read = |path: &PathBuf| input::read_named(path, MOST_ANSWER_BYTES);
        let answers: Vec<_> = self.mark.iter().map(read).try_collect()?;
        let marked = self.request.mark(&console.context(), &answers)?;
        for one in &marked {
            match (self.format, &one.marks) {
                (Format::Json, _) => console.json(one)?,
                (_, Err(error)) => console::error(format_args!("{}: {error}", one.file)),
                (_, Ok(marks)) => {
                    let sheet = one.sheet.map(|number| format!(", sheet {number}"));
                    let mut parts = marks.parts.iter().map(|&(part, is_right)| {
                        format!("{} {}", part.name(), if is_right { "right" } else { "wrong" })
                    });
                    let slip = marks.slip.as_ref();
                    let slip = slip.map(|slip| format!("\n  The first slip: {}", slip.describe()));
                    let [sheet, slip] = [sheet, slip].map(Option::unwrap_or_default);
                    let text = format!("{}{sheet}: {}.{slip}", one.file, parts.join(", "));
                    console.print(console.spell(&text))?;
                }
            }
        }
        Ok(Marked::status(&marked))
    }
}

fn text(sheet: &Sheet, console: &Console) -> Result<String> {
    let tree = Picture::new(&sheet.blank)?.text(console.ascii);
    let questions = console.spell(&sheet.questions.join("\n  "));
    Ok(format!("{}\n\n{tree}\n\n{}\n\n{questions}", sheet.title(), sheet.tree))
}

fn key_text(sheet: &Sheet) -> String {
    let answers = sheet.solution().1.notes[1..].join("\n  ");
    format!("{}: {}\n  {answers}", sheet.title(), sheet.tree)
}

/// The file for a sheet, which has a number if it is one of a class.
fn picture_file(
    path: &Path,
    number: Option<usize>,
    class: usize,
    is_key: bool,
) -> Result<PictureFile> {
    let Some(number) = number else { return PictureFile::create(path) };
    let folder = path.parent().unwrap_or(Path::new(""));
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    PictureFile::create(&numbered(path, number, class, is_key))
}

/// `sheet.svg` becomes `sheet-07.svg`, or `sheet-07-key.svg`, so that no key replaces a sheet.
fn numbered(path: &Path, number: usize, class: usize, is_key: bool) -> PathBuf {
    let (digits, key) = (class.to_string().len().max(2), if is_key { "-key" } else { "" });
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0digits$}{key}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}
