"""Take the answers to exercises out of a notebook. A handout gets stubs in their place."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from nbformat import NotebookNode

from seminar_helpers.language import Text

from .calls import (
    Call,
    calls_in,
    course_parameters,
    defines_exercise,
    is_our_check,
    shows_feedback,
    written_parameters,
)
from .cells import is_removed, tags
from .definitions import definition
from .execute import cell_name
from .exercises import Stub
from .spans import Span, authors_span, course_spans

Warn = Callable[[str], None]
Hidden = tuple[int, str]  # a cell's position, and the tag that hides some or all of it

_ONLY_A_STUB = Text(
    "{cell} is shown as a stub. To be checked in a handout, its Exercise must be defined in one "
    "cell, which needs only NumPy and is not tagged remove-cell or remove-input.",
    "{cell} は、ひな形だけを載せます。配布資料で答え合わせをするには、NumPy だけで動く "
    "1 つのセルで Exercise を定義し、そのセルに remove-cell や remove-input のタグを"
    "付けないでください。",
)
_AN_ANSWER = Text(
    "{cell} is left out, as part of your answer to {function}. To publish it, move it above the "
    "exercise's statement or below its solution.",
    "{cell} は、{function} の解答の一部とみなして省きました。公開するには、"
    "演習の問題文より上か、解答例より下に移してください。",
)
_A_HELPER = Text(
    "The code of {cell} is hidden, as part of the answer to {function}. To show it, give the cell "
    "the tag show-input.",
    "{cell} のコードは、{function} の解答の一部とみなして隠しました。表示するには、"
    "セルに show-input のタグを付けてください。",
)


def without_answers(notebook: NotebookNode, with_stubs: bool, warn: Warn) -> NotebookNode:
    """A copy that shows no answer, answer key or feedback. Each of its cells has `stubs`."""
    sources = [cell.source if cell.cell_type == "code" else "" for cell in notebook.cells]
    calls = list(calls_in(sources))
    spans = course_spans(notebook.cells)
    if not spans and not is_our_check("\n".join(sources), calls):
        return notebook
    tasks = _tasks(notebook, calls, spans)

    hidden = set(_course_answers(notebook, spans, warn))
    hidden.update(_checked_answers(notebook, sources, calls, spans))
    hidden.update((task.home, "remove-output") for task in tasks)
    hidden.update(_authors_helpers(notebook, tasks, hidden.copy(), warn))

    stubs = defaultdict(list)
    if with_stubs:
        for span in spans:
            i = span.parts.get("stub")
            if i is not None and not _is_withheld(notebook.cells[i]):
                stubs[i].append(_course_stub(notebook, span, calls))
        for task in tasks:
            stubs[task.home].append(_checked_stub(notebook, task, warn))

    cells = []
    for i, cell in enumerate(notebook.cells):
        new_tags = [tag for position, tag in hidden if position == i]
        metadata = NotebookNode(cell.metadata, tags=[*tags(cell), *new_tags])
        cells.append(NotebookNode(cell, metadata=metadata, stubs=stubs[i]))
    return NotebookNode(notebook, cells=cells)


def _course_answers(notebook: NotebookNode, spans: list[Span], warn: Warn) -> Iterator[Hidden]:
    """The stub, and whatever a reader has added between the statement and the solution."""
    for span in spans:
        if "stub" in span.parts:
            yield span.parts["stub"], "remove-input"
            yield span.parts["stub"], "remove-output"
        for i in span.added:
            cell = notebook.cells[i]
            if cell.source.strip() and not is_removed(cell):
                warn(_AN_ANSWER.format(cell=cell_name(notebook, i), function=span.function))
            yield i, "remove-cell"


def _checked_answers(
    notebook: NotebookNode, sources: list[str], calls: list[Call], spans: list[Span]
) -> Iterator[Hidden]:
    """Wherever they stand: the functions that are checked, the feedback, and an author's key."""
    functions = {call.function for call in calls} | {span.function for span in spans}
    for call in calls:
        yield call.function_cell, "remove-input"
    for i, source in enumerate(sources):
        if any(f"def {function}(" in source for function in functions):
            yield i, "remove-input"
        if shows_feedback(source):
            yield i, "remove-output"
            if "def " in source:  # the call may be in a form that `calls_in` does not know
                yield i, "remove-input"
        if defines_exercise(source) and "show-input" not in tags(notebook.cells[i]):
            yield i, "remove-input"


def _authors_helpers(
    notebook: NotebookNode, tasks: list[Call], hidden: set[Hidden], warn: Warn
) -> Iterator[Hidden]:
    """Only code is hidden here, since the author's text or figure may belong to the statement."""
    for task in tasks:
        for i in authors_span(notebook.cells, task.home, task.function):
            cell = notebook.cells[i]
            has_code = cell.cell_type == "code" and cell.source.strip()
            is_settled = _is_withheld(cell) or "show-input" in tags(cell)
            if has_code and not is_settled and (i, "remove-input") not in hidden:
                warn(_A_HELPER.format(cell=cell_name(notebook, i), function=task.function))
                yield i, "remove-input"


def _tasks(notebook: NotebookNode, calls: list[Call], spans: list[Span]) -> list[Call]:
    """For each exercise that no span sets, the one call that does."""
    already_set = {_quoted_name(span, calls) for span in spans}
    tasks: dict[tuple[str, int | None], Call] = {}
    for call in sorted(calls, key=lambda call: (not call.sets_a_task, not call.function)):
        if call.exercise not in already_set and not _is_withheld(notebook.cells[call.home]):
            tasks.setdefault((call.exercise, call.exercise_cell), call)
    return list(tasks.values())


def _quoted_name(span: Span, calls: list[Call]) -> str:
    """As `check` is given it. Empty if nothing declares it and the call has been deleted."""
    if span.exercise:
        return f'"{span.exercise}"'
    called = (call.exercise for call in calls if call.cell in span.cells)
    return next(filter(course_parameters, called), "")


def _course_stub(notebook: NotebookNode, span: Span, calls: list[Call]) -> Stub:
    name = _quoted_name(span, calls)
    if parameters := course_parameters(name):
        return Stub(span.function, parameters, name, definition="")
    source = notebook.cells[span.parts["stub"]].source
    return Stub(span.function, written_parameters(source, span.function))


def _checked_stub(notebook: NotebookNode, call: Call, warn: Warn) -> Stub:
    function = call.function or "my_answer"
    if parameters := course_parameters(call.exercise):
        return Stub(function, parameters, call.exercise, definition="")
    code = None
    if call.exercise_cell is not None:
        cell = notebook.cells[call.exercise_cell]
        if not _is_withheld(cell):
            code = definition(cell.source, call.exercise, function)
    if code is None:
        warn(_ONLY_A_STUB.format(cell=cell_name(notebook, call.home)))
    source = notebook.cells[call.function_cell].source
    return Stub(function, written_parameters(source, function), call.exercise, code)


def _is_withheld(cell: NotebookNode) -> bool:
    return is_removed(cell) or "remove-input" in tags(cell)
