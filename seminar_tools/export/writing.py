"""Carry out a plan. Nothing is written until every notebook has been run and rendered."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from nbformat import NotebookNode
from tqdm import tqdm

from seminar_helpers.language import Text

from ..course import TALKS, released
from . import article
from .assets import has_japanese
from .errors import ExportError
from .execute import Run
from .folder import Folder
from .index import INDEX, index_html
from .pages import chapter_html, notebook_language
from .pdf import print_pdf
from .planning import Plan, markdown_files
from .sources import Source
from .tex import tex_warnings
from .workers import MOST_WORKERS, side_by_side

_TRY_NO_RUN = Text(
    "{error}. To export the outputs stored in the notebook, add --no-run.",
    "{error}。ノートブックに保存された出力を書き出すには、--no-run を付けてください。",
)
_NEVER_RAN = Text(
    "{count} of its code cells had not been run when it was saved, so the page lacks their output.",
    "保存したときに未実行だったコードセルが {count} 個あります。その出力はページに載りません。",
)


def carry_out(plan: Plan) -> None:
    folder = plan.folder
    pages = _render_all(plan)
    for source in plan.sources:
        stem = source.path.stem
        folder.write(f"{stem}.html", pages[stem].encode(), is_released=not source.is_own)
        if stem in plan.posted:
            _write_markdown(folder, stem, pages[stem])
    try:
        if plan.printed:
            _write_pdfs(plan)
    finally:  # the pages are there even if a PDF failed, so the index must show them
        if plan.listed:
            folder.write(INDEX, index_html(folder, plan.language).encode())


def _render_all(plan: Plan) -> dict[str, str]:
    def render(source: Source, stop: Event) -> str:
        progress.set_description(source.path.stem)
        try:
            html = _render(plan, source, stop)
        except ExportError as error:
            raise ExportError(f"{source.path}: {error}") from error
        progress.update()
        return html

    # Notebooks that are named may depend on each other, so they run in turn.
    queue = plan.sources
    workers = 1
    if plan.course:  # the most code first, so that the workers finish together
        queue = sorted(queue, key=_code_length, reverse=True)
        workers = MOST_WORKERS
    with tqdm(total=len(queue), unit="notebook") as progress:
        pages = side_by_side(render, queue, workers)
    return {source.path.stem: html for source, html in zip(queue, pages)}


def _render(plan: Plan, source: Source, stop: Event) -> str:
    def warn(line: str) -> None:
        _print_above_bar(f"{source.path.name}: {line}")

    notebook = source.notebook
    # A stand-in must not read or overwrite a file in the reader's folder.
    with TemporaryDirectory() if source.is_stand_in else nullcontext(source.path.parent) as home:
        if plan.run:
            notebook = _run(plan, source, Path(home), warn, stop)
        elif count := sum(map(_never_ran, notebook.cells)):
            warn(_NEVER_RAN.format(count=count))
        beside = _pages_beside(plan)
        later = _pages_after(source.path.stem, plan.listed)
        kind = plan.folder.kind
        page = chapter_html(kind, notebook, Path(home), beside, later, warn, source.path.name)
    if source.is_own:
        for line in tex_warnings(page, notebook, _released_cells(source), plan.folder.path, stop):
            warn(line)
    return page


def _released_cells(source: Source) -> set[str]:
    """The sources of the cells that the notebook of this name had when it was released."""
    original = released(source.path.name, notebook_language(source.notebook))
    if original is None:
        return set()
    return {"".join(cell["source"]) for cell in json.loads(original)["cells"]}


def _run(
    plan: Plan, source: Source, home: Path, warn: Callable[[str], None], stop: Event
) -> NotebookNode:
    frames = "ends" if os.environ.get("SEMINAR_FRAMES") == "ends" else "all"
    job = Run(
        home,
        frames,
        tagged_may_fail=True,
        shares_cores=plan.course,
        japanese_plots=source.is_own and _may_plot_japanese(source.notebook),
        warn=warn,
    )
    try:
        return job(source.notebook, stop)
    except ExportError as error:
        if source.is_stand_in:  # the fault is not in a notebook of the reader's
            raise
        raise ExportError(_TRY_NO_RUN, error=str(error).rstrip(".。")) from error


def _may_plot_japanese(notebook: NotebookNode) -> bool:
    code = "".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    return notebook_language(notebook) == "ja" or has_japanese(code)


def _pages_beside(plan: Plan) -> set[str]:
    present = {page.stem for page in plan.folder.path.glob("*.html")}
    return present | {source.path.stem for source in plan.sources}


def _pages_after(stem: str, listed: list[str]) -> list[str] | None:
    if stem not in listed:
        return None
    return [] if stem in TALKS else listed[listed.index(stem) + 1 :]


def _write_markdown(folder: Folder, stem: str, html: str) -> None:
    files = article.files(stem, html)
    for name, data in files.items():
        folder.write(name, data)
    folder.remove(name for name in markdown_files(folder, stem) if name not in files)


def _write_pdfs(plan: Plan) -> None:
    def print_one(stem: str, stop: Event) -> None:
        pdf = print_pdf(plan.folder.path / f"{stem}.html", plan.browser, stop)
        plan.folder.write(f"{stem}.pdf", pdf)
        progress.update()

    with tqdm(total=len(plan.printed), unit="PDF") as progress:
        side_by_side(print_one, plan.printed)


def _code_length(source: Source) -> int:
    return sum(len(cell.source) for cell in source.notebook.cells if cell.cell_type == "code")


def _never_ran(cell: NotebookNode) -> bool:
    is_code = cell.cell_type == "code" and cell.source.strip()
    return bool(is_code and not cell.outputs and cell.get("execution_count") is None)


def _print_above_bar(line: str) -> None:
    tqdm.write(line, file=sys.stderr)
