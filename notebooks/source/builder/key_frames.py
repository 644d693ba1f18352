"""Put a live figure's key frame into the prose: ![alt text](overfitting.key_frames[2])

The picture is an attachment of its cell, so it needs no kernel and no file beside the notebook.
"""

import ast
import re
from base64 import b64decode, b64encode
from io import BytesIO
from typing import Any

from nbformat import NotebookNode, v4
from PIL import Image

KEY_FRAME = re.compile(r"\]\((\w+)\.key_frames\[(\d+)\]\)")
ATTACHMENT = r"](attachment:\1-\2.png)"
ATTACHED = re.compile(r"\]\(attachment:((\w+)-(\d+)\.png)\)")
DRAW = """\
from IPython.display import Image as _Image
_Image(_shown_{cell}.png(**_shown_{cell}.key_frames[{number}]))"""


def prepare(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Make each figure that the prose names keep its value. Return cells that draw those frames."""
    drawing = []
    for index, name, function, number in _wanted(cells):
        calls = [i for i in range(index) if _shows(cells[i], function)]
        if not calls:
            raise ValueError(f"No cell above the picture {name} ends by calling {function}.")
        drawing.append((calls[-1], number))
    for index in {index for index, _ in drawing}:
        *statements, call = map(ast.unparse, ast.parse(cells[index].source).body)
        cells[index].source = "\n".join([*statements, f"(_shown_{index} := {call})"])
    return [v4.new_code_cell(DRAW.format(cell=index, number=number)) for index, number in drawing]


def attach(cells: list[NotebookNode], drawn: list[NotebookNode]) -> None:
    """`drawn` has the cells from `prepare`, once they have been run."""
    for (index, name, _, _), done in zip(_wanted(cells), drawn, strict=True):
        png = _in_256_colours(done.outputs[-1].data["image/png"])
        cells[index].setdefault("attachments", {})[name] = {"image/png": png}


def _wanted(cells: list[NotebookNode]) -> list[tuple[Any, ...]]:
    """For each picture: the index of its cell, its name, its figure, and which key frame."""
    return [(i, *found) for i, cell in enumerate(cells) for found in ATTACHED.findall(cell.source)]


def _shows(cell: NotebookNode, function: str) -> bool:
    if cell.cell_type != "code":
        return False
    return ast.unparse(ast.parse(cell.source).body[-1]).startswith(f"{function}(")


def _in_256_colours(png: str) -> str:
    """A plot looks the same in a third of the bytes."""
    image = Image.open(BytesIO(b64decode(png)))
    reduced = image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    file = BytesIO()
    reduced.save(file, "png")
    return b64encode(file.getvalue()).decode()
