//! The pictures that go with answers.

use std::str::FromStr;

use anyhow::{Result, anyhow, bail};
use plyworks_draw::board::Board;
use plyworks_draw::trace::{Annex, Picture};
use plyworks_lab::LabError;
use plyworks_search::trace::Trace;

/// The form of a picture, named like the ending of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Svg,
    /// A page that stands alone.
    Html,
    Dot,
    /// TikZ.
    Tex,
}

impl Form {
    pub const ALL: &[(&str, Self)] =
        &[("svg", Self::Svg), ("html", Self::Html), ("dot", Self::Dot), ("tex", Self::Tex)];

    /// Refuses any other form than SVG.
    pub(crate) fn only_svg(self, thing: &str) -> Result<()> {
        match self {
            Self::Svg => Ok(()),
            _ => bail!("{thing} can be drawn only as svg"),
        }
    }
}

impl FromStr for Form {
    type Err = LabError;

    fn from_str(name: &str) -> Result<Self, LabError> {
        let found = Self::ALL.iter().find(|form| form.0.eq_ignore_ascii_case(name));
        let names = Self::ALL.iter().map(|form| form.0);
        found.map(|form| form.1).ok_or_else(|| LabError::unknown("form", name, names))
    }
}

/// An answer that has a picture.
pub trait Draw {
    /// `None` if this answer has left nothing to draw, as when there is no tour.
    fn draw(&self, form: Form) -> Result<Option<String>>;
}

/// The tree of a search.
pub fn tree(trace: &Trace, title: &str, annex: &Annex, form: Form) -> Result<String> {
    let picture = Picture::new(trace).map_err(|error| anyhow!("{error}; try a smaller --depth"))?;
    let picture = picture.with(annex);
    Ok(match form {
        Form::Svg => picture.svg(title),
        Form::Html => picture.html(title),
        Form::Dot => picture.dot(title),
        Form::Tex => picture.tikz(title),
    })
}

pub(crate) fn board(board: Option<Board>, title: &str, form: Form) -> Result<Option<String>> {
    form.only_svg("a board")?;
    Ok(board.map(|board| board.svg(title)))
}
