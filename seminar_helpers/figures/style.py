"""One look for every figure: legible on a projector, and without colour vision."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from threading import RLock
from typing import Any

import matplotlib as mpl
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.rcsetup import cycler

from ..fonts import JAPANESE, LATIN

WIDTH, HEIGHT = 9.0, 4.2  # in inches
DPI = 150

# The Okabe-Ito palette
BLUE = "#0072B2"
ORANGE = "#E69F00"
GREEN = "#009E73"
RED = "#D55E00"
PURPLE = "#CC79A7"
SKY = "#56B4E9"
BLACK = "#222222"
GREY = "#808080"
PALE = "#D9D9D9"
COLOURS = [BLUE, ORANGE, GREEN, RED, PURPLE, SKY, BLACK]

# Keywords for `ax.plot`. Lines that share a panel differ in marker or dash as well as colour.
Style = dict[str, Any]
DATA: Style = dict(color=BLACK, marker="o", linestyle="none")
TRUTH: Style = dict(color=GREY, linestyle="--")
FIT: Style = dict(color=BLUE)
TRAINING: Style = dict(color=BLUE, marker="o")
TEST: Style = dict(color=RED, marker="s")
NOW: Style = dict(color=BLACK, linestyle=":", linewidth=1.5)  # where the slider stands
METHODS: dict[str, Style] = {
    "best subset": dict(color=BLACK, marker="o"),
    "forward stepwise": dict(color=BLUE, marker="^"),
    "backward stepwise": dict(color=ORANGE, marker="v"),
    "forward stagewise": dict(color=GREEN, marker="s"),
}

SETTINGS: dict[Any, Any] = {
    "font.family": [LATIN, JAPANESE],
    "font.size": 13,
    "axes.titlesize": 13,
    "figure.titlesize": 14,
    "xtick.labelsize": 12,
    "ytick.labelsize": 12,
    "legend.fontsize": 12,
    "legend.frameon": False,
    "legend.columnspacing": 1.2,
    "legend.handletextpad": 0.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": cycler(color=COLOURS),
    "lines.linewidth": 2.2,
    "lines.markersize": 5.5,
    "figure.facecolor": "white",
    "axes.facecolor": "white",
}


_DRAWING = RLock()  # Matplotlib's settings, fonts and parser of mathematics are shared by threads


@contextmanager
def course_style() -> Iterator[None]:
    """Apply the style inside a `with` block, leaving the reader's own plots as they were."""
    with _DRAWING, mpl.rc_context(SETTINGS):
        yield


def new_figure(height: float, dpi: float) -> Figure:
    """A figure that pyplot knows nothing of, so there is never one to close."""
    fig = Figure(figsize=(WIDTH, height), dpi=dpi, layout="constrained")
    FigureCanvasAgg(fig)
    return fig


def legend(fig: Figure, styles: Mapping[str, Style], columns: int | None = None) -> None:
    """Put a legend below the panels, where no curve can cover it: {label: `ax.plot` keywords}."""
    square_ends: Style = {"solid_capstyle": "butt"}
    handles = [Line2D([], [], **square_ends | style) for style in styles.values()]
    labels = list(styles)
    fig.legend(handles, labels, loc="outside lower center", ncols=columns or len(labels))


def literal(text: object) -> str:
    """A name from the data as a label: its dollar signs do not start mathematics."""
    return str(text).replace("$", r"\$")
