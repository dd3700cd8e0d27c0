//! A board as SVG.

use plyworks_grid::Square;
use plyworks_search::Player;

use super::palette::{BLACK, HOLE, LINE, TARGET};
use super::{Board, Figure, Mark, Surface};
use crate::svg::Element;

/// The side of a square, in pixels.
const SIDE: f64 = 50.0;
/// Room for the coordinates, and the same on the other two sides.
const MARGIN: f64 = 26.0;
const LABEL_SIZE: f64 = 14.0;

impl Board {
    /// A whole SVG file. Screen readers and tooltips show `title`.
    pub fn svg(&self, title: &str) -> String {
        let (width, height) = (edge(self.size.width()), edge(self.size.height()));
        let mut picture = Element::picture(width + MARGIN, height + MARGIN, title);
        let label = |at, text: String| {
            Element::text(at, LABEL_SIZE, "middle", &text).set("fill", BLACK.svg)
        };
        for (down, row) in (0..).zip(self.rows()) {
            picture.push(label((MARGIN / 2.0, edge(down) + SIDE / 2.0), self.row_label(row)));
            for (across, column) in (0..).zip(self.columns()) {
                picture.extend(self.square(Square { column, row }, (edge(across), edge(down))));
            }
        }
        for (across, column) in (0..).zip(self.columns()) {
            let below = (edge(across) + SIDE / 2.0, height + MARGIN / 2.0);
            picture.push(label(below, self.column_label(column)));
        }
        let frame = Element::rect((MARGIN, MARGIN), width - MARGIN, height - MARGIN);
        format!("{}\n", picture.with(frame.set("fill", "none").stroke(BLACK.svg, 1.0)))
    }

    /// What is drawn on one square, from the bottom up.
    fn square(&self, square: Square, corner: (f64, f64)) -> Vec<Element> {
        let middle = (corner.0 + SIDE / 2.0, corner.1 + SIDE / 2.0);
        let disc = |radius: f64, fill| Element::circle(middle, radius * SIDE).set("fill", fill);
        let ground = Element::rect(corner, SIDE, SIDE).set("fill", self.background(square).svg);
        let ground = ground.set("shape-rendering", "crispEdges");
        let mut layers = match self.surface {
            Surface::Checkered => vec![ground],
            Surface::Ruled => vec![ground.stroke(BLACK.svg, 1.0)],
            Surface::Slots => vec![ground, disc(0.39, HOLE.svg)],
            Surface::Lined => {
                let ((left, top), (x, y)) = (corner, middle);
                let cross = format!("M{left} {y}h{SIDE}M{x} {top}v{SIDE}");
                vec![ground, Element::new("path").set("d", cross).stroke(LINE.svg, 1.0)]
            }
        };
        let standing = self.figures.get(&square);
        if self.marks.get(&square) == Some(&Mark::Target) {
            layers.push(match standing {
                Some(_) => disc(0.45, "none").stroke(TARGET.svg, 0.08 * SIDE),
                None => disc(0.15, TARGET.svg),
            });
        }
        layers.extend(standing.map(|(figure, owner)| self.figure(figure, *owner, corner)));
        layers
    }

    fn figure(&self, figure: &Figure, owner: Player, (x, y): (f64, f64)) -> Element {
        let ink = self.ink(figure, owner).svg;
        let Some(outline) = figure.outline() else {
            let middle = (x + SIDE / 2.0, y + SIDE / 2.0);
            let label = Element::text(middle, 0.4 * SIDE, "middle", &figure.letters(owner));
            return label.set("fill", ink);
        };
        let path = Element::new("path")
            .set("d", outline)
            .set("transform", format!("translate({x} {y}) scale({})", SIDE / 100.0))
            .set("stroke-linejoin", "round")
            .set("stroke-linecap", "round");
        match figure {
            Figure::Cross | Figure::Nought => path.set("fill", "none").stroke(ink, 10.0),
            _ => path.set("fill", ink).stroke(BLACK.svg, 3.0),
        }
    }
}

/// Where the square after `count` others begins.
fn edge(count: u32) -> f64 {
    MARGIN + f64::from(count) * SIDE
}
