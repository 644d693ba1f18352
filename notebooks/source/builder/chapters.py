"""Read a chapter's source as a notebook in one language. docs/chapters.md gives the format."""

import re
from itertools import takewhile
from pathlib import Path
from urllib.parse import quote

import jupytext
from key_frames import ATTACHMENT, KEY_FRAME
from nbformat import NotebookNode, v4

TEXTS = Path(__file__).parents[1]
SOURCES = sorted(TEXTS.glob("[0-9][0-9]_*.py"))
FOLDERS = {"en": TEXTS.parent, "ja": TEXTS.parent / "ja"}
JAPANESE_FOLLOWS = re.compile(r"^--- ja ---$", re.MULTILINE)
# Displayed equations, fenced code and bilingual tables are written once, in the English half.
SHARED_BLOCK = re.compile(
    r"^\$\$$.*?^\$\$$|^```.*?^```$|^\| English \| 日本語 \|.*?(?=\n\n)", re.MULTILINE | re.DOTALL
)
SAME = re.compile(r"^\[same\]$", re.MULTILINE)
GOING_FURTHER = ("## Going further", "## 発展")
ROLES = ("slide", "subslide", "fragment", "with", "notes", "skip")
HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
EXERCISE_PARTS = ("statement", "stub", "hint", "solution")
STUB = re.compile(r'^def (my_\w+)\(.*^check\("([^"]+)", \1\)', re.MULTILINE | re.DOTALL)
HOW_TO_RUN = """\
To begin, choose **Run ▸ Run All Cells**. Until then the figures are still pictures. \
Do it again if you reopen the chapter, restart the kernel or meet a `NameError`.
--- ja ---
はじめに **Run ▸ Run All Cells** を選んでください。それまで図は静止画です。\
章を開き直したとき、カーネルを再起動したとき、`NameError` が出たときも同じです。"""

# A number in the prose, and the name under which a claims cell computes it: 0.079{#cubic}
NUMBER = re.compile(r"([−-]?\d(?:[\d,]*\d)?(?:\.\d+)?(?:\\?%)?)\{#(\w+)\}")
# In code, a string or a comment may hold both languages: "English --- ja --- 日本語"
STRING_OR_COMMENT = re.compile(r'(")([^"\n]*)(")|(# )(.*)()')

# Runs before a chapter's claims, after the line that sets _prose_numbers.
QUOTED = '''
_unchecked = set(_prose_numbers)


def quoted(**values):
    """Require that each value rounds to the number that bears its name, in both editions."""
    for name, value in values.items():
        assert name in _prose_numbers, f"No number in the prose is marked {{#{name}}}"
        _unchecked.discard(name)
        for text in _prose_numbers[name]:
            digits = text.replace(",", "").replace("−", "-").rstrip("\\\\%")
            true = 100 * value if text.endswith("%") else value
            unit = 10 ** -len(digits.partition(".")[2])
            assert abs(true - float(digits)) <= 0.5001 * unit, f"{name}: {text} is really {true}"
'''
ALL_CHECKED = 'assert not _unchecked, f"No claim computes {sorted(_unchecked)}"'


def read(source: Path) -> list[NotebookNode]:
    """The cells as they are written, in both languages."""
    return jupytext.read(source, fmt="py:percent").cells


def notebook(source: Path, language: str) -> NotebookNode:
    """The chapter as a reader gets it, not yet run."""
    return assemble(read(source), language, source.stem[:2])


def assemble(written: list[NotebookNode], language: str, prefix: str) -> NotebookNode:
    """The notebook of one edition. Its cells' ids start with `prefix`."""
    cells = [_cell(cell, language) for cell in written if not cell.metadata.get("claims")]
    _declare_exercises(cells)
    _anchor_linked_headings(cells)
    marks = {"slideshow": {"slide_type": "skip"}, "tags": ["notebook-only"]}
    if any(cell.cell_type == "code" for cell in cells):
        how_to_run = v4.new_markdown_cell(_prose(HOW_TO_RUN, language), metadata=marks)
        cells.insert(1, how_to_run)
    for number, cell in enumerate(cells):
        cell.id = f"{prefix}-{number:03}"
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
        "seminar": {"language": language},
    }
    return v4.new_notebook(cells=cells, metadata=metadata)


def core(cells: list[NotebookNode]) -> list[NotebookNode]:
    """The cells before "Going further"."""
    return list(takewhile(lambda cell: not cell.source.startswith(GOING_FURTHER), cells))


def claims(written: list[NotebookNode], language: str) -> list[NotebookNode]:
    """Cells that check the prose against the code. They run after the chapter, unseen."""
    cells = [cell for cell in written if cell.metadata.get("claims")]
    code = [_code(cell.source, language) for cell in cells]
    set_up = f"_prose_numbers = {marked_numbers(written)!r}\n{QUOTED}"
    return [v4.new_code_cell(text) for text in (set_up, *code, ALL_CHECKED)]


def marked_numbers(cells: list[NotebookNode]) -> dict[str, list[str]]:
    """For each name, its number as it is spelt in each place."""
    numbers: dict[str, list[str]] = {}
    for cell in cells:
        if cell.cell_type != "markdown":
            continue
        english = NUMBER.findall(_prose(cell.source, "en"))
        japanese = NUMBER.findall(_prose(cell.source, "ja"))
        english_names = {name for _, name in english}
        japanese_names = {name for _, name in japanese}
        if in_one := english_names ^ japanese_names:
            raise ValueError(f"Only one edition of a cell marks {{#{min(in_one)}}}.")
        for text, name in english + japanese:
            numbers.setdefault(name, []).append(text)
    return numbers


def _declare_exercises(cells: list[NotebookNode]) -> None:
    """Mark each exercise's cells, so that an export can tell what a reader has added to them."""
    for i, stub in enumerate(cells):
        match = STUB.search(stub.source) if stub.cell_type == "code" else None
        if not match:
            continue
        function, name = match.groups()
        four = cells[i - 1 : i + 3]
        if len(four) < 4 or f"def {function}(" not in four[-1].source:
            parts = ", ".join(EXERCISE_PARTS)
            raise ValueError(f"The exercise {name!r} must be four cells in a row: {parts}.")
        for cell, part in zip(four, EXERCISE_PARTS):
            cell.metadata.seminar = {"exercise": name, "function": function, "part": part}


def _anchor_linked_headings(cells: list[NotebookNode]) -> None:
    """Markdown percent-encodes a link, and JupyterLab then looks for an id that is spelt so."""
    prose = [cell for cell in cells if cell.cell_type == "markdown"]
    text = "\n".join(cell.source for cell in prose)

    def anchored(heading: re.Match[str]) -> str:
        name = heading[1].replace(" ", "-")
        if name.isascii() or f"](#{name})" not in text:
            return heading[0]
        encoded = quote(name, safe=";/?:@&=+$,!*'()")
        return f'{heading[0]}<span id="{encoded}"></span>'

    for cell in prose:
        cell.source = HEADING.sub(anchored, cell.source)


def _cell(cell: NotebookNode, language: str) -> NotebookNode:
    is_code = cell.cell_type == "code"
    role = cell.metadata.get("role", "skip" if is_code else "notes")
    if role not in ROLES:
        raise ValueError(f"Unknown role {role!r} on the cell {cell.source[:60]!r}.")
    built = _code_cell(cell, language) if is_code else _markdown_cell(cell, language)
    if role != "with":
        built.metadata.slideshow = {"slide_type": role}
    return built


def _markdown_cell(cell: NotebookNode, language: str) -> NotebookNode:
    prose = NUMBER.sub(r"\1", _prose(cell.source, language))
    if "{#" in prose:
        raise ValueError(f"A {{#name}} must directly follow a number: {prose[:60]!r}.")
    built = v4.new_markdown_cell(KEY_FRAME.sub(ATTACHMENT, prose))
    if tags := _given_tags(cell):
        built.metadata.tags = tags
    return built


def _code_cell(cell: NotebookNode, language: str) -> NotebookNode:
    tags = ["show-input" if cell.metadata.get("show_code") else "hide-input"]
    if re.search(r"\bmy_\w", cell.source):  # so Run All goes on past a half-written exercise
        tags.append("raises-exception")
    built = v4.new_code_cell(_code(cell.source, language))
    built.metadata.tags = tags + _given_tags(cell)
    if cell.metadata.get("folded"):
        built.metadata.jupyter = {"source_hidden": True}
    return built


def _given_tags(cell: NotebookNode) -> list[str]:
    tags = list(cell.metadata.get("tags", []))
    if cell.metadata.get("on_screen"):
        tags.append("screen-only")
    return tags


def _code(text: str, language: str) -> str:
    def choose(match: re.Match[str]) -> str:
        opening, words, closing = (part for part in match.groups() if part is not None)
        halves = words.split(" --- ja --- ")
        chosen = halves[0] if language == "en" else halves[-1]
        return opening + chosen + closing

    code = STRING_OR_COMMENT.sub(choose, text)
    if "--- ja ---" in code:
        raise ValueError(f'Both languages must stand in one "string" or comment: {code[:60]!r}.')
    return code.replace('set_language("en")', f'set_language("{language}")')


def _prose(text: str, language: str) -> str:
    english, *japanese = (half.strip() for half in JAPANESE_FOLLOWS.split(text))
    if language == "en" or not SHARED_BLOCK.sub("", english).strip():
        return english
    if len(japanese) != 1:
        raise ValueError(f"This cell needs one Japanese half: {english[:60]!r}.")
    blocks = SHARED_BLOCK.findall(english)
    if len(SAME.findall(japanese[0])) != len(blocks):
        raise ValueError(f"This cell needs {len(blocks)} [same] lines: {english[:60]!r}.")
    return SAME.sub(lambda _: blocks.pop(0), japanese[0])
