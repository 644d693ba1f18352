"""Every frame of a live figure, drawn in advance, for pages that have no kernel."""

from base64 import b64encode
from io import BytesIO
from itertools import product
from math import prod
from typing import Any

import numpy as np
from PIL import Image

from ..language import Text
from .controls import Control
from .painter import Painter

MOST_FRAMES = 400
RARE = 150  # a colour with fewer pixels than this is taken for part of a soft edge
EDGE_COLOURS = 40

TOO_MANY_FRAMES = Text(
    "This figure has {count:,} frames, but an exported figure can hold only {most}. Its controls "
    "have {sizes} values. Give explore fewer values for exports, as in deck={{{name!r}: [...]}}.",
    "この図は {count:,} コマありますが、書き出せるのは {most} コマまでです。"
    "値の個数は {sizes} です。"
    "explore に deck={{{name!r}: [...]}} のように指定して、書き出す値を減らしてください。",
)


def all_frames(
    painter: Painter, controls: list[Control], key_frames: list[dict[str, Any]], ends_only: bool
) -> dict[str, Any]:
    """The controls, the bare stage, and an overlay for each of their values, in `product` order."""
    _require_few_frames(controls)
    if ends_only:
        controls = [control.ends() for control in controls]
        key_frames = []
    base = painter.bare_stage()
    base_pixels = _packed(base)
    names = [control.name for control in controls]
    frames = []
    for values in product(*(control.values for control in controls)):
        image = painter.paint(dict(zip(names, values)))
        frames.append(_webp(overlay(image, base_pixels)))
    movable = [control for control in controls if len(control.values) > 1]
    return {
        "controls": [_description(control) for control in movable],
        "base": _webp(base),
        "frames": frames,
        "key_frames": [key_frame(controls, values) for values in key_frames],
    }


def _require_few_frames(controls: list[Control]) -> None:
    sizes = {control.name: len(control.values) for control in controls}
    count = prod(sizes.values())
    if count > MOST_FRAMES:
        longest = max(sizes, key=lambda name: sizes[name])
        listed = " × ".join(f"{size:,} ({name})" for name, size in sizes.items())
        message = TOO_MANY_FRAMES.format(count=count, most=MOST_FRAMES, sizes=listed, name=longest)
        raise ValueError(message)


def _description(control: Control) -> dict[str, Any]:
    return {
        "name": control.title,
        "kind": control.kind,
        "labels": control.labels,
        "start": control.start,
    }


def key_frame(controls: list[Control], values: dict[str, Any]) -> dict[str, Any]:
    """Where these values stand among the frames, and the words to print beside that frame."""
    index = 0
    words = []
    for control in controls:
        position = control.start
        if control.name in values:
            position = control.index(values[control.name])
            words.append(control.describe(position))
        index = index * len(control.values) + position
    return {"index": index, "label": ", ".join(words)}


def overlay(image: Image.Image, base: np.ndarray) -> Image.Image:
    """What differs from the base. Unlike lossy WebP, fewer colours blur nothing."""
    pixels = _packed(image)
    changed = np.flatnonzero(pixels != base)
    colours, which, counts = np.unique(pixels[changed], return_inverse=True, return_counts=True)
    # Lines and fills keep their exact colours, or they would flicker. Their soft edges need not.
    rare = counts < RARE
    if rare.any():
        colours[rare] = _rounded_to_few(colours[rare])
    layer = np.zeros_like(base)
    layer[changed] = colours[which]
    return Image.frombuffer("RGBA", image.size, layer, "raw", "RGBA", 0, 1)


def _rounded_to_few(colours: np.ndarray) -> np.ndarray:
    size = (len(colours), 1)
    strip = Image.frombytes("RGB", size, colours.tobytes(), "raw", "RGBX")
    few = strip.quantize(EDGE_COLOURS, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    return _packed(few)


def _packed(image: Image.Image) -> np.ndarray:
    """One number a pixel."""
    return np.frombuffer(image.convert("RGBA").tobytes(), np.uint32)


def _webp(image: Image.Image) -> str:
    file = BytesIO()
    image.save(file, "webp", lossless=True, method=1, quality=0, exact=True)
    return b64encode(file.getvalue()).decode()
