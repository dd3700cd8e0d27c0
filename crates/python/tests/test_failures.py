"""Whatever the user's code does, the interpreter lives on."""

import _thread
import subprocess
import sys
import threading
import traceback
from pathlib import Path

import plyworks
import pytest
from own import Endless, Pile


class Mine(Exception):
    pass


def explode(*_):
    raise Mine("mine")


def broken(**methods):
    return type("Broken", (Pile,), methods)(9)


VERBS = [
    plyworks.solve,
    plyworks.analyze,
    plyworks.compare,
    plyworks.trace,
    plyworks.census,
    plyworks.check,
    lambda game: plyworks.match(game, "level:3", "mcts", threads=2),
    lambda game: plyworks.audit(game, "solver"),
]


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("method", ["moves", "after", "outcome", "to_move"])
def test_an_exception_comes_out_as_itself(verb, method, capfd):
    def at_last(self, *arguments):
        return explode() if self.left < 4 else getattr(Pile, method)(self, *arguments)

    with pytest.raises(Mine) as caught:
        verb(broken(**{method: at_last}))
    assert traceback.extract_tb(caught.tb)[-1].name == "explode"
    assert capfd.readouterr().err == ""


def test_so_does_one_in_a_function():
    for call in (
        lambda: plyworks.analyze("chess", evaluation=explode),
        lambda: plyworks.tournament("tictactoe", explode, "random", "greedy"),
        lambda: plyworks.check_search(explode),
    ):
        with pytest.raises(Mine):
            call()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: plyworks.solve(broken(to_move=lambda _: "X")), "0 or 1, not 'X'"),
        (lambda: plyworks.solve(broken(outcome=lambda _: False)), "or None, not False"),
        (lambda: plyworks.solve(broken(moves=lambda _: None)), "a list, not None"),
        (lambda: plyworks.solve(broken(after=lambda self, _: self)), "a new position"),
        (lambda: plyworks.solve(Pile), "not its class"),
        (lambda: plyworks.solve(42), "lacks to_move"),
        (
            lambda: plyworks.analyze("chess", evaluation=lambda _: None),
            "a number, not None",
        ),
        (lambda: plyworks.match("chess", lambda _: None, "random"), "one of moves"),
        (lambda: plyworks.check_search(lambda _: (1, "1")), "a number, not"),
    ],
)
def test_a_wrong_type_is_named(call, cause):
    with pytest.raises(TypeError, match=cause):
        call()


def test_a_game_that_never_ends_meets_a_limit():
    assert plyworks.solve(Endless(0), nodes=5000).stopped == "nodes"
    assert plyworks.solve(Endless(0), algorithm="minimax").stopped == "depth"
    assert plyworks.analyze(Endless(0), algorithm="mcts", playouts=3).best_move == 1
    assert plyworks.match(Endless(0), "random", "random", games=1).draws == 1
    assert plyworks.check(Endless(0), games=1).unfinished == 1


def test_searches_that_call_each_other_without_end_are_stopped():
    def evaluate(position):
        return plyworks.analyze("nim:9,9", depth=1, evaluation=evaluate, hash=1).score

    with pytest.raises(RecursionError):
        evaluate(None)


def spin(_):
    while True:
        pass


@pytest.mark.parametrize(
    "endless",
    [
        lambda: plyworks.solve("chess"),
        lambda: plyworks.perft("chess", 12),
        lambda: plyworks.solve(Pile(1000), algorithm="minimax"),
        lambda: plyworks.analyze("connect4", evaluation=spin),
        lambda: plyworks.match("chess", plyworks.solve, "random"),
    ],
)
def test_ctrl_c_stops_it(endless):
    """The timer can run only because the search lets go of the GIL."""
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
    assert plyworks.solve(Pile(2)).outcome == "win"


def run(*arguments):
    command = [sys.executable, "-m", "plyworks", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_command_takes_games_and_functions_from_files(tmp_path):
    own = Path(__file__).with_name("own.py")
    assert (
        '"positions":5478' in run("census", f"{own}:Noughts", "--format", "json").stdout
    )
    assert (
        "a win for First" in run("solve", f"{own}:Noughts", "--moves", "1,1 0,1").stdout
    )

    mine = tmp_path / "mine.py"
    mine.write_text("def first(at): return at.moves()[0]\ndef score(at): return 1 / 0")
    assert "mine.first" in run("match", "tictactoe", f"{mine}:first", "random").stdout
    failed = run("match", "tictactoe", f"alphabeta:eval={mine}:score,depth=1", "random")
    assert failed.returncode == 1 and "ZeroDivisionError" in failed.stderr
    missing = run("solve", f"{mine}:Nothing")
    assert missing.returncode == 2 and "no Nothing" in missing.stderr
