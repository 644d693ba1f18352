"""Time and memory of `load_table` as a table grows, and how soon it refuses one too large.

Run `python benchmarks/tables.py`. Times are CPU seconds. Memory is the peak that Python
allocates, taken in a second run because tracing it is slow; `--no-memory` skips that run.
"""

import contextlib
import io
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd

from seminar_helpers.tables import load_table


def table(rows: int, columns: int) -> pd.DataFrame:
    """Six-digit numbers, nearly all different, and one category of five levels."""
    rng = np.random.default_rng(0)
    values = rng.uniform(0, 100, (rows, columns - 1)).round(4)
    frame = pd.DataFrame(values).add_prefix("x")
    return frame.assign(group=rng.choice(list("abcde"), rows))


def seconds(path: Path) -> float:
    start = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        load_table(path, "x0")
    return time.process_time() - start


def megabytes(path: Path) -> float:
    tracemalloc.start()
    seconds(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def growth(folder: Path) -> None:
    print("file     rows  columns  seconds  µs/cell      MB  bytes/cell")
    csv = [(2_000, 5), (20_000, 5), (200_000, 5), (20, 900), (20, 9_000)]
    xlsx = [(1_000, 10), (10_000, 10)]
    for kind, shapes in {"csv": csv, "xlsx": xlsx}.items():
        for rows, columns in shapes:
            path = folder / f"table.{kind}"
            frame = table(rows, columns)
            save = frame.to_csv if kind == "csv" else frame.to_excel
            save(path, index=False)
            s = seconds(path)
            cells = rows * columns
            mb = np.nan if "--no-memory" in sys.argv else megabytes(path)
            print(
                f"{kind:4} {rows:8,} {columns:8,} {s:8.2f} {1e6 * s / cells:8.1f} "
                f"{mb:7.1f} {1e6 * mb / cells:11.0f}"
            )


def refusals(folder: Path) -> None:
    def numbers(rows: int, columns: int) -> str:
        header = ",".join(f"x{j}" for j in range(columns))
        return header + ("\n" + ",".join(["1.5"] * columns)) * rows

    too_large = {
        "2,000,000 rows": numbers(2_000_000, 5),
        "50,000 columns": numbers(100, 50_000),
        "20,000,000 cells": numbers(20_000, 1_000),
        "120 MB": numbers(3_000_000, 10),
        "1,000 levels": "x0,group\n" + "".join(f"{i},g{i % 1000}\n" for i in range(20_000)),
    }
    print("\nrefused           seconds")
    for name, text in too_large.items():
        (folder / "large.csv").write_text(text, encoding="utf-8")
        refuse(name, folder / "large.csv")
    pd.DataFrame({"x0": range(210_000)}).to_excel(folder / "large.xlsx", index=False)
    refuse("210,000 rows, xlsx", folder / "large.xlsx")


def refuse(name: str, path: Path) -> None:
    start = time.process_time()
    try:
        load_table(path, "x0")
    except ValueError as error:
        print(f"{name:18} {time.process_time() - start:6.2f}  {error}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        growth(Path(temporary))
        refusals(Path(temporary))
