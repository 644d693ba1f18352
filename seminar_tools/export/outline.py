"""Deal a notebook's cells out to slides. A handout has the same parts, with nothing held back."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from math import ceil

from bs4 import Tag
from bs4.element import PageElement
from nbformat import NotebookNode

from seminar_helpers.language import Text

from .anchors import HEADINGS, INNER_LINKS, anchor
from .cells import Renderer, is_cue, is_removed, role, tags, take_cues
from .errors import ExportError
from .execute import cell_name
from .markdown import stray_tex, to_html
from .offline import parse

_DEFINES = re.compile(r"\\((re)?new(command|environment)|def|let|DeclareMathOperator)\b")
_RELEASED_ID = re.compile(r"[0-9]{2}-[0-9]{3}")  # a cell that a reader adds gets a random one
_PICTURES = ("img", "svg")
# What a slide holds in its smallest type
_LINES = 26
_COLUMNS = 140

_TOO_LONG = Text(
    "{cell} starts a slide so long that it may scroll. To split the slide, start a new cell with "
    "a heading, or give a cell the Slide Type Sub-Slide.",
    "{cell}から始まるスライドは長いため、スクロールが必要になるかもしれません。分けるには、"
    "見出しで始まるセルを作るか、途中のセルの Slide Type を Sub-Slide にしてください。",
)
_NOT_SHOWN = Text(
    "{cell} has something that cannot be shown outside Jupyter: {what}.",
    "{cell}には、Jupyter の外では表示できないもの（{what}）があります。",
)
_NO_GLYPH = Text(
    "{cell} draws letters that its plot's font lacks, so they show as boxes. For Japanese, call "
    'seminar_helpers.set_language("ja") after any line that sets a style or a font.',
    "{cell}の図には、フォントにないため四角で表示される文字があります。日本語の場合は、"
    'スタイルやフォントを設定する行のあとで seminar_helpers.set_language("ja") を呼んでください。',
)
_STRAY_TEX = Text(
    "{cell} has TeX outside any formula: {tex}. "
    "A formula needs $ or $$ at both ends, and must have no empty line in it.",
    "{cell}に、数式になっていない TeX（{tex}）があります。"
    "数式は両端を $ か $$ で囲み、途中に空行を入れないでください。",
)
_NOTES_LEFT_OUT = Text(
    "Notes cells are for the speaker, so the handout leaves them out ({count} here). "
    "To give one to readers, change its Slide Type to Skip.",
    "Notes のセル（{count} 個）は発表者用なので、配布資料には載せません。"
    "読者に見せるセルは、Slide Type を Skip にしてください。",
)


@dataclass
class Slide:
    """The strings are HTML. The first step shows at once, and each later one on a click."""

    heading: Tag | None = None
    steps: list[str] = field(default_factory=lambda: [""])
    notes: str = ""
    unseen: str = ""  # what is needed from cells that are left out
    before_title: str = ""  # a rule, TeX macros, or an anchor of the author's own
    page: str = ""  # all of it in the notebook's order, for a handout
    first_cell: int = 0

    @property
    def opens_chapter(self) -> bool:
        return self.heading is not None and self.heading.name == "h1"

    @property
    def is_blank(self) -> bool:
        return self.heading is None and not "".join(self.steps).strip()

    def add(self, html: Tag, last_title: Tag | None) -> None:
        """Put a cell on the slide. A slide that it opens without a heading gets `last_title`."""
        self.page += _markup(html.contents)
        if self.is_blank and (title := _opening_heading(html)):
            self._take_title(html, title)
        for block in html.contents:
            markup = _markup([block])
            if markup and self.is_blank:
                self.heading = last_title
            elif isinstance(block, Tag) and block.name == "details":
                self.steps.append("")  # a deck opens every fold, so an answer waits for a click
            self.steps[-1] += markup

    def _take_title(self, html: Tag, title: Tag) -> None:
        """Of what the cell has above its heading, only a picture is seen, and below the title."""
        for block in list(html.contents):
            if block is title or any(block is box for box in title.parents):
                break
            if not _has_picture(block):
                self.before_title += _markup([block.extract()])
        self.heading = title.extract()


def outline(notebook: NotebookNode, renderer: Renderer, warn: Callable[[str], None]) -> list[Slide]:
    """The slides of an executed notebook: by its cells' Slide Types and its headings."""
    slides = [Slide()]
    last_title = None  # which a subslide repeats
    for index, cell in enumerate(notebook.cells):
        if is_removed(cell):
            continue
        if _is_for_others(cell, renderer.is_deck, renderer.is_chapter):
            slides[-1].unseen += _still_needed(cell, index)
            continue
        html = _render(notebook, index, renderer, warn)
        cues = take_cues(html)
        if role(cell) == "notes":
            slides[-1].notes += html.decode() + cues
        if role(cell) in ("skip", "notes"):
            slides[-1].page += html.decode()
            continue

        if _starts_slide(cell, html):
            if not slides[-1].is_blank:
                slides.append(Slide())
            slides[-1].first_cell = index
            repeats_title = role(cell) == "subslide" and len(slides) > 1
            last_title = _title_to_repeat(slides[-2]) if repeats_title else None
        elif role(cell) == "fragment":
            slides[-1].steps.append("")
            html = _mark_derivation(html)
        slides[-1].add(html, last_title)
        slides[-1].notes += cues

    if renderer.is_deck:
        _warn_of_long_slides(notebook, slides, warn)
    else:
        _warn_of_notes(notebook, renderer.is_chapter, warn)
    return [slide for slide in slides if slide.page]


def _is_for_others(cell: NotebookNode, is_deck: bool, is_chapter: bool) -> bool:
    """Skip is for readers, and Notes for the speaker. But a chapter's own Notes are its prose."""
    if is_deck:
        return role(cell) == "skip"
    is_prose = is_chapter and _RELEASED_ID.fullmatch(cell.get("id", ""))
    return is_cue(cell) or (role(cell) == "notes" and not is_prose)


def _still_needed(cell: NotebookNode, index: int) -> str:
    """Later formulas need a cell's TeX commands, and links need a place for a skipped heading."""
    is_prose = cell.cell_type == "markdown" and "remove-input" not in tags(cell)
    if not (is_prose and ("#" in cell.source or _DEFINES.search(cell.source))):
        return ""
    html = parse(to_html(cell.source))
    _mark_origin(html, index)
    needed = [formula.decode() for formula in html.select(".math") if _DEFINES.search(formula.text)]
    if role(cell) == "skip":  # the speaker's headings are private
        needed += [f'<span id="{escape(anchor(tag))}"></span>' for tag in html.find_all(HEADINGS)]
    return "".join(needed)


def _starts_slide(cell: NotebookNode, html: Tag) -> bool:
    if role(cell):
        return role(cell) in ("slide", "subslide")
    heading = _opening_heading(html) if cell.cell_type == "markdown" else None
    return heading is not None and heading.name in ("h1", "h2", "h3")


def _opening_heading(html: Tag) -> Tag | None:
    """A cell's heading, if no words come before it. A logo or TeX macros may."""
    heading = html.find(HEADINGS)
    if heading is None or heading.css.closest("details, blockquote, li, table, .output"):
        return None
    for text in heading.find_all_previous(string=True):
        if text.strip() and not _DEFINES.match(text.strip()):
            return None
    return heading


def _has_picture(block: PageElement) -> bool:
    return isinstance(block, Tag) and bool(block.name in _PICTURES or block.find(_PICTURES))


def _title_to_repeat(slide: Slide) -> Tag | None:
    return None if slide.opens_chapter else slide.heading


def _mark_derivation(html: Tag) -> Tag:
    """A displayed formula with only words around it is set as one step of a proof."""
    only_paragraphs = all(block.name == "p" for block in html.find_all(recursive=False))
    if only_paragraphs and html.select(".math.display") and not html.img:
        marks = " data-screen-only" if html.select("[data-screen-only]") else ""
        return parse(f'<div class="derivation"{marks}>{html.decode()}</div>')
    return html


def _render(
    notebook: NotebookNode, index: int, renderer: Renderer, warn: Callable[[str], None]
) -> Tag:
    cell = notebook.cells[index]
    name = cell_name(notebook, index)
    try:
        html = renderer.cell(cell)
    except ExportError as error:
        raise ExportError(f"{name}: {error}") from error

    left_out = {str(tag["data-left-out"]) for tag in html.select("[data-left-out]")}
    if left_out:
        warn(_NOT_SHOWN.format(cell=name, what=", ".join(sorted(left_out))))
    if html.img and _lacks_glyphs(cell):
        warn(_NO_GLYPH.format(cell=name))
    if cell.cell_type == "markdown" and (tex := stray_tex(cell.source, html)):
        warn(_STRAY_TEX.format(cell=name, tex=tex))

    _mark_origin(html, index)
    for heading in html.find_all(HEADINGS):
        heading["id"] = anchor(heading)
    if "screen-only" in tags(cell):
        for block in html.find_all(recursive=False):
            block["data-screen-only"] = ""
    return html


def _mark_origin(html: Tag, index: int) -> None:
    """A faulty formula or link is found only in the whole page, and is then named by its cell."""
    for tag in html.select(f".math, {INNER_LINKS}"):
        tag["data-cell"] = str(index)


def _lacks_glyphs(cell: NotebookNode) -> bool:
    """Matplotlib tells of it only in a warning, which no export shows."""
    warnings = [out.text for out in cell.get("outputs", []) if out.get("name") == "stderr"]
    return any(re.search(r"Glyph \d+ .*missing from", warning) for warning in warnings)


def _markup(blocks: list[PageElement]) -> str:
    html = ""
    for block in blocks:
        if isinstance(block, Tag):
            html += block.decode()
        elif block.get_text().strip():
            html += escape(block.get_text())
    return html


def _warn_of_notes(notebook: NotebookNode, is_chapter: bool, warn: Callable[[str], None]) -> None:
    notes = [cell for cell in notebook.cells if _is_for_others(cell, False, is_chapter)]
    count = sum(not (is_cue(cell) or is_removed(cell)) for cell in notes)
    if count:
        warn(_NOTES_LEFT_OUT.format(count=count))


def _warn_of_long_slides(
    notebook: NotebookNode, slides: list[Slide], warn: Callable[[str], None]
) -> None:
    for slide in slides:
        if _lines(slide) > _LINES:
            warn(_TOO_LONG.format(cell=cell_name(notebook, slide.first_cell)))


def _lines(slide: Slide) -> float:
    """Roughly how many lines of text tall a slide is. Only a browser can measure it."""
    html = parse("".join(slide.steps))
    for unseen in html.select("details:not([open]) > :not(summary), .knobs"):
        unseen.extract()
    blocks = html.find_all(["p", "li", *HEADINGS])
    paragraphs = [block for block in blocks if not block.find(["p", "li"])]
    prose_lines = sum(ceil(len(tag.text) / _COLUMNS) + 0.5 for tag in paragraphs)
    code_lines = sum(tag.text.count("\n") + 1 for tag in html.find_all("pre"))
    table_rows = len(html.find_all("tr"))
    pictures = len(html.find_all("img"))
    return prose_lines + 0.6 * (code_lines + table_rows) + 8 * pictures
