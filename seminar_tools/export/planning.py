"""Decide what an export will write. Whatever can be refused is refused here, before the work."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from seminar_helpers.language import Text

from ..course import declared_language, reading_order
from . import article
from .errors import ExportError
from .exercises import pyodide_address
from .folder import Folder
from .index import INDEX, files_by_stem, index_language
from .pages import notebook_language
from .pdf import find_browser
from .sources import Source, by_name, for_a_course
from .words import READERS_LANGUAGE

_NOTHING = Text("There is no notebook to export.", "書き出すノートブックがありません。")
_NOT_PYTHON = Text(
    "{path} is a notebook in {language}, and only Python can be run. "
    "To export the outputs stored in it, add --no-run.",
    "{path} は {language} のノートブックですが、実行できるのは Python だけです。"
    "保存された出力を書き出すには、--no-run を付けてください。",
)
_SAME_NAME = Text(
    "Both {first} and {path} would be written to {path.stem}.html. "
    "Rename one, or export them to different folders.",
    "{first} と {path} の書き出し先が、どちらも {path.stem}.html になります。"
    "名前を変えるか、別々のフォルダに書き出してください。",
)
_THE_INDEX = Text("the course's index", "コースの一覧ページ")
_OTHER_EDITION = Text(
    "The course in {folder} is in {theirs!r}, but {path} is in {own!r}. Export the other "
    "edition's chapter (the Japanese ones are in ja/), or choose another folder with -o.",
    "{folder} にあるコースの言語は {theirs!r} ですが、{path} は {own!r} です。同じ言語の章"
    "（日本語版は ja/ にあります）を指定するか、-o で別のフォルダを選んでください。",
)


@dataclass(frozen=True)
class Plan:
    """A page is known by its stem."""

    folder: Folder
    run: bool
    course: bool
    sources: list[Source]
    printed: list[str]  # the pages that get a PDF
    posted: list[str]  # the pages that get Markdown
    listed: list[str]  # the pages that lead on to one another; none if the folder has no index
    language: str  # of the index
    browser: str


def make_plan(
    notebooks: Sequence[Path], folder: Folder, pdf: bool, markdown: bool, run: bool, course: bool
) -> Plan:
    if folder.kind == "handout":
        pyodide_address()  # refuses a faulty setting
    language = declared_language(notebooks) or str(READERS_LANGUAGE)
    sources = for_a_course(notebooks, language) if course else by_name(notebooks, run)
    joins_course = not course and folder.made(INDEX)
    has_index = course or joins_course
    _check_sources(sources, run, has_index)
    if joins_course:
        language = index_language(folder)
        _check_edition(sources, folder, language)
    sources = [source for source in sources if not _would_replace_own_page(source, folder)]

    stems = [source.path.stem for source in sources]
    printed = [stem for stem in stems if pdf or folder.began(f"{stem}.pdf")]
    posted = [stem for stem in stems if markdown or _was_posted(folder, stem)]
    browser = find_browser() if printed else ""

    names = [f"{stem}.html" for stem in stems]
    names += [f"{stem}.pdf" for stem in printed]
    for stem in posted:
        names += markdown_files(folder, stem)
    if has_index:
        names.append(INDEX)
    folder.claim(names)

    listed = _in_reading_order(folder, stems) if has_index else []
    return Plan(folder, run, course, sources, printed, posted, listed, language, browser)


def markdown_files(folder: Folder, stem: str) -> list[str]:
    pictures = folder.matching(stem + article.PICTURES, article.PICTURE_NAME)
    return [stem + suffix for suffix in article.SITES] + pictures


def _would_replace_own_page(source: Source, folder: Folder) -> bool:
    return source.is_stand_in and folder.may_be_own(f"{source.path.stem}.html")


def _was_posted(folder: Folder, stem: str) -> bool:
    return any(folder.began(stem + suffix) for suffix in article.SITES)


def _in_reading_order(folder: Folder, coming: list[str]) -> list[str]:
    earlier = [stem for stem in files_by_stem(folder) if folder.began(f"{stem}.html")]
    return sorted({*earlier, *coming}, key=reading_order)


def _check_sources(sources: list[Source], run: bool, has_index: bool) -> None:
    if not sources:
        raise ExportError(_NOTHING)
    owners: dict[str, object] = {"index": _THE_INDEX} if has_index else {}
    for source in sources:
        stem = source.path.stem.casefold()  # macOS and Windows ignore case in file names
        if stem in owners:
            raise ExportError(_SAME_NAME, first=owners[stem], path=source.path)
        owners[stem] = source.path
        kernel = source.notebook.metadata.get("kernelspec", {})
        language = kernel.get("language", "python")
        if run and language.lower() != "python":
            raise ExportError(_NOT_PYTHON, path=source.path, language=language)


def _check_edition(sources: list[Source], folder: Folder, theirs: str) -> None:
    """Both editions name their pages alike, so one could replace the other's."""
    for source in sources:
        path = source.path
        own = notebook_language(source.notebook)
        has_edition = "seminar" in source.notebook.metadata
        if has_edition and own != theirs and folder.began(f"{path.stem}.html"):
            raise ExportError(_OTHER_EDITION, folder=folder.path, theirs=theirs, path=path, own=own)
