//! The flags that say how to look for a tour.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use plyworks_knight::{Method, MoveOrder, Strategy, TieBreak};
use plyworks_search::{Limits, Watch};

use crate::values;

const PATIENCE: Duration = Duration::from_secs(30);

/// How to choose among jumps.
#[derive(clap::Args)]
pub struct OrderFlags {
    /// The order of jumps that nothing else tells apart: digits clockwise from 0 = (1,2), such as
    /// 10765432, or eight pairs RIGHT,UP [default: 01234567]
    #[arg(long, value_name = "JUMPS", allow_hyphen_values = true)]
    order: Option<MoveOrder>,

    /// The seed of random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

impl OrderFlags {
    pub fn strategy(&self, method: Method, tie_break: Option<TieBreak>) -> Strategy {
        let tie_break = tie_break.or(self.order.map(|_| TieBreak::Order));
        let mut strategy = Strategy::new(method, tie_break.unwrap_or_default());
        (strategy.order, strategy.seed) = (self.order.unwrap_or_default(), self.seed);
        strategy
    }

    pub fn is_given(&self) -> bool {
        self.order.is_some()
    }
}

pub fn methods(methods: &'static [Method]) -> impl TypedValueParser<Value = Method> {
    by_name(methods, Method::name)
}

pub fn tie_breaks() -> impl TypedValueParser<Value = TieBreak> {
    by_name(TieBreak::ALL, TieBreak::name)
}

fn by_name<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(move |text| {
        values.iter().copied().find(|&value| name(value) == text).ok_or("no such name")
    })
}

#[derive(clap::Args)]
pub struct LimitFlags {
    /// Give up after this long, such as 500ms, 2s or 1m [default: 30s for a single walk, unless
    /// --nodes is given]
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,

    /// Give up after this many steps
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl LimitFlags {
    pub fn is_given(&self) -> bool {
        self.time.is_some() || self.nodes.is_some()
    }

    pub fn limits(&self, watch: &Watch) -> Limits {
        let mut limits = Limits::default();
        (limits.time, limits.nodes, limits.watch) = (self.time, self.nodes, watch.clone());
        limits
    }

    /// For a search that might otherwise never end.
    pub fn limits_or_patience(&self, watch: &Watch) -> Limits {
        let mut limits = self.limits(watch);
        limits.time = self.time.or(self.nodes.is_none().then_some(PATIENCE));
        limits
    }
}
