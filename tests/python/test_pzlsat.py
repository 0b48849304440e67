"""The installed package, as a script uses it. tools/test-python installs it first."""

import doctest
import importlib.metadata
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import pzlsat

QUEENS = """puzzle logic
param n = 8
unknown q[n] in 1..n
given distinct(q)
given distinct([q[i] + i for i in 0..n - 1])
given distinct([q[i] - i for i in 0..n - 1])
"""
ENDLESS = {"set": {"n": 30}}


def test_the_examples_in_the_help_and_the_manual_hold():
    page = Path(__file__).parents[2] / "docs" / "python.md"
    for failed, attempted in doctest.testmod(pzlsat), doctest.testfile(str(page), False):
        assert attempted and not failed


def test_solve_gives_the_answers_and_the_verdict():
    result = pzlsat.solve("BASE + BALL = GAMES")
    assert (result.kind, result.verdict, result.count) == ("cryptarithm", "unique", 1)
    assert result.solutions == [dict(B=7, A=4, S=8, E=3, L=5, G=1, M=9)]
    assert result.complete and result.cut_short is None
    assert pickle.loads(pickle.dumps(result)).json == result.json
    assert not hasattr(result, "worlds")


def test_options_are_the_fields_of_a_request():
    assert len(pzlsat.solve("WRONG + WRONG = RIGHT", all=True, limit=None).solutions) == 21
    assert pzlsat.check("TWO + TWO = FOUR").verdict == "ambiguous"
    assert pzlsat.check("TWO + TWO = FOUR", ask="F").verdict == "unique"
    assert pzlsat.count("TWO + TWO = FOUR", ask="F", cases=True) == 7
    assert pzlsat.count(QUEENS, set={"n": 6}) == 4
    assert pzlsat.count("puzzle logic\nparam n = 1\nunknown x in 1..9\ngiven 10^(5 * x) < n",
                        set={"n": 10**21}) == 4


@pytest.mark.parametrize("bits", [3, 257, 20000])
def test_a_count_is_an_int_of_any_size(bits):
    assert pzlsat.count(f"p cnf {bits} 0") == 2**bits


def test_an_explanation_is_text_markdown_and_latex():
    explanation = pzlsat.explain("BASE + BALL = GAMES")
    assert explanation.verdict == "unique"
    assert "G = 1" in explanation.steps[0]["text"]
    assert "```" in explanation._repr_markdown_()
    assert "```" not in str(explanation) and "G = 1" in str(explanation)
    assert "\\begin{document}" in explanation.latex


def test_emitted_cnf_has_a_model_for_each_case():
    formula = pzlsat.emit("WRONG + WRONG = RIGHT")
    assert f"p cnf {formula.variables} {formula.clauses}" in formula.dimacs
    assert pzlsat.count(str(formula)) == 21


def test_other_operations_are_requests():
    found = pzlsat.request("generate", kind="sums", words="send more money")
    assert [sum["puzzle"] for sum in found["puzzles"]] == ["SEND+MORE=MONEY"]


def test_bad_input_raises_with_its_place():
    with pytest.raises(pzlsat.InputError, match="line 3, column 12: .*'z'") as caught:
        pzlsat.solve("puzzle logic\nunknown x in 1..2\ngiven x == z")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (3, 12)
    with pytest.raises(ValueError, match="did you mean 'limit'"):
        pzlsat.solve("A + A = B", limt=1)


def test_a_doubt_about_the_puzzle_is_a_warning():
    with pytest.warns(pzlsat.PuzzleWarning, match="line 3") as caught:
        pzlsat.count("puzzle logic\nunknown x in 1..2\ngiven x == '1'")
    assert caught[0].filename == __file__


def test_a_count_that_is_cut_short_raises_and_a_list_says_so():
    with pytest.raises(pzlsat.CutShort, match="time"):
        pzlsat.count(QUEENS, timeout=0.2, **ENDLESS)
    result = pzlsat.solve(QUEENS, timeout=0.2, all=True, **ENDLESS)
    assert "time" in result.cut_short and not result.complete


def test_ctrl_c_stops_a_long_call_and_the_next_one_works():
    script = f"""import pzlsat, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print(flush=True)
    pzlsat.count({QUEENS!r}, **{ENDLESS})
except KeyboardInterrupt:
    print(pzlsat.count('A + A = B'))
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        try:
            child.stdout.readline()
            time.sleep(0.3)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == b"4\n"
        finally:
            child.kill()


def test_other_threads_run_during_a_long_call():
    long_call = threading.Thread(
        target=lambda: pzlsat.solve(QUEENS, all=True, timeout=5, **ENDLESS))
    long_call.start()
    with ThreadPoolExecutor(4) as pool:
        counts = list(pool.map(lambda n: pzlsat.count(QUEENS, set={"n": n}), range(4, 8)))
    assert long_call.is_alive()
    assert counts == [2, 10, 4, 40]
    long_call.join()


def test_the_package_has_its_types_and_its_notices():
    files = {file.name: file for file in importlib.metadata.files("pzlsat")}
    assert {"py.typed", "LICENSE"} <= files.keys()
    assert "PicoSAT" in files["NOTICE"].read_text()
    assert pzlsat.__version__ == importlib.metadata.version("pzlsat")
