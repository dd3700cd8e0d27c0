//! The results of a contest, pairing by pairing. It takes no more room as games are added.

use plyworks_search::Outcome;
use serde::{Deserialize, Serialize};

use super::{Forfeit, Pentanomial, Tally};

/// One game that has ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct GameResult {
    /// Its place among all the games of the contest, from 0.
    pub index: u32,
    /// 0, 1 or 2, for the first player of its pairing.
    pub half_points: u8,
    pub forfeit: Option<Forfeit>,
    pub is_adjudicated: bool,
    /// The game as the text of a file, if that was asked for.
    pub record: Option<String>,
}

/// The games between two players, as the first saw them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Pairing {
    /// Their places in the list of players.
    pub players: [usize; 2],
    #[serde(flatten)]
    pub tally: Tally,
    pub pentanomial: Pentanomial,
    /// The games that each has forfeited.
    pub forfeits: [u32; 2],
    pub adjudicated: u32,
}

impl Pairing {
    /// Before their first game.
    pub fn new(players: [usize; 2]) -> Self {
        let (tally, pentanomial) = Default::default();
        Self { players, tally, pentanomial, forfeits: [0; 2], adjudicated: 0 }
    }

    /// Adds the games of another shard.
    pub fn merge(&mut self, other: &Self) {
        let (Tally { wins, draws, losses }, [first, second]) =
            (&mut self.tally, &mut self.forfeits);
        let own = [wins, draws, losses, first, second, &mut self.adjudicated];
        let Tally { wins, draws, losses } = other.tally;
        let others = [wins, draws, losses, other.forfeits[0], other.forfeits[1], other.adjudicated];
        let own = own.into_iter().chain(&mut self.pentanomial.0);
        own.zip(others.into_iter().chain(other.pentanomial.0))
            .for_each(|(sum, more)| *sum = sum.saturating_add(more));
    }

    /// Counts one game, or the two that share an opening.
    pub(super) fn add(&mut self, games: &[GameResult]) {
        for game in games {
            self.tally.add(
                [Outcome::Loss, Outcome::Draw, Outcome::Win][usize::from(game.half_points.min(2))],
            );
            game.forfeit.iter().for_each(|forfeit| self.forfeits[forfeit.player.min(1)] += 1);
            self.adjudicated += u32::from(game.is_adjudicated);
        }
        if let [first, second] = games {
            self.pentanomial.0
                [usize::from(first.half_points.min(2) + second.half_points.min(2))] += 1;
        }
    }
}
