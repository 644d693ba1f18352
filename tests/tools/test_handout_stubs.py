"""A handout shows each exercise as a stub, whatever the notebook has in its place."""

import re
from pathlib import Path

import chapters
import nbformat
import numpy as np
import pytest
from exports import code, handout, markdown, printed, shown, slides, text, words

from seminar_helpers import check
from seminar_tools.export import ExportError, deck_html, export, handout_html
from seminar_tools.export.definitions import definition
from seminar_tools.export.offline import parse
from seminar_tools.export.pages import sections
from seminar_tools.export.typed import check_typed

RELEASED = Path(__file__).parents[1] / "released"
IMPORTS = "import numpy as np\nfrom seminar_helpers import Exercise, Mistake, check"
CHECK = 'check("polynomial", my_polynomial)'
STUB = "def my_polynomial(x, t, M):\n    return None  # replace this with your answer\n"
SOLVED = "def my_polynomial(x, t, M):\n    return np.polyfit(x, t, M)[::-1]  # SECRET\n"
SQUARE = """square = Exercise(
    "square",
    problem=lambda rng, size: {"x": rng.normal(size=2 + size)},
    answer=lambda x: x**2,
    mistakes=[Mistake(lambda x: 2 * x, "That doubles x.")],
)"""
MY_SQUARE = (
    "def my_square(x: float, power=len('SECRET'[:2])):\n    return x**power\n"
    "check(square, my_square)"
)
FEEDBACK = shown({"text/plain": "SECRET feedback"})


def boxes(page):
    return sections(page).select(".exercise")


def policy(page):
    content = parse(page.partition("<title>")[0]).select_one("[http-equiv]")["content"]
    return dict(rule.split(maxsplit=1) for rule in content.split(";"))


@pytest.mark.parametrize(
    "sources",
    [
        [f"def helper():\n    return 'SECRET'\n{SOLVED}{CHECK}"],
        [f"%%time\n{SOLVED}{CHECK}"],
        [f"def my_polynomial(x, t, M:\n  SECRET(\n{CHECK}"],
        [f"def my_polynomial(a, b, c, SECRET=1):\n    return 1\n{CHECK}"],
        [f"my_polynomial = lambda x, t, M: SECRET\nprint({CHECK})"],
        [f"{SOLVED}check(\n    'polynomial',\n    my_polynomial,\n)"],
        [f"{SOLVED}# {CHECK}"],
        [SOLVED, CHECK],
        [STUB + CHECK, SOLVED + CHECK],
        [STUB + CHECK, "def mine(x, t, M):\n    SECRET", "check('polynomial', mine)"],
        [STUB + CHECK, "check('polynomial', lambda x, t, M: SECRET)"],
        [SOLVED + CHECK, f"{CHECK} and overfitting(f, fit=my_polynomial)"],
        [SOLVED + CHECK, SOLVED],
    ],
)
def test_a_presenters_answer_is_nowhere_in_a_handout(sources):
    cells = [code(source, *[FEEDBACK] * ("check(" in source)) for source in sources]
    page, post = handout(*cells), markdown(*cells)
    assert [box["data-stub"] for box in boxes(page)] == [STUB]
    assert f"```python\n{STUB}\n\n{CHECK}\n```" in post
    assert "SECRET" not in page + post


def chapter_07(release, language="en"):
    """The title and the first exercise, with a cell on either side of it."""
    if release == "this":
        notebook = chapters.notebook(chapters.TEXTS / "07_forward_stagewise.py", language)
    else:
        notebook = nbformat.read(RELEASED / release / "07_forward_stagewise.ipynb", 4)
    cells = notebook.cells
    stub, solution = (i for i, cell in enumerate(cells) if "def my_choice(" in cell.source)
    notebook.cells = [text("# Before", "slide"), *cells[stub - 1 : solution + 1], text("After")]
    return notebook


def added_cells():
    helper = code("def score(X, r):\n    return SECRET", printed("SECRET"))
    return [helper, text("SECRET: `my_choice(X, r)` needs lengths", "slide"), code("")]


OLDEST = [pytest.param(release, marks=pytest.mark.sweep) for release in ("f250bd6", "e4583b1")]


@pytest.mark.parametrize("release", ["this", "eadeff4", *OLDEST])
@pytest.mark.parametrize("kept", ["all", "no check", "another name"])
def test_what_a_reader_adds_between_statement_and_solution_is_their_answer(release, kept):
    notebook = chapter_07(release)
    stub = notebook.cells[2]
    stub.source = stub.source.replace("None", "SECRET")
    stub.outputs = [FEEDBACK]
    if kept == "no check":
        stub.source = stub.source.partition("check(")[0]
    if kept == "another name":
        stub.source = stub.source.replace("my_choice", "SECRET")
    for gap in range(len(notebook.cells) - 2, 1, -1):
        notebook.cells[gap:gap] = added_cells()
    said = []
    page = handout_html(notebook, Path(), (), None, said.append)
    assert "SECRET" not in page + deck_html(notebook, Path())
    for part in ("Before", "def my_choice(X, r):\n    return None", "Hint", "Solution", "After"):
        assert part in sections(page).text
    assert len(boxes(page)) == (release == "this" or kept != "no check")
    assert len(said) == (6 if release in ("this", "eadeff4") else 4)
    assert said[0].startswith("Cell 3 (def score") and "my_choice" in said[0]


@pytest.mark.parametrize("release", ["this", "eadeff4"])
def test_a_helper_stays_private_when_the_hint_and_solution_are_deleted(release):
    notebook = chapter_07(release)
    title, statement, stub, _, _, after = notebook.cells
    notebook.cells = [title, statement, *added_cells(), stub, code("shown()"), after]
    page = handout_html(notebook, Path())
    assert "SECRET" not in page and "shown()" in sections(page).text and len(boxes(page)) == 1


def test_a_declared_exercise_needs_no_wording_and_its_copies_are_the_readers():
    notebook = chapter_07("this", "ja")
    title, statement, stub, hint, solution, after = notebook.cells
    for cell in (statement, stub, hint, solution):
        cell.source = "rewritten"
    note, again = (nbformat.NotebookNode(cell, source="SECRET") for cell in (statement, stub))
    notebook.cells = [title, statement, note, stub, again, hint, solution, after]
    page = handout_html(notebook, Path())
    assert [box["data-name"] for box in boxes(page)] == ["stagewise choice"]
    assert "SECRET" not in page and sections(page).text.count("rewritten") == 3


def test_the_code_of_an_authors_helper_is_hidden_unless_they_ask_for_it():
    cells = [code(IMPORTS), text("Square it."), code("SECRET = 2", printed("a table"))]
    cells += [code("given = 1", tags=["show-input"]), code(SQUARE), code(MY_SQUARE)]
    cells += [text("<details>\n\n`def my_square(x)`\n\n</details>"), code("end")]
    body = sections(page := handout(*cells)).text
    assert all(part in body for part in ("import numpy", "a table", "given = 1", "end"))
    assert "SECRET" not in page and len(boxes(page)) == 1


def test_a_folded_answer_still_gets_its_box_and_a_removed_one_gets_none():
    assert boxes(handout(code(SOLVED + CHECK, jupyter={"source_hidden": True})))
    for tag in ("remove-cell", "remove_input"):
        trial = code(SOLVED + CHECK, FEEDBACK, tags=[tag])
        assert not boxes(page := handout(text("a"), trial)) and "SECRET" not in page
        assert len(boxes(handout(trial, code(STUB + CHECK)))) == 1


def test_what_is_not_an_answer_stays():
    either = code(f"fit = my_polynomial if {CHECK} else ours\nprint(fit())", printed("0.25"))
    body = sections(handout(code(SOLVED + CHECK), either)).text
    assert "else ours" in body and "0.25" in body
    theirs = code("def check(a, b): ...\ndef my_f(): SECRET\ncheck(x, my_f)", printed("fine"))
    assert words(sections(handout(theirs)), ".text") == ["fine"] and "SECRET" in handout(theirs)


@pytest.mark.parametrize("role", [None, "slide", "fragment", "notes", "skip"])
@pytest.mark.parametrize(
    "sources", [[SOLVED + CHECK], [SOLVED, CHECK], [SOLVED + "check(*pair)"], [SQUARE, MY_SQUARE]]
)
def test_a_presenters_answer_is_nowhere_in_a_deck_or_its_notes(sources, role):
    cells = [code(source, *[FEEDBACK] * ("check(" in source), role=role) for source in sources]
    page = str(slides(text("# Title", "slide"), code(IMPORTS), *cells))
    assert "Title" in page and "SECRET" not in page and "doubles" not in page


def solved_by_a_presenter(path):
    notebook, stubs = nbformat.read(path, 4), []
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        if cell.source.startswith("def my_"):
            stubs.append(cell.source.partition("\n\n")[0] + "\n")
            cell.source = "def SECRET(): ...\n" + cell.source.replace("None", "SECRET()")
        if re.search(r"^check\(", cell.source, re.MULTILINE):
            cell.outputs = [printed("SECRET"), FEEDBACK]
    for i in reversed(range(len(notebook.cells))):
        if notebook.cells[i].source.startswith("def SECRET"):
            notebook.cells.insert(i, code("helper = 'SECRET'"))
    return notebook, stubs


@pytest.mark.sweep
@pytest.mark.parametrize(("release", "count"), [("f250bd6", 22), ("e4583b1", 24), ("eadeff4", 24)])
def test_each_earlier_release_gets_its_own_stubs_back(release, count):
    found = []
    for path in (RELEASED / release).glob("[0-9]*.ipynb"):
        notebook, stubs = solved_by_a_presenter(path)
        said = []
        page = handout_html(notebook, path.parent, (), None, said.append)
        assert [box["data-stub"] for box in boxes(page)] == stubs and "SECRET" not in page
        assert len(said) == len(stubs)  # so no cell of the chapter's own went with the helpers
        found += stubs
    assert len(found) == count


@pytest.mark.sweep
@pytest.mark.parametrize("run", [True, False])
def test_an_export_of_a_solved_notebook_leaves_it_solved_and_publishes_none_of_it(run, tmp_path):
    cells = [code(IMPORTS), code(f"{SOLVED}print('SECRET')\n{CHECK}", FEEDBACK)]
    cells += [
        code(f"{CHECK} and 'SEC' + 'RET'", FEEDBACK),
        code("my_polynomial([0, 1], [5, 7], 1)"),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path := tmp_path / "a.ipynb")
    files = export([path], tmp_path / "out", kind="handout", markdown=True, run=run)
    published = "".join(file.read_text("utf-8") for file in files)
    assert "SECRET" not in published and "Correct on" not in published
    assert ("array([5., 2.])" in published) == run and "SECRET" in path.read_text()


@pytest.mark.parametrize("sources", [[SQUARE, MY_SQUARE], [f"{SQUARE}\n{MY_SQUARE}"]])
def test_an_authors_exercise_is_a_box_that_shows_neither_answer(sources):
    page = handout(code(IMPORTS), *map(code, sources))
    [box] = boxes(page)
    assert box["data-stub"].startswith("def my_square(x, power):\n    return None")
    assert "SECRET" not in page and "doubles" not in sections(page).text
    result = check_typed("square", "my_square", box["data-definition"], "my_square = abs", [])
    assert result.status == "wrong value"


def test_one_variable_may_hold_two_exercises_in_turn():
    cube = SQUARE.replace("**2", "**3").replace('"square"', '"cube"')
    sources = [IMPORTS, SQUARE, MY_SQUARE, cube, MY_SQUARE]
    first, second = boxes(handout(*map(code, sources)))
    assert "x ** 2" in first["data-definition"] and "x ** 3" in second["data-definition"]
    assert first["data-key"] != second["data-key"]


@pytest.mark.parametrize(
    "cell",
    [
        code(SQUARE.replace("x**2", "from_above(x)")),
        code(SQUARE, tags=["remove-cell"]),
        code(SQUARE, tags=["remove-input"]),
        code("from ours import square"),
    ],
)
def test_an_exercise_that_a_browser_may_not_run_is_a_stub_and_its_author_is_told(cell):
    said = []
    notebook = nbformat.v4.new_notebook(cells=[code(IMPORTS), cell, code(MY_SQUARE)])
    page = handout_html(notebook, Path(), (), None, said.append)
    assert "return None" in sections(page).text and not boxes(page)
    assert "SECRET" not in page and "doubles" not in page and "connect-src" not in policy(page)
    assert len(said) == 1 and said[0].startswith("Cell 3 ") and "only NumPy" in said[0]


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ("import pandas\nx = pandas.NA\ne = lambda x: x", "e = lambda x: x"),
        ("from seminar_helpers import Exercise, explore\ne = Exercise", "e = Exercise"),
        ("e = lambda: b\nb = c\nc = np.pi\nd = 1", "e = lambda: b\nb = c\nc = np.pi"),
        ("import math\ne = [math.e * i for i in range(2)]", "all"),
        ("e = []\nfor i in range(2):\n    e.append(i)\ne[0] = 1", "all"),
        ("e = 1\nmine = 2\nprint(check(e, mine))", "e = 1"),
        ("import pandas\ne = pandas.NA", None),
        ("def e():\n    import scipy.linalg", None),
        ("from seminar_helpers import ridge\ne = ridge", None),
        ("e = X", None),
        ("mine = 1\ne = mine", None),
        ("%time e = 1", None),
    ],
)
def test_a_definition_is_what_its_variable_needs(source, kept):
    assert definition(source, "e", "mine") == (source if kept == "all" else kept)


def test_only_a_handout_with_exercises_may_make_a_request(monkeypatch):
    monkeypatch.delenv("SEMINAR_PYODIDE", raising=False)
    plain, pinned = policy(handout(text("a"))), "https://cdn.jsdelivr.net/pyodide/v314.0.7/full/"
    assert plain["default-src"] == "'none'" and "//" not in str(plain)
    deck = deck_html(nbformat.v4.new_notebook(cells=[text("a"), code(STUB + CHECK)]), Path())
    assert policy(deck) == plain
    assert policy(handout(code(STUB + CHECK))) == plain | {
        "script-src": f"'unsafe-inline' 'wasm-unsafe-eval' {pinned}",
        "connect-src": pinned,
        "worker-src": "data:",
    }
    monkeypatch.setenv("SEMINAR_PYODIDE", "http://localhost:8000/python")
    page = handout(code(STUB + CHECK))
    assert policy(page)["connect-src"] == "http://localhost:8000/python/" and pinned not in page


@pytest.mark.parametrize(
    "address", ["pyodide/", "file:///p", "https://*", "https://a/ b", "https://a/pyodide.mjs"]
)
def test_an_address_that_is_not_one_folder_on_the_web_is_refused(address, monkeypatch):
    monkeypatch.setenv("SEMINAR_PYODIDE", address)
    with pytest.raises(ExportError, match="SEMINAR_PYODIDE"):
        handout(code(STUB + CHECK))


def typed(source, *earlier):
    return check_typed("polynomial", "my_polynomial", "", source, list(earlier))


def test_typed_code_gets_the_feedback_of_the_notebook():
    for mistake in ("None", "t", "np.polyfit(x, t, M)", "np.polyfit(x, t, M)[::-1]"):
        source = f"lambda x, t, M: {mistake}"
        theirs = check("polynomial", eval(source, {"np": np}))
        assert typed(f"my_polynomial = {source}\n{CHECK}") == theirs


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("def my_polynomial(x, t, M)\n    pass", ["cannot read", "line 1", "expected ':'"]),
        ("a = （1）", ["Line 1", "full-width character （"]),
        ("if 1:\n\ta = 1\n        b = 2", ["tabs", "line 3"]),
        ("def my_polynomial(x, t, M):\n    import no_such", ["does not have", "import no_such"]),
        ("def my_polynomial(x, t, M):\n    least_squares(x, t)", ["textbook.least_squares"]),
        ("a = input()", ["input() does not work", "line 1"]),
        ("a = 1\nb = c", ["before the check", "line 2", "b = c", "NameError"]),
        ("raise SystemExit", ["before the check", "SystemExit"]),
        ("def mine(x, t, M): ...", ["a function named my_polynomial"]),
        ("def my_polynomial(x, t, M):\n    return x[99]", ["line 2", "return x[99]"]),
    ],
)
def test_code_that_does_not_run_is_shown_with_its_line(source, expected):
    feedback = repr(typed(source))
    assert [words for words in expected if words not in feedback] == []


def test_an_earlier_answer_may_be_called_and_cannot_spoil_this_one(capsys):
    earlier = ["def broken(:", "print('noise')\nmy_fit = np.polyfit"]
    assert typed("my_polynomial = lambda x, t, M: my_fit(x, t, M)[::-1]", *earlier)
    assert capsys.readouterr().out == ""


def test_a_helper_is_known_in_later_boxes_and_a_box_that_is_not_used_does_not_run():
    earlier = ["def flip(w): return w[::-1]", "import numpy as np\nraise SystemExit"]
    earlier += ["def fit(*data): return flip(np.polyfit(*data))\nmy_polynomial = fit"]
    assert typed("my_polynomial = fit", *earlier)
    assert "must define" in typed("fit", *earlier).message


@pytest.mark.parametrize("source", [SQUARE.replace("x**2", "x[9]"), "square = 1 / 0"])
def test_a_faulty_exercise_in_a_handout_is_not_the_readers_fault(source):
    result = check_typed("square", "my_square", source, "my_square = np.square", [])
    assert not result and "not in your answer" in result.message
