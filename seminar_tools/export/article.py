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
PICTURES = "_pictures"
PICTURE_NAME = r"figure-[0-9]+\.\w+"

_BOXES = {"section", "div", "figure", "figcaption", "p", "li", "dl", "dt", "dd", "center"}
_BLOCKS = {*_BOXES, *HEADINGS, "ul", "ol", "blockquote", "details", "pre", "table", "hr"}
_MARKS = {"strong": "**", "b": "**", "em": "*", "i": "*", "s": "~~", "del": "~~"}
_BM = re.compile(r"(?<!\\)((?:\\\\)*)\\bm(?![a-zA-Z])")  # not the line break in "\\bm"
_DEFINES_BM = re.compile(r"(command\*?|def|let)[\s{]*\\bm(?![a-zA-Z])")


def files(stem: str, page: str) -> dict[str, bytes]:
    """The contents of the Markdown files and their pictures, by name."""
    body = sections(page)
    for tag in body.select("figure.live, style, [hidden], [data-screen-only]"):
        tag.extract()
    cited = {mark.text for mark in body.select(".footnote-mark")}
    for note in body.select(".footnote"):
        if note["data-label"] not in cited:  # a site would drop it
            del note["class"]
    _spell_out_bm(body)
    pictures = _take_pictures(body, folder=stem + PICTURES)
    texts = {stem + end: f"{_blocks(body, site)}\n".encode() for end, site in SITES.items()}
    return texts | pictures


def _spell_out_bm(body: Tag) -> None:
    r"""Not every site knows \bm. But an author who defines it means their own."""
    formulas = body.select(".math")
    if not any(_DEFINES_BM.search(formula.text) for formula in formulas):
        for formula in formulas:
            formula.string = _BM.sub(r"\1\\boldsymbol", formula.text)


def _take_pictures(body: Tag, folder: str) -> dict[str, bytes]:
    """Point each embedded picture at a file, and return the files."""
    pictures = {}
    for number, image in enumerate(body.select("img[src*=';base64,']"), start=1):
        url = str(image["src"])
        kind, _, data = url.removeprefix("data:").partition(";base64,")
        extension = mimetypes.guess_extension(kind) or ".webp"  # which Python 3.11 does not know
        name = f"{folder}/figure-{number:02}{extension}"
        pictures[name] = b64decode(data)
        image["src"] = quote(name)
    return pictures


def _blocks(parent: Tag, site: Site) -> str:
    """The children of a tag, with an empty line between paragraphs."""
    parts = []
    text = ""  # since the last block
    for child in parent.children:
        if isinstance(child, Tag) and (child.name in _BLOCKS or _is_display(child)):
            parts += [_paragraph(text), _block(child, site)]
            text = ""
        else:
            text += _inline(child, site)
    parts.append(_paragraph(text))
    return "\n\n".join(part for part in parts if part)


def _block(tag: Tag, site: Site) -> str:
    if _is_display(tag):
        return _formula(site.display, tag.text)
    if _is(tag, "footnote"):
        return _hanging(f"[^{tag['data-label']}]: ", _blocks(tag, site), width=4)
    if tag.name in HEADINGS:
        level = int(tag.name[1])
        return f"{'#' * level} {_inside(tag, site)}"
    if tag.name == "pre":
        ticks = _ticks(tag.text, least=3)
        language = tag.get("data-language") or "text"
        return f"{ticks}{language}\n{tag.text.rstrip()}\n{ticks}"
    if tag.name in ("ul", "ol"):
        return _list(tag, site)
    if tag.name == "blockquote":
        lines = _blocks(tag, site).split("\n")
        return "\n".join(f"> {line}".rstrip() for line in lines)
    if tag.name == "details":
        return _fold(tag, site)
    if tag.name == "table":
        return _table(tag, site)
    return "---" if tag.name == "hr" else _blocks(tag, site)


def _list(tag: Tag, site: Site) -> str:
    first = _number(tag, "start")
    items = []
    for number, item in enumerate(tag.find_all("li", recursive=False), start=first):
        mark = f"{number}. " if tag.name == "ol" else "- "
        items.append(_hanging(mark, _blocks(item, site), width=len(mark)))
    return "\n".join(items)


def _hanging(mark: str, text: str, width: int) -> str:
    """The text after a mark, with its later lines indented."""
    return mark + indent(text, " " * width).lstrip()


def _fold(tag: Tag, site: Site) -> str:
    title = " ".join(tag.summary.text.split()) if tag.summary else ""  # never read as Markdown
    colons = ":" * (3 + len(tag.find_all("details")))  # more than any fold inside it has
    body = _blocks(tag, site)
    return site.fold.format(text=title, html=escape(title), body=body, colons=colons)


def _table(table: Tag, site: Site) -> str:
    """Markdown has one row of headings, so several are joined, column by column."""
    rows = _rows(table, site)
    width = len(rows[0]) if rows else 1
    head_count = len(table.select("thead tr"))
    head = []
    for j in range(width):
        words = [row[j] for row in rows[:head_count] if row[j]]
        head.append(" ".join(words))
    rule = ["---"] * width
    lines = [f"| {' | '.join(row)} |" for row in [head, rule, *rows[head_count:]]]
    text = "\n".join(lines)
    return f"{_inside(table.caption, site)}\n\n{text}" if table.caption else text


def _rows(table: Tag, site: Site) -> list[list[str]]:
    """Markdown has no merged cells, so the text of one is repeated in each place that it covers."""
    grid: dict[tuple[int, int], str] = {}
    rows = table.find_all("tr")
    for i, row in enumerate(rows):
        j = 0
        for cell in row.find_all(["th", "td"], recursive=False):
            while (i, j) in grid:
                j += 1
            text = _inside(cell, site).replace("|", r"\|")
            for down in range(_number(cell, "rowspan")):
                for along in range(_number(cell, "colspan")):
                    grid[i + down, j + along] = text
    columns = range(1 + max((j for _, j in grid), default=0))
    texts = []
    for i in range(len(rows)):
        texts.append([grid.get((i, j), "") for j in columns])
    return texts


def _number(tag: Tag, attribute: str) -> int:
    return int(str(tag.get(attribute, "1")))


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
        alt = " ".join(str(node.get("alt", "")).split())
        return f"![{_escape(alt)}]({node['src']})"
    if node.name == "br":
        return "<br>"
    if node.name == "summary":
        return ""
    text = "".join(_inline(child, site) for child in node.children)
    if node.name == "a" and node.get("target"):  # other pages will not lie beside a post
        address = quote(str(node["href"]), safe=":/?#@!&=+,;%")
        return f"[{text}]({address})"
    if node.name in _MARKS and text.strip():
        return _emphasised(node, text)
    return text


def _emphasised(tag: Tag, text: str) -> str:
    """The sites read no mark that stands between punctuation and a letter, so a space is added."""
    before = tag.previous_sibling.get_text()[-1:] if tag.previous_sibling else ""
    after = tag.next_sibling.get_text()[:1] if tag.next_sibling else ""
    left = " " if before.isalnum() and not text[0].isalnum() else ""
    right = " " if after.isalnum() and not text[-1].isalnum() else ""
    mark = _MARKS[tag.name]
    return f"{left}{mark}{text}{mark}{right}"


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
    without_comments = re.sub(r"(\\.)|%.*", r"\1", tex)
    line = " ".join(without_comments.split())
    if re.search(r"(?<!\\)(\\\\)*\\$", line):  # it ended in a space, "\ "
        line += " {}"
    return marks.format(lines=tex.strip("\n"), line=line, code=_code(line))


def _code(text: str) -> str:
    ticks = _ticks(text, least=1)
    gap = " " if "`" in text else ""
    return f"{ticks}{gap}{text}{gap}{ticks}"


def _is(tag: Tag, name: str) -> bool:
    return name in tag.get_attribute_list("class")


def _is_display(tag: Tag) -> bool:
    return _is(tag, "math") and _is(tag, "display")


def _ticks(code: str, least: int) -> str:
    """More backticks than the code has in a row."""
    longest = max(map(len, re.findall("`+", code)), default=0)
    return "`" * max(least, longest + 1)
