"""From a table's cases to its predictors: which columns are inputs, and their dummies."""

import pandas as pd

from ..inputs import listed
from ..language import Text
from .account import FEW, TableError, refusal
from .cases import find_cases
from .columns import (
    CONSTANT,
    IDS,
    LIKELY_FACTORS,
    ONLY_YES,
    SPARSE,
    as_factor,
    doubt_about,
    is_id,
    why_no_factor,
)
from .gaps import check_codes, complete_rows
from .job import LIMITS, Job, check_limits
from .source import Source
from .values import as_text, fold, unique_names

LEFT_OUT = Text("Left out {items}: {why}.", "列 {items} を除きました：{why}。")
FACTORS = Text("Factors (levels, baseline): {items}.", "カテゴリ変数（水準数, 基準水準）：{items}")
MERGED = Text(
    "Read these as other spellings of a level: {items}. "
    "If they are levels of their own, pass `match_case=True`.",
    "{items} は表記ゆれとして読みました。別の水準なら `match_case=True` を指定してください。",
)
TOOK_NA = Text(
    "Took NA as missing in {names}. If it is a level, pass `{remedy}`.",
    "{names} の NA を欠測としました。水準の名前なら `{remedy}` を指定してください。",
)
BLANKS = Text(
    "If an empty cell in {names} means 'none', pass `{remedy}`.",
    "{names} の空欄が「なし」の意味なら、`{remedy}` を指定してください。",
)
TARGET_CLASH = Text(
    "{name!r} is the target, so it cannot also be in {argument}=.",
    "{name!r} は目的変数なので、{argument}= には指定できません。",
)
WHICH_COLUMNS = Text(
    "These columns may not be measurements: {columns}. "
    "To use them, pass `{use}`. To leave them out, pass `{drop}`.",
    "次の列は、測定値ではないかもしれません：{columns}。"
    "使うなら `{use}`、除くなら `{drop}` を指定してください。",
)
TOO_FEW_ROWS = Text(
    "Fewer than two rows have all their values.", "欠測のない行が、2 行に足りません。"
)
NO_INPUTS = Text("There is no column left to be an input.", "説明変数にできる列が残っていません。")
TOO_MANY_LEVELS = Text(
    "The factor {names} is past the limit of {limit} levels. To leave it out, pass `{drop}`.",
    "カテゴリ変数 {names} の水準が、上限の {limit} 個を超えています。"
    "この列を除くなら、`{drop}` を指定してください。",
)


def split(cells: pd.DataFrame, source: Source, job: Job) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The predictors and the targets of the complete cases."""
    for argument in "drop", "categories":
        for name in job.target:
            if name in getattr(job, argument):
                raise refusal(TARGET_CLASH, name=name, argument=argument)
    orders = orders_of_levels(source)
    job.categories += [name for name in orders if name not in job.target]
    cells, numbers = find_cases(cells, job)

    X = choose_inputs(cells, numbers, orders, job)
    if job.doubts:
        raise ask_about_columns(job)
    used = [name for name in numbers if name not in job.left_out]
    check_codes(numbers[used], job)
    job.note_any(MERGED, job.merged)
    Y = numbers.reindex(columns=job.target)
    rows = complete_rows(X, Y, job)
    return X[rows], Y[rows]


def orders_of_levels(source: Source) -> dict[str, list[str]]:
    """A DataFrame's categorical columns, each with its levels in their own order."""
    orders = {}
    if isinstance(source, pd.DataFrame):
        for name, column in source.select_dtypes("category").items():
            orders[as_text(name)] = [fold(level) for level in column.cat.categories]
    return orders


def choose_inputs(
    cells: pd.DataFrame, numbers: pd.DataFrame, orders: dict[str, list[str]], job: Job
) -> pd.DataFrame:
    """The columns that can be inputs. The others must not cost us any rows."""
    inputs = {}
    with_na = []
    with_blanks = []
    for name in cells.columns.difference([*job.left_out, *job.target], sort=False):
        if name in numbers:
            values = numbers[name]
            judge_numbers(values, cells[name], job)
        else:
            values = as_factor(cells[name], job, orders.get(name, []))
            judge_factor(values, job)
            unread = set(cells[name][values.isna()])
            if "NA" in unread:
                with_na.append(name)
            if "" in unread and values.count():
                with_blanks.append(name)
        if name not in job.left_out:
            inputs[name] = values

    if with_na:
        remedy = job.plus("not_missing", "NA")
        job.caution(TOOK_NA, names=listed(with_na, repr, FEW), remedy=remedy)
    lost = [name for name in with_blanks if job.left_out.get(name) in (None, CONSTANT, SPARSE)]
    if lost:
        # With those of the question, so that this remedy does not undo that one.
        asked = [name for name, why in job.doubts.items() if why == ONLY_YES]
        remedy = job.plus("means_none", *[(name, "") for name in asked + lost])
        job.caution(BLANKS, names=listed(lost, repr, FEW), remedy=remedy)
    return pd.DataFrame(inputs, cells.index)


def judge_numbers(values: pd.Series, cells: pd.Series, job: Job) -> None:
    """Leave a column of numbers out if it is constant or surely IDs, and doubt it if it may be."""
    name = values.name
    distinct = values.nunique()
    if distinct == 1 and (cells == "").any() and values.any() and name not in job.keep:
        job.doubts[name] = ONLY_YES
    elif distinct < 2:
        job.left_out[name] = CONSTANT
    elif name in job.keep:
        return
    elif is_id(name, values.to_numpy()):
        job.left_out[name] = IDS
    elif doubt := doubt_about(name, values.to_numpy()):
        job.doubts[name] = doubt


def judge_factor(values: pd.Series, job: Job) -> None:
    name = values.name
    is_named = name in job.keep or name in job.categories
    if values.nunique() < 2:
        job.left_out[name] = CONSTANT
    elif not is_named and (reason := why_no_factor(values)):
        job.left_out[name] = reason


def ask_about_columns(job: Job) -> TableError:
    """One question for all the columns in doubt, so that one answer settles them."""
    ways: dict[str, list[object]] = {"keep": [], "categories": [], "means_none": []}
    for name, why in job.doubts.items():
        if why == ONLY_YES:
            ways["means_none"].append((name, ""))
        elif why in LIKELY_FACTORS:
            ways["categories"].append(name)
        else:
            ways["keep"].append(name)
    use = [job.plus(argument, *more) for argument, more in ways.items() if more]
    drop = job.plus("drop", *job.doubts)
    described = [f"{name!r} ({why})" for name, why in job.doubts.items()]
    columns = listed(described, str, FEW)
    return refusal(WHICH_COLUMNS, columns=columns, use=", ".join(use), drop=drop)


def finish(X: pd.DataFrame, dummies: bool, job: Job) -> pd.DataFrame:
    """Leave out what is now constant, and give each factor its remaining levels or its dummies."""
    if len(X) < 2:
        job.cautions = job.account  # it says where the rows went
        raise refusal(TOO_FEW_ROWS)
    constant = X.columns[X.nunique() < 2]
    job.left_out |= dict.fromkeys(constant, CONSTANT)
    X = X.drop(columns=constant)

    levels = {}
    for name in X.select_dtypes("category"):
        X[name] = X[name].cat.remove_unused_categories()
        levels[name] = X[name].cat.categories.tolist()
    check_width(X, levels, job)

    described = [f"{name!r} ({len(its)}, {its[0]!r})" for name, its in levels.items()]
    job.note_any(FACTORS, described)
    for why in dict.fromkeys(job.left_out.values()):
        names = [repr(name) for name in job.left_out if job.left_out[name] == why]
        job.note_any(LEFT_OUT, names, why=why)
    if X.columns.empty:
        job.cautions = job.account  # it says where the columns went
        raise refusal(NO_INPUTS)
    return with_dummies(X, levels, job) if dummies else X


def check_width(X: pd.DataFrame, levels: dict[str, list[str]], job: Job) -> None:
    most = LIMITS["levels"]
    large = [name for name in levels if len(levels[name]) > most]
    if large:
        names = listed(large, repr, FEW)
        raise refusal(TOO_MANY_LEVELS, names=names, limit=most, drop=job.plus("drop", *large))
    numeric = X.shape[1] - len(levels)
    dummies = sum(len(its) - 1 for its in levels.values())
    width = numeric + dummies
    check_limits(columns=width, cells=width * len(X))


def with_dummies(X: pd.DataFrame, levels: dict[str, list[str]], job: Job) -> pd.DataFrame:
    """Each factor as a column of 0 and 1 for each level but its first, named as in R."""
    numeric = [name for name in X if name not in levels]
    wanted = [name + level for name in levels for level in levels[name][1:]]
    names = iter(unique_names(wanted, taken=["Intercept", *job.target, *numeric]))
    columns = {}
    for name, column in X.items():
        if name in levels:
            for level in levels[name][1:]:
                columns[next(names)] = (column == level).astype(float)
        else:
            columns[name] = column
    return pd.DataFrame(columns, X.index)
