//! Pictures of tours, and of the starts from which a method fails.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use plyworks_draw::Plot;
use plyworks_draw::tour::{Route, SquareMap};
use plyworks_grid::Size;
use plyworks_knight::{Answer, Board, Walk};
use plyworks_search::sort::InOrder;
use plyworks_text::{counted, grouped};

use super::compare::{self, Row};
use super::{find, refute};
use crate::picture::{Draw, Form};

const MAX_SVG_SQUARES: u64 = 1_000_000;
const MAX_HTML_SQUARES: u64 = 10_000;
const MAX_MAP_SQUARES: u64 = 250_000;

/// Refuses a walk that cannot be drawn in this form.
pub fn check(size: Size, form: Form) -> Result<()> {
    match form {
        Form::Html => check_size(size, MAX_HTML_SQUARES, "a page"),
        Form::Svg => check_size(size, MAX_SVG_SQUARES, "a picture"),
        _ => bail!("a tour can be drawn only as svg or html"),
    }
}

pub fn check_size(size: Size, most: u64, form: &str) -> Result<()> {
    let limit = grouped(most);
    ensure!(
        size.area() <= most,
        "{size} is too large for {form} (at most {limit} squares): use --format steps"
    );
    Ok(())
}

pub fn check_map(size: Size) -> Result<()> {
    ensure!(size.area() <= MAX_MAP_SQUARES, "a map has at most {MAX_MAP_SQUARES} squares");
    Ok(())
}

pub fn route(board: &Board, walk: &Walk) -> Route {
    let is_closed = walk.is_loop() && walk.square_count() == board.square_count();
    Route::new(board.size(), walk.squares()).with_holes(board.holes()).closed(is_closed)
}

/// `8x8`, or `8x8 with 4 holes`.
pub fn board_name(board: &Board) -> String {
    match board.holes().len() {
        0 => board.size().to_string(),
        holes => {
            format!("{} with {}", board.size(), counted(holes as u64, "hole", "holes"))
        }
    }
}

fn draw_walk(board: &Board, walk: &Walk, title: &str, form: Form) -> String {
    let route = route(board, walk).titled(title);
    if form == Form::Html { route.html(walk.choices(board)) } else { route.svg() }
}

impl find::Answer {
    pub fn title(&self) -> String {
        let board = board_name(self.puzzle.board());
        match &self.report.answer {
            Answer::Tour(tour) if tour.is_loop() => format!("A closed tour of {board}"),
            Answer::Tour(_) => format!("An open tour of {board}"),
            Answer::Stuck(_) => format!("Warnsdorff's rule fails on {board}"),
            _ => format!("A search for a tour of {board}"),
        }
    }
}

impl Draw for find::Answer {
    /// A page of backtracking has the whole search. Anything else needs a walk.
    fn draw(&self, form: Form) -> Result<Option<String>> {
        let (board, title) = (self.puzzle.board(), self.title());
        check(board.size(), form)?;
        let Some((visits, remark)) = (form == Form::Html).then(|| self.history()).flatten() else {
            return Ok(self.walk().map(|walk| draw_walk(board, walk, &title, form)));
        };
        let empty = || Route::new(board.size(), []).with_holes(board.holes());
        let route = self.walk().map_or_else(empty, |walk| route(board, walk)).titled(&title);
        Ok(Some(route.search_html(&visits, &remark)))
    }
}

pub fn stuck_title(board: &Board) -> String {
    format!("Warnsdorff's rule gets stuck on {}", board_name(board))
}

impl Draw for refute::Answer {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        let Self::Stuck { walk, board } = self else { return Ok(None) };
        check(board.size(), form)?;
        Ok(Some(draw_walk(board, walk, &stuck_title(board), form)))
    }
}

impl Draw for compare::Answer {
    /// For one size, the starts that fail; for several, a plot.
    fn draw(&self, form: Form) -> Result<Option<String>> {
        form.only_svg("a comparison")?;
        let Ok(size) = self.rows.iter().map(|row| row.size).all_equal_value() else {
            return Ok((!self.rows.is_empty()).then(|| plot(&self.rows)));
        };
        check_map(size)?;
        let maps = self.rows.iter().map(map).collect_vec();
        Ok(Some(SquareMap::svg(&maps, &format!("The starts that fail on {size}"))))
    }
}

pub fn map(row: &Row) -> SquareMap {
    let tried = row.starts.iter().map(|&start| (start, 0.0));
    let title = format!("{}: {:.2}% fail", row.name(), 100.0 * (1.0 - row.record.success_rate()));
    SquareMap::new(row.size, title, tried.chain(row.record.failures.iter().copied()))
}

/// A line for each strategy: its success against the size of the board.
fn plot(rows: &[Row]) -> String {
    let are_square = rows.iter().all(|row| row.size.width() == row.size.height());
    let across = if are_square { "side of the board" } else { "squares" };
    let point = |row: &Row| {
        let size = if are_square { row.size.width().into() } else { row.size.area() };
        (size as f64, 100.0 * row.record.success_rate())
    };
    let line = |plot: Plot, name: String| {
        let rows = rows.iter().filter(|row| row.name() == name);
        plot.series(&name, rows.in_order_of(|row| row.size.area()).map(point))
    };
    let plot = Plot::new("How often a tour is found", across, "success (%)");
    rows.iter().map(Row::name).unique().fold(plot, line).svg()
}
