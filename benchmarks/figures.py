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
from seminar_helpers.figures.painter import Painter
from seminar_helpers.figures.png import quick_png
from seminar_helpers.figures.style import course_style
from seminar_helpers.locations import NOTEBOOKS

MOVES = 9
# "snapshot" and "PNG" are parts of "frame". "Pillow" is what its quickest PNG would take instead.
PARTS = ("experiment", "anew", "frame", "snapshot", "PNG", "Pillow")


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


def milliseconds(figure: LiveFigure) -> dict[str, float]:
    """The median CPU time of each part, at random values of the controls."""
    rng = np.random.default_rng(0)
    figure.png()  # draws the stage, as showing the figure does
    moves = []
    for _ in range(MOVES):
        values = {c.name: c.values[rng.integers(len(c.values))] for c in figure.controls}
        moves.append(time_one_move(figure.painter, values))
    return {part: 1000 * median(move[part] for move in moves) for part in PARTS}


def time_one_move(painter: Painter, values: dict[str, Any]) -> dict[str, float]:
    # A chapter may run its experiment on the first visit to some values, and keep the result.
    # Either way of drawing would pay for that, so it is timed apart, on figures not drawn.
    with course_style():
        first = seconds(lambda: painter.whole_figure(values))
        again = seconds(lambda: painter.whole_figure(values))
        anew = seconds(lambda: print_figure(painter.whole_figure(values), "png"))
    image = painter.paint(values)
    return {
        "experiment": max(0, first - again),
        "anew": anew,
        "frame": seconds(lambda: quick_png(painter.paint(values))),
        "snapshot": seconds(painter.snapshot.still_holds) if painter.reuses_stage else 0,
        "PNG": seconds(lambda: quick_png(image)),
        "Pillow": seconds(lambda: image.save(BytesIO(), "png", compress_level=1)),
    }


def seconds(work: Callable[[], Any]) -> float:
    start = process_time()
    work()
    return process_time() - start


if __name__ == "__main__":
    numbers = sys.argv[1:]
    ratios = []
    print(f"{'Milliseconds':36}", *(f"{part:>10}" for part in PARTS))
    for path in sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb")):
        number = path.name[:2]
        if numbers and number not in numbers:
            continue
        for figure in live_figures(nbformat.read(path, as_version=4)):
            times = milliseconds(figure)
            ratios.append(times["anew"] / times["frame"])
            controls = ", ".join(control.name for control in figure.controls)
            print(f"{number} {controls:33}", *(f"{time:10.0f}" for time in times.values()))
    print(f"{len(ratios)} figures: least ratio {min(ratios):.1f}, median {median(ratios):.1f}")
