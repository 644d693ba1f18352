"""A handout as Markdown, for Qiita, Zenn and HackMD.

Zenn refuses HTML, so tables become Markdown's own. Each site gets a file with the folds that it
knows, and with the marks between which it leaves TeX alone.
"""

import mimetypes
import re
from base64 import b64decode
from dataclasses import dataclass
from html import escape
from textwrap import indent
from urllib.parse import quote

from bs4 import Tag
from bs4.element import PageElement

from .anchors import HEADINGS
from .pages import sections


@dataclass(frozen=True)
class Site:
    inline: str = "${line}$"
    display: str = "$$\n{lines}\n$$"
    fold: str = "<details><summary>{html}</summary>\n\n{body}\n\n</details>"


SITES = {
    ".md": Site(inline="${code}$", display="```math\n{lines}\n```"),  # Qiita, and GitHub too
    ".zenn.md": Site(fold="{colons}details {text}\n\n{body}\n\n{colons}"),
    ".hackmd.md": Site(display="$$\n{line}\n$$"),  # a later line could start a list
}
PICTURES, PICTURE_NAME = "_pictures", r"figure-[0-9]+\.\w+"

_BOXES = {"section", "div", "figure", "figcaption", "p", "li", "dl", "dt", "dd", "center"}
_BLOCKS = {*_BOXES, *HEADINGS, "ul", "ol", "blockquote", "details", "pre", "table", "hr"}
_MARKS = {"strong": "**", "b": "**", "em": "*", "i": "*", "s": "~~", "del": "~~"}


def files(stem: str, page: str) -> dict[str, bytes]:
    """The contents of the Markdown files and their pictures, by name."""
    body = sections(page)
    for tag in body.select("figure.live, style, [hidden], [data-screen-only]"):
        tag.extract()
    cited = {mark.text for mark in body.select(".footnote-mark")}
    for note in body.select(".footnote"):
        if note["data-label"] not in cited:  # a site would drop it
            del note["class"]
    pictures = {}
    for number, image in enumerate(body.select("img[src*=';base64,']"), start=1):
        kind, _, data = str(image["src"]).removeprefix("data:").partition(";base64,")
        extension = mimetypes.guess_extension(kind) or ".webp"  # which Python 3.11 does not know
        name = f"{stem}{PICTURES}/figure-{number:02}{extension}"
        pictures[name], image["src"] = b64decode(data), quote(name)
    texts = {stem + end: f"{_blocks(body, site)}\n".encode() for end, site in SITES.items()}
    return texts | pictures


def _blocks(parent: Tag, site: Site) -> str:
    """The children of a tag, with an empty line between paragraphs."""
    parts, run = [], ""
    for child in parent.children:
        if isinstance(child, Tag) and (child.name in _BLOCKS or _is_display(child)):
            parts += [_paragraph(run), _block(child, site)]
            run = ""
        else:
            run += _inline(child, site)
    return "\n\n".join(part for part in [*parts, _paragraph(run)] if part)


def _block(tag: Tag, site: Site) -> str:
    if _is_display(tag):
        return _formula(site.display, tag.text)
    if _is(tag, "footnote"):
        return f"[^{tag['data-label']}]: {indent(_blocks(tag, site), '    ').lstrip()}"
    if tag.name in HEADINGS:
        return f"{'#' * int(tag.name[1])} {_inside(tag, site)}"
    if tag.name == "pre":
        ticks = _ticks(tag.text, least=3)
        return f"{ticks}{tag.get('data-language') or 'text'}\n{tag.text.rstrip()}\n{ticks}"
    if tag.name in ("ul", "ol"):
        items = tag.find_all("li", recursive=False)
        numbers = enumerate(items, start=int(str(tag.get("start", "1"))))
        marked = [(f"{n}. " if tag.name == "ol" else "- ", _blocks(li, site)) for n, li in numbers]
        return "\n".join(mark + indent(text, " " * len(mark)).lstrip() for mark, text in marked)
    if tag.name == "blockquote":
        return "\n".join(f"> {line}".rstrip() for line in _blocks(tag, site).split("\n"))
    if tag.name == "details":
        text = " ".join(tag.summary.text.split()) if tag.summary else ""  # never read as Markdown
        colons = ":" * (3 + len(tag.find_all("details")))
        return site.fold.format(
            text=text, html=escape(text), body=_blocks(tag, site), colons=colons
        )
    if tag.name == "table":
        return _table(tag, site)
    return "---" if tag.name == "hr" else _blocks(tag, site)


def _table(table: Tag, site: Site) -> str:
    """Markdown has one row of headings and no merged cells: a heading repeats over its columns."""
    grid: dict[tuple[int, int], str] = {}
    rows = table.find_all("tr")
    for i, row in enumerate(rows):
        j = 0
        for cell in row.find_all(["th", "td"], recursive=False):
            while (i, j) in grid:
                j += 1
            for down in range(int(str(cell.get("rowspan", "1")))):
                for along in range(int(str(cell.get("colspan", "1")))):
                    grid[i + down, j + along] = _inside(cell, site).replace("|", r"\|")
    width = 1 + max((j for _, j in grid), default=0)
    cells = [[grid.get((i, j), "") for j in range(width)] for i in range(len(rows))]
    count = len(table.select("thead tr"))
    head = [" ".join(row[j] for row in cells[:count] if row[j]) for j in range(width)]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * width, *cells[count:]])
    return f"{_inside(table.caption, site)}\n\n{lines}" if table.caption else lines


def _inline(node: PageElement, site: Site) -> str:
    if not isinstance(node, Tag):
        return _escape(re.sub(r"[ \t\n]+", " ", node.get_text()))
    if _is(node, "math"):
        return _formula(site.inline, node.text)
    if _is(node, "footnote-mark"):
        return f"[^{node.text}]"
    if node.name == "code":
        return _code(node.text)
    if node.name == "img":
        return f"![{_escape(' '.join(str(node.get('alt', '')).split()))}]({node['src']})"
    if node.name in ("br", "summary"):
        return "<br>" if node.name == "br" else ""
    text = "".join(_inline(child, site) for child in node.children)
    if node.name == "a" and node.get("target"):  # other pages will not lie beside a post
        return f"[{text}]({quote(str(node['href']), safe=':/?#@!&=+,;%')})"
    mark = _MARKS.get(node.name, "") if text.strip() else ""
    return f"{mark}{text}{mark}"


def _inside(tag: Tag, site: Site) -> str:
    return "".join(_inline(child, site) for child in tag.children).strip()


def _paragraph(text: str) -> str:
    """Its first characters must not start a list, a heading or a fold."""
    return re.sub(r"^([0-9]+(?=[.)] )|(?=[-+#=:]))", r"\1\\", text.strip())


def _escape(text: str) -> str:
    entities = escape(text, quote=False).replace("\\", "&#92;")
    return re.sub(r"[`*_\[\]$~]", r"\\\g<0>", entities)


def _formula(marks: str, tex: str) -> str:
    """The TeX as it was written. On one line, it has to lose its comments."""
    line = " ".join(re.sub(r"(\\.)|%.*", r"\1", tex).split())
    line += " {}" if re.search(r"(?<!\\)(\\\\)*\\$", line) else ""  # it ended in a space, "\ "
    return marks.format(lines=tex.strip("\n"), line=line, code=_code(line))


def _code(text: str) -> str:
    ticks, gap = _ticks(text, least=1), " " * ("`" in text)
    return f"{ticks}{gap}{text}{gap}{ticks}"


def _is(tag: Tag, name: str) -> bool:
    return name in tag.get_attribute_list("class")


def _is_display(tag: Tag) -> bool:
    return _is(tag, "math") and _is(tag, "display")


def _ticks(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])
