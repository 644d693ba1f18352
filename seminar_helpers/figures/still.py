"""Figures without controls, and the way from any figure to the page."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from IPython.display import Image as Displayed
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.text import Text as DrawnText
from PIL import Image

from ..fonts import JAPANESE, LATIN
from ..language import Text
from .style import DPI, HEIGHT, WIDTH, course_style, new_figure

PAGE_WIDTH = round(100 * WIDTH)  # CSS pixels; the picture has more, for sharp screens
FIRST_JAPANESE_CHARACTER = "\u3000"

NOT_WITH_PYPLOT = Text(
    "Draw on the figure or the panels that your function is given, not with plt. "
    "For example, write ax.plot(...), ax.set_title(...), fig.subplots() or fig.colorbar(...).",
    "plt ではなく、関数が受け取った図やパネルに描いてください。"
    "たとえば ax.plot(...)、ax.set_title(...)、fig.subplots()、fig.colorbar(...) と書きます。",
)


def picture(
    draw: Callable[[Figure], Any], height: float = HEIGHT, alt_text: str | Text = ""
) -> Displayed:
    """Show what `draw(fig)` puts on an empty figure, `height` inches tall.

    `alt_text` says in a sentence what it shows, for a reader who cannot see it.
    """
    with course_style():
        fig = new_figure(height, DPI)
        with no_pyplot():
            draw(fig)
        image = render(fig)
    file = BytesIO()
    image.save(file, "png")
    return Displayed(file.getvalue(), width=PAGE_WIDTH, alt=str(alt_text))


@contextmanager
def no_pyplot() -> Iterator[None]:
    """`plt.plot` would draw on a figure of its own, and leave ours empty without a word."""
    before = _pyplot_figures()
    yield
    opened = _pyplot_figures() - before
    for number in opened:
        sys.modules["matplotlib.pyplot"].close(number)
    if opened:
        raise ValueError(str(NOT_WITH_PYPLOT))


def _pyplot_figures() -> set[int]:
    plt = sys.modules.get("matplotlib.pyplot")  # importing it would start a backend
    return set(plt.get_fignums()) if plt else set()


def render(fig: Figure) -> Image.Image:
    """Draw the whole figure."""
    choose_fonts(fig)
    fig.canvas.draw()
    return pixels(fig)


def pixels(fig: Figure) -> Image.Image:
    """A copy of what is on the figure's canvas now."""
    canvas: Any = fig.canvas
    size = canvas.get_width_height()
    return Image.frombytes("RGB", size, canvas.buffer_rgba(), "raw", "RGBX")


def choose_fonts(artist: Artist) -> None:
    """Give Japanese text its font. Mathtext has no fallback, so beside $maths$ it comes first."""
    for text in artist.findobj(DrawnText):
        words = text.get_text()
        if max(words, default="") < FIRST_JAPANESE_CHARACTER:
            continue
        has_maths = "$" in words
        text.set_fontfamily([JAPANESE, LATIN] if has_maths else [LATIN, JAPANESE])
