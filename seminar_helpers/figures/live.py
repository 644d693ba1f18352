"""Live figures. One declaration gives the sliders, the still picture and a deck's frames."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from IPython.display import Image, display
from matplotlib.figure import Figure

from ..language import Text
from ..mime import FOR_EXPORT, FRAMES
from .controls import Control, make_control, value_list
from .frames import all_frames, key_frame
from .painter import Frame, Painter, Stage
from .png import quick_png
from .still import PAGE_WIDTH
from .style import HEIGHT
from .widget import line_of_help, make_widget

MOST_CACHED = 256  # pictures

NO_CONTROL = Text(
    "A live figure needs a control, as in explore(frame, k=range(9)), but none was given.",
    "コントロールが指定されていません。explore(frame, k=range(9)) のように、"
    "1 つ以上指定してください。",
)
NO_SUCH_CONTROL = Text(
    "{argument} names {given!r}, but the figure has no such control. Its controls are {known}.",
    "{argument} に指定された {given!r} というコントロールは、この図にはありません。"
    "あるのは {known} です。",
)
NOT_A_DICT = Text(
    "{argument} must be a dict whose keys are the controls' names, but it was {given!r}.",
    "{argument} には、コントロールの名前をキーとする辞書を指定してください。"
    "指定された値は {given!r} です。",
)
NOT_KEY_FRAMES = Text(
    'key_frames must be a list of dicts, such as [{{"M": 3}}, {{"M": 10}}], but it was {given!r}.',
    'key_frames には、[{{"M": 3}}, {{"M": 10}}] のような辞書のリストを指定してください。'
    "指定された値は {given!r} です。",
)
NOT_IN_THE_DECK = Text(
    "The key frame {values} is not in the deck. {reason}",
    "key_frames の {values} は、書き出すコマの中にありません。{reason}",
)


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
        self.painter = painter
        self.controls = controls
        self.alt_text = alt_text
        self._png_at = lru_cache(maxsize=MOST_CACHED)(self._paint)

        _require_controls("deck", deck, self._names)
        self._kept = {name: value_list(name, values) for name, values in deck.items()}
        self.deck = [self._in_the_deck(control) for control in controls]

        self.key_frames = list(key_frames)
        for values in self.key_frames:
            if not isinstance(values, dict):
                raise ValueError(NOT_KEY_FRAMES.format(given=key_frames))
            self._require_in_the_deck(values)

    @property
    def _names(self) -> list[str]:
        return [control.name for control in self.controls]

    def _in_the_deck(self, control: Control) -> Control:
        if control.name not in self._kept:
            return control
        return control.thin(self._kept[control.name])

    def _require_in_the_deck(self, values: dict[str, Any]) -> None:
        _require_controls("key_frames", values, self._names)
        try:
            key_frame(self.deck, values)
        except ValueError as error:
            raise ValueError(NOT_IN_THE_DECK.format(values=values, reason=error)) from None

    def png(self, **values: Any) -> bytes:
        """The picture at these values; a control that is not named stands at its start."""
        _require_controls("png", values, self._names)
        indices = []
        for control in self.controls:
            named = control.name in values
            indices.append(control.index(values[control.name]) if named else control.start)
        return self._png_at(tuple(indices))

    def shortened(self, key_frames: Iterable[dict[str, Any]], **deck: Iterable[Any]) -> LiveFigure:
        """The same figure, with other key frames and with fewer values for exported pages."""
        return LiveFigure(self.painter, self.controls, self.alt_text, self._kept | deck, key_frames)

    def _paint(self, indices: tuple[int, ...]) -> bytes:
        values = {c.name: c.values[i] for c, i in zip(self.controls, indices)}
        return quick_png(self.painter.paint(values))

    def _ipython_display_(self) -> None:
        which = os.environ.get("SEMINAR_FRAMES")  # set by `seminar slides`
        if which:
            self._display_frames(ends_only=which == "ends")
        else:
            self._display_widget()

    def _display_frames(self, ends_only: bool) -> None:
        frames = all_frames(self.painter, self.deck, self.key_frames, ends_only)
        frames["alt"] = self.alt_text
        display({"image/png": self.png(), FRAMES: frames}, raw=True)

    def _display_widget(self) -> None:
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
        raise ValueError(str(NO_CONTROL))
    start = start or {}
    _require_controls("start", start, list(controls))
    live = [make_control(name, values, start.get(name)) for name, values in controls.items()]
    painter = Painter(frame, stage, height)
    return LiveFigure(painter, live, str(alt_text), deck or {}, key_frames)


def _require_controls(argument: str, values: Any, names: list[str]) -> None:
    """Require a dict whose keys are all among these names."""
    if not isinstance(values, Mapping):
        raise ValueError(NOT_A_DICT.format(argument=argument, given=values))
    for name in values:
        if name not in names:
            known = ", ".join(names)
            raise ValueError(NO_SUCH_CONTROL.format(argument=argument, given=name, known=known))
