//! Everything that the evaluation looks for. Each feature has a weight for every variant of it
//! (each rank, say), kept under the same name in `weights.txt`.

use std::ops::Range;

/// A group of features, as a chess player would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Term {
    /// The pieces themselves, and how they go together.
    Material,
    /// The squares that they stand on.
    Placement,
    /// Control of the centre, and space behind it.
    Centre,
    /// The safe squares that each piece can reach.
    Mobility,
    /// The pawns and pieces around one's own king.
    KingSafety,
    /// The pressure on the other king.
    KingAttack,
    /// Strong and weak pawns.
    PawnStructure,
    /// Pawns that no pawn can stop.
    PassedPawns,
    /// Attacks on pieces that are loose or worth more than the attacker.
    Threats,
    /// Having the move.
    Tempo,
    /// What is known about drawn and won endings.
    Endings,
}

impl Term {
    /// Every term, in the order of an explanation.
    pub const ALL: &[Self] = &[
        Self::Material,
        Self::Placement,
        Self::Centre,
        Self::Mobility,
        Self::KingSafety,
        Self::KingAttack,
        Self::PawnStructure,
        Self::PassedPawns,
        Self::Threats,
        Self::Tempo,
        Self::Endings,
    ];

    /// The name in output, such as `king_safety`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Material => "material",
            Self::Placement => "placement",
            Self::Centre => "centre",
            Self::Mobility => "mobility",
            Self::KingSafety => "king_safety",
            Self::KingAttack => "king_attack",
            Self::PawnStructure => "pawn_structure",
            Self::PassedPawns => "passed_pawns",
            Self::Threats => "threats",
            Self::Tempo => "tempo",
            Self::Endings => "endings",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Feature {
    pub name: &'static str,
    pub term: Term,
    /// Where its weights begin among all weights.
    pub start: usize,
    pub variants: usize,
}

impl Feature {
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.variants
    }

    #[inline(always)]
    pub fn is_attack(self) -> bool {
        matches!(self.term, Term::KingAttack)
    }
}

/// Declares a constant for each feature, with its weights placed after those of the one before.
macro_rules! features {
    ($($term:ident { $($name:ident[$variants:expr])* })*) => {
        features!(@place 0; $($($term $name $variants;)*)*);
        pub(crate) const ALL: &[Feature] = &[$($($name,)*)*];
    };
    (@place $start:expr; $term:ident $name:ident $variants:expr; $($rest:tt)*) => {
        pub(crate) const $name: Feature =
            Feature { name: stringify!($name), term: Term::$term, start: $start, variants: $variants };
        features!(@place $name.start + $variants; $($rest)*);
    };
    (@place $start:expr;) => {
        pub(crate) const WEIGHT_COUNT: usize = $start;
    };
}

// Ranks are counted from the owner's side, and "by piece" runs from the pawn or the knight up.
features! {
    Material {
        PIECE[5]
        PIECE_PER_PAWN[4]        // by piece, times the own pawns beyond four
        BISHOP_PAIR[1]
    }
    Placement {
        PAWN_SQUARE[32]          // by rank, then by file from the edge: the board is folded
        KNIGHT_SQUARE[32]
        BISHOP_SQUARE[32]
        ROOK_SQUARE[32]
        QUEEN_SQUARE[32]
        KING_SQUARE[32]
        OUTPOST[2]               // a knight, a bishop: guarded by a pawn, and safe from pawns
        MINOR_BEHIND_PAWN[1]
        BISHOP_PAWNS[2]          // own pawns on its colour: all, those that are blocked
        ROOK_FILE[2]             // half-open, open
    }
    Centre {
        CENTRE_ATTACKS[5]        // by piece: attacks on the four middle squares
        SPACE[1]                 // safe squares behind the central pawns
    }
    Mobility {
        KNIGHT_MOBILITY[9]       // by the number of squares
        BISHOP_MOBILITY[14]
        ROOK_MOBILITY[15]
        QUEEN_MOBILITY[28]
    }
    KingSafety {
        SHELTER[32]              // the nearest own pawn on each file by the king; rank 1 for none
        STORM[32]                // the nearest enemy pawn there, likewise
        BLOCKED_STORM[8]         // by rank, where it has run into the shelter
        MINOR_FROM_KING[2]       // a knight, a bishop: times the distance
        CASTLING_RIGHTS[1]
    }
    KingAttack {
        ATTACK_BASE[2]           // without a queen, with one
        ATTACKER[4]              // by piece: it attacks a square next to the king
        ZONE_ATTACKS[1]
        WEAK_SQUARES[1]          // next to the king, attacked, and guarded by king or queen at most
        SAFE_CHECKS[4]           // by piece
        UNSAFE_CHECKS[1]
        OPEN_KING_FILES[1]
        WING_ATTACKS[1]          // squares attacked in the king's quarter of the board
        WING_DEFENCES[1]
    }
    PawnStructure {
        ISOLATED[4]              // by file from the edge
        DOUBLED[1]
        BACKWARD[1]
        EXPOSED[1]               // isolated or backward, on a half-open file
        SIDE_BY_SIDE[8]          // by rank
        GUARDED[8]
    }
    PassedPawns {
        PASSED[8]                // all by rank
        PASSED_BLOCKED[8]
        PASSED_SAFE_STEP[8]
        PASSED_SAFE_PATH[8]
        PASSED_OWN_KING[8]       // times the distance
        PASSED_OTHER_KING[8]
        PASSED_FROM_EDGE[1]
        PASSED_ROOK_BEHIND[1]
        UNSTOPPABLE[1]           // the king is outside its square, and has no piece to help
    }
    Threats {
        THREAT_BY_PAWN[5]        // by the piece that is attacked
        THREAT_BY_MINOR[5]
        THREAT_BY_ROOK[5]
        THREAT_BY_KING[1]
        HANGING[1]
        PAWN_PUSH_THREAT[1]
        QUEEN_HARASSMENT[2]      // safe moves that would attack the queen: a knight's, a slider's
        RESTRICTION[1]           // squares that the enemy attacks but cannot safely use
    }
    Tempo {
        TEMPO[1]
    }
}
