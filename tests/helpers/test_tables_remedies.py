"""Every remedy that an error names is followed, in both languages, and must give a table."""

import pkgutil
import re
import string
from importlib import import_module

import numpy as np
import pandas as pd
import pytest
from table_files import (
    CASES,
    CLEAN,
    HEADER,
    ROWS,
    assert_clean,
    beside,
    load,
    marks,
    question,
    remedies,
    save,
    under,
    workbook,
)

from seminar_helpers import load_table, set_language
from seminar_helpers.language import Text


@pytest.fixture(params=["en", "ja"])
def language(request):
    set_language(request.param)
    yield request.param
    set_language("en")


def two_sheets():
    book = workbook([HEADER, *ROWS])
    book.copy_worksheet(book.active).append([7, "Zug", 9])
    return book


def houses():
    """As in Kaggle's house prices: NA is "no garage" in a factor, and a gap in a number."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.uniform(10, 99, (60, 4)).round(2), columns=["a", "b", "c", "price"])
    table["garage"] = ["NA", "brick", "NA", "wood"] * 15
    table.loc[:23, "a"] = table.loc[57:, "b"] = np.nan
    return table.to_csv(index=False, na_rep="NA")


# The table, the arguments already given, and the shape of X after each remedy in turn.
REMEDIES = {
    "a word among numbers": (beside([1, 8, "?", 4, 1]), {}, [(4, 2), (5, 2), (5, 4), (5, 1)]),
    "a second word": (
        beside([1, "-", "?", 4, 1, 7, 3]),
        {"missing": "-"},
        [(5, 2), (6, 2), (6, 5), (7, 1)],
    ),
    "a word in the target": (CLEAN + "2,Chur,absent\n", {}, [(4, 3), (5, 3)]),
    "a unit": (beside(["5 kg", "6.5 kg", "7 kg"]), {}, [(3, 3), (3, 1)]),
    "an Excel error": ([HEADER, *ROWS, [1, "#REF!", 3]], {}, [(4, 3)]),
    "a formula without its value": ([HEADER, *ROWS, [1, "Bern", "=A2"]], {}, [(4, 3)]),
    "a decimal mark": (beside([5, "1,234", 7], sep=";"), {}, [(3, 2), (3, 2)]),
    "a column of lists": ((CASES / "list_column.csv").read_bytes(), {}, [(5, 1), (5, 2)]),
    "no name": ("x,w,price,\n1,2,5,3\n2,7,7,9\n7,3,8,4\n", {"drop": "w"}, [(3, 1)]),
    "two sheets": (two_sheets(), {}, [(4, 3), (5, 4)]),
    "a code": (beside([1, 8, 999, 4, 1, 3, 6]), {}, [(6, 2), (7, 2)]),
    "ratios": (beside(["1:10", "1:20", "1:1"] * 2), {}, [(6, 3), (6, 1)]),
    "postal codes": (beside([40111, 40138, 40190] * 2, "zip"), {}, [(6, 3), (6, 1)]),
    "ones and empty cells": (beside([1, "", "", 1, ""]), {}, [(5, 2), (5, 1)]),
    "bands": (beside(["20-", "30-", "40-"] * 2), {}, [(6, 3), (6, 1)]),
    "a stale total": (
        pd.concat([marks(1), under(marks(1)[:20], "sum")[-1:]]).to_csv(),
        {},
        [(20, 2), (24, 2)],
    ),
    "gaps": (houses(), {"drop": "c", "not_missing": "NA"}, [(57, 3), (33, 4)]),
    "NA as a level": (beside(["NA", "brick", "NA", "wood"] * 3), {}, [(12, 1), (6, 2), (12, 3)]),
    "too many levels": (beside([f"g{i % 201}" for i in range(450)]), {}, [(450, 1)]),
}


@pytest.mark.parametrize("name", REMEDIES)
def test_each_argument_can_be_pasted(name, language):
    content, options, shapes = REMEDIES[name]
    message = question(content, **options)
    assert ("ください" in message) == (language == "ja")
    assert [load(content, **options | remedy)[0].shape for remedy in remedies(message)] == shapes


@pytest.mark.parametrize(
    "content, names, shape, first",
    [
        ((CASES / "no_header.data").read_bytes(), ["y", "a", "b"], (10, 2), 34.3),
        ((CASES / "weather_headers.csv").read_bytes(), ["day", "y", *"abcde"], (12, 1), 5.4),
        ([["Title"], [], [1, 5], [2, 3], [7, 4]], ["a", "y"], (3, 1), 5),
        ("Title\n1,5;2\n2,5;3\n7;4,5\n", ["y", "a"], (3, 1), 1.5),
    ],
    ids=["no header", "tall header", "workbook", "decimal commas"],
)
def test_the_pandas_call_can_be_pasted(content, names, shape, first, language, tmp_path):
    call = question(content, "気温(℃)").splitlines()[1].replace("[...]", "names")
    frame = eval(call, {"pd": pd, "file": save(content, tmp_path / "table"), "names": names})
    X, y = load_table(frame, "y")
    assert (X.shape, y.iloc[0]) == (shape, first)


def test_gaps_may_cost_a_third_of_the_rows_that_have_a_target():
    assert len(load(beside([1, "", 4, "", 9, 2]) + "5,1,\n" * 9)[0]) == 4
    assert "3 of 7 rows" in question(beside([1, "", 4, "", 9, 2, ""]))


def test_a_remedy_that_would_leave_nothing_is_not_offered():
    assert "`" not in question("x,z,price\n1,,3\n2,,4\n,5,6\n,7,8\n")


def test_remedies_that_only_the_reader_can_fill_in():
    assert "sep=" in question(CLEAN.replace(",", ":"))
    assert_clean(*load(CLEAN.replace(",", ":"), sep=":"))
    assert "header_row=" in question("a,b,c\n" * 60 + CLEAN)
    assert_clean(*load("a,b,c\n" * 60 + CLEAN, header_row=61))
    assert "drop=" in question(beside([1.5, "2,5", 3]))
    assert list(load(beside([1.5, "2,5", 3]), drop="x")[0]) == ["z"]
    counting = "x,price\n" + "".join(f"{i},{i * i % 17}\n" for i in range(12))
    assert "keep=" in question(counting)
    assert list(load(counting, keep="x")[0]) == ["x"]
    assert "categories=" in question("x,price\nAda,1\nBo,2\n")
    assert list(load("x,price\nAda,1\nBo,2\n", categories="x")[0]) == ["xBo"]


def test_the_account_is_in_the_readers_language(language, capsys):
    load_table(CASES / "footer_japanese.csv", "英語")
    lines = capsys.readouterr().out.splitlines()
    assert [bool(re.search("です|ました|ください", x)) for x in lines] == [language == "ja"] * 5


def test_both_languages_give_the_same_facts():
    def facts(text):
        return {field for _, field, *_ in string.Formatter().parse(text) if field}

    for part in "seminar_helpers.tables", "seminar_helpers.analysis":
        modules = pkgutil.iter_modules(import_module(part).__path__, f"{part}.")
        found = [pair for module in modules for pair in vars(import_module(module.name)).items()]
        texts = [(name, text) for name, text in found if isinstance(text, Text)]
        assert len(texts) > 20
        for name, text in texts:
            assert facts(text.en) == facts(text.ja), name
            assert re.findall("`.+?`", text.en) == re.findall("`.+?`", text.ja), name


def test_jupyter_shows_a_mistyped_name_without_a_traceback():
    for file, target, kind in (
        ("none.csv", "y", FileNotFoundError),
        ("row_names.csv", "dos", ValueError),
    ):
        with pytest.raises(kind) as error:
            load_table(CASES / file, target)
        assert error.value._render_traceback_() == [str(error.value)]
