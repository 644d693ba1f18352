"""Tables that are easy to read wrongly, and above all the rows that summarise other rows."""

import numpy as np
import pandas as pd
import pytest
from table_files import CASES, beside, load, marks, question, remedies, under

from seminar_helpers import load_table
from seminar_helpers.tables import evidence


@pytest.mark.parametrize(
    "file, target, options, rows, columns",
    [
        ("missing_code.csv", "y", {"missing": "-999"}, 9, "age dose"),
        ("footer_mean_sd_n.csv", "y", {}, 12, "x"),
        ("footer_total_count.csv", "y", {}, 12, "x"),
        ("footer_japanese.csv", "英語", {}, 12, "国語 数学"),
        ("subtotals.csv", "英語", {}, 12, "国語 数学"),
        ("survey_average_level.csv", "Score", {}, 10, "RatingExcellent RatingGood RatingPoor Q1"),
        ("rating_average.csv", "Score", {"drop": "Rating"}, 19, "Q1"),
        ("marks_one_padded.csv", "数学", {}, 40, "国語 英語 理科 社会"),
        ("marks_all_padded.csv", "数学", {}, 40, "国語 英語 理科 社会"),
        ("compact_timestamps.csv", "price", {}, 90, "size rooms"),
        ("pound_cp1252.csv", "Sales", {}, 4, "Rent Staff"),
        ("sorted_temperatures.csv", "sales", {}, 12, "temperature rain"),
        ("row_names.csv", "response", {}, 30, "dose"),
        ("merged_cells.xlsx", "sales", {}, 12, "regionsouth regionwest staff"),
        ("na_level.csv", "price", {"not_missing": "NA"}, 14, "frontage stovegood stoveNA area"),
        ("mixed_whitespace.data", "speed", {}, 12, "gears power mass year"),
    ],
)
def test_the_right_rows_and_columns(file, target, options, rows, columns):
    X, _ = load_table(CASES / file, target, **options)
    assert (len(X), list(X)) == (rows, columns.split())


@pytest.mark.parametrize(
    "file, target, message",
    [
        ("list_column.csv", "price", "'1,200'.*decimal="),
        ("no_header.data", "y", "no header.*pandas.*DataFrame"),
        ("no_header.data", "34.3", "no header.*pandas.*DataFrame"),
        ("weather_headers.csv", "気温(℃)", "several rows.*pandas.*DataFrame"),
    ],
)
def test_the_right_refusal(file, target, message):
    with pytest.raises(ValueError, match=message):
        load_table(CASES / file, target)


@pytest.mark.parametrize(
    "file, target, named, answer, shape",
    [
        ("marks_pass_mark.csv", "数学", "45 (合格点)", "skip_rows", (40, 4)),
        ("mean_sem.csv", "Yield", "9 (SEM)", "skip_rows", (6, 1)),
        ("quartiles.csv", "Exam", "26 (Median), 27 (Q1), 28 (Q3)", "skip_rows", (24, 2)),
        ("last_year.csv", "Exam", "28 (Last year)", "skip_rows", (24, 2)),
        ("mean_sd_range.xlsx", "Exam", "28 (Range)", "skip_rows", (24, 2)),
        ("out_of.xlsx", "Exam", "2 (Out of)", "skip_rows", (24, 2)),
        ("all_stores.csv", "Revenue", "32 (All stores)", "skip_rows", (30, 2)),
        ("zenkoku_sjis.csv", "貯蓄", "2 (全 国)", "skip_rows", (30, 2)),
        ("lone_maximum.csv", "sales", "26 (Max)", "skip_rows", (24, 2)),
        ("cases_below_total.csv", "sales", "27 (Newton), 28 (Norton)", "keep_rows", (26, 2)),
        ("code_999.csv", "BP", "'Smoker' = 999", "missing", (6, 2)),
        ("reynolds.csv", "Drag", "'Reynolds number'", "keep", (4, 2)),
        ("ratio.csv", "Yield", "'Ratio'", "categories", (24, 4)),
        ("postal_codes.csv", "price", "'zipcode'", "categories", (90, 6)),
    ],
)
def test_one_question_and_its_answer_give_the_right_table(file, target, named, answer, shape):
    message = question(CASES / file, target)
    assert named in message.splitlines()[0]
    (remedy,) = [remedy for remedy in remedies(message) if answer in remedy]
    assert load(CASES / file, target, **remedy)[0].shape == shape


def test_a_western_sign_in_a_name():
    assert list(load_table(CASES / "degree_cp1252.csv", "Yield")[0]) == ["Temp (°C)", "pH"]


def test_the_advice_can_turn_dashes_and_empty_cells_into_none():
    file, options = CASES / "blank_means_none.csv", {}
    for _ in range(2):
        offered = remedies(question(file, "cups", **options))
        options = [remedy for remedy in offered if "means_none" in remedy][-1]
    X, _ = load_table(file, "cups", dummies=False, **options)
    expected = pd.read_csv(file, na_values="--").fillna({"rain": 0, "fair": 0, "offer": "none"})
    assert X.to_dict("list") == expected.drop(columns="cups").to_dict("list")


SCALES = [
    ["Poor", "Average", "Good", "Excellent"],
    ["Below average", "Average", "Above average"],
    ["min", "median", "max"],
    ["Y", "N", "All"],
    ["none", "partial", "total"],
    ["最低", "悪い", "平均", "良い", "最高"],
]


@pytest.mark.parametrize("levels", SCALES, ids=range(len(SCALES)))
def test_a_clean_table_of_ratings_is_read_whole_with_no_question(levels):
    rng = np.random.default_rng(SCALES.index(levels))
    for _ in range(15):
        n, questions = rng.choice([8, 10, 20, 40]), rng.integers(2, 5)
        table = pd.DataFrame(rng.integers(1, 6, (n, questions))).add_prefix("Q")
        rare, *usual = rng.permutation(levels)
        ratings = rng.choice([rare, *usual] if rng.random() < 0.5 else usual, n).astype(object)
        ratings[rng.choice([0, -1])] = rare  # at an end, where a summary would stand
        table.insert(0, "rating", ratings)
        if rng.random() < 0.5:
            table.insert(0, "id", range(1, n + 1))
        X, y = load_table(table, "Q0", dummies=False)
        assert X["rating"].tolist() == list(ratings) and y.tolist() == table["Q0"].tolist()


@pytest.mark.parametrize("statistic", ["sum", "mean"])
def test_a_summary_is_found_among_a_factors_levels(statistic):
    table = marks(0).set_axis(["north"] * 8 + ["south"] * 8 + ["west"] * 8)
    for rows in under(table, statistic), groups(table, statistic):
        np.testing.assert_array_equal(load(rows.to_csv(index_label="region"))[1], table["price"])


def test_a_label_that_no_case_has_is_asked_about_among_a_factors_levels():
    table = marks(0).set_axis(["north", "south"] * 12)
    table.loc["Average"] = [61, 58, 63]  # last year's, say
    assert remedies(question(table.to_csv(index_label="region")))[0] == {"skip_rows": [26]}


def test_a_level_that_equals_the_means_is_a_case():
    table = marks(0).assign(rating=["Poor", "Average", "Good"] * 8)
    table.loc["pupil 24"] = [*table.mean(numeric_only=True).round(), "Average"]
    text = table.to_csv()
    assert len(load(text, **remedies(question(text))[1])[1]) == 25


@pytest.mark.parametrize("seed", range(12))
def test_a_block_is_settled_whole_and_the_answer_is_final(seed):
    """Rows with unknown labels stand before and beyond a mean, at the head or the foot."""
    rng = np.random.default_rng(seed)
    table = marks(seed).rename({"pupil 0": "Max"} if seed % 3 == 0 else {})
    before = marks(seed + 20, rng.integers(3)).rename("before {}".format) + 30
    beyond = marks(seed + 40, rng.integers(1, 4)).rename("beyond {}".format)
    rows = pd.concat([table, before, under(table, "mean")[-1:], beyond])
    text = rows[:: rng.choice([1, -1])].to_csv()
    message = question(text)
    skip, keep = remedies(message)
    named = [name for name in rows.index if f"({name})" in message.splitlines()[0]]
    assert named == ["Max"] * (seed % 3 == 0) + [*before.index, *beyond.index]
    assert sorted(load(text, **skip)[1]) == sorted(table["price"].drop("Max", errors="ignore"))
    assert sorted(load(text, **keep)[1]) == sorted(rows["price"].drop("mean"))


def test_a_first_row_that_the_mean_at_the_foot_leaves_out_is_asked_about():
    aim = pd.DataFrame(95, ["aim"], marks(0).columns)
    text = pd.concat([aim, under(marks(0), "mean")]).to_csv()
    assert remedies(question(text))[0] == {"skip_rows": [2]}


def test_the_account_names_the_first_and_last_case(capsys):
    text = "name,x,price\nAda,1,5\nBo,7,2\nCy,4,3\nPass mark,2,4\n"
    for options in {}, {"drop": "name"}:
        load(text, **options)
        assert "4 rows, from 'Ada' to 'Pass mark'" in capsys.readouterr().out


def test_a_merged_cell_fills_its_rows():
    X, _ = load_table(CASES / "merged_cells.xlsx", "sales", dummies=False)
    assert X["region"].tolist() == ["north"] * 4 + ["south"] * 4 + ["west"] * 4


@pytest.mark.parametrize("sep", ",\t")
def test_a_column_of_lists_does_not_settle_the_decimal_mark(sep):
    text = pd.read_csv(CASES / "list_column.csv", dtype=str).to_csv(sep=sep, index=False)
    with pytest.raises(ValueError, match="decimal="):
        load(text)


def groups(table, *statistics):
    return pd.concat([under(table[i : i + 8], *statistics) for i in range(0, len(table), 8)])


LAYOUTS = {
    "sum": lambda t: under(t, "sum"),
    "mean": lambda t: under(t, "mean"),
    "the mean comes last": lambda t: under(t, "count", "max", "min", "mean"),
    "everything": lambda t: under(t, "sum", "mean", "median", "std", "var", "max", "min"),
    "full marks first": lambda t: pd.concat(
        [t, pd.DataFrame(100, ["full marks"], t.columns), under(t, "mean", "max")[-2:]]
    ),
    "sums and means in one row": lambda t: pd.concat(
        [t, t.agg({"a": "mean", "b": "sum", "price": "sum"}).to_frame("all").T]
    ),
    "total on top": lambda t: under(t[::-1], "sum")[::-1],
    "mean, max and min on top": lambda t: under(t[::-1], "min", "max", "mean")[::-1],
    "subtotals": lambda t: groups(t, "sum"),
    "subtotals and means": lambda t: groups(t, "sum", "mean"),
    "subtotals and a total": lambda t: pd.concat([groups(t, "sum"), under(t, "sum")[-1:]]),
    "subtotals on top": lambda t: groups(t[::-1], "sum")[::-1],
    "two levels of subtotals": lambda t: pd.concat(
        [groups(t[:16], "sum"), under(t[:16], "sum")[-1:], groups(t[16:], "sum")]
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_labelled_summaries_go_and_every_case_stays(layout):
    for seed in range(2):
        X, y = load(LAYOUTS[layout](marks(seed)).to_csv(index_label="name"))
        np.testing.assert_array_equal(X.join(y), marks(seed))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_without_an_id_sums_and_means_go_and_one_answer_removes_the_rest(layout):
    rows = LAYOUTS[layout](marks(0))
    text = rows.rename(lambda name: name if "pupil" in name else "").to_csv(index_label="name")
    X, y = load(text, **remedies(question(text))[0] if "max" in rows.index else {})
    np.testing.assert_array_equal(X.join(y), marks(0))


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if "full marks" not in name])
def test_under_an_unknown_label_one_answer_removes_them_all(layout):
    table = marks(2)
    text = LAYOUTS[layout](table).rename(lambda name: f"x{name}x").to_csv(index_label="name")
    X, y = load(text, **remedies(question(text))[0])
    np.testing.assert_array_equal(X.join(y), table)


@pytest.mark.parametrize("file", ["marks_full_first.csv", "marks_long_footer.csv"])
def test_a_block_at_the_foot_goes_together(file):
    X, y = load_table(CASES / file, "期末")
    clean = pd.read_csv(CASES / "marks_clean.csv", encoding="cp932")
    np.testing.assert_array_equal(X.join(y), clean.iloc[:, 2:])


@pytest.mark.parametrize(
    "file, target, rows, cases",
    [
        ("marks_weights_on_top.csv", "期末", [2], 35),
        ("total_in_a_name.csv", "y", [2, 6], 3),
    ],
)
def test_a_label_alone_at_the_head_or_foot_is_asked_about(file, target, rows, cases):
    skip, keep = remedies(question(CASES / file, target))[:2]
    assert skip == {"skip_rows": rows} and len(load(CASES / file, target, **skip)[1]) == cases
    assert len(load(CASES / file, target, **keep)[1]) == cases + len(rows)


def test_a_weighted_total_is_asked_about():
    assert remedies(question(CASES / "weighted_total.csv", "rate"))[0] == {"skip_rows": [32]}


@pytest.mark.parametrize("place", [3, 12, 20])
def test_a_pupil_named_max_stays(place):
    table = marks(3).rename({f"pupil {place}": "Max"})
    np.testing.assert_array_equal(load(under(table, "sum", "max").to_csv())[1], table["price"])


def test_a_last_pupil_named_max_does_not_go_with_the_footer():
    table = marks(3).rename({"pupil 23": "Max"})
    text = under(table, "mean", "max", "min").to_csv()
    np.testing.assert_array_equal(load(text, **remedies(question(text))[1])[1], table["price"])


@pytest.mark.parametrize("layout", ["mean", "the mean comes last", "everything", "subtotals"])
def test_skipping_a_case_hides_no_summary(layout, capsys):
    for seed in range(4):
        table = marks(seed)
        lowest = int(table["price"][:8].argmin())
        X, y = load(LAYOUTS[layout](table).to_csv(), skip_rows=lowest + 2)
        np.testing.assert_array_equal(X.join(y), table.drop(f"pupil {lowest}"))
        assert f"skip_rows=: {lowest + 2} (pupil {lowest})." in capsys.readouterr().out


def test_a_summary_need_not_cover_the_skipped_row():
    table = marks(0)
    added = pd.concat([marks(1, 1) * 1.5, under(table, "mean", "max")])
    np.testing.assert_array_equal(load(added.to_csv(), skip_rows=2)[1], table["price"])


def test_the_means_of_mixed_groups_go_with_the_overall_mean():
    table = marks(0)
    means = pd.DataFrame(
        [table[::2].mean(), table[1::2].mean()], ["boys' mean", "girls' mean"]
    ).round(2)
    text = pd.concat([table, means, under(table, "mean")[-1:]]).to_csv()
    np.testing.assert_array_equal(load(text)[1], table["price"])


@pytest.mark.parametrize("place, row", [(0, 2), (24, 26)])
def test_the_only_row_without_a_number_is_asked_about(place, row):
    lines = marks(0).assign(no=range(1, 25)).to_csv().splitlines()
    lines.insert(place + 1, "aim,100,100,100,")
    with pytest.raises(ValueError, match=rf"may not be data.*: {row} \(aim\)\."):
        load("\n".join(lines))
    assert len(load("\n".join(lines), keep_rows=row)[1]) == 25


@pytest.mark.parametrize("rows", ["5", ["17 (Ada)"]])
def test_rows_are_named_by_number(rows):
    with pytest.raises(ValueError, match="skip_rows must be the numbers of rows"):
        load(marks(0).to_csv(), skip_rows=rows)


def test_another_kind_of_table_is_refused_by_name():
    with pytest.raises(ValueError, match="pandas DataFrame, not a numpy.ndarray"):
        load_table(np.eye(3), "y")


def test_a_label_may_stand_in_a_column_of_numbers():
    table = under(marks(0), "mean").set_axis([*range(101, 125), "平均"])
    assert load(table.to_csv(index_label="番号"))[0].shape == (24, 2)


@pytest.mark.parametrize("name", ["Total", "Mean", "合計", "Max", "SD"])
def test_a_case_is_never_dropped_for_its_name(name):
    text = beside(["Ada", "Bo", "Cy", "Di", name])
    assert len(load(text, **remedies(question(text))[1])[0]) == 5
    assert len(load(beside(["Ada", "Bo", name, "Cy", "Di"]))[0]) == 5


@pytest.mark.parametrize("on_top", [False, True])
def test_the_cases_that_a_stale_total_leaves_out_are_asked_about(on_top):
    table = marks(2)
    rows = pd.concat([table, under(table[:17], "sum")[-1:]])
    text = (rows[::-1] if on_top else rows).to_csv()
    keep = remedies(question(text))[1]
    assert len(keep["keep_rows"]) == 7 and len(load(text, **keep)[1]) == 24


@pytest.mark.parametrize("label", ["Gesamt", "Total"])
def test_one_sum_beside_rates_is_asked_about(label):
    table = marks(2)
    text = table.to_csv() + f"{label},{table['a'].sum()},61.7,58.2\n"
    assert remedies(question(text))[0] == {"skip_rows": [26]}


def test_minima_are_a_sign_at_the_foot_and_none_at_the_head():
    rows = under(marks(2), "min").rename({"min": "Tiefstwert"})
    assert remedies(question(rows.to_csv()))[0] == {"skip_rows": [26]}
    assert len(load(rows[::-1].to_csv())[1]) == 25


def test_a_stale_subtotal_hides_no_other():
    table = marks(2)
    rows = groups(table, "sum")
    rows.iloc[17] += 40
    text = rows.to_csv()
    np.testing.assert_array_equal(load(text, **remedies(question(text))[0])[1], table["price"])


def test_an_answer_without_a_name_is_not_lost_for_equalling_the_means():
    answers = [[1, 5], [5, 1], [3, 2], [2, 3], [4, 4], [3, 3], *[[1, 2], [5, 4]] * 9]
    table = pd.DataFrame(answers, [f"p{i}" for i in range(24)], ["a", "price"])
    assert len(load(table.rename({"p5": ""}).to_csv())[1]) == 24


def test_the_subtotal_of_a_single_case_is_seen():
    table = marks(2)
    text = pd.concat([under(table[:1], "sum"), under(table[1:], "sum")]).to_csv()
    assert remedies(question(text))[0] == {"skip_rows": [3]}


def test_a_marked_first_row_hides_no_subtotal():
    table = marks(2)
    text = pd.concat([pd.DataFrame(100, ["full marks"], table.columns), groups(table, "sum")])
    assert remedies(question(text.to_csv()))[1] == {"keep_rows": [2]}


def test_a_level_that_is_spelt_like_a_label_is_no_sign():
    table = marks(0).assign(region=["N"] * 5 + ["S", "W"] * 9 + ["N"])
    assert len(load(table.to_csv())[1]) == 24


def test_a_large_last_case_is_no_total():
    for factor in 5, 100:
        assert len(load(pd.concat([marks(2), marks(3, 1) * factor]).to_csv())[0]) == 25


def test_the_centre_point_of_a_design_is_not_dropped():
    corners = [(a, b, c) for a in (150, 200) for b in (10, 90) for c in (20, 60)]
    table = pd.DataFrame([*corners, (175, 50, 40)]).assign(price=[3, 9, 4, 8, 1, 7, 2, 6, 5])
    with pytest.raises(ValueError, match=r"keep_rows=\[10\]"):
        load(table.to_csv(index=False))


@pytest.mark.parametrize("kind", ["scale of five", "sparse", "sorted", "duplicated"])
def test_rows_that_agree_by_chance_stay(kind):
    rng = np.random.default_rng(0)
    for n, p in [(8, 2), (30, 3), (30, 20), (100, 6)]:
        values = {
            "scale of five": rng.integers(2, 5, (n, p)),
            "sparse": rng.random((n, p)) < 0.2,
            "sorted": np.sort(rng.lognormal(size=(n, p)).round(2), axis=0),
            "duplicated": rng.normal(size=(n // 2, p)).round(2).repeat(2, axis=0),
        }[kind].astype(float)
        values[n // 2] += 1  # so that no column is constant
        assert (
            len(load_table(pd.DataFrame(values, columns=[f"x{j}" for j in range(p)]), "x0")[0]) == n
        )


@pytest.mark.parametrize("scale", [1e-6, 1])
def test_few_rows_of_a_long_table_are_compared_with_all_above_them(monkeypatch, scale):
    sizes, real = [], evidence.is_total
    monkeypatch.setattr(evidence, "is_total", lambda *a: sizes.append(len(a[1])) or real(*a))
    y = scale * np.resize([1, 1, -1, -1], 2000)  # its running sum keeps meeting it
    load_table(pd.DataFrame({"y": y, "x": np.sin(range(1, 2001))}), "y")
    assert 0 < sum(size > 300 for size in sizes) < 100


@pytest.mark.parametrize("n", [15, 250])
def test_a_label_without_an_id_is_asked_about_though_its_numbers_are_out_of_date(n):
    rng = np.random.default_rng(0)
    plots = [[f"plot {i}", "ab"[i // n], *rng.normal(5, 1, 2).round(2)] for i in range(2 * n)]
    means = [["", f"{field} average", 5.5, 4.5] for field in "ab"]
    rows = [*plots[:n], means[0], *plots[n:], means[1], ["Target", "", 6, 6]]
    table = pd.DataFrame(rows, columns=["plot", "field", "x", "y"])
    with pytest.raises(ValueError) as error:
        load_table(table, "y")
    assert remedies(str(error.value))[0] == {"skip_rows": [n, 2 * n + 1, 2 * n + 2]}


def test_a_mistyped_target_is_named_though_there_are_several_sheets(tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        for sheet in "ab":
            pd.DataFrame({"x": [1, 3], "yield": [2, 5]}).to_excel(book, sheet_name=sheet)
    with pytest.raises(ValueError, match="No sheet has a column 'yeild'"):
        load_table(tmp_path / "book.xlsx", "yeild")
