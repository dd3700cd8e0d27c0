//! A position, and the questions that it answers about itself.

mod generate;
mod legal;
mod packed;
mod play;
mod setup;

use std::hash::{Hash, Hasher};

pub use generate::Selection;
pub use packed::PackedPosition;
pub use play::IllegalMove;
pub use setup::{PositionError, Setup};

use crate::{Bitboard, Castling, Color, Move, MoveKind, Piece, Role, Square, Wing, attacks};

/// A position that can be played from: all that a FEN says, and no history.
///
/// It is made from a FEN or a [`Setup`], and copied rather than undone.
///
/// ```
/// # use plyworks_chess::Position;
/// let position: Position = "4k3/8/8/8/8/8/4q3/4K3 w - - 0 1".parse()?;
/// assert!(position.in_check());
/// let [only_move] = position.legal_moves()[..] else { panic!() };
/// assert!(position.after(only_move).has_insufficient_material());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `==` and `Hash` take in the two counters, and whether the game is Chess960. To find
/// transpositions, use [`packed`](Self::packed), which is exact, or the Zobrist [`key`](Self::key).
///
/// ```
/// # use plyworks_chess::Position;
/// let seen = std::collections::HashSet::from([Position::start()]);
/// let later: Position = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3".parse()?;
/// assert!(seen.contains(&Position::start()) && !seen.contains(&later));
/// assert_eq!(later.packed(), Position::start().packed());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
    /// The same pieces by square, since bitboards are slow to say what stands where.
    roles: [Option<Role>; 64],
    castling_rooks: Bitboard,
    checkers: Bitboard,
    pinned: Bitboard,
    key: u64,
    halfmove_clock: u32,
    move_number: u32,
    turn: Color,
    /// Set only where the capture is legal, so that equal positions have equal keys.
    en_passant: Option<Square>,
    /// Set after any double step. The rules take no notice of it, but other programs do.
    passed_square: Option<Square>,
    chess960: bool,
}

impl Position {
    /// The positions that [`named`](Self::named) knows, each with its FEN. Kiwipete, by Peter
    /// McKenzie, is the usual test of a move generator.
    pub const NAMED: &[(&str, &str)] = &[
        ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
        ("kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    ];

    /// The position that a game starts from.
    pub fn start() -> Self {
        static START: std::sync::LazyLock<Position> =
            std::sync::LazyLock::new(|| Position::named("start").expect("its FEN is valid"));
        *START
    }

    /// A well-known position, by a name in either case.
    pub fn named(name: &str) -> Option<Self> {
        let (_, fen) = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        fen.parse().ok()
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The squares with a piece on them.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// All of one side's pieces.
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color.index()]
    }

    /// Both sides' pieces of one kind.
    #[inline(always)]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    /// One side's pieces of one kind.
    #[inline(always)]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// Both sides' bishops and queens.
    #[inline(always)]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    /// Both sides' rooks and queens.
    #[inline(always)]
    pub fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.pieces(color, Role::King).0.trailing_zeros() as usize)
    }

    /// The kind of piece on a square.
    #[inline(always)]
    pub fn role_on(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    /// The piece on a square.
    #[inline(always)]
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        let is_black = self.by_color(Color::Black).contains(square);
        self.role_on(square).map(|role| Piece::new(Color::ALL[usize::from(is_black)], role))
    }

    /// The rooks of both sides that keep the right to castle.
    #[inline(always)]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// A side's right to castle on one wing, whether or not it can be used now.
    #[inline]
    pub fn castling(&self, color: Color, wing: Wing) -> Option<Castling> {
        self.castlings(color).find(|castling| castling.wing() == wing)
    }

    #[inline(always)]
    fn castlings(&self, color: Color) -> impl Iterator<Item = Castling> {
        let (king, rooks) = (self.king(color), self.castling_rooks & self.by_color(color));
        rooks.into_iter().map(move |rook| Castling { king, rook })
    }

    /// The square on which a pawn can legally capture en passant.
    #[inline(always)]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The square that a pawn has just passed, whether or not it can be captured there.
    #[doc(hidden)]
    pub fn passed_square(&self) -> Option<Square> {
        self.passed_square
    }

    /// Plies since the last capture or pawn move.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move, which starts at 1 and grows after Black's.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// Whether UCI writes castling as the king taking its rook. The rules are the same either way.
    #[inline]
    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// The same position, as one from a game of Chess960.
    #[must_use]
    pub fn into_chess960(self) -> Self {
        Self { chess960: true, ..self }
    }

    /// The Zobrist key of the pieces, the turn, and the rights to castle and capture en passant.
    #[inline(always)]
    #[doc(alias = "zobrist_hash")]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The pieces that give check.
    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    /// The pieces of the side to move that are pinned to its king.
    #[inline(always)]
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// The pieces of both sides that would attack `square` if only `occupied` blocked the lines.
    #[inline(always)]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        // Attacks are mutual: a knight attacks the square if a knight on the square attacks it.
        (attacks::pawn(Color::White, square) & self.pieces(Color::Black, Role::Pawn))
            | (attacks::pawn(Color::Black, square) & self.pieces(Color::White, Role::Pawn))
            | (attacks::knight(square) & self.by_role(Role::Knight))
            | (attacks::king(square) & self.by_role(Role::King))
            | (attacks::bishop(square, occupied) & self.diagonal_sliders())
            | (attacks::rook(square, occupied) & self.straight_sliders())
    }

    /// The pieces, of either colour, that alone shield `color`'s king from an enemy slider. Its own
    /// are pinned, and the enemy's can give a discovered check.
    #[inline(always)]
    pub fn shields(&self, color: Color) -> Bitboard {
        self.slider_checks_and_shields(color).1
    }

    #[inline(always)]
    fn slider_checks_and_shields(&self, color: Color) -> (Bitboard, Bitboard) {
        let king = self.king(color);
        let in_line = (attacks::bishop(king, Bitboard::EMPTY) & self.diagonal_sliders())
            | (attacks::rook(king, Bitboard::EMPTY) & self.straight_sliders());
        let (mut checkers, mut shields) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for slider in in_line & self.by_color(!color) {
            let blockers = attacks::between(king, slider) & self.occupied();
            if blockers.is_empty() {
                checkers |= slider;
            } else if !blockers.several() {
                shields |= blockers;
            }
        }
        (checkers, shields)
    }

    /// The kind of piece that a legal move captures.
    #[inline(always)]
    pub fn captured(&self, mv: Move) -> Option<Role> {
        match mv.kind() {
            MoveKind::Castle => None,
            MoveKind::EnPassant => Some(Role::Pawn),
            MoveKind::Normal | MoveKind::Promotion(_) => self.role_on(mv.to()),
        }
    }

    /// Whether a legal move is a capture or a promotion.
    #[inline(always)]
    pub fn is_noisy(&self, mv: Move) -> bool {
        self.captured(mv).is_some() || mv.promotion().is_some()
    }

    /// Whether the side to move is in check and has no move.
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && !self.has_legal_move()
    }

    /// Whether neither side could mate, however the other played: beside the kings there is at
    /// most one knight, or only bishops on squares of one colour.
    #[inline]
    pub fn has_insufficient_material(&self) -> bool {
        let (knights, bishops) = (self.by_role(Role::Knight), self.by_role(Role::Bishop));
        let one_shade =
            (bishops & Bitboard::DARK).is_empty() || bishops & Bitboard::DARK == bishops;
        (self.by_role(Role::Pawn) | self.straight_sliders()).is_empty()
            && (!(knights | bishops).several() || (knights.is_empty() && one_shade))
    }

    /// All that `==` and `Hash` look at, in one place so that they agree.
    fn identity(&self) -> (PackedPosition, u32, u32, bool) {
        (self.packed(), self.halfmove_clock, self.move_number, self.chess960)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start()
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Position({self})")
    }
}
