//! How chess is typed and shown.

use plyworks_chess::notation::{self, Letters, MoveReader, san_in};
use plyworks_chess::{Chess, Move, MoveKind, Role, Square};
use plyworks_chess_pgn::play_moves;
use plyworks_draw::board::{Board, Figure};
use plyworks_registry::{Commentary, Error, MoveSquares, NamedMove, Presentation, Standing, Start};
use plyworks_search::sort::InOrder;
use plyworks_search::{MoveError, Outcome, Player, Report, WIN};

use super::arbiter::color;
use super::diagram::{diagram, figure, on_grid, target};
use super::{code, reason};
use crate::{Material, WhiteScore};

pub struct Chessboard;

impl Presentation<Chess> for Chessboard {
    fn position_text(&self, chess: &Chess) -> String {
        chess.position().to_string()
    }

    fn board(&self, chess: &Chess) -> Option<Board> {
        Some(diagram(chess, None))
    }

    fn squares(&self, chess: &Chess, mv: Move) -> Option<MoveSquares> {
        Some(MoveSquares { from: Some(on_grid(mv.from())), to: on_grid(target(chess, mv)) })
    }

    fn pieces(&self, _: &Chess) -> Vec<(Figure, Player)> {
        let side = |owner| Role::ALL.into_iter().rev().map(move |role| (figure(role), owner));
        side(Player::First).chain(side(Player::Second)).collect()
    }

    /// A king and a rook that stand at home may castle.
    fn set_up(&self, board: &Board, to_move: Player) -> Result<String, Error> {
        let rows = board.letter_rows();
        let stands = |row: usize, file: usize, letter| rows[row].chars().nth(file) == Some(letter);
        let rights = [('K', 7, 7), ('Q', 7, 0), ('k', 0, 7), ('q', 0, 0)].into_iter();
        let rights = rights.filter(|&(_, row, file)| {
            let [king, rook] = if row == 7 { ['K', 'R'] } else { ['k', 'r'] };
            stands(row, 4, king) && stands(row, file, rook)
        });
        let rights = String::from_iter(rights.map(|(right, ..)| right));
        let with_gaps = |rows: String, gap| rows.replace(&".".repeat(gap), &gap.to_string());
        let placement = (1..=8).rev().fold(rows.join("/"), with_gaps);
        let (side, rights) =
            (["w", "b"][to_move.index()], if rights.is_empty() { "-" } else { &rights });
        Ok(format!("{placement} {side} {rights} - 0 1"))
    }

    fn read_move(&self, chess: &Chess, text: &str, start: &Start) -> Result<Move, MoveError> {
        let mut reader = MoveReader::new(letters(start));
        reader.read(chess.position(), &text.replace(" to ", "-")).map_err(MoveError::new)
    }

    fn move_name(&self, chess: &Chess, mv: Move, start: &Start) -> String {
        san_in(chess.position(), mv, letters(start))
    }

    /// A list is read as PGN, with its numbers, comments and variations.
    fn play_moves(
        &self,
        chess: &mut Chess,
        list: &str,
        start: &Start,
        played: &mut Vec<String>,
        warnings: &mut Vec<String>,
    ) -> Result<(), Error> {
        if list.is_empty() {
            return Ok(());
        }
        let before = chess.history().len();
        let notes = play_moves(chess, list, letters(start));
        let notes = notes.map_err(|error| Error::BadInput(error.message))?;
        warnings.extend(notes.into_iter().map(|note| note.message));
        played.extend(chess.history()[before..].iter().map(|(before, mv)| code(before, *mv)));
        Ok(())
    }

    fn move_number(&self, chess: &Chess) -> u32 {
        chess.position().move_number()
    }

    /// The special moves are explained.
    fn remark(&self, chess: &Chess, mv: Move) -> Option<String> {
        let taken = chess.position().captured(mv).map(|victim| format!(", taking a {victim}"));
        if let Some(castling) = mv.castling() {
            let king = castling.king_to();
            Some(format!(", castling: the king goes to {king}, and the rook lands beside it"))
        } else if mv.kind() == MoveKind::EnPassant {
            let rule =
                "a pawn that has just stepped two squares may be taken as if it had stepped one";
            Some(format!(" en passant: {rule}"))
        } else if let Some(role) = mv.promotion() {
            Some(format!("{}, and the pawn becomes a {role}", taken.unwrap_or_default()))
        } else {
            taken
        }
    }

    fn news(&self, chess: &Chess) -> Option<String> {
        let position = chess.position();
        position.in_check().then(|| format!("{} is in check.", position.turn()))
    }

    fn standing(&self, chess: &Chess, side: Player) -> Standing {
        let own_moves = chess.history().iter().filter(|(before, _)| before.turn() == color(side));
        let captured = own_moves.filter_map(|(before, mv)| before.captured((*mv)?));
        let lead = Material::lead_in_points(chess.position(), color(side));
        let mut standing = Standing::default();
        standing.captured = captured.in_order_of(|role| role.index()).rev().map(figure).collect();
        standing.lead = u32::try_from(lead).ok().filter(|&lead| lead > 0);
        standing
    }

    fn describe_moves(
        &self,
        chess: &Chess,
        from: plyworks_grid::Square,
        moves: &[String],
    ) -> Result<String, Error> {
        let (position, from) = (chess.position(), Square::new(from.column as u8, from.row as u8));
        let piece = position.piece_on(from);
        let piece = piece.ok_or_else(|| Error::BadInput(format!("nothing stands on {from}")))?;
        let (owner, role, mover) = (piece.color, piece.role, position.turn());
        if owner != mover {
            return Err(Error::BadInput(format!(
                "that is {owner}'s {role}, and {mover} is to move"
            )));
        }
        Ok(match moves {
            [_, ..] => format!("The {role} on {from} may play: {}", moves.join(" ")),
            [] if position.in_check() => format!("The {role} on {from} cannot answer the check."),
            [] if position.pinned().contains(from) => {
                format!("The {role} on {from} is pinned to its king.")
            }
            [] => format!("The {role} on {from} has nowhere to go."),
        })
    }

    fn reason(&self, chess: &Chess, report: &Report<NamedMove>, start: &Start) -> Option<String> {
        Some(reason::of(chess, report, letters(start)))
    }

    fn commentary(
        &self,
        chess: &Chess,
        report: &Report<NamedMove>,
        start: &Start,
    ) -> Option<Commentary> {
        let (position, mover) = (chess.position(), chess.position().turn());
        let in_words = |score| {
            let score = WhiteScore::of(mover, score);
            (score.to_string(), score.verdict())
        };
        let (score, verdict) = match (report.outcome, report.plies) {
            (None, _) => in_words(report.score? as i32),
            (Some(Outcome::Draw), _) => ("draw".into(), "it is a draw with best play".into()),
            (Some(outcome), Some(plies)) => in_words((WIN - plies as i32) * outcome as i32),
            (Some(outcome), None) => {
                let winner = if outcome == Outcome::Win { mover } else { !mover };
                (format!("{winner} wins"), format!("{winner} wins by force"))
            }
        };
        let line = notation::line(position, &reason::moves_of(position, report), letters(start));
        Some(Commentary::new("in pawns, for White", score, line, verdict))
    }
}

fn letters(start: &Start) -> Letters {
    start.language.as_deref().and_then(|code| code.parse().ok()).unwrap_or_default()
}
