//! What is wrong with a move, and what was better, in a player's terms.

use itertools::Itertools;
use plyworks_chess::notation::{self, Letters, move_number, san_in};
use plyworks_chess::{Color, Move};

use super::{Fault, Review, ReviewedMove};
use crate::definition::reason::{self, Gain};

/// All that is said about a bad move.
#[derive(Clone, Debug)]
pub struct Advice {
    /// How bad it is.
    pub fault: Fault,
    /// With its number and its sign: `3...Nf6??`.
    pub name: String,
    /// A sentence on what it allows or misses.
    pub reason: String,
    /// The better line, with its numbers.
    pub better: String,
    /// A sentence on why that is good.
    pub merit: String,
}

impl Advice {
    /// `Blunder. It allows 4.Qxf7#.`
    pub fn verdict(&self) -> String {
        let (initial, rest) = self.fault.name().split_at(1);
        format!("{}{rest}. {}", initial.to_uppercase(), self.reason)
    }

    /// `Better is 3...g6. It stops the threat of Qxf7#. Play may go 3...g6 4.Qf3.`
    pub fn suggestion(&self) -> String {
        let Self { better, merit, .. } = self;
        match better.split_once(' ') {
            None => format!("Better is {better}. {merit}"),
            Some((first, _)) if merit.contains(first) => format!("Better is {first}. {merit}"),
            Some((first, _)) => format!("Better is {first}. {merit} Play may go {better}."),
        }
    }
}

impl Review {
    /// `Morphy vs Anderssen, 1-0`
    pub fn title(&self) -> String {
        let players =
            Color::ALL.map(|side| self.player(side).map_or(side.to_string(), String::from));
        let result = Some(self.game.result().to_string()).filter(|result| result != "*");
        [players.join(" vs ")].into_iter().chain(result).join(", ")
    }

    /// `accuracy 87%, 2 inaccuracies, 1 blunder`
    pub fn summary(&self, side: Color) -> String {
        let accuracy = self.accuracy(side).map(|accuracy| format!("accuracy {accuracy:.0}%"));
        let count = |fault: Fault| {
            let count = Some(self.count(side, fault) as u64).filter(|&count| count > 0)?;
            Some(plyworks_text::counted(count, fault.name(), fault.plural()))
        };
        let faults = Fault::ALL.into_iter().filter_map(count).pad_using(1, |_| "no faults".into());
        accuracy.into_iter().chain(faults).join(", ")
    }

    fn player(&self, side: Color) -> Option<&str> {
        self.game.tag(&side.to_string()).filter(|name| !matches!(name.trim(), "" | "?"))
    }
}

impl ReviewedMove {
    /// In SAN, with the sign of its fault: `Nf6??`.
    pub fn name(&self, letters: Letters) -> String {
        let name = self.mv.map_or("--".into(), |mv| san_in(&self.position, mv, letters));
        name + self.fault().map_or("", Fault::sign)
    }

    /// `None` unless the move has a fault.
    pub fn advice(&self, letters: Letters) -> Option<Advice> {
        let (fault, mv) = self.fault().zip(self.mv)?;
        let (position, best) = (&self.position, &self.before);
        let mate = best.score.mate().map(|(winner, moves)| (winner == position.turn(), moves));
        let merit = reason::of_line(position, &best.line, mate, letters);
        Some(Advice {
            fault,
            name: move_number(position) + &self.name(letters),
            reason: self.harm(mv, letters),
            better: notation::line(position, &best.line, letters),
            merit,
        })
    }

    /// The weightiest reason that holds.
    fn harm(&self, mv: Move, letters: Letters) -> String {
        let (position, mover) = (&self.position, self.position.turn());
        let (next, replies) = (position.after(mv), &self.after.line);
        let after =
            |plies: usize| notation::line(&next, &replies[..plies.min(replies.len())], letters);
        let played = [&[mv], &replies[..]].concat();
        // What `side` wins in one of the two lines, if that is more than in the other.
        let more = |side, line: &[Move], other: &[Move]| {
            let elsewhere = Gain::of(side, position, other).map_or(0, |gain| gain.points);
            Gain::of(side, position, line).filter(|gain| gain.points > elsewhere)
        };
        match (self.before.score.mate(), self.after.score.mate()) {
            _ if replies.is_empty() && !next.has_legal_move() => "It is stalemate.".into(),
            _ if replies.is_empty() => "It ends the game in a draw.".into(),
            (_, Some((winner, 1))) if winner != mover => format!("It allows {}.", after(1)),
            (_, Some((winner, moves))) if winner != mover => {
                format!("It allows mate in {moves}, beginning with {}.", after(1))
            }
            (Some((winner, moves)), _) if winner == mover => format!("It misses mate in {moves}."),
            _ if let Some(lost) = more(!mover, &played, &self.before.line) => {
                match next.captured(replies[0]).filter(|_| lost.plies == 2) {
                    Some(victim) => format!("It loses the {victim} to {}.", after(1)),
                    None => format!("It loses {lost} of material after {}.", after(lost.plies - 1)),
                }
            }
            _ if more(mover, &self.before.line, &played).is_some() => {
                "It misses a chance to win material.".into()
            }
            _ => format!("After {}, {}.", after(2), self.after.score.verdict()),
        }
    }
}
