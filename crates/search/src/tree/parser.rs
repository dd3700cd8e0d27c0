//! Reads a tree from its tokens. Where two readings would give different trees, it asks.
//!
//! ```text
//! node  = [odds ":"] [name ("=" | ":")] (number | "?")       a leaf
//!       | [odds ":"] [name ["=" | ":"]] list                 an inner node
//!       | [odds ":"] [name] "=" number list                  one with an estimate
//! list  = open node {[separator] node} [separator] close
//! ```

use super::lexer::{Gap, Kind, Lexer, Token};
use super::{Layer, Node, NodeId, ROOT, SyntaxError, TreeError, add_child};

/// How far the odds at a chance node may be from adding up to 1.
const ODDS_TOLERANCE: f64 = 1e-6;

pub fn tree(text: &str, layers: &[Layer]) -> Result<Vec<Node>, SyntaxError> {
    let mut parser = Parser::new(text, layers)?;
    if parser.token.kind == Kind::End {
        return Err(parser.error("there is no tree here: write one such as [[3,12],[2,4]]"));
    }
    parser.node(None)?;
    parser.eat(&Kind::Separator(';'))?;
    match parser.token.kind {
        Kind::End => Ok(parser.nodes),
        Kind::Close(close) => Err(parser.error(format!("this `{close}` closes nothing"))),
        _ => {
            Err(parser
                .error("the tree has ended before this: is the outer pair of brackets missing?"))
        }
    }
}

/// A flat list of leaves, with or without brackets around it.
pub fn leaves(text: &str) -> Result<Vec<Node>, TreeError> {
    let mut parser = Parser::new(text, &[Layer::Max])?;
    if matches!(parser.token.kind, Kind::Open(_)) {
        parser.nodes = tree(text, parser.layers)?;
    } else {
        parser.nodes.push(Node::default());
        parser.children(ROOT, &Kind::End, 0)?;
    }
    Ok(parser.nodes.into_iter().filter(|node| node.children.is_empty()).collect())
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    /// The next token to be used.
    token: Token,
    layers: &'a [Layer],
    nodes: Vec<Node>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, layers: &'a [Layer]) -> Result<Self, SyntaxError> {
        let mut lexer = Lexer::new(text);
        Ok(Self { token: lexer.next()?, lexer, layers, nodes: Vec::new() })
    }

    fn node(&mut self, parent: Option<NodeId>) -> Result<NodeId, SyntaxError> {
        let start = self.token.offset;
        let (node, is_inner) = self.heading()?;
        if node.odds.is_some() && parent.is_none_or(|parent| !self.is_chance(parent)) {
            let advice = "odds belong below a chance node: name the layers, such as max,chance,min";
            return Err(self.lexer.error(start, advice));
        }
        let id = match parent {
            Some(parent) => add_child(&mut self.nodes, parent, node)
                .ok_or_else(|| self.lexer.error(start, TreeError::TooLarge.to_string()))?,
            None => {
                self.nodes.push(node);
                ROOT
            }
        };
        if let (true, Kind::Open(close)) = (is_inner, self.token.kind.clone()) {
            let opened = self.advance()?.offset;
            self.children(id, &Kind::Close(close), opened)?;
            self.check_odds(id, opened)?;
        }
        Ok(id)
    }

    /// Reads all of a node that comes before its list, and says whether a list belongs to it.
    fn heading(&mut self) -> Result<(Node, bool), SyntaxError> {
        let mut node = Node::default();
        let mut number = self.number()?;
        if number.is_some() && self.eat(&Kind::Colon)? {
            node.odds = number;
            number = self.number()?;
        }
        if number.is_some() {
            if self.is_at_list() && self.token.gap == Gap::None {
                return Err(self.error(
                    "put a comma before this, or = before the number if it is an estimate",
                ));
            }
            return Ok((Node { value: number, ..node }, false));
        }

        let name_offset = self.token.offset;
        if let Kind::Name(name) = &self.token.kind {
            node.name = Some(name.as_str().into());
            self.advance()?;
        }
        let is_assigned =
            self.eat(&Kind::Equals)? || node.name.is_some() && self.eat(&Kind::Colon)?;
        if self.is_at_list() {
            return Ok((node, true));
        }
        if let (Some(name), false) = (&node.name, is_assigned) {
            let advice = format!("`{name}` has no value: write {name}=3, {name}=? or {name}[…]");
            return Err(self.lexer.error(name_offset, advice));
        }
        if self.eat(&Kind::Unknown)? {
            return Ok((node, false));
        }
        node.value =
            Some(self.number()?.ok_or_else(|| self.error("expected a number, `?` or a list"))?);
        if self.is_at_list() && self.token.gap == Gap::Space {
            let advice =
                "remove the space if the number is this list's estimate; if not, put a comma";
            return Err(self.error(advice));
        }
        Ok((node, self.is_at_list() && self.token.gap == Gap::None))
    }

    /// Reads nodes up to and including `end`.
    fn children(&mut self, parent: NodeId, end: &Kind, opened: usize) -> Result<(), SyntaxError> {
        if self.token.kind == *end {
            return Err(self.lexer.error(opened, "this list is empty: a node needs a child"));
        }
        let mut first_separator = None;
        loop {
            self.check_not_closed(end, opened)?;
            let child = self.node(Some(parent))?;
            let follows_list = !self.nodes[child as usize].children.is_empty();
            let place = self.token.offset;
            let separator = match self.token.kind {
                Kind::Separator(separator) => self.advance().map(|_| Some(separator))?,
                // Between two lists, or two lines, a missing comma can mean nothing else.
                _ if self.token.gap == Gap::Line || follows_list && self.is_at_list() => None,
                _ => Some(' '),
            };
            if self.eat(end)? {
                return Ok(());
            }
            self.check_not_closed(end, opened)?;
            if separator.is_some() && *first_separator.get_or_insert(separator) != separator {
                let advice = "this list mixes its separators: use one kind, a point for decimals, \
                              and brackets to group";
                return Err(self.lexer.error(place, advice));
            }
        }
    }

    fn check_not_closed(&self, end: &Kind, opened: usize) -> Result<(), SyntaxError> {
        match (&self.token.kind, end) {
            (Kind::End, _) => Err(self.lexer.error(opened, "this bracket is never closed")),
            (Kind::Close(found), Kind::Close(wanted)) => {
                Err(self.error(format!("expected `{wanted}`, not `{found}`")))
            }
            _ => Ok(()),
        }
    }

    fn check_odds(&self, parent: NodeId, opened: usize) -> Result<(), SyntaxError> {
        let children = &self.nodes[parent as usize].children;
        let odds: Vec<_> =
            children.iter().filter_map(|&child| self.nodes[child as usize].odds).collect();
        let sum: f64 = odds.iter().sum();
        let problem = if odds.is_empty() {
            return Ok(());
        } else if odds.len() < children.len() {
            "give odds to all of this node's children, or to none".into()
        } else if odds.iter().any(|&odds| odds <= 0.0) {
            "the odds of each child must be above 0".into()
        } else if (sum - 1.0).abs() > ODDS_TOLERANCE {
            format!(
                "these odds add up to {}, not 1 (a third can be written 1/3)",
                crate::trace::number(sum)
            )
        } else {
            return Ok(());
        };
        Err(self.lexer.error(opened, problem))
    }

    fn is_chance(&self, id: NodeId) -> bool {
        self.layers[usize::from(self.nodes[id as usize].depth) % self.layers.len()] == Layer::Chance
    }

    fn is_at_list(&self) -> bool {
        matches!(self.token.kind, Kind::Open(_))
    }

    fn number(&mut self) -> Result<Option<f64>, SyntaxError> {
        let Kind::Number(number) = self.token.kind else { return Ok(None) };
        self.advance().map(|_| Some(number))
    }

    fn eat(&mut self, kind: &Kind) -> Result<bool, SyntaxError> {
        if self.token.kind == *kind { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn advance(&mut self) -> Result<Token, SyntaxError> {
        Ok(std::mem::replace(&mut self.token, self.lexer.next()?))
    }

    fn error(&self, message: impl Into<String>) -> SyntaxError {
        self.lexer.error(self.token.offset, message)
    }
}
