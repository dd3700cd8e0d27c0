//! An exercise as a game of its own: chess, which the learner wins by meeting the goal in time and
//! otherwise loses. Any search can then judge any goal.

use plyworks_chess::{Chess, Color, Move, MoveList, PackedPosition, Position};
use plyworks_search::{Game, Keyed, Outcome, Player};

use super::effort::Effort;
use super::material;
use crate::goal::{Goal, Opponent, Terms};

#[derive(Clone, Debug)]
pub(crate) struct Challenge {
    game: Chess,
    terms: Terms,
    learner: Color,
    lead_at_start: i32,
    standing: Standing,
    effort: Effort,
}

/// What a move changes besides the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Standing {
    moves_left: u32,
    is_met: bool,
}

impl Challenge {
    /// The learner is the side to move.
    pub fn new(game: Chess, terms: Terms) -> Self {
        let learner = game.position().turn();
        Self {
            lead_at_start: material::lead(game.position(), learner),
            standing: Standing { moves_left: terms.moves, is_met: false },
            effort: Effort::for_a_move(),
            game,
            terms,
            learner,
        }
    }

    pub fn game(&self) -> &Chess {
        &self.game
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn learner(&self) -> Color {
        self.learner
    }

    pub fn moves_left(&self) -> u32 {
        self.standing.moves_left
    }

    pub fn is_met(&self) -> bool {
        self.standing.is_met
    }

    pub(super) fn has_failed(&self) -> bool {
        !self.is_met() && self.outcome().is_some()
    }

    pub(super) fn is_learners_turn(&self) -> bool {
        self.game.position().turn() == self.learner
    }

    pub fn awaits_reply(&self) -> bool {
        !self.is_learners_turn() && self.outcome().is_none()
    }

    /// The points won since the start, as the board stands.
    pub(super) fn gain(&self) -> i32 {
        self.gain_in(self.game.position())
    }

    pub(super) fn gain_in(&self, position: &Position) -> i32 {
        material::lead(position, self.learner) - self.lead_at_start
    }

    /// The points won since the start, after best play.
    pub(super) fn settled_gain(&self) -> Option<i32> {
        let lead = material::settled_lead(&self.game, self.learner, &self.effort).ok()?;
        Some(lead - self.lead_at_start)
    }

    pub(super) fn effort(&self) -> &Effort {
        &self.effort
    }

    pub(super) fn with_effort(&self, effort: Effort) -> Self {
        Self { effort, ..self.clone() }
    }

    pub(super) fn with_moves_left(&self, moves_left: u32) -> Self {
        Self { standing: Standing { moves_left, ..self.standing }, ..self.clone() }
    }

    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// Points count once they are in hand, and only if the opponent cannot win them back.
    fn keeps_its_points(&self) -> bool {
        let Some(points) = self.terms.points_to_keep() else { return true };
        let is_in_hand = points == 0 || self.gain() >= points;
        self.game.position().is_checkmate()
            || is_in_hand && self.settled_gain().is_none_or(|gain| gain >= points)
    }

    fn is_drawn(&self) -> bool {
        // A claim takes two rounds of four plies, and asking about one is slow.
        let may_claim = self.game.position().halfmove_clock() >= 8;
        self.game.outcome() == Some(Outcome::Draw) || may_claim && !self.game.claimable().is_empty()
    }

    fn is_game_over(&self) -> bool {
        // A lone knight may practise its jumps, though as a game that would be drawn.
        !self.game.position().has_legal_move()
            || self.terms.opponent != Opponent::Still && self.is_drawn()
    }

    fn is_out_of_moves(&self) -> bool {
        // The reply to the last move may still bring a draw about.
        self.moves_left() == 0 && (self.is_learners_turn() || self.terms.goal != Goal::Draw)
    }

    fn is_still_opponents_turn(&self) -> bool {
        self.terms.opponent == Opponent::Still && !self.is_learners_turn()
    }
}

impl Game for Challenge {
    type Move = Move;
    type Moves = Vec<Move>;
    /// The standing before the move, and the length of the history.
    type Undo = (Standing, usize);

    fn to_move(&self) -> Player {
        self.game.to_move()
    }

    fn moves(&self) -> Vec<Move> {
        let position = self.game.position();
        let moves: MoveList = position.legal_moves();
        if self.is_still_opponents_turn() && !position.in_check() {
            return moves.into_iter().filter(|&mv| position.captured(mv).is_some()).collect();
        }
        moves.to_vec()
    }

    fn play(&mut self, mv: Move) -> Self::Undo {
        let undo = (self.standing, self.game.history().len());
        let before = *self.game.position();
        self.game.play(mv);
        if before.turn() == self.learner {
            self.standing.moves_left -= 1;
            self.standing.is_met = self.terms.goal.is_done_by(&before, mv, self.game.position())
                && self.keeps_its_points();
        }
        if self.terms.goal == Goal::Draw {
            self.standing.is_met = self.is_drawn();
        }
        if self.is_still_opponents_turn() && !self.is_met() && self.moves().is_empty() {
            self.game.pass();
        }
        undo
    }

    fn undo(&mut self, (standing, plies): Self::Undo) {
        self.standing = standing;
        while self.game.history().len() > plies {
            self.game.undo(());
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let for_learner = if self.is_met() {
            Outcome::Win
        } else if self.is_out_of_moves() || self.is_game_over() {
            Outcome::Loss
        } else {
            return None;
        };
        Some(if self.is_learners_turn() { for_learner } else { -for_learner })
    }
}

impl Keyed for Challenge {
    /// It leaves out the history, so it serves only where repetition does not count.
    type Key = (PackedPosition, Standing);

    fn key(&self) -> Self::Key {
        (self.game.key(), self.standing)
    }
}
