//! A learner's progress, on disk.

use std::path::{Path, PathBuf};

use anyhow::Result;
use plyworks_chess_tutor::Progress;

use crate::{console, user_files};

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
