"""Games and puzzles written in Python."""

from collections import namedtuple

import plyworks
import pytest
from own import Noughts, Pile

EXACT = [
    "minimax",
    "negamax",
    "alphabeta",
    "ordered",
    "table",
    "deepening",
    "pvs",
    "mtdf",
    "sss",
    "pns",
    "solver",
]


@pytest.mark.parametrize("algorithm", EXACT)
def test_every_exact_algorithm_agrees_with_the_theory(algorithm):
    for left in range(1, 11):
        solution = plyworks.solve(Pile(left), algorithm=algorithm)
        assert solution.outcome == ("win" if left % 4 else "loss")
        assert solution.best_move == left % 4 or not left % 4
        assert sum(solution.line) == left


@pytest.mark.parametrize("algorithm", ["mcts", "greedy", "engine"])
def test_the_other_algorithms_take_a_win(algorithm):
    assert plyworks.analyze(Pile(3), algorithm=algorithm, nodes=500).best_move == 3


def test_tic_tac_toe_has_its_published_counts_and_its_own_moves():
    census = plyworks.census(Noughts())
    assert (census.games, census.positions) == (255_168, 5478)
    assert plyworks.compare(Noughts(), algorithms=["alphabeta"]).rows[0].nodes == 18_297
    assert plyworks.check(Noughts(), games=20).slip is None
    position = Noughts("xx.oo....")
    assert plyworks.solve(position, goal="fastest").line == [(0, 2)]
    assert {
        one.move for one in plyworks.solve(position, all_moves=True).all_moves
    } == set(position.moves())
    assert plyworks.trace(position, depth=1).steps[1].path == [(0, 2)]
    lost = plyworks.audit(Noughts(), lambda game: game.moves()[0]).first.lost_games[0]
    assert lost[0] == (0, 0)


def test_positions_whose_hashes_collide_are_told_apart():
    class Colliding(Pile):
        def __hash__(self):
            return 0

    assert [plyworks.solve(Colliding(left)).outcome for left in (20, 21)] == [
        "loss",
        "win",
    ]


def test_plain_objects_will_do_for_positions_and_moves():
    class Take:
        def __init__(self, count):
            self.count = count

    class Plain:
        def __init__(self, pile):
            self.pile, self.to_move, self.outcome = pile, pile.to_move, pile.outcome

        def moves(self):
            return map(Take, self.pile.moves())

        def after(self, take):
            return Plain(self.pile.after(take.count))

    game = Plain(Pile(10))
    assert plyworks.solve(game).best_move.count == 2
    assert plyworks.analyze(game, depth=6).best_move.count == 2
    assert (
        plyworks.match(
            game, lambda at: list(at.moves())[-1], "random", games=4
        ).forfeits
        == []
    )
    for call in plyworks.census, lambda game: plyworks.solve(game, algorithm="table"):
        with pytest.raises(ValueError, match="hashed"):
            call(game)


def test_check_finds_a_position_without_a_move():
    class Stuck(Pile):
        def outcome(self):
            return None

    slip = plyworks.check(Stuck(4)).slip
    assert slip.kind == "no-moves" and sum(slip.moves) == 4


def test_a_scored_game_has_a_margin():
    class Ends(namedtuple("Ends", "coins lead side")):
        """Take a coin from either end."""

        def to_move(self):
            return self.side

        def moves(self):
            return ["left", "right"]

        def after(self, end):
            coin, *rest = self.coins if end == "left" else self.coins[::-1]
            return Ends(tuple(rest), -self.lead - coin, 1 - self.side)

        def outcome(self):
            return (
                None
                if self.coins
                else ["draw", "win", "loss"][(self.lead > 0) - (self.lead < 0)]
            )

        def margin(self):
            return self.lead

    solution = plyworks.solve(Ends((8, 15, 3, 7), 0, 0), goal="margin")
    assert (solution.margin, solution.best_move) == (22 - 11, "right")


class BookTree:
    """The two-ply game of Russell and Norvig, in the form of aima-python."""

    initial = ""
    leaves = ((3, 12, 8), (2, 4, 6), (14, 5, 2))

    def to_move(self, state):
        return "MIN" if len(state) == 1 else "MAX"

    def actions(self, state):
        return "012" if state else "cba"

    def result(self, state, move):
        return state + move

    def terminal_test(self, state):
        return len(state) == 2

    def utility(self, state, player):
        return self.leaves["abc".index(state[0])][int(state[1])] * (
            1 if player == "MAX" else -1
        )


def test_an_aima_game_keeps_its_utilities():
    solution = plyworks.solve(plyworks.from_aima(BookTree()))
    assert (solution.score, solution.line) == (3, ["a", "0"])
    with pytest.raises(ValueError, match="payoffs=True"):
        plyworks.solve(plyworks.from_aima(BookTree(), payoffs=False))


def test_an_aima_state_with_a_dict_in_it_has_a_key():
    State = namedtuple("State", "to_move board")

    class Book:
        initial = State("X", {})

        def to_move(self, state):
            return state.to_move

        def actions(self, state):
            return [at for at in range(3) if at not in state.board]

        def result(self, state, at):
            return State(
                "O" if state.to_move == "X" else "X", state.board | {at: state.to_move}
            )

        def terminal_test(self, state):
            return len(state.board) == 3

        def utility(self, state, player):
            return 0

    assert plyworks.census(plyworks.from_aima(Book())).positions == 1 + 3 + 6 + 3


class Doubling:
    def start(self):
        return 1

    def successors(self, number):
        return [(after, 1) for after in (number + 1, number * 2) if after <= 24]

    def is_goal(self, number):
        return number == 24

    def goals(self):
        return [24]

    def predecessors(self, number):
        return [
            (before, 1)
            for before in range(1, number)
            if number in (before + 1, before * 2)
        ]


@pytest.mark.parametrize(
    "algorithm", ["bfs", "iddfs", "ucs", "astar", "idastar", "bidirectional"]
)
def test_a_puzzle_gets_every_search_for_a_path(algorithm):
    found = plyworks.solve(Doubling(), algorithm=algorithm)
    assert (found.cost, found.line) == (5, [2, 3, 6, 12, 24])


def test_a_heuristic_and_an_aima_problem():
    class Problem:
        initial = (0, 0)

        def actions(self, state):
            return [(0, 1), (1, 0), (0, -1), (-1, 0)]

        def result(self, state, step):
            return state[0] + step[0], state[1] + step[1]

        def goal_test(self, state):
            return state == (-2, 3)

        def path_cost(self, cost, *_):
            return cost + 0.5

        def h(self, node):
            return (abs(node.state[0] + 2) + abs(node.state[1] - 3)) / 2

    puzzle = plyworks.from_aima(Problem())
    informed, blind = (
        plyworks.solve(puzzle),
        plyworks.solve(puzzle, heuristic=lambda _: 0),
    )
    assert informed.cost == blind.cost == 2.5 and informed.expanded < blind.expanded
    assert plyworks.trace(puzzle).order[-1] == (-2, 3)
