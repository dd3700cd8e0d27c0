//! Positions as people paste them.

use plyworks_draw::board::TextStyle;
use plyworks_registry::{Position, Registry, Start};
use plyworks_sliding::{Tiles, definition};

fn open(name: &str, text: Option<&str>, seed: u64) -> Result<Position, String> {
    let mut start = Start::default();
    (start.position, start.seed) = (text.map(String::from), seed);
    Registry::new().with(definition()).open(name, &start).map_err(|error| error.to_string())
}

#[test]
fn every_usual_form_reads_alike() {
    for text in [
        "8 6 7/2 5 4/3 _ 1",
        "8 6 7 / 2 5 4 / 3 x 1",
        "8 6 7 | 2 5 4 | 3 0 1",
        "8 6 7\r\n2 5 4\r\n3   1\r\n",
        "8 6 7\n2 5 4\n3 9 1",
        "867254301",
        "8672543_1",
        "867/254/3.1",
        "867\n254\n3 1",
        "8 6 7 2 5 4 3 0 1",
        "8,6,7,2,5,4,3,,1",
        "8;6;7;2;5;4;3;0;1",
        "8\n6\n7\n2\n5\n4\n3\n0\n1",
        "[8 6 7; 2 5 4; 3 0 1]",
        "(8, 6, 7, 2, 5, 4, 3, 0, 1)",
        "start = [[8, 6, 7], [2, 5, 4], [3, None, 1]]",
        "[['8', '6', '7'], ['2', '5', '4'], ['3', ' ', '1']]",
        "array([[8., 6., 7.],\n       [2., 5., 4.],\n       [3., 0., 1.]])",
        "int start[3][3] = {{8,6,7},{2,5,4},{3,0,1}};",
        "8;6;7\n2;5;4\n3;;1\n;;",
        "8\t6\t7\n2\t5\t4\n3\t\t1",
        "Puzzle number 2\n\n08 06 07\n02 05 04\n03 00 01",
        "+---+---+---+\n| 8 | 6 | 7 |\n| 2 | 5 | 4 |\n| 3 |   |[1]|\n+---+---+---+",
    ] {
        assert_eq!(
            text.parse::<Tiles>().map(|tiles| tiles.to_string()).as_deref(),
            Ok("8 6 7/2 5 4/3 0 1"),
            "{text}"
        );
    }
}

#[test]
fn a_blank_is_found_under_numbers_of_two_digits() {
    let tiles: Tiles = " 1  2  3  4\n    5 10  7\n 8  9  6 11".parse().unwrap();
    assert_eq!(tiles.to_string(), "1 2 3 4/0 5 10 7/8 9 6 11");
}

#[test]
fn a_row_that_may_have_lost_its_spaces_gets_a_warning() {
    let warnings = |text| open("sliding", Some(text), 0).unwrap().warnings().len();
    assert_eq!([warnings("1 2 3\n4 5\n6 7 8"), warnings("1,2,3\n4,5,\n6,7,8")], [1, 0]);
}

#[test]
fn a_drawn_board_of_any_size_reads_back() {
    for (size, seed) in ["2x1", "1x5", "4x1", "2x2", "3x3", "5x2", "3x4", "5x5"].iter().zip(0..) {
        let name = format!("sliding:{size}");
        let position = open(&name, None, seed).unwrap();
        let drawn = [false, true]
            .map(|ascii| position.board().unwrap().text(TextStyle::new().ascii(ascii)));
        for text in drawn.into_iter().chain([position.position_text()]) {
            let again = open(&name, Some(&text), 0).map(|again| again.position_text());
            assert_eq!(again, Ok(position.position_text()), "{text}");
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (name, text, cause) in [
        ("sliding:15", "", "sliding:4x4"),
        ("sliding", "", "rows from the top"),
        ("sliding", "1 2 3/4 5 5/7 8 0", "tile 5 is there twice, and tile 6 is missing"),
        ("sliding", "1 2 3/4 5 6/7 18 0", "tile 18 is too high"),
        ("sliding", "1 2 3/4 5 6/7 ? 0", "`?` is not a tile"),
        ("sliding", "1 2 3 4/5 6/7 8 0", "4, 2, 3 cells"),
        ("sliding", "1 2 3 4 5 6 7 8", "where the gap is"),
        ("sliding", "1 2 3 4 5 0", "do not make a square"),
        ("sliding:2x3", "1 2 3/4 5 0", "of 3x2, and not of 2x3"),
    ] {
        let error = open(name, Some(text), 0).err().unwrap_or_default();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
