"""A map of every subset of a few inputs, on which a reader can do each search by eye.

There is a column of boxes for each size, and a line between subsets that differ by one input.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from typing import Any

import numpy as np
import pandas as pd
from IPython.display import Image
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure

from .. import textbook
from ..inputs import Array, Data, listed
from ..language import Text
from ..linear import least_squares
from .live import LiveFigure, explore
from .still import picture
from .style import BLACK, BLUE, GREY, Style, legend, literal

Subset = tuple[int, ...]  # positions of columns, in increasing order
Scores = dict[Subset, float]

MOST_INPUTS = 4
SEARCHES = ("best", "forward", "backward")
DIGITS = {"RSS": 4, "leave-one-out": 3}  # enough to tell the cement data's boxes apart
HEIGHT = 4.5  # inches
TYPE_SIZE = 14  # points, for the back row
BOX_WIDTH, BOX_HEIGHT = 0.68, 0.88  # a column and a row are 1 apart
LINE = "#C4C4C4"
LIT = "#FFF0B8"
CHOSEN = "#BFE3F7"

SCORE_NAMES = {"RSS": Text("RSS", "RSS"), "leave-one-out": Text("error", "誤差")}
NO_INPUT = Text("no input", "変数なし")
NOT_SCORED = Text("not scored", "未評価")
SCORED = Text("scored", "評価済み")
PICKED = Text("chosen", "選ばれた部分集合")
CAPTION = Text(
    "Size {k}: {subset}, with {score} {value}. Boxes scored so far: {count} of {total}",
    "サイズ {k}：{subset}（{score} {value}）。評価した箱は {total} 個中 {count} 個",
)
ALT_TEXT = Text(
    "Every subset is a box with its {score}, in a column for its size. The boxes that the search "
    "has scored are lit, and those that it has chosen have a thick border.",
    "すべての部分集合を、サイズごとの列に箱として並べ、{score} を書き込んだ図。"
    "探索が評価した箱には色が、選んだ箱には太い枠が付いています。",
)
NOT_A_CHOICE = Text(
    "{argument} must be one of {choices}, not {given!r}.",
    "{argument} には {choices} のどれかを指定してください。指定された値は {given!r} です。",
)
TOO_MANY = Text(
    "The map has room for {most} inputs, and X has {p}. Pass at most {most} of its columns.",
    "この図に描ける説明変数は {most} 個までですが、X には {p} 個あります。"
    "列を {most} 個以下に絞ってください。",
)
NOT_NUMBERS = Text(
    "The map needs inputs that are numbers, and the column {name!r} is a factor.",
    "この図の説明変数は数値に限ります。列 {name!r} はカテゴリ変数です。",
)
ONE_OUTPUT = Text(
    "The map needs one output, and y has {count} columns.",
    "この図の目的変数は 1 つに限ります。y には {count} 列あります。",
)
ROW_IS_NEEDED = Text(
    "Leave-one-out error is not defined here: without one of the rows, the fit is not unique.",
    "ある 1 行を除くと当てはめが一意に決まらないため、1 個抜き交差検証の誤差を求められません。",
)


def search_map(X: Data, y: Data, search: str, score: str = "RSS") -> LiveFigure:
    """The "best", "forward" or "backward" search on the map, with a slider for the size k.

    Each box shows its "RSS", or its "leave-one-out" error, and the search prefers the lowest.
    """
    _require_choice("search", search, SEARCHES)
    atlas = _Map(X, y, score)
    steps = candidates_of_each_step(atlas.scores, search)
    winners = [min(candidates, key=atlas.scores.__getitem__) for candidates in steps]
    sizes = [len(winner) for winner in winners]

    def frame(ax: Axes, k: int) -> str:
        done = sizes.index(k) + 1
        scored = [subset for candidates in steps[:done] for subset in candidates]
        atlas.mark(ax, scored, winners[:done])
        return atlas.caption(winners[done - 1], len(scored))

    return explore(
        frame,
        atlas.stage_with_legend,
        k=sorted(sizes),
        start={"k": sizes[0]},
        key_frames=[{"k": k} for k in sizes],
        height=HEIGHT,
        alt_text=ALT_TEXT.format(score=SCORE_NAMES[score]),
    )


def marked_map(
    X: Data,
    y: Data,
    chosen: Iterable[Sequence[object]] = (),
    lit: Iterable[Sequence[object]] = (),
    alt_text: str = "",
) -> Image:
    """A still map of RSS. Each subset in `chosen` or `lit` is a list of its inputs' names."""
    atlas = _Map(X, y, "RSS")
    lit_boxes = [atlas.find(names) for names in lit]
    chosen_boxes = [atlas.find(names) for names in chosen]

    def draw(fig: Figure) -> None:
        atlas.mark(atlas.stage(fig), lit_boxes, chosen_boxes)

    return picture(draw, HEIGHT - 0.6, alt_text or ALT_TEXT.format(score="RSS"))


def candidates_of_each_step(scores: Scores, search: str) -> list[list[Subset]]:
    """The boxes that a search scores, column by column, in the order that it visits them."""
    p = max(map(len, scores))
    columns = [[subset for subset in scores if len(subset) == k] for k in range(p + 1)]
    if search == "best":
        return columns
    if search == "backward":
        columns.reverse()
    steps = [columns[0]]
    for column in columns[1:]:
        here = min(steps[-1], key=scores.__getitem__)
        steps.append([subset for subset in column if _are_neighbours(subset, here)])
    return steps


def leave_one_out(X: Array, y: Array, subset: Subset) -> float:
    """The mean squared error of predicting each row from the others, with no refitting."""
    Q, _ = np.linalg.qr(textbook.with_ones(X[:, list(subset)]))
    residual = y - Q @ (Q.T @ y)
    leverage = np.sum(Q**2, axis=1)
    if leverage.max() > 1 - 1e-10:
        raise ValueError(str(ROW_IS_NEEDED))
    return float(np.mean((residual / (1 - leverage)) ** 2))


class _Map:
    """Where each box stands, and what is written in it."""

    def __init__(self, X: Data, y: Data, score: str) -> None:
        _require_choice("score", score, list(DIGITS))
        self.score = score
        self.names = _input_names(X, y)
        inputs = np.asarray(X, float).reshape(-1, len(self.names))
        output = np.asarray(y, float).ravel()
        self.scores: Scores = {}
        self.centres: dict[Subset, tuple[float, float]] = {}
        for k in range(len(self.names) + 1):
            column = list(combinations(range(len(self.names)), k))
            for row, subset in enumerate(column):
                self.centres[subset] = (k, (len(column) - 1) / 2 - row)
                if score == "RSS":
                    self.scores[subset] = textbook.rss(inputs, output, list(subset))
                else:
                    self.scores[subset] = leave_one_out(inputs, output, subset)

    def find(self, names: Sequence[object]) -> Subset:
        for name in names:
            _require_choice("input", str(name), self.names)
        return tuple(sorted({self.names.index(str(name)) for name in names}))

    def stage(self, fig: Figure) -> Axes:
        ax = fig.subplots()
        p = len(self.names)
        margin = 0.4  # half a box, and a little more
        top = 3.02  # half of the tallest column, which has six boxes, and its border
        ax.set_xlim(-margin, p + margin)
        ax.set_ylim(-top, top)
        ax.set_yticks([])
        ax.set_xticks(range(p + 1), [f"k = {k}" for k in range(p + 1)], size=TYPE_SIZE)
        ax.tick_params(length=0)
        ax.spines[:].set_visible(False)
        short_names = [self.label((j,)) for j in range(p)]
        if short_names != self.names:  # longer names would not fit in a box
            key = [f"{short} = {literal(name)}" for short, name in zip(short_names, self.names)]
            ax.set_xlabel(",   ".join(key))
        self._join(ax, combinations(self.scores, 2), colors=LINE, linewidths=1.2, zorder=1)
        self._fill(ax, self.scores, facecolors="white", edgecolors=GREY, zorder=3)
        for subset, (x, height) in self.centres.items():
            words: Style = dict(ha="center", va="center", size=TYPE_SIZE, color=BLACK, zorder=6)
            ax.text(x, height + 0.19, self.label(subset), **words)
            bold: Style = dict(weight="bold", family="DejaVu Sans")  # the Japanese font has no bold
            ax.text(x, height - 0.22, self.value(subset), **words, **bold)
        return ax

    def stage_with_legend(self, fig: Figure) -> None:
        self.stage(fig)
        box = dict(marker="s", markersize=14, linestyle="none", markeredgecolor=GREY)
        thick_border = dict(markeredgecolor=BLUE, markeredgewidth=3)
        styles = {
            str(NOT_SCORED): box | dict(color="white"),
            str(SCORED): box | dict(color=LIT),
            str(PICKED): box | dict(color=CHOSEN) | thick_border,
        }
        legend(fig, styles)
        for text in fig.legends[0].get_texts():
            text.set_fontsize(TYPE_SIZE)

    def mark(self, ax: Axes, lit: list[Subset], chosen: list[Subset]) -> None:
        self._join(ax, pairwise(chosen), colors=BLUE, linewidths=4, zorder=2)
        self._fill(ax, lit, facecolors=LIT, edgecolors=GREY, zorder=4)
        self._fill(ax, chosen, facecolors=CHOSEN, edgecolors=BLUE, linewidths=3, zorder=5)

    def label(self, subset: Subset) -> str:
        return " ".join(f"x{j + 1}" for j in subset) or str(NO_INPUT)

    def value(self, subset: Subset) -> str:
        return f"{self.scores[subset]:#.{DIGITS[self.score]}g}".removesuffix(".")

    def caption(self, winner: Subset, count: int) -> str:
        return CAPTION.format(
            k=len(winner),
            subset=self.label(winner),
            score=SCORE_NAMES[self.score],
            value=self.value(winner),
            count=count,
            total=len(self.scores),
        )

    def _fill(self, ax: Axes, subsets: Iterable[Subset], **style: Any) -> None:
        square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) - 0.5
        corners = square * (BOX_WIDTH, BOX_HEIGHT)
        boxes = [self.centres[subset] + corners for subset in subsets]
        ax.add_collection(PolyCollection(boxes, **style), autolim=False)

    def _join(self, ax: Axes, pairs: Iterable[tuple[Subset, Subset]], **style: Any) -> None:
        """Draw a line between the facing sides of each pair, if they differ by one input."""
        to_side = np.array([BOX_WIDTH / 2, 0])
        lines = []
        for pair in pairs:
            smaller, larger = sorted(pair, key=len)
            if _are_neighbours(smaller, larger):
                lines.append([self.centres[smaller] + to_side, self.centres[larger] - to_side])
        ax.add_collection(LineCollection(lines, **style), autolim=False)


def _are_neighbours(one: Subset, other: Subset) -> bool:
    return len(set(one) ^ set(other)) == 1


def _input_names(X: Data, y: Data) -> list[str]:
    """The names of the columns of X, if the map can show these data."""
    if isinstance(X, pd.DataFrame):
        factors = X.select_dtypes(exclude=["number", "bool"]).columns
        if len(factors) > 0:
            raise ValueError(NOT_NUMBERS.format(name=factors[0]))
    if np.ndim(X) == 2 and np.shape(X)[1] > MOST_INPUTS:
        raise ValueError(TOO_MANY.format(most=MOST_INPUTS, p=np.shape(X)[1]))
    if np.ndim(y) == 2 and np.shape(y)[1] > 1:
        raise ValueError(ONE_OUTPUT.format(count=np.shape(y)[1]))
    full_model = least_squares(X, y)  # which refuses gaps, and columns that are dependent
    return [str(name) for name in full_model.coef.index[1:]]


def _require_choice(argument: str, given: object, choices: Sequence[str]) -> None:
    if given not in choices:
        names = listed(choices)
        raise ValueError(NOT_A_CHOICE.format(argument=argument, choices=names, given=given))
