//! The benchmark's node count, which changes only when the engine searches differently.

use plyworks_chess_engine::Bench;
use plyworks_search::Limits;
use plyworks_search::engine::Techniques;

/// The count is that of `plyworks bench --depth 9`. Change it only together with a
/// change that is meant to alter the search or the evaluation.
#[test]
fn the_node_count_is_the_pinned_one() {
    let mut limits = Limits::default();
    limits.depth = Some(9);
    let bench = Bench::run(Techniques::ALL, &limits);
    assert_eq!((bench.nodes, bench.stop), (112_693, None));
}
