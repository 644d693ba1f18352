"""The algorithms of the course as the book states them. Start reading here.

Arrays or data frames of numbers go in, and arrays come out. The functions of the same names in
`seminar_helpers` are faster, take factors and dependent columns, and are tested against these.
"""

from collections.abc import Callable
from itertools import combinations

import numpy as np
from numpy import ndarray as Array

Subset = list[int]  # positions of columns of X
ROUNDING = 1e-12  # what is smaller than this share of a column's length counts as 0


# Least squares (3.2). X is N x (p + 1), and its first column is all ones.


def with_ones(X: Array) -> Array:
    """Put a column of ones, for the intercept, in front of the inputs."""
    ones = np.ones(len(X))
    return np.column_stack([ones, np.asarray(X, float)])


def least_squares(X: Array, Y: Array) -> Array:
    """The B that minimises RSS (3.39). Y is one output, or has a column for each."""
    Q, R = np.linalg.qr(X)  # X = QR, where Q has orthonormal columns and R is triangular
    require_independent(R)
    return np.linalg.solve(R, Q.T @ Y)  # X'X B = X'Y simplifies to R B = Q'Y


def z_scores(X: Array, Y: Array) -> Array:
    """Each coefficient divided by its standard error (3.12), for one output or several."""
    X = np.asarray(X, float)
    Y = np.asarray(Y, float)
    B = least_squares(X, Y)
    freedom = len(X) - len(B)  # N - p - 1
    if freedom == 0:
        raise ValueError("Z-scores need more rows than coefficients, to estimate the variance.")
    residuals = Y - X @ B
    sigma2 = np.sum(residuals**2, axis=0) / freedom
    R = np.linalg.qr(X, mode="r")
    v = np.sum(np.linalg.inv(R) ** 2, axis=1)  # the diagonal of the inverse of X'X = R'R
    variance = np.multiply.outer(v, sigma2)  # v_j sigma^2, for each coefficient and output
    return B / np.sqrt(variance)


def whiten(E: Array, Sigma: Array) -> Array:
    """Turn rows with covariance Sigma = LL' into rows with covariance I."""
    L = np.linalg.cholesky(Sigma)
    return np.linalg.solve(L, E.T).T  # multiply each row by the inverse of L


def joint_fit(X: Array, Y: Array, covariances: Array) -> Array:
    """Minimise (3.40) when each row has its own covariance (Exercise 3.11)."""
    Q, R = np.linalg.qr(X)  # Q gives the same fit as X, with less rounding error
    N, columns = Q.shape
    Y = np.asarray(Y).reshape(N, -1)
    weights = np.linalg.inv(covariances)

    # Each row adds its part to the equations: left @ vec(B) = right.
    left = sum(np.kron(W, np.outer(x, x)) for W, x in zip(weights, Q))
    right = sum(np.kron(W @ y, x) for W, x, y in zip(weights, Q, Y))
    vec_B = np.linalg.solve(left, right)

    B_on_Q = vec_B.reshape(columns, -1, order="F")  # cut vec(B) into a column for each output
    return least_squares(R, B_on_Q)  # solve R B = B_on_Q, to get the coefficients on X


# Subset selection (3.3). From here on X is N x p: the inputs alone, without the ones.
# Every model has an intercept. A search returns a list, in which subset k has k inputs.


def rss(X: Array, y: Array, S: Subset) -> float:
    """The residual sum of squares of y on the inputs S."""
    X, y = as_arrays(X, y)
    X_S = with_ones(X[:, S])
    r = y - X_S @ least_squares(X_S, y)
    return r @ r


def best_subset(X: Array, y: Array) -> list[Subset]:
    """For each size, fit every subset and keep the one with the least RSS (3.3.1)."""
    N, p = np.shape(X)
    largest = min(p, N - 1)  # N - 1 inputs and the intercept already fit any y
    subsets = []
    for k in range(largest + 1):
        candidates = combinations(range(p), k)
        best = min(candidates, key=lambda S: rss(X, y, list(S)))
        subsets.append(list(best))
    return subsets


def forward_stepwise(X: Array, y: Array, size: int | None = None) -> list[Subset]:
    """Keep adding the input that lowers RSS most (3.3.2, Exercise 3.9)."""
    X, y = as_arrays(X, y)
    Z = X - X.mean(axis=0)  # the inputs, with the model projected out
    r = y - y.mean()  # the residual
    tiny = ROUNDING**2 * np.sum(X**2, axis=0)
    S: Subset = []
    while len(S) != size and len(S) < len(X) - 1:
        norm2 = np.sum(Z**2, axis=0)
        candidates = np.flatnonzero(norm2 > tiny)  # the inputs that still say something new
        if len(candidates) == 0:
            break
        gain = (r @ Z)[candidates] ** 2 / norm2[candidates]  # the fall in RSS
        j = int(candidates[gain.argmax()])
        S.append(j)
        q = Z[:, j] / np.linalg.norm(Z[:, j])  # the new direction, of length 1
        Z = Z - np.outer(q, q @ Z)  # project it out of every input
        r = r - q * (q @ r)  # and out of the residual
    return [S[:k] for k in range(len(S) + 1)]


def backward_stepwise(X: Array, y: Array) -> list[Subset]:
    """Keep dropping the input with the smallest |Z| (3.3.2, Exercise 3.10)."""
    X, y = as_arrays(X, y)
    S = list(range(X.shape[1]))  # start with every input
    subsets = [S]
    while len(S) > 0:
        X_S = with_ones(X[:, S])
        Z = z_scores(X_S, y)[1:]  # the intercept always stays
        weakest = S[np.abs(Z).argmin()]
        S = [j for j in S if j != weakest]
        subsets.append(S)
    return subsets[::-1]  # the smallest first


def hybrid_stepwise(X: Array, y: Array, c: float = 2) -> list[Subset]:
    """Add or drop one input while that lowers AIC (c = 2) or BIC (c = ln N)."""
    N, p = np.shape(X)

    def score(S: Subset) -> float:
        d = len(S) + 1  # the coefficients, with the intercept
        if d == N:  # this model fits any y exactly
            return np.inf
        return N * np.log(rss(X, y, S) / N) + c * d

    S: Subset = []
    subsets = [S]  # one for each step, not for each size
    while True:
        neighbours = [sorted({j} ^ set(S)) for j in range(p)]  # add or drop input j
        best = min(neighbours, key=score)
        if score(best) >= score(S):
            return subsets
        S = best
        subsets.append(S)


def forward_stagewise(X: Array, y: Array, steps: int) -> Array:
    """The slopes at step 0, 1, ...: each step changes one of them and refits none (3.3.3)."""
    X, y = as_arrays(X, y)
    constant = np.ptp(X, axis=0) == 0
    X = X - X.mean(axis=0)
    r = y - y.mean()  # the residual
    length = np.linalg.norm(X, axis=0)
    length[constant] = np.inf  # so that a constant input explains nothing
    beta = np.zeros(X.shape[1])
    path = [beta.copy()]
    for _ in range(steps):
        j = np.argmax(np.abs(r @ X) / length)  # the input most correlated with the residual
        slope = r @ X[:, j] / length[j] ** 2  # regress the residual on that input alone
        beta[j] += slope
        r = r - slope * X[:, j]
        path.append(beta.copy())
    return np.array(path)


# Choosing the size (3.3.4 and 7.10)


def coefficients(X: Array, y: Array, subsets: list[Subset]) -> Array:
    """A row for each subset: its intercept, then p slopes, with 0 for an input left out."""
    X, y = as_arrays(X, y)
    X = with_ones(X)
    B = np.zeros((len(subsets), X.shape[1]))
    for k, S in enumerate(subsets):
        columns = [0] + [j + 1 for j in S]  # column 0 is now the intercept's
        B[k, columns] = least_squares(X[:, columns], y)
    return B


def cross_validate(search: Callable[..., list[Subset]], X: Array, y: Array, fold: Array) -> Array:
    """Mean squared errors, with a row for each size and a column for each fold."""
    X, y = as_arrays(X, y)
    errors = []
    for v in np.unique(fold):
        train = fold != v
        held_out = fold == v
        subsets = search(X[train], y[train])  # search again, without the held-out rows
        B = coefficients(X[train], y[train], subsets)
        predictions = B @ with_ones(X[held_out]).T  # a row for each size
        squares = (y[held_out] - predictions) ** 2
        errors.append(squares.mean(axis=1))
    return side_by_side(errors)


def side_by_side(errors: list[Array]) -> Array:
    """Make each fold's errors a column. A search that stopped early keeps its last model."""
    longest = max(len(column) for column in errors)
    table = np.empty((longest, len(errors)))
    for v, column in enumerate(errors):
        table[: len(column), v] = column
        table[len(column) :, v] = column[-1]
    return table


def one_standard_error(errors: Array) -> int:
    """The smallest size whose mean error is within one standard error of the least."""
    errors = np.asarray(errors)
    folds = errors.shape[1]
    mean = errors.mean(axis=1)
    se = errors.std(axis=1, ddof=1) / np.sqrt(folds)
    best = mean.argmin()
    good_enough = mean <= mean[best] + se[best]
    return int(good_enough.argmax())  # the position of the first True


# Shrinkage and derived directions (3.4 and 3.5). Each method returns p slopes.
# It takes its data as they are, so standardise X and centre y first.


def penalty_for(target: float, size: Callable[[float], float]) -> float:
    """The penalty at which `size`, which falls as the penalty grows, meets the target."""
    low, high = 1e-60, 1e60
    for _ in range(45):
        lam = np.sqrt(low * high)  # halfway between them, on a logarithmic scale
        if size(lam) > target:
            low = lam
        else:
            high = lam
    return high


def svd(X: Array) -> tuple[Array, Array, Array]:
    """U, d and V of X = U diag(d) V' (3.45), without the directions in which d is 0."""
    X = np.asarray(X, float)
    U, d, Vt = np.linalg.svd(X, full_matrices=False)
    rank = np.sum(d > ROUNDING * d[0])
    return U[:, :rank], d[:rank], Vt[:rank].T


def ridge(X: Array, y: Array, df: float) -> Array:
    """Minimise RSS + lam * sum(beta^2) (3.47), with lam set by the degrees of freedom."""
    U, d, V = svd(X)

    def degrees_of_freedom(lam: float) -> float:
        return np.sum(d**2 / (d**2 + lam))  # (3.50)

    lam = penalty_for(df, degrees_of_freedom)
    shrunk = d / (d**2 + lam)  # least squares has 1 / d here
    return V @ np.diag(shrunk) @ U.T @ np.asarray(y)


def lasso(X: Array, y: Array, s: float) -> Array:
    """Minimise RSS while sum(|beta|) is at most s times that of least squares (3.51)."""
    knots = lasso_knots(X, y)  # a row of slopes for each knot; the last is least squares
    t = np.abs(knots).sum(axis=1)
    budget = s * t[-1]
    # From one knot to the next, every slope is linear in t.
    return np.array([np.interp(budget, t, slope) for slope in knots.T])


def lasso_knots(X: Array, y: Array) -> Array:
    """The slopes wherever an input enters or leaves the lasso (Algorithms 3.2 and 3.2a).

    The slopes move straight towards b, the least-squares fit of the active inputs. An input enters
    when its inner product with the residual is as large as theirs, and leaves when its slope is 0.
    """
    X, y = as_arrays(X, y)
    p = X.shape[1]
    tiny = ROUNDING * np.linalg.norm(X, axis=0) * np.linalg.norm(y)
    sign = np.zeros(p)  # of each active input's slope, and 0 for the others
    beta = np.zeros(p)
    c = y @ X  # each input's inner product with the residual
    knots = [beta]
    while True:
        # If nothing happens on the way, beta ends at b, and c ends at c_end.
        active = sign != 0
        Q, R = np.linalg.qr(X[:, active])
        b = np.zeros(p)
        b[active] = np.linalg.solve(R, y @ Q)
        r_end = y - Q @ (y @ Q)
        c_end = np.where(active, 0, r_end @ X)

        enters = np.abs(c_end) > tiny  # the active inputs end at 0, so these catch up with them
        leaves = sign * b < 0  # these slopes would cross 0
        if not np.any(enters | leaves):
            return np.array([*knots, b])

        # Find the share of the way at which each event would happen.
        behind = np.abs(c).max() - np.sign(c_end) * c  # at the start of the way
        ahead = np.abs(c_end)  # at its end
        when = np.full(p, np.inf)
        when[enters] = behind[enters] / (behind + ahead)[enters]
        when[leaves] = beta[leaves] / (beta - b)[leaves]

        # Go as far as the first event.
        j = when.argmin()
        beta = beta + when[j] * (b - beta)
        c = c + when[j] * (c_end - c)
        beta[j] = 0
        sign[j] = np.sign(c_end[j])  # which is 0 if input j leaves
        knots.append(beta)


def principal_components(X: Array, y: Array, m: int) -> Array:
    """Least squares, with an intercept, on the m directions in which X varies most (3.5.1)."""
    _, _, V = svd(X)
    Z = X @ V[:, :m]  # the first m principal components
    theta = least_squares(with_ones(Z), y)[1:]
    return V[:, :m] @ theta  # the same fit, as slopes on the inputs


def partial_least_squares(X: Array, y: Array, m: int) -> Array:
    """Least squares on m directions that weight inputs by their covariance with y (3.5.2)."""
    X, r = as_arrays(X, y)
    W = np.eye(X.shape[1])  # X W is what is left of the inputs
    beta = np.zeros(X.shape[1])
    tiny = ROUNDING * np.linalg.norm(X, axis=0) * np.linalg.norm(r)
    for _ in range(m):
        if np.all(np.abs(r @ X) <= tiny):  # this is least squares already
            break
        phi = r @ X @ W  # the weight of what is left of each input
        w = W @ phi
        z = X @ w  # the new direction
        theta = z @ r / (z @ z)  # regress the residual on it
        beta = beta + theta * w
        r = r - theta * z
        W = W - np.outer(w, z @ X @ W) / (z @ z)  # project z out of every input
    return beta


# What the algorithms ask of their data


def as_arrays(X: Array, y: Array) -> tuple[Array, Array]:
    """The inputs and one output, as arrays of finite floats."""
    X = np.asarray_chkfinite(X, float)
    y = np.asarray_chkfinite(y, float)
    if X.ndim != 2:
        raise ValueError(f"X must be a table of N rows and p columns, but its shape is {X.shape}.")
    if y.size != len(X):
        raise ValueError(f"y must be one output of length {len(X)}, but its shape is {y.shape}.")
    return X, y.ravel()


def require_independent(R: Array) -> None:
    """Refuse X = QR unless each of its columns adds something to the earlier ones."""
    rows, columns = R.shape
    if rows < columns:
        raise ValueError(f"There is no unique fit: {columns} coefficients, but only {rows} rows.")
    whole = (R**2).sum(axis=0)  # the squared length of each column of X
    new = R.diagonal() ** 2  # and of the part that the earlier columns do not explain
    if (new <= ROUNDING**2 * whole).any():
        raise ValueError("There is no unique fit: a column is constant or a combination of others.")
