//! A teacher's lessons and a learner's progress, on disk.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use plyworks_chess_tutor::{Course, Lesson, Progress};

use crate::{console, input, user_files};

const MOST_LESSONS: usize = 500;

/// The lessons in these files and folders. With none, it is the built-in course.
pub fn read_course(paths: &[PathBuf]) -> Result<Course> {
    let files: Vec<_> = paths.iter().map(|path| lesson_files(path)).flatten_ok().try_collect()?;
    ensure!(files.len() <= MOST_LESSONS, "a course has at most {MOST_LESSONS} lessons");
    let read = |path: &PathBuf| -> Result<Lesson> {
        let text = input::read_text(path, Lesson::MOST_BYTES)?;
        Ok(Lesson::read(&path.display().to_string(), &text)?)
    };
    Ok(Course::new(files.iter().map(read).try_collect()?)?)
}

/// The file itself, or a folder's `.toml` files in the order of their names.
fn lesson_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let entries = path.read_dir().and_then(|entries| entries.map_ok(|e| e.path()).try_collect());
    let entries: Vec<_> = entries.with_context(|| format!("cannot read {}", path.display()))?;
    let is_lesson = |file: &PathBuf| {
        // Editors and some systems leave hidden companions beside a file.
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".toml") && !name.starts_with('.') && file.is_file()
    };
    let files = entries.into_iter().filter(is_lesson).sorted().collect_vec();
    ensure!(!files.is_empty(), "{} has no lessons: their names end in .toml", path.display());
    Ok(files)
}

/// Where progress is kept. Trouble with it is a warning and never stops a lesson, and a file that
/// cannot be read is never written.
pub struct ProgressFile {
    /// `None` if the file has to be left alone.
    path: Option<PathBuf>,
    saved: Progress,
    is_failing: bool,
}

impl ProgressFile {
    pub fn open(path: Option<PathBuf>) -> Self {
        let path = path.map_or_else(|| user_files::data_path("progress.toml"), Ok);
        match path.and_then(|path| Ok((read_progress(&path)?, path))) {
            Ok((saved, path)) => Self { path: Some(path), saved, is_failing: false },
            Err(error) => {
                console::warning(format!(
                    "{error:#}\nThat file is left as it is, and what you solve now is not saved. \
                     Mend it, move it away, or name another with --progress FILE."
                ));
                Self { path: None, saved: Progress::default(), is_failing: true }
            }
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.saved
    }

    /// A failure is reported once, and the next call tries again.
    pub fn save(&mut self, progress: &Progress) {
        let Some(path) = self.path.as_ref().filter(|_| *progress != self.saved) else { return };
        // Another window may have solved something since the file was read.
        let written = read_progress(path).and_then(|on_disk| {
            let mut both = progress.clone();
            both.include(on_disk);
            user_files::write(path, &both.to_string())
        });
        match &written {
            Ok(()) => self.saved = progress.clone(),
            Err(_) if self.is_failing => {}
            Err(error) => console::warning(format!("your progress is not saved: {error:#}")),
        }
        self.is_failing = written.is_err();
    }
}

fn read_progress(path: &Path) -> Result<Progress> {
    let text = user_files::read(path, Progress::MOST_BYTES)?.unwrap_or_default();
    Ok(Progress::read(&path.display().to_string(), &text)?)
}
