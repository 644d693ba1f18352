"""Chapter 10 on a reader's files: what it shows, what it saves, and what an export publishes."""

import ast
import os
import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import fields
from itertools import product
from pathlib import Path

import chapters
import nbformat
import numpy as np
import pandas as pd
import pytest
from table_files import CASES, remedies

from seminar_helpers import load_wages, set_language
from seminar_helpers.analysis import hold_out, may_open
from seminar_helpers.tables.job import Job
from seminar_tools.__main__ import main
from seminar_tools.export.execute import execute

SOURCE = next(source for source in chapters.SOURCES if source.stem.startswith("10"))
RELEASED = Path(__file__).parents[1] / "released" / "e4583b1" / f"{SOURCE.stem}.ipynb"


def code_cells(language="en"):
    cells = chapters.notebook(SOURCE, language).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


def run_cell(code, names):
    *statements, last = ast.parse(code).body
    shows = "_ = " * isinstance(last, ast.Expr)
    exec("\n".join([*map(ast.unparse, statements), shows + ast.unparse(last)]), names)
    if hasattr(shown := names.pop("_", None), "controls"):
        shown.png(k=names["k"])


def edited(settings, **edits):
    return "\n".join([settings, *(f"{name} = {value!r}" for name, value in edits.items())])


@pytest.fixture
def run_chapter(tmp_path, monkeypatch):
    """Run the chapter in an empty folder with its settings edited, and draw its figures."""

    def run(language="en", **edits):
        names = {}
        for code in code_cells(language):
            run_cell(code, names)
            names |= edits if code.startswith("FILE") else {}
        return names

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pd, "set_option", lambda *option: None)
    yield run
    set_language("en")


def test_advice_can_be_pasted_again_and_again(run_chapter):
    set_up, settings, read = code_cells()[:3]
    settings = edited(settings, FILE=str(CASES / "blank_means_none.csv"), TARGET="cups")
    names = {}
    for _ in range(2):
        with pytest.raises(ValueError) as error:
            run_cell("\n".join([set_up, settings, read]), names)
        advice = re.findall("`(means_none.+?)`", str(error.value))[-1]
        settings += f"\nOPTIONS.update({advice})"
    run_cell("\n".join([set_up, settings, read]), names)
    assert names["X"].shape == (90, 4)


@pytest.mark.parametrize("language", chapters.FOLDERS)
def test_the_chapter_lists_every_option(language):
    cells = chapters.notebook(SOURCE, language).cells
    (table,) = [
        cell.source for cell in cells if "OPTIONS" in cell.source[:60] and "|" in cell.source
    ]
    examples = remedies("".join(re.findall(r"(?m)^\| `.*? \|", table)))
    options = {name: value for example in examples for name, value in example.items()}
    assert set(options) == {field.name for field in fields(Job)} - {"target"}
    Job.of("y", options)


def test_a_zero_in_a_test_row_is_refused_before_the_test(run_chapter, capsys):
    table = pd.DataFrame({"x": np.sin(range(30)), "y": np.arange(1.0, 31) ** 2})
    table.loc[hold_out(table["y"]).argmax(), "y"] = 0
    with pytest.raises(ValueError, match="needs a positive target"):
        run_chapter(FILE=table, TARGET="y", LOG=True, FINAL=True)
    assert "squared error" not in capsys.readouterr().out


def test_final_holds_for_the_file_and_target_that_it_was_set_for():
    (opening,) = [code.splitlines()[0] for code in code_cells() if code.startswith("is_open")]
    names = {"may_open": may_open}

    def is_open(final, file, target="y"):
        names.update(FINAL=final, FILE=file, TARGET=target, is_example=file == "wages")
        exec(opening, names)
        return names["is_open"]

    assert is_open(False, "wages") and is_open(True, "a") and is_open(True, "a")
    for other in [("b", "y"), ("b", "y"), ("a", "z")]:
        with pytest.raises(ValueError, match="left over"):
            is_open(True, *other)
    assert is_open(True, "wages")
    assert not is_open(False, "b") and is_open(True, "b")


def test_every_name_that_a_visible_cell_sets_is_forgotten(run_chapter):
    set_up, *others = code_cells()
    trees = [ast.parse(code) for code in others]
    assignments = [node for tree in trees for node in tree.body if isinstance(node, ast.Assign)]
    targets = [node for assignment in assignments for node in ast.walk(assignment.targets[0])]
    assigned = {node.id for node in targets if isinstance(node, ast.Name)}
    names = dict.fromkeys(assigned, "old")
    run_cell(set_up, names)
    assert len(assigned) > 20 and assigned.isdisjoint(names)


IN_IPYTHON = """
import sys
from IPython import InteractiveShell

set_up, settings, *later = sys.argv[1:]
shell = InteractiveShell.instance(colors="nocolor")
for code in set_up, set_up, settings, "y = 'the last file'", "oops", "print(y)":
    shell.run_cell(code)
shell.run_cell(settings + "\\nOPTION.update()")
print("settings that outlive their error:", "FINAL" in shell.user_ns)
print("and now a syntax error")
for code in settings.replace("FILE =", "FIEL = ("), *later:  # without the set-up, this time
    shell.run_cell(code)
"""


@pytest.mark.sweep
def test_after_a_syntax_error_in_the_settings_each_cell_says_so_in_a_line(tmp_path):
    set_up, settings, *later = code_cells()
    steps = [code for code in later if not code.startswith("#")]
    command = [sys.executable, "-c", IN_IPYTHON, set_up, settings, *later]
    env = os.environ | {"IPYTHONDIR": str(tmp_path)}
    done = subprocess.run(command, capture_output=True, text=True, env=env, check=True)
    before, after = done.stdout.split("and now a syntax error\n")
    assert "the last file\n" in before and "outlive their error: False" in before
    assert "name 'oops' is not defined" in before
    assert "SyntaxError" in after and "NameError" not in after
    assert after.count("This cell needs") == len(steps)


@pytest.mark.parametrize(
    "edits, message",
    [
        ({"TARGET": "wgae"}, "Did you mean 'wage'"),
        ({"TARGET": ["wage", "education"]}, "one name"),
        ({"FORCE_IN": ["gendr"]}, "Did you mean 'gender'"),
        ({"FILE": CASES / "hidden_cells.xlsx", "TARGET": "y", "LOG": True}, r"row \d+ has -"),
        (
            {"FILE": CASES / "missing_code.csv", "TARGET": "y", "OPTIONS": {"missing": -999}},
            "at least 12 rows",
        ),
    ],
)
def test_a_mistake_in_the_chapter_gives_a_short_error(run_chapter, edits, message):
    with pytest.raises(ValueError, match=message) as error:
        run_chapter(**edits)
    assert error.value._render_traceback_() == [str(error.value)]


@pytest.mark.sweep
def test_the_chapter_saves_a_file_only_when_asked(run_chapter, tmp_path):
    run_chapter()
    assert list(tmp_path.iterdir()) == []
    load_wages()[0].to_excel("new.xlsx", index=False)
    final = run_chapter(LOG=True, FORCE_IN=["union"], NEW_FILE="new.xlsx")["final"]
    assert "union" in final.X
    predicted = pd.read_csv("new-predictions.csv")["predicted wage"]
    np.testing.assert_allclose(predicted, final.predict(final.X))


@pytest.mark.sweep
def test_the_chapter_speaks_japanese(run_chapter, capsys):
    run_chapter("ja", FINAL=True, FILE=CASES / "footer_japanese.csv", TARGET="英語")
    assert not any(line.isascii() for line in capsys.readouterr().out.splitlines())


@pytest.mark.sweep
def test_the_chapter_runs_on_noise_with_more_inputs_than_rows(run_chapter):
    noise = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 80))).add_prefix("$x_")
    names = run_chapter(FINAL=True, FILE=noise, TARGET="$x_0")
    assert list(names["searches"]) == ["forward stepwise"] and names["terms"] == []


@pytest.fixture
def staff(tmp_path):
    """Settings for two files of invented staff. Every private word has "qq" or is 77xxxx."""
    rng, n = np.random.default_rng(0), 45
    table = pd.DataFrame({"qqname": [f"Zoë qqperson{i}" for i in range(n)]})
    table["qqstaff id"] = 770_000 + rng.permutation(9000)[:n]
    table["qqmail"] = [f"qq{i}@example.org" for i in range(n)]
    table["qqillness"] = rng.choice(["qqyes", "qqno", "QQyes"], n)
    table["team"], table["years"] = rng.choice(["east", "west"], n), rng.integers(1, 30, n)
    table["pay"] = 300 + 10 * table["years"] + rng.normal(0, 20, n).round()
    table.loc[7, "team"] = "board"  # a level of one row, which the chapter remarks on
    text = table.to_csv(index=False) + f"Total of qqfirm,,,,,,{table['pay'].sum()}\n"
    (tmp_path / "staff.csv").write_text(text, "cp1252")
    table.drop(columns="pay").assign(years=12.3456).to_csv(tmp_path / "new.csv", index=False)
    return {
        "FILE": "staff.csv",
        "TARGET": "pay",
        "OPTIONS": {"drop": ["QQillness"], "encoding": "cp1252"},
        "FORCE_IN": ["team"],
        "NEW_FILE": "new.csv",
    }


@pytest.mark.sweep
def test_a_readers_test_rows_stay_shut_until_final(run_chapter, staff, tmp_path, capsys):
    names = run_chapter(**staff)
    assert names["errors"] is names["held_out"] is names["final"] is None
    assert not names["model"].log and "squared error" not in capsys.readouterr().out
    assert not (tmp_path / "new-predictions.csv").exists()


@pytest.mark.sweep
def test_after_an_error_no_later_cell_uses_the_last_run(run_chapter, staff, capsys):
    """Run All may skip any number of cells after an error, and run the rest."""
    last_run = run_chapter(**staff, FINAL=True)
    assert "squared error" in capsys.readouterr().out
    Path("new-predictions.csv").unlink()
    set_up, settings, *later = code_cells()
    new_file = edited(settings, FILE=str(CASES / "postal_codes.csv"), TARGET="price")
    mistakes = [
        new_file + "\nOPTIONS = dict(drop=[], drop=[])",  # no line of it runs
        "FILE = 'staff.csv'\nTARGET = 'pay'\nOPTIONS = {}\nFORCE_IN = [team]\nFINAL = False",
        new_file + "\nFINAL = True",  # the file is refused
        edited(settings, **staff | {"FORCE_IN": ["qqname"]}, FINAL=True),  # a search is
    ]
    for mistake, skipped in product(mistakes, range(len(later))):
        names, cells = dict(last_run), [set_up, mistake, *later]
        with pytest.raises((SyntaxError, NameError, ValueError)):
            while True:
                run_cell(cells.pop(0), names)
        for code in cells[skipped:]:
            with suppress(NameError):
                run_cell(code, names)
        assert names.keys().isdisjoint({"searches", "model", "choices", "errors", "final"})
        assert names.get("X") is not last_run["X"]
        assert "squared error" not in capsys.readouterr().out
    assert not Path("new-predictions.csv").exists()


@pytest.mark.sweep
@pytest.mark.parametrize("release", ["this", "e4583b1"])
def test_an_export_by_name_holds_no_column_that_was_left_out(release, staff, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    book = chapters.notebook(SOURCE, "en") if release == "this" else nbformat.read(RELEASED, 4)
    for cell in book.cells:
        cell.source = re.sub(r"!\[.*\(attachment:.*", "", cell.source)
        if cell.source.startswith("FILE"):
            settings = staff | {"LOG": False, "FINAL": True}
            cell.source = "\n".join(f"{name} = {value!r}" for name, value in settings.items())
    nbformat.write(execute(book, tmp_path, frames=None), "mine.ipynb")
    on_screen = Path("mine.ipynb").read_text("utf-8")
    assert all(word in on_screen for word in ("qqperson", "qqmail", "qqfirm", "12.3456"))

    assert main(["handout", "mine.ipynb", "--markdown", "-o", "out/run"]) == 0
    pages = list(Path("out").rglob("mine*.*"))
    assert len(pages) >= 4
    for page in (page for page in pages if page.suffix in (".html", ".md")):
        text = re.sub(r"(?s)<style.*?</style>|[\w+/]{200,}", "", page.read_text("utf-8"))
        assert "distance" in text and "45 rows; p = 2" in text
        private = r"qq(name|person|staff|mail|illness|yes|no\b|firm|\d+@)|>77\d{4}|Zoë|12\.3456"
        assert re.findall(private, text, re.IGNORECASE) == [], page
