"""What readers hold from each release still runs.

tests/released/ has the notebooks without their outputs, and with one pixel for each attachment.
"""

import ast
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from examples import run_examples

from seminar_helpers.mime import FRAMES
from seminar_tools.course import chapter_names, course_folder
from seminar_tools.export import deck_html
from seminar_tools.export.execute import execute
from seminar_tools.fingerprint import as_built, content, is_edited

RELEASED = Path(__file__).parents[1] / "released"
every_release = pytest.mark.parametrize("release", ["f250bd6", "e4583b1", "eadeff4"])
NOTEBOOKS = sorted(RELEASED.rglob("*.ipynb"))


@pytest.mark.sweep
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.relative_to(RELEASED).as_posix())
def test_an_old_chapter_runs_whole_and_exports(path, tmp_path):
    done = execute(nbformat.read(path, 4), tmp_path, frames="ends")
    for cell in done.cells:
        outputs = cell.get("outputs", [])
        assert [out.text for out in outputs if out.get("name") == "stderr"] == []
        assert "np.False_" not in str(outputs) and "'False'" not in str(outputs), cell.source
    code = [cell for cell in done.cells if cell.cell_type == "code"]
    live = [out for cell in code for out in cell.outputs if FRAMES in out.get("data", {})]
    assert bool(live) == any("explore(" in cell.source for cell in code)
    starts = sum(c.metadata.get("slideshow") == {"slide_type": "slide"} for c in done.cells)
    assert deck_html(done, tmp_path, []).count("<section") >= max(starts, 2)


@pytest.mark.sweep
def test_a_talk_that_borrowed_a_figure_by_running_its_chapter_still_runs(tmp_path):
    page = (RELEASED / "eadeff4" / "examples.md").read_text("utf-8")
    (code,) = re.findall(r"^```ipython\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    talk = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    done = execute(talk, course_folder(tmp_path / "copy"), frames="ends")
    assert FRAMES in done.cells[0].outputs[-1].data


def test_every_name_that_an_old_chapter_imports_is_there():
    cells = [cell for path in NOTEBOOKS for cell in nbformat.read(path, 4).cells]
    trees = [ast.parse(cell.source) for cell in cells if cell.cell_type == "code"]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    names = {}
    exec("\n".join(ast.unparse(n) for n in nodes if isinstance(n, ast.ImportFrom)), names)
    assert callable(names["backward_order"])


@every_release
def test_the_old_examples_run(release, tmp_path, monkeypatch):
    assert run_examples(RELEASED / release / "examples.md", tmp_path, monkeypatch) >= 4


@every_release
def test_a_half_worked_copy_is_upgraded(release, tmp_path):
    copy = shutil.copytree(RELEASED / release, tmp_path / "copy")
    worked = copy / "03_polynomial_overfitting.ipynb"
    mine = worked.read_bytes().replace(b"return None", b"return 0")
    worked.write_bytes(mine)
    course_folder(copy)
    fresh = course_folder(tmp_path / "fresh")
    assert worked.read_bytes() == mine
    for name in chapter_names():
        current = worked.with_stem(f"{worked.stem}-new") if name == worked.name else copy / name
        if name == worked.name and not current.exists():  # that chapter has not changed since
            assert as_built(nbformat.read(worked, 4)) == as_built(nbformat.read(fresh / name, 4))
        else:
            assert content(nbformat.read(current, 4)) == content(nbformat.read(fresh / name, 4))
    assert not any(is_edited(nbformat.read(path, 4)) for path in NOTEBOOKS)
