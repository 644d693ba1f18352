"""Live figures. One declaration gives the sliders, the still picture and a deck's frames."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any

from IPython.display import Image, display
from matplotlib.figure import Figure

from ..language import Text
from ..mime import FOR_EXPORT, FRAMES
from .controls import Control, make_control, value_list
from .frames import all_frames, key_frame
from .painter import Frame, Painter, Stage
from .still import PAGE_WIDTH, quick_png
from .style import HEIGHT
from .widget import line_of_help, make_widget


class LiveFigure:
    """What `explore` returns. It shows itself when it is the last line of a cell."""

    def __init__(
        self,
        painter: Painter,
        controls: list[Control],
        alt_text: str,
        deck: Mapping[str, Iterable[Any]],
        key_frames: Iterable[dict[str, Any]],
    ) -> None:
        self.painter, self.controls, self.alt_text = painter, controls, alt_text
        self.key_frames = list(key_frames)
        if not all(isinstance(values, dict) for values in self.key_frames):
            raise ValueError('key_frames is a list of dicts, as in [{"M": 3}, {"M": 10}].')
        _require_controls(chain(deck, *self.key_frames), [c.name for c in controls])
        self._kept = {name: value_list(name, values) for name, values in deck.items()}
        self.deck = [c.thin(self._kept[c.name]) if c.name in deck else c for c in controls]
        for values in self.key_frames:
            try:
                key_frame(self.deck, values)
            except ValueError as error:
                raise ValueError(f"The key frame {values} is not in the deck. {error}") from None
        self._png_at = lru_cache(maxsize=256)(self._paint)

    def png(self, **values: Any) -> bytes:
        """The picture at these values; a control that is not named stands at its start."""
        _require_controls(values, [control.name for control in self.controls])
        return self._png_at(
            tuple(c.index(values[c.name]) if c.name in values else c.start for c in self.controls)
        )

    def shortened(self, key_frames: Iterable[dict[str, Any]], **deck: Iterable[Any]) -> LiveFigure:
        """The same figure, with other key frames and with fewer values for exported pages."""
        return LiveFigure(self.painter, self.controls, self.alt_text, self._kept | deck, key_frames)

    def _paint(self, indices: tuple[int, ...]) -> bytes:
        values = {c.name: c.values[i] for c, i in zip(self.controls, indices)}
        return quick_png(self.painter.paint(values))

    def _ipython_display_(self) -> None:
        if which := os.environ.get("SEMINAR_FRAMES"):  # set by `seminar slides`
            frames = all_frames(self.painter, self.deck, self.key_frames, which == "ends")
            display({"image/png": self.png(), FRAMES: frames | {"alt": self.alt_text}}, raw=True)
            return
        # A saved notebook cannot revive a widget, so a still picture and a line of help follow
        # it. The widget hides both for as long as it is alive.
        still = Image(self.png(), width=PAGE_WIDTH, alt=self.alt_text)
        widget = make_widget(self.controls, self._png_at, self.painter.height, self.alt_text)
        # Where widgets cannot be shown, their description in Python would be.
        display(widget._repr_mimebundle_() | {"text/plain": "", FOR_EXPORT: {}}, raw=True)
        display(still)
        display(line_of_help(), raw=True)


def explore(
    frame: Frame,
    stage: Stage = Figure.subplots,
    *,
    start: Mapping[str, Any] | None = None,
    deck: Mapping[str, Iterable[Any]] | None = None,
    height: float = HEIGHT,
    alt_text: str | Text = "",
    key_frames: Iterable[dict[str, Any]] = (),
    **controls: Iterable[Any] | Control,
) -> LiveFigure:
    """A figure with one control for each keyword, as in `explore(frame, stage, M=range(16))`.

    `stage(fig)` draws what never changes: panels, limits, labels, legend. The default is one
    empty panel. `frame(*panels, **values)` draws the rest, and may return a line of text as
    the caption. A frame that changes the stage is drawn correctly, but several times slower.

    A control is a list of values, or comes from `play`, `new_sample` or `switches`. `start`
    gives starting values, and `deck` shorter lists of values for exported pages. `alt_text` says
    in a sentence what the figure shows. `key_frames`, such as [{"M": 3}, {"M": 10}], go in print.
    """
    if not controls:
        raise ValueError("A live figure needs a control, as in explore(frame, k=range(9)).")
    _require_controls(start := start or {}, list(controls))
    live = [make_control(name, values, start.get(name)) for name, values in controls.items()]
    return LiveFigure(Painter(frame, stage, height), live, str(alt_text), deck or {}, key_frames)


def _require_controls(names: Iterable[str], known: list[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"There is no control {name!r}; the controls are {', '.join(known)}.")
