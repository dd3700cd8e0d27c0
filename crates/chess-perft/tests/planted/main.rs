//! The built-in suite has the right counts, and catches each of the usual bugs within three plies.

mod board;

use board::{BUGS, Board, Bug};
use plyworks_chess_perft::debug::{Verdict, examine};
use plyworks_chess_perft::{Settings, suite};
use plyworks_protocol::Divide;

fn peer_perft(board: &cozy_chess::Board, depth: u32) -> u128 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        let below = |mv| {
            let mut next = board.clone();
            next.play_unchecked(mv);
            peer_perft(&next, depth - 1)
        };
        nodes += if depth == 1 { moves.len() as u128 } else { moves.into_iter().map(below).sum() };
        false
    });
    nodes
}

#[test]
fn the_counts_are_those_of_another_library_and_of_the_board_without_a_bug() {
    for case in suite::built_in() {
        let fen = case.position().full_fen();
        for &(depth, count) in case.counts() {
            assert_eq!(peer_perft(&fen.parse().unwrap(), depth), count, "{fen}");
            assert_eq!(Board::new(case.position(), None).perft(depth), count, "{fen}");
        }
    }
}

#[test]
fn every_planted_bug_is_caught() {
    let cases = suite::built_in();
    for bug in BUGS {
        // This board castles only from the king's square, so the king has to come back.
        let plies = if bug == Bug::RightsSurviveAKingMove { 5 } else { 3 };
        let caught = cases.iter().find_map(|case| {
            let board = Board::new(case.position(), Some(bug));
            let mut counts = case.counts().iter().filter(|&&(depth, _)| depth <= plies);
            let &(depth, _) = counts.find(|&&(depth, count)| board.perft(depth) != count)?;
            Some((case.position(), depth, Divide::from_text(&board.divide(depth))))
        });
        let (position, depth, divide) = caught.unwrap_or_else(|| panic!("{bug:?} passes"));
        let finding = examine(&divide, position, depth, &Settings::default()).unwrap();
        assert_ne!(finding.verdict, Verdict::Correct, "{bug:?}");
    }
}
