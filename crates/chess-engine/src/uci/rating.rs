//! Playing at a given rating, for `UCI_Elo`.

use plyworks_search::engine::Level;

/// The ratings of levels 1 to 9. docs/engine.md says how they were measured.
pub(super) const RATINGS: [u32; 9] = [730, 870, 1040, 1200, 1410, 1600, 1890, 2230, 2510];

/// The level for one move: of the two beside the rating, the nearer is drawn more often.
pub(super) fn level(elo: u32, seed: u64) -> Level {
    let above = RATINGS.partition_point(|&rating| rating < elo).clamp(1, RATINGS.len() - 1);
    let bar = fastrand::Rng::with_seed(seed).u32(RATINGS[above - 1]..RATINGS[above]);
    Level::new(above as u8 + u8::from(elo > bar)).expect("there are more levels than ratings")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_levels_own_rating_gives_that_level_and_one_halfway_gives_both_alike() {
        let mean =
            |elo| (0..400).map(|seed| f64::from(level(elo, seed).number())).sum::<f64>() / 400.0;
        for (number, &rating) in (1..).zip(&RATINGS) {
            assert_eq!(mean(rating), f64::from(number));
        }
        assert!((mean(RATINGS[3].midpoint(RATINGS[4])) - 4.5).abs() < 0.1);
    }
}
