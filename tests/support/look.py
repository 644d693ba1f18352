"""Run a chapter, and save its figures: python tests/support/look.py NN OUTDIR [ja]

A live figure becomes sheets of frames: its start, and each combination of its controls' ends.
"""

import ast
import os
import sys
from io import BytesIO
from itertools import product
from pathlib import Path

from IPython.display import Image as Still
from IPython.display import Markdown
from PIL import Image, ImageDraw

from seminar_helpers.figures.live import LiveFigure

sys.path.insert(0, str(Path(__file__).parents[2] / "notebooks" / "source" / "builder"))
import chapters  # noqa: E402


def evaluate(code, namespace):
    """Run a cell, and return the value of its last line."""
    *statements, last = ast.parse(code).body
    exec(compile(ast.Module(statements, []), "cell", "exec"), namespace)
    return (eval if isinstance(last, ast.Expr) else exec)(ast.unparse(last), namespace)


def is_folded(cell):
    return cell.metadata.get("jupyter", {}).get("source_hidden", False)


def settings(figure):
    names = [control.name for control in figure.controls]
    ends = product(*((c.values[0], c.values[-1]) for c in figure.controls))
    start = [c.values[c.start] for c in figure.controls]
    return [dict(zip(names, values)) for values in (start, *ends)]


def save_sheets(figure, stem):
    frames = []
    for values in settings(figure):
        frame = Image.open(BytesIO(figure.png(**values))).convert("RGB")
        frame = frame.resize((frame.width * 2 // 3, frame.height * 2 // 3), Image.LANCZOS)
        frames.append((values, frame))
    width, height = frame.width, frame.height + 20
    for first in range(0, len(frames), 6):
        some = frames[first : first + 6]
        sheet = Image.new("RGB", (2 * width, (len(some) + 1) // 2 * height), "white")
        for i, (values, frame) in enumerate(some):
            x, y = i % 2 * width, i // 2 * height
            ImageDraw.Draw(sheet).text((x + 4, y + 2), str(values), "red", font_size=14)
            sheet.paste(frame, (x, y + 20))
        sheet.save(f"{stem}-{first // 6 + 1}.png")


def main(number, folder, language="en"):
    folder = Path(folder).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    (source,) = (source for source in chapters.SOURCES if source.stem[:2] == number)
    cells, namespace = chapters.notebook(source, language).cells, {"__name__": "__main__"}
    os.chdir(chapters.FOLDERS["en"])
    code = [cell for cell in cells if cell.cell_type == "code"]
    for i, cell in enumerate(code):
        print(f"[{i}] {cell.source.splitlines()[-1][:100]}", flush=True)
        shown = evaluate(cell.source, namespace)
        if isinstance(shown, LiveFigure):
            save_sheets(shown, folder / f"{i:02}-live")
        elif isinstance(shown, Still):
            (folder / f"{i:02}-still.png").write_bytes(shown.data)
        elif shown is not None:
            print(shown.data if isinstance(shown, Markdown) else repr(shown))
    lines = [line for cell in code if not is_folded(cell) for line in cell.source.splitlines()]
    print(f"{sum(map(bool, lines))} visible lines of code; pictures in {folder}")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
