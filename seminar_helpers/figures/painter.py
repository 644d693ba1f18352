"""Fast frames: draw the stage once, and then only what each frame adds to it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from inspect import signature
from typing import Any

from matplotlib.artist import Artist
from matplotlib.figure import Figure
from PIL import Image

from ..language import Text
from .layers import Depth, Layers, depths, is_flat
from .snapshot import Snapshot
from .still import choose_fonts, no_pyplot, pixels, render
from .style import DPI, course_style, new_figure

Stage = Callable[[Figure], Any]
Frame = Callable[..., Any]

WRONG_ARGUMENTS = Text(
    "The frame must take each of the stage's panels, and then the controls by name, "
    "as in def frame({wanted}). It takes {given}.",
    "frame は、def frame({wanted}) のように、stage の各パネルと、それに続けて各コントロールを"
    "受け取る必要があります。いまの引数は {given} です。",
)


class Painter:
    """Turns the controls' values into pixels."""

    def __init__(self, frame: Frame, stage: Stage, height: float) -> None:
        self.frame = frame
        self.stage = stage
        self.height = height
        self.fig: Figure | None = None
        self.reuses_stage = True  # unless it is not flat, or a frame changes it

    def paint(self, values: Mapping[str, Any]) -> Image.Image:
        with course_style():
            if self.reuses_stage:
                image = self._paint_over_stage(values)
                if image is not None:
                    return image
            return render(self.whole_figure(values))

    def whole_figure(self, values: Mapping[str, Any]) -> Figure:
        """The slow way, which is always right: a new stage with one frame on it."""
        fig = self._new_stage()
        caption = self._run_frame(fig, values)
        if caption:
            fig.suptitle(caption)
        return fig

    def bare_stage(self) -> Image.Image:
        """The picture with no frame on it."""
        with course_style():
            self.fig = self._draw_stage()
            return pixels(self.fig)

    def _new_stage(self) -> Figure:
        fig = new_figure(self.height, DPI)
        with no_pyplot():
            self.stage(fig)
        self.room = fig.suptitle(" ")  # for a caption, so that the panels never move
        return fig

    def _run_frame(self, fig: Figure, values: Mapping[str, Any]) -> str:
        """Let the frame draw, and return its caption."""
        panels = [ax for ax in fig.axes if ax.get_label() != "<colorbar>"]
        require_arguments(self.frame, len(panels), values)
        for ax in panels:
            ax.set_prop_cycle(None)  # or default colours would depend on earlier frames
        with no_pyplot():
            caption = self.frame(*panels, **values)
        return caption if isinstance(caption, str) else ""

    def _draw_stage(self) -> Figure:
        fig = self._new_stage()
        render(fig)
        self.reuses_stage = self.reuses_stage and is_flat(fig)
        if self.reuses_stage:
            self.layers = Layers(fig)
            self.layers.draw([])
            self.parts = {artist for _, artist in depths(fig)}
            self.snapshot = Snapshot(fig)
            self.caption_at = self.room.get_position()
        return fig

    def _paint_over_stage(self, values: Mapping[str, Any]) -> Image.Image | None:
        """The fast way, or None if the stage is not as it was once the frame's artists are gone."""
        fig = self.fig or self._draw_stage()
        self.fig = None  # meanwhile, so that a frame that fails leaves nothing for the next one
        if not self.reuses_stage:
            return None
        containers = {ax: ax.containers.copy() for ax in fig.axes}
        added = self._add_frame(fig, values)
        try:
            self.layers.draw(added)
        except Exception:  # as on a resized canvas. If the frame is at fault, the slow way says so.
            return None
        for _, artist in added:
            with suppress(NotImplementedError):  # a new title or axis, which the snapshot finds
                artist.remove()
        for ax, kept in containers.items():
            ax.containers[:] = kept
        self.reuses_stage = self.snapshot.still_holds()
        self.fig = fig
        return pixels(fig) if self.reuses_stage else None

    def _add_frame(self, fig: Figure, values: Mapping[str, Any]) -> list[tuple[Depth, Artist]]:
        """Put the frame and its caption on the stage, and return the artists that are new."""
        caption = self._run_frame(fig, values)
        font = self.room.get_fontproperties()
        fig.text(*self.caption_at, caption, ha="center", va="top", font=font)
        for ax in fig.axes:
            ax.get_xlim()  # moves any limits that follow the data
        added = [(depth, artist) for depth, artist in depths(fig) if artist not in self.parts]
        for _, artist in added:
            choose_fonts(artist)
        return added


def require_arguments(frame: Frame, count: int, values: Mapping[str, Any]) -> None:
    """Python's own message, "multiple values for argument", would not name the cause."""
    panels = ["ax"] if count == 1 else [f"ax{i + 1}" for i in range(count)]
    try:
        signature(frame).bind(*panels, **values)
    except TypeError:
        wanted = ", ".join([*panels, *values])
        message = WRONG_ARGUMENTS.format(wanted=wanted, given=signature(frame))
        raise ValueError(message) from None
