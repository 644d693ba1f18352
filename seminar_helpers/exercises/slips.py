"""Mistakes that come together. A first try often gets two parts of a method wrong at once."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

from ..language import Text
from .exercise import Mistake

BOTH = Text("{} There is a second mistake too. {}", "{}間違いはもう 1 つあります。{}")


class Slip:
    """One part done wrong: the keyword argument that makes an answer key do it, and its nudge."""

    def __init__(self, nudge: Text, **wrong: Any) -> None:
        self.nudge = nudge
        self.wrong = wrong


def alone_and_in_pairs(key: Callable[..., Any], slips: list[Slip]) -> list[Mistake]:
    mistakes = [Mistake(partial(key, **slip.wrong), slip.nudge) for slip in slips]
    for first, second in combinations(slips, 2):
        if first.wrong.keys() & second.wrong.keys():  # two ways to get the same part wrong
            continue
        english = BOTH.en.format(first.nudge.en, second.nudge.en)
        japanese = BOTH.ja.format(first.nudge.ja, second.nudge.ja)
        function = partial(key, **first.wrong, **second.wrong)
        mistakes.append(Mistake(function, english, japanese))
    return mistakes
