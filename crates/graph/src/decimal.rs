//! Costs that add up as they do on paper. In floating point, 0.1 + 0.2 would not tie with 0.3.

use std::fmt;
use std::ops::Add;

use plyworks_search::path::Cost;
use plyworks_text::excerpt;

const PLACES: u32 = 16;
const ONE: u128 = 10_u128.pow(PLACES);
/// Ten million costs of this size still add up without overflow.
const MOST: u128 = ONE * 10_u128.pow(15);

/// A number from zero up, with sixteen decimal places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal(u128);

impl Decimal {
    pub const ONE: Self = Self(ONE);
    /// The estimate of a node from which there is no path.
    pub const INFINITY: Self = Self(u128::MAX);

    /// Whether the text is meant as a number, though perhaps a negative one.
    pub fn is_meant(text: &str) -> bool {
        let unsigned = text.trim_start_matches(['+', '-', '−', '–']);
        is_infinity(unsigned)
            || unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.')
                && unsigned.parse::<f64>().is_ok()
    }

    /// Reads `75`, `2.5`, `1e3` or `inf`.
    pub fn read(text: &str) -> Result<Self, String> {
        let fault = |why| format!("`{}` {why}", excerpt(text));
        if !Self::is_meant(text) {
            return Err(fault("is not a number such as 75 or 2.5"));
        }
        let unsigned = text.trim_start_matches(['+', '-', '−', '–']);
        let size = match is_infinity(unsigned) {
            true => Self::INFINITY,
            false => {
                Self(scaled(unsigned).ok_or_else(|| fault("is not 0, or from 1e-16 to 1e15"))?)
            }
        };
        match text.starts_with(['-', '−', '–']) && size != Self::ZERO {
            true => Err(fault("is negative, and these searches need costs from 0 up")),
            false => Ok(size),
        }
    }
}

fn is_infinity(text: &str) -> bool {
    ["∞", "inf", "infinity"].iter().any(|name| name.eq_ignore_ascii_case(text))
}

/// The number in units of the last place, if it is within the range. Further places are dropped.
fn scaled(text: &str) -> Option<u128> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let kept = whole.len() as i64 + i64::from(PLACES) + i64::from(exponent.parse::<i16>().ok()?);
    let digits = whole.bytes().chain(fraction.bytes()).map(|digit| u128::from(digit - b'0'));
    let is_zero = digits.clone().all(|digit| digit == 0);
    let mut padded = digits.chain(std::iter::repeat(0)).take(kept.max(0) as usize);
    let units =
        padded.try_fold(0, |units, digit| Some(units * 10 + digit).filter(|&it| it <= MOST));
    units.filter(|&units| units > 0 || is_zero)
}

impl Add for Decimal {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Cost for Decimal {
    const ZERO: Self = Self(0);

    /// By way of its digits, since a division would round twice.
    fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or(f64::INFINITY)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / ONE, self.0 % ONE) {
            _ if *self == Self::INFINITY => f.write_str("inf"),
            (whole, 0) => write!(f, "{whole}"),
            (whole, rest) => write!(f, "{whole}.{}", format!("{rest:016}").trim_end_matches('0')),
        }
    }
}
