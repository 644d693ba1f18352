"""A stack holds many subsets, as a named tuple of arrays with one row for each subset.

NumPy then treats them all in one call, and that is what makes the search fast.
"""

from typing import Any, TypeVar

import numpy as np

from ...inputs import Indices, Mask

Stack = TypeVar("Stack", bound=Any)


def joined(stacks: list[Stack]) -> Stack:
    """Several stacks of one kind, as one."""
    if len(stacks) == 1:
        return stacks[0]
    fields = [np.concatenate(parts) for parts in zip(*stacks)]
    return stacks[0]._make(fields)


def rows_of(stack: Stack, rows: Indices | Mask) -> Stack:
    """The stack of these rows only."""
    return stack._make([field[rows] for field in stack])


def distinct(numbers: Indices) -> list[int]:
    """Which small whole numbers occur. This is quicker than np.unique, which sorts."""
    return np.bincount(numbers).nonzero()[0].tolist()
