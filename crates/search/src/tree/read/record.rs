//! A node that is written as fields: `{"name": "A", "children": […]}`, `Node(value=4)`.

use super::Fault;
use super::spelling::role_of;
use super::term::{Atom, Bracket, Link, Term};
use crate::tree::Layer;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Children,
    /// One child of two.
    Child,
    Value,
    Odds,
    Name,
    /// Who moves.
    Role,
    /// Whether MAX moves.
    IsMax,
    /// Says nothing that the shape does not.
    Idle,
}

fn field(key: &str) -> Option<Field> {
    Some(match key.to_lowercase().replace('_', "").as_str() {
        "children" | "childs" | "kids" | "subtrees" | "branches" | "successors" => Field::Children,
        "left" | "right" => Field::Child,
        "value" | "val" | "score" | "utility" | "payoff" | "payoffs" => Field::Value,
        "probability" | "prob" | "p" | "odds" => Field::Odds,
        "name" | "label" | "id" | "move" | "action" => Field::Name,
        "type" | "nodetype" | "kind" | "player" | "role" | "turn" => Field::Role,
        "ismax" | "ismaximizing" | "maximizing" => Field::IsMax,
        "isleaf" | "isterminal" | "dtype" => Field::Idle,
        _ => return None,
    })
}

/// Whether a word after this key describes the node, and does not refer to another.
pub fn takes_a_word(key: &str) -> bool {
    matches!(field(key), Some(Field::Name | Field::Role))
}

pub fn is_field(key: &str) -> bool {
    field(key).is_some()
}

/// Whether these are the fields of one node. `{"left": 3, "right": 4}` is two leaves.
pub fn are_fields(items: &[Term]) -> bool {
    let has = |wanted| items.iter().any(|item| item.key().and_then(field) == Some(wanted));
    let is_node =
        has(Field::Children) || has(Field::Value) || has(Field::Child) && has(Field::Role);
    is_node && items.iter().all(|item| item.key().is_some())
}

/// Moves the fields out of the term's list. The items that have no key stay there.
pub fn apply(mut node: Term<'_>) -> Result<Term<'_>, Fault> {
    let (mut seen, mut unkeyed, mut children) = (Vec::new(), Vec::new(), Vec::new());
    for item in node.take_items() {
        let Some(key) = item.key() else {
            unkeyed.push(item);
            continue;
        };
        let Some(field) = field(key) else {
            let known = "children, value, name, type or probability";
            return Err(item.fault(format!("what does `{key}` mean? A node may have {known}")));
        };
        if seen.contains(&key) || field == Field::Value && node.atom.is_some() {
            return Err(item.fault(format!("this node has its {key} already")));
        }
        seen.push(key);
        let unusable = item.fault(format!("this cannot be a node's {key}"));
        let mut content = Term { name: None, link: Link::Touching, ..item };
        match (field, content.atom) {
            (Field::Idle, _) | (_, Some(Atom::Missing)) => {}
            (Field::Child, _) => {
                children.push(Term { name: Some(key), link: Link::Colon, ..content })
            }
            (Field::Children, None) => children.append(&mut content.take_items()),
            // A tuple of payoffs.
            (Field::Value, None) if content.items().iter().all(|item| item.number().is_some()) => {
                children.append(&mut content.take_items());
            }
            (Field::Value, Some(atom)) if content.list.is_none() => node.atom = Some(atom),
            (Field::Odds, Some(Atom::Number(odds, _))) => node.odds = Some(odds),
            (Field::Name, Some(Atom::Word(name, _) | Atom::Number(_, name))) => {
                node.name = node.name.filter(|_| key == "id").or(Some(name));
            }
            (Field::Role, Some(Atom::Word(word, _))) => match word.to_lowercase().as_str() {
                "leaf" | "terminal" => {}
                _ => node.role = Some(role_of(word).ok_or(unusable)?),
            },
            (Field::IsMax, Some(Atom::Word("true" | "True", _))) => node.role = Some(Layer::Max),
            (Field::IsMax, Some(Atom::Word("false" | "False", _))) => node.role = Some(Layer::Min),
            _ => return Err(unusable),
        }
    }
    if children.is_empty() && unkeyed.is_empty() {
        node.atom.get_or_insert(Atom::Missing);
    } else if !children.is_empty() {
        unkeyed.push(Term::at(node.offset).with_list(Bracket::Children, children));
    }
    Ok(Term { link: Link::Colon, ..node }.with_list(Bracket::Round, unkeyed))
}
