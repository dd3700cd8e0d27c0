//! The steps of Monte Carlo tree search: selection, expansion, simulation and backpropagation.

use itertools::Itertools;

use super::narration::short_name;
use super::recorder::Recorder;
use super::{Phase, Step, StepKind, Value, number};
use crate::sort;
use crate::{Event, Notation};

/// Of more upper confidence bounds than this, a step keeps the highest.
const MOST_BOUNDS: usize = 12;

/// Where a round stands.
#[derive(Default)]
pub enum Round {
    #[default]
    Between,
    /// The children weighed so far, with their bounds.
    Selecting(Vec<(usize, f64)>),
    /// A playout's random moves are not part of the tree.
    InPlayout,
    AtLeaf,
}

impl<G: Notation> Recorder<G> {
    /// Records the event if it belongs to a round, and says whether it did.
    pub(super) fn sample(&mut self, event: Event<'_, G::Move>) -> bool {
        let node = self.shape.current();
        if matches!(event, Event::Round(_) | Event::Statistics { .. }) {
            self.round.get_or_insert_default();
        }
        let Some(round) = &mut self.round else { return false };
        match (event, &mut *round) {
            (Event::Sample { value, mean, playouts }, _) => {
                let result = number(self.shown(self.for_max(value)));
                let (phase, what) = match self.round.replace(Round::Between) {
                    Some(Round::InPlayout) => (Phase::Simulation, "a random playout gives"),
                    Some(Round::AtLeaf) => (Phase::Simulation, "the leaf gives"),
                    _ => (Phase::Backpropagation, "adds"),
                };
                self.tally(mean, playouts, format!("{phase}: {what} {result}")).phase = Some(phase);
            }
            (_, Round::InPlayout) => {}
            (Event::Statistics { mean, playouts }, _) => {
                _ = self.tally(mean, playouts, "given".into())
            }
            (Event::Round(count), _) => _ = self.restate(StepKind::Pass, format!("round {count}")),
            (Event::UpperBound(mv, bound), _) => {
                let weighed = self.shape.child(node, mv).map(|child| (child, bound));
                match round {
                    Round::Selecting(bounds) => bounds.extend(weighed),
                    _ => *round = Round::Selecting(Vec::from_iter(weighed)),
                }
            }
            (Event::Enter(_), _) => match std::mem::take(round) {
                Round::Selecting(bounds) => self.select(bounds),
                _ => self.shape.nodes[node].visited = true,
            },
            (Event::Leaf(_), _) => *round = Round::AtLeaf,
            (Event::Playout, _) => *round = Round::InPlayout,
            _ => return false,
        }
        true
    }

    /// The current node has been chosen from among these.
    fn select(&mut self, mut bounds: Vec<(usize, f64)>) {
        let node = self.shape.current();
        self.shape.nodes[node].visited = true;
        if self.shape.nodes[node].visits.is_none() {
            let text = format!("{}: tried for the first time", Phase::Expansion);
            self.restate(StepKind::Enter, text).phase = Some(Phase::Expansion);
            return;
        }
        let count = bounds.len();
        sort::by(&mut bounds, |a, b| b.1.total_cmp(&a.1).then((b.0 == node).cmp(&(a.0 == node))));
        bounds.truncate(MOST_BOUNDS);
        sort::by_key(&mut bounds, |&(child, _)| child);
        bounds.shrink_to_fit();

        let nodes = &self.shape.nodes;
        let counts_wins = self.shape.game().sketch().written.is_some_and(|node| node.counts_wins);
        if counts_wins
            && nodes[node].parent.is_some_and(|parent| nodes[parent].role == super::Role::Min)
        {
            bounds.iter_mut().for_each(|(_, bound)| *bound += 1.0);
        }
        let shown = |&(child, bound): &(usize, f64)| {
            format!("{} {}", short_name(&nodes[child]), number((bound * 1000.0).round() / 1000.0))
        };
        let more = if count > MOST_BOUNDS { ", …" } else { "" };
        let list = bounds.iter().map(shown).join(", ");
        let text = format!("{}: highest UCB of {list}{more}", Phase::Selection);
        let step = self.restate(StepKind::Enter, text);
        (step.phase, step.upper_bounds) = (Some(Phase::Selection), bounds);
    }

    /// Gives the current node these playouts. Their mean is that of the player to move.
    fn tally(&mut self, mean: f64, playouts: u32, text: String) -> &mut Step {
        let value = self.shown(self.for_max(Value::About(mean)));
        let node = self.shape.current();
        let node = &mut self.shape.nodes[node];
        (node.visited, node.value, node.visits) = (true, Some(value), Some(playouts));
        self.restate(StepKind::Update, text)
    }
}
