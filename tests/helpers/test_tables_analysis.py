"""Chapter 10's analysis: its statistics, and its saved predictions."""

import datetime
import io

import mpmath
import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from table_files import CASES, load, marks, remedies, save, workbook

from seminar_helpers import forward_stepwise, load_table
from seminar_helpers.analysis import (
    Model,
    bootstrap,
    bootstrap_choices,
    hold_out,
    predict_file,
    response,
    run_searches,
)
from seminar_helpers.analysis.model import t_quantile
from seminar_helpers.analysis.report import number, scores


def test_the_split_is_a_random_third():
    y = pd.Series(np.arange(90.0))
    test = hold_out(y)
    assert test.sum() == 30 and 5 < test[:45].sum() < 25
    assert (test != hold_out(y, seed=1)).sum() > 20


@pytest.mark.parametrize(
    "options",
    [
        {"drop": "name"},
        {"categories": "name"},
        {"drop": "gappy"},
        {"missing": [("a", 60), ("a", 55)]},
        {"skip_rows": range(2, 30, 2)},
    ],
)
def test_a_rows_side_depends_on_no_option(options):
    table = marks(0, 60).assign(gappy=np.resize([3, 8, np.nan, 5, 1], 60))

    def sides(**options):
        _, y = load(table.to_csv(index_label="name"), row_names=True, **options)
        return pd.Series(hold_out(y), [label.split()[0] for label in y.index])

    before, after = sides().align(sides(**options), join="inner")
    assert len(before) > 30 and before.tolist() == after.tolist()


def flats(rng, n=40):
    X = pd.DataFrame({"area": rng.uniform(30, 120, n).round(1)})
    X["town"] = pd.Categorical(np.resize(["Aarau", "Bern", "Chur"], n))
    noise = rng.normal(0, 1, n) * X["area"] ** 2 / 200
    return X, (200 + 3 * X["area"] + 40 * (X["town"] == "Bern") + noise).rename("price")


def dummies(X):
    return pd.get_dummies(X, drop_first=True).to_numpy(float)


@pytest.mark.parametrize("df", [1, 2, 4.5, 30, 50_000])
def test_t_quantile(df):
    tails = mpmath.betainc(df / 2, 0.5, 0, df / (df + t_quantile(df) ** 2), regularized=True)
    assert float(tails) == pytest.approx(0.05, rel=1e-4)


def test_influence_and_intervals_are_those_of_refitting_without_each_row():
    X, y = flats(np.random.default_rng(0))
    model, A = Model(X, y), dummies(X)
    whole = LinearRegression().fit(A, y)
    refits = [LinearRegression().fit(np.delete(A, i, 0), y.drop(i)) for i in y.index]
    variance = ((y - whole.predict(A)) ** 2).sum() / (40 - 4)
    moves = [((fit.predict(A) - whole.predict(A)) ** 2).sum() / (4 * variance) for fit in refits]
    np.testing.assert_allclose(model.coef, [whole.intercept_, *whole.coef_])
    np.testing.assert_allclose(model.cooks_distance(), moves)
    se = np.sqrt(sum((fit.coef_ - whole.coef_) ** 2 for fit in refits))
    multiples = (model.intervals()["high"] - model.coef)[1:] / se
    assert multiples.between(2.028, 2.15).all()  # t's quantiles, from 36 degrees of freedom to 14


@pytest.mark.sweep
def test_intervals_cover_after_a_search_on_noise_and_with_unequal_variances():
    rng, covered = np.random.default_rng(0), []
    for _ in range(300):
        X, y = flats(rng, 120)
        noise = pd.DataFrame(rng.normal(size=(120, 20))).add_prefix("x")
        test = hold_out(y)
        winner = noise[~test].corrwith(Model(X[~test], y[~test]).residuals).abs().idxmax()
        ends = Model(X.join(noise[winner])[test], y[test]).intervals()
        truth = [200, 3, 40, 0, 0]
        covered.append(((ends["low"] <= truth) & (ends["high"] >= truth)).to_numpy())
    assert (abs(np.mean(covered, axis=0) - 0.955) < 0.04).all()


def test_what_the_rows_cannot_determine_is_left_blank():
    X, y = flats(np.random.default_rng(1))
    X = X.assign(twice=2 * X["area"], floor=np.arange(40) % 7)
    X["town"] = X["town"].cat.add_categories(["Zug", "Thun"])
    X.loc[0, "town"] = "Zug"
    ends = Model(X, y).intervals()
    assert ends.index[ends["coef"].isna()].tolist() == ["Intercept", "area", "twice"]
    assert ends.index[ends["low"].isna()].tolist() == ["Intercept", "area", "town: Zug", "twice"]
    assert "town: Thun" not in ends.index


def test_a_rare_baseline_gives_way_and_an_unseen_level_is_average():
    town = pd.Categorical([*"abbbcc"], [*"abcd"])
    model = Model(pd.DataFrame({"town": town}), pd.Series([9.0, 1, 2, 3, 4, 5]))
    assert model.coef.to_dict() == pytest.approx({"Intercept": 2, "town: a": 7, "town: c": 2.5})
    assert model.predict(pd.DataFrame({"town": [*"dca"]})).tolist() == pytest.approx([4, 4.5, 9])


def test_a_model_of_the_logarithm_predicts_the_mean():
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"x": rng.normal(size=20_000)})
    y = np.exp(1 + X["x"] + rng.normal(0, 0.8, len(X)))
    predicted = Model(X, y, log=True).predict(pd.DataFrame({"x": [0.5]}))
    assert predicted[0] == pytest.approx(np.exp(1.5 + 0.8**2 / 2), rel=0.03)


def test_scores_are_in_the_targets_units(capsys):
    X, y = flats(np.random.default_rng(2), 60)
    train, test = slice(0, 40), slice(40, 60)
    chosen, full = Model(X[["area"]][train], y[train]), Model(X[train], y[train])
    table = scores(chosen, full, X[test], y[test]).replace("–", "nan").astype(float)
    fits = [LinearRegression().fit(A[train], y[train]) for A in (dummies(X)[:, :1], dummies(X))]
    guesses = [fit.predict(dummies(X)[test, : len(fit.coef_)]) for fit in fits]
    losses = np.array([(y[test] - guess) ** 2 for guess in [*guesses, y[train].mean()]])
    mse = losses.mean(axis=1)
    np.testing.assert_allclose(table["RMSE"], mse**0.5, rtol=1e-3)
    np.testing.assert_allclose(table["R²"], 1 - mse / mse[2], atol=1e-3)
    resampled = losses[:, np.random.default_rng(0).integers(20, size=(4000, 20))].mean(2) ** 0.5
    np.testing.assert_allclose(table["se"], resampled.std(axis=1), rtol=0.15)
    paired = (resampled - resampled[0]).std(axis=1)
    np.testing.assert_allclose(table["se of that"][1:], paired[1:], rtol=0.15)
    assert f"row {40 + losses[0].argmax()}" in capsys.readouterr().out


def test_numbers_have_no_exponent():
    shown = [number(x) for x in (3.87e9, 1234.56, 0.5, 2.5e-7, -1e-14, np.nan)]
    assert shown == ["3,870,000,000", "1,235", "0.5", "0.00000025", "0", "–"]


def test_a_leak_is_named_and_forced_inputs_stay(capsys):
    X, y = flats(np.random.default_rng(3))
    X["total"] = X["area"] + y
    search = next(iter(run_searches(X, y, force_in="Town").values()))
    assert "almost perfect. If one of 'area', 'town', 'total'" in capsys.readouterr().out
    shares = bootstrap(search, X, y, k=1, samples=5)
    assert shares["town"] == 1 and shares.sum() == 2


def test_each_bootstrap_choice_is_that_of_a_search_on_the_sample():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(30, 4)), columns=[*"abcd"])
    y = pd.Series(rng.normal(size=30), name="y")
    choices = bootstrap_choices(run_searches(X, y)["forward stepwise"], X, y, k=1, samples=8)
    draws = np.random.default_rng(1).integers(30, size=(8, 30))
    expected = [X.assign(y=y).iloc[rows].corr()["y"].drop("y").abs().idxmax() for rows in draws]
    assert (choices.sum(axis=1) == 1).all() and choices.idxmax(axis=1).tolist() == expected


def test_every_new_row_gets_a_prediction_or_a_reason_and_nothing_is_overwritten(tmp_path):
    X, y = flats(np.random.default_rng(4))
    model, new = Model(X, y), tmp_path / "new.csv"
    new.write_text("name;Town;area\n=1+1;bern;50,5\nb;Zug;60\nc;Chur;?\nd;Aarau;500\n")
    (tmp_path / "new-predictions.csv").write_text("mine")
    for _ in range(2):
        predict_file(model, new, {"missing": "?", "drop": "agent", "header_row": 9})
    assert (tmp_path / "new-predictions.csv").read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 3  # the same predictions are not saved twice
    saved = pd.read_csv(tmp_path / "new-predictions-2.csv", sep=";", decimal=",")
    expected = LinearRegression().fit(dummies(X), y).predict([[50.5, 1, 0], [500, 0, 0]])
    np.testing.assert_allclose(saved["predicted price"], [expected[0], np.nan, np.nan, expected[1]])
    assert saved["name"].tolist() == ["'=1+1", "b", "c", "d"]
    assert saved["remark"][1:].tolist() == [
        "town has a new level",
        "area is missing",
        "area is outside the data's range",
    ]
    predict_file(Model(X, 2 * y), new, {}, missing="?")
    assert (tmp_path / "new-predictions-3.csv").exists()


@pytest.mark.parametrize(
    "column, text, expected",
    [
        ("floor area", "floor area\n54,5\n", [163.5]),
        ("floor area", "floor area\n54,5\n71,2\n80\n", [163.5, 213.6, 240]),
        ("floor area", "floor area\n54.5\n71\n", [163.5, 213]),
        ("zone", "zone\nOld town\nNorth side\n", [120, 255]),
        ("zone", "name,zone,a,b\nA,Old town,5,2\nB,North side,,\nC,Old town,,\n", [120, 255, 120]),
        ("floor area", "floor area,a,b,c\n50,1,2,3\nSource: a survey\n", [150]),
    ],
)
def test_a_second_file_needs_only_the_chosen_column(tmp_path, column, text, expected):
    zones = pd.Categorical(["Old town"] * 2 + ["North side"] * 2)
    X = pd.DataFrame({"floor area": [30.0, 50, 70, 100], "zone": zones})
    (tmp_path / "new.csv").write_text(text)
    model = Model(X[[column]], 3 * X["floor area"].rename("price"))
    table = predict_file(model, tmp_path / "new.csv", {})
    np.testing.assert_allclose(table["predicted price"], expected)


@pytest.mark.parametrize(
    "text, message",
    [("area\n50\n", "no column 'town'"), ("area,town\nbig,Bern\n", "'big'.*missing=")],
)
def test_a_second_file_that_does_not_fit_is_refused(tmp_path, text, message):
    (tmp_path / "new.csv").write_text(text)
    with pytest.raises(ValueError, match=message):
        predict_file(Model(*flats(np.random.default_rng(0))), tmp_path / "new.csv", {})
    assert len(list(tmp_path.iterdir())) == 1


def test_the_refit_is_as_exact_as_the_search():
    year = np.arange(2000.0, 2025)
    X = pd.DataFrame({f"year{power}": year**power for power in range(1, 5)})
    t = (year - 2012) / 12
    y = pd.Series(3 * t**4 - t**3 + np.random.default_rng(0).normal(0, 0.2, 25), name="y")
    residuals = y - np.polyval(np.polyfit(t, y, 4), t)  # the same fit, in a harmless basis
    model = Model(X, y)
    np.testing.assert_allclose(model.residuals, residuals, atol=1e-3)
    np.testing.assert_allclose(model.coef, forward_stepwise(X, y).coef(4), rtol=1e-3)
    assert model.leverage.sum() == pytest.approx(5, abs=1e-3)


def test_a_leak_is_named_under_the_logarithm_too(capsys):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.lognormal(size=(40, 2)), columns=["rent", "fees"])
    run_searches(X, response(X.sum(axis=1).rename("total"), log=True))
    assert "almost perfect. If one of 'rent', 'fees'" in capsys.readouterr().out


def test_forcing_a_column_that_was_left_out_says_how_to_get_it_back():
    X, y = load_table(CASES / "marks_clean.csv", "期末", dummies=False)
    with pytest.raises(ValueError, match="left out.*keep=") as error:
        run_searches(X, y, force_in="学籍番号")
    assert "encoding" not in str(error.value)


def predict(first, target, new, tmp_path, options=(), **more):
    """Fit to one file and predict another, as the chapter does. Also return the saved cells."""
    X, y = load(first, target, dummies=False, row_names=True, **dict(options))
    X = X[[name for name in X if name != "baths"]]
    file = save(new, tmp_path / "new")
    table = predict_file(Model(X, y), file, **more)
    return table.iloc[:, -2], (tmp_path / "new-predictions.csv").read_text("utf-8-sig")


def test_the_second_file_has_the_decimal_mark_of_the_first(tmp_path):
    predicted, saved = predict(
        CASES / "comma_train.csv", "price", CASES / "comma_new.csv", tmp_path
    )
    train = pd.read_csv(CASES / "comma_train.csv", sep=";", decimal=",", thousands=".")
    line = np.polyfit(train["area"], train["price"], 1)
    np.testing.assert_allclose(predicted, np.polyval(line, [950, 1200, 2100]))
    again = pd.read_csv(io.StringIO(saved), sep=";", decimal=",", dtype={"area": str})
    assert again["area"].tolist() == ["950", "1.200", "2.100"]
    np.testing.assert_allclose(again["predicted price"], predicted)


@pytest.mark.parametrize("as_workbook", [False, True])
def test_a_percentage_without_its_sign_is_asked_about(tmp_path, as_workbook):
    train = pd.read_csv(first := CASES / "percent_train.csv")
    rates = train["rate"].str[:-1].astype(float) / 100
    if as_workbook:
        first = workbook([["rate", "price"], *zip(rates, train["price"])])
        for cell in first.active["A"]:
            cell.number_format = "0%"
    files = first, "price", CASES / "percent_new.csv", tmp_path
    with pytest.raises(ValueError, match="'rate' has the unit '%'") as error:
        predict(*files)
    assert list(tmp_path.glob("*.csv")) == []
    line = np.polyfit(rates, train["price"], 1)
    for remedy, meant in zip(remedies(str(error.value)), [[0.12, 0.13], [12, 13]], strict=True):
        np.testing.assert_allclose(predict(*files, **remedy)[0], np.polyval(line, meant))


@pytest.mark.parametrize("old, new", [("", "%"), ("$", "€")])
def test_another_unit_is_offered_only_a_remedy_that_applies(tmp_path, old, new):
    rows = [f"{x}{old},{x * x}" for x in (3, 8, 5, 13, 21)]
    (tmp_path / "a.csv").write_text("\n".join(["rate,price", *rows]), "utf-8")
    (tmp_path / "b.csv").write_text(f"rate,shop\n4{new},x\n9{new},y\n", "utf-8")
    with pytest.raises(ValueError, match="'rate' has the unit") as error:
        predict(tmp_path / "a.csv", "price", tmp_path / "b.csv", tmp_path)
    assert remedies(str(error.value)) == [{"keep": ["rate"]}]


@pytest.mark.parametrize(
    "new, options, has_prediction",
    [
        ("new_first_absent.csv", {"missing": ["欠席"]}, [False, True, True, True, False]),
        ("new_with_footer.csv", {}, [True] * 10 + [False] * 2),
    ],
)
def test_the_rows_come_back_one_for_one(tmp_path, new, options, has_prediction):
    predicted, saved = predict(CASES / "marks_clean.csv", "期末", CASES / new, tmp_path, options)
    assert predicted.notna().tolist() == has_prediction
    for line, again in zip(
        (CASES / new).read_text("cp932").splitlines(), saved.splitlines(), strict=True
    ):
        assert again.startswith(f"{line},")


def test_cells_come_back_unchanged_and_an_empty_row_keeps_its_place(tmp_path):
    first = "x,price\n1,3\n4,9\n2,5\n8,17\n"
    new = [["id", "day", "note", "x"], [1234567890123456, datetime.date(2024, 4, 1), " a  b", 3]]
    _, saved = predict(first, "price", [*new, [], ["007", None, "c", 5]], tmp_path)
    assert [line.split(",")[:5] for line in saved.splitlines()[1:]] == [
        ["1234567890123456", "2024-04-01", " a  b", "3", "7"],
        [""] * 5,
        ["007", "", "c", "5", "11"],
    ]


def test_a_refused_file_does_not_spoil_the_table_read_before_it():
    X, y = load_table(CASES / "marks_clean.csv", "期末", dummies=False)
    with pytest.raises(ValueError, match="may not be data"):
        load_table(CASES / "marks_weights_on_top.csv", "期末")
    assert hold_out(y).sum() == 12 and Model(X, y).rank == 4


def test_a_second_file_reads_none_as_the_first_did(tmp_path):
    first = "rain,price\n--,1\n4,9\n2,5\n8,17\n"
    predicted, _ = predict(first, "price", "rain\n3\n--\n5\n", tmp_path, {"means_none": "--"})
    np.testing.assert_allclose(predicted, [7, 1, 11])
