//! Sums of products, without the rounding errors that would break a tie.
//!
//! In floating point, 0.7 × −3 + 0.3 × 7 is 4.4e-16, and that would beat a sure 0. But odds and
//! payoffs are simple fractions, and so is their mean. A [`Sum`] knows how large its error can be,
//! and gives the simple fraction that lies within it, if there is one.

/// So few fractions count as simple that only one sum in this many lies near one by accident.
const RARITY: f64 = 100.0;

/// A sum of terms, each of which may be the product of two rounded numbers.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    total: f64,
    /// What the additions have rounded away, as in Kahan's summation.
    lost: f64,
    /// The sum of the terms' sizes, on which the error depends.
    size: f64,
}

impl Sum {
    pub fn plus(self, term: f64) -> Self {
        let total = self.total + term;
        let (large, small) =
            if self.total.abs() >= term.abs() { (self.total, term) } else { (term, self.total) };
        Self { total, lost: self.lost + (large - total + small), size: self.size + term.abs() }
    }

    pub fn over(self, divisor: f64) -> Self {
        let size = self.size / divisor.abs();
        // The division rounds once more, and its divisor was rounded.
        Self { total: self.total / divisor, lost: self.lost / divisor, size: 1.5 * size }
    }

    /// With its rounding errors, which will do for a sum that is not finished.
    pub fn so_far(self) -> f64 {
        self.total
    }

    pub fn value(self) -> f64 {
        if !self.total.is_finite() {
            return self.total;
        }
        let (sum, error) = (self.total + self.lost, 2.0 * f64::EPSILON * self.size);
        if sum.abs() <= error {
            return 0.0;
        }
        fraction_near(sum, error).or_else(|| decimal_near(sum, error)).unwrap_or(sum)
    }
}

/// The first convergent of the continued fraction that comes within the error, if it is simple.
fn fraction_near(number: f64, error: f64) -> Option<f64> {
    let (mut before, mut last, mut rest) = ((0.0, 1.0), (1.0, 0.0), number.abs());
    loop {
        let whole = rest.floor();
        let (above, below): (f64, f64) = (whole * last.0 + before.0, whole * last.1 + before.1);
        if below > 1.0 && below * below * error * RARITY > 1.0 || !below.is_finite() {
            return None;
        } else if (above / below - number.abs()).abs() <= error {
            return Some((above / below).copysign(number)).filter(|_| error < 0.25);
        }
        (before, last, rest) = (last, (above, below), 1.0 / (rest - whole));
    }
}

/// A decimal with many places is no simple fraction, but is still shorter than noise.
fn decimal_near(number: f64, error: f64) -> Option<f64> {
    let places = (-(error * RARITY).log10()).floor() as i32;
    let scale = 10_f64.powi(places.clamp(-300, 300));
    let digits = (number * scale).round();
    if (digits / scale - number).abs() > 2.0 * error {
        return None;
    }
    let decimal: f64 = format!("{digits}e{}", -places).parse().ok()?;
    ((decimal - number).abs() <= error).then_some(decimal)
}
