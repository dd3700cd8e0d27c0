"""The built-in games, from Python."""

import copy
import pickle
from pathlib import Path

import pandas
import plyworks
import pytest


def test_positions_never_change_and_transpositions_are_equal():
    start = plyworks.position("connect4")
    one = start.after(1).after("2").after(3)
    assert start.history() == [] and start.to_move() == 0
    assert {one} == {plyworks.position("connect4", moves=[3, 2, 1])}
    assert one != plyworks.position("connect4", moves="132")
    assert start != plyworks.position("connect4:6x7")
    assert plyworks.tree([1, 2]) != plyworks.tree([1, 3])
    assert one.board()[-1] == "xox...."
    with pytest.raises(AttributeError):
        start.game = "chess"


def test_every_game_pickles_and_can_be_searched():
    for game in plyworks.games():
        given = {"tree": "[[1,2],[3,4]]", "graph": "A - B\nB - C"}.get(game.name)
        ends = {"from_": "A", "to": "C"} if game.name == "graph" else {}
        position = plyworks.position(game.name, given, **ends)
        position = position.after(position.moves()[0]) if position.moves() else position
        again = pickle.loads(pickle.dumps(position))
        assert again == position == copy.deepcopy(position), game.name
        assert again.moves() == position.moves()
        assert plyworks.solve(position, nodes=10, hash=1).exit_status in (0, 3)


def test_a_stored_pickle_of_a_position_opens():
    sample = Path(__file__).parents[3] / "tests/stored/position-1.pickle"
    position = pickle.loads(sample.read_bytes())
    assert position == plyworks.position("chess", moves="e4 e5")
    assert position.history() == ["e2e4", "e7e5"]


def test_a_position_keeps_its_own_way_of_writing_moves():
    with pytest.warns(plyworks.PlyworksWarning, match="from 0"):
        position = plyworks.position("connect4", moves="0", origin=0)
    assert position.board()[-1] == "x......"
    assert [position.after(move).board()[-1] for move in position.moves()][
        1
    ] == "xo....."
    german = plyworks.position("chess", moves="Sf3", letters="de")
    assert pickle.loads(pickle.dumps(german)).after("Sf6").history() == ["g1f3", "g8f6"]


def test_published_counts():
    assert plyworks.census("tictactoe").games == 255_168
    assert plyworks.perft("chess", 3).nodes == 8902
    assert plyworks.perft(plyworks.position("chess", "kiwipete"), 2).nodes == 2039
    assert plyworks.perft(plyworks.position("tictactoe", moves="b2"), 2).nodes == 8 * 7
    assert len(plyworks.command("tour list", size=(3, 4))) == 16
    assert len(plyworks.tour(8, closed=True).squares) == 64
    mate = plyworks.command("chess mate", within=2, fen="kbK5/pp6/1P6/8/8/8/8/R7 w - -")
    assert mate.keys == ["a1a6"]


def test_rows_go_into_pandas():
    comparison = plyworks.compare(
        "tictactoe", algorithms=["minimax"], depth=range(1, 4)
    )
    table = pandas.DataFrame(comparison.rows)
    assert list(table.leaves) == [9, 72, 504]
    assert list(table.columns[:2]) == ["depth", "algorithm"]
    assert "504" in repr(comparison)
    assert pickle.loads(pickle.dumps(comparison)).rows[0].leaves == 9


def test_results_draw_themselves(tmp_path):
    traced = plyworks.trace(plyworks.tree("[[3,12,8],[2,4,6],[14,5,2]]"))
    assert traced.pruned_leaves == [5, 6]
    for result in traced, plyworks.compare("nim:2,2"), plyworks.tour(5):
        assert "<svg" in result._repr_html_()
    assert "<svg" in plyworks.position("chess")._repr_svg_()
    assert "srcdoc" in traced.page()._repr_html_()
    assert plyworks.tour(4)._repr_html_() is None
    assert plyworks.tour(4).exit_status == 1
    plyworks.trace(plyworks.tree([1, 2]), output=tmp_path / "tree.dot")
    assert "digraph" in (tmp_path / "tree.dot").read_text()


def test_files_are_read_as_the_command_line_reads_them(tmp_path):
    (tmp_path / "tree.txt").write_text("[[3,12],[2,4]]", encoding="utf-16")
    assert plyworks.solve("tree", file=tmp_path / "tree.txt").score == 3
    (tmp_path / "book.txt").write_text("x../.../...\n")
    solved = plyworks.solve("tictactoe", positions=tmp_path / "book.txt")
    assert [line.outcome for line in solved] == ["draw"]
    games = tmp_path / "games.toml"
    plyworks.match(
        "tictactoe",
        "random",
        "random",
        games=2,
        openings=tmp_path / "book.txt",
        output=games,
    )
    assert games.read_text().count("x../.../...") == 2


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: plyworks.position("chesss"), "did you mean `chess`"),
        (lambda: plyworks.position("connect4").after(9), "9"),
        (lambda: plyworks.solve("tictactoe", dept=3), "did you mean `depth`"),
        (lambda: plyworks.solve("tictactoe", depth=-1), "a depth is"),
        (lambda: plyworks.solve("tictactoe", hash=10**12), "memory"),
        (lambda: plyworks.solve(plyworks.tree([1]), position="[2]"), "already"),
        (lambda: plyworks.compare("tictactoe", depth=range(1, 9, 2)), "rises by 1"),
        (lambda: plyworks.tree([[1, 2], []]), ""),
        (lambda: plyworks.tree([[1]]).value(), "only a leaf"),
    ],
)
def test_bad_input_is_a_value_error(call, cause):
    with pytest.raises(ValueError, match=cause or None):
        call()


def test_a_long_proof_fits_into_the_stack_of_an_unoptimised_build():
    assert plyworks.solve("mnk:20,20,6", nodes=1000, threads=1).outcome == "unknown"
