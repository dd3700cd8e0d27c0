//! The tables against published figures, and against the rules of `plyworks-chess`.

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use plyworks_cache::Cache;
use plyworks_chess::{Chess, Color, Piece, Position, Setup};
use plyworks_chess_endgame::{Ending, EndingError, Missing, Summary, Tablebase};
use plyworks_search::retrograde::Value;
use plyworks_search::{Game, Limits, Notation, Outcome, Report, Stop};

/// One set for all tests, so that each table is built once.
static TABLES: LazyLock<Tablebase> = LazyLock::new(Tablebase::default);

fn summary(ending: &str) -> Summary {
    TABLES.summary(ending.parse().unwrap(), &Limits::default(), 2).unwrap()
}

fn answer(game: &Chess) -> Report<plyworks_chess::Move> {
    TABLES.answer(game, usize::MAX, &Limits::default(), 2).unwrap()
}

fn game(fen: &str) -> Chess {
    Chess::new(fen.parse().unwrap())
}

/// Checks that each of so many random positions is worth what its best move is. With that true of
/// all positions, the table would be right.
fn assert_minimax_holds(ending: &str, count: usize) {
    let (white, black) = ending.split_at(ending.rfind('K').unwrap());
    let letters = white.to_string() + &black.to_lowercase();
    let mut random = fastrand::Rng::with_seed(1);
    let mut place = || {
        let mut setup = Setup::default();
        letters.chars().for_each(|it| setup.board[random.usize(..64)] = Piece::from_letter(it));
        setup.turn = Color::ALL[random.usize(..2)];
        setup.build().ok()
    };
    for position in std::iter::repeat_with(&mut place).flatten().take(count) {
        assert_is_worth_its_best_move(&position);
        // No position is set up with a right to capture en passant, so that has to arise.
        let nexts = position.legal_moves().into_iter().map(|mv| position.after(mv));
        nexts
            .filter(|it| it.en_passant().is_some())
            .for_each(|it| assert_is_worth_its_best_move(&it));
    }
}

fn assert_is_worth_its_best_move(position: &Position) {
    let by_move = |mv| TABLES.probe(&position.after(mv)).unwrap().before_move(true);
    let result = if position.in_check() { Value::Loss(0) } else { Value::Draw };
    let best = position.legal_moves().into_iter().map(by_move).max().unwrap_or(result);
    assert_eq!(TABLES.probe(position), Ok(best), "{position}");
}

#[test]
fn the_counts_of_three_men_are_the_published_ones() {
    let positions = |ending| summary(ending).map(|side| side.positions());
    assert_eq!(positions("KQK"), [144_508, 223_944]);
    assert_eq!(positions("KKR"), [223_944, 175_168]);
    assert_eq!(positions("KPK"), [163_328, 168_024]);
    let [white, black] = summary("KPK");
    assert_eq!((white.won, white.lost, black.won, black.lost), (124_960, 0, 0, 97_604));
}

#[test]
fn the_longest_mates_are_the_published_ones_and_end_in_mate() {
    let published = [("KQK", [10, 0]), ("KRK", [16, 0]), ("KKP", [0, 28]), ("KRKQ", [19, 35])];
    for (ending, moves) in published {
        let sides = summary(ending);
        assert_eq!(sides.each_ref().map(|side| side.longest_mate_in_moves()), moves, "{ending}");
        for (plies, position) in sides.into_iter().filter_map(|side| side.longest_mate) {
            let mut game = Chess::new(position);
            let line = answer(&game).line;
            line.iter().for_each(|&mv| game.play(mv));
            assert!(game.position().is_checkmate() && line.len() == plies as usize, "{position}");
        }
        assert_minimax_holds(ending, 10_000);
    }
}

#[test]
fn like_men_are_counted_once() {
    let [white, black] = summary("KNNK");
    // With Black to move, any two free squares will do for the knights.
    assert_eq!(black.positions(), 3612 * (62 * 61 / 2));
    assert_eq!((white.longest_mate_in_moves(), black.won), (1, 0));
}

#[test]
#[ignore = "it builds twenty tables of four men"]
fn pawn_against_pawn_has_the_published_mates() {
    assert_eq!(summary("KPKP").map(|side| side.longest_mate_in_moves()), [33, 33]);
    assert_minimax_holds("KPKP", 500_000);
}

#[test]
fn the_fifty_move_rule_is_named_just_where_it_counts() {
    let caveat = |fen: &str| answer(&game(fen)).caveat;
    // The mate takes 27 plies, and stands if it is given with the hundredth.
    assert_eq!(caveat("8/8/8/4k3/8/8/8/R3K3 w - - 73 90"), None);
    let drawn = Some("the fifty-move rule makes it a draw");
    assert_eq!(caveat("8/8/8/4k3/8/8/8/R3K3 w - - 74 90"), drawn);
    // The pawn can move at once, unless Black is to move and claims first.
    assert_eq!(caveat("8/4P3/8/8/8/8/k7/4K3 w - - 99 90"), None);
    assert_eq!(caveat("8/4P3/8/8/8/8/k7/4K3 b - - 99 90"), drawn);
    // The king has to make way, and the pawn moves with the next move.
    assert_eq!(caveat("4K3/4P3/8/8/8/8/k7/8 w - - 97 90"), None);
    assert_eq!(caveat("4K3/4P3/8/8/8/8/k7/8 w - - 98 90"), drawn);
}

#[test]
fn a_win_through_a_position_that_was_there_twice_may_be_a_draw() {
    let mut game = game("8/8/8/R7/4k3/8/8/4K3 w - - 0 1");
    for name in "Ra1 Ke5 Ra5+ Ke4 Ra1 Ke5".split(' ') {
        assert_eq!(answer(&Chess::new(*game.position())).caveat, None);
        game.play(game.read_move(name).unwrap());
    }
    assert_eq!(answer(&game).caveat, Some("a repetition may make it a draw"));
}

#[test]
fn a_draw_is_kept_without_giving_the_men_away() {
    let game = game("8/8/8/8/8/1k6/8/KQ4r1 b - - 0 1");
    let report = answer(&game);
    assert_eq!((report.outcome, report.line.len()), (Some(Outcome::Draw), 2));
    assert_eq!(game.move_name(report.line[0]), "Rxb1+");
}

#[test]
fn nothing_is_built_under_a_limit_or_for_five_men_or_with_a_right_to_castle() {
    let (tables, mut limits) = (Tablebase::default(), Limits::default());
    let (castling, five) = ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "1K6/1P1k4/8/8/8/8/r7/2R5 w - - 0 1");
    assert_eq!(tables.probe(game(castling).position()), Err(Missing::NotAnEnding));
    assert!(tables.answer(&game(five), 1, &limits, 1).is_none());
    assert_eq!(tables.missing_for(&game(five)), "KRPKR".parse().ok());
    limits.time = Some(Duration::from_secs(3600));
    assert!(tables.answer(&game("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), 1, &limits, 1).is_none());
}

#[test]
fn a_build_that_is_stopped_keeps_nothing() {
    let (home, limits) = (tempfile::tempdir().unwrap(), Limits::default());
    limits.watch.stop();
    let table =
        Tablebase::new(Cache::in_folder(home.path())).table("KRK".parse().unwrap(), &limits, 2);
    assert_eq!(table.err(), Some(Stop::Interrupted));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_damaged_page_is_never_believed_and_is_built_again() {
    let (home, game) = (tempfile::tempdir().unwrap(), game("8/8/8/4k3/8/8/8/R3K3 w - - 0 1"));
    let open = || Tablebase::new(Cache::in_folder(home.path()));
    let plies = |tables: Tablebase| tables.answer(&game, 99, &Limits::default(), 1).unwrap().plies;
    assert_eq!(plies(open()), Some(27));
    assert_eq!(open().probe(game.position()), Ok(Value::Win(27)));

    let path = home.path().join("chess-krk.v1.table");
    let sound = fs::read(&path).unwrap();
    fs::write(&path, [&sound[..200], &vec![4; sound.len() - 200]].concat()).unwrap();
    assert!(open().probe(game.position()).is_err());
    assert_eq!(plies(open()), Some(27));
    assert_eq!(fs::read(&path).unwrap(), sound);
}

#[test]
fn an_ending_is_read_as_people_write_it() {
    let read = |text: &str| text.parse::<Ending>().map(|ending| ending.to_string());
    for text in ["KRPKR", "krpkr", "KRPvKR", "KPR vs KR", " KRP-KR "] {
        assert_eq!(read(text).as_deref(), Ok("KRPKR"));
    }
    for text in ["", "KQ", "QKK", "KKK"] {
        assert_eq!(read(text), Err(EndingError::Kings));
    }
    assert_eq!(read("KDK"), Err(EndingError::Letter('D')));
    assert_eq!(read("KRPKRP"), Err(EndingError::TooManyMen(6)));
}
