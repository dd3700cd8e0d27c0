//! Trees as people type them.

use plyworks_search::tree::Layer::{Chance, Max};
use plyworks_search::tree::{Tree, TreeError};
use proptest::prelude::*;

mod support;

fn clean(text: &str) -> String {
    text.parse::<Tree>().unwrap_or_else(|error| panic!("{text}: {error}")).to_string()
}

#[test]
fn ordinary_spellings_read_like_the_clean_one() {
    for text in [
        "((3 12) (-2.5 4))",
        "{{3,12},{−2.5,4}}",
        "[[3, 12,], [–2.5, 4,],];",
        "\u{feff}[\r\n [3,12]\r\n\r\n [-2.5,4]\r\n]\r\n",
        "[[+3;12.0];[-5/2;4]]",
        "# sheet 4\n[(3\u{a0}12)(-2.5\t4)] # done",
    ] {
        assert_eq!(clean(text), "[[3,12],[-2.5,4]]");
    }
}

#[test]
fn names_and_estimates_are_kept() {
    assert_eq!(
        clean("A: [B = [x: 3, 'two words'=?], C=5[2], =1(7), D [8]]"),
        "A[B[x=3,\"two words\"=?],C=5[2],=1[7],D[8]]"
    );
    let built = Tree::from_leaves(&[2, 2], "3 12 ? y=4", &[]).unwrap();
    assert_eq!(built.to_string(), "[[3,12],[?,y=4]]");
}

#[test]
fn a_letter_that_the_user_has_taken_is_not_handed_out() {
    let tree: Tree = "[[1,2],A[3,C=4],[5]]".parse().unwrap();
    let (_, trace) = support::search(&tree)
        .trace(&plyworks_search::textbook::Minimax, Default::default())
        .unwrap();
    let names: Vec<_> = trace.nodes.iter().map(|node| node.name.as_str()).collect();
    assert_eq!(names, ["B", "D", "#1", "#2", "A", "#3", "C", "E", "#5"]);
}

#[test]
fn a_mistake_gets_its_place_and_its_cause() {
    for (text, line, column, cause) in [
        ("", 1, 1, "no tree"),
        ("[[1,2],\r\n [3", 2, 2, "never closed"),
        ("[1,[]]", 1, 4, "empty"),
        ("[1,2)", 1, 5, "expected `]`"),
        ("[1,2]]", 1, 6, "closes nothing"),
        ("[1,2],[3,4]", 1, 7, "outer pair"),
        ("[1,,2]", 1, 4, "expected a number"),
        ("[é=1,x,2]", 1, 6, "`x` has no value"),
        ("[1.2.3]", 1, 2, "not a number"),
        ("[1/0]", 1, 2, "between"),
        ("[1,5; 2,5]", 1, 5, "mixes its separators"),
        ("[3 12; 2 4]", 1, 6, "mixes its separators"),
        ("[1,000, 2]", 1, 4, "thousands"),
        ("[A=5 [1,2]]", 1, 6, "estimate"),
        ("[5[1,2]]", 1, 3, "estimate"),
        ("[0.5: 1, 0.5: 2]", 1, 2, "chance node"),
    ] {
        let Err(TreeError::Syntax(error)) = text.parse::<Tree>() else { panic!("{text} is read") };
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
    let shown = "[1,2)".parse::<Tree>().unwrap_err().to_string();
    assert!(shown.ends_with("\n  [1,2)\n      ^"), "{shown}");
}

#[test]
fn odds_must_be_whole_and_add_up() {
    for (text, cause) in
        [("[0.5: 1, 2]", "or to none"), ("[0.33: 1, 0.66: 2]", "0.99"), ("[0: 1, 1: 2]", "above 0")]
    {
        assert!(Tree::read(text, &[Chance, Max]).unwrap_err().to_string().contains(cause));
    }
    assert_eq!(
        Tree::read("[25%: 1, 3/4: a=2]", &[Chance]).unwrap().to_string(),
        "[0.25: 1,0.75: a=2]"
    );
}

#[test]
fn trees_past_the_limits_are_refused() {
    let deep = "[".repeat(1_000_000) + "1" + &"]".repeat(1_000_000);
    assert!(deep.parse::<Tree>().unwrap_err().to_string().contains("at most 200 levels"));
    let deepest = "{children: [".repeat(200) + "1" + &"]}".repeat(200);
    assert_eq!(deepest.parse::<Tree>().unwrap().depth(), 200);
    for deep in ["a=".repeat(100_000) + "1", "Node(".repeat(400) + "1" + &")".repeat(400)] {
        assert!(deep.parse::<Tree>().unwrap_err().to_string().contains("at most 200 levels"));
    }
    assert_eq!(Tree::random(&[usize::MAX; 3], 0..=9, 1, &[]).unwrap_err(), TreeError::TooLarge);
    assert!(
        Tree::from_leaves(&[3, 3], "1 2", &[]).unwrap_err().to_string().contains("9 leaves, but 2")
    );
}

proptest! {
    #![proptest_config(support::seeded(20_000))]

    #[test]
    fn mangled_text_is_refused_or_reads_back_the_same(text in r#"\[([\[\](),;:=? 0-3.\-/%ax"'é#\n−]|\[1,2\]|,a=3){0,12}\]"#) {
        if let Ok(tree) = Tree::read(&text, &[Chance]) {
            prop_assert_eq!(Tree::read(&tree.to_string(), &[Chance]).unwrap().to_string(), tree.to_string());
        }
    }
}
