"""Bad input gets an error that names the column or the value."""

from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose

import seminar_helpers as sh
from seminar_helpers import textbook

X, y = sh.load_prostate()
FITS = [
    sh.least_squares,
    sh.best_subset,
    sh.forward_stepwise,
    sh.backward_stepwise,
    sh.forward_stagewise,
    sh.all_subsets,
    partial(sh.cross_validate, sh.forward_stepwise),
]
BAD_DATA = [
    (X.assign(age=X.age.where(X.index != 3)), y, "'age' of X has a missing value .* row 3"),
    (X.assign(age=pd.array([None] * 67, "Int64")), y, "'age' of X has a missing value"),
    (X.assign(svi=np.inf), y, "'svi' of X has an infinite value"),
    (X, y.where(y.index != 5), "'lpsa' of y has a missing value .* row 5"),
    (X.assign(town="Kyoto"), y, "'town' of X holds text"),
    (X.assign(town=pd.Categorical([None] + ["a"] * 66)), y, "'town' of X has a missing value"),
    (X, y.astype("category"), "'lpsa' of y holds text"),
    (X.assign(day=pd.Timestamp("2020-01-01")), y, "'day' of X holds text"),
    (X.assign(huge=1e200 * X.age), y, "'huge' are too large"),
    (X.assign(wee=1e-200 * X.age), y, "'wee' are too small"),
    (X, None, "y must be a table .* NoneType"),
    (X, np.ma.masked_greater(y.to_numpy(), 5), "'y1' of y has a missing value"),
    (X, y[:-1].to_numpy(), "67 rows, but y has 66"),
    (X, y[::-1], "different row labels"),
    (X, y.reset_index(drop=True), "different row labels"),
    (X.rename(columns={"age": "svi"}), y, "more than one column named 'svi'"),
    (X.assign(Intercept=1), y, "'Intercept'"),
    (X[:1], y[:1], "at least 2 rows"),
    (np.zeros((67, 2, 2)), y, "not 3"),
    (X, "lpsa", "not a formula or a column's name"),
]


def polars_frame(table):
    return pl.DataFrame(table.to_dict("list"))


@pytest.mark.parametrize(("inputs", "output", "message"), BAD_DATA)
@pytest.mark.parametrize("fit", FITS)
def test_bad_data(fit, inputs, output, message):
    with pytest.raises(ValueError, match=message):
        fit(inputs, output)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sh.best_subset(X, y).coef(9), "k must be a whole number from 0 to 8, not 9"),
        (lambda: sh.best_subset(X, y).variables(-1), "not -1"),
        (lambda: sh.best_subset(X, y).predict(X, 2.5), "not 2.5"),
        (lambda: sh.best_subset(X, y, force_in=["age"]).coef(0), "from 1 to 8, not 0"),
        (lambda: sh.forward_stagewise(X, y).coef(92), "step .* from 0 to 91, not 92"),
        (lambda: sh.best_subset(X, y).predict(X.drop(columns="lcavol"), 2), "no column 'lcavol'"),
        (lambda: sh.best_subset(X, y).predict(np.ones((3, 7)), 2), "7 columns, but X had 8"),
        (lambda: sh.best_subset(X, y).errors(X, y[::-1]), "different row labels"),
        (lambda: sh.best_subset(X, y, max_size=-1), "max_size .* not -1"),
        (lambda: sh.best_subset(X, y, time_limit=0), "time_limit"),
        (lambda: sh.best_subset(X, y, force_in=["Age"]), "'Age'. Did you mean 'age'"),
        (
            lambda: sh.best_subset(X, y, force_in=1),
            "force_in takes the names.* no column 1. The columns given",
        ),
        (lambda: sh.best_subset(X, y, time_limit="5"), "time_limit .* not '5'"),
        (lambda: sh.hybrid_stepwise(X, y, "cp"), "'aic' or 'bic', not 'cp'"),
        (lambda: sh.hybrid_stepwise(X, y, start="both"), "'empty' or 'full', not 'both'"),
        (lambda: sh.runners_up(X, y, nbest=0), "nbest .* not 0"),
        (lambda: sh.best_subset(X, y, 1, ["age", "svi"]), "counts the force_in.* at least 2"),
        (lambda: sh.best_subset(X.assign(b=X.age), y, force_in=["age", "b"]), "'age', 'b'"),
        (lambda: sh.best_subset(*sh.load_schools()), "one output.*'reading'"),
        (lambda: sh.forward_stagewise(X, y, tol=-1), "tol"),
        (lambda: sh.least_squares(X[:8], y[:8]), "at least 9 rows"),
        (lambda: sh.all_subsets(np.ones((67, 30)), y), "not 30"),
        (lambda: sh.cross_validate(sh.best_subset, X, y, folds=1), "from 2 to 67, not 1"),
        (lambda: sh.cross_validate(sh.best_subset, X, y, folds=[0, 1]), "folds has 2"),
        (lambda: sh.cross_validate(sh.best_subset, X, y, folds=[0] * 67), "two different"),
        (lambda: sh.cross_validate(sh.best_subset, X, y, folds=y[::-1]), "different row labels"),
        (lambda: sh.cross_validate(sh.best_subset, X.to_numpy(), y, y[::-1]), "different row"),
        (lambda: sh.cross_validate(sh.best_subset(X, y), X, y), "the method itself"),
        (lambda: sh.load_prostate("validation"), "'validation'"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize(
    "fit",
    [*FITS, sh.hybrid_stepwise, sh.runners_up]
    + [sh.ridge, sh.lasso, sh.principal_components, sh.partial_least_squares],
)
def test_a_formula_or_weights_get_advice(fit):
    data, formula = X.assign(lpsa=y), "lpsa ~ age + svi"
    for call in (
        lambda: fit(formula, data),
        lambda: fit(formula, data=data),
        lambda: fit(formula=formula, data=data),
        lambda: fit(data, formula),
        lambda: fit(data, y="lpsa"),
    ):
        with pytest.raises(ValueError, match=r'pass data\[\["a", "b"\]\], data\["y"\]'):
            call()
    for name in ("weights", "sample_weight"):
        with pytest.raises(ValueError, match="^These fits take no weights"):
            fit(X, y, **{name: np.ones(67)})


def test_the_advice_on_weights_gives_the_fit_with_repeated_rows():
    w = pd.Series(1 + np.arange(67) % 3, X.index)
    with pytest.raises(ValueError, match="weights") as error:
        sh.least_squares(X, y, weights=w)
    first, second = str(error.value).split(" set ")[1].rstrip(".").split(" and call ")
    names = {"np": np, "textbook": textbook, "X": X, "y": y, "w": w}
    exec(f"{first}; coef = {second}", names)
    rows = X.index.repeat(w)
    assert_allclose(names["coef"], sh.least_squares(X.loc[rows], y.loc[rows]).coef)


def test_lists_booleans_and_numbered_columns_are_numbers():
    table = pd.DataFrame({10: [1, 2, 3, 5], 20: [True, False, True, True]})
    target = [1 + 2 * a + 3 * b for a, b in zip(table[10], table[20])]
    for inputs in (
        table,
        table.astype(object),
        table.convert_dtypes(),
        table.to_numpy(int).tolist(),
    ):
        fit = sh.least_squares(inputs, target)
        assert_allclose(fit.coef, [1, 2, 3])
        assert_allclose(fit.predict(inputs), target)
    assert sh.best_subset(table, target, force_in=[20]).variables(1) == [20]


@pytest.mark.parametrize("method", [sh.least_squares, sh.best_subset])
def test_a_series_is_matched_by_name_as_a_row_or_a_column(method):
    def predict(inputs, new):
        k = [] if method is sh.least_squares else [1]
        return method(inputs, y).predict(new, *k).to_numpy()

    assert_allclose(predict(X, X.iloc[3][::-1]), predict(X, X)[[3]])
    assert_allclose(predict(X.age, X.iloc[3]), predict(X.age, X.age)[[3]])
    numbered = pd.DataFrame(X.to_numpy(), X.index)
    assert_allclose(predict(numbered, numbered.iloc[3]), predict(X, X)[[3]])
    assert_allclose(predict(numbered[[2]], numbered[2]), predict(X.age, X.age))
    with pytest.raises(ValueError, match="no column 'age'"):
        predict(X.age, X.lcavol)


def test_force_in_holds_in_every_fold_even_as_a_generator():
    cv = sh.cross_validate(sh.best_subset, X, y, force_in=iter(["age"]))
    assert cv.errors.equals(sh.cross_validate(sh.best_subset, X, y, force_in=["age"]).errors)
    assert sh.best_subset(X, y, force_in=None).index[0] == 0


def test_cross_validation_names_a_wrong_method_or_table_of_folds():
    with pytest.raises(ValueError, match="returns a path"):
        sh.cross_validate(sh.all_subsets, X, y)
    with pytest.raises(ValueError, match="single column of labels"):
        sh.cross_validate(sh.best_subset, X, y, folds=X[["svi"]])


@pytest.mark.parametrize("method", [sh.least_squares, sh.best_subset])
def test_one_row_may_be_a_flat_array(method):
    fit, k = method(X, y), [] if method is sh.least_squares else [3]
    for row in (X.to_numpy()[0], X.iloc[0].tolist()):
        assert_allclose(fit.predict(row, *k), fit.predict(X, *k)[:1])
    with pytest.raises(ValueError, match="7 columns, but X had 8"):
        fit.predict(np.ones(7), *k)
    assert len(sh.least_squares(X.age, y).predict([1, 2, 3])) == 3


@pytest.mark.parametrize("named", [polars_frame, lambda table: table.to_records(index=False)])
def test_other_named_tables_keep_their_names(named):
    path, expected = sh.best_subset(named(X), named(y.to_frame())), sh.best_subset(X, y)
    reordered = named(X.iloc[:, ::-1].assign(note="text"))
    pd.testing.assert_frame_equal(path.coefs(), expected.coefs())
    assert_allclose(path.predict(reordered, 3), expected.predict(X, 3))
    assert_allclose(path.errors(reordered, y), expected.errors(X, y))
    assert_allclose(sh.least_squares(named(X), y).predict(reordered), expected.predict(X, 8))
    assert_allclose(
        sh.cross_validate(sh.forward_stepwise, named(X), y, 3, force_in="age").errors,
        sh.cross_validate(sh.forward_stepwise, X, y, 3, force_in="age").errors,
    )
    with pytest.raises(ValueError, match="no column 'lcavol'"):
        path.predict(named(X.rename(columns={"lcavol": "other"})), 3)


def test_polars_factors_series_and_nulls():
    X, y = sh.load_wages()
    text = polars_frame(X)
    table = text.with_columns(pl.col(pl.String).cast(pl.Categorical))
    wage = pl.Series("wage", y.to_numpy())
    fit = sh.least_squares(table, wage)
    pd.testing.assert_series_equal(fit.coef, sh.least_squares(X, y).coef)
    assert_allclose(fit.predict(text), fit.predict(X))
    ordered = text.select(pl.col("gender").cast(pl.Enum(["male", "female"])))
    assert list(sh.least_squares(ordered, wage).coef.index) == ["Intercept", "genderfemale"]
    with pytest.raises(ValueError, match="'ethnicity' of X holds text"):
        sh.least_squares(text, wage)
    with pytest.raises(ValueError, match="'a' of X has a missing value .* row 1"):
        sh.least_squares(pl.DataFrame({"a": [1, None, 3]}), [1, 2, 3])
