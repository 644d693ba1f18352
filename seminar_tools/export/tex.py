"""Find the mistakes in a page's TeX. Only MathJax knows them, and it needs a browser."""

from collections.abc import Collection, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from bs4 import Tag
from nbformat import NotebookNode

from seminar_helpers.language import Text

from . import chrome
from .assets import render
from .errors import ExportError
from .execute import cell_name
from .offline import parse
from .pages import sections

_LONGEST_QUOTE = 60  # characters of a formula

_MISTAKE = Text(
    "{cell} has an error in the formula ${tex}$: {error}",
    "{cell}の数式 ${tex}$ に誤りがあります：{error}",
)
_NOT_CHECKED = Text(
    "The formulas were not checked. {reason} Look through the page: a faulty formula is yellow.",
    "数式は検査していません。{reason}誤りのある数式は黄色で表示されるので、"
    "ページを開いて確かめてください。",
)
_NO_BROWSER = Text(
    "That needs Chrome or Chromium, and neither was found.",
    "検査に必要な Chrome も Chromium も見つかりませんでした。",
)
_UNFINISHED = Text("MathJax did not run in {browser}.", "{browser} で MathJax が動きませんでした。")


def tex_warnings(
    page: str, notebook: NotebookNode, trusted: Collection[str], output: Path, stop: Event
) -> Iterator[str]:
    """A line for each faulty formula in a notebook's page, or one that says why none was checked.

    No browser is started if every formula is from a cell whose source is `trusted`.
    `output` is the folder to which the page will be written.
    """
    formulas = sections(page).select(".math[data-cell]")
    cells = [int(str(formula["data-cell"])) for formula in formulas]
    if all(notebook.cells[index].source in trusted for index in cells):
        return
    try:
        errors = _errors(formulas, output, stop)
    except (ExportError, OSError) as error:
        if not stop.is_set():
            yield _NOT_CHECKED.format(reason=error)
        return
    lines = [
        _MISTAKE.format(cell=cell_name(notebook, index), tex=_quote(formula.text), error=message)
        for index, formula, message in zip(cells, formulas, errors, strict=True)
        if message
    ]
    yield from dict.fromkeys(lines)  # a subslide repeats the formulas of its title


def _errors(formulas: list[Tag], output: Path, stop: Event) -> list[str]:
    """What MathJax says of each formula. They go together, since one may define a macro."""
    browser = chrome.installed()
    if browser is None:
        raise ExportError(_NO_BROWSER)
    # Near the output, because a browser packaged as a snap cannot share the system's /tmp.
    near = next(folder for folder in [output, *output.resolve().parents] if folder.is_dir())
    with TemporaryDirectory(dir=near.resolve(), ignore_cleanup_errors=True) as work:
        page = Path(work, "formulas.html")
        page.write_text(render("tex_check.html", formulas=formulas), "utf-8")
        result = parse(chrome.after_scripts(browser, page, Path(work), stop))
    errors = [item.text for item in result.select("body > li")]
    if len(errors) != len(formulas):
        raise ExportError(_UNFINISHED, browser=browser)
    return errors


def _quote(tex: str) -> str:
    line = " ".join(tex.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]} …"
