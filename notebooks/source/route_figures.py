# The talks' figures. Each has one point, and type that the back row can read.
# The build copies into each slide just the statements that its figure needs.

# %%
from itertools import combinations

import numpy as np
import pandas as pd
from numpy.polynomial.legendre import legvander

from seminar_helpers import backward_stepwise, best_subset, cross_validate, explore
from seminar_helpers import figure_3_6_problem, forward_stepwise, least_squares
from seminar_helpers import load_cement, load_credit, load_hitters, load_prostate, load_schools
from seminar_helpers import picture, play, set_language, switches, textbook
from seminar_helpers.figures import BLACK, BLUE, DATA, FIT, GREEN, GREY, METHODS, ORANGE, PALE, RED
from seminar_helpers.figures import SKY, TRUTH, band, bars, titled
from seminar_helpers.figures.search_map import marked_map, search_map

set_language("en")

HEIGHT = 3.8  # inches --- ja --- インチ
LARGE = 16  # points --- ja --- ポイント
SIZE_K = "size k --- ja --- サイズ k"


def panel(ax, xlabel, ylabel):
    ax.set_xlabel(xlabel, size=LARGE)
    ax.set_ylabel(ylabel, size=LARGE)
    ax.tick_params(labelsize=LARGE - 1)
    return ax


def write(ax, x, y, words, color=BLACK, **alignment):
    ax.text(x, y, words, color=color, size=LARGE, va="center", **alignment)


# %%
def blocks():
    N, columns, K = 6.5, 3.6, 1.8  # sides of the blocks --- ja --- ブロックの辺の長さ

    def block(ax, left, width, height, name, shape, has_outputs=True):
        ax.bar(left, height, width, N - height, align="edge", color="#EEEEEE", edgecolor=BLACK)
        if has_outputs:
            ax.bar(left, height, K / 3, N - height, align="edge", color=SKY, edgecolor=BLACK)
        middle = left + width / 2
        ax.text(middle, N + 0.3, name, size=24, weight="bold", family="DejaVu Sans", ha="center")
        write(ax, middle, N - height - 0.7, shape, ha="center")

    def draw(fig):
        ax = fig.subplots()
        ax.set(xlim=(-0.6, 15.6), ylim=(-1.3, N + 1.7))
        ax.axis("off")
        block(ax, 0, K, N, "Y", "N × K")
        block(ax, 3.8, columns, N, "X", "N × (p + 1)", has_outputs=False)
        block(ax, 8.6, K, columns, "B", "(p + 1) × K")
        block(ax, 13, K, N, "E", "N × K")
        ax.text(2.8, N - 2, "=", size=28, ha="center")
        ax.text(11.7, N - 2, "+", size=28, ha="center")

    alt_text = "Y, X, B and E as blocks. One column of Y, of B and of E is coloured: it belongs to one output. --- ja --- Y、X、B、E をブロックで表した図。Y、B、E の色の付いた列が、1 つの目的変数に対応します。"
    return picture(draw, height=2.9, alt_text=alt_text)


def school_residuals():
    inputs, outputs = load_schools()
    residuals = outputs - least_squares(inputs, outputs).predict(inputs)

    def draw(fig):
        ax = panel(
            fig.subplots(),
            "residual in reading --- ja --- 読解の残差",
            "residual in mathematics --- ja --- 算数の残差",
        )
        ax.axhline(0, color=PALE)
        ax.axvline(0, color=PALE)
        ax.plot(residuals.reading, residuals.mathematics, **DATA)

    alt_text = "The schools' residuals in reading and in mathematics lie near a rising line. --- ja --- 各校の読解と算数の残差は、右上がりの直線の近くに並びます。"
    return picture(draw, height=HEIGHT, alt_text=alt_text)


def whitening(correlation):
    Sigma = np.array([[1, correlation], [correlation, 1]])
    variances, axes = np.linalg.eigh(Sigma)

    def root(share):  # root(1) is an L with Σ = LL' --- ja --- root(1) は Σ = LL' を満たす L
        return axes @ np.diag(variances ** (share / 2)) @ axes.T

    errors = np.random.default_rng(0).normal(size=(200, 2)) @ root(1)
    residuals = {"u": ((1, 1), BLUE), "v": ((1, -1), RED)}

    def stage(fig):
        ax = panel(fig.subplots(), "error 1 --- ja --- 誤差 1", "error 2 --- ja --- 誤差 2")
        ax.set(xlim=(-5.5, 5.5), ylim=(-3, 3), aspect="equal", yticks=[-2, 0, 2])

    def frame(ax, percent):
        whiten = root(-percent / 100)
        ax.plot(*(errors @ whiten).T, ".", color="#AAAAAA")
        squares = []
        for name, (residual, color) in residuals.items():
            tip = residual @ whiten
            ax.plot([0, tip[0]], [0, tip[1]], color=color, linewidth=4, marker="o", markevery=[1])
            backing = dict(facecolor="white", edgecolor="none", pad=1)
            ax.text(tip[0] + 0.3, tip[1], name, color=color, size=28, va="center", bbox=backing)
            squares.append(tip @ tip)
        return "Squared lengths: u {:.2f}, v {:.2f} --- ja --- 長さの 2 乗：u は {:.2f}、v は {:.2f}".format(
            *squares
        )

    return explore(
        frame,
        stage,
        percent=titled("whitened (%) --- ja --- 白色化（%）", range(0, 101, 20)),
        key_frames=[{"percent": 100}],
        height=HEIGHT,
        alt_text="A slanted cloud of errors becomes round as it is whitened. The residual u shrinks, and v grows. --- ja --- 斜めに延びた誤差の点群が、白色化とともに丸くなります。残差 u は縮み、v は伸びます。",
    )


# %%
GRID = np.linspace(0, 1, 201)
NOISE = 0.2


def wave(x):
    return np.sin(2 * np.pi * x)


def noisy_wave(N, seed):
    x = np.linspace(0, 1, N)
    return x, wave(x) + np.random.RandomState(seed).normal(0, NOISE, N)


def polynomial(x, t, M):
    # Legendre polynomials allow the same fits as powers, and lose no digits --- ja --- ルジャンドル多項式は、べき乗と同じ当てはめを桁落ちなしで表せる
    w = np.linalg.lstsq(legvander(2 * x - 1, M), t)[0]
    return lambda new_x: legvander(2 * new_x - 1, M) @ w


def training_and_test_error(M, N):
    x, t = noisy_wave(N, seed=0)
    fit = polynomial(x, t, M)
    training = np.mean((t - fit(x)) ** 2)
    test = NOISE**2 + np.trapezoid((wave(GRID) - fit(GRID)) ** 2, GRID)
    return training, test


def wave_panel(ax):
    panel(ax, "x", "t")
    ax.set(xlim=(-0.02, 1.02), ylim=(-2.2, 2.2), xticks=[0, 0.5, 1], yticks=[-2, 0, 2])
    ax.plot(GRID, wave(GRID), **TRUTH, zorder=3)


def overfitting():
    def frame(ax, M, N):
        x, t = noisy_wave(N, seed=0)
        ax.plot(GRID, polynomial(x, t, M)(GRID), **FIT, linewidth=3)
        ax.plot(x, t, **DATA, markersize=8 if N < 50 else 4)
        training, test = training_and_test_error(M, N)
        errors = f"Training error {training:.3f}, test error {test:.3f} --- ja --- 訓練誤差 {training:.3f}、テスト誤差 {test:.3f}"
        if M < N:
            return errors
        return f"{errors}, for one of many perfect fits --- ja --- {errors}（全点を通る多数の曲線の 1 つ）"

    return explore(
        frame,
        lambda fig: wave_panel(fig.subplots()),
        M=range(16),
        N=[11, 20, 100],
        start={"M": 3},
        key_frames=[{"M": 3}, {"M": 10}],
        height=HEIGHT,
        alt_text="A polynomial of degree M, fitted to N noisy points on a sine wave. --- ja --- 正弦波にノイズを加えた N 個の点に、M 次の多項式を当てはめた図。",
    )


def bias_and_variance():
    titles = {
        1: "M = 1: large bias --- ja --- M = 1：バイアスが大きい",
        10: "M = 10: large variance --- ja --- M = 10：バリアンスが大きい",
    }

    def draw(fig):
        for ax, (M, title) in zip(fig.subplots(1, 2), titles.items()):
            wave_panel(ax)
            ax.set_title(title, size=LARGE)
            for seed in range(30):
                fit = polynomial(*noisy_wave(11, seed), M)
                ax.plot(GRID, fit(GRID), color=SKY, linewidth=1)

    alt_text = "Thirty straight lines agree with each other and miss the wave. Thirty curves of degree 10 scatter around it. --- ja --- 30 本の直線は互いに近いものの、正弦波から外れます。30 本の 10 次曲線は、正弦波のまわりで大きくばらつきます。"
    return picture(draw, height=3.1, alt_text=alt_text)


# %%
def subsets_by_rss(X, y, k):
    """Each subset of size k with its RSS, the best first. --- ja --- サイズ k の部分集合とその RSS。良い順に並べる。"""
    inputs, output = X.to_numpy(), y.to_numpy()
    rss = {}
    for S in combinations(range(X.shape[1]), k):
        rss[tuple(X.columns[list(S)])] = textbook.rss(inputs, output, list(S))
    return dict(sorted(rss.items(), key=lambda item: item[1]))


def cloud_of_subsets(fig, columns):
    ax = panel(fig.subplots(), SIZE_K, "RSS")
    ax.set(xlim=(-0.4, len(columns) - 0.6), ylim=(20, 102), xticks=range(len(columns)))
    for k, column in enumerate(columns):
        ax.plot([k] * len(column), list(column.values()), "o", color="#AAAAAA", markersize=5)
    ax.plot([min(column.values()) for column in columns], **METHODS["best subset"])


def figure_3_5(X, y):
    columns = [subsets_by_rss(X, y, k) for k in range(X.shape[1] + 1)]

    def frame(ax, k):
        best, rss = next(iter(columns[k].items()))
        ax.plot(k, rss, "o", color=RED, markersize=15)
        names = ", ".join(best) or "no input --- ja --- 変数なし"
        return f"RSS {rss:.1f}: {names} --- ja --- RSS {rss:.1f}：{names}"

    return explore(
        frame,
        lambda fig: cloud_of_subsets(fig, columns),
        k=range(len(columns)),
        key_frames=[{"k": 2}],
        height=HEIGHT,
        alt_text="The RSS of all 256 subsets, against their size. A falling line joins the best of each size. --- ja --- 256 個すべての部分集合の RSS を、サイズごとに並べた図。各サイズの最良を結ぶ線は右下がりです。",
    )


def beat_the_search(X, y):
    columns = [subsets_by_rss(X, y, k) for k in range(X.shape[1] + 1)]
    guess = ["lcavol", "svi", "lcp"]

    def frame(ax, inputs):
        column = columns[len(inputs)]
        ax.plot(len(inputs), column[inputs], "D", color=RED, markersize=13)
        rank = list(column).index(inputs) + 1
        return f"RSS {column[inputs]:.1f}: rank {rank} among the {len(column)} subsets of this size --- ja --- RSS {column[inputs]:.1f}：同じサイズの {len(column)} 個中 {rank} 位"

    return explore(
        frame,
        lambda fig: cloud_of_subsets(fig, columns),
        inputs=titled("inputs --- ja --- 説明変数", switches(X.columns)),
        start={"inputs": ["lcavol"]},
        deck={"inputs": [*guess, "lweight", "lbph"]},
        key_frames=[{"inputs": guess}],
        height=HEIGHT,
        alt_text="Your subset is a diamond among the RSS of all the subsets. --- ja --- すべての部分集合の RSS の中に、選んだ部分集合をひし形で示した図。",
    )


def who_is_in(X, y, size, marked):
    included = best_subset(X, y, max_size=size).included().loc[1:]
    names = included.columns[included.any()]
    names = sorted(names, key=lambda name: included[name].idxmax())

    def draw(fig):
        ax = panel(fig.subplots(), SIZE_K, "")
        ax.set(xticks=included.index, xlim=(0.5, size + 0.5), ylim=(len(names) - 0.4, -0.6))
        ax.set_yticks(range(len(names)), names)
        for row, name in enumerate(names):
            sizes = included.index[included[name]]
            ax.barh(row, 0.9, left=sizes - 0.45, color=RED if name == marked else SKY)

    alt_text = "A grid of the inputs in each best subset. CRBI is in up to size 6, and is missing at size 7. --- ja --- 各サイズの最良の部分集合に入る変数の一覧。CRBI はサイズ 6 まで入っていますが、サイズ 7 で外れます。"
    return picture(draw, height=3.6, alt_text=alt_text)


# %%
def input_bars_panel(fig, names, ylabel, top):
    ax = panel(fig.subplots(), "", ylabel)
    ax.set(xlim=(-0.6, len(names) - 0.4), ylim=(0, top))
    ax.set_xticks(
        range(len(names)), names, rotation=45, ha="right", rotation_mode="anchor", size=13
    )
    ax.locator_params(axis="y", nbins=4)


def gains(X, y, model):
    """How far RSS falls if each input joins the model. --- ja --- 各変数をモデルに加えたときの、RSS の減少量。"""
    inputs, output = X.to_numpy(), y.to_numpy()
    S = {X.columns.get_loc(name) for name in model}
    now = textbook.rss(inputs, output, list(S))
    after = [textbook.rss(inputs, output, list(S | {j})) for j in range(X.shape[1])]
    return now, (now - np.array(after)).clip(0)


def draw_gains(ax, X, model, gain):
    inside = np.flatnonzero(X.columns.isin(model))
    ax.plot(inside, [0.05] * len(inside), "s", color=BLACK, markersize=10)
    if len(inside) < X.shape[1]:
        bars(ax, gain / gain.max(), [RED if g == gain.max() else SKY for g in gain])


def watch_forward(X, y):
    path = forward_stepwise(X, y)

    def frame(ax, k):
        _, gain = gains(X, y, path.variables(k))
        draw_gains(ax, X, path.variables(k), gain)
        if k == X.shape[1]:
            return "Every input is in --- ja --- すべての変数が入った"
        return f"{X.columns[gain.argmax()]} enters next --- ja --- 次に入るのは {X.columns[gain.argmax()]}"

    return explore(
        frame,
        lambda fig: input_bars_panel(
            fig, X.columns, "gain / largest --- ja --- 減少量 ÷ 最大値", 1.05
        ),
        k=range(X.shape[1] + 1),
        key_frames=[{"k": 1}],
        height=HEIGHT,
        alt_text="A bar for the fall in RSS from adding each input. A square marks an input that is in the model. --- ja --- 各変数を加えたときの RSS の減少量の棒グラフ。四角は選択済みの変数です。",
    )


def be_the_search(X, y):
    best = best_subset(X, y)
    greedy = forward_stepwise(X, y).variables(4)

    def frame(ax, inputs):
        rss, gain = gains(X, y, inputs)
        draw_gains(ax, X, inputs, gain)
        above = abs(rss / best.rss[len(inputs)] - 1)
        return f"RSS is {above:.1%} above the best of size {len(inputs)} --- ja --- RSS は、サイズ {len(inputs)} の最良を {above:.1%} 上回る"

    return explore(
        frame,
        lambda fig: input_bars_panel(
            fig, X.columns, "gain / largest --- ja --- 減少量 ÷ 最大値", 1.05
        ),
        inputs=titled("inputs --- ja --- 説明変数", switches(X.columns)),
        deck={"inputs": [*greedy, *best.variables(4)]},
        key_frames=[{"inputs": greedy}],
        height=HEIGHT,
        alt_text="A bar for the fall in RSS from adding each input to those that you have ticked. --- ja --- チェックした変数に、さらに各変数を加えたときの RSS の減少量の棒グラフ。",
    )


def watch_backward(X, y):
    path = backward_stepwise(X, y)

    def frame(ax, k):
        if k == 0:
            return "Only the intercept is left --- ja --- 切片だけが残った"
        model = path.variables(k)
        Z = least_squares(X[model], y).summary().z[model].abs()
        colours = [RED if name == Z.idxmin() else SKY for name in X]
        bars(ax, Z.reindex(X.columns), colours)
        return f"{Z.idxmin()} leaves next, with |Z| = {Z.min():.2f} --- ja --- 次に外れるのは {Z.idxmin()}（|Z| = {Z.min():.2f}）"

    return explore(
        frame,
        lambda fig: input_bars_panel(fig, X.columns, "|Z|", 12),
        k=range(X.shape[1] + 1),
        start={"k": X.shape[1]},
        key_frames=[{"k": 1}],
        height=HEIGHT,
        alt_text="A bar for the absolute Z-score of each input that is still in the model. --- ja --- モデルに残っている各変数の、Z スコアの絶対値の棒グラフ。",
    )


# %%
def zigzag(correlation, beta_hat):
    C = np.array([[1, correlation], [correlation, 1]])
    route = [np.zeros(2)]
    for _ in range(20):
        slopes_on_residual = C @ (beta_hat - route[-1])
        j = np.abs(slopes_on_residual).argmax()
        route.append(route[-1] + slopes_on_residual[j] * np.eye(2)[j])
    route = np.array(route)

    def stage(fig):
        ax = panel(fig.subplots(), "slope 1 --- ja --- 係数 1", "slope 2 --- ja --- 係数 2")
        ax.set(xlim=(-0.1, 2), ylim=(-0.1, 1.1), xticks=[0, 1, 2], yticks=[0, 0.5, 1])
        b1, b2 = np.meshgrid(np.linspace(-0.1, 2, 200), np.linspace(-0.1, 1.1, 200))
        misses = np.stack([b1, b2], axis=-1) - beta_hat
        excess_rss = np.sum((misses @ C) * misses, axis=-1)
        ax.contour(b1, b2, excess_rss, [0.005, 0.03, 0.12, 0.4, 1, 2], colors=PALE)
        ax.plot(*beta_hat, "*", color=BLACK, markersize=22)
        write(
            ax, beta_hat[0], beta_hat[1] + 0.16, "least squares --- ja --- 最小二乗解", ha="center"
        )

    def frame(ax, step):
        ax.plot(*route[: step + 1].T, color=GREEN, linewidth=3)
        ax.plot(*route[step], "o", color=GREEN, markersize=12)
        return "The slopes are {:.2f} and {:.2f} --- ja --- 係数は {:.2f} と {:.2f}".format(
            *route[step]
        )

    return explore(
        frame,
        stage,
        step=titled("step --- ja --- ステップ", play(range(len(route)))),
        key_frames=[{"step": 20}],
        height=HEIGHT,
        alt_text="Stagewise moves one slope at a time, and zigzags along a narrow valley towards least squares. --- ja --- 前向き段階的回帰は係数を 1 つずつ動かし、細い谷をジグザグに進んで最小二乗解に近づきます。",
    )


# %%
def one_standard_error(X, y):
    cv = cross_validate(best_subset, X, y, folds=10, seed=0)
    mean, se = cv.summary()["mean"], cv.summary()["se"]

    def draw(fig):
        ax = panel(fig.subplots(), SIZE_K, "CV error --- ja --- 交差検証誤差")
        ax.set(ylim=(0.27, 1.85), yticks=[0.5, 1, 1.5])
        band(ax, mean.index, mean, se, color=BLUE, marker="o")
        ax.axhline(mean[cv.best] + se[cv.best], color=BLACK, linestyle="--", linewidth=1.5)
        ax.plot(cv.one_se, mean[cv.one_se], "o", color=RED, markersize=15)
        write(ax, cv.one_se, 0.95, "chosen --- ja --- 選ぶサイズ", RED, ha="center")
        write(ax, cv.best, 0.36, "minimum --- ja --- 最小値", BLUE, ha="center")
        write(ax, 8, 0.8, "minimum + 1 standard error --- ja --- 最小値 + 1 標準誤差", ha="right")

    alt_text = "The cross-validation error of best subset is lowest at seven inputs, and two inputs come within one standard error of that. --- ja --- 最良部分集合選択の交差検証誤差は 7 変数で最小ですが、2 変数でもその 1 標準誤差以内に入ります。"
    return picture(draw, height=3.5, alt_text=alt_text)


def choices_of_the_rule(X, y):
    return [cross_validate(best_subset, X, y, folds=10, seed=seed).one_se for seed in range(50)]


def reshuffle(X, y):
    choices = choices_of_the_rule(X, y)

    def stage(fig):
        ax = panel(fig.subplots(), SIZE_K, "times chosen --- ja --- 選ばれた回数")
        ax.set(xlim=(-0.6, 8.6), xticks=range(9), ylim=(0, len(choices)))

    def frame(ax, shuffles):
        bars(ax, np.bincount(choices[:shuffles], minlength=9))
        return f"This shuffle chose k = {choices[shuffles - 1]} --- ja --- 今回選ばれたのは k = {choices[shuffles - 1]}"

    return explore(
        frame,
        stage,
        shuffles=titled("shuffles --- ja --- 分け直した回数", play(range(1, len(choices) + 1))),
        key_frames=[{"shuffles": len(choices)}],
        height=HEIGHT,
        alt_text="A bar for how often the one-standard-error rule has chosen each size. --- ja --- 1 標準誤差ルールが各サイズを選んだ回数の棒グラフ。",
    )


def cv_errors_on_noise(p, N=50, k=5):
    """The mean CV error when we search first, and in every round. --- ja --- 先に選ぶ場合と、毎回選び直す場合の、交差検証誤差の平均。"""
    fold = np.arange(N) % 10

    def search(X, y):
        return textbook.forward_stepwise(X, y, k)[-1:]

    errors = []
    for rng in np.random.default_rng(p).spawn(50):
        X = rng.normal(size=(N, p))
        y = rng.normal(size=N)
        chosen = search(X, y)
        first = textbook.cross_validate(lambda X, y, chosen=chosen: chosen, X, y, fold)
        every_round = textbook.cross_validate(search, X, y, fold)
        errors.append([first.mean(), every_round.mean()])
    return np.mean(errors, axis=0)


def pure_noise():
    errors = {p: cv_errors_on_noise(p) for p in [10, 50, 200, 500]}
    ways = ["search first --- ja --- 先に選ぶ", "search in\nevery round --- ja --- 毎回選び直す"]

    def stage(fig):
        ax = panel(fig.subplots(), "CV error --- ja --- 交差検証誤差", "")
        ax.set(xlim=(0, 2.1), xticks=[0, 0.5, 1, 1.5, 2], ylim=(1.6, -0.95))
        ax.set_yticks([0, 1], ways)
        ax.axvline(1, color=BLACK, linestyle="--")
        write(ax, 1.03, -0.7, "lowest expected test error --- ja --- テスト誤差の期待値の下限")

    def frame(ax, p):
        bars(ax, errors[p], [ORANGE, SKY], horizontal=True)
        for row, error in enumerate(errors[p]):
            write(ax, 0.04, row, f"{error:.2f}")

    return explore(
        frame,
        stage,
        p=list(errors),
        key_frames=[{"p": 500}],
        height=3.3,
        alt_text="Two bars of cross-validation error on pure noise, beside the lowest expected test error, 1. --- ja --- ノイズだけのデータでの交差検証誤差を表す 2 本の棒と、テスト誤差の期待値の下限 1。",
    )


# %%
def four_paths(X, y):
    """Each method's slopes, with a row for each size. --- ja --- 各手法の係数。サイズごとに 1 行。"""
    searches = best_subset, forward_stepwise, backward_stepwise
    paths = [search(X, y).coefs().drop(columns="Intercept").to_numpy() for search in searches]
    steps = textbook.forward_stagewise(X, y, 1000)
    sizes = np.count_nonzero(steps, axis=1)
    last_of_size = [np.flatnonzero(sizes <= k)[-1] for k in range(X.shape[1] + 1)]
    return [*paths, steps[last_of_size]]


def errors_of_figure_3_6():
    """The whole error and its bias part, for each method and size. --- ja --- 手法とサイズごとの、誤差の全体とバイアスの部分。"""
    beta = np.zeros(31)
    beta[:10] = np.random.default_rng(4).normal(0, np.sqrt(0.4), 10)
    estimates = []
    for rng in np.random.default_rng(36).spawn(50):
        X, _, _ = figure_3_6_problem(rng)
        y = X @ beta + rng.normal(0, 2.5, len(X))
        estimates.append(four_paths(X, y))
    misses = np.array(estimates) - beta
    whole = np.sum(misses**2, axis=-1).mean(axis=0)
    bias = np.sum(misses.mean(axis=0) ** 2, axis=-1)
    return whole, bias


def error_panel(fig, top):
    ax = panel(fig.subplots(), SIZE_K, "error of the slopes --- ja --- 係数の誤差")
    ax.set(xlim=(0, 31.5), ylim=(0, top))
    ax.locator_params(axis="y", nbins=4, integer=True)
    names = [
        "best subset --- ja --- 最良部分集合選択",
        "forward stepwise --- ja --- 変数増加法",
        "backward stepwise --- ja --- 変数減少法",
        "forward stagewise --- ja --- 前向き段階的回帰",
    ]
    for name, style in zip(names, METHODS.values()):
        ax.plot([], **style, label=name)
    fig.legend(loc="outside right center", fontsize=LARGE - 1)
    return ax


def draw_errors(ax, errors):
    sizes = range(1, errors.shape[1])
    for curve, style, marker_size in zip(errors, METHODS.values(), (8, 6, 4, 6)):
        ax.plot(sizes, curve[1:], **style, markersize=marker_size, linewidth=1.5)


def figure_3_6():
    whole, _ = errors_of_figure_3_6()

    def draw(fig):
        draw_errors(error_panel(fig, 1.05 * whole.max()), whole)

    alt_text = "The error of the slopes against the size. The three searches are alike, and stagewise reaches a lower error than they do. --- ja --- サイズと係数の誤差の関係。3 つの探索はほぼ同じで、前向き段階的回帰はそれより小さい誤差に達します。"
    return picture(draw, height=3.5, alt_text=alt_text)


def bias_in_figure_3_6():
    whole, bias = errors_of_figure_3_6()
    parts = {
        "whole error --- ja --- 誤差の全体": whole,
        "bias part --- ja --- バイアスの部分": bias,
    }
    return explore(
        lambda ax, part: draw_errors(ax, parts[part]),
        lambda fig: error_panel(fig, 1.05 * whole.max()),
        part=titled("show --- ja --- 表示", list(parts)),
        key_frames=[{"part": part} for part in parts],
        height=HEIGHT,
        alt_text="The whole error turns up again as the size grows. Its bias part falls and levels off, like the book's curves. --- ja --- 誤差の全体は、サイズを増やすと途中から上がります。バイアスの部分は、原著の曲線のように下がって平らになります。",
    )


# %%
def table_3_3(methods):
    """These recipes give the digits that the book prints. --- ja --- 原著と同じ数値になる手順で求める。"""
    X, y = load_prostate("train")
    X_test, y_test = load_prostate("test")
    A = X.to_numpy()
    centred_y = y.to_numpy() - y.mean()
    standardised = (A - A.mean(axis=0)) / A.std(axis=0)
    subsets = best_subset(X, y).coefs()

    def with_intercept(slopes):
        return [y.mean() - A.mean(axis=0) @ slopes, *slopes]

    columns = {
        "LS": subsets.loc[8].to_numpy(),
        "Best subset": subsets.loc[2].to_numpy(),
        "Ridge": [y.mean(), *textbook.ridge(A, centred_y, df=5)],
        "Lasso": with_intercept(textbook.lasso(standardised, centred_y, s=0.375) / A.std(axis=0)),
        "PCR": with_intercept(textbook.principal_components(A, centred_y, m=7)),
        "PLS": [y.mean(), *textbook.partial_least_squares(A, centred_y, m=2)],
    }
    table = pd.DataFrame(columns, ["Intercept --- ja --- 切片", *X.columns])[methods]
    squares = (y_test.to_numpy()[:, None] - textbook.with_ones(X_test) @ table) ** 2
    table.loc["Test error --- ja --- テスト誤差"] = squares.mean()
    table.loc["Std error --- ja --- 標準誤差"] = squares.sem()
    titles = {
        "LS": "Least squares --- ja --- 最小二乗法",
        "Best subset": "Best subset --- ja --- 最良部分集合選択",
        "Ridge": "Ridge --- ja --- リッジ回帰",
    }
    return table.rename(columns=titles).map(lambda value: f"{value:z.3f}" if value else "")
