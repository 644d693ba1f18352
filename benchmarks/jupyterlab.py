"""Run All, and key press to pixels, in a real JupyterLab: python benchmarks/jupyterlab.py [NN ...]

`route` names the talks. To measure another version with its own chapters, add `--checkout DIR`.
Each figure is timed on its first slider or, if it has none, on its tick boxes or its button.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from browser import chromium
from lab import jupyterlab, open_notebook, run_all

PRESSES = 7
# The browser's own clock, from the key event to the first animation frame with the new picture.
# A tick box or a button acts when Space is let go, which follows at once.
STOPWATCH = """figure => {
    window.latency = new Promise(stop => {
        addEventListener('keydown', key => figure.querySelector('img').addEventListener(
            'load', () => requestAnimationFrame(() => stop(performance.now() - key.timeStamp)),
            {once: true}), {once: true, capture: true});
        setTimeout(() => stop(null), 5000);  // the picture was the same
    });
}"""


def presses(figure):
    """Pairs of an element and a key, each of which leads to a frame that is not cached."""
    handle = figure.locator(".noUi-handle").first
    if handle.count():
        to_the_left = int(float(handle.get_attribute("aria-valuenow")))
        to_the_right = int(float(handle.get_attribute("aria-valuemax"))) - to_the_left
        if to_the_right >= to_the_left:
            return [(handle, "ArrowRight")] * to_the_right
        return [(handle, "ArrowLeft")] * to_the_left
    boxes = figure.locator("input[type=checkbox]").all()
    if boxes:
        return [(box, "Space") for box in boxes]
    readout = figure.locator(".readout").first  # of samples, as in "1 / 20"
    if readout.count():
        samples = int(readout.inner_text().split("/")[1])
        button = figure.locator("button:has(.fa-random)").first
        return [(button, "Space")] * (samples - 1)
    return [(figure.locator("button:not(.mod-active)").first, "Space")]


def milliseconds(page, figure):
    figure.scroll_into_view_if_needed()
    page.wait_for_timeout(1000)
    times = []
    for element, key in presses(figure)[:PRESSES]:
        figure.evaluate(STOPWATCH)
        element.press(key)
        times.append(page.evaluate("latency"))
        page.wait_for_timeout(150)
    return median(filter(None, times))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", metavar="NN")
    parser.add_argument("--checkout", type=Path, metavar="DIR")
    args = parser.parse_args()
    if args.checkout:
        os.environ["PYTHONPATH"] = str(args.checkout.resolve())  # for the server and its kernels
    medians = []
    with (
        tempfile.TemporaryDirectory() as scratch,
        jupyterlab(Path(scratch)) as server,
        chromium() as browser,
    ):
        folder = Path(server["root_dir"])
        for path in [*sorted(folder.glob("[0-9]*.ipynb")), *sorted(folder.glob("route*.ipynb"))]:
            if args.numbers and not path.name.startswith(tuple(args.numbers)):
                continue
            with open_notebook(browser, server, path.name) as page:
                page.wait_for_timeout(3000)  # let the page finish typesetting
                start = perf_counter()
                run_all(page)
                report = f"{path.stem:28} runs in {perf_counter() - start:4.1f} s"
                times = [milliseconds(page, f) for f in page.locator(".live-figure").all()]
            print(f"{report}; key to pixels, ms:", *(f"{t:.0f}" for t in times), flush=True)
            medians += times
    print(f"Median figure {median(medians):.0f} ms, slowest {max(medians):.0f} ms")
