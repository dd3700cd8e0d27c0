//! Every shortcut against the plain count, on random positions.

use fastrand::Rng;
use plyworks_chess::{Bitboard, Color, Piece, Position, Role, Setup, Square};
use plyworks_chess_perft::{Job, Settings, TeachingBoard};
use plyworks_search::Cpu;
use rayon::prelude::*;

/// Plays every move but the last, with the generator that is tested against cozy-chess.
fn plain(position: &Position, depth: u32) -> u128 {
    let moves = position.legal_moves();
    match depth {
        1 => moves.len() as u128,
        _ => moves.iter().map(|&mv| plain(&position.after(mv), depth - 1)).sum(),
    }
}

/// Half are from random games. The others are strewn about, and then played on for a few moves:
/// they are rich in pins, checks, promotions, en passant and Chess960 castling.
fn random_position(seed: u64) -> Position {
    let mut random = Rng::with_seed(seed);
    let (mut position, plies) = match seed % 4 {
        0 => (Position::start(), random.usize(..150)),
        1 => (Position::named("kiwipete").unwrap(), random.usize(..40)),
        _ => (
            std::iter::repeat_with(|| strew(&mut random)).flatten().next().unwrap(),
            random.usize(..3),
        ),
    };
    for _ in 0..plies {
        let Some(&mv) = random.choice(position.legal_moves().iter()) else { break };
        position.play(mv);
    }
    position
}

fn strew(random: &mut Rng) -> Option<Position> {
    let mut setup = Setup::default();
    setup.turn = Color::ALL[random.usize(..2)];
    for color in Color::ALL {
        let mut put =
            |role, square: Square| setup.board[square.index()] = Some(Piece::new(color, role));
        for _ in 0..random.u8(..7) {
            put(
                Role::Pawn,
                Square::new(
                    random.u8(..8),
                    color.rank([1, 1, 2, 3, 4, 4, 5, 6][random.usize(..8)]),
                ),
            );
        }
        for _ in 0..random.u8(..6) {
            put(Role::ALL[random.usize(1..5)], Square::from_index(random.usize(..64)));
        }
        if random.bool() {
            put(Role::King, Square::from_index(random.usize(..64)));
        } else {
            let king = random.u8(1..7);
            let home = |file| Square::new(file, color.rank(0));
            let rooks = Bitboard::of(home(random.u8(..king))) | home(random.u8(king + 1..8));
            put(Role::King, home(king));
            rooks.into_iter().for_each(|rook| put(Role::Rook, rook));
            setup.castling_rooks |= rooks;
        }
    }
    setup.build().ok()
}

fn count(position: Position, depth: u32, cpu: Cpu, batches: bool, forecast: bool) -> u128 {
    let mut settings = Settings::default();
    settings.memory = 0;
    settings.method.cpu = cpu;
    settings.method.batches = batches;
    settings.method.forecast = forecast;
    Job::new(position, depth).run(&settings).unwrap().nodes
}

fn assert_every_method_is_exact(position: Position, depth: u32) {
    let expected = plain(&position, depth);
    for cpu in Cpu::available() {
        for (batches, forecast) in [(false, false), (true, false), (true, true)] {
            let method = format!("{cpu}, batches {batches}, forecast {forecast}");
            assert_eq!(
                count(position, depth, cpu, batches, forecast),
                expected,
                "{position} by {method}"
            );
        }
    }
}

fn assert_exact_in_random_positions(positions: u64, depth: u32) {
    let seeds = (0..positions).into_par_iter();
    seeds.for_each(|seed| assert_every_method_is_exact(random_position(seed), depth));
}

#[test]
fn every_method_equals_the_plain_count() {
    assert_exact_in_random_positions(3000, 2);
    assert_exact_in_random_positions(100, 3);
    assert_exact_in_random_positions(1, 4);
}

#[test]
#[ignore = "takes minutes"]
fn every_method_equals_the_plain_count_in_a_million_positions() {
    assert_exact_in_random_positions(1_000_000, 2);
    assert_exact_in_random_positions(100_000, 3);
}

#[test]
fn the_forecast_sees_along_a_rank_of_empty_squares_beside_the_king() {
    assert_every_method_is_exact("1k4r1/1p5p/8/4p3/3P4/rp4Q1/P1p1KB1r/8 w k -".parse().unwrap(), 3);
}

#[test]
fn the_forecast_holds_when_sixteen_pieces_can_go_to_one_square() {
    assert_every_method_is_exact(
        "8/1n1n4/nbrbn3/1r1k4/nbrbn3/1n1n4/6PP/6NK b - -".parse().unwrap(),
        2,
    );
}

#[test]
fn batches_have_room_for_the_most_crowded_positions() {
    // The most moves known in a game (218), and fifteen queens a side.
    assert_every_method_is_exact(
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -".parse().unwrap(),
        3,
    );
    assert_every_method_is_exact(
        "kqqqqqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQQQQK w - -".parse().unwrap(),
        3,
    );
}

#[test]
fn the_teaching_boards_agree_with_the_bitboards() {
    (0..200).into_par_iter().map(random_position).for_each(|position| {
        let mut job = Job::new(position, 3);
        job.divide = true;
        let expected = job.run(&Settings::default()).unwrap().divide;
        for board in [TeachingBoard::Ox88, TeachingBoard::Mailbox] {
            assert_eq!(
                board.count(&position, 3, &Settings::default()).unwrap().divide,
                expected,
                "{position}"
            );
        }
    });
}
