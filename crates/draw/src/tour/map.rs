//! A board that shows how often something went wrong on each square.

use std::collections::HashMap;

use plyworks_grid::{Size, Square};

use super::chequer::{Chequer, INK, MARGIN};
use super::text::grid;
use crate::svg::Element;

const FAILURE: &str = "#b3261e";
const SUCCESS: &str = "#2f7d43";
const MAPS_ACROSS: usize = 3;
const LEGEND: &str = "green dot: never failed; red: failed, the deeper the more often";
/// Wide enough for a title, and for the legend.
const LEAST_WIDTHS: (f64, f64) = (280.0, 480.0);

/// For some squares of a board, the share of attempts that failed there.
#[derive(Clone, Debug)]
pub struct SquareMap {
    size: Size,
    title: String,
    shares: HashMap<Square, f64>,
}

impl SquareMap {
    /// Shares run from 0 to 1. A square without one was not tried; of two, the later counts.
    pub fn new(
        size: Size,
        title: impl Into<String>,
        shares: impl IntoIterator<Item = (Square, f64)>,
    ) -> Self {
        Self { size, title: title.into(), shares: shares.into_iter().collect() }
    }

    /// `X` where all attempts failed, `.` where none did, and otherwise the percentage.
    pub fn text(&self, ascii: bool) -> String {
        let word = |square| match self.shares.get(&square) {
            None => String::new(),
            Some(..=0.0) => ".".into(),
            Some(1.0..) => "X".into(),
            Some(share) => format!("{:.0}", (100.0 * share).clamp(1.0, 99.0)),
        };
        let width = self.shares.keys().map(|&square| word(square).len()).max().unwrap_or(1);
        format!("{}\n{}", crate::escape::terminal(&self.title), grid(self.size, width, ascii, word))
    }

    /// Several maps in one picture.
    pub fn svg(maps: &[Self], title: &str) -> String {
        let extents = || maps.iter().map(|map| map.chequer().extent());
        let width = extents().map(|(width, _)| width).fold(LEAST_WIDTHS.0, f64::max);
        let height = extents().map(|(_, height)| height).fold(0.0, f64::max);
        let across = width * maps.len().min(MAPS_ACROSS) as f64;
        let down = height * maps.len().div_ceil(MAPS_ACROSS) as f64 + 2.0 * MARGIN;

        let mut picture = Element::picture(across.max(LEAST_WIDTHS.1), down, title);
        let heading =
            Element::text((MARGIN, 20.0), 15.0, "start", title).set("font-weight", "bold");
        picture.push(heading.set("fill", INK));
        picture.push(Element::text((MARGIN, 42.0), 12.0, "start", LEGEND).set("fill", INK));
        picture.extend(maps.iter().enumerate().map(|(index, map)| {
            let x = width * (index % MAPS_ACROSS) as f64;
            let y = height * (index / MAPS_ACROSS) as f64 + 2.0 * MARGIN;
            map.draw().set("transform", format!("translate({x} {y})"))
        }));
        format!("{picture}\n")
    }

    fn chequer(&self) -> Chequer {
        Chequer::new(self.size, 240.0)
    }

    fn draw(&self) -> Element {
        let chequer = self.chequer();
        let mut group = chequer.draw(std::iter::empty());
        group.push(
            Element::text((MARGIN, MARGIN - 12.0), 13.0, "start", &self.title).set("fill", INK),
        );
        group.extend(self.size.squares().filter_map(|square| {
            Some(match self.shares.get(&square)? {
                ..=0.0 => Element::circle(chequer.centre(square), (chequer.side / 10.0).max(1.0))
                    .set("fill", SUCCESS),
                share => {
                    // On white, or the colour of the square would pass for a share.
                    let red =
                        chequer.tile(square, FAILURE).at("fill-opacity", 0.1 + 0.9 * share.sqrt());
                    Element::new("g").with(chequer.tile(square, "white")).with(red)
                }
            })
        }));
        group
    }
}
