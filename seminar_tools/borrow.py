"""Let a talk use a chapter's figures and data, whatever the reader has done to their copy."""

import ast
import json
from types import SimpleNamespace

from IPython.utils.capture import capture_output

from seminar_helpers import set_language
from seminar_helpers.inputs import listed
from seminar_helpers.language import Text

from .course import chapter_names, released

NO_SUCH_CHAPTER = Text(
    "The chapter must be one of {numbers}, not {given!r}.",
    "章には {numbers} のどれかを指定してください。指定された値は {given!r} です。",
)
NOT_AS_RELEASED = Text(
    "notebooks/{name} has been edited, and git does not have the released version.",
    "notebooks/{name} は編集されていて、配布時の版が git にもありません。",
)


def borrow(chapter: int, language: str) -> SimpleNamespace:
    """Every name that a released chapter defines, in "en" or "ja". Nothing is shown."""
    set_language(language)
    files = {int(name[:2]): name for name in chapter_names()}
    if chapter not in files:
        raise ValueError(NO_SUCH_CHAPTER.format(numbers=listed(files), given=chapter))
    stored = released(files[chapter], language)
    if stored is None:
        raise ValueError(NOT_AS_RELEASED.format(name=files[chapter]))

    names: dict[str, object] = {"__name__": "__main__"}
    for cell in json.loads(stored)["cells"]:
        if cell["cell_type"] == "code":
            with capture_output():
                exec(_without_its_value("".join(cell["source"])), names)
    return SimpleNamespace(**names)


def _without_its_value(code: str) -> str:
    """A cell ends with what it shows, which is slow to draw and is not wanted here."""
    statements = ast.parse(code).body
    if isinstance(statements[-1], ast.Expr):
        statements.pop()
    return "\n".join(map(ast.unparse, statements))
