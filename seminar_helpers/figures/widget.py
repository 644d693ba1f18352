"""A live figure in JupyterLab: its controls and picture, and what stands in for them."""

import asyncio
from collections.abc import Callable
from html import escape
from pathlib import Path
from threading import current_thread
from typing import Any

import ipywidgets as widgets
from traitlets import Unicode

from ..language import Text
from ..mime import FOR_EXPORT
from .controls import Control
from .knobs import KNOBS
from .still import PAGE_WIDTH
from .style import WIDTH

STYLE = Path(__file__).with_name("widget.css").read_text("utf-8")
FAILED = Text("The picture could not be drawn.", "図を描けませんでした。")
# These words stay true in an editor that shows the still picture as well as the widget.
STILL_PICTURE = Text(
    "*A still picture. If there are no controls above it, choose Run ▸ Run All Cells.*",
    "これは静止画です。上に操作できる図がなければ、Run ▸ Run All Cells を選んでください。",
)
IN_AN_EXPORT = Text("[A still picture of a live figure.]", "［操作できる図の静止画です。］")
# Saved with the line of help. It hides a widget that has lost its kernel, and its error message.
HIDE_DEAD_WIDGET = """<style>
[class*="output" i]:has(+ * + * > * > .still-help):has(> .lm-Panel, > .jupyter-widgets-view):not(
  :has(.live-figure:not(.jupyter-widgets-disconnected))) {
  display: none !important;
}
</style>"""


class DescribedImage(widgets.Image):
    """An Image has no `alt`, but screen readers take its tooltip, which needs a description."""

    description = Unicode().tag(sync=True)


def line_of_help() -> dict[str, Any]:
    words = escape(str(STILL_PICTURE).strip("*"))
    html = f'{HIDE_DEAD_WIDGET}<p class="still-help">{words}</p>'
    exported = {"text/markdown": str(IN_AN_EXPORT)}
    return {"text/html": html, "text/markdown": str(STILL_PICTURE), FOR_EXPORT: exported}


def make_widget(
    controls: list[Control], png_at: Callable[[tuple[int, ...]], bytes], height: float, alt: str
) -> widgets.VBox:
    # Its width and height keep its shape while it waits for new pixels, so the page never jumps.
    page_height = round(PAGE_WIDTH * height / WIDTH)
    image = DescribedImage(width=PAGE_WIDTH, height=page_height, tooltip=alt)
    failure = widgets.HTML(layout={"display": "none"}, style={"text_color": "red"})

    @between_cells
    def update() -> None:
        indices = tuple(knob.index for knob in knobs)
        try:
            image.value = png_at(indices)
            failure.layout.display = "none"
            image.layout.visibility = None
        except Exception as error:
            # JupyterLab would only log it, and leave the last picture under the wrong values.
            failure.value = escape(f"{FAILED} {type(error).__name__}: {error}")
            failure.layout.display = None
            image.layout.visibility = "hidden"
        for knob, index in zip(knobs, indices):
            knob.show(index)

    knobs: list[Any] = [KNOBS[control.kind](control, update) for control in controls]
    boxes = [widgets.HBox(knob.build()).add_class("control") for knob in knobs]
    row = widgets.HBox(boxes).add_class("controls")
    update()
    hidden_style = widgets.HTML(f"<style>{STYLE}</style>", layout={"display": "none"})
    parts = [row, failure, image, hidden_style]
    return widgets.VBox(parts).add_class("live-figure")


def between_cells(draw: Callable[[], None]) -> Callable[[], None]:
    """Make `draw` run on the cells' own thread, and so never beside a cell.

    JupyterLab can hand a widget's events to another thread, and Matplotlib is not safe there.
    """
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:  # there is no kernel
        return draw
    home = current_thread()

    async def job() -> None:
        draw()

    def wait_for_turn() -> None:
        if current_thread() is home:
            draw()
        else:
            asyncio.run_coroutine_threadsafe(job(), loop).result()

    return wait_for_turn
