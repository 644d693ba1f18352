"""Whole pages of HTML: a notebook's deck or handout."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from bs4 import Tag
from nbformat import NotebookNode

from seminar_helpers.language import Text

from ..course import chapter_names
from . import anchors, footnotes
from .assets import japanese_font, render
from .cells import Renderer, is_built, private_strings
from .errors import ExportError
from .execute import cell_name
from .exercises import python_for_page
from .offline import parse
from .outline import outline
from .strips import hold_back_frames
from .stubs import without_answers
from .words import READERS_LANGUAGE, words_in

_BEGIN = "<!-- sections -->"
_END = "<!-- end of sections -->"
_KANA_OR_KANJI = re.compile("[ぁ-ヿ一-鿿]")
_KANA = re.compile("[ぁ-ヿ]")

_EMPTY = Text(
    "There is nothing to show: every cell is empty or left out.",
    "表示するものがありません。どのセルも、空か、書き出しの対象外です。",
)
_DEAD_LINK = Text(
    "{cell} has a link to {address}, but the page has no such heading. "
    "After the #, write the heading exactly, with a hyphen for each space.",
    "{cell}に {address} へのリンクがありますが、その見出しはページにありません。"
    "# のあとには、見出しをそのまま、空白だけハイフンに変えて書いてください。",
)


def chapter_html(
    kind: str,
    notebook: NotebookNode,
    folder: Path,
    beside: Collection[str] = (),
    later: Sequence[str] | None = None,
    warn: Callable[[str], None] = lambda line: None,
    file_name: str | None = None,
) -> str:
    """The "slides" or "handout" of an executed notebook, whose pictures are found from `folder`.

    `beside` has the stems of the pages that will lie beside it, for links to other notebooks.
    In a course, `later` has those of the chapters after it. `warn` is told what cannot be shown.
    `file_name` tells a chapter from a talk, and from a chapter's copy that is someone's own work.
    """
    language = notebook_language(notebook)
    words = words_in(language)
    private = private_strings(notebook)
    is_chapter = is_built(notebook.metadata) and file_name in (None, *chapter_names())
    notebook = without_answers(notebook, kind == "handout", warn)
    is_deck = kind == "slides"
    renderer = Renderer(is_deck, is_chapter, notebook.metadata, folder, beside, words, private)
    slides = outline(notebook, renderer, warn)
    if not slides:
        raise ExportError(_EMPTY)

    body = parse(render("sections.html", kind=kind, slides=slides))
    footnotes.settle(body)
    hold_back_frames(body, words)
    anchors.make_unique(body)
    for index, address in anchors.settle_links(body):
        warn(_DEAD_LINK.format(cell=cell_name(notebook, index), address=address))

    first_heading = body.find(anchors.HEADINGS)
    title = first_heading.get_text() if first_heading else kind.capitalize()
    return render(
        f"{kind}.html",
        kind=kind,
        language=language,
        title=title,
        words=words,
        body=f"{_BEGIN}\n{body.decode()}\n{_END}",
        contents=list(anchors.contents(body)),
        later=later,
        has_maths=body.find(class_="math") is not None,
        python=python_for_page() if body.select(".exercise[data-stub]") else None,
        font=japanese_font(f"{body.get_text()}{words}{title}"),
    )


deck_html = partial(chapter_html, "slides")
handout_html = partial(chapter_html, "handout")


def notebook_language(notebook: NotebookNode) -> str:
    """The one that it declares; else Japanese if most of its text cells are; else the reader's."""
    if declared := notebook.metadata.get("seminar", {}).get("language"):
        return str(declared)
    texts = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
    japanese = [text for text in texts if _KANA_OR_KANJI.search(text)]
    has_kana = any(map(_KANA.search, japanese))  # or it may be Chinese
    return "ja" if has_kana and len(japanese) > len(texts) / 2 else str(READERS_LANGUAGE)


def sections(page: str) -> Tag:
    """What a page has from its notebook."""
    _, _, rest = page.partition(_BEGIN)
    inside, _, _ = rest.partition(_END)
    return parse(inside)
