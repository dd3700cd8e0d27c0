//! The course of a game: how the chances went, and at which moves they turned.

mod page;

pub use page::{Card, Section, page};

use crate::svg::Element;

const LIGHT: &str = "#f4f2ee";
const DARK: &str = "#4a4845";
const RULE: &str = "#96928b";
/// By severity. The signs tell them apart too.
const FLAG_COLORS: [&str; 3] = ["#1f6fb5", "#a86200", "#c22a26"];
const FLAG_RADIUS: f64 = 9.0;

const PLOT: (f64, f64) = (660.0, 180.0);
const STRIP: (f64, f64) = (320.0, 84.0);
/// The room to the left of the plot and above it, and the size of it all.
const MARGIN: (f64, f64) = (56.0, 82.0);
const WHOLE: (f64, f64) = (736.0, 296.0);
const MOST_NUMBERS: usize = 12;

/// The first player's chances, as the border between its colour below and the other's above.
pub struct Graph {
    pub title: String,
    pub sides: [&'static str; 2],
    /// A line on how each side played.
    pub notes: [String; 2],
    /// From 0 to 1: at the start, and after each ply.
    pub chances: Vec<f64>,
    /// The plies that begin a move, each with its number.
    pub numbers: Vec<(usize, u32)>,
    pub flags: Vec<Flag>,
}

/// A move that stands out.
pub struct Flag {
    /// From 1.
    pub ply: usize,
    pub sign: &'static str,
    /// From 0 to 2.
    pub severity: usize,
    pub name: String,
}

impl Graph {
    /// The plot alone, from edge to edge, for a panel.
    pub fn strip(&self) -> String {
        let mut svg = Element::picture(STRIP.0, STRIP.1, &self.description());
        svg.extend(self.plot(STRIP, None));
        svg.to_string()
    }

    /// A line of blocks, each as high as the chances are, with at most `width` of them.
    pub fn sparkline(&self, width: usize, is_ascii: bool) -> String {
        let blocks = Vec::from_iter(if is_ascii { "_.:-=+*#" } else { "▁▂▃▄▅▆▇█" }.chars());
        let block = |plies: &[f64]| blocks[(plies[plies.len() - 1] * 7.0).round() as usize];
        self.chances.chunks(self.chances.len().div_ceil(width).max(1)).map(block).collect()
    }

    fn description(&self) -> String {
        format!("{}'s winning chances in {}", self.sides[0], self.title)
    }

    /// The plot with its labels. Each flag links to `anchor` and its ply, if there is an anchor.
    fn labelled(&self, anchor: Option<&str>) -> Element {
        let label = |at, anchor, text: &str| Element::text(at, 12.0, anchor, text);
        let mut plot = group(MARGIN);
        plot.extend(self.plot(PLOT, anchor));
        for (share, name) in [(0.04, self.sides[0]), (0.5, "even"), (0.96, self.sides[1])] {
            plot.push(label((-8.0, share * PLOT.1), "end", name));
        }
        let rough = self.numbers.len().div_ceil(MOST_NUMBERS) as u32;
        let step = if rough > 2 { rough.next_multiple_of(5) } else { rough };
        for &(ply, number) in self.numbers.iter().filter(|(_, number)| number % step == 0) {
            let (x, _) = self.place(ply, PLOT);
            plot.push(Element::line((x, PLOT.1), (x, PLOT.1 + 4.0)).stroke(DARK, 1.0));
            plot.push(label((x, PLOT.1 + 14.0), "middle", &number.to_string()));
        }
        plot
    }

    fn plot(&self, size: (f64, f64), anchor: Option<&str>) -> Vec<Element> {
        let (width, height) = size;
        let border = (0..self.chances.len()).map(|ply| self.place(ply, size));
        let area = Element::through("polygon", border.chain([(width, height), (0.0, height)]));
        let mut layers = vec![
            Element::rect((0.0, 0.0), width, height).set("fill", DARK),
            area.set("fill", LIGHT),
            Element::line((0.0, height / 2.0), (width, height / 2.0)).stroke(RULE, 1.0),
            Element::rect((0.0, 0.0), width, height).set("fill", "none").stroke(RULE, 1.0),
        ];
        for Flag { ply, sign, severity, name } in &self.flags {
            let ((x, y), room) = (self.place(*ply, size), FLAG_RADIUS + 1.0);
            let at = (x.clamp(room, width - room), y.clamp(room, height - room));
            let disc = Element::circle(at, FLAG_RADIUS).set("fill", FLAG_COLORS[*severity]);
            let text = Element::text(at, 10.0, "middle", sign).set("font-weight", "bold");
            let link = |anchor| Element::new("a").set("href", format!("#{anchor}{ply}"));
            let flag = anchor.map_or(Element::new("g"), link);
            let flag = flag.with(Element::new("title").containing(name));
            layers.push(flag.with(disc.stroke("white", 1.0)).with(text.set("fill", "white")));
        }
        layers
    }

    fn place(&self, ply: usize, (width, height): (f64, f64)) -> (f64, f64) {
        let last = self.chances.len().max(2) - 1;
        (width * ply as f64 / last as f64, height * (1.0 - self.chances[ply]))
    }
}

/// A whole SVG file, with one graph below another.
pub fn stacked(graphs: &[Graph]) -> String {
    let mut svg = Element::picture(WHOLE.0, WHOLE.1 * graphs.len() as f64, "Winning chances");
    for (index, graph) in graphs.iter().enumerate() {
        let line = |y, size, text: &str| Element::text((MARGIN.0, y), size, "start", text);
        let mut part = group((0.0, WHOLE.1 * index as f64)).with(line(22.0, 15.0, &graph.title));
        part.extend([line(46.0, 12.0, &graph.notes[0]), line(64.0, 12.0, &graph.notes[1])]);
        svg.push(part.with(graph.labelled(None)));
    }
    format!("{svg}\n")
}

fn group((x, y): (f64, f64)) -> Element {
    Element::new("g").set("transform", format!("translate({x} {y})"))
}
