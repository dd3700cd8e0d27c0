//! `--output` for a tree.

use std::path::Path;

use anyhow::Result;
use plyworks_api::picture::Form;

use crate::output::OutputFile;

pub struct PictureFile {
    form: Form,
    file: OutputFile,
}

impl PictureFile {
    pub fn create(path: &Path) -> Result<Self> {
        Ok(Self { form: OutputFile::form(path, Form::ALL)?, file: OutputFile::create(path)? })
    }

    /// Refuses a name whose ending picks no form.
    pub fn check(path: &Path) -> Result<()> {
        OutputFile::form(path, Form::ALL).map(drop)
    }

    pub fn finish(self, draw: impl FnOnce(Form) -> Result<Option<String>>) -> Result<()> {
        draw(self.form)?.map_or(Ok(()), |picture| self.file.finish_with(&picture))
    }
}
