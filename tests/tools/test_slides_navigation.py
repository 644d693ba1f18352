"""Leaving the order of a deck's slides, coming back, and reaching all of a long slide."""

from pathlib import Path
from urllib.parse import quote

import nbformat
import pytest
from browser import chromium, open_page, press, speakers_view
from exports import text
from nbformat.v4 import new_notebook
from playwright.sync_api import expect

from seminar_tools.export import deck_html, handout_html

pytestmark = pytest.mark.sweep
expect.set_options(timeout=30_000)

CASES = Path(__file__).parents[1] / "cases/notebooks"
BACKUPS = {
    "補足：なぜ lasso ではないのか": "補足：なぜ-lasso-ではないのか",
    "Does Σ matter?": quote("Does-Σ-matter?"),
    "3": "3",
    '100% of a/b, "quoted"': quote('100%-of-a/b,-"quoted"'),
    "Why $N > p$": quote("Why-$N->-p$"),
}
LINKS = "\n".join(f"- [link {i}](#{name})" for i, name in enumerate(BACKUPS.values()))
ANSWER = "<details><summary>Answer</summary>\n\nThe second.\n\n</details>"
PROOF, FIRST_BACKUP, LIST = 1, 2, 7
TALK = new_notebook(
    cells=[
        text("# 題"),
        text("## Proof"),
        text("First $$a = b$$", "fragment"),
        text(ANSWER, "fragment"),
        text(f"<details><summary>Cues</summary>\n\n{LINKS}\n\n</details>", tags=["speaker-only"]),
        *(text(f"## {title}\n\nWords." + "\n\nMore." * 8) for title in BACKUPS),
        text("A later step.", "fragment"),
        text(f"## Questions\n\n{LINKS}"),
    ],
    metadata={"seminar": {"language": "ja"}},
)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def opened(browser, tmp_path):
    def open_it(notebook, render=deck_html):
        (tmp_path / "a.html").write_text(render(notebook, tmp_path), "utf-8")
        return open_page(browser, tmp_path / "a.html")

    return open_it


def expect_place(window, slide, steps=0):
    """The window shows this slide, with so many of its later steps."""
    expect(window.locator(".slide-number-a")).to_have_text(str(slide + 1))
    expect(window.locator(".slides > .present .fragment.visible")).to_have_count(steps)


def test_a_cues_link_moves_both_windows_and_backspace_in_either_returns(opened):
    with opened(TALK) as (room, problems):
        press(room, "PageDown", "PageDown")
        speaker = speakers_view(room)
        for i in range(len(BACKUPS)):
            speaker.locator(".script").get_by_text(f"link {i}").click()
            for window in (room, speaker):
                expect_place(window, FIRST_BACKUP + i)
            press(room if i % 2 else speaker, "Backspace")
            for window in (room, speaker):
                expect_place(window, PROOF, steps=1)
    assert problems == []


def test_one_screen_reaches_a_list_of_links_and_retraces_its_way(opened):
    with opened(TALK) as (page, problems):
        press(page, "Backspace", "PageDown", "PageDown", "End")
        page.locator(".present").get_by_text("link 4").click()
        expect_place(page, LIST - 1)  # from its beginning, although it lies behind
        press(page, "PageDown", "Backspace")
        expect_place(page, LIST)
        press(page, "Backspace", "Backspace")
        expect_place(page, PROOF, steps=1)

        press(page, "o", "ArrowRight", "ArrowRight", "Escape")
        expect_place(page, PROOF, steps=1)
        press(page, "o", "ArrowRight", "Enter")
        expect_place(page, FIRST_BACKUP)
        expect(page.locator(".overview")).to_have_count(0)
        press(page, "o")
        page.locator("section", has_text="Does Σ").click()
        expect_place(page, FIRST_BACKUP + 1)
        press(page, "Backspace", "Backspace")
        expect_place(page, PROOF, steps=1)
    assert problems == []


def test_the_go_box_is_japanese_and_clear_of_the_slide(opened):
    with opened(TALK) as (page, problems):
        press(page, "g")
        box = page.get_by_label("移動先")
        assert box.bounding_box()["y"] > 680
        press(page, "9", "Enter", "Backspace")  # there is no slide 9
        expect_place(page, 0)
        box.fill("２")
        press(page, "Enter", "PageDown")
        expect_place(page, PROOF, steps=1)
        press(page, "g", "5", "Escape", "PageDown")
        expect_place(page, PROOF, steps=2)
        press(page, "g", *"lasso", "Enter")
        expect_place(page, FIRST_BACKUP)
        press(page, "Backspace")
        expect_place(page, PROOF, steps=2)
    assert problems == []


def test_the_links_work_in_a_handout(opened):
    with opened(TALK, handout_html) as (page, _):
        for i in range(len(BACKUPS)):
            page.get_by_text(f"link {i}").click()
            heading = page.locator("main h2").nth(1 + i)
            expect(heading).to_be_in_viewport()
            assert heading.evaluate("heading => heading.matches(':target')")


def test_a_printed_deck_asks_before_it_answers(opened):
    with opened(TALK) as (page, _):
        page.emulate_media(media="print")
        pages = page.locator(".slides > *").all_inner_texts()
    proof = [words for words in pages if "Proof" in words]
    assert ["First" in words for words in proof] == [True, True]
    assert ["The second" in words for words in proof] == [False, True]


def test_a_screen_reader_hears_the_formulas_and_no_step_before_its_click(opened):
    notebook = nbformat.read(CASES / "spoken_maths.ipynb", 4)
    notebook.cells.append(text("It is $b$.", "fragment"))
    with opened(notebook) as (page, _):
        press(page, "PageDown")
        status = page.locator("[aria-live]")
        expect(status).to_have_text("A question Which is larger, a = 2 or b = 3 ?")
        press(page, "PageDown")
        expect(status).to_have_text("It is b .")


@pytest.mark.parametrize("in_steps", [False, True])
def test_a_clicker_shows_all_of_a_long_slide_in_both_directions(opened, in_steps):
    notebook = nbformat.read(CASES / "long_slide.ipynb", 4)
    if in_steps:
        title, *steps = notebook.cells[0].source.split("Step ")
        notebook.cells[:1] = [text(title), *(text(step, "fragment") for step in steps)]
    in_view = """() => [...document.querySelectorAll(".scrolls p")].flatMap((line, i) => {
        const { top, bottom } = line.getBoundingClientRect();
        return line.checkVisibility({ visibilityProperty: true }) && top > 0 && bottom < 720 ? i : [];
    })"""  # noqa: E501
    with opened(notebook) as (room, problems):
        speaker = speakers_view(room)
        seen = set()
        while room.evaluate("Reveal.isFirstSlide()"):
            seen.update(room.evaluate(in_view))
            press(room, "PageDown")
        assert seen == set(range(33))

        expect_place(speaker, 1)
        press(speaker, "PageUp")
        expect(room.locator("p", has_text="LAST LINE")).to_be_in_viewport()
        press(speaker, *["PageUp"] * 20)
        expect(room.locator(".present header")).to_be_in_viewport()
    assert problems == []
