"""A stage as transparent sheets, one for each depth, so that a frame can draw between them."""

from collections.abc import Iterator
from itertools import groupby
from math import inf
from operator import itemgetter
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

Depth = tuple[float, float]  # how many panels lie under an artist's own, and then its zorder
OPAQUE = 255


def is_flat(fig: Figure) -> bool:
    """Whether zorder alone decides what covers what. A 3-D panel, for one, has rules of its own."""
    return not fig.subfigs and all(type(ax).draw is Axes.draw for ax in fig.axes)


def depths(fig: Figure) -> Iterator[tuple[Depth, Artist]]:
    """All that Matplotlib would draw. Panels side by side share their depths."""
    levels = _levels(fig)
    for ax, level in levels.items():
        for artist in _drawn_in(ax):
            zorder = -inf if artist is ax.patch else artist.get_zorder()
            yield (level, zorder), artist
    for artist in fig.get_children():
        if artist is fig.patch:
            yield (-inf, -inf), artist
        elif artist not in levels:
            zorder = artist.get_zorder()
            behind_the_panels = zorder < 0
            yield (-inf if behind_the_panels else inf, zorder), artist


def _levels(fig: Figure) -> dict[Axes, int]:
    """How many panels lie under each panel."""
    levels: dict[Axes, int] = {}
    for ax in sorted(fig.axes, key=Artist.get_zorder):
        under = [level for other, level in levels.items() if ax.bbox.fully_overlaps(other.bbox)]
        levels[ax] = max(under, default=-1) + 1
    return levels


def _drawn_in(ax: Axes) -> list[Artist]:
    if not ax.get_visible():
        return []
    hidden: list[Artist] = []
    if not ax.axison:
        hidden += [ax.xaxis, ax.yaxis]
    if not (ax.axison and ax.get_frame_on()):
        hidden += [ax.patch, *ax.spines.values()]
    return [artist for artist in ax.get_children() if artist not in hidden]


class Sheet:
    """The pixels that some artists cover, ready to be laid over a canvas again."""

    def __init__(self, canvas: Any, artists: list[Artist]) -> None:
        canvas.get_renderer().clear()
        for artist in artists:
            canvas.figure.draw_artist(artist)
        rgba = _rgba(canvas)
        covered = np.flatnonzero(rgba[:, 3] > 0)
        is_solid = rgba[covered, 3] == OPAQUE

        # A solid pixel replaces the one under it.
        self.solid = covered[is_solid]
        self.colours = _packed(rgba)[self.solid]

        # A soft pixel becomes its own ink, plus the share of the one under it that shows through.
        self.soft = covered[~is_solid]
        alpha = rgba[self.soft, 3:] / np.float32(OPAQUE)
        self.through = 1 - alpha
        self.ink = alpha * rgba[self.soft]
        self.ink[:, 3] = OPAQUE * alpha[:, 0]
        self.ink += 0.5  # so that cutting off the fraction rounds

    def lay(self, canvas: Any) -> None:
        pixels = _packed(_rgba(canvas))
        pixels[self.solid] = self.colours
        under = pixels[self.soft].view(np.uint8).reshape(-1, 4)
        blended = self.ink + self.through * under
        pixels[self.soft] = _packed(blended.astype(np.uint8))


class Layers:
    """A drawn figure's sheets, from back to front."""

    def __init__(self, fig: Figure) -> None:
        self.canvas: Any = fig.canvas
        self.sheets: list[tuple[Depth, Sheet]] = []
        ordered = sorted(depths(fig), key=itemgetter(0))
        for depth, group in groupby(ordered, itemgetter(0)):
            artists = [artist for _, artist in group]
            self.sheets.append((depth, Sheet(self.canvas, artists)))
        self.backgrounds: dict[int, Any] = {}  # the first n sheets together

    def draw(self, added: list[tuple[Depth, Artist]]) -> None:
        """Put the sheets on the canvas, with these artists among them."""
        lowest = min((depth for depth, _ in added), default=(inf, inf))
        n = sum(depth <= lowest for depth, _ in self.sheets)
        self.canvas.restore_region(self._background(n))
        in_front = [*self.sheets[n:], *added]
        for _, item in sorted(in_front, key=itemgetter(0)):
            if isinstance(item, Sheet):
                item.lay(self.canvas)
            else:
                self.canvas.figure.draw_artist(item)

    def _background(self, n: int) -> Any:
        if n not in self.backgrounds:
            self.canvas.get_renderer().clear()
            for _, sheet in self.sheets[:n]:
                sheet.lay(self.canvas)
            self.backgrounds[n] = self.canvas.copy_from_bbox(self.canvas.figure.bbox)
        return self.backgrounds[n]


def _rgba(canvas: Any) -> np.ndarray:
    """The canvas's own memory, a row for each pixel."""
    return np.asarray(canvas.buffer_rgba()).reshape(-1, 4)


def _packed(rgba: np.ndarray) -> np.ndarray:
    """The same memory, with a pixel's four bytes as one number, which is quicker to move."""
    return rgba.view(np.uint32)[:, 0]
