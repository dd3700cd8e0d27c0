//! Numbers as a book prints them.

/// Digits kept: enough for any number that people type, too few to show rounding errors.
const DIGITS: usize = 10;

/// `3`, `−0.25`, `+∞`.
pub fn number(value: f64) -> String {
    let size = match shortened(value.abs()) {
        f64::INFINITY => return if value > 0.0 { "+∞".into() } else { "−∞".into() },
        ..f64::MIN_POSITIVE => return "0".into(),
        size @ (..1e-6 | 1e15..) => format!("{size:e}"),
        size => size.to_string(),
    };
    if value < 0.0 { format!("−{size}") } else { size }
}

/// An end of a window. In a null window of real numbers, one end is next to the other: `3+ε`.
pub fn bound(value: f64, other_end: f64) -> String {
    let is_plain = |value: f64| rounded(value) == value && !value.is_subnormal();
    match value {
        _ if is_plain(value) && value.is_finite() => number(value),
        _ if value == other_end.next_up() => format!("{}+ε", number(other_end)),
        _ if value == other_end.next_down() => format!("{}−ε", number(other_end)),
        _ => number(value),
    }
}

/// A repeating decimal, such as a division leaves, is cut to a few places.
fn shortened(size: f64) -> f64 {
    let repeats = (rounded(size) - size).abs() > 1e-13 * size;
    if repeats && (0.01..1e6).contains(&size) { (size * 1e4).round() / 1e4 } else { rounded(size) }
}

fn rounded(value: f64) -> f64 {
    format!("{value:.*e}", DIGITS - 1).parse().unwrap_or(value)
}

impl crate::Window<f64> {
    /// α and β as a trace shows them.
    #[doc(hidden)]
    pub fn labels(self) -> [String; 2] {
        [bound(self.alpha, self.beta), bound(self.beta, self.alpha)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Window;

    #[test]
    fn rounding_errors_are_hidden() {
        assert_eq!(number(0.7 * 9.0 + 0.3 * 7.0), "8.4");
        assert_eq!(number(54.0 / 7.0), "7.7143");
        assert_eq!(number(0.123_456_7), "0.1234567");
        assert_eq!(number(-0.0), "0");
        assert_eq!(number(-1.5), "−1.5");
        assert_eq!(number(1e300), "1e300");
    }

    #[test]
    fn a_null_window_of_reals_shows_its_epsilon() {
        assert_eq!(Window { alpha: 3.0, beta: 3.0_f64.next_up() }.labels(), ["3", "3+ε"]);
        assert_eq!(Window { alpha: 0.0_f64.next_down(), beta: 0.0 }.labels(), ["0−ε", "0"]);
        assert_eq!(Window { alpha: f64::NEG_INFINITY, beta: 2.0 }.labels(), ["−∞", "2"]);
    }
}
