//! A teacher's lessons, on disk.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use plyworks_chess_tutor::{Course, Lesson};

use crate::input;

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
