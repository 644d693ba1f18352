"""Selection beside R's leaps and the last release: python benchmarks/selection.py [PART ...]

The parts `best`, `three_of_500` and `stepwise` need Rscript with the leaps package; `factors`,
`numbers` and `textbook` need the git history. Every side runs on one thread and on the same
numbers, and its time is the CPU time of the whole public call.
"""

import os

# Set before NumPy and tqdm load.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", MKL_NUM_THREADS="1")
os.environ["TQDM_DISABLE"] = "1"

import atexit
import resource
import shutil
import subprocess
import sys
import tempfile
import tracemalloc
import warnings
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np
import pandas as pd

import seminar_helpers as sh
from seminar_helpers.inputs import Array

Simulation = Callable[[np.random.Generator], tuple[Any, ...]]
RELEASE = "eadeff4"
METHODS = {
    "exhaustive": "best_subset",
    "forward": "forward_stepwise",
    "backward": "backward_stepwise",
}
LEAPS = """
library(leaps)
arguments <- commandArgs(TRUE)
file <- arguments[1]
p <- as.integer(arguments[2])
method <- arguments[3]
size <- as.integer(arguments[4])

numbers <- readBin(file, "double", file.size(file) / 8)
A <- matrix(numbers, ncol = p + 1, byrow = TRUE)
X <- A[, 1:p]
y <- A[, p + 1]
colnames(X) <- paste0("x", 1:p)

cpu <- function() sum(proc.time()[1:2])
times <- c()
total <- 0
while (length(times) < 5 && total < 2) {
  start <- cpu()
  calls <- 0
  while (calls == 0 || cpu() - start < 0.1) {
    fit <- regsubsets(X, y, nvmax = size, method = method, really.big = TRUE)
    calls <- calls + 1
  }
  total <- total + cpu() - start
  times <- c(times, (cpu() - start) / calls)
}
cat(min(times), "\n")
which <- summary(fit)$which
for (k in 1:size) cat(which(which[k, colnames(X)]) - 1, "\n")
"""


def timed(call: Callable[[], Any]) -> tuple[float, Any]:
    """The least of five rounds of at least 0.1 s, or of as many as start within 2 s; as in R."""
    times: list[float] = []
    first = process_time()
    while len(times) < 5 and process_time() - first < 2:
        start = process_time()
        calls = 0
        while calls == 0 or process_time() - start < 0.1:
            result = call()
            calls += 1
        times.append((process_time() - start) / calls)
    return min(times), result


def peak_megabytes(call: Callable[[], object]) -> float:
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


# The other sides


@cache
def released() -> Any:
    """The package as it was at RELEASE, imported under another name."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    command = ["git", "archive", RELEASE, "seminar_helpers"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parent.parent)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    Path(folder, "seminar_helpers").rename(Path(folder, "released"))
    sys.path.append(folder)
    return import_module("released")


def leaps(X: Array, y: Array, method: str, size: int) -> tuple[float, list[Any]]:
    """R's seconds, and its subset of each size from 1."""
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        np.column_stack([X, y]).tofile(data)
        script = Path(folder, "leaps.R")
        script.write_text(LEAPS)
        arguments = map(str, [script, data, X.shape[1], method, size])
        output = subprocess.check_output(["Rscript", *arguments], text=True)
    seconds, *lines = output.splitlines()
    subsets = [[int(j) for j in line.split()] for line in lines]
    return float(seconds), subsets


def beside_leaps(
    title: str,
    simulate: Simulation,
    method: str = "exhaustive",
    seeds: int = 5,
    size: int | None = None,
) -> None:
    """Time a search beside leaps, and compare the subsets."""
    search = getattr(sh, METHODS[method])
    ours = np.empty(seeds)
    theirs = np.empty(seeds)
    differences = 0
    for seed in range(seeds):
        X, y, *_ = simulate(np.random.default_rng(seed))
        ours[seed], path = timed(partial(search, X, y, size))
        theirs[seed], subsets = leaps(X, y, method, size or X.shape[1])
        for k, subset in enumerate(subsets, 1):
            columns, _ = path.model(k)
            differences += columns.tolist() != subset
    ratios = theirs / ours
    print(
        f"{title}: ours {np.median(ours):.3g} s (slowest {ours.max():.3g}), "
        f"leaps {np.median(theirs):.3g} s, ratio {np.median(ratios):.2f} "
        f"({ratios.min():.2f} to {ratios.max():.2f}), {differences} subsets differ",
        flush=True,
    )


def beside_release(title: str, name: str, *data: Any, **options: Any) -> None:
    """Time a public function in both versions, in turns, and compare the RSS that they find."""
    packages = {"ours": sh, "theirs": released()}
    seconds = dict.fromkeys(packages, np.inf)
    rss = {}
    for side in ("ours", "theirs", "theirs", "ours"):
        if side in rss and seconds[side] > 1:  # once is enough for a slow call
            continue
        function = getattr(packages[side], name)
        time, result = timed(partial(function, *data, **options))
        seconds[side] = min(seconds[side], time)
        rss[side] = result.rss
    ours, theirs = seconds.values()
    verdict = "the same" if np.allclose(*rss.values()) else "ANOTHER"
    print(
        f"{title}: ours {ours:.3g} s, {RELEASE} {theirs:.3g} s, ratio {theirs / ours:.2f}, "
        f"{verdict} RSS",
        flush=True,
    )


# The data


def figure_3_6(N: int, p: int, seed: int = 0) -> tuple[Array, Array]:
    X, y, _ = sh.figure_3_6_problem(np.random.default_rng(seed), N, p)
    return X, y


def mixed(numbers: int, factors: int, signal: bool) -> tuple[pd.DataFrame, Array]:
    """Figure 3.6's numbers, and factors of four levels, of which every other has an effect."""
    rng = np.random.default_rng(0)
    A, y, _ = sh.figure_3_6_problem(rng, p=numbers)
    X = pd.DataFrame(A)
    for j in range(factors):
        codes = rng.integers(4, size=len(y))
        effects = j % 2 * rng.normal(size=4)
        X[f"f{j}"] = pd.Categorical(codes)
        y = y + effects[codes]
    return X, y if signal else rng.normal(size=len(y))


def autoregressive(rng: np.random.Generator, p: int, N: int = 300) -> tuple[Array, Array]:
    """Figure 3.6's slopes and noise, with correlations of 0.9^|i - j|."""
    _, _, beta = sh.figure_3_6_problem(rng, p=p)
    distance = np.abs(np.subtract.outer(range(p), range(p)))
    L = np.linalg.cholesky(0.9**distance)
    X = rng.normal(size=(N, p)) @ L.T
    return X, X @ beta + rng.normal(0, 2.5, N)


def independent(rng: np.random.Generator, signal: float) -> tuple[Array, Array]:
    """Of 500 independent columns, the last three have the slope `signal`."""
    X = rng.normal(size=(1000, 500))
    noise = rng.normal(size=1000)
    return X, signal * X[:, -3:].sum(axis=1) + noise


# The parts


def large() -> None:
    for seed in range(5):
        X, y = figure_3_6(300, 60, seed)
        seconds, _ = timed(partial(sh.best_subset, X, y))
        print(f"p = 60, seed {seed}: {seconds:.1f} s", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    unit = 1e6 if sys.platform == "darwin" else 1e3
    print(f"The process's peak: {peak / unit:.0f} MB")


def best() -> None:
    for p in (10, 20, 31, 40):
        beside_leaps(f"Figure 3.6, p = {p}", partial(sh.figure_3_6_problem, p=p))
    beside_leaps("Prostate", lambda rng: sh.load_prostate(), seeds=3)
    beside_leaps("Hitters", lambda rng: sh.load_hitters(), seeds=3)
    beside_leaps("Autoregressive 0.9, p = 40", partial(autoregressive, p=40), seeds=3)
    beside_leaps("N = 50, p = 40", partial(sh.figure_3_6_problem, N=50, p=40), seeds=3)


def three_of_500() -> None:
    simulations: dict[str, Simulation] = {
        "Figure 3.6": partial(sh.figure_3_6_problem, N=1000, p=500),
        "autoregressive": partial(autoregressive, N=1000, p=500),
        "pure noise": partial(independent, signal=0),
        "strong signal": partial(independent, signal=1000),
    }
    for name, simulate in simulations.items():
        beside_leaps(f"3 of 500, {name}", simulate, seeds=1, size=3)


def factors() -> None:
    four_level_factors = {10: 8, 18: 10, 25: 5, 0: 24}  # by the count of numbers beside them
    for kind in ("signal", "pure noise"):
        for numbers, count in four_level_factors.items():
            X, y = mixed(numbers, count, signal=kind == "signal")
            beside_release(f"{numbers} numbers and {count} factors, {kind}", "best_subset", X, y)
    beside_release("runners_up, 6 numbers and 8 factors", "runners_up", *mixed(6, 8, True))
    beside_release("2 of 200 numbers and a factor", "best_subset", *mixed(200, 1, True), 2)
    for name in (*METHODS.values(), "hybrid_stepwise", "all_subsets"):
        beside_release(f"Wages, {name}", name, *sh.load_wages())


def numbers() -> None:
    for name in (*METHODS.values(), "runners_up", "lasso"):
        beside_release(f"Prostate, {name}", name, *sh.load_prostate())
        beside_release(f"Hitters, {name}", name, *sh.load_hitters())
    for p in (20, 31, 40, 50):
        beside_release(f"p = {p}", "best_subset", *figure_3_6(300, p))
    beside_release("3 of 500", "best_subset", *figure_3_6(1000, 500), max_size=3)
    beside_release("4 of 60, N = 30", "best_subset", *figure_3_6(30, 60), max_size=4)
    beside_release("7 of 30, N = 8", "best_subset", *figure_3_6(8, 30), max_size=7)
    beside_release("runners_up, 1 of 5,000", "runners_up", *figure_3_6(100, 5000), max_size=1)
    for name in ("forward_stepwise", "backward_stepwise"):
        beside_release(f"{name}, N = 1,000, p = 200", name, *figure_3_6(1000, 200))
    X, y = figure_3_6(1000, 10_000)
    beside_release("100 forward steps, p = 10,000", "forward_stepwise", X, y, max_size=100)


def textbook() -> None:
    X, y = (part.to_numpy() for part in sh.load_hitters())
    Z = (X - X.mean(axis=0)) / X.std(axis=0)
    r = y - y.mean()
    our_book = import_module("seminar_helpers.textbook")
    their_book = import_module(".textbook", released().__name__)
    calls = {
        "lasso": (Z, r, 0.5),
        "ridge": (Z, r, 5),
        "forward_stepwise": (X, y),
        "backward_stepwise": (X, y),
        "best_subset": (X[:, :8], y),
    }
    for name, arguments in calls.items():
        ours, _ = timed(partial(getattr(our_book, name), *arguments))
        theirs, _ = timed(partial(getattr(their_book, name), *arguments))
        print(f"textbook.{name} on Hitters: {ours:.3g} s, ratio {theirs / ours:.2f}", flush=True)


def stepwise() -> None:
    simulate = partial(sh.figure_3_6_problem, N=1000, p=200)
    for method in ("forward", "backward"):
        beside_leaps(f"{method}, N = 1,000, p = 200", simulate, method)
    X, y = figure_3_6(1000, 10_000)
    for steps in (100, 2000):
        peak = peak_megabytes(partial(sh.forward_stagewise, X, y, steps))
        print(f"{steps} stagewise steps, p = 10,000: peak {peak:.0f} MB")


def tall() -> None:
    for N in (100_000, 1_000_000):
        X, y = figure_3_6(N, 20)
        for name in (*METHODS.values(), "forward_stagewise"):
            call = partial(getattr(sh, name), X, y)
            seconds, _ = timed(call)
            print(f"N = {N:,}, {name}: {seconds:.2f} s, {peak_megabytes(call):.0f} MB")


# `large` goes first, since it reports the peak memory of the whole process.
PARTS = {
    part.__name__: part
    for part in (large, best, three_of_500, stepwise, factors, numbers, textbook, tall)
}

if __name__ == "__main__":
    warnings.filterwarnings("ignore", "These columns are constant")
    unknown = set(sys.argv[1:]) - set(PARTS)
    if unknown:
        sys.exit(f"No part is named {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
