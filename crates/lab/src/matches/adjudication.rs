//! Ending a game whose result is plain, to save the time of playing it out.

use plyworks_registry::Estimate;
use plyworks_search::{Outcome, Player};

/// No game of a match is longer, so that each ends and can be loaded.
const MOST_PLIES: u32 = 20_000;

/// When the referee ends a game. By default it never does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Adjudication {
    /// A win, once both players have scored one side at least this far ahead, for so many moves each.
    pub win: Option<(i32, u32)>,
    /// A draw, once both have scored it within this much of even for so many moves each, after each has
    /// made the third number of moves.
    pub draw: Option<(i32, u32, u32)>,
    /// A draw after so many plies.
    pub most_plies: Option<u32>,
}

/// Follows the scores of one game.
#[derive(Default)]
pub struct Adjudicator {
    plies: u32,
    /// Each player's moves in a row whose score had the first player winning, losing, and even.
    streaks: [[u32; 3]; 2],
}

impl Adjudicator {
    /// Takes in the mover's score, and gives the first player's result and the reason, if it is time.
    pub fn after_move(
        &mut self,
        rules: Adjudication,
        mover: Player,
        score: Option<Estimate>,
    ) -> Option<(Outcome, &'static str)> {
        self.plies += 1;
        let lead =
            score.map(|score| if mover == Player::First { score.lead() } else { -score.lead() });
        let holds = [
            lead.zip(rules.win).is_some_and(|(lead, (least, _))| lead >= least),
            lead.zip(rules.win).is_some_and(|(lead, (least, _))| -lead >= least),
            lead.zip(rules.draw).is_some_and(|(lead, (most, ..))| lead.abs() <= most),
        ];
        for (streak, holds) in self.streaks[mover.index()].iter_mut().zip(holds) {
            *streak = if holds { *streak + 1 } else { 0 };
        }
        let both = |kind: usize, moves| self.streaks.iter().all(|streaks| streaks[kind] >= moves);
        if rules.win.is_some_and(|(_, moves)| both(0, moves)) {
            Some((Outcome::Win, "won by adjudication"))
        } else if rules.win.is_some_and(|(_, moves)| both(1, moves)) {
            Some((Outcome::Loss, "won by adjudication"))
        } else if rules
            .draw
            .is_some_and(|(_, moves, from)| self.plies / 2 >= from && both(2, moves))
        {
            Some((Outcome::Draw, "drawn by adjudication"))
        } else {
            let most = rules.most_plies.unwrap_or(MOST_PLIES).min(MOST_PLIES);
            (self.plies >= most).then_some((Outcome::Draw, "drawn by its length"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ply at which a game with these scores, each the mover's, is ended; and its result.
    fn end(rules: Adjudication, scores: &[i32]) -> Option<(usize, Outcome)> {
        let mut adjudicator = Adjudicator::default();
        (1..).zip(scores).find_map(|(ply, &score)| {
            let mover = if ply % 2 == 1 { Player::First } else { Player::Second };
            Some((ply, adjudicator.after_move(rules, mover, Some(Estimate::Lead(score)))?.0))
        })
    }

    #[test]
    fn both_players_have_to_agree_for_long_enough() {
        let win = Adjudication { win: Some((500, 2)), ..Adjudication::default() };
        assert_eq!(end(win, &[600, 600, 600, 600, 600, 600]), None);
        assert_eq!(end(win, &[-600, 600, -400, 600, -500, 500, -700]), Some((7, Outcome::Loss)));
        let draw = Adjudication { draw: Some((10, 1, 3)), ..Adjudication::default() };
        assert_eq!(end(draw, &[0, 0, 0, 0, 11, 0, -10]), Some((7, Outcome::Draw)));
        assert_eq!(end(Adjudication::default(), &[900, -900, 900, -900]), None);
    }
}
