"""Running notebooks, and writing their files."""

import _thread
import json
import os
import re
import signal
import stat
import subprocess
import sys
import threading
import time
from pathlib import Path

import nbformat
import pytest
from browser import require_chromium
from exports import contents, read, save
from jupyter_client.manager import AsyncKernelManager
from nbclient.output_widget import OutputWidget
from nbformat.v4 import new_code_cell, new_notebook

from seminar_tools.export import ExportError, export, sources
from seminar_tools.export.execute import Run, execute
from seminar_tools.export.folder import LEDGER, Folder
from seminar_tools.export.offline import parse
from seminar_tools.export.pages import sections
from seminar_tools.export.workers import side_by_side

EXPLORE = "from seminar_helpers.figures import explore\n"
PICTURE = "![a dot](data:image/png;base64,AAAA)"
LEAVE_A_TRACE = "import pathlib\npathlib.Path('ran').touch()"
# Prints a page's sections, as a browser might, and then does as it is told.
STAND_IN = """
import sys, time, urllib.request
pdf = next(word for word in sys.argv if word.startswith("--print-to-pdf=")).partition("=")[2]
page = urllib.request.urlopen(sys.argv[-1]).read().split(b"<!-- sections -->")[1]
with open(pdf, "wb") as file:
    file.write(b"%PDF" + page.split(b"<!--")[0])
    file.flush()
    {halfway}
    file.write(b"%%EOF\\n")
{afterwards}
"""


@pytest.fixture
def stand_in(monkeypatch):
    def use(halfway="pass", afterwards=""):
        def start(command, **options):
            script = STAND_IN.format(halfway=halfway, afterwards=afterwards)
            started.append(popen([sys.executable, "-S", "-c", script, *command[1:]], **options))
            return started[-1]

        monkeypatch.setattr(subprocess, "Popen", start)
        return started

    popen, started = subprocess.Popen, []
    monkeypatch.setenv("SEMINAR_BROWSER", sys.executable)
    return use


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Three chapters, which count as released as they stand."""
    monkeypatch.setattr(sources, "chapter_names", lambda: [path.name for path in chapters])
    monkeypatch.setattr(sources, "released", lambda name, _: (tmp_path / name).read_bytes())
    japanese = {"seminar": {"language": "ja"}}
    chapters = [
        save(tmp_path / "00 序 #1.ipynb", "# 序 &lt;b&gt;\n[on](01_b.ipynb)", **japanese),
        save(tmp_path / "01_b.ipynb", "# B", f"## Old\n{PICTURE}\n{PICTURE}", **japanese),
        save(tmp_path / "02_c.ipynb", "# C", "## Other", **japanese),
    ]
    return chapters


@pytest.mark.parametrize("frames", ["ends", pytest.param(None, marks=pytest.mark.sweep)])
def test_a_copy_runs_in_this_python(tmp_path, monkeypatch, frames):
    other = tmp_path / "kernels/python3/kernel.json"
    other.parent.mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "", "language": ""}
    other.write_text(json.dumps(spec), "utf-8")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    monkeypatch.setenv("SEMINAR_FRAMES", "all")
    source = (
        "import os, sys\nprint(sys.executable, os.getcwd(), os.getenv('SEMINAR_FRAMES'), sep='|')"
    )
    kernelspec = {"name": "elsewhere", "display_name": "Elsewhere"}
    notebook = new_notebook(cells=[new_code_cell(source)], metadata={"kernelspec": kernelspec})

    (cell,) = execute(notebook, tmp_path, frames).cells
    python, folder, asked = cell.outputs[0].text.strip().split("|")
    assert Path(python) == Path(sys.executable) and tmp_path.samefile(folder)
    assert asked == str(frames)
    assert cell.metadata == {}
    assert notebook.cells[0].outputs == []


def test_a_cell_tagged_to_fail_stops_the_build_but_not_an_export(tmp_path, monkeypatch, capsys):
    tagged = new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]})
    notebook = new_notebook(cells=[tagged, new_code_cell("import time\ntime.sleep(0.5)")])
    with pytest.raises(ValueError, match=r"Cell 1 \(1 / 0\) failed: ZeroDivisionError"):
        execute(notebook, tmp_path, None)

    nbformat.write(notebook, path := tmp_path / "talk.ipynb")
    before = path.read_bytes()
    monkeypatch.setattr("seminar_tools.export.execute.LONG", 0.2)
    (deck,) = export([path], tmp_path)
    assert "ZeroDivisionError" in sections(read(deck)).text
    assert "talk.ipynb: Cell 2 (import time) is still running" in capsys.readouterr().err
    assert path.read_bytes() == before


@pytest.mark.sweep
@pytest.mark.parametrize(
    "source, message",
    [
        ("x = 1\nraise OSError('two\\nlines')", r"\(x = 1\) failed: OSError: two lines\. "),
        ("import os\nos._exit(1)", r"\(import os\) failed: Python stopped\. "),
        ("%no_such_magic", r".*failed: UsageError"),
        (
            EXPLORE + "explore(lambda ax, a, b: None, a=range(1000), b=range(100))",
            r".*100,000 frames.*deck=\{'a'",
        ),
    ],
)
def test_a_failing_cell_is_named_and_the_earlier_deck_is_kept(tmp_path, source, message):
    export([save(tmp_path / "talk.ipynb", "# Earlier")], tmp_path, run=False)
    notebook = save(tmp_path / "talk.ipynb", "# Title", source)
    before = contents(tmp_path)
    with pytest.raises(ExportError, match=rf"talk.ipynb: Cell 2 {message}"):
        export([notebook], tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.sweep
def test_a_kernel_on_ports_is_encrypted_and_nothing_warns(tmp_path):
    """As on Windows. Elsewhere, a long temporary folder rules out socket files."""
    if not AsyncKernelManager().has_trait("transport_encryption"):
        pytest.skip("this jupyter_client cannot encrypt")
    (long := tmp_path / ("t" * 60)).mkdir()
    source = "from ipykernel import get_connection_info as info\nc = info(unpack=True)\n"
    source += "print(c['transport'], 'curve_secretkey' in c)"
    command = [
        sys.executable,
        "-m",
        "seminar_tools",
        "slides",
        save(tmp_path / "発表 😀.ipynb", source),
    ]
    env = os.environ | {"TMPDIR": str(long), "PYTHONIOENCODING": "cp932"}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, check=True)
    assert "warning" not in done.stderr.decode("cp932").lower()
    assert "発表" in done.stdout.decode("cp932")
    assert sections(read(tmp_path / "slides/発表 😀.html")).select("pre.text")[0].text == "tcp True"


@pytest.mark.parametrize("moment", ["starting", pytest.param("running", marks=pytest.mark.sweep)])
def test_ctrl_c_ends_the_kernel_quietly(tmp_path, monkeypatch, capfd, caplog, moment, request):
    # A test run that a shell has put in the background starts with Ctrl-C ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    start, processes = AsyncKernelManager.start_kernel, []

    def press():
        while moment == "running" and not (tmp_path / "ran").exists():
            time.sleep(0.05)
        _thread.interrupt_main()

    async def start_and_press(kernel, **options):
        await start(kernel, **options)
        processes.append(kernel.provisioner.process)
        threading.Thread(target=press, daemon=True).start()

    monkeypatch.setattr(AsyncKernelManager, "start_kernel", start_and_press)
    notebook = save(tmp_path / "talk.ipynb", f"{LEAVE_A_TRACE}\nimport time\ntime.sleep(600)")
    with pytest.raises(KeyboardInterrupt):
        export([notebook], tmp_path)
    assert processes[0].poll() is not None
    assert "Traceback" not in capfd.readouterr().err and caplog.text == ""
    assert not (tmp_path / "talk.html").exists()


def test_jobs_run_side_by_side_and_the_first_failure_stops_the_rest(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    both, begun = threading.Barrier(2, timeout=30), []

    def job(item, stop):
        begun.append(item)
        both.wait()
        raise OSError("stopped" if item == "slow" and stop.wait(30) else item)

    with pytest.raises(OSError, match="bad"):
        side_by_side(job, ["slow", "bad", "never"])
    assert sorted(begun) == ["bad", "slow"]


def test_a_course(course, tmp_path):
    out = tmp_path / "new/slides"
    written = export(course, out, course=True, run=False)
    stems = [path.stem for path in course]
    assert [path.stem for path in written] == [*stems, "index"]
    assert sorted(out.iterdir()) == sorted([*written, out / LEDGER])

    def links(path):
        return [(link["href"], link.text) for link in parse(read(path)).select("a")]

    index = ("index.html", "章の一覧")
    assert links(written[0]) == [("01_b.html", "on"), index, ("01_b.html", "次の章 →")]
    assert links(written[2]) == [index]
    assert links(out / "index.html") == [
        ("00%20%E5%BA%8F%20%231.html", "序 <b>"),
        ("01_b.html", "B"),
        ("02_c.html", "C"),
    ]
    (plain := out / "plain").touch()
    assert {stat.S_IMODE(path.stat().st_mode) for path in written} == {
        stat.S_IMODE(plain.stat().st_mode)
    }


@pytest.mark.parametrize("kind", ["slides", "handout"])
def test_a_chapters_other_formats_follow_it(course, tmp_path, stand_in, kind):
    stand_in()
    out = tmp_path / "out"
    export(course, out, kind=kind, course=True, run=False, pdf=True, markdown=kind == "handout")
    course[0].unlink()
    save(course[1], "# New", f"## One picture\n{PICTURE}", seminar={"language": "ja"})

    export([course[1]], out, kind=kind, run=False)
    for end in (".pdf", *([".md", ".zenn.md", ".hackmd.md"] if kind == "handout" else [])):
        assert "New" in read(out / f"01_b{end}") and "Old" not in read(out / f"01_b{end}")
        assert f"01_b{end}" in read(out / "index.html")
    assert list(out.rglob("figure-02*")) == []
    assert 'href="02_c.html" rel="next"' in read(out / "01_b.html")


def test_a_notebook_exported_alone_joins_the_index_in_its_place(course, tmp_path):
    out = tmp_path / "out"
    export(course, out, course=True, run=False)
    for stem in ("lasso", "route", "01_more", "route-60"):
        export([save(tmp_path / f"{stem}.ipynb", f"# {stem}")], out, run=False)
    titles = [link.text for link in parse(read(out / "index.html")).select("a")]
    assert titles == ["60 分の発表", "90 分の発表", "序 <b>", "B", "01_more", "C", "lasso"]
    assert 'href="02_c.html" rel="next"' in read(out / "01_more.html")
    assert 'rel="next">' not in read(out / "route.html")
    with pytest.raises(ExportError, match="Both the course's index and"):
        export([save(tmp_path / "index.ipynb", "# Mine")], out, run=False)


@pytest.mark.parametrize("name", ["talk.pdf", "talk.md"])
def test_an_annotated_file_is_neither_replaced_nor_left_to_go_stale(tmp_path, stand_in, name):
    stand_in()
    talk = [save(tmp_path / "talk.ipynb", "# Talk")]
    export(talk, tmp_path, kind="handout", run=False, pdf=True, markdown=True)
    for path in (tmp_path / "talk.zenn.md", tmp_path / "talk.hackmd.md"):
        path.unlink()
    (tmp_path / name).write_bytes(b"annotated")
    before = contents(tmp_path)
    with pytest.raises(ExportError, match=f"holds {name}, which"):
        export(talk, tmp_path, kind="handout", run=False)
    assert contents(tmp_path) == before


def test_a_ledger_that_a_full_disk_cut_short_anywhere_disowns_nothing(tmp_path):
    first = Folder(tmp_path, "slides")
    first.write("a.html", b"a")
    sound = (tmp_path / LEDGER).read_bytes()
    first.write("発表.html", b"b")
    whole = (tmp_path / LEDGER).read_bytes()
    for length in range(len(sound), len(whole)):
        (tmp_path / "発表.html").unlink()  # its line is written first
        (tmp_path / LEDGER).write_bytes(whole[:length])
        Folder(tmp_path, "slides").write("発表.html", b"b")
        assert all(map(Folder(tmp_path, "slides").made, ["a.html", "発表.html"]))


def test_a_file_saved_during_the_long_work_is_not_replaced(tmp_path, monkeypatch):
    def render_slowly(*arguments):
        (tmp_path / "talk.html").write_bytes(b"mine")
        return "a page"

    monkeypatch.setattr("seminar_tools.export.writing.chapter_html", render_slowly)
    with pytest.raises(ExportError, match="holds talk.html"):
        export([save(tmp_path / "talk.ipynb", "# Talk")], tmp_path, run=False)
    assert (tmp_path / "talk.html").read_bytes() == b"mine"


def test_a_chapter_of_the_other_edition_is_kept_out_of_the_course(course, tmp_path):
    export(course, tmp_path / "out", course=True, run=False)
    english = save(tmp_path / "en" / "01_b.ipynb", "# B", seminar={"language": "en"})
    before = contents(tmp_path / "out")
    with pytest.raises(ExportError, match="is in 'ja', but .*01_b.ipynb is in 'en'"):
        export([english], tmp_path / "out", run=False)
    assert contents(tmp_path / "out") == before


@pytest.mark.parametrize(
    "name",
    [
        "index.html",
        "01_b.html",
        "01_b.pdf",
        "01_b.md",
        "01_b.zenn.md",
        "01_b_pictures/figure-07.png",
        "01_b_pictures",
    ],
)
def test_a_readers_file_is_never_replaced(course, tmp_path, stand_in, name):
    save(course[0], f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(ExportError, match=f"holds {name}, which"):
        export(course, tmp_path, kind="handout", course=True, pdf=True, markdown=True)
    assert contents(tmp_path) == before


def test_an_edited_export_is_a_readers_file_and_a_deck_is_no_handout(tmp_path):
    talk = [save(tmp_path / "talk.ipynb", "# Talk")]
    (tmp_path / "talk.pdf").write_bytes(b"mine")
    export(talk, tmp_path, kind="handout", markdown=True, run=False)
    with pytest.raises(ExportError, match="holds talk.html"):
        export(talk, tmp_path, run=False)
    (tmp_path / "talk.md").write_bytes(b"edited")
    with pytest.raises(ExportError, match="holds talk.md"):
        export(talk, tmp_path, kind="handout", markdown=True, run=False)
    assert (tmp_path / "talk.pdf").read_bytes() == b"mine"


def test_mistakes_are_refused_before_anything_runs(tmp_path, monkeypatch):
    good = save(tmp_path / "talk.ipynb", LEAVE_A_TRACE)
    r = {"name": "ir", "display_name": "R", "language": "R"}
    for name, content in {"a.py": "x = 1", "b.ipynb": "[]", "c.ipynb": "{}"}.items():
        (tmp_path / name).write_text(content, "utf-8")
    mistakes = [
        (save(tmp_path / "other/Talk.ipynb"), "Both .*talk.ipynb and .*Talk.ipynb"),
        (save(tmp_path / "r.ipynb", kernelspec=r), "a notebook in R"),
        (tmp_path / "gone.ipynb", "Cannot read .*gone.ipynb"),
        (tmp_path / "other", "Cannot read .*other"),
        *[(tmp_path / name, "not a Jupyter notebook") for name in ("a.py", "b.ipynb", "c.ipynb")],
    ]
    for path, message in mistakes:
        with pytest.raises(ExportError, match=message):
            export([good, path], tmp_path / "out")
    with pytest.raises(ExportError, match="Cannot write to .*a.py"):
        export([good], tmp_path / "a.py")

    monkeypatch.setenv("SEMINAR_PYODIDE", "nowhere")
    with pytest.raises(ExportError, match="SEMINAR_PYODIDE"):
        export([good], tmp_path / "out", kind="handout")
    monkeypatch.delenv("SEMINAR_BROWSER", raising=False)
    monkeypatch.setattr("shutil.which", lambda name: None)
    with pytest.raises(ExportError, match="needs Chrome or Chromium"):
        export([good], tmp_path / "out", pdf=True)
    assert not (tmp_path / "ran").exists() and not (tmp_path / "out").exists()


def test_a_browser_that_never_exits_is_ended_and_one_that_fails_is_reported(tmp_path, stand_in):
    talk = [save(tmp_path / "talk.ipynb", "# Talk")]
    started = stand_in(halfway="time.sleep(0.3)", afterwards="time.sleep(600)")
    _, pdf = export(talk, tmp_path, pdf=True, run=False)
    earlier = pdf.read_bytes()
    assert earlier.endswith(b"%%EOF\n") and started[0].poll() is not None

    stand_in(halfway="sys.exit('out of ink')")
    with pytest.raises(ExportError, match="Could not print .*: out of ink"):
        export(talk, tmp_path, pdf=True, run=False)
    assert pdf.read_bytes() == earlier


@pytest.mark.sweep
def test_the_pdf_has_a_page_for_each_slide(tmp_path):
    require_chromium()
    cells = "# Title\n[b](b.ipynb)", "## Long\n" + "- item\n" * 80, r"## Maths $\text{係数}$"
    export([save(tmp_path / "b.ipynb", "# B")], tmp_path / "out", run=False)
    _, pdf = export(
        [save(tmp_path / "a #1 発表.ipynb", *cells)], tmp_path / "out", pdf=True, run=False
    )
    content = pdf.read_bytes()
    assert re.findall(rb"/MediaBox \[0 0 (\d+) (\d+)\]", content) == [(b"960", b"540")] * 3
    assert b"IPAexGothic" in content and b"file:" not in content
    assert len(list(pdf.parent.iterdir())) == 4


@pytest.mark.sweep
def test_a_reply_that_comes_while_an_output_widget_is_answered_is_not_missed(tmp_path, monkeypatch):
    def send_late(widget, *message):
        time.sleep(0.5)  # as on a busy machine: the kernel's reply is there first
        send(widget, *message)

    send, stop = OutputWidget.send, threading.Event()
    monkeypatch.setattr(OutputWidget, "send", send_late)
    source = "import ipywidgets\nwith ipywidgets.Output():\n    display(1)"
    notebook = new_notebook(cells=[new_code_cell(source), new_code_cell("print('done')")])
    (watchdog := threading.Timer(40, stop.set)).start()
    try:
        assert Run(tmp_path, None)(notebook, stop).cells[1].outputs[0].text == "done\n"
    finally:
        watchdog.cancel()
