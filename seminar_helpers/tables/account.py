"""How we speak to the table's owner. In a message, an argument in backticks can be pasted."""

import builtins
import sys
from collections.abc import Iterable

from ..language import Text
from ..mime import FOR_EXPORT

FEW = 8  # items that a message lists, so that it stays short however large the table is


class TableError(ValueError):
    """The cause is in the reader's file or arguments, so Jupyter shows no traceback."""

    may_be_garbled = False  # a wrong encoding could have caused it

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def refusal(message: Text, /, may_be_garbled: bool = False, **values: object) -> TableError:
    error = TableError(message.format(**values))
    error.may_be_garbled = may_be_garbled
    return error


def tell(text: str, public: str, private_names: Iterable[str] = ()) -> None:
    """Print `text`. An export shows `public` instead, and hides those names in the code."""
    if text == public or not hasattr(builtins, "display"):  # only IPython has that
        encoding = sys.stdout.encoding or "utf-8"  # a terminal may lack a letter of someone's name
        print(text.encode(encoding, "backslashreplace").decode(encoding))
        return
    bundle = {"text/plain": text, FOR_EXPORT: {"text/plain": public}}
    metadata = {FOR_EXPORT: {"hide_in_code": list(private_names)}}
    builtins.display(bundle, raw=True, metadata=metadata)
