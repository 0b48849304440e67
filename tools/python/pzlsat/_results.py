"""What the functions return and raise."""

from decimal import Decimal
from functools import cached_property
from typing import Any, Callable, Literal

Json = dict[str, Any]


def whole(count: int | str) -> int:
    """A count past 2^53 comes as a string, which may have more digits than int() takes."""
    return int(Decimal(count))


class _Diagnostic(Exception):
    """A message, with a line and a column from 1 if it has a place in the puzzle's text."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message, line, column)
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}: " if self.line else ""
        return place + self.message


class Error(_Diagnostic):
    """Any failure."""


class InputError(Error, ValueError):
    """The puzzle or an option is malformed, or past a size limit."""


class CutShort(Error):
    """Time or memory ran out, and there is no result to give."""


class PuzzleWarning(_Diagnostic, UserWarning):
    """The puzzle was read, but perhaps not as it was meant."""


class Reply:
    """Each field of the JSON reply is an attribute, and `json` is all of them."""

    kind: str

    def __init__(self, json: Json) -> None:
        self.json = json

    def __getattr__(self, name: str) -> Any:
        try:
            return vars(self)["json"][name]
        except KeyError:
            raise AttributeError(f"this {type(self).__name__} has no '{name}'") from None

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.json})


class Result(Reply):
    """The answers that were found, and the verdict."""

    verdict: Literal["unique", "ambiguous", "none", "unknown"]
    complete: bool
    solutions: list[Json]

    @property
    def count(self) -> int:
        """How many answers were found. There are no others if the result is `complete`."""
        return whole(self.json["count"])

    @property
    def cut_short(self) -> str | None:
        """Why the work stopped early, if it did."""
        return self.json.get("cut_short")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.verdict}: {self.json.get('solutions', [])}>"


class Explanation(Result):
    """The reasoning: as text with print(), and as Markdown in a notebook."""

    steps: list[Json]

    def __init__(self, json: Json, again: Callable[[str], Json]) -> None:
        super().__init__(json)
        self._again = again

    @cached_property
    def text(self) -> str:
        return str(self._again("display")["text"])

    @cached_property
    def markdown(self) -> str:
        return str(self._again("markdown")["markdown"])

    @cached_property
    def latex(self) -> str:
        return str(self._again("latex")["latex"])

    def __str__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return self.markdown


class Formula(Reply):
    """A puzzle as CNF. Its str() is the DIMACS."""

    variables: int
    clauses: int
    dimacs: str

    def __str__(self) -> str:
        return self.dimacs

    def __repr__(self) -> str:
        return f"<Formula of {self.variables} variables and {self.clauses} clauses>"
