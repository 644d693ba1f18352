"""The notebooks of an export. A reader's own work is published only where they have said so.

Nobody can tell from code whether its output is private, so nothing here reads a notebook's code.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from seminar_helpers.language import Text

from ..course import TALKS, chapter_names, released, state
from .errors import ExportError

_UNREADABLE = Text("Cannot read {path}: {reason}.", "{path} を読めません：{reason}")
_NO_NOTEBOOK = Text(
    "{path} is not a Jupyter notebook.", "{path} は Jupyter のノートブックではありません。"
)


@dataclass(frozen=True)
class Source:
    path: Path
    notebook: NotebookNode
    is_own: bool  # whether its page may show anything of the reader's
    is_stand_in: bool = False  # the released notebook of that name, and not the one at `path`


def by_name(paths: Sequence[Path], run: bool) -> list[Source]:
    """To name a notebook is to ask that it be published."""
    sources = []
    for path in dict.fromkeys(paths):
        # Outputs that were stored in an unedited chapter may come from an edit that was undone.
        is_ours = run and _is_in_course(path) and not state(path).is_edited
        sources.append(Source(path, _read(path), is_own=not is_ours))
    return sources


def for_a_course(paths: Sequence[Path], language: str) -> list[Source]:
    """The reader's talks, the chapters as released, and no other notebook."""
    sources = []
    for path in filter(_is_in_course, paths):
        if path.stem in TALKS and state(path).is_edited:
            sources.append(Source(path, _read(path), is_own=True))
        elif original := released(path.name, language):
            notebook = nbformat.reads(original.decode(), as_version=4)
            sources.append(Source(path, notebook, is_own=False, is_stand_in=True))
    return sources


def _is_in_course(path: Path) -> bool:
    return path.stem in TALKS or path.name in chapter_names()


def _read(path: Path) -> NotebookNode:
    try:
        return nbformat.reads(path.read_text("utf-8-sig"), as_version=4)
    except OSError as error:
        raise ExportError(_UNREADABLE, path=path, reason=error.strerror) from error
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError) as error:
        raise ExportError(_NO_NOTEBOOK, path=path) from error
