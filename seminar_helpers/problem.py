"""The form of a regression problem that every method here starts from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from .arguments import whole_number
from .design import Design
from .inputs import EPS, Array, Data, Indices, Label, as_tables, listed
from .language import Text

Columns = Sequence[int] | Indices

# What is left of a column is rounding error if it is below this share of the column's norm
# *before* centring. After centring, nothing tells c = a + b at an offset of 1e9 from an honest
# fifteenth power.
TOLERANCE = 1e-13
ROUNDINGS = 4  # a column given as float32 or float16 is trusted to this many times its own eps

TOO_LARGE = Text(
    "The values of column {label!r} are too large to be squared. Divide it by a power of ten.",
    "列 {label!r} の値が大きすぎて、2 乗を計算できません。10 のべき乗で割ってください。",
)
TOO_SMALL = Text(
    "The values of column {label!r} are too small to be squared. Multiply it by a power of ten.",
    "列 {label!r} の値が小さすぎて、2 乗を計算できません。10 のべき乗を掛けてください。",
)
SEVERAL_OUTPUTS = Text(
    "This method takes one output, but y has the columns {labels}. Pass one of them at a time.",
    "この手法で扱える目的変数は 1 つですが、y には列 {labels} があります。1 列ずつ渡してください。",
)
SMALLER_THAN_FORCED = Text(
    "max_size counts the force_in columns, so it must be at least {forced}, not {given}.",
    "max_size は force_in の列も含めた数なので、{forced} 以上にしてください。"
    "指定された値は {given} です。",
)


@dataclass(frozen=True)
class Problem:
    """Centred data, which takes care of the intercept, with inputs scaled to unit norm.

    Tall data is replaced by the R factor of [Z Y]. That keeps every inner product, so every fit
    and every RSS, in p + K rows.
    """

    design: Design
    outputs: list[Label]
    N: int
    Z: Array  # (rows, p), in which a factor is its dummies; a constant column is all zeros
    Y: Array  # (rows, K)
    x_mean: Array
    y_mean: Array
    scale: Array  # column j of X is x_mean[j] + scale[j] * (column j of Z)
    resolution: Array  # the length below which a remainder of column j of Z is rounding error
    y_eps: float  # the precision in which y was given

    @property
    def p(self) -> int:
        return self.Z.shape[1]

    @property
    def y(self) -> Array:
        return self.Y[:, 0]

    @cached_property
    def tss(self) -> float:
        return float(self.y @ self.y)

    @cached_property
    def zero_rss(self) -> float:
        """An RSS this small is a perfect fit: the rest is the rounding of the fit and of y."""
        uncentred = self.tss + self.N * self.y_mean[0] ** 2
        of_the_fit = (100 * EPS) ** 2 * self.tss
        of_y = max(2 * EPS, self.y_eps) ** 2 * uncentred
        return float(of_the_fit + of_y)

    def zero_if_perfect(self, rss: Sequence[float] | Array) -> Array:
        """These values of RSS, with 0 for a perfect fit."""
        values = np.asarray(rss, dtype=float)
        return np.where(values <= self.zero_rss, 0, values)

    def triangle(self, columns: Columns) -> Array:
        """The R factor of these columns, in this order, followed by y."""
        Z = self.Z[:, columns]
        y = self.Y[:, :1]
        return r_factor(np.concatenate([Z, y], axis=1))

    def slopes(self, columns: Columns) -> Array:
        """The least-squares slopes of these columns, in the units of X."""
        R = self.triangle(columns)
        on_Z = np.linalg.solve(R[:-1, :-1], R[:-1, -1])
        return on_Z / self.scale[columns]


def prepare(X: Data, y: Data) -> Problem:
    inputs, outputs = as_tables(X, y)
    design = Design(inputs)
    labels = design.labels + outputs.labels
    N = len(inputs.values)
    p = len(design.labels)

    A: Array = np.empty((N, len(labels)), order="F")  # our own copy of [X Y]
    A[:, :p] = design.expand(inputs.values, range(len(design.terms)))
    A[:, p:] = outputs.values
    raw_norm = np.sqrt(squared_norms(A))
    _require_squares_in_range(A, raw_norm, labels)
    mean = _centre(A)
    norm = np.sqrt(squared_norms(A))

    eps = np.concatenate([inputs.eps[design.term_of], outputs.eps])
    tolerance = np.maximum(TOLERANCE, ROUNDINGS * eps)
    constant = norm <= tolerance * raw_norm
    A[:, constant] = 0
    norm[constant] = 1  # so that dividing by it does no harm
    raw_norm[constant] = 1
    resolution = tolerance * raw_norm / norm
    A[:, :p] /= norm[:p]

    if len(labels) < N:
        A = r_factor(A)
    return Problem(
        design=design,
        outputs=outputs.labels,
        N=N,
        Z=A[:, :p],
        Y=A[:, p:],
        x_mean=mean[:p],
        y_mean=mean[p:],
        scale=norm[:p],
        resolution=resolution[:p],
        y_eps=eps[p],
    )


def _require_squares_in_range(A: Array, norm: Array, labels: list[Label]) -> None:
    extreme = (norm > 1e150) | (norm < 1e-140)
    for j in np.flatnonzero(extreme):
        if A[:, j].any():
            message = TOO_LARGE if norm[j] > 1 else TOO_SMALL
            raise ValueError(message.format(label=labels[j]))


def _centre(A: Array) -> Array:
    """Subtract each column's mean in place, and return the means."""
    mean = np.zeros(A.shape[1])
    for _ in range(2):  # the second pass removes the rounding error of a large mean
        shift = A.sum(axis=0) / len(A)
        A -= shift
        mean += shift
    return mean


def prepare_one_output(X: Data, y: Data) -> Problem:
    problem = prepare(X, y)
    if len(problem.outputs) > 1:
        raise ValueError(SEVERAL_OUTPUTS.format(labels=listed(problem.outputs)))
    return problem


def largest_size(problem: Problem, max_size: int | None, forced: list[int]) -> int:
    """N - 1 columns and the intercept fit any y, so no path goes further."""
    limit = min(problem.p, problem.N - 1)
    if max_size is not None:
        limit = min(limit, whole_number(max_size, "max_size", 0))
        if max_size < len(forced):
            raise ValueError(SMALLER_THAN_FORCED.format(forced=len(forced), given=max_size))
    return max(limit, len(forced))


def r_factor(A: Array) -> Array:
    """The triangle R of A = QR, for one matrix or a stack of them."""
    m = A.shape[-1]
    if m > 100:
        return np.asarray(np.linalg.qr(A, mode="r"))
    # For a small matrix, making the mask that clears the lower part costs as much as the QR.
    packed, _ = np.linalg.qr(A, mode="raw")
    R = packed.mT[..., :m, :]
    rows = R.shape[-2]
    return R * upper_ones(m)[:rows]


@cache
def upper_ones(m: int, gap: int = 0) -> Array:
    """An m x m matrix that has 1 at [i, j] if j >= i + gap, and otherwise 0."""
    return np.triu(np.ones((m, m)), gap)


def squared_norms(A: Array) -> Array:
    """The squared length of each column, without a temporary the size of A."""
    return np.einsum("...ij,...ij->...j", A, A)


def nested_rss(R: Array) -> Array:
    """From the R factor of [columns, y], the RSS of the first 0, 1, ..., m columns."""
    squares = R[..., -1] ** 2  # entry j is what column j explains, and the last is what none does
    from_the_end = squares[..., ::-1].cumsum(axis=-1)
    return from_the_end[..., ::-1]
