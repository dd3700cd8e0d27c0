//! `--output` for a tree.

use std::path::Path;

use anyhow::{Result, anyhow};
use plyworks_draw::trace::{Annex, Picture};
use plyworks_search::trace::Trace;

use crate::output::OutputFile;

#[derive(Clone, Copy)]
enum Form {
    Svg,
    Html,
    Dot,
    Tikz,
}

const FORMS: &[(&str, Form)] =
    &[("svg", Form::Svg), ("html", Form::Html), ("dot", Form::Dot), ("tex", Form::Tikz)];

pub struct PictureFile {
    form: Form,
    file: OutputFile,
}

impl PictureFile {
    pub fn create(path: &Path) -> Result<Self> {
        Ok(Self { form: OutputFile::form(path, FORMS)?, file: OutputFile::create(path)? })
    }

    /// Refuses a name whose ending picks no form.
    pub fn check(path: &Path) -> Result<()> {
        OutputFile::form(path, FORMS).map(drop)
    }

    pub fn is_page(&self) -> bool {
        matches!(self.form, Form::Html)
    }

    pub fn finish(self, trace: &Trace, title: &str, annex: &Annex) -> Result<()> {
        let picture =
            Picture::new(trace).map_err(|error| anyhow!("{error}; try a smaller --depth"))?;
        let picture = picture.with(annex);
        self.file.finish_with(&match self.form {
            Form::Svg => picture.svg(title),
            Form::Html => picture.html(title),
            Form::Dot => picture.dot(title),
            Form::Tikz => picture.tikz(title),
        })
    }
}
