//! `trace`, for a search for a path.

use anyhow::{Result, anyhow};
use plyworks_draw::path::{Measure, Picture, Story};
use plyworks_lab::{Algorithm, LabError, Request};
use plyworks_registry::{AnyPuzzle, PathTrace};
use plyworks_search::SearchError;
use plyworks_search::path::trace::Node;
use plyworks_search::path::{Fate, Repeats, Side, Ties};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{FindingJson, finding};
use crate::Status;
use crate::picture::{Draw, Form};
use crate::schema::number;

pub struct Traced {
    pub game: &'static str,
    pub search: PathTrace,
    /// Whether the puzzle's states have an alphabetical order.
    is_ranked: bool,
}

impl Traced {
    pub(crate) fn new(game: &'static str, puzzle: AnyPuzzle, request: &Request) -> Result<Self> {
        let search = puzzle.trace(request).map_err(|error| match error {
            LabError::Search(SearchError::TooLargeToTrace(_)) => {
                anyhow!("{error}; --nodes 20 shows its first steps, and `compare` counts them all")
            }
            other => other.into(),
        })?;
        Ok(Self { game, search, is_ranked: puzzle.is_ranked() })
    }

    pub fn status(&self) -> Status {
        finding::status(&self.search.finding)
    }

    pub fn title(&self) -> String {
        format!("{} on {}", finding::method(&self.search.finding), self.game)
    }

    /// The conventions that bear on this search, in sentences.
    pub fn conventions(&self) -> String {
        let [repeats, goal_test, ties] = finding::describe(self.search.conventions);
        let ties = match (self.search.conventions.ties, self.story().measure) {
            (Ties::Alphabetical, Measure::Sum) if !self.is_ranked && self.story().remembers => {
                "Ties go to the lowest h."
            }
            (Ties::Alphabetical, _) if !self.is_ranked => "Ties go to the oldest node.",
            _ => ties,
        };
        match self.search.finding.algorithm {
            Algorithm::Bidirectional => {
                format!("The side whose next node is cheaper goes on. {ties}")
            }
            _ => [repeats, goal_test, ties].join(" "),
        }
    }

    pub fn story(&self) -> Story<'_> {
        let measure = match self.search.finding.algorithm {
            Algorithm::Ucs | Algorithm::Bidirectional => Measure::G,
            Algorithm::BestFirst => Measure::H,
            Algorithm::AStar | Algorithm::IdaStar => Measure::Sum,
            _ => Measure::Age,
        };
        let remembers = !matches!(self.search.conventions.repeats, Repeats::Path | Repeats::Tree);
        Story { trace: &self.search.trace, measure, remembers }
    }

    /// The result, and the verdict on the heuristic.
    pub fn conclusions(&self) -> Vec<String> {
        let found = &self.search.finding;
        let judged = found.flaws.iter().map(|flaws| finding::judgement("The heuristic", flaws));
        std::iter::once(finding::result(found)).chain(judged).collect()
    }
}

impl Draw for Traced {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        let PathTrace { finding, graph, .. } = &self.search;
        let notes = self.conclusions().into_iter().chain([self.conventions()]).collect();
        let path = finding::route(finding);
        let picture = Picture { story: self.story(), graph: graph.as_ref(), path, notes };
        Ok(Some(drawn(&picture, &self.title(), form)))
    }
}

pub(super) fn drawn(picture: &Picture, title: &str, form: Form) -> String {
    match form {
        Form::Svg => picture.svg(title),
        Form::Html => picture.html(title),
        Form::Dot => picture.dot(title),
        Form::Tex => picture.tikz(title),
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    finding: FindingJson<'a>,
    order: Vec<&'a str>,
    steps: Vec<StepJson<'a>>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    #[serde(flatten)]
    taken: NodeJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<Value>,
    text: String,
    children: Vec<ChildJson<'a>>,
    frontier: Vec<NodeJson<'a>>,
    /// Null where the search keeps no such set.
    reached: Option<Vec<&'a str>>,
}

#[derive(Serialize)]
struct NodeJson<'a> {
    node: &'a str,
    parent: Option<&'a str>,
    g: Value,
    /// Null where infinite, as `f` is.
    h: Value,
    f: Value,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    backward: bool,
}

#[derive(Serialize)]
struct ChildJson<'a> {
    #[serde(flatten)]
    node: NodeJson<'a>,
    fate: &'static str,
}

impl Serialize for Traced {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (story, trace) = (self.story(), &self.search.trace);
        let node = |&id: &usize| {
            let Node { ref name, parent, g, h, f, side, .. } = trace.nodes[id];
            let [g, h, f] = [g, h, f].map(|value| number(Some(value)));
            let parent = parent.map(|parent| trace.nodes[parent].name.as_str());
            NodeJson { node: name, parent, g, h, f, backward: side == Side::Backward }
        };
        let child =
            |id: &usize| ChildJson { node: node(id), fate: fate_name(trace.nodes[*id].fate) };
        let steps = trace.steps.iter().enumerate().map(|(index, step)| StepJson {
            taken: node(&step.node),
            bound: step.bound.map(|bound| number(Some(bound))),
            text: story.sentences(index),
            children: step.children.iter().map(child).collect(),
            frontier: step.frontier.iter().map(node).collect(),
            reached: story.remembers.then(|| trace.reached(index)),
        });
        let finding = (&self.search.finding).into();
        Json { finding, order: trace.order(), steps: steps.collect() }.serialize(serializer)
    }
}

fn fate_name(fate: Fate) -> &'static str {
    match fate {
        Fate::Replaces(_) => "replaces",
        Fate::Reopened => "reopened",
        Fate::Waiting => "on-frontier",
        Fate::Expanded => "expanded",
        Fate::Cycle => "cycle",
        Fate::BeyondBound => "beyond-bound",
        Fate::Goal => "goal",
        _ => "added",
    }
}
