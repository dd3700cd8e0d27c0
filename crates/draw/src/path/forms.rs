//! Diagrams as SVG, TikZ and DOT.

use itertools::Itertools;

use super::diagram::{
    Diagram, LETTER, Link, NAME_SIZE, Point, ROW_HEIGHT, Role, SMALL_SIZE, Shape,
};
use crate::escape;
use crate::svg::Element;

const INK: &str = "#1c2430";
const SOFT: &str = "#566170";
const FAINT: &str = "#8f99a5";
const GOOD: &str = "#07724a";
const NOTE_SIZE: f64 = 13.0;
const NOTE_HEIGHT: f64 = 20.0;
const INDENT: f64 = 24.0;
const NARROWEST: f64 = 640.0;

impl Role {
    /// The colours of the line and of the inside, and the line's width.
    fn look(self) -> (&'static str, &'static str, f64) {
        match self {
            Self::Plain => (INK, "#ffffff", 1.2),
            Self::Taken => (INK, "#dcebfb", 1.2),
            Self::Dropped => (FAINT, "#ffffff", 1.0),
            Self::OnPath => (GOOD, "#d9f3e6", 2.6),
        }
    }

    fn stroked(self, element: Element) -> Element {
        let element = element.stroke(self.look().0, self.look().2);
        if self == Self::Dropped { element.set("stroke-dasharray", "4 3") } else { element }
    }

    /// What a page's style sheet calls it.
    fn class(self) -> &'static str {
        match self {
            Self::Plain | Self::Taken => "",
            Self::Dropped => " dropped",
            Self::OnPath => " on-path",
        }
    }
}

pub fn svg(diagrams: &[Diagram], title: &str, notes: &[String]) -> String {
    let heading = title.chars().count() as f64 * 16.0 * LETTER + 2.0 * INDENT;
    let widths = diagrams.iter().map(|diagram| diagram.frame().1.0);
    let width = widths.fold(heading.max(NARROWEST), f64::max);
    let mut parts =
        vec![Element::text((INDENT, 24.0), 16.0, "start", title).set("font-weight", "bold")];
    let mut top = 40.0;
    for diagram in diagrams {
        let ((x, y), size) = diagram.frame();
        let shift = ((width - size.0) / 2.0 - x, top - y);
        parts.push(
            group(diagram).set("transform", format!("translate({:.0} {:.0})", shift.0, shift.1)),
        );
        top += size.1;
    }
    let letters = ((width - 2.0 * INDENT) / (NOTE_SIZE * LETTER * 0.9)) as usize;
    for line in notes.iter().flat_map(|note| textwrap::wrap(note, letters)) {
        parts.push(Element::text((INDENT, top + NOTE_HEIGHT / 2.0), NOTE_SIZE, "start", &line));
        top += NOTE_HEIGHT;
    }
    let mut picture = Element::picture(width, top + 12.0, title);
    picture.extend(parts);
    format!("{picture}\n")
}

/// The links and then the shapes, each a group, in their order.
pub fn group(diagram: &Diagram) -> Element {
    let mut group = Element::new("g").set("fill", INK);
    group.extend(diagram.links.iter().map(svg_link));
    group.extend(diagram.shapes.iter().map(svg_shape));
    let caption = |(at, text): &(Point, String)| {
        Element::text(*at, NAME_SIZE, "start", text).set("class", "caption")
    };
    group.extend(diagram.captions.iter().map(caption));
    group
}

fn svg_shape(shape: &Shape) -> Element {
    let ((x, y), (width, height)) = (shape.centre, shape.size());
    let frame = |inset: f64| {
        let corner = (x - width / 2.0 + inset, y - height / 2.0 + inset);
        let rect =
            Element::rect(corner, width - 2.0 * inset, height - 2.0 * inset).at("rx", 8.0 - inset);
        shape.role.stroked(rect).set("fill", shape.role.look().1)
    };
    let mut group = Element::new("g").set("class", format!("shape{}", shape.role.class()));
    if shape.role == Role::Dropped {
        group = group.set("fill", FAINT);
    }
    group.extend(shape.is_goal.then(|| frame(-4.0)).into_iter().chain([frame(0.0)]));
    for (text, size, at) in lines(shape) {
        group.push(Element::text(at, size, "middle", text));
    }
    if !shape.badge.is_empty() {
        let badge = haloed(badge_place(shape), &shape.badge);
        group.push(badge.set("fill", SOFT).set("class", "badge"));
    }
    group
}

/// Each line within a box, with its size and its place.
fn lines(shape: &Shape) -> impl Iterator<Item = (&String, f64, Point)> {
    let figures = Some((&shape.figures, SMALL_SIZE)).filter(|_| !shape.figures.is_empty());
    let lines = shape.rows.iter().map(|row| (row, NAME_SIZE)).chain(figures).collect_vec();
    let ((x, y), above) = (shape.centre, (lines.len() - 1) as f64 / 2.0);
    let placed =
        move |(row, (text, size))| (text, size, (x, y + (row as f64 - above) * ROW_HEIGHT));
    lines.into_iter().enumerate().map(placed)
}

fn badge_place(shape: &Shape) -> Point {
    let ((x, y), (width, height)) = (shape.centre, shape.size());
    (x - width / 2.0, y - height / 2.0 - 9.0)
}

/// Small text that stays legible over a line.
fn haloed(at: Point, text: &str) -> Element {
    let text = Element::text(at, SMALL_SIZE + 1.0, "start", text).stroke("white", 5.0);
    text.set("paint-order", "stroke").set("stroke-linejoin", "round")
}

fn svg_link(link: &Link) -> Element {
    let line = Element::through("polyline", link.points.clone()).set("fill", "none");
    let mut group = Element::new("g").set("class", format!("link{}", link.role.class()));
    group.push(link.role.stroked(line));
    if let (true, &[.., from, (x, y)]) = (link.is_arrow, &link.points[..]) {
        let (sin, cos) = (y - from.1).atan2(x - from.0).sin_cos();
        let barb = |side: f64| (x - 11.0 * cos + side * sin, y - 11.0 * sin - side * cos);
        let head = Element::through("polygon", [(x, y), barb(4.5), barb(-4.5)]);
        group.push(head.set("fill", link.role.look().0));
    }
    if let Some(((x, y), text)) = &link.label {
        let width = text.chars().count() as f64 * NAME_SIZE * LETTER + 6.0;
        let ground = Element::rect((x - width / 2.0, y - ROW_HEIGHT / 2.0), width, ROW_HEIGHT);
        group.push(ground.set("fill", "white"));
        group.push(Element::text((*x, *y), NAME_SIZE, "middle", text));
    }
    group
}

pub fn tikz(diagrams: &[Diagram], title: &str, notes: &[String]) -> String {
    /// The width of the page's text, in points.
    const LINE_WIDTH: f64 = 450.0;
    let mut text = vec![
        r"\documentclass[varwidth=16cm,border=10pt]{standalone}".to_owned(),
        r"\usepackage{tikz}".into(),
        r"\begin{document}".into(),
        format!(r"\textbf{{{}}}\par\medskip", escape::latex(title)),
    ];
    for diagram in diagrams {
        let scale = (LINE_WIDTH / diagram.frame().1.0).min(0.75);
        text.push(format!(
            r"\begin{{tikzpicture}}[x=1pt, y=-1pt, scale={scale:.3}, transform shape, >=latex]"
        ));
        text.extend(diagram.links.iter().flat_map(tikz_link));
        text.extend(diagram.shapes.iter().flat_map(tikz_shape));
        text.extend(
            diagram.captions.iter().map(|(at, words)| tikz_text("right", *at, NAME_SIZE, words)),
        );
        text.push(r"\end{tikzpicture}\par\medskip".into());
    }
    text.extend(notes.iter().map(|note| format!(r"{}\par", escape::latex(note))));
    text.join("\n") + "\n\\end{document}\n"
}

fn tikz_style(role: Role) -> &'static str {
    match role {
        Role::Plain | Role::Taken => "thick",
        Role::Dropped => "gray, dashed",
        Role::OnPath => "green!45!black, ultra thick",
    }
}

fn tikz_text(options: &str, (x, y): Point, size: f64, text: &str) -> String {
    let text = escape::latex(text).replace('\u{2007}', r"\phantom{0}");
    format!(
        r"\node[{options}, font=\fontsize{{{size}}}{{{size}}}\selectfont] at ({x:.0},{y:.0}) {{{text}}};"
    )
}

fn tikz_shape(shape: &Shape) -> Vec<String> {
    let ((x, y), (width, height)) = (shape.centre, shape.size());
    let fill = if matches!(shape.role, Role::Taken | Role::OnPath) { "black!8" } else { "white" };
    let (style, double) = (tikz_style(shape.role), if shape.is_goal { ", double" } else { "" });
    let (left, top) = (x - width / 2.0, y - height / 2.0);
    let mut commands = vec![format!(
        r"\draw[{style}{double}, fill={fill}, rounded corners=2pt] ({left:.0},{top:.0}) rectangle +({width:.0},{height:.0});"
    )];
    commands.extend(lines(shape).map(|(text, size, at)| tikz_text("inner sep=0", at, size, text)));
    let badge = tikz_text("right, inner sep=0", badge_place(shape), SMALL_SIZE, &shape.badge);
    commands.extend(Some(badge).filter(|_| !shape.badge.is_empty()));
    commands
}

fn tikz_link(link: &Link) -> Vec<String> {
    let points = link.points.iter().map(|(x, y)| format!("({x:.0},{y:.0})")).join(" -- ");
    let line = format!(
        r"\draw[{}{}] {points};",
        tikz_style(link.role),
        if link.is_arrow { ", ->" } else { "" }
    );
    let label = link
        .label
        .iter()
        .map(|(at, text)| tikz_text("fill=white, inner sep=2pt", *at, SMALL_SIZE + 1.0, text));
    std::iter::once(line).chain(label).collect()
}

pub fn dot(diagrams: &[Diagram], title: &str) -> String {
    let mut text =
        vec![format!("digraph {{\n  label=\"{}\"; labelloc=t; ordering=out;", escape::dot(title))];
    for (part, Diagram { shapes, links, .. }) in diagrams.iter().enumerate() {
        let style = |role: Role| if role == Role::Dropped { "dashed" } else { "solid" };
        for (id, shape) in shapes.iter().enumerate() {
            let label = escape::dot(&lines(shape).map(|line| line.0).join("\n"));
            let ((ink, fill, width), badge) = (shape.role.look(), escape::dot(&shape.badge));
            let (style, rims) = (style(shape.role), 1 + u8::from(shape.is_goal));
            text.push(format!(
                "  n{part}_{id} [label=\"{label}\", xlabel=\"{badge}\", shape=box, peripheries={rims}, \
                 style=\"rounded,filled,{style}\", color=\"{ink}\", fillcolor=\"{fill}\", penwidth={width}];"
            ));
        }
        for Link { ends: (from, to), label, is_arrow, role, .. } in links {
            let label = escape::dot(label.as_ref().map_or("", |label| &label.1));
            let ((ink, _, width), dir) = (role.look(), if *is_arrow { "forward" } else { "none" });
            text.push(format!(
                "  n{part}_{from} -> n{part}_{to} [label=\"{label}\", dir={dir}, style={}, color=\"{ink}\", penwidth={width}];",
                style(*role)
            ));
        }
    }
    text.join("\n") + "\n}\n"
}
