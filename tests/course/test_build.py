"""The build never loses someone's edits, and a false claim stops it."""

from base64 import b64decode
from io import BytesIO

import build
import chapters
import nbformat
import pytest
from PIL import Image

SOURCE = '''\
# %% [markdown] role="slide"
r"""
# Two is 2.0{#two}, and half is 50%{#half}

$$
1 + 1
$$
--- ja ---
# 二は 2.0{#two}、半分は 50%{#half}

[same]
"""

# %% role="with" folded=true
# Drawing --- ja --- 描画
from seminar_helpers import explore

two = 1 + 1
explore(lambda ax, k: ax.plot([0, k]), k=[1, 2])

# %% claims=true
quoted(two=two, half=1 / two)
'''

WITH_AN_ANSWER = '''\
# %%
from seminar_helpers import explore


def filled():
    def frame(ax, colour):
        ax.set_facecolor(colour)
        return f"It is {colour} --- ja --- {colour} です"  # "quoted" --- ja --- "引用"

    keys = [{"colour": "lime"}, {"colour": "blue"}]
    return explore(frame, colour=["red", "lime", "blue"], key_frames=keys)


filled()

# %% [markdown]
r"""
![Blue](filled.key_frames[1])
--- ja ---
![青](filled.key_frames[1])
"""
'''


@pytest.fixture
def files(tmp_path):
    source = tmp_path / "01_small.py"
    source.write_text(SOURCE, "utf-8")
    return source, tmp_path / "01_small.ipynb"


def test_build_rebuild_and_refusal(files):
    source, target = files
    build.build(chapters.read(source), "ja", target)
    notebook = nbformat.read(target, 4)
    assert notebook.cells[0].source == "# 二は 2.0、半分は 50%\n\n$$\n1 + 1\n$$"
    assert notebook.cells[2].source.startswith("# 描画\n") and len(notebook.cells) == 3
    assert notebook.cells[2].metadata.jupyter.source_hidden
    assert "image/png" in str(notebook) and build.WIDGET not in str(notebook)

    notebook.cells[2].outputs = []  # as after running and saving
    notebook.cells.append(nbformat.v4.new_code_cell(""))
    nbformat.write(notebook, target)
    before = target.read_bytes()
    source.write_text(SOURCE.replace("two=two", "two=3"), "utf-8")  # no cell changes
    with pytest.raises(ValueError, match="2.0 is really 3"):
        build.build(chapters.read(source), "ja", target)
    assert target.read_bytes() == before

    for edit in (lambda c: c.update(source="mine"), lambda c: c.metadata.pop("slideshow")):
        edited = nbformat.from_dict(notebook)
        edit(edited.cells[0])
        nbformat.write(edited, target)
        before = target.read_bytes()
        with pytest.raises(ValueError, match="edited"):
            build.build(chapters.read(source), "ja", target)
        assert target.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\n--- ja ---", "", "needs one Japanese half"),
        ("50%{#half}\n\n[", "50%\n\n[", "Only one edition"),
        ("%{#half}", "% {#half}", "directly follow"),
        ("[same]", "", r"needs 1 \[same\]"),
        ('role="with"', 'role="whith"', "'whith'"),
    ],
)
def test_a_faulty_source_builds_nothing(files, old, new, message):
    source, target = files
    source.write_text(SOURCE.replace(old, new), "utf-8")
    with pytest.raises(ValueError, match=message):
        build.build(chapters.read(source), "ja", target)
    assert not target.exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2.0{#two}, and half is 50%", "50%{#two}, and half is 2.0", "two: 50% is really 200"),
        ("2.0{#two}、半分は 50%", "50%{#two}、半分は 2.0", "two: 50% is really 200"),
        ("two=two", "two=2.06", "2.0 is really 2.06"),
        ("two=two, ", "", "No claim computes .'two'"),
        ("two=two", "three=3", "No number .* marked {#three}"),
    ],
)
def test_each_number_in_each_edition_is_held_to_its_own_claim(files, old, new, message):
    def run_claims():
        namespace = {"two": 2}
        for cell in chapters.claims(chapters.read(source), "en"):
            exec(cell.source, namespace)

    source, _ = files
    run_claims()
    source.write_text(SOURCE.replace(old, new), "utf-8")
    with pytest.raises(AssertionError, match=message):
        run_claims()


def test_labels_follow_the_edition_and_an_answer_gets_its_key_frame(tmp_path):
    source, target = tmp_path / "01_small.py", tmp_path / "01_small.ipynb"
    source.write_text(WITH_AN_ANSWER, "utf-8")
    build.build(chapters.read(source), "ja", target)
    figure, _, answer = nbformat.read(target, 4).cells
    assert 'return f"{colour} です"  # "引用"' in figure.source and "_shown" not in figure.source
    assert answer.source == "![青](attachment:filled-1.png)"
    png = b64decode(answer.attachments["filled-1.png"]["image/png"])
    assert Image.open(BytesIO(png)).convert("RGB").getpixel((600, 300)) == (0, 0, 255)


def test_an_exercise_that_lacks_a_part_is_refused():
    written = chapters.read(chapters.TEXTS / "07_forward_stagewise.py")
    without_hints = [cell for cell in written if "<summary>Hint" not in cell.source]
    with pytest.raises(ValueError, match="'stagewise choice' must be four cells"):
        chapters.assemble(without_hints, "en", "07")


def test_a_linked_japanese_heading_carries_its_encoded_name():
    text = "[a](#B)\n## B\n## C\n--- ja ---\n[a](#発-展)\n## 発 展\n## 他"
    (cell,) = chapters.assemble([nbformat.v4.new_markdown_cell(text)], "ja", "01").cells
    assert cell.source == '[a](#発-展)\n## 発 展<span id="%E7%99%BA-%E5%B1%95"></span>\n## 他'
