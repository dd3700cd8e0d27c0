//! The two clocks of a game.

use std::time::Duration;

use plyworks_search::Player;
use plyworks_search::engine::Clock;
use web_time::Instant;

pub struct GameClock {
    /// What each side began with.
    pub control: Clock,
    /// As of `since`. A turn that loses on time is never charged, so taking it back gives the time back.
    left: [Duration; 2],
    since: Instant,
    /// What this turn has taken elsewhere, before `since`.
    pub carried: Duration,
}

impl GameClock {
    pub fn new(control: Clock, left: [Duration; 2]) -> Self {
        Self { control, left, since: Instant::now(), carried: Duration::ZERO }
    }

    /// Both clocks now, if that of `running` has run since the last charge.
    pub fn readings(&self, running: Option<Player>) -> [Clock; 2] {
        [Player::First, Player::Second].map(|side| {
            let turn = || self.since.elapsed().saturating_add(self.carried);
            let spent = if running == Some(side) { turn() } else { Duration::ZERO };
            Clock::new(self.left[side.index()].saturating_sub(spent), self.control.increment)
        })
    }

    pub fn charge(&mut self, running: Option<Player>) {
        self.left = self.readings(running).map(|clock| clock.remaining);
        self.restart();
    }

    /// Ends a player's turn.
    pub fn press(&mut self, mover: Player) {
        self.charge(Some(mover));
        let left = &mut self.left[mover.index()];
        *left = left.saturating_add(self.control.increment);
    }

    pub fn restart(&mut self) {
        (self.since, self.carried) = (Instant::now(), Duration::ZERO);
    }
}
