"""One reading of a table: what was asked, what has been found, and how large the table may be."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from numbers import Real
from typing import Any, Self

from pandas.api.types import is_integer, is_list_like

from ..inputs import listed
from ..language import Text
from .account import FEW, refusal
from .values import as_text, fold

NO_ARGUMENT = Text(
    "There is no argument {name!r}. Did you mean one of these? {names}",
    "{name!r} という引数はありません。次のどれかではないでしょうか：{names}",
)
BAD_ARGUMENT = Text(
    "{argument} must be {allowed}, but it was {given!r}.",
    "{argument} には{allowed}を指定してください。指定された値は {given!r} です。",
)
ROW_NUMBERS = Text("the numbers of rows, such as [2, 17]", "行番号のリスト（例：[2, 17]）")
CELLS = Text(
    "cells, or pairs of a column and a cell, such as ['?', ('age', 999)]",
    "セルの値か、列名と値の組のリスト（例：['?', ('年齢', 999)]）",
)
ALLOWED = {
    "target": Text("the name of a column, or a list of names", "列名か、列名のリスト"),
    "missing": CELLS,
    "means_none": CELLS,
    "skip_rows": ROW_NUMBERS,
    "keep_rows": ROW_NUMBERS,
    "header_row": Text("the number of a row, counted from 1", "行番号（1 から数えます）"),
    "max_loss": Text("a proportion from 0 to 1", " 0 以上 1 以下の割合"),
    "decimal": Text("'.' or ','", " '.' と ',' のどちらか"),
    "sep": Text("one character, such as ';' or '\\t'", "区切りの 1 文字（例：';'、'\\t'）"),
    "encoding": Text("an encoding's name, such as 'cp1252'", "文字コードの名前（例：'cp932'）"),
}
TOO_LARGE = Text(
    "The table is past the limit of {limit:,} {what}. Save a smaller one.",
    "表が上限の {limit:,} {what}を超えています。小さくして保存してください。",
)
COUNTED = {
    "rows": Text("rows", "行"),
    "columns": Text("columns, dummies included", "列（ダミー変数を含む）"),
    "cells": Text("cells, dummies included", "セル（ダミー変数を含む）"),
    "megabytes": Text("MB (a workbook counts unzipped)", "MB（.xlsx は展開後）"),
}

LIMITS = {
    "rows": 200_000,
    "columns": 10_000,
    "cells": 5_000_000,
    "levels": 200,
    "megabytes": 100,
}


def check_limits(**counts: float) -> None:
    for what, count in counts.items():
        if count > LIMITS[what]:
            raise refusal(TOO_LARGE, limit=LIMITS[what], what=COUNTED[what])


def one_or_many(given: Any) -> list[Any]:
    """An argument that may be None, one value or several, as a list."""
    if given is None:
        return []
    if isinstance(given, dict):
        return list(given.items())
    return list(given) if is_list_like(given) else [given]


def is_encoding(name: Any) -> bool:
    try:
        "".encode(name)
    except (LookupError, TypeError):
        return False
    return True


def is_cell_or_pair(entry: Any) -> bool:
    parts = entry if isinstance(entry, tuple) and len(entry) == 2 else [entry]
    return not any(map(is_list_like, parts))


def words_for(name: str, given: list[Any]) -> set[str]:
    """The words that apply to the column `name`. A pair (column, word) is for that one alone."""
    words = set()
    for entry in given:
        column, word = entry if isinstance(entry, tuple) else (name, entry)
        if fold(column) == fold(name):
            words.add(as_text(word))
    return words


@dataclass
class Job:
    """The arguments of `load_table`. Those that take one value or several become lists."""

    target: Any
    drop: Any = ()
    categories: Any = ()
    keep: Any = ()
    missing: Any = ()
    not_missing: Any = ()
    means_none: Any = ()
    skip_rows: Any = ()
    keep_rows: Any = ()
    max_loss: float = 1 / 3
    match_case: bool = False
    decimal: str | None = None
    sep: str | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    header_row: int | None = None

    @classmethod
    def of(cls, target: Any, options: dict[str, Any]) -> Self:
        """A job from a reader's arguments, whose names may be mistyped."""
        known = [field.name for field in fields(cls) if field.name != "target"]
        for name in options:
            if name not in known:
                likely = difflib.get_close_matches(name, known) or known
                raise refusal(NO_ARGUMENT, name=name, names=", ".join(likely))
        return cls(target, **options)

    def __post_init__(self) -> None:
        for key in "target", "drop", "categories", "keep", "not_missing":
            words = one_or_many(getattr(self, key))
            setattr(self, key, [as_text(word) for word in words])
        for key in "missing", "means_none", "skip_rows", "keep_rows":
            setattr(self, key, one_or_many(getattr(self, key)))
        self.check_arguments()
        if "" in self.not_missing:  # a blank that is not missing can only mean "none"
            self.means_none.append("")

        self.first: Job | None = None  # for rows to predict: how the model's table was read
        self.account: list[str] = []
        self.cautions: list[str] = []  # lines of the account that an error must show too
        self.encoding_caution = ""  # the one among them that says the text may be garbled
        self.left_out: dict[str, Text] = {}  # columns, each with the reason
        self.doubts: dict[str, Text] = {}  # columns to ask about, each with the reason
        self.units: dict[str, str] = {}  # of the columns that have one, such as "%"
        self.merged: list[str] = []  # rarer spellings of a level
        self.raw: dict[int, list[Any]] = {}  # the file's rows as they stand

    def check_arguments(self) -> None:
        is_valid = {
            "target": bool(self.target),
            "missing": all(map(is_cell_or_pair, self.missing)),
            "means_none": all(map(is_cell_or_pair, self.means_none)),
            "skip_rows": all(map(is_integer, self.skip_rows)),
            "keep_rows": all(map(is_integer, self.keep_rows)),
            "header_row": is_integer(self.header_row) and (self.header_row or 0) > 0,
            "max_loss": isinstance(self.max_loss, Real) and 0 <= self.max_loss <= 1,
            "decimal": self.decimal in (".", ","),
            "sep": isinstance(self.sep, str) and len(self.sep) == 1,
            "encoding": is_encoding(self.encoding),
        }
        for argument, allowed in ALLOWED.items():
            given = getattr(self, argument)
            is_unset = given is None and argument != "max_loss"
            if not is_unset and not is_valid[argument]:
                raise refusal(BAD_ARGUMENT, argument=argument, allowed=allowed, given=given)

    def missing_in(self, name: str) -> set[str]:
        """The further words that mean "no value" in this column."""
        return words_for(name, self.missing)

    def level_key(self, level: str) -> str:
        """What the spellings of one level have in common."""
        return level if self.match_case else fold(level).removesuffix(".")

    def note(self, message: Text, **values: Any) -> None:
        """Add a line to the account."""
        self.account.append(message.format(**values))

    def note_any(self, message: Text, items: Iterable[object], **values: Any) -> None:
        """Add a line that lists `items`, unless there are none."""
        if items := list(items):
            self.note(message, items=listed(items, str, FEW), **values)

    def caution(self, message: Text, **values: Any) -> None:
        """Add a line that a refusal must show too."""
        self.note(message, **values)
        self.cautions.append(self.account[-1])

    def plus(self, argument: str, *more: object) -> str:
        """A remedy that can be pasted: the argument as it was given, with `more` added."""
        values = dict.fromkeys([*getattr(self, argument), *more])
        return f"{argument}={list(values)}"


class Origin(dict[str, Any]):  # a dict, because pandas saves `attrs` as JSON
    """How a table was read. X and y carry it in their `attrs`, and so does every part of them."""

    job: Job | None = None
    is_private = True  # an export must not quote it
    rows: Sequence[int] = ()  # if X is indexed by row number: all the rows, even those that went

    def __deepcopy__(self, memo: object) -> Self:
        return self  # pandas copies `attrs` at every step
