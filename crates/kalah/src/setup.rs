//! Setting a board up: its size and its rule for captures, or any position.

use plyworks_search::Player;
use plyworks_text::excerpt;

use crate::row::{MOST_PITS, Row};
use crate::{Capture, Kalah};

const USUAL_PITS: usize = 6;
const USUAL_SEEDS: u32 = 4;

/// Why a board cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(crate) String);

impl Default for Kalah {
    /// Six pits of four seeds a side, and no empty capture.
    fn default() -> Self {
        Self::new(USUAL_PITS, USUAL_SEEDS, Capture::default()).expect("it is within the limits")
    }
}

impl Kalah {
    /// The start, with so many `pits` a side and so many `seeds` in each.
    pub fn new(pits: usize, seeds: u32, capture: Capture) -> Result<Self, SetupError> {
        if !(1..=MOST_PITS).contains(&pits) {
            return Err(SetupError(format!("a side has from 1 to {MOST_PITS} pits")));
        } else if seeds == 0 {
            return Err(SetupError("each pit begins with at least one seed".into()));
        }
        let side = [vec![seeds; pits], vec![0]].concat();
        let (own, other) = Default::default();
        let empty = Self {
            own,
            other,
            own_store: 0,
            other_store: 0,
            pits: pits as u8,
            capture,
            to_move: Player::First,
        };
        empty.with_seeds(&side.repeat(2), Player::First)
    }

    /// The same board and rules, with these seeds: South's pits in the order of sowing, South's
    /// store, and then North's likewise.
    pub fn with_seeds(&self, holes: &[u32], to_move: Player) -> Result<Self, SetupError> {
        let (pits, count) = (usize::from(self.pits), holes.len());
        let total: u64 = holes.iter().copied().map(u64::from).sum();
        if count != 2 * pits + 2 {
            return Err(SetupError(format!(
                "a position has {} numbers, not {count}: South's {pits} pits and store, and then North's \
                 (another size is `kalah:PITS`)",
                2 * pits + 2
            )));
        } else if total > u8::MAX.into() {
            return Err(SetupError(format!("a game has at most {} seeds, not {total}", u8::MAX)));
        }
        let holes = Vec::from_iter(holes.iter().map(|&seeds| seeds as u8));
        let (south, north) = holes.split_at(pits + 1);
        let mut game = Self {
            own: Row::of(&south[..pits]),
            other: Row::of(&north[..pits]),
            own_store: south[pits],
            other_store: north[pits],
            to_move: Player::First,
            ..*self
        };
        game.end_if_empty();
        Ok(if to_move == Player::First { game } else { game.passed() })
    }

    /// Reads what follows `kalah:`, such as `6,4,empty-capture`. Each part may be left out.
    pub(crate) fn of_variant(variant: &str) -> Result<Self, SetupError> {
        let (mut numbers, mut capture) = (Vec::new(), Capture::default());
        let misread = |part: &str| {
            let form = "kalah:PITS,SEEDS, with ,empty-capture if a last seed may capture nothing";
            SetupError(format!("`{}` is not understood: write {form}", excerpt(part)))
        };
        let parts = variant.split([',', ' ', '(', ')']).filter(|part| !part.is_empty());
        for part in parts {
            if part.replace('_', "-").eq_ignore_ascii_case("empty-capture") {
                capture = Capture::Always;
            } else {
                numbers.push(
                    part.parse::<u32>()
                        .ok()
                        .filter(|_| numbers.len() < 2)
                        .ok_or_else(|| misread(part))?,
                );
            }
        }
        let pits = numbers.first().map_or(USUAL_PITS, |&pits| pits as usize);
        Self::new(pits, *numbers.get(1).unwrap_or(&USUAL_SEEDS), capture)
    }
}
