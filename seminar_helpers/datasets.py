"""The bundled data sets (see data/README.md) and the simulation behind ESL's Figure 3.6."""

import numpy as np
import pandas as pd

from .inputs import Array
from .locations import DATA


def load_prostate(part: str = "train", standardize: bool = True) -> tuple[pd.DataFrame, pd.Series]:
    """Eight inputs and `lpsa`, for the book's 67 "train" rows, its 30 "test" rows, or "all".

    The book standardises with the mean and standard deviation of all 97 rows, then splits.
    """
    if part not in ("train", "test", "all"):
        raise ValueError(f"part must be 'train', 'test' or 'all', not {part!r}.")
    table = pd.read_csv(DATA / "prostate.csv")
    train, y = table.pop("train"), table.pop("lpsa")
    X = (table - table.mean()) / table.std() if standardize else table.astype(float)
    rows = {"train": train, "test": ~train, "all": slice(None)}[part]
    return X.loc[rows], y.loc[rows]


def load_cement() -> tuple[pd.DataFrame, pd.Series]:
    """The percentages `x1` to `x4` of four ingredients, and the heat `y`, for 13 cements."""
    table = pd.read_csv(DATA / "cement.csv").astype(float)
    return table.drop(columns="y"), table["y"]


def load_hitters() -> tuple[pd.DataFrame, pd.Series]:
    """19 inputs and `Salary`, for the 263 baseball players whose salary is known."""
    return _with_dummies("hitters.csv", "Salary")


def load_credit() -> tuple[pd.DataFrame, pd.Series]:
    """11 inputs and `Balance`, for 400 simulated card holders."""
    return _with_dummies("credit.csv", "Balance")


def load_wages() -> tuple[pd.DataFrame, pd.Series]:
    """Two numbers, seven factors of dtype "category", and the hourly `wage` of 534 workers."""
    table = pd.read_csv(DATA / "wages.csv")
    y = table.pop("wage")
    numbers = table.select_dtypes("number").columns
    return table.astype({name: float if name in numbers else "category" for name in table}), y


def load_schools() -> tuple[pd.DataFrame, pd.DataFrame]:
    """Five inputs and three outputs, for 70 school sites."""
    table = pd.read_csv(DATA / "schooldata.csv").astype(float)
    outputs = ["reading", "mathematics", "selfesteem"]
    return table.drop(columns=outputs), table[outputs]


def _with_dummies(file: str, target: str) -> tuple[pd.DataFrame, pd.Series]:
    table = pd.read_csv(DATA / file).dropna()
    y = table.pop(target).astype(float)
    # One column at a time, so that dummies stay in place and get R's names: LeagueN.
    parts = [pd.get_dummies(table[[name]], prefix_sep="", drop_first=True) for name in table]
    return pd.concat(parts, axis=1).astype(float), y


def figure_3_6_problem(
    rng: np.random.Generator, N: int = 300, p: int = 31, correlation: float = 0.85
) -> tuple[Array, Array, Array]:
    """X, y and the true slopes: ten slopes of variance 0.4, and noise of variance 6.25.

    Each input has variance 1, and each pair of inputs has this `correlation`.
    """
    if not 0 <= correlation < 1:
        raise ValueError(f"correlation must be at least 0 and less than 1, not {correlation!r}.")
    shared = rng.normal(size=(N, 1))
    own = rng.normal(size=(N, p))
    X = np.sqrt(correlation) * shared + np.sqrt(1 - correlation) * own
    beta = np.zeros(p)
    active = rng.choice(p, min(p, 10), replace=False)
    beta[active] = rng.normal(0, np.sqrt(0.4), len(active))
    return X, X @ beta + rng.normal(0, 2.5, N), beta
