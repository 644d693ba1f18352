"""Listings of textbook.py have the same code in both languages, and comments in the reader's."""

import ast
import inspect
import io
import re
import tokenize

import pytest

from seminar_helpers import set_language, show_source, textbook
from seminar_helpers.textbook_ja import JAPANESE

FUNCTIONS = [
    function
    for function in vars(textbook).values()
    if inspect.isfunction(function) and function.__module__ == textbook.__name__
]


def listing(thing):
    return show_source(thing).data.removeprefix("````python\n").removesuffix("````")


def prose_and_code(source):
    """By Python's own parser, which show_source does not use."""
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    prose = [token.string[2:] for token in tokens if token.type == tokenize.COMMENT]
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            prose.append(node.body.pop(0).value.value)
    return prose, ast.dump(tree)


def test_every_comment_has_a_translation_and_no_translation_is_stale():
    prose, _ = prose_and_code(inspect.getsource(textbook))
    assert set(prose) - set(JAPANESE) == set(), "add these to textbook_ja.py"
    assert set(JAPANESE) - set(prose) == set(), "remove these from textbook_ja.py"


@pytest.mark.parametrize("thing", [textbook, *FUNCTIONS], ids=lambda thing: thing.__name__)
def test_the_japanese_listing_has_the_same_code_and_no_english_comment(thing):
    source = inspect.getsource(thing)
    assert listing(thing) == source
    english, code = prose_and_code(source)
    set_language("ja")
    japanese, shown_code = prose_and_code(listing(thing))
    assert shown_code == code
    assert japanese == [JAPANESE[words] for words in english]
    assert all(re.search("[ぁ-んァ-ヶ一-龠]", words) for words in japanese)


def test_a_readers_own_function_is_shown_as_it_is():
    def mine(y):
        return y  # the residual

    set_language("ja")
    assert "the residual" in JAPANESE
    assert listing(mine) == "def mine(y):\n    return y  # the residual\n"
