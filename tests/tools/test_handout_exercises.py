"""Exercises in a handout, in real browsers, with a Pyodide that is served on loopback."""

import re
from contextlib import contextmanager
from pathlib import Path

import nbformat
import pytest
from browser import PHONE, audit, chromium, open_page, wait_until_ready
from drivers import firefox, wait, webkit
from exports import code, handout, text
from local_pyodide import require_pyodide, serve
from playwright.sync_api import expect
from selenium.webdriver.common.keys import Keys

from seminar_helpers import check, set_language
from seminar_helpers.exercises import EXERCISES

pytestmark = pytest.mark.sweep

CHAPTERS = sorted((Path(__file__).parents[2] / "notebooks").glob("[0-9][0-9]_*.ipynb"))
POLYNOMIAL = code('def my_polynomial(x, t, M): ...\ncheck("polynomial", my_polynomial)')
BIAS = code('def my_squared_bias(curves, truth): ...\ncheck("squared bias", my_squared_bias)')
NEXT = code('def my_next(Q, r, candidates): ...\ncheck("3.9", my_next)')
CASES = Path(__file__).parents[1] / "cases" / "answers"
HEADER = "def my_polynomial(x, t, M):\n    "
MISTAKE, RIGHT = (f"{HEADER}return np.polyfit(x, t, M){end}" for end in ("", "[::-1]"))
SQUARE = """from seminar_helpers import Exercise, Mistake, check
square = Exercise("square", lambda rng, size: {"x": rng.normal(size=2)}, lambda x: x**2,
                  [Mistake(lambda x: 2 * x, "That <b>doubles</b> x.</script>")])
def my_square(x): ...
check(square, my_square)"""


@pytest.fixture(scope="module")
def pyodide():
    with serve(require_pyodide()) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("SEMINAR_PYODIDE", server.address)
        yield server


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def write(pyodide, tmp_path):
    def write(*cells, language="en"):
        path = tmp_path / "chapter.html"
        path.write_text(handout(text("# Title"), *cells, seminar={"language": language}), "utf-8")
        return path

    pyodide.requests.clear()
    pyodide.missing.clear()
    return write


@contextmanager
def online(browser, address):
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(address)
        wait_until_ready(page)
        yield page


def answer(page, source, number=0):
    """The feedback, as the notebook would print it."""
    box = page.locator(".exercise").nth(number)
    box.locator("textarea").fill(source)
    box.locator("button").click()
    feedback = box.locator(".feedback[data-status]:not([data-status=waiting])")
    feedback.wait_for()
    return "\n".join(feedback.locator("p, pre").all_text_contents()).strip()


def test_every_model_solution_passes_and_python_comes_only_when_asked(browser, write, pyodide):
    cells = [cell for path in CHAPTERS for cell in nbformat.read(path, 4).cells]
    stubs = [cell for cell in cells if cell.cell_type == "code" and "def my_" in cell.source]
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    solutions = re.findall(r"Solution</summary>.*?```python(.*?)```", prose, re.DOTALL)
    with online(browser, write(*stubs).as_uri()) as page:
        expect(page.locator(".download").first).to_contain_text(re.compile(r"MB\) from 127.0.0.1"))
        page.locator("textarea").first.fill("typing")
        assert pyodide.requests == []
        for number, function in enumerate(
            page.eval_on_selector_all(".exercise", "all => all.map(box => box.dataset.function)")
        ):
            [solution] = [source for source in solutions if f"def {function}(" in source]
            assert answer(page, solution, number) == "✓ Correct on all 20 problems.", function
        count = len(EXERCISES)
        expect(page.locator("h1 + .tally")).to_have_text(f"Exercises passed: {count} of {count}")
    # Each file of the distribution once, and nothing of the reader's.
    assert len(set(pyodide.requests)) == len(pyodide.requests)
    assert set(pyodide.requests) <= {f"GET /{file.name}" for file in require_pyodide().iterdir()}


def test_wrong_answers_of_each_kind_from_a_server(browser, write, pyodide):
    path = write(POLYNOMIAL, BIAS, code(SQUARE), NEXT, language="ja")
    set_language("ja")
    with serve(path.parent) as site, online(browser, site.address + path.name) as page:
        mistake = EXERCISES["polynomial"].mistakes[0]
        assert answer(page, MISTAKE) == repr(check("polynomial", mistake.function))
        wrong = check("polynomial", lambda x, t, M: t[: M + 1])
        assert answer(page, f"{HEADER}return t[: M + 1]") == repr(wrong)
        assert re.search(
            "構文エラー.*line 2.*SyntaxError", answer(page, f"{HEADER}return (t"), re.S
        )
        assert "RecursionError" in answer(page, f"{HEADER}return my_polynomial(x, t, M)")

        printed = page.locator(".printed").first
        assert "無限ループ" in answer(page, f"{HEADER}while True: print('<b>あ</b>')")
        assert printed.text_content().startswith("<b>あ</b>\n<b>")
        assert len(printed.text_content()) < 6000
        assert answer(page, f"print(1, end='')\nmean = np.mean\n{RIGHT}").startswith("✓")
        assert printed.text_content() == "1"

        calls_above = "def my_squared_bias(curves, truth):\n"
        calls_above += "    return mean((curves.mean(axis=0) - truth) ** 2)"
        assert answer(page, calls_above, 1).startswith("✓")
        assert answer(page, "my_square = lambda x: 2 * x", 2).endswith("<b>doubles</b> x.</script>")

        for case, words in {
            "scipy": "NumPy（np）",
            "helpers": "textbook.least_squares",
            "input": "input() は使えません",
            "wide_space": "2 行目に全角スペース",
            "tabs": "✓",
        }.items():
            assert words in answer(page, (CASES / f"box_{case}.txt").read_text("utf-8"), 3), case
        page.locator("textarea").last.press("#")
        expect(page.locator(".feedback").last).to_have_text("")

        # The page's policy binds the reader's Python too: not even the page's own server is open.
        request = "import js\nr = js.XMLHttpRequest.new()\nr.open('GET', '{}', False)\nr.send()\n"
        assert answer(page, request.format(f"{pyodide.address}package.json") + RIGHT)[0] == "✓"
        assert "NetworkError" in answer(page, request.format(f"{site.address}leak") + RIGHT)
        assert site.requests == [f"GET /{path.name}"]

        assert "停止しました" in answer(page, "import os\nos.abort()")


def test_with_no_network_the_button_says_so_and_works_once_there_is(browser, write, pyodide):
    with online(browser, write(POLYNOMIAL).as_uri()) as page:
        # Pyodide meets the loss of each of these in another way.
        for lost in (".mjs", ".json", ".wasm", ".zip", ".whl"):
            pyodide.missing[:] = [lost]
            assert answer(page, RIGHT).startswith("Python could not be loaded from 127.0.0.1"), lost
        pyodide.missing.clear()
        assert answer(page, RIGHT).startswith("✓")

        page.reload()
        expect(page.locator("h1 + .tally")).to_have_text("Exercises passed: 1 of 1")
        page.locator("textarea").fill(MISTAKE)
        expect(page.locator("h1 + .tally")).to_have_text("Exercises passed: 0 of 1")


def test_a_download_that_stalls_is_given_up_for_every_box(browser, write, pyodide):
    with online(browser, write(POLYNOMIAL, BIAS).as_uri()) as page:
        page.clock.install()
        pyodide.flowing.clear()
        try:
            for button in page.locator(".box button").all():
                button.click()
            expect(page.locator(".feedback p")).to_have_text(["Loading Python…"] * 2)
            page.clock.fast_forward("01:31")
            expect(page.locator(".feedback p")).to_contain_text(["did not finish in time"] * 2)
        finally:
            pyodide.flowing.set()
        assert answer(page, RIGHT).startswith("✓")


def test_a_closed_port_is_no_network_too(browser, write, tmp_path, monkeypatch):
    with serve(tmp_path) as closed:
        monkeypatch.setenv("SEMINAR_PYODIDE", closed.address)
    with online(browser, write(POLYNOMIAL).as_uri()) as page:
        assert "Connect to the network" in answer(page, RIGHT)


def test_what_was_typed_survives_a_reload_and_a_newer_export(browser, write):
    with open_page(browser, write(POLYNOMIAL)) as (page, problems):
        page.locator("textarea").fill(typed := "</textarea> 途中")
        write(text("## New"), BIAS, POLYNOMIAL)
        page.reload()
        other, mine = page.locator("textarea").all()
        assert mine.input_value() == typed and "return None" in other.input_value()
        mine.fill("")
        other.focus()
        assert mine.input_value().startswith(f"{HEADER}return None")

        page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
        mine.fill("a")
        assert "Copy it" in page.locator(".feedback").last.get_attribute("data-warning")

        page.emulate_media(media="print")
        expect(mine).to_be_hidden()
        expect(page.locator(".exercise > pre").last).to_be_visible()
        assert problems == []


def test_the_box_indents_and_can_be_left(browser, write):
    with open_page(browser, write(POLYNOMIAL)) as (page, _):
        area = page.locator("textarea")

        def after(*keys):
            for key in keys:
                page.keyboard.press(key)
            return area.input_value()

        area.fill("if a:  # why")
        assert after("Enter", "b", "Enter") == "if a:  # why\n    b\n    "
        assert after("Tab", "Backspace", "Backspace", "c") == "if a:  # why\n    b\nc"
        assert after("Control+a", "Tab") == "    if a:  # why\n        b\n    c"
        assert after("Control+z") == "if a:  # why\n    b\nc"
        assert after("Control+End", "ArrowUp", "Home", "Shift+Tab") == "if a:  # why\nb\nc"
        assert after("Escape", "Tab") == "if a:  # why\nb\nc"
        expect(page.locator(".box button")).to_be_focused()
        after("Shift+Tab", "Escape", "Shift+Tab")
        expect(area).not_to_be_focused()
        area.fill("")
        area.focus()
        page.keyboard.insert_text((CASES / "box_tabs.txt").read_text("utf-8"))
        lines = after("ArrowUp", "ArrowUp", "End", "Enter", "b", "Enter", "Tab", "c").splitlines()
        assert [len(line) - len(line.lstrip(" ")) for line in lines] == [0, 4, 4, 8, 4]
        helps = ["spellcheck", "autocapitalize", "autocorrect"]
        assert [area.get_attribute(name) for name in helps] == ["false", "off", "off"]


def test_the_box_fits_a_phone(browser, write):
    path = write(POLYNOMIAL, language="ja")
    assert audit(browser, path) == []
    with open_page(browser, path, PHONE, is_mobile=True, has_touch=True) as (page, _):
        expect(page.locator("textarea")).to_have_css("font-size", "16px")  # or iOS zooms in


@pytest.mark.parametrize("start", [firefox, webkit], ids=["Firefox", "WebKit"])
def test_an_exercise_in_other_browsers_from_a_file_and_from_a_server(start, write):
    path = write(POLYNOMIAL)
    with start() as driver, serve(path.parent) as site:
        for address in (path.as_uri(), site.address + path.name):
            driver.get(address)
            area = wait(driver, lambda d: d.find_element("tag name", "textarea"))
            area.send_keys(Keys.CONTROL, "a")
            area.send_keys(RIGHT.replace("\n    ", Keys.ENTER))
            assert area.get_property("value") == RIGHT
            driver.find_element("css selector", ".box button").click()
            done = ".feedback[data-status]:not([data-status=waiting])"
            feedback = wait(driver, lambda d, done=done: d.find_element("css selector", done))
            assert feedback.text == "✓ Correct on all 20 problems."
            driver.refresh()
            area = wait(driver, lambda d: d.find_element("css selector", "textarea.passed"))
            assert area.get_property("value") == RIGHT
