"""The talks: their slides stand alone, fit their hour, and can be read from the back row."""

import json
import re
from base64 import b64decode
from functools import cache
from io import BytesIO
from pathlib import Path

import chapters
import pytest
import talks
from browser import audit, chromium, open_page, show_slide
from bs4 import BeautifulSoup
from built import stored
from links import broken_links
from nbformat.v4 import new_code_cell
from PIL import Image

from seminar_helpers.figures.style import WIDTH
from seminar_helpers.mime import FRAMES
from seminar_tools.export import deck_html, handout_html
from seminar_tools.export.execute import execute
from seminar_tools.fingerprint import content

REFERENCE = Path(__file__).parents[1] / "reference"

each_talk_once = pytest.mark.parametrize(
    ("stem", "language"), [("route-60", "en"), ("route", "ja")]
)
every_talk = pytest.mark.parametrize("stem", talks.MINUTES)
every_language = pytest.mark.parametrize("language", chapters.FOLDERS)

# Notes the smallest type that each cell draws, in points.
RECORD = """
from matplotlib.text import Text as __Text
__smallest, __draw = {}, __Text.draw

def __measured(text, renderer):
    if text.get_visible() and text.get_text().strip():
        cell = get_ipython().execution_count
        __smallest[cell] = min(__smallest.get(cell, 99), text.get_fontsize())
    __draw(text, renderer)

__Text.draw = __measured
"""
# The width at which the slide on the screen shows its picture, which keeps its proportions.
PICTURE_WIDTH = """() => {
  const shown = [...Reveal.getCurrentSlide().querySelectorAll(".sheet :is(img, canvas)")];
  const picture = shown.find((element) => element.getBoundingClientRect().width > 0);
  if (!picture) return null;
  const box = picture.getBoundingClientRect();
  const shape = (picture.naturalWidth ?? picture.width) / (picture.naturalHeight ?? picture.height);
  const isAnswer = picture.closest("details") !== null;
  return [Math.min(box.width, box.height * shape), isAnswer];
}"""


def slides(notebook):
    """The cells of each heading: what a presenter drags, with its answer and cues."""
    groups = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and cell.source.startswith("#"):
            groups.append([])
        groups[-1].append(cell)
    return groups


def pictures(notebook):
    shown = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", [])]
    files = [BytesIO(b64decode(data["image/png"])) for data in shown if "image/png" in data]
    return [Image.open(file).convert("RGB").tobytes() for file in files]


@cache
def exported(stem, language):
    """The talk after a run, and the size of the smallest type in each of its figures."""
    notebook = stored(stem, language)
    report = new_code_cell("list(__smallest.values())")
    notebook.cells = [new_code_cell(RECORD), *notebook.cells, report]
    done = execute(notebook, chapters.FOLDERS[language], frames="all")
    points = json.loads(done.cells[-1].outputs[0].data["text/plain"])
    done.cells = done.cells[1:-1]
    return done, points


@every_talk
@every_language
def test_the_committed_talk_matches_its_source(stem, language):
    built = chapters.assemble(talks.read(stem), language, "ro")
    assert content(stored(stem, language)) == content(built), "build the talks again"
    assert broken_links(built, language) == []


@every_talk
def test_each_slide_has_cues_and_each_predict_an_answer_on_the_screen(stem):
    for cells in slides(stored(stem, "en")):
        assert cells[-1].metadata.tags == ["speaker-only"]
        on_screen = "".join(c.source for c in cells if "speaker-only" not in str(c.metadata))
        assert ("**Predict.**" in on_screen) == ("<summary>Answer" in on_screen), cells[0].source


@every_language
def test_a_cue_of_the_hour_leads_to_each_backup_slide_but_the_references(language):
    cells = stored("route-60", language).cells
    headings = re.findall(r"^### (B\d+)\.", "\n".join(c.source for c in cells), re.MULTILINE)
    timed_cues = [c.source for c in cells if re.search(r"\*\*.*\d:\d\d.*\*\*", c.source)]
    linked = re.findall(r"\]\(#(B\d+)\.", "".join(timed_cues))
    assert len(headings) > 8 and set(linked) == set(headings[:-1])


def test_table_3_3_has_the_digits_that_the_book_prints():
    shown = [out.data for cell in stored("route-60", "en").cells for out in cell.get("outputs", [])]
    whole_table = [data["text/html"] for data in shown if "text/html" in data]
    (whole_table,) = (html for html in whole_table if "Ridge" in html)
    rows = BeautifulSoup(whole_table, "html.parser").select("tbody tr")
    columns = zip(*([float(cell.text or 0) for cell in row.select("td")] for row in rows))
    book = json.loads((REFERENCE / "esl_table_3_3.json").read_text("utf-8"))["columns"]
    assert [list(column) for column in columns][2:] == list(book.values())


@pytest.mark.sweep
def test_a_talk_runs_with_its_slides_in_reverse_order(tmp_path):
    notebook = stored("route-60", "en")
    notebook.cells = [cell for cells in reversed(slides(notebook)) for cell in cells]
    backwards = pictures(execute(notebook, tmp_path, frames=None))
    assert backwards[::-1] == pictures(exported("route-60", "en")[0])


@pytest.mark.sweep
@each_talk_once
def test_the_deck_can_be_mailed_and_both_pages_are_fit_to_show(stem, language, tmp_path):
    done, _ = exported(stem, language)
    shown = [out.data for cell in done.cells for out in cell.get("outputs", [])]
    live = [data[FRAMES] for data in shown if FRAMES in data]
    controls = {control["name"] for figure in live for control in figure["controls"]}
    assert len(live) >= 7 and {"M", "N", "k"} <= controls

    deck, handout = tmp_path / "deck.html", tmp_path / "handout.html"
    deck.write_text(deck_html(done, tmp_path, []), "utf-8")
    handout.write_text(handout_html(done, tmp_path, [], file_name=f"{stem}.ipynb"), "utf-8")
    assert deck.stat().st_size < 10**7
    cue = talks.CUES[language == "ja"][1].format(f"{talks.MINUTES[stem]}:00").strip("*\n")
    assert cue in deck.read_text("utf-8")
    assert not re.search("Move on by|までに次へ", handout.read_text("utf-8"))
    with chromium() as browser:
        assert audit(browser, deck) + audit(browser, handout) == []


@pytest.mark.sweep
@each_talk_once
def test_no_text_in_a_figure_is_under_16_pixels_on_a_small_projector(stem, language, tmp_path):
    done, points = exported(stem, language)
    deck = tmp_path / "deck.html"
    deck.write_text(deck_html(done, tmp_path, []), "utf-8")
    figure = -1
    too_small = {}
    with chromium() as browser, open_page(browser, deck) as (page, _):
        page.set_viewport_size({"width": 1280, "height": 720})
        for index in range(page.evaluate("Reveal.getTotalSlides()")):
            show_slide(page, index)
            if found := page.evaluate(PICTURE_WIDTH):
                width, is_answer = found
                figure += not is_answer  # an answer shows a frame of the figure before it
                pixels = points[figure] / 72 * width / WIDTH
                if pixels < 16:
                    too_small[index + 1] = round(pixels, 1)
    assert figure + 1 == len(points) > 10
    assert too_small == {}


SOURCE = """\
# %% [markdown] role="slide"
# # 4.68{#09_exact_end}

# %% figure=true
zigzag(0.9, (1, 1))

# %% [markdown] minutes=50
# Say it.
# --- ja ---
# 話します。
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4.68", "4.67", "does not say 4.67"),
        ("minutes=50", "minutes=49", "add up to 49 minutes"),
        ("0.9", "rho", "does not define rho"),
    ],
)
def test_a_talk_that_disagrees_with_its_chapter_or_its_hour_is_refused(old, new, message, tmp_path):
    source = tmp_path / "talk.py"
    source.write_text(SOURCE, "utf-8")
    assert talks.read("route-60", source)[1].source == "# 4.68"
    source.write_text(SOURCE.replace(old, new), "utf-8")
    with pytest.raises(ValueError, match=message):
        talks.read("route-60", source)
