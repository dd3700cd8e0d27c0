//! Typed graphs, as the registry has them.

use itertools::Itertools;
use plyworks_registry::{Algorithm, At, Definition, Error, Input, NO_HEURISTIC};
use plyworks_registry::{Presentation, PuzzleNotation, SetupOption, Start};
use plyworks_search::Game;
use plyworks_search::path::{Puzzle, Repeats};

use crate::draft::{Way, Wishes};
use crate::graph::Graph;
use crate::{exercise, read};

const GIVEN: &str = "given";

const FROM: SetupOption = SetupOption::value("from", "NODE", "The node to start at").not_saved();
const TO: SetupOption =
    SetupOption::value("to", "NODE,…", "The goal, or several of which any will do").not_saved();
const DIRECTED: SetupOption =
    SetupOption::switch("directed", "Every edge goes one way, as it is written").not_saved();
const UNDIRECTED: SetupOption =
    SetupOption::switch("undirected", "Every edge goes both ways").not_saved();

const INPUTS: &[Input] = &[
    Input::Position,
    Input::Option(FROM),
    Input::Option(TO),
    Input::Option(DIRECTED),
    Input::Option(UNDIRECTED),
];

/// The puzzle `graph`.
pub fn definition() -> Definition {
    let about = "a path in a graph given outright, such as \"S - A 2; A -> G 3\", or romania";
    Definition::puzzle("graph", about, INPUTS, open)
        .heuristic(GIVEN, "the estimates written as h(A) = 366", |graph, &node| {
            graph.estimate(node)
        })
        .reversible()
        // To find out whether A* can trust the estimates takes longer than to do without them.
        .solve_with(|graph, _| {
            (Algorithm::Ucs, if graph.estimates.is_empty() { NO_HEURISTIC } else { GIVEN })
        })
        // As in exams, where the harm that an inconsistent heuristic does is the point.
        .a_star_repeats(Repeats::Graph)
        .exercises(exercise::random)
        .presentation(Written)
        .build()
}

fn open(start: &Start, warnings: &mut Vec<String>) -> Result<Graph, Error> {
    let text = match start.position.as_deref() {
        Some(name) if name.trim().eq_ignore_ascii_case("romania") => include_str!("romania.txt"),
        Some(text) => text,
        None => {
            return Err(Error::bad_input(
                "give the graph: --file FILE, --position \"S - A 2; A - G 3\" or --position romania",
            ));
        }
    };
    let way = match (start.option(DIRECTED.name), start.option(UNDIRECTED.name)) {
        (Some(_), Some(_)) => {
            return Err(Error::unsupported("a graph is --directed or --undirected"));
        }
        (directed, undirected) => directed.and(Some(Way::One)).or(undirected.and(Some(Way::Both))),
    };
    let wishes = Wishes { from: start.option(FROM.name), to: start.option(TO.name), way };
    // Word processors put in spaces that look like any other.
    let text = text.replace('\u{a0}', " ");
    read::read(&text).and_then(|draft| draft.finish(&wishes, warnings)).map_err(Error::BadInput)
}

/// A position is the whole graph, with its start where the moves have led.
struct Written;

impl Presentation<At<Graph>> for Written {
    fn position_text(&self, at: &At<Graph>) -> String {
        at.puzzle().written_from(*at.state())
    }

    fn news(&self, at: &At<Graph>) -> Option<String> {
        let (graph, node) = (at.puzzle(), at.state());
        let ways = graph.successors(node).into_iter();
        let mut ways = ways.map(|(to, cost)| format!("{} ({cost})", graph.state_name(&to)));
        at.outcome()
            .is_none()
            .then(|| format!("From {} to {}.", graph.state_name(node), ways.join(", ")))
    }
}
