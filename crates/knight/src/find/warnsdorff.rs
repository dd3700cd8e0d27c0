//! Warnsdorff's rule of 1823: always jump to the square with the fewest exits.
//!
//! Such a square is the likeliest to be cut off if it is left for later.

use plyworks_search::Stop;

use super::squirrel_cull::Schedule;
use crate::field::Field;
use crate::jump::{Moves, remoteness};
use crate::meter::Meter;
use crate::{Jump, Method, Strategy, TieBreak};

/// Follows the rule until there is no move left.
pub fn follow(field: &mut Field, rule: &mut Rule, meter: &mut Meter) -> Result<(), Stop> {
    while let Some(jump) = rule.choose(field, field.moves()) {
        meter.spend(1)?;
        field.visit(field.landing(jump));
    }
    Ok(())
}

/// The moves that the rule allows. A square with no exits counts as having the fewest.
pub fn with_fewest_exits(field: &Field, moves: Moves) -> Moves {
    let exits =
        |jump| if moves.contains(jump) { field.exits(field.landing(jump)) } else { u8::MAX };
    let exits = Jump::ALL.map(exits);
    let fewest = exits.into_iter().fold(u8::MAX, u8::min);
    moves.filter(|jump| exits[usize::from(jump.number())] == fewest)
}

/// A strategy's way to choose a move.
pub struct Rule {
    strategy: Strategy,
    random: fastrand::Rng,
    schedule: Option<Schedule>,
}

impl Rule {
    pub fn new(strategy: &Strategy) -> Self {
        Self {
            strategy: *strategy,
            random: fastrand::Rng::with_seed(strategy.seed),
            schedule: None,
        }
    }

    /// The move to try first, of these.
    pub fn choose(&mut self, field: &Field, moves: Moves) -> Option<Jump> {
        if self.strategy.method == Method::Plain {
            return among(self.strategy.order.0, moves).next();
        }
        let ties = with_fewest_exits(field, moves);
        ties.only().or_else(|| self.break_tie(field, ties))
    }

    fn break_tie(&mut self, field: &Field, ties: Moves) -> Option<Jump> {
        let mut in_order = among(self.strategy.order.0, ties);
        match self.strategy.tie_break {
            TieBreak::Order => in_order.next(),
            TieBreak::Last => among(Jump::READING_ORDER, ties).last(),
            TieBreak::Random => in_order.min_by_key(|_| self.random.u32(..)),
            TieBreak::Pohl => in_order.min_by_key(|&jump| {
                field.free_neighbours(field.landing(jump)).map(|next| field.exits(next)).min()
            }),
            TieBreak::Roth => in_order
                .min_by_key(|&jump| -remoteness(field.size(), field.square(field.landing(jump)))),
            TieBreak::SquirrelCull => {
                let schedule = self.schedule.get_or_insert_with(|| Schedule::new(field));
                among(schedule.order(field), ties).next()
            }
        }
    }
}

fn among(order: [Jump; 8], moves: Moves) -> impl Iterator<Item = Jump> {
    order.into_iter().filter(move |&jump| moves.contains(jump))
}
