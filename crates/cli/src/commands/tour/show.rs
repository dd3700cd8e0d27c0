//! The forms that a walk is shown in.

use std::io::{BufWriter, Write, stdout};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use plyworks_api::tour::find::Answer;
use plyworks_draw::tour::Route;
use plyworks_grid::Size;
use plyworks_knight::{Board, Walk};
use serde::Serialize;

use crate::output::{OutputFile, number};

const MAX_TEXT_SQUARES: u64 = 25_000_000;
const MAX_SVG_SQUARES: u64 = 1_000_000;
const MAX_HTML_SQUARES: u64 = 10_000;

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
        check_size(size, most, "a numbered board")
    }
}

fn check_size(size: Size, most: u64, form: &str) -> Result<()> {
    let limit = number::grouped(most);
    ensure!(
        size.area() <= most,
        "{size} is too large for {form} (at most {limit} squares): use --format steps"
    );
    Ok(())
}

pub fn route(board: &Board, walk: &Walk) -> Route {
    let is_closed = walk.is_loop() && walk.square_count() == board.square_count();
    Route::new(board.size(), walk.squares()).with_holes(board.holes()).closed(is_closed)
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
pub struct Picture {
    file: OutputFile,
    is_page: bool,
}

impl Picture {
    pub fn create(path: Option<&Path>, size: Size) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        let is_page = OutputFile::form(path, &[("svg", false), ("html", true)])?;
        match is_page {
            true => check_size(size, MAX_HTML_SQUARES, "a page")?,
            false => check_size(size, MAX_SVG_SQUARES, "a picture")?,
        }
        Ok(Some(Self { file: OutputFile::create(path)?, is_page }))
    }

    /// A page of backtracking has the whole search. Anything else needs a walk.
    pub fn draw_search(self, found: &Answer, title: &str) -> Result<()> {
        let board = found.puzzle.board();
        let Some((visits, remark)) = self.is_page.then(|| found.history()).flatten() else {
            return found.walk().map_or(Ok(()), |walk| self.draw(board, walk, title));
        };
        let empty = || Route::new(board.size(), []).with_holes(board.holes());
        let route = found.walk().map_or_else(empty, |walk| route(board, walk)).titled(title);
        self.file.finish_with(&route.search_html(&visits, &remark))
    }

    pub fn draw(self, board: &Board, walk: &Walk, title: &str) -> Result<()> {
        let route = route(board, walk).titled(title);
        self.file.finish_with(&if self.is_page {
            route.html(walk.choices(board))
        } else {
            route.svg()
        })
    }
}

/// `8x8`, or `8x8 with 4 holes`.
pub fn board_name(board: &Board) -> String {
    match board.holes().len() {
        0 => board.size().to_string(),
        holes => {
            format!("{} with {}", board.size(), number::counted(holes as u64, "hole", "holes"))
        }
    }
}
