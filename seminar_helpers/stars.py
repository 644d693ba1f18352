"""Show which variables each model of a path has, as R's summary(regsubsets(...)) does."""

from html import escape

import pandas as pd

NO_MATHS = "tex2jax_ignore mathjax_ignore"  # classes that keep MathJax away from a $ in a name
UPRIGHT = "writing-mode: vertical-rl; text-align: right; padding: 0.3em 0.45em"
CENTRED = "text-align: center; font-weight: bold"


def stars_as_text(caption: str, included: pd.DataFrame) -> str:
    if included.empty:
        return caption
    return f"{caption}\n{included.map(_star).to_string()}"


def stars_as_html(caption: str, included: pd.DataFrame) -> str:
    head = f"<th>{included.index.name}</th>"
    for label in included.columns:
        head += f'<th style="{UPRIGHT}">{escape(str(label))}</th>'
    body = ""
    for k, row in zip(included.index, included.to_numpy()):
        cells = "".join(f'<td style="{CENTRED}">{_star(chosen)}</td>' for chosen in row)
        body += f"<tr><th>{k}</th>{cells}</tr>"
    return (
        f'<table class="stars {NO_MATHS}"><caption>{caption}</caption>'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )


def _star(chosen: bool) -> str:
    return "*" if chosen else ""
