//! Typed graphs: every way of writing one, and what must not be guessed at.

use plyworks_registry::{Algorithm, Error, PathFinding, Position, Registry, Request, Start};

fn open(text: &str, options: &[(&str, &str)]) -> Result<Position, Error> {
    let mut start = Start::default();
    start.position = Some(text.into());
    start.options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Registry::new().with(plyworks_graph::definition()).open("graph", &start)
}

fn solve(position: &Position, algorithm: Algorithm) -> PathFinding {
    let mut request = Request::default();
    request.algorithm = Some(algorithm);
    position.puzzle().unwrap().solve(&request).unwrap()
}

#[test]
fn every_spelling_gives_the_same_graph() {
    let one_way = "start: S\ngoal: G\nA: G 2.5\nG:\nS: A 1, G 4";
    let spellings = [
        "S -> A 1; A -> G 2.5; S -> G 4",
        "S->A:1, A->G=2.5, S->G (4)",
        "```\n# roads\r\nS → A 1  // short\r\nG <- A 2.50\r\n\r\nS --> G 4e0\r\n```",
        "Edges:\n- S -> A, 1\n- A -> G, 2.5\n- S\u{a0}-> G, 4",
        "S: A(1), G(4)\nA: G(2.5)",
        "S A 1\nA G 2.5\nS G 4",
        "(S, A, 1),\n(A, G, 2.5),\n(S, G, 4)",
        "\u{feff}Roads,,\n,,\nFrom,To,Distance (km)\n\"S\",\"A\",1\nA,G,2.5\nS,G,4",
        "cost;target;source\n1;A;S\n2,5;G;A\n4;G;S",
        "\tS\tA\tG\nS\t0\t1\t4\nA\t\t0\t2.5\nG\tinf\t-\t0",
        "| from | to | cost |\n|---|---|---|\n| S | A | 1 |\n| A | G | 2.5 |\n| S | G | 4 |",
        "import math\ngraph = {\n  'S': {'A': 1, 'G': 4},  # two\n  'A': {'G': 2.5},\n  'G': {},\n}",
        "{'S': [('A', 1), ('G', 4)], 'A': [(2.5, 'G')], 'G': None}",
        "roads = Graph(dict(S=dict(A=1, G=4), A=dict(G=2.5)))",
        r#"{"S": {"\u0041": {"weight": 1}, "G": {"weight": 4}}, "A": {"G": {"weight": 2.5}}}"#,
        r#"{"edges": [["S", "A", 1], ["A", "G", 2.5], ["S", "G", 4]], "start": "S", "goal": "G"}"#,
        "{('S', 'A'): 1, ('A', 'G'): 2.5, ('S', 'G'): 4}",
    ];
    for text in spellings {
        let graph = open(text, &[]).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(graph.position_text(), one_way, "{text}");
    }
}

#[test]
fn every_spelling_gives_the_same_estimates() {
    let written = "start: S\ngoal: G\nG: S 3\nS: G 3\nh(G) = 0, h(S) = 2";
    let spellings = [
        "S - G 3\nh(S) = 2\nh(G) = 0",
        "S-G 3, h(S)=2",
        "S <-> G 3; h(S): 2",
        "S – G 3\nh: S 2, G 0",
        "S -- G 3\nHeuristic:\nS: 2\nG = 0",
        "from,to,cost\nS,G,3\nG,S,3\n\nnode,h\nS,2",
        "g = UndirectedGraph({'S': {'G': 3}})\nh = {'S': 2, 'G': 0}",
    ];
    for text in spellings {
        let graph = open(text, &[]).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (graph.position_text().as_str(), graph.warnings()),
            (written, &[][..]),
            "{text}"
        );
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    let lines = [
        ("A - G -3", "negative"),
        ("A,G,-3", "negative"),
        ("h(A) = −1", "negative"),
        ("A - G 1,500", "could be a node, a cost"),
        ("1 - 2, 75", "could be a node, a cost"),
        ("A: 3", "could be a node, a cost"),
        ("A;G;1,500", "could be 1500 or 1.5000"),
        ("A 3", "an edge or an estimate"),
        ("A - G 75 km", "one node"),
        ("A - G $7", "one node"),
        ("Room 1 - Room 2", "one node"),
        ("S -> A -> G", "one node"),
        ("G: A S", "one node"),
        ("G: S Arad", "one node"),
        ("A -3-> G", "one node"),
        ("S-A-G", "neither an edge"),
        ("My graph", "neither an edge"),
        ("A - G inf", "∞"),
        ("A - G 1e99", "1e15"),
        ("h(Z) = 1", "no node `Z`"),
        ("h(A) = 1, h(A) = 2", "1 already"),
        ("h: A 1; G - h 1", "`h` is a node"),
        ("A,G,1,2", "more cells"),
    ];
    for (line, cause) in lines {
        let error = open(&format!("S - A 1\n{line}\nA - G 1"), &[]).unwrap_err().to_string();
        assert!(error.starts_with("line 2: ") && error.contains(cause), "{line}: {error}");
    }
    let programs = [
        ("{'S': {'G': 1},\n 'S': {'A': 1}}", "twice"),
        ("{'S':\n {'G': None}}", "has to be a number"),
        ("{'S':\n {'G': -1}}", "negative"),
        ("\n{'S': ('G', 3)}", "edges are written"),
        ("{'S':\n {'G': 1}", "the text ends"),
        (&format!("\n{}", "[".repeat(100_000)), "too deeply"),
    ];
    for (text, cause) in programs {
        let error = open(text, &[]).unwrap_err().to_string();
        assert!(error.starts_with("line 2: ") && error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn an_edge_is_not_taken_for_a_heading() {
    let graph = open("Arc - S\nArc - Start\nStart - End\nEnd → H\nH → N\nN → G", &[]).unwrap();
    assert_eq!(solve(&graph, Algorithm::Ucs).line, ["Arc", "Start", "End", "H", "N", "G"]);
}

#[test]
fn what_is_assumed_is_said() {
    let texts = [
        ("S,G,3", "one-way"),
        ("S - G 3; G - S 4", "both 3 and 4"),
        ("S - A; A - G 3", "cost 1"),
        ("S - A 1; a - G 3", "two nodes"),
        ("S,Bath,1\nBath.,G,3", "two nodes"),
        ("S - A 1; A - G 3; h(S) = 1", "no estimate is given for A"),
    ];
    for (text, warning) in texts {
        assert!(open(text, &[]).unwrap().warnings().concat().contains(warning), "{text}");
    }
    let both_ways = open("G,S,3", &[("undirected", "")]).unwrap();
    assert_eq!(
        (both_ways.warnings(), solve(&both_ways, Algorithm::Ucs).cost()),
        (&[][..], Some(3.0))
    );
}

#[test]
fn any_name_reads_back_and_no_text_panics() {
    let pieces: Vec<_> = "A|G|S|h|H|1|2.5|-|->|<|>|,|;|:|=|(|)|[|]|{|}|\"|'|“|é|→|#|//|\\|\t| | |\n|start|goal|inf|h(|from|to|dict(".split('|').collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut junk = |most| {
        String::from_iter((0..rng.usize(1..most)).map(|_| pieces[rng.usize(..pieces.len())]))
    };
    for _ in 0..3000 {
        let texts = [
            junk(12),
            format!("S - G 1\n{}", junk(9)),
            format!("{{'S': {{'G': 1, {:?}: 2}}}}\nh = {{'S': 1}}", junk(5)),
        ];
        for text in texts.iter().filter_map(|text| Some(open(text, &[]).ok()?.position_text())) {
            let again = open(&text, &[]).map(|graph| graph.position_text());
            assert_eq!(again.as_ref(), Ok(&text), "{text}");
        }
    }
}

#[test]
fn decimal_costs_tie_as_on_paper_and_numbered_names_sort_as_numbers() {
    let order = |text| {
        let traced = open(text, &[]).unwrap().puzzle().unwrap().trace(&Request::default()).unwrap();
        (traced.trace.order().join(" "), traced.finding.cost())
    };
    assert_eq!(
        order("S -> X 0.1; X -> A 0.2; S -> B 0.3; B -> G 0.84"),
        ("S X A B G".into(), Some(1.14))
    );
    assert_eq!(order("S -> n10, N9, n2; n10 -> G").0, "S n2 N9 n10 G");
}

#[test]
fn a_path_of_twenty_thousand_edges_needs_no_deep_stack() {
    let text: String = (0..20_000).map(|node| format!("{node} - {} 2\n", node + 1)).collect();
    let chain = open(&text, &[("from", "0"), ("to", "20000")]).unwrap();
    for algorithm in [Algorithm::Dfs, Algorithm::Ucs, Algorithm::Bidirectional] {
        assert_eq!(solve(&chain, algorithm).cost(), Some(40_000.0));
    }
}
