//! Trees that are given as a table, in which a node's children are named and defined elsewhere.
//!
//! ```text
//! {'A': ['B', 'C'], 'B': [4, 9], 'C': [2, 7]}
//!
//! A -> B C
//! values = {'B': 4, 'C': 2}
//! ```

use rustc_hash::{FxHashMap, FxHashSet};

use super::Fault;
use super::parser::{MOST_LEVELS, MOST_TERMS};
use super::record;
use super::term::{Atom, Bracket, Link, Term};
use crate::tree::TreeError;

type Names<'a> = FxHashSet<&'a str>;

/// The one tree that the terms make. A node that is named in two places is copied to both.
pub fn root(terms: Vec<Term<'_>>) -> Result<Term<'_>, Fault> {
    let mut terms = with_edges_joined(terms);
    let mut used = Names::default();
    terms.iter().for_each(|term| collect_words(term, &mut used));
    if !terms.iter().any(|term| defines(term, &used)) {
        terms.iter().try_for_each(check_not_numbered)?;
        let advice = "the tree has ended before this: is the outer pair of brackets missing?";
        return match &terms[..] {
            [] => Err(Fault::at(0, "there is no tree here: write one such as [[3,12],[2,4]]")),
            [_] => Ok(terms.remove(0)),
            [_, second, ..] => Err(second.fault(advice)),
        };
    }
    let (start, mut table) = (terms[0].offset, Table::default());
    terms.into_iter().try_for_each(|term| table.add(term, &used))?;
    let mut root = match &table.roots[..] {
        [] => return Err(Fault::at(start, "every node here is a child, so none is the root")),
        [_] => table.roots.remove(0),
        [_, second, ..] => {
            return Err(second.fault("this is no node's child, and the tree has a root already"));
        }
    };
    Expansion { nodes: &table.nodes, path: Vec::new(), terms: 0 }.expand(&mut root, 0)?;
    Ok(root)
}

/// The lines `A -> B` and `A -> C` are `A -> B C`.
fn with_edges_joined<'a>(terms: Vec<Term<'a>>) -> Vec<Term<'a>> {
    let (mut joined, mut places) = (Vec::<Term>::new(), FxHashMap::default());
    let child = |edge: &mut Term<'a>| Term { atom: edge.atom.take(), ..Term::at(edge.offset) };
    for mut term in terms {
        let parent = term.key().filter(|_| reference(&term).is_some() && term.list.is_none());
        let place = parent.map(|parent| *places.entry(parent).or_insert(joined.len()));
        let Some(first) = place.and_then(|place| joined.get_mut(place)) else {
            joined.push(term);
            continue;
        };
        let mut children =
            if first.atom.is_some() { vec![child(first)] } else { first.take_items() };
        children.push(child(&mut term));
        *first = std::mem::take(first).with_list(Bracket::Children, children);
    }
    joined
}

fn collect_words<'a>(term: &Term<'a>, words: &mut Names<'a>) {
    words.extend(reference(term));
    term.items().iter().for_each(|item| collect_words(item, words));
}

fn reference<'a>(term: &Term<'a>) -> Option<&'a str> {
    let Some(Atom::Word(word, _)) = term.atom else { return None };
    (!term.key().is_some_and(record::takes_a_word)).then_some(word)
}

/// Whether it says what one of the names stands for, or is a dictionary that does.
fn defines(term: &Term, used: &Names) -> bool {
    term.name.is_some_and(|name| used.contains(name))
        || is_dictionary(term) && term.items().iter().any(|item| defines(item, used))
}

fn is_dictionary(term: &Term) -> bool {
    matches!(term.bracket(), Some(Bracket::Curly | Bracket::Indent))
        && term.items().iter().all(|item| item.key().is_some())
}

/// In `{"0": [1, 2], "1": [5, 6], "2": [7, 8]}`, nothing tells a node's number from a value.
fn check_not_numbered(term: &Term) -> Result<(), Fault> {
    let id = |item: &Term| item.odds.or(item.key()?.parse().ok()).map(f64::to_bits);
    let [first, others @ ..] = term.items() else { return Ok(()) };
    if term.bracket() != Some(Bracket::Curly) || id(first).is_none() || others.is_empty() {
        return Ok(());
    }
    let children = term.items().iter().flat_map(Term::items).filter_map(Term::number);
    let children: FxHashSet<_> = children.map(f64::to_bits).collect();
    let is_child = |item| id(item).is_some_and(|id| children.contains(&id));
    let is_whole = |item| id(item).is_some_and(|id| f64::from_bits(id).fract() == 0.0);
    match others.iter().all(|item| is_child(item) && is_whole(item)) {
        true => {
            Err(term.fault("these numbers could be nodes or values: name the nodes with letters"))
        }
        false => Ok(()),
    }
}

#[derive(Default)]
struct Table<'a> {
    /// The nodes that are some node's child.
    nodes: FxHashMap<&'a str, Term<'a>>,
    roots: Vec<Term<'a>>,
}

impl<'a> Table<'a> {
    fn add(&mut self, mut term: Term<'a>, used: &Names) -> Result<(), Fault> {
        let Some(name) = term.name.filter(|name| used.contains(name)) else {
            if defines(&term, used) {
                return term.take_items().into_iter().try_for_each(|item| self.add(item, used));
            }
            self.roots.push(term);
            return Ok(());
        };
        // One table may have a node's children, and another its value.
        let known = self.nodes.entry(name).or_insert_with(|| Term::at(term.offset));
        if known.atom.is_some() && term.atom.is_some()
            || known.list.is_some() && term.list.is_some()
        {
            return Err(term.fault(format!("`{name}` is given twice")));
        }
        let (atom, list) = (known.atom.or(term.atom), known.list.take().or(term.list));
        *known = Term { atom, list, link: Link::Colon, ..term };
        Ok(())
    }
}

struct Expansion<'t, 'a> {
    nodes: &'t FxHashMap<&'a str, Term<'a>>,
    /// The names that are being replaced, from the root down.
    path: Vec<&'a str>,
    terms: usize,
}

impl<'a> Expansion<'_, 'a> {
    fn expand(&mut self, term: &mut Term<'a>, level: usize) -> Result<(), Fault> {
        self.terms += 1;
        if self.terms > MOST_TERMS || level > MOST_LEVELS {
            return Err(term.fault(TreeError::TooLarge));
        }
        let Some((&name, node)) = reference(term).and_then(|name| self.nodes.get_key_value(name))
        else {
            let Some(list) = &mut term.list else { return Ok(()) };
            // Here a name that comes first is a child like any other.
            if list.bracket == Bracket::Square {
                list.bracket = Bracket::Children;
            }
            return list.items.iter_mut().try_for_each(|item| self.expand(item, level + 1));
        };
        if self.path.contains(&name) {
            return Err(term.fault(format!("`{name}` lies below itself, so this is not a tree")));
        }
        let mut node = node.clone();
        self.path.push(name);
        self.expand(&mut node, level + 1)?;
        self.path.pop();
        *term = match term.name {
            // `A -> B` gives A one child, where `left: B` only labels a move.
            Some(_) if level == 0 && !is_pointer(term) || self.is_node(term) => {
                Term { atom: None, ..std::mem::take(term) }.with_list(Bracket::Children, vec![node])
            }
            Some(_) => std::mem::take(term).standing_for(node),
            None => Term { odds: term.odds, ..node },
        };
        Ok(())
    }

    fn is_node(&self, term: &Term) -> bool {
        term.name.is_some() && self.path.last().copied() == term.name
    }
}

/// `root = 'A'` says where to begin, and is no node itself.
fn is_pointer(term: &Term) -> bool {
    matches!(term.name, Some("root" | "start" | "initial" | "tree"))
}
