# %% [markdown] role="slide"
r"""
# 3. Why leave anything out?

**Another input can only improve the fit. How can it make the predictions worse?**

ESL section 3.3, page 57 · core: about 50 minutes to read, 60 with the programs
--- ja ---
# 3. なぜ変数を減らすのか

**説明変数を増やせば当てはまりは良くなる一方なのに、なぜ予測は悪くなりうるのでしょうか。**

ESL 3.3 節、57 ページ · 本編：読むだけで約 50 分、プログラムも書くと約 60 分
"""

# %% [markdown]
r"""
After this chapter you will be able to:

- recognise overfitting, and tell training error from test error;
- split test error into noise, bias and variance;
- give two reasons to leave inputs out.
--- ja ---
この章を終えると、次のことができるようになります。

- 過学習を見分け、訓練誤差とテスト誤差を区別する。
- テスト誤差を、ノイズ、バイアス、バリアンスに分解する。
- 説明変数（input）を減らす 2 つの理由を挙げる。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
from functools import cache

import numpy as np
import pandas as pd
from numpy.polynomial.legendre import legvander
from numpy.polynomial.polynomial import polyval

from seminar_helpers import check, explore, least_squares, new_sample, picture
from seminar_helpers import set_language, show_source, textbook
from seminar_helpers.figures import BLACK, DATA, FIT, GREEN, GREY, NOW, ORANGE, PURPLE, RED, SKY
from seminar_helpers.figures import TEST, TRAINING, TRUTH, legend, titled

set_language("en")

# %% [markdown] role="slide"
r"""
## Eleven noisy points on a wave

To see how a fit can go wrong, we need data whose truth we know. At $N = 11$ evenly spaced points $x_i$ we observe an output $t_i$, the *target*. Each target is a point on a wave, plus noise. The noise terms $\varepsilon_i$ are independent and normally distributed, with mean 0 and standard deviation $\sigma = 0.2$.

$$
t_i = f(x_i) + \varepsilon_i, \qquad f(x) = \sin 2\pi x
$$
--- ja ---
## 正弦波にノイズを加えた 11 点

当てはめがどう失敗するかを見るには、真の値が分かっているデータが必要です。等間隔に並んだ $N = 11$ 個の点 $x_i$ で、目的変数 $t_i$（目標値、target）を観測します。目標値は、正弦波の値にノイズを加えたものです。ノイズ $\varepsilon_i$ は互いに独立に、平均 0、標準偏差 $\sigma = 0.2$ の正規分布に従います。

[same]
"""


# %%
def f(x):
    return np.sin(2 * np.pi * x)


def noise(rng, size):
    return rng.normal(0, 0.2, size)


x = np.linspace(0, 1, 11)
t = f(x) + noise(np.random.RandomState(0), len(x))

# %% folded=true
# Drawing: the points and the true function --- ja --- 描画：データの点と真の関数
_WAVE_GRID = np.linspace(0, 1, 201)


def _curve_axes(ax, values, sd=0):
    # Leave room for the noise, and for a curve that strays. --- ja --- ノイズや、大きく振れる曲線のための余白をとります。
    room = max(0.6 * np.ptp(values), 1.2, 4 * sd)
    ax.set_ylim(np.min(values) - room, np.max(values) + room)
    ax.set(xlabel="x", ylabel="t")
    ax.locator_params(nbins=5)


def _truth_panel(ax, truth, sd):
    ax.plot(_WAVE_GRID, truth, **TRUTH)
    ax.set_xlim(-0.03, 1.03)
    _curve_axes(ax, truth, sd)


def points_and_truth(x, t, f):
    def draw(fig):
        ax = fig.subplots()
        grid = np.linspace(min(0, *x), max(1, *x), 201)
        ax.plot(grid, f(grid), **TRUTH)
        ax.plot(x, t, **DATA)
        ax.set(xlabel="x", ylabel="t")
        ax.margins(y=0.2)
        legend(fig, {"data --- ja --- データ": DATA, "truth --- ja --- 真の関数": TRUTH})

    alt_text = "Noisy points scattered about the true function. --- ja --- 真の関数のまわりに散らばる、ノイズを含んだ点。"
    return picture(draw, height=2.6, alt_text=alt_text)


# %% role="with"
points_and_truth(x, t, f)

# %% [markdown]
r"""
We know the true function $f$, and can judge any fit against it. The fit sees only the dots. These eleven dots are one **sample**. Another sample has the same $x_i$, but new noise.

This example and its table of coefficients follow C. M. Bishop, *Pattern Recognition and Machine Learning* (2006), section 1.1. As he does, we write $t$ for the output and $w$ for the coefficients, where other chapters write $y$ and $\beta$.
--- ja ---
真の関数 $f$ が分かっているので、どんな当てはめもそれと比べて評価できます。ただし、当てはめに使えるのは黒い点だけです。この 11 点の組が 1 つの**標本**（sample）です。別の標本では、$x_i$ は同じで、ノイズだけが変わります。

この例と係数の表は、C. M. Bishop, *Pattern Recognition and Machine Learning* (2006)（邦訳『パターン認識と機械学習』）の 1.1 節にならったものです。記号も同書に合わせ、ほかの章の $y$ と $\beta$ の代わりに、目的変数を $t$、係数を $w$ と書きます。
"""

# %% [markdown] role="slide"
r"""
## A polynomial is a linear model

A polynomial of degree $M$ is curved in $x$, but linear in its $M + 1$ coefficients:

$$
\hat f(x) = w_0 + w_1 x + w_2 x^2 + \dots + w_M x^M
$$

So we fit it by least squares, with the powers of $x$ as the $p = M$ inputs. Row $i$ of $\mathbf{X}$ is $(1, x_i, \dots, x_i^M)$. We can now add inputs one at a time, and *draw* the whole model. Degree 0 is a flat line, degree 1 is a sloping line, and degree 3 is called a *cubic*.
--- ja ---
## 多項式は線形モデルである

$M$ 次の多項式は、$x$ については非線形ですが、$M + 1$ 個の係数については線形です。

[same]

したがって、$x, \dots, x^M$ の $p = M$ 個を説明変数として、最小二乗法で当てはめられます。$\mathbf{X}$ の第 $i$ 行は $(1, x_i, \dots, x_i^M)$ です。これなら、説明変数を 1 つずつ増やしながら、モデル全体を図に描けます。0 次式は水平な直線、1 次式は傾きのある直線です。
"""

# %% [markdown] role="skip"
r"""
### Exercise: fit a polynomial

Given two arrays of length $N$ and a degree $M < N$, return the $M + 1$ least-squares coefficients, $w_0$ first. Your function will drive a figure later.
--- ja ---
### 演習：多項式を当てはめる

長さ $N$ の配列 2 つと次数 $M < N$ を受け取り、最小二乗法（least squares）による $M + 1$ 個の係数を $w_0$ から順に返してください。この関数は、後で図を動かすのに使います。
"""


# %%
def my_polynomial(x, t, M):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("polynomial", my_polynomial)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

`x[:, None] ** np.arange(M + 1)` is $\mathbf{X}$. The first thing that `np.linalg.lstsq` returns is the solution.

</details>
--- ja ---
<details><summary>ヒント</summary>

`x[:, None] ** np.arange(M + 1)` が $\mathbf{X}$ です。`np.linalg.lstsq` の戻り値の先頭が最小二乗解です。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_polynomial(x, t, M):
    X = x[:, None] ** np.arange(M + 1)
    return np.linalg.lstsq(X, t)[0]
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
## Two ways to score a fit

**Training error** asks how well the curve fits the points that it has seen. It is their mean squared residual:

$$
\frac{\mathrm{RSS}}{N} = \frac{1}{N} \sum_{i=1}^N \bigl(t_i - \hat f(x_i)\bigr)^2
$$

**Test error** asks how well the curve predicts a new point, $t = f(x) + \varepsilon$, whose $x$ is anywhere in $[0, 1]$ with equal chance. It is the expected squared error at that point, $\mathrm{E}\bigl(t - \hat f(x)\bigr)^2$: we square first, and then take the mean. This is the score that we care about.
--- ja ---
## 当てはめを評価する 2 つの物差し

**訓練誤差**（training error）は、当てはめに使った点に曲線がどれだけ合っているかを測ります。それらの点での、残差の 2 乗の平均です。

[same]

**テスト誤差**（test error）は、新しい点 $t = f(x) + \varepsilon$（$x$ は $[0, 1]$ 上の一様分布）を曲線がどれだけよく予測するかを測ります。その点での 2 乗誤差の期待値 $\mathrm{E}\bigl(t - \hat f(x)\bigr)^2$ です（2 乗してから期待値をとります）。本当に知りたいのは、こちらです。
"""

# %% [markdown] role="subslide"
r"""
A prediction misses for two reasons: the new point has its own noise $\varepsilon$, and our curve is not the truth. So $t - \hat f = \varepsilon + (f - \hat f)$. Square both sides:

$$
(t - \hat f)^2 = \varepsilon^2 + 2\varepsilon\,(f - \hat f) + (f - \hat f)^2
$$

Now take the mean of each term. The first has mean $\sigma^2$. In the second, the new noise is independent of $f - \hat f$. So the mean of their product is the product of their means, and the noise has mean 0. The third term depends on $x$, and its mean over $[0, 1]$ is an integral:

$$
\mathrm{E}\bigl(t - \hat f(x)\bigr)^2 = \sigma^2 + \int_0^1 \bigl(f(x) - \hat f(x)\bigr)^2 \, dx
$$
--- ja ---
予測が外れる原因は 2 つあります。新しい点自身のノイズ $\varepsilon$ と、曲線と真の関数とのずれです。つまり $t - \hat f = \varepsilon + (f - \hat f)$ です。両辺を 2 乗します。

[same]

各項の期待値をとります。第 1 項は $\sigma^2$ になります。第 2 項では、新しいノイズが $f - \hat f$ と独立なので、積の期待値は期待値の積になります。ノイズの期待値は 0 なので、この項は消えます。第 3 項は $x$ によって変わり、その $[0, 1]$ 上の平均は積分で書けます。

[same]
"""

# %% [markdown]
r"""
In numbers: suppose that our curve is 0.1 too low everywhere, and that the new noise is $+0.2$ or $-0.2$ with equal chance. We then miss by 0.3 or by $-0.1$. The mean of the squares is $(0.09 + 0.01)/2 = 0.05{#toy_test}$, which is indeed $0.2^2 + 0.1^2$.

Even a perfect fit keeps the first term, $\sigma^2 = 0.04$, which is called the *irreducible error*. A fit with a small test error is said to *generalise* well.
--- ja ---
数値で確かめましょう。曲線はどこでも真の関数より 0.1 だけ低く、新しいノイズは等しい確率で $+0.2$ か $-0.2$ になるとします。このとき予測の誤差は 0.3 か $-0.1$ です。その 2 乗の平均は $(0.09 + 0.01)/2 = 0.05{#toy_test}$ で、確かに $0.2^2 + 0.1^2$ に等しくなります。

第 1 項の $\sigma^2 = 0.04$ は、完璧な当てはめでも残るので、取り除けない誤差（irreducible error）と呼ばれます。テスト誤差が小さいことを、汎化性能（generalisation performance）が高いといいます。
"""

# %% [markdown] role="slide"
r"""
## Raise the degree

> **Predict.** We fit a polynomial, with inputs $x, \dots, x^M$, to eleven noisy points on a sine wave. At which $M$ does it first pass through them all? Is that curve best, average or worst on new points?
--- ja ---
## 次数を上げてみる

> **予想してみましょう。** 正弦波にノイズを加えた 11 点を、説明変数 $x, \dots, x^M$ に回帰します。曲線が初めて全点を通る $M$ はいくつでしょうか。そのとき新しい点の予測は、最良、中くらい、最悪のどれでしょうか。
"""

# %% [markdown]
r"""
Watch whether the curve that gets closer to the dots also gets closer to the truth. On the left, the black dots are the training data, and the hollow squares are new points that the fit never saw. The right panel records both errors at each degree up to $M$. The title also gives the size $|w|$ of the largest coefficient.
--- ja ---
曲線が点に近づくとき、真の関数にも近づいているかに注目してください。左の図の黒い点は訓練データ、白抜きの四角は当てはめに使っていない新しい点です。右の図には、次数 $M$ までの 2 つの誤差が記録されます。図の上には、係数の絶対値 $|w|$ の最大値も表示されます。
"""

# %% [markdown] on_screen=true
r"""
Raise $M$ one step at a time. Then, with the curve through all the points, draw new samples, raise $N$, and turn the noise off.
--- ja ---
$M$ を 1 つずつ上げてみてください。次に、曲線がすべての点を通る次数で、「新しい標本」を押す、$N$ を増やす、「ノイズ」を 0 にする、の 3 つを試してください。
"""

# %% folded=true
# Simulation: a sample, its fit, and the fit's errors --- ja --- シミュレーション：標本、当てはめ、その誤差
_WAVE_SIZES = [5, 8, 11, 12, 15, 20, 30, 50, 100]
_ELEVEN_POINTS = np.linspace(0, 1, 11)


def _power_basis(x, M):
    return np.vander(x, M + 1, increasing=True)


def _polynomial(x, t, M):
    return textbook.least_squares(_power_basis(x, M), t)


def _point_sets(x):
    # For each N that a slider offers, N points that are spread as x is --- ja --- スライダーの各 N について、x と同じ広がり方の N 点
    if np.min(x) < 0 or np.max(x) > 1:
        message = "x must lie between 0 and 1, but it runs from {:g} to {:g}. --- ja --- x は 0 以上 1 以下にしてください。渡された x の範囲は {:g}〜{:g} です。"
        raise ValueError(message.format(np.min(x), np.max(x)))
    sets = {N: np.quantile(x, np.linspace(0, 1, N)) for N in _WAVE_SIZES}
    sets[len(x)] = np.array(x, dtype=float)
    return dict(sorted(sets.items()))


def _signal_and_noise(f, noise):
    # `noise` draws the errors, or is the standard deviation of normally distributed ones. --- ja --- noise は、ノイズを生成する関数か、正規ノイズの標準偏差です。
    # Returns the mean of t at each x, a function that draws errors of mean 0, and their σ. --- ja --- 各 x での t の平均、平均 0 のノイズを生成する関数、その σ を返します。
    if not callable(noise):
        return f, lambda rng, size: rng.normal(0, noise, size), noise
    many = noise(np.random.RandomState(1), 500_000)
    mean = round(np.mean(many), 3)
    sd = round(np.std(many), 3)
    return lambda x: f(x) + mean, lambda rng, size: noise(rng, size) - mean, sd


def _curve_scores(w, x, t, truth, sd):
    # `truth` holds f on the grid. --- ja --- truth は、格子上での f の値です。
    training = np.mean((t - polyval(x, w)) ** 2)
    miss = truth - polyval(_WAVE_GRID, w)
    test = sd**2 + np.trapezoid(miss**2, _WAVE_GRID)
    return training, test, np.abs(w).max()


def _through_zeros(x):
    # Adding a multiple of (x - x_1)...(x - x_N) to a curve changes no fitted value. --- ja --- (x - x_1)...(x - x_N) の定数倍を曲線に加えても、当てはめ値は変わりません。
    curve = np.prod(_WAVE_GRID[:, None] - x, axis=1)
    return curve / np.abs(curve).max()


# %% folded=true
# Drawing: the fit, beside its errors so far --- ja --- 描画：当てはめと、その次数までの誤差
def _weight_text(w):
    return f"{w:,.0f}" if abs(w) >= 100 else f"{w:.1f}"


def _degree_panel(ax):
    ax.set_xlim(-0.5, 15.5)
    ax.set(xticks=range(0, 16, 3), xlabel="degree M --- ja --- 次数 M")
    ax.set_ylabel("mean squared error --- ja --- 平均 2 乗誤差")


def overfitting(f, noise=0.2, x=_ELEVEN_POINTS, fit=_polynomial):
    signal, draw_errors, sd = _signal_and_noise(f, noise)
    truth = signal(_WAVE_GRID)
    points = _point_sets(x)
    means = {N: signal(points[N]) for N in points}
    # The slider multiplies the errors by 0 to 2, and shows the σ that results. --- ja --- スライダーはノイズを 0〜2 倍し、そのときの σ を表示します。
    factors = {round(factor * sd, 6): factor for factor in np.arange(9) / 4}
    samples = range(20)
    errors = {}
    for N in points:
        errors[N] = [draw_errors(np.random.RandomState(seed), N) for seed in samples]
    rng = np.random.RandomState(len(samples))
    new_x = [(np.arange(30) + rng.uniform(size=30)) / 30 for _ in samples]
    new_means = [signal(row) for row in new_x]
    new_errors = [draw_errors(rng, 30) for _ in samples]
    top = 1.04 * max(2 * truth.var(), 8 * sd**2, 1)
    hollow = TEST | dict(linestyle="none", markerfacecolor="none", markersize=4.5)

    def targets(N, noise, sample):
        return means[N] + factors[noise] * errors[N][sample]

    @cache
    def fitted(M, N, noise, sample):
        t = targets(N, noise, sample)
        w = np.asarray(fit(points[N], t, M), dtype=float)
        return polyval(_WAVE_GRID, w), _curve_scores(w, points[N], t, truth, noise)

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[4, 3])
        _truth_panel(left, truth, sd)
        _degree_panel(right)
        right.set_ylim(-0.04 * top, top)
        ours = fit is _polynomial
        whose = "fit --- ja --- 当てはめ" if ours else "your fit --- ja --- 自分の関数"
        styles = {
            "data --- ja --- データ": DATA,
            "new points --- ja --- 新しい点": hollow,
            "truth --- ja --- 真の関数": TRUTH,
            whose: FIT,
            "training error --- ja --- 訓練誤差": TRAINING,
            "test error --- ja --- テスト誤差": TEST,
        }
        legend(fig, styles)

    def frame(left, right, M, N, noise, sample):
        new_t = new_means[sample] + factors[noise] * new_errors[sample]
        left.plot(new_x[sample], new_t, **hollow)
        dots = DATA | dict(zorder=3, markersize=5.5 if N < 50 else 3.5)
        left.plot(points[N], targets(N, noise, sample), **dots)
        degrees = range(min(M + 1, N))
        curves, scores = zip(*[fitted(m, N, noise, sample) for m in degrees])
        training, test, largest = np.transpose(scores)
        right.plot(training, **TRAINING)
        right.plot(test, **TEST)
        right.axvline(M, **NOW)
        if M >= N:
            others = np.outer(_through_zeros(points[N]), [-2, 0, 2])
            left.plot(_WAVE_GRID, curves[-1][:, None] + others, **FIT, linewidth=1.2)
            return f"No unique fit when M ≥ N: here are three of the many through all {N} points --- ja --- M ≥ N では解が一意に定まらない：{N} 点すべてを通る無数の曲線のうちの 3 本"
        left.plot(_WAVE_GRID, curves[M], **FIT)
        above = " (off the scale) --- ja --- （図の範囲外）" if test[M] > top else ""
        parts = {
            "training error --- ja --- 訓練誤差": f"{training[M]:.3f}",
            "test error --- ja --- テスト誤差": f"{test[M]:,.3f}{above}",
            "largest |w| --- ja --- |w| の最大値": _weight_text(largest[M]),
        }
        return "     ".join(f"{name} {value}" for name, value in parts.items())

    return explore(
        frame,
        stage,
        M=range(16),
        N=list(points),
        noise=titled("noise --- ja --- ノイズ", list(factors)),
        sample=titled("sample --- ja --- 標本", new_sample(samples)),
        start={"M": 3, "N": len(x), "noise": round(sd, 6)},
        deck={"N": [20, 100], "noise": [0], "sample": [0, 1, 2]},
        key_frames=[{"M": 3}, {"M": 9}, {"M": 10}, {"M": 10, "N": 100}],
        height=3.6,
        alt_text="A polynomial fitted to noisy points, beside its training and test errors by degree. --- ja --- ノイズを含む点に当てはめた多項式と、次数ごとの訓練誤差とテスト誤差。",
    )


# %% role="with"
overfitting(f, noise, x)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

At $M = 10$: eleven points give eleven equations, and there are now eleven coefficients to solve them. Training error is zero, but this sample's test error is at its **worst**: 0.83{#tenth}, against 0.079{#cubic} for the cubic ($M = 3$) and 0.56{#flat} for a flat line. The curve follows the noise. This is **overfitting**.

![At degree 10 the curve passes through all eleven points, and swings wildly between them.](overfitting.key_frames[2])

</details>
--- ja ---
<details><summary>答え</summary>

$M = 10$ です。11 点を通るための 11 本の方程式を、11 個の係数でちょうど解けます。訓練誤差は 0 ですが、この標本でのテスト誤差は**最悪**の 0.83{#tenth} です（3 次式は 0.079{#cubic}、水平な直線でも 0.56{#flat}）。曲線がノイズを追いかけています。これが**過学習**（overfitting）です。

![10 次の曲線は 11 点すべてを通るが、点と点の間で大きく振れる。](overfitting.key_frames[2])

</details>
"""

# %% [markdown] role="subslide"
r"""
A fit **overfits** when it follows the noise in its sample, and so predicts new points badly.

- Training error cannot rise with $M$: a polynomial of degree $M$ is also one of degree $M + 1$, whose last coefficient is zero. So the best curve of degree $M + 1$ fits at least as well, and training error cannot warn us of overfitting.
- More data helps. With $N = 100$, degree 10 has a test error of 0.047{#plenty}.
- For $M \ge N$, infinitely many curves fit perfectly, and least squares has no way to prefer one.
--- ja ---
手元の標本のノイズにまで合わせてしまい、新しい点の予測が悪くなることを、**過学習**といいます。

- $M$ を上げても、訓練誤差は増えません。$M$ 次の多項式は「最後の係数が 0 の $M + 1$ 次多項式」でもあるので、最良の $M + 1$ 次多項式がそれより悪くなることはないからです。したがって、訓練誤差を見ても過学習には気づけません。
- データを増やせば改善します。$N = 100$ なら、10 次でもテスト誤差は 0.047{#plenty} です。
- $M \ge N$ では、すべての点を通る曲線が無数にあり、最小二乗法ではどれか 1 つを選べません。
"""


# %% [markdown] role="skip" tags=["notebook-only"]
r"""
The experiment is yours to change. Go back to the cell that defines `f`, `noise` and `x`, and try another truth, other points between 0 and 1, or another noise, such as `rng.uniform(-1, 1, size)`. Then choose Run All Cells. The figures and tables change to match, with their test errors, but the numbers in the text do not. If your noise does not have mean 0, we add its mean to $f$ before we measure any error.
--- ja ---
実験の条件は自由に変えられます。`f`、`noise`、`x` を定義したセルに戻り、真の関数や点の位置（0 以上 1 以下）を変えたり、ノイズを `rng.uniform(-1, 1, size)` などに替えたりしてみてください。Run All Cells を選ぶと、図と表が、テスト誤差も含めてそれに合わせて変わります（本文の数値は変わりません）。ノイズの平均が 0 でない場合は、その平均を $f$ に加えてから誤差を測ります。
"""


# %% claims=true
def _wave_noise(N, sd, seed):
    return np.random.RandomState(seed).normal(0, sd, N)


def by_degree(N, sd=0.2, seed=0):
    x = np.linspace(0, 1, N)
    t = f(x) + _wave_noise(N, sd, seed)
    return np.array(
        [_curve_scores(_polynomial(x, t, M), x, t, f(_WAVE_GRID), sd) for M in range(min(N, 16))]
    )


assert np.array_equal(t, f(x) + _wave_noise(11, 0.2, 0))  # the figure opens on the chapter's sample
trainings, tests, _ = by_degree(11).T
quoted(cubic=tests[3], tenth=tests[10], flat=tests[0], plenty=by_degree(100)[10, 1])
assert tests.argmax() == 10 and trainings[10] < 1e-12 < trainings[9]
quoted(toy_test=np.mean((0.1 + np.array([0.2, -0.2])) ** 2))
signal, _, measured_sd = _signal_and_noise(f, noise)
assert measured_sd == 0.2 and signal(0) == 0  # so the figures have the prose's numbers
assert by_degree(11, sd=0)[10, 1] < 1e-6
assert by_degree(100)[10, 1] < 1.1 * by_degree(100)[:, 1].min()
assert all(np.diff(by_degree(N)[:, 0]).max() < 1e-9 for N in _WAVE_SIZES)

# %% [markdown] role="skip"
r"""
### Your code in the figure

Once your `my_polynomial` passes, the cell below draws the figure with *your* code.

Did you use formula (3.6)? Then at degrees of about 10 and above, your numbers will differ from ours, and training error may even rise with $M$. The formula is right, but forming $\mathbf{X}^T\mathbf{X}$ magnifies rounding errors when the columns look alike, as high powers do. `np.linalg.lstsq` never forms that matrix.
--- ja ---
### 自分の関数で図を動かす

`my_polynomial` が正解になると、下のセルはその関数で図を描きます。

式 (3.6) をそのまま使った場合は、$M = 10$ のあたりから数値が本文と食い違い、$M$ を上げたのに訓練誤差が増えることさえあります。式は正しいのですが、高次のべき乗のように列どうしがよく似ていると、$\mathbf{X}^T\mathbf{X}$ を作ることで丸め誤差が増幅されるのです。`np.linalg.lstsq` は、この行列を作りません。
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
Rerun the cell, and then try another truth. With `lambda x: 2 * x - 1` in place of `f`, which degree is best?
--- ja ---
セルを実行し直したら、真の関数も変えてみましょう。`f` の代わりに `lambda x: 2 * x - 1` を渡すと、最良の次数はいくつになるでしょうか。
"""

# %%
check("polynomial", my_polynomial) and overfitting(f, noise, x, fit=my_polynomial)

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
<details><summary>Answer</summary>

Degree 1, in most samples. In the sample on which the figure opens, degree 2 wins narrowly by chance.

</details>
--- ja ---
<details><summary>答え</summary>

ほとんどの標本で 1 次です。最初の標本では、たまたま 2 次がわずかに勝ちます。

</details>
"""

# %% claims=true
solution = lambda x, t, M: np.linalg.lstsq(x[:, None] ** np.arange(M + 1), t)[0]  # noqa: E731
assert (check("polynomial", solution) and overfitting(f, fit=solution)).png(M=15, N=20)
line_samples = [2 * x - 1 + _wave_noise(11, 0.2, seed) for seed in range(20)]
line_tests = np.array(
    [
        [_curve_scores(_polynomial(x, t, M), x, t, 2 * _WAVE_GRID - 1, 0.2)[1] for M in range(11)]
        for t in line_samples
    ]
)
assert np.mean(line_tests.argmin(axis=1) == 1) > 0.8
assert line_tests[0].argmin() == 2 and line_tests[0, 2] > 0.95 * line_tests[0, 1]


# %% claims=true
def by_formula(x, t, M):
    X = np.vander(x, M + 1, increasing=True)
    return np.linalg.inv(X.T @ X) @ X.T @ t


def formula_by_degree(N):
    x = np.linspace(0, 1, N)
    t = f(x) + _wave_noise(N, 0.2, 0)
    return np.array(
        [_curve_scores(by_formula(x, t, M), x, t, f(_WAVE_GRID), 0.2) for M in range(min(N, 16))]
    )


assert check("polynomial", by_formula)
assert np.allclose(formula_by_degree(11)[:9, 1], tests[:9], atol=5e-4)
assert np.abs(formula_by_degree(12) - by_degree(12))[10:, 1].max() > 0.01
assert max(np.diff(formula_by_degree(N)[:, 0]).max() for N in _WAVE_SIZES) > 1e-3

# %% [markdown] role="slide"
r"""
## The coefficients explode

The wave never leaves $[-1, 1]$, but an overfitted curve is built from huge terms that almost cancel.
--- ja ---
## 係数が巨大になる

真の波は $[-1, 1]$ に収まっています。ところが過学習した曲線は、ほとんど打ち消し合う巨大な項からできています。
"""


# %% folded=true
# Layout: the coefficients of a few degrees --- ja --- 表示：いくつかの次数での係数
def coefficient_table(x, t, degrees):
    columns = {}
    for M in degrees:
        if len(x) > M:  # or there is no unique fit --- ja --- そうでなければ解が一意に定まりません
            w = pd.Series(_polynomial(x, t, M))
            columns[f"M = {M}"] = w.map(_weight_text)
    return pd.DataFrame(columns).fillna("").T.add_prefix("w")


# %% role="with"
coefficient_table(x, t, degrees=[1, 3, 9, 10])

# %% [markdown]
r"""
High powers look so alike that each is nearly a combination of the others. This is called **collinearity**, and it means that very different coefficients can give almost the same curve. So large coefficients are a warning, but they do not prove overfitting: with $N = 100$, degree 10 predicts well and still has huge coefficients.
--- ja ---
高次のべき乗どうしはよく似ていて、どれもほかの列の線形結合でほぼ表せます。これを**多重共線性**（collinearity）といい、このときは、係数が大きく違っても、ほとんど同じ曲線になることがあります。したがって、巨大な係数は過学習の兆候ではあっても、証拠ではありません。$N = 100$ の 10 次式はよく予測しますが、係数はやはり巨大です。
"""

# %% claims=true
assert by_degree(100)[10, 2] > 10_000

# %% [markdown] role="slide"
r"""
## Lift one point

> **Predict.** We lift the fifth point by 1 and refit. Does any part of the cubic ($M = 3$) move by more than 1? Does any part of the degree-10 curve?
--- ja ---
## 1 点だけ持ち上げる

> **予想してみましょう。** 5 番目の点を 1 だけ持ち上げて、当てはめ直します。3 次式の曲線に、1 より大きく動く場所はあるでしょうか。10 次式ではどうでしょうか。
"""

# %% [markdown]
r"""
How strongly does a fit react to noise? Noise moves every point at once, which is hard to follow, so here we move just one. The left panel shows the fit before and after. The green curve on the right is their difference.
--- ja ---
当てはめは、ノイズにどのくらい敏感なのでしょうか。ノイズはすべての点を一度に動かすので、そのままでは様子がつかめません。そこで、ここでは 1 点だけを動かします。左の図は、動かす前と後の当てはめです。右の図の緑の曲線は、両者の差です。
"""

# %% [markdown] on_screen=true
r"""
Set the lift to 1, raise $M$, and then try other points.
--- ja ---
「持ち上げる量」を 1 にして $M$ を上げ、次に「点の番号」を変えて試してください。
"""


# %% folded=true
# Drawing: the fit before and after one point is lifted --- ja --- 描画：1 点を持ち上げる前と後の当てはめ
def _unit_fits(x, M, grid=_WAVE_GRID):
    # Column i is the fit to targets that are 1 at point i and 0 elsewhere. --- ja --- 第 i 列は、点 i で 1、ほかの点で 0 となる目標値への当てはめです。
    unit_targets = np.eye(len(x))
    return _power_basis(grid, M) @ _polynomial(x, unit_targets, M)


def lift_one_point(x, t):
    x = np.array(x, dtype=float)
    t = np.array(t, dtype=float)
    grid = np.linspace(x.min(), x.max(), 201)
    degrees = range(min(len(np.unique(x)), 16))
    S = [_unit_fits(x, M, grid) for M in degrees]
    # Without a limit, one wild degree would flatten all the others. --- ja --- 上限がないと、大きく振れる次数のせいで、ほかの次数の変化が見えなくなります。
    reach = min(1.05 * np.abs(S).max(), 10)
    cubic = min(3, degrees[-1])
    fifth = min(5, len(x))
    before = dict(color=GREY, linewidth=1.2)
    lifted = dict(color=RED, marker="D", markersize=7, linestyle="none")
    change = dict(color=GREEN)

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[4, 3], sharex=True)
        left.plot(x, t, **DATA)
        left.set_xlim(left.get_xlim())
        _curve_axes(left, t)
        right.axhline(0, color="0.8", linewidth=1)
        right.set(ylim=(-reach, reach), xlabel="x")
        right.set_ylabel("change in the fit --- ja --- 当てはめの変化")
        styles = {
            "data --- ja --- データ": DATA,
            "lifted point --- ja --- 持ち上げた点": lifted,
            "fit before --- ja --- 前の当てはめ": before,
            "fit after --- ja --- 後の当てはめ": FIT,
            "after − before --- ja --- 後 − 前": change,
        }
        legend(fig, styles)

    def frame(left, right, M, point, lift):
        i = point - 1
        moved = lift * S[M][:, i]
        left.plot(grid, S[M] @ t, **before)
        left.plot(grid, S[M] @ t + moved, **FIT)
        raised = t[i] + lift
        left.vlines(x[i], t[i], raised, color=RED, linewidth=1, linestyle=":")
        left.plot(x[i], raised, **lifted)
        right.plot(grid, moved, **change)
        right.plot(x[i], lift, **lifted)
        most = abs(moved).max()
        caption = f"Lifting point {point} by {lift:g} moves the curve by up to {most:.2f} --- ja --- {point} 番目の点を {lift:g} だけ持ち上げると、曲線は最大で {most:.2f} 動く"
        return caption.replace("-", "−")

    return explore(
        frame,
        stage,
        M=degrees,
        point=titled("point --- ja --- 点の番号", range(1, len(x) + 1)),
        lift=titled("lift --- ja --- 持ち上げる量", np.arange(-10, 11) / 10),
        start={"M": cubic, "point": fifth, "lift": 0},
        deck={"point": [1, fifth], "lift": [0, 0.5, 1]},
        key_frames=[{"M": cubic, "lift": 1}, {"M": degrees[-1], "lift": 1}],
        height=3.6,
        alt_text="A polynomial fit before and after one point is lifted, beside their difference. --- ja --- 1 点を持ち上げる前と後の多項式の当てはめと、両者の差。",
    )


# %% role="with"
lift_one_point(x, t)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

The cubic moves by at most 0.25{#stiff}: the other ten points hold it in place. The degree-10 curve (pictured) moves by 6.5{#loose}, and at a place far from the lifted point. It must still pass through the other ten, so it swings between them. A flexible fit can **amplify** noise.

![Lifting the fifth point by 1 makes the degree-10 curve swing far at both ends.](lift_one_point.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

3 次式は、残りの 10 点に引き留められて、最大でも 0.25{#stiff} しか動きません。10 次式（図）は、持ち上げた点から離れた場所で 6.5{#loose} も動きます。残りの 10 点も通るために、点と点の間で振れるのです。柔軟な当てはめは、ノイズを**増幅**することがあります。

![5 番目の点を 1 だけ持ち上げると、10 次の曲線は両端で大きく振れる。](lift_one_point.key_frames[1])

</details>
"""

# %% claims=true
moves = {
    M: np.abs(polyval(_WAVE_GRID, _polynomial(x, t + np.eye(11)[4], M) - _polynomial(x, t, M)))
    for M in (3, 10)
}
quoted(stiff=moves[3].max(), loose=moves[10].max())
assert abs(_WAVE_GRID[moves[10].argmax()] - x[4]) > 0.3
assert np.allclose(moves[10], np.abs(_unit_fits(x, 10)[:, 4]), atol=1e-6)

# %% [markdown] role="slide"
r"""
## Bias and variance

We have seen two ways to fail. A flat line is too stiff to follow the wave, whatever the noise does. The curve of degree 10 can follow the wave, but it also follows the noise. Can we measure the two faults separately?

Imagine drawing fresh noise and refitting, again and again. Look at one fixed $x$. Each sample gives a different prediction $\hat f$ there. Call their average $\bar f = \mathrm{E}\,\hat f$.

- The **bias**, $\bar f - f$, is how far the average fit is from the truth. It is the error that all the fits share.
- The **variance**, $\mathrm{E}(\hat f - \bar f)^2$, is how much the fits scatter about their own average.
--- ja ---
## バイアスとバリアンス

失敗の仕方は 2 通りありました。水平な直線は曲がれないので、ノイズがどうであれ波を追えません。10 次の曲線は波を追えますが、ノイズまで追いかけてしまいます。この 2 つの欠点を、別々に測れないでしょうか。

ノイズを引き直しては当てはめる操作を、何度も繰り返すとします。ある 1 つの $x$ に注目すると、そこでの予測値 $\hat f$ は標本ごとに変わります。その平均を $\bar f = \mathrm{E}\,\hat f$ とおきます。

- **バイアス**（bias）$\bar f - f$ は、当てはめの平均と真の値とのずれです。どの当てはめにも共通する誤差です。
- **バリアンス**（variance）$\mathrm{E}(\hat f - \bar f)^2$ は、当てはめがその平均のまわりでばらつく大きさです。
"""

# %% [markdown] role="subslide"
r"""
Go from the truth to one fit in two moves, by way of the average: $\hat f - f = (\bar f - f) + (\hat f - \bar f)$. Square both sides, and take the mean over all samples:

$$
\mathrm{E}(\hat f - f)^2 = (\bar f - f)^2 + 2\,(\bar f - f)\,\mathrm{E}(\hat f - \bar f) + \mathrm{E}(\hat f - \bar f)^2
$$

The bias $\bar f - f$ is the same in every sample, so we could move it outside the expectation $\mathrm{E}$. And the middle term is zero, because $\mathrm{E}(\hat f - \bar f) = \bar f - \bar f = 0$. Only the squared bias and the variance remain.

Finally, average over $x$, and add the noise of the new point, as we did for the test error. The result is the test error averaged over all samples:

**expected test error = $\sigma^2$ + squared bias + variance**
--- ja ---
真の値から 1 つの当てはめまでのずれを、平均を経由して $\hat f - f = (\bar f - f) + (\hat f - \bar f)$ と 2 つに分けます。両辺を 2 乗し、標本について期待値をとります。

[same]

バイアス $\bar f - f$ はどの標本でも同じ値なので、E の外に出しました。さらに $\mathrm{E}(\hat f - \bar f) = \bar f - \bar f = 0$ なので、中央の項は消えます。残るのは、バイアスの 2 乗とバリアンスだけです。

最後に $x$ について平均し、テスト誤差のときと同じように、新しい点のノイズを加えます。これで、テスト誤差をすべての標本について平均した値が得られます。

**テスト誤差の期待値 = $\sigma^2$ + バイアスの 2 乗 + バリアンス**
"""

# %% [markdown] role="slide"
r"""
### The same, with two points

Take just two points, with true values 2 and 3. The noise at each is $+1$ or $-1$, by the toss of a coin, so there are four equally likely samples. We want to predict at the second point, where the truth is 3.

A flat line ($M = 0$) predicts the mean of the two targets. A sloping line ($M = 1$) passes through both points, so it predicts $t_2$.

| Sample $(t_1, t_2)$ | (1, 2) | (1, 4) | (3, 2) | (3, 4) | Average $\bar f$ |
|---|---|---|---|---|---|
| The flat line predicts | 1.5 | 2.5 | 2.5 | 3.5 | 2.5{#flat_mean} |
| The sloping line predicts | 2 | 4 | 2 | 4 | 3{#line_mean} |

The sloping line is right on average, and the flat line is not. But which is closer to 3 in a typical sample?
--- ja ---
### 2 点の例で確かめる

点は 2 つだけで、真の値は 2 と 3 とします。各点のノイズはコイン投げで $+1$ か $-1$ に決まるので、標本は 4 通りあり、どれも同じ確率で起こります。予測したいのは 2 つ目の点で、真の値は 3 です。

水平な直線（$M = 0$）の予測値は、2 つの目標値の平均です。傾きのある直線（$M = 1$）は 2 点とも通るので、予測値は $t_2$ です。

| 標本 $(t_1, t_2)$ | (1, 2) | (1, 4) | (3, 2) | (3, 4) | 平均 $\bar f$ |
|---|---|---|---|---|---|
| 水平な直線の予測値 | 1.5 | 2.5 | 2.5 | 3.5 | 2.5{#flat_mean} |
| 傾きのある直線の予測値 | 2 | 4 | 2 | 4 | 3{#line_mean} |

平均的に正しいのは、傾きのある直線だけです。では、個々の標本で 3 に近いのは、どちらでしょうか。
"""

# %% [markdown] role="subslide"
r"""
| | Flat line | Sloping line |
|---|---|---|
| Squared bias | $(2.5 - 3)^2 = 0.25{#two_bias}$ | $(3 - 3)^2 = 0$ |
| Variance: mean squared distance from $\bar f$ | $(1 + 0 + 0 + 1)/4 = 0.5{#two_variance}$ | $(1 + 1 + 1 + 1)/4 = 1$ |
| Mean squared distance from 3 | $(2.25 + 0.25 + 0.25 + 0.25)/4 = 0.75{#two_error}$ | $(1 + 1 + 1 + 1)/4 = 1{#two_line}$ |

Each sum has one term for each sample. For the flat line, the sample (1, 2) gives $(1.5 - 2.5)^2 = 1$ in the second row, and $(1.5 - 3)^2 = 2.25$ in the third.

In each column, the first two rows add up to the third. And **the wrong model wins**, although the truth is not flat. The flat line pays 0.25{#two_bias} for its bias, but by averaging two targets it saves 0.5{#two_variance} of variance.
--- ja ---
| | 水平な直線 | 傾きのある直線 |
|---|---|---|
| バイアスの 2 乗 | $(2.5 - 3)^2 = 0.25{#two_bias}$ | $(3 - 3)^2 = 0$ |
| バリアンス（$\bar f$ からのずれの 2 乗平均） | $(1 + 0 + 0 + 1)/4 = 0.5{#two_variance}$ | $(1 + 1 + 1 + 1)/4 = 1$ |
| 3 からのずれの 2 乗平均 | $(2.25 + 0.25 + 0.25 + 0.25)/4 = 0.75{#two_error}$ | $(1 + 1 + 1 + 1)/4 = 1{#two_line}$ |

和の各項は、4 つの標本に対応します。たとえば水平な直線では、標本 (1, 2) の項は、2 行目が $(1.5 - 2.5)^2 = 1$、3 行目が $(1.5 - 3)^2 = 2.25$ です。

どちらの列でも、上の 2 行の和が 3 行目になっています。そして、真の関数は水平でないのに、**勝つのは間違ったモデルのほうです**。水平な直線はバイアスで 0.25{#two_bias} 損をしますが、2 つの目標値を平均することで、バリアンスを 0.5{#two_variance} 減らせるのです。
"""

# %% claims=true
four_samples = np.array([[1, 2], [1, 4], [3, 2], [3, 4]]).T
flat, sloping = (polyval(1, _polynomial(np.arange(2), four_samples, M)) for M in (0, 1))
assert np.allclose([flat, sloping], [[1.5, 2.5, 2.5, 3.5], [2, 4, 2, 4]])
quoted(flat_mean=flat.mean(), line_mean=sloping.mean(), two_line=np.mean((sloping - 3) ** 2))
quoted(two_bias=(flat.mean() - 3) ** 2, two_error=np.mean((flat - 3) ** 2))
quoted(two_variance=flat.var())
quoted(two_variance=sloping.var() - flat.var())


# %% folded=true
# Drawing: thirty refits, beside bias² and variance --- ja --- 描画：30 本の当てはめと、バイアスの 2 乗とバリアンス
def _error_parts(S, f, x, sd):
    # The fit on the grid is S @ t. Both parts are averaged over [0, 1]. --- ja --- 格子上の当てはめは S @ t です。どちらの成分も [0, 1] 上で平均します。
    bias = S @ f(x) - f(_WAVE_GRID)
    variance = sd**2 * np.sum(S**2, axis=1)
    return np.trapezoid([bias**2, variance], _WAVE_GRID)


def _bias_and_variance(f, x, sd):
    # A row for each degree: squared bias, variance, and their sum --- ja --- 次数ごとに 1 行：バイアスの 2 乗、バリアンス、その和
    rows = []
    for M in range(min(len(x), 16)):
        bias2, variance = _error_parts(_unit_fits(x, M), f, x, sd)
        rows.append([bias2, variance, bias2 + variance])
    return np.array(rows)


def thirty_fits(f, noise=0.2, x=_ELEVEN_POINTS):
    signal, draw_errors, sd = _signal_and_noise(f, noise)
    truth = signal(_WAVE_GRID)
    points = _point_sets(x)
    terms = {}
    targets = {}
    for N in points:
        terms[N] = _bias_and_variance(signal, points[N], sd)
        errors = draw_errors(np.random.RandomState(0), 30 * N).reshape(N, 30)
        targets[N] = signal(points[N])[:, None] + errors
    one_fit = dict(color=SKY, linewidth=0.8)
    styles = {
        "bias² --- ja --- バイアス²": dict(color=ORANGE, marker="v"),
        "variance --- ja --- バリアンス": dict(color=GREEN, marker="^"),
        "sum --- ja --- 和": dict(color=BLACK, marker="o", markersize=3, linewidth=1.2),
    }

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[4, 3])
        _truth_panel(left, truth, sd)
        _degree_panel(right)
        sums = np.concatenate([table[:, 2] for table in terms.values()])
        bottom = max(sums.min(), 1e-8) / 20
        right.set(yscale="log", ylim=(bottom, 2 * sums.max()))
        right.minorticks_off()
        curves = {
            "truth --- ja --- 真の関数": TRUTH,
            "30 fits --- ja --- 30 本の当てはめ": one_fit,
            "their average --- ja --- その平均": FIT,
        }
        legend(fig, curves | styles)

    def frame(left, right, M, N):
        for term, style in zip(terms[N][: M + 1].T, styles.values()):
            right.plot(term, **style)
        right.axvline(M, **NOW)
        w = _polynomial(points[N], targets[N], min(M, N - 1))
        curves = polyval(_WAVE_GRID, w)
        if M >= N:
            curves += np.outer(np.linspace(-2, 2, 30), _through_zeros(points[N]))
        # One line with a gap (NaN) after each curve draws much faster than thirty lines. --- ja --- NaN で区切った 1 本の線にすると、30 本を別々に描くよりずっと速くなります。
        joined = np.column_stack([curves, np.full(30, np.nan)]).ravel()
        left.plot(np.tile([*_WAVE_GRID, np.nan], 30), joined, **one_fit)
        left.plot(_WAVE_GRID, truth, **TRUTH, zorder=3)
        if M >= N:
            return "No unique fit when M ≥ N: each curve is one of many through its sample --- ja --- M ≥ N では解が一意に定まらない：各曲線は、その標本を通る無数の曲線の 1 本"
        left.plot(_WAVE_GRID, curves.mean(axis=0), **FIT)
        parts = zip(styles, terms[N][M])
        return "     ".join(f"{name} {term:.4f}" for name, term in parts)

    return explore(
        frame,
        stage,
        M=range(16),
        N=list(points),
        start={"M": 0, "N": len(x)},
        deck={"N": [30, 100]},
        key_frames=[{"M": 1}, {"M": 3}, {"M": 9}, {"M": 9, "N": 100}],
        height=3.6,
        alt_text="Thirty fits to fresh noise and their average, beside squared bias and variance. --- ja --- ノイズを引き直した 30 本の当てはめとその平均、およびバイアスの 2 乗とバリアンス。",
    )


# %% [markdown] role="slide"
r"""
### Thirty fits at once

> **Predict.** Back on the wave, we fit thirty samples with $M = 1$, and again with $M = 9$. Which curves lie closer to each other? Whose average is closer to the truth?
--- ja ---
### 30 本の当てはめを重ねる

> **予想してみましょう。** 正弦波の例に戻り、30 組の標本に $M = 1$ と $M = 9$ でそれぞれ当てはめます。曲線どうしがよくそろうのはどちらでしょうか。平均が真の関数に近いのはどちらでしょうか。
"""

# %% [markdown]
r"""
Here you can see both faults at once. On the left, the bias is the gap between the thick average curve and the dashed truth, and the variance is the spread of the thin curves. The right panel records the exact squared bias and variance, on a logarithmic axis. A value that falls below the panel is too small to matter.
--- ja ---
この図では、2 つの欠点を同時に見られます。左の図で、太い平均の曲線と破線の真の関数との隔たりがバイアス、細い曲線の広がりがバリアンスです。右の図には、バイアスの 2 乗とバリアンスの厳密な値が対数目盛で記録されます。図の下端より下に出た値は、無視できるほど小さいものです。
"""

# %% [markdown] on_screen=true
r"""
Raise $M$, and then $N$.
--- ja ---
$M$ を上げ、次に $N$ を増やしてみてください。
"""

# %% role="with"
thirty_fits(f, noise, x)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

At $M = 1$ the lines agree with each other, and are all wrong: the variance is only 0.007{#line_variance}, but the squared bias is 0.218{#line_bias}. At $M = 9$ (pictured) the average lies on the wave, but each curve strays: the variance is 0.088{#ninth_variance}.

![Thirty curves of degree 9 scatter widely, but their average follows the wave.](thirty_fits.key_frames[2])

</details>
--- ja ---
<details><summary>答え</summary>

$M = 1$ では直線どうしはよくそろいますが、どれも波から外れています。バリアンスはわずか 0.007{#line_variance} ですが、バイアスの 2 乗は 0.218{#line_bias} です。$M = 9$（図）では平均は波に重なりますが、1 本ずつは大きく振れ、バリアンスは 0.088{#ninth_variance} です。

![9 次の 30 本の曲線は大きくばらつくが、その平均は波に重なる。](thirty_fits.key_frames[2])

</details>
"""

# %% [markdown] role="slide"
r"""
### The trade-off

So which degree should we use? A higher degree always adds variance. So it helps only if the squared bias falls by more than the variance rises. This is the **bias–variance trade-off**. For our eleven points the cubic is still biased, and yet on average it predicts best.
--- ja ---
### トレードオフ

では、どの次数を使えばよいのでしょうか。次数を上げると必ずバリアンスが増えるので、それ以上にバイアスの 2 乗が減るのでなければ、上げる価値はありません。これが**バイアスとバリアンスのトレードオフ**です。この章の 11 点では、3 次式はまだバイアスを残していますが、平均的には最もよく予測します。
"""


# %% folded=true
# Layout: squared bias and variance of a few degrees --- ja --- 表示：いくつかの次数でのバイアスの 2 乗とバリアンス
def bias_variance_table(f, noise, x, degrees):
    signal, _, sd = _signal_and_noise(f, noise)
    bias2, variance, total = _bias_and_variance(signal, x, sd).T
    rows = {
        "squared bias --- ja --- バイアスの 2 乗": bias2,
        "variance --- ja --- バリアンス": variance,
        "expected test error --- ja --- テスト誤差の期待値": sd**2 + total,
    }
    table = pd.DataFrame(rows).filter(degrees, axis=0)
    return table.T.add_prefix("M = ").round(3)


# %% role="with"
bias_variance_table(f, noise, x, degrees=[0, 1, 3, 5, 7, 9, 10])

# %% [markdown]
r"""
The last row is the sum of the other two, plus $\sigma^2 = 0.04$. Up to $M = 3$, the squared bias falls much faster than the variance rises. After that, only 0.006{#cubic_bias} of squared bias is left to remove, and removing it adds more variance than that.
--- ja ---
最後の行は、上の 2 行の和に $\sigma^2 = 0.04$ を加えたものです。$M = 3$ までは、バイアスの 2 乗の減り方が、バリアンスの増え方を大きく上回ります。その先では、減らせるバイアスの 2 乗は 0.006{#cubic_bias} しか残っておらず、それを減らそうとすると、バリアンスがそれ以上に増えてしまいます。
"""

# %% [markdown] role="subslide"
r"""
Where does the variance come from? By formula (3.6), the coefficients are $w = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{t}$, where $\mathbf{t}$ holds the targets. So each coefficient is a weighted sum of the targets, with weights that depend only on the $x_i$. The fit $w_0 + w_1 x + \dots$ adds up multiples of the coefficients, so at each $x$ it is such a sum too. Call its weights $s_i(x)$:

$$
\hat f(x) = s_1(x)\, t_1 + \dots + s_N(x)\, t_N .
$$

You have already seen these weights. Lifting $t_i$ by 1 moves the fit by $s_i(x)$, so $s_i(x)$ is the green curve of point $i$ in "Lift one point".
--- ja ---
バリアンスは、どこから生じるのでしょうか。目標値を並べたベクトルを $\mathbf{t}$ とすると、式 (3.6) から、係数は $w = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{t}$ です。つまり、どの係数も目標値の重み付きの和で、重みは $x_i$ だけで決まります。当てはめ $w_0 + w_1 x + \dots$ は係数の定数倍を足したものなので、各 $x$ で、やはり目標値の重み付きの和になります。その重みを $s_i(x)$ と書きます。

[same]

この重みは、すでに図で見ています。$t_i$ を 1 だけ持ち上げると当てはめは $s_i(x)$ だけ動くので、$s_i(x)$ は「1 点だけ持ち上げる」で点 $i$ を動かしたときの緑の曲線にほかなりません。
"""

# %% [markdown] role="subslide"
r"""
The targets are independent, and each has variance $\sigma^2$. As in chapter 0, a weight multiplies the variance by its square, and the variances of independent terms add. So the variance of the fit is

$$
\operatorname{Var} \hat f(x) = \sigma^2 \bigl(s_1(x)^2 + \dots + s_N(x)^2\bigr) .
$$

In the example with two points, $\sigma^2 = 1$. The flat line's weights were ½ and ½, so its variance is ¼ + ¼ = 0.5{#two_variance}. The sloping line's weights were 0 and 1, so its variance is 1. **The more a fit reacts to single points, the larger its variance.**
--- ja ---
目標値は互いに独立で、分散はどれも $\sigma^2$ です。第 0 章で見たように、重みを掛けると分散は重みの 2 乗倍になり、独立な項の和の分散は、分散の和になります。よって、当てはめのバリアンスは次のとおりです。

[same]

2 点の例では $\sigma^2 = 1$ でした。水平な直線の重みは 1/2 と 1/2 なので、バリアンスは 1/4 + 1/4 = 0.5{#two_variance} です。傾きのある直線の重みは 0 と 1 なので、1 です。**個々の点に敏感に反応する当てはめほど、バリアンスが大きいのです**。
"""

# %% [markdown]
r"""
Averaged over the $N$ training points, this variance is exactly $\sigma^2(p+1)/N$, for any $p$ linearly independent inputs. So every input adds $\sigma^2/N$, whether it is useful or not. We take the formula on trust here; [chapter 8 derives it](08_prostate_example.ipynb#Choosing-without-refitting).

At $M = 10$ the formula gives $0.04 \times 11/11 = 0.04{#at_points}$, and yet the table's variance is 0.566{#between_points}. Both are right. The formula looks only at the eleven points, while the table averages over all of $[0, 1]$. Between the points the curve swings, and there the variance is far larger.
--- ja ---
このバリアンスを訓練データの $N$ 点で平均すると、線形独立な $p$ 個の説明変数なら何を使っても、ちょうど $\sigma^2(p+1)/N$ になります。つまり、役に立つかどうかによらず、変数 1 つにつき $\sigma^2/N$ ずつ増えます。この式はここでは認めて使います。[導出は第 8 章](08_prostate_example.ipynb#当てはめ直さずに選ぶ)にあります。

$M = 10$ でこの式の値は $0.04 \times 11/11 = 0.04{#at_points}$ ですが、表のバリアンスは 0.566{#between_points} です。どちらも正しい値です。式は 11 点での平均、表は $[0, 1]$ 全体での平均だからです。点と点の間では曲線が大きく振れるので、バリアンスもはるかに大きくなります。
"""

# %% claims=true
bias2, variance, total = _bias_and_variance(f, x, 0.2).T
assert total.argmax() == 10 and total.argmin() == 3 and bias2[3] > 1e-3
assert (np.diff(bias2) < 1e-10).all() and (np.diff(variance) > 0).all() and bias2[9] < 1e-8
quoted(cubic_bias=bias2[3])
assert variance[5] - variance[3] > bias2[3] and np.isclose(bias2[4], bias2[3])
quoted(line_bias=bias2[1], line_variance=variance[1], ninth_variance=variance[9])
quoted(at_points=0.04 * np.sum(_unit_fits(x, 10, x) ** 2) / 11, between_points=variance[10])
for columns in (np.vander(x, 4), np.random.default_rng(0).normal(size=(11, 7))):
    lifts = columns @ textbook.least_squares(columns, np.eye(11))
    assert np.isclose(np.sum(lifts**2, axis=1).mean(), columns.shape[1] / 11)

# %% [markdown] role="slide"
r"""
## Two reasons to select

1. **Prediction.** A fit with every input tends to be right on average (low bias) but to change with the noise (high variance). Setting some coefficients to zero, or *shrinking* them towards zero, adds some bias in return for less variance.
2. **Interpretation.** A model with only the strongest effects can be read and explained.

The powers of $x$ come in an order, so we only had to choose $M$. With real inputs we must choose **which** to keep, and **how many**.
--- ja ---
## 変数を選択する 2 つの理由

1. **予測**：すべての説明変数を使った当てはめは、平均的には正しくても（低バイアス）、ノイズに左右されがちです（高バリアンス）。一部の係数を 0 にしたり、0 に向けて縮小したりすれば、多少のバイアスと引き換えにバリアンスを減らせます。
2. **解釈**：効果の大きい変数だけのモデルなら、理解しやすく、人にも説明できます。

$x$ のべき乗には順序があるので、$M$ を決めるだけで済みました。現実の説明変数では、**どれを**残すかと、**いくつ**残すかの両方を決める必要があります。
"""

# %% [markdown]
r"""
**Subset selection** keeps some inputs and fits them by least squares. Chapters 4 to 7 choose which, and chapter 8 how many. Chapter 11 previews shrinking.
--- ja ---
説明変数の一部だけを残し、それに最小二乗法を使う方法を**部分集合選択**（subset selection）といいます。どれを残すかは第 4〜7 章で、いくつ残すかは第 8 章で扱います。係数の縮小は第 11 章で紹介します。
"""

# %% [markdown] role="slide"
r"""
## Take-aways

- Training error never rises when we add an input, so it cannot choose the model.
- As long as least squares has a unique solution, every added input increases the variance, whether or not it removes any bias.
- With few rows, a smaller, biased model can predict better than the full one.
--- ja ---
## まとめ

- 説明変数を加えても訓練誤差は決して増えないので、訓練誤差ではモデルを選べません。
- 最小二乗解が一意に定まる範囲では、説明変数を加えると、バイアスが減るかどうかによらず、バリアンスは増えます。
- 観測数が少ないときは、バイアスのある小さいモデルのほうが、すべての変数を使うフルモデルよりよく予測することがあります。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** Model A has a lower training error than model B. Does it predict better?

<details><summary>Answer</summary>

Not necessarily. Training error rewards following the noise, and the noise will be different next time.

</details>
--- ja ---
## 理解度チェック

**1.** モデル A の訓練誤差はモデル B より小さいとします。予測も A のほうが良いといえるでしょうか。

<details><summary>答え</summary>

そうとは限りません。訓練誤差はノイズを追いかけるほど小さくなりますが、次のデータには別のノイズが乗ります。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** Is degree 10 too high for this wave?

<details><summary>Answer</summary>

That depends on the data. With 11 noisy points it is the worst degree on average. With 100 it is nearly as good as any.

</details>
--- ja ---
**2.** この波に対して、10 次は高すぎるでしょうか。

<details><summary>答え</summary>

それはデータによります。ノイズを含む 11 点では平均的に最悪ですが、100 点なら最良の次数とほとんど変わりません。

</details>
"""

# %% [markdown] role="skip"
r"""
**3.** Among all unbiased estimates that are weighted sums of the targets, least squares has the smallest variance (the Gauss–Markov theorem, ESL 3.2.2). How can a smaller model beat it?

<details><summary>Answer</summary>

By being biased. The theorem compares only unbiased estimates, but test error depends on squared bias plus variance.

</details>
--- ja ---
**3.** 最小二乗推定量は、目標値の重み付きの和で書ける不偏推定量（線形不偏推定量）の中で分散が最小です（ガウス＝マルコフの定理、ESL 3.2.2 項）。それなのに、なぜ小さいモデルが勝てるのでしょうか。

<details><summary>答え</summary>

バイアスを許すからです。この定理が比べているのは不偏な推定量だけですが、テスト誤差を左右するのは、バイアスの 2 乗とバリアンスの和です。

</details>
"""

# %% [markdown] role="skip"
r"""
**Next:** [4. Best-subset selection](04_best_subset.ipynb) tries every subset of the inputs.
--- ja ---
**次の章**：[4. 最良部分集合選択](04_best_subset.ipynb)では、説明変数のすべての部分集合を試します。
"""

# %% [markdown] role="slide"
r"""
## Going further

The rest is optional, and its sections can be read in any order.
--- ja ---
## 発展

ここから先は、必要に応じて読んでください。どの節からでも読めます。
"""

# %% [markdown] role="slide"
r"""
### A closer look at the bias

**Why does the bias fall in stairs?** In "Thirty fits at once", going from degree 1 to 2, or from 3 to 4, removes no bias at all. The wave is odd about $x = 1/2$, and our points are symmetric about that centre. Write the polynomial in powers of $x - 1/2$. Then each even degree adds a term that the truth does not contain, which adds variance and removes no bias. With those centred powers as inputs, a method that picks *any* subset could skip the even ones.

More data shrinks the variance, but cannot bend a straight line. Less noise shrinks the variance too: with $\sigma = 0.05$, the best degree rises to 5{#quiet}.
--- ja ---
### バイアスを詳しく見る

**バイアスが階段状に下がるのはなぜでしょうか。** 「30 本の当てはめを重ねる」の図では、次数を 1 から 2 へ、3 から 4 へ上げても、バイアスはまったく減りません。この波は $x = 1/2$ を中心とする奇関数で、点の配置もその中心について対称です。多項式を $x - 1/2$ のべき乗で書くと、偶数次で加わるのは真の関数に含まれない項なので、バリアンスが増えるだけで、バイアスは減りません。この中心化したべき乗を説明変数にしておけば、任意の部分集合を選べる手法で偶数次の項を飛ばせます。

データを増やすとバリアンスは縮みますが、直線が波の形になることはありません。ノイズを小さくしてもバリアンスは縮み、$\sigma = 0.05$ なら、最良の次数は 5{#quiet} に上がります。
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
To see that, run `thirty_fits(f, noise=0.05)`. A number for `noise` is the standard deviation of normally distributed noise.
--- ja ---
`thirty_fits(f, noise=0.05)` を実行すると確かめられます。`noise` に数値を渡すと、正規分布に従うノイズの標準偏差とみなされます。
"""

# %% claims=true
quoted(quiet=_bias_and_variance(f, x, 0.05)[:, 2].argmin())
assert np.allclose(bias2[1::2], bias2[2::2], atol=1e-10)
hundred = _bias_and_variance(f, np.linspace(0, 1, 100), 0.2)
assert (hundred[:11, 1] < variance).all() and hundred[1, 0] > 0.19

# %% [markdown] role="skip"
r"""
#### Exercise: measure the bias

Each row of `curves` is one refit on a grid of $x$ values, and `truth` is $f$ on that grid. Return the squared bias, averaged over the grid. Use the mean of the rows for $\bar f$.
--- ja ---
#### 演習：バイアスを測る

`curves` の各行は、1 回分の当てはめを $x$ の格子上で評価した値で、`truth` は同じ格子上の $f$ の値です。バイアスの 2 乗を格子上で平均した値を返してください。$\bar f$ には、すべての行の平均を使います。
"""


# %%
def my_squared_bias(curves, truth):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("squared bias", my_squared_bias)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

There are two means, and the squaring comes between them. `curves.mean(axis=0)` is the first.

</details>
--- ja ---
<details><summary>ヒント</summary>

平均は 2 回とり、その間で 2 乗します。1 回目の平均は `curves.mean(axis=0)` です。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_squared_bias(curves, truth):
    average_fit = curves.mean(axis=0)
    return np.mean((average_fit - truth) ** 2)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
### Other samples

**Is degree 10 always the worst?** It has the highest mean test error, 0.61{#mean10}, but it is the very worst in only 36%{#worst} of fresh samples; in most of the others the flat line is. It is a gamble, where the cubic is reliable. The middle 80% of test errors run from 0.05{#low3} to 0.07{#high3} at $M = 3$, and from 0.10{#low10} to 1.4{#high10} at $M = 10$.

At $M = 1$ the test error tends to be *below* the training error: their means are 0.26{#line_test} and 0.29{#line_training}. Eleven evenly spaced points give extra weight to the two ends, where a straight line is furthest from the wave.
--- ja ---
### ほかの標本では

**10 次はいつも最悪なのでしょうか。** テスト誤差の平均は、10 次の 0.61{#mean10} が最大です。ただし、標本ごとに見ると 10 次が最悪になる割合は 36%{#worst} にとどまり、残りのほとんどでは水平な直線が最悪です。3 次の成績が安定しているのに対し、10 次は運任せです。テスト誤差の中央 80% の範囲は、$M = 3$ で 0.05{#low3}〜0.07{#high3}、$M = 10$ では 0.10{#low10}〜1.4{#high10} です。

なお $M = 1$ では、テスト誤差のほうが訓練誤差より小さくなりがちです（平均は 0.26{#line_test} と 0.29{#line_training}）。等間隔の 11 点では、直線が波から最も離れる両端の比重が大きくなるためです。
"""

# %% claims=true
fresh = f(x)[:, None] + np.random.default_rng(0).normal(0, 0.2, (11, 20_000))
on_grid = np.vander(_WAVE_GRID, 11, increasing=True)
fresh_curves = ((on_grid[:, : M + 1] @ _polynomial(x, fresh, M)).T for M in range(11))
fresh_tests = np.array(
    [0.04 + np.trapezoid((c - f(_WAVE_GRID)) ** 2, _WAVE_GRID) for c in fresh_curves]
)
low, high = np.quantile(fresh_tests, [0.1, 0.9], axis=1)
quoted(low3=low[3], high3=high[3], low10=low[10], high10=high[10])
quoted(worst=np.mean(fresh_tests.argmax(axis=0) == 10), line_test=fresh_tests[1].mean())
assert np.isin(fresh_tests.argmax(axis=0), [0, 10]).mean() > 0.95
line_residuals = f(x) - polyval(x, _polynomial(x, f(x), 1))
quoted(line_training=np.mean(line_residuals**2) + 0.04 * 9 / 11)
assert np.abs(line_residuals).argmax() in (0, 10)
quoted(mean10=0.04 + total[10])
assert np.allclose(0.04 + total, fresh_tests.mean(axis=1), rtol=0.03)

# %% [markdown] role="skip"
r"""
### The same in NumPy

**What do the figures compute?** They fit by [the QR decomposition](00_start_here.ipynb#QR-in-detail). For the cubic, the package's `least_squares` agrees.
--- ja ---
### 同じことを NumPy で

**図は何を計算しているのでしょうか。** 当てはめには、[QR 分解](00_start_here.ipynb#QR-分解の詳細)を使っています。3 次式で試すと、パッケージの `least_squares` と結果が一致します。
"""

# %%
show_source(textbook.least_squares)

# %%
X = np.vander(x, 4, increasing=True)  # the columns 1, x, x², x³ --- ja --- 列は 1, x, x², x³
w = textbook.least_squares(X, t)
np.allclose(w, least_squares(X[:, 1:], t).coef)

# %% [markdown] role="skip"
r"""
Here are its two errors. We measure $\sigma$ from many draws of the noise. `polyval` evaluates the polynomial, and `np.trapezoid` integrates.
--- ja ---
2 つの誤差を計算します。$\sigma$ は、ノイズを大量に生成して測ります。`polyval` は格子の各点で多項式の値を求め、`np.trapezoid` は積分します。
"""

# %%
grid = np.linspace(0, 1, 201)
training = np.mean((t - X @ w) ** 2)
sigma = np.std(noise(np.random.RandomState(1), 100_000))
miss = f(grid) - polyval(grid, w)
test = sigma**2 + np.trapezoid(miss**2, grid)
print("training error: --- ja --- 訓練誤差:", f"{training:.3f}")
print("test error: --- ja --- テスト誤差:", f"{test:.3f}")

# %% claims=true
assert np.allclose([training, test], by_degree(11)[3, :2], atol=3e-4)
quoted(cubic=test)

# %% [markdown] role="skip"
r"""
We check the variance formula against 5,000 real refits of the cubic, to within 5% at every $x$. Fitting the columns of the identity matrix gives every $s_i$ at once, as a regression with $N$ outputs.
--- ja ---
バリアンスの公式を、3 次式を実際に 5,000 回当てはめ直した結果と比べ、どの $x$ でも差が 5% 以内であることを確かめましょう。単位行列の各列に当てはめれば、目的変数が $N$ 個の回帰として、すべての $s_i$ が一度に求まります。
"""

# %%
S = polyval(
    grid, textbook.least_squares(X, np.eye(len(x)))
)  # row i is s_i --- ja --- 第 i 行が s_i
exact = sigma**2 * np.sum(S**2, axis=0)

# %%
errors = noise(np.random.RandomState(0), 5000 * len(x))
targets = f(x)[:, None] + errors.reshape(len(x), 5000)
refits = polyval(grid, textbook.least_squares(X, targets))
np.allclose(refits.var(axis=0), exact, rtol=0.05)

# %% claims=true
assert np.isclose(variance[3], np.trapezoid(exact, grid), rtol=0.01)

# %% [markdown] role="slide"
r"""
### Rounding error

**Why not compute the fit by formula (3.6)?** With $N = 12$ and $M = 11$, the least-squares curve passes through every point. QR finds it. Solving $\mathbf{X}^T\mathbf{X} w = \mathbf{X}^T \mathbf{t}$ does not.
--- ja ---
### 丸め誤差

**なぜ式 (3.6) のとおりに計算しないのでしょうか。** $N = 12$、$M = 11$ では、最小二乗解の曲線はすべての点を通ります。QR 分解ならこの解が得られますが、$\mathbf{X}^T\mathbf{X} w = \mathbf{X}^T \mathbf{t}$ を解いても得られません。
"""

# %%
x12 = np.linspace(0, 1, 12)
t12 = f(x12) + noise(np.random.RandomState(0), 12)
X12 = np.vander(x12, 12, increasing=True)
by_qr = textbook.least_squares(X12, t12)
by_normal_equations = np.linalg.solve(X12.T @ X12, X12.T @ t12)


# %% folded=true
# Drawing: two solutions and their residuals --- ja --- 描画：2 つの解とその残差
def two_solutions(x, t, by_qr, by_normal_equations):
    def draw(fig):
        left, right = fig.subplots(1, 2, width_ratios=[4, 3])
        grid = np.linspace(min(x), max(x), 201)
        styles = {
            "QR --- ja --- QR 分解": FIT,
            "normal equations --- ja --- 正規方程式": dict(color=PURPLE, linestyle="-."),
        }
        for w, style in zip([by_qr, by_normal_equations], styles.values()):
            left.plot(grid, polyval(grid, w), **style)
            right.plot(x, t - polyval(x, w), **style, marker="o")
        left.plot(x, t, **DATA)
        left.set(xlabel="x", ylabel="t")
        right.set(xlabel="x", ylabel="residual --- ja --- 残差")
        legend(fig, {"data --- ja --- データ": DATA} | styles)

    alt_text = "One polynomial computed by QR and by the normal equations, beside each one's residuals. --- ja --- 同じ多項式を QR 分解と正規方程式で求めた結果と、それぞれの残差。"
    return picture(draw, height=3.3, alt_text=alt_text)


# %% role="with"
two_solutions(x12, t12, by_qr, by_normal_equations)

# %% [markdown]
r"""
The **condition number** of $\mathbf{X}$ measures collinearity. It is the largest factor by which $\mathbf{X}$ stretches a vector, divided by the smallest. A condition number of $10^d$ can cost $d$ of a computer's 16 digits. Here it is about $10^{9{#digits}}$. Forming $\mathbf{X}^T\mathbf{X}$ squares it, and no digit is safe. The curve from the normal equations, even if it looks calmer, is an accident of rounding, and may differ on your computer. The swings of the QR curve are real: they come from the noise, and no precision would remove them.
--- ja ---
多重共線性の度合いを測るのが**条件数**（condition number）、すなわち行列がベクトルを引き伸ばす倍率の最大値と最小値の比です。条件数が $10^d$ なら、計算機が保持する 16 桁のうち $d$ 桁を失うおそれがあります。この $\mathbf{X}$ では約 $10^{9{#digits}}$ です。正規方程式（normal equations）の $\mathbf{X}^T\mathbf{X}$ を作るとそれが 2 乗され、信用できる桁は残りません。正規方程式による曲線は、穏やかに見えても丸め誤差の産物なので、お手元の計算機では違う形になるかもしれません。一方、QR 分解による曲線の振動はノイズが原因なので、計算の精度を上げても消えません。
"""

# %% claims=true
quoted(digits=np.log10(np.linalg.cond(X12)))
assert np.abs(X12 @ by_qr - t12).max() < 1e-6 < 1e-3 < np.abs(X12 @ by_normal_equations - t12).max()

# %% [markdown] role="slide"
r"""
### Extrapolation

**Can we trust a good fit outside its data?** No. More data inside does not help: a cubic runs off to infinity, and the wave does not.
--- ja ---
### 外挿

**良い当てはめは、データの範囲の外でも信用できるでしょうか。** できません。範囲の外での予測を外挿（extrapolation）といいます。内側のデータを増やしても解決しません。3 次式は無限大へ発散しますが、波は発散しないからです。
"""


# %% folded=true
# Drawing: a fit beyond the range of its data --- ja --- 描画：データの範囲の外での当てはめ
def extrapolation(x, t, f, M):
    def draw(fig):
        beyond = np.ptp(x) / 2
        wide = np.linspace(min(x) - beyond, max(x) + beyond, 301)
        ax = fig.subplots()
        ax.axvspan(min(x), max(x), color="0.94")
        ax.plot(wide, f(wide), **TRUTH)
        ax.plot(wide, polyval(wide, _polynomial(x, t, M)), **FIT)
        ax.plot(x, t, **DATA)
        _curve_axes(ax, [*t, *f(wide)])
        styles = {
            "data --- ja --- データ": DATA,
            "truth --- ja --- 真の関数": TRUTH,
            f"fit, M = {M} --- ja --- 当てはめ（M = {M}）": FIT,
        }
        legend(fig, styles)

    alt_text = "A fitted polynomial and the true function, continued beyond the range of the data. --- ja --- 当てはめた多項式と真の関数を、データの範囲の外まで延ばした図。"
    return picture(draw, height=3, alt_text=alt_text)


# %% role="with"
extrapolation(x, t, f, M=3)

# %% [markdown] role="slide"
r"""
### More coefficients than points

**What happens from $M = N$ on?** Infinitely many curves fit perfectly, so we need a rule to choose one. The usual rule takes the shortest coefficient vector, the **minimum-norm** solution.

But which curve that is depends on the *basis*: the polynomials that we use as inputs. We compare the powers of $x$ with the **Legendre polynomials** of $2x - 1$, which are orthogonal to each other on $[0, 1]$. Both bases span the same curves, so for $M < N$ they give the same fit.
--- ja ---
### 係数が点より多いとき

**次数が点の個数以上になると、何が起きるでしょうか。** すべての点を通る曲線が無数にあるので、1 つを選ぶ規則が必要です。普通は、係数ベクトルが最も短い**最小ノルム解**（minimum-norm solution）を選びます。

ところが、それがどの曲線になるかは基底（basis）、つまり説明変数に使う多項式によって変わります。$x$ のべき乗と、$[0, 1]$ 上で互いに直交する $2x - 1$ の**ルジャンドル多項式**を比べましょう。どちらの基底でも表せる曲線は同じなので、$M < N$ では当てはめも同じです。
"""


# %% folded=true
# Drawing: minimum-norm fits in two bases --- ja --- 描画：2 つの基底での最小ノルム解
def _legendre_basis(x, M):
    return legvander(2 * x - 1, M)


def _shortest_unit_fits(basis, x, M):
    # The pseudo-inverse picks the shortest coefficient vector. --- ja --- 擬似逆行列は、最も短い係数ベクトルを選びます。
    return basis(_WAVE_GRID, M) @ np.linalg.pinv(basis(x, M))


def _expected_test_errors(basis, x, f, sd):
    errors = []
    for M in range(16):
        bias2, variance = _error_parts(_shortest_unit_fits(basis, x, M), f, x, sd)
        errors.append(sd**2 + bias2 + variance)
    return np.array(errors)


def two_bases(x, t, f, noise):
    signal, _, sd = _signal_and_noise(f, noise)
    styles = {
        "powers --- ja --- べき乗": dict(color=ORANGE, linestyle="-."),
        "Legendre polynomials --- ja --- ルジャンドル多項式": FIT,
    }

    def draw(fig):
        left, right = fig.subplots(1, 2)
        _truth_panel(left, signal(_WAVE_GRID), sd)
        _degree_panel(right)
        for basis, style in zip([_power_basis, _legendre_basis], styles.values()):
            curve = _shortest_unit_fits(basis, x, 15) @ t
            errors = _expected_test_errors(basis, x, signal, sd)
            left.plot(_WAVE_GRID, curve, **style)
            right.plot(errors, **style, marker="o", markersize=4)
        left.plot(x, t, **DATA)
        left.set_title("M = 15")
        right.set(yscale="log", ylabel="expected test error --- ja --- テスト誤差の期待値")
        right.yaxis.set_major_formatter("{x:g}")
        legend(fig, {"data --- ja --- データ": DATA, "truth --- ja --- 真の関数": TRUTH} | styles)

    alt_text = "Minimum-norm fits of degree 15 in two bases, beside their expected test errors by degree. --- ja --- 2 つの基底での 15 次の最小ノルム解と、次数ごとのテスト誤差の期待値。"
    return picture(draw, height=3.4, alt_text=alt_text)


# %% [markdown] role="subslide"
r"""
With $N = 11$, the expected test error is 0.058{#at_three} at $M = 3$ and 0.61{#at_ten} at $M = 10$. In powers it goes on rising, to 2.7{#powers} at $M = 15$. In Legendre polynomials it falls again, to 0.081{#legendre}. This second fall is called **double descent**.
--- ja ---
$N = 11$ のとき、テスト誤差の期待値は $M = 3$ で 0.058{#at_three}、$M = 10$ で 0.61{#at_ten} です。べき乗ではその後も増え続け、$M = 15$ で 2.7{#powers} になります。ルジャンドル多項式では再び減り、0.081{#legendre} になります。この 2 度目の減少を**二重降下**（double descent）といいます。
"""

# %% role="with"
two_bases(x, t, f, noise)

# %% [markdown]
r"""
Why do the bases differ? The rule minimises $\sum_j w_j^2$. In powers, short coefficients do not mean a calm curve, so the shortest solution need not be calm.

In Legendre polynomials, the curve's mean square is $\sum_j w_j^2/(2j + 1)$. So a wiggle of degree $j$ costs the rule $2j + 1$ times as much as a constant of the same mean square. The rule therefore prefers low degrees: it holds a hidden penalty on wiggles.

Rescale the basis, and the result changes. At $M = 100$ our basis has an expected test error of 0.10{#far}. If we scale every polynomial to have mean square 1, the penalty is gone, and the error is 0.48{#far_rescaled}. Extra inputs alone are no cure, and here the cubic still wins.
--- ja ---
なぜ基底によって結果が違うのでしょうか。この規則が最小にするのは $\sum_j w_j^2$ です。べき乗では、係数ベクトルが短くても曲線が穏やかとは限らないので、最小ノルム解も穏やかになるとは限りません。

ルジャンドル多項式では、曲線の 2 乗平均は $\sum_j w_j^2/(2j + 1)$ です。そのため、この規則のもとでは、$j$ 次の振動には、2 乗平均が同じ定数の $2j + 1$ 倍のコストがかかります。その結果、低い次数が優先されます。振動への罰則が隠れているのです。

基底の尺度を変えれば、結果も変わります。$M = 100$ でのテスト誤差の期待値は、この基底では 0.10{#far} です。どの多項式も 2 乗平均が 1 になるように尺度をそろえると、この罰則が消え、0.48{#far_rescaled} になります。説明変数を増やすだけで改善するわけではなく、この例で最も良いのは、やはり 3 次式です。
"""

# %% claims=true
powers, legendre = (_expected_test_errors(b, x, f, 0.2) for b in (_power_basis, _legendre_basis))
quoted(at_three=legendre[3], at_ten=legendre[10], powers=powers[15], legendre=legendre[15])
assert np.allclose(powers[:11], 0.04 + total) and np.allclose(legendre[:11], powers[:11])
assert (np.diff(powers[10:]) > 0).all() and (np.diff(legendre[10:]) < 0).all()
assert legendre.argmin() == 3
nodes, weights = np.polynomial.legendre.leggauss(16)  # integrates these products exactly
P = _legendre_basis((nodes + 1) / 2, 15)
assert np.allclose(P.T * weights / 2 @ P, np.diag(1 / (2 * np.arange(16) + 1)))
nodes, weights = np.polynomial.legendre.leggauss(150)
far = []
for scale in (1, np.sqrt(2 * np.arange(101) + 1)):
    at_nodes = scale * legvander(nodes, 100) @ np.linalg.pinv(scale * _legendre_basis(x, 100))
    squared = (at_nodes @ f(x) - f((nodes + 1) / 2)) ** 2 + 0.04 * np.sum(at_nodes**2, axis=1)
    far.append(0.04 + squared @ weights / 2)
quoted(far=far[0], far_rescaled=far[1])
for basis in (_power_basis, _legendre_basis):  # both curves pass through every point
    assert np.allclose((_shortest_unit_fits(basis, x, 15) @ t)[::20], t, atol=1e-6)

# %% [markdown] role="skip"
r"""
### With pencil and paper

**When does a smaller model win?**

**A.** For $M = 0$ and our eleven points, find the squared bias, the variance and the expected test error.

<details><summary>Answer</summary>

The fit is the mean of the targets. The values $f(x_i)$ cancel in pairs, so the average fit is 0, and the squared bias is $\int_0^1 \sin^2 2\pi x \, dx = 1/2$. The variance is $\sigma^2 / 11$, or 0.004{#flat_variance}. Adding $\sigma^2$ gives 0.54{#flat_expected}, nearly all of it bias.

</details>
--- ja ---
### 紙と鉛筆で

**小さいモデルが勝つのは、どんなときでしょうか。**

**A.** この章の 11 点に $M = 0$ を当てはめるとき、バイアスの 2 乗、バリアンス、テスト誤差の期待値を求めてください。

<details><summary>答え</summary>

当てはめは目標値の平均です。$f(x_i)$ の値は 2 つずつ打ち消し合うので、当てはめの平均は 0 になり、バイアスの 2 乗は $\int_0^1 \sin^2 2\pi x \, dx = 1/2$ です。バリアンスは $\sigma^2 / 11$ で、0.004{#flat_variance} です。$\sigma^2$ を加えると 0.54{#flat_expected} になり、そのほとんどはバイアスによるものです。

</details>
"""

# %% [markdown] role="skip"
r"""
**B.** A coefficient $w$ has an unbiased estimate with variance $v$. Leaving its input out estimates $w$ by 0. When does that have the smaller mean squared error?

<details><summary>Answer</summary>

The mean squared errors are $v$, all variance, and $w^2$, all bias. So 0 wins when $|w| < \sqrt{v}$: when the true coefficient is smaller than its standard error. An input can have a real effect and still be better left out. The catch is that we do not know $w$.

</details>
--- ja ---
**B.** ある係数 $w$ に、分散 $v$ の不偏推定量があるとします。その説明変数を外すことは、$w$ を 0 と推定することに当たります。外したほうが平均 2 乗誤差が小さくなるのは、どんなときでしょうか。

<details><summary>答え</summary>

平均 2 乗誤差は、不偏推定量では $v$（すべてバリアンス）、0 という推定では $w^2$（すべてバイアス）です。したがって、外したほうが良いのは $|w| < \sqrt{v}$、つまり真の係数がその標準誤差より小さいときです。本当に効いている変数でも、外したほうが良い場合があるのです。難しいのは、$w$ が分からないことです。

</details>
"""

# %% claims=true
quoted(flat_variance=variance[0], flat_expected=0.04 + total[0])
assert np.isclose(bias2[0], 0.5) and np.isclose(variance[0], 0.04 / 11)
