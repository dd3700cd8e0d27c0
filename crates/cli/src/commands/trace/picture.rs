//! `--output` for a tree.

use std::path::Path;

use anyhow::{Result, anyhow};
use plyworks_draw::trace::Picture;
use plyworks_search::trace::Trace;

use crate::output::OutputFile;

#[derive(Clone, Copy)]
enum Form {
    Svg,
    Html,
    Dot,
    Tikz,
}

pub struct PictureFile {
    form: Form,
    file: OutputFile,
}

impl PictureFile {
    pub fn create(path: &Path) -> Result<Self> {
        let forms =
            [("svg", Form::Svg), ("html", Form::Html), ("dot", Form::Dot), ("tex", Form::Tikz)];
        Ok(Self { form: OutputFile::form(path, &forms)?, file: OutputFile::create(path)? })
    }

    pub fn finish(self, trace: &Trace, title: &str) -> Result<()> {
        let picture =
            Picture::new(trace).map_err(|error| anyhow!("{error}; try a smaller --depth"))?;
        self.file.finish_with(&match self.form {
            Form::Svg => picture.svg(title),
            Form::Html => picture.html(title),
            Form::Dot => picture.dot(title),
            Form::Tikz => picture.tikz(title),
        })
    }
}
