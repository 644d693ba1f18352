"""The names by which links reach headings, and the links within a page."""

from collections.abc import Iterator
from copy import copy
from urllib.parse import quote, unquote

from bs4 import Tag

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
INNER_LINKS = "a[href^='#']"


def anchor(heading: Tag) -> str:
    """JupyterLab's name for a heading: its text before formulas are typeset, with hyphens."""
    pieces = []
    for text in heading.strings:
        is_formula = text.parent is not None and text.parent.css.match(".math")
        pieces.append(f"${text}$" if is_formula else text)
    return "".join(pieces).replace(" ", "-")


def make_unique(page: Tag) -> None:
    """Of several headings with one name, links lead to the first."""
    seen: set[str] = set()
    for heading in page.find_all(HEADINGS, id=True):
        name = str(heading["id"])
        while name in seen:
            name += "-"
        heading["id"] = name
        seen.add(name)


def contents(page: Tag) -> Iterator[tuple[str, str]]:
    """The name and the HTML of each section's heading, for a table of contents."""
    for heading in page.find_all("h2", id=True):
        entry = copy(heading)
        for inner in entry.select("a, [id]"):  # or a link to such an anchor would lead here
            inner.unwrap()
        yield str(heading["id"]), entry.decode_contents()


def settle_links(page: Tag) -> Iterator[tuple[int, str]]:
    """Keep only the words of each link that leads nowhere, and yield its cell and its address."""
    names = {tag["id"] for tag in page.find_all(id=True)}
    names |= {tag["name"] for tag in page.select("a[name]")}
    for link in page.select(INNER_LINKS):
        name = unquote(str(link["href"]).removeprefix("#"))
        if name in names:
            link["href"] = f"#{quote(name)}"
        else:
            yield int(str(link["data-cell"])), f"#{name}"
            link.unwrap()
