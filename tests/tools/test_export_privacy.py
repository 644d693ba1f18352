"""A reader's own work is published only where they have said so."""

import shlex
import shutil
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest
from exports import code, contents, printed, read, save, shown, slides, text
from nbformat.v4 import new_notebook, new_output

from seminar_helpers import locations
from seminar_helpers.mime import FOR_EXPORT
from seminar_tools.__main__ import main
from seminar_tools.course import course_folder, edition
from seminar_tools.export.folder import LEDGER
from seminar_tools.export.offline import parse
from seminar_tools.fingerprint import fingerprint

RELEASED = Path(__file__).parents[1] / "released"
OWN_DATA = "10_your_own_data.ipynb"
SECRET = "Hanako Himitsu"
WAYS_IN = [
    "load_table('staff.csv', 'pay')",
    "pd.read_excel('staff.xlsx')",
    "pd.read_clipboard()",
    "pl.scan_parquet('staff.parquet').collect()",
    "pq.ParquetFile('staff.parquet')",
    "loadmat('staff.mat')",
    "h5py.File('staff.h5')",
    "xr.open_dataset('staff.nc')",
    "np.memmap('staff.bin')",
    "duckdb.sql('from staff.csv')",
    "session.query(Staff).all()",
    "sheet.get_all_records()",
    "fileinput.input('staff.txt')",
    "from lab_tools import staff",
    "%load staff.py",
    "%store -r staff",
    "rows = !cat staff.csv",
    "os.environ['STAFF']",
    "os.listdir()",
    f"staff = {{'{SECRET}': 310}}",
    "staff",  # from a cell that has since been deleted
]


def release(version):
    """A small course, in place of ours."""
    for language in ("en", "ja"):
        folder = edition(locations.NOTEBOOKS, language)
        folder.mkdir(parents=True, exist_ok=True)
        for stem in ("00_a", "01_b", "route-60", "my_chapter"):
            cells = [text(f"# {stem} {language} {version}"), code("import os\nprint(os.listdir())")]
            notebook = new_notebook(cells=cells)
            notebook.metadata.seminar = {"language": language, "fingerprint": fingerprint(notebook)}
            nbformat.write(notebook, folder / f"{stem}.ipynb")


@pytest.fixture
def copy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(locations, "IN_CHECKOUT", False)
    monkeypatch.setattr(locations, "NOTEBOOKS", tmp_path / "released")
    release("first")
    return course_folder()


@pytest.fixture
def seminar(capsys):
    """Run a command on stored outputs, and return the closing lists by their headings."""

    def run(*words):
        assert main([*map(str, words), "--no-run"]) == 0
        parts = [part.splitlines() for part in capsys.readouterr().out.split("\n\n")[1:]]
        return {part[0]: [line.strip() for line in part[1:]] for part in parts}

    return run


def under(words, lists):
    return [line for heading, lines in lists.items() if words in heading for line in lines]


def add(path, *sources):
    """Add cells whose outputs are private."""
    notebook = nbformat.read(path, 4) if path.exists() else new_notebook()
    notebook.cells += [code(source, printed(SECRET)) for source in sources]
    nbformat.write(notebook, path)
    return path


def leaks(folder):
    files = contents(Path(folder))
    assert files
    return sorted(path.name for path, data in files.items() if SECRET.encode() in data)


def linked(folder):
    links = parse(read(Path(folder, "index.html"))).select("li a")
    return [unquote(link["href"]) for link in links]


def test_no_way_of_getting_data_in_gets_it_published(copy, seminar):
    add(copy / "01_b.ipynb", *WAYS_IN)
    own = [add(copy / f"02_own{i:02}.ipynb", way) for i, way in enumerate(WAYS_IN)]
    lists = seminar("handout", "--markdown")
    assert leaks("handout") == []
    assert "01_b en first" in read(Path("handout/01_b.html"))
    commands = [shlex.split(line.replace("\\", "/")) for line in under("not published", lists)]
    assert [Path(words[2]) for words in commands] == [copy / "01_b.ipynb", *own]


def test_a_talk_is_the_readers_however_it_gets_its_data(copy, seminar):
    talk = add(copy / "route-60.ipynb", "Image.open('logo.png')", *WAYS_IN)
    lists = seminar("slides")
    assert leaks("slides") == ["route-60.html"]
    assert list(lists.values()) == [[str(talk)]]


def test_only_what_is_the_readers_is_listed_and_nothing_else_is_read(copy, seminar):
    (copy / "00_a.ipynb").write_text("<<<<<<< HEAD")
    shutil.copy(copy / "01_b.ipynb", copy / "01_b-Copy1.ipynb")
    add(copy / "Untitled.ipynb", "staff")
    add(copy / ".hidden.ipynb", "staff")
    commands = under("not published", seminar("slides", copy))
    assert [Path(line.split()[-1].strip("'")).stem for line in commands] == ["00_a", "Untitled"]
    assert linked("slides") == ["route-60.html", "00_a.html", "01_b.html"]


@pytest.mark.parametrize("name", ["01_b.ipynb", "route-60.ipynb"])
def test_outputs_are_not_published_once_the_edit_behind_them_is_undone(name, copy, seminar):
    notebook = nbformat.read(copy / name, 4)
    notebook.cells[1].outputs = [printed(SECRET)]
    nbformat.write(notebook, copy / name)
    seminar("slides")
    assert leaks("slides") == []


def test_the_command_that_is_offered_publishes_that_notebook(copy, seminar):
    add(copy / "ja" / "Ada's $HOME (1) 分析.ipynb", "staff")
    lists = seminar("handout", "--lang", "ja", "--markdown", "-o", "for us")
    assert "01_b ja first" in read(Path("for us/01_b.html")) and leaks("for us") == []
    (command,) = under("コマンド", lists)
    program, *words = shlex.split(command)
    assert program == "seminar" and under("書き出しました", seminar(*words))
    assert "Ada's $HOME (1) 分析.md" in set(leaks("for us")) & set(linked("for us"))


@pytest.mark.parametrize("stem", ["01_b", "route-60"])
def test_a_readers_page_stays_until_they_delete_it_and_a_released_one_follows(stem, copy, seminar):
    seminar("slides")
    seminar("slides", add(copy / f"{stem}.ipynb", "staff"))
    page = Path("slides", f"{stem}.html")
    theirs = page.read_bytes()
    (copy / f"{stem}.ipynb").unlink()
    release("second")
    assert under("already in", seminar("slides")) == [page.name]
    assert page.read_bytes() == theirs and "second" in read(Path("slides/00_a.html"))

    page.unlink()
    assert under("already in", seminar("slides")) == []
    assert f"{stem} en second" in read(page)


def test_a_page_that_was_published_once_does_not_take_up_later_edits(copy, seminar):
    own = save(copy / "own.ipynb", "# Own")
    seminar("slides", own)
    add(own, "staff")
    lists = seminar("slides")
    assert leaks("slides") == [] and under("already in", lists) == ["own.html"]


def test_the_index_lists_all_that_the_folder_holds(copy, seminar):
    for stem in ("moved", "posted"):
        seminar("handout", save(copy / f"{stem}.ipynb", f"# Title of {stem}"), "--markdown")
        (copy / f"{stem}.ipynb").unlink()
    for name in ("moved.md", "moved.zenn.md", "moved.hackmd.md", "posted.html", "posted.zenn.md"):
        Path("handout", name).unlink()
    Path("handout/by hand.html").write_bytes(b"\xff no title")
    kept = under("already in", seminar("handout"))
    assert kept == ["by hand.html", "moved.html", "posted.hackmd.md, posted.md"]
    assert linked("handout")[3:] == ["by hand.html", "moved.html", "posted.md", "posted.hackmd.md"]
    assert "Title of moved" in read(Path("handout/index.html"))


def test_no_page_of_an_earlier_release_is_taken_for_a_released_one(copy, seminar):
    """Its ledger does not say whose notebook a page was made from."""
    seminar("slides")
    ledger = Path("slides", LEDGER)
    lines = [line for line in read(ledger).splitlines() if line.startswith("slides ")]
    ledger.write_text("\n".join(lines))
    release("second")
    assert under("already in", seminar("slides")) == ["route-60.html", "00_a.html", "01_b.html"]
    assert "first" in read(Path("slides/00_a.html")) and len(linked("slides")) == 3


def test_an_edited_chapter_is_not_run_and_the_released_one_runs_elsewhere(copy, seminar):
    for name in ("00_a.ipynb", "route-60.ipynb"):
        (copy / name).unlink()
    (copy / f"{SECRET}.csv").touch()
    add(copy / "01_b.ipynb", "raise SystemError")
    assert main(["slides", str(copy)]) == 0
    assert leaks("slides") == [] and "[]" in read(Path("slides/01_b.html"))


@pytest.mark.parametrize("release, language", [("f250bd6", "en"), ("eadeff4", "ja")])
def test_chapter_10_gives_way_to_the_released_one(release, language, tmp_path, seminar):
    folder = edition(tmp_path, language)
    folder.mkdir(exist_ok=True)
    shutil.copy(edition(RELEASED / release, language) / OWN_DATA, folder)
    add(folder / OWN_DATA, "FILE = 'staff.csv'")
    seminar("handout", folder, "-o", tmp_path / "out")
    assert leaks(tmp_path / "out") == []
    assert f'lang="{language}"' in read(tmp_path / "out/10_your_own_data.html")


def test_a_named_analysis_shows_no_left_out_column_in_its_code_and_no_stray_error():
    account = shown({"text/plain": "x"}, metadata={FOR_EXPORT: {"hide_in_code": ["e.mail"]}})
    error = new_output("error", ename="TableError", evalue=SECRET, traceback=[SECRET])
    (slide,) = slides(code("""f(["e.mail", 'e.mail', "exmail"])"""), code("", account, error))
    assert [pre.text for pre in slide.select("pre")] == [
        """f(["…", '…', "exmail"])""",
        "x",
        "TableError: …",
    ]
