"""Evaluations, players and searches written in Python."""

import math
import random
import warnings
import zlib

import plyworks
import pytest
from own import Pile


def noise(position):
    return zlib.crc32(position.text().encode()) / 2**32 - 0.5


def negamax(position, depth, evaluate):
    if not depth:
        return evaluate(position)
    return max(
        -negamax(position.after(move), depth - 1, evaluate) for move in position.moves()
    )


@pytest.mark.parametrize("game", ["connect4", "mnk:3,3,3", "mnk:4,4,3"])
@pytest.mark.parametrize(
    "algorithm", ["minimax", "alphabeta", "table", "pvs", "mtdf", "sss"]
)
def test_floats_are_not_rounded(game, algorithm):
    start = plyworks.position(game)
    found = plyworks.analyze(start, algorithm=algorithm, depth=3, evaluation=noise)
    assert found.score == negamax(start, 3, noise)


def test_an_evaluation_sees_whole_positions_and_needs_no_algorithm_named():
    seen = []
    start = plyworks.position("chess", moves="e4")
    found = plyworks.analyze(start, depth=1, evaluation=lambda at: seen.append(at) or 0)
    assert found.algorithm == "deepening"
    assert {at.history()[1] for at in seen} == set(start.moves())
    assert all(at == plyworks.position("chess", moves=at.history()) for at in seen)


def test_huge_estimates_keep_their_order_and_prove_nothing():
    worth = {"1": 1e5, "2": 1e9, "3": 1e9 + 1}
    with warnings.catch_warnings(record=True):
        warnings.simplefilter("always")
        found = plyworks.analyze(
            "connect4",
            depth=1,
            evaluation=lambda at: -worth.get(at.history()[0], -math.inf),
        )
    assert (found.best_move, found.outcome) == ("3", "unknown")


def test_a_game_may_bring_its_evaluation():
    class Knowing(Pile):
        def evaluate(self):
            return 0.5 if self.left % 4 else -0.5

    assert plyworks.analyze(Knowing(102), depth=1).best_move == 2
    assert plyworks.analyze(Knowing(3), algorithm="engine", depth=2).best_move == 3


def test_players_of_every_kind_meet_in_a_tournament():
    def greedy(pile):
        return pile.left % 4 or 1

    knowing = plyworks.searcher(
        "alphabeta", depth=1, evaluation=lambda pile: min(pile.left % 4, 1)
    )
    table = plyworks.tournament(
        Pile(42), greedy, {"ours": knowing, "one": lambda _: 1}, games=4
    )
    points = {row.name: row.points for row in table.standings}
    assert points == {"greedy (Python)": 6, "ours": 6, "one": 0}


def test_one_players_evaluation_is_not_the_others():
    asked = []
    own = plyworks.searcher(
        "alphabeta", depth=1, evaluation=lambda at: asked.append(at) or 0
    )
    plyworks.match("tictactoe", own, "alphabeta:depth=1", games=1, opening_plies=0)
    assert {at.to_move() for at in asked} == {1}


def test_an_illegal_move_forfeits():
    with pytest.warns(plyworks.PlyworksWarning, match="illegal move"):
        result = plyworks.match("connect4", lambda _: 8, "random", games=2)
    assert result.losses == len(result.forfeits) == 2


def test_a_player_may_search():
    start = plyworks.position("tictactoe", moves="b2 a1")
    assert (
        plyworks.audit(
            start, lambda at: plyworks.solve(at, hash=1).best_move
        ).second.losses
        == 0
    )
    assert plyworks.grade("tictactoe", lambda _: "a1", ["b2", "a2 b2 a3"]).right == 2


def alphabeta(
    cuts=lambda alpha, beta: alpha >= beta, order=list, start=math.inf, is_deep=True
):
    def search(position, alpha=-math.inf, beta=math.inf):
        if not position.moves():
            return position.value()
        is_max = position.to_move() == 0
        best = -start if is_max else start
        if not is_deep:
            alpha, beta = (-math.inf, beta) if is_max else (alpha, math.inf)
        for move in order(position.moves()):
            best = (max if is_max else min)(
                best, search(position.after(move), alpha, beta)
            )
            alpha, beta = (
                (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
            )
            if cuts(alpha, beta):
                break
        return best

    return search


def test_right_searches_pass_under_their_conventions():
    assert plyworks.check_search(alphabeta())
    assert plyworks.check_search(alphabeta(), root="min", fail="hard")
    assert plyworks.check_search(alphabeta(lambda alpha, beta: alpha > beta), cut="gt")
    assert plyworks.check_search(alphabeta(order=reversed), direction="right")
    assert plyworks.check_search(alphabeta(lambda *_: False), against="minimax")

    def for_the_mover(position):
        return alphabeta()(position) * (1 - 2 * position.to_move())

    assert plyworks.check_search(for_the_mover, root="min", negamax=True)
    assert not plyworks.check_search(for_the_mover, root="min")


@pytest.mark.parametrize(
    ("search", "most_leaves", "words"),
    [
        (
            alphabeta(lambda alpha, beta: alpha > beta),
            3,
            "leaf 3, which alpha-beta prunes, because",
        ),
        (alphabeta(lambda *_: False), 3, "which alpha-beta prunes"),
        (alphabeta(lambda *_: True), 2, "never looked at leaf 2"),
        (
            alphabeta(order=reversed),
            2,
            "looked at leaf 2 when alpha-beta looks at leaf 1",
        ),
        (alphabeta(start=0), 2, "gave the root the value 0"),
        (alphabeta(is_deep=False), 3, "which alpha-beta prunes"),
    ],
)
def test_each_usual_slip_is_found_on_a_small_tree(search, most_leaves, words):
    for seed in random.Random(1).sample(range(1000), 3):
        verdict = plyworks.check_search(search, seed=seed)
        assert not verdict.passed and words in verdict.message
        assert verdict.tree.count(",") < most_leaves
        assert "<svg" in verdict._repr_html_()
