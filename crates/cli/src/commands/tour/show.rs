//! The forms that a walk is shown in.

use std::io::{BufWriter, Write, stdout};
use std::path::Path;

use anyhow::{Context, Result};
use plyworks_api::picture::Form;
use plyworks_api::tour::picture;
pub use plyworks_api::tour::picture::{board_name, route};
use plyworks_grid::Size;
use plyworks_knight::Walk;
use serde::Serialize;

use crate::output::OutputFile;

const MAX_TEXT_SQUARES: u64 = 25_000_000;

/// `--format`, for a walk.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum WalkFormat {
    /// A numbered board
    #[default]
    Text,
    Json,
    /// The size and the start, then a digit for each jump; for huge boards
    Steps,
}

impl WalkFormat {
    pub fn check(self, size: Size) -> Result<()> {
        let most = if self == Self::Text { MAX_TEXT_SQUARES } else { u64::MAX };
        picture::check_size(size, most, "a numbered board")
    }
}

pub fn steps(walk: &Walk) -> Result<()> {
    let mut out = BufWriter::new(stdout().lock());
    walk.write_steps(&mut out).and_then(|()| out.flush()).context("cannot write the output")
}

/// Writes one JSON value on a line, without holding all of it in memory.
pub fn json(value: &impl Serialize) -> Result<()> {
    let mut out = BufWriter::new(stdout().lock());
    let written = serde_json::to_writer(&mut out, value).map_err(std::io::Error::from);
    written
        .and_then(|()| writeln!(out))
        .and_then(|()| out.flush())
        .context("cannot write the output")
}

/// `--output`, checked and opened before the work.
pub fn create_picture(path: Option<&Path>, size: Size) -> Result<Option<(OutputFile, Form)>> {
    let Some(path) = path else { return Ok(None) };
    let form = OutputFile::form(path, &[("svg", Form::Svg), ("html", Form::Html)])?;
    picture::check(size, form)?;
    Ok(Some((OutputFile::create(path)?, form)))
}
