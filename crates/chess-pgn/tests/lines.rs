//! A game as a tree of lines.

use plyworks_chess_pgn::{Game, MAX_NESTING, Reader};

fn read(text: &str) -> Game {
    let entry = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(entry.error, None);
    entry.game
}

#[test]
fn a_line_that_is_put_back_leaves_the_game_as_it_was() {
    let deep = format!("1. e4 {}{} *", "(1. d4 ".repeat(MAX_NESTING), ")".repeat(MAX_NESTING));
    for text in [
        "[Event \"?\"]\n{no moves} *",
        "{intro} 1. e4! {a} {b} ($142 {try} 1. d4 (1. c4) {or} d5 (1... f5 $6)) {back} (1. b3) e5 \
         2. Nf3 (2. -- d5) {last} 1-0",
        &deep,
    ] {
        let (game, mut copy) = (read(text), read(text));
        copy.set_main_line(&game.main_line()).unwrap();
        assert_eq!(copy, game);
    }
}

#[test]
fn each_note_is_found_where_it_was_written() {
    let line = read("{intro} 1. e4 $1 {on e4} ({try} 1. d4) {after} e5 *").main_line();
    let (first, variation) = (&line.moves[0], &line.moves[0].variations[0]);
    let places = [&line.before, &first.notes, &variation.before, &variation.after];
    assert_eq!(places.map(|notes| notes.comments.concat()), ["intro", "on e4", "try", "after"]);
}

#[test]
fn an_illegal_line_is_refused_and_changes_nothing() {
    let mut game = read("1. e4 e5 *");
    let mut line = game.main_line();
    let again = line.moves[0].mv.into_iter().collect();
    line.moves[1].variations.push(again);
    assert_eq!(game.set_main_line(&line).unwrap_err().to_string(), "1...e2e4 is not legal");
    assert_eq!(game, read("1. e4 e5 *"));
}
