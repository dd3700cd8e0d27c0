//! Reads a tree, however it is spelt. Where two readings would give different trees, it asks.
//!
//! | Step | File | Gives |
//! |---|---|---|
//! | 1 | `lexer` | Tokens |
//! | 2 | `parser`, `outline` | Terms: what is nested in what, by brackets or by indentation |
//! | 3 | `adjacency` | One term, in which each name is replaced by what it stands for |
//! | 4 | `spelling`, `record` | For each node, a term without wrappers |
//! | 5 | `grow`, `odds` | Nodes, checked against the layers |

mod adjacency;
mod grow;
mod lexer;
mod odds;
mod outline;
mod parser;
mod record;
mod spelling;
mod term;

pub use lexer::number as read_number;
pub(super) use lexer::{is_bare_name, quoted};
use parser::Parser;
pub(super) use spelling::role_of;

use super::{Layer, Node, SyntaxError, Tree, TreeError, or_alternating};

/// What a tree's text does not say about itself.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reader {
    /// Who moves at each level. With none, the nodes may say; otherwise MAX and MIN take turns.
    pub layers: Vec<Layer>,
    /// The number of payoffs on each leaf, if leaves are tuples.
    pub players: Option<u8>,
    /// A name that stands for a value, and the value to try for it, if any.
    pub unknown: Option<(String, Option<f64>)>,
    /// Whether `3/4` is a total of 3 from 4 playouts, and whose.
    pub statistics: Option<Totals>,
}

/// Whose results the totals of a Monte Carlo tree are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Totals {
    /// MAX's, at every node.
    Max,
    /// The wins of the player who moved into the node.
    Mover,
}

/// What is wrong, and at which byte of the text.
struct Fault {
    offset: usize,
    message: String,
}

impl Fault {
    fn at(offset: usize, message: impl ToString) -> Self {
        Self { offset, message: message.to_string() }
    }

    fn in_text(self, text: &str) -> SyntaxError {
        SyntaxError::new(text, self.offset, self.message)
    }
}

impl Reader {
    /// Reads a tree, and warns of what may have been meant another way.
    pub fn tree(&self, text: &str, warnings: &mut Vec<String>) -> Result<Tree, TreeError> {
        let read = Parser::new(text, self)
            .and_then(outline::read)
            .and_then(adjacency::root)
            .and_then(|root| grow::nodes(root, self, warnings));
        self.finish(read.map_err(|fault| fault.in_text(text))?)
    }

    /// The leaves in a list, with or without brackets around it.
    pub(super) fn leaves(
        &self,
        text: &str,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Node>, TreeError> {
        let flat = Self { layers: Vec::new(), statistics: None, ..self.clone() };
        let read = Parser::new(text, self)
            .and_then(Parser::flat_list)
            .and_then(|list| grow::nodes(list, &flat, warnings));
        let mut nodes = read.map_err(|fault| fault.in_text(text))?;
        nodes.retain(|node| node.children.is_empty());
        Ok(nodes)
    }

    pub(super) fn finish(&self, nodes: Vec<Node>) -> Result<Tree, TreeError> {
        let unknown = self.unknown.as_ref().filter(|(_, value)| value.is_none());
        if let Some((name, _)) = unknown.filter(|_| !nodes.iter().any(|node| node.is_unknown)) {
            return Err(TreeError::Unknown(format!("no leaf of this tree is written {name}")));
        }
        let tree = Tree {
            unknown: self.unknown.as_ref().map(|(name, _)| name.as_str().into()),
            statistics: self.statistics,
            ..Tree::from_nodes(nodes, or_alternating(&self.layers))
        };
        Ok(self.players.into_iter().fold(tree, Tree::with_players))
    }
}
