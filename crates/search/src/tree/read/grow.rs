//! Turns terms into nodes, and checks them against what is known about the tree.

use super::lexer::number;
use super::spelling::{Spelling, no_value, role_of};
use super::term::{Atom, Bracket, Term};
use super::{Fault, Reader, Totals, odds};
use crate::tree::{Layer, Node, NodeId, ROOT, Statistics, TreeError, add_child, or_alternating};

const TUPLES: &str = "each tuple is read as a node with those leaves; for the payoffs of several \
                      players say --players N, and for odds name a chance layer in --layers";

/// The root first, and each node before its children and its younger siblings.
pub fn nodes(root: Term, reader: &Reader, warnings: &mut Vec<String>) -> Result<Vec<Node>, Fault> {
    let (spelling, layers) = (Spelling::of(&root), or_alternating(&reader.layers));
    let mut tree = Growth { reader, spelling, layers: &layers, nodes: Vec::new(), warnings };
    tree.add(root, None)?;
    Ok(tree.nodes)
}

struct Growth<'r, 'a> {
    reader: &'r Reader,
    spelling: Spelling<'a>,
    layers: &'r [Layer],
    nodes: Vec<Node>,
    warnings: &'r mut Vec<String>,
}

/// What a node needs to know about those above it.
#[derive(Clone, Copy)]
struct Parent {
    id: NodeId,
    layer: Layer,
    /// The last player to move on the way here.
    mover: Option<Layer>,
    bracket: Option<Bracket>,
}

impl<'a> Growth<'_, 'a> {
    fn add(&mut self, term: Term<'a>, parent: Option<Parent>) -> Result<(), Fault> {
        let is_tuple = is_tuple(&term)
            && matches!(parent.and_then(|it| it.bracket), Some(Bracket::Square | Bracket::Curly));
        let mut term = self.spelling.plain(term, parent.is_none())?;
        if term.odds.is_some() && parent.is_none_or(|parent| parent.layer != Layer::Chance) {
            let advice = "odds belong below a chance node: name the layers, such as max,chance,min";
            return Err(term.fault(advice));
        }
        let payoffs = self.payoffs(&mut term)?;
        if is_tuple && payoffs.is_empty() {
            self.warn(TUPLES);
        }
        let (odds, name) = (term.odds, term.name.map(Into::into));
        let node = Node { odds, name, value: payoffs.first().copied(), payoffs, ..Node::default() };
        let id = match parent {
            Some(parent) => add_child(&mut self.nodes, parent.id, node)
                .ok_or_else(|| term.fault(TreeError::TooLarge))?,
            None => {
                self.nodes.push(node);
                ROOT
            }
        };
        let layer = self.layer(id, &term, parent)?;
        self.set_value(id, &term, parent.map_or(opponent(layer), |parent| parent.layer))?;
        let mover =
            if layer == Layer::Chance { parent.and_then(|it| it.mover) } else { Some(layer) };
        self.add_children(Parent { id, layer, mover, bracket: term.bracket() }, term)
    }

    fn add_children(&mut self, parent: Parent, term: Term<'a>) -> Result<(), Fault> {
        let Some(mut list) = term.list.filter(|list| !list.items.is_empty()) else { return Ok(()) };
        let id = parent.id as usize;
        if parent.layer == Layer::Chance && self.reader.players.is_none() {
            let has_layer = usize::from(self.nodes[id].depth) + 1 < self.reader.layers.len();
            odds::from_pairs(&mut list.items, has_layer)?;
        }
        list.items.into_iter().try_for_each(|child| self.add(child, Some(parent)))?;

        let children = || self.nodes[id].children.iter().map(|&child| &self.nodes[child as usize]);
        let odds: Vec<_> = children().filter_map(|child| child.odds).collect();
        let visits = children().filter_map(|child| child.statistics).map(|it| u64::from(it.visits));
        let own_visits = self.nodes[id].statistics.map(|it| u64::from(it.visits));
        let problem = match odds.len() {
            _ if own_visits.is_some_and(|own| own < visits.sum()) => {
                Some("these children have more visits than their parent".into())
            }
            0 => None,
            given if given < children().len() => {
                Some("give odds to all of this node's children, or to none".into())
            }
            _ => odds::problem(&odds),
        };
        problem.map_or(Ok(()), |problem| Err(Fault::at(list.offset, problem)))
    }

    /// Who moves at the node. Below a node that says so itself, the players take turns from there.
    fn layer(&mut self, id: NodeId, term: &Term, parent: Option<Parent>) -> Result<Layer, Fault> {
        let by_level = self.layers[usize::from(self.nodes[id as usize].depth) % self.layers.len()];
        let said = term.role.or(term.name.and_then(role_of));
        if term.items().is_empty() {
            return Ok(by_level);
        } else if !self.reader.layers.is_empty() {
            let Some(said) = said.filter(|&said| said != by_level) else { return Ok(by_level) };
            let [said, given] = [said, by_level].map(Layer::name);
            return Err(
                term.fault(format!("this is a {said} node, but the layers make it {given}"))
            );
        }
        let inherited = parent.filter(|parent| self.nodes[parent.id as usize].role.is_some());
        let role = said.or(inherited.map(|parent| parent.mover.map_or(Layer::Max, opponent)));
        self.nodes[id as usize].role = role;
        Ok(role.unwrap_or(by_level))
    }

    /// With several players, takes a list of numbers as a leaf's payoffs.
    fn payoffs(&self, term: &mut Term) -> Result<Box<[f64]>, Fault> {
        let Some(players) = self.reader.players.map(usize::from) else { return Ok([].into()) };
        let numbers: Option<Vec<_>> = term.items().iter().map(Term::number).collect();
        match (numbers, term.atom) {
            (Some(payoffs), None)
                if payoffs.len() == players && !payoffs.iter().any(|it| it.is_nan()) =>
            {
                (term.list, term.atom) = (None, Some(Atom::Missing));
                Ok(payoffs.into())
            }
            (None, None) | (_, Some(Atom::Missing)) => Ok([].into()),
            _ => Err(term
                .fault(format!("with {players} players, a leaf is a tuple of {players} numbers"))),
        }
    }

    /// `moved_in` is who made the move to the node.
    fn set_value(&mut self, id: NodeId, term: &Term, moved_in: Layer) -> Result<(), Fault> {
        let node = &mut self.nodes[id as usize];
        let is_leaf = term.items().is_empty();
        match (term.atom, &term.list, self.reader.statistics) {
            (None, Some(list), _) if is_leaf => {
                return Err(Fault::at(list.offset, "this list is empty: a node needs a child"));
            }
            (None, None, _) => return Err(no_value(term, term.name.unwrap_or("x"))),
            (None | Some(Atom::Missing), ..) => {}
            (Some(Atom::Unknown), ..) if !is_leaf => {
                return Err(term.fault("only a leaf can be unknown"));
            }
            (Some(Atom::Unknown), ..) => {
                node.value = self.reader.unknown.as_ref().and_then(|unknown| unknown.1);
                node.is_unknown = true;
            }
            (Some(Atom::Word(word, _)), ..) => {
                let is_numeral = word.parse::<f64>().is_ok();
                let fault = |why| if is_numeral { term.fault(why) } else { no_value(term, word) };
                node.value = Some(number(word).map_err(fault)?);
            }
            (Some(Atom::Number(mean, spelling)), _, Some(totals)) if spelling.contains('/') => {
                let statistics = statistics(spelling, totals).map_err(|why| term.fault(why))?;
                let is_mins = totals == Totals::Mover && moved_in == Layer::Min;
                let Statistics { total, visits } = statistics;
                let mean =
                    if is_mins { (f64::from(visits) - total) / f64::from(visits) } else { mean };
                (node.statistics, node.value) = (Some(statistics), (visits > 0).then_some(mean));
            }
            (Some(Atom::Number(value, _)), ..) if value.is_nan() => {
                return Err(term.fault("0/0 is not a number; for visits, say --statistics"));
            }
            (Some(Atom::Number(value, spelling)), ..) => {
                node.value = Some(value);
                if spelling.parse::<i128>().is_ok_and(|whole| whole != value as i128) {
                    self.warn(
                        "whole numbers above 9007199254740992 are rounded to about 16 digits",
                    );
                }
            }
        }
        Ok(())
    }

    fn warn(&mut self, warning: &str) {
        if !self.warnings.iter().any(|given| given == warning) {
            self.warnings.push(warning.into());
        }
    }
}

fn opponent(layer: Layer) -> Layer {
    if layer == Layer::Max { Layer::Min } else { Layer::Max }
}

/// `(3, 2)`, which inside other brackets is seldom meant as a node.
fn is_tuple(term: &Term) -> bool {
    let is_pair_or_more = term.list.as_ref().is_some_and(|list| list.has_commas);
    let begins_with_number = term.items().first().and_then(Term::number).is_some();
    term.bracket() == Some(Bracket::Round)
        && term.callee().is_none()
        && is_pair_or_more
        && begins_with_number
}

fn statistics(spelling: &str, totals: Totals) -> Result<Statistics, String> {
    let (total, visits) = spelling.split_once('/').unwrap_or_default();
    let visits = visits.parse().ok().filter(|&visits| visits <= Statistics::MOST_VISITS);
    let (total, visits) =
        (number(total)?, visits.ok_or("visits are a whole number, up to 1000000")?);
    match totals == Totals::Mover && !(0.0..=f64::from(visits)).contains(&total) {
        true => Err("a node has from 0 wins to as many as its visits".into()),
        false => Ok(Statistics { total, visits }),
    }
}
