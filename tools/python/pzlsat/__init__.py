"""Solves, counts and explains cryptarithms, knowledge puzzles, logic puzzles and box puzzles.

>>> import pzlsat
>>> pzlsat.solve("TO + GO = OUT").solutions
[{'T': 2, 'O': 1, 'G': 8, 'U': 0}]

`text` is the puzzle itself, in any form that the pzlsat command reads. The options are the fields
of a JSON request, such as `base=16`, `set={"n": 8}` and `timeout=2`; one that is None is left out.
"""

import json
import warnings
from typing import Any

from . import _library
from ._results import (
    CutShort,
    Error,
    Explanation,
    Formula,
    InputError,
    Json,
    PuzzleWarning,
    Result,
    whole,
)

__all__ = [
    "CutShort",
    "Error",
    "Explanation",
    "Formula",
    "InputError",
    "PuzzleWarning",
    "Result",
    "check",
    "count",
    "emit",
    "explain",
    "request",
    "solve",
]
__version__ = _library.VERSION

_DOCUMENTS = ("display", "markdown", "latex")


def _ask(do: str, **options: Any) -> Json:
    fields = {name: value for name, value in options.items() if value is not None}
    if isinstance(fields.get("set"), dict):  # as text, since a JSON number has only 64 bits
        fields["set"] = {
            name: str(value) if type(value) is int else value
            for name, value in fields["set"].items()
        }
    text, status = _library.ask(json.dumps({"do": do, **fields}).encode())
    reply: Json = json.loads(text)
    if "error" in reply:
        raise (InputError if status == _library.BAD_INPUT else CutShort)(**reply["error"])
    return reply


def _warned(reply: Json) -> Json:
    for warning in reply.get("warnings", []):
        warnings.warn(PuzzleWarning(**warning), stacklevel=3)
    return reply


def request(do: str, **options: Any) -> Json:
    """Any operation, such as "convert" or "generate", with its reply as plain JSON."""
    return _warned(_ask(do, **options))


def solve(text: str, **options: Any) -> Result:
    """The first 10 answers, or as many as `limit=N` or `all=True` says, and the verdict."""
    return Result(_warned(_ask("solve", text=text, **options)))


def check(text: str, **options: Any) -> Result:
    """Whether the puzzle is well-posed, which it is if the verdict is "unique"."""
    return Result(_warned(_ask("check", text=text, **options)))


def count(text: str, **options: Any) -> int:
    """The exact number of answers, or with `cases=True` of cases."""
    reply = _warned(_ask("count", text=text, **options))
    if "cut_short" in reply:
        raise CutShort(reply["cut_short"])
    return whole(reply["cases" if options.get("cases") else "count"])


def explain(text: str, **options: Any) -> Explanation:
    """The answers, and the reasoning step by step."""
    plain = {name: value for name, value in options.items() if name not in _DOCUMENTS}
    reply = _warned(_ask("explain", text=text, **plain))
    return Explanation(reply, lambda form: _ask("explain", text=text, **plain, **{form: True}))


def emit(text: str, **options: Any) -> Formula:
    """The puzzle as DIMACS CNF, with exactly one model per case."""
    return Formula(_warned(_ask("emit", text=text, **options)))
