"""Each live figure's frame, beside a whole new figure: python benchmarks/figures.py [NN ...]

The new figure goes through `print_figure`, as `ipywidgets.interact` sends it, at the same dpi.
It reads the built notebooks, and runs their code.
"""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from io import BytesIO, StringIO
from statistics import median
from time import process_time
from typing import Any

import nbformat
import numpy as np
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.pylabtools import print_figure

from seminar_helpers.figures.live import LiveFigure
from seminar_helpers.figures.png import quick_png
from seminar_helpers.figures.style import course_style
from seminar_helpers.locations import NOTEBOOKS
from seminar_tools.course import chapters

MOVES = 9


def live_figures(notebook: Any) -> list[LiveFigure]:
    shell = InteractiveShell.instance()
    shell.reset()
    shown: list[LiveFigure] = []  # wherever in a cell, or in a function, a figure is displayed
    shell.display_formatter.ipython_display_formatter.for_type(LiveFigure, shown.append)
    with redirect_stdout(StringIO()):
        results = [shell.run_cell(c.source) for c in notebook.cells if c.cell_type == "code"]
    for result in results:
        result.raise_error()
    return shown


def milliseconds(figure: LiveFigure) -> list[float]:
    """Median CPU times at random values: of the experiment, of our frame, of a new figure, and
    of writing the frame's PNG, in our way and in Pillow's quickest.

    A chapter may run its experiment on the first visit to some values, and keep the result.
    Either way of drawing would pay for that, so it is timed apart, on figures that are not drawn.
    """
    rng, painter, times = np.random.default_rng(0), figure.painter, []
    figure.png()  # draws the stage, as showing the figure does
    for _ in range(MOVES):
        values = {c.name: c.values[rng.integers(len(c.values))] for c in figure.controls}
        with course_style():
            first, again = (seconds(painter.whole_figure, values) for _ in range(2))
        ours = seconds(lambda v: quick_png(painter.paint(v)), values)
        with course_style():
            anew = seconds(lambda v: print_figure(painter.whole_figure(v), "png"), values)
        image = painter.paint(values)
        pillow = seconds(lambda i: i.save(BytesIO(), "png", compress_level=1), image)
        times.append((max(0, first - again), ours, anew, seconds(quick_png, image), pillow))
    return list(1000 * np.median(times, axis=0))


def seconds(draw: Callable[[Any], Any], values: Any) -> float:
    start = process_time()
    draw(values)
    return process_time() - start


if __name__ == "__main__":
    ratios = []
    print(f"{'Milliseconds':36} experiment  frame  anew  ratio   PNG  Pillow")
    for path in chapters(NOTEBOOKS, "en"):
        if path.name[:2] in sys.argv[1:] or not sys.argv[1:]:
            for figure in live_figures(nbformat.read(path, as_version=4)):
                experiment, ours, anew, png, pillow = milliseconds(figure)
                ratios.append(anew / ours)
                name = f"{path.name[:2]} ({', '.join(c.name for c in figure.controls)})"
                drawing = f"{experiment:10.0f} {ours:6.0f} {anew:5.0f} {ratios[-1]:6.1f}"
                print(f"{name:36} {drawing} {png:5.0f} {pillow:7.0f}")
    print(f"{len(ratios)} figures: least ratio {min(ratios):.1f}, median {median(ratios):.1f}")
