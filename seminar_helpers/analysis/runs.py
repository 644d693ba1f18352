"""Keep one run of a notebook from using what an earlier run left behind.

After an error, JupyterLab's Run All may skip a few cells and then run the rest. A cell with a
SyntaxError runs none of its lines, so the settings cannot be trusted to clear anything themselves.
"""

import re
from collections.abc import Callable
from typing import Any

from IPython import get_ipython

from ..language import Text

WAITING = Text(
    "This cell needs {name}, which no cell above has set. "
    "Mend the first error above, if there is one, and run all cells again.",
    "このセルに必要な {name} が、まだ決まっていません。"
    "上にエラーがあれば最初の 1 つを直し、すべてのセルを実行し直してください。",
)
WATCHER = "_watch_the_settings"


def start_afresh(variables: dict[str, Any], settings: list[str], results: list[str]) -> None:
    """Forget the settings and the results: now, and whenever the settings' cell is about to run."""
    names = [*settings, *results]

    def forget() -> None:
        for name in names:
            variables.pop(name, None)

    def watch(cell: Any) -> None:
        # By most of its names, because the typing error may be in one of them.
        assigned = set(re.findall(r"(?m)^\s*(\w+)\s*=", cell.raw_cell))
        if 2 * len(assigned.intersection(settings)) > len(settings):
            forget()

    forget()
    shell = get_ipython()
    if shell is None:
        return
    if WATCHER in variables:
        shell.events.unregister("pre_run_cell", variables[WATCHER])
    variables[WATCHER] = watch
    shell.events.register("pre_run_cell", watch)
    shell.set_custom_exc((NameError,), explaining(names))


def explaining(names: list[str]) -> Callable[..., None]:
    """A cell that lacks one of these names says so in a line, and the real error stands alone."""

    def show(shell: Any, kind: type, error: NameError, traceback: Any, **options: Any) -> None:
        if error.name in names:
            print(WAITING.format(name=error.name))
        else:
            shell.showtraceback((kind, error, traceback), **options)

    return show
