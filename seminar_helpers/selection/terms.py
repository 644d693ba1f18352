"""Searches over terms that may have several columns each, so that a factor moves whole.

Models with equally many terms are compared by AIC, since they may differ in their coefficients.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import exp
from typing import Any

from ..arguments import positions
from ..dependence import Span, first_dependency
from ..inputs import listed
from ..language import Text
from ..path import Candidate
from ..problem import Problem

TIE = 1e-10  # subsets whose RSS differ by less than this share are equally good
Moves = dict[int, Candidate]  # the model that adding or dropping each term would give

CANNOT_FORCE_ABSENT = Text(
    "force_in takes the names of columns, but X has no column {label}.",
    "force_in には X の列名を指定してください。X に {label} という列はありません。",
)
CANNOT_FORCE_DEPENDENT = Text(
    "force_in has columns that are constant or linearly dependent, so no fit with them is unique: "
    "{labels}. Leave one of them out of force_in.",
    "force_in の次の列が定数か線形従属なので、係数が一意に決まりません：{labels}。"
    "どれかを force_in から外してください。",
)


def forced_terms(problem: Problem, force_in: Any) -> list[int]:
    """The positions of the terms in `force_in`, which is one label, several, or None."""
    if force_in is None:
        return []
    several = isinstance(force_in, Iterable) and not isinstance(force_in, str)
    labels = list(force_in) if several else [force_in]
    if not labels:
        return []
    design = problem.design
    forced = sorted(set(positions(labels, design.term_labels, CANNOT_FORCE_ABSENT)))
    dependency = first_dependency(problem, design.columns(forced))
    if dependency:
        culprits = [design.labels[j] for j in dependency]
        raise ValueError(CANNOT_FORCE_DEPENDENT.format(labels=listed(culprits)))
    return forced


class Fitter(Span):
    """Fits many models that share terms, by adding terms to one factorisation and removing them."""

    def __init__(self, problem: Problem, forced: list[int]) -> None:
        super().__init__(problem, problem.p)
        self.forced = forced
        self.terms: list[int] = []
        self.models_visited = 0

    @contextmanager
    def holding(self, terms: Iterable[int]) -> Iterator[None]:
        """Keep these terms in the factorisation for a while."""
        terms_before = len(self.terms)
        columns_before = len(self.columns)
        self.terms += terms
        for j in self.problem.design.columns(self.terms[terms_before:]):
            self.add(j)
        yield
        del self.terms[terms_before:]
        del self.columns[columns_before:]

    def fit(self, terms: Iterable[int] = ()) -> Candidate:
        """The model of the terms that are held, and these."""
        with self.holding(terms):
            r = self.project_out(self.problem.y)
            self.models_visited += 1
            d = 1 + len(self.columns)
            return Candidate(self.terms.copy(), float(r @ r), d)

    def additions(self, model: Candidate) -> Moves:
        """The model with each term that it lacks, if that term says anything new."""
        every_term = range(len(self.problem.design.terms))
        with self.holding(model.terms):
            moves = {t: self.fit([t]) for t in every_term if t not in model.terms}
        return {t: larger for t, larger in moves.items() if larger.d > model.d}

    def deletions(self, model: Candidate) -> Moves:
        """The model without each term that is not forced."""
        free = [t for t in model.terms if t not in self.forced]
        with self.holding(self.forced):
            return self._without_each(free)

    def _without_each(self, terms: list[int]) -> Moves:
        """All the models that lack a term of one half share the other half, so hold that."""
        if len(terms) <= 1:
            return {t: self.fit() for t in terms}
        middle = len(terms) // 2
        first, second = terms[:middle], terms[middle:]
        with self.holding(second):
            models = self._without_each(first)
        with self.holding(first):
            return models | self._without_each(second)

    def greedy(self, start: Iterable[int], moves: Callable[..., Moves]) -> Iterator[Candidate]:
        """The model of these terms, and each that the best of its moves leads to."""
        model = self.fit(start)
        yield model
        while options := moves(model):
            model = options[best_move(self.problem, options)]
            yield model


def penalised(problem: Problem, model: Candidate, cost: float = 2) -> float:
    """N exp(AIC / N), which ranks as AIC does, and lets RSS's rules for rounding apply."""
    rss = max(model.rss, problem.zero_rss, 1e-300)
    return rss * exp(cost * model.d / problem.N)


def best_move(problem: Problem, moves: Moves, cost: float = 2) -> int:
    """The term whose move gives the least AIC. A tie goes by name."""
    scores = {t: penalised(problem, model, cost) for t, model in moves.items()}
    least = min(scores.values())
    tied = [t for t in scores if scores[t] <= least * (1 + TIE)]
    return min(tied, key=lambda t: problem.design.terms[t])
