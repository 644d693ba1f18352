"""Plots that several chapters use. Each adds only one or two artists, so frames stay quick."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from numpy.typing import ArrayLike

from .style import BLUE, PALE, literal


def band(ax: Axes, x: ArrayLike, mean: ArrayLike, se: ArrayLike, **style: Any) -> None:
    """A curve, shaded to one standard error on each side."""
    mean, se = np.asarray(mean), np.asarray(se)
    (line,) = ax.plot(x, mean, **style)
    ax.fill_between(x, mean - se, mean + se, color=line.get_color(), alpha=0.18, linewidth=0)


def bars(
    ax: Axes, lengths: ArrayLike, color: str | Sequence[str] = BLUE, horizontal: bool = False
) -> None:
    """Bars at 0, 1, 2, ..., as one artist where `ax.bar` makes one a bar. NaN leaves a gap."""
    lengths = np.nan_to_num(np.asarray(lengths, dtype=float))
    shapes = []
    for i, length in enumerate(lengths):
        across = (i - 0.4, i + 0.4)
        along = (0, length)
        shapes.append(_rectangle(along, across) if horizontal else _rectangle(across, along))
    ax.add_collection(PolyCollection(shapes, facecolors=color, linewidths=0))
    ax.autoscale_view()  # does nothing to limits that the stage has fixed


def inclusion_grid(ax: Axes, included: pd.DataFrame, color: str = PALE) -> None:
    """A path's `included()` table: a row for each variable, a column for each size."""
    sizes = included.index
    edges = _edges(sizes.to_numpy(dtype=float))
    gap_share = 0.08 if len(sizes) <= 50 else 0  # between narrow cells, gaps would shimmer
    gap = gap_share * np.diff(edges)
    left = edges[:-1] + gap
    right = edges[1:] - gap
    cells = []
    for column, row in np.argwhere(included.to_numpy()):
        across = (left[column], right[column])
        cells.append(_rectangle(across, (row - 0.42, row + 0.42)))
    ax.add_collection(PolyCollection(cells, facecolors=color, linewidths=0, antialiased=False))

    names = [literal(name) for name in included.columns]
    ax.set_yticks(range(len(names)), names)
    ax.set_ylim(len(names) - 0.4, -0.6)
    if sizes.dtype.kind == "i":
        every = 1 + len(sizes) // 25
        ax.set_xticks(sizes[::every])
    ax.set_xlim(edges[0] - gap[0], edges[-1] + gap[-1])
    ax.set_xlabel(str(sizes.name))


def _edges(centres: np.ndarray) -> np.ndarray:
    """The points halfway between neighbours, and as far again beyond each end."""
    if len(centres) == 1:
        return centres + [-0.5, 0.5]
    padded = np.pad(centres, 1, "reflect", reflect_type="odd")
    return (padded[:-1] + padded[1:]) / 2


def _rectangle(x: tuple[float, float], y: tuple[float, float]) -> list[tuple[float, float]]:
    left, right = x
    bottom, top = y
    return [(left, bottom), (left, top), (right, top), (right, bottom)]
