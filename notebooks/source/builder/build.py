"""Run the chapters and the talks, check their claims, and write the notebooks."""

import argparse
import sys
from copy import deepcopy
from pathlib import Path

import chapters
import key_frames
import nbformat
import talks
from nbformat import NotebookNode

from seminar_tools.export.cells import WIDGET
from seminar_tools.export.execute import execute
from seminar_tools.fingerprint import fingerprint, is_edited
from seminar_tools.storage import write_whole


def build(written: list[NotebookNode], language: str, target: Path) -> None:
    """Always runs the chapter: its outputs and claims depend on the package and the data too."""
    _refuse_if_edited(target)
    notebook = chapters.assemble(written, language, target.stem[:2])
    notebook.metadata.seminar.fingerprint = fingerprint(notebook)
    target.parent.mkdir(exist_ok=True)
    _run(notebook, chapters.claims(written, language), target.parent)
    _refuse_if_edited(target)  # someone may have saved it while the chapter ran
    write_whole(target, f"{nbformat.writes(notebook)}\n".encode())


def _run(notebook: NotebookNode, claims: list[NotebookNode], folder: Path) -> None:
    """Give the notebook its outputs, and the pictures of its answers."""
    working = deepcopy(notebook)
    count = len(notebook.cells)
    drawing = key_frames.prepare(working.cells)
    working.cells += [*drawing, *claims]
    done = execute(working, folder, frames=None).cells
    for cell, run in zip(notebook.cells, done):
        if cell.cell_type == "code":  # a stored widget would reopen as "model not found"
            cell.outputs = [out for out in run.outputs if WIDGET not in out.get("data", {})]
            cell.execution_count = run.execution_count
    key_frames.attach(notebook.cells, done[count : count + len(drawing)])


def _refuse_if_edited(target: Path) -> None:
    if target.exists() and is_edited(nbformat.read(target, as_version=4)):
        raise ValueError("It has been edited, so it was left alone. Move it away, and build again.")


def written_cells(stem: str) -> list[NotebookNode]:
    if stem in talks.MINUTES:
        return talks.read(stem)
    return chapters.read(chapters.TEXTS / f"{stem}.py")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NN", help="chapters, or route (default: all)")
    parser.add_argument("--lang", choices=chapters.FOLDERS, help="one edition (default: both)")
    args = parser.parse_args()
    stems = {source.stem[:2]: [source.stem] for source in chapters.SOURCES}
    stems["route"] = list(talks.MINUTES)
    if unknown := set(args.names) - set(stems):
        parser.error(f"no chapter {min(unknown)}; there are {', '.join(stems)}")
    failed = False
    for stem in (stem for name in args.names or stems for stem in stems[name]):
        for language in [args.lang] if args.lang else chapters.FOLDERS:
            target = chapters.FOLDERS[language] / f"{stem}.ipynb"
            report = "built"
            try:
                build(written_cells(stem), language, target)
            except ValueError as error:
                report = str(error)
                failed = True
            print(f"{target.name} ({language}): {report}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
