//! Reviewed games as one page, which needs no script and can be printed.

use itertools::Itertools;

use super::{FLAG_COLORS, Graph, MARGIN, WHOLE};
use crate::board::Board;
use crate::escape::xml;
use crate::svg::Element;

const STYLE: &str = "\
body { max-width: 60rem; margin: auto; padding: 1rem; font: 1rem / 1.5 system-ui, sans-serif }
h1 { margin-bottom: .3em; font-size: 1.5rem; overflow-wrap: anywhere }
h2, p { margin: 0 0 .3em }
svg { display: block; width: 100%; height: auto }
section > svg { margin: 1rem 0 }
.moves { word-spacing: .3em }
.moves a { font-weight: 700 }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)); gap: 1rem; margin: 1rem 0 3rem }
article { padding: .7rem; border: 1px solid #ccd3da; border-radius: .5rem; break-inside: avoid }
article:target { outline: 3px solid #e9b94a }";

/// One game.
pub struct Section {
    pub graph: Graph,
    /// The name of each ply.
    pub moves: Vec<String>,
    /// One for each of the graph's flags, in their order.
    pub cards: Vec<Card>,
}

/// What there is to say about a flagged move.
pub struct Card {
    pub board: Board,
    pub paragraphs: Vec<String>,
}

/// A whole HTML file.
pub fn page(sections: &[Section]) -> String {
    let title = if let [one] = sections { xml(&one.graph.title) } else { "Reviewed games".into() };
    let body = (1..).zip(sections).map(|(number, it)| it.html(&format!("game{number}-"))).join("");
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}\n</style>\n<main>\n{body}</main>\n</html>\n"
    )
}

impl Section {
    /// A card's id is `anchor` and its ply.
    fn html(&self, anchor: &str) -> String {
        let Self { graph, moves, cards } = self;
        let paragraphs =
            |all: &[String]| all.iter().map(|it| format!("<p>{}</p>", xml(it))).join("");
        let color = |severity: usize| format!("style=\"color: {}\"", FLAG_COLORS[severity]);
        let word =
            |(ply, name): (usize, &String)| match graph.flags.iter().find(|flag| flag.ply == ply) {
                Some(flag) => {
                    format!("<a href=\"#{anchor}{ply}\" {}>{}</a>", color(flag.severity), xml(name))
                }
                None => xml(name),
            };
        let cards = graph.flags.iter().zip(cards).map(|(flag, card)| {
            format!(
                "<article id=\"{anchor}{}\"><h2 {}>{}</h2>\n{}{}</article>\n",
                flag.ply,
                color(flag.severity),
                xml(&flag.name),
                card.board.svg(&format!("The board after {}", flag.name)),
                paragraphs(&card.paragraphs),
            )
        });
        // The page has the heading, so the picture leaves out the room for it.
        let plot = Element::picture(WHOLE.0, WHOLE.1 - MARGIN.1, &graph.description())
            .with(super::group((0.0, 4.0 - MARGIN.1)).with(graph.labelled(Some(anchor))));
        format!(
            "<section>\n<h1>{}</h1>\n{}\n{plot}\n<p class=\"moves\">{}</p>\n\
             <div class=\"cards\">\n{}</div>\n</section>\n",
            xml(&graph.title),
            paragraphs(&graph.notes),
            (1..).zip(moves).map(word).join(" "),
            cards.format(""),
        )
    }
}
