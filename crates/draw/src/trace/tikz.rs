//! The tree for LaTeX, with named styles so that a report can restyle it.

use itertools::Itertools;
use plyworks_search::trace::Role;

use super::Picture;
use super::picture_svg::Geometry;
use crate::escape::latex;

/// Points to a unit of the SVG's geometry.
const SCALE: f64 = 0.7;
/// TeX has no length beyond 16,383 points.
const WIDEST: f64 = 15_000.0;

const STYLES: &str = r"  font=\sffamily\small,
  role/.style={draw, inner sep=0pt, minimum size=30pt, font=\sffamily\footnotesize},
  max/.style={role, regular polygon, regular polygon sides=3, fill=blue!10},
  min/.style={max, shape border rotate=180, fill=orange!20},
  chance/.style={role, circle, minimum size=22pt, fill=violet!12},
  leaf/.style={draw, minimum size=18pt, inner sep=2pt},
  board/.style={draw, align=center, inner sep=2pt, font=\ttfamily\fontsize{9}{7}\selectfont},
  stub/.style={draw, circle, inner sep=1.5pt},
  value/.style={font=\sffamily\bfseries\small, inner sep=2pt},
  note/.style={font=\sffamily\scriptsize, inner sep=1pt},
  window/.style={note, align=left, text=blue!70!black},
  unvisited/.style={draw=black!40, text=black!45, fill=none},
  skipped/.style={black!40, dashed},
  best/.style={green!50!black, line width=2pt},
  strike/.style={cross out, draw=red!80!black, solid, thick, inner sep=2.5pt},";

impl Picture<'_> {
    /// A LaTeX document that is one `tikzpicture`, to compile as it is or to copy from.
    pub fn tikz(&self, title: &str) -> String {
        let geometry = self.geometry();
        let across = SCALE.min(WIDEST / geometry.layout.width);
        let down = SCALE.min(WIDEST / geometry.middle_of(geometry.layout.levels()));
        let place = |(x, y): (f64, f64)| format!("({:.1}pt,{:.1}pt)", x * across, -y * down);

        let roles = self.level_roles(&geometry.layout.level).into_iter().enumerate();
        let roles = roles.filter_map(|(level, role)| {
            Some(format!(
                r"  \node[note, right] at {} {{{}}};",
                place((0.0, geometry.middle_of(level))),
                role?
            ))
        });
        let nodes =
            (0..self.trace.nodes.len()).flat_map(|node| self.tikz_node(node, &geometry, place));
        let edges = self.trace.left_to_right().skip(1).map(|node| self.tikz_edge(node));
        let head = [
            format!("% {}", latex(title)),
            r"\documentclass[tikz, border=6pt]{standalone}".into(),
            r"\usetikzlibrary{shapes.geometric, shapes.misc}".into(),
            r"\begin{document}".into(),
            format!("\\begin{{tikzpicture}}[\n{STYLES}\n]"),
        ];
        let tail = [r"\end{tikzpicture}".into(), "\\end{document}\n".into()];
        head.into_iter()
            .chain(roles)
            .chain(nodes)
            .chain(edges)
            .chain(self.tikz_notes(title))
            .chain(tail)
            .join("\n")
    }

    /// A sheet with questions or answers under its tree is handed out, so it shows its title too.
    fn tikz_notes(&self, title: &str) -> Option<String> {
        let notes = self.annex.notes.iter().map(|note| latex(note)).join("\\\\\n    ");
        let heading = r"\node[font=\sffamily\bfseries, above right, yshift=8pt]";
        let text = r"\node[below right, yshift=-12pt, align=left, text width=14cm]";
        (!notes.is_empty()).then(|| {
            format!(
                "  {heading} at (current bounding box.north west) {{{}}};\n  \
                 {text} at (current bounding box.south west) {{\n    {notes}}};",
                latex(title)
            )
        })
    }

    fn tikz_node(
        &self,
        id: usize,
        geometry: &Geometry,
        place: impl Fn((f64, f64)) -> String,
    ) -> Vec<String> {
        let node = &self.trace.nodes[id];
        let caption = self.caption(node);
        let (name, value) = (latex(caption.name), latex(&caption.value));
        let has_short_name = caption.name.chars().count() <= 1;
        let inside = if has_short_name { name.clone() } else { String::new() };
        let (style, content) = match node.role {
            _ if node.leaf_number.is_some() => ("leaf", value.clone()),
            _ if !caption.board.is_empty() => {
                ("board", caption.board.iter().map(|row| latex(row)).join(r"\\"))
            }
            _ if !node.visited && node.children.is_empty() => ("stub", String::new()),
            Role::Max => ("max", inside),
            Role::Min => ("min", inside),
            _ => ("chance", inside),
        };
        let faded = if node.visited { "" } else { ", unvisited" };
        let body = format!(
            r"  \node[{style}{faded}] (n{id}) at {} {{{content}}};",
            place(geometry.centre(id))
        );

        let window =
            caption.window.map(|ends| ends.map(|end| latex(&end)).join(r"\\")).unwrap_or_default();
        let labels = match (node.leaf_number, node.children.is_empty()) {
            (Some(_), _) => vec![("note, below", "south", latex(&node.name))],
            (None, true) => vec![("value, below", "south", value)],
            (None, false) => vec![
                ("value, left=3pt", "west", value),
                ("window, right=5pt", "east", window),
                ("note, below left=6pt", "west", latex(&caption.estimate)),
                (
                    "note, above left=2pt",
                    "north",
                    if has_short_name { String::new() } else { name },
                ),
            ],
        };
        let labels = labels.into_iter().filter(|(.., text)| !text.is_empty());
        let labels = labels.map(|(style, anchor, text)| {
            format!(r"  \node[{style}] at (n{id}.{anchor}) {{{text}}};")
        });
        [body].into_iter().chain(labels).collect()
    }

    fn tikz_edge(&self, id: usize) -> String {
        let node = &self.trace.nodes[id];
        let style = match node.visited {
            _ if node.on_best_line => "[best]",
            true => "",
            false => "[skipped]",
        };
        let strike = if self.trace.is_pruned(id) { " node[strike, pos=0.6] {}" } else { "" };
        let label = match latex(&self.caption(node).edge) {
            label if label.is_empty() => label,
            label => format!(
                " node[note, fill=white, pos={}] {{{label}}}",
                if node.odds.is_some() { 0.35 } else { 0.87 }
            ),
        };
        format!(
            r"  \draw{style} (n{}.south) --{strike}{label} (n{id}.north);",
            node.parent.unwrap_or(0)
        )
    }
}
