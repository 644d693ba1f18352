"""The course as a reader meets it: `seminar lab`, a real browser, mouse, keys and fingers."""

import json
import re
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

import chapters
import nbformat
import pytest
from browser import chromium
from lab import (
    COUNT_LIVE_FIGURES,
    FIGURE,
    SETTINGS,
    do,
    jupyterlab,
    open_notebook,
    run_all,
    scroller,
    wait_for_kernel,
)
from links import URL_PUNCTUATION, links_of
from nbformat import v4
from PIL import Image
from playwright.sync_api import expect

from seminar_helpers.figures.widget import STYLE, line_of_help
from seminar_tools.fingerprint import is_edited

expect.set_options(timeout=30_000)
NAMES = [f"{source.stem}.ipynb" for source in chapters.SOURCES]
BROKEN = (
    ".jp-OutputArea-output:is([data-mime-type$='stderr'], [data-mime-type$='error']),"
    "mjx-merror, .jupyter-widgets-error-widget"
)
PICTURE_SAYS = """(image, expected) => {
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    pen.drawImage(image, -image.naturalWidth / 2, -image.naturalHeight / 2);
    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)].join() == expected.join();
}"""
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session?.kernel"
NAME_IN_FRONT = "jupyterapp.shell.currentWidget.title.label"
HALF_WRITTEN = v4.new_code_cell("def f(:", metadata={"tags": ["raises-exception"]})
TEXT = v4.new_markdown_cell("\n\n".join(["A line of the lesson."] * 40))


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    # As in JupyterLab 4.5, a widget's events come on a thread of their own.
    subshells = {"apputils-extension/kernels-settings": {"commsOverSubshells": "perCommTarget"}}
    with jupyterlab(tmp_path_factory.mktemp("lab"), settings=SETTINGS | subshells) as description:
        yield description


@pytest.fixture
def write(server):
    """Saves a chapter of these cells, of which a string is code."""

    def written(name, *cells, language="en"):
        cells = [v4.new_code_cell(c) if isinstance(c, str) else c for c in cells]
        cells = [nbformat.from_dict(c | {"id": f"c{i}"}) for i, c in enumerate(cells)]
        metadata = chapters.notebook(chapters.SOURCES[0], language).metadata
        notebook = v4.new_notebook(cells=cells, metadata=metadata)
        nbformat.write(notebook, Path(server["root_dir"]) / name)

    return written


@pytest.fixture
def lesson(browser, server, write, request):
    """Opens a chapter of these cells."""

    @contextmanager
    def opened(*cells, language="en", **options):
        name = f"{request.node.originalname}.ipynb"
        if cells:
            write(name, *cells, language=language)
        with open_notebook(browser, server, name, **options) as page:
            page.set_default_timeout(60_000)
            yield page

    return opened


def shows(page, *colour):
    image = page.get_by_role("img", name="One colour.").element_handle()
    page.wait_for_function(f"a => ({PICTURE_SAYS})(...a)", arg=[image, colour], timeout=30_000)


def in_kernel(page, code, wait=True):
    """Run code as a cell would, and require that it succeeds."""
    run = KERNEL + ".requestExecute({code})"
    page.evaluate(f"code => {{ window.reply = {run}.done }}", code)
    if wait:
        assert (reply := page.evaluate("reply")["content"])["status"] == "ok", reply["evalue"]


def button(page, name):
    return page.locator(".live-figure button", has_text=name)


def cells_of(page):
    page.wait_for_timeout(1100)  # JupyterLab waits a second for the rest of a shortcut
    cells = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
    return [(cell["cell_type"], cell["source"]) for cell in cells]


def is_a_still_picture(page):
    expect(page.locator(".still-help")).to_be_visible()
    expect(page.locator(".jp-RenderedImage img")).to_be_visible()
    expect(page.locator(".jp-OutputArea-child:visible")).to_have_count(2)


def test_a_first_sitting(lesson):
    exercise = 'check("polynomial", lambda x, t, M: np.polyfit(x, t, M)[::-1])'
    with lesson(exercise, HALF_WRITTEN, TEXT, FIGURE, TEXT) as page:
        do(page, "notebook:run-cell")
        expect(page.locator(".jp-OutputArea").first).to_contain_text("✓")
        scroller(page).evaluate("e => e.scrollTop = 400")
        assert run_all(page) == 1
        assert scroller(page).evaluate("e => e.scrollTop") == pytest.approx(400, abs=200)
        shows(page, 10, 7, 0)
        expect(page.locator(".still-help")).to_be_hidden()

        readout = page.locator(".live-figure .readout").first
        page.locator(".widget-slider .widget-label").click()
        expect(page.locator(".noUi-handle")).to_be_focused()
        page.keyboard.press("ArrowRight")
        button(page, "New sample").click()
        page.get_by_label("<b>$x$").click()
        button(page, "two").click()
        shows(page, 11, 8, 6)
        expect(page.locator(".live-figure")).to_contain_text("種類")
        before = cells_of(page)
        readout.click()
        page.keyboard.type("m7\n7")
        expect(readout).to_have_text("11")
        assert cells_of(page) == before

        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        expect(page.locator(".still-help")).to_be_visible()
        expect(page.locator(".live-figure")).to_be_hidden()


@pytest.mark.sweep
def test_every_control_by_keyboard_and_by_touch(lesson):
    with lesson(FIGURE, has_touch=True) as page:
        run_all(page)
        button(page, "Play").focus()
        slider, sample, box, word = ["ArrowRight"], ["Enter", "Space"], ["Space"], ["Tab", "Enter"]
        for key in ["Tab", *slider, "Tab", *sample, "Tab", *box, "Tab", *box, "Tab", *word]:
            page.keyboard.press(key)
        shows(page, 11, 9, 7)
        button(page, "Play").press("Enter")
        shows(page, 15, 9, 7)

        button(page, "New sample").tap()  # wraps round
        page.get_by_label("a", exact=True).tap()
        button(page, "one").tap()
        page.locator(".noUi-base").tap(position={"x": 2, "y": 1})
        shows(page, 10, 7, 2)
        button(page, "Play").tap()
        shows(page, 15, 7, 2)


@pytest.mark.sweep
def test_play_shows_every_step_of_a_slow_figure_and_can_be_paused(lesson):
    japanese = 'from seminar_helpers import set_language; set_language("ja")'
    with lesson(japanese, FIGURE) as page:
        run_all(page)
        in_kernel(page, "delay = 1.5")  # slower than Play's pace
        button(page, "再生").click()
        for step in (11, 12, 13):
            page.locator(f".noUi-handle[aria-valuenow='{step - 10}.0']").wait_for()
            page.wait_for_timeout(300)
            assert page.locator(".live-figure img").evaluate(PICTURE_SAYS, [step, 7, 0])
        button(page, "一時停止").click()
        expect(button(page, "再生")).to_be_visible()
        stopped = page.locator(".readout").first.inner_text()
        page.wait_for_timeout(3000)
        assert page.locator(".readout").first.inner_text() == stopped
        in_kernel(page, f"assert drawn == list(range(10, {stopped} + 1)), drawn")


@pytest.mark.sweep
def test_a_figure_waits_for_a_running_cell_and_fades_meanwhile(lesson):
    with lesson(FIGURE) as page:
        run_all(page)
        in_kernel(page, "time.sleep(6); during = list(drawn)", wait=False)
        page.get_by_label("a", exact=True).click()
        expect(page.locator(".live-figure img")).to_have_css("opacity", "0.2")
        shows(page, 10, 7, 1)
        expect(page.locator(".live-figure img")).to_have_css("opacity", "1")
        in_kernel(page, "assert during == [10], during")


@pytest.mark.sweep
def test_without_its_kernel_a_figure_is_a_still_picture(lesson):
    with lesson(FIGURE) as page:
        run_all(page)
        do(page, "docmanager:save")
        in_kernel(page, "import os; os._exit(1)", wait=False)
        page.locator(".jp-Dialog .jp-mod-accept").click()  # "it will restart automatically"
        is_a_still_picture(page)
        wait_for_kernel(page)
        run_all(page)
        expect(page.locator(".still-help")).to_be_hidden()
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        is_a_still_picture(page)
    with lesson() as page:  # reopened
        page.get_by_text("Error displaying widget").wait_for(state="attached")
        is_a_still_picture(page)


def shortcuts(page):
    """Every shortcut that JupyterLab has in a notebook, but the two that run a cell."""
    bindings = page.evaluate("jupyterapp.commands.keyBindings")
    chords = {tuple(b["keys"]) for b in bindings if re.search("Notebook|undoer", b["selector"])}
    chords -= {("Shift Enter",), ("Ctrl Enter",), ()}
    keys = [key for chord in sorted(chords) for key in chord if key]
    return [key.replace("Ctrl", "Control").replace(" ", "+") for key in keys]


@pytest.mark.sweep
def test_no_key_pressed_at_a_figure_edits_the_notebook(lesson):
    with lesson("1", FIGURE, "2") as page:
        run_all(page)
        before, keys = cells_of(page), shortcuts(page)
        assert {"M", "X", "Enter", "Control+Shift+ArrowUp"} <= set(keys)
        for place in (".widget-label", ".noUi-base", "button", "input", ":scope"):  # the picture
            page.locator(".cm-content").last.click()  # where the keys would otherwise go
            page.locator(".live-figure").locator(place).first.click()
            for key in keys:
                page.keyboard.press(key)
            assert cells_of(page) == before, place

        page.locator(".cm-content").last.click()
        button(page, "two").press("m")  # reached with no click
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        page.locator(".jp-RenderedImage img").click()
        page.keyboard.type("m7\n7")
        assert cells_of(page) == before

        page.keyboard.press("Shift+Enter")  # on to the next cell, where shortcuts work as ever
        expect(page.locator(".jp-Cell").last).to_be_focused()
        page.keyboard.press("m")
        assert cells_of(page) == [*before[:2], ("markdown", "2")]


@pytest.mark.sweep
def test_a_run_with_no_kernel_starts_one_or_erases_nothing(browser, tmp_path):
    cells = [v4.new_code_cell("1"), v4.new_code_cell(FIGURE)]
    metadata = chapters.notebook(chapters.SOURCES[0], "en").metadata
    with ExitStack() as first, ExitStack() as second, ExitStack() as tab:
        server = first.enter_context(jupyterlab(tmp_path))
        nbformat.write(v4.new_notebook(cells=cells, metadata=metadata), tmp_path / "course/a.ipynb")
        page = tab.enter_context(open_notebook(browser, server, "a.ipynb"))
        for command in ("run-all-cells", "run-cell"):
            do(page, "kernelmenu:shutdown")
            page.locator(".cm-content").last.click()
            do(page, f"notebook:{command}")
            shows(page, 10, 7, 0)

        first.close()
        page.wait_for_function(f"{KERNEL}?.connectionStatus != 'connected'")
        lost = page.locator(".jp-Dialog", has_text="Server Connection Error")  # JupyterLab's own
        page.add_locator_handler(lost, lambda: page.keyboard.press("Escape"), no_wait_after=True)
        do(page, "notebook:run-all-cells")
        expect(page.get_by_text("Nothing was run")).to_be_visible()
        page.keyboard.press("Escape")
        assert page.evaluate(COUNT_LIVE_FIGURES) == 1

        again = second.enter_context(jupyterlab(tmp_path, port=server["port"]))
        page.context.new_page().goto(f"{again['url']}login?token={again['token']}&next=/api")
        assert run_all(page) == 1
        button(page, "two").click()
        shows(page, 10, 7, 4)


@pytest.mark.sweep
def test_an_error_that_stops_the_run_is_brought_into_view(lesson):
    with lesson(HALF_WRITTEN, TEXT, "1 / 0", TEXT, "1", TEXT) as page:
        run_all(page)
        expect(page.locator(".jp-OutputArea", has_text="ZeroDiv")).to_be_in_viewport(ratio=0.9)


@pytest.mark.sweep
def test_a_figure_shows_once_in_an_editor_without_jupyterlabs_classes(browser):
    """The boxes are those of nbclassic. Each cell has its own picture, and only one is live."""

    def cell(*outputs):
        box = "<div class='output_area'><div class='output_subarea'>{}</div></div>"
        return f"<div class='output'>{''.join(map(box.format, outputs))}</div>"

    live, line = f"<p class='live-figure'>live</p><style>{STYLE}</style>", line_of_help()
    cells = [cell(live, "hidden", line["text/html"]), cell("printed", "still", line["text/html"])]
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content("".join(cells))
        shown = page.locator(".output_area:visible").all_inner_texts()
    assert [words.split()[0] for words in shown] == ["live", "printed", "still", "A"]


FIRST_CELL_IN_VIEW = """() => {
    const { node, widgets } = jupyterapp.shell.currentWidget.content;
    const top = node.getBoundingClientRect().top;
    return widgets.findIndex(cell => cell.node.getBoundingClientRect().bottom > top + 40);
}"""


@pytest.fixture(params=[{}, {"windowingMode": "full"}], ids=["default", "as in JupyterLab 4.2"])
def windowing(request, server):
    folder = Path(server["root_dir"]).parent / "settings/@jupyterlab/notebook-extension"
    folder.mkdir(exist_ok=True)
    (file := folder / "tracker.jupyterlab-settings").write_text(json.dumps(request.param))
    yield
    file.unlink()


@pytest.mark.sweep
def test_cells_out_of_view_lose_neither_the_place_nor_their_figures(windowing, browser, server):
    def scroll_to(part):
        """As a reader does, until it is on the screen."""
        for _ in range(200):
            if part.first.is_visible() and 0 < part.first.bounding_box()["y"] < 700:
                return
            scroller(page).evaluate("e => e.scrollBy(0, 300)")
            page.wait_for_timeout(100)
        pytest.fail(f"{part} never came into view")

    with open_notebook(browser, server, NAMES[3]) as page:
        answer = page.locator("details:has(img)")
        scroll_to(answer)
        answer.first.locator("summary").click()
        expect(answer.first.locator("img")).to_be_visible()
        assert 600 < answer.first.locator("img").bounding_box()["width"] < 1000
        scroller(page).evaluate("e => e.scrollBy(0, 2500)")
        page.wait_for_timeout(1000)
        place = page.evaluate(FIRST_CELL_IN_VIEW)
        do(page, "notebook:run-all-cells")
        page.wait_for_timeout(2000)
        assert place > 10 and page.evaluate(FIRST_CELL_IN_VIEW) == pytest.approx(place, abs=2)

        scroller(page).evaluate("e => e.scrollTop = 0")
        scroll_to(page.locator(".live-figure"))
        move_every_control(page, page.locator(".live-figure").first)
        scroller(page).evaluate("e => e.scrollTop = 0")
        page.wait_for_timeout(1000)
        do(page, "kernelmenu:shutdown")
        scroll_to(page.locator(".still-help"))
        expect(page.locator(".live-figure:visible")).to_have_count(0)


def pixels(image):
    image.evaluate("image => image.decode()")
    return Image.open(BytesIO(image.screenshot())).tobytes()


def move_every_control(page, figure):
    """Press an arrow key on each slider, and click each other control. Returns their names."""
    image, names = figure.locator("img"), []
    figure.scroll_into_view_if_needed()
    for control in figure.locator(".control").all():
        before, source = pixels(image), image.get_attribute("src")
        height = figure.bounding_box()["height"]
        handle = control.locator(".noUi-handle")
        if handle.count():
            at_end = handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemax")
            handle.press("ArrowLeft" if at_end else "ArrowRight")
        else:
            control.locator("input, button:not(.mod-active)").first.click()
        page.wait_for_function("([e, old]) => e.src != old", arg=[image.element_handle(), source])
        names += control.locator(".widget-slider .widget-label").all_inner_texts()
        assert pixels(image) != before, control.inner_text()
        assert figure.bounding_box()["height"] == pytest.approx(height, abs=0.5)
    return names


@pytest.mark.sweep
@pytest.mark.parametrize("name", [*(NAMES[n] for n in (0, 2, 4, 10, 11)), "ja/route-60.ipynb"])
def test_chapter_runs_and_every_control_moves_its_picture(name, browser, server):
    """These have every kind of control, and the talk has figures from most other chapters."""
    with open_notebook(browser, server, name) as page:
        count = run_all(page)
        figures = page.locator(".live-figure").all()
        assert len(figures) == count > 0
        assert page.locator(BROKEN).all_inner_texts() == []
        moved = {name for figure in figures for name in move_every_control(page, figure)}
        assert moved >= {"03": {"M", "N"}, "04": {"k"}}.get(Path(name).name[:2], set())
        assert page.locator(".jp-OutputArea-child:has(.live-figure) + *:visible").count() == 0
        do(page, "docmanager:save")
    assert not is_edited(nbformat.read(Path(server["root_dir"]) / name, 4))


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
def test_japanese_chapter_is_typeset(name, browser, server):
    with open_notebook(browser, server, f"ja/{name}") as page:
        page.wait_for_function(
            """() => [...document.querySelectorAll('.jp-MarkdownCell')].every(cell => {
                const shown = cell.querySelector('.jp-RenderedMarkdown')?.cloneNode(true);
                shown?.querySelectorAll('code, mjx-container').forEach(part => part.remove());
                return shown?.textContent && !/[$*]/.test(shown.textContent);
            })""",
            timeout=60_000,
        )
        assert page.locator(BROKEN).all_inner_texts() == []


@pytest.mark.sweep
def test_the_server_opens_chapter_00_on_loopback_behind_a_token(browser, server):
    assert server["hostname"] == "localhost" and server["token"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(f"{server['url']}api/contents")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server['url']}?token={server['token']}")
        # JupyterLab also restores the last test's tab, so chapter 00 may be the second to open.
        expect(page.locator(".lm-DockPanel-tabBar")).to_contain_text(NAMES[0], timeout=60_000)


@pytest.mark.sweep
def test_in_presentation_mode_a_table_is_as_large_as_the_text(lesson):
    with lesson(v4.new_markdown_cell("Text.\n\n| Method |\n|---|\n| Best subset |")) as page:
        do(page, "application:toggle-presentation-mode")
        text = page.locator(".jp-RenderedMarkdown p")
        size = text.evaluate("p => getComputedStyle(p).fontSize")
        expect(page.locator(".jp-RenderedMarkdown td")).to_have_css("font-size", size)


# Each request reaches the kernel 30 ms after the one before, as on a busy machine.
SLOW_LINE = """() => {
    const send = WebSocket.prototype.send;
    let line = Promise.resolve();
    WebSocket.prototype.send = function (message) {
        line = line.then(() => new Promise(go => setTimeout(go, 30)))
            .then(() => send.call(this, message));
    };
}"""


@pytest.mark.sweep
def test_no_cell_runs_after_an_error(lesson):
    later = [f"ran.append({i}); print('an old result')" for i in range(12)]
    with lesson("ran = []", HALF_WRITTEN, "", "assert not mistyped", HALF_WRITTEN, *later) as page:
        for command in ("run-all-cells", "run-all-below"):
            in_kernel(page, "mistyped = False")
            run_all(page)
            in_kernel(page, "assert ran == list(range(12)), ran; mistyped = True")
            page.evaluate(SLOW_LINE)
            page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 0")
            do(page, f"notebook:{command}")
            expect(page.get_by_text("AssertionError").first).to_be_attached()
            in_kernel(page, "assert ran == [], ran")
            expect(page.locator(".jp-OutputArea", has_text="an old result")).to_have_count(0)
            expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)


@pytest.mark.sweep
def test_waiting_cells_show_it_and_an_interrupt_or_a_restart_drops_them(lesson):
    endless = "import time; print('begun', flush=True); time.sleep(600)"
    with lesson(endless, "late = 1") as page:
        for stop in ("session.kernel.interrupt()", "restartKernel()"):
            page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
            expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(2)
            expect(page.locator(".jp-OutputArea").first).to_have_text("begun")
            page.evaluate(f"jupyterapp.shell.currentWidget.sessionContext.{stop}")
            expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
            in_kernel(page, "assert 'late' not in globals()")
        wait_for_kernel(page)
        page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
        do(page, "notebook:run-cell")
        in_kernel(page, "assert late == 1")


def open_tab(page, path):
    page.evaluate(
        "async path => { await jupyterapp.commands.execute('docmanager:open', {path}) }", path
    )
    page.wait_for_function("path => jupyterapp.shell.currentWidget.context?.path == path", arg=path)


def click_tab(page, name):
    page.locator(".lm-DockPanel-tabBar .lm-TabBar-tabLabel", has_text=name).click()
    expect(page.locator(".jp-Notebook:visible .jp-Cell.jp-mod-active")).to_be_focused()


@pytest.mark.sweep
def test_keys_still_edit_nothing_after_a_visit_to_another_tab(lesson, write):
    write("visited.ipynb", "1")
    with lesson("1", FIGURE, "2") as page:
        run_all(page)
        before = cells_of(page)
        page.locator(".noUi-handle").drag_to(page.locator(".live-figure .readout").first)
        shows(page, 15, 7, 0)
        open_tab(page, "visited.ipynb")
        page.locator(".jp-Notebook:visible .jp-InputPrompt").click()
        page.keyboard.press("m")
        assert cells_of(page) == [("markdown", "1")]  # there, shortcuts work as ever
        click_tab(page, "test_keys")
        page.keyboard.type("m1x")
        assert cells_of(page) == before

        page.locator(".jp-Notebook:visible .jp-InputPrompt").nth(1).click()
        page.keyboard.press("x")
        assert cells_of(page) == [before[0], before[2]]


@pytest.mark.sweep
def test_a_clicker_turns_the_page_and_leaves_the_slider(lesson):
    with lesson(FIGURE, TEXT, TEXT) as page:
        run_all(page)
        page.locator(".widget-slider .widget-label").click()
        page.keyboard.press("ArrowRight")
        shows(page, 11, 7, 0)
        for key, place in [("PageDown", "> 400"), ("PageUp", "< 100")]:
            page.keyboard.press(key)
            assert page.locator(".noUi-handle").get_attribute("aria-valuenow") == "1.0"
            page.wait_for_function(f"e => e.scrollTop {place}", arg=scroller(page).element_handle())


@pytest.mark.sweep
def test_space_pauses_play_and_starts_it_again(lesson):
    with lesson(FIGURE.replace("range(10, 16)", "range(10, 250)"), TEXT) as page:
        run_all(page)
        button(page, "Play").click()
        for elsewhere in (None, button(page, "New sample"), page.locator(".live-figure")):
            expect(button(page, "Pause")).to_be_visible()
            if elsewhere:
                elsewhere.click()
            place = scroller(page).evaluate("e => e.scrollTop")
            page.keyboard.press("Space")
            expect(button(page, "Play")).to_be_visible()
            assert scroller(page).evaluate("e => e.scrollTop") == place
            page.keyboard.press("Space")
        expect(page.locator(".live-figure .readout").last).to_have_text("2 / 3")  # one click


def arrives_at(page, heading):
    """Wait until this heading stands at the top of the notebook that is in front."""
    page.wait_for_function(
        """id => {
            const { node } = jupyterapp.shell.currentWidget.content;
            const heading = [...node.querySelectorAll('h1, h2, h3, h4')]
                .find(h => h.lastChild.getAttribute?.('href') == '#' + id);
            if (!heading?.checkVisibility()) return false;
            const below = heading.getBoundingClientRect().top - node.getBoundingClientRect().top;
            return -5 < below && below < 150;
        }""",
        arg=heading.replace(" ", "-"),
        timeout=30_000,
    )


def goes_back_to(page, link, height):
    page.keyboard.press("Backspace")
    expect(link).to_be_in_viewport()
    near = "([link, y]) => Math.abs(link.getBoundingClientRect().y - y) < 5"
    page.wait_for_function(near, arg=[link.element_handle(), height], timeout=30_000)


HEADINGS = ["Plain", "Does Σ ever matter, then?", "演習問題 3.10：どの変数か", "95% の区間、p = 40"]


@pytest.mark.sweep
def test_a_link_reaches_its_heading_and_backspace_returns(windowing, lesson, write):
    links = {
        f"{file}{i}": f"{file}#{heading.replace(' ', '-').replace('%', '%25')}"
        for file in ("", "other.ipynb")  # which has the same headings, and stays open
        for i, heading in enumerate(HEADINGS)
    }
    cues = " ".join(f"[{name}]({target})" for name, target in links.items())
    cues = v4.new_markdown_cell(f"<details><summary>Cues</summary>\n\n{cues}\n\n</details>")
    backup = v4.new_markdown_cell("# Backup", metadata={"jp-MarkdownHeadingCollapsed": True})
    slides = [cell for h in HEADINGS for cell in (v4.new_markdown_cell(f"## {h}"), TEXT, TEXT)]
    write("other.ipynb", TEXT, *slides)
    with lesson(TEXT, cues, TEXT, backup, *slides) as page:
        page.get_by_text("Cues", exact=True).last.click()
        for name, heading in reversed(list(zip(links, HEADINGS * 2))):
            link = page.locator("details").get_by_text(name, exact=True)
            link.scroll_into_view_if_needed()
            height = link.bounding_box()["y"]
            link.click()
            arrives_at(page, heading)
            assert page.evaluate(NAME_IN_FRONT).startswith("other") == name.startswith("other")
            goes_back_to(page, link, height)


@pytest.mark.sweep
def test_backspace_returns_from_a_figure_but_never_from_typing(lesson):
    asks = "import ipywidgets; ipywidgets.Text('abc')"
    first, second = (v4.new_markdown_cell(text) for text in ("[go](#一)", "## 一\n[on](#二)"))
    with lesson(
        first, TEXT, second, TEXT, v4.new_markdown_cell("## 二"), asks, FIGURE, TEXT
    ) as page:
        run_all(page)
        heights = {}
        for name, heading in [("go", "一"), ("on", "二")]:
            link = page.get_by_role("link", name=name, exact=True)
            heights[link] = link.bounding_box()["y"]
            link.click()
            arrives_at(page, heading)
        field, code = page.locator(".widget-text input"), page.locator(".jp-CodeCell .cm-content")
        for typed_in in (field, code.first):
            typed_in.press("End")
            page.keyboard.press("Backspace")
            expect(typed_in).to_be_in_viewport()
        expect(field).to_have_value("ab")
        expect(code.first).to_have_text(asks[:-1])
        page.locator(".widget-slider .widget-label").click()
        for link, height in reversed(heights.items()):
            goes_back_to(page, link, height)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("language", "names"),
    [("en", NAMES), ("ja", NAMES), ("ja", ["route-60.ipynb"])],
    ids=["en", "ja", "talk"],
)
def test_the_courses_own_links_reach_their_headings(language, names, browser, server):
    """The first link to a heading, whatever its words; if possible, one that is not ASCII."""
    links = [
        (name, file, anchor)
        for name in names
        for file, anchor in links_of(nbformat.read(chapters.FOLDERS[language] / name, 4))
        if anchor
    ]
    name, file, anchor = min(links, key=lambda link: link[2].isascii())
    with open_notebook(browser, server, name if language == "en" else f"ja/{name}") as page:
        encoded = quote(anchor, safe=URL_PUNCTUATION)
        link = page.locator(f'.jp-RenderedMarkdown a[href$="#{encoded}"]').first
        link.evaluate("link => link.closest('details')?.setAttribute('open', '')")
        link.click()
        arrives_at(page, anchor)
        assert page.evaluate(NAME_IN_FRONT) == (file or name)
