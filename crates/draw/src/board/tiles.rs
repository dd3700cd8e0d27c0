//! Numbered tiles in a frame, in the terminal and as SVG.

use plyworks_grid::Square;

use super::palette::{BLACK, LINE};
use super::picture::SIDE;
use super::{Board, TextStyle};
use crate::svg::Element;

/// Between a tile and the edge of its square.
const PLAY: f64 = 0.04 * SIDE;

impl Board {
    /// A box for each cell.
    pub(super) fn tiles_text(&self, style: TextStyle) -> String {
        let width = self.widest(style);
        let line = |text: &str| style.paint(self.plain_background(), &[(LINE, text)]);
        let rule = |corners: [&str; 3]| {
            let ([left, crossing, right], level) =
                if style.is_ascii { (["+"; 3], "-") } else { (corners, "─") };
            let stretches = vec![level.repeat(width + 2); self.size.width() as usize];
            line(&format!("{left}{}{right}", stretches.join(crossing)))
        };
        let upright = line(if style.is_ascii { "|" } else { "│" });
        let row = |row| {
            let cell = |column| self.cell(Square { column, row }, width, style) + &upright;
            upright.clone() + &String::from_iter(self.columns().map(cell))
        };
        let rows = Vec::from_iter(self.rows().map(row));
        let rows = rows.join(&format!("\n{}\n", rule(["├", "┼", "┤"])));
        [rule(["┌", "┬", "┐"]), rows, rule(["└", "┴", "┘"])].join("\n")
    }

    /// A tile with its number, as one element, so that both slide together.
    pub(super) fn tile(&self, number: Element, (x, y): (f64, f64)) -> Element {
        let plate = Element::rect((x + PLAY, y + PLAY), SIDE - 2.0 * PLAY, SIDE - 2.0 * PLAY);
        let plate = plate.at("rx", 0.12 * SIDE).set("fill", self.plain_background().svg);
        Element::new("g").with(plate.stroke(BLACK.svg, 1.0)).with(number)
    }
}
