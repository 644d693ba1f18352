"""The talks: their slides stand alone, and their figures and numbers are the chapters'."""

import re
import shutil
from base64 import b64decode
from functools import cache
from io import BytesIO
from pathlib import Path

import chapters
import pytest
import talks
from browser import audit, chromium
from built import stored
from links import broken_links
from nbformat.v4 import new_code_cell, new_markdown_cell
from PIL import Image

from seminar_helpers.mime import FRAMES
from seminar_tools.export import deck_html, handout_html
from seminar_tools.export.execute import execute
from seminar_tools.export.offline import parse
from seminar_tools.fingerprint import content

LARGEST = ("route", "ja")

each_talk_once = pytest.mark.parametrize(("stem", "language"), [("route-60", "en"), LARGEST])
every_talk = pytest.mark.parametrize("stem", talks.MINUTES)
every_language = pytest.mark.parametrize("language", chapters.FOLDERS)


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
    frames = "all" if (stem, language) == LARGEST else "ends"
    return execute(stored(stem, language), chapters.FOLDERS[language], frames=frames)


@every_talk
@every_language
def test_the_committed_talk_matches_its_source_and_the_chapters(stem, language):
    built = chapters.assemble(talks.read(stem), language, "ro")
    assert content(stored(stem, language)) == content(built), "build the talks again"
    assert broken_links(built, language) == []


@every_talk
@every_language
def test_each_figure_is_pixel_for_pixel_a_chapters(stem, language):
    theirs = {p for source in chapters.SOURCES for p in pictures(stored(source.stem, language))}
    ours = pictures(stored(stem, language))
    assert len(ours) >= 7 and all(picture in theirs for picture in ours)


@every_talk
def test_each_slide_has_cues_and_each_predict_an_answer_on_the_screen(stem):
    for cells in slides(stored(stem, "en")):
        assert cells[-1].metadata.tags == ["speaker-only"]
        on_screen = "".join(c.source for c in cells if "speaker-only" not in str(c.metadata))
        assert ("**Predict.**" in on_screen) == ("<summary>Answer" in on_screen), cells[0].source


@pytest.mark.sweep
@each_talk_once
def test_a_talk_runs_with_its_slides_in_reverse_order(stem, language, tmp_path):
    notebook = stored(stem, language)
    notebook.cells = [cell for cells in reversed(slides(notebook)) for cell in cells]
    backwards = pictures(execute(notebook, tmp_path, frames=None))
    assert backwards[::-1] == pictures(exported(stem, language))


@pytest.mark.sweep
@each_talk_once
def test_the_deck_can_be_mailed_and_both_pages_are_fit_to_show(stem, language, tmp_path):
    done = exported(stem, language)
    live = [
        out.data[FRAMES] for c in done.cells for out in c.get("outputs", []) if FRAMES in out.data
    ]
    controls = {control["name"]: control["labels"] for f in live for control in f["controls"]}
    assert len(live) >= 7 and {"M", "N", "k"} <= set(controls)

    deck, handout = tmp_path / "deck.html", tmp_path / "handout.html"
    deck.write_text(deck_html(done, tmp_path, []), "utf-8")
    handout.write_text(handout_html(done, tmp_path, []), "utf-8")
    assert deck.stat().st_size < 10**7
    cue = talks.CUES[language == "ja"][1].format(f"{talks.MINUTES[stem]}:00").strip("*")
    assert cue in parse(deck.read_text("utf-8")).get_text()
    assert not re.search("Move on by|までに次へ", handout.read_text("utf-8"))
    with chromium() as browser:
        assert audit(browser, deck) + audit(browser, handout) == []


@pytest.mark.sweep
def test_the_docs_way_to_bring_in_another_figure_gives_a_new_slide(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "presenting.md").read_text("utf-8")
    (code,) = re.findall(r"^```ipython\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    shutil.copy(chapters.FOLDERS["en"] / re.search(r"%run (\S+)", code)[1], tmp_path)
    notebook = stored("route-60", "en")
    opening, *_, closing = slides(notebook)
    notebook.cells = [*opening, new_markdown_cell("## Mine"), new_code_cell(code), *closing]
    deck = parse(deck_html(execute(notebook, tmp_path, frames="ends"), tmp_path, []))
    _, mine, _ = deck.select(".slides > section")
    assert mine.header.get_text() == "Mine" and mine.select("input[type=range]")
    assert not mine.select("pre")


SOURCE = """\
# %% [markdown] role="slide"
# # 0.079{#03_cubic}

# %% chapter="03"
points_and_truth(x, t, f)

# %% [markdown] minutes=60
# Say it.
# --- ja ---
# 話します。
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.079", "0.078", "does not say 0.078"),
        ("minutes=60", "minutes=59", "add up to 59 minutes"),
        ("(x, t, f)", "(x, t, g)", "does not define g"),
    ],
)
def test_a_talk_that_disagrees_with_its_chapter_or_its_hour_is_refused(old, new, message, tmp_path):
    source = tmp_path / "talk.py"
    source.write_text(SOURCE, "utf-8")
    assert talks.read("route-60", source)[0].source == "# 0.079"
    source.write_text(SOURCE.replace(old, new), "utf-8")
    with pytest.raises(ValueError, match=message):
        talks.read("route-60", source)
