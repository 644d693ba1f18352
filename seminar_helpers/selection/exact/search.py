"""Seed the records, and pick the quickest way to prove them best."""

from math import comb

import numpy as np

from ..backward import backward_order
from ..enumeration import count_subsets
from ..forward import forward_order
from ..progress import Progress
from .pairs import search_pairs
from .records import Records, widest_first
from .tree import independent_roots, search_tree
from .walk import Walk

FEW_FACTORS = 12  # so few that each set of them can be a root of the tree
MANY_TERMS = 100  # so many that a node of the tree, which costs p^3, is too slow


def search(records: Records, size: int, progress: Progress) -> None:
    """Leave in `records` the best subsets of up to `size` terms."""
    problem = records.problem
    forced = records.forced
    free = seed(records, size)
    # Nothing beats a perfect fit, so only the smaller sizes are still open.
    open_sizes = np.flatnonzero(records.to_beat > 0)
    size = int(open_sizes.max(initial=len(forced)))
    room = size - len(forced)
    if room == 0 or not free:
        return

    if problem.design.grouped:
        order, plain = arrange(records, free)
        roots = Walk(records, order, size, progress, plain).run()
    elif room >= 2 and screening_is_quicker(len(free), room):
        search_pairs(records, free, size, progress)
        roots = Walk(records, free, len(forced) + 1, progress).run()  # for single columns
    elif walking_is_quicker(len(free), room, problem.N - len(forced)):
        roots = Walk(records, free, size, progress).run()
    else:
        roots = independent_roots(records, forced, free, 1.0, progress)
    search_tree(records, roots, progress)  # a walk does its work while its roots are drawn


def seed(records: Records, size: int) -> list[int]:
    """Offer the stepwise paths, which are nearly the best. Returns the free terms, best first."""
    problem = records.problem
    design = problem.design
    forced = records.forced
    held = design.columns(forced)
    p = len(design.terms)

    # Going past `size` gives backward stepwise a better start, but is too slow among many terms.
    steps = size + 1 - len(forced) if p > MANY_TERMS else MANY_TERMS
    forward, _ = forward_order(problem, held, min(len(held) + steps, problem.p))
    backward = backward_order(problem, held, forward[len(held) :])

    # The columns of `forward` are independent, and so are the terms that it has taken whole.
    whole = np.bincount(design.term_of[forward], minlength=p) == design.widths
    independent = (whole | ~records.overlapping).tolist()
    for columns in (forward, backward):
        terms = _without_repeats(forced + design.term_of[columns].tolist())
        records.offer_nested([t for t in terms if independent[t]])

    rank = len(forward)
    if rank <= size:  # forward stepwise ran out of independent columns
        records.to_beat[rank + 1 :] = -np.inf  # so no subset is larger
        if records.nbest == 1 and rank in records.held:
            records.to_beat[rank] = -np.inf  # and all of that size span one space

    best_first = _without_repeats([*terms, *range(p)])
    return [t for t in best_first if design.spans[t] and t not in forced]


def _without_repeats(terms: list[int]) -> list[int]:
    return list(dict.fromkeys(terms))


def arrange(records: Records, free: list[int]) -> tuple[list[int], int]:
    """The order in which to walk the terms, and how many at its end to leave to the tree."""
    design = records.problem.design
    overlapping = records.overlapping
    plain = [t for t in free if design.widths[t] == 1 and not overlapping[t]]
    if len(free) - len(plain) > FEW_FACTORS or len(free) > MANY_TERMS:
        plain = []
    # Overlapping factors go in the order in which `Records.admits` judges them.
    overlapping_factors = [t for t in free if design.widths[t] > 1 and overlapping[t]]
    first = widest_first(design, overlapping_factors)
    between = [t for t in free if t not in first + plain]
    return first + between + plain, len(plain)


def screening_is_quicker(p: int, size: int) -> bool:
    """One screen costs about as much as fitting a thousand pairs."""
    screens = count_subsets(p, size - 2)
    return count_subsets(p, size) > 1000 * screens


def walking_is_quicker(p: int, size: int, N: int) -> bool:
    """For N <= p the tree has a root for each basis, which costs as much as a thousand subsets."""
    if p > MANY_TERMS:
        return True
    return p >= N and count_subsets(p, size) < 1000 * comb(p, N - 1)
