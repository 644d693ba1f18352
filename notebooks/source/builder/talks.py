"""Read route.py as the cells of one talk, in the form of a chapter's. See docs/chapters.md."""

import re
from functools import cache
from pathlib import Path

import chapters
from excerpts import self_contained
from nbformat import NotebookNode

SOURCE = chapters.TEXTS / "route.py"
MINUTES = {"route-60": 60, "route": 90}
CUES = [("Cues", "**Move on by {}.**"), ("発表メモ", "**{} までに次へ**")]
DRAWING = "# Drawing: from chapter {0} --- ja --- 描画：第 {0} 章の図"


def read(stem: str, source: Path = SOURCE) -> list[NotebookNode]:
    cells, clock, slide_is_in = [], 0.0, True
    for cell in chapters.read(source):
        is_in = cell.metadata.get("only", MINUTES[stem]) == MINUTES[stem]
        if cell.metadata.get("role") == "slide":
            slide_is_in = is_in
        if not (is_in and slide_is_in):
            continue
        if "minutes" in cell.metadata:
            clock += cell.metadata.minutes
            _fold_cues(cell, clock)
        if "chapter" in cell.metadata:
            _bring_figure(cell)
        if cell.cell_type == "markdown":
            cell.source = chapters.NUMBER.sub(_borrow, cell.source)
        cells.append(cell)
    if clock != MINUTES[stem]:
        raise ValueError(f"The cues add up to {clock:g} minutes, not {MINUTES[stem]}.")
    return cells


def _fold_cues(cell: NotebookNode, clock: float) -> None:
    """Folded, so that a room that is shown the notebook does not read them."""
    time = "{}:{:02}".format(*divmod(round(60 * clock), 60))
    halves = [half.strip() for half in chapters.JAPANESE_FOLLOWS.split(cell.source)]
    cell.source = "\n--- ja ---\n".join(
        f"<details><summary>{title}</summary>\n\n{when.format(time)}\n{half}\n\n</details>"
        for (title, when), half in zip(CUES, halves, strict=True)
    )
    cell.metadata.tags = ["speaker-only"]


def _bring_figure(cell: NotebookNode) -> None:
    number, function = cell.metadata.chapter, re.findall(r"\w+", cell.source)[0]
    code = self_contained(_chapter(number), cell.source, f"show_{function}")
    cell.source = f"{DRAWING.format(int(number))}\n{code}"
    cell.metadata.update(role="with", folded=True)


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
    return chapters.marked_numbers(_chapter(chapter))


@cache
def _chapter(number: str) -> list[NotebookNode]:
    (source,) = (source for source in chapters.SOURCES if source.stem[:2] == number)
    return chapters.read(source)
