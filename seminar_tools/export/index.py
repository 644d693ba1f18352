"""The page that links to every other page in its folder."""

from typing import NamedTuple

from bs4 import Tag

from ..course import TALKS, reading_order
from .assets import japanese_font, render
from .folder import Folder
from .offline import parse
from .words import words_in

INDEX = "index.html"
_FORMATS = {".pdf": "PDF", ".md": "Qiita", ".zenn.md": "Zenn", ".hackmd.md": "HackMD"}


class Row(NamedTuple):
    stem: str
    title: str
    has_page: bool  # or only its other formats are left
    formats: dict[str, str]  # their labels, by their endings


def index_html(folder: Folder, language: str) -> str:
    words = words_in(language)
    rows = [_row(folder, stem) for stem in files_by_stem(folder)]
    titles = [row.title for row in rows]
    return render(
        INDEX,
        kind=folder.kind,
        language=language,
        title=words["course"],
        rows=rows,
        talks=TALKS,
        words=words,
        has_maths=False,
        font=japanese_font(f"{words}{titles}"),
    )


def files_by_stem(folder: Folder) -> dict[str, list[str]]:
    """Every page but the index, and every PDF and Markdown that an export made, in order."""
    files: dict[str, list[str]] = {}
    for name in sorted(folder.names()):
        endings = [end for end in _FORMATS if name.endswith(end)]
        if name.endswith(".html") and name != INDEX:
            stem = name.removesuffix(".html")
        elif endings and folder.began(name):
            stem = name.removesuffix(max(endings, key=len))
        else:
            continue
        files.setdefault(stem, []).append(name)
    return {stem: files[stem] for stem in sorted(files, key=reading_order)}


def index_language(folder: Folder) -> str:
    return str(_head(folder, INDEX).select("html")[0]["lang"])


def _row(folder: Folder, stem: str) -> Row:
    page = f"{stem}.html"
    has_page = (folder.path / page).is_file()
    title = _head(folder, page).find("title") if folder.began(page) else None
    formats = {end: label for end, label in _FORMATS.items() if folder.began(stem + end)}
    return Row(stem, title.get_text() if title else stem, has_page, formats)


def _head(folder: Folder, page: str) -> Tag:
    """A page may have many megabytes after its title."""
    start, _, _ = folder.read(page).partition("</title>")
    return parse(start)
