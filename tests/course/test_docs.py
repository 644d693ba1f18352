"""The examples in the docs run, and their links lead somewhere."""

import re
from pathlib import Path

import pytest
from examples import examples, run_examples

import seminar_helpers

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    assert run_examples(page, tmp_path, monkeypatch)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.DOTALL)
    links = [link for link in re.findall(r"\]\(([^)#]+)", prose) if not link.startswith("https:")]
    assert [link for link in links if not (page.parent / link).exists()] == []
    for file, anchor in re.findall(r"\]\(([\w./-]+\.md|)#(.+?)\)", prose):
        target = page.parent / file if file else page
        headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
        anchors = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]
        assert anchor in anchors, file


def test_the_reference_has_an_entry_for_every_public_name():
    text = (ROOT / "docs" / "reference.md").read_text("utf-8")
    first_cells = re.findall(r"^\| (.*?) \|", text, re.MULTILINE)
    entries = re.findall(r"`(\w+)(?:\(.*?\))?`", " ".join(first_cells))
    # These have a paragraph, and no row in a table.
    paragraphs = re.findall(r"^`(?:\w+ = )?(\w+)(?:\(.*?\))?` ", text, re.MULTILINE)
    warnings = re.findall(r"`(\w+Warning)`", text)
    assert set(seminar_helpers.__all__) - {*entries, *paragraphs, *warnings} == set()
