//! Line plots and bar charts, as SVG.

mod axis;
mod bars;
mod style;

use axis::Axis;
pub use bars::Bars;
use style::{COLORS, Style};

use crate::svg::Element;

const GRID: &str = "#dde2e7";
const FONT: f64 = 12.0;

const LEFT: f64 = 76.0;
const TOP: f64 = 48.0;
const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 340.0;

/// Series of points, joined by lines.
///
/// ```
/// let plot = plyworks_draw::Plot::new("Growth", "depth", "nodes").log_scale();
/// let svg = plot.series("minimax", [(1.0, 21.0), (2.0, 421.0)]).svg();
/// assert!(svg.contains(">minimax</text>"));
/// ```
#[derive(Clone, Debug)]
pub struct Plot {
    title: String,
    axes: [String; 2],
    is_log: bool,
    series: Vec<(String, Vec<(f64, f64)>)>,
}

impl Plot {
    /// An empty plot, with the names of its axes.
    pub fn new(title: &str, across: &str, up: &str) -> Self {
        Self {
            title: title.into(),
            axes: [across.into(), up.into()],
            is_log: false,
            series: Vec::new(),
        }
    }

    /// Makes the upright axis logarithmic.
    pub fn log_scale(self) -> Self {
        Self { is_log: true, ..self }
    }

    /// Adds a line through the points, in their order.
    pub fn series(mut self, name: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let points = points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite());
        self.series.push((name.into(), points.collect()));
        self
    }

    /// A complete SVG file.
    pub fn svg(&self) -> String {
        let points = self.series.iter().flat_map(|(_, points)| points);
        let across = Axis::around(points.clone().map(|point| point.0), false);
        let up = Axis::around(points.map(|point| point.1), self.is_log);
        let place = |&(x, y): &(f64, f64)| {
            (LEFT + across.share(x) * WIDTH, TOP + (1.0 - up.share(y)) * HEIGHT)
        };

        let longest = self.series.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        let height = (TOP + HEIGHT + 56.0).max(TOP + 22.0 * self.series.len() as f64);
        let mut svg = titled(LEFT + WIDTH + 96.0 + 7.5 * longest as f64, height, &self.title);
        svg.extend(self.frame(&across, &up));
        for (index, (name, points)) in self.series.iter().enumerate() {
            let style = Style(index);
            svg.push(style.line(points.iter().map(place)));
            svg.extend(points.iter().map(|point| style.marker(place(point))));

            let (x, y) = (LEFT + WIDTH + 20.0, TOP + 8.0 + 22.0 * index as f64);
            // The line stops short of the marker, which would be hard to see with a stroke through it.
            svg.extend(
                [0.0, 36.0].map(|start| style.line([(x + start, y), (x + start + 16.0, y)])),
            );
            svg.push(style.marker((x + 26.0, y)));
            svg.push(Element::text((x + 60.0, y), FONT, "start", name));
        }
        format!("{svg}\n")
    }

    fn frame(&self, across: &Axis, up: &Axis) -> Vec<Element> {
        let (right, bottom) = (LEFT + WIDTH, TOP + HEIGHT);
        let mut frame = upright_grid(across, LEFT, bottom, &self.axes[0]);
        for (share, label) in up.ticks() {
            let y = bottom - share * HEIGHT;
            frame.push(Element::line((LEFT, y), (right, y)).stroke(GRID, 1.0));
            frame.push(Element::text((LEFT - 8.0, y), FONT, "end", &label));
        }
        let name = format!("{}{}", self.axes[1], if self.is_log { " (log scale)" } else { "" });
        let turned = format!("translate(18 {}) rotate(-90)", TOP + HEIGHT / 2.0);
        frame.push(Element::text((0.0, 0.0), FONT, "middle", &name).set("transform", turned));
        frame
    }
}

fn titled(width: f64, height: f64, title: &str) -> Element {
    let width = width.max(32.0 + 8.5 * title.chars().count() as f64);
    Element::picture(width, height, title).with(Element::text(
        (16.0, 22.0),
        FONT + 2.0,
        "start",
        title,
    ))
}

/// The lines and labels of an axis that runs along the bottom.
fn upright_grid(axis: &Axis, left: f64, bottom: f64, name: &str) -> Vec<Element> {
    let tick = |(share, label): (f64, String)| {
        let x = left + share * WIDTH;
        [
            Element::line((x, TOP), (x, bottom)).stroke(GRID, 1.0),
            Element::text((x, bottom + 14.0), FONT, "middle", &label),
        ]
    };
    axis.ticks()
        .flat_map(tick)
        .chain([Element::text((left + WIDTH / 2.0, bottom + 38.0), FONT, "middle", name)])
        .collect()
}
