"""From an executed notebook to a deck's HTML, with no kernel and no browser."""

import base64
from pathlib import Path

import pandas as pd
import pytest
from exports import code, printed, shown, slides, text, words
from nbformat.v4 import new_markdown_cell, new_notebook
from PIL import Image

from seminar_tools.export import ExportError, deck_html


def test_slide_metadata():
    first, second, third = slides(
        text("secret", "skip"),
        new_markdown_cell("secret", metadata={"tags": ["notebook-only"]}),
        text("## One\n\na", "slide"),
        text("b", "-"),
        text("c", "fragment"),
        text("say this", "notes"),
        text("d", ""),
        text("### e", "fragment"),
        text("and this", "notes"),
        text("f", "subslide"),
        text("## Two", "slide"),
    )
    assert words(first, ".step") == ["a b", "c d", "e"]
    assert words(first, ".fragment") == ["c d", "e"]
    assert words(first, ".notes") == ["say this and this"]
    assert [words(slide, "header") for slide in (first, second, third)] == [
        ["One"],
        ["One"],
        ["Two"],
    ]
    assert words(second, ".step") == ["f"]
    assert "secret" not in str(first)


def test_only_a_heading_that_opens_its_cell_starts_a_slide():
    deck = slides(
        text("# Title\n\nintro\n\n## One\n\n```\n# comment\n```\n\n#### small"),
        code("x", printed("1")),
        text("### step", "fragment"),
        text("aside", "notes"),
        text("Two\n---\n\nend"),
        text("<a id='three'></a>\n\n---\n## Three"),
    )
    assert [words(slide) for slide in deck] == [
        ["Title intro One # comment small x 1 step"],
        ["Two end"],
        ["Three"],
    ]
    assert words(deck[2], "header") == ["Three"] and deck[2].select("#three")


def test_cells_that_show_nothing_make_no_slide_and_no_step():
    (slide,) = slides(
        code("import x", tags=["hide-input"]),
        text("## One", "slide"),
        code("y", role="fragment", tags=["hide-input"]),
    )
    assert slide.select(".fragment") == []
    with pytest.raises(ExportError, match="nothing to show"):
        slides(text("gone", "skip"))


def test_what_a_code_cell_shows():
    (slide,) = slides(
        code("visible", printed("\x1b[31mred\x1b[0m\n"), printed("warning", "stderr")),
        code("tagged", printed("10%\r100%\ndone\n"), tags=["hide-input"]),
        code("collapsed", jupyter={"source_hidden": True}),
        code("pinned", tags=["show-input"], jupyter={"source_hidden": True}),
        code("skipped", printed("skipped"), role="skip"),
        code("noted", printed("aside"), role="notes"),
    )
    assert words(slide) == ["visible red done pinned"]
    assert words(slide, ".notes") == ["noted aside"]


def test_data_stays_text():
    names = ["</script><b>", "$5-$9", "US$ or A$", "{{ 1 + 1 }}", "</section>"]
    table = shown({"text/html": pd.DataFrame(columns=names).to_html()})
    plain = shown({"text/plain": "".join(names)})
    (slide,) = slides(code("", table, plain, printed("".join(names))))
    assert words(slide, "th")[1:] == names
    assert [pre.text for pre in slide.select("pre")] == ["".join(names)] * 2
    assert slide.select("b, .math") == []


def test_stray_html_stays_inside_its_slide():
    first, second = slides(
        text(
            "## One\n</div></section><div><section><b onclick='f()'>open<!-- private -->", "slide"
        ),
        code("", shown({"text/html": "<script>f()</script>"})),
        text(
            "## Two\n<style>p {}</style>\n<iframe src='https://example.invalid'></iframe>", "slide"
        ),
    )
    assert words(first) == ["One open [The interactive part of this output runs only in Jupyter.]"]
    assert "private" not in str(first)
    assert first.select("script, section, [onclick]") == second.select("style, iframe") == []


def test_answers_are_open():
    answer = "<details><summary>Answer</summary>\n\n**Yes**\n\n</details>"
    (slide,) = slides(text(answer), text(answer, "notes"))
    assert words(slide, "details[open] strong") == ["Yes", "Yes"]


def test_pictures_are_embedded(tmp_path):
    Image.new("RGB", (2, 2), "red").save(tmp_path / "図 1.png")
    png = base64.b64encode((tmp_path / "図 1.png").read_bytes()).decode()
    source = (
        "![](<図 1.png>) <img src='図 1.png'> ![](attachment:a.png) ![far](https://a.invalid/b)"
    )
    (slide,) = slides(
        text(source, attachments={"a.png": {"image/png": png}}),
        code("", shown({"image/png": png + "\n"}, metadata={"image/png": {"alt": "Red."}})),
        folder=tmp_path,
    )
    assert [image["src"] for image in slide.select("img")] == [f"data:image/png;base64,{png}"] * 4
    assert slide.select("img")[-1]["alt"] == "Red."
    assert (slide.a.text, slide.a["href"]) == ("[far]", "https://a.invalid/b")


@pytest.mark.parametrize("name", ["gone.png", "attachment:gone.png", "private.txt"])
def test_a_picture_that_is_not_there_is_named(tmp_path, name):
    (tmp_path / "private.txt").write_text("not a picture")
    with pytest.raises(ExportError, match=rf"Cell 2 \(See\).*{name.removeprefix('attachment:')}"):
        slides(text("# Title"), text(f"See\n![]({name})"), folder=tmp_path)


def test_links_lead_to_decks_or_become_words():
    source = "[a](04_b.ipynb#Cost) [b](05_c.ipynb) [c](../docs/x.md) [d](https://a.invalid/)"
    (slide,) = slides(text(source), decks={"04_b"})
    assert [link["href"] for link in slide.select("a")] == ["04_b.html#Cost", "https://a.invalid/"]
    assert words(slide) == ["a b c d"]


def chapter(*headings):
    return deck_html(new_notebook(cells=[text(h, "slide") for h in headings]), Path())


def test_a_heading_with_no_slide_type_starts_a_slide():
    deck = slides(
        text("## One ★★", "slide"),
        text("## Mine\n\ntext\n\n### inside"),
        text("#### small"),
        text("## joined", "-"),
        code("# comment"),
        text("### Mine too", ""),
    )
    assert [words(slide)[0] for slide in deck] == [
        "One ★★",
        "Mine text inside small joined # comment",
        "Mine too",
    ]


def test_a_speakers_cue_is_plain_text_in_the_notes():
    cue = "<details><summary>Cue</summary>\n\nSay this.\n\n</details>"
    (slide,) = slides(text("## a", "slide"), text(cue, "notes", tags=["speaker-only"]))
    assert words(slide, ".notes > p") == words(slide, ".notes") == ["Say this."]


def test_a_page_carries_what_it_needs_and_the_licence_of_each_part():
    def has(*signs):
        return [[sign in page for sign in signs] for page in pages]

    pages = [chapter("# Title ★"), chapter("# 題"), chapter("# $x$")]
    assert has("font/woff", "IPA Font License Agreement") == [[False] * 2, [True] * 2, [False] * 2]
    assert has("TeXAtom", "END OF TERMS AND") == [[False] * 2, [False] * 2, [True] * 2]
    assert has("Permission is hereby granted") == [[True]] * 3
    assert pages[1] == chapter("# 題")
