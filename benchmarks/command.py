"""The `seminar` command beside another version's: python benchmarks/command.py OTHER_CHECKOUT

Wall time, so run it on an idle machine. Each version exports its own English chapters.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter


def seconds(checkout: Path, *arguments: str | Path) -> float:
    (main,) = checkout.glob("seminar_*/__main__.py")
    command = [sys.executable, "-m", main.parent.name, *arguments]
    env = os.environ | {"PYTHONPATH": str(checkout)}
    start = perf_counter()
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(command, cwd=scratch, env=env, check=True, capture_output=True)
    return perf_counter() - start


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    versions = Path(__file__).resolve().parents[1], Path(sys.argv[1]).resolve()
    ours, other = (min(seconds(version, "--help") for _ in range(5)) for version in versions)
    print(f"--help: {ours:.2f} s against {other:.2f} s, ratio {ours / other:.2f}", flush=True)
    for name in ["notebooks/route-60.ipynb", "notebooks"]:
        ours, other = (seconds(version, "slides", version / name) for version in versions)
        print(f"slides {name}: {ours:.0f} s against {other:.0f} s, ratio {ours / other:.2f}")
