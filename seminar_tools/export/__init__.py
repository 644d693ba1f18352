"""Notebooks as decks and handouts: one HTML file each, which needs no network and no kernel.

`planning` decides which files to make, and `writing` makes them. For each notebook, `execute` runs
it, `cells` renders it, `outline` deals the cells out to slides, and `pages` sets them as a deck or
a handout. PDFs and Markdown are made from those pages, and `closing` says what was published.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from .closing import closing_lines
from .errors import ExportError
from .folder import Folder
from .pages import deck_html, handout_html
from .planning import make_plan
from .writing import carry_out

__all__ = ["ExportError", "deck_html", "export", "handout_html"]


def export(
    notebooks: Sequence[Path],
    output: Path,
    *,
    kind: Literal["slides", "handout"] = "slides",
    pdf: bool = False,
    markdown: bool = False,
    run: bool = True,
    course: bool = False,
) -> list[Path]:
    """Write each notebook's "slides" or "handout" as `output/<stem>.html`; return the files.

    With `course`, the notebooks are a reader's whole copy: `sources` says which are published, and
    they get an index. An index, PDFs and Markdown from an earlier export are made again, so that
    the folder agrees with itself.
    """
    folder = Folder(output, kind)
    plan = make_plan(notebooks, folder, pdf, markdown, run, course)
    carry_out(plan)
    formats = {"--pdf": pdf, "--markdown": markdown}
    options = [option for option, is_asked in formats.items() if is_asked]
    print("\n".join(closing_lines(plan, notebooks, options)))
    return folder.written
