//! Counts White's replies once, as if Black had passed, and works out from that the replies to most
//! of Black's moves, which then need not be played.
//!
//! A square's *toll* is the number of moves that White loses when a black piece comes to stand there.
//! A move is *calm* if it leaves the white king's `Safety` as it was, and does not run along one of
//! White's `Paths`. Its two ends then have no bearing on each other, so
//!
//! ```text
//! replies after a calm move = replies after a pass + the toll of its origin - that of its target
//! ```
//!
//! | Step | File |
//! |---|---|
//! | Works out the tolls, what is calm, and the moves of the pawns | `survey.rs` |
//! | Goes through the other pieces one by one | `pieces.rs` |
//! | Plays the moves that are not calm | `play.rs` |
//!
//! The tests for calm may turn away a move that is, which costs time, but never let in one that is not.

mod counters;
mod paths;
mod pieces;
mod play;
mod safety;
mod survey;

use plyworks_chess::{Color, Role};
use plyworks_search::Cpu;

use self::counters::Counters;
use super::batch::Batch;
use super::board::Board;
use super::leaves::Leaves;

/// Room for the moves of any position, and for a vector's padding after them.
const MOST_PARENTS: usize = 424;

/// So many words for each parent.
type Columns<const WORDS: usize> = Batch<WORDS, MOST_PARENTS>;

pub type Parents = Columns<{ Board::WORDS }>;

/// What is known of the boards that one move of White's leads to, a row for each.
///
/// Every step is a loop over the rows with no branch, and so runs on several boards at once.
pub struct Forecast {
    pub parents: Parents,
    /// For each axis: Black's pieces that no pin keeps from moving along it.
    mobile: Columns<4>,
    /// Where Black's pieces may land, and where the king may.
    landings: Columns<2>,
    /// See `Paths::along`.
    paths: Columns<4>,
    /// For each role: where a calm move can neither begin nor end.
    sensitive: Columns<6>,
    tolls: Columns<5>,
    /// How many calm moves end on each square, or begin there with a pawn.
    traffic: Columns<3>,
    after_pass: [u64; MOST_PARENTS],
    /// The replies to the calm moves so far, before the tolls on their `traffic`.
    replies: [u64; MOST_PARENTS],
    /// The targets of the moves that are not calm: of each pawn step, or of one piece.
    escapes: Columns<4>,
    castling_rooks: Columns<1>,
}

impl Forecast {
    pub const BLANK: Self = Self {
        parents: Batch::BLANK,
        mobile: Batch::BLANK,
        landings: Batch::BLANK,
        paths: Batch::BLANK,
        sensitive: Batch::BLANK,
        tolls: Batch::BLANK,
        traffic: Batch::BLANK,
        after_pass: [0; MOST_PARENTS],
        replies: [0; MOST_PARENTS],
        escapes: Batch::BLANK,
        castling_rooks: Batch::BLANK,
    };

    /// The replies to Black's calm moves on the first `len` parents. The others are played into
    /// `leaves`. Black's pieces stand as they do on `root`, but for one that has been captured.
    #[inline(always)]
    pub fn count(&mut self, root: Board, len: usize, cpu: Cpu, leaves: &mut Leaves) -> u64 {
        self.parents.pad(len);
        self.survey_all(root, len, cpu);
        self.play_pawns(len, leaves);
        self.play_castlings(root.king(Color::Black), len, leaves);
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King] {
            for from in root.side(Color::Black).by_role(role) {
                self.sift_all(role, from, len, cpu);
                self.play_piece(from, len, leaves);
            }
        }
        self.settle(len, cpu)
    }

    /// Takes off the tolls, for all calm moves at once.
    #[inline(never)]
    fn settle(&self, len: usize, cpu: Cpu) -> u64 {
        cpu.run_in_lanes(
            #[inline(always)]
            |lanes| {
                let mut replies = 0;
                for row in self.parents.whole_vectors(len, lanes) {
                    let tolls = Counters(self.tolls.get(row));
                    replies += self.replies[row] - tolls.dot(&Counters(self.traffic.get(row)));
                }
                replies
            },
        )
    }
}
