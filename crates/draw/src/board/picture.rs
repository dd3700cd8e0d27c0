//! A board as SVG.

use plyworks_grid::Square;
use plyworks_search::Player;

use super::palette::{BLACK, CROWN, HOLE, LINE, TARGET};
use super::{Board, Figure, Mark, Surface};
use crate::svg::Element;

/// The side of a square, in pixels.
pub(super) const SIDE: f64 = 50.0;
/// Room for the coordinates, and the same on the other two sides.
pub(super) const MARGIN: f64 = 26.0;
pub(super) const LABEL_SIZE: f64 = 14.0;
/// For a name in a square's corner, beside the figure.
const NAME_SIZE: f64 = 9.0;

impl Board {
    /// A whole SVG file. Screen readers and tooltips show `title`.
    pub fn svg(&self, title: &str) -> String {
        let (width, height) = (edge(self.size.width()), edge(self.size.height()));
        let mut picture = Element::picture(width + MARGIN, height + MARGIN, title);
        let label = |at, text: String| {
            Element::text(at, LABEL_SIZE, "middle", &text).set("fill", BLACK.svg)
        };
        let has_coordinates = self.names.is_empty() && self.surface != Surface::Tiles;
        if self.surface == Surface::Pits {
            picture.extend(self.pits_ground());
        }
        for (down, row) in (0..).zip(self.rows()) {
            let beside = (MARGIN / 2.0, edge(down) + SIDE / 2.0);
            picture.extend(has_coordinates.then(|| label(beside, self.row_label(row))));
            for (across, column) in (0..).zip(self.columns()) {
                picture.extend(self.square(Square { column, row }, (edge(across), edge(down))));
            }
        }
        for (across, column) in (0..).zip(self.columns()) {
            let below = (edge(across) + SIDE / 2.0, height + MARGIN / 2.0);
            picture.extend(has_coordinates.then(|| label(below, self.column_label(column))));
        }
        let frame = Element::rect((MARGIN, MARGIN), width - MARGIN, height - MARGIN);
        format!("{}\n", picture.with(frame.set("fill", "none").stroke(BLACK.svg, 1.0)))
    }

    /// What is drawn on one square, from the bottom up.
    pub(super) fn square(&self, square: Square, corner: (f64, f64)) -> Vec<Element> {
        let middle = (corner.0 + SIDE / 2.0, corner.1 + SIDE / 2.0);
        let disc = |radius: f64, fill| Element::circle(middle, radius * SIDE).set("fill", fill);
        let ground = Element::rect(corner, SIDE, SIDE).set("fill", self.background(square).svg);
        let ground = ground.set("shape-rendering", "crispEdges");
        let mut layers = match self.surface {
            Surface::Checkered => vec![ground],
            Surface::Ruled | Surface::Baize => vec![ground.stroke(BLACK.svg, 1.0)],
            Surface::Tiles => {
                let floor = self.shades(self.marks.get(&square))[1].svg;
                vec![
                    Element::rect(corner, SIDE, SIDE)
                        .set("fill", floor)
                        .set("shape-rendering", "crispEdges"),
                ]
            }
            Surface::Slots => vec![ground, disc(0.39, HOLE.svg)],
            Surface::Pits => return self.pit(square, corner),
            Surface::Lined => {
                let ((left, top), (x, y)) = (corner, middle);
                let cross = format!("M{left} {y}h{SIDE}M{x} {top}v{SIDE}");
                vec![ground, Element::new("path").set("d", cross).stroke(LINE.svg, 1.0)]
            }
        };
        layers.extend(self.names.get(&square).map(|name| {
            let at = (corner.0 + 1.0, corner.1 + 0.6 * NAME_SIZE);
            Element::text(at, NAME_SIZE, "start", name).set("fill", BLACK.svg)
        }));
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

    pub(super) fn figure(&self, figure: &Figure, owner: Player, (x, y): (f64, f64)) -> Element {
        let ink = self.ink(figure, owner).svg;
        if let Figure::Seeds(count) = figure {
            return super::pits::seeds(*count, (x + SIDE / 2.0, y + SIDE / 2.0));
        }
        let Some(outline) = figure.outline() else {
            let middle = (x + SIDE / 2.0, y + SIDE / 2.0);
            let label = Element::text(middle, 0.4 * SIDE, "middle", &figure.letters(owner));
            let label = label.set("fill", ink);
            return if self.surface == Surface::Tiles { self.tile(label, (x, y)) } else { label };
        };
        let path = |outline: &str| {
            Element::new("path")
                .set("d", outline)
                .set("transform", format!("translate({x} {y}) scale({})", SIDE / 100.0))
                .set("stroke-linejoin", "round")
                .set("stroke-linecap", "round")
        };
        match figure {
            Figure::Cross | Figure::Nought => path(&outline).set("fill", "none").stroke(ink, 10.0),
            Figure::CrownedDisc => {
                let crown =
                    path("M32 64l-4-26l13 11l9-18l9 18l13-11l-4 26z").set("fill", CROWN.svg);
                let disc = self.figure(&Figure::Disc, owner, (x, y));
                Element::new("g").with(disc).with(crown.stroke(BLACK.svg, 2.0))
            }
            _ => {
                let body = path(&outline).set("fill", ink).stroke(BLACK.svg, 3.0);
                let Some(details) = figure.details() else { return body };
                let other_ink = self.ink(figure, !owner).svg;
                let details = path(&details).set("fill", "none").stroke(other_ink, 2.2);
                Element::new("g").with(body).with(details)
            }
        }
    }
}

/// Where the square after `count` others begins.
pub(super) fn edge(count: u32) -> f64 {
    MARGIN + f64::from(count) * SIDE
}
