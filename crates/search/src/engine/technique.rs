//! The engine's techniques by name, so that each can be switched off and its worth measured.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

/// Declares the enum and the list of its names from one table.
macro_rules! techniques {
    ($($variant:ident $name:literal $summary:literal,)*) => {
        /// One thing that the engine does beyond plain alpha-beta.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $variant,)*
        }

        impl Technique {
            /// Every technique: first those that only save work, then the selective ones.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name on the command line.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// What it does, in a line.
            pub fn summary(self) -> &'static str {
                match self { $(Self::$variant => $summary,)* }
            }
        }
    };
}

techniques! {
    TableMove "table-move" "Try first the move that was best here before",
    Victims "victims" "Order captures by what they take",
    ExchangeOrdering "exchange-ordering" "Try last the captures that lose material",
    ChecksFirst "checks-first" "Try early the quiet moves that force a reply",
    Killers "killers" "Try early the quiet move that refuted a sibling",
    History "history" "Order moves by how they have fared, and by threats",
    Continuations "continuations" "Keep that history for pairs of moves too",
    Staging "staging" "Generate moves only when the earlier ones have failed",
    Pvs "pvs" "Test moves after the first with a null window",
    Aspiration "aspiration" "Begin each depth in a window around the last score",
    MateDistance "mate-distance" "Skip lines too long to beat a known win",
    TimeManagement "time-management" "Think longer when the best move is in doubt",
    TableCutoffs "table-cutoffs" "Reuse the score of a search that was deep enough",
    Quiescence "quiescence" "Play out captures and checks before estimating",
    Correction "correction" "Learn how the evaluation errs in similar positions",
    ReverseFutility "reverse-futility" "Stop near the leaves when far above beta",
    NullMove "null-move" "Stop when even passing would reach beta",
    LateMovePruning "late-move-pruning" "Skip the last quiet moves near the leaves",
    Futility "futility" "Skip quiet moves that cannot bring the score up to alpha",
    ExchangePruning "exchange-pruning" "Skip moves that give material away",
    LateMoveReductions "late-move-reductions" "Search later moves less deeply",
    InternalReductions "internal-reductions" "Search less deeply where the table has no move",
    CheckExtensions "check-extensions" "Search a ply deeper where a check has one answer",
    SingularExtensions "singular-extensions" "Search deeper a move much better than all others",
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().find(|technique| technique.name() == name);
        known.copied().ok_or_else(|| UnknownTechnique(name.into()))
    }
}

/// A name that is no [`Technique`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not one of the techniques {names}", names = Technique::ALL.iter().join(", "))]
pub struct UnknownTechnique(String);

/// A set of techniques. By default, all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques(u64);

impl Techniques {
    /// Full strength.
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    /// Only those that cannot change the score of a search to a fixed depth, which is minimax's.
    pub const EXACT: Self = Self((1 << Technique::TableCutoffs as u32) - 1);

    /// All but those in a list of names, which commas, spaces or `+` keep apart.
    pub fn all_but(names: &str) -> Result<Self, UnknownTechnique> {
        let mut names = names.split([',', ' ', '+']).filter(|name| !name.is_empty());
        names.try_fold(Self::ALL, |set, name| Ok(set.without(name.parse()?)))
    }

    /// This set and one more.
    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u32)
    }

    /// This set but for one.
    pub const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u32))
    }

    /// Whether `technique` is on.
    #[inline]
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 & 1 << technique as u32 != 0
    }
}

impl Default for Techniques {
    fn default() -> Self {
        Self::ALL
    }
}
