//! Takes the wrappers off a node, so that its list holds its children and nothing else.
//!
//! ```text
//! array([4, 9])   {'B': [4, 9]}   {"children": [4, 9]}   Node('B', [4, 9])   (B 4 9)
//! ```

use rustc_hash::FxHashSet;

use super::lexer::number;
use super::term::{Atom, Bracket, Link, Term};
use super::{Fault, record};
use crate::tree::Layer;

/// Functions that make a list or a number, in the languages that trees are pasted from.
const CONVERSIONS: [&str; 9] =
    ["array", "tensor", "matrix", "list", "tuple", "int", "float", "decimal", "terminal"];

/// Who moves at a node with this name: `max`, `MinNode`, `chance2`.
pub fn role_of(name: &str) -> Option<Layer> {
    let word = name.to_lowercase();
    let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
    match word.trim_end_matches("node").trim_end_matches(['_', ' ']) {
        "max" | "maximizer" | "maximiser" | "np.max" | "math.max" => Some(Layer::Max),
        "min" | "minimizer" | "minimiser" | "np.min" | "math.min" => Some(Layer::Min),
        "chance" | "exp" | "expect" | "avg" | "average" | "mean" => Some(Layer::Chance),
        _ => None,
    }
}

/// The functions that one text calls to make its nodes.
pub struct Spelling<'a> {
    /// Those that are called within their own list, as in `T(0, [T(4), T(9)])`.
    recursive: FxHashSet<&'a str>,
}

impl<'a> Spelling<'a> {
    pub fn of(root: &Term<'a>) -> Self {
        let (mut recursive, mut waiting) = (FxHashSet::default(), vec![root]);
        while let Some(term) = waiting.pop() {
            let list = term.items().last().filter(|last| last.bracket() == Some(Bracket::Square));
            let calls = |name: &&str| {
                list.is_some_and(|list| list.items().iter().any(|item| item.callee() == Some(name)))
            };
            recursive.extend(term.callee().filter(calls));
            waiting.extend(term.items().iter().filter(|item| item.list.is_some()));
        }
        Self { recursive }
    }

    /// The term with its name, value, role and odds in their places, and only children in its list.
    pub fn plain(&self, mut term: Term<'a>, is_root: bool) -> Result<Term<'a>, Fault> {
        let is_constructor = term.callee().is_some_and(|name| self.is_constructor(name, &term));
        let is_dictionary = matches!(term.bracket(), Some(Bracket::Curly | Bracket::Indent));
        if term.bracket() == Some(Bracket::Same) || is_lone_entry(&term, is_root) {
            let inner = self.plain(term.take_items().remove(0), is_root)?;
            Ok(merged(term, inner))
        } else if term.callee() == Some("Fraction") {
            fraction(term)
        } else if is_constructor || is_dictionary && record::are_fields(term.items()) {
            if is_constructor {
                term.role = term.name.take().and_then(role_of);
            }
            self.arguments(record::apply(term)?, true)
        } else if term.callee().and_then(role_of).is_some() && is_call_of_list(&term)
            || begins_with_name(&term)?
        {
            self.arguments(term, false)
        } else if term.link == Link::Colon && term.name == Some("children") {
            Err(term.fault("whose children are these? Put braces around each node"))
        } else if let Some(other) = beside_the_tree(&term).filter(|_| is_root && is_dictionary) {
            Err(other.fault("is this a child of the root? If not, give the tree without it"))
        } else {
            check_siblings(term.items())?;
            Ok(term)
        }
    }

    fn is_constructor(&self, name: &str, call: &Term) -> bool {
        let word = name.rsplit('.').next().unwrap_or(name).to_lowercase();
        let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_class = name.starts_with(char::is_uppercase)
            && !name.ends_with(|c: char| c.is_ascii_digit())
            && ["node", "tree", "leaf"].iter().any(|ending| word.ends_with(ending));
        // `A([1,2])` is a node with one child, but `wrap([1,2])` is a function.
        let wraps = is_call_of_list(call) && name.chars().count() > 2 && role_of(name).is_none();
        is_class
            || wraps
            || matches!(name, "node" | "leaf")
                && call.items().iter().filter_map(Term::key).all(record::is_field)
            || matches!(name, "List.of" | "Arrays.asList")
            || CONVERSIONS.contains(&word)
            || self.recursive.contains(name)
    }

    /// Reads `(name, value, children)`, of which any may be missing, or `(name, child, child…)`.
    fn arguments(&self, mut term: Term<'a>, is_call: bool) -> Result<Term<'a>, Fault> {
        let mut items = term.take_items();
        if let Some(name) = items.first().and_then(Term::word).filter(|word| !is_numeral(word)) {
            term.role = term.role.or(term.name.and_then(role_of));
            term.name = Some(name);
            items.remove(0);
        }
        let is_node = |item: &Term| item.name.is_some() || item.begins_with_word();
        let is_value = |item: &Term| item.bare_atom().is_some() && term.atom.is_none();
        let has_node = |items: &[Term]| items.iter().any(|item| item.bare_atom().is_none());
        let holds_nodes = |list: &Term| {
            list.bracket() == Some(Bracket::Children) || list.items().iter().all(is_node)
        };
        match &items[..] {
            [value] if is_value(value) => term.atom = items.remove(0).atom,
            [value, list] if is_value(value) && list.is_bare_list() && holds_nodes(list) => {
                term.atom = items.remove(0).atom;
            }
            [value, others @ ..]
                if is_value(value) && is_call && term.role.is_none() && has_node(others) =>
            {
                let advice = "is this the node's value or its first leaf? Write value=… or Leaf(…)";
                return Err(value.fault(advice));
            }
            _ => {}
        }
        match &items[..] {
            [] if term.atom.is_some() => Ok(term),
            // Quoted numbers, as in `Node(["3", "4"])`, do not name their list.
            [list]
                if list.is_bare_list() || is_call && list.name.is_none() && list.list.is_some() =>
            {
                let children = items.remove(0).take_items();
                Ok(term.with_list(Bracket::Children, children))
            }
            _ => Ok(term.with_list(Bracket::Children, items)),
        }
    }
}

/// The outer term's odds, with the name that says most. A name such as `max` gives its role.
fn merged<'a>(outer: Term<'a>, inner: Term<'a>) -> Term<'a> {
    let roles =
        [inner.role, inner.name.and_then(role_of), outer.role, outer.name.and_then(role_of)];
    let own = inner.name.filter(|name| role_of(name).is_none());
    Term {
        odds: outer.odds.or(inner.odds),
        name: own.or(outer.name).or(inner.name),
        role: roles.into_iter().flatten().next(),
        ..inner
    }
}

/// `{'A': …}` is the node A, and so is `tree = {'A': …}`. But in `'B': {'A': …}` it is B's child.
fn is_lone_entry(term: &Term, is_root: bool) -> bool {
    let is_variable =
        |name: &str| term.link == Link::Equals || name.to_lowercase().ends_with("tree");
    matches!(term.items(), [only] if only.key().is_some() && only.link == Link::Colon)
        && term.bracket() == Some(Bracket::Curly)
        && term.name.is_none_or(|name| is_root && is_variable(name))
        && term.atom.is_none()
        && (!is_root || term.items()[0].list.is_some())
        && !record::are_fields(term.items())
}

/// In `{"tree": […], "depth": 2}`, the depth is hardly a leaf.
fn beside_the_tree<'t, 'a>(root: &'t Term<'a>) -> Option<&'t Term<'a>> {
    let is_tree = |item: &Term| {
        let is_named = matches!(item.name, Some("tree" | "game_tree" | "gameTree" | "root"));
        is_named && item.link == Link::Colon && item.list.is_some()
    };
    root.items().iter().find(|item| !is_tree(item)).filter(|_| root.items().iter().any(is_tree))
}

fn is_call_of_list(call: &Term) -> bool {
    matches!(call.items(), [only] if only.is_bare_list() && only.bracket() != Some(Bracket::Round) && !record::are_fields(only.items()))
}

fn fraction(mut call: Term<'_>) -> Result<Term<'_>, Fault> {
    let numbers: Option<Vec<_>> = call.take_items().iter().map(Term::number).collect();
    let Some(&[above, below]) = numbers.as_deref() else {
        return Err(call.fault("write a fraction as 1/3"));
    };
    let value = number(&format!("{above}/{below}")).map_err(|why| call.fault(why))?;
    Ok(Term { name: None, atom: Some(Atom::Number(value, "")), ..call })
}

/// `"3"` and `inf` are values, however they are spelt.
fn is_numeral(word: &str) -> bool {
    word.parse::<f64>().is_ok() || number(word).is_ok()
}

/// Whether the list is like `['B', 4, 9]`, and its first item is not a leaf.
fn begins_with_name(term: &Term) -> Result<bool, Fault> {
    let Some(Bracket::Round | Bracket::Square | Bracket::Curly) = term.bracket() else {
        return Ok(false);
    };
    let [first, second, ..] = term.items() else { return Ok(false) };
    let Some(Atom::Word(word, is_quoted)) = first.bare_atom() else { return Ok(false) };
    if is_quoted && is_numeral(word) && second.word().is_none() {
        return Err(first.fault("is this a name or a value? Use a letter, or remove the quotes"));
    }
    // `[x, 3]` more likely has a leaf that is not known.
    let is_variable =
        !is_quoted && word.chars().count() == 1 && word.starts_with(char::is_lowercase);
    let is_leaf = is_variable && term.bracket() == Some(Bracket::Square) && second.list.is_none();
    Ok(!is_leaf && !is_numeral(word) && second.word().is_none_or(is_numeral))
}

/// Beside `[2, 4]`, the list `[X, 3]` may as well have two leaves as be one.
fn check_siblings(siblings: &[Term]) -> Result<(), Fault> {
    let is_plain = |term: &Term| {
        term.is_bare_list() && term.items().iter().all(|item| item.number().is_some())
    };
    let doubtful = siblings.iter().find_map(|term| match term.items() {
        [first, second, ..] if term.name.is_none() && second.number().is_some() => first
            .word()
            .filter(|word| role_of(word).is_none() && !is_numeral(word))
            .map(|word| (first, word)),
        _ => None,
    });
    match doubtful.filter(|_| siblings.iter().any(is_plain)) {
        Some((term, word)) => Err(no_value(term, word)),
        None => Ok(()),
    }
}

pub fn no_value(term: &Term, name: &str) -> Fault {
    term.fault(format!(
        "`{name}` has no value: write {name}=3, {name}=? or {name}[…], or say --unknown {name}"
    ))
}
