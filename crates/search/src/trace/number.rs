//! Numbers as a book prints them.

/// The digits that an `f64` always keeps.
const DIGITS: usize = 15;
/// A small number that needs more digits than this is taken for a repeating decimal.
const TYPED_DIGITS: usize = 13;
/// Enough digits to tell values apart, and too few to show the errors of a long sum.
const SHORT_DIGITS: usize = 10;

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
    let is_plain = |value: f64| rounded(value, DIGITS) == value && !value.is_subnormal();
    match value {
        _ if value.next_up() != other_end && value.next_down() != other_end => number(value),
        _ if is_plain(value) && value.is_finite() => number(value),
        _ if value == other_end.next_up() => format!("{}+ε", number(other_end)),
        _ => format!("{}−ε", number(other_end)),
    }
}

/// What was typed stays whole. A rounding error is dropped, and a repeating decimal, such as a
/// division leaves, is cut to a few places.
fn shortened(size: f64) -> f64 {
    if size.fract() == 0.0 || rounded(size, TYPED_DIGITS) == size {
        return size;
    }
    let short = rounded(size, SHORT_DIGITS);
    match size {
        _ if (short - size).abs() <= 1e-13 * size && size < 1e6 => short,
        ..0.01 => short,
        ..1e11 => (size * 1e4).round() / 1e4,
        _ => size,
    }
}

fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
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
        assert_eq!(number(12_345_678_901.0), "12345678901");
        assert_eq!(number(10_000_000_000_001.5), "10000000000001.5");
        assert_eq!(number(0.123_456_789_012), "0.123456789012");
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
