//! `learn`: the chess tutorial. The tutor decides all; this reads lines and shows its answers.

mod contents;
mod files;
mod page;
mod progress;

use std::path::PathBuf;

use anyhow::Result;
use plyworks_api::Settings;
use plyworks_api::Status;
use plyworks_chess_tutor::{Course, Tutor};

use crate::console::Console;
use crate::line_reader::{LineReader, Typed};
use crate::output::TableFormat;
use crate::user_files;
use page::Page;
use progress::ProgressFile;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks learn                                Start, or go on where you stopped
  plyworks learn --list                         The lessons, and what you have solved
  plyworks learn forks                          One lesson, by name or by number
  plyworks learn --lessons club/                A teacher's own lessons
  plyworks learn --lessons club/ --check        Prove that they can be solved")]
pub struct Args {
    /// The lesson to start at: its number, its name or a word of its title
    #[arg(conflicts_with = "report")]
    lesson: Option<String>,

    /// List the lessons, and how much of each is solved
    #[arg(long, group = "report")]
    list: bool,

    /// Prove that every exercise can be solved as stated
    #[arg(long, group = "report")]
    check: bool,

    /// Take the lessons from this file, or from this folder's .toml files; may be repeated
    #[arg(long, value_name = "PATH")]
    lessons: Vec<PathBuf>,

    /// Keep the progress in this file [default: progress.toml in your data folder]
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,

    /// The form of --list and --check
    #[arg(long, value_enum, default_value_t, requires = "report")]
    format: TableFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let course = files::read_course(&self.lessons)?;
        if self.check {
            return contents::check(console, &course, self.format);
        }
        let file = ProgressFile::open(self.progress);
        if self.list {
            contents::list(console, &course, file.progress(), self.format)?;
            return Ok(Status::Answered);
        }
        let page = Page { console, settings: &user_files::settings() };
        teach(&page, &mut LineReader::new()?, course, file, self.lesson.as_deref())
    }
}

/// The built-in course, for a player who will go back to a game. `lesson` may be empty.
pub fn inside_game(
    console: &Console,
    reader: &mut LineReader,
    settings: &Settings,
    lesson: &str,
) -> Result<()> {
    let (page, lesson) = (Page { console, settings }, Some(lesson).filter(|name| !name.is_empty()));
    let course = Course::built_in();
    lesson.map(|name| course.find(name)).transpose()?;
    console.print("Your game is waiting: `quit` leads back to it.")?;
    teach(&page, reader, course, ProgressFile::open(None), lesson).map(drop)
}

fn teach(
    page: &Page,
    reader: &mut LineReader,
    course: Course,
    mut file: ProgressFile,
    lesson: Option<&str>,
) -> Result<Status> {
    let mut tutor = Tutor::new(course, file.progress().clone()).letters(page.settings.letters);
    if let Some(name) = lesson {
        tutor = tutor.starting_at(name)?;
    }
    let mut messages = tutor.begin();
    loop {
        // Saved first, so that a closed window or pipe loses nothing.
        file.save(tutor.progress());
        page.show(&tutor, &messages)?;
        if tutor.is_finished() {
            return Ok(Status::Answered);
        }
        messages = match reader.read("learn> ", tutor.completions())? {
            Typed::Line(line) => tutor.answer(&line),
            Typed::End => tutor.answer("quit"),
            Typed::Interrupt => return Ok(Status::Interrupted),
        };
    }
}
