//! The tree as SVG. Its parts carry classes and ids, by which the HTML page plays the search back.

use plyworks_search::trace::{Node, Role};

use super::layout::Layout;
use super::{Caption, Picture, window_labels};
use crate::svg::Element;

const INK: &str = "#1c2430";
const FADED: &str = "#9aa3ad";
const BEST: &str = "#0a8754";
const STRUCK: &str = "#d1342f";
const WINDOW: &str = "#1f5fbf";

const LARGE: f64 = 14.0;
const SMALL: f64 = 11.0;
/// The size of the notes under the tree, the height of a line, and its most characters.
const NOTE: f64 = 13.0;
const NOTE_LINE: f64 = 20.0;
const NOTE_COLUMNS: usize = 90;
/// Sentences are narrower than the digits that `text_width` allows for.
const PROSE: f64 = 0.85;
/// Half the width of a triangle.
const RADIUS: f64 = 19.0;
/// The side of a board's square.
const CELL: f64 = 13.0;
const EDGE_HEIGHT: f64 = 62.0;
const LEFT: f64 = 84.0;
const TOP: f64 = 58.0;

type Point = (f64, f64);

/// The positions of a picture, shared with TikZ.
pub struct Geometry {
    pub layout: Layout,
    /// Half the height of the tallest node.
    half_height: f64,
}

impl Geometry {
    pub fn centre(&self, node: usize) -> Point {
        (LEFT + self.layout.x[node], self.middle_of(self.layout.level[node]))
    }

    pub fn middle_of(&self, level: usize) -> f64 {
        TOP + self.half_height + level as f64 * (2.0 * self.half_height + EDGE_HEIGHT)
    }

    pub fn top(&self) -> f64 {
        TOP
    }

    /// The bottom right corner of the nodes.
    pub fn far_corner(&self) -> Point {
        (LEFT + self.layout.width, self.middle_of(self.layout.levels() - 1) + self.half_height)
    }
}

/// The room that the labels beside an inner node get.
#[derive(Clone, Copy)]
pub struct Room {
    /// How much larger than on paper they are set.
    pub enlargement: f64,
    /// The least width for the value.
    pub value: f64,
    /// The least width for α and β.
    pub window: f64,
}

impl Picture<'_> {
    /// A complete SVG file.
    pub fn svg(&self, title: &str) -> String {
        let geometry = self.geometry();
        let (right, bottom) = geometry.far_corner();
        let bottom = bottom + 58.0;
        let legend = self.legend();
        let legend_width: f64 = legend.iter().map(|(text, _)| text_width(text, SMALL) + 24.0).sum();
        let wrapped = |note| textwrap::wrap(note, NOTE_COLUMNS);
        let notes: Vec<_> = self.annex.notes.iter().map(String::as_str).flat_map(wrapped).collect();
        let widths = notes.iter().map(|note| 16.0 + text_width(note, NOTE) * PROSE);
        let width = widths.fold(right, f64::max).max(16.0 + text_width(title, LARGE));
        let height =
            bottom + NOTE_LINE * notes.len() as f64 + if notes.is_empty() { 0.0 } else { 12.0 };

        let mut svg =
            Element::picture(width.max(legend_width) + 20.0, height, title).set("fill", INK);
        svg.push(Element::text((16.0, 22.0), LARGE, "start", title).set("class", "title"));
        svg.extend(self.parts(&geometry, |node| self.trace.is_pruned(node)));
        let mut x = 16.0;
        for (text, color) in legend {
            svg.push(
                Element::text((x, bottom - 14.0), SMALL, "start", text)
                    .set("fill", color)
                    .set("class", "legend"),
            );
            x += text_width(text, SMALL) + 24.0;
        }
        svg.extend(notes.iter().zip(0..).map(|(note, line)| {
            Element::text((16.0, bottom + NOTE_LINE * (f64::from(line) + 0.5)), NOTE, "start", note)
        }));
        format!("{svg}\n")
    }

    /// The tree alone, for a page. Every edge has a cross, which the page shows or hides.
    pub(super) fn bare_svg(&self, geometry: &Geometry) -> Element {
        let (width, height) = geometry.far_corner();
        let mut svg = Element::picture(width, height, "");
        svg.extend(self.parts(geometry, |_| true));
        svg
    }

    /// The players' names, the edges and the nodes.
    fn parts(&self, geometry: &Geometry, is_struck: impl Fn(usize) -> bool) -> Vec<Element> {
        let roles = self.level_roles(&geometry.layout.level).into_iter().enumerate();
        let roles = roles.filter_map(|(level, role)| {
            let place = (16.0, geometry.middle_of(level));
            Some(Element::text(place, SMALL, "start", &role?.to_string()).set("fill", "#5b6570"))
        });
        let count = self.trace.nodes.len();
        let edges = (1..count).map(|node| self.edge(node, geometry, is_struck(node)));
        let nodes = (0..count).map(|node| self.node(node, geometry.centre(node)));
        roles.chain(edges).chain(nodes).collect()
    }

    fn legend(&self) -> Vec<(&'static str, &'static str)> {
        let entries = [
            (self.trace.nodes[0].on_best_line, "━ best play", BEST),
            (!self.trace.pruned().is_empty(), "✕ not searched", STRUCK),
            (self.trace.nodes[0].window.is_some(), "α, β: the window on entry", WINDOW),
        ];
        entries.into_iter().filter(|entry| entry.0).map(|(_, text, color)| (text, color)).collect()
    }

    pub(super) fn geometry(&self) -> Geometry {
        self.geometry_with(Room { enlargement: 1.0, value: 0.0, window: 0.0 })
    }

    /// Leaves room for the longest label that any step gives a node.
    pub(super) fn geometry_with(&self, room: Room) -> Geometry {
        let nodes = &self.trace.nodes;
        let mut labels = vec![(0.0_f64, 0.0_f64); nodes.len()];
        for step in &self.trace.steps {
            let (value, window) = &mut labels[step.node];
            *value = value.max(text_width(&step.label(), LARGE));
            *window = step
                .window
                .into_iter()
                .flat_map(window_labels)
                .map(|end| text_width(&end, SMALL))
                .fold(*window, f64::max);
        }
        let reach = |id: usize| {
            let (caption, (value, window)) = (self.caption(&nodes[id]), labels[id]);
            let (value, window) = (value * room.enlargement, window * room.enlargement);
            let (value, window) = match nodes[id].children.is_empty() {
                true => (value, window),
                false => (value.max(room.value), window.max(room.window)),
            };
            let half = half_size(&nodes[id], &caption).0;
            let wide = [&caption.edge, caption.name, &caption.estimate]
                .map(|text| text_width(text, SMALL));
            let centred = wide.into_iter().fold(2.0 * half, f64::max) / 2.0;
            match nodes[id].children.is_empty() {
                true if nodes[id].leaf_number.is_some() => (centred, centred),
                true => (centred.max(value / 2.0), centred.max(value / 2.0)),
                false => (
                    (half + 4.0 + value).max(wide[1] + 10.0).max(wide[2] + half + 4.0).max(centred),
                    centred.max(half + 4.0 + window),
                ),
            }
        };
        let half_height =
            nodes.iter().map(|node| half_size(node, &self.caption(node)).1).fold(0.0, f64::max);
        Geometry { layout: Layout::new(self.trace, 8.0, reach), half_height }
    }

    fn edge(&self, id: usize, geometry: &Geometry, is_struck: bool) -> Element {
        let nodes = &self.trace.nodes;
        let (node, parent) = (&nodes[id], nodes[id].parent.unwrap_or(0));
        let end = |id: usize, downwards: f64| {
            let (x, y) = geometry.centre(id);
            (x, y + downwards * half_size(&nodes[id], &self.caption(&nodes[id])).1)
        };
        let (from, to) = (end(parent, 1.0), end(id, -1.0));
        let along =
            |share: f64| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);

        let mut edge = Element::new("g").set("id", format!("edge{id}")).set("class", "edge");
        edge.push(match node.visited {
            true => Element::line(from, to).stroke(INK, 1.2),
            false => Element::line(from, to).stroke(FADED, 1.2).set("stroke-dasharray", "4 3"),
        });
        if node.on_best_line {
            edge.push(Element::line(from, to).stroke(BEST, 3.5).set("class", "best"));
        }
        if is_struck {
            let (x, y) = along(0.6);
            let cross = format!("M{x:.1} {y:.1}m-5 -5l10 10m0 -10l-10 10");
            edge.push(
                Element::new("path").set("d", cross).stroke(STRUCK, 2.2).set("class", "strike"),
            );
        }
        let label = self.caption(node).edge;
        if !label.is_empty() {
            let (x, y) = if node.odds.is_some() { along(0.35) } else { (to.0, to.1 - 10.0) };
            let width = text_width(&label, SMALL);
            edge.push(Element::rect((x - width / 2.0, y - 6.5), width, 13.0).set("fill", "white"));
            edge.push(
                Element::text((x, y), SMALL, "middle", &label)
                    .set("fill", if node.visited { INK } else { FADED }),
            );
        }
        edge
    }

    fn node(&self, id: usize, (x, y): Point) -> Element {
        let node = &self.trace.nodes[id];
        let caption = self.caption(node);
        let (half_width, half_height) = half_size(node, &caption);
        let ink = if node.visited { INK } else { FADED };
        let mut group =
            Element::new("g").set("id", format!("node{id}")).set("class", "node").set("fill", ink);
        group.push(Element::new("title").containing(&node.name));
        group.push(body(node, &caption, (x, y)).stroke(ink, 1.3).set("class", "body"));
        group.extend(squares(caption.board, (x - half_width, y - half_height)));

        let below = (x, y + half_height + 12.0);
        let bold = |place, anchor| {
            Element::text(place, LARGE, anchor, &caption.value).set("font-weight", "bold")
        };
        if let Some(number) = node.leaf_number {
            let name = if caption.name.is_empty() { &format!("#{number}") } else { caption.name };
            return group
                .with(bold((x, y), "middle"))
                .with(Element::text(below, SMALL - 1.0, "middle", name).set("fill", "#77818c"));
        }
        if node.children.is_empty() {
            return group.with(bold(below, "middle").set("class", "value"));
        }
        let left = x - half_width - 4.0;
        group.push(bold((left, y), "end").set("class", "value"));
        group.push(Element::text((left, y + 15.0), SMALL, "end", &caption.estimate));
        group.push(match (caption.name.chars().count(), node.role) {
            (..=1, Role::Max) => Element::text((x, y + 5.0), SMALL + 1.0, "middle", caption.name),
            (..=1, Role::Min) => Element::text((x, y - 5.0), SMALL + 1.0, "middle", caption.name),
            (..=1, _) => Element::text((x, y), SMALL + 1.0, "middle", caption.name),
            _ => halo(Element::text((x - 10.0, y - half_height - 8.0), SMALL, "end", caption.name)),
        });
        for ((class, shift), text) in
            [("alpha", -7.0), ("beta", 7.0)].into_iter().zip(caption.window.unwrap_or_default())
        {
            let label = Element::text((x + half_width + 4.0, y + shift), SMALL, "start", &text);
            group.push(
                label.set("fill", if node.visited { WINDOW } else { FADED }).set("class", class),
            );
        }
        group
    }
}

fn half_size(node: &Node, caption: &Caption) -> Point {
    match caption.board {
        rows @ [first, ..] => (first.len() as f64 * CELL / 2.0, rows.len() as f64 * CELL / 2.0),
        _ if node.leaf_number.is_some() => {
            ((text_width(&caption.value, LARGE) / 2.0 + 6.0).max(15.0), 13.0)
        }
        _ if !node.visited && node.children.is_empty() => (4.0, 4.0),
        _ => (RADIUS, RADIUS - 2.0),
    }
}

fn body(node: &Node, caption: &Caption, (x, y): Point) -> Element {
    let (across, down) = half_size(node, caption);
    let tint = match node.role {
        _ if !node.visited || node.children.is_empty() => "white",
        Role::Max => "#dcebfb",
        Role::Min => "#fde8d2",
        _ => "#ece4f7",
    };
    let triangle = |tip: f64| {
        Element::through("polygon", [(x, y + tip), (x - across, y - tip), (x + across, y - tip)])
    };
    let shape = match node.role {
        _ if node.leaf_number.is_some() || !caption.board.is_empty() => {
            Element::rect((x - across, y - down), 2.0 * across, 2.0 * down).set("rx", 2)
        }
        Role::Max if across == RADIUS => triangle(-down),
        Role::Min if across == RADIUS => triangle(down),
        _ => Element::circle((x, y), down),
    };
    shape.set("fill", tint)
}

/// The lines and the letters of a board whose top left corner is given.
fn squares(rows: &[String], (left, top): Point) -> Vec<Element> {
    let Some(first) = rows.first() else { return Vec::new() };
    let (width, height) = (first.len() as f64 * CELL, rows.len() as f64 * CELL);
    let columns = (1..first.len())
        .map(|column| format!("M{:.1} {top:.1}v{height}", left + column as f64 * CELL));
    let lines =
        (1..rows.len()).map(|row| format!("M{left:.1} {:.1}h{width}", top + row as f64 * CELL));
    let grid =
        Element::new("path").set("d", columns.chain(lines).collect::<String>()).stroke(FADED, 0.6);

    let letters = rows.iter().zip(0..).flat_map(|(text, row)| {
        text.chars().zip(0..).filter(|&(letter, _)| letter != '.').map(move |(letter, column)| {
            let centre =
                (left + (f64::from(column) + 0.5) * CELL, top + (f64::from(row) + 0.45) * CELL);
            Element::text(centre, SMALL, "middle", &letter.to_string())
        })
    });
    [grid].into_iter().chain(letters).collect()
}

/// A white rim, so that text stays legible where an edge passes behind it.
fn halo(text: Element) -> Element {
    text.stroke("white", 3.0).set("paint-order", "stroke")
}

/// A generous guess, since the viewer chooses the font.
fn text_width(text: &str, size: f64) -> f64 {
    text.chars().map(|c| if c.is_ascii() { 0.66 } else { 0.92 }).sum::<f64>() * size
}
