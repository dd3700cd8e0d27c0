//! How a series looks. Its marker and its dashes tell it apart even in black and white.

use std::f64::consts::TAU;

use crate::svg::Element;

/// Okabe and Ito's colours, which colour-blind readers can tell apart, and two dark ones.
pub const COLORS: [&str; 9] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333", "#5d3a9b",
    "#7a6a00",
];
/// Lines that coincide show through each other's gaps.
const DASHES: [&str; 4] = ["none", "7 5", "2 4", "10 4 2 4"];
/// Outlines, so that markers at one point show through each other.
const MARKERS: [Marker; 9] = [
    Marker::Circle,
    Marker::Star { points: 4, turn: 0.125, waist: 0.707 }, // a square
    Marker::Star { points: 3, turn: 0.0, waist: 0.5 },     // a triangle
    Marker::Star { points: 4, turn: 0.125, waist: 0.0 },   // ×
    Marker::Star { points: 4, turn: 0.0, waist: 0.707 },   // a diamond
    Marker::Star { points: 3, turn: 0.5, waist: 0.5 },     // a triangle on its tip
    Marker::Star { points: 4, turn: 0.0, waist: 0.0 },     // +
    Marker::Star { points: 5, turn: 0.0, waist: 0.42 },    // a star
    Marker::Dot,
];
const RADIUS: f64 = 7.0;

#[derive(Clone, Copy)]
enum Marker {
    Circle,
    Dot,
    /// `turn` is a share of a full turn, and `waist` the radius between the points, as a share.
    Star {
        points: u32,
        turn: f64,
        waist: f64,
    },
}

/// The look of the series with this number.
#[derive(Clone, Copy)]
pub struct Style(pub usize);

impl Style {
    pub fn line(self, points: impl IntoIterator<Item = (f64, f64)>) -> Element {
        let line = self.outlined(Element::through("polyline", points));
        line.set("stroke-dasharray", DASHES[self.0 % DASHES.len()])
    }

    pub fn marker(self, (x, y): (f64, f64)) -> Element {
        match MARKERS[self.0 % MARKERS.len()] {
            Marker::Circle => self.outlined(Element::circle((x, y), 0.8 * RADIUS)),
            Marker::Dot => Element::circle((x, y), 0.5 * RADIUS).set("fill", self.color()),
            Marker::Star { points, turn, waist } => {
                let corner = |corner: u32| {
                    let angle = TAU * (turn + f64::from(corner) / f64::from(2 * points));
                    let radius = if corner.is_multiple_of(2) { RADIUS } else { waist * RADIUS };
                    (x + radius * angle.sin(), y - radius * angle.cos())
                };
                self.outlined(Element::through("polygon", (0..2 * points).map(corner)))
            }
        }
    }

    fn outlined(self, shape: Element) -> Element {
        shape.stroke(self.color(), 1.8).set("fill", "none")
    }

    fn color(self) -> &'static str {
        COLORS[self.0 % COLORS.len()]
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn nine_series_differ_in_colour_and_also_without_it() {
        let styles = || (0..9).map(Style);
        assert!(styles().map(Style::color).all_unique());
        let grey = |style: Style| style.marker((0.0, 0.0)).to_string().replace(style.color(), "");
        assert!(styles().map(grey).all_unique());
    }
}
