//! The threats that a move makes or stops, in a game of which only the rules and a search are known.
//!
//! Most games have no way to pass. So a threat is found as a player would see it: it is the same
//! winning move after most of what the other side can do.

use itertools::Itertools;
use plyworks_search::{Outcome, Player, Report, Watch};

use crate::{AnyGame, NamedMove, Request};

/// Where there are more moves, so many are tried, evenly spread among them.
const MOST_SAMPLES: usize = 12;
const NODES: u64 = 3000;
/// A win that takes longer is no threat that a person can follow.
const MOST_PLIES: u32 = 7;
const TABLE_BYTES: usize = 1 << 18;

/// A sentence on what `best` does for the player to move, if a short look shows anything.
pub fn explain(game: &AnyGame, best: &NamedMove, watch: &Watch) -> Option<String> {
    let (mover, next) = (game.to_move(), game.after(best).ok()?);
    if game.info().is_puzzle() || next.outcome().is_some() {
        return None;
    } else if next.to_move() == mover {
        return Some("It earns you another move.".into());
    }
    let opponent = game.player_name(!mover);
    let others = game.moves().into_iter().filter(|mv| mv != best).collect_vec();
    let theirs = Answers::to(game, &others, !mover, watch);
    let ours = Answers::to(&next, &next.moves(), mover, watch);

    let stops = theirs.usual_win().map(|threat| format!("stops {opponent}'s threat {threat}"));
    let makes = ours.usual_win().map(|threat| format!("makes a threat {threat}"));
    if stops.is_some() || makes.is_some() {
        return Some(format!("It {}.", stops.into_iter().chain(makes).join(", and ")));
    } else if let Some((trap, win)) = theirs.0.iter().find(|(_, answer)| is_win(answer)) {
        let reply = win.best_move()?;
        return Some(format!("It avoids a trap: after {trap}, {opponent} would win with {reply}."));
    } else if let Some((slip, win)) = ours.0.iter().find(|(_, answer)| is_win(answer)) {
        let reply = win.best_move()?;
        return Some(format!("It sets a trap: if {opponent} plays {slip}, you win with {reply}."));
    }
    let wanted = theirs.usual(|answer| Some(&answer.best_move()?.code))?;
    match next.moves().iter().any(|mv| mv.code == *wanted) {
        _ if *wanted == best.code => {
            Some(format!("It gets there first: {opponent} would like to play {best} too."))
        }
        false => {
            Some(format!("It keeps {opponent} from {wanted}, its best answer to other moves."))
        }
        true => None,
    }
}

/// Some moves, each with what a short search finds for the player who answers it.
struct Answers(Vec<(NamedMove, Report<NamedMove>)>);

impl Answers {
    fn to(game: &AnyGame, moves: &[NamedMove], answerer: Player, watch: &Watch) -> Self {
        let mut request = Request::default();
        let limits = &mut request.limits;
        (limits.nodes, limits.depth) = (Some(NODES), Some(MOST_PLIES));
        (limits.memory, limits.watch) = (TABLE_BYTES, watch.part());
        let answer = |mv: &NamedMove| {
            let next = game.after(mv).ok().filter(|next| next.to_move() == answerer);
            let found = next.and_then(|next| next.analyze(&request, |_| ()).ok());
            (mv.clone(), found.map(|found| found.report).unwrap_or_default())
        };
        Self(moves.iter().step_by(moves.len().div_ceil(MOST_SAMPLES).max(1)).map(answer).collect())
    }

    /// `to win with 4`
    fn usual_win(&self) -> Option<String> {
        let win = |answer: &'_ Report<NamedMove>| {
            let mv = answer.best_move().filter(|_| is_win(answer))?;
            Some(match answer.plies {
                Some(1) => format!("to win with {mv}"),
                _ => format!("to force a win, beginning with {mv}"),
            })
        };
        self.usual(win)
    }

    /// What more than half of the answers have in common.
    fn usual<'a, T: PartialEq>(
        &'a self,
        feature: impl Fn(&'a Report<NamedMove>) -> Option<T>,
    ) -> Option<T> {
        let features = || self.0.iter().filter_map(|(_, answer)| feature(answer));
        features().find(|one| 2 * features().filter(|other| other == one).count() > self.0.len())
    }
}

fn is_win(answer: &Report<NamedMove>) -> bool {
    answer.outcome == Some(Outcome::Win) && answer.plies.is_some_and(|plies| plies <= MOST_PLIES)
}
