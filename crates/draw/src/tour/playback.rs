//! A page that plays a route back, or the whole search that found it.
//!
//! This file gives the data, as `web/tour.js` describes it. The script only shows them.

use std::collections::HashMap;

use itertools::Itertools;
use plyworks_grid::Square;
use serde_json::{Value, json};

use super::Route;
use crate::svg::Element;
use crate::{escape, page};

/// A link may name the square to show first: `tour.html#20`.
const START: &str = "showTour(host, data, Number.parseInt(location.hash.slice(1)) || 1)";

/// The piece comes to a square.
#[derive(Clone, Debug)]
pub struct Visit {
    /// Where.
    pub square: Square,
    /// How many squares of its path lie behind it. What it visited beyond those is taken back.
    pub depth: usize,
    /// The candidates for the next square, each with its number of exits.
    pub choices: Vec<(Square, u8)>,
}

impl Route {
    /// A page that steps through the route. `choices` gives, for each of its squares in turn, the
    /// candidates for the next one, each with its number of exits.
    pub fn html(&self, choices: impl IntoIterator<Item = Vec<(Square, u8)>>) -> String {
        let visit = |(depth, (&square, choices))| Visit { square, depth, choices };
        self.search_html(&self.squares.iter().zip(choices).enumerate().map(visit).collect_vec(), "")
    }

    /// A page that steps through a search, and ends with the route and the `remark`.
    #[doc(hidden)]
    pub fn search_html(&self, visits: &[Visit], remark: &str) -> String {
        page::scripted("tour", &self.title, START, &self.page_data(visits, remark))
    }

    /// What `showTour` in `tour.js` takes.
    fn page_data(&self, visits: &[Visit], remark: &str) -> Value {
        let chequer = self.chequer();
        let (width, height) = chequer.extent();
        let squares = self.size.squares().filter(|at| !self.holes.contains(at)).collect_vec();
        let places: HashMap<_, _> = squares.iter().zip(0_usize..).collect();
        let square = |&square: &Square| {
            let (x, y) = chequer.centre(square);
            json!({ "name": square.to_string(), "x": x, "y": y })
        };
        let visit = |Visit { square, depth, choices }: &Visit| {
            let choices = choices.iter().filter_map(|(to, exits)| places.get(to).zip(Some(exits)));
            Some(json!([places.get(square)?, depth, choices.collect_vec()]))
        };
        json!({
            "title": escape::terminal(&self.title),
            "svg": Element::picture(width, height, "").with(self.board(chequer)).to_string(),
            "side": chequer.side,
            "squares": squares.iter().map(square).collect_vec(),
            "visits": visits.iter().filter_map(visit).collect_vec(),
            "result": self.squares.iter().filter_map(|at| places.get(at)).collect_vec(),
            "isClosed": self.is_closed,
            "ending": format!("{remark} {}", self.ending(squares.len())).trim(),
        })
    }

    /// The empty board, and where each square lies on it, holes included, in rows from the top.
    #[doc(hidden)]
    pub fn board_data(&self) -> Value {
        let chequer = self.chequer();
        let (width, height) = chequer.extent();
        let square = |(row, column)| {
            let square = Square { column, row };
            let (x, y) = chequer.centre(square);
            json!({ "name": square.to_string(), "x": x, "y": y, "isHole": self.holes.contains(&square) })
        };
        let squares = (0..self.size.height()).rev().cartesian_product(0..self.size.width());
        json!({
            "svg": Element::picture(width, height, "").with(self.board(chequer)).to_string(),
            "side": chequer.side,
            "columns": self.size.width(),
            "squares": squares.map(square).collect_vec(),
        })
    }

    fn ending(&self, squares: usize) -> &'static str {
        match self.squares.len() {
            0 => "",
            visited if visited < squares => "The knight is stuck.",
            _ if self.is_closed => "One more jump leads home, and the tour is closed.",
            _ => "The tour is complete.",
        }
    }
}
