"""load_table on files as Excel, R and pandas write them."""

import datetime
import io
import json
import re
import zipfile
from pathlib import Path
from unittest.mock import patch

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
    question,
    remedies,
    workbook,
)

from seminar_helpers.tables import job, load_table

ROOT = Path(__file__).parents[2]
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


@pytest.mark.parametrize("name", ["hitters", "credit"])
def test_columns_and_fit_are_those_of_r(name):
    reference = json.loads((ROOT / f"tests/reference/leaps_{name}.json").read_text())
    X, y = load_table(ROOT / f"data/{name}.csv", reference["target"])
    assert list(X.columns) == reference["columns"]
    assert len(X) == reference["n"]
    beta = np.linalg.lstsq(np.column_stack([np.ones(len(X)), X]), y)[0]
    full = reference["methods"]["exhaustive"][-1]["coef"]
    np.testing.assert_allclose(beta, [full[name] for name in ["Intercept", *X]], rtol=1e-7)


SAME_TABLE = {
    "clean": CLEAN,
    "semicolons and decimal commas": GERMAN,
    "thousands": GERMAN.replace("1200", "1.200"),
    "quoted thousands": CLEAN.replace("1200", '"1,200"'),
    "tabs": CLEAN.replace(",", "\t"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "sep line": "sep=;\r\n" + GERMAN,
    "title": "Flats, by town\n\n" + GERMAN,
    "title that is the target": "price,,\nYear,2024,\n" + CLEAN,
    "empty rows and columns": ",,,,\n" + re.sub(r"(?m)^(.+?),", r",\1,,", CLEAN) + "\n,,,,\n",
    "separator ends each row": CLEAN.replace("\n", ",\n").replace("price,", "price"),
    "stray spaces": CLEAN.replace(",", " ,\u3000").replace("Aarau", "Aarau\xa0"),
    "spaces around quotes": CLEAN.replace("Chur", ' "Chur" '),
    "letter case": CLEAN.replace("-3,Bern", "-3,BERN"),
    "full width": CLEAN.replace("20.25", "２０．２５").replace("-3", "－３"),
    "units": CLEAN.replace("price\n", "price\nm2,,CHF\n"),
    "header again": CLEAN.replace("-3", "size,town,price\n-3"),
    "total and note": CLEAN + "Total,,1317\n\nSource: a survey\n",
    "blanks and tabs": CLEAN.replace(",", "  ").replace("  Bern", "\tBern").replace("\n", " \n "),
    "write.csv": '"","size","town","price"\n"1",1.5,"Bern",1200\n"2",20.25,"Aarau",34\n'
    '"3",NA,"Zug",9\n"4",-3,"Bern",5\n"5",4,"Chur",78\n',
    "write.table": '"size" "town" "price"\n"1" 1.5 "Bern" 1200\n"2" 20.25 "Aarau" 34\n'
    '"3" -3 "Bern" 5\n"4" 4 "Chur" 78\n',
    "write.table with tabs": "size\ttown\tprice\n1\t1.5\tBern\t1200\n2\t20.25\tAarau\t34\n"
    "3\t-3\tBern\t5\n4\t4\tChur\t78\n",
    "pandas twice": pd.read_csv(io.StringIO(pd.DataFrame(ROWS, columns=HEADER).to_csv())).to_csv(),
    "workbook": [HEADER, *ROWS],
    "untidy workbook": [["Flats"], [], *([None, *r] for r in [HEADER, *ROWS]), ["Total", 22.75]],
    "numbers as text": [HEADER, ["1.5", "Bern", "1,200"], *ROWS[1:]],
    "note in the margin": [HEADER, [*ROWS[0], None, "check"], *ROWS[1:]],
}


@pytest.mark.parametrize("form", SAME_TABLE)
def test_every_form_gives_the_clean_table(form):
    assert_clean(*load(SAME_TABLE[form]))


@pytest.mark.parametrize("seed", range(20))
def test_random_tables_survive_pandas(seed):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(rng.normal(size=(12, 3)) * 10.0 ** rng.integers(-8, 9, 3))
    frame.columns = ["a $x_1$", "b, <i>", "price"]
    text = frame.to_csv(sep=",;\t"[seed % 3], decimal=".,"[seed % 2], index=seed < 10)
    X, y = load(text)
    pd.testing.assert_frame_equal(X.join(y), frame, check_exact=True)


WESTERN = [
    "Temp (°C)",
    "Rent (£)",
    "µg/L",
    "Area m²",
    "Größe,Höhe,Länge",
    "âge,Élève,Température",
    "Preis_€,café,Español",
]
JAPANESE = ["女", "価格", "あり", "身長(cm)", "カテゴリ,データ,サイズ", "氏名,性別,点数"]


@pytest.mark.parametrize(
    "encoding, names",
    [("cp1252", names) for names in WESTERN] + [("cp932", names) for names in JAPANESE],
)
def test_a_few_words_are_enough_for_the_encoding(encoding, names):
    rows = (f"{x}," * (names.count(",") + 1) + f"{y}\r\n" for x, y in ["17", "42", "29", "84"])
    text = f"{names},price\r\n" + "".join(rows)
    for saved_as in encoding, "utf-8", "utf-16":
        assert list(load(text.encode(saved_as))[0]) == names.split(",")


@pytest.mark.parametrize("sign", "€−µ°é≥①")
def test_utf_8_needs_only_one_sign(sign, capsys):
    X, _ = load(beside([f"long{sign}", f"{sign}b2"] * 25), dummies=False)
    assert f"{sign}b2" in set(X["x"])
    assert "garbled" not in capsys.readouterr().out


def test_an_error_says_that_the_text_may_be_garbled():
    with pytest.raises(ValueError, match="(?s)no column 'y'.*If 'Zürich' is garbled"):
        load(beside([1, 2, 4], name="Zürich").encode("cp1252"), "y")


def test_a_refusal_that_a_garbled_sign_may_have_caused_names_the_encoding_first():
    raw = beside([f"{7 * i + 80}円" for i in range(20)]).encode("cp932")
    misread = {"encoding": "cp1252"}
    with patch("chardet.detect", return_value=misread):
        message = question(raw)
        of_a_name = question(raw.replace(b"price", "価格".encode("cp932")), "価格")
    assert remedies(message)[0] == remedies(of_a_name)[0] == {"encoding": "cp932"}
    assert load(raw, **remedies(message)[0])[0]["x"][0] == 80


@pytest.mark.parametrize("levels", ["男女", "有無", ["あり", "なし"], ["東京", "大阪"]])
def test_two_japanese_levels_are_right_or_quoted_with_the_remedy(levels, capsys):
    raw = beside([*levels] * 40).encode("cp932")
    X, _ = load(raw, dummies=False)
    account = capsys.readouterr().out
    assert "is garbled" in account and X["x"].nunique() == 2
    if set(X["x"]) != set(levels):
        X, _ = load(raw, dummies=False, **remedies(account)[0])
    assert set(X["x"]) == set(levels)


def test_one_word_far_down_a_long_file(capsys):
    text = beside(["Bern", "Chur"] * 3000 + ["Zürich"])
    assert "xZürich" in load(text.encode("cp1252"))[0]
    assert "If 'Zürich' is garbled" in capsys.readouterr().out


def test_a_stray_full_stop_makes_no_new_level(capsys):
    text = beside(["north", "south", "north.", "south", "north", "south"])
    assert load(text)[0]["xsouth"].tolist() == [0, 1] * 3 and load(text)[0].shape[1] == 2
    assert "other spellings of a level: 'north.'" in capsys.readouterr().out
    assert "xnorth." in load(text, match_case=True)[0]


def test_the_encoding_can_be_named():
    raw = beside([1, 2, 4], name="男").encode("cp932")
    assert "男" in load(raw, encoding="cp932")[0]
    with pytest.raises(ValueError, match="encoding is not utf-8"):
        load(raw, encoding="utf-8")


@pytest.mark.parametrize(
    "cell, value",
    [
        ("1,234,567.5", 1234567.5),
        ("1.234.567,5", 1234567.5),
        ("1\u202f234,5", 1234.5),
        ("1'234.5", 1234.5),
        ("12,34,567", 1234567),
        ("0,125", 0.125),
        ("1,5E+03", 1500),
        ("12.3%", 0.123),
        ("-$1,200.50", -1200.5),
        ("$ (80.5)", -80.5),
        ("3,50 €", 3.5),
        ("\\500", 500),
        ("▲５００円", -500),
        ("−2", -2),
        ("2-", -2),
    ],
)
def test_number_formats(cell, value):
    X, _ = load(beside([cell, 0, 0], sep="\t"), encoding="utf-8")
    assert X["x"].tolist() == [value, 0, 0]


@pytest.mark.parametrize("sep", ";\t")
@pytest.mark.parametrize("cell, point, comma", [("1,234", 1234, 1.234), ("1.234", 1.234, 1234)])
def test_an_unproven_decimal_mark_must_be_named(sep, cell, point, comma):
    text = beside([5, cell, 7], sep=sep)
    with pytest.raises(ValueError, match=f"'x', row 3, holds '{cell}'.*decimal="):
        load(text)
    assert load(text, decimal=".")[0]["x"][1] == point
    assert load(text, decimal=",")[0]["x"][1] == comma


REFUSED = [
    (beside([1, 2, word, 4, 5]), rf"'x', row 4, holds '{re.escape(word)}'")
    for word in ["approx", "None", "-", "Inf", "1e999", "10²", "1,23,4", "<5", "#DIV/0!", "3-Mar"]
] + [
    (beside(["?", "?", "?", "?", 1, 2, 3]), r"missing=\['\?'\]"),
    (beside(["a", "b", "a", "#REF!"]), "row 5.*formula that failed"),
    ('x,price\n"1,234","1,500"\n"2,500","2,250"\n', "'1,500'.*decimal mark"),
    (beside([1.5, "2,5", 3]), "row 3.*Use one mark"),
    (beside(["1,234", "12,34", "2,500", "3,100"]), "row 2.*decimal="),
    (beside(["5%", 6, "7%"]), "one unit"),
    (beside(["$5", "6 EUR"]), "one unit"),
    (beside(["5 kg", "6.5 kg", "7 kg"]), "number with a unit"),
    (CLEAN.replace("1200", "1,200"), "Row 2 has 4 cells.*DataFrame"),
    ("x,price\n1.5,1,200\n2.5,3,400\n3.5,5,600\n", "Row 2 has 3 cells"),
    (CLEAN.replace("Aarau", '"Aarau'), "Line 3.*quotation mark"),
    ("x,price,\n1,5,3\n2,7,9\n3,8,4\n", "no name over column C"),
    (CLEAN.replace("price", "prices"), "Did you mean 'prices'"),
    (CLEAN.replace("size", "price"), "Several columns"),
    ("Price,PRICE\n1,2\n3,5\n", "'Price', 'PRICE'"),
    ("x,price\n1,5.8万円\n4,6万円\n2,6万円\n", "Move the unit"),
    ("x,price\n1,low\n2,high\n3,low\n", "must be numbers"),
    ("x,price\n1,2024-01-05\n2,2024-01-06\n", "must be numbers"),
    ("x,z,price\n1,,3\n2,,4\n,5,6\n,7,8\n", r"4 of 4 rows.*'x' \(2\), 'z' \(2\)"),
    ("x,price\n1,\n2,\n3,5\n", "Fewer than two"),
    ("x z price\n1 2 3\n4 6\n7 8 1\n2 5 4\n", "Row 3 has 2 cells"),
    (",,marks,\n,,x,price\nAda,f,1,2\nBo,m,4,3\nCy,m,2,7\nDi,f,6,5\n", "no name over column B"),
    (bytes(range(256)) * 4, "not text"),
    ("name,price\nAda,1\nBo,2\n", "no column left"),
    ("x,price\n", "no rows"),
    ("", "no rows"),
    (b"\xd0\xcf\x11\xe0", r"\.xls"),
    (b"PK\x03\x04 and no more", "not a readable"),
    ([HEADER, *ROWS, [1, "Bern", "=A2*2"]], "'price', row 6.*without its value"),
    ([HEADER, *ROWS, [1, "Bern", "#VALUE!"]], "row 6.*formula that failed"),
    ([HEADER, *ROWS, [datetime.date(2024, 3, 1), "Bern", 1]], "'size', row 6"),
]


@pytest.mark.parametrize("content, message", REFUSED, ids=range(len(REFUSED)))
def test_errors_name_the_cause(content, message):
    with pytest.raises(ValueError, match=message):
        load(content)


@pytest.mark.parametrize(
    "options, message",
    [
        ({"drop": "twon"}, "'twon'. Did you mean 'town'"),
        ({"drop": "price"}, "cannot also be"),
        ({"target": []}, r"target must be the name of a column.*was \[\]"),
        ({"target": "Bern"}, "no column 'Bern'"),
        ({"decimal": ","}, "'1.5'.*mark is ','"),
        ({"decimal": "comma"}, "decimal must be '.' or ',', but it was 'comma'"),
        ({"sep": "tab"}, "sep must be one character.*was 'tab'"),
        ({"header_row": 0}, "counted from 1"),
        ({"header_row": 999}, "row 999 is empty.*from 1 to 5"),
        ({"missing": [("twon", "?")]}, "no column 'twon'"),
        ({"means_none": [["town", ""]]}, "means_none must be cells, or pairs"),
        ({"max_loss": 50}, "max_loss must be a proportion"),
        ({"encoding": "nonesuch"}, "encoding must be.*'nonesuch'"),
        ({"skiprows": 3}, "no argument 'skiprows'.*skip_rows"),
    ],
)
def test_mistaken_arguments(options, message):
    with pytest.raises(ValueError, match=message):
        load(CLEAN, **options)


def test_header_and_separator_can_be_named():
    assert_clean(*load("a,b,price\n" + CLEAN, header_row=2))
    assert_clean(*load(CLEAN.replace(",", ":"), sep=":"))


@pytest.mark.parametrize(
    "cells, reason",
    [
        ([a, b, a, b], "dates")
        for a, b in [
            ("2024-01-31", "2024-02-01 09:30:00"),
            ("31.01.2024", "1.2.24"),
            ("1/31/2024", "2/1/2024"),
            ("31-Jan", "Feb-24"),
            ("January 31, 2024", "1 March 2024"),
            ("2024年1月31日", "2月1日"),
            ("2024-01", "2024-02"),
            ("01-2024", "Feb2024"),
            ("31.01.", "2024M02"),
            ("9:30", "10:45 PM"),
        ]
    ]
    + [
        (["Ada", "Bo", "", "Cy"], "labels"),
        ([f"name {i % 18}" for i in range(20)], "labels"),
        (["check", "check", "redo"] + [""] * 17, "mostly empty"),
        (["1組", "", "", "2組", "", ""], "mostly empty. If its cells were merged"),
        (["a", "a", "a", "a"], "empty, or only one value"),
        (["yes", "yes", "", "yes"], "empty, or only one value"),
        (["", "NA", "", ""], "empty"),
    ],
)
def test_what_is_no_predictor_is_left_out_and_costs_no_rows(capsys, cells, reason):
    X, _ = load(beside(cells))
    assert list(X) == ["z"] and len(X) == len(cells)
    assert f"Left out 'x': {reason}" in capsys.readouterr().out


def test_dates_in_a_workbook_and_numbers_that_are_no_dates():
    days = [datetime.datetime(2024, 1, day) for day in (1, 2, 1, 2)]
    assert_clean(*load([["when", *HEADER], *([day, *row] for day, row in zip(days, ROWS))]))
    assert "date" in load(beside([7, 1, 4], name="date"))[0]
    assert "Sales to date" in load(beside([25300, 55310, 45290], name="Sales to date"))[0]
    assert "date" in load(beside([45300, 45310, 45290], name="date"), keep="date")[0]


@pytest.mark.parametrize("name", ["id", "PatientID", "subject_id", "顧客ID"])
def test_an_id_is_known_by_its_name_and_can_be_kept(name):
    text = beside([907, 15, 15, 333, 64], name=name)
    assert list(load(text)[0]) == ["z"]
    assert list(load(text, keep=name)[0]) == [name, "z"]


@pytest.mark.parametrize(
    "name, cells",
    [
        ("year", range(1990, 2020)),
        ("bid", [907, 15, 16, 333, 64]),
        ("no. of rooms", [1, 5, 2, 3, 4]),
        ("ID", [2.5, 3.1, 2.7, 9.0]),  # an inner diameter
        ("dose", range(5, 100, 5)),
        ("temperature", [18, 19, 21, 22, 23, 25, 26, 28, 29, 30, 31, 32]),
        ("site", ["Market 1", "Octane 87"] * 3),
    ],
)
def test_a_measurement_is_no_id(name, cells):
    assert name in load(beside(cells, name=name), dummies=False)[0]


@pytest.mark.parametrize(
    "name, cells",
    [
        ("No.", [1, 2, 3, 5, 6]),
        ("出席番号", [3, 1, 2, 4]),
        ("row.names", range(1, 13)),
        ("", [0, 1, 2]),
    ],
)
def test_a_column_that_counts_the_rows_goes_under_no_name_or_one_such_as_no(name, cells):
    assert list(load(beside(cells, name=name))[0]) == ["z"]


@pytest.mark.parametrize(
    "name, cells",
    [
        ("No.", [907, 15, 16, 333, 64]),
        ("学籍番号", [907, 15, 15, 333, 64]),
        ("ID number", [907, 15, 15, 333, 64]),
        ("code", [7, 3, 5]),
        ("patient", range(1, 13)),
        ("carbon number", range(1, 7)),
        ("SaleDate", [45300, 45310, 45290]),
        ("date", [240131, 240201, 240131]),
        ("height", range(58, 73)),
        ("x", [1001 + 7 * i % 24 for i in range(24)]),
        ("x", [*range(1, 9), *range(10, 30)]),
        ("NO", [21, 49, 25, 21]),
        ("number", [1000, 855, 798, 760]),
        ("x", [20240131, 20240201, 20240131]),
        ("x", [2024.01, 2024.02, 2024.01]),
        ("x", [45300, 45310, 45290]),
    ],
)
def test_any_other_suspicion_asks_and_either_answer_settles_it(name, cells):
    text = beside(cells, name=name)
    keep, drop = remedies(question(text))
    assert load(text, **keep)[0][name].tolist() == list(cells)
    assert list(load(text, **drop)[0]) == ["z"]


@pytest.mark.parametrize("cells", [[1.5, 2.25, 7.5, 3], [4, 9, 4, 7], [9, 2, 4]])
def test_measurements_without_a_name_are_asked_about(cells):
    assert "no name over column A" in question(beside(cells, name=""))


def test_one_answer_settles_every_column():
    file = CASES / "real_predictors.csv"
    X, _ = load(file, "y", dummies=False, **remedies(question(file, "y"))[0])
    assert list(X) == ["dose", "NO", "site", "fuel", "band", "w"]
    assert X["band"].cat.categories.tolist() == ["20-", "30-", "40-"]


def test_a_code_for_no_value_is_asked_about():
    file = CASES / "gap_code.csv"
    missing, keep = remedies(question(file, "oxygen"))
    assert {code for _, code in missing["missing"]} == {-200}
    expected = pd.read_csv(file, na_values=-200).dropna()
    X, y = load(file, "oxygen", **missing)
    np.testing.assert_array_equal(X.join(y), expected)
    assert len(load(file, "oxygen", **keep)[1]) == 120


@pytest.mark.parametrize(
    "odd, codes",
    [([9999], [9999]), ([-9, -9], [-9]), ([-999, 9999], [9999, -999]), ([500, 500], [500])],
)
def test_each_kind_of_code(odd, codes):
    text = beside([61, 75, *odd, 58, 80, 66, 72, 69])
    assert remedies(question(text))[0] == {"missing": [("x", code) for code in codes]}


@pytest.mark.parametrize("odd", [[0, 0, 0], [500], [95, 95]])
def test_a_spike_at_zero_and_an_outlier_are_no_codes(odd):
    assert len(load(beside([61, 75, *odd, 58, 80, 66, 72, 69]))[0]) == 7 + len(odd)


def test_a_code_in_one_column_may_be_a_measurement_in_another():
    text = beside([3, 5, 1, 2, 99, 4, 7, 99, 6])  # the second price is 99
    _, y = load(text, **remedies(question(text))[0])
    assert y.tolist() == [100, 99, 96, 91, 75, 64, 36]


def test_doses_that_are_far_apart_are_no_codes():
    assert len(load(beside([0, 1, 10, 100] * 3))[0]) == 12


def test_an_empty_cell_can_mean_none():
    text = "tip,offer,price\n2,,5\n,coupon,3\n4,,8\n,,\n1,coupon,\n,tasting,6\n"
    for options in {"means_none": ""}, {"not_missing": [""]}:
        X, y = load(text, dummies=False, **options)
        assert X["tip"].tolist() == [2, 0, 4, 0]
        assert X["offer"].tolist() == ["none", "coupon", "none", "tasting"]
        assert y.tolist() == [5, 3, 8, 6]  # an empty target is still missing
    assert load(text, means_none=["", ("price", "")])[1].tolist() == [5, 3, 8, 0, 6]


def test_hidden_rows_and_columns_are_named(capsys):
    load_table(CASES / "hidden_cells.xlsx", "y")
    account = capsys.readouterr().out
    assert "hidden rows too: 2, 4, 6" in account and "hidden columns too: 'helper'" in account


@pytest.mark.parametrize(
    "respell",
    [
        lambda xml: re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
        lambda xml: re.sub(r'<c (r="\w+")', r'<c s="0" \1', xml),
    ],
    ids=["a prefix", "another order"],
)
def test_a_formula_without_its_value_is_found_however_the_xml_is_spelt(respell):
    plain, other = io.BytesIO(), io.BytesIO()
    workbook([HEADER, *ROWS, [1, "Bern", "=A2*2"]]).save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(other, "w") as new:
        for name in old.namelist():
            xml = old.read(name).decode()
            new.writestr(name, respell(xml) if name.endswith("sheet1.xml") else xml)
    assert re.search("'price', row 6.*without its value", question(other.getvalue()))


@pytest.mark.parametrize(
    "levels, options",
    [
        (["apple", "Banana", "cherry", "Éclair", "fig"], {}),
        (["<5", "10-19", "5-9", "None"], {}),
        (["a b", "a_b", "a-b", "a.b", "ab"], {}),
        (["4", "8", "12"], {"categories": "x"}),
        (["aa", "Aa", "AA"], {"match_case": True}),
        (["EU", "NA"], {"not_missing": "NA"}),
    ],
)
def test_levels_are_in_the_order_of_r(levels, options):
    X, _ = load(beside(levels[::-1] * 2), **options)
    assert list(X) == [f"x{level}" for level in levels[1:]] + ["z"]
    assert X.iloc[0, -2] == 1


def test_an_accountants_zero():
    assert load(beside(["$ -", "$ 5"]))[0]["x"].tolist() == [0, 5]


def test_truth_values():
    X, y = load("ok,price\nTrue,FALSE\nFalse,TRUE\nTrue,TRUE\n")
    assert X["okTRUE"].tolist() == [1, 0, 1] and y.tolist() == [0, 1, 1]
    X, _ = load([["ok", "price"], [True, 1], [False, 2], [True, 4]])
    assert X["okTRUE"].tolist() == [1, 0, 1]


def test_further_words_for_missing():
    X, _ = load(beside([1, "?", -999, 4, 6, 9]), missing=["?", -999])
    assert X["x"].tolist() == [1, 4, 6, 9]
    X, _ = load(beside(["1,5", "-999,00", 4, 6], sep=";"), missing=-999)
    assert X["x"].tolist() == [1.5, 4, 6]
    X, _ = load(beside(["1.0", "99.0", "2", "1", "2.0"]), missing=99, categories="x")
    assert X["x2"].tolist() == [0, 1, 0, 1]
    assert_clean(*load([HEADER, *ROWS, [-999, "Zug", 3]], missing=-999))


def test_names_stay_unique(capsys):
    rows = "".join(f"{'ab'[i % 2]},{i},{i * i},{-i},{7 - i},{i % 3}\n" for i in range(5))
    X, _ = load("g,gb,x,x,Intercept,price\n" + rows)
    assert list(X) == ["gb.1", "gb", "x", "x.1", "Intercept.1"]
    assert X["gb"].tolist() == [0, 1, 2, 3, 4]
    assert "Renamed 'x' -> 'x.1', 'Intercept' -> 'Intercept.1'" in capsys.readouterr().out


def test_long_answers_that_recur_are_categories():
    answers = ["Went to college but took no degree", "Left school at the age of sixteen"]
    assert load(beside(answers * 3))[0].shape == (6, 2)


def test_the_account_names_merged_spellings(capsys):
    load(beside(["AA", "Aa", "AA", "bb"]))
    assert "other spellings of a level: 'Aa'" in capsys.readouterr().out


def test_factors_can_stay_whole():
    X, y = load(CLEAN + ",Zug,3\n", dummies=False)
    assert X.dtypes.map(str).to_dict() == {"size": "float64", "town": "category"}
    assert X["town"].tolist() == ["Bern", "Aarau", "Bern", "Chur"]
    assert X["town"].cat.categories.tolist() == ["Aarau", "Bern", "Chur"]


def test_rows_can_be_named_as_the_file_has_them():
    text = "Marks\nname,x,price\nAda,1,5\nBo,,2\n\nCy,4,3\nDi,2,9\n"
    X, y = load(text, row_names=True)
    assert X.index.tolist() == y.index.tolist() == ["3 (Ada)", "6 (Cy)", "7 (Di)"]
    assert load(CLEAN, row_names=True)[0].index.tolist() == ["2", "3", "4", "5"]


def test_a_data_frame_is_read_like_a_file_and_left_unchanged():
    frame = pd.DataFrame(ROWS, columns=HEADER)
    assert_clean(*load_table(frame, "price"))
    assert_clean(*load_table(frame.astype(str), "price"))
    assert_clean(*load_table(frame.convert_dtypes(), "price"))
    pd.testing.assert_frame_equal(frame, pd.DataFrame(ROWS, columns=HEADER))


def test_a_data_frame_keeps_its_index_and_its_order_of_levels():
    frame = pd.DataFrame(
        {
            "grade": pd.Categorical(["low", "high", "low", None, "high"], ["low", "mid", "high"]),
            "code": pd.Categorical([3, 1, 1, 3, 3]),
            "when": pd.date_range("2024-01-01", periods=5),
            7: pd.array([1, 5, 2, 2, 9], dtype="Int64"),
        },
        index=list("abbde"),
    )
    X, y = load_table(frame, 7)
    assert X.to_dict("list") == {"gradehigh": [0, 1, 0, 1], "code3": [1, 0, 0, 1]}
    assert y.index.tolist() == list("abbe") and y.tolist() == [1, 5, 2, 9]
    with pytest.raises(ValueError, match="'x', row 1, holds 'inf'"):
        load_table(pd.DataFrame({"x": [1, np.inf, 2], "y": [3, 5, 9]}), "y")


def test_several_targets_and_letter_case():
    X, Y = load(CLEAN, ["PRICE", " Size"])
    assert list(Y) == ["price", "size"] and list(X) == ["townBern", "townChur"]
    assert load(CLEAN, ["price"])[1].shape == (4, 1)
    assert load([[2019, 2020], [1, 2], [3, 5]], 2020)[1].name == "2020"


def test_sheets():
    book = workbook([HEADER, *ROWS])
    book.create_sheet("Read me", 0).append(["Prices of flats"])
    assert_clean(*load(book))
    book.create_sheet("Old").append(HEADER)
    with pytest.raises(ValueError, match="`sheet='Sheet'`, `sheet='Old'`"):
        load(book)
    with pytest.raises(ValueError, match="no sheet 'New'.*`sheet='Old'`"):
        load(book, sheet="New")
    assert_clean(*load(book, sheet="sheet"))
    assert_clean(*load(book, sheet=1))
    book["Old"].append([1, "Bern", "=A2*2"])  # each sheet's own formulas are the ones checked
    assert_clean(*load(book, sheet=1))
    assert "without its value" in question(book, sheet="Old")


def test_a_dropped_column_may_hold_anything():
    assert_clean(*load([[*HEADER, "junk"], *([*row, "=1/0"] for row in ROWS)], drop="junk"))


def test_the_account(capsys):
    load("Flats\n" + CLEAN + ",Zug,3\n5,Zug,\n")
    assert capsys.readouterr().out.splitlines() == [
        "table: 4 rows, from row 3 to 'Chur'; p = 3, target 'price'.",
        "  Read as ascii text, separated by ','.",
        "  The header is row 2. Skipped the rows of titles, units or notes: 1.",
        "  Dropped 2 of 6 rows for missing values in 'price' (1), 'size' (1).",
        "  Factors (levels, baseline): 'town' (3, 'Aarau').",
    ]


def test_a_name_that_the_terminal_cannot_show_does_not_stop_the_reading(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr("sys.stdout", terminal)
    assert len(load(beside(["Zoë", "Bo", "Cy"]))[1]) == 3
    terminal.seek(0)
    assert "from 'Zo\\xeb'" in terminal.read()


def test_the_account_is_short_for_80_columns(capsys):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.choice([*"abc" * 100, "A", "NA"], (60, 80))).add_prefix("column")
    load(frame.assign(price=rng.normal(size=60)).to_csv(index=False))
    account = capsys.readouterr().out
    assert account.count("\n") <= 6 and len(account) < 900


@pytest.mark.parametrize("what, fits", [("rows", 4), ("columns", 3), ("cells", 15), ("levels", 3)])
@pytest.mark.parametrize("content", [CLEAN, [HEADER, *ROWS]], ids=["text", "workbook"])
def test_limits_are_exact(monkeypatch, content, what, fits):
    monkeypatch.setitem(job.LIMITS, what, fits)
    assert_clean(*load(content))
    monkeypatch.setitem(job.LIMITS, what, fits - 1)
    with pytest.raises(ValueError, match=f"limit of {fits - 1} {what}"):
        load(content)


def test_reading_stops_at_the_limit(monkeypatch):
    monkeypatch.setitem(job.LIMITS, "rows", 10)
    with pytest.raises(ValueError, match="limit of 10 rows"):
        load(beside(range(500)) + '"an open quote that is never reached')
    with pytest.raises(ValueError, match="limit of 10 rows"):
        load([HEADER, *ROWS * 50])


def test_a_workbook_is_measured_unzipped(monkeypatch):
    monkeypatch.setitem(job.LIMITS, "megabytes", 0.05)
    with pytest.raises(ValueError, match="unzipped"):
        load([HEADER, *ROWS * 200])


@pytest.mark.parametrize("sign", ["₽", "€".encode().decode("cp1252")])
def test_numbers_after_an_unknown_or_garbled_sign_are_asked_about(sign):
    with pytest.raises(ValueError, match="a number with a unit"):
        load(beside([f"{sign}{7 * i + 80}" for i in range(20)]), encoding="utf-8")
