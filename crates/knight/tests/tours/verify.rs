//! The verifier, on tours written out here.

use plyworks_knight::verify;

use super::*;

fn fault(text: &str) -> Option<String> {
    verify(text, None).unwrap_or_else(|error| panic!("{text}: {error}")).fault
}

#[test]
fn one_tour_is_read_in_every_form() {
    for text in [
        "1 4 7 10\n12 9 2 5\n3 6 11 8",
        "\u{feff}0,3,6,9\r\n11,8,1,4\r\n\r\n2,5,10,7\r\n",
        "\"01\";\"04\";\"07\";\"10\"\n12\t09\t02\t05\n3-6-11-8",
        "1.0 4.0 7.0 1.0e+01\n12. 9. 2. 5.\n3 6 11 8",
        "[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]",
        "Tour 1 of 4x3, from a3:\n+--+--+--+--+\n| 1| 4| 7|10|\n|12| 9| 2| 5|\n| 3| 6|11| 8|\n+--+",
        "3 │ 1 4 7 10\n2 │ 12 9 2 5\n1 │ 3 6 11 8\n  └───\n  a b c d",
        "   0 1 2 3\n0: 1 4 7 10\n1: 12 9 2 5\n2: 3 6 11 8",
        "##########\n# 1 4 7 10 #\n# 12 9 2 5 #\n# 3 6 11 8 #\n##########",
        "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2",
        "1. Na3 2. Nc2 3. Na1 Nb3-d2, B1 -> c3 d1 b2 d3 c1 a2",
        "(1,1) (2,3) (3,1) (1,2) (2,4) (3,2) (1,3) (3,4) (2,2) (1,4) (3,3) (2,1)",
        "0 0\n1 2\n2 0\n0 1\n1 3\n2 1\n0 2\n2 3\n1 1\n0 3\n2 2\n1 0",
        r#"{"squares":["a3","c2","a1","b3","d2","b1","c3","d1","b2","d3","c1","a2"]}"#,
        "4 3 1 3\n25025036146\n",
        "4 3 1 3\r25025036146\r",
    ] {
        let verdict = verify(text, None).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((verdict.fault, verdict.size.to_string()), (None, "4x3".into()), "{text}");
        assert!(!verdict.is_closed, "{text}");
    }
}

#[test]
fn the_first_fault_is_named() {
    for (text, reason) in [
        ("1 4 7 10\n12 9 2 6\n3 5 11 8", "from 4 on b3 to 5 on b1 is not a knight's move"),
        ("1 4 7 10\n12 9 2 5\n3 6 11 7", "c3 and d1 both have the number 7"),
        ("1 4 7 10\n12 9 2 5\n3 6 11 13", "no square has the number 8"),
        ("1 4 7 0\n0 9 2 5\n3 6 0 8", "only 9 of the 12 squares are visited: d3 is not"),
        ("1 4 7 10\nNA 9 2 5\n3 6 11 8", "only 11 of the 12 squares are visited: a2 is not"),
        ("1 2 3\n4 5 6\n7 8 9", "from 1 on a3 to 2 on b3 is not a knight's move"),
        ("a1 b3 a1", "3 on a1 comes back to a visited square"),
        ("4 3 1 3\n20", "jump 2, from c2, leaves the board"),
    ] {
        assert_eq!(fault(text).as_deref(), Some(reason));
    }
}

#[test]
fn a_ring_with_a_hole_is_closed_whether_or_not_it_names_its_start_again() {
    assert!(verify("1 4 7\n6 # 2\n3 8 5", None).unwrap().is_closed);
    let ring = board("3x3").without(squares("b2")).unwrap();
    for text in ["a3 c2 a1 b3 c1 a2 c3 b1", "a3 c2 a1 b3 c1 a2 c3 b1 a3"] {
        assert!(verify(text, Some(&ring)).unwrap().is_closed, "{text}");
        assert!(fault(text).is_some(), "{text}");
    }
}

#[test]
fn random_text_never_panics() {
    let words = ["1", "2", "3", "0", "12", "4294967295", "a1", "b3", "zz9", "#", ".", "-1", "x"];
    let gaps = [" ", " ", "\n", "\n", ",", "]", "(", "é"];
    let mut random = fastrand::Rng::with_seed(3);
    let (mut read, small) = (0, board("2x2"));
    for _ in 0..20_000 {
        let word = |_| [random.choice(words).unwrap(), random.choice(gaps).unwrap()].concat();
        let text: String = (0..read % 12).map(word).collect();
        read += 1 + usize::from(verify(&text, Some(&small).filter(|_| random.bool())).is_ok());
    }
    assert!(read > 21_000);
}
