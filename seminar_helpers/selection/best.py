"""Best-subset selection (ESL 3.3.1): exactly the least RSS for every size."""

from collections.abc import Iterable
from numbers import Real

import pandas as pd

from ..arguments import as_typed, explains_misuse, whole_number
from ..dependence import warn_if_dependent
from ..inputs import Data, Label
from ..language import Text
from ..path import METHODS, Path
from ..problem import largest_size, prepare_one_output
from .enumeration import count_subsets
from .exact.records import Records
from .exact.search import search
from .fits import subset_path
from .progress import Progress
from .terms import forced_terms

MOST_TERMS = 70  # past both of these limits, a search is refused
MOST_SUBSETS = 10**8

BAD_TIME_LIMIT = Text(
    "time_limit must be a positive number of seconds, or None for no limit, not {given}.",
    "time_limit には、正の秒数か None（制限なし）を指定してください。指定された値は {given} です。",
)
HOPELESS = Text(
    "An exact search for up to {size} of {p} columns would take too long. Give a max_size of at "
    "most {max_size}, or use forward_stepwise.",
    "{p} 列から最大 {size} 列を選ぶ厳密な探索は、時間がかかりすぎます。"
    "max_size を {max_size} 以下にするか、forward_stepwise を使ってください。",
)


@explains_misuse
def best_subset(
    X: Data,
    y: Data,
    max_size: int | None = None,
    force_in: Iterable[Label] = (),
    time_limit: float | None = 120,
) -> Path:
    """The subset with the least RSS at each size. Raises TimeoutError past `time_limit` seconds."""
    records = exact_search(X, y, max_size, force_in, time_limit)
    return subset_path("best subset", records.problem, records.ranked(), records.models_visited)


@explains_misuse
def runners_up(
    X: Data,
    y: Data,
    nbest: int = 3,
    max_size: int | None = None,
    force_in: Iterable[Label] = (),
    time_limit: float | None = 120,
) -> pd.DataFrame:
    """The `nbest` best subsets of each size k, with their RSS and its gap to the best one's."""
    nbest = whole_number(nbest, "nbest", 1)
    records = exact_search(X, y, max_size, force_in, time_limit, nbest)
    problem = records.problem
    labels = problem.design.term_labels
    models = records.ranked()
    table = pd.DataFrame(
        {
            "k": [len(model.terms) for model in models],
            "variables": [tuple(labels[t] for t in model.terms) for model in models],
            "rss": problem.zero_if_perfect([model.rss for model in models]),
        }
    )
    by_size = table.groupby("k")
    table["rank"] = by_size.cumcount() + 1
    table["gap"] = table.rss - by_size.rss.transform("first")
    return table.set_index(["k", "rank"])


def exact_search(
    X: Data,
    y: Data,
    max_size: int | None,
    force_in: Iterable[Label],
    time_limit: float | None,
    nbest: int = 1,
) -> Records:
    if time_limit is not None and not (isinstance(time_limit, Real) and time_limit > 0):
        raise ValueError(BAD_TIME_LIMIT.format(given=as_typed(time_limit)))
    with Progress(METHODS["best subset"], time_limit) as progress:
        problem = prepare_one_output(X, y)
        forced = forced_terms(problem, force_in)
        size = largest_size(problem, max_size, forced)
        refuse_if_hopeless(len(problem.design.terms), size, len(forced))
        dependent = warn_if_dependent(problem, stacklevel=5)
        records = Records(problem, forced, size, nbest, dependent)
        search(records, size, progress)
    return records


def refuse_if_hopeless(p: int, size: int, forced: int = 0) -> None:
    """p and size include the forced terms, as max_size does."""
    free = p - forced
    if free <= MOST_TERMS:
        return
    for more in range(size - forced + 1):
        if count_subsets(free, more) >= MOST_SUBSETS:
            raise ValueError(HOPELESS.format(size=size, p=p, max_size=forced + more - 1))
