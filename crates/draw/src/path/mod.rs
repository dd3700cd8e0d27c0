//! A search for a path in words and in pictures: the graph, and the tree that the search grows.

mod diagram;
mod forms;
mod graph;
mod html;
mod spread;
mod story;
mod tree;

use plyworks_search::path::Space;
use plyworks_search::path::trace::Trace;

use diagram::Diagram;
pub use story::{Measure, Story};

/// Each state is its name and its estimate.
pub type Graph = Space<(String, f64), f64>;

/// What there is to draw. Without steps it is the graph alone, as an exercise shows it.
pub struct Picture<'a> {
    pub story: Story<'a>,
    pub graph: Option<&'a Graph>,
    /// The names of the states on the path that was found.
    pub path: &'a [String],
    /// Sentences to print beneath.
    pub notes: Vec<String>,
}

impl Picture<'_> {
    /// The graph, and beneath it the tree.
    pub fn svg(&self, title: &str) -> String {
        forms::svg(&self.diagrams(), title, &self.notes)
    }

    /// The same as a LaTeX document.
    pub fn tikz(&self, title: &str) -> String {
        forms::tikz(&self.diagrams(), title, &self.notes)
    }

    /// The same for Graphviz, which places the nodes itself.
    pub fn dot(&self, title: &str) -> String {
        forms::dot(&self.diagrams(), title)
    }

    fn diagrams(&self) -> Vec<Diagram> {
        self.graph_diagram().into_iter().chain(self.tree_diagram()).collect()
    }

    fn graph_diagram(&self) -> Option<Diagram> {
        self.graph.map(|graph| graph::diagram(graph, self.trace(), self.path))
    }

    fn tree_diagram(&self) -> Option<Diagram> {
        (!self.trace().nodes.is_empty()).then(|| tree::diagram(&self.story))
    }

    fn trace(&self) -> &Trace {
        self.story.trace
    }
}
