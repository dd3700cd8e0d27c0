//! Evaluations and players that are given to a game while the program runs.

use std::sync::Arc;

use super::{Definition, OwnPlayer};
use crate::{AddedEvaluation, Agent, Error, EvaluationInfo, GameInfo, Position, Terms};

#[derive(Clone)]
pub(super) struct Additions {
    /// The game's own, with these evaluations.
    pub info: GameInfo,
    evaluations: Vec<(&'static str, AddedEvaluation)>,
    players: Vec<OwnPlayer>,
}

#[doc(hidden)]
impl Definition {
    /// The same game with one more evaluation, which is used where it is asked for by name.
    pub fn with_evaluation(mut self, name: &'static str, evaluation: AddedEvaluation) -> Self {
        if !self.info().has_payoffs && self.shared.searches.is_none() {
            let additions = self.additions_mut();
            additions.info.evaluations.push(EvaluationInfo {
                name,
                about: "your own",
                is_added: true,
            });
            additions.evaluations.push((name, evaluation));
        }
        self
    }

    /// The same, where that evaluation plays best.
    pub fn with_best_evaluation(self, name: &'static str, evaluation: AddedEvaluation) -> Self {
        let mut game = self.with_evaluation(name, evaluation);
        game.additions_mut().info.evaluations.rotate_right(1);
        game
    }

    /// The same game with one more player. `start` makes its agent for each game.
    pub fn with_player(
        mut self,
        name: &'static str,
        start: impl Fn(&Position, &Terms) -> Result<Box<dyn Agent>, Error> + Send + Sync + 'static,
    ) -> Self {
        let start =
            Arc::new(move |_: &str, position: &Position, terms: &Terms| start(position, terms));
        self.additions_mut().players.push(OwnPlayer { name, is_program: false, start });
        self
    }
}

impl Definition {
    /// For a game that stands in for `other`.
    pub(super) fn with_additions_of(self, other: &Self) -> Self {
        let Some(additions) = &other.additions else { return self };
        let evaluations = additions.evaluations.iter().cloned();
        let mut game = evaluations.fold(self, |game, (name, one)| game.with_evaluation(name, one));
        game.additions_mut().players.clone_from(&additions.players);
        game
    }

    pub(crate) fn added_evaluation(&self, name: &str) -> Option<AddedEvaluation> {
        let mut evaluations = self.additions.iter().flat_map(|additions| &additions.evaluations);
        evaluations.find(|evaluation| evaluation.0 == name).map(|found| found.1.clone())
    }

    pub(super) fn own_players(&self) -> impl Iterator<Item = &OwnPlayer> {
        let added = self.additions.iter().flat_map(|additions| &additions.players);
        self.shared.players.iter().chain(added)
    }

    fn additions_mut(&mut self) -> &mut Additions {
        let (info, evaluations, players) = (self.shared.info.clone(), Vec::new(), Vec::new());
        Arc::make_mut(self.additions.get_or_insert(Arc::new(Additions {
            info,
            evaluations,
            players,
        })))
    }
}
