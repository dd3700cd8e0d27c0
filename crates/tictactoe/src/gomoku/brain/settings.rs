//! The limits and the rules that a manager has set.

use std::time::Duration;

use plyworks_search::engine::{Clock, Request};

use super::command::Setting;
use crate::mnk::Point;

/// Kept back from each turn for the answer to arrive: this share of it, and this much.
const SPARE_SHARE: u32 = 20;
const SPARE_TIME: Duration = Duration::from_millis(5);
/// The program itself, and what each thread needs besides the table.
const OWN_BYTES: u64 = 12 << 20;
const THREAD_BYTES: u64 = 4 << 20;
const MOST_TABLE_BYTES: u64 = 256 << 20;
/// Setting up a table takes time, so it is no larger than a few turns can fill.
const BYTES_PER_MILLISECOND: u64 = 64 << 10;
const MOST_THREADS: u64 = 256;

/// The bits of `INFO rule`. Only the first is played.
const EXACTLY_FIVE: u64 = 1;
const OTHER_RULES: [(u64, &str); 3] = [(2, "a continuous game"), (4, "renju"), (8, "caro")];

pub struct Settings {
    turn_time: Duration,
    has_match_limit: bool,
    time_left: Option<Duration>,
    memory: u64,
    rule: u64,
    threads: u64,
}

impl Default for Settings {
    fn default() -> Self {
        let turn_time = Duration::from_secs(5);
        Self { turn_time, has_match_limit: true, time_left: None, memory: 0, rule: 0, threads: 1 }
    }
}

impl Settings {
    pub fn set(&mut self, setting: &Setting) {
        match *setting {
            Setting::TurnTime(time) => self.turn_time = time,
            Setting::MatchTime(time) => {
                (self.has_match_limit, self.time_left) = (!time.is_zero(), Some(time));
            }
            Setting::TimeLeft(time) => self.time_left = Some(time),
            Setting::Memory(bytes) => self.memory = bytes,
            Setting::Rule(bits) => self.rule = bits,
            Setting::Threads(count) => self.threads = count.clamp(1, MOST_THREADS),
            Setting::Other => {}
        }
    }

    /// Whether a line of six does not win; or why the rule cannot be played.
    pub fn is_exact(&self) -> Result<bool, String> {
        if self.rule <= EXACTLY_FIVE {
            return Ok(self.rule == EXACTLY_FIVE);
        }
        let named = OTHER_RULES.into_iter().find(|(bit, _)| self.rule & bit != 0);
        Err(format!(
            "rule {} is {}: only freestyle (0) and exactly five (1) are played",
            self.rule,
            named.map_or("unknown", |(_, name)| name)
        ))
    }

    pub fn threads(&self) -> usize {
        self.threads as usize
    }

    pub fn table_bytes(&self) -> usize {
        let useful = BYTES_PER_MILLISECOND.saturating_mul(self.turn_time.as_millis() as u64 + 1);
        let allowed = match self.memory {
            0 => u64::MAX,
            limit => limit.saturating_sub(OWN_BYTES + self.threads * THREAD_BYTES),
        };
        useful.min(allowed).min(MOST_TABLE_BYTES) as usize
    }

    /// The search for a turn, of which `spent` has gone already.
    pub fn request(&self, spent: Duration) -> Request<Point> {
        let usable = |time: Duration| time.saturating_sub(time / SPARE_SHARE + SPARE_TIME + spent);
        let time_left = self.time_left.filter(|_| self.has_match_limit);
        let mut request = Request::default();
        request.limits.time = Some(usable(self.turn_time));
        request.clock = time_left.map(|time| Clock::new(usable(time), Duration::ZERO));
        request.win_within = Some(u32::MAX);
        request
    }
}
