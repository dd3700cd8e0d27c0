//! What stands where a picture or a table shows a value: a number, a bound, a range or a tuple.

use itertools::Itertools;

use super::{Node, Step, Value, number};

impl Node {
    /// Its value as a picture shows it: `3`, `≤2`, `(3,2)`, or a mean with its visits, `≈0.5 n=4`.
    /// A typed leaf shows what is written there, or `?`.
    pub fn label(&self) -> String {
        if self.leaf_number.is_none() {
            return label(self.value, &self.payoffs, self.visits);
        }
        let written = label(self.written.map(Value::Exact), &self.payoffs, self.visits);
        self.unknown.clone().unwrap_or(if written.is_empty() { "?".into() } else { written })
    }
}

impl Step {
    /// What is known of the node's value afterwards, as in [`Node::label`], or a range: `0..2`.
    pub fn label(&self) -> String {
        match self.range.clone().map(std::ops::RangeInclusive::into_inner) {
            Some((least, most)) if least.is_finite() || most.is_finite() => {
                format!("{}..{}", number(least), number(most))
            }
            _ => label(self.value, &self.payoffs, self.visits),
        }
    }
}

fn label(value: Option<Value>, payoffs: &[f64], visits: Option<u32>) -> String {
    match (value, visits) {
        _ if !payoffs.is_empty() => tuple(payoffs),
        (Some(value), Some(visits)) => format!("{value} n={visits}"),
        (Some(value), None) => value.to_string(),
        (None, _) => String::new(),
    }
}

/// Payoffs as a book prints them: `(3,−2)`.
#[doc(hidden)]
pub fn tuple(payoffs: &[f64]) -> String {
    format!("({})", payoffs.iter().copied().map(number).join(","))
}
