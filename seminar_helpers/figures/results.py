"""`plot`: the usual pictures of a path of models, and of its cross-validation."""

from collections.abc import Callable
from typing import Any

from IPython.display import Image
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..inputs import listed
from ..language import Text
from ..path import Path
from ..selection.validation import CrossValidation
from . import views
from .still import choose_fonts, picture
from .style import HEIGHT

View = Callable[[Axes, Any], str]
MARGINS, ROW_HEIGHT = 0.7, 0.19  # in inches

NOT_A_RESULT = Text(
    "plot takes a path, as in plot(best_subset(X, y)), or the result of cross_validate, "
    "but it was given an object of type {kind}.",
    "plot には、plot(best_subset(X, y)) のようにパスを渡すか、cross_validate の結果を渡して"
    "ください。渡された値の型は {kind} です。",
)
NO_SUCH_VIEW = Text(
    "For this result, view can be {known}, but it was {given!r}.",
    "この結果の view に指定できるのは {known} です。指定された値は {given!r} です。",
)


def plot(
    result: Path | CrossValidation, view: str | None = None, *, ax: Axes | None = None
) -> Image | None:
    """A picture of a path or of its cross-validation, or one view of it in the panel `ax`.

    A path's views are "criteria", "included" and "coefs". By default, a search shows the first
    two, and any other method the last.
    """
    chosen = _choose_views(result, view)
    if ax is not None:
        chosen[0](ax, result)
        choose_fonts(ax)
        return None

    sentences: list[str] = []

    def draw(fig: Figure) -> None:
        (panels,) = fig.subplots(1, len(chosen), squeeze=False)
        for panel, show in zip(panels, chosen):
            sentences.append(show(panel, result))
        rows = len(panels[-1].get_yticks())
        fig.set_figheight(max(HEIGHT, MARGINS + ROW_HEIGHT * rows))

    shown = picture(draw)
    shown.alt = " ".join(sentences)
    return shown


def _choose_views(result: Any, view: str | None) -> list[View]:
    known: dict[str, View]
    if isinstance(result, CrossValidation):
        known = {"cv": views.cv_curve}
        usual = ["cv"]
    elif isinstance(result, Path):
        known = {"criteria": views.criteria, "included": views.included, "coefs": views.coefs}
        usual = ["coefs"] if result.subsets is None else ["criteria", "included"]
    else:
        raise ValueError(NOT_A_RESULT.format(kind=type(result).__name__))
    if view is None:
        return [known[name] for name in usual]
    if not isinstance(view, str) or view not in known:
        raise ValueError(NO_SUCH_VIEW.format(known=listed(known), given=view))
    return [known[view]]
