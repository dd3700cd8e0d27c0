//! Trees as programs and books write them, against the same trees in plain brackets.

use fastrand::Rng;
use itertools::Itertools;
use plyworks_search::chance::ChanceSearch;
use plyworks_search::tree::{Layer, Tree};

/// A tree with a name on each node.
struct Named(String, i32, Vec<Named>);

/// Spells an inner node from its name and its children, and a leaf from its name and its value.
type Spelling = (fn(&str, Vec<String>) -> String, fn(&str, i32) -> String);

impl Named {
    fn random(rng: &mut Rng, name: String, depth: u32) -> Self {
        let width =
            if depth > 0 && (name.len() == 1 || rng.u8(..4) > 0) { rng.u8(1..4) } else { 0 };
        let children =
            (0..width).map(|place| Self::random(rng, format!("{name}{place}"), depth - 1));
        let children = children.collect();
        Self(name, rng.i32(-9..99), children)
    }

    fn spelt(&self, spelling @ (inner, leaf): Spelling) -> String {
        match &self.2[..] {
            [] => leaf(&self.0, self.1),
            children => {
                inner(&self.0, children.iter().map(|child| child.spelt(spelling)).collect())
            }
        }
    }

    /// Each node, with its name, its children's names and its value.
    fn rows(&self) -> Vec<(&str, Vec<&str>, i32)> {
        let own = (self.0.as_str(), self.2.iter().map(|child| child.0.as_str()).collect(), self.1);
        std::iter::once(own).chain(self.2.iter().flat_map(Self::rows)).collect()
    }
}

fn clean(text: &str) -> String {
    text.parse::<Tree>().unwrap_or_else(|error| panic!("{text}\n{error}")).to_string()
}

fn below(children: Vec<String>, first: &str, others: &str) -> String {
    let indented =
        |child: &String| format!("\n{first}{}", child.replace('\n', &format!("\n{others}")));
    children.iter().map(indented).collect()
}

#[test]
fn every_spelling_of_a_random_tree_reads_as_its_brackets() {
    let brackets: Spelling = (|n, c| format!("{n}[{}]", c.join(",")), |n, v| format!("{n}={v}"));
    let spellings: [Spelling; 11] = [
        brackets,
        (|n, c| format!("({n} {})", c.join(" ")), |n, v| format!("({n} {v})")),
        (|n, c| format!("['{n}', {}]", c.join(", ")), |n, v| format!("('{n}', {v})")),
        (|n, c| format!("('{n}', [{}])", c.join(", ")), |n, v| format!("('{n}', {v})")),
        (|n, c| format!("{{'{n}': [{}]}}", c.join(", ")), |n, v| format!("{{'{n}': {v}}}")),
        (|n, c| format!("Node('{n}', [{}])", c.join(", ")), |n, v| format!("Node('{n}', {v})")),
        (
            |n, c| format!("Node('{n}', children=[{}])", c.join(", ")),
            |n, v| format!("Node(name='{n}', value={v}, children=[])"),
        ),
        (
            |n, c| {
                format!(
                    "{{\"name\": \"{n}\",\r\n\"value\": null, \"children\": [{}]}}",
                    c.join(",")
                )
            },
            |n, v| format!("{{\"value\": {v}, \"id\": \"{n}\"}}"),
        ),
        (|n, c| format!("{n}{}", below(c, "\t", "\t")), |n, v| format!("{n} {v}")),
        (|n, c| format!("{n}:{}", below(c, "  - ", "    ")), |n, v| format!("{n}: {v}")),
        (|n, c| format!("{n}{}", below(c, "├── ", "│   ")), |n, v| format!("{n} ({v})")),
    ];
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let tree = Named::random(&mut rng, "N".into(), 4);
        let mut texts = spellings.map(|spelling| tree.spelt(spelling)).to_vec();
        let entries: Spelling =
            (|n, c| format!("'{n}': {{{}}}", c.join(", ")), |n, v| format!("'{n}': {v}"));
        texts.push(format!("tree = {{{}}}", tree.spelt(entries)));

        let mut rows = tree.rows();
        rng.shuffle(&mut rows);
        let (leaves, inner): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.1.is_empty());
        let values = leaves.iter().map(|(name, _, value)| format!("{name:?}: {value}")).join(", ");
        let edges =
            inner.iter().map(|(name, children, _)| format!("{name:?}: {children:?}")).join(", ");
        let arrows =
            inner.iter().map(|(name, children, _)| format!("{name} -> {}", children.join(" ")));
        texts.extend([
            format!("{{{edges}, {values}}}"),
            format!("edges = {{{edges}}}\nvalues = {{{values}}}"),
            format!("{{\"tree\": {{{edges}}}, \"values\": {{{values}}}}}"),
            format!("{}\n{}", { arrows }.join("\n"), values.replace(", ", "\n")),
        ]);
        texts.iter().for_each(|text| assert_eq!(clean(text), tree.spelt(brackets), "{text}"));
    }
}

#[test]
fn wrappers_add_no_level() {
    for text in [
        "array([[4, 9],\n       [2, 7]], dtype=object)",
        "np.array([np.array([4, 9]), list([2, 7])])",
        "[[np.int64(4), Fraction(18, 2)], [\"2\", \"7\"]]",
        "```\n[[4,9],[2,7]] // sheet 4\n```",
        "Node(Node(Leaf(4), Leaf(9)), Node([2, 7]))",
        "T(None, [T(None, [T(4), T(9)]), T(None, [T(2), T(7)])])",
        "{children: [{children: [4, 9]}, [{value: 2}, {value: 7}]]}",
    ] {
        assert_eq!(clean(text), "[[4,9],[2,7]]", "{text}");
    }
    assert_eq!(clean("const tree =\n  [[4,9],[2,7]];"), "tree[[4,9],[2,7]]");
    assert_eq!(clean("'(A (B 4 9) 2)"), "A[B[4,9],2]");
    assert_eq!(clean("A -> B\nB -> D\nA -> C\nA -> D\nC = 2\nD = 4"), "A[B[D=4],C=2,D=4]");
    assert_eq!(clean("A\n  B: 4, 9\n  C 2 7"), "A[B[4,9],C[2,7]]");
    assert_eq!(
        clean("s = dict(A=dict(a='B', b='C'))\nu = dict(B=1, C=2)\ninitial = 'A'"),
        "A[B=1,C=2]"
    );
}

#[test]
fn a_node_with_one_child_stays_a_node() {
    for text in ["[[1,2]]", "[A[1,2]]", "A[[1,2]]", "[[3],[A[1,2],4]]", "[value=3,cost=4]"] {
        assert_eq!(clean(text), text);
    }
    assert_eq!(clean("(A (1 2) B (3 4))"), "[A[1,2],B[3,4]]");
    assert_eq!(clean("{A: 7}"), "[A=7]");
    assert_eq!(clean("node(a=1, b=2)"), "node[a=1,b=2]");
    assert_eq!(clean("A([1,2])"), "A[[1,2]]");
}

#[test]
fn nodes_may_say_who_moves() {
    for (text, value) in [
        ("min(max(4,9), max(2,7))", 7.0),
        ("min([4,9], [2,7])", 7.0),
        ("(min (max 4 9) (max 2 7))", 7.0),
        ("MinNode([MaxNode([4,9]), MaxNode([2,7])])", 7.0),
        ("min([max([4,9]), max([2,7])])", 7.0),
        ("{type: 'min', children: [[4,9], [2,7]]}", 7.0),
        ("A (MIN)\n  MAX B\n    4 9\n  C = max(2, 7)", 7.0),
        ("max(3, max(1, 8), min(5, 9))", 8.0),
        ("max(chance([1,3], [5,7]), 2)", 3.0),
        ("max(avg((0.25, 4), (0.75, 8)), chance({'0.1': 20, '0.9': 2}))", 7.0),
    ] {
        let tree: Tree = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        for tree in [tree.to_string().parse().unwrap(), tree] {
            let score = ChanceSearch::new(tree.chance_game()).run().unwrap().score.unwrap();
            assert_eq!(score.abs(), value, "{text} as {tree}");
        }
    }
}

#[test]
fn what_could_mean_two_trees_is_refused_with_the_cause() {
    for (text, cause) in [
        ("[[x,3],[2,4]]", "--unknown x"),
        ("((X 3) (2 4))", "`X` has no value"),
        ("[inf, 3]", "finite"),
        ("['1', 4, 9]", "name or a value"),
        ("Node(3, [1, 2])", "first leaf"),
        ("{value: 3, depth: 2}", "`depth`"),
        ("{tree: [[4,9],[2,7]], depth: 2}", "child of the root"),
        ("int tree[2][2] = {{3,5},{2,9}};", "declaration"),
        ("int values[4] = {3,5,6,9};", "declaration"),
        ("{value: 3, value: 2}", "already"),
        ("{'A': ['B'], 'B': ['C'], 'C': ['B']}", "below itself"),
        ("{'A': ['B', 'C'], 'B': 1}", "`C` has no value"),
        ("{'A': ['B'], 'B': 1, 'Z': 2}", "no node's child"),
        ("{'A': ['B'], 'B': 1, 'B': 2}", "twice"),
        ("{\"0\": [1, 2], \"1\": [5, 6], \"2\": [7, 8]}", "nodes or values"),
        ("A\n    B=1\n  C=2", "indented like none"),
        ("A\n  B=1\n\tC=2", "tabs"),
        ("A\n  B=1,5\n  C=2", "a point"),
        ("A\n  B[1]\n    C=2", "children already"),
        ("chance([0.5, 4], [0.5, 8])", "odds"),
    ] {
        let error = text.parse::<Tree>().map(|tree| tree.to_string()).expect_err(text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let error = Tree::read("min(1, 2)", &[Layer::Max]).unwrap_err().to_string();
    assert!(error.contains("the layers make it max"), "{error}");
}

/// A chance node above so many levels of chance in all, with its value times 60 for each.
fn gamble(rng: &mut Rng, levels: u32) -> (String, i64) {
    if levels == 0 {
        let leaf = rng.i64(-3..=3);
        return (leaf.to_string(), leaf);
    }
    let parts = rng.choice([[6, 54], [42, 18], [20, 40], [30, 30], [10, 50]]).unwrap();
    let children = parts.map(|part| (part, choice(rng, levels - 1)));
    let text = children.iter().map(|(part, (text, ..))| format!("{part}/60: {text}")).join(",");
    (format!("[{text}]"), children.iter().map(|(part, (_, value, _))| part * value).sum())
}

fn choice(rng: &mut Rng, levels: u32) -> (String, i64, usize) {
    let (texts, values): (Vec<_>, Vec<_>) = (0..3).map(|_| gamble(rng, levels)).unzip();
    let best = *values.iter().max().unwrap();
    (
        format!("[{}]", texts.join(",")),
        best,
        values.iter().position(|&value| value == best).unwrap(),
    )
}

#[test]
fn means_are_those_of_exact_fractions_and_the_first_of_equals_is_kept() {
    let mut rng = Rng::with_seed(2);
    for levels in (0..600).map(|round| 1 + round % 2) {
        let (text, value, place) = choice(&mut rng, levels);
        let tree = Tree::read(&text, &[Layer::Max, Layer::Chance]).unwrap();
        let search = || ChanceSearch::new(tree.chance_game());
        let no_most = plyworks_search::Real::new(f64::INFINITY).unwrap();
        for search in [
            search(),
            search().bounds((-3).into(), 3.into()),
            search().bounds((-3).into(), no_most),
        ] {
            let (report, trace) = search.trace(Default::default()).unwrap();
            assert_eq!(report.score, Some(value as f64 / 60_f64.powi(levels as i32)), "{text}");
            assert!(trace.nodes[trace.nodes[0].children[place]].on_best_line, "{text}");
        }
    }
}
