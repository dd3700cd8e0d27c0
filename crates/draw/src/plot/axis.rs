//! A scale from values to a stretch of the picture, with round ticks.

use plyworks_search::trace::number;

/// About how many ticks an axis gets.
const TICKS: f64 = 7.0;

pub struct Axis {
    is_log: bool,
    /// The ends and the step between ticks; as exponents of 10 on a log scale.
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    /// The shortest axis that holds the values and ends on ticks.
    pub fn around(values: impl Iterator<Item = f64> + Clone, is_log: bool) -> Self {
        let scaled = values
            .map(move |value| if is_log { value.log10() } else { value })
            .filter(|x| x.is_finite());
        let least = scaled.clone().reduce(f64::min).unwrap_or(0.0);
        let most =
            scaled.clone().reduce(f64::max).filter(|&most| most > least).unwrap_or(least + 1.0);
        let rough = (most - least) / TICKS;
        let decade = 10_f64.powf(rough.log10().floor());
        let round =
            [1.0, 2.0, 5.0].map(|factor| factor * decade).into_iter().find(|&step| step >= rough);
        let is_whole = is_log || scaled.clone().all(|value| value.fract() == 0.0);
        let step = round.unwrap_or(10.0 * decade).max(if is_whole { 1.0 } else { 0.0 });
        Self { is_log, low: (least / step).floor() * step, high: (most / step).ceil() * step, step }
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        let scaled = if self.is_log { value.log10() } else { value };
        ((scaled - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    /// Each tick's share and its label.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let count = ((self.high - self.low) / self.step).round();
        (0..=count as u32).map(move |tick| {
            let scaled = self.low + f64::from(tick) * self.step;
            (f64::from(tick) / count, label(if self.is_log { 10_f64.powf(scaled) } else { scaled }))
        })
    }
}

/// `250`, `10k`, `1.5M`.
pub fn label(value: f64) -> String {
    match [(1e9, "G"), (1e6, "M"), (1e3, "k")].into_iter().find(|&(unit, _)| value.abs() >= unit) {
        Some((unit, suffix)) => format!("{}{suffix}", number((value / unit * 10.0).round() / 10.0)),
        None => number(value),
    }
}
