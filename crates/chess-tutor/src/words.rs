//! Moves and endings in plain words, for someone who cannot read notation yet.

use plyworks_chess::notation::{Letters, san_in};
use plyworks_chess::{Chess, Claim, Color, Move, MoveKind, Position, Role, Square, Status};

/// Speaks to the learner, who plays one side and writes pieces with some language's letters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Narrator {
    pub learner: Color,
    pub letters: Letters,
}

impl Narrator {
    /// `Black's knight takes your rook on a1, with check (Nxa1+).`
    pub fn tell(self, position: &Position, mv: Move) -> String {
        let (side, to) = (position.turn(), mv.to());
        let role = position.role_on(mv.from()).unwrap_or(Role::Pawn);
        let deed = match (mv.castling(), position.captured(mv)) {
            (Some(castling), _) => format!("castles, and lands on {}", castling.king_to()),
            (_, Some(_)) if mv.kind() == MoveKind::EnPassant => {
                format!("takes {} pawn en passant, and lands on {to}", self.whose(!side))
            }
            (_, Some(victim)) => format!("takes {} {victim} on {to}", self.whose(!side)),
            _ => format!("goes to {to}"),
        };
        let promotion = mv.promotion().map(|role| format!(" and becomes a {role}"));
        let after = position.after(mv);
        let check = match (after.is_checkmate(), after.in_check()) {
            (true, _) => ": checkmate",
            (_, true) => ", with check",
            _ => "",
        };
        let (whose, name) = (capitalized(&self.whose(side)), san_in(position, mv, self.letters));
        format!("{whose} {role} {deed}{}{check} ({name}).", promotion.unwrap_or_default())
    }

    /// A sentence for each move.
    pub fn tell_line(self, start: &Position, line: &[Move]) -> Vec<String> {
        let mut position = *start;
        let tell = |&mv: &Move| {
            let sentence = self.tell(&position, mv);
            position.play(mv);
            sentence
        };
        line.iter().map(tell).collect()
    }

    fn whose(self, side: Color) -> String {
        if side == self.learner { "your".into() } else { format!("{side}'s") }
    }
}

/// The rule by which a game is drawn, or can be claimed as drawn.
pub(crate) fn draw_rule(game: &Chess) -> Option<String> {
    let (side, claim) = (game.position().turn(), game.claimable().first().copied());
    Some(match (game.status(), claim) {
        (Status::Stalemate, _) => {
            format!(
                "That is stalemate: {side} has no legal move and is not in check. It is a draw."
            )
        }
        (Status::InsufficientMaterial, _) => {
            "Neither side has enough left to give checkmate, so it is a draw.".into()
        }
        (Status::FivefoldRepetition, _) | (_, Some(Claim::ThreefoldRepetition)) => {
            "The same position has come up three times, so a draw can be claimed.".into()
        }
        (Status::SeventyFiveMoves, _) | (_, Some(Claim::FiftyMoves)) => {
            "Fifty moves have passed without a capture or a pawn move, so a draw can be claimed."
                .into()
        }
        _ => return None,
    })
}

/// `1 move`, `2 moves`.
pub(crate) fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// `e4`, `E4` or `e 4`.
pub(crate) fn read_square(text: &str) -> Option<Square> {
    Square::from_name(&text.replace(char::is_whitespace, "").to_ascii_lowercase())
}

/// A lesson's text as it is shown. `{N}` and its like become the learner's piece letters, and the
/// lines of a paragraph are joined, but for those that start an item of a list.
pub(crate) fn prose(text: &str, letters: Letters) -> String {
    let mut joined = String::new();
    let mut is_after_gap = false;
    for line in text.trim().lines().map(str::trim) {
        joined += match line {
            _ if line.is_empty() || joined.is_empty() => "",
            _ if is_after_gap => "\n\n",
            _ if line.starts_with("- ") => "\n",
            _ => " ",
        };
        joined += line;
        is_after_gap = line.is_empty();
    }
    let with_letter = |text: String, role: Role| {
        text.replace(&format!("{{{}}}", role.letter()), letters.of(role))
    };
    Role::ALL.into_iter().fold(joined, with_letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_is_reflowed_and_takes_the_learners_letters() {
        let text = "\n  Play\n  {N}f3:\n- one\n  more\n- two\n\n\nThe end.\n";
        assert_eq!(prose(text, Letters::German), "Play Sf3:\n- one more\n- two\n\nThe end.");
    }
}
