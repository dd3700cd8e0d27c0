//! The clocks of a match, as engine testers write them.

use std::time::Duration;

use plyworks_registry::CLOCK_MARGIN;
use plyworks_search::engine::Clock;

/// Reads `10+0.1` (seconds, and seconds added after each move), `40/10` (so many seconds for each 40
/// moves), `2:30`, or the same with units: `2s+20ms`.
pub fn read_clock(text: &str) -> Result<Clock, String> {
    let (moves, times) =
        text.split_once('/').map_or((None, text), |(moves, rest)| (Some(moves), rest));
    let (time, increment) = times.split_once('+').unwrap_or((times, "0"));
    let read = || {
        let mut clock =
            Clock::new(duration(time).filter(|time| !time.is_zero())?, duration(increment)?);
        if let Some(moves) = moves {
            clock.moves_to_go = Some(moves.trim().parse().ok().filter(|&moves| moves > 0)?);
        }
        Some(clock)
    };
    read().ok_or("write a clock in seconds, such as 10+0.1 or 40/10, or with units: 2s+20ms".into())
}

fn duration(text: &str) -> Option<Duration> {
    let seconds = |text: &str| Duration::try_from_secs_f64(text.trim().parse().ok()?).ok();
    match text.split_once(':') {
        Some((minutes, rest)) => seconds(minutes)?.checked_mul(60)?.checked_add(seconds(rest)?),
        None => seconds(text).or_else(|| humantime::parse_duration(text.trim()).ok()),
    }
}

/// As PGN's tag `TimeControl` has it.
pub fn clock_text(clock: Clock) -> String {
    let moves = clock.moves_to_go.map(|moves| format!("{moves}/")).unwrap_or_default();
    format!("{moves}{}+{}", clock.remaining.as_secs_f64(), clock.increment.as_secs_f64())
}

/// The clock after a move that took `spent`, under this time control. `None` if the flag has fallen.
pub fn after_move(mut clock: Clock, spent: Duration, control: Clock) -> Option<Clock> {
    if spent.saturating_sub(clock.remaining) >= CLOCK_MARGIN {
        return None;
    }
    clock.remaining = clock.remaining.saturating_sub(spent).saturating_add(clock.increment);
    clock.moves_to_go = clock.moves_to_go.map(|moves| moves.saturating_sub(1));
    if clock.moves_to_go == Some(0) {
        clock.remaining = clock.remaining.saturating_add(control.remaining);
        clock.moves_to_go = control.moves_to_go;
    }
    Some(clock)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_read_as_engine_testers_write_them() {
        for (text, plain) in [
            ("10+0.1", "10+0.1"),
            ("40/10", "40/10+0"),
            ("40/2:30+1", "40/150+1"),
            ("2s+20ms", "2+0.02"),
            ("1m", "60+0"),
        ] {
            assert_eq!(read_clock(text).map(clock_text).as_deref(), Ok(plain));
        }
        for text in ["", "0+1", "-1", "0/10", "x/10", "10+", "1e999", "nan"] {
            assert!(read_clock(text).is_err(), "{text}");
        }
    }

    #[test]
    fn time_is_given_again_after_each_period() {
        let (control, second) = (read_clock("2/10").unwrap(), Duration::from_secs(1));
        let first = after_move(control, second, control).unwrap();
        assert_eq!(clock_text(first), "1/9+0");
        assert_eq!(clock_text(after_move(first, second, control).unwrap()), "2/18+0");
        assert_eq!(after_move(first, 10 * second, control), None);
    }
}
