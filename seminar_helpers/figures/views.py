"""The views of `plot`. Each draws in one panel, and returns a sentence of alternative text."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator, ScalarFormatter

from ..language import Text
from ..path import Path
from ..selection.validation import CrossValidation
from .plots import band, inclusion_grid
from .style import BLACK, BLUE, COLOURS, GREY, PALE, RED, Style, literal

MOST_STRIPS = 4
MOST_ROWS = 30
MOST_NAMED = 10
MOST_MARKERS = 40
LONGEST_NAME = 24

ADJUSTED_R2 = Text("adj. R²", "調整済み\nR²")
CRITERIA = {"rss": "RSS", "adj_r2": ADJUSTED_R2, "cp": "Cp", "aic": "AIC", "bic": "BIC"}
INDEX_NAMES = {
    "k": Text("subset size k", "部分集合のサイズ k"),
    "step": Text("step", "ステップ"),
    "df": Text("effective degrees of freedom", "有効自由度"),
    "s": Text("shrinkage factor s", "縮小率 s"),
    "directions": Text("number of directions", "方向の数"),
}
MOST_USED = Text("the {} most used of {} variables", "{1} 変数のうち、よく使われる {0} 個")
COEFFICIENT = Text("standardised coefficient", "標準化した説明変数の係数")
CV_ERROR = Text("CV error", "交差検証誤差")
SMALLEST = Text("smallest error", "誤差が最小")
ONE_SE = Text("one-SE rule", "1 標準誤差ルール")
ABOUT_CRITERIA = Text(
    "Criteria against {}, with each one's choice marked{}.",
    "{} に対する各規準の値と、それぞれが選ぶモデル{}。",
)
ABOUT_INCLUDED = Text(
    "A grid of the variables in each model, against {}.",
    "{} ごとに、モデルに入っている変数を示す格子。",
)
ABOUT_COEFS = Text(
    "The coefficients against {}. The largest: {}.", "{} に対する係数のパス。大きいものは {}。"
)
ABOUT_CV = Text(
    "Cross-validation error against {}, with its standard error ({}; {}).",
    "{} に対する交差検証誤差と、その標準誤差（{}、{}）。",
)


def criteria(ax: Axes, path: Path) -> str:
    """A strip for each criterion, on its own scale, above the panel's one horizontal axis."""
    defined = path.summary().filter(list(CRITERIA)).dropna(axis=1, how="all")
    names = defined.columns[-MOST_STRIPS:]  # so RSS appears only in place of an undefined one
    along = _horizontal_axis(ax, path.index)
    ax.yaxis.set_visible(False)
    ax.spines["left"].set_visible(False)
    first = path.index[0]
    choices = []
    for row, name in enumerate(names):
        values = defined[name]
        larger_is_better = name == "adj_r2"
        best = values.idxmax() if larger_is_better else values.idxmin()
        # The model with no input is often so bad that it would flatten all the rest.
        if best != first and not path.variables(first):
            values = values.drop(first)
        strip = _strip(ax, row, len(names))
        strip.set_ylabel(str(CRITERIA[name]))
        strip.plot(values, color=BLUE, marker=_marker(path.index), markersize=4, linewidth=1.6)
        if name != "rss":  # which always chooses the largest model
            _mark_choice(strip, best, values[best], below=larger_is_better)
            title = strip.get_ylabel().replace("\n", " ")
            choices.append(f"{title}: {best:g}")
    chosen = f" ({', '.join(choices)})" if choices else ""
    return ABOUT_CRITERIA.format(along, chosen)


def _strip(ax: Axes, row: int, rows: int) -> Axes:
    share = 1 / rows
    bottom = 1 - (row + 0.9) * share
    strip = ax.inset_axes((0, bottom, 1, 0.86 * share), sharex=ax)
    strip.set_facecolor("none")
    strip.xaxis.set_visible(False)
    strip.spines[["top", "right", "bottom"]].set_visible(False)
    strip.locator_params("y", nbins=3)
    strip.margins(y=0.2)
    return strip


def _mark_choice(strip: Axes, at: float, value: float, below: bool) -> None:
    strip.plot(at, value, "o", color=RED, markersize=8)
    strip.annotate(
        f"{at:g}",
        (at, value),
        (0, -18 if below else 8),
        textcoords="offset points",
        ha="center",
        color=RED,
        size=12,
        path_effects=[withStroke(linewidth=4, foreground="white")],
    )


def included(ax: Axes, path: Path) -> str:
    """A cell for each variable of each model."""
    table = path.included()
    names = [_shorten(label) for label in table.columns]
    table = table.set_axis(names, axis=1)
    if len(names) > MOST_ROWS:
        most_used = _largest(table.sum(), MOST_ROWS)
        table = table.iloc[:, most_used]
        ax.set_title(MOST_USED.format(len(most_used), len(names)))
    inclusion_grid(ax, table, BLUE)
    rows = table.shape[1]
    ax.tick_params("y", length=0, labelsize=12 if rows <= 15 else 10)
    along = _horizontal_axis(ax, path.index)
    return ABOUT_INCLUDED.format(along)


def coefs(ax: Axes, path: Path) -> str:
    """Slopes for inputs of unit variance, as in ESL Figure 3.8, so that they can be compared."""
    problem = path.problem
    standard_deviations = problem.scale / np.sqrt(problem.N)
    slopes = path.coefs().iloc[:, 1:] * standard_deviations
    ax.axhline(0, color=GREY, linewidth=0.8)
    ax.plot(slopes.index, slopes.to_numpy(), color=PALE, linewidth=1, zorder=1)
    along = _horizontal_axis(ax, path.index)
    ax.set_ylabel(str(COEFFICIENT))

    largest = _largest(slopes.abs().max(), MOST_NAMED)
    named = slopes.iloc[:, largest]
    _name_the_curves(ax, named)
    first_three = ", ".join(map(str, named.columns[:3]))
    return ABOUT_COEFS.format(along, first_three)


def _name_the_curves(ax: Axes, curves: pd.DataFrame) -> None:
    """Draw each column in a style of its own, with its name beside its right end."""
    from_the_bottom = np.argsort(curves.to_numpy()[-1])
    curves = curves.iloc[:, from_the_bottom]
    ends = curves.to_numpy()[-1]
    low, high = ax.get_ylim()
    heights = _spread((ends - low) / (high - low), gap=0.065)
    marker = _marker(curves.index)
    for i, (label, curve) in enumerate(curves.items()):
        colour = COLOURS[i % len(COLOURS)]
        dashes = "-" if i < len(COLOURS) else "--"
        ax.plot(curve, color=colour, ls=dashes, marker=marker, ms=3, lw=1.8)
        ax.annotate(
            literal(_shorten(label)),
            (curves.index[-1], ends[i]),
            (1.02, heights[i]),
            textcoords="axes fraction",
            va="center",
            size=12,
            arrowprops=dict(arrowstyle="-", color=colour, linestyle=":", relpos=(0, 0.5)),
        )


def cv_curve(ax: Axes, cv: CrossValidation) -> str:
    """The mean error with its standard error, and the model that each rule chooses."""
    summary = cv.summary()
    mean, se = summary["mean"], summary["se"]
    index = summary.index
    band(ax, index, mean, se, color=BLUE, marker=_marker(index))
    threshold = mean[cv.best] + se[cv.best]
    ax.axhline(threshold, color=GREY, linestyle="--", linewidth=1.2)
    along = _horizontal_axis(ax, index)
    ax.set_ylabel(str(CV_ERROR))

    # A dot and a larger ring, so that both show when the two rules agree.
    dot: Style = dict(color=BLACK, ms=9)
    ring: Style = dict(color=RED, ms=17, mfc="none")
    symbol = index.name if index.name in ("k", "s", "df") else along
    labels = []
    for rule, at, style in [(SMALLEST, cv.best, dot), (ONE_SE, cv.one_se, ring)]:
        label = f"{rule}: {symbol} = {at:.4g}"
        ax.plot(at, mean[at], "o", markeredgewidth=2.2, label=label, **style)
        labels.append(label)
    _cut_off_huge_errors(ax, mean, se, cv.best)
    ax.legend(loc="best", frameon=False, labelspacing=0.8)
    return ABOUT_CV.format(along, *labels)


def _cut_off_huge_errors(ax: Axes, mean: pd.Series, se: pd.Series, best: Any) -> None:
    """Nearly saturated models can err so much that the rest of the curve would look flat."""
    lower, upper = mean - se, mean + se
    ceiling = 3 * upper.loc[:best].max()
    if upper.max() > ceiling > 0:
        floor = lower[mean < ceiling].min()
        margin = 0.05 * (ceiling - floor)
        ax.set_ylim(floor - margin, ceiling)


def _horizontal_axis(ax: Axes, index: pd.Index) -> str:
    """Label and mark the axis along which the models lie, and return its name."""
    name = str(INDEX_NAMES.get(str(index.name), index.name))
    ax.set_xlabel(name)
    if index.name == "step" and len(index) > 50:  # nearly everything happens in the first few
        ax.set_xscale("symlog", linthresh=1, linscale=0.3)
        ax.set_xlim(-0.3, 1.15 * index[-1])
        ax.xaxis.set_major_formatter(ScalarFormatter())
    elif index.dtype.kind == "i":
        ax.set_xlim(index[0] - 0.6, index[-1] + 0.6)
        whole_numbers = MaxNLocator(9, integer=True, steps=[1, 2, 5], min_n_ticks=1)
        ax.xaxis.set_major_locator(whole_numbers)
    return name


def _marker(index: pd.Index) -> str:
    return "o" if len(index) <= MOST_MARKERS else ""


def _largest(sizes: pd.Series, most: int) -> pd.Index:
    """The positions of the largest sizes, but of none that is 0."""
    by_position = sizes.reset_index(drop=True)
    return by_position[by_position > 0].nlargest(most).index


def _shorten(label: object) -> str:
    """Both ends of a long name, since a dummy's level comes last."""
    name = str(label)
    if len(name) <= LONGEST_NAME:
        return name
    half = LONGEST_NAME // 2
    return f"{name[:half]}…{name[1 - half :]}"


def _spread(heights: np.ndarray, gap: float) -> np.ndarray:
    """Increasing heights between 0 and 1, moved until neighbours are `gap` apart."""
    steps = gap * np.arange(len(heights))
    # With the steps taken off, it is enough that the heights never fall.
    flattened = heights - steps
    pushed_up = np.maximum.accumulate(flattened)
    pushed_down = np.minimum.accumulate(flattened[::-1])[::-1]
    middle = (pushed_up + pushed_down) / 2
    highest = 1 - gap * (len(heights) - 1)
    return np.clip(middle, 0, highest) + steps
