"""A live figure in a page: its controls and frames, and for paper a strip of its key frames."""

from base64 import b64decode
from collections.abc import Mapping
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from .assets import render
from .offline import data_url


class Still(NamedTuple):
    """One frame of a strip."""

    label: str
    picture: str
    is_opening: bool
    is_key: bool = True


def figure_html(figure: Mapping, words: Mapping[str, str], with_strip: bool) -> str:
    controls = figure["controls"]
    start = 0
    for control in controls:  # the last control changes fastest
        start = start * _size(control) + control["start"]
    opening = _picture(figure, start)
    names = ", ".join(control["name"] for control in controls)
    return render(
        "figure.html",
        controls=[{**control, "size": _size(control)} for control in controls],
        pictures={"base": figure["base"], "frames": figure["frames"]},
        alt=figure["alt"] or names,
        first=opening,
        strip=_strip(figure, start, opening) if with_strip else [],
        words=words,
    )


def _strip(figure: Mapping, start: int, opening: str) -> list[Still]:
    """The key frames and, if it is not among them, the opening frame."""
    stills = [
        Still(key["label"], _picture(figure, key["index"]), is_opening=key["index"] == start)
        for key in figure["key_frames"]
    ]
    if any(still.is_opening for still in stills):
        return stills
    label = _opening_label(figure["controls"])
    return [Still(label, opening, is_opening=True, is_key=not stills), *stills]


def _opening_label(controls: list[Mapping]) -> str:
    settings = []
    for control in controls:
        start, labels = control["start"], control["labels"]
        if control["kind"] == "switches":
            on = [label for bit, label in enumerate(labels) if start >> bit & 1]
            settings.append(f"{control['name']} = {{{', '.join(on)}}}")
        elif control["kind"] != "sample":  # a seed tells a reader nothing
            settings.append(f"{control['name']} = {labels[start]}")
    return ", ".join(settings)


def _size(control: Mapping) -> int:
    count = len(control["labels"])
    return 2**count if control["kind"] == "switches" else count


def _picture(figure: Mapping, index: int) -> str:
    """One frame laid over the base, as a `data:` URL."""
    base = _decode(figure["base"])
    frame = _decode(figure["frames"][index])
    whole = Image.alpha_composite(base, frame).convert("RGB")
    file = BytesIO()
    whole.save(file, "png")
    return data_url("image/png", file.getvalue())


def _decode(webp: str) -> Image.Image:
    return Image.open(BytesIO(b64decode(webp))).convert("RGBA")
