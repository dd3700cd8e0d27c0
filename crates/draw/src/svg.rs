//! Writes SVG elements, escaping every text and attribute on the way.

use std::fmt::{self, Display};

use crate::escape;

/// One element with its attributes and content.
#[derive(Clone, Debug)]
pub struct Element {
    name: &'static str,
    attributes: String,
    content: String,
}

impl Element {
    pub fn new(name: &'static str) -> Self {
        Self { name, attributes: String::new(), content: String::new() }
    }

    /// A whole picture, on white so that it is legible on a dark page too.
    pub fn picture(width: f64, height: f64, title: &str) -> Self {
        let (width, height) = (width.ceil(), height.ceil());
        Self::new("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("width", width)
            .set("height", height)
            .set("viewBox", format!("0 0 {width} {height}"))
            .set("font-family", "DejaVu Sans, Verdana, sans-serif")
            .with(Self::new("title").containing(title))
            .with(Self::rect((0.0, 0.0), width, height).set("fill", "white"))
    }

    pub fn rect((x, y): (f64, f64), width: f64, height: f64) -> Self {
        Self::new("rect").at("x", x).at("y", y).at("width", width).at("height", height)
    }

    pub fn circle((x, y): (f64, f64), radius: f64) -> Self {
        Self::new("circle").at("cx", x).at("cy", y).at("r", radius)
    }

    pub fn line(from: (f64, f64), to: (f64, f64)) -> Self {
        Self::new("line").at("x1", from.0).at("y1", from.1).at("x2", to.0).at("y2", to.1)
    }

    /// A `polyline` or a `polygon`.
    pub fn through(name: &'static str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let point = |(x, y)| format!("{},{}", rounded(x), rounded(y));
        Self::new(name).set("points", points.into_iter().map(point).collect::<Vec<_>>().join(" "))
    }

    /// Text whose middle is at the height `y`, and which `anchor`s (`start`, `middle`, `end`) at `x`.
    pub fn text((x, y): (f64, f64), size: f64, anchor: &str, text: &str) -> Self {
        // Converters ignore `dominant-baseline`, so move the baseline down ourselves.
        let label = Self::new("text").at("x", x).at("y", y + 0.36 * size).at("font-size", size);
        label.set("text-anchor", anchor).containing(text)
    }

    pub fn set(mut self, attribute: &str, value: impl Display) -> Self {
        self.attributes += &format!(" {attribute}=\"{}\"", escape::xml(&value.to_string()));
        self
    }

    /// Sets a coordinate or a length.
    pub fn at(self, attribute: &str, value: f64) -> Self {
        self.set(attribute, rounded(value))
    }

    pub fn stroke(self, color: &str, width: f64) -> Self {
        self.set("stroke", color).at("stroke-width", width)
    }

    pub fn containing(mut self, text: &str) -> Self {
        self.content += &escape::xml(text);
        self
    }

    pub fn with(mut self, child: Self) -> Self {
        self.push(child);
        self
    }

    pub fn push(&mut self, child: Self) {
        self.content += &format!("\n{child}");
    }
}

impl Extend<Element> for Element {
    fn extend<I: IntoIterator<Item = Self>>(&mut self, children: I) {
        children.into_iter().for_each(|child| self.push(child));
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, attributes, content } = self;
        match content.as_str() {
            "" => write!(f, "<{name}{attributes}/>"),
            _ => write!(f, "<{name}{attributes}>{content}</{name}>"),
        }
    }
}

fn rounded(coordinate: f64) -> f64 {
    (coordinate * 100.0).round() / 100.0
}
