//! How a game of chess ends.

use plyworks_chess::{Chess, Claim, Color, Status};
use plyworks_registry::{Arbiter, Rule};
use plyworks_search::Player;

use super::can_mate::can_mate;

/// The Laws of Chess.
pub struct Laws;

impl Arbiter<Chess> for Laws {
    fn rule(&self, chess: &Chess) -> Rule {
        match chess.status() {
            Status::Checkmate => Rule::Checkmate,
            Status::Stalemate => Rule::Stalemate,
            Status::InsufficientMaterial => Rule::InsufficientMaterial,
            Status::SeventyFiveMoves => Rule::SeventyFiveMoves,
            Status::FivefoldRepetition => Rule::FivefoldRepetition,
            _ => Rule::Board,
        }
    }

    fn claim(&self, chess: &Chess) -> Option<Rule> {
        Some(match chess.claimable().first()? {
            Claim::ThreefoldRepetition => Rule::ThreefoldRepetition,
            _ => Rule::FiftyMoves,
        })
    }

    fn explain_claims(&self) -> Option<&'static str> {
        Some(
            "the same position three times, or fifty moves by each side without a capture or a pawn move",
        )
    }

    fn can_win(&self, chess: &Chess, player: Player) -> bool {
        can_mate(chess.position(), color(player))
    }

    fn explain(&self, chess: &Chess, rule: Rule) -> Option<String> {
        let mover = chess.position().turn();
        let moves = |count| format!("{count} moves have passed without a capture or a pawn move");
        Some(match rule {
            Rule::Checkmate => format!("checkmate: {mover}'s king is attacked and has no way out"),
            Rule::Stalemate => format!("{mover} has no legal move and is not in check (stalemate)"),
            Rule::InsufficientMaterial => "neither side has enough left to give checkmate".into(),
            Rule::SeventyFiveMoves => moves("seventy-five"),
            Rule::FiftyMoves => moves("fifty"),
            Rule::FivefoldRepetition => "the same position has come up five times".into(),
            Rule::ThreefoldRepetition => "the same position has come up three times".into(),
            _ => return None,
        })
    }
}

pub fn color(player: Player) -> Color {
    if player == Player::First { Color::White } else { Color::Black }
}
