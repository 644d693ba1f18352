"""Show the package's real code in a chapter, so that no copy of it can go out of date."""

import inspect
import re
from collections.abc import Callable
from textwrap import dedent
from typing import Any

from IPython.display import Markdown

from . import textbook
from .language import Text
from .textbook_ja import JAPANESE

# The words of a docstring or of a comment. No other string in textbook.py has """ or #.
PROSE = re.compile(r'(?s:"""(?P<docstring>.*?)""")|# (?P<comment>.*)')


def show_source(*functions: Callable[..., Any]) -> Markdown:
    """The source of each function, highlighted."""
    code = "\n\n".join(_listing(function) for function in functions)
    return Markdown(f"````python\n{code}````")


def _listing(function: Callable[..., Any]) -> str:
    """The comments and docstrings of textbook.py are shown in the reader's language."""
    code = dedent(inspect.getsource(function))
    if inspect.getmodule(function) is textbook:
        return PROSE.sub(_translated, code)
    return code


def _translated(match: re.Match[str]) -> str:
    english = match["docstring"] or match["comment"]
    japanese = JAPANESE.get(english, english)  # a reader may have added comments of their own
    return match[0].replace(english, str(Text(english, japanese)))
