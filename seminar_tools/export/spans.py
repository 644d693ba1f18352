"""Find the cells of each exercise, from its statement to its solution."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nbformat import NotebookNode

Cells = Sequence[NotebookNode]

_BUILT_ID = re.compile(r"(\d\d)-(\d{3})")  # the chapter, and the cell's number in it
_DEFINES_MINE = re.compile(r"^def (my_\w+)\(", re.MULTILINE)


class Span(NamedTuple):
    """`parts` has the positions of the "statement", "stub", "hint" and "solution", if present."""

    function: str
    exercise: str | None  # its name, if that is declared
    parts: dict[str, int]

    @property
    def cells(self) -> range:
        positions = self.parts.values()
        first = self.parts.get("statement", min(positions))
        return range(first, max(positions) + 1)

    @property
    def added(self) -> list[int]:
        """The cells that lie between its parts."""
        return [i for i in self.cells if i not in self.parts.values()]


def course_spans(cells: Cells) -> list[Span]:
    spans = _declared(cells) or _of_an_earlier_release(cells)
    for span in spans:
        code = [i for i in span.added if cells[i].cell_type == "code"]
        if code:  # the reader may have replaced the stub by a cell of their own
            span.parts.setdefault("stub", code[0])
    return spans


def authors_span(cells: Cells, stub: int, function: str) -> range:
    """The cells from the text above a stub to its folded solution. Empty, if it has no solution."""
    texts = [i for i, cell in enumerate(cells) if cell.cell_type == "markdown"]
    above = [i for i in texts if i < stub]
    solutions = [i for i in texts if i > stub and f"def {function}(" in cells[i].source]
    return range(above[-1], solutions[0]) if above and solutions else range(0)


def _declared(cells: Cells) -> list[Span]:
    """The build says in each cell's metadata which part of which exercise it is."""
    spans: dict[str, Span] = {}
    for i, cell in enumerate(cells):
        about = cell.metadata.get("seminar", {})
        if name := about.get("exercise"):
            span = spans.setdefault(name, Span(about["function"], name, {}))
            span.parts.setdefault(about["part"], i)  # a copy of a cell has its metadata too
    return list(spans.values())


def _of_an_earlier_release(cells: Cells) -> list[Span]:
    """Those chapters declare nothing, but their cells' ids count up, and a reader's do not."""
    chapters: dict[str, dict[int, int]] = {}  # a presenter may have joined several
    for i, cell in enumerate(cells):
        if built := _BUILT_ID.fullmatch(cell.get("id", "")):
            chapter, number = built.groups()
            chapters.setdefault(chapter, {})[int(number)] = i
    return [span for positions in chapters.values() for span in _by_numbers(cells, positions)]


def _by_numbers(cells: Cells, positions: dict[int, int]) -> list[Span]:
    """`positions` says where each cell of one chapter now stands, by its number."""
    spans = {}  # by the number of the stub. Either it or the solution gives the exercise away.
    for number, i in positions.items():
        source = cells[i].source
        defined = _DEFINES_MINE.search(source)
        if not defined:
            continue
        if cells[i].cell_type == "code" and "check(" in source:
            stub = number
            numbers = {"hint": stub + 1}
        elif source.count("<details>") == 2:  # the hint shares the solution's cell
            stub = number - 1
            numbers = {"solution": number}
        elif source.startswith("<details>"):
            stub = number - 2
            numbers = {"hint": stub + 1, "solution": number}
        else:
            continue
        numbers |= {"statement": stub - 1, "stub": stub}
        parts = {part: positions[n] for part, n in numbers.items() if n in positions}
        spans[stub] = Span(defined[1], None, parts)
    return list(spans.values())
