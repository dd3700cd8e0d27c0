//! Why a move fails: the opponent's answer is played on the board, and the result put into words.

use plyworks_chess::{Chess, Move, Position, Role};
use plyworks_search::Game;

use super::effort::Effort;
use super::{Challenge, forecast, material};
use crate::goal::{Goal, Opponent, Way};
use crate::words::{Narrator, counted, draw_rule};

/// How many moves beyond the limit are tried, to say how long a detour is.
const DETOUR: u32 = 3;

pub(crate) struct Refutation {
    /// A sentence for the learner's move, and for each that follows it.
    pub story: Vec<String>,
    /// What that comes to.
    pub moral: String,
    /// The game at the end of the story.
    pub game: Chess,
}

/// `reply` is the defence that the judge found, if the exercise went on after `mv`.
pub(super) fn refute(
    before: &Challenge,
    mv: Move,
    reply: Option<Move>,
    narrator: Narrator,
) -> Refutation {
    let tried = before.with_effort(Effort::for_a_move()).after(mv);
    let start = before.game().position();
    let mut game = before.game().clone();
    game.play(mv);

    let is_done = before.terms().goal.is_done_by(start, mv, game.position());
    let answer = answer(&tried, &game, reply, is_done);
    answer.iter().for_each(|&mv| game.play(mv));
    let moral = ending(&tried, &game)
        .or_else(|| cost(&tried, game.position(), is_done))
        .or_else(|| loss(&tried, reply))
        .unwrap_or_else(|| match tried.moves_left() {
            0 => miss(&tried, start, mv),
            _ => too_slow(&reply.map_or_else(|| tried.clone(), |reply| tried.after(reply))),
        });
    Refutation { story: narrator.tell_line(start, &[&[mv], &answer[..]].concat()), moral, game }
}

/// The moves that show the fault, from `game` on. A move that merely misses the goal needs none.
fn answer(tried: &Challenge, game: &Chess, reply: Option<Move>, is_done: bool) -> Vec<Move> {
    let terms = tried.terms();
    let is_about_points = is_done && terms.points_to_keep().is_some();
    if terms.opponent != Opponent::Best && !is_about_points {
        return reply.into_iter().collect();
    }
    let needs_last_word = game.outcome().is_none() && (is_about_points || terms.goal == Goal::Mate);
    let last_word = || needs_last_word.then(|| material::strongest_move(game, tried.effort()))?;
    let Some(first) = reply.or_else(last_word) else { return Vec::new() };
    until_settled(tried, game.position(), material::best_play(game, first, tried.effort()))
}

/// Cuts a line short where the rest changes nothing. One that mates the learner is shown whole.
fn until_settled(tried: &Challenge, start: &Position, mut line: Vec<Move>) -> Vec<Move> {
    let step = |position: &mut Position, &mv: &Move| {
        position.play(mv);
        Some(*position)
    };
    let positions: Vec<_> = line.iter().scan(*start, step).collect();
    let Some(end) = positions.last() else { return line };
    if end.is_checkmate() && end.turn() == tried.learner() {
        return line;
    }
    let is_settled = |plies: &usize| {
        let position = &positions[plies - 1];
        let is_quiet = line.get(*plies).is_none_or(|&next| !position.is_noisy(next));
        is_quiet && tried.gain_in(position) == tried.gain_in(end)
    };
    let plies = (1..=line.len()).find(is_settled).unwrap_or(line.len());
    line.truncate(plies);
    line
}

/// For a story that ends the game.
fn ending(tried: &Challenge, game: &Chess) -> Option<String> {
    let (position, learner) = (game.position(), tried.learner());
    match position.is_checkmate() {
        true if position.turn() == learner => Some("You would lose the game.".into()),
        true => Some(format!(
            "That would win a real game! But here you are to {}.",
            tried.terms().goal.in_words(learner)
        )),
        false if tried.terms().opponent == Opponent::Still => None,
        false => draw_rule(game),
    }
}

/// For a story that leaves the learner short of points.
fn cost(tried: &Challenge, end: &Position, is_done: bool) -> Option<String> {
    let (terms, gain) = (tried.terms(), tried.gain_in(end));
    let wanted = terms.points_to_keep().filter(|_| is_done || tried.moves_left() > 0)?;
    match gain {
        ..0 => Some(format!("That costs you {}.", counted(-gain, "point"))),
        _ if gain >= wanted => None,
        0 if tried.moves_left() > 0 => None,
        0 => Some("That wins nothing.".into()),
        _ => Some(format!("That gains {}, but there are {wanted} to win.", counted(gain, "point"))),
    }
}

/// For a piece that has walked into a capture by an opponent who otherwise stands still.
fn loss(tried: &Challenge, reply: Option<Move>) -> Option<String> {
    let victim = tried.game().position().captured(reply?)?;
    (tried.terms().opponent == Opponent::Still).then(|| format!("That loses your {victim}."))
}

/// For a last move that does not meet the goal.
fn miss(tried: &Challenge, before: &Position, mv: Move) -> String {
    let (terms, after) = (tried.terms(), before.after(mv));
    let goal = terms.goal.in_words(tried.learner());
    match terms.goal {
        _ if terms.opponent == Opponent::Engine => {
            "That was your last move, and it is not mate. You can `restart` and begin afresh."
                .into()
        }
        Goal::Mate if after.in_check() => "Your move was check, but there was a way out.".into(),
        Goal::Mate => "Your move did not attack the king, and checkmate has to be a check.".into(),
        Goal::Check => {
            "After your move none of your pieces attacked the king, so it was not check.".into()
        }
        Goal::Escape(Some(_)) => format!(
            "That gets out of check by {}. This time, {goal}.",
            Way::of(before, mv).in_words()
        ),
        Goal::Draw => "The game goes on: no rule makes this a draw.".into(),
        Goal::Castle if before.role_on(mv.from()) == Some(Role::Rook) => {
            "That moves only the rook. To castle, move the king two squares towards it.".into()
        }
        Goal::Win(_) => {
            "That may win something later, but your moves are used up: take it in time.".into()
        }
        Goal::Defend => "That does not meet the threat.".into(),
        _ => format!("That is a legal move, but the goal is to {goal}."),
    }
}

/// For a move after which the moves that are left do not suffice.
fn too_slow(next: &Challenge) -> String {
    let (terms, left) = (next.terms(), next.moves_left());
    if terms.opponent == Opponent::Still
        && let Ok(Some(needed)) = forecast::fewest_moves(next, left + DETOUR)
    {
        return format!("You would need {needed} more moves, and you have only {left} left.");
    }
    let goal = terms.goal.in_words(next.learner());
    format!("Now there is no sure way to {goal} in the {} you have left.", counted(left, "move"))
}
