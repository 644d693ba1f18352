"""The code behind the notebooks on ESL 3.2.4 and 3.3.

Start reading at textbook.py. docs/reference.md describes each public name.
"""

from importlib import import_module
from typing import Any

# Each module is imported when it is first needed, so that `seminar --help` answers at once.
_PUBLIC = {
    "datasets": [
        "figure_3_6_problem",
        "load_cement",
        "load_credit",
        "load_hitters",
        "load_prostate",
        "load_schools",
        "load_wages",
    ],
    "dependence": ["DependentColumnsWarning"],
    "exercises": ["check"],
    "exercises.exercise": ["Exercise", "Mistake"],
    "figures": ["explore", "new_sample", "picture", "play", "switches"],
    "figures.results": ["plot"],
    "language": ["set_language"],
    "linear": ["least_squares"],
    "selection.backward": ["backward_stepwise"],
    "selection.best": ["best_subset", "runners_up"],
    "selection.enumeration": ["all_subsets"],
    "selection.forward": ["forward_stepwise"],
    "selection.hybrid": ["hybrid_stepwise"],
    "selection.stagewise": ["forward_stagewise"],
    "selection.validation": ["cross_validate"],
    "shrinkage": ["lasso", "partial_least_squares", "principal_components", "ridge"],
    "source": ["show_source"],
    "tables": ["load_table"],
}
_MODULE_OF = {name: module for module, names in _PUBLIC.items() for name in names}
__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULE_OF[name]}", __name__), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
