//! Counts the work of a search, and ends it at a limit.

use plyworks_search::timer::Timer;
use plyworks_search::{Limits, Stop};

/// Steps between two looks at the clock.
const CHECK_EVERY: u64 = 1 << 14;

#[derive(Clone)]
pub struct Meter {
    /// Jumps made, whether or not they were taken back.
    pub steps: u64,
    /// Jumps taken back.
    pub retreats: u64,
    most_steps: u64,
    reported_steps: u64,
    timer: Timer,
}

impl Meter {
    pub fn new(limits: &Limits) -> Self {
        Self {
            steps: 0,
            retreats: 0,
            most_steps: limits.nodes.unwrap_or(u64::MAX),
            reported_steps: 0,
            timer: Timer::start(limits),
        }
    }

    /// Asks leave for some more steps.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        if self.steps + steps > self.most_steps {
            return Err(Stop::Nodes);
        }
        if self.steps - self.reported_steps >= CHECK_EVERY {
            self.check()?;
        }
        self.steps += steps;
        Ok(())
    }

    /// Looks at the clock and the stop flag, and reports progress.
    pub fn check(&mut self) -> Result<(), Stop> {
        self.timer.advance(self.steps - self.reported_steps);
        self.reported_steps = self.steps;
        self.timer.poll()
    }

    /// Runs `work` on a budget of steps, and gives `None` if that was not enough.
    pub fn within<T>(
        &mut self,
        budget: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let most_steps = self.most_steps;
        self.most_steps = most_steps.min(self.steps.saturating_add(budget));
        let result = work(self);
        let was_the_budget = std::mem::replace(&mut self.most_steps, most_steps) < most_steps;
        match result {
            Err(Stop::Nodes) if was_the_budget => Ok(None),
            _ => result.map(Some),
        }
    }
}
