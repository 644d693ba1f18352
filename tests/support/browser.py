"""Open decks and handouts in Chromium, with the network cut off, and find what is wrong with them.

`python tests/support/browser.py PAGE.html OUTDIR` lists problems and saves the page as pictures.
"""

import os
import sys
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from seminar_tools.export import ExportError
from seminar_tools.export.pdf import find_browser

LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 844}
READY = ".reveal.ready, body.ready"


def require_chromium():
    """The browser's path. Without one, skip the test, or fail it if CI is set."""
    try:
        return find_browser()
    except ExportError:
        reason = "needs Chrome or Chromium: put one on PATH, or set SEMINAR_BROWSER"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@contextmanager
def chromium():
    """A running browser. Playwright allows one at a time, so hold it for a module at most."""
    path = require_chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def open_page(browser, path, viewport=LAPTOP, **options):
    """A page that shows a deck or handout, and a list that collects requests and script errors."""
    problems = []

    def request(request):
        is_page = request.is_navigation_request() and request.url.startswith("file:")
        if not is_page and not request.url.startswith("data:"):
            problems.append(f"request: {request.url}")

    def watch(page):
        page.on("pageerror", lambda error: problems.append(f"script error: {error}"))

    def log(message):
        # A request that the page's own security policy refuses is reported here.
        if message.type == "error":
            problems.append(f"script error: {message.text[:300]}")

    with browser.new_context(viewport=viewport, offline=True, **options) as context:
        context.on("request", request)
        context.on("page", watch)  # the speaker's view too
        context.on("console", log)
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(Path(path).resolve().as_uri())
        wait_until_ready(page)
        yield page, problems


def wait_until_ready(page):
    page.wait_for_selector(READY, state="attached")


def show_slide(page, index):
    """Go to a slide, counted from 0, and show all its fragments."""
    page.evaluate("index => Reveal.slide(index, 0, 999)", index)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def speakers_view(page):
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    wait_until_ready(popup.value)
    return popup.value


def is_deck(path):
    return b'data-kind="slides"' in Path(path).read_bytes()[:100]


def audit(browser, path):
    """Everything that is wrong with a deck, or with a handout on a phone, one line each."""
    with open_page(browser, path, LAPTOP if is_deck(path) else PHONE) as (page, problems):
        found = page.evaluate(Path(__file__).with_name("audit.js").read_text("utf-8"))
    return problems + found


def slide_pictures(browser, deck):
    with open_page(browser, deck) as (page, _):
        for index in range(page.evaluate("Reveal.getTotalSlides()")):
            show_slide(page, index)
            yield Image.open(BytesIO(page.screenshot(animations="disabled")))


def screen_pictures(browser, handout, viewport):
    with open_page(browser, handout, viewport) as (page, _):
        for top in range(0, page.evaluate("document.body.scrollHeight"), viewport["height"]):
            page.evaluate("top => scrollTo(0, top)", top)
            yield Image.open(BytesIO(page.screenshot()))


def save_sheets(pictures, stem, columns, rows, width):
    """Write `stem`-01.png and so on, each with a grid of pictures `width` pixels wide."""
    pictures, gap = list(pictures), 8
    height = round(width * pictures[0].height / pictures[0].width)
    for number, first in enumerate(range(0, len(pictures), columns * rows), start=1):
        sheet = Image.new("RGB", (columns * (width + gap), rows * (height + gap)), "grey")
        for place, picture in enumerate(pictures[first : first + columns * rows]):
            row, column = divmod(place, columns)
            small = picture.resize((width, height), Image.Resampling.LANCZOS)
            sheet.paste(small, (column * (width + gap), row * (height + gap)))
        sheet.save(f"{stem}-{number:02}.png", compress_level=1)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    path, folder = map(Path, sys.argv[1:])
    folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        problems = audit(browser, path)
        print("\n".join(problems) or "No problems.")
        if is_deck(path):
            save_sheets(slide_pictures(browser, path), folder / "sheet", 2, 3, 800)
        else:
            save_sheets(screen_pictures(browser, path, PHONE), folder / "phone", 5, 2, 390)
            save_sheets(screen_pictures(browser, path, LAPTOP), folder / "laptop", 2, 3, 960)
        print(f"The pictures are in {folder}")
    sys.exit(bool(problems))
