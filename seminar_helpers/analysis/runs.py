"""Keep one run of a notebook from using what an earlier run left behind.

After an error, JupyterLab's Run All may skip a few cells and then run the rest. A cell with a
SyntaxError runs none of its lines, so the settings cannot be trusted to clear anything themselves.
"""

import re
from collections.abc import Callable
from typing import Any

from IPython import get_ipython

from ..language import Text
from ..tables.account import refusal

WAITING = Text(
    "This cell needs {name}, which no cell above has set. "
    "Mend the first error above, if there is one, and run all cells again.",
    "このセルに必要な {name} が、まだ決まっていません。"
    "上にエラーがあれば最初の 1 つを直し、すべてのセルを実行し直してください。",
)
LEFT_OVER = Text(
    "FINAL = True is left over from another file or target, so the test rows stay unused. "
    "Set FINAL = False and run all cells. Set it to True again when every choice is made.",
    "FINAL = True が、別のファイルか目的変数のときのまま残っているので、テストデータは使いません。"
    "FINAL = False にして、すべてのセルを実行してください。選択をすべて終えたら True に戻します。",
)
# Kept among the notebook's variables, from one run to the next
WATCHERS = "_watchers_of_the_settings"
FINAL_FOR = "_final_was_set_for"


def start_afresh(variables: dict[str, Any], settings: list[str], results: list[str]) -> None:
    """Forget the settings and the results: now, before the settings' cell runs, and if it fails."""
    names = [*settings, *results]

    def forget() -> None:
        for name in names:
            variables.pop(name, None)

    def watch(cell: Any) -> None:
        # By most of its names, because the typing error may be in one of them.
        assigned = set(re.findall(r"(?m)^\s*(\w+)\s*=", cell.raw_cell))
        if 2 * len(assigned.intersection(settings)) > len(settings):
            forget()

    def watch_for_failure(result: Any) -> None:
        if not result.success:  # the lines above the error have run
            watch(result.info)

    forget()
    shell = get_ipython()
    if shell is None:
        return
    for event, watcher in variables.get(WATCHERS, {}).items():
        shell.events.unregister(event, watcher)
    variables[WATCHERS] = {"pre_run_cell": watch, "post_run_cell": watch_for_failure}
    for event, watcher in variables[WATCHERS].items():
        shell.events.register(event, watcher)
    shell.set_custom_exc((NameError,), explaining(names))


def may_open(
    variables: dict[str, Any], final: object, file: object, target: str, is_example: bool
) -> bool:
    """Whether to use the test rows. FINAL = True holds for the file and target it was set for."""
    if final is not True:
        variables.pop(FINAL_FOR, None)
        return is_example
    analysis = (str(file), target)
    if variables.setdefault(FINAL_FOR, analysis) != analysis and not is_example:
        raise refusal(LEFT_OVER)
    return True


def explaining(names: list[str]) -> Callable[..., None]:
    """A cell that lacks one of these names says so in a line, and the real error stands alone."""

    def show(shell: Any, kind: type, error: NameError, traceback: Any, **options: Any) -> None:
        if error.name in names:
            print(WAITING.format(name=error.name))
        else:
            shell.showtraceback((kind, error, traceback), **options)

    return show
