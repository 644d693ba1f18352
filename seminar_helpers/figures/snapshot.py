"""Whether a figure has changed: not which methods were called, but what its parts now hold.

Matplotlib's own flag, `stale`, is also set when a frame only adds an artist, and some changes do
not set it. So this reads the parts' attributes, private ones included, without knowing what they
mean. test_figures.py fails if Matplotlib starts to keep its state where this cannot see it.
"""

from functools import cache
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D, Bbox, TransformNode

# What Matplotlib notes down when an artist is added or drawn. None of it is part of the picture.
# A name that is missing here can make a figure slow, but never wrong.
BOOKKEEPING = {
    "canvas",
    "dataLim",
    "ignore_existing_data_limits",
    "_current_image",
    "_get_lines",
    "_get_patches_for_fill",
    "_invalid",
    "_inverted",
    "_mouseover_set",
    "_parents",
    "_stale",
    "_tight",
}


class Snapshot:
    """A copy of every list, dict and array that can be reached from a figure."""

    def __init__(self, fig: Figure) -> None:
        # Pairs of a thing, which may change, and a copy of it as it is now
        self.containers: list[tuple[Any, Any]] = []
        self.arrays: list[tuple[np.ndarray, bytes]] = []
        seen: set[int] = set()
        waiting: list[Any] = [fig]
        while waiting:
            part = waiting.pop()
            if _has_state(part.__class__) and id(part) not in seen:
                seen.add(id(part))
                waiting += self._record(part)

    def _record(self, part: Any) -> list[Any]:
        """Copy what this part holds, and return the parts within it."""
        if isinstance(part, np.ndarray):
            self.arrays.append((part, part.tobytes()))
            return []
        if isinstance(part, tuple):
            return list(part)
        if isinstance(part, list):
            self.containers.append((part, part.copy()))
            return part
        attributes = part if isinstance(part, dict) else vars(part)
        if not _is_a_cache(part):
            self.containers.append((attributes, attributes.copy()))
        return list(_essential(attributes).values())

    def still_holds(self) -> bool:
        if any(now.tobytes() != then for now, then in self.arrays):
            return False
        try:
            changed = [(now, then) for now, then in self.containers if now != then]
            return all(_only_bookkeeping_differs(now, then) for now, then in changed)
        except ValueError:  # from !=, when one array has taken the place of another
            return False


def _only_bookkeeping_differs(now: Any, then: Any) -> bool:
    return isinstance(now, dict) and _essential(now) == _essential(then)


def _essential(attributes: dict[Any, Any]) -> dict[Any, Any]:
    return {name: value for name, value in attributes.items() if name not in BOOKKEEPING}


def _is_a_cache(part: Any) -> bool:
    """Most transforms only keep what they work out from a Bbox or an Affine2D."""
    return isinstance(part, TransformNode) and not isinstance(part, Bbox | Affine2D)


@cache
def _has_state(kind: type) -> bool:
    if issubclass(kind, list | tuple | dict | np.ndarray):
        return True
    is_matplotlibs = any(base.__module__.startswith("matplotlib") for base in kind.__mro__)
    has_attributes = kind.__dictoffset__ != 0
    return is_matplotlibs and has_attributes
