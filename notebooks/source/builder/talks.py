"""Read route.py as the cells of one talk, in the form of a chapter's. See docs/chapters.md."""

import re
from functools import cache
from pathlib import Path

import chapters
from excerpts import self_contained
from nbformat import NotebookNode, v4

SOURCE = chapters.TEXTS / "route.py"
FIGURES = chapters.TEXTS / "route_figures.py"
LENGTH = {"route-60": 60, "route": 90}  # of the meeting, by which `only=` names a talk
MINUTES = {"route-60": 50, "route": 75}  # of the talk itself, which leaves time for questions
CUES = [("Cues", "**Move on by {}.**\n"), ("発表メモ", "**{} までに次へ**\n")]
DRAWING = "# Drawing: this slide's figure --- ja --- 描画：このスライドの図"
BACKUP_HEADING = re.compile(r"^### ((B\d+)\. .*)", re.MULTILINE)


def read(stem: str, source: Path = SOURCE) -> list[NotebookNode]:
    cells = _cells_of(stem, source)
    anchors = _backup_anchors(cells)
    clock = 0.0
    for cell in cells:
        if "minutes" in cell.metadata:
            clock += cell.metadata.minutes
            _fold_cues(cell, clock)
        if cell.metadata.get("figure"):
            _bring_figure(cell)
        if cell.cell_type == "markdown":
            cell.source = chapters.NUMBER.sub(_borrow, cell.source)
            cell.source = _link_backups(cell.source, anchors)
    if clock != MINUTES[stem]:
        raise ValueError(f"The cues add up to {clock:g} minutes, not {MINUTES[stem]}.")
    # The claims may use whatever the figures define.
    definitions = "\n".join(_figure_code())
    return [v4.new_code_cell(definitions, metadata={"claims": True}), *cells]


def _cells_of(stem: str, source: Path) -> list[NotebookNode]:
    """A slide with `only=` on its first cell is in that talk alone."""
    cells = []
    slide_is_in = True
    for cell in chapters.read(source):
        if cell.metadata.get("role") == "slide":
            slide_is_in = cell.metadata.get("only", LENGTH[stem]) == LENGTH[stem]
        if slide_is_in:
            cells.append(cell)
    return cells


def _fold_cues(cell: NotebookNode, clock: float) -> None:
    """Folded, so that a room that is shown the notebook does not read them."""
    minutes, seconds = divmod(round(60 * clock), 60)
    folds = []
    for (title, move_on), half in zip(CUES, _halves(cell.source), strict=True):
        when = move_on.format(f"{minutes}:{seconds:02}") if cell.metadata.minutes else ""
        folds.append(f"<details><summary>{title}</summary>\n\n{when}{half}\n\n</details>")
    cell.source = _joined(folds)
    cell.metadata.tags = ["speaker-only"]


def _bring_figure(cell: NotebookNode) -> None:
    function = cell.source.partition("(")[0]
    code = self_contained(_figure_code(), cell.source, f"show_{function}")
    cell.source = f"{DRAWING}\n{code}"
    cell.metadata.update(role="with", folded=True)


def _backup_anchors(cells: list[NotebookNode]) -> list[dict[str, str]]:
    """For each edition, JupyterLab's name for the heading of B1, B2 and so on."""
    anchors: list[dict[str, str]] = [{}, {}]
    for cell in cells:
        for known, half in zip(anchors, _halves(cell.source)):
            for heading, number in BACKUP_HEADING.findall(half):
                known[number] = heading.replace(" ", "-")
    return anchors


def _link_backups(text: str, anchors: list[dict[str, str]]) -> str:
    halves = []
    for known, half in zip(anchors, _halves(text)):
        for number, anchor in known.items():
            half = half.replace(f"](#{number})", f"](#{anchor})")
        halves.append(half)
    return _joined(halves)


def _halves(text: str) -> list[str]:
    return [half.strip() for half in chapters.JAPANESE_FOLLOWS.split(text)]


def _joined(halves: list[str]) -> str:
    return "\n--- ja ---\n".join(halves)


def _borrow(match: re.Match[str]) -> str:
    """0.079{#03_cubic} must be the number that chapter 03 holds by its claim `cubic`."""
    text, name = match.groups()
    number, _, theirs = name.partition("_")
    if not number.isdigit():  # the talk's own claims hold it
        return match[0]
    if text not in _numbers(number).get(theirs, []):
        raise ValueError(f"Chapter {number} does not say {text}{{#{theirs}}}.")
    return text


@cache
def _numbers(chapter: str) -> dict[str, list[str]]:
    (source,) = (source for source in chapters.SOURCES if source.stem[:2] == chapter)
    return chapters.marked_numbers(chapters.read(source))


@cache
def _figure_code() -> tuple[str, ...]:
    return tuple(cell.source for cell in chapters.read(FIGURES) if cell.cell_type == "code")
