"""Decks in Chromium, opened from `file:` with the network cut off."""

import re
from base64 import b64encode
from io import BytesIO

import pytest
from browser import (
    PHONE,
    audit,
    chromium,
    open_page,
    press,
    show_slide,
    speakers_view,
    wait_until_ready,
)
from exports import BUTTONS, NASTY, PLAY, SAMPLE, SLIDER, SWITCHES, expect_setting, figure, text
from nbformat.v4 import new_notebook
from PIL import Image
from playwright.sync_api import expect

from seminar_tools.export import deck_html, handout_html

MATHS, FIGURE, GAME, LAST = 1, 2, 3, 4
sweep = pytest.mark.sweep
expect.set_options(timeout=30_000)


def write(path, *cells, later=None):
    path.write_text(deck_html(new_notebook(cells=list(cells)), path.parent, (), later), "utf-8")
    return path


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    write(folder / "two.html", text("# Two", "slide"), text("Second notes", "notes"))
    return write(
        folder / "deck 発表.html",
        text("# 過学習\n\n[On](#The-end) ![far](https://example.invalid/a.png)", "slide"),
        text("## Maths\n$$\\hat\\beta = \\text{係数} \\tag{3.6}$$", "slide"),
        text(r"\begin{align} A &= \begin{pmatrix} 1 \\ 2 \end{pmatrix} \end{align}", "fragment"),
        text("<span id='spoken'>発表者</span> says $x^2$" + "\n\nmore" * 60, "notes"),
        text("## Figure\n\nOne line.\n\nAnother line.", "slide"),
        figure(SLIDER, BUTTONS),
        text("Long notes" + "\n\nmore" * 60, "notes"),
        text("## Game", "slide"),
        figure(PLAY, SAMPLE, SWITCHES),
        text("## The end", "slide"),
        later=["two"],
    )


@pytest.fixture
def page(browser, deck):
    with open_page(browser, deck) as (page, problems):
        yield page
    assert problems == []


def position(page):
    return page.evaluate("Reveal.getIndices().h")


def test_every_control_by_mouse_and_then_a_clicker(page):
    show_slide(page, FIGURE)
    expect(page.get_by_text("sideways")).to_be_hidden()
    expect_setting(page, 1, 0)
    slider = page.get_by_role("slider")
    slider.click(position={"x": slider.bounding_box()["width"] - 8, "y": 15})
    page.get_by_role("radio", name=NASTY).click()
    expect_setting(page, 4, 1)
    expect(page.locator(".present output")).to_have_text(NASTY)
    press(page, "ArrowRight")

    expect_setting(page, 0, 1, 2)
    page.get_by_role("button", name="New sample").dblclick()
    page.get_by_role("checkbox", name="age").click()
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".present output")).to_have_text(["d", "1 / 3"])
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    expect_setting(page, 3, 0, 3)
    press(page, "Space")
    assert position(page) == LAST


@sweep
def test_a_sound_deck_passes_the_audit(browser, deck):
    assert audit(browser, deck) == []


@sweep
def test_the_audit_finds_each_fault(browser, tmp_path):
    faults = {
        "no title": [text("words", "slide")],
        "px too tall": [text("## a", "slide"), text("- item\n" * 20, "fragment")],
        "px too wide": [text("## a\n$$" + "x + " * 60 + "y \\tag{1}$$", "slide")],
        "maths error": [text("## a", "slide"), text(r"$\nonsense$", "notes")],
        "untypeset TeX": [text("## a\n$\\beta", "slide")],
        "literal **": [text("## a\n** b **", "slide")],
        "does not load": [text("## a\n![](data:image/png;base64,AAAA)", "slide")],
        "control i does not": [text("## a", "slide"), figure(SLIDER, BUTTONS, step=(0, 50, 0))],
    }
    path = write(tmp_path / "a.html", *(cell for cells in faults.values() for cell in cells))
    problems = audit(browser, path)
    for number, (fault, problem) in enumerate(zip(faults, problems, strict=True), start=1):
        assert problem.startswith(f"slide {number} ") and fault in problem

    # Without the deck's own ban on requests, the audit has one to catch.
    html = path.read_text("utf-8").replace("Content-Security-Policy", "none")
    path.write_text(html + "<img src='other.png'><script>broken()</script>", "utf-8")
    found = "\n".join(audit(browser, path))
    assert "request: file:" in found and "broken is not defined" in found


@sweep
def test_a_slide_that_is_too_full_shrinks_and_then_scrolls(browser, tmp_path):
    cells = text("## a\n" + "- item\n" * 16), text("## b\n" + "- item\n" * 60)
    with open_page(browser, write(tmp_path / "a.html", *cells)) as (page, _):
        expect(page.locator(".present li").last).to_be_in_viewport(ratio=1)
        show_slide(page, 1)
        expect(page.locator(".present li").last).not_to_be_in_viewport()
        page.mouse.move(600, 300)
        page.mouse.wheel(0, 5000)
        expect(page.locator(".present li").last).to_be_in_viewport()


@sweep
def test_steps_links_and_help(page):
    press(page, "PageDown")
    expect(page.locator(".present .fragment")).to_be_hidden()
    press(page, "PageDown")
    expect(page.locator(".present .fragment")).to_be_visible()
    # The equation's number stands at the right margin, on the slide.
    number = page.locator(".present [data-labels] > g").first.bounding_box()
    assert 1150 < number["x"] + number["width"] < 1280
    press(page, "g", "1", "Enter")
    page.get_by_text("On", exact=True).click()
    expect(page.locator(".present header")).to_have_text("The end")

    press(page, "Shift+?")
    expect(page.get_by_role("row", name="Speaker's view")).to_be_visible()
    press(page, "Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert not page.evaluate("Reveal.isOverview()")
    page.get_by_role("link", name="Next chapter").click()
    expect(page.locator(".present header")).to_have_text("Two")


@sweep
def test_every_control_by_keyboard_and_then_a_clicker(page):
    show_slide(page, FIGURE)
    page.get_by_role("radio", name="off").click()  # Tab still begins with the first control
    expect(page.locator("input:focus")).to_have_count(0)
    press(page, "Tab", "ArrowRight", "ArrowRight", "Tab", "ArrowRight")
    expect_setting(page, 3, 1)
    press(page, "Shift+Tab", "Home", "PageDown")
    assert position(page) == GAME

    press(page, "Tab", "Space")
    expect(page.get_by_role("button", name="Pause")).to_be_focused()
    press(page, "Enter", "Tab", "End", "Tab", "Enter", "Tab", "Space", "Tab", "Space")
    expect_setting(page, 3, 2, 1)
    press(page, "ArrowLeft")
    expect_setting(page, 0, 1)

    page.get_by_role("slider").focus()
    press(page, "Escape", "ArrowRight")
    assert (position(page), page.evaluate("Reveal.isOverview()")) == (GAME, False)


@sweep
def test_play_waits_for_each_picture_and_stops_with_its_slide(page):
    show_slide(page, GAME)
    page.evaluate("""() => {
        const load = loadWebp, gate = new Promise((open) => (window.letThrough = open));
        loadWebp = (data) => gate.then(() => load(data));
    }""")
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("slider")).to_have_value("1")
    page.wait_for_timeout(1500)
    expect(page.get_by_role("slider")).to_have_value("1")
    expect(page.locator(".present .play output")).to_have_text("a")
    page.evaluate("Reveal.next(), Reveal.prev(), letThrough()")
    page.wait_for_timeout(1500)
    expect_setting(page, 1, 1, 2)


@sweep
def test_on_a_phone(browser, deck):
    with open_page(browser, deck, PHONE, has_touch=True, is_mobile=True) as (page, problems):
        session = page.context.new_cdp_session(page)

        def drag(*fingers):
            for step in range(9):
                points = [
                    {"x": a + (b - a) * step / 8, "y": y, "id": i}
                    for i, (a, b, y) in enumerate(fingers)
                ]
                kind = "touchMove" if step else "touchStart"
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
                page.wait_for_timeout(20)
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            page.wait_for_timeout(500)

        expect(page.get_by_text("sideways")).to_be_in_viewport()
        show_slide(page, FIGURE)
        box = page.get_by_role("slider").bounding_box()
        left, width = box["x"], box["width"]
        drag((left + width / 4, left + width, box["y"] + box["height"] / 2))
        expect_setting(page, 4, 0)
        page.get_by_role("button", name="Next").tap()
        page.get_by_role("checkbox", name="dose").tap()
        page.get_by_role("button", name="New sample").tap()
        page.get_by_role("button", name="Play").tap()
        expect(page.locator(".present .play output")).to_have_text("d")
        expect_setting(page, 3, 2, 0)
        drag((300, 100, 400))
        assert position(page) == LAST

        drag((170, 40, 400), (220, 350, 400))
        assert page.evaluate("visualViewport.scale") > 1.5
        drag((300, 100, 400))
        before = page.evaluate("visualViewport.offsetLeft")
        drag((100, 300, 400))
        assert page.evaluate("visualViewport.offsetLeft") < before - 20
        assert (position(page), problems) == (LAST, [])


def fonts_used(page, selector):
    """The fonts with which Chromium really drew an element, and whether the page brought each."""
    page.evaluate("document.fonts.ready")
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    fonts = session.send("CSS.getPlatformFontsForNode", node)["fonts"]
    return [(font["familyName"], font["isCustomFont"]) for font in fonts]


@sweep
def test_japanese_is_drawn_with_the_embedded_font(page):
    assert fonts_used(page, "h1") == [("IPAexGothic", True)]
    show_slide(page, MATHS)
    assert fonts_used(page, ".math text") == [("IPAexGothic", True)]


@sweep
def test_the_speakers_view_joins_the_room_where_it_is(page):
    show_slide(page, FIGURE)
    page.get_by_role("slider").fill("3")
    page.get_by_role("radio", name=NASTY).click()
    page.evaluate(f"Reveal.slide({MATHS}, 0, -1)")
    before = page.evaluate("Reveal.getState()")
    speaker = speakers_view(page)
    notes = speaker.locator(".script")
    expect(notes).to_contain_text("発表者 says")
    expect(notes.locator("svg")).to_be_visible()
    expect(speaker.locator(".upcoming .fragment")).to_be_visible()
    assert fonts_used(speaker, ".script #spoken") == [("IPAexGothic", True)]
    assert page.evaluate("Reveal.getState()") == before

    # The presenter works in this window, and the audience sees the other.
    notes.evaluate("notes => notes.scrollTop = 500")
    speaker.mouse.click(300, 600)  # on the preview
    press(speaker, "PageDown", "PageDown")
    expect(page.locator(".present header")).to_have_text("Figure")
    expect(speaker.locator(".upcoming header")).to_have_text("Game")
    assert notes.evaluate("notes => notes.scrollTop") == 0
    expect_setting(speaker, 3, 1)
    speaker.locator(".present").get_by_role("radio", name="off").click()
    expect_setting(page, 3, 0)

    press(page, "PageDown")
    slide = speaker.locator(".present")
    slide.get_by_role("checkbox", name="age").click()
    slide.get_by_role("button", name="New sample").click()
    slide.get_by_role("button", name="Play").click()
    expect(page.locator(".present .play output")).to_have_text("d")
    expect_setting(page, 3, 2, 3)


@sweep
def test_the_speakers_view_follows_a_reload_and_the_next_chapter(page):
    show_slide(page, FIGURE)
    page.wait_for_url(lambda url: url.endswith("#/2"))
    speaker = speakers_view(page)
    with speaker.expect_event("load"):
        page.reload()
    wait_until_ready(speaker)
    page.get_by_role("slider").fill("2")
    expect(speaker.locator(".present output")).to_have_text("20")
    speaker.locator(".present").get_by_role("slider").fill("0")
    expect(page.locator(".present output")).to_have_text("0")

    speaker.get_by_role("link", name="Next chapter").click()
    for window in (page, speaker):
        expect(window.locator(".present header")).to_have_text("Two")
    expect(speaker.locator(".script")).to_have_text("Second notes")


@sweep
def test_the_speakers_view_never_disturbs_the_room(page):
    speaker = speakers_view(page)
    press(speaker, "o", "ArrowRight", "ArrowRight", "ArrowRight")
    expect(speaker.locator(".present header")).to_have_text("Game")
    page.wait_for_timeout(500)
    assert position(page) == 0
    press(speaker, "Enter")
    expect(page.locator(".present header")).to_have_text("Game")

    speaker.goto(speaker.url.replace("since=", "since=1000&was="))  # long ago
    page.wait_for_function("() => timerStart === 1000")
    speaker.close()
    page.wait_for_function("() => twin.closed")
    speaker = speakers_view(page)
    timer = speaker.locator(".time button")
    expect(timer).to_have_text(re.compile(r"^\d{4,}:"))
    timer.click()
    speaker.reload()
    wait_until_ready(speaker)
    expect(timer).to_have_text(re.compile(r"^\d:"))

    slide = speaker.locator(".present")
    page.get_by_role("checkbox", name="age").click()
    expect(slide.get_by_role("checkbox", name="age")).to_be_checked()  # it has joined again
    slide.get_by_role("button", name="Play").click()
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    speaker.close()
    expect(page.get_by_role("button", name="Play")).to_be_visible()


@sweep
def test_tab_finds_the_figure_after_a_slide_without_one(page):
    show_slide(page, MATHS)
    press(page, "Tab")
    expect(page.locator("a:focus")).to_have_count(1)
    press(page, "PageDown", "Tab")
    expect(page.get_by_role("slider")).to_be_focused()


@sweep
def test_the_help_follows_the_edition(browser, tmp_path):
    notebook = new_notebook(cells=[text("# 題")], metadata={"seminar": {"language": "ja"}})
    (tmp_path / "a.html").write_text(deck_html(notebook, tmp_path), "utf-8")
    with open_page(browser, tmp_path / "a.html") as (page, _):
        press(page, "Shift+?")
        expect(page.get_by_role("row", name="発表者ビュー")).to_be_visible()
        actions = "".join(page.locator("#help td").all_inner_texts())
        assert set(re.findall("[A-Za-z]+", actions)) == {"Enter", "Esc"}
        press(page, "Shift+?")
        expect(page.get_by_role("dialog")).to_be_hidden()


@sweep
@pytest.mark.parametrize("render", [deck_html, handout_html])
def test_a_link_leads_to_its_heading_in_another_page(browser, tmp_path, render):
    headings = {"Does Σ matter?": "slide", "探索を 見る": "slide", "Exercise 3.9": "skip"}
    cells = [text("# Title\n" + "- item\n" * 40, "slide")]
    for heading, role in headings.items():
        cells += [text(f"## {heading}\n" + "- item\n" * 40, role)]
    links = " ".join(f"[{h}](b.ipynb#{h.replace(' ', '-')})" for h in headings)
    for stem, content in {"a": [text(links)], "b": cells}.items():
        html = render(new_notebook(cells=content), tmp_path, {"b"})
        (tmp_path / f"{stem}.html").write_text(html, "utf-8")
    with open_page(browser, tmp_path / "a.html") as (page, _):
        for heading, role in headings.items():
            page.get_by_role("link", name=heading).click()
            page.wait_for_url(re.compile("b.html"))
            wait_until_ready(page)
            nearest = "探索を 見る" if role == "skip" and render is deck_html else heading
            expect(page.get_by_role("heading", name=nearest)).to_be_in_viewport()
            page.goto((tmp_path / "a.html").as_uri())


@sweep
def test_an_answers_picture_fits_its_slide_and_is_printed(browser, tmp_path):
    answer = "<details><summary>Answer</summary>\n\n" + "A line.\n\n" * 4
    answer += "![Red.](attachment:a.png)\n\n</details>"
    Image.new("RGB", (1350, 630), "red").save(file := BytesIO(), "png")
    attachments = {"a.png": {"image/png": b64encode(file.getvalue()).decode()}}
    cells = text("## a", "slide"), text(answer, "subslide", attachments=attachments)
    path = write(tmp_path / "a.html", *cells, text("Press Play.", tags=["screen-only"]))
    assert audit(browser, path) == []
    with open_page(browser, path) as (page, _):
        show_slide(page, 1)
        expect(page.get_by_alt_text("Red.")).to_be_in_viewport(ratio=1)
        expect(page.locator(".present").get_by_text("Press Play.")).to_be_visible()
        show_slide(page, 0)
        page.emulate_media(media="print")
        expect(page.get_by_alt_text("Red.")).to_be_visible()
        expect(page.locator(".slides").get_by_text("Press Play.")).to_be_hidden()
