//! A bar chart, for when there is one number for each name.

use super::axis::{Axis, label};
use super::{COLORS, FONT, TOP, WIDTH, titled, upright_grid};
use crate::svg::Element;

const ROW: f64 = 26.0;

/// Named bars, lying one below the other.
#[derive(Clone, Debug)]
pub struct Bars {
    title: String,
    quantity: String,
    is_log: bool,
    bars: Vec<(String, f64)>,
}

impl Bars {
    /// An empty chart, with the name of what the bars measure.
    pub fn new(title: &str, quantity: &str) -> Self {
        Self { title: title.into(), quantity: quantity.into(), is_log: false, bars: Vec::new() }
    }

    /// Makes the scale logarithmic, with the bars starting at 1.
    pub fn log_scale(self) -> Self {
        Self { is_log: true, ..self }
    }

    /// Adds a bar.
    pub fn bar(mut self, name: &str, value: f64) -> Self {
        self.bars.push((name.into(), value));
        self
    }

    /// A complete SVG file.
    pub fn svg(&self) -> String {
        let start = if self.is_log { 1.0 } else { 0.0 };
        let axis = Axis::around(self.bars.iter().map(|bar| bar.1).chain([start]), self.is_log);
        let left = 28.0
            + 7.5
                * self.bars.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0) as f64;
        let bottom = TOP + ROW * self.bars.len() as f64;
        let quantity =
            format!("{}{}", self.quantity, if self.is_log { " (log scale)" } else { "" });

        let mut svg = titled(left + WIDTH + 64.0, bottom + 56.0, &self.title);
        svg.extend(upright_grid(&axis, left, bottom, &quantity));
        for ((name, value), row) in self.bars.iter().zip(0..) {
            let (middle, length) = (TOP + ROW * (f64::from(row) + 0.5), axis.share(*value) * WIDTH);
            svg.push(Element::text((left - 8.0, middle), FONT, "end", name));
            svg.push(Element::rect((left, middle - 8.0), length, 16.0).set("fill", COLORS[0]));
            svg.push(Element::text((left + length + 6.0, middle), FONT, "start", &label(*value)));
        }
        format!("{svg}\n")
    }
}
