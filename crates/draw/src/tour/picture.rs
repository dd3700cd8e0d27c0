//! A route as SVG.

use plyworks_grid::Square;

use super::Route;
use super::chequer::{Chequer, INK, MARGIN};
use crate::svg::Element;

const LINE: &str = "#1f4fa8";
const START: &str = "#2f7d43";
const END: &str = "#b3261e";

/// Smaller squares have no room for a number.
const LEAST_NUMBERED_SIDE: f64 = 36.0;
/// Wide enough for the legend.
const LEAST_WIDTH: f64 = 300.0;

impl Route {
    /// The route drawn from square to square, with its start and end marked.
    pub fn svg(&self) -> String {
        let chequer = self.chequer();
        let (width, height) = chequer.extent();
        let mut picture = Element::picture(width.max(LEAST_WIDTH), height, &self.title);
        picture.push(self.board(chequer));
        picture.push(self.line(chequer));
        if let (Some(&start), Some(&end)) = (self.squares.first(), self.squares.last()) {
            if self.is_closed {
                let home = Element::line(chequer.centre(end), chequer.centre(start));
                let dashes = chequer.side / 10.0;
                picture.push(home.stroke(LINE, thickness(chequer)).at("stroke-dasharray", dashes));
            }
            picture.extend(self.stops(chequer));
            picture.extend(legend(MARGIN, START, "start", start));
            picture.extend(legend(MARGIN + 125.0, END, "end", end));
        }
        format!("{picture}\n")
    }

    pub(super) fn chequer(&self) -> Chequer {
        Chequer::new(self.size, 900.0)
    }

    pub(super) fn board(&self, chequer: Chequer) -> Element {
        chequer.draw(self.size.squares().filter(|square| self.holes.contains(square)))
    }

    fn line(&self, chequer: Chequer) -> Element {
        let line = Element::through("polyline", self.squares.iter().map(|&at| chequer.centre(at)));
        line.set("fill", "none").stroke(LINE, thickness(chequer)).set("stroke-linejoin", "round")
    }

    /// A numbered disc on each square, or where that does not fit a dot on the two ends.
    fn stops(&self, chequer: Chequer) -> impl Iterator<Item = Element> {
        let is_numbered = chequer.side >= LEAST_NUMBERED_SIDE;
        let radius = (0.25 * chequer.side).max(if is_numbered { 11.0 } else { 5.0 });
        self.squares.iter().zip(1..).filter_map(move |(&square, number)| {
            let (fill, ink) = match number {
                1 => (START, "white"),
                _ if number == self.squares.len() => (END, "white"),
                _ if is_numbered => ("white", INK),
                _ => return None,
            };
            let centre = chequer.centre(square);
            let disc = Element::circle(centre, radius).set("fill", fill).stroke(LINE, 1.0);
            let mut stop = Element::new("g").with(disc);
            let label = Element::text(centre, 0.88 * radius, "middle", &number.to_string());
            stop.extend(is_numbered.then(|| label.set("fill", ink)));
            Some(stop)
        })
    }
}

fn thickness(chequer: Chequer) -> f64 {
    (chequer.side / 28.0).max(0.7)
}

fn legend(x: f64, color: &str, name: &str, square: Square) -> [Element; 2] {
    let y = MARGIN / 2.0;
    let label = Element::text((x + 17.0, y), 13.0, "start", &format!("{name} {square}"));
    [Element::circle((x + 6.0, y), 6.0).set("fill", color), label.set("fill", INK)]
}
