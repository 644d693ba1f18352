"""A progress bar that appears only when work turns out to be slow, and a time limit."""

from time import monotonic
from typing import Any, Self

from tqdm.auto import tqdm

from ..language import Text

QUIET_SECONDS = 1.5
LAYOUT = "{l_bar}{bar}| {elapsed}"

OUT_OF_TIME = Text(
    "The search passed its time_limit of {seconds:g} s before it could prove its subsets best. "
    "Give a longer time_limit or a smaller max_size, or use forward_stepwise.",
    "最良の部分集合が確定する前に、time_limit の {seconds:g} 秒を過ぎました。"
    "time_limit を長くするか、max_size を小さくするか、forward_stepwise を使ってください。",
)


class Progress:
    def __init__(self, title: Text | str, time_limit: float | None = None) -> None:
        self.title = str(title)
        self.time_limit = time_limit
        self.start = monotonic()
        self.done = 0.0
        self.bar: Any = None  # made late: in a notebook, even a hidden bar is a costly widget

    def advance(self, share: float) -> None:
        """Record that this share of the whole work is done."""
        self.done = min(1, self.done + share)
        seconds = monotonic() - self.start
        if self.time_limit is not None and seconds > self.time_limit:
            raise TimeoutError(OUT_OF_TIME.format(seconds=self.time_limit))
        if seconds > QUIET_SECONDS:
            self._show()

    def _show(self) -> None:
        if self.bar is None:
            self.bar = tqdm(desc=self.title, total=1, leave=False, bar_format=LAYOUT, miniters=0)
        self.bar.update(self.done - self.bar.n)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self.bar is not None:
            self.bar.update(1 - self.bar.n)  # a notebook leaves an unfinished bar on the page
            self.bar.close()
