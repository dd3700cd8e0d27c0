//! `--output FILE`: written whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use plyworks_api::picture::{Draw, Form};
use tempfile::NamedTempFile;

/// The temporary files, for an exit that runs no destructors.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A file in the making. Until `finish`, its text goes to a temporary file beside it, so create it
/// before the work: a path that cannot be written is then refused at once.
pub struct OutputFile {
    path: PathBuf,
    draft: BufWriter<NamedTempFile>,
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self> {
        // Write through a symbolic link rather than over it.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let existing = path.metadata().ok();
        let is_replaceable = existing.as_ref().is_none_or(|existing| existing.is_file());
        ensure!(is_replaceable, "cannot write {}: it is not an ordinary file", path.display());

        let folder = path.parent().unwrap_or(Path::new("."));
        let mut drafts = drafts();
        // `File::create_new` gives the usual permissions, where tempfile's own would be private.
        let draft = tempfile::Builder::new()
            .make_in(folder, |draft| std::fs::File::create_new(draft))
            .with_context(|| format!("cannot write {}", path.display()))?;
        drafts.retain(|earlier| earlier.exists());
        drafts.push(draft.path().into());
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self { path, draft: BufWriter::new(draft) })
    }

    /// Ends the process, and leaves no temporary file behind.
    pub fn abandon_all_and_exit(status: i32) -> ! {
        // The lock is held to the end, so that no other thread begins a file.
        let drafts = drafts();
        drafts.iter().for_each(|draft| _ = std::fs::remove_file(draft));
        std::process::exit(status)
    }

    /// The form that the ending of `path` picks from `forms`, such as `[("svg", Form::Svg)]`.
    pub fn form<T: Copy>(path: &Path, forms: &[(&str, T)]) -> Result<T> {
        let ending = path.extension().unwrap_or_default();
        let chosen = forms.iter().find(|(name, _)| ending.eq_ignore_ascii_case(name));
        chosen.map(|&(_, form)| form).ok_or_else(|| {
            let endings = forms.iter().map(|(name, _)| format!(".{name}")).join(" or ");
            anyhow!("cannot tell what to write to {}: end its name in {endings}", path.display())
        })
    }

    /// Finishes with the answer's picture. Where it has none, the path is left as it was.
    pub fn draw(self, answer: &dyn Draw, form: Form) -> Result<()> {
        answer.draw(form)?.map_or(Ok(()), |picture| self.finish_with(&picture))
    }

    /// Writes `text`, and finishes.
    pub fn finish_with(mut self, text: &str) -> Result<()> {
        let written = self.write_all(text.as_bytes());
        written.with_context(|| format!("cannot write {}", self.path.display()))?;
        self.finish()
    }

    /// Puts the file in its place, in one step.
    pub fn finish(self) -> Result<()> {
        let persist = || -> io::Result<()> {
            let draft = self.draft.into_inner()?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path)?;
            Ok(())
        };
        persist().with_context(|| format!("cannot write {}", self.path.display()))
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}
