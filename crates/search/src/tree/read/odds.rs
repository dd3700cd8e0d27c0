//! The odds of a chance node's children.

use super::Fault;
use super::term::{Bracket, Term};
use crate::trace::number;

/// How far the odds at a chance node may be from adding up to 1.
const TOLERANCE: f64 = 1e-6;

/// Reads `[(0.5, 4), (0.5, 10)]`, or the same with the odds last, as odds and children. If
/// `may_be_nodes`, the layers give the pairs' level to someone, so `[0.5, 4]` is two leaves.
pub fn from_pairs(children: &mut [Term], may_be_nodes: bool) -> Result<(), Fault> {
    let odds_at = |place: usize| {
        let odds = |pair: &Term| match pair.items() {
            items @ [_, _] if pair.name.is_none() && pair.odds.is_none() => items[place].number(),
            _ => None,
        };
        let odds: Vec<_> = children.iter().map(odds).collect::<Option<_>>()?;
        (odds.len() > 1 && problem(&odds).is_none()).then_some((place, odds))
    };
    let are_tuples = children.iter().all(|pair| pair.bracket() == Some(Bracket::Round));
    let are_numbers = children.iter().flat_map(Term::items).all(|item| item.number().is_some());
    let (place, odds) = match (odds_at(0), odds_at(1)) {
        (None, None) => return Ok(()),
        _ if !are_tuples && are_numbers && may_be_nodes => return Ok(()),
        (Some(found), None) | (None, Some(found)) if are_tuples => found,
        _ => {
            let advice = "do these pairs hold odds? If so, write them as 0.5: 4; if they hold \
                          leaves, use square brackets and name a layer for them";
            return Err(children[0].fault(advice));
        }
    };
    for (pair, odds) in children.iter_mut().zip(odds) {
        *pair = Term { odds: Some(odds), ..pair.take_items().remove(1 - place) };
    }
    Ok(())
}

/// What is wrong with the odds of a node's children, if anything.
pub fn problem(odds: &[f64]) -> Option<String> {
    let sum: f64 = odds.iter().sum();
    if !odds.iter().all(|&odds| odds > 0.0) {
        Some("the odds of each child must be above 0".into())
    } else if (sum - 1.0).abs() > TOLERANCE {
        Some(format!("these odds add up to {}, not 1 (a third can be written 1/3)", number(sum)))
    } else {
        None
    }
}
