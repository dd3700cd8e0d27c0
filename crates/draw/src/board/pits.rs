//! A board of pits and stores, in the terminal and as SVG.

use std::f64::consts::PI;

use plyworks_grid::Square;

use super::palette::{BLACK, LINE, TARGET};
use super::picture::{LABEL_SIZE, MARGIN, SIDE};
use super::{Board, Mark, TextStyle};
use crate::svg::Element;

const PIT_RADIUS: f64 = 0.45 * SIDE;
/// More than these would hide each other. The number tells the rest.
const MOST_SEEDS_DRAWN: u32 = 24;
const SEED_COLOR: &str = "#6b4423";

impl Board {
    fn is_store(&self, square: Square) -> bool {
        square.column == if square.row == 0 { self.size.width() - 1 } else { 0 }
    }

    /// The corners that the stores reach into.
    fn is_unused(&self, square: Square) -> bool {
        square.column == if square.row == 0 { 0 } else { self.size.width() - 1 }
    }

    /// The bottom row and the top one, as they are drawn, each from the left.
    fn pit_rows(&self) -> [Vec<Square>; 2] {
        [self.rows().next_back(), self.rows().next()].map(|row| {
            self.columns().map(|column| Square { column, row: row.unwrap_or(0) }).collect()
        })
    }

    /// Each store is as high as both rows, with its count in the middle.
    pub(super) fn pits_text(&self, style: TextStyle) -> String {
        let width = self.widest(style).max(2);
        let [bottom, top] = self.pit_rows();
        let pits = bottom.len().saturating_sub(2);
        let frame = |text: &str| {
            let plain = |c| match c {
                '│' if style.is_ascii => '|',
                '─' if style.is_ascii => '-',
                '┌'..='┼' if style.is_ascii => '+',
                _ => c,
            };
            style.paint(
                self.plain_background(),
                &[(LINE, &String::from_iter(text.chars().map(plain)))],
            )
        };
        let (level, blank) = ("─".repeat(width + 2), " ".repeat(width + 2));
        let rule = |[left, crossing, right]: [&str; 3], count: usize| {
            frame(&format!("{left}{}{right}", vec![level.as_str(); count].join(crossing)))
        };
        let (cell, upright) = (|&at: &Square| self.cell(at, width, style), frame("│"));
        let counts = |row: &[Square]| {
            let cells = Vec::from_iter(row.iter().skip(1).take(pits).map(cell)).join(&upright);
            let store = frame(&format!("│{blank}│"));
            format!("{store}{cells}{store}")
        };
        let names = |row: &[Square]| {
            let name = |at| format!("  {:^width$} ", self.names.get(at).map_or("", String::as_str));
            String::from_iter(row.iter().map(name)) + " "
        };
        let [left, right] = [&top[0], &bottom[bottom.len() - 1]].map(cell);
        let lines = [
            names(&top),
            rule(["┌", "┬", "┐"], pits + 2),
            counts(&top),
            format!("{upright}{left}{}{right}{upright}", rule(["├", "┼", "┤"], pits)),
            counts(&bottom),
            rule(["└", "┴", "┘"], pits + 2),
            names(&bottom),
        ];
        lines.join("\n")
    }

    /// The wood, and the names above and below it.
    pub(super) fn pits_ground(&self) -> Vec<Element> {
        let (width, height) =
            (f64::from(self.size.width()) * SIDE, f64::from(self.size.height()) * SIDE);
        let wood =
            Element::rect((MARGIN, MARGIN), width, height).set("fill", self.shades(None)[1].svg);
        let mut layers = vec![wood];
        for (row, y) in self.pit_rows().iter().zip([1.5 * MARGIN + height, 0.5 * MARGIN]) {
            for (across, square) in (0..).zip(row) {
                let at = (MARGIN + (f64::from(across) + 0.5) * SIDE, y);
                let label = |name: &String| Element::text(at, LABEL_SIZE, "middle", name);
                layers
                    .extend(self.names.get(square).map(|name| label(name).set("fill", BLACK.svg)));
            }
        }
        layers
    }

    /// A pit or a store, and last the seeds in it.
    pub(super) fn pit(&self, square: Square, (x, y): (f64, f64)) -> Vec<Element> {
        if self.is_unused(square) {
            return Vec::new();
        }
        let rim = SIDE / 2.0 - PIT_RADIUS;
        let (top, height) = match self.is_store(square) {
            true => (MARGIN, f64::from(self.size.height()) * SIDE),
            false => (y, SIDE),
        };
        let hollow = Element::rect((x + rim, top + rim), 2.0 * PIT_RADIUS, height - 2.0 * rim)
            .at("rx", PIT_RADIUS)
            .set("fill", self.background(square).svg);
        let hollow = match self.marks.get(&square) {
            Some(Mark::Target) => hollow.stroke(TARGET.svg, 3.0),
            _ => hollow.stroke(BLACK.svg, 1.0),
        };
        let corner = (x, top + (height - SIDE) / 2.0);
        let seeds =
            self.figures.get(&square).map(|(figure, owner)| self.figure(figure, *owner, corner));
        [hollow].into_iter().chain(seeds).collect()
    }
}

/// The count, with the seeds in a ring around it.
pub(super) fn seeds(count: u32, (x, y): (f64, f64)) -> Element {
    let drawn = count.min(MOST_SEEDS_DRAWN);
    let (ring, radius) = (0.74 * PIT_RADIUS, if drawn > 14 { 2.0 } else { 3.2 });
    let mut group = Element::new("g");
    group.extend((0..drawn).map(|seed| {
        let (sin, cos) = (2.0 * PI * f64::from(seed) / f64::from(drawn)).sin_cos();
        Element::circle((x + ring * sin, y - ring * cos), radius).set("fill", SEED_COLOR)
    }));
    let size = if count > 99 { 0.26 * SIDE } else { 0.34 * SIDE };
    group.with(Element::text((x, y), size, "middle", &count.to_string()).set("fill", BLACK.svg))
}
