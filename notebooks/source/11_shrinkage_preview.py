# %% [markdown] role="slide"
r"""
# 11. A preview of shrinkage

**What are the other four columns of Table 3.3, and does any of them win?**

ESL section 3.3.4, page 61 · optional: about 60 minutes to read, 80 with the programs
--- ja ---
# 11. 縮小推定入門

**表 3.3 の残りの 4 列は何でしょうか。その中に、ほかより優れた手法はあるのでしょうか。**

ESL 3.3.4 項、61 ページ · 任意：読むだけで約 60 分、プログラムも書くと約 80 分
"""

# %% [markdown]
r"""
Chapter 8 reproduced two columns of the book's Table 3.3. The rest belong to four methods from sections 3.4 and 3.5, which we try on the same 67 training rows. You will be able to:

- say how each method restrains least squares, and which of them drops inputs;
- read all of Figure 3.7 and Table 3.3.
--- ja ---
第 8 章では、原著の表 3.3 のうち 2 列を再現しました。残りは 3.4 節と 3.5 節で説明される 4 つの手法のもので、これらを同じ 67 行の訓練データで試します。この章を終えると、次のことができるようになります。

- 各手法が最小二乗法にどんな制約を加えるか、どの手法が説明変数を外すかを説明する。
- 図 3.7 と表 3.3 の全体を読む。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
import numpy as np
import pandas as pd

from seminar_helpers import best_subset, lasso, partial_least_squares, principal_components, ridge
from seminar_helpers import check, cross_validate, load_prostate, show_source, textbook
from seminar_helpers import explore, picture, plot, set_language
from seminar_helpers.figures import BLACK, BLUE, GREY, NOW, ORANGE, PALE, RED, SKY
from seminar_helpers.figures import band, bars, legend, literal, titled

set_language("en")

_SIX_METHODS = {
    "LS": "Least squares --- ja --- 最小二乗法",
    "Best subset": "Best subset --- ja --- 最良部分集合選択",
    "Ridge": "Ridge --- ja --- リッジ回帰",
    "Lasso": "Lasso --- ja --- lasso",
    "PCR": "PCR --- ja --- 主成分回帰",
    "PLS": "PLS --- ja --- 部分最小二乗法",
}

# %% [markdown] role="slide"
r"""
## Four more ways to restrain least squares

A subset lowers the variance of a fit by an all-or-nothing choice: it keeps an input or drops it. Could something gentler do better?

| Method | Least squares, but … |
|---|---|
| Ridge regression | with a constraint on the sum of the squared slopes |
| Lasso | with a constraint on the sum of the absolute slopes |
| Principal components regression (PCR) | on the directions in which the inputs vary most |
| Partial least squares (PLS) | on directions chosen with the help of the response |

Each gives a path of models. The simplest predicts the mean response, and the last is the full least-squares fit.
--- ja ---
## 最小二乗法に制約を加える 4 つの手法

部分集合選択は、説明変数を残すか捨てるかの二択でバリアンスを下げます。もっと穏やかな方法のほうが、うまくいかないでしょうか。

| 手法 | 最小二乗法との違い |
|---|---|
| リッジ回帰 | 傾きの 2 乗和に制約を課す |
| lasso | 傾きの絶対値の和に制約を課す |
| 主成分回帰（PCR） | 説明変数のばらつきが大きい方向だけを使う |
| 部分最小二乗法（PLS） | 目的変数も見て選んだ方向だけを使う |

どの手法も、目的変数の平均から、全変数での最小二乗解に至るパスを作ります。
"""

# %% [markdown]
r"""
Unlike subset selection, all four depend on the inputs' units, so we standardise first. **In this chapter's formulas $\mathbf{X}$ is $N \times p$, standardised, with no column of ones, and $\mathbf{y}$ is centred.** The code calls them `Z` and `y0`; this `Z` is not a Z-score. The intercept is never shrunk: for centred inputs it is the mean response.
--- ja ---
部分集合選択とは違い、4 つとも結果が説明変数の単位に左右されるので、先に標準化します。**この章の式では、$\mathbf{X}$ は標準化済みの $N \times p$ 行列で定数項の列（すべて 1）を含まず、$\mathbf{y}$ は中心化済みとします**。コードでの名前は `Z` と `y0` です（この `Z` は Z スコアではありません）。切片は縮小しません。説明変数を中心化してあれば、切片は目的変数の平均です。
"""

# %%
X, y = load_prostate("train")
A = X.to_numpy()
Z = (A - A.mean(axis=0)) / A.std(axis=0)
y0 = y.to_numpy() - y.mean()

# %% [markdown] role="slide"
r"""
## Ridge regression

Slopes that follow the noise tend to be too large. So add to RSS a **penalty** on large slopes, with a weight $\lambda \ge 0$:

$$
\|\mathbf{y} - \mathbf{X}\beta\|^2 + \lambda \sum_{j=1}^p \beta_j^2
$$

The minimum is where the gradient, $-2\mathbf{X}^T(\mathbf{y} - \mathbf{X}\beta) + 2\lambda\beta$, is zero:

$$
\hat\beta = (\mathbf{X}^T\mathbf{X} + \lambda\mathbf{I})^{-1}\mathbf{X}^T\mathbf{y} \tag{3.44}
$$
--- ja ---
## リッジ回帰

ノイズに引きずられた傾きは、大きくなりすぎる傾向があります。そこで、大きな傾きに対する**罰則**（penalty）を、重み $\lambda \ge 0$ を付けて残差平方和（RSS）に加えます。

[same]

これは、勾配 $-2\mathbf{X}^T(\mathbf{y} - \mathbf{X}\beta) + 2\lambda\beta$ が 0 になる点で最小になります。

[same]
"""

# %% [markdown] role="subslide"
r"""
Try it on chapter 0's three rows, which we leave unscaled to keep the numbers whole. The input is $(-1, 0, 1)$, and the centred output is $(-2, -4, 6)$. So $\mathbf{X}^T\mathbf{X} = 2$ and $\mathbf{X}^T\mathbf{y} = 8$, and

$$
\hat\beta = \frac{8}{2 + \lambda} .
$$

At $\lambda = 0$ this is the least-squares slope, 4. At $\lambda = 2$ it is 2, and at $\lambda = 6$ it is 1. The penalty **shrinks** the slope towards zero.
--- ja ---
第 0 章の 3 行のデータで試します（計算を簡単にするため、尺度は変えません）。説明変数は $(-1, 0, 1)$、中心化した目的変数は $(-2, -4, 6)$ です。$\mathbf{X}^T\mathbf{X} = 2$、$\mathbf{X}^T\mathbf{y} = 8$ なので、次を得ます。

[same]

$\lambda = 0$ なら最小二乗法の傾き 4、$\lambda = 2$ なら 2、$\lambda = 6$ なら 1 です。罰則は、傾きを 0 に向けて**縮小**するのです。
"""

# %% claims=true
three_rows = np.array([[-1.0], [0], [1]]), np.array([-2.0, -4, 6])
for weight, slope in {0: 4, 2: 2, 6: 1}.items():
    # Ridge is least squares with one more row, which pulls the slope towards 0.
    extended = np.vstack([three_rows[0], [weight**0.5]]), np.append(three_rows[1], 0)
    assert np.isclose(textbook.least_squares(*extended)[0], slope)

# %% [markdown]
r"""
Our table spoke of a constraint, not a penalty. They come to the same thing. Let $t$ be the sum of the squares of ridge's slopes $\hat\beta$. Then $\hat\beta$ has the lowest RSS of all slopes with $\sum_j \beta_j^2 \le t$. Why? A rival within that bound has no larger a penalty. If it also had a lower RSS, it would beat $\hat\beta$ on RSS plus penalty, and nothing does.

For $\lambda > 0$, the inverse in (3.44) always exists. So ridge works even when $p > N$.
--- ja ---
先ほどの表では、罰則ではなく制約と書きましたが、両者は同じことです。リッジ回帰の傾き $\hat\beta$ の 2 乗和を $t$ とすると、$\hat\beta$ は、$\sum_j \beta_j^2 \le t$ を満たす傾きの中で RSS が最小です。この制約を満たす傾きの罰則は、$\hat\beta$ の罰則以下です。もし RSS まで小さければ、RSS と罰則の和が $\hat\beta$ より小さくなり、$\hat\beta$ で最小になることに反します。

$\lambda > 0$ なら、式 (3.44) の逆行列は必ず存在します。したがってリッジ回帰は、$p > N$ でも使えます。
"""

# %% [markdown] role="skip"
r"""
### Exercise: ridge with an intercept

Write `my_ridge(X, y, lam)` for data that are **not** centred; `lam` is $\lambda$. Return one array: the intercept, then the $p$ slopes. Penalise the slopes only, and do not rescale the columns.
--- ja ---
### 演習：切片のあるリッジ回帰

中心化**されていない**データを受け取る `my_ridge(X, y, lam)` を書いてください（`lam` は $\lambda$）。切片と $p$ 個の傾きを、この順に並べた 1 つの配列を返します。罰則は傾きだけにかけ、列の尺度は変えないでください。
"""


# %%
def my_ridge(X, y, lam):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("ridge", my_ridge)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Whatever the slopes, the best intercept makes the residuals average zero, so it is $\bar y - \sum_j \bar x_j \beta_j$. With that intercept, the residuals are those of the centred data. So centre `X` and `y`, and use (3.44).

</details>
--- ja ---
<details><summary>ヒント</summary>

傾きが何であれ、最良の切片は残差の平均を 0 にする値、つまり $\bar y - \sum_j \bar x_j \beta_j$ です。この切片のもとでの残差は、中心化したデータの残差と同じです。`X` と `y` を中心化して、式 (3.44) を使いましょう。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_ridge(X, y, lam):
    means = X.mean(axis=0)
    C = X - means
    penalised = C.T @ C + lam * np.eye(len(means))
    slopes = np.linalg.solve(penalised, C.T @ (y - y.mean()))
    intercept = y.mean() - means @ slopes
    return np.append(intercept, slopes)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
### The directions of the inputs

With several inputs, what does ridge shrink most? To see, we need the directions in which the inputs vary. Let $\mathbf{X}$ have linearly independent columns. Its **singular value decomposition** is $\mathbf{X} = \mathbf{U}\mathbf{D}\mathbf{V}^T$:

- $\mathbf{V}$ has $p$ orthonormal columns $v_j$, which are directions in the space of inputs;
- $\mathbf{U}$ has $p$ orthonormal columns $\mathbf{u}_j$, each with $N$ entries;
- $\mathbf{D}$ is diagonal, with entries $d_1 \ge \dots \ge d_p > 0$.

The rows' positions along the direction $v_j$ are $\mathbf{X}v_j = d_j\mathbf{u}_j$, and their variance is $d_j^2 / N$. So the inputs vary most along $v_1$, and least along $v_p$. We follow the book's letters: this $v_j$ is not the number in a standard error.
--- ja ---
### 説明変数の方向

説明変数が複数あるとき、リッジ回帰は何を強く縮小するのでしょうか。それを知るために、説明変数がばらつく方向を調べます。$\mathbf{X}$ の列は線形独立とします。$\mathbf{X} = \mathbf{U}\mathbf{D}\mathbf{V}^T$ を**特異値分解**（singular value decomposition）といいます。

- $\mathbf{V}$ の $p$ 本の列 $v_j$ は正規直交で、説明変数の空間での方向を表します。
- $\mathbf{U}$ の $p$ 本の列 $\mathbf{u}_j$ も正規直交で、それぞれ $N$ 個の成分をもちます。
- $\mathbf{D}$ は、$d_1 \ge \dots \ge d_p > 0$ を並べた対角行列です。

各行の $v_j$ 方向の座標は $\mathbf{X}v_j = d_j\mathbf{u}_j$ で、その分散は $d_j^2 / N$ です。つまり説明変数は、$v_1$ 方向に最も大きく、$v_p$ 方向に最も小さくばらつきます。記号は原著に合わせました。この $v_j$ は、標準誤差の式に出てきた数とは別のものです。
"""

# %% [markdown] role="slide"
r"""
### Effective degrees of freedom

Because $\mathbf{U}^T\mathbf{U} = \mathbf{I}$, we have $\mathbf{X}^T\mathbf{X} = \mathbf{V}\mathbf{D}^2\mathbf{V}^T$. The square matrix $\mathbf{V}$ has inverse $\mathbf{V}^T$, so $\lambda\mathbf{I} = \mathbf{V}(\lambda\mathbf{I})\mathbf{V}^T$. Put these into (3.44):

$$
\hat\beta = \bigl[\mathbf{V}(\mathbf{D}^2 + \lambda\mathbf{I})\mathbf{V}^T\bigr]^{-1}\mathbf{V}\mathbf{D}\mathbf{U}^T\mathbf{y} = \mathbf{V}(\mathbf{D}^2 + \lambda\mathbf{I})^{-1}\mathbf{D}\mathbf{U}^T\mathbf{y}
$$

Multiply by $\mathbf{X} = \mathbf{U}\mathbf{D}\mathbf{V}^T$. Between $\mathbf{U}$ and $\mathbf{U}^T$ only diagonal matrices remain, so the fit has one term for each direction:

$$
\mathbf{X}\hat\beta = \sum_{j=1}^p \mathbf{u}_j \, \frac{d_j^2}{d_j^2 + \lambda} \, \mathbf{u}_j^T\mathbf{y} \tag{3.47}
$$
--- ja ---
### 有効自由度

$\mathbf{U}^T\mathbf{U} = \mathbf{I}$ なので、$\mathbf{X}^T\mathbf{X} = \mathbf{V}\mathbf{D}^2\mathbf{V}^T$ です。正方行列 $\mathbf{V}$ の逆行列は $\mathbf{V}^T$ なので、$\lambda\mathbf{I} = \mathbf{V}(\lambda\mathbf{I})\mathbf{V}^T$ です。これらを式 (3.44) に代入します。

[same]

左から $\mathbf{X} = \mathbf{U}\mathbf{D}\mathbf{V}^T$ を掛けると、$\mathbf{U}$ と $\mathbf{U}^T$ の間には対角行列だけが残り、当てはめ値は方向ごとの項の和になります。

[same]
"""

# %% [markdown] role="subslide"
r"""
Least squares has $\lambda = 0$, and keeps all of $\mathbf{y}$ along each $\mathbf{u}_j$. Ridge keeps only a fraction. The fractions add up to the **effective degrees of freedom**:

$$
\mathrm{df}(\lambda) = \sum_{j=1}^p \frac{d_j^2}{d_j^2 + \lambda} \tag{3.50}
$$

For example, let two directions have $d_1^2 = 6$ and $d_2^2 = 2$. At $\lambda = 2$, ridge keeps $6/8$ of the first and $2/4$ of the second, so df is 1.25{#small_df}. **Ridge shrinks most where the inputs vary least**, which is where a slope is hardest to estimate.
--- ja ---
最小二乗法は $\lambda = 0$ の場合で、各 $\mathbf{u}_j$ に沿った $\mathbf{y}$ の成分をすべて残します。リッジ回帰は一部だけ残します。残す割合の合計が**有効自由度**（effective degrees of freedom）です。

[same]

たとえば、2 つの方向で $d_1^2 = 6$、$d_2^2 = 2$ とします。$\lambda = 2$ なら、残す割合は $6/8$ と $2/4$ で、有効自由度は 1.25{#small_df} です。**リッジ回帰は、説明変数のばらつきが小さい方向ほど強く縮小します**。それは、傾きを推定しにくい方向でもあります。
"""

# %% claims=true
gram = np.array([[4, 2], [2, 4]])  # an X'X whose directions have d² = 6 and 2
assert np.allclose(np.linalg.eigvalsh(gram), [2, 6])
quoted(small_df=np.trace(np.linalg.solve(gram + 2 * np.eye(2), gram)))

# %% [markdown]
r"""
Think of df as the number of slopes that the fit really uses: it falls from $p$ to 0 as $\lambda$ grows. The general definition in [chapter 9](09_which_method.ipynb#What-a-search-costs) gives the same number, plus one for the intercept.
--- ja ---
有効自由度は実質的なパラメータの個数で、$\lambda$ を大きくすると $p$ から 0 へ減ります。[第 9 章](09_which_method.ipynb#探索の代償)の一般的な定義からも、切片の分の 1 を除けば同じ値が得られます。
"""

# %% [markdown] role="slide"
r"""
### The ridge path

Does every slope shrink steadily? Start at least squares, on the right, and follow `lcp` as df falls. The slopes shrink as a whole, but one of them can grow, or change its sign.
--- ja ---
### リッジ回帰のパス

どの傾きも、単調に縮んでいくのでしょうか。右端の最小二乗解から左へ、`lcp` をたどってみてください。傾きは全体としては縮みますが、個々には大きくなることも、符号が変わることもあります。
"""

# %% role="with"
plot(ridge(X, y))

# %% [markdown] role="slide"
r"""
## The lasso

The lasso makes one small change to ridge. It minimises RSS under a constraint on the slopes' absolute values, in place of their squares. Write $\hat\beta^{\mathrm{ls}}$ for the least-squares slopes:

$$
\sum_{j=1}^p |\beta_j| \le t, \qquad s = \frac{t}{\sum_j |\hat\beta_j^{\mathrm{ls}}|}
$$

The **shrinkage factor** $s$ is the bound $t$, as a fraction of the sum that least squares needs. For example, the least-squares slopes 1.5 and 0.5 need $t = 2$, so $t = 1$ means $s = 0.5$. At $s = 0$ every slope is 0, and $s = 1$ gives least squares.
--- ja ---
## lasso による縮小と選択

lasso は、リッジ回帰を少しだけ変えたものです。傾きの 2 乗和ではなく、絶対値の和に制約を課して、RSS を最小にします。最小二乗解の傾きを $\hat\beta^{\mathrm{ls}}$ とします。

[same]

**縮小率**（shrinkage factor）$s$ は、最小二乗解での絶対値の和に対する $t$ の比です。たとえば最小二乗解の傾きが 1.5 と 0.5 なら、絶対値の和は 2 なので、$t = 1$ は $s = 0.5$ に当たります。$s = 0$ ではすべての傾きが 0 になり、$s = 1$ では最小二乗解になります。
"""

# %% [markdown] role="skip"
r"""
### Exercise: the lasso with one input

As with ridge, the constraint can be written as a penalty (3.52). For one input $\mathbf{x}$, the lasso's slope $\beta$ minimises $\frac{1}{2}\|\mathbf{y} - \mathbf{x}\beta\|^2 + \lambda|\beta|$. Find it with pencil and paper, and return it from `my_slope(x, y, lam)`. There is no intercept, and `x` need not have norm 1.
--- ja ---
### 演習：説明変数が 1 つの lasso

リッジ回帰と同じく、制約は罰則の形にも書けます（式 (3.52)）。説明変数が $\mathbf{x}$ の 1 つだけなら、lasso の傾き $\beta$ は $\frac{1}{2}\|\mathbf{y} - \mathbf{x}\beta\|^2 + \lambda|\beta|$ を最小にする値です。これを手計算で求め、`my_slope(x, y, lam)` の戻り値にしてください。切片はなく、`x` のノルムは 1 とは限りません。
"""


# %%
def my_slope(x, y, lam):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("soft threshold", my_slope)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Differentiate for $\beta > 0$ and for $\beta < 0$ separately. When does each solution have the sign that you assumed?

</details>
--- ja ---
<details><summary>ヒント</summary>

$\beta > 0$ と $\beta < 0$ に分けて微分します。それぞれの解の符号が仮定どおりになるのは、どんなときでしょうか。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

Put $c = \mathbf{x}^T\mathbf{y}$. For $\beta > 0$ the derivative is $\|\mathbf{x}\|^2\beta - c + \lambda$, which has a positive root only if $c > \lambda$. For $\beta < 0$ it is $\|\mathbf{x}\|^2\beta - c - \lambda$, which has a negative root only if $c < -\lambda$. Otherwise the criterion rises on both sides of 0. This rule is called soft thresholding. On our three rows the slope is $(8 - \lambda)/2$ until $\lambda = 8$, and exactly 0 from there on.

```python
def my_slope(x, y, lam):
    c = x @ y
    shrunk = np.sign(c) * max(abs(c) - lam, 0)
    return shrunk / (x @ x)
```

</details>
--- ja ---
<details><summary>解答例</summary>

$c = \mathbf{x}^T\mathbf{y}$ とおきます。$\beta > 0$ での導関数は $\|\mathbf{x}\|^2\beta - c + \lambda$ で、これが正の $\beta$ で 0 になるのは $c > \lambda$ のときだけです。$\beta < 0$ では $\|\mathbf{x}\|^2\beta - c - \lambda$ で、負の $\beta$ で 0 になるのは $c < -\lambda$ のときだけです。どちらでもなければ、式の値は 0 の両側で増加します。この規則をソフトしきい値処理（soft thresholding）と呼びます。3 行の例では、傾きは $\lambda = 8$ までは $(8 - \lambda)/2$ で、それ以降はちょうど 0 です。

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
### A diamond and a disc

Can so small a change matter? With two inputs, we can draw both methods and see. The slopes that the constraint allows form a diamond for the lasso, and a disc for ridge.

Slopes with equal RSS lie on an ellipse around the least-squares estimate, and a larger ellipse means a larger RSS. So let an ellipse grow until it first touches the allowed region. The point where it touches is the solution.

A region of **size** 1 just reaches the least-squares estimate, and a region of size 0.5 is half as wide. For the lasso, this size is $s$.
--- ja ---
### ひし形と円

これほど小さな変更で、違いが出るのでしょうか。説明変数が 2 つなら、図に描いて比べられます。制約を満たす傾きの範囲は、lasso ではひし形、リッジ回帰では円です。

RSS の等高線は、最小二乗解を中心とする楕円です。楕円が大きいほど、RSS も大きくなります。そこで楕円を広げていくと、制約を満たす領域に初めて接した点が解になります。

ちょうど最小二乗解に届く領域の**大きさ**を 1 とします。大きさが 0.5 なら、幅はその半分です。lasso では、この大きさが $s$ です。
"""


# %% folded=true
# Drawing: each method's region, and the RSS contour that touches it --- ja --- 描画：各手法の制約領域と、それに接する RSS の等高線
def _two_fits(estimate, correlation, size):
    """X'X, and both methods' slopes, for two inputs whose least-squares slopes are `estimate`."""
    G = np.array([[1, correlation], [correlation, 1]])
    R = np.linalg.cholesky(G).T
    inputs = np.vstack([R, -R])

    def shrunk(lam):
        return np.linalg.solve(G + lam * np.eye(2), G @ estimate)

    radius = size * np.hypot(*estimate)
    lam = textbook.penalty_for(radius, lambda lam: np.hypot(*shrunk(lam)))
    path = lasso(inputs, inputs @ estimate, [size])
    lasso_slopes = path.coefs().to_numpy()[0, 1:]
    return G, lasso_slopes, shrunk(lam)


def two_regions(first, second):
    estimate = np.array([first, second], dtype=float)
    angle = np.linspace(0, 2 * np.pi, 121)
    circle = np.array([np.cos(angle), np.sin(angle)])
    diamond = circle / np.abs(circle).sum(axis=0)
    shapes = [diamond * np.abs(estimate).sum(), circle * np.hypot(*estimate)]
    reach = 1.05 * np.abs(estimate).sum()
    contour = dict(color=GREY, linewidth=1.5)
    cross = dict(color=BLACK, marker="+", markersize=12, linestyle="none")
    dot = dict(color=RED, marker="o", markersize=8, linestyle="none")
    names = ["lasso", "ridge --- ja --- リッジ回帰"]
    styles = {
        "allowed slopes --- ja --- 制約を満たす傾き": dict(color=SKY, linewidth=9, alpha=0.5),
        "RSS contour --- ja --- RSS の等高線": contour,
        "least squares --- ja --- 最小二乗解": cross,
        "solution --- ja --- 解": dot,
    }

    def stage(fig):
        for ax, name in zip(fig.subplots(1, 2), names):
            ax.axhline(0, color=BLACK, linewidth=0.6)
            ax.axvline(0, color=BLACK, linewidth=0.6)
            ax.set_xlim(0.4 * first - 1.5 * reach, 0.4 * first + 1.5 * reach)
            ax.set_ylim(-reach, reach)
            ax.text(0.03, 0.9, name, transform=ax.transAxes)
            ax.set(xlabel=r"$\beta_1$", ylabel=r"$\beta_2$", aspect="equal", anchor="N")
        legend(fig, styles)

    def frame(left, right, size, correlation):
        G, *fits = _two_fits(estimate, correlation, size)
        ellipse = np.linalg.solve(np.linalg.cholesky(G).T, circle)
        for ax, shape, beta in zip([left, right], shapes, fits):
            ax.fill(*size * shape, color=SKY, alpha=0.5, linewidth=0)
            radius = np.sqrt((beta - estimate) @ G @ (beta - estimate))
            ax.plot(*estimate[:, None] + radius * ellipse, **contour)
            ax.plot(*estimate, **cross)
            ax.plot(*beta, **dot)
        pairs = [", ".join(f"{b:.3f}" if b else "0" for b in beta) for beta in fits]
        return f"{names[0]}: ({pairs[0]})        {names[1]}: ({pairs[1]})"

    return explore(
        frame,
        stage,
        size=titled("size --- ja --- 大きさ", np.arange(1, 21) / 20),
        correlation=titled("correlation --- ja --- 相関", np.arange(-4, 5) / 5),
        start={"size": 0.85, "correlation": 0.4},
        deck={"correlation": [-0.8, -0.4, 0, 0.4, 0.8]},
        key_frames=[{"size": 0.85}, {"size": 0.4}, {"size": 0.4, "correlation": -0.8}],
        height=3.9,
        alt_text="An ellipse of equal RSS touches the lasso's diamond on the left, and ridge's disc on the right. --- ja --- RSS の等高線である楕円が、左では lasso のひし形に、右ではリッジ回帰の円に接しています。",
    )


# %% [markdown] role="subslide"
r"""
> **Predict.** The least-squares slopes are (1.5, 0.5). As the regions shrink, which method sets $\beta_2$ to exactly 0 and keeps it there: the lasso, ridge, both or neither? Does the inputs' correlation matter?
--- ja ---
> **予想してみましょう。** 最小二乗解の傾きは (1.5, 0.5) です。領域を縮めていくと、$\beta_2$ がちょうど 0 になってそこに留まるのは、「lasso」「リッジ回帰」「両方」「どちらでもない」のどれでしょうか。それは説明変数の相関で変わるでしょうか。
"""

# %% role="with"
two_regions(1.5, 0.5)

# %% [markdown] on_screen=true
r"""
Lower the size, and then change the correlation.
--- ja ---
「大きさ」を下げてから、「相関」を変えてみてください。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

The lasso, at every size up to 0.5{#corner}, whatever the correlation. The diamond has a corner on the axis, and a whole range of ellipses touch it there. The picture has size 0.4 and correlation 0.4.

![The ellipse touches the diamond at its corner, where the second slope is zero, but touches the disc above the axis.](two_regions.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

lasso です。相関によらず、大きさが 0.5{#corner} 以下で 0 になります。ひし形は軸の上に角があり、さまざまな楕円がその角で接するからです。図は、大きさ 0.4、相関 0.4 の場合です。

![楕円は、ひし形には 2 番目の傾きが 0 になる角で接し、円には軸より上で接しています。](two_regions.key_frames[1])

</details>
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
Now try `two_regions(1, 0.9)`, in which the two inputs matter almost equally.
--- ja ---
2 つの説明変数がほぼ同じだけ効く `two_regions(1, 0.9)` も試してみましょう。
"""

# %% [markdown]
r"""
<details><summary>And what about ridge, and the correlation?</summary>

The disc has no corner. So a ridge slope may pass through 0, but it does not stay there.

The correlation tilts the ellipses, and moves ridge's solution. The lasso's solution does not move, but that is special to two standardised inputs. With three or more, it generally depends on their correlations too.

</details>
--- ja ---
<details><summary>リッジ回帰と、相関の影響について</summary>

円には角がないので、リッジ回帰の傾きは 0 を横切ることはあっても、そこに留まりません。

相関を変えると楕円が傾き、リッジ回帰の解が動きます。lasso の解は動きませんが、これは標準化した説明変数が 2 つの場合に特有のことです。3 つ以上なら、一般には lasso の解も相関によって変わります。

</details>
"""

# %% claims=true
sizes = np.arange(1, 21) / 20
fits_at = {
    rho: np.array([_two_fits(np.array([1.5, 0.5]), rho, size)[1:] for size in sizes])
    for rho in (-0.8, 0, 0.4, 0.8)
}
for both in fits_at.values():
    quoted(corner=sizes[both[:, 0, 1] == 0].max())
    assert not both[sizes <= 0.5, 0, 1].any() and both[:, 1].all()
    assert np.allclose(both[:, 0], fits_at[0][:, 0])
assert fits_at[-0.8][0, 1, 1] < 0 < fits_at[-0.8][-1, 1, 1]
assert ridge(X, y).included().iloc[1:].all(axis=None)
assert ridge(X, y).coef(4)["lcp"] > 0 > ridge(X, y).coef(8)["lcp"]

# %% [markdown] role="skip"
r"""
### The lasso and stagewise

Forward stagewise (chapter 7) regresses the residual on the most correlated input, and adds the whole slope. Suppose that it adds only a small fixed amount, $\epsilon$, in that slope's direction (ESL 3.8.1).
--- ja ---
### lasso と前向き段階的回帰

第 7 章の前向き段階的回帰（forward stagewise）では、残差との相関が最も強い説明変数の係数に、単回帰の傾きをそのまま加えました。代わりに、その傾きの向きへ、小さな一定量 $\epsilon$ だけ動かしてみます（ESL 3.8.1 項）。
"""


# %%
def creep(Z, y, epsilon, steps):
    beta = np.zeros(Z.shape[1])
    path = [beta.copy()]
    for _ in range(steps):
        r = y - Z @ beta
        inner_products = np.array(r @ Z)
        j = np.abs(inner_products).argmax()
        beta[j] += epsilon * np.sign(inner_products[j])
        path.append(beta.copy())
    return np.array(path)


small_steps = creep(Z, y0, epsilon=0.002, steps=1200)


# %% folded=true
# Drawing: the lasso's path, over that of the small steps --- ja --- 描画：lasso のパスに、小刻みな段階的回帰を重ねる
def _numeric_columns(X):
    """X as an array. A factor has no standard deviation, so these figures cannot take one."""
    others = list(pd.DataFrame(X).select_dtypes(exclude=["number", "bool"]))
    if others:
        raise ValueError(
            f"This figure needs numeric inputs, and {others[0]!r} is not numeric. Use pd.get_dummies(X, drop_first=True). --- ja --- この図には数値の説明変数が必要ですが、{others[0]!r} は数値ではありません。pd.get_dummies(X, drop_first=True) を使ってください。"
        )
    return np.array(X, dtype=float)


def lasso_and_steps(X, y, steps):
    sd = _numeric_columns(X).std(axis=0)
    steps = np.array(steps)
    if steps.shape[1:] != sd.shape:
        raise ValueError(
            f"steps must have a column for each of the {len(sd)} inputs. Run creep on these data, standardised. --- ja --- steps には、{len(sd)} 個の説明変数に 1 列ずつが必要です。このデータを標準化して creep を実行してください。"
        )
    path = lasso(X, y, np.linspace(0, 1, 201))
    least_squares_slopes = path.coefs().iloc[-1, 1:] * sd
    s = np.abs(steps).sum(axis=1) / np.abs(least_squares_slopes).sum()
    wide = dict(color=PALE, linewidth=7, zorder=0)

    def draw(fig):
        ax = fig.subplots()
        plot(path, ax=ax)
        ax.plot(s, steps, **wide)
        legend(
            fig,
            {
                "lasso (in colour) --- ja --- lasso（色付きの線）": dict(color=BLUE),
                "stagewise in small steps --- ja --- 小刻みな前向き段階的回帰": wide,
            },
        )

    alt_text = "The lasso's slopes leave 0 one by one as s grows, and stagewise in small steps runs along the same lines. --- ja --- s が増えるにつれて lasso の傾きが 1 つずつ 0 を離れ、小刻みな段階的回帰も同じ線をたどります。"
    return picture(draw, alt_text=alt_text)


# %% [markdown] role="slide"
r"""
### The lasso's path

As $s$ grows, the lasso takes in the inputs one at a time. Now look at the grey bands behind its lines. They come from stagewise in small steps, which knows of no constraint, and yet traces nearly the same path.
--- ja ---
### lasso のパス

$s$ を大きくすると、lasso には説明変数が 1 つずつ入ります。線の背後にある灰色の帯を見てください。これは小刻みな段階的回帰で、制約をまったく使わないのに、ほぼ同じパスをたどります。
"""

# %% role="with"
lasso_and_steps(X, y, small_steps)

# %% [markdown]
r"""
So a greedy search and a penalty can lead to the same models. They agree here because no lasso slope ever turns back towards 0; where one does, the two paths can differ.
--- ja ---
このように、貪欲な探索と罰則が同じモデルに行き着くことがあります。ここで両者が一致するのは、lasso のどの傾きも途中で 0 のほうへ引き返さないからです。引き返す傾きがあると、2 つのパスは分かれることがあります。
"""

# %% claims=true
walked = np.array(small_steps)
shares = np.abs(walked).sum(axis=1) / np.abs(textbook.least_squares(Z, y0)).sum()
exact = lasso(Z, y0, shares.clip(0, 1)).coefs().loc[shares.clip(0, 1)].to_numpy()[:, 1:]
assert np.abs(walked - exact).max() < 0.01 and shares.max() > 0.98
assert (np.diff(lasso(Z, y0, np.linspace(0, 1, 1001)).coefs().abs().iloc[:, 1:].T) > -1e-12).all()

# %% [markdown] role="slide"
r"""
## Principal components regression

The **principal components** $\mathbf{z}_j = \mathbf{X}v_j = d_j\mathbf{u}_j$ are uncorrelated combinations of the inputs, in order of falling variance. (Here $\mathbf{z}_j$ is not a residual.) PCR regresses $\mathbf{y}$ on the first $m$ of them. The $\mathbf{u}_j$ are orthonormal, so the fit adds the projections of $\mathbf{y}$ onto each:

$$
\mathbf{X}\hat\beta = \sum_{j=1}^m \mathbf{u}_j \, \mathbf{u}_j^T\mathbf{y}
$$

This is the ridge fit (3.47), with every fraction either 1 or 0.
--- ja ---
## 主成分回帰

**主成分**（principal component）$\mathbf{z}_j = \mathbf{X}v_j = d_j\mathbf{u}_j$ は説明変数の線形結合で、互いに無相関であり、分散の大きい順に並んでいます（ここでの $\mathbf{z}_j$ は残差ではありません）。主成分回帰は、$\mathbf{y}$ を最初の $m$ 個の主成分に回帰します。$\mathbf{u}_j$ は正規直交なので、当てはめ値は、各 $\mathbf{u}_j$ への $\mathbf{y}$ の射影の和です。

[same]

これは、リッジ回帰の式 (3.47) で、残す割合を 1 か 0 にしたものです。
"""


# %% folded=true
# Drawing: the fraction of each principal component that is kept --- ja --- 描画：各主成分を残す割合
def shares_kept(Z, df, m):
    d = np.linalg.svd(_numeric_columns(Z), compute_uv=False)
    if max(df, m) > len(d):
        raise ValueError(
            f"df and m can be at most {len(d)}, the number of directions. --- ja --- df と m は、方向の数 {len(d)} 以下にしてください。"
        )

    def fractions(lam):
        return d**2 / (d**2 + lam)

    lam = textbook.penalty_for(df, lambda lam: fractions(lam).sum())
    j = np.arange(1, len(d) + 1)

    def draw(fig):
        ax = fig.subplots()
        ax.bar(
            j,
            j <= m,
            color=SKY,
            label=f"PCR, {m} directions --- ja --- 主成分回帰（方向は {m} 個）",
        )
        ax.plot(
            j,
            fractions(lam),
            color=BLACK,
            marker="o",
            label=f"ridge, df = {df} --- ja --- リッジ回帰（有効自由度 {df}）",
        )
        ax.set(
            xticks=j,
            xlabel="principal component --- ja --- 主成分",
            ylabel="fraction kept --- ja --- 残す割合",
        )
        fig.legend(loc="outside lower center", ncols=2)

    alt_text = "PCR keeps the first components whole and drops the rest, while the fraction that ridge keeps falls gradually. --- ja --- 主成分回帰は最初のいくつかの主成分をそのまま残して残りを捨て、リッジ回帰では残す割合が徐々に下がります。"
    return picture(draw, height=3.2, alt_text=alt_text)


# %% [markdown] role="slide"
r"""
### Ridge tapers, PCR cuts

With the same five degrees of freedom, ridge keeps part of every component, while PCR keeps five whole. Both assume that directions in which the inputs hardly vary matter little for $\mathbf{y}$. That need not be true.
--- ja ---
### 徐々に絞るリッジ回帰、打ち切る主成分回帰

有効自由度が同じ 5 でも、リッジ回帰はすべての主成分を一部ずつ残し、主成分回帰は 5 つを丸ごと残します。どちらも、説明変数がほとんどばらつかない方向は $\mathbf{y}$ にあまり効かない、と見込んでいます。しかし、そうとは限りません。
"""

# %% role="with"
shares_kept(Z, df=5, m=5)

# %% [markdown] role="slide"
r"""
## Partial least squares

Principal components are chosen without looking at $\mathbf{y}$. Partial least squares does look. To make its first direction, it weights each input by its inner product with $\mathbf{y}$:

$$
\mathbf{z} = \sum_{j=1}^p (\mathbf{x}_j^T\mathbf{y}) \, \mathbf{x}_j
$$

Regress $\mathbf{y}$ on $\mathbf{z}$, and add the fitted values to the fit so far. Then replace each input by its residual from a regression on $\mathbf{z}$, so that the next direction will be orthogonal to this one. Repeat until there are $m$ directions.
--- ja ---
## 部分最小二乗法

主成分は $\mathbf{y}$ をまったく見ずに決まります。部分最小二乗法は $\mathbf{y}$ も使います。各説明変数を $\mathbf{y}$ との内積で重み付けして足し合わせ、最初の方向 $\mathbf{z}$ を作ります。

[same]

$\mathbf{y}$ を $\mathbf{z}$ に回帰し、その結果を当てはめ値に加えます。次に、各説明変数を $\mathbf{z}$ に回帰した残差で置き換え、次の方向がこの方向と直交するようにします。これを、方向が $m$ 個になるまで繰り返します。
"""


# %% folded=true
# Drawing: the inputs' weights in each method's first direction --- ja --- 描画：各手法の第 1 方向における説明変数の重み
def _first_weights(X, y):
    """With one direction, the standardised slopes are a multiple of its weights."""
    sd = _numeric_columns(X).std(axis=0)
    weights = pd.DataFrame()
    for name, method in {"PCR": principal_components, "PLS": partial_least_squares}.items():
        slopes = method(X, y, 1).coefs().iloc[1, 1:]
        weights[name] = slopes * sd
    return weights / np.linalg.norm(weights, axis=0)


def first_directions(X, y):
    weights = _first_weights(X, y)

    def draw(fig):
        ax = fig.subplots()
        x = np.arange(len(weights))
        ax.bar(x - 0.2, weights.PCR, 0.4, color=SKY, label="PCR --- ja --- 主成分回帰（PCR）")
        ax.bar(
            x + 0.2,
            weights.PLS,
            0.4,
            color=ORANGE,
            hatch="//",
            label="PLS --- ja --- 部分最小二乗法（PLS）",
        )
        ax.set_xticks(x, map(literal, weights.index), rotation=0 if len(x) <= 8 else 90)
        ax.set_ylabel("weight --- ja --- 重み")
        fig.legend(loc="outside lower center", ncols=2)

    alt_text = "Bars compare each input's weight in the first direction of PCR and of PLS. --- ja --- 主成分回帰と部分最小二乗法の第 1 方向で、各説明変数の重みを比べた棒グラフです。"
    return picture(draw, height=3.2, alt_text=alt_text)


# %% [markdown] role="slide"
r"""
### The two first directions

What does looking at $\mathbf{y}$ change? PLS gives more weight than PCR to `lcavol` and `lweight`, the best subset of size two.
--- ja ---
### 第 1 方向の比較

$\mathbf{y}$ を見ると、何が変わるのでしょうか。PLS は、サイズ 2 の最良部分集合である `lcavol` と `lweight` に、PCR より大きな重みを付けます。
"""

# %% role="with"
first_directions(X, y)

# %% claims=true
weights = _first_weights(X, y)
assert (weights.PLS > weights.PCR + 0.05)[best_subset(X, y).variables(2)].all()
assert best_subset(X, y).variables(2) == ["lcavol", "lweight"]
assert np.allclose(weights.PLS, y0 @ Z / np.linalg.norm(y0 @ Z))
assert np.allclose(weights.PCR, np.abs(np.linalg.svd(Z).Vh[0]))


# %% [markdown] role="skip"
r"""
## The four methods in code

The lasso has no formula like (3.44), but its path is made of straight lines. They meet at *knots*, where an input enters or leaves. `lasso_knots` finds these by **least angle regression** (ESL 3.4.4), and `lasso` interpolates between them. That algorithm can give the whole path for about the cost of one least-squares fit. Many libraries use **coordinate descent** instead, which applies your one-input solution to each slope in turn.

For ridge, `penalty_for` finds the $\lambda$ that gives the wanted df.
--- ja ---
## 4 つの手法のコード

lasso には式 (3.44) のような解の公式がありませんが、パスは折れ線になります。折れ目は、説明変数が入るか外れる点です。`lasso_knots` が**最小角回帰**（least angle regression、ESL 3.4.4 項）で折れ目を求め、`lasso` がその間を補間します。このアルゴリズムでは、最小二乗法 1 回分程度の計算量で、パス全体を求められます。多くのライブラリは、代わりに**座標降下法**（coordinate descent）を使います。演習で求めた 1 変数の解を、各傾きに順に適用する方法です。

リッジ回帰の `penalty_for` は、指定した有効自由度になる $\lambda$ を求めます。
"""

# %%
show_source(textbook.ridge, textbook.lasso)

# %%
show_source(textbook.principal_components, textbook.partial_least_squares)

# %% [markdown] role="skip"
r"""
The package's functions of the same names standardise for you, and return a path in the units of `X`. A method's df, $s$ or number of directions is its **complexity**, like $k$ for a subset. Here we check that the package agrees with `textbook.py`, at the complexities that Table 3.3 uses.
--- ja ---
パッケージにある同名の関数は、標準化を内部で行い、`X` の単位でのパスを返します。有効自由度、$s$、方向の数は、部分集合のサイズ $k$ に当たる調整パラメータで、モデルの**複雑さ**（complexity）を表します。表 3.3 と同じ値で、パッケージと `textbook.py` の結果が一致することを確かめます。
"""

# %%
methods = {
    "Best subset": best_subset,
    "Ridge": ridge,
    "Lasso": lasso,
    "PCR": principal_components,
    "PLS": partial_least_squares,
}
paths = {name: method(X, y) for name, method in methods.items()}
book = {"Best subset": 2, "Ridge": 5, "Lasso": 0.375, "PCR": 7, "PLS": 2}

plain = {
    "Ridge": textbook.ridge(Z, y0, df=5),
    "Lasso": textbook.lasso(Z, y0, s=0.375),
    "PCR": textbook.principal_components(Z, y0, m=7),
    "PLS": textbook.partial_least_squares(Z, y0, m=2),
}
agree = []
for name, slopes in plain.items():
    by_package = paths[name].predict(X, book[name])
    agree.append(np.allclose(by_package, y.mean() + Z @ slopes))
all(agree)

# %% [markdown] role="skip"
r"""
## Choosing the complexity

Cross-validation works as in chapter 8. Standardising is part of the fitting, so every round does it afresh on its own training rows. One seed gives all five methods the same ten folds.
--- ja ---
## 複雑さを選ぶ

交差検証の手順は第 8 章と同じです。標準化も当てはめの一部なので、毎回、その回の訓練データだけでやり直します。乱数のシードをそろえれば、5 つの手法に同じ 10 個のフォールド（fold）が使われます。
"""

# %%
cvs = {name: cross_validate(method, X, y, folds=10, seed=0) for name, method in methods.items()}


# %% folded=true
# Drawing: one method's slopes, beside its cross-validation curve --- ja --- 描画：1 つの手法の傾きと、その交差検証曲線
def slopes_and_error(paths, cvs):
    slopes = {}
    curves = {}
    for name, path in paths.items():
        title = _SIX_METHODS.get(name, name)
        slopes[title] = path.coefs().iloc[:, 1:]
        curves[title] = cvs[name].summary()
    units = {"directions": "m", "df": "df --- ja --- 有効自由度"}
    every_slope = pd.concat(slopes.values())
    every_curve = pd.concat(curves.values())
    full = next(iter(slopes.values())).iloc[-1]
    p = len(full)
    least_squares = dict(color=BLACK, marker="|", markersize=14, mew=2, linestyle="none")
    curve = dict(color=RED)

    def stage(fig):
        left, right = fig.subplots(1, 2)
        left.axvline(0, color=GREY, linewidth=0.8)
        left.set_yticks(range(p), map(literal, full.index), size=min(12, 160 / p))
        left.set_xlim(1.1 * every_slope.min(axis=None), 1.1 * every_slope.max(axis=None))
        left.set_ylim(p - 0.4, -0.6)
        left.set_xlabel("coefficient --- ja --- 係数")
        right.set_xlim(-0.2, p + 0.2)
        right.set_ylim(0, 1.05 * every_curve.sum(axis=1).max())
        right.set(
            xlabel=f"complexity (for the lasso, {p} × s) --- ja --- 複雑さ（lasso では {p} × s）"
        )
        right.set_ylabel("CV error --- ja --- 交差検証誤差")
        bar = dict(color=SKY, linewidth=9)
        legend(
            fig,
            {
                "this model --- ja --- このモデル": bar,
                "least squares --- ja --- 最小二乗解": least_squares,
                "CV error ± SE --- ja --- 交差検証誤差 ± 標準誤差": curve,
            },
        )

    def frame(left, right, method, complexity):
        table = slopes[method]
        errors = curves[method]
        stretch = p if table.index.name == "s" else 1
        at = errors.index[np.abs(errors.index * stretch - complexity).argmin()]
        bars(left, table.loc[at], SKY, horizontal=True)
        left.plot(full.to_numpy(), range(p), **least_squares)
        band(right, errors.index * stretch, errors["mean"], errors["se"], **curve)
        right.axvline(at * stretch, **NOW)
        used = np.count_nonzero(table.loc[at])
        error = errors["mean"][at]
        setting = f"{units.get(table.index.name, table.index.name)} = {at:g}"
        return f"{method}, {setting}: {used} of {p} inputs, CV error {error:.2f} --- ja --- {method}、{setting}：{p} 変数のうち {used} 個を使用、交差検証誤差 {error:.2f}"

    return explore(
        frame,
        stage,
        method=titled("method --- ja --- 手法", list(slopes)),
        complexity=titled("complexity --- ja --- 複雑さ", range(p + 1)),
        start={"complexity": min(p, 2)},
        key_frames=[{"method": name, "complexity": 1} for name in list(slopes)[-4:]],
        height=3.8,
        alt_text="Bars show one model's slopes, and a curve shows its method's cross-validation error against complexity. --- ja --- 棒は 1 つのモデルの傾きを、曲線はその手法の交差検証誤差と複雑さの関係を示します。",
    )


# %% [markdown] role="slide"
r"""
### Five paths to least squares

> **Predict.** With one direction (complexity 1), which has the lower CV error, PCR or PLS? How many inputs does each use?
--- ja ---
### 最小二乗解へ向かう 5 つのパス

> **予想してみましょう。** 方向が 1 つ（「複雑さ」が 1）のとき、交差検証誤差が小さいのは主成分回帰と部分最小二乗法のどちらでしょうか。説明変数はいくつ使うでしょうか。
"""

# %% role="with"
slopes_and_error(paths, cvs)

# %% [markdown] on_screen=true
r"""
Set the complexity to 1, and switch between PCR and PLS. The bars show the slopes, and the curve shows the CV error.
--- ja ---
「複雑さ」を 1 にして、主成分回帰と部分最小二乗法を切り替えてみてください。棒は傾き、曲線は交差検証誤差です。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

PLS, shown here, with 0.73{#pls_one} against 0.86{#pcr_one}, since its direction was chosen to predict $\mathbf{y}$. Both use all eight inputs: only best subset and the lasso leave any out.

![With one direction, PLS gives all eight inputs a slope, and its error has already fallen steeply.](slopes_and_error.key_frames[3])

</details>
--- ja ---
<details><summary>答え</summary>

部分最小二乗法（図）です。$\mathbf{y}$ を予測するように方向を選ぶので、誤差は主成分回帰の 0.86{#pcr_one} に対して 0.73{#pls_one} です。説明変数はどちらも 8 つすべてを使います。変数を外すのは、最良部分集合選択と lasso だけです。

![方向が 1 つの部分最小二乗法は 8 つの説明変数すべてに傾きを与え、誤差はすでに大きく下がっています。](slopes_and_error.key_frames[3])

</details>
"""

# %% [markdown]
r"""
This was not a contest between equally complex models. PLS uses $\mathbf{y}$ to choose its direction, so that one direction spends more than one effective degree of freedom. PCR's direction spends exactly one.
--- ja ---
ただし、これは同じ複雑さどうしの比較ではありません。部分最小二乗法は $\mathbf{y}$ を使って方向を選ぶので、1 つの方向で有効自由度を 1 より多く使います。主成分回帰の 1 つの方向は、ちょうど 1 です。
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
To see other folds, change `seed` above, and run that cell and the figure again.
--- ja ---
フォールドの分け方を変えるには、上の `seed` を変えて、そのセルと図のセルをもう一度実行してください。
"""

# %% claims=true
quoted(pls_one=cvs["PLS"].summary()["mean"][1], pcr_one=cvs["PCR"].summary()["mean"][1])
selecting = [name for name, path in paths.items() if not path.included().iloc[1:].all(axis=None)]
assert selecting == ["Best subset", "Lasso"]
assert np.ptp([path.coefs().iloc[-1] for path in paths.values()], axis=0).max() < 1e-9
nudged = [y0 + 1e-6 * row for row in np.eye(67)]  # the divergence of the fit counts its df
moves = [Z @ textbook.partial_least_squares(Z, response, 1) for response in [y0, *nudged]]
assert np.trace(np.array(moves[1:]) - moves[0]) / 1e-6 > 1.5


# %% folded=true
# Drawing: a cross-validation curve for each method --- ja --- 描画：手法ごとの交差検証曲線
def all_curves(cvs):
    def draw(fig):
        *panels, spare = fig.subplots(2, len(cvs) // 2 + 1, sharey=True).flat
        fig.get_layout_engine().set(hspace=0.08)
        for ax, (name, cv) in zip(panels, cvs.items()):
            plot(cv, ax=ax)
            ax.get_legend().remove()
            ax.set_title(f"{_SIX_METHODS.get(name, name)}: {cv.one_se:g}")
            if not ax.get_subplotspec().is_first_col():
                ax.set_ylabel("")
        for ax in [*panels[len(cvs) :], spare]:
            ax.set_axis_off()
        marks, _ = panels[0].get_legend_handles_labels()
        rules = ["smallest error --- ja --- 誤差が最小", "one-SE rule --- ja --- 1 標準誤差ルール"]
        spare.legend(marks, rules, loc="center", labelspacing=1)

    alt_text = "Each method's cross-validation error falls steeply with complexity, and then levels off. --- ja --- どの手法でも、交差検証誤差は複雑さとともに急に下がり、その後はほぼ平らになります。"
    return picture(draw, height=4.6, alt_text=alt_text)


# %% [markdown] role="slide"
r"""
## Five methods on the same folds

Does any method predict clearly better than least squares? This is Figure 3.7, with our own folds. The number above each curve is the one-standard-error choice.
--- ja ---
## 同じフォールドで比べる 5 つの手法

最小二乗法よりはっきりよく予測する手法はあるでしょうか。これは、独自に分けたフォールドで描いた図 3.7 です。各曲線の上の数値は、1 標準誤差ルールによる選択です。
"""

# %% role="with"
all_curves(cvs)

# %% [markdown]
r"""
Every curve ends at least squares, and none gets clearly below it. Here the methods do about as well with a lower complexity, and best subset and the lasso do so with fewer inputs.

For best subset and PLS we make the same choices as the book, and our lasso is close to the book's $s \approx 0.36$. For ridge we choose df = 3.75{#our_df}, and the book 5. For PCR we choose 4{#our_m} directions, and the book 7. Such differences mean little. On curves this flat, the choice depends on the folds: over 40 shuffles of the rows, PCR gets from 2{#m_low} to 8{#m_high} directions.

<details><summary>Which complexities did the book try?</summary>

The book does not say, and that affects the choice too. If we try only whole numbers for df, 2{#df_five} of our 40 shuffles choose the book's 5. If we try only multiples of 1/8 for $s$, 23{#three_eighths} of them choose 0.375, the value that reproduces Table 3.3. This suggests, without proving it, that the book tried nine complexities for each method.

</details>
--- ja ---
どの曲線も右端は最小二乗解で、それをはっきり下回る手法はありません。この例では、複雑さを下げても同程度に予測でき、最良部分集合選択と lasso では説明変数も減らせます。

最良部分集合選択と PLS の選択は原著と一致し、lasso も原著の $s \approx 0.36$ に近い値です。リッジ回帰の有効自由度は原著の 5 に対して 3.75{#our_df}、PCR の方向の数は原著の 7 に対して 4{#our_m} です。この違いに、大きな意味はありません。これほど平らな曲線では、フォールドの分け方で選択が動きます。40 通りのシャッフルで、PCR の方向の数は 2{#m_low} から 8{#m_high} まで変わります。

<details><summary>原著は、どの値を試したのでしょうか</summary>

本文には書かれていませんが、候補の刻み幅も選択に影響します。有効自由度を整数に限ると、40 通りのうち 2{#df_five} 通りで原著と同じ 5 が選ばれます。$s$ を 1/8 の倍数に限ると、23{#three_eighths} 通りで、表 3.3 を再現する値 0.375 が選ばれます。断定はできませんが、原著は各手法で 9 通りの値を試したのではないかと考えられます。

</details>
"""

# %% claims=true
quoted(our_df=cvs["Ridge"].one_se, our_m=cvs["PCR"].one_se)
assert [name for name in cvs if cvs[name].one_se == book[name]] == ["Best subset", "Lasso", "PLS"]
grids = {"PCR": np.arange(9), "Ridge": np.arange(9), "Lasso": np.arange(9) / 8}
choices = {name: [] for name in grids}
for name, grid in grids.items():
    for seed in range(40):
        again = cross_validate(methods[name], X, y, folds=10, seed=seed)
        rows = np.isin(again.summary().index.to_numpy().round(6), grid)
        choices[name].append(grid[textbook.one_standard_error(np.array(again.errors)[rows])])
quoted(m_low=min(choices["PCR"]), m_high=max(choices["PCR"]))
quoted(df_five=choices["Ridge"].count(5), three_eighths=choices["Lasso"].count(0.375))
assert len(lasso(X, y, [0.36]).variables(0.36)) == 3
for cv in cvs.values():
    assert cv.summary()["mean"].iloc[-1] - cv.summary()["mean"].min() < cv.summary().se[cv.best] / 2


# %% folded=true
# Layout: Table 3.3, by the recipes that give its printed digits --- ja --- 表示：原著と同じ数値になる手順で求めた表 3.3
def with_intercept(slopes):
    intercept = y.mean() - A.mean(axis=0) @ slopes
    return np.append(intercept, slopes)


columns = {
    "LS": paths["Best subset"].coefs().loc[8].to_numpy(),
    "Best subset": paths["Best subset"].coefs().loc[2].to_numpy(),
    "Ridge": np.r_[y.mean(), textbook.ridge(A, y0, df=5)],
    "Lasso": with_intercept(plain["Lasso"] / A.std(axis=0)),
    "PCR": with_intercept(textbook.principal_components(A, y0, m=7)),
    "PLS": np.r_[y.mean(), textbook.partial_least_squares(A, y0, m=2)],
}
coefs = pd.DataFrame(columns, index=["Intercept", *X.columns])

X_test, y_test = load_prostate("test")
predictions = textbook.with_ones(X_test) @ coefs
squares = predictions.sub(y_test.to_numpy(), axis=0) ** 2


def as_printed(coefs, squares):
    errors = pd.DataFrame({"Test error": squares.mean(), "Std error": squares.sem()}).T
    rows = {
        "Intercept": "Intercept --- ja --- 切片",
        "Test error": "Test error --- ja --- テスト誤差",
        "Std error": "Std error --- ja --- 標準誤差",
    }
    table = pd.concat([coefs, errors]).rename(index=rows, columns=_SIX_METHODS)
    return table.map(lambda value: f"{value:z.3f}" if value else "")


def minus_best(squares):
    best = squares.mean().idxmin()
    others = squares.drop(columns=best).rename(columns=_SIX_METHODS)
    differences = others.sub(squares[best], axis=0)
    rows = {
        "difference --- ja --- 差": differences.mean(),
        "standard error --- ja --- 標準誤差": differences.sem(),
    }
    return pd.DataFrame(rows).T


# %% [markdown] role="slide"
r"""
## Six methods, no clear winner

This is Table 3.3. At the book's complexities PCR does best, but 30 test rows are too few for a ranking.
--- ja ---
## 6 つの手法に明確な勝者はない

表 3.3 です。原著と同じ調整パラメータの値では主成分回帰が最良ですが、30 行のテストデータでは順位を決められません。
"""

# %% role="with"
as_printed(coefs, squares)

# %% [markdown]
r"""
A blank is an input left out. Ridge has df = 5, the lasso $s = 0.375$, PCR seven directions and PLS two. Best subset drops six inputs and makes the other two slopes *larger*. The lasso keeps four and shrinks them. Ridge, PCR and PLS keep all eight; the ridge slope of `lcp` is only passing through zero.

The lead of PCR is fragile. With our own choice of four directions, its test error is 0.537{#pcr_four}, worse than least squares.

<details><summary>The recipes that give the printed digits</summary>

The book standardised over all 97 rows, so its 67 training rows are not quite centred. It does not say how it handled that. We inferred these recipes, because they give every printed digit.

- **Ridge and PLS:** fit $y - \bar y$ on the inputs as they are. The intercept is $\bar y$.
- **PCR:** take the directions from the inputs as they are, and fit them with an intercept.
- **Lasso:** standardise again over the 67 rows, fit, and convert back. The book's text has $s \approx 0.36$, but that keeps three inputs, and its table has four.

For your own data, centre and scale on the rows that you fit, so that the test rows play no part. The package does this, as the book seems to have done for the lasso. Here it changes no coefficient by more than 0.021{#most_moved}.

</details>
--- ja ---
空欄は、モデルに入らなかった説明変数です。リッジ回帰の有効自由度は 5、lasso は $s = 0.375$、方向の数は PCR が 7、PLS が 2 です。最良部分集合選択は 6 つを外し、残る 2 つの傾きはかえって大きくなります。lasso は 4 つを残し、それらを縮小します。リッジ回帰、PCR、PLS は 8 つすべてを残します。リッジ回帰の `lcp` の傾きは、ちょうど 0 を横切るところです。

PCR の優位は、確かなものではありません。この章の交差検証が選んだ 4 方向では、テスト誤差は 0.537{#pcr_four} で、最小二乗法にも劣ります。

<details><summary>原著と同じ数値を得る手順</summary>

原著は 97 行全体で標準化しているため、67 行の訓練データは厳密には中心化されていません。それをどう扱ったかは書かれていません。次の手順は、表の値とすべての桁で一致することを根拠に推測したものです。

- **リッジ回帰と PLS**：$y - \bar y$ を、そのままの説明変数に回帰します。切片は $\bar y$ です。
- **PCR**：そのままの説明変数から方向を求め、切片を付けて当てはめます。
- **lasso**：67 行で標準化し直して当てはめ、元の単位に戻します。原著の本文には $s \approx 0.36$ とありますが、その値で残る説明変数は 3 つで、表の 4 つと合いません。

自分のデータでは、当てはめに使う行で中心化と尺度の調整をして、テストデータが関わらないようにしてください。パッケージはそうしていますし、原著の lasso もそうだったようです。この例では、それによる係数の違いは最大でも 0.021{#most_moved} です。

</details>
"""

# %% claims=true
import json
from pathlib import Path

root = Path(textbook.__file__).parents[1]
first_two, last_four = (
    json.loads((root / "tests" / "reference" / f"{name}.json").read_text())
    for name in ("esl_prostate", "esl_table_3_3")
)
shown = as_printed(coefs, squares).set_axis(coefs.columns, axis=1)
for name, key in {"LS": "ls", "Best subset": "best_subset"}.items():
    theirs = first_two["printed"]["table_3_3"][key]
    expected = [*theirs["coef"], theirs["test_error"], theirs["std_error"]]
    assert [float(text) for text in shown[name] if text] == expected
for name in plain:
    assert [float(text or 0) for text in shown[name]] == last_four["columns"][name.lower()]
assert list((coefs[1:] != 0).sum()) == [8, 2, 8, 4, 8, 8] and shown.Ridge["lcp"] == "0.000"
assert (coefs[1:].abs().idxmax() == "lcavol").all() and squares.mean().idxmin() == "PCR"
assert (coefs["Best subset"] > coefs.LS)[["lcavol", "lweight"]].all()
assert (coefs.Lasso.abs() < coefs.LS.abs())[1:].all()
ours = pd.DataFrame({name: paths[name].coefs().loc[book[name]] for name in plain})
quoted(most_moved=(ours - coefs[list(plain)]).abs().max(axis=None))
quoted(pcr_four=paths["PCR"].errors(X_test, y_test)[cvs["PCR"].one_se])
assert paths["PCR"].errors(X_test, y_test)[4] > squares.LS.mean()

# %% [markdown] role="slide"
r"""
### A paired comparison

As in chapter 8, we subtract the squared errors patient by patient. Here is each method's test error, minus that of PCR.
--- ja ---
### 対応のある比較

第 8 章と同じように、2 乗誤差の差を 1 人ずつ求めます。各手法のテスト誤差から主成分回帰のテスト誤差を引いた値は、次のとおりです。
"""

# %% role="with"
minus_best(squares).round(3)

# %% [markdown] role="fragment"
r"""
No difference is more than 1.1{#largest_ratio} standard errors, so chance could explain them all. And we singled out PCR *because* its error was the smallest, which favours it.
--- ja ---
差は最大でも標準誤差の 1.1{#largest_ratio} 倍で、どれも偶然で説明できる範囲です。しかも、誤差が最小だったという理由で主成分回帰を基準にしたので、この比較は主成分回帰に有利です。
"""

# %% claims=true
quoted(largest_ratio=np.max(np.divide(*minus_best(squares).to_numpy())))

# %% [markdown] role="slide"
r"""
## Shrink, or search?

A tie on one small data set does not make the methods interchangeable. [Hastie, Tibshirani and Tibshirani (2020)](https://doi.org/10.1214/19-STS733) compared the lasso with best subset and forward stepwise in many simulations.

- When the signal was weak compared with the noise, the lasso tended to predict better.
- When the signal was strong, the two searches tended to predict better.

The number of rows matters as well, because more rows make the same signal easier to find. The searches gain when the data show clearly which few inputs matter. When the data cannot show this, the lasso often predicts better.

So forward stepwise is the place to start only *among the four methods of section 3.3*. If prediction is the aim, put the lasso into your cross-validation too.
--- ja ---
## 縮小か、探索か

小さなデータ 1 つで差がつかなかったからといって、どの手法でも同じというわけではありません。[Hastie, Tibshirani and Tibshirani (2020)](https://doi.org/10.1214/19-STS733) は、多数のシミュレーションで、lasso を最良部分集合選択や変数増加法と比べました。

- ノイズに比べて信号が弱いときは、lasso のほうがよく予測する傾向がありました。
- 信号が強いときは、2 つの探索法のほうがよく予測する傾向がありました。

観測数も影響します。同じ信号でも、観測数が多ければ見つけやすくなるからです。効いている少数の変数をデータからはっきり見分けられるなら、探索法が有利です。見分けられないときは、lasso のほうがしばしばよく予測します。

「まず変数増加法から」というのは、あくまで 3.3 節の 4 つの手法の中での話です。予測が目的なら、交差検証では lasso も候補に入れましょう。
"""

# %% [markdown] role="slide"
r"""
## Take-aways

- Ridge, PCR and PLS keep every input. The lasso both shrinks and selects.
- When the data change a little, a subset can jump, but ridge and the lasso change only a little. So they tend to have less variance. The price is bias, because large slopes are shrunk too.
- On the prostate data, no method is clearly better than the others. When the data cannot show clearly which inputs matter, the lasso often beats the searches.
--- ja ---
## まとめ

- リッジ回帰、PCR、PLS は、すべての説明変数を残します。lasso は縮小と選択を同時に行います。
- データが少し変わると、部分集合は不連続に切り替わることがありますが、リッジ回帰と lasso は少ししか変わりません。そのためバリアンスは小さくなる傾向がありますが、大きな傾きまで縮小する分、バイアスは増えます。
- 前立腺がんデータでは、ほかよりはっきり優れた手法はありません。どの変数が効いているかをデータから見分けにくいときは、lasso が探索法より良いことがよくあります。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** You record an input in grams instead of kilograms, and do not standardise. Does ridge now shrink its effect more, or less?

<details><summary>Answer</summary>

Less. The same effect needs a slope a thousand times smaller, which the penalty hardly notices. Least squares and best subset would predict exactly as before.

</details>
--- ja ---
## 理解度チェック

**1.** ある説明変数の単位をキログラムからグラムに変え、標準化はしないとします。リッジ回帰によるその効果の縮小は、強くなるでしょうか、弱くなるでしょうか。

<details><summary>答え</summary>

弱くなります。同じ効果を表す傾きが 1000 分の 1 になり、罰則がほとんどかからないからです。最小二乗法と最良部分集合選択の予測値は、まったく変わりません。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** Ridge at df = 5 and PCR with five directions have the same effective degrees of freedom. Does either let you stop measuring three of the eight inputs?

<details><summary>Answer</summary>

No. Ridge keeps a slope for every input, and each of PCR's directions combines all eight inputs.

</details>
--- ja ---
**2.** 有効自由度 5 のリッジ回帰と、方向が 5 つの PCR は、有効自由度が同じです。どちらかを使えば、8 つの説明変数のうち 3 つは測らずに済むでしょうか。

<details><summary>答え</summary>

いいえ、8 つとも測る必要があります。リッジ回帰は説明変数を 1 つも外しませんし、PCR の各方向は 8 つすべての線形結合です。

</details>
"""

# %% [markdown] role="skip"
r"""
**3.** Two standardised inputs have correlation 0.99, and $\mathbf{y}$ depends only on their difference. How does PCR with one direction do?

<details><summary>Answer</summary>

Badly. The first principal component is proportional to their sum, which is uncorrelated with their difference. All the signal is in the direction that PCR drops, and that ridge shrinks most.

</details>
--- ja ---
**3.** 標準化した 2 つの説明変数の相関が 0.99 で、$\mathbf{y}$ は両者の差だけに依存するとします。方向が 1 つの PCR は、うまく予測できるでしょうか。

<details><summary>答え</summary>

できません。第 1 主成分は両者の和に比例し、和は差と無相関です。信号はすべて、PCR が捨てる方向、そしてリッジ回帰が最も強く縮小する方向にあります。

</details>
"""

# %% [markdown] role="skip"
r"""
**4.** May we pick PCR from Table 3.3, and report 0.449{#pcr_error} as its error on new patients?

<details><summary>Answer</summary>

No. The smallest of six test errors tends to be too low: this is the selection bias of chapter 8. Choose the method, like its complexity, by cross-validation on the training rows.

</details>
--- ja ---
**4.** 表 3.3 を見て PCR を選び、新しい患者での誤差として 0.449{#pcr_error} を報告してよいでしょうか。

<details><summary>答え</summary>

いけません。6 つのテスト誤差の最小値は小さめに出ます。第 8 章で見た選択バイアスです。手法も、複雑さと同じように、訓練データでの交差検証で選びます。

</details>
"""

# %% [markdown] role="skip"
r"""
Sections 3.4 to 3.6 of the book treat these methods in full. To try one on a table of your own, keep some test rows aside, and pass only the training rows:

```python
from seminar_helpers import cross_validate, lasso, plot

plot(cross_validate(lasso, X_train, y_train))
```

**Next:** [12. Summary](12_summary.ipynb) ends the course.
--- ja ---
4 つの手法は、原著の 3.4〜3.6 節で詳しく扱われます。手元のデータで試すときは、テストデータを取り分けておき、訓練データだけを渡してください。

[same]

**次の章**：[12. まとめと総復習](12_summary.ipynb)でコースを締めくくります。
"""

# %% claims=true
quoted(pcr_error=squares["PCR"].mean())
