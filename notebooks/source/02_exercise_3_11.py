# %% [markdown] role="slide"
r"""
# 2. Exercise 3.11: when correlation matters

**The outputs' errors are correlated, and we know exactly how. What does that knowledge do to the fit?**

ESL section 3.2.4, page 56, and Exercise 3.11 · core: about 55 minutes to read
--- ja ---
# 2. 演習問題 3.11：相関が影響するのはいつか

**目的変数の誤差に相関があり、その大きさも正確に分かっているとします。この知識を使うと、当てはめはどう変わるでしょうか。**

ESL 3.2.4 項（56 ページ）と演習問題 3.11 · 本編：読むだけで約 55 分
"""

# %% [markdown]
r"""
You will need a pencil, but no program. After this chapter you will be able to:

- find the coefficients that minimise chapter 1's criterion (3.40), and prove your answer;
- say where the errors' covariance matters, and what changes when each row has its own.
--- ja ---
この章の本編では、プログラムは書かずに手計算をします。この章を終えると、次のことができるようになります。

- 第 1 章の規準 (3.40) を最小にする係数を求め、それを証明する。
- 誤差の共分散行列（covariance matrix）が何に影響するか、行ごとに異なると何が変わるかを説明する。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
import numpy as np
import pandas as pd

from seminar_helpers import check, explore, load_schools, new_sample
from seminar_helpers import set_language, show_source, textbook
from seminar_helpers.figures import BLACK, BLUE, GREY, NOW, RED, legend, titled

set_language("en")

# %% [markdown] role="slide"
r"""
## A new criterion, and three rows

Chapter 1 built a criterion that takes the errors' covariance $\Sigma$ into account:

$$
\mathrm{RSS}(\mathbf{B}; \Sigma) = \sum_{i=1}^N (y_i - \mathbf{B}^T x_i)^T \Sigma^{-1} (y_i - \mathbf{B}^T x_i) \tag{3.40}
$$

Each of its terms mixes all the outputs. An output with little noise gets more weight than a noisy one, and a surprising residual costs more than an ordinary one.

Exercise 3.11 has two halves. First, which $\mathbf{B}$ minimises (3.40)? Second, what happens if each row has its own $\Sigma$?
--- ja ---
## 新しい規準と 3 行のデータ

第 1 章では、誤差の共分散行列 $\Sigma$ を考慮した規準を作りました。

[same]

どの項にも、すべての目的変数が混ざっています。ノイズの小さい目的変数ほど重視され、起こりにくい残差ほど寄与が大きくなります。

演習問題 3.11 の前半は、式 (3.40) を最小にする $\mathbf{B}$ についての問いです。後半では、$\Sigma$ が行ごとに異なるとどうなるかを考えます。
"""

# %% [markdown] role="subslide"
r"""
Let us try it on chapter 0's three rows, with a second output:

$$
\mathbf{X} = \begin{pmatrix} 1 & -1 \\ 1 & 0 \\ 1 & 1 \end{pmatrix}, \qquad \mathbf{Y} = \begin{pmatrix} 4 & 9 \\ 2 & 9 \\ 12 & 3 \end{pmatrix}, \qquad \hat{\mathbf{B}} = \begin{pmatrix} 6 & 7 \\ 4 & -3 \end{pmatrix}
$$

$\hat{\mathbf{B}}$ is the plain least-squares fit, with the lines $6 + 4x$ and $7 - 3x$ as its columns. For this $\mathbf{X}$, chapter 0 solved the normal equations, and the result is an easy rule for each column of $\mathbf{Y}$. **The intercept is the mean of the three values, and the slope is (last value − first value) / 2.** For the second output, these are $(9 + 9 + 3)/3 = 7$ and $(3 - 9)/2 = -3$.
--- ja ---
第 0 章の 3 行のデータに、2 つ目の目的変数を加えて試してみましょう。

[same]

$\hat{\mathbf{B}}$ は通常の最小二乗解で、各列が直線 $6 + 4x$ と $7 - 3x$ を表します。この $\mathbf{X}$ の正規方程式は第 0 章で解きました。その結果は、$\mathbf{Y}$ の各列に使える簡単な規則になります。**切片は 3 つの値の平均、傾きは最後の値から最初の値を引いた差の半分です**。2 つ目の目的変数なら、$(9 + 9 + 3)/3 = 7$ と $(3 - 9)/2 = -3$ です。
"""

# %% [markdown] role="slide"
r"""
## Try to move the fit

> **Predict.** You may choose any $\Sigma$, and we minimise (3.40). Which moves the two lines further from plain least squares: a strong correlation, or making one output much noisier than the other? How far can you move them?
--- ja ---
## 直線を動かしてみる

> **予想してみましょう。** 好きな $\Sigma$ を選び、式 (3.40) を最小化します。相関を強くするのと、一方の目的変数のノイズをずっと大きくするのとでは、どちらのほうが、2 本の直線が通常の最小二乗解から大きく動くでしょうか。どこまで動かせるでしょうか。
"""

# %% [markdown]
r"""
The left panel shows the two lines that minimise (3.40). The computer solves the problem again for each $\Sigma$. The right panel is like a map of a valley, whose height is the criterion. Each point is a pair of slopes, one for each output. Each ring, or *contour*, joins pairs that are equally good, and the star is the best pair.

Two numbers set $\Sigma$: the correlation, and the noise of output 2. Here "noise" means the standard deviation of the error. Output 1 always has noise 1. We start at $\Sigma = \mathbf{I}$, which is plain least squares.
--- ja ---
左の図は、式 (3.40) を最小にする 2 本の直線で、$\Sigma$ を変えるたびに求め直します。右の図は、規準そのものを、谷の地形図のように描いたものです。各点が 2 つの傾きの組、曲線が規準の等高線、星印が最良の組です。

$\Sigma$ は、相関と、目的変数 2 のノイズ（誤差の標準偏差）で指定します。目的変数 1 のノイズは常に 1 です。最初は $\Sigma = \mathbf{I}$ で、通常の最小二乗法と同じです。
"""

# %% [markdown] on_screen=true
r"""
Try each slider alone, and then both together.
--- ja ---
スライダーを 1 つずつ動かしてから、両方を動かしてみてください。
"""

# %%
x3 = np.array([-1, 0, 1])
Y3 = np.array([[4, 9], [2, 9], [12, 3]])


# %% folded=true
# Drawing: the lines that minimise (3.40), and its contours --- ja --- 描画：式 (3.40) を最小にする直線と、その等高線
def _pair_covariance(correlation, sd=(1, 1)):
    """The covariance matrix of two errors with these standard deviations."""
    if np.shape(sd) != (2,) or min(sd) <= 0:
        raise ValueError(
            f"sd must be two positive numbers, not {sd}. --- ja --- sd には正の数を 2 つ指定してください（指定された値：{sd}）。"
        )
    return np.outer(sd, sd) * [[1, correlation], [correlation, 1]]


def _slope_contours(x, best_slopes, Sigma):
    """The slopes at which (3.40), with the best intercepts, is 1, 4 and 9 above its minimum."""
    angles = np.linspace(0, 2 * np.pi, 101)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    L = np.linalg.cholesky(Sigma)
    ellipse = circle @ L.T / np.linalg.norm(x - x.mean())
    return [best_slopes + radius * ellipse for radius in (1, 2, 3)]


def move_the_fit(x, Y):
    one_input = np.ndim(x) == 1 and pd.api.types.is_numeric_dtype(pd.Series(x))
    if not one_input or np.shape(Y) != (len(x), 2):
        raise ValueError(
            "x must be one column of numbers, and Y must have two columns of that length. --- ja --- x には数値の列を 1 本、Y にはそれと同じ長さの列を 2 本渡してください。"
        )
    x = np.array(x, dtype=float)
    Y = np.array(Y, dtype=float)
    X = textbook.with_ones(x)
    plain_slopes = textbook.least_squares(X, Y)[1]
    reach = 6.5 / np.linalg.norm(x - x.mean())
    ends = np.array([x.min(), x.max()])
    outputs = {
        "output 1 --- ja --- 目的変数 1": dict(color=BLUE, marker="o"),
        "output 2 --- ja --- 目的変数 2": dict(color=RED, marker="s", linestyle="--"),
    }
    ring = dict(color=GREY, linewidth=1.5)
    star = dict(color=BLACK, marker="*", markersize=12, linestyle="none")
    valley = {
        "contours of (3.40) --- ja --- 式 (3.40) の等高線": ring,
        "minimum --- ja --- 最小点": star,
    }

    def stage(fig):
        left, right = fig.subplots(1, 2)
        for y, style in zip(Y.T, outputs.values()):
            left.plot(x, y, **style | {"linestyle": "none"})
        left.margins(0.1, 0.2)
        left.set(xlim=left.get_xlim(), ylim=left.get_ylim())
        left.set(xlabel="x", ylabel="y")
        left.locator_params(nbins=4)
        right.set_xlim(plain_slopes[0] - reach, plain_slopes[0] + reach)
        right.set_ylim(plain_slopes[1] - reach, plain_slopes[1] + reach)
        right.set_xlabel("slope of output 1 --- ja --- 目的変数 1 の傾き")
        right.set_ylabel("slope of output 2 --- ja --- 目的変数 2 の傾き")
        right.set_aspect("equal")
        right.locator_params(nbins=5, steps=[1, 2, 5, 10])
        legend(fig, outputs | valley)

    def frame(left, right, correlation, sd):
        Sigma = _pair_covariance(correlation, (1, sd))
        B = textbook.joint_fit(X, Y, [Sigma] * len(X))  # (3.40)
        lines = textbook.with_ones(ends) @ B
        for line, style in zip(lines.T, outputs.values()):
            left.plot(ends, line, **style | {"marker": ""})
        for contour in _slope_contours(x, B[1], Sigma):
            right.plot(*contour.T, **ring)
        right.plot(*B[1], **star)
        least = np.sum(textbook.whiten(Y - X @ B, Sigma) ** 2)
        first, second = (f"{slope:z.3f}".replace("-", "−") for slope in B[1])
        return f"best slopes: {first} and {second}      (3.40) there: {least:.1f} --- ja --- 最良の傾き：{first} と {second}      式 (3.40) の値：{least:.1f}"

    return explore(
        frame,
        stage,
        correlation=titled("correlation --- ja --- 相関", np.arange(-9, 10) / 10),
        sd=titled("noise of output 2 --- ja --- 目的変数 2 のノイズ", [0.25, 0.5, 1, 2, 4]),
        start={"correlation": 0, "sd": 1},
        deck={"correlation": [-0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9]},
        key_frames=[{"correlation": 0, "sd": 1}, {"correlation": 0.9, "sd": 2}],
        height=3.6,
        alt_text="Two outputs with their fitted lines, beside the contours of the criterion over the two slopes. --- ja --- 2 つの目的変数と当てはめた直線、および 2 つの傾きに対する規準の等高線。",
    )


# %% role="with"
move_the_fit(x3, Y3)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

**You cannot move them at all.** The valley tilts and stretches, and its depth changes. But its lowest point stays at the slopes 4 and −3.

![At correlation 0.9, with twice the noise in output 2, the contours are long and tilted. The lines and the minimum have not moved.](move_the_fit.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

**まったく動かせません**。谷は向きを変えたり伸びたりし、深さも変わります。それなのに、谷底は傾きが 4 と −3 の位置から動かないのです。

![相関が 0.9、目的変数 2 のノイズが 2 倍のとき、等高線は斜めに細長く伸びるが、直線と最小点は動いていない。](move_the_fit.key_frames[1])

</details>
"""

# %% claims=true
X3 = textbook.with_ones(x3)
for rho in (-0.9, 0, 0.9):
    for sd in (0.1, 1, 10):
        tried = _pair_covariance(rho, (1, sd))
        assert np.allclose(textbook.joint_fit(X3, Y3, [tried] * 3), [[6, 7], [4, -3]])
assert np.allclose(np.linalg.pinv(X3), [[1 / 3, 1 / 3, 1 / 3], [-0.5, 0, 0.5]])

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
Is there something special about these three rows? Type other numbers into `Y3`, and run its cell and the figure again.
--- ja ---
この 3 行が特別なのでしょうか。`Y3` に別の数を入れて、そのセルと図のセルをもう一度実行してみてください。
"""

# %% [markdown] role="slide"
r"""
## A proof without calculus

Was that luck, or must it happen for all data and every $\Sigma$? We assume only that $\Sigma$ is positive definite, and that the columns of $\mathbf{X}$ are linearly independent.

We already know how to minimise a *plain* RSS, by (3.39). So our plan has three steps.

1. **Whiten**, which turns (3.40) into a plain RSS.
2. **Fit** the whitened outputs by least squares.
3. **Undo** the whitening, to get back to $\mathbf{B}$.
--- ja ---
## 微分を使わない証明

これは偶然でしょうか。それとも、どんなデータ、どんな $\Sigma$ でも必ずそうなるのでしょうか。仮定するのは、$\Sigma$ が正定値であることと、$\mathbf{X}$ の列が線形独立であることだけです。

通常の RSS なら、式 (3.39) で最小化できます。そこで、次の 3 つのステップで進めます。

1. **白色化**して、式 (3.40) を通常の RSS に直します。
2. 白色化した目的変数に、最小二乗法で**当てはめ**ます。
3. 白色化を**元に戻し**て、$\mathbf{B}$ を求めます。
"""

# %% [markdown] role="subslide"
r"""
**Step 1: whiten.** Factor $\Sigma = LL^T$. By chapter 1, term $i$ of (3.40) is the sum of the squares in the whitened residual $L^{-1}(y_i - \mathbf{B}^T x_i)$.

That residual is a column, but our matrices hold each observation in a row. So transpose it, which reverses the order of the product:

$$
\bigl[L^{-1}(y_i - \mathbf{B}^T x_i)\bigr]^T = (y_i^T - x_i^T\mathbf{B})\, L^{-T}
$$

Here $y_i^T - x_i^T\mathbf{B}$ is row $i$ of $\mathbf{Y} - \mathbf{X}\mathbf{B}$. Every row is multiplied on the right by the same $L^{-T}$, so one product whitens all the rows: $(\mathbf{Y} - \mathbf{X}\mathbf{B})\, L^{-T}$.
--- ja ---
**ステップ 1：白色化する。** $\Sigma = LL^T$ と分解します。第 1 章より、式 (3.40) の第 $i$ 項は、白色化した残差 $L^{-1}(y_i - \mathbf{B}^T x_i)$ の成分の 2 乗和です。

この残差は列ベクトルですが、データの行列では 1 つの観測を 1 行に並べます。そこで転置すると、積の順序が逆になります。

[same]

$y_i^T - x_i^T\mathbf{B}$ は、$\mathbf{Y} - \mathbf{X}\mathbf{B}$ の第 $i$ 行です。どの行にも右から同じ $L^{-T}$ を掛けるので、$(\mathbf{Y} - \mathbf{X}\mathbf{B})\, L^{-T}$ という 1 つの積で、すべての行を白色化できます。
"""

# %% [markdown] role="subslide"
r"""
Multiply out, and mark the whitened matrices with a star:

$$
(\mathbf{Y} - \mathbf{X}\mathbf{B})\, L^{-T} = \underbrace{\mathbf{Y} L^{-T}}_{\mathbf{Y}^\ast} - \mathbf{X} \underbrace{\mathbf{B} L^{-T}}_{\mathbf{B}^\ast}
$$

So (3.40) adds the squares of all the entries of $\mathbf{Y}^\ast - \mathbf{X}\mathbf{B}^\ast$. That is the **plain** RSS of new outputs $\mathbf{Y}^\ast$, with new coefficients $\mathbf{B}^\ast$.

Notice what has no star. Whitening has left $\mathbf{X}$ exactly as it was.
--- ja ---
展開して、白色化した行列に星印を付けます。

[same]

つまり式 (3.40) は、$\mathbf{Y}^\ast - \mathbf{X}\mathbf{B}^\ast$ の全成分の 2 乗和です。これは、目的変数を $\mathbf{Y}^\ast$、係数を $\mathbf{B}^\ast$ とした**通常の** RSS にほかなりません。

星印の付いていないものに注目してください。白色化しても、$\mathbf{X}$ は元のままです。
"""

# %% [markdown] role="subslide"
r"""
**Step 2: fit.** Multiplying $\mathbf{B}^\ast = \mathbf{B}L^{-T}$ on the right by $L^T$ gives $\mathbf{B} = \mathbf{B}^\ast L^T$. So every $\mathbf{B}^\ast$ comes from exactly one $\mathbf{B}$, and to find the best $\mathbf{B}$, it is enough to find the best $\mathbf{B}^\ast$. The best $\mathbf{B}^\ast$ minimises a plain RSS, so (3.39) gives it:

$$
\mathbf{B}^\ast = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}^\ast = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y} L^{-T}
$$

**Step 3: undo the whitening.** Multiply this best $\mathbf{B}^\ast$ on the right by $L^T$:

$$
\mathbf{B} = \mathbf{B}^\ast L^T = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}\, \underbrace{L^{-T} L^T}_{\mathbf{I}} = \hat{\mathbf{B}}
$$
--- ja ---
**ステップ 2：当てはめる。** $\mathbf{B}^\ast = \mathbf{B}L^{-T}$ に右から $L^T$ を掛けると $\mathbf{B} = \mathbf{B}^\ast L^T$ と戻せるので、$\mathbf{B}$ と $\mathbf{B}^\ast$ は 1 対 1 に対応します。したがって最良の $\mathbf{B}$ を求めるには、最良の $\mathbf{B}^\ast$ を求めれば十分です。それは通常の RSS を最小にするものですから、式 (3.39) で求まります。

[same]

**ステップ 3：白色化を元に戻す。** この最良の $\mathbf{B}^\ast$ に、右から $L^T$ を掛けます。

[same]
"""

# %% [markdown] role="subslide"
r"""
$L$ has vanished, and $\Sigma$ with it.

**Whatever $\Sigma$ is, the minimum of (3.40) lies at plain least squares.**

We spent a chapter building a fairer criterion, and it chooses the very same coefficients. The reason is short. Fitting multiplies $\mathbf{Y}$ on the left, by $A = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$. Whitening multiplies it on the right, by $L^{-T}$. Since $A(\mathbf{Y}L^{-T}) = (A\mathbf{Y})L^{-T}$, it makes no difference which we do first. This proves the first half of Exercise 3.11.
--- ja ---
$L$ が消えました。$\Sigma$ は、もうどこにも残っていません。

**$\Sigma$ が何であっても、式 (3.40) を最小にするのは通常の最小二乗解です**。

せっかく前の章で公平な規準を作ったのに、選ばれる係数はまったく同じなのです。理由は単純です。当てはめは $\mathbf{Y}$ に左から $A = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$ を掛ける操作で、白色化は右から $L^{-T}$ を掛ける操作です。$A(\mathbf{Y}L^{-T}) = (A\mathbf{Y})L^{-T}$ なので、どちらを先にしても結果は変わりません。これで、演習問題 3.11 の前半が証明できました。
"""

# %% [markdown] role="slide"
r"""
## The proof again, by hand

Follow the three steps on our three rows, with the example of chapter 1:

$$
\Sigma = \begin{pmatrix} 4 & 2 \\ 2 & 2 \end{pmatrix}, \qquad L = \begin{pmatrix} 2 & 0 \\ 1 & 1 \end{pmatrix}, \qquad L^{-1} = \begin{pmatrix} \tfrac12 & 0 \\ -\tfrac12 & 1 \end{pmatrix}
$$
--- ja ---
## 同じ証明を手計算で

3 行のデータと第 1 章の例の $\Sigma$ で、3 つのステップをたどります。

[same]
"""

# %% [markdown] role="subslide"
r"""
**Step 1: whiten.** The new first column is half of the old first column. The new second column is the old second column, minus half of the old first column.

$$
\mathbf{Y}^\ast = \mathbf{Y} L^{-T} = \begin{pmatrix} 4 & 9 \\ 2 & 9 \\ 12 & 3 \end{pmatrix} \begin{pmatrix} \tfrac12 & -\tfrac12 \\ 0 & 1 \end{pmatrix} = \begin{pmatrix} 2 & 7 \\ 1 & 8 \\ 6 & -3 \end{pmatrix}
$$
--- ja ---
**ステップ 1：白色化する。** 新しい第 1 列は、元の第 1 列の半分です。新しい第 2 列は、元の第 2 列から、元の第 1 列の半分を引いたものです。

[same]
"""

# %% [markdown] role="subslide"
r"""
**Step 2: fit** each column of $\mathbf{Y}^\ast$ by our easy rule. The column $2, 1, 6$ has mean 3, and slope $(6 - 2)/2 = 2$. The column $7, 8, -3$ has mean 4, and slope $(-3 - 7)/2 = -5$. Each mean and slope make one column of $\mathbf{B}^\ast$, with the mean (the intercept) on top.

**Step 3: undo the whitening.**

$$
\mathbf{B} = \mathbf{B}^\ast L^T = \begin{pmatrix} 3 & 4 \\ 2 & -5 \end{pmatrix} \begin{pmatrix} 2 & 1 \\ 0 & 1 \end{pmatrix} = \begin{pmatrix} 6 & 7 \\ 4 & -3 \end{pmatrix}
$$

There are our lines again, $6 + 4x$ and $7 - 3x$. Mixing the outputs only mixed their fitted lines in the same way, and step 3 separated them.
--- ja ---
**ステップ 2：当てはめる。** $\mathbf{Y}^\ast$ の各列に、先ほどの簡単な規則を使います。列 $2, 1, 6$ は、平均が 3、傾きが $(6 - 2)/2 = 2$ です。列 $7, 8, -3$ は、平均が 4、傾きが $(-3 - 7)/2 = -5$ です。平均（切片）を上、傾きを下に並べたものが、$\mathbf{B}^\ast$ の各列です。

**ステップ 3：白色化を元に戻す。**

[same]

最初の直線 $6 + 4x$ と $7 - 3x$ が戻ってきました。目的変数を混ぜ合わせると、当てはめた直線も同じように混ざるだけなので、ステップ 3 で元どおりに分かれるのです。
"""

# %% claims=true
L3 = np.linalg.cholesky([[4, 2], [2, 2]])
assert np.allclose(L3, [[2, 0], [1, 1]]) and np.allclose(np.linalg.inv(L3), [[0.5, 0], [-0.5, 1]])
Y3_star = Y3 @ np.linalg.inv(L3).T
assert np.allclose(Y3_star, [[2, 7], [1, 8], [6, -3]])
assert np.allclose(textbook.least_squares(X3, Y3_star), [[3, 4], [2, -5]])
assert np.allclose([[3, 4], [2, -5]] @ L3.T, [[6, 7], [4, -3]])

# %% [markdown] role="subslide"
r"""
**Your turn.** Keep $\mathbf{X}$, and take the three steps with these numbers. Then fit $\mathbf{Y}$ directly, and compare.

$$
\mathbf{Y} = \begin{pmatrix} 1 & 4 \\ 5 & 10 \\ 3 & 10 \end{pmatrix}, \qquad \Sigma = \begin{pmatrix} 1 & 2 \\ 2 & 5 \end{pmatrix}
$$
--- ja ---
**やってみましょう。** $\mathbf{X}$ はそのままで、次の数値について 3 つのステップを計算してください。そのあと $\mathbf{Y}$ に直接当てはめて、結果を比べてください。

[same]
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

$$
L = \begin{pmatrix} 1 & 0 \\ 2 & 1 \end{pmatrix}, \quad \mathbf{Y}^\ast = \begin{pmatrix} 1 & 2 \\ 5 & 0 \\ 3 & 4 \end{pmatrix}, \quad \mathbf{B}^\ast = \begin{pmatrix} 3 & 2 \\ 1 & 1 \end{pmatrix}, \quad \mathbf{B}^\ast L^T = \begin{pmatrix} 3 & 8 \\ 1 & 3 \end{pmatrix}
$$

Here $w_1 = \varepsilon_1$ and $w_2 = -2\varepsilon_1 + \varepsilon_2$, so whitening keeps the first column, and subtracts twice that column from the second. Fitting $\mathbf{Y}$ directly gives the same lines, $3 + x$ and $8 + 3x$.

</details>
--- ja ---
<details><summary>答え</summary>

[same]

$w_1 = \varepsilon_1$、$w_2 = -2\varepsilon_1 + \varepsilon_2$ なので、白色化では第 1 列はそのままにし、第 2 列から第 1 列の 2 倍を引きます。$\mathbf{Y}$ に直接当てはめても、同じ直線 $3 + x$ と $8 + 3x$ になります。

</details>
"""

# %% claims=true
Y_turn, L_turn = np.array([[1, 4], [5, 10], [3, 10]]), np.linalg.cholesky([[1, 2], [2, 5]])
assert np.allclose(L_turn, [[1, 0], [2, 1]])
assert np.allclose(Y_turn @ np.linalg.inv(L_turn).T, [[1, 2], [5, 0], [3, 4]])
assert np.allclose(textbook.least_squares(X3, [[1, 2], [5, 0], [3, 4]]), [[3, 2], [1, 1]])
assert np.allclose([[3, 2], [1, 1]] @ L_turn.T, [[3, 8], [1, 3]])
assert np.allclose(textbook.least_squares(X3, Y_turn), [[3, 8], [1, 3]])

# %% [markdown] role="skip"
r"""
The same three steps work on the 70 schools, with chapter 1's estimate of $\Sigma$.
--- ja ---
70 校のデータと第 1 章で推定した $\Sigma$ でも、同じ 3 つのステップをたどれます。
"""

# %%
inputs, outputs = load_schools()
X = textbook.with_ones(inputs)
Y = outputs.to_numpy()
B_hat = textbook.least_squares(X, Y)
residuals = Y - X @ B_hat
Sigma = residuals.T @ residuals / (70 - 5 - 1)

# %%
L = np.linalg.cholesky(Sigma)
Y_star = Y @ np.linalg.inv(L).T  # 1. whiten --- ja --- 1. 白色化する
B_star = textbook.least_squares(X, Y_star)  # 2. fit --- ja --- 2. 当てはめる
np.allclose(B_star @ L.T, B_hat)  # 3. undo --- ja --- 3. 元に戻す

# %% [markdown] role="slide"
r"""
## Comparing two outputs

Does $\Sigma$ ever matter, then? Yes. It does not change the estimates, but it sets their **uncertainty**.

In the schools, does the mothers' `education` have the same slope for reading (output 1) as for mathematics (output 2)? To test this, we need the standard error of the difference between the two slopes.
--- ja ---
## 2 つの目的変数を比べる

では、$\Sigma$ は何に影響するのでしょうか。$\Sigma$ は推定値を変えませんが、その**不確かさ**を左右します。

学校データで、母親の学歴 `education` の傾きは、読解（目的変数 1）と算数（目的変数 2）で同じでしょうか。これを検定するには、2 つの傾きの差の標準誤差が必要です。
"""

# %% [markdown] role="subslide"
r"""
Fitting multiplies both outputs by the same matrix, $A = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$, and $A\mathbf{y}_1 - A\mathbf{y}_2 = A(\mathbf{y}_1 - \mathbf{y}_2)$. So the difference is itself a slope, that of the new output $\mathbf{y}_1 - \mathbf{y}_2$. The error of this output is $\varepsilon_1 - \varepsilon_2$. Chapter 1's rule $a^T\Sigma a$, with $a = (1, -1)^T$, gives its variance:

$$
\operatorname{Var}(\varepsilon_1 - \varepsilon_2) = \Sigma_{11} + \Sigma_{22} - 2\Sigma_{12}
$$

$\Sigma_{11}$ and $\Sigma_{22}$ are the two variances, and $\Sigma_{12}$ is the covariance. When two errors move together, $\Sigma_{12}$ is positive, and much of the error cancels in their difference.
--- ja ---
どちらの当てはめも同じ行列 $A = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$ を掛ける操作で、$A\mathbf{y}_1 - A\mathbf{y}_2 = A(\mathbf{y}_1 - \mathbf{y}_2)$ です。つまり傾きの差は、$\mathbf{y}_1 - \mathbf{y}_2$ に当てはめたときの傾きと同じです。この新しい目的変数の誤差は $\varepsilon_1 - \varepsilon_2$ で、その分散は、第 1 章の公式 $a^T\Sigma a$ で $a = (1, -1)^T$ とすれば求まります。

[same]

$\Sigma_{11}$ と $\Sigma_{22}$ はそれぞれの分散、$\Sigma_{12}$ は共分散です。2 つの誤差が連動していれば $\Sigma_{12}$ は正で、差をとると誤差の多くが打ち消し合います。
"""

# %% [markdown] role="subslide"
r"""
For the schools, we estimate this variance as 8.6{#variance_with}. If we ignored $\Sigma_{12}$, we would get 61.2{#variance_without}. The variance takes the place of $\hat\sigma^2$ in chapter 0's standard error, $\hat\sigma\sqrt{v_j}$. The two slopes differ by 0.093{#slope_gap}.

| | Standard error of the difference | Z-score |
|---|---|---|
| Using $\Sigma_{12}$ | 0.042{#with_correlation} | 2.2{#z_with} |
| Ignoring $\Sigma_{12}$ | 0.112{#without_correlation} | 0.8{#z_without} |

With the covariance, the Z-score is above 2, which is evidence that the slopes differ. Without it, we would have missed that evidence.

So the covariance enters any test that involves two outputs, as in **multivariate analysis of variance** (MANOVA). But the standard errors of output $k$ alone need only its own variance, $\Sigma_{kk}$. A separate regression of that output gets them right.
--- ja ---
学校データでは、この分散の推定値は 8.6{#variance_with} で、$\Sigma_{12}$ を無視すると 61.2{#variance_without} になります。これを、第 0 章の標準誤差 $\hat\sigma\sqrt{v_j}$ の $\hat\sigma^2$ として使います。2 つの傾きの差は 0.093{#slope_gap} です。

| | 差の標準誤差 | Z スコア |
|---|---|---|
| $\Sigma_{12}$ を使う | 0.042{#with_correlation} | 2.2{#z_with} |
| $\Sigma_{12}$ を無視する | 0.112{#without_correlation} | 0.8{#z_without} |

共分散を使えば Z スコアは 2 を超え、傾きが異なるという証拠が得られます。無視していたら、これを見逃すところでした。

このように、2 つの目的変数にまたがる検定には、共分散が影響します。**多変量分散分析**（MANOVA）がその例です。一方、1 つの目的変数の標準誤差に必要なのはその分散 $\Sigma_{kk}$ だけなので、別々に回帰して得た係数の表は、そのままで正しいものです。
"""

# %% claims=true
v_education = np.linalg.inv(X.T @ X)[1, 1]
gap = abs(B_hat[1, 0] - B_hat[1, 1])
se_with = np.sqrt((Sigma[0, 0] + Sigma[1, 1] - 2 * Sigma[0, 1]) * v_education)
se_without = np.sqrt((Sigma[0, 0] + Sigma[1, 1]) * v_education)
quoted(slope_gap=gap, with_correlation=se_with, without_correlation=se_without)
quoted(variance_with=np.var(residuals[:, 0] - residuals[:, 1], ddof=6))
quoted(variance_without=Sigma[0, 0] + Sigma[1, 1])
quoted(z_with=gap / se_with, z_without=gap / se_without)
# The same Z-score comes from regressing the difference of the two outputs.
quoted(z_with=abs(textbook.z_scores(X, Y[:, 0] - Y[:, 1])[1]))
assert inputs.columns[0] == "education" and list(outputs)[:2] == ["reading", "mathematics"]

# %% [markdown] role="slide"
r"""
## One covariance for each row

The second half of Exercise 3.11 gives row $i$ its own known covariance, $\Sigma_i = L_i L_i^T$. Perhaps each row was measured by a different instrument. The criterion becomes

$$
\sum_{i=1}^N (y_i - \mathbf{B}^T x_i)^T\, \Sigma_i^{-1}\, (y_i - \mathbf{B}^T x_i) = \sum_{i=1}^N \bigl\| L_i^{-1} (y_i - \mathbf{B}^T x_i) \bigr\|^2 .
$$

Now our proof fails at step 1. The whitened coefficients would be $\mathbf{B}L_1^{-T}$ in row 1, $\mathbf{B}L_2^{-T}$ in row 2, and so on. No single $\mathbf{B}^\ast$ serves all the rows, so in general **the fit no longer splits into separate regressions**.
--- ja ---
## 行ごとに共分散行列が異なる場合

演習問題 3.11 の後半では、第 $i$ 行が固有の既知の共分散行列 $\Sigma_i = L_i L_i^T$ をもちます。たとえば、行ごとに別の装置で測定した場合です。規準は次のようになります。

[same]

すべての行に共通の $L$ がないので、先ほどの証明はステップ 1 で行き詰まります。第 1 行には $\mathbf{B}L_1^{-T}$、第 2 行には $\mathbf{B}L_2^{-T}$ が現れ、1 つの $\mathbf{B}^\ast$ にまとめられません。一般には、**目的変数ごとの回帰に分かれなくなる**のです。
"""

# %% [markdown] role="subslide"
r"""
We can still find the minimum. The criterion is a sum of $NK$ squares, one for each whitened residual. Each of these residuals is a known number, minus a weighted sum of the entries of $\mathbf{B}$, just as in an ordinary regression. So we have one large least-squares problem, to be solved for all of $\mathbf{B}$ at once. This method is called **generalised least squares**. We call its result the **joint fit**, $\tilde{\mathbf{B}}$, and ["Going further"](#The-joint-fit-in-code) shows how to compute it.

Take our three rows and chapter 1's $\Sigma$ again, but give the last row a covariance of $-2$ in place of $2$. At last the lines move: the slopes 4 and −3 become 1.86{#moved_first} and −1.29{#moved_second}.
--- ja ---
それでも、最小点は求められます。規準は、白色化した $NK$ 個の残差の 2 乗和です。どの残差も、普通の回帰と同じく、既知の数から $\mathbf{B}$ の成分の重み付きの和を引いた形をしています。つまり全体が 1 つの大きな最小二乗問題なので、$\mathbf{B}$ の全成分を一度に解けばよいのです。この方法を**一般化最小二乗法**（generalised least squares）といいます。このコースではこれを**同時推定**（joint fit）と呼び、解を $\tilde{\mathbf{B}}$ と書きます。計算の仕方は[「発展」](#同時推定をコードで書く)で説明します。

3 行のデータと第 1 章の $\Sigma$ に戻り、最後の行だけ共分散を $2$ から $-2$ に変えてみます。今度こそ直線が動き、傾きは 4 と −3 から、1.86{#moved_first} と −1.29{#moved_second} になります。
"""

# %% claims=true
moved = textbook.joint_fit(X3, Y3, [[[4, 2], [2, 2]], [[4, 2], [2, 2]], [[4, -2], [-2, 2]]])
quoted(moved_first=moved[1, 0], moved_second=moved[1, 1])

# %% [markdown] role="slide"
r"""
## How much does the joint fit gain?

We judge a fit by its **mean squared error**. Square the distance of each coefficient from its true value, add these squares, and average over many data sets.
--- ja ---
## 同時推定でどれだけ得をするか

推定の良さは、**平均 2 乗誤差**（mean squared error）で測ります。各係数の真の値からのずれを 2 乗して足し、それを多数のデータについて平均したものです。
"""

# %% [markdown] role="subslide"
r"""
> **Predict.** Two outputs' errors have correlation $+0.9$ in the odd rows, and $-0.9$ in the even rows. Compared with least squares, will the joint fit's mean squared error be a few per cent smaller, about half, or smaller still?
--- ja ---
> **予想してみましょう。** 2 つの目的変数の誤差の相関が、行ごとに $+0.9$ と $-0.9$ を交互にとります。同時推定の平均 2 乗誤差は、最小二乗法と比べて「数 % 小さい」「約半分」「もっと小さい」のどれでしょうか。
"""

# %% [markdown]
r"""
A different fit is worth the trouble only if it lies nearer the truth. So we simulate 100 data sets whose true slopes we know. Each has $N = 40$ rows, two inputs, and errors of variance 1.

In the left panel, each data set gives a circle for least squares, and a cross for the joint fit. The first input has one slope for each output. A mark shows how far these two slopes are from their true values, so marks near the centre are better. The right panel shows the mean squared error, for each correlation up to the chosen one. We start at correlation 0.
--- ja ---
推定値が変わっても、真の値に近づくのでなければ、手間をかける意味がありません。そこで、真の傾きが分かっているデータを 100 組生成して比べます。どの組も、観測数は $N = 40$、説明変数は 2 つ、誤差の分散は 1 です。

左の図では、各組の最小二乗法の結果を丸、同時推定の結果を × で描きます。1 つ目の説明変数には、目的変数ごとに 1 つずつ傾きがあります。印の位置は、この 2 つの傾きの真の値からのずれを表すので、中心に集まるほど正確です。右の図は平均 2 乗誤差で、選んだ相関までの範囲を描きます。最初は相関を 0 にしてあります。
"""

# %% [markdown] on_screen=true
r"""
Raise the correlation. Then switch the covariance to "common", which gives every row the same correlation.
--- ja ---
「相関」を上げてください。次に「共分散行列」を「共通」に切り替えて、全行の相関を同じにしてみましょう。
"""

# %%
X40 = textbook.with_ones(np.random.default_rng(0).normal(size=(40, 2)))


# %% folded=true
# Drawing: both fits' errors over many data sets --- ja --- 描画：多数のデータでの 2 つの推定の誤差
def _row_covariances(N, correlation, signs, sd=(1, 1)):
    """One matrix for each row. The signs are repeated until every row has one."""
    pattern = [_pair_covariance(sign * correlation, sd) for sign in signs]
    return np.resize(pattern, (N, 2, 2))


def _error_maps(X, covariances):
    """For least squares and the joint fit, the matrix that takes whitened errors to vec(fit - B).

    Both fits are linear in Y and exact without noise, so the true B does not matter.
    """
    # The D_i, stacked --- ja --- D_i を縦に積む
    design = np.vstack([np.kron(np.eye(2), x) for x in X])
    # The L_i, along the diagonal --- ja --- L_i を対角に並べる
    L = np.zeros((len(design), len(design)))
    for i, L_i in enumerate(np.linalg.cholesky(covariances)):
        block = slice(2 * i, 2 * i + 2)
        L[block, block] = L_i
    whitened_design = np.linalg.solve(L, design)
    alone = textbook.least_squares(design, L)
    joint = textbook.least_squares(whitened_design, np.eye(len(design)))
    return np.array([alone, joint])


def two_estimates(X, signs=(1, -1), sd=(1, 1)):
    X = np.array(X)
    if X.ndim != 2 or X.shape[1] < 2 or X.dtype == object or (X[:, 0] != 1).any():
        raise ValueError(
            "X must hold a column of ones and then numeric inputs, as textbook.with_ones returns. --- ja --- X には、textbook.with_ones の戻り値のように、定数項の列と数値の説明変数を並べてください。"
        )
    N, columns = X.shape
    correlations = np.arange(20) / 20
    per_row = "per row --- ja --- 行ごと"
    common = "common --- ja --- 共通"
    maps = {}
    mean_squares = {}
    for name, pattern in {per_row: signs, common: [1]}.items():
        covariances = [_row_covariances(N, r, pattern, sd) for r in correlations]
        maps[name] = np.array([_error_maps(X, each) for each in covariances])
        mean_squares[name] = np.sum(maps[name] ** 2, axis=(2, 3))
    # The first input's places in vec B --- ja --- vec B での、1 つ目の説明変数の位置
    slopes = [1, columns + 1]
    uncorrelated_least_squares = maps[common][0, 0]
    reach = 4.2 * np.linalg.norm(uncorrelated_least_squares[slopes], axis=1).max()
    circles = dict(color=BLUE, marker="o", markerfacecolor="none", markersize=7)
    crosses = dict(color=RED, marker="x", markeredgewidth=1.4)
    styles = {
        "least squares --- ja --- 最小二乗法": circles,
        "joint fit --- ja --- 同時推定": crosses,
    }

    def stage(fig):
        left, right = fig.subplots(1, 2)
        left.axhline(0, color="0.8", linewidth=1)
        left.axvline(0, color="0.8", linewidth=1)
        left.set(xlim=(-reach, reach), ylim=(-reach, reach))
        left.set_xlabel("slope error, output 1 --- ja --- 傾きの誤差（目的変数 1）")
        left.set_ylabel("slope error, output 2 --- ja --- 傾きの誤差（目的変数 2）")
        left.locator_params(nbins=4)
        right.set_xlim(-0.03, 1)
        right.set_ylim(0, 1.2 * mean_squares[common].max())
        right.set_xlabel("correlation --- ja --- 相関")
        right.set_ylabel("mean squared error --- ja --- 平均 2 乗誤差")
        legend(fig, styles)

    def frame(left, right, correlation, covariance, sample):
        i = round(20 * correlation)
        noise = np.random.default_rng(sample).normal(size=(2 * N, 100))
        so_far = mean_squares[covariance][: i + 1]
        for error_map, curve, style in zip(maps[covariance][i], so_far.T, styles.values()):
            left.plot(*error_map[slopes] @ noise, linestyle="none", **style)
            right.plot(correlations[: i + 1], curve, linewidth=1.2, **style)
        right.axvline(correlation, **NOW)
        alone, joint = so_far[-1]
        return (
            f"mean squared error: least squares {alone:.3f}, joint fit {joint:.3f},  --- ja --- 平均 2 乗誤差：最小二乗法 {alone:.3f}、同時推定 {joint:.3f}、"
            f"ratio {joint / alone:.2f} --- ja --- 比 {joint / alone:.2f}"
        )

    return explore(
        frame,
        stage,
        correlation=titled("correlation --- ja --- 相関", correlations),
        covariance=titled("covariance --- ja --- 共分散行列", list(maps)),
        sample=titled("sample --- ja --- 標本", new_sample(range(20))),
        deck={"sample": [0, 1, 2]},
        key_frames=[
            {"correlation": 0},
            {"correlation": 0.9},
            {"correlation": 0.9, "covariance": common},
        ],
        height=3.6,
        alt_text="Slope errors of least squares and the joint fit, beside their mean squared errors. --- ja --- 最小二乗法と同時推定による傾きの推定誤差と、それぞれの平均 2 乗誤差。",
    )


# %% role="with"
two_estimates(X40, signs=[1, -1], sd=(1, 1))

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Smaller still: the joint fit has only about **0.2{#ratio}** of the mean squared error. Least squares is still unbiased, but it is not **efficient**: it scatters more than it has to. With a common covariance, every cross lies in its circle, as we proved.

![With alternating correlations of 0.9, the joint fit's errors form a much smaller cloud.](two_estimates.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

「もっと小さい」です。同時推定の平均 2 乗誤差は、最小二乗法の約 **0.2{#ratio}** 倍しかありません。最小二乗法は不偏のままですが、必要以上にばらつくので、**効率**（efficiency）が落ちます。共分散行列が共通なら、証明したとおり、× はすべて丸に重なります。

![相関が行ごとに正負の 0.9 のとき、同時推定の誤差の散らばりはずっと小さい。](two_estimates.key_frames[1])

</details>
"""

# %% [markdown]
r"""
Where does the gain come from? In a row with correlation $+0.9$, the *difference* of the two errors has variance $1 + 1 - 1.8 = 0.2$, and their *sum* has variance $1 + 1 + 1.8 = 3.8$. In a row with correlation $-0.9$, the sum has the small variance, and the difference has the large one.

So the rows with $+0.9$ measure the difference of the two outputs precisely, and the rows with $-0.9$ measure their sum precisely. The joint fit learns each mainly from the rows that measure it well. The sum and the difference together give both outputs' coefficients. Least squares trusts every row equally. With a common $\Sigma$ it is right to do so, because no row is better than another.

But we must know the covariances. One row cannot tell us its own $\Sigma_i$, and with wrong ones the joint fit can do worse than least squares.
--- ja ---
なぜ精度が上がるのでしょうか。相関が $+0.9$ の行では、2 つの誤差の差の分散は $1 + 1 - 1.8 = 0.2$、和の分散は $1 + 1 + 1.8 = 3.8$ です。相関が $-0.9$ の行では、その逆です。

つまり、$+0.9$ の行では 2 つの目的変数の差が、$-0.9$ の行では和が、精度よく測れています。同時推定は、差と和のそれぞれを、主に精度の高いほうの行から推定します。和と差が分かれば、両方の目的変数の係数が決まります。最小二乗法は、どの行も同じだけ信用します。$\Sigma$ が共通なら行に優劣はないので、それで正しいのです。

ただし、共分散行列が分かっている必要があります。1 行のデータからその行の $\Sigma_i$ は分かりませんし、誤った $\Sigma_i$ を使うと、最小二乗法より悪くなることもあります。
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
**Change the experiment** in the figure's cell. With `signs=[1, 1, 1, -1]`, only every fourth row has a negative correlation. With `sd=(1, 3)`, the second output is noisier. You can change the rows in `X40` too. You need not set a true $\mathbf{B}$, because a fit's distance from the truth does not depend on it.
--- ja ---
図のセルで、**実験の条件を変えてみましょう**。`signs=[1, 1, 1, -1]` とすると、相関が負になるのは 4 行に 1 行だけです。`sd=(1, 3)` とすると、2 つ目の目的変数のノイズが大きくなります。`X40` の行も変えられます。真の $\mathbf{B}$ を指定しないのは、どちらの推定でも、ずれがその値によらないからです。
"""

# %% claims=true
alternating = _row_covariances(40, 0.9, [1, -1])
alone_map, joint_map = _error_maps(X40, alternating)
quoted(ratio=np.sum(joint_map**2) / np.sum(alone_map**2))
assert all(np.allclose(*_error_maps(X40, _row_covariances(40, r, [1]))) for r in (0.3, 0.9))

# The figure's shortcut gives what the textbook's functions give on real data sets.
wrong_weights = []
for z in np.random.default_rng(2).normal(size=(30, 80)):
    Y40 = X40 @ B_hat[:3, :2] + (np.linalg.cholesky(alternating) @ z.reshape(40, 2, 1))[..., 0]
    for fit, error_map in [
        (textbook.least_squares(X40, Y40), alone_map),
        (textbook.joint_fit(X40, Y40, alternating), joint_map),
    ]:
        assert np.allclose((fit - B_hat[:3, :2]).ravel("F"), error_map @ z)
    wrong_weights.append(
        np.sum((textbook.joint_fit(X40, Y40, alternating[::-1]) - B_hat[:3, :2]) ** 2)
    )
assert np.mean(wrong_weights) > 1.3 * np.sum(alone_map**2)

# %% [markdown] role="slide"
r"""
## Take-aways

- With the same inputs for every output and the same $\Sigma$ in every row, (3.40) gives the coefficients of separate least-squares fits. (Other methods, which pull the coefficients towards zero, can still gain by fitting the outputs together: see ESL 3.7.)
- $\Sigma$ still matters for tests and intervals that involve several outputs.
- With a known $\Sigma_i$ for each row, solve one joint regression. It can be far more precise.
--- ja ---
## まとめ

- 説明変数がすべての目的変数に共通で、$\Sigma$ がすべての行に共通なら、規準 (3.40) の解は、目的変数ごとの最小二乗解と同じです（係数を 0 に向けて縮める別の手法なら、目的変数どうしで情報を共有して精度を上げられることがあります。ESL 3.7 節）。
- それでも、複数の目的変数にまたがる検定や信頼区間には $\Sigma$ が影響します。
- 行ごとの $\Sigma_i$ が既知なら、全体を 1 つの回帰として解きます。精度が大きく上がることがあります。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** Without looking back, prove in three steps that a common $\Sigma$ does not change the fit. Where do you use that $\Sigma$ is the same in every row?

<details><summary>Answer</summary>

1. With $\Sigma = LL^T$, (3.40) is the plain RSS of $\mathbf{Y}^\ast = \mathbf{Y}L^{-T}$ on $\mathbf{X}$, with coefficients $\mathbf{B}^\ast = \mathbf{B}L^{-T}$. This step needs one $L$ for all the rows.
2. That plain RSS is smallest at $\mathbf{B}^\ast = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}L^{-T}$.
3. So $\mathbf{B} = \mathbf{B}^\ast L^T = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}$.

</details>
--- ja ---
## 理解度チェック

**1.** 本文を見ずに、共通の $\Sigma$ が推定値を変えないことを 3 つのステップで証明してください。$\Sigma$ がどの行でも同じであることは、どこで使うでしょうか。

<details><summary>答え</summary>

1. $\Sigma = LL^T$ とすると、式 (3.40) は、係数を $\mathbf{B}^\ast = \mathbf{B}L^{-T}$ として $\mathbf{Y}^\ast = \mathbf{Y}L^{-T}$ を $\mathbf{X}$ に回帰したときの、通常の RSS です。ここで、すべての行に共通の $L$ が必要です。
2. この RSS は、$\mathbf{B}^\ast = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}L^{-T}$ で最小になります。
3. よって $\mathbf{B} = \mathbf{B}^\ast L^T = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}$ です。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** We minimise (3.40) with a badly wrong, but positive definite, $\Sigma$. What harm is done to the estimate?

<details><summary>Answer</summary>

None. The proof never used that $\Sigma$ is the true covariance.

</details>
--- ja ---
**2.** 正定値ではあるものの、ひどく間違った $\Sigma$ で式 (3.40) を最小化しました。推定値にはどんな悪影響があるでしょうか。

<details><summary>答え</summary>

悪影響はありません。証明では、$\Sigma$ が誤差の真の共分散行列であることを一度も使っていません。

</details>
"""

# %% [markdown] role="skip"
r"""
**3.** The $\Sigma_i$ differ, and we use least squares anyway. Are the coefficients systematically wrong?

<details><summary>Answer</summary>

No. Each coefficient misses the truth by a weighted sum of the errors, and that sum still has mean zero. But the usual standard errors can be wrong, if an output's error variance differs between rows (**heteroscedasticity**).

</details>
--- ja ---
**3.** $\Sigma_i$ が行ごとに異なるのに、最小二乗法を使いました。係数は系統的にずれるでしょうか。

<details><summary>答え</summary>

ずれません。係数の真の値からのずれは誤差の重み付きの和で、その平均は 0 のままです。ただし、誤差の分散が行ごとに異なる**不均一分散**（heteroscedasticity）の場合には、通常の標準誤差が正しくなくなることがあります。

</details>
"""

# %% [markdown] role="skip"
r"""
**Next:** [3. Why leave anything out?](03_polynomial_overfitting.ipynb) begins section 3.3.
--- ja ---
**次の章**：[3. なぜ変数を減らすのか](03_polynomial_overfitting.ipynb)で、3.3 節に入ります。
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
### A proof by differentials

**Can we prove the first half of Exercise 3.11 by setting a derivative to zero?** Yes, once we can differentiate by a matrix.

First write the criterion without a sum. Row $i$ of $\mathbf{Y} - \mathbf{X}\mathbf{B}$ is $(y_i - \mathbf{B}^T x_i)^T$, so the terms of (3.40) are the diagonal of one $N \times N$ matrix:

$$
\mathrm{RSS}(\mathbf{B}; \Sigma) = \operatorname{tr}\bigl[(\mathbf{Y} - \mathbf{X}\mathbf{B})\, \Sigma^{-1} (\mathbf{Y} - \mathbf{X}\mathbf{B})^T\bigr]
$$
--- ja ---
### 微分を使う証明

**演習問題 3.11 の前半は、微分して 0 とおく方法でも証明できるでしょうか。** 行列で微分する方法が分かれば、できます。

まず、規準を和の記号なしで書きます。$\mathbf{Y} - \mathbf{X}\mathbf{B}$ の第 $i$ 行は $(y_i - \mathbf{B}^T x_i)^T$ なので、式 (3.40) の各項は、ある $N \times N$ 行列の対角成分です。

[same]
"""


# %%
def criterion(B):
    F = Y - X @ B
    return np.trace(F @ np.linalg.inv(Sigma) @ F.T)


# %% [markdown] role="slide"
r"""
#### How to differentiate by a matrix

Let a number $g$ depend on a matrix $\Theta$. Its **gradient** $G$ has entries $G_{jk} = \partial g / \partial \Theta_{jk}$. Change $\Theta$ by a small matrix $d\Theta$. To first order, $g$ changes by the **differential**

$$
dg = \sum_{j,k} G_{jk}\, d\Theta_{jk} = \operatorname{tr}(G^T d\Theta) .
$$

So expand $g(\Theta + d\Theta)$, keep the terms with one $d\Theta$, and read off $G$. Two rules, for any matrices whose shapes fit, move $d\Theta$ to the end:

$$
\operatorname{tr} A = \operatorname{tr} A^T, \qquad \operatorname{tr}(AC) = \operatorname{tr}(CA)
$$
--- ja ---
#### 行列で微分する方法

実数 $g$ が行列 $\Theta$ の関数であるとき、$G_{jk} = \partial g / \partial \Theta_{jk}$ を成分とする行列 $G$ を**勾配**（gradient）といいます。$\Theta$ を微小な行列 $d\Theta$ だけ動かしたときの $g$ の 1 次の変化が、**全微分**（differential）です。

[same]

つまり、$g(\Theta + d\Theta)$ を展開して $d\Theta$ を 1 つだけ含む項を残せば、$G$ が読み取れます。$d\Theta$ を右端へ移すには、形の合う任意の行列についての次の規則を使います。

[same]
"""

# %% [markdown]
r"""
Transposing leaves the diagonal alone, and both $\operatorname{tr}(AC)$ and $\operatorname{tr}(CA)$ are $\sum_{j,k} A_{jk} C_{kj}$.

For example, take $g = \operatorname{tr}(\Theta^T A \Theta)$. In $(\Theta + d\Theta)^T A (\Theta + d\Theta)$, two terms have one $d\Theta$. Transposing the first gives

$$
dg = \operatorname{tr}(d\Theta^T A \Theta) + \operatorname{tr}(\Theta^T A\, d\Theta) = \operatorname{tr}\bigl[\Theta^T (A^T + A)\, d\Theta\bigr] \quad \Longrightarrow \quad G = (A + A^T) \Theta .
$$
--- ja ---
転置しても対角成分は変わりませんし、$\operatorname{tr}(AC)$ と $\operatorname{tr}(CA)$ はどちらも $\sum_{j,k} A_{jk} C_{kj}$ です。

例として $g = \operatorname{tr}(\Theta^T A \Theta)$ を考えます。$(\Theta + d\Theta)^T A (\Theta + d\Theta)$ を展開すると、$d\Theta$ を 1 つだけ含む項が 2 つ現れます。その 1 つ目を転置すれば、次を得ます。

[same]
"""

# %% [markdown] role="skip"
r"""
#### Exercise: the gradient

With a pencil, use this method on the trace form of (3.40). Then return the gradient with respect to $\mathbf{B}$, as an array of the same shape as `B`.
--- ja ---
#### 演習：勾配を求める

式 (3.40) をトレースで書いた形に、この方法を紙の上で適用してください。そのうえで、$\mathbf{B}$ についての勾配を、`B` と同じ形の配列で返してください。
"""


# %%
def my_gradient(X, Y, B, Sigma):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("gradient", my_gradient)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

When $\mathbf{B}$ changes by $d\mathbf{B}$, the matrix $\mathbf{Y} - \mathbf{X}\mathbf{B}$ changes by $-\mathbf{X}\,d\mathbf{B}$. It appears twice. $\Sigma^{-1}$ is symmetric, so the two terms are equal.

</details>
--- ja ---
<details><summary>ヒント</summary>

$\mathbf{B}$ が $d\mathbf{B}$ だけ動くと、$\mathbf{Y} - \mathbf{X}\mathbf{B}$ は $-\mathbf{X}\,d\mathbf{B}$ だけ動きます。この行列は 2 か所に現れますが、$\Sigma^{-1}$ が対称なので、2 つの項は等しくなります。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_gradient(X, Y, B, Sigma):
    return -2 * X.T @ (Y - X @ B) @ np.linalg.inv(Sigma)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
#### The gradient of the criterion

Write $\mathbf{F} = \mathbf{Y} - \mathbf{X}\mathbf{B}$. At $\mathbf{B} + d\mathbf{B}$ the residuals are $\mathbf{F} - \mathbf{X}\,d\mathbf{B}$. Multiply out. The two terms with one $d\mathbf{B}$ are transposes of each other, because $\Sigma^{-1}$ is symmetric:

$$
\begin{aligned}
\mathrm{RSS}(\mathbf{B} + d\mathbf{B}; \Sigma) = \mathrm{RSS}(\mathbf{B}; \Sigma) &- 2 \operatorname{tr}\bigl[\mathbf{X}\,d\mathbf{B}\,\Sigma^{-1}\mathbf{F}^T\bigr] \\
&+ \operatorname{tr}\bigl[(\mathbf{X}\,d\mathbf{B})\,\Sigma^{-1}(\mathbf{X}\,d\mathbf{B})^T\bigr] .
\end{aligned}
$$

Carry $\mathbf{X}\,d\mathbf{B}$ to the end of the first-order term, to get $-2\operatorname{tr}[\Sigma^{-1}\mathbf{F}^T\mathbf{X}\,d\mathbf{B}]$. Transpose what stands before $d\mathbf{B}$:

$$
\frac{\partial\, \mathrm{RSS}(\mathbf{B}; \Sigma)}{\partial \mathbf{B}} = -2\,\mathbf{X}^T (\mathbf{Y} - \mathbf{X}\mathbf{B})\, \Sigma^{-1}
$$
--- ja ---
#### 規準の勾配

$\mathbf{F} = \mathbf{Y} - \mathbf{X}\mathbf{B}$ とおくと、$\mathbf{B} + d\mathbf{B}$ での残差は $\mathbf{F} - \mathbf{X}\,d\mathbf{B}$ です。展開すると、$d\mathbf{B}$ を 1 つだけ含む 2 項は、$\Sigma^{-1}$ が対称なので互いの転置になります。

[same]

1 次の項は $-2\operatorname{tr}[\Sigma^{-1}\mathbf{F}^T\mathbf{X}\,d\mathbf{B}]$ と書き直せます。$d\mathbf{B}$ の前の部分を転置すれば、勾配になります。

[same]
"""

# %% [markdown] role="skip"
r"""
To test a gradient, move one entry of $\mathbf{B}$ up and down by $h$, and divide the change in the criterion by $2h$. These *finite differences* should match the formula.
--- ja ---
勾配を検算するには、$\mathbf{B}$ の成分を 1 つだけ上下に $h$ ずつ動かし、規準の変化を $2h$ で割ります。この有限差分（finite difference）は、公式と一致するはずです。
"""

# %%
B = np.random.default_rng(0).normal(size=(6, 3))
h = 1e-3
slopes = np.zeros_like(B)
for entry in np.ndindex(B.shape):
    dB = np.zeros_like(B)
    dB[entry] = h
    slopes[entry] = (criterion(B + dB) - criterion(B - dB)) / (2 * h)

gradient = -2 * X.T @ (Y - X @ B) @ np.linalg.inv(Sigma)
np.allclose(slopes, gradient)


# %% claims=true
def gradient_of(g, at):
    units = np.eye(at.size).reshape(-1, *at.shape)
    return np.array([(g(at + d) - g(at - d)) / 2 for d in units]).reshape(at.shape)


C_, x_, A_, W_ = np.array([[0, 1], [0, 0]]), np.array([1, 0]), B[3:], np.linalg.inv(Sigma)
assert np.isclose(criterion(B), sum(r @ W_ @ r for r in Y - X @ B))
assert np.allclose(gradient_of(lambda B: np.trace(B.T @ A_ @ B), B.T), (A_ + A_.T) @ B.T)
assert np.allclose(Y.T @ X @ np.linalg.inv(X.T @ X), B_hat.T)
assert np.allclose(gradient_of(lambda B: x_ @ B @ C_ @ x_, B[:2, :2]), 0)
false_rule = gradient_of(lambda B: np.trace(B @ C_), B[:2, :2]) @ np.outer(x_, x_)
assert np.allclose(false_rule, [[0, 0], [1, 0]])
false_rule = gradient_of(lambda B: np.trace(B.T @ W_ @ B), B.T) @ np.outer(X[0], X[0])
assert np.allclose(gradient_of(lambda B: X[0] @ B.T @ W_ @ B @ X[0], B.T), false_rule)
assert np.allclose(slopes.T, -2 * W_ @ sum(np.outer(y - B.T @ x, x) for x, y in zip(X, Y)))

# %% [markdown] role="slide"
r"""
#### The covariance cancels

Set the gradient to zero, and multiply by $\Sigma$ on the right. The normal equations are left, and so $\mathbf{B} = \hat{\mathbf{B}}$.

Is this a minimum? Our expansion was exact, for a $d\mathbf{B}$ of any size. At $\hat{\mathbf{B}}$ its first-order term vanishes, and its second-order term is a sum of squares. Write $\|\cdot\|_F^2$, the squared *Frobenius norm*, for the sum of a matrix's squared entries:

$$
\mathrm{RSS}(\mathbf{B}; \Sigma) = \mathrm{RSS}(\hat{\mathbf{B}}; \Sigma) + \bigl\|\mathbf{X}(\mathbf{B} - \hat{\mathbf{B}}) L^{-T}\bigr\|_F^2
$$

This is Pythagoras' theorem again: every other $\mathbf{B}$ does worse.
--- ja ---
#### 共分散行列が消える

勾配を 0 とおいて右から $\Sigma$ を掛けると、正規方程式だけが残り、$\mathbf{B} = \hat{\mathbf{B}}$ を得ます。

これは最小点でしょうか。先ほどの展開は、どんな大きさの $d\mathbf{B}$ でも厳密に成り立ちます。$\hat{\mathbf{B}}$ では 1 次の項が消え、2 次の項は平方和です。行列の全成分の 2 乗和（フロベニウスノルムの 2 乗）を $\|\cdot\|_F^2$ と書くと、次のようになります。

[same]

ここにも三平方の定理が現れました。ほかのどんな $\mathbf{B}$ も、これに及びません。
"""

# %% [markdown]
r"""
This identity needs no calculus either. Its cross term vanishes because every output's residuals are orthogonal to every input, and whitening only mixes the outputs.
--- ja ---
この等式も、微分を使わずに示せます。交差項が消えるのは、どの目的変数の残差もすべての説明変数と直交し、白色化は目的変数どうしを混ぜるだけだからです。
"""

# %%
whitened_change = X @ (B - B_hat) @ np.linalg.inv(L).T
excess = np.sum(whitened_change**2)
np.allclose(criterion(B), criterion(B_hat) + excess)

# %% [markdown]
r"""
With one covariance for each row, each term is (3.40) for a data set of one row. Adding their gradients gives $-2\sum_i x_i (y_i - \mathbf{B}^T x_i)^T \Sigma_i^{-1}$, and no single matrix cancels every $\Sigma_i^{-1}$.
--- ja ---
共分散行列が行ごとに異なる場合、規準の各項は、1 行だけのデータに対する式 (3.40) です。その勾配を足すと $-2\sum_i x_i (y_i - \mathbf{B}^T x_i)^T \Sigma_i^{-1}$ となり、すべての $\Sigma_i^{-1}$ を一度に消せる行列はありません。
"""

# %% [markdown] role="slide"
r"""
#### Three traps in matrix calculus

**1. Order matters.** The derivative of $ab^2$ is $2ab$, in any order. But $\operatorname{tr}(\Theta^T A \Theta)$ has gradient $(A + A^T)\Theta$. That is $2A\Theta$ only for a symmetric $A$, and it is not $\Theta(A + A^T)$.

**2. The model can be written two ways.** Ours is $f(x) = \mathbf{B}^T x$. Many texts write $f(x) = \Theta x$, with $\Theta = \mathbf{B}^T$. Then the gradient is transposed, and so is the solution, $\hat\Theta = \mathbf{Y}^T\mathbf{X}(\mathbf{X}^T\mathbf{X})^{-1}$. Either is right; mixing them is not.
--- ja ---
#### 行列の微分の 3 つの落とし穴

**1. 掛ける順序**。$ab^2$ の導関数は $2ab$ で、順序は問いません。しかし $\operatorname{tr}(\Theta^T A \Theta)$ の勾配は $(A + A^T)\Theta$ です。$2A\Theta$ と書けるのは $A$ が対称なときだけで、$\Theta(A + A^T)$ とも異なります。

**2. モデルの 2 通りの書き方**。ここでは $f(x) = \mathbf{B}^T x$ ですが、$\Theta = \mathbf{B}^T$ として $f(x) = \Theta x$ と書く文献も多くあります。その場合は勾配も解も転置され、$\hat\Theta = \mathbf{Y}^T\mathbf{X}(\mathbf{X}^T\mathbf{X})^{-1}$ となります。どちらも正しいのですが、混ぜてはいけません。
"""

# %% [markdown] role="subslide"
r"""
**3. The chain rule is not a product of gradients.** For numbers, $\frac{dg}{db} = \frac{du}{db} \frac{dg}{du}$. Now let $g$ depend on $\Theta$ through a matrix $U$, with $G = \partial g / \partial U$. As $U$ is not a number, it has no gradient, and it is tempting to use $\operatorname{tr} U$ in its place:

$$
\frac{\partial g}{\partial \Theta} \overset{?}{=} \frac{\partial \operatorname{tr} U}{\partial \Theta}\, G
$$

This is **false** in general: the trace sees only the diagonal of $U$. The true rule is $dg = \operatorname{tr}(G^T dU)$, with $dU$ then written in terms of $d\Theta$.
--- ja ---
**3. 連鎖律（chain rule）は勾配の積ではありません**。スカラーなら $\frac{dg}{db} = \frac{du}{db} \frac{dg}{du}$ です。では、$g$ が行列 $U$ を介して $\Theta$ に依存し、$G = \partial g / \partial U$ のときはどうでしょうか。$U$ はスカラーではないので勾配を定義できず、代わりに $\operatorname{tr} U$ を使いたくなります。

[same]

これは一般には**成り立ちません**。トレースには $U$ の対角成分しか入らないからです。正しくは $dg = \operatorname{tr}(G^T dU)$ で、この $dU$ を $d\Theta$ で表します。
"""

# %% [markdown]
r"""
Here is a counterexample. Take $U = \Theta C$ and $g = x^T U x$, so that $G = x x^T$, with

$$
C = \begin{pmatrix} 0 & 1 \\ 0 & 0 \end{pmatrix}, \quad x = \begin{pmatrix} 1 \\ 0 \end{pmatrix}: \qquad \frac{\partial g}{\partial \Theta} = 0, \quad \frac{\partial \operatorname{tr} U}{\partial \Theta}\, G = \begin{pmatrix} 0 & 0 \\ 1 & 0 \end{pmatrix} .
$$

As $Cx = 0$, the function $g = x^T \Theta C x$ is always zero, and so is its gradient. But $\operatorname{tr} U = \operatorname{tr}(C\Theta)$ has gradient $C^T$, and $C^T x x^T$ is the matrix shown.

<details><summary>Why the false rule happens to work on this exercise</summary>

Write the model as $f(x) = \Theta x$. Multiplying out term $i$ of (3.40) gives $y_i^T\Sigma^{-1}y_i - 2 y_i^T \Sigma^{-1} \Theta x_i + x_i^T U x_i$, with $U = \Theta^T\Sigma^{-1}\Theta$. Call the last piece $g$, so that $G = x_i x_i^T$. The true chain rule, and then our two rules for traces, give

$$
dg = \operatorname{tr}\bigl[G^T (d\Theta^T \Sigma^{-1} \Theta + \Theta^T \Sigma^{-1} d\Theta)\bigr] \quad \Longrightarrow \quad \frac{\partial g}{\partial \Theta} = \Sigma^{-1} \Theta\, (G + G^T) .
$$

Our $G$ is symmetric, so this is $(2\Sigma^{-1}\Theta)\,G$. And $2\Sigma^{-1}\Theta$ is the gradient of $\operatorname{tr} U$, by trap 1. The false rule works by two accidents: $G$ is symmetric, and it ends up at the far right of the product. The middle piece has gradient $-2\Sigma^{-1} y_i x_i^T$, so in this convention

$$
\frac{\partial\, \mathrm{RSS}}{\partial \Theta} = -2\,\Sigma^{-1} \sum_{i=1}^N (y_i - \Theta x_i)\, x_i^T .
$$

</details>
--- ja ---
反例を挙げます。$U = \Theta C$、$g = x^T U x$ とすると、$G = x x^T$ です。

[same]

$Cx = 0$ なので、$g = x^T \Theta C x$ は常に 0 で、勾配も 0 です。一方、$\operatorname{tr} U = \operatorname{tr}(C\Theta)$ の勾配は $C^T$ で、$C^T x x^T$ は上に示した行列になります。

<details><summary>この演習問題では、誤った規則でも答えが合う理由</summary>

モデルを $f(x) = \Theta x$ と書き、式 (3.40) の第 $i$ 項を展開すると、$y_i^T\Sigma^{-1}y_i - 2 y_i^T \Sigma^{-1} \Theta x_i + x_i^T U x_i$ となります。ここで $U = \Theta^T\Sigma^{-1}\Theta$ です。最後の項を $g$ とおけば $G = x_i x_i^T$ で、正しい連鎖律とトレースの 2 つの規則から、次を得ます。

[same]

この $G$ は対称なので、右辺は $(2\Sigma^{-1}\Theta)\,G$ です。そして落とし穴 1 の公式により、$2\Sigma^{-1}\Theta$ はちょうど $\operatorname{tr} U$ の勾配です。$G$ が対称であることと、$G$ が積の右端に来ることという 2 つの偶然が重なって、誤った規則でも答えが合うのです。真ん中の項の勾配は $-2\Sigma^{-1} y_i x_i^T$ なので、この書き方での勾配は次のようになります。

[same]

</details>
"""


# %% [markdown] role="slide"
r"""
### The joint fit in code

**How do we solve for all of $\mathbf{B}$ at once?** Least squares wants its unknowns in one vector. So stack the columns of $\mathbf{B}$ into a long vector, $\operatorname{vec}\mathbf{B}$. The predictions for row $i$ are then a matrix $D_i$ times this vector. With two outputs,

$$
\mathbf{B}^T x_i = \begin{pmatrix} x_i^T\beta_1 \\ x_i^T\beta_2 \end{pmatrix} = \begin{pmatrix} x_i^T & 0 \\ 0 & x_i^T \end{pmatrix} \begin{pmatrix} \beta_1 \\ \beta_2 \end{pmatrix} = D_i \operatorname{vec}\mathbf{B} .
$$

The criterion becomes $\sum_i \|L_i^{-1} y_i - L_i^{-1} D_i \operatorname{vec}\mathbf{B}\|^2$. This is one ordinary regression, with $NK$ rows. Stack the vectors $L_i^{-1} y_i$ as its output, and the matrices $L_i^{-1} D_i$ as its inputs.
--- ja ---
### 同時推定をコードで書く

**$\mathbf{B}$ 全体を一度に解くには、どうすればよいでしょうか。** 最小二乗法では、未知数を 1 本のベクトルに並べます。そこで、$\mathbf{B}$ の列を縦に積んだ長いベクトルを $\operatorname{vec}\mathbf{B}$ と書きます。第 $i$ 行の予測値は、これにある行列 $D_i$ を掛けたものです。目的変数が 2 つなら、次のとおりです。

[same]

規準は $\sum_i \|L_i^{-1} y_i - L_i^{-1} D_i \operatorname{vec}\mathbf{B}\|^2$ となります。これは、ベクトル $L_i^{-1} y_i$ を縦に積んで目的変数とし、行列 $L_i^{-1} D_i$ を縦に積んで説明変数とした、$NK$ 行の通常の回帰です。
"""

# %% [markdown] role="subslide"
r"""
For the first of our three rows, $x_1 = (1, -1)^T$. With the least-squares lines $6 + 4x$ and $7 - 3x$, its two predictions are

$$
D_1 \operatorname{vec}\hat{\mathbf{B}} = \begin{pmatrix} 1 & -1 & 0 & 0 \\ 0 & 0 & 1 & -1 \end{pmatrix} \begin{pmatrix} 6 \\ 4 \\ 7 \\ -3 \end{pmatrix} = \begin{pmatrix} 2 \\ 10 \end{pmatrix} .
$$

The three rows together give a regression with six rows and four unknowns.
--- ja ---
3 行のデータの第 1 行は $x_1 = (1, -1)^T$ です。最小二乗法の直線 $6 + 4x$ と $7 - 3x$ なら、2 つの予測値は次のようになります。

[same]

3 行分を合わせると、行が 6 つ、未知数が 4 つの回帰になります。
"""

# %% claims=true
assert np.allclose(np.kron(np.eye(2), X3[0]) @ textbook.least_squares(X3, Y3).ravel("F"), [2, 10])

# %% [markdown] role="skip"
r"""
#### Exercise: the joint fit

Return $\tilde{\mathbf{B}}$ as a $(p+1) \times K$ array. `X` holds its column of ones, and `covariances[i]` is $\Sigma_i$. For a row `x` of `X`, `np.kron(np.eye(K), x)` builds $D_i$. List the whitened $D_i$ and $y_i$ in `matrices` and `vectors`. These lines stack, fit, and undo vec:

```python
stacked_X = np.concatenate(matrices)
stacked_y = np.concatenate(vectors)
vec_B = np.linalg.lstsq(stacked_X, stacked_y)[0]
return vec_B.reshape(-1, K, order="F")
```
--- ja ---
#### 演習：同時推定

$\tilde{\mathbf{B}}$ を $(p+1) \times K$ の配列として返してください。`X` は定数項の列（すべて 1）を含み、`covariances[i]` が $\Sigma_i$ です。`X` の 1 行を `x` とすると、$D_i$ は `np.kron(np.eye(K), x)` で作れます。白色化した $D_i$ をリスト `matrices` に、白色化した $y_i$ をリスト `vectors` に集めてください。あとは次のコードで、縦に積んで当てはめ、vec を元に戻せます。

[same]
"""


# %%
def my_joint_fit(X, Y, covariances):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("3.11", my_joint_fit)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Loop over `zip(X, Y, np.linalg.cholesky(covariances))`, and apply $L_i^{-1}$ with `np.linalg.solve`.

</details>
--- ja ---
<details><summary>ヒント</summary>

`zip(X, Y, np.linalg.cholesky(covariances))` についてループし、`np.linalg.solve` で $L_i^{-1}$ を掛けます。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_joint_fit(X, Y, covariances):
    K = Y.shape[1]
    matrices = []
    vectors = []
    for x, y, L in zip(X, Y, np.linalg.cholesky(covariances)):
        D = np.kron(np.eye(K), x)
        matrices.append(np.linalg.solve(L, D))
        vectors.append(np.linalg.solve(L, y))
    stacked_X = np.concatenate(matrices)
    stacked_y = np.concatenate(vectors)
    vec_B = np.linalg.lstsq(stacked_X, stacked_y)[0]
    return vec_B.reshape(-1, K, order="F")
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""


# %% [markdown] role="slide"
r"""
#### The Kronecker system

**Can we write the joint fit's equations in one formula?** Put $W_i = \Sigma_i^{-1}$. The normal equations of our stacked regression are

$$
\sum_{i=1}^N D_i^T W_i D_i \operatorname{vec}\mathbf{B} = \sum_{i=1}^N D_i^T W_i\, y_i .
$$

The **Kronecker product** $W \otimes A$ replaces each entry $w_{kl}$ of $W$ by the block $w_{kl} A$. For example, $D_i = \mathbf{I} \otimes x_i^T$, and

$$
\begin{pmatrix} w_{11} & w_{12} \\ w_{21} & w_{22} \end{pmatrix} \otimes A = \begin{pmatrix} w_{11} A & w_{12} A \\ w_{21} A & w_{22} A \end{pmatrix} .
$$
--- ja ---
#### クロネッカー積による連立方程式

**同時推定の方程式を、1 つの式で書けるでしょうか。** $W_i = \Sigma_i^{-1}$ とおくと、縦に積んだ回帰の正規方程式は次のとおりです。

[same]

**クロネッカー積**（Kronecker product）$W \otimes A$ は、$W$ の各成分 $w_{kl}$ をブロック $w_{kl} A$ に置き換えた行列です。たとえば $D_i = \mathbf{I} \otimes x_i^T$ です。

[same]
"""

# %% [markdown] role="subslide"
r"""
Block $(k, l)$ of $D_i^T W_i D_i$ is $(W_i)_{kl}\, x_i x_i^T$. Block $k$ of $D_i^T W_i y_i$ is $x_i$ times entry $k$ of $W_i y_i$. So we have $K(p+1)$ equations in as many unknowns:

$$
\Bigl[\sum_{i=1}^N W_i \otimes x_i x_i^T\Bigr] \operatorname{vec}\mathbf{B} = \sum_{i=1}^N (W_i y_i) \otimes x_i
$$

The blocks with $k \ne l$ tie the outputs together. It takes of order $N K^2 p^2$ operations to build this system, and $K^3 p^3$ to solve it.
--- ja ---
$D_i^T W_i D_i$ の $(k, l)$ ブロックは $(W_i)_{kl}\, x_i x_i^T$ です。$D_i^T W_i y_i$ の第 $k$ ブロックは、$x_i$ に $W_i y_i$ の第 $k$ 成分を掛けたものです。こうして、未知数も式も $K(p+1)$ 個の連立方程式を得ます。

[same]

目的変数どうしを結び付けているのは、$k \ne l$ のブロックです。計算量は、方程式を作るのに $N K^2 p^2$、解くのに $K^3 p^3$ のオーダーです。
"""

# %% [markdown] role="skip"
r"""
The whitened errors of the stacked regression are uncorrelated, with variance 1. So, by the Gauss–Markov theorem (ESL 3.2.2), no linear unbiased estimate has a smaller variance than the joint fit.

The code follows our formula. For accuracy it works with the [orthonormal columns](00_start_here.ipynb#QR-in-detail) $\mathbf{Q}$ in place of $\mathbf{X}$, and converts back at the end. Given the same $\Sigma$ for every school, it arrives at least squares.
--- ja ---
縦に積んだ回帰では、白色化した誤差は無相関で分散が 1 です。したがってガウス＝マルコフの定理（ESL 3.2.2 項）により、同時推定は線形不偏推定量の中で分散が最小です。

コードは上の式のとおりです。ただし精度を保つため、$\mathbf{X}$ の代わりに[正規直交な列](00_start_here.ipynb#QR-分解の詳細) $\mathbf{Q}$ で計算し、最後に元へ戻します。すべての学校に同じ $\Sigma$ を与えると、最小二乗解にたどり着きます。
"""

# %%
show_source(textbook.joint_fit)

# %%
B_tilde = textbook.joint_fit(X, Y, [Sigma] * 70)
np.allclose(B_tilde, B_hat)

# %% [markdown] role="skip"
r"""
#### With pencil and paper

**A.** Calculus gives the joint fit's equations as $\sum_i x_i (y_i - \mathbf{B}^T x_i)^T W_i = 0$. Show that $\operatorname{vec}(A\mathbf{B}W) = (W \otimes A) \operatorname{vec}\mathbf{B}$ for a symmetric $W$, and so that these are the Kronecker system.

<details><summary>Answer</summary>

Column $k$ of $A\mathbf{B}W$ is $\sum_l w_{lk} A\beta_l$. Block $k$ of the right side is $\sum_l w_{kl} A\beta_l$, which is the same. Now apply vec to $\sum_i x_i x_i^T \mathbf{B} W_i = \sum_i x_i (W_i y_i)^T$.

</details>
--- ja ---
#### 紙と鉛筆で

**A.** 微分を使うと、同時推定の方程式は $\sum_i x_i (y_i - \mathbf{B}^T x_i)^T W_i = 0$ となります。$W$ が対称なら $\operatorname{vec}(A\mathbf{B}W) = (W \otimes A) \operatorname{vec}\mathbf{B}$ であることを示し、この方程式が上の連立方程式と同じであることを確かめてください。

<details><summary>答え</summary>

$A\mathbf{B}W$ の第 $k$ 列は $\sum_l w_{lk} A\beta_l$、右辺の第 $k$ ブロックは $\sum_l w_{kl} A\beta_l$ で、両者は一致します。あとは $\sum_i x_i x_i^T \mathbf{B} W_i = \sum_i x_i (W_i y_i)^T$ の両辺に vec を施します。

</details>
"""

# %% [markdown] role="skip"
r"""
**B.** Prove the first half of Exercise 3.11 again, by putting $W_i = \Sigma^{-1}$ in the Kronecker system. You may use $(A \otimes C)(A' \otimes C') = AA' \otimes CC'$.

<details><summary>Answer</summary>

The matrix is $\Sigma^{-1} \otimes \sum_i x_i x_i^T = \Sigma^{-1} \otimes \mathbf{X}^T\mathbf{X}$. Multiply both sides by $\Sigma \otimes \mathbf{I}$ on the left, to get $(\mathbf{I} \otimes \mathbf{X}^T\mathbf{X}) \operatorname{vec}\mathbf{B} = \sum_i y_i \otimes x_i$. Only the diagonal blocks remain, and block $k$ reads $\mathbf{X}^T\mathbf{X}\beta_k = \mathbf{X}^T\mathbf{y}_k$.

</details>
--- ja ---
**B.** クロネッカー積による連立方程式で $W_i = \Sigma^{-1}$ とおき、演習問題 3.11 の前半をもう一度証明してください。$(A \otimes C)(A' \otimes C') = AA' \otimes CC'$ は使ってかまいません。

<details><summary>答え</summary>

左辺の行列は $\Sigma^{-1} \otimes \sum_i x_i x_i^T = \Sigma^{-1} \otimes \mathbf{X}^T\mathbf{X}$ です。両辺に左から $\Sigma \otimes \mathbf{I}$ を掛けると、$(\mathbf{I} \otimes \mathbf{X}^T\mathbf{X}) \operatorname{vec}\mathbf{B} = \sum_i y_i \otimes x_i$ となります。残るのは対角ブロックだけで、第 $k$ ブロックは $\mathbf{X}^T\mathbf{X}\beta_k = \mathbf{X}^T\mathbf{y}_k$ です。

</details>
"""

# %% [markdown] role="skip"
r"""
**C.** Explain the live figure's ratio. Suppose that the rows come in pairs with the same $x_i$, one with correlation $+\rho$ and one with $-\rho$. The Kronecker matrix is the "$\mathbf{X}^T\mathbf{X}$" of the whitened regression, so its inverse is the covariance of $\operatorname{vec}\tilde{\mathbf{B}}$. Find it, and compare it with least squares.

<details><summary>Answer</summary>

The two weights of a pair add up to a multiple of the identity:

$$
\frac{1}{1 - \rho^2}\begin{pmatrix} 1 & -\rho \\ -\rho & 1 \end{pmatrix} + \frac{1}{1 - \rho^2}\begin{pmatrix} 1 & \rho \\ \rho & 1 \end{pmatrix} = \frac{2}{1 - \rho^2}\,\mathbf{I}
$$

So the Kronecker matrix is $(\mathbf{I} \otimes \mathbf{X}^T\mathbf{X})/(1 - \rho^2)$, and each $\tilde\beta_k$ has covariance $(1 - \rho^2)(\mathbf{X}^T\mathbf{X})^{-1}$. Each output alone has independent errors of variance 1, so least squares has $(\mathbf{X}^T\mathbf{X})^{-1}$. Both are unbiased, so the ratio of mean squared errors is $1 - \rho^2$, which is 0.19{#paired} at $\rho = 0.9$. Our simulated rows are not paired, but the two kinds have similar inputs, so they come close. With only six rows, `two_estimates(X40[:6])`, the ratio is 0.33{#six}.

</details>
--- ja ---
**C.** 図の比の値を説明しましょう。同じ $x_i$ をもつ行が 2 つずつ対になっていて、一方の相関が $+\rho$、他方が $-\rho$ であるとします。連立方程式の左辺の行列は、白色化した回帰の $\mathbf{X}^T\mathbf{X}$ に当たるので、その逆行列が $\operatorname{vec}\tilde{\mathbf{B}}$ の共分散行列です。これを求め、最小二乗法と比べてください。

<details><summary>答え</summary>

対になった 2 つの重みを足すと、単位行列の定数倍になります。

[same]

よって左辺の行列は $(\mathbf{I} \otimes \mathbf{X}^T\mathbf{X})/(1 - \rho^2)$ で、各 $\tilde\beta_k$ の共分散行列は $(1 - \rho^2)(\mathbf{X}^T\mathbf{X})^{-1}$ です。目的変数を 1 つだけ見れば誤差は独立で分散 1 なので、最小二乗法では $(\mathbf{X}^T\mathbf{X})^{-1}$ です。どちらも不偏ですから、平均 2 乗誤差の比は $1 - \rho^2$ で、$\rho = 0.9$ なら 0.19{#paired} です。シミュレーションの行は対にはなっていませんが、2 種類の行の説明変数が似ているので、近い値になります。`two_estimates(X40[:6])` のように 6 行だけにすると、比は 0.33{#six} になります。

</details>
"""

# %% claims=true
paired = np.sum(_error_maps(np.repeat(X40[:20], 2, axis=0), alternating) ** 2, axis=(1, 2))
six = np.sum(_error_maps(X40[:6], alternating[:6]) ** 2, axis=(1, 2))
quoted(paired=paired[1] / paired[0], six=six[1] / six[0])


# %% [markdown] role="slide"
r"""
#### When each output has its own inputs

**Does a common $\Sigma$ still cancel if the outputs use different inputs?** No. Whitening mixes the columns of $\mathbf{B}$, and so would spoil the zeros that leave an input out. Even a common $\Sigma$ can then change the fit. Here each school score gets just one input, and we compare the slopes.
--- ja ---
#### 目的変数ごとに説明変数が異なる場合

**目的変数ごとに説明変数が違っても、共通の $\Sigma$ は消えるでしょうか。** 消えません。白色化は $\mathbf{B}$ の列どうしを混ぜるので、外した説明変数の係数 0 が保たれないからです。$\Sigma$ が共通でも、推定値は変わりえます。学校データの各得点を説明変数 1 つだけで予測し、傾きを比べます。
"""

# %% [markdown] role="skip"
r"""
To leave an input out, we drop its column from the stacked regression.
--- ja ---
説明変数を外すには、縦に積んだ回帰から、対応する列を取り除きます。
"""

# %%
matrices = [np.kron(np.eye(3), x) for x in X]
stacked_X = np.concatenate([np.linalg.solve(L, D) for D in matrices])
stacked_y = Y_star.ravel()

# Each output's intercept and own input --- ja --- 各目的変数の切片と専用の説明変数
keep = [0, 1, 6, 6 + 2, 12, 12 + 3]  # vec B has 6 places for each --- ja --- vec B は 6 成分ずつ
joint_slopes = textbook.least_squares(stacked_X[:, keep], stacked_y)[1::2]

separate_slopes = []
for k in range(3):
    own_columns = X[:, [0, k + 1]]
    separate_slopes.append(textbook.least_squares(own_columns, Y[:, k])[1])


# %% folded=true
# Layout: two fits' slopes --- ja --- 表示：2 つの推定の傾き
def own_input_table(outputs, inputs, separate, joint):
    rows = [f"{y} on {x} --- ja --- {y} を {x} に回帰" for y, x in zip(outputs, inputs)]
    columns = {
        "least squares --- ja --- 最小二乗法": separate,
        "joint fit --- ja --- 同時推定": joint,
    }
    return pd.DataFrame(columns, rows).round(2)


# %% role="with"
own_input_table(outputs, inputs, separate_slopes, joint_slopes)

# %% [markdown]
r"""
This joint fit is known as **seemingly unrelated regressions**. The table shows only that the estimates differ: the joint fit's advantage depends on every output's model being right. $\Sigma$ can also change which inputs we choose for several outputs: see [chapter 4](04_best_subset.ipynb#One-subset-for-several-outputs).
--- ja ---
この同時推定は、**見かけ上無関係な回帰**（seemingly unrelated regressions）として知られています。表から分かるのは、推定値が異なることだけです。同時推定が有利といえるのは、すべての目的変数のモデルが正しい場合です。複数の目的変数に共通の説明変数を選ぶときにも、$\Sigma$ は影響します（[第 4 章](04_best_subset.ipynb#複数の目的変数に共通の部分集合)）。
"""

# %% claims=true
assert np.abs(joint_slopes - separate_slopes).min() > 0.01
assert np.allclose(textbook.least_squares(stacked_X, stacked_y), B_hat.ravel("F"))
unknowns = [(y, x) for y in outputs for x in ["Intercept", *inputs]]
own = [(y, term) for y, x in zip(outputs, inputs) for term in ("Intercept", x)]
assert [unknowns[i] for i in keep] == own and own[3] == ("mathematics", "occupation")


# %% [markdown] role="slide"
r"""
### Two cases that still separate

**Do different covariances always tie the outputs together?** Not in these two cases:

- $\Sigma_i = c_i \Sigma$, with $c_i > 0$: some rows are noisier, all in the same way. Let $\omega_{ik} = 1/c_i$.
- Each $\Sigma_i$ is diagonal: no correlation. Let $\omega_{ik} = 1/(\Sigma_i)_{kk}$.

In both, each output is fitted alone by **weighted least squares**, with the $\beta$ that minimises

$$
\sum_{i=1}^N \omega_{ik}\, (y_{ik} - x_i^T\beta)^2 .
$$
--- ja ---
### それでも目的変数ごとに分かれる 2 つの場合

**共分散行列が行ごとに異なれば、目的変数は必ず結び付くのでしょうか。** 次の 2 つの場合は違います。

- $\Sigma_i = c_i \Sigma$（$c_i > 0$）：行によってノイズの大きさだけが違う場合。$\omega_{ik} = 1/c_i$ とします。
- 各 $\Sigma_i$ が対角行列：相関がない場合。$\omega_{ik} = 1/(\Sigma_i)_{kk}$ とします。

どちらも、目的変数ごとに次を最小にする**重み付き最小二乗法**（weighted least squares）になります。

[same]
"""

# %% [markdown]
r"""
In the first case, dividing $x_i$ and $y_i$ by $\sqrt{c_i}$ turns the criterion into (3.40) with one common $\Sigma$. By the first half of the exercise we may ignore $\Sigma$, and fit each output to the rescaled rows. In the second, each $\Sigma_i^{-1}$ is diagonal too, so the criterion is $\sum_k \sum_i \omega_{ik} (y_{ik} - x_i^T\beta_k)^2$, and no two outputs share an unknown.
--- ja ---
1 つ目の場合は、$x_i$ と $y_i$ を $\sqrt{c_i}$ で割れば、規準は共通の $\Sigma$ をもつ式 (3.40) になります。前半の結果から $\Sigma$ は無視でき、割った後のデータに目的変数ごとに当てはめればよいことになります。2 つ目の場合は $\Sigma_i^{-1}$ も対角行列なので、規準は $\sum_k \sum_i \omega_{ik} (y_{ik} - x_i^T\beta_k)^2$ となり、目的変数どうしは未知数を共有しません。
"""

# %% claims=true
scales = np.random.default_rng(1).uniform(0.2, 5, (70, 3))
for weights, covariances in [
    (np.tile(1 / scales[:, :1], 3), scales[:, :1, None] * Sigma),
    (1 / scales, scales[:, :, None] * np.eye(3)),
]:
    roots = np.sqrt(weights)
    weighted = [np.linalg.lstsq(roots[:, [k]] * X, roots[:, k] * Y[:, k])[0] for k in range(3)]
    assert np.allclose(textbook.joint_fit(X, Y, covariances), np.transpose(weighted))


# %% [markdown] role="slide"
r"""
### The covariance of two outputs' coefficients

**How does $\Sigma$ enter the uncertainty in general?** Write $A = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$, and $\mathbf{e}_k$ for the $N$ errors of output $k$. As $A\mathbf{X} = \mathbf{I}$, the estimate is $\hat\beta_k = A\mathbf{y}_k = \beta_k + A\mathbf{e}_k$. So it misses the truth by $A\mathbf{e}_k$.

The covariances between the coefficients of outputs $k$ and $l$ are the expected products of these misses:

$$
\operatorname{Cov}(\hat\beta_k, \hat\beta_l) = \mathrm{E}\bigl[(A\mathbf{e}_k)(A\mathbf{e}_l)^T\bigr] = A\,\mathrm{E}(\mathbf{e}_k\mathbf{e}_l^T)\,A^T
$$
--- ja ---
### 2 つの目的変数の係数の共分散

**一般に、$\Sigma$ は不確かさにどう影響するのでしょうか。** $A = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$ とおき、目的変数 $k$ の $N$ 個の誤差を $\mathbf{e}_k$ と書きます。$A\mathbf{X} = \mathbf{I}$ なので、推定値は $\hat\beta_k = A\mathbf{y}_k = \beta_k + A\mathbf{e}_k$ で、真の値から $A\mathbf{e}_k$ だけずれます。

目的変数 $k$ と $l$ の係数どうしの共分散は、このずれの積の期待値です。

[same]
"""

# %% [markdown] role="subslide"
r"""
Entry $(i, i')$ of $\mathrm{E}(\mathbf{e}_k\mathbf{e}_l^T)$ is $\mathrm{E}\,\varepsilon_{ik}\varepsilon_{i'l}$. That is $\Sigma_{kl}$ if $i = i'$, and otherwise 0, because different rows are independent. So the middle matrix is $\Sigma_{kl}\mathbf{I}$, and

$$
\begin{aligned}
\operatorname{Cov}(\hat\beta_k, \hat\beta_l) = \Sigma_{kl}\, A A^T &= \Sigma_{kl}\, (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{X}(\mathbf{X}^T\mathbf{X})^{-1} \\
&= \Sigma_{kl}\, (\mathbf{X}^T\mathbf{X})^{-1} .
\end{aligned}
$$

With $k = l$, this is chapter 0's formula (3.8).
--- ja ---
$\mathrm{E}(\mathbf{e}_k\mathbf{e}_l^T)$ の $(i, i')$ 成分は $\mathrm{E}\,\varepsilon_{ik}\varepsilon_{i'l}$ です。これは $i = i'$ なら $\Sigma_{kl}$ で、それ以外は、異なる行が独立なので 0 です。よって真ん中の行列は $\Sigma_{kl}\mathbf{I}$ で、次を得ます。

[same]

$k = l$ とすれば、第 0 章の式 (3.8) になります。
"""

# %% [markdown] role="slide"
r"""
### Correlation between rows

**Can we also ignore correlation between rows, as in a time series?** In general, no. Whitening would then mix the rows, so it would multiply $\mathbf{Y}$ from the left, and $\mathbf{X}$ with it. The inputs change, and nothing cancels.
--- ja ---
### 行どうしの相関

**時系列のような、行どうしの相関も無視できるでしょうか。** 一般にはできません。この場合の白色化は行どうしを混ぜるので、$\mathbf{Y}$ に左から行列を掛けることになり、$\mathbf{X}$ にも同じ行列が掛かります。説明変数が変わってしまうため、打ち消し合いは起きません。
"""
