"""The best subsets of each size that a search has met so far.

They are ranked by a score: RSS, times AIC's penalty for each slope beyond one a term. So among
subsets of one size it ranks as AIC does, and without factors it is RSS itself.
"""

from collections.abc import Iterable
from itertools import accumulate
from math import exp

import numpy as np

from ...dependence import Span, first_dependency, independent
from ...design import Design
from ...inputs import Array, Indices, Mask
from ...path import Candidate
from ...problem import Columns, Problem, nested_rss
from ..terms import TIE


def widest_first(design: Design, terms: Iterable[int]) -> list[int]:
    """Terms of equal width go by name."""
    return sorted(terms, key=lambda t: (-design.widths[t], design.terms[t]))


class Records:
    def __init__(
        self, problem: Problem, forced: list[int], size: int, nbest: int, dependent: list[int]
    ) -> None:
        self.problem = problem
        self.forced = forced
        self.nbest = nbest
        self.held: dict[int, dict[frozenset[int], float]] = {}  # size: {subset: score}
        self.penalty = exp(2 / problem.N)
        self.models_visited = 0

        # For each term, whether the others may say part of what it says. In wide data, all may.
        terms = len(problem.design.terms)
        self.overlapping = np.full(terms, problem.p >= problem.N)
        self.overlapping[dependent] = True

        # A subset of size k must get below to_beat[k]. Sizes that nobody wants cannot be won.
        self.to_beat = np.full(max(terms, size) + 2, -np.inf)
        self.to_beat[len(forced) : size + 1] = np.inf

    def offer(self, terms: Columns, score: float) -> None:
        k = len(terms)
        if score < self.to_beat[k]:
            held = self.held.setdefault(k, {})
            held[frozenset(terms)] = score
            if len(held) > self.nbest:
                worst = max(held, key=lambda subset: held[subset])
                del held[worst]
            if len(held) == self.nbest:  # a newcomer must now win by more than rounding
                last = max(held.values())
                self.to_beat[k] = last * (1 - TIE) - self.problem.zero_rss

    def offer_nested(self, terms: list[int]) -> None:
        """Offer the first 0, 1, 2, ... of these terms, whose columns are independent."""
        design = self.problem.design
        R = self.problem.triangle(design.columns(terms))
        rss = nested_rss(R).tolist()
        widths = design.widths[terms].tolist()
        for k, slopes in enumerate(accumulate(widths, initial=0)):
            score = rss[slopes] * self.penalty ** (slopes - k)
            self.offer(terms[:k], score)

    def offer_extended(self, kept: Mask, rows: Indices, last: Indices, scores: Array) -> None:
        """scores[i] belongs to the terms marked in kept[rows[i]], and the term last[i]."""
        self.models_visited += len(rows)
        sizes = kept.sum(axis=1)[rows] + 1
        better = np.flatnonzero(scores < self.to_beat[sizes])
        best_first = better[np.argsort(scores[better])]
        for i in best_first.tolist():
            if scores[i] < self.to_beat[sizes[i]]:  # the record may just have fallen
                terms = [*np.flatnonzero(kept[rows[i]]), last[i]]
                if self.admits(terms):
                    self.offer(terms, scores[i])

    def admits(self, terms: Columns) -> bool:
        """A subset counts only if each term adds something to the forced and the wider ones."""
        if not self.overlapping[terms].any():
            return True
        problem = self.problem
        design = problem.design
        if not first_dependency(problem, design.columns(terms)):
            return True
        span = Span(problem, problem.p)
        for j in design.columns(self.forced):
            span.add(j)
        for term in widest_first(design, set(terms) - set(self.forced)):
            added = [span.add(j) for j in design.spans[term]]
            if not any(added):
                return False
        return True

    def ranked(self) -> list[Candidate]:
        """Every subset held, by size and then from the best to the worst."""
        models = []
        for k in sorted(self.held):
            entries = [(score, sorted(subset)) for subset, score in self.held[k].items()]
            models += [self._as_model(terms, score) for score, terms in sorted(entries)]
        return models

    def _as_model(self, terms: list[int], score: float) -> Candidate:
        design = self.problem.design
        columns = design.columns(terms)
        if design.grouped and self.overlapping[terms].any():
            columns = independent(self.problem, columns)
        extra = len(columns) - len(terms)
        return Candidate(terms, rss=score / self.penalty**extra, d=1 + len(columns))
