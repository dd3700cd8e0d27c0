//! The chequered board under a route or a map, and where its squares lie in a picture.

use plyworks_grid::{Size, Square, column_name};

use crate::svg::Element;

/// Room round the board for its coordinates.
pub const MARGIN: f64 = 32.0;
pub const INK: &str = "#26221f";
const LIGHT: &str = "#f7f2e8";
const DARK: &str = "#e0d5c0";
const HOLE: &str = "#5b5650";

/// Coordinates come no closer than this.
const LABEL_GAP: f64 = 26.0;

#[derive(Clone, Copy)]
pub struct Chequer {
    size: Size,
    /// The side of a square: a whole number of pixels, so that all squares look alike.
    pub side: f64,
}

impl Chequer {
    /// A board whose longer side is about `length`, as far as its squares stay a sensible size.
    pub fn new(size: Size, length: f64) -> Self {
        let side = length / f64::from(size.width().max(size.height()));
        Self { size, side: side.floor().clamp(4.0, 60.0) }
    }

    /// The width and height, with the margins.
    pub fn extent(self) -> (f64, f64) {
        let extent = |squares| 2.0 * MARGIN + self.side * f64::from(squares);
        (extent(self.size.width()), extent(self.size.height()))
    }

    pub fn centre(self, square: Square) -> (f64, f64) {
        let at = |squares: f64| MARGIN + self.side * squares;
        let down = f64::from(self.size.height()) - f64::from(square.row);
        (at(f64::from(square.column) + 0.5), at(down - 0.5))
    }

    pub fn tile(self, square: Square, fill: &str) -> Element {
        let (x, y) = self.centre(square);
        Element::rect((x - self.side / 2.0, y - self.side / 2.0), self.side, self.side)
            .set("fill", fill)
    }

    /// The squares, the holes and the coordinates.
    pub fn draw(self, holes: impl Iterator<Item = Square>) -> Element {
        let (width, height) = self.extent();
        let board = Element::rect((MARGIN, MARGIN), width - 2.0 * MARGIN, height - 2.0 * MARGIN);
        let mut group = Element::new("g").with(board.clone().set("fill", LIGHT));
        // A dashed line a row is far less to write than a rectangle a square.
        group.extend((0..self.size.height()).map(|row| {
            let (x, y) = self.centre(Square { column: row % 2, row });
            let dashes = Element::line((x - self.side / 2.0, y), (width - MARGIN, y));
            dashes.stroke(DARK, self.side).at("stroke-dasharray", self.side)
        }));
        group.extend(holes.map(|hole| self.tile(hole, HOLE)));
        group.push(board.set("fill", "none").stroke(HOLE, 1.0));

        let every = (LABEL_GAP / self.side).ceil() as usize;
        let label =
            |at, anchor, text: String| Element::text(at, 12.0, anchor, &text).set("fill", HOLE);
        group.extend((0..self.size.width()).step_by(every).map(|column| {
            let (x, _) = self.centre(Square { column, row: 0 });
            label((x, height - MARGIN + 13.0), "middle", column_name(column))
        }));
        group.extend((0..self.size.height()).step_by(every).map(|row| {
            let (_, y) = self.centre(Square { column: 0, row });
            label((MARGIN - 6.0, y), "end", (row + 1).to_string())
        }));
        group
    }
}
