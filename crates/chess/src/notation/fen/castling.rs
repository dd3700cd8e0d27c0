//! The castling field, in the three ways it is written: `KQkq`, X-FEN and Shredder's `HAha`.
//!
//! X-FEN gives `K` to the outermost rook on the king's right, wherever the two stand. But people
//! also leave `KQkq` in a FEN whose kings and rooks have moved. The rights as a whole tell which.

use itertools::Itertools;

use crate::{Bitboard, Castling, Color, Piece, Role, Setup, Square};

pub fn is_field(word: &str) -> bool {
    word.chars().all(|c| matches!(c.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h' | '-'))
}

/// Gives `setup` the rights that its pieces allow, and warns of the others.
pub fn grant(setup: &mut Setup, field: &str, warnings: &mut Vec<String>) {
    let letters = field.chars().filter(|&letter| letter != '-').unique();
    let rights: Vec<_> = letters.map(|letter| (letter, castling_of(setup, letter))).collect();
    let of_side = |color| {
        let own = rights.iter().filter(move |(letter, _)| owner(*letter) == color);
        own.filter_map(|(_, castling)| *castling)
    };
    let names_files = field.contains(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='h'));
    let is_known_chess960 = setup.chess960 || names_files;

    // In Chess960 the sides start as mirror images.
    let pairs = || itertools::iproduct!(of_side(Color::White), of_side(Color::Black));
    let are_mirrored = pairs().all(|(white, black)| {
        white.king.file() == black.king.file()
            && (white.wing() != black.wing() || white.rook.file() == black.rook.file())
    });
    let is_ordinary =
        |color| of_side(color).next().is_some() && of_side(color).all(Castling::is_standard);
    let is_stale = rights.iter().any(|(_, castling)| castling.is_none())
        || (!are_mirrored && Color::ALL.into_iter().any(is_ordinary));
    let mut is_guess = false;

    for &(letter, castling) in &rights {
        let cause = match castling {
            None if king_at_home(setup, owner(letter)).is_some() => "it has no rook to castle with",
            None => "the king has left its back rank",
            Some(castling) if castling.is_standard() || is_known_chess960 || !is_stale => {
                is_guess |= !castling.is_standard() && !is_known_chess960;
                setup.castling_rooks |= castling.rook;
                continue;
            }
            Some(_) => "the king or the rook has left its square",
        };
        warnings.push(format!("the castling right {letter} is dropped, as {cause}"));
    }
    if is_guess && !(are_mirrored && pairs().next().is_some()) {
        warnings.push(format!(
            "the castling rights {field} fit only Chess960, so the position is read as that"
        ));
    }
}

/// A warning if there is no castling field although it would matter.
pub fn warn_of_missing_field(setup: &Setup) -> Option<String> {
    let mut rights = "KQkq".chars().filter_map(|letter| castling_of(setup, letter));
    let warning = "castling rights are not given, so neither side may castle";
    rights.any(Castling::is_standard).then(|| warning.into())
}

/// Gives every right that the pieces allow, as is the rule for problems, and says so if there is any.
pub fn grant_as_in_problems(setup: &mut Setup) -> Option<String> {
    let rights = "KQkq".chars().filter_map(|letter| castling_of(setup, letter));
    setup.castling_rooks = rights.filter(|it| it.is_standard()).map(|it| it.rook).collect();
    let warning = "a king and a rook that stand at home are taken to be free to castle";
    setup.castling_rooks.any().then(|| warning.into())
}

fn owner(letter: char) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

/// The king and the rook that a letter speaks of, if they are on their back rank.
fn castling_of(setup: &Setup, letter: char) -> Option<Castling> {
    let color = owner(letter);
    let (king, rooks) = (king_at_home(setup, color)?, at_home(setup, color, Role::Rook));
    let rook = match letter.to_ascii_lowercase() {
        'k' => rooks.last().filter(|&rook| rook > king),
        'q' => rooks.first().filter(|&rook| rook < king),
        file => rooks.into_iter().find(|rook| rook.file_letter() == file),
    };
    rook.map(|rook| Castling { king, rook })
}

fn king_at_home(setup: &Setup, color: Color) -> Option<Square> {
    at_home(setup, color, Role::King).first()
}

fn at_home(setup: &Setup, color: Color, role: Role) -> Bitboard {
    let is_wanted = |square: &Square| setup.board[square.index()] == Some(Piece::new(color, role));
    Bitboard::rank(color.rank(0)).into_iter().filter(is_wanted).collect()
}
